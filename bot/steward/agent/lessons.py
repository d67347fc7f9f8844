"""What one person has taught Steward that their own words mean."""

import re
from collections.abc import Iterator
from typing import ClassVar

from steward.dialogue.acts import Candidate, Request
from steward.language import common
from steward.language.examples import Example
from steward.language.script import fold
from steward.skills.memory.scrub import Echo
from steward.store.items import ItemStore
from steward.tools.results import Call
from steward.tools.turn_context import TurnContext

MOST_KEPT = 100
LONGEST = 240
NEAR = 60
ALIKE = 0.8


class Lesson(Echo):
    kind: ClassVar[str] = "lesson"
    said: str
    meant: Call

    def key(self) -> str:
        return _plain(self.said)


def keep(ctx: TurnContext, said: str, meant: Call) -> Lesson:
    store, lesson = _store(ctx), Lesson(said=said, meant=meant)
    others = store.all(Lesson)
    for number, other in enumerate(reversed(others), 1):
        if other.key() == lesson.key() or number >= MOST_KEPT:
            store.remove(other)
    ctx.update_profile(taught=True)
    return store.put(lesson)


def exact(ctx: TurnContext, text: str) -> Iterator[Candidate]:
    if ctx.profile.taught and len(text) <= LONGEST:
        for lesson in _store(ctx).find(Lesson, _plain(text), 1):
            yield Candidate((Request(lesson.meant),))


def alike(ctx: TurnContext, text: str) -> Iterator[Candidate]:
    """A lesson that differs from the text only in its subject, with the text's put in."""
    text = common.without_closing(common.without_opening(text))
    for lesson in reversed(_store(ctx).all(Lesson)):
        if (shape := _shape(lesson)) and (found := shape.fullmatch(fold(text))):
            filled = {name: text[slice(*found.span(name))] for name in found.groupdict()}
            meant = Request(lesson.meant.but(**filled))
            yield Candidate((meant,), ALIKE, source="local", because={"like": lesson.said})
            return


def nearest(ctx: TurnContext, text: str) -> list[Example]:
    from rapidfuzz import fuzz, process

    lessons = _store(ctx).all(Lesson)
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


def _store(ctx: TurnContext) -> ItemStore:
    """Not `work.mine`: reading a lesson does not make an answer private."""
    return ItemStore(ctx.tx, ctx.owner)
