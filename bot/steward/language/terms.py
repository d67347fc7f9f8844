"""Cuts text into terms: stems of words and, where words have no spaces, characters and pairs."""

import re
import unicodedata
from functools import lru_cache
from itertools import pairwise

import snowballstemmer

from steward.language.script import fold

_UNSPACED = "\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"
_TOKEN = re.compile(rf"([{_UNSPACED}]+)|[^\W_{_UNSPACED}]+")
_ACCENT = re.compile("[\u0300-\u036f]")
_CLITIC = re.compile(r"(?<=\w)['’](?:s|m|re|ve|d|ll)\b|\b\w+n['’]t\b")
_PREFIX = re.compile(r"\b([a-z]{1,2})-(?=[a-z])")
_LONGEST_STEMMED = 30

_COMMON_WORDS = """
    a about again am an and any anything are as at be been being by called can could did do does
    for from had has have he her his how i in is it its kind know many me much my named now of on or
    our please she should sort that the their them there these they this those to type us was we
    were what whats when whens where wheres which who whos whom whose why will with would
    you your
"""
_COMMON = frozenset(_COMMON_WORDS.split())
_COMMON_CHINESE = re.compile(
    "为什么|什么时候|什么地方|什么|哪里|哪儿|哪个|哪天|多少|怎么样|怎么|几号|几点|我们|现在|来着|名字"
    "|是不是|有没有|[我你的是在了吗呢吧啊呀谁哪啥几有个叫]"
)
_IRREGULAR = """
    ate:eat bought:buy brought:bring built:build caught:catch children:child chose:choose
    drank:drink drew:draw driven:drive drove:drive eaten:eat favorite:favourite felt:feel flew:fly
    found:find gave:give given:give gone:go got:get grew:grow held:hold hid:hide hidden:hide
    kept:keep knew:know left:leave lent:lend lost:lose made:make met:meet paid:pay people:person
    ran:run said:say sang:sing saw:see seen:see sent:send sold:sell spent:spend spoke:speak
    taken:take taught:teach thought:think told:tell took:take went:go won:win wore:wear
    written:write wrote:write color:colour mum:mother mom:mother dad:father boss:manager
"""
_PLAIN_FORMS = dict(pair.split(":") for pair in _IRREGULAR.split())


def words(text: str) -> list[str]:
    """The terms that carry meaning by themselves."""
    return [word for run in _runs(text) for word in run]


def terms(text: str) -> list[str]:
    return [term for run in _runs(text) for term in (*run, *map("".join, pairwise(run)))]


def mostly_latin(text: str) -> bool:
    found = [word[0] < "\u0250" for word in words(text) if not word.isdecimal()]
    return 2 * sum(found) >= len(found)


def _runs(text: str) -> list[list[str]]:
    """Each word alone, and each stretch of unspaced characters together."""
    bare = _ACCENT.sub("", unicodedata.normalize("NFKD", fold(text)))
    folded = _PREFIX.sub(r"\1", unicodedata.normalize("NFC", bare).casefold())
    return [
        list(token[0]) if token[1] else [_stem(token[0])]
        for token in _TOKEN.finditer(_COMMON_CHINESE.sub(" ", _CLITIC.sub(" ", folded)))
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
