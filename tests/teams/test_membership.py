"""People join and leave two channels at random, with or without a notice, and ask for things.

Every text carries a mark of the space or person that it belongs to. The test keeps the true member
lists, and holds every message and model prompt against them at the moment when it is sent.
"""

import random
import re
from collections import Counter

import pytest

from steward.contracts.chat import RetryLater
from steward.contracts.messages import Notice
from steward.testing import ScriptedModel, calls, open_harness

PEOPLE = ("ana", "ben", "cy")
SPACES = ("home", "ops")
MARK = re.compile(r"zq([a-z]+)\d+zq")
IN_A_CHANNEL = [
    "add {mark} to the shopping list",
    "add {mark} to our list",
    "remember that our door code is {mark}",
    "put {mark} on our calendar saturday at {hour}pm",
    "remind us in 3 hours to bring {mark}",
    "assign {mark} to @{other}",
    "{mark} every day at {hour}pm, rotating between me and @{other}",
]
BY_NAME = [
    "add {mark} to the #{space} list",
    "remember for #{space} that the door code is {mark}",
    "remind #{space} in 3 hours to bring {mark}",
]
OWN = [
    "add {mark} to my shopping list",
    "remember that my door code is {mark}",
    "remind me in 3 hours to bring {mark}",
    "for my next 1:1 with @{other}: {mark}",
]
REQUESTS = [
    "show our list",
    "show our shopping list",
    "show the #{space} list",
    "show my todos",
    "show our reminders",
    "what's on saturday",
    "am I free on saturday at {hour}pm",
    "find an hour for us on saturday",
    "what's our door code?",
    "/find zq",
    "/find door code",
    "whose turn is it",
    "what am I waiting for",
    "nudge @{other}",
    "done 1",
    "undo",
    "write a limerick about our door code",
]


def parrot(request):
    """A model that gives away all that it was shown."""
    return " ".join(found[0] for found in MARK.finditer(request.model_dump_json())) or "Nothing."


class Household:
    def __init__(self, bot, model, seed):
        self.bot, self.model, self.chance = bot, model, random.Random(seed)
        self.members = bot.chat.members
        self.members.update(home={"ana", "ben"}, ops={"ana", "cy"})
        self.typed = {person: set() for person in PEOPLE}
        self.marks, self.seen = 0, Counter()

    async def step(self):
        chance, sent = self.chance, len(self.bot.chat.sent)
        user, space = chance.choice(PEOPLE), chance.choice(SPACES)
        here = space if user in self.members[space] and chance.random() < 0.4 else user
        roll, echo = chance.random(), set()
        if roll < (0.08 if user in self.members[space] else 0.2):
            await self.join_or_leave(user, space)
        elif roll < 0.22:
            await self.press_an_old_button(user)
        elif roll < 0.25:
            await self.bot.wait(hours=7)
        elif roll < 0.32:
            await self.say(OWN, user, here, space)
        elif roll < 0.35 and len(self.members[space]) > 1:
            await self.let_another_confirm(space)
        elif roll < 0.62:
            echo = await self.say(BY_NAME if here == user else IN_A_CHANNEL, user, here, space)
        else:
            await self.say(REQUESTS, user, here, space)
        for message in self.bot.chat.sent[sent:]:
            self.check(str(message), message.to.chat, echo if message.to.chat == user else ())

    async def join_or_leave(self, user, space):
        self.members[space] ^= {user}
        if self.chance.random() < 0.4:
            kind = "joined" if user in self.members[space] else "left"
            await self.bot.deliver(Notice(kind=kind, **self.bot.envelope(user, space)))

    async def press_an_old_button(self, user):
        """Their own in private, or any in a channel, which they may have left since."""
        kept = [m for m in self.bot.chat.sent if m.buttons and m.to.chat in (user, *SPACES)]
        if kept:
            message = self.chance.choice(kept[-15:])
            await self.bot.press(self.chance.choice(message.buttons).label, user, on=message)

    async def say(self, sentences, user, chat, space):
        """What an outsider writes for a space must not get there, so it is marked as theirs."""
        self.marks += 1
        owner = space if sentences is not OWN and user in self.members[space] else user
        mark, asked = f"zq{owner}{self.marks}zq", len(self.model.requests)
        other = self.chance.choice([each for each in PEOPLE if each != user])
        values = {"space": space, "other": other, "hour": self.chance.randint(1, 9)}
        text = self.chance.choice(sentences).format(mark=mark, **values)
        self.typed[user].add((chat, mark))
        self.model.steps.clear()
        tool = self.chance.choice(["memory_search", "search_all"])
        self.model.will(calls(tool, query="door code"), "There once was a door.")
        await self.bot.say(text, user, chat)
        own_words = {mark for place, mark in self.typed[user] if place == chat}
        for request in self.model.requests[asked:]:
            self.check(request.model_dump_json(), chat, own_words)
        return {mark}

    async def let_another_confirm(self, space):
        asker, other = self.chance.sample(sorted(self.members[space]), 2)
        await self.bot.say(f"add keepsake {self.marks} to our list", asker, space)
        [question] = (await self.bot.say("clear our list", asker, space)).to(space)
        await self.bot.press("Confirm", other, on=question)
        await self.bot.say("yes", other, space)
        assert f"keepsake {self.marks}" in await self.bot.say("show our list", other, space)
        self.seen["another's Confirm"] += 1

    def check(self, text, chat, own_words=()):
        for found in MARK.finditer(text):
            if found[0] not in own_words:
                owner = found[1]
                assert chat == owner or chat in self.members.get(owner, ()), (chat, text)
                self.seen["in private" if chat != owner else "at home"] += 1


@pytest.mark.parametrize("seed", [1])
async def test_nobody_sees_an_item_of_a_space_that_they_are_not_in(tmp_path, seed):
    model = ScriptedModel()
    async with open_harness(tmp_path, model=model) as bot:
        household = Household(bot, model, seed)
        for person in PEOPLE:
            await bot.say("hi", person)
        for _ in range(140):
            await household.step()
    assert household.seen["in private"] > 5 and household.seen["another's Confirm"]


async def test_a_model_loses_what_was_shown_before_someone_left(tmp_path):
    model = ScriptedModel()
    async with open_harness(tmp_path, model=model) as bot:
        bot.chat.members["home"] = {"ana", "ben"}
        await bot.say("remember that our door code is zqhome1zq", "ana", "home")
        model.will(parrot, parrot, parrot)
        assert "zqhome1zq" in await bot.say("write a limerick about our door code", "ben")
        assert "zqhome1zq" in await bot.say("write one that rhymes better", "ben")
        bot.chat.members["home"] = {"ana"}
        assert "Nothing." in await bot.say("write another limerick about our door code", "ben")


async def test_a_request_waits_while_the_platform_cannot_say(bot, monkeypatch):
    await bot.say("add cake to our list", "ana", "home")
    answers = [RetryLater("down", after=0.001), False]

    async def is_member(at, user_id):
        if isinstance(answer := answers.pop(0), Exception):
            raise answer
        return answer

    monkeypatch.setattr(bot.chat, "is_member", is_member)
    said = await bot.say("show our list", "ana")
    assert said and "cake" not in said and not answers
