"""A data folder that release 0.1 left in the middle of things, with every kind of item in it.

Each person in it is named after what waits for them. `messages.jsonl` holds the messages whose
buttons were still on screen, and `make.py` wrote both.
"""

import gzip
import json
from base64 import urlsafe_b64encode
from datetime import timedelta
from pathlib import Path

import pytest
from sqlalchemy import select

from steward.contracts.messages import Address, Reply
from steward.store import owners, tables
from steward.store.items import KINDS
from steward.testing import ListChat, Sent, open_harness
from steward.testing.harness import START

FOLDER = Path(__file__).parent / "fixtures/0.1/midway"
KEY = urlsafe_b64encode(bytes(32)).decode()
KINDS_STORED = 40
"""All that the release has, less three that it never stores."""


@pytest.fixture
async def bot(tmp_path):
    (tmp_path / "steward.db").write_bytes(gzip.decompress((FOLDER / "steward.db.gz").read_bytes()))
    lines = map(json.loads, (FOLDER / "messages.jsonl").read_text().splitlines())
    sent = [Sent(Address(**m["to"]), f"old-{m['id']}", Reply(**m["reply"])) for m in lines]
    now = START + timedelta(minutes=8)
    async with open_harness(tmp_path, now, ListChat(sent=sent), master_key=KEY) as bot:
        for message in sent:
            bot.user(message.to.chat)
        yield bot


def lost(stored, opened, path):
    """The paths of the stored values that the opened item lacks or has changed."""
    if isinstance(stored, dict) and isinstance(opened, dict):
        parts = [(value, opened.get(key, ...), f"{path}.{key}") for key, value in stored.items()]
    elif isinstance(stored, list) and isinstance(opened, list) and len(stored) <= len(opened):
        # A named tuple is stored as a list, and may have gained fields at its end.
        parts = [(*pair, path) for pair in zip(stored, opened, strict=False)]
    else:
        return [] if stored == opened else [path]
    return [each for part in parts for each in lost(*part)]


async def test_every_item_opens_with_all_its_fields(bot):
    def unsealed(tx):
        return [
            (row.kind, owners.get(tx, row.owner_id).key.unseal(row.sealed, f"item:{row.id}"))
            for row in tx.db.execute(select(tables.items)).all()
        ]

    rows = await bot.services.database.run(unsealed)
    assert len({kind for kind, _ in rows}) == KINDS_STORED
    for kind, stored in rows:
        opened = json.loads(KINDS[kind].model_validate_json(stored).model_dump_json())
        if kind == "dialogue":  # Its one question is now the top draft.
            opened["question"] = next((draft["question"] for draft in opened["drafts"]), None)
        assert lost(json.loads(stored), opened, kind) == []


@pytest.mark.parametrize("how", ["press", "say"])
async def test_what_waited_for_an_answer_takes_it(bot, how):
    def answer(label, typed, user):
        return bot.press(label, user) if how == "press" else bot.say(typed, user)

    await answer("2.", "the second", "which")
    left = await bot.say("show my reminders", "which")
    assert "call Jo" in left and "call Al" not in left

    await answer("Undo", "undo", "undo")
    assert "pay rent" in await bot.say("show my todos", "undo")

    assert "Snoozed" in await answer("Snooze 10", "snooze 10 minutes", "rung")
    await bot.say("tomorrow at 4pm", "question")
    assert "call the vet" in await bot.say("show my reminders", "question")
    assert "stretch" in (await bot.wait(minutes=11)).to("rung")


async def test_a_confirm_does_what_it_showed_and_no_more(bot):
    await bot.press("Confirm", "confirm")
    assert "capers" not in await bot.say("what do you remember about me?", "confirm")

    await bot.press("Confirm", "bulk")
    left = await bot.say("show my todos", "bulk")
    assert "sweep" not in left and "mop" not in left
    assert "cook" in await bot.say("show my reminders", "bulk")


async def test_a_bulk_confirm_spares_what_was_added_since(bot):
    [preview] = [sent for sent in bot.chat.sent if "Delete these 2" in sent.text]
    await bot.say("todo: dust", "bulk")
    await bot.press("Confirm", "bulk", on=preview)
    assert "dust" in await bot.say("show my todos", "bulk")


async def test_other_buttons_still_work(bot):
    await bot.press("Add an event", "offer")
    assert "choir practice" in await bot.say("what's on my calendar on Friday?", "offer")
    await bot.press("Accept", "guest")
    assert "Boss and Guest" in await bot.say("what's on my calendar tomorrow?", "guest")
    await bot.press("Confirm", "plan")
    assert "old" not in await bot.say("show my todos", "plan")
    assert "tea" in await bot.say("show my reminders", "plan")


async def test_what_was_taught_or_begun_still_runs(bot):
    assert "olives" in await bot.say("zap olives", "lesson")
    await bot.say("run my Friday wrap-up", "routine")
    assert "tea" in await bot.say("show my reminders", "routine")
    assert "Pets are welcome" in await bot.say("search my documents for pets")
