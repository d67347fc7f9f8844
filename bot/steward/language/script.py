"""The characters that people type, and the one spelling that they are compared in."""

import re
import unicodedata
from collections.abc import Callable
from functools import cache

from steward.language.locales import FALLBACK, scripts

HAN = re.compile(r"[\u3400-\u9fff]")
_LATIN_WORD = re.compile(r"[A-Za-z]+")
_SAME_AS = {"’": "'", "‘": "'", "`": "'", "。": ".", "、": ",", "\u200b": " ", "\ufeff": " "}


class _Folding(dict[int, str]):
    def __missing__(self, point: int) -> str:
        char = chr(point)
        plain = unicodedata.normalize("NFKC", _SAME_AS.get(char, char)).lower()
        if HAN.match(plain):
            plain = _simplifier()(plain)
        self[point] = plain if len(plain) == 1 else char
        return self[point]


_FOLDING = _Folding()


def fold(text: str) -> str:
    """Lower case, half width and simplified. Positions are kept, so that slots can be cut from
    the original."""
    return text.translate(_FOLDING)


def language_of(text: str, usual: str = FALLBACK) -> str | None:
    """None where the text is too short to tell, as "ok" or "10:30" are."""
    scripted = any(script.search(text) for script in scripts().values())
    wordy = len(_LATIN_WORD.findall(text)) > 2 and not text.startswith("/")
    return language_for(text, usual) if scripted or wordy else None


def language_for(text: str, usual: str = FALLBACK) -> str:
    """The language whose script most of the text is in. Latin letters are the `usual` one's."""
    for language, script in () if text.isascii() else scripts().items():
        if len(script.findall(text)) >= max(len(_LATIN_WORD.findall(text)), 1):
            return language
    return FALLBACK if usual in scripts() else usual


@cache
def _simplifier() -> Callable[[str], str]:
    from opencc import OpenCC

    return OpenCC("t2s").convert
