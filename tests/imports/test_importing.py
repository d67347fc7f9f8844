"""What holds for every import: Confirm, Undo, repeating it, and a failure on the way."""

import json

import pytest

from steward.skills.imports import batches, restore
from steward.skills.imports.plan import NOT_MOVED
from steward.testing import open_harness
from tests.support.ics import calendar, event
from tests.support.imports import sample, take, todoist, todos

LARGE = todoist(*((f"Task {n}", "") for n in range(130)))


async def test_an_import_waits_for_confirm_and_can_be_undone(bot):
    assert "Import 2 todos from Home.csv?" in await bot.attach("Home.csv", sample("Home.csv"))
    assert not await todos(bot)
    await bot.press("Confirm")
    assert "took back 2 todos" in await bot.say("undo")
    assert not await todos(bot)


async def test_a_second_import_adds_nothing_whatever_became_of_the_first(bot):
    await take(bot, "Home.csv")
    await bot.say("rename the boiler to Ring the engineer")
    assert "already have everything" in await bot.attach("copy.csv", sample("Home.csv"))
    await take(bot, "a.csv", todoist(("One", "")))
    await bot.say("mark One as done")
    said = await take(bot, "a.csv", todoist(("Two", ""), ("One", ""), ("Two", "")))
    assert "Imported 1 todo" in said and "already have 1 more: One" in said and "twice" in said


async def test_undo_brings_back_a_replaced_event(bot):
    await take(bot, "a.ics", calendar(event("DTSTART:20270311T150000Z")))
    await take(bot, "a.ics", calendar(event("DTSTART:20270312T150000Z")))
    await bot.press("Undo")
    assert "Mar 11" in await bot.say("/find standup")


async def test_every_row_that_is_left_out_can_be_listed(bot):
    await bot.attach("a.csv", todoist(("One", ""), *[("", "today")] * 12))
    [sent] = await bot.press("List what's left out")
    lines = sent.reply.file.content.decode().splitlines()
    assert lines == [f"Skipped line {n}: it has no title." for n in range(3, 15)]
    assert "Imported 1 todo" in await bot.press("Confirm")


async def test_a_large_import_goes_in_and_out_in_the_background(any_bot):
    said = await take(any_bot, "a.csv", LARGE)
    assert [sent.text[:23] for sent in said] == [
        "I'm importing 130 todos",
        "📥 Imported 130 todos fr",
    ]
    assert list(await todos(any_bot)) == [f"Task {n}" for n in range(130)]
    assert "took back 130 todos" in await any_bot.press("Undo")
    assert not await todos(any_bot)


def fail_at(monkeypatch, batch, error):
    store_next = batches._store_next

    def failing(ctx, run):
        if run.stored == batch:
            raise error
        return store_next(ctx, run)

    monkeypatch.setattr(batches, "_store_next", failing)


@pytest.mark.parametrize(("button", "left"), [("Carry on", 130), ("Undo", 0)])
async def test_a_failure_on_the_way_says_how_far_it_got(bot, monkeypatch, button, left):
    with monkeypatch.context() as patch:
        fail_at(patch, 2, RuntimeError)
        said = await take(bot, "a.csv", LARGE)
    assert "50 of its 130 items are in" in said and "nothing was changed" not in said
    await bot.press(button)
    assert len(await todos(bot)) == left


async def test_a_person_moves_to_another_server(bot, tmp_path):
    for request in (
        "remind me every Monday at 8am to water the ferns",
        "todo: file taxes by April 10, 2h #money",
        "schedule dentist Friday at 3pm",
        "remind me 20 minutes before the dentist",
        "remind me 3 days before file taxes is due",
        "todo: oil the gate",
        "mark oil the gate as done",
        "remember that my locker is 42",
        "set quiet hours 10pm to 7am",
    ):
        await bot.say(request)
    await take(bot, "lease.txt", b"The notice period is three months.")
    [sent] = await bot.say("export my data")
    export = sent.reply.file.content
    assert "already have everything" in await bot.attach("steward-export.json", export)

    async with open_harness(tmp_path / "other") as other:
        [receipt] = await take(other, "steward-export.json", export)
        for question in (
            "/reminders",
            "/todos",
            "/calendar",
            "/find notice",
            "/settings",
            "/memory",
        ):
            assert str(await other.say(question)) == str(await bot.say(question))
        assert "Mar 10" in await other.say("when did I last oil the gate?")
        assert "Apr 17" in await other.say("move the todo file taxes to April 20")
        assert "already have everything" in await other.attach("again.json", export)
        assert "dentist" in await other.wait(days=3)
        await other.press("Undo", on=receipt)
        assert "10:00" not in await other.say("/settings")
        assert "nothing" in await other.say("/find notice")


async def test_an_export_cannot_reach_another_persons_items(bot):
    await bot.say("todo: file taxes")
    await bot.say("remind me every day at 8am to stretch")
    [sent] = await bot.say("export my data")
    data, hers = json.loads(sent.reply.file.content), (await todos(bot))["file taxes"]
    party = {"person": hers.owner, "name": "Ana", "shelf": hers.owner, "todo": hers.id}
    data["todo"][0] |= {"assigner": party}
    data["reminder"][0]["schedule"]["rules"] = ["FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30"]
    data["routine"] = [{"title": "Wipe"}]
    said = await take(bot, "export.json", json.dumps(data).encode(), user="ben")
    assert "Skipped stretch" in said and "Skipped Wipe" in said
    await bot.say("mark file taxes as done", "ben")
    assert (await todos(bot, "ben"))["file taxes"].done_at
    assert await todos(bot) == {"file taxes": hers}


async def test_each_exported_kind_moves_or_is_known_to_stay(bot):
    exported = {kind.kind for skill in bot.services.registry.skills for kind in skill.exported}
    staying = {*NOT_MOVED, "routine", "lesson", "ticket", "meeting"}
    assert exported - staying == restore.RESTORABLE.keys()


async def test_in_chinese(bot):
    assert "Todoist" in await bot.say("怎么从滴答清单导入")
    await bot.attach("清单.md", "## 露营\n- [x] 订营地\n- [ ] 买气罐和防潮垫".encode("gbk"))
    said = await bot.press("确认")
    assert "已从清单.md导入 2 条待办" in said
    assert "待办：买气罐和防潮垫 (露营)" in await bot.say("/find 气罐")
