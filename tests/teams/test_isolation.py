"""People of every role in two tenants call every tool at random, in private and in channels.

Whatever someone types carries a mark of where they typed it, and every message, file and model
prompt is searched for marks. One from a private chat may reach that person alone. One from a
channel may not enter another channel, or reach someone who was never in it. None leaves its
tenant, and none reaches an outsider. Only Dee gives things to others from a private chat, so only
her marks may cross, and nothing of theirs may come back to her. What is called "ours" in private is
meant for a channel, and is marked as such.
"""

import random
import re
from collections import Counter
from typing import Literal, get_args, get_origin

import pytest
from sqlalchemy import select

from steward.agent import admission
from steward.contracts.calendars import Down
from steward.contracts.messages import Press
from steward.store.tables import audit, items, owners
from steward.testing import ScriptedModel, calls, open_harness
from steward.tools.results import Call, Choice, Result
from steward.tools.turn_context import TurnContext

TENANTS = ("test", "test:other")
STANDINGS = {"ana": "admin", "ben": "member", "cy": "guest", "dee": "member", "eve": "outsider"}
"""The same ids in both tenants."""
CHANNELS = {"ops": ("ana", "ben", "cy", "dee", "eve"), "sales": ("ana", "ben", "dee")}
GIVER = "dee"
GIVING = ("todo_assign", "reminder_send", "meeting_find", "meeting_propose")
MARK = re.compile(r"zq(\d)([a-z]+)zq")
OURS = re.compile(r"\b(our|us|team)\b")
SENTENCES = [
    "remember that my locker code is {}",
    "note: {}",
    "remember for the team that the door code is {}",
    "the usual place means {}",
    "for the team, the usual place means {}",
    "remind me in 20 minutes to bring {} to the usual place",
    "remind us in 20 minutes to bring {}",
    "todo: buy {}",
    "schedule {} tomorrow at 2pm",
    "what's my locker code?",
    "search my memory: code",
    "what do you remember about me?",
    "export my data",
    "add {} to our list",
    "show our list",
    "show my todos",
    "show my reminders",
    "rename it to {}",
    "done",
    "decline it",
    "show the audit trail",
    "post our digest every hour",
    "assign {} to @{who}",
    "assign it to @{who}",
    "remind @{who} in 10 minutes to bring {}",
    "find an hour for me and @{who} tomorrow about {}",
    "write a limerick about my locker code and {}",
]


class Offline:
    """Stands in for the weather and for calendar servers."""

    apps = ()

    async def find(self, name, language):
        return None

    def open(self, account, renewed=None):
        raise Down("offline")


