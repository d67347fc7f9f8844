import asyncio
import json

import pytest

from steward.contracts.model import Answer, ModelError, Words
from steward.model import stream
from steward.model.loop import MOST_ROUNDS
from steward.store import queues
from steward.testing import calls
from tests.servers.anthropic import Fails, Says, text, tool_use
from tests.support.turns import last_turn

ODD = "zorp the blivet"
"""No rule takes it, and it does not look like a request for a change."""
TWOFOLD = "zorp the blivet. What is a blivet?"
"""No receipt answers it, so the model goes on after a change."""


def results(request):
    return [json.loads(block["content"]) for block in request["messages"][-1]["content"]]


async def test_a_call_gets_its_receipt_from_code(real, server):
    wanted = tool_use("reminder_create", title="call the vet", when="tomorrow at 3pm")
    server.will(wanted, "Done! I've set it for 4pm on Sunday.")
    said = await real.say("the vet wants a word tomorrow, threeish")
    assert len(said) == 1 and "3:00" in said and "[Undo]" in said and "Sunday" not in said
    assert said[0].text.startswith("✓ ") and len(server.requests) == 1
    turn = await last_turn(real)
    assert (turn.tier, turn.confidence) == ("light", 1) and turn.tokens and turn.dollars


async def test_bad_arguments_go_back_as_a_structured_error(real, server):
    server.will(tool_use("todo_add", name="milk"), tool_use("todo_add", title="milk"))
    said = await real.say(ODD)
    assert len(said) == 1 and "milk" in said
    assert server.requests[1]["messages"][-1]["content"][0]["is_error"]
    assert results(server.requests[1])[0]["faults"][0]["argument"] == ["name"]
    assert (await last_turn(real)).confidence == 0.5


async def test_the_prefix_is_the_same_for_everyone_at_any_time(real, server):
    await real.say("remember that I always want short answers")
    await real.say(ODD)
    await real.wait(minutes=7)
    await real.say("北京有什么好玩的", user="ben")
    first, second = server.requests
    cached = 1 + ["cache_control" in tool for tool in first["tools"]].index(True)
    assert first["system"] == second["system"]
    assert first["tools"][:cached] == second["tools"][:cached]
    assert "2027-03-10 09:07" in json.dumps(second["messages"])


async def test_the_light_model_hands_over_with_what_it_has_done(real, server):
    server.will(tool_use("todo_add", title="milk"), tool_use("hand_over"), "Deep thoughts.")
    assert "Deep thoughts." in await real.say(TWOFOLD)
    assert [r["model"][7:12] for r in server.requests] == ["haiku", "haiku", "sonne"]
    assert results(server.requests[2])[0]["status"] == "changed"
    assert (await last_turn(real)).tier == "deep"


async def test_a_paused_answer_is_resumed(real, server):
    server.will(Says([text("First, ")], stop="pause_turn"), "second.")
    assert str(await real.say("how does it go?")) == "First, second."


@pytest.mark.parametrize(("status", "words"), [(529, "can't reach"), (401, "check the key")])
async def test_an_outage_gets_a_plain_sentence_and_the_rest_goes_on(real, server, status, words):
    server.will(*[Fails(status, headers={"retry-after": "0"})] * 9)
    await real.say("remember that the boiler man is called Otto")
    assert words in await real.say(ODD)
    assert "Otto" in await real.say("what is the boiler man called?")
    assert "[Undo]" in await real.say("remind me in 5 minutes to stretch")


async def test_a_live_call_fails_the_suite(start, live_model_calls, server):
    bot = await start(
        anthropic_api_key="key", anthropic_base_url=server.url.replace("127.0.0.1", "localhost")
    )
    await bot.say(ODD)
    assert live_model_calls.pop() and not server.requests


async def test_everyday_requests_call_no_model_then_or_later(bot, model):
    for line in ("remind me at 10am to go", "remember that I live in Ghent", "where do I live?"):
        await bot.say(line)
    await bot.wait(days=9)
    assert not model.requests


async def test_it_stops_after_five_rounds_and_says_what_was_done(bot, model):
    model.will(*(calls("todo_add", title=f"box {n}") for n in range(9)))
    said = await bot.say(TWOFOLD)
    assert len(model.requests) == MOST_ROUNDS
    assert "box 4" in said[-1].text and "remains to be done" in said[-1].text


async def test_the_token_cap_ends_a_turn(start, model):
    bot = await start(turn_tokens=2000)
    model.will(*(calls("todo_add", title=f"box {n}") for n in range(9)))
    assert "remains to be done" in await bot.say(TWOFOLD)
    assert len(model.requests) == 2


