"""The language files agree with each other, and with the tools."""

import re

import pytest

from steward.app.wiring import registry
from steward.language import time
from steward.language.locales import by_language, files

LANGUAGES = list(by_language("words", "common"))
SUGGESTS = re.compile(r"\b(try|as in|such as|ask|say) `\w+ ", re.IGNORECASE)
PART = re.compile(r"[{…]|^me and ")
"""Marks what is only part of a message."""


def texts(sentence):
    return list(sentence.values()) if isinstance(sentence, dict) else [sentence]


def values(sentence):
    return {name for text in texts(sentence) for name in re.findall(r"\{(\w+)\}", text)} - {"count"}


def suggested(language):
    """What the help shows in backticks, and what other sentences suggest saying."""
    sentences = registry().wording.sentences
    for key, english in sentences["en"].items():
        for_a_model = key.startswith("model.")
        if key.endswith("help") or (SUGGESTS.search(str(english)) and not for_a_model):
            text = "".join(texts(sentences[language][key])).replace("{/}", "/")
            yield from (said for said in re.findall("`(.+?)`", text) if not PART.search(said))


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_language_has_the_same_wording_keys_and_values(language):
    english, other = (registry().wording.sentences[name] for name in ("en", language))
    assert other.keys() == english.keys()
    assert {key: values(other[key]) for key in other} == {k: values(english[k]) for k in english}


@pytest.mark.parametrize("folder", ["phrases", "replies"])
def test_every_language_has_the_same_files(folder):
    for language in LANGUAGES:
        assert files(language, folder).keys() == files("en", folder).keys()


def test_phrases_set_only_arguments_that_their_tools_take():
    for phrase in registry().phrases.phrases:
        intent, tools = phrase.intent, registry().tools
        named = [v.call.tool for v in registry().verbs if v.name == intent.verb] or [intent.tool]
        if intent.verb in ("instead", "extend"):
            continue  # The dialogue layer's own verbs, which no skill lists.
        takes = (tools[name].arguments.model_fields.keys() for name in named)
        assert any(intent.set.keys() - {"whose"} <= each for each in takes), intent


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_example_that_the_wording_suggests_fits_a_phrase_or_is_a_time(language):
    examples = set(suggested(language))
    assert len(examples) > 30
    assert not [e for e in examples if not (registry().phrases.matches(e) or time.is_time(e))]
