import re

import pytest

from steward.contracts.messages import Mention, Notice

PEOPLE = {
    "ana": {"standing": "admin"},
    "ben": {"zone": "Europe/London", "name": "Ben Okafor"},
    "cy": {},
    "gus": {"standing": "guest"},
    "eve": {"standing": "outsider"},
}


class Team:
    """The harness, with a cast, and with mentions as a platform would give them."""

    def __init__(self, bot):
        self.bot, self.press, self.wait = bot, bot.press, bot.wait
        for name, fields in PEOPLE.items():
            self.change(name, **fields)

    def change(self, name, /, **fields):
        self.bot.users[name] = self.bot.user(name).model_copy(update=fields)

    async def say(self, text, user="ana", chat="", **fields):
        named = (
            each for each in self.bot.users.values() if re.search(f"@{each.name}\\b", text, re.A)
        )
        mentions = tuple(Mention(text=f"@{each.name}", user=each) for each in named)
        return await self.bot.say(text, user, chat, mentions=mentions, **fields)

    async def notice(self, kind, user="ana", chat="", **fields):
        return await self.bot.deliver(Notice(kind=kind, **self.bot.envelope(user, chat, **fields)))


@pytest.fixture
def team(bot):
    return Team(bot)


@pytest.fixture
def any_team(any_bot):
    return Team(any_bot)