async def test_at_the_cap_it_names_what_remains(start, model):
    bot = await start(turn_tokens=1000)
    model.will(calls("todo_add", title="buy milk"))
    said = await bot.say("zorp some milk, zorp the plumber and then zorp the gutters")
    done, left = said[-1].text.split("remains")
    assert "milk" in done and "milk" not in left
    assert "• zorp the plumber\n• zorp the gutters" in left


async def test_a_repeated_call_has_one_effect(bot, model):
    model.will(*(calls("reminder_create", title="tea", when="at 4pm") for _ in range(2)))
    await bot.say(TWOFOLD)
    assert str(await bot.say("show my reminders")).count("tea") == 1


async def test_an_outage_partway_says_what_was_done(bot, model):
    model.will(calls("todo_add", title="milk"), ModelError("status 529"))
    last = (await bot.say(TWOFOLD))[-1].text
    assert "milk" in last and "Nothing was changed" not in last


async def test_a_turn_runs_out_of_time(start, model):
    bot = await start(turn_timeout=0.01)
    model.will(lambda _: asyncio.Event().wait())
    assert "can't reach" in await bot.say(ODD)


async def test_a_model_gets_only_the_tools_meant_for_it(bot, model):
    model.will([calls(tool) for tool in ("undo", "invite", "plan_start", "made_up")])
    await bot.say(ODD)
    assert ["no such tool" in result.content for result in model.results] == [True] * 4


async def test_a_confirmation_ends_the_turn(bot, model):
    await bot.say("remind me at 4pm to make tea")
    model.will(calls("reminder_delete", which="all"), "All gone!")
    said = await bot.say(ODD)
    assert len(said) == len(model.requests) == 1
    await bot.press("Confirm")
    assert "tea" not in await bot.say("show my reminders")


async def test_a_look_up_is_shown_as_it_is_when_the_model_adds_nothing(bot, model):
    await bot.say("remind me at 4pm to make tea")
    listed = str(await bot.say("show my reminders"))
    model.will(calls("reminder_list"), "OK")
    assert str(await bot.say(ODD)) == listed


async def test_the_rules_carry_on_from_what_a_model_did(bot, model):
    model.will(calls("calendar_create", title="lunch with Sam", when="friday at 1pm"), "OK")
    await bot.say(ODD)
    assert "2:00 PM–3:00 PM" in await bot.say("actually make it 2")
    assert "1:00 PM–2:00 PM" in await bot.say("undo") and len(model.requests) == 1


async def test_a_list_that_only_the_model_saw_has_no_second_one(bot, model):
    await bot.say("todo: taxes")
    await bot.say("todo: basil")
    model.will(calls("todo_list"), "1. basil\n2. taxes")
    await bot.say(ODD)
    await bot.say("delete the second one")
    assert "basil" in await bot.say("show my todos")


async def test_a_look_up_is_not_lost_beside_a_question(bot, model):
    await bot.say("todo: taxes")
    model.will([calls("todo_list"), calls("reminder_create", title="tea")])
    said = await bot.say(ODD)
    assert "taxes" in said and "When" in said
    assert "4:00" in await bot.say("at 4pm")


@pytest.mark.parametrize(
    ("message", "beside", "rounds"),
    [
        ("ugh, the fridge is bare, zorp some milk", [], 1),
        ("zorp milk and eggs", [], 2),
        ("zorp milk. Also, what's the capital of Kenya?", [], 2),
        ("zorp milk. Also, what's the capital of Kenya?", ["Nairobi."], 1),
        ("zorp milk", [calls("more_tools")], 2),
    ],
)
async def test_the_turn_ends_once_receipts_answer_the_message(bot, model, message, beside, rounds):
    model.will([*beside, calls("todo_add", title="milk")])
    said = await bot.say(message)
    assert len(model.requests) == rounds and ("Nairobi." in said) == ("Nairobi." in beside)


async def test_a_scripts_unused_ok_does_not_answer_the_next_message(bot, model):
    model.will(calls("todo_add", title="milk"), "OK", "Hello.")
    await bot.say(ODD)
    assert str(await bot.say(ODD)) == "Hello."


async def test_a_tools_question_goes_to_the_model_which_may_settle_it(bot, model):
    await bot.say("todo: call the vet")
    await bot.say("todo: call the bank")

    def settle(_):
        choices = json.loads(model.results[0].content)["choices"]
        [bank] = [each["arguments"] for each in choices if "bank" in each["label"]]
        return calls("todo_change", done=True, **bank)

    model.will(calls("todo_change", which="call", done=True), settle)
    [receipt] = await bot.say("zorp, the money one is behind me")
    assert "bank" in receipt.text and "Which" not in receipt.text
    assert "vet" in await bot.say("show my todos")


