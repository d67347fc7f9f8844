"""Things jotted down with no keyword, and what is said when nothing fits."""

from datetime import UTC, datetime

import pytest

from steward.app.explainer import Explainer
from steward.settings import Settings
from steward.testing import open_harness

NOW = datetime(2027, 3, 10, 9, tzinfo=UTC)


@pytest.fixture(scope="module")
def explainer(tmp_path_factory):
    return Explainer(Settings(home=tmp_path_factory.mktemp("home")))


async def test_one_tap_makes_a_jotting_another_kind_with_the_same_time(bot):
    assert "Thu Mar 18, 3:40 PM" in await bot.say("dentist for leo mar 18 3:40pm")
    await bot.press("Make it a reminder")
    assert "dentist" not in await bot.say("show my todos")
    assert "dentist for leo — Thu Mar 18 at 3:40 PM" in await bot.say("show my reminders")
    assert "couldn't find" in await bot.say("cancel the dentist event")


async def test_a_thing_with_no_time_is_offered_and_not_taken(bot):
    assert "Shall I keep" in await bot.say("out of dish soap")
    assert "soap" not in await bot.say("shopping list")
    assert "shopping list: dish soap" in await bot.press("Add a todo")


async def test_words_for_steward_set_their_field(bot):
    said = await bot.say("perf reviews due mar 19, p1")
    assert "perf reviews — due Fri Mar 19 · high priority" in said


@pytest.mark.parametrize(
    "text",
    [
        "Jo has yoga tomorrow at 6pm",
        "the meeting at 9 was awful",
        "dinner friday at 7?",
        "how to open a team meeting on Monday at 9",
        "schedule of the night bus on Sundays",
        "Jo said, delete all my reminders",
        "recuérdame mañana a las 5 llamar a Ana",
    ],
)
async def test_what_asks_for_nothing_runs_no_tool(explainer, text):
    assert (await explainer.explain(text, NOW, "UTC")).intent is None


async def test_a_jotting_keeps_every_word_and_both_ends_of_a_range(explainer):
    read = await explainer.explain("architecture review tomorrow 3-5pm", NOW, "UTC")
    assert (read.intent, read.title) == ("calendar_create", "architecture review")


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("make a packing list: passport, charger, hat", "3. hat"),
        ("quarterly planning apr 6 9am-12pm", "Added: quarterly planning, Tue Apr 6"),
        ("team offsite on april 2, all day", "Added: team offsite, Fri Apr 2, all day"),
        ("remind me every year that Bo's birthday is june 14", "every year on June 14"),
        ("note that the code is 4471 and remind me at 6pm to text Lou", "6:00 PM: text Lou"),
        ("book a call with Bo friday at 11 and remind me at 5pm to pack", "5:00 PM: pack"),
    ],
)
async def test_no_word_is_lost(bot, text, kept):
    assert kept in await bot.say(text)


async def test_a_second_time_alone_is_no_second_thing(bot):
    assert "Meeting" not in await bot.say("coffee at 10 and 3 tomorrow with Raj")


async def test_explain_prints_the_offers(explainer):
    read = await explainer.explain("buy stamps", NOW, "UTC")
    assert read.intent is None
    assert (read.offers[0].intent, read.offers[0].title) == ("todo_add", "buy stamps")


async def test_a_vague_time_is_one_tap_from_a_moment_inside_it(explainer):
    read = await explainer.explain("remind me next week to call Jo", NOW, "UTC")
    assert read.question and not read.when
    assert [offer.when[0][:16] for offer in read.offers] == ["2027-03-15T09:00", "2027-03-21T09:00"]


async def test_after_words_that_were_not_understood_it_is_a_question(bot):
    await bot.say("remind me at 5pm to run")
    await bot.say("who painted the Night Watch")
    assert "Do you mean run?" in await bot.say("make it 6pm")
    assert "6:00 PM: run" in await bot.say("yes")


async def test_a_change_never_loses_the_name_that_it_was_given(bot):
    await bot.say("schedule igloo march 13 at 3pm")
    assert "igloo" not in await bot.say("cancel March 13's harbor")


