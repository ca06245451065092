import pytest

from support.released import RELEASED


@pytest.fixture(scope="session")
def released_site(built_once):
    return built_once("released", RELEASED / "course")
