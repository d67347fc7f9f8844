import pytest

from steward.agent.local.matcher import Matcher
from steward.language.examples import Group
from steward.testing import ScriptedModel, open_harness
from steward_integrations.embedder import OnnxEmbedder

UNSPELLED = "put me down for choir practice on Friday at 7pm"
GROUPS = [
    Group(tool="tea", say="brew some {green} tea\nput the kettle on"),
    Group(say="what is the time\nplay a song"),
]


async def test_the_subject_is_cut_from_the_original(bot):
    said = await bot.say("Enter renew ÉNÉO at https://ex.org/a?b=1 as a task")
    assert "renew ÉNÉO at https://ex.org/a?b=1" in said and "as a task" not in said


async def test_between_the_thresholds_it_asks_and_changes_nothing(tmp_path):
    async with open_harness(tmp_path, local_act=1) as bot:
        assert "Add an event: choir practice" in await bot.say(UNSPELLED)
        assert "choir" not in await bot.say("what's on my calendar on Friday?")
        assert "7:00" in await bot.press("Add an event")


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


class CountingEmbedder(OnnxEmbedder):
    texts = 0

    def embed(self, texts):
        self.texts += len(texts)
        return super().embed(texts)


def test_examples_are_embedded_once_and_again_when_they_change_or_the_cache_is_spoilt(tmp_path):
    embedder = CountingEmbedder()

    def embedded(groups):
        before = embedder.texts
        matcher = Matcher(groups, embedder, tmp_path)
        count = embedder.texts - before
        assert matcher.chances("put a kettle on")[0][0] > 0.85 > matcher.chances("play jazz")[0][0]
        return count

    assert [embedded(GROUPS), embedded(GROUPS)] == [4, 0]
    next(tmp_path.iterdir()).write_bytes(b"PK\3\4 torn")
    assert [embedded(GROUPS), embedded([*GROUPS, Group(say="hello")])] == [4, 5]


def test_a_cache_that_cannot_be_written_is_done_without(tmp_path):
    (tmp_path / "file").touch()
    assert (
        Matcher(GROUPS, None, tmp_path / "file" / "cache").chances("brew tea")[0][1].tool == "tea"
    )
