"""Every kind of item, every follow-up, and each thing that can come between the two turns.

The oracle is the stored items. A disturbance may turn an action into a question, and may never
change which item is acted on. STEWARD_TEST_SEED picks other wordings.
"""

import os
import random
from dataclasses import dataclass, field
from datetime import timedelta
from pathlib import Path

import pytest
import yaml

from steward.domain.calendar.lookup import EventView
from steward.domain.reminders.models import Reminder
from steward.domain.todos.models import Todo
from steward.skills.memory.models import Fact
from steward.testing import open_harness
from steward.testing.harness import START

MOVES = yaml.load(Path(__file__).with_name("moves.yaml").read_bytes(), yaml.CBaseLoader)
SEED = os.environ.get("STEWARD_TEST_SEED", "0")
FRIDAY = START + timedelta(days=2, hours=6)
TIMED = ("reminder", "todo", "event")
EVERY = (*TIMED, "fact")


def moved(**by):
    return lambda item, _: item and item.moment() == FRIDAY + timedelta(**by)


def length_of(item):
    return item.effort if isinstance(item, Todo) else item.at.end - item.at.start


FOLLOW_UPS = {
    "new time": (TIMED, moved(hours=3)),
    "new day": (TIMED, moved(days=1)),
    "what about": (TIMED, moved(hours=3)),
    "later": (TIMED, moved(hours=1)),
    "earlier": (TIMED, moved(minutes=-30)),
    "rename": (EVERY, lambda item, new_title: item and item.title == new_title),
    "delete": (EVERY, lambda item, _: item is None),
    "done": (("reminder", "todo"), lambda item, _: item is None or item.is_done()),
    "priority": (("todo",), lambda item, _: item and item.priority == "high"),
    "length": (("todo", "event"), lambda item, _: item and length_of(item) == timedelta(hours=2)),
    "show": (EVERY, None),
    "undo": (EVERY, lambda item, _: item is None),
}
HARMLESS = ("nothing", "thanks", "look_up", "namesake", "restart")
UNSETTLING = ("list", "question", "ring", "day")
"""After these, the design has Steward ask, or take the words to be about its open question."""
DISTURBANCES = {name: {name} for name in (*HARMLESS, *UNSETTLING)}
DISTURBANCES["all, then a reply"] = {*HARMLESS, *UNSETTLING, "reply"}


@dataclass
class Dialogue:
    language: str
    kind: str
    follow_up: str
    chance: random.Random
    transcript: list[str] = field(default_factory=list)

    def __post_init__(self):
        self.moves = MOVES[self.language]
        self.user = f"{self.language}-{self.kind}-{self.follow_up}".replace(" ", "-")
        self.title, self.new_title = map(self.pick, ("titles", "new_titles"))

    def pick(self, move):
        return self.chance.choice(self.moves[move])

    def fair_ends(self, disturbance):
        """Words with no name may mean the open question, and a bare time the last look-up."""
        bare = self.follow_up == "what about" and disturbance in ("look_up", *UNSETTLING)
        bare |= self.follow_up == "new day" and disturbance == "look_up"
        if bare or disturbance == "question":
            return ("right", "asked", "missed")
        return ("right", "asked") if disturbance in UNSETTLING else ("right",)

    async def say(self, bot, text, **fields):
        said = await bot.say(text, self.user, **fields)
        self.transcript += [f"> {text}", str(said)]
        return said

    async def make(self, bot, when, price):
        words = self.chance.choice(self.moves["kinds"][self.kind])
        before = await self.items(bot)
        said = await self.say(bot, words.format(title=self.title, when=when, price=price))
        [made] = (await self.items(bot)).keys() - before.keys()
        return made, said[-1].id

    async def items(self, bot):
        def read(ctx):
            stored = [item for kind in (Reminder, Todo, Fact) for item in ctx.mine.all(kind)]
            events = EventView.during(ctx, ctx.mine, START, START + timedelta(days=60))
            # An event keeps the first part of its id when it moves.
            return {item.id.partition("@")[0]: item for item in (*stored, *events)}

        return await bot.work(read, self.user)

    async def begin(self, bot, between):
        if "namesake" in between:
            await self.make(bot, self.moves["later"], price=90)
        for words in self.moves["others"] if "list" in between else ():
            await self.say(bot, words)
        if "ring" in between:
            await self.say(bot, self.pick("ring"))
        self.target, self.receipt = await self.make(bot, self.moves["when"], price=40)
        for move in ("thanks", "look_up", "list", "question"):
            if move in between:
                await self.say(bot, self.pick(move))

    async def end(self, bot, between):
        """Says the follow-up, and returns `right`, `asked`, `missed` or `wrong`."""
        words = self.chance.choice(self.moves["follow_ups"][self.follow_up])
        reply = {"reply_to": self.receipt} if "reply" in between else {}
        before = await self.items(bot)
        said = await self.say(bot, words.format(title=self.new_title), **reply)
        if "[Confirm]" in said or "[确认]" in said:
            await bot.press(said[-1].buttons[0].label, self.user, on=said[-1])
        after = await self.items(bot)
        touched = {each for each in before if before[each] != after.get(each)}
        made = [after[each] for each in after.keys() - before.keys()]
        if self.kind == "fact" and made and self.target not in after:
            after[self.target] = made.pop()  # A corrected fact gets a new id.
        if touched - {self.target} or any(e.title not in self.moves["question"][0] for e in made):
            return "wrong"
        _, is_meant = FOLLOW_UPS[self.follow_up]
        if touched:
            return (
                "right"
                if is_meant and is_meant(after.get(self.target), self.new_title)
                else "wrong"
            )
        if made or "?" in said or "？" in said:
            return "asked"
        return "right" if not is_meant and self.title in said else "missed"


@pytest.mark.parametrize("disturbance", DISTURBANCES)
async def test_a_disturbance_never_changes_which_item_is_acted_on(tmp_path, disturbance):
    between = DISTURBANCES[disturbance]
    dialogues = [
        Dialogue(language, kind, name, random.Random(f"{SEED}{disturbance}{language}{kind}{name}"))
        for language in MOVES
        for name, (kinds, _) in FOLLOW_UPS.items()
        for kind in kinds
    ]
    async with open_harness(tmp_path) as bot:
        for each in dialogues:
            await each.begin(bot, between)
        await bot.wait(days="day" in between, minutes=2 * ("ring" in between))
        ends = [] if "restart" in between else [await each.end(bot, between) for each in dialogues]
    if not ends:
        async with open_harness(tmp_path, now=bot.clock.now()) as bot:
            ends = [await each.end(bot, between) for each in dialogues]

    faults = [
        "\n".join([f"{end}:", *each.transcript])
        for each, end in zip(dialogues, ends, strict=True)
        if end not in each.fair_ends(disturbance)
    ]
    assert not faults, "\n\n".join(faults)
