"""Words for the templates' `public_*` rules, so that titles vary far more than any list of ours."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from importlib.metadata import distribution
from itertools import groupby

from steward.language.tagger.labels import Goal, Role
from training.sample import Sample, roles

_JIEBA_RULES = {
    "n": "public_noun",
    "v": "public_verb",
    "vn": "public_verb",
    "ns": "public_city",
    "nrt": "public_city",
    "nr": "public_name",
}
_LEAST_FREQUENCY = 150
_OFTEN = 12
_NOUN = re.compile(r"\b(?:the|my|a|some|buy) ([a-z]{4,})(?=[.?]?$| (?:for|at|on|in|from|is) )")
_VERB = re.compile(r"^([a-z]{3,}(?: up| out| off)?) (?:the|my|a) ")


def english(samples: Sequence[Sample]) -> dict[str, list[str]]:
    """The spans that the public sets mark."""
    found: dict[str, set[str]] = defaultdict(set)
    for sample in samples:
        for role, before, words in _spans(sample):
            if len(words.split()) <= 7 and (rule := _rule(sample, role, before, words)):
                found[rule].add(words.removeprefix("with "))
    texts, taken = [sample.text.lower() for sample in samples], _request_words(samples)
    verbs = {verb for task in found["public_task"] for verb in _VERB.findall(task)}
    found["public_noun"] = {noun for text in texts for noun in _NOUN.findall(text)} - taken
    found["public_verb"] = {verb for verb in verbs if verb.split()[0] not in taken}
    return {rule: sorted(words) for rule, words in found.items()}


def chinese(english_words: dict[str, list[str]]) -> dict[str, list[str]]:
    """The commoner words of jieba's dictionary, and Latin words to mix in."""
    found: dict[str, list[str]] = defaultdict(list)
    dictionary = distribution("jieba").locate_file("jieba/dict.txt").read_text(encoding="utf-8")
    for line in dictionary.splitlines():
        word, frequency, kind = line.split()
        if kind in _JIEBA_RULES and len(word) > 1 and int(frequency) >= _LEAST_FREQUENCY:
            found[_JIEBA_RULES[kind]].append(word)
    names = english_words["public_city"] + english_words["public_event"]
    found["public_latin"] = sorted({word for name in names for word in name.split()})
    return found


def _request_words(samples: Sequence[Sample]) -> set[str]:
    """Words that often open a request, frame one or tell a time, and so mislead in a title."""
    counts = Counter(sample.text.lower().partition(" ")[0] for sample in samples)
    for sample in samples:
        for allowed, _, words in _spans(sample):
            if allowed in (roles(Role.FRAME), roles(Role.TIME)):
                counts.update(words.lower().split())
    return {word for word, count in counts.items() if count >= _OFTEN}


def _spans(sample: Sample) -> Iterator[tuple[frozenset[Role], str, str]]:
    start = 0
    for allowed, run in groupby(sample.roles):
        end = start + len(list(run))
        yield allowed, sample.text[:start].strip().lower(), sample.text[start:end].strip()
        start = end


def _rule(sample: Sample, allowed: frozenset[Role], before: str, words: str) -> str | None:
    is_reminder = sample.source == "topv2 reminder" and Goal.REMINDER_CREATE in sample.goals
    is_event = sample.source == "smcalflow"
    if allowed == roles(Role.TITLE) and is_reminder:
        if before.endswith(("me to", "reminder to")):
            return "public_task"
        return "public_thing" if before.endswith((" about", " about the", " of the")) else None
    if allowed == roles(Role.TITLE) and is_event:
        return "public_event"
    if allowed == roles(Role.TIME) and is_reminder and re.search(r"\d|day", words):
        return "public_time"
    if allowed == roles(Role.PLACE):
        return "public_city" if Goal.WEATHER in sample.goals else "public_place"
    if allowed == roles(Role.PEOPLE) and is_event and re.fullmatch(r"with [A-Z]\w+", words):
        return "public_name"
    return None
