import pytest

from steward.testing import ScriptedModel, open_harness
from steward_integrations.embedder import OnnxEmbedder

UNSPELLED = "put me down for choir practice on Friday at 7pm"


async def test_the_subject_is_cut_from_the_original(bot):
    said = await bot.say("Enter renew ÉNÉO at https://ex.org/a?b=1 as a task")
    assert "renew ÉNÉO at https://ex.org/a?b=1" in said and "as a task" not in said


async def test_between_the_thresholds_it_asks_and_changes_nothing(tmp_path):
    async with open_harness(tmp_path, local_act=1) as bot:
        assert "Add to my calendar: choir practice" in await bot.say(UNSPELLED)
        assert "choir" not in await bot.say("what's on my calendar on Friday?")
        assert "7:00" in await bot.press("Add to my")


async def test_it_can_be_switched_off(tmp_path):
    async with open_harness(tmp_path, local_ask=1) as bot:
        assert "nothing was changed" in await bot.say(UNSPELLED)


async def test_it_goes_by_wording_without_the_embedder(tmp_path):
    async with open_harness(tmp_path / "home", embedder=OnnxEmbedder(str(tmp_path))) as bot:
        assert "ferns" in await bot.say("i'd love a reminder about the ferns")
        assert "nothing was changed" in await bot.say("who painted the Night Watch")


async def test_a_sure_match_calls_no_model_but_an_unclear_subject_does(tmp_path):
    model = ScriptedModel("Which rain?")
    async with open_harness(tmp_path, model=model) as bot:
        await bot.say(UNSPELLED)
        assert not model.seen
        await bot.say("whenever Okonkwo phones, give me a reminder to mention the lease")
        assert model.seen


@pytest.mark.parametrize(
    "form",
    ["don't {}", "never {}", "please do not {}", '"{}"', "“{}”", "> {}", "she said {}", "why {}?"],
)
@pytest.mark.parametrize("request_", [UNSPELLED, "add milk to my list", "remnd me at 5 to run"])
async def test_a_negated_or_quoted_request_is_never_acted_on(bot, form, request_):
    assert "Undo" not in await bot.say(form.format(request_))


async def test_a_typo_in_the_title_is_left_as_typed(bot):
    assert "chek the calender" in await bot.say("remnd me at 5pm to chek the calender")


async def test_hints_are_near_what_was_said(bot):
    assert "export my data" in await bot.say("data export how")
