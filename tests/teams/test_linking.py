"""Ana at work, in the harness's own tenant, is Ann at home."""

import re

import pytest

HOME = {"user": "ann", "tenant": "test:home"}


async def new_code(team):
    return re.search(r"link \w{4}-\w{4}-\w{4}", str(await team.say("/link")))[0]


async def link(team):
    await team.say(await new_code(team), **HOME)
    await team.press("Confirm", "ann")
    assert "Linked with Ana" in (await team.press("Confirm")).to("ann")


@pytest.fixture
async def linked(team):
    await link(team)
    await team.say("remind me at 5pm to send the report")
    await team.say("remind me at 6pm to feed the cat", **HOME)
    return team


async def test_nothing_is_linked_until_both_sides_confirm(any_team):
    team = any_team
    await team.say("todo: the merger")
    code = await new_code(team)
    assert "Ana" in await team.say(code.lower(), **HOME)
    assert "Ann" in (await team.press("Confirm", "ann")).to("ana")
    assert "merger" not in await team.say("show my other todos", **HOME)
    assert "wrong, used or too old" in await team.say(code, "cy", tenant="test:home")
    await team.press("Confirm")
    assert "merger" in await team.say("show my other todos", **HOME)


async def test_a_code_lapses_and_is_spoiled_by_being_shown(team):
    code = await new_code(team)
    assert "other platform" in await team.say(code, "cy")
    await team.wait(minutes=10)
    assert "too old" in await team.say(code, **HOME)
    code = await new_code(team)
    assert "cancelled it" in await team.say(code, chat="family", **HOME)
    assert "too old" in await team.say(code, **HOME)
    assert not re.search(r"\w{4}-\w{4}", str((await team.say("/link", chat="ops")).to("ops")))


async def test_items_show_and_ring_where_they_were_made(linked):
    assert "cat" not in await linked.say("show my reminders")
    rung = await linked.wait(days=1)
    assert [(sent.to.chat, sent.text) for sent in rung] == [
        ("ana", "⏰ send the report"),
        ("ann", "⏰ feed the cat"),
    ]


async def test_they_ring_on_one_side_if_asked_and_their_buttons_work_there(linked):
    await linked.say("ring everything here", **HOME)
    report, cat = await linked.wait(days=1)
    assert report.to == cat.to and cat.to.chat == "ann"
    assert "Done: send the report" in (await linked.press("Done", "ann", on=report)).to("ann")
    assert "No reminders" in await linked.say("show my reminders")


async def test_free_time_spans_both_and_names_nothing(linked):
    await linked.say("schedule therapy tomorrow 9am to 5pm", **HOME)
    assert [
        b.label for b in (await linked.say("find an hour with @Ana tomorrow", "cy"))[0].buttons
    ] == ["5:00 PM"]
    for ask in ("am I free tomorrow at 2pm?", "schedule review tomorrow at 2pm"):
        said = await linked.say(ask)
        assert "Busy" in said and "therapy" not in said


@pytest.mark.parametrize("end", ["unlink", "deactivation", "uninstall"])
async def test_what_ends_at_work_leaves_home_alone(linked, end):
    await linked.say("ring everything here")
    if end == "unlink":
        assert "no longer linked" in (await linked.say("unlink my accounts")).to("ann")
    elif end == "deactivation":
        linked.change("ana", standing="outsider")
        await linked.notice("profile")
    else:
        await linked.notice("uninstalled")
    assert "report" not in await linked.say("show my other reminders", **HOME)
    assert [sent.text for sent in (await linked.wait(days=1)).to("ann")] == ["⏰ feed the cat"]
