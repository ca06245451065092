"""The parts of a worksheet."""

from ninefold.ui.markup import Content, Html, tag


def instruction(*words: Content) -> Html:
    return tag("div.instruction", *words)


def writing_room(lines: int) -> Html:
    return tag("div.writing-room", [tag("div")] * lines)


def model_answer(*content: Content) -> Html:
    return tag("div.model-answer", *content)
