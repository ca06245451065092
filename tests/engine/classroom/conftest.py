import pytest

from ninefold.classroom.class_view import ClassView
from support.pupils import syllabus_of


@pytest.fixture
def view(class_site, tasks):
    return ClassView(syllabus_of(class_site / "class-view/index.html"))