@pytest.mark.parametrize(("written", "asked"), [("OK", "When"), ("Tea at what time?", "Tea at")])
async def test_a_question_that_the_model_cannot_settle_is_the_persons(bot, model, written, asked):
    model.will(calls("reminder_create", title="tea"), written)
    [question] = await bot.say(ODD)
    assert question.text.startswith(asked)
    assert "4:00" in await bot.say("at 4pm") and len(model.requests) == 2


async def test_a_refusal_is_shown_unless_the_model_gets_past_it(bot, model):
    await bot.say("todo: see the dentist")
    missing = calls("reminder_change", which="dentist", done=True)
    model.will([missing, calls("todo_add", title="milk")], "All done!")
    assert "couldn't find" in await bot.say(ODD)
    model.will(missing, calls("todo_change", which="dentist", done=True))
    [receipt] = await bot.say(ODD)
    assert "dentist" in receipt.text


async def test_a_look_up_keeps_its_buttons_under_the_models_words(bot, model):
    slots = calls("calendar_free", when="tomorrow", length="1 hour", title="gym")
    model.will(slots, "Tomorrow is wide open.")
    [answer] = await bot.say(ODD)
    assert answer.text == "Tomorrow is wide open."
    assert "gym" in await bot.press(answer.buttons[0].label)


@pytest.mark.parametrize(
    ("step", "reply"),
    [
        (calls("unclear", question="Which Sam?"), "Which Sam?"),
        (
            calls("unsupported", instead="Try a reminder."),
            "I can't do that. Try a reminder. Nothing was changed.",
        ),
        (Answer(blocks=(), stop="refused"), "I can't help with that one. Nothing was changed."),
    ],
)
async def test_unclear_and_unsupported_are_answers_of_their_own(bot, model, step, reply):
    model.will(step)
    assert str(await bot.say("book it with Sam's lot somehow, zorp")) == reply
    assert (await last_turn(bot)).confidence == 0


async def test_a_cut_answer_says_so(bot, model):
    model.will(Answer(blocks=(Words(text="It began in"),), stop="cut"))
    assert "go on" in await bot.say(ODD)


async def test_the_deep_model_gets_what_needs_reasoning(bot, model):
    await bot.say("zorp, nudge me about the rent on the first")
    assert "haiku" in model.last.model
    await bot.say("compare trains and planes for a trip to Rome")
    assert "sonnet" in model.last.model


async def test_a_light_model_that_keeps_slipping_counts_as_unsure(bot, model):
    model.will(calls("todo_add", x=1), calls("todo_add", y=1))
    await bot.say(ODD)
    assert ["sonnet" in request.model for request in model.requests] == [False, False, True]


async def test_a_slow_answer_is_previewed(bot, model, monkeypatch):
    monkeypatch.setattr(stream, "FIRST_AFTER", 0)
    shown = asyncio.Event()

    async def preview(to, draft, words):
        bot.chat.previews.append(words)
        shown.set()
        return "preview-1"

    async def slowly(request, progress):
        progress("**Paris** is")
        await shown.wait()
        return Answer(blocks=(Words(text="Paris is lovely."),))

    bot.chat.preview, model.ask = preview, slowly
    [sent] = await bot.say("how is Paris?")
    assert bot.chat.previews == ["Paris is"]
    assert (sent.id, sent.text) == ("preview-1", "Paris is lovely.")


@pytest.mark.parametrize("commits", range(1, 7))
async def test_a_crash_after_any_commit_repeats_nothing(start, server, monkeypatch, commits):
    bot, save, left = await start(**server.settings), queues.save, [commits]
    added = [tool_use("reminder_create", title=title, when="at 4pm") for title in ("tea", "jam")]
    rounds = [Says(added), tool_use("reminder_list"), "Both are at four."]
    server.will(*[lambda request: rounds[len(request["messages"]) // 2]] * 4)

    def failing(*arguments):
        left[0] -= 1
        if left[0] == -1:
            raise queues.LeaseLost
        save(*arguments)

    monkeypatch.setattr(queues, "save", failing)
    before = await bot.say(TWOFOLD)
    assert left[0] == -1
    bot = await start(**server.settings)
    await bot.steward.settle()
    assert len([*before, *bot.chat.sent]) == 3 and "Both are at four." in bot.chat.sent[-1].text
    # Only an answer that was lost with its commit is asked for again.
    assert len(server.requests) <= 4 and not server.violations
    listed = str(await bot.say("show my reminders"))
    assert listed.count("tea") == listed.count("jam") == 1


async def test_a_server_that_answers_in_one_piece_works_too(real, server):
    server.streams = False
    server.will(tool_use("todo_add", title="milk"))
    assert str(await real.say(ODD)).endswith("milk [Undo]")
