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


def test_the_workflow_installs_a_copy_since_any_address_may_be_private(tmp_path, monkeypatch):
    origin = json.dumps({"url": "https://example.org/n.git", "vcs_info": {"commit_id": "abc123"}})
    read = PathDistribution.read_text
    monkeypatch.setattr(
        PathDistribution, "read_text", lambda s, n: origin if n == "direct_url.json" else read(s, n)
    )
    main(["new", str(tmp_path)])
    workflow = (tmp_path / ".github/workflows/pages.yml").read_text()
    assert "pip install ./.ninefold\n" in workflow
    assert (tmp_path / ".ninefold/ninefold_site/cli.py").exists()
    for text in workflow, (ROOT / ".github/workflows/pages.yml").read_text():
        assert "actions/configure-pages@v6" in text


@pytest.mark.full
def test_the_workflows_pass_actionlint(tmp_path):
    main(["new", str(tmp_path)])
    workflows = [*ROOT.glob(".github/workflows/*"), tmp_path / ".github/workflows/pages.yml"]
    result = subprocess.run([programs.actionlint(), *workflows], capture_output=True, text=True)
    assert (result.returncode, result.stdout) == (0, "")
