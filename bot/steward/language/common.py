"""The small words of conversation that every skill shares: please, it, the second one, yes."""

import re
from collections import ChainMap
from collections.abc import Iterator
from functools import cache

from steward.language.locales import by_language
from steward.language.script import HAN, fold
from steward.language.templates import Template, Vocabulary

WORD = re.compile(rf"{HAN.pattern}|(?:(?!{HAN.pattern})[^\W_])+")
_QUOTE = re.compile(
    r'"([^"]+)"|“([^”]+)”|「([^」]+)」|『([^』]+)』|`([^`]+)`|(?<!\w)[‘\'](.+?)[’\'](?!\w)|^>(.+)',
    re.MULTILINE,
)
_CLOSERS = {'"': '"', "“": "”", "'": "'", "‘": "’", "「": "」", "『": "』"}
_PUNCTUATION = " \t\r\n.,!?;~"
_EMOJI = r"[\u200d\u2300-\u23ff\u2600-\u27bf\u2b00-\u2bff\ufe0f\U0001f000-\U0001faff]"
_LEADING_EMOJI = rf"(?:{_EMOJI}[\s,!.]*)+(?=\w)|"
_ANYWHERE = r"(?<![a-z])%(?![a-z])|(?![a-z])%(?<![a-z])"


@cache
def _either(name: str) -> str:
    """An expression for one entry of the common files, in any language."""
    files = by_language("words", "common").values()
    # A line break before a `|` is no gap between words.
    sources = ((file[name].replace(" |", "|"), Vocabulary(file["terms"])) for file in files)
    ways = (Template(*source).expression for source in sources)
    return f"(?:{'|'.join(ways)})"


@cache
def _pattern(form: str, name: str) -> re.Pattern[str]:
    return re.compile(form.replace("%", _either(name)))


def means(name: str, words: str) -> bool:
    """Whether the words are, as a whole, one of `it`, `all`, `yes`, `no` and the like."""
    return bool(_pattern("%", name).fullmatch(fold(words).strip(_PUNCTUATION)))


def holds(name: str, text: str) -> bool:
    return bool(_pattern(_ANYWHERE, name).search(fold(text)))


def opens_with(name: str, text: str) -> bool:
    return bool(_pattern(_ANYWHERE, name).match(fold(without_opening(text))))


def is_negated(text: str) -> bool:
    """ "Don't forget" and the like negate nothing."""
    return holds("negation", _pattern("%", "no_negation").sub(" ", fold(without_quotes(text))))


def unquoted(words: str) -> str:
    closer = _CLOSERS.get(words[:1])
    quoted = closer and len(words) > 2 and words.find(closer, 1) == len(words) - 1
    return words[1:-1] if quoted else words


def without_quotes(text: str) -> str:
    return _QUOTE.sub("…", text)


def is_embedded(language: str) -> bool:
    """Whether the embedder is of any use in this language."""
    return bool(by_language("words", "common")[language]["embedded"] == "true")


@cache
def shorthand() -> dict[str, str]:
    files = by_language("words", "common").values()
    return {short: full for file in files for short, full in file.get("shorthand", {}).items()}


def without_opening(text: str, name: str = "opening") -> str:
    """Without "hey, could you please", or another entry's words, such as "hmm, let's say"."""
    # In a title, an emoji is part of what was said.
    emoji = _LEADING_EMOJI if name == "opening" else ""
    opening = _pattern(rf"\s*(?:{emoji}%(?:[\s,!.]+|(?<![a-z])))*", name).match(fold(text))
    return text[opening.end() if opening else 0 :].strip()


def without_closing(text: str) -> str:
    """Without ", thanks!" and the full stop."""
    folded = fold(text).rstrip(_PUNCTUATION)
    closing = _pattern(r"(?:[\s,.!?]|(?![a-z]))%$", "closing")
    while found := closing.search(folded, max(len(folded) - 40, 1)):
        folded = folded[: found.start()].rstrip(_PUNCTUATION)
    return text[: len(folded)]


def joints(text: str) -> Iterator[tuple[int, int]]:
    """Where one request may end and the next begin."""
    joint = _pattern(r"(?:(?:[\n;,]|[.?!](?![!-~])|(?<![a-z])%(?![a-z]))\s*)+", "joint")
    return (found.span() for found in joint.finditer(fold(text)))


def position(words: str) -> int | None:
    """The index that "the second one", "3" or "the last" stands for."""
    folded = fold(words).strip(_PUNCTUATION)
    files = by_language("words", "common").values()
    ordinals = ChainMap(*(file["ordinals"] for file in files))
    for template in _templates("positions"):
        for filling in template.fillings(folded):
            _, start, end = filling.slots[0]
            said = folded[start:end]
            if said.isdecimal() and 0 < int(said[:5]) < 1000:
                return int(said) - 1
            if said in ordinals:
                return int(ordinals[said])
    return None


def positions(words: str) -> list[int]:
    """The indexes in "1, 2 and the last one". Empty unless that is all that the words say."""
    edges = [0, *(edge for joint in joints(words) for edge in joint), len(words)]
    found = [position(words[slice(*span)]) for span in zip(edges[::2], edges[1::2], strict=True)]
    return [] if None in found else [at for at in found if at is not None]


def swapped(text: str) -> tuple[str, str] | None:
    """The wrong words and the right ones in "it's Rob, not Bob"."""
    for template in _templates("swaps"):
        for filling in template.fillings(fold(text)):
            words = {slot.name: text[start:end].strip(" ,，") for slot, start, end in filling.slots}
            return words["wrong"], words["right"]
    return None


def described(words: str) -> str:
    """The "3pm" of "the 3pm one"."""
    found = _pattern("%", "described").fullmatch(fold(words))
    return words[slice(*found.span(found.lastindex or 0))] if found else words


def naming_words(text: str) -> list[str]:
    """The words that tell one name from another, in their plainest form."""
    words = WORD.findall(fold(text))
    telling = [word for word in words if not _pattern("%", "filler").fullmatch(word)]
    return [
        re.sub(r"(?<=.{5})(?:ie|y)$", "", word.removesuffix("s")) or word
        for word in telling or words
    ]


@cache
def _templates(name: str) -> list[Template]:
    files = by_language("words", "common").values()
    return [Template(way, Vocabulary(file["terms"])) for file in files for way in file[name]]
