"""Cuts text into terms: stems of words and, where words have no spaces, characters and pairs."""

import re
import unicodedata
from functools import lru_cache
from itertools import pairwise

import snowballstemmer

from steward.language.locales import by_language
from steward.language.script import fold

_UNSPACED = "\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"
_TOKEN = re.compile(rf"([{_UNSPACED}]+)|[^\W_{_UNSPACED}]+")
_ACCENT = re.compile("[\u0300-\u036f]")
_CLITIC = re.compile(r"(?<=\w)['’](?:s|m|re|ve|d|ll)\b|\b\w+n['’]t\b")
_PREFIX = re.compile(r"\b([a-z]{1,2})-(?=[a-z])")
_LONGEST_STEMMED = 30

_FILES = by_language("words", "terms").values()
_COMMON = dict.fromkeys(word for file in _FILES for word in file["common"].split())
_COMMON_UNSPACED = re.compile("|".join(w for w in _COMMON if re.match(f"[{_UNSPACED}]", w)))
_PLAIN_FORMS = dict(p.split(":") for file in _FILES for p in file.get("plain_forms", "").split())


def words(text: str) -> list[str]:
    """The terms that carry meaning by themselves."""
    return [word for run in _runs(text) for word in run]


def terms(text: str) -> list[str]:
    return [term for run in _runs(text) for term in (*run, *map("".join, pairwise(run)))]


def opens_in_the_past(text: str) -> bool:
    """As "paid the rent" and "called Bo" do."""
    first = next(iter(fold(text).split()), "")
    return first in _PLAIN_FORMS or (first.endswith("ed") and _stem(first) != first)


def deed(text: str) -> list[str]:
    """Like `words`, but an opening verb counts even if it is a common word, as "called" is."""
    verb, _, rest = fold(text).strip().partition(" ")
    return [_stem(verb), *words(rest)] if verb in _COMMON and rest else words(text)


def mostly_latin(text: str) -> bool:
    found = [word[0] < "\u0250" for word in words(text) if not word.isdecimal()]
    return 2 * sum(found) >= len(found)


def _runs(text: str) -> list[list[str]]:
    """Each word alone, and each stretch of unspaced characters together."""
    bare = _ACCENT.sub("", unicodedata.normalize("NFKD", fold(text)))
    folded = _PREFIX.sub(r"\1", unicodedata.normalize("NFC", bare).casefold())
    return [
        list(token[0]) if token[1] else [_stem(token[0])]
        for token in _TOKEN.finditer(_COMMON_UNSPACED.sub(" ", _CLITIC.sub(" ", folded)))
        if token[0] not in _COMMON
    ]


@lru_cache(maxsize=20_000)
def _stem(word: str) -> str:
    if len(word) > _LONGEST_STEMMED:
        return word
    # A stemmer has state, so threads cannot share one.
    stem: str = snowballstemmer.stemmer("english").stemWord(_PLAIN_FORMS.get(word, word))
    # It leaves "allergi" beside "allerg".
    return stem.removesuffix("i") if len(stem) > 5 else stem
