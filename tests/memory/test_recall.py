import shutil
from pathlib import Path

import numpy as np
import pytest
import yaml

from steward.contracts.index import IndexUnavailable
from steward.skills.memory import models
from steward.testing import open_harness
from steward_integrations.embedder import OnnxEmbedder

QUESTIONS = yaml.safe_load(Path(__file__).with_name("questions.yaml").read_bytes())


class Letters:
    """Another model, of another width."""

    name = "letters"

    def embed(self, texts):
        counts = np.array([[1 + text.count(c) for c in "aeiou"] for text in texts]).reshape(-1, 5)
        return counts / np.linalg.norm(counts, axis=1, keepdims=True)


async def keep(bot, *texts):
    await bot.work(lambda ctx: [models.keep(ctx.mine, text, ctx.now) for text in texts])


async def test_questions_are_answered_by_quoting_or_not_at_all(bot):
    await keep(bot, *QUESTIONS["answered"])
    missed = [
        question
        for fact, questions in QUESTIONS["answered"].items()
        for question in questions
        if fact not in await bot.say(question)
    ]
    assert missed == ["what do I drive?"]
    for question in QUESTIONS["unanswered"]:
        assert not str(await bot.say(question)).startswith("“"), question
    assert "I don't know that yet" in await bot.say("what's my blood type?")


async def test_a_broad_subject_finds_its_facts_with_no_word_in_common(bot):
    facts = {
        "musical instruments": "I play the cello",
        "pets": "my dog is called Biscuit",
        "languages": "I speak Portuguese",
    }
    await keep(bot, *facts.values())
    for subject in [*facts, "astronomy", "taxes"]:
        answer = await bot.say(f"what do you remember about {subject}?")
        assert [each for each, fact in facts.items() if fact in answer] == [subject] * (
            subject in facts
        )


async def test_every_fact_that_answers_is_quoted(bot):
    await keep(bot, "I'm allergic to kiwi", "I'm allergic to dust", "Sam is allergic to cats")
    answer = await bot.say("what am I allergic to?")
    assert "kiwi" in answer and "dust" in answer and "cats" not in answer


async def test_a_search_lists_five_whatever_their_score(bot):
    await keep(bot, *(f"shelf {number} holds jars" for number in range(8)))
    assert str(await bot.say("search my memory: volcano")).count("holds jars") == 5
    assert "holds jars" not in await bot.say("what do you remember about volcanoes?")


async def test_of_two_equal_facts_the_recent_one_leads(bot):
    await keep(bot, "the ladder is in shed 1")
    await bot.wait(days=700)
    await keep(bot, "the ladder is in shed 2")
    assert "1. “the ladder is in shed 2" in await bot.say("search my memory: ladder")


async def test_a_deleted_index_is_rebuilt_from_the_rows(tmp_path):
    async with open_harness(tmp_path) as bot:
        await bot.say("remember that I live in Ghent")
        shutil.rmtree(tmp_path / "index")
        assert "Ghent" in await bot.say("where do I live?")
    shutil.rmtree(tmp_path / "index")
    async with open_harness(tmp_path) as bot:
        assert "Ghent" in await bot.say("where do I live?")


async def test_another_embedder_indexes_afresh(tmp_path):
    async with open_harness(tmp_path) as bot:
        await bot.say("remember that I live in Ghent")
    async with open_harness(tmp_path, embedder=Letters()) as bot:
        assert "Ghent" in await bot.say("search my memory: anywhere")
        owner, index = await bot.work(lambda ctx: ctx.owner.id), bot.services.index
        assert (index.count(owner), len(index.sample(owner, 5, 9))) == (1, 1)


async def test_without_an_embedder_terms_answer_and_it_says_so_once(tmp_path):
    async with open_harness(tmp_path / "home", embedder=OnnxEmbedder(str(tmp_path))) as bot:
        await bot.say("remember that I live in Ghent")
        first, second = await bot.say("where do I live?"), await bot.say("where do I live?")
    assert "Ghent" in first and "exact words" in first
    assert "Ghent" in second and "exact words" not in second


async def test_an_index_outage_loses_nothing(bot, monkeypatch):
    def down(*_):
        raise IndexUnavailable("down")

    with monkeypatch.context() as patch:
        patch.setattr(bot.services.index, "ids", down)
        assert "I'll remember" in await bot.say("remember that I live in Ghent")
        assert "can't search" in await bot.say("where do I live?")
        assert "Ghent" in await bot.say("/memory")
    assert "Ghent" in await bot.say("where do I live?")


@pytest.mark.filterwarnings("ignore:Payload indexes", "ignore:Local mode")
async def test_the_skill_runs_on_the_server_client(tmp_path):
    from steward_integrations.qdrant.server import ServerIndex

    async with open_harness(tmp_path, index=ServerIndex(":memory:")) as bot:
        await bot.say("remember that I live in Ghent")
        assert "Ghent" in await bot.say("where do I live?")
        assert "Ghent" not in await bot.say("where do I live?", user="ben")


async def test_the_data_folder_holds_no_word(tmp_path):
    async with open_harness(tmp_path) as bot:
        await bot.say("remember that I grow kumquats")
        assert "kumquats" in await bot.say("search my memory: kumquat")
    files = [file for file in tmp_path.rglob("*") if file.is_file()]
    assert not any(b"kumquat" in file.read_bytes() for file in files)


@pytest.mark.parametrize("emptied", ["status.dat", "page_0.dat", "*.json"])
async def test_a_damaged_index_is_rebuilt_within_the_search(bot, tmp_path, emptied):
    await bot.say("remember that I live in Ghent")
    bot.services.index.close()
    assert [file.write_bytes(b"") for file in (tmp_path / "home" / "index").rglob(emptied)]
    assert "Ghent" in await bot.say("where do I live?")
