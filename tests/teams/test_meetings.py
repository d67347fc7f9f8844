"""Ana is in New York and Ben in London, so their working days share 09:00 to 13:00, her time."""

import pytest

FIND = "find an hour for me and @Ben Okafor tomorrow to plan the launch"


def offered(said):
    return [button.label for button in said[-1].buttons]


async def test_slots_fit_both_and_reveal_nothing(any_team):
    await any_team.say("schedule therapy tomorrow at 2pm", "ben")
    await any_team.say("schedule interview tomorrow at 11am")
    said = await any_team.say(FIND, chat="ops")
    assert offered(said.to("ops")) == ["10:00 AM", "12:00 PM"]
    assert "(London): 3:00 PM" in said and "therapy" not in said and "interview" not in said


async def test_it_reaches_a_calendar_only_when_accepted(team):
    await team.say(FIND, chat="ops")
    assert not (await team.press("9:00", "cy")).to("ben")
    assert "14:00–15:00" in (await team.press("9:00")).to("ben")
    assert "launch" in await team.say("what's on my calendar tomorrow?")
    assert "launch" not in await team.say("what's on my calendar tomorrow?", "ben")
    assert "accepted" in (await team.press("Accept", "ben")).to("ana")
    assert "launch" in await team.say("what's on my calendar tomorrow?", "ben")


async def test_declining_leaves_the_calendar_empty(team):
    await team.say(FIND)
    await team.press("9:00")
    assert "declined" in (await team.press("Decline", "ben")).to("ana")
    assert "launch" not in await team.say("what's on my calendar tomorrow?", "ben")


async def test_a_slot_that_was_taken_meanwhile_is_not_booked(team):
    await team.say(FIND)
    await team.say("schedule therapy tomorrow at 2pm", "ben")
    said = await team.press("9:00")
    assert "no longer free" in said and not said.to("ben")
    assert await team.press("Look again")


async def test_a_move_or_a_cancellation_makes_the_old_invitation_moot(team):
    await team.say(FIND)
    (first,) = (await team.press("9:00")).to("ben")
    assert "16:00" in (await team.say("move launch to tomorrow at 11am")).to("ben")
    assert "changed or withdrawn" in await team.press("Accept", "ben", on=first)
    await team.press("Accept", "ben")
    await team.say("cancel plan the launch")
    assert "Ana cancelled" in (await team.press("Confirm")).to("ben")
    await team.press("Remove", "ben")
    await team.press("Confirm", "ben")
    assert "launch" not in await team.say("what's on my calendar tomorrow?", "ben")


async def test_undo_withdraws_the_invitation(team):
    await team.say(FIND)
    await team.press("9:00")
    assert "cancelled" in (await team.press("Undo")).to("ben")
    assert "withdrawn" in await team.press("Accept", "ben")


async def test_far_zones_get_early_or_late_slots_and_are_told_so(team):
    team.change("cy", zone="Asia/Tokyo")
    assert "early or late" in await team.say("find 30 minutes with @Cy tomorrow")
    assert "not all free for 9 hours" in await team.say("find 9 hours with @Cy tomorrow")


async def test_a_named_time_is_offered_as_it_is(team):
    for when, slot in {
        "at 10": "10:00 AM–11:00 AM",
        "at 2pm for 30 minutes": "2:00 PM–2:30 PM",
    }.items():
        said = await team.say(f"schedule a call with @Cy tomorrow {when}")
        assert slot in said and len(offered(said)) == 1
    assert "invites you to call" in (await team.press("2:00")).to("cy")


@pytest.mark.parametrize(
    ("said", "first"),
    [
        ("schedule a call with @Cy tomorrow 2-4pm", "2:00 PM–4:00 PM"),
        ("schedule a call with @Cy tomorrow between 2 and 4pm", "2:00 PM–3:00 PM"),
        ("find time with @Cy tomorrow 2-4pm", "2:00 PM–3:00 PM"),
        ("schedule a call with @Cy tomorrow for 90 minutes", "9:00 AM–10:30 AM"),
        ("schedule a call with @Cy tomorrow at 3pm for 90 minutes", "3:00 PM–4:30 PM"),
        ("find time with @Cy for 2 hours tomorrow afternoon", "12:00 PM–2:00 PM"),
        ("schedule a 2 hour call with @Cy tomorrow at 2pm", "2:00 PM–4:00 PM"),
        ("book 30 min with @Cy tomorrow afternoon", "12:00 PM–12:30 PM"),
        ("invite @Cy to lunch tomorrow at noon", "12:00 PM–1:00 PM"),
        ("is @Cy free tomorrow at 11am?", "11:00 AM–12:00 PM"),
        ("book a call with @Ben Okafor tomorrow at 3pm his time", "10:00 AM–11:00 AM"),
    ],
)
async def test_a_meeting_has_the_length_and_time_that_were_said(team, said, first):
    (offer,) = await team.say(said, chat="ops")
    assert f"tomorrow (Thu Mar 11), {first}" in offer.text.splitlines()[1]


async def test_moving_a_meeting_is_no_way_around_a_mute(team):
    await team.say(FIND)
    await team.press("9:00")
    await team.say("mute @Ana", "ben")
    said = await team.say("move plan the launch to tomorrow at 11am")
    assert "11:00 AM" in said and not said.to("ben")
