"""The pupils whose files have been read."""

import re
from dataclasses import dataclass, field

from ninefold.classroom.hand_ins import HandIn, printable, read_hand_in
from ninefold.classroom.marks import Mark, read_mark
from ninefold.classroom.tasks import Syllabus, Task
from ninefold.phrases import Phrase, Refusal

MAX_PUPILS = 1_000


@dataclass(frozen=True, eq=False)
class Pupil:
    name: str  # as shown: it is the file's if they gave none, and no two are the same
    given_name: str
    file: str
    digest: int  # of the work
    marks: dict[Task, Mark]


@dataclass
class Roll:
    syllabus: Syllabus
    pupils: list[Pupil] = field(default_factory=list)  # in the order of their files

    def add(self, file: str, text: str) -> Phrase | None:
        """Raises Refusal for a file that cannot be used. Gives any other news of it."""
        if len(self.pupils) >= MAX_PUPILS:
            raise Refusal("class.too_many", limit=MAX_PUPILS)
        try:
            hand_in = read_hand_in(text)
            digest, marks = hash(repr(hand_in.work)), self._marks(hand_in)
        except RecursionError:
            raise Refusal("class.not_progress") from None
        file, given = printable(file), hand_in.name
        alike = [p for p in self.pupils if p.given_name.casefold() == given.casefold()]
        twins = [pupil for pupil in alike if pupil.digest == digest]
        if copy := next((twin for twin in twins if given or _is_copy(file, twin.file)), None):
            return Phrase("class.repeated", other=copy.file)
        name = self._free_name(given or file)
        self.pupils.append(Pupil(name, given, file, digest, marks))
        if "\ufffd" in given:
            return Phrase("class.garbled")
        if given and alike:
            return Phrase("class.same_name", other=alike[0].file, name=name)
        return Phrase("class.same_work", other=twins[0].file) if twins else None

    @property
    def in_order(self) -> list[Pupil]:
        return sorted(self.pupils, key=lambda pupil: name_order(pupil.name))

    def marks_for(self, task: Task) -> list[tuple[Pupil, Mark]]:
        return [(pupil, pupil.marks[task]) for pupil in self.pupils if task in pupil.marks]

    def _marks(self, hand_in: HandIn) -> dict[Task, Mark]:
        work = self.syllabus.renamed(hand_in.work)
        records = list(self.syllabus.records(work))
        if work and not records and work.keys().isdisjoint(self.syllabus.others):
            raise Refusal("class.foreign")
        return {task: mark for task, record in records if (mark := read_mark(task, record))}

    def _free_name(self, wanted: str) -> str:
        taken, name, number = {pupil.name.casefold() for pupil in self.pupils}, wanted, 1
        while name.casefold() in taken:
            number += 1
            name = f"{wanted} ({number})"
        return name


def name_order(name: str) -> str:
    """With 2 before 10."""
    return re.sub(r"\d+", lambda number: number[0].zfill(20), name.casefold())


def _is_copy(file: str, other: str) -> bool:
    """As “ada (1).json” or “Copy of ada.json” is of “ada.json”. Two pupils may well work alike."""
    one, two = (set(re.findall(r"[^\W_]+", name.casefold())) for name in (file, other))
    return one <= two or two <= one
