import pytest

from steward.model.verdict import Verdict
from steward.testing import calls

ODD = "zorp the blivet"
RECIPE = "Whisk two eggs with a cup of flour and a cup of milk, then fry thinly in butter."


def gets_verdict(request, answer, **earlier):
    verdict = Verdict(request, **earlier)
    return bool(verdict.claims(answer)) or verdict.expects_change(answer)


@pytest.mark.parametrize(
    ("request_", "written", "reply"),
    [
        (ODD, "Added!", "Added!\n\nNothing was changed."),
        ("zorp, please move things around", "", "Nothing was changed."),
        ("那个东西帮忙弄一下", "已为你添加提醒。", "已为你添加提醒。\n\n没有做任何更改。"),
        ("why is the sky blue", "Air scatters blue light.", "Air scatters blue light."),
        ("draft a line for Sam", "I've booked the room.", "I've booked the room."),
    ],
)
async def test_words_stay_whole_and_never_pass_for_a_change(bot, model, request_, written, reply):
    model.will(written)
    assert str(await bot.say(request_)) == reply


@pytest.mark.parametrize("after_prose", [False, True])
@pytest.mark.parametrize(
    ("request_", "answer"),
    [
        (ODD, "Added!"),
        (ODD, "Done! I've moved them."),
        (ODD, "Your reminder has been set. Enjoy!"),
        (ODD, "Sure, I'll remind you."),
        (ODD, "✓ milk"),
        (ODD, f"I've added eggs and flour. {RECIPE}"),
        ("what's a good film? Oh, nuke the Bob thing", "Try Alien. I've deleted the other."),
        ("draft a note to Sam and take the plants off my list", f"Dear Sam, {RECIPE}"),
        ("could you remind me about the bins somehow", "Poof, you can rely on me"),
        ("cancel my meeting, is that okay?", "Poof."),
        ("drop the Bob thing, is that okay?", "Done!"),
        ("把周五的日程挪到下周，加个提醒", "包在我身上"),
    ],
)
def test_a_change_that_was_asked_for_or_claimed_gets_the_verdict(request_, answer, after_prose):
    assert gets_verdict(request_, answer, after_prose=after_prose)


@pytest.mark.parametrize(
    ("request_", "answer"),
    [
        ("my sister is visiting and I'm nervous", "That sounds like a lot."),
        ("capital of Peru", "Lima."),
        ("how do I remove a wine stain?", "Salt, then cold water."),
        ("remind me what the offside rule is", "No attacker may wait behind the defence."),
        ("put together a menu", f"I've put together one. {RECIPE}"),
        ("translate to French: delete the file and call me", "Supprime le fichier."),
        ("oven tips", "Set the oven to 180.5 degrees. Added sugar is the main concern."),
        ("a code comment please", "```\n# I've added this.\n```"),
        ("what should I tell her", 'Try "I\'ve booked the room."'),
        ("please move the Sam thing", "To which day?"),
        ("cancel a cheque, is that even possible", "Yes, until it's cashed."),
        ("book about grief", "A Monster Calls."),
        ("a poem for mum", "I've saved the best for last."),
        ("怎么删除 git 分支？", "用 git branch -d。"),
    ],
)
def test_a_plain_answer_gets_none(request_, answer):
    assert not gets_verdict(request_, answer)


def test_editing_the_models_own_text_is_no_change():
    assert not gets_verdict("make it shorter", "Tom.", after_prose=True)
    assert not gets_verdict("drop the sugar", f"I've removed it. {RECIPE}", after_prose=True)
    assert gets_verdict("make it shorter", "Poof.")


def test_a_question_hides_no_request_for_a_change():
    assert gets_verdict("cancel the Bob thing, and is it raining?", "Poof. No.")
    assert gets_verdict("cancel Bob, is that okay?", "Poof.", names_item=True, after_prose=True)


def test_an_earlier_change_may_be_recalled():
    receipts = {"earlier_receipts": "Added to your list: milk"}
    assert not gets_verdict("did you get the milk down?", "Yes, I added it.", **receipts)
    assert gets_verdict("did you get the eggs down?", "Yes, I added them.", **receipts)


@pytest.mark.parametrize(
    "step",
    [
        calls("unclear", question="Poof, gone. What next?"),
        calls("unsupported", instead="Poof"),
        ["Added!", calls("todo_list")],
    ],
)
async def test_a_boast_cannot_hide_beside_or_in_a_call(bot, model, step):
    model.will(step)
    assert str(await bot.say(ODD)).endswith("Nothing was changed.")


async def test_a_failed_change_is_not_reported_as_done(bot, model):
    model.will(calls("reminder_delete", which="dentist"), "Poof.")
    assert str(await bot.say(ODD)) == "Poof.\n\nNothing was changed."


@pytest.mark.parametrize(
    ("written", "contradicted"), [("I also cancelled your flight.", True), ("Added!", False)]
)
async def test_one_real_change_does_not_vouch_for_another(bot, model, written, contradicted):
    model.will([written, calls("todo_add", title="milk")])
    said = await bot.say(ODD)
    assert written in said and ("Nothing else was changed." in said) == contradicted
