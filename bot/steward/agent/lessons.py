"""What one person has taught Steward that their own words mean."""

import re
from typing import ClassVar

from steward.language import common
from steward.language.examples import Example
from steward.language.script import fold
from steward.skills.memory.traces import Echo
from steward.store.items import Shelf
from steward.tools.results import Call
from steward.tools.work import Work

MOST_KEPT = 100
LONGEST = 240
NEAR = 60


class Lesson(Echo):
    kind: ClassVar[str] = "lesson"
    said: str
    meant: Call

    def key(self) -> str:
        return _plain(self.said)


def keep(work: Work, said: str, meant: Call) -> Lesson:
    shelf, lesson = _shelf(work), Lesson(said=said, meant=meant)
    others = shelf.all(Lesson)
    for number, other in enumerate(reversed(others), 1):
        if other.key() == lesson.key() or number >= MOST_KEPT:
            shelf.remove(other)
    work.update_profile(taught=True)
    return shelf.put(lesson)


def exact(work: Work, text: str) -> Call | None:
    if not work.profile.taught or len(text) > LONGEST:
        return None
    lesson = _shelf(work).one(Lesson, _plain(text))
    return lesson.meant if lesson else None


def alike(work: Work, text: str) -> Lesson | None:
    """A lesson that differs from the text only in its subject, with the text's put in."""
    text = common.without_closing(common.without_opening(text))
    for lesson in reversed(_shelf(work).all(Lesson)):
        if (shape := _shape(lesson)) and (found := shape.fullmatch(fold(text))):
            filled = {name: text[slice(*found.span(name))] for name in found.groupdict()}
            return lesson.but(meant=lesson.meant.but(**filled))
    return None


def nearest(work: Work, text: str) -> list[Example]:
    from rapidfuzz import fuzz, process

    lessons = _shelf(work).all(Lesson)
    said = [lesson.key() for lesson in lessons]
    near = process.extract(_plain(text[:LONGEST]), said, scorer=fuzz.ratio, score_cutoff=NEAR)
    chosen = (lessons[at] for _, _, at in near[:2])
    return [Example(text=c.said, tool=c.meant.tool, arguments=c.meant.arguments) for c in chosen]


def _shape(lesson: Lesson) -> re.Pattern[str] | None:
    arguments = lesson.meant.arguments.items()
    slots = {fold(words): name for name, words in arguments if isinstance(words, str) and words}
    said = lesson.key()
    if not slots or (longest := max(slots, key=len)) not in said or longest == said:
        return None
    before, _, after = said.partition(longest)
    return re.compile(f"{re.escape(before)}(?P<{slots[longest]}>.+){re.escape(after)}")


def _plain(text: str) -> str:
    return " ".join(fold(common.without_closing(common.without_opening(text))).split())


def _shelf(work: Work) -> Shelf:
    """Not `work.mine`: reading a lesson does not make an answer private."""
    return Shelf(work.tx, work.owner)
