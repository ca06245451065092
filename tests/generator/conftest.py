import pytest

from ninefold_site.pipeline import build
from ninefold_site.problems import Failure
from support.courses import write


@pytest.fixture
def built(tmp_path, monkeypatch):
    """Writes files into course/, builds it, and gives the site's folder."""
    monkeypatch.chdir(tmp_path)

    def built(files, **how):
        course = write(tmp_path / "course", files).relative_to(tmp_path)
        build(course, tmp_path / "site", **how)
        return tmp_path / "site"

    return built


@pytest.fixture
def problems(built):
    """The lines that a failed strict build prints, without its last."""

    def problems(files):
        with pytest.raises(Failure) as failure:
            built(files, strict=True)
        return str(failure.value).replace("\\", "/").splitlines()[:-1]

    return problems
