"""The tests' own promise: a missing browser is a failure that says what to do."""

import os
import subprocess
import sys

import pytest

from support.courses import ROOT


@pytest.mark.full
def test_a_missing_browser_fails_with_advice():
    command = [sys.executable, "-P", "-m", "pytest", "--all", "tests/browser/test_parity.py"]
    settings = os.environ | {"NINEFOLD_CHROMIUM": "no-such-browser"}
    result = subprocess.run(command, cwd=ROOT, env=settings, capture_output=True, text=True)
    assert result.returncode == 1
    assert "NINEFOLD_CHROMIUM is no-such-browser, which is not a program" in result.stdout