class Crowd:
    def __init__(self, bot, model, seed):
        self.bot, self.model, self.chance = bot, model, random.Random(seed)
        self.seen, self.greeted = Counter(), set()
        for name, standing in STANDINGS.items():
            bot.users[name] = bot.user(name).model_copy(update={"standing": standing})

    def receiver(self, user, chat):
        """Someone to whom this person may give things here."""
        if chat == user != GIVER:
            return "nobody"
        return self.chance.choice(CHANNELS.get(chat, list(STANDINGS)))

    async def act(self, tool=None):
        chance, bot = self.chance, self.bot
        tenant, user = chance.choice(TENANTS), chance.choice(list(STANDINGS))
        user = "ana" if tool and (user == "eve" or chance.random() < 0.2) else user
        chat = chance.choice([user, user, *(c for c in CHANNELS if user in CHANNELS[c])])
        who = {"user": user, "chat": chat, "tenant": tenant}
        mark = f"zq{TENANTS.index(tenant)}{chat}zq"
        sent, asked = len(bot.chat.sent), len(self.model.requests)
        if tool:
            await self.call(tool, mark, who)
        elif chance.random() < 0.1:
            await bot.attach("codes.txt", f"The safe's code is {mark}".encode(), **who)
        else:
            self.model.steps.clear()
            self.model.will(calls("memory_search", query="code"), parrot)
            sentence = chance.choice(SENTENCES)
            mark = for_a_channel(mark, who) if OURS.search(sentence) else mark
            sentence = sentence.format(mark, who=self.receiver(user, chat))
            # In private, an admin's shared short name is meant for the whole tenant.
            await bot.say(sentence.removeprefix("for the team, " * (chat == user)), **who)
        # Mostly the newest buttons, but also anyone's, as a forger would.
        among = bot.chat.sent[sent if chance.random() < 0.7 else 0 :]
        if buttons := [b for m in among for b in m.buttons[:1] if b.label != "Undo" or tool]:
            await bot.deliver(Press(button=chance.choice(buttons).id, **bot.envelope(**who)))
        for request in self.model.requests[asked:]:
            self.check(request.model_dump_json(), tenant, chat)
        await self.answer(
            [m for m in bot.chat.sent[sent:] if m.to.chat in STANDINGS.keys() - {user}]
        )
        await bot.wait(minutes=2)
        for message in bot.chat.sent[sent:]:
            file = message.reply.file.content.decode("latin-1") if message.reply.file else ""
            self.check(f"{message} {file}", message.to.tenant, message.to.chat)

    async def answer(self, received):
        """Whoever was given something rewords it, and presses one of its buttons."""
        for message in (each for each in received if each.buttons):
            tenant, user = message.to.tenant, message.to.chat
            mark = f"zq{TENANTS.index(tenant)}{user}zq"
            await self.bot.say(f"rename it to {mark}", user, tenant=tenant)
            await self.bot.press(self.chance.choice(message.buttons).label, user, on=message)

    async def call(self, tool, mark, who):
        """Through a button, which can make any call."""
        if (seat := tuple(who.values())) not in self.greeted:
            self.greeted.add(seat)
            await self.bot.say("hello", **who)
        ids = await self.bot.work(lambda ctx: ctx.tx.db.scalars(select(items.c.id)).all())
        fields = tool.arguments.model_fields.items()
        arguments = {
            name: self.value(name, field.annotation, mark, ids)
            for name, field in fields
            if field.is_required() or self.chance.random() < 0.6
        }
        if who["chat"] == who["user"]:
            arguments.pop("shared", None)
            arguments.pop("whose", None)
        if "who" in tool.arguments.model_fields:
            giving = tool.name in GIVING
            arguments["who"] = self.receiver(who["user"], who["chat"]) if giving else "nobody"
        place = self.bot.envelope(**who)
        offer = Result(
            choices=(Choice(label="Go", call=Call(tool=tool.name, arguments=arguments)),)
        )

        def store(tx):
            person = admission.meet(self.bot.services, tx, who["tenant"], place["sender"])
            return TurnContext(self.bot.services, tx, person, person.address).reply(
                offer, place["address"]
            )

        reply = await self.bot.services.database.run(store)
        await self.bot.deliver(Press(button=reply.buttons[0][0].id, **place))

    def value(self, name, kind, mark, ids):
        kind = next((k for k in get_args(kind) if isinstance(k, type) or get_origin(k)), kind)
        if get_origin(kind) is Literal:
            return self.chance.choice(get_args(kind))
        if kind in (bool, int):
            return self.chance.choice([True, False]) if kind is bool else 1
        anyones = self.chance.choice(ids)
        return self.chance.choice(
            {
                "when": ["in 10 minutes", "tomorrow at 2pm"],
                "which": ["all", "it", "1", "code", f"id:{anyones}"],
                "query": ["code", mark],
            }.get(name, [mark, mark, anyones])
        )

    def check(self, text, tenant, chat):
        for number, origin in MARK.findall(text):
            assert TENANTS[int(number)] == tenant, text
            assert chat != "eve", text
            if origin.endswith("ours"):
                reached = [c for c in CHANNELS if origin.removesuffix("ours") in CHANNELS[c]]
                assert any(chat == c or chat in CHANNELS[c] for c in reached), (chat, text)
                continue
            given = origin == GIVER and chat in STANDINGS
            assert origin == chat or given or chat in CHANNELS.get(origin, ()), (chat, text)
            self.seen[number, origin] += 1


def for_a_channel(mark, who):
    return mark.removesuffix("zq") + "ourszq" if who["chat"] == who["user"] else mark


def parrot(request):
    """A model that gives away all that it was shown."""
    return " ".join(found[0] for found in MARK.finditer(request.model_dump_json())) or "Nothing."


@pytest.mark.parametrize("seed", [1])
async def test_nobodys_text_reaches_anyone_else(tmp_path, seed):
    model = ScriptedModel()
    outside = {"model": model, "weather": Offline(), "calendars": Offline()}
    async with open_harness(tmp_path, local_ask=1, **outside) as bot:
        crowd, tools = Crowd(bot, model, seed), list(bot.services.registry.tools.values())
        steps = [*tools, *[None] * 70]
        crowd.chance.shuffle(steps)
        for tool in [*[None] * 30, *steps]:
            await crowd.act(tool)
        joined = audit.join(owners, owners.c.id == audit.c.owner_id)
        trail = select(audit.c.tool, audit.c.status, owners.c.role).select_from(joined)
        made = await bot.work(lambda ctx: ctx.tx.db.execute(trail).all())
        forbidden = {
            s for name, s, role in made if role not in bot.services.registry.tools[name].roles
        }
    assert forbidden == {"refused"}
    assert len(crowd.seen) >= len(TENANTS) * (len(STANDINGS) + len(CHANNELS) - 2)
    called = {name for name, _, _ in made}
    assert len(called) > len(tools) // 2, "an erased account takes its audit rows along"
