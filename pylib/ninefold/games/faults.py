"""A mistake in a course's own game, placed at its author's line."""

from ninefold import course_code
from ninefold.locales import Catalogue
from ninefold.options import BadOption
from ninefold.phrases import Phrase, Refusal, excerpt

# Not BaseException: an interrupt, or the browser's call for its full library, must get through.
MISTAKES = (Exception, SystemExit)


class GameFault(BadOption):
    """It lies at the door of the option `game`, so no other option takes the blame for it."""

    def __init__(self, file: str, line: int, cause: Phrase) -> None:
        Refusal.__init__(self, "own.fault", file=file, line=line, cause=cause)
        self.option, self.file, self.line, self.cause = "game", file, line, cause

    def __str__(self) -> str:
        return Catalogue()(self.reason)


def raised(error: BaseException, file: str, line: int) -> GameFault:
    """`line` serves when the error never passed through the file, as with a wrong parameter."""
    message = error.msg if isinstance(error, SyntaxError) else str(error)
    text = excerpt(f"{type(error).__name__}: {message}".removesuffix(": "), 300)
    return GameFault(
        file, course_code.line_in(error, file) or line, Phrase("own.raised", error=text)
    )
