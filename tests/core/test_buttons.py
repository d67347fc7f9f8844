import pytest

from steward.contracts.messages import Press


@pytest.fixture
async def asked(any_bot):
    await any_bot.say("remind me tomorrow to buy stamps")
    await any_bot.say("remind me tomorrow to post the form")
    return (await any_bot.say("delete all my reminders"))[0]


async def test_confirm_works_once_and_its_message_shows_the_outcome(any_bot, asked):
    [outcome] = await any_bot.press("Confirm")
    assert (outcome.id, outcome.edited, outcome.text) == (asked.id, True, "Deleted 2 reminders.")
    await any_bot.say("remind me tomorrow to water the basil")
    assert "no longer active" in await any_bot.press("Confirm", on=asked)
    assert "basil" in await any_bot.say("/reminders")


async def test_cancel_changes_nothing_and_ends_confirm(any_bot, asked):
    assert "Nothing was changed" in await any_bot.press("Cancel")
    await any_bot.press("Confirm", on=asked)
    assert "2 reminders" in await any_bot.say("/reminders")


async def test_confirm_lapses_after_15_minutes_and_offers_a_fresh_preview(any_bot, asked):
    await any_bot.wait(minutes=16)
    said = await any_bot.press("Confirm")
    assert "out of date" in said
    assert "2 reminders" in await any_bot.say("/reminders")
    assert "Deleted 2" in await any_bot.press("Confirm")


@pytest.mark.parametrize(
    "change", ["remind me tomorrow to water the basil", "delete buy stamps", "move stamps to 5pm"]
)
async def test_confirm_lapses_when_its_target_changes(any_bot, asked, change):
    await any_bot.say(change)
    assert "out of date" in await any_bot.press("Confirm", on=asked)
    assert "post the form" in await any_bot.say("/reminders")


async def test_a_typed_yes_is_no_button(any_bot, asked):
    assert "press Confirm" in await any_bot.say("yes")
    assert "2 reminders" in await any_bot.say("/reminders")


async def test_only_the_person_asked_can_press(bot):
    [receipt] = await bot.say("remind us at 5pm to lock up", chat="ops")
    assert "someone else" in await bot.press("Undo", user="ben", on=receipt)
    assert "Undone" in await bot.press("Undo", on=receipt)


@pytest.mark.parametrize("forged", ["", "nonsense", "0.0", "\0", "{card}.9", "{card}.-1", "{card}"])
async def test_a_forged_button_does_nothing(any_bot, asked, forged):
    button = forged.format(card=asked.buttons[0].id.partition(".")[0])
    said = await any_bot.deliver(Press(button=button, **any_bot.envelope("ana")))
    assert "no longer active" in said
    assert "Deleted 2" in await any_bot.press("Confirm")


async def test_undo_steps_back_through_changes_but_never_over_a_later_one(bot):
    await bot.say("remind me at 3pm to feed the cat")
    [first] = await bot.say("make it 4pm")
    [second] = await bot.say("make it 5pm")
    [third] = await bot.say("make it 6pm")
    assert "changed again since" in await bot.press("Undo", on=first)
    assert "5:00" in await bot.press("Undo", on=third)
    assert "4:00" in await bot.press("Undo", on=second)


async def test_undo_can_be_typed_and_works_once(bot):
    assert "nothing here to undo" in await bot.say("undo")
    await bot.say("remind me at 3pm to feed the cat")
    assert "Removed: feed the cat" in await bot.say("undo")
    assert "already undone" in await bot.press("Undo")
