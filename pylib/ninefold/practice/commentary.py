"""Telling the page how a check is going: the case being tried, what it prints, and the verdict."""

from time import monotonic

from ninefold.phrases import excerpt
from ninefold.practice.events import RunEvent, Send

SHOWN = 1_000  # characters of an input or an output
SHOWN_CASES = 3  # whose printing is shown when none has failed
MAX_ECHOES = 2_000  # a message for each of a million prints would freeze the page
LOADING = ("case", "")


class Commentary:
    """The page drops a case's news when the next begins, so the latest is left if time runs out."""

    def __init__(self, send: Send, seconds: float) -> None:
        self.send, self.half_time = send, monotonic() + seconds / 2
        self.concluded, self.echoes = False, 0
        self.case = LOADING  # the kind and the number of the one being tried
        self.printed: dict[tuple[str, str], str] = {}  # by case

    def preparing(self) -> None:
        """If time runs out now, only the author's code has run."""
        self.send(RunEvent("trying", "late"))

    def trying(self, **fields: str) -> None:
        """A case that begins late shows that the code is slow, and not that it is stuck."""
        if not self.concluded:
            self.case = "test" if "test" in fields else "case", fields.get("number", "")
            self.send(RunEvent("trying", "late" if monotonic() > self.half_time else "", fields))

    def echo(self, text: str) -> None:
        earlier = self.printed.get(self.case, "")
        if self.concluded or len(earlier) > SHOWN:
            return
        self.printed[self.case] = earlier + text[: SHOWN + 1]
        self.echoes += 1
        if self.echoes <= MAX_ECHOES:
            self.send(RunEvent("text", excerpt(text, SHOWN)))

    def conclude(
        self, verdict: RunEvent, printed: str | None = None, error: RunEvent | None = None
    ) -> None:
        """`printed` is that of the case at fault. With none, that of the first few is shown."""
        self.concluded = True
        self.send(RunEvent("trying"))
        self.send(verdict)
        self._show(self.printed.pop(LOADING, ""))
        if printed is not None:
            self._show(printed)
        shown = SHOWN_CASES if printed is None else 0
        for (kind, number), text in list(self.printed.items())[:shown]:
            self.send(RunEvent("case", number, {kind: ""}))
            self._show(text)
        if error:
            self.send(error)

    def _show(self, text: str) -> None:
        if text:
            self.send(RunEvent("text", excerpt(text, SHOWN)))
