import pytest

from steward.model import cues
from steward.testing import calls


@pytest.mark.parametrize(
    ("request_", "written", "reply"),
    [
        ("zorp, please move things around", "Done! I've moved them.", "Nothing was changed."),
        (
            "zorp, please move things around",
            "Poof, off they went",
            "Poof, off they went\n\nNothing was changed.",
        ),
        ("zorp, please move things around", "", "Nothing was changed."),
        ("zorp the blivet", "Your reminder has been set. Enjoy!", "Enjoy!\n\nNothing was changed."),
        ("zorp the blivet", "Sure, I'll remind you.", "Nothing was changed."),
        ("那个东西帮忙弄一下", "好的，已为你添加提醒。", "没有做任何更改。"),
        ("why is the sky blue", "Air scatters blue light.", "Air scatters blue light."),
        ("draft a line for Sam", "I've booked the room.", "I've booked the room."),
    ],
)
async def test_words_alone_never_pass_for_a_change(bot, model, request_, written, reply):
    model.will(written)
    assert str(await bot.say(request_)) == reply


@pytest.mark.parametrize(
    "request_",
    [
        "nuke whatever I had about Bob",
        "Bob rang me already so we're good there",
        "how about we lose the plants?",
        "why don't you lose the plants",
        "is it possible to zap the Bob thing?",
        "what's a good film? Oh, nuke the Bob thing",
        "tell me a joke and nuke the Bob thing",
        "what's next, I'm through with Bob",
        "鲍勃那件事不用管了，明天还有什么事",
        "write off the Bob thing",
        "draft a note to Sam and get the plants off my list",
        "borra la tarea de las plantas",
        "那个鲍勃的事儿不用管了",
        "植物那件事弄掉好吗",
        "讲个笑话，顺便让那件事消失",
    ],
)
async def test_no_choice_of_words_escapes_the_verdict(bot, model, request_):
    model.will("Poof! Nothing was changed before, but now it has left the building. Happy?")
    assert str(await bot.say(request_)).endswith(("Nothing was changed.", "没有做任何更改。"))


@pytest.mark.parametrize(
    "step",
    [calls("unclear", question="Poof, gone. What next?"), calls("unsupported", instead="Poof")],
)
async def test_a_boast_cannot_hide_in_a_question_or_a_refusal(bot, model, step):
    model.will(step)
    assert str(await bot.say("zorp the blivet")).endswith("Nothing was changed.")


@pytest.mark.parametrize(
    "request_",
    [
        "tell me a joke",
        "whats the capital of Peru",
        "how do I set up a venv?",
        "could you explain the offside rule",
        "I'm feeling a bit down today",
        "translate to French: delete the file and call me",
        "秘鲁的首都是哪里",
        "怎么删除 git 分支？",
        "给我讲个笑话",
    ],
)
async def test_plain_talk_needs_no_verdict(bot, model, request_):
    model.will("Here you are.")
    assert str(await bot.say(request_)) == "Here you are."


async def test_a_failed_change_is_not_reported_as_done(bot, model):
    model.will(calls("reminder_delete", which="dentist"), "I deleted it.")
    said = await bot.say("zorp the blivet")
    assert "deleted" not in said and "nothing was changed" in said


async def test_one_real_change_does_not_vouch_for_another(bot, model):
    model.will(
        calls("todo_add", title="milk"), "I also cancelled your flight. Oat milk keeps longer."
    )
    said = await bot.say("zorp the blivet")
    assert "flight" not in said and said[-1].text.endswith("longer.\n\nNothing else was changed.")


@pytest.mark.parametrize(
    ("text", "change"),
    [
        ("could you get rid of the gym thing", True),
        ("I need a reminder for the bins", True),
        ("what's on Friday? And cancel lunch", True),
        ("把周五的会挪到下周", True),
        ("how do I remove a wine stain?", False),
        ("tell me about the book Dune", False),
        ("怎么删除 git 分支？", False),
    ],
)
def test_a_request_for_a_change_is_told_from_a_question(text, change):
    assert cues.asks_for_change(text) is change


@pytest.mark.parametrize(
    "text",
    [
        "Set the oven to 180.5 degrees. See example.org for more!",
        "Added sugar is the main concern.\n\n1. Done well, it keeps.",
        "```\n# I've added this.\n```",
        "你的会议在周五下午三点。",
    ],
)
def test_ordinary_answers_come_through_whole(text):
    assert cues.without_claims(text) == text