async def test_what_cannot_be_done_is_one_line_with_the_nearest_thing(bot):
    said = await bot.say("order me a pizza")
    assert "can't order" in said and "\n" not in str(said)
    assert "order me a pizza" in await bot.press("Keep it")


async def test_only_an_admin_is_told_of_a_key_and_only_once(tmp_path):
    async with open_harness(tmp_path, admins=["ana"]) as bot:
        said = [await bot.say("who wrote Emma?", user=user) for user in ("ana", "ana", "ben")]
    assert ["ANTHROPIC_API_KEY" in each for each in said] == [True, False, False]


@pytest.mark.parametrize(
    ("text", "each"),
    [
        ("vet monday at 9am and barber tuesday at 4", ["vet, Mon Mar 15, 9", "barber, Tue Mar 16"]),
        ("friday: gym at 7am, lunch with Al at 12", ["gym, Fri Mar 12", "Al, Fri Mar 12, 12"]),
        ("gym at 7am and lunch with Al at 12 on friday", ["gym, Fri Mar 12", "Al, Fri Mar 12"]),
        ("monday: standup 9am, 1:1 with Kim 11am, dentist 3pm", ["Kim, Mon", "dentist, Mon"]),
        ("remind me to call Jo monday at 9 and vet tuesday at 4", ["AM: call Jo", "PM: vet"]),
        ("what's on friday? also add drinks at 6pm", ["Nothing on", "drinks, Fri Mar 12"]),
        ("明天上午九点开会，下午三点见客户", ["：开会，明天", "：见客户，明天"]),
        ("明天九点提醒我交材料，另外购物清单加上洗衣液", ["提醒你：交材料 ", "购物清单：洗衣液"]),
        ("friday dinner with Sam and Jo at 7pm", ["dinner with Sam and Jo, Fri Mar 12, 7"]),
        ("remind me at 5pm to call Jo and set up the table", ["call Jo and set up the table"]),
        ("add three todos: email HR, book flights, renew domain", ["3. renew domain"]),
    ],
)
async def test_each_thing_in_a_line_keeps_its_own_time(bot, text, each):
    said = str(await bot.say(text))
    assert [words for words in each if words not in said] == []


@pytest.mark.parametrize(
    ("turns", "made"),
    [
        (["帮我设个提醒", "给奶奶打电话", "今晚七点半"], "19:30，我会提醒你：给奶奶打电话"),
        (["add an appointment", "physio", "friday 3pm"], "physio, Fri Mar 12, 3:00 PM"),
        (["add a doctor's appointment", "monday at 2pm"], "appointment, Mon Mar 15, 2:00 PM"),
        (["待办：做PPT", "PPT还没做完呢"], "还在清单上：做PPT"),
        (["exam monday 9am, bring a calculator"], "exam, bring a calculator"),
        (["book yoga tomorrow 6pm"], "Added: yoga"),
        (["shopping list: onions, garlic", "do i have garlic on there?"], "1. garlic"),
    ],
)
async def test_a_plain_request_needs_no_tap(bot, turns, made):
    said = [await bot.say(turn) for turn in turns]
    assert made in said[-1]


@pytest.mark.parametrize(
    "text",
    [
        "Add a dinner on Saturday at 6:30. Also remind me Friday at 5 to buy flowers. Thanks!",
        "Add a dinner on Saturday at 6:30. Book yoga on Sunday at 9am. Add the vet Monday at 3pm.",
        "add dinner saturday at 6:30pm\nadd haircut tuesday at 4pm",
    ],
)
async def test_a_message_of_requests_is_no_pasted_notice(bot, text):
    said = str(await bot.say(text))
    assert "Added: dinner, Sat Mar 13, 6:30 PM" in said and said.count("[Undo]") > 1


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ('set up "4th of July party" on june 30 at 5pm', "4th of July party, Wed Jun 30"),
        ("set an annual reminder to renew the permit on May 28th", "every year on May 28"),
        ("add a retreat from the 20th through the 22nd", "Mar 22"),
    ],
)
async def test_the_grammar_and_quotes_overrule_the_taggers_spans(bot, text, kept):
    assert kept in await bot.say(text)
