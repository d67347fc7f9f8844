import pytest

from steward.agent.model import reading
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


async def test_a_failed_change_is_not_reported_as_done(bot, model):
    model.will(calls("reminder_delete", which="dentist"), "I deleted it.")
    said = await bot.say("zorp the blivet")
    assert "deleted" not in said and "nothing was changed" in said


async def test_one_real_change_does_not_vouch_for_another(bot, model):
    model.will(
        calls("todo_add", title="milk"), "I also cancelled your flight. Oat milk keeps longer."
    )
    said = await bot.say("zorp the blivet")
    assert "flight" not in said and said[-1].text == "Oat milk keeps longer."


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
    assert reading.asks_for_change(text) is change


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
    assert reading.without_claims(text) == text
