"""Running a command in this process, which spares the start of another Python."""

import io
import shlex

import pytest

from ninefold_site.cli import main


@pytest.fixture
def command(capsys, monkeypatch, tmp_path):
    """Runs a command line in an empty folder, with these bytes or this text as its input."""
    monkeypatch.chdir(tmp_path)

    def command(line, given=b""):
        data = given if isinstance(given, bytes) else given.encode()
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(data)))
        main(shlex.split(line))
        return capsys.readouterr()

    return command


@pytest.fixture
def refusal(command, capsys):
    """The message of a command that must fail, and must print no result."""

    def refusal(line, given=b""):
        with pytest.raises(SystemExit) as ended:
            command(line, given)
        assert capsys.readouterr().out == ""
        return ended.value.code.replace("\\", "/")

    return refusal
