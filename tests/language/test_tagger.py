import doctest
from pathlib import Path

import pytest

from steward.language.tagger.labels import Goal, Role
from steward.language.tagger.model import MOST_CHARACTERS, WEIGHTS, Tagger
from steward_integrations.embedder import OnnxEmbedder
from training.grammar import Grammar


@pytest.fixture(scope="module")
def tagger():
    return Tagger()


@pytest.mark.parametrize(
    ("text", "goal", "title", "when"),
    [
        ("Remind me to oil the hinges at 6pm", Goal.REMINDER_CREATE, "oil the hinges", "at 6pm"),
        ("grant report due friday", Goal.CAPTURE_TODO, "grant report", "due friday"),
        ("明天下午三點提醒我買牛奶", Goal.REMINDER_CREATE, "買牛奶", "明天下午三點"),
    ],
)
def test_spans_are_cut_from_the_text_as_typed(tagger, text, goal, title, when):
    tags = tagger.tag(text)
    assert tags.goal is goal
    assert [span.text for span in tags.spans(Role.TITLE)] == [title]
    assert [span.text for span in tags.spans(Role.TIME)] == [when]


@pytest.mark.parametrize("text", ["🙂", "\ud83d", "\x00", "a " * 200, "9" * 400, "İİ ß ﬁ"])
def test_any_text_gets_probabilities(tagger, text):
    assert sum(tagger.tag(text).goals.values()) == pytest.approx(1, abs=1e-4)


@pytest.mark.parametrize("text", ["", " \n", "\u200b", "a" * (MOST_CHARACTERS + 1)])
def test_blank_and_long_texts_are_not_tagged(tagger, text):
    assert tagger.tag(text) is None


def test_an_embedder_that_is_not_on_disk_is_not_waited_for(tagger):
    class Missing(OnnxEmbedder):
        def is_on_disk(self):
            return False

        def embed_tokens(self, text):
            raise AssertionError("This would download the model.")

    assert Tagger(Missing()).tag("lunch on friday") == tagger.tag("lunch on friday")


def test_the_weights_are_small():
    assert WEIGHTS.stat().st_size < 5_000_000


def test_the_example_in_the_docs():
    page = Path(__file__).parents[2] / "docs" / "tagger.md"
    failed, tried = doctest.testfile(str(page), module_relative=False)
    assert tried and not failed


def test_generated_sentences_depend_on_the_seed_alone():
    def texts(seed):
        return [sample.text for sample in Grammar("foreign", {}).samples(seed)]

    assert texts(1) == texts(1) != texts(2)
