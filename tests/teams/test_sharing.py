import re
from pathlib import Path

import pytest

_, *CONVERSATIONS = Path(__file__).with_name("sharing.txt").read_text().split("\n= ")
UNITS = {"m": "minutes", "h": "hours", "d": "days"}


async def take(bot, line, user, chat):
    command, _, argument = line.partition(" ")
    if command == "/wait":
        return await bot.wait(**{UNITS[argument[-1]]: int(argument[:-1])})
    if command == "/press":
        return await bot.press(argument, user)
    if command in ("/leave", "/join"):
        # The platform sends no notice.
        bot.chat.members[argument] = set(bot.users) - ({user} if command == "/leave" else set())
        return []
    return await bot.say(line, user, chat)


@pytest.mark.parametrize("script", CONVERSATIONS, ids=lambda script: script.partition("\n")[0])
async def test_conversation(bot, script):
    for name in ("ana", "ben", "cy"):
        bot.user(name)
    who, replies = {"user": "ana", "chat": ""}, []
    for sign, _, rest in (step.partition(" ") for step in script.split("\n")[1:] if step):
        if sign == "@":
            who = {"chat": "", **dict(option.split("=") for option in rest.split())}
        elif sign == ">":
            replies = [f"{sent.to.chat}: {sent}" for sent in await take(bot, rest, **who)]
            print(f"{who['user']} {who['chat']}> {rest}", *replies, sep="\n    ")
        else:
            matches = sum(bool(re.search(rest, text, re.I | re.S)) for text in replies)
            assert matches > 0 if sign == "~" else matches == int(sign.replace("!", "0")), rest
