import json
import subprocess
from importlib.metadata import PathDistribution

import pytest

from ninefold_site.cli import main
from support import programs
from support.courses import ROOT, contents, ninefold, write


def test_new_never_writes_over_files(tmp_path):
    write(tmp_path, {"index.md": "mine"})
    assert "already holds files" in ninefold("new", tmp_path).stderr
    assert contents(tmp_path) == {"index.md": b"mine"}


@pytest.mark.parametrize(
    ("url", "source"),
    [
        ("https://example.org/ninefold.git", "git+https://example.org/ninefold.git@abc123"),
        ("https://name:secret@example.org/ninefold.git", "./.ninefold"),
        ("file:///somewhere/ninefold", "./.ninefold"),
    ],
)
def test_the_workflow_installs_a_pinned_address_or_else_a_copy(tmp_path, monkeypatch, url, source):
    origin = json.dumps({"url": url, "vcs_info": {"commit_id": "abc123"}})
    read = PathDistribution.read_text
    monkeypatch.setattr(
        PathDistribution, "read_text", lambda s, n: origin if n == "direct_url.json" else read(s, n)
    )
    main(["new", str(tmp_path)])
    assert f"pip install {source}\n" in (tmp_path / ".github/workflows/pages.yml").read_text()
    assert (tmp_path / ".ninefold").exists() == (source == "./.ninefold")


@pytest.mark.full
def test_the_workflows_pass_actionlint(tmp_path):
    main(["new", str(tmp_path)])
    workflows = [*ROOT.glob(".github/workflows/*"), tmp_path / ".github/workflows/pages.yml"]
    result = subprocess.run([programs.actionlint(), *workflows], capture_output=True, text=True)
    assert (result.returncode, result.stdout) == (0, "")
