"""The small words of conversation that every skill shares: please, it, the second one, yes.

Each function uses the words of one language: the one given, or else the one that the text is in.
"""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from steward.language.locales import by_language, files
from steward.language.script import HAN, fold, language_for
from steward.language.templates import NOT_MID_GAP, Template, Vocabulary

LONGEST_CHATTER = 40
WORD = re.compile(rf"{HAN.pattern}|(?:(?!{HAN.pattern})[^\W_])+")
CLOCK = re.compile(r"(\d{1,2}):(\d\d)")
_QUOTE = re.compile(
    r'"([^"]+)"|“([^“”]+)”|「([^「」]+)」|『([^『』]+)』|`([^`]+)`'
    r"|(?<!\w)[‘']((?:(?!\W[‘']\w).)+?)[’'](?!\w)|^>(.+)",
    re.MULTILINE,
)
_CLOSERS = {'"': '"', "“": "”", "'": "'", "‘": "’", "「": "」", "『": "』"}
_PUNCTUATION = " \t\r\n.,!?;~"
_EMOJI = r"[\u200d\u2300-\u23ff\u2600-\u27bf\u2b00-\u2bff\ufe0f\U0001f000-\U0001faff]"
_LEADING_EMOJI = rf"(?:{_EMOJI}[\s,!.]*)+(?=\w)|"
_ANYWHERE = rf"{NOT_MID_GAP}(?:(?<![a-z])%(?![a-z])|(?![a-z])%(?<![a-z]))"


def means(name: str, words: str, language: str = "") -> bool:
    """Whether the words are, as a whole, one of `it`, `all`, `yes`, `no` and the like."""
    pattern = _pattern("%", name, language or language_for(words))
    return bool(pattern.fullmatch(fold(words).strip(_PUNCTUATION)))


def holds(name: str, text: str, language: str = "") -> bool:
    return bool(_pattern(_ANYWHERE, name, language or language_for(text)).search(fold(text)))


def opens_with(name: str, text: str, language: str = "") -> bool:
    language = language or language_for(text)
    opened = fold(without_opening(text, language=language))
    return bool(_pattern(_ANYWHERE, name, language).match(opened))


def is_chatter(text: str, language: str) -> bool:
    """Whether it holds only nods, thanks and emoji: "ok great, thanks 👍"."""
    words = fold(without_emoji(text))
    either = "|".join(_pattern("%", name, language).pattern for name in ("thanks", "nod"))
    return len(words) <= LONGEST_CHATTER and bool(re.fullmatch(rf"((?:{either})[ ,.!~]*)*", words))


def is_negated(text: str, language: str = "") -> bool:
    """ "Don't forget" and the like negate nothing."""
    language = language or language_for(text)
    rest = _pattern("%", "no_negation", language).sub(" ", fold(without_quotes(text)))
    return holds("negation", rest, language)


def unquoted(words: str) -> str:
    closer = _CLOSERS.get(words[:1])
    quoted = closer and len(words) > 2 and words.find(closer, 1) == len(words) - 1
    return words[1:-1] if quoted else words


def without_quotes(text: str) -> str:
    return _QUOTE.sub("…", text)


def word(name: str, language: str) -> str:
    """An entry that is plain text, such as the title of an alarm."""
    return str(_words(language).get(name, ""))


@cache
def shorthand() -> dict[str, str]:
    each = by_language("words", "common").values()
    return {short: full for file in each for short, full in file.get("shorthand", {}).items()}


def without_opening(text: str, name: str = "opening", language: str = "") -> str:
    """Without "hey, could you please", or another entry's words, such as "hmm, let's say"."""
    # In a title, an emoji is part of what was said.
    emoji = _LEADING_EMOJI if name == "opening" else ""
    form = rf"\s*(?:{emoji}%(?:[\s,!.]+|(?<![a-z])))*"
    opening = _pattern(form, name, language or language_for(text)).match(fold(text))
    return text[opening.end() if opening else 0 :].strip()


def without_closing(text: str, name: str = "closing", language: str = "") -> str:
    """Without ", thanks!" and the full stop."""
    folded = fold(text).rstrip(_PUNCTUATION)
    closing = _pattern(r"(?:[\s,.!?]|(?![a-z]))%$", name, language or language_for(text))
    while found := closing.search(folded, max(len(folded) - 40, 1)):
        folded = folded[: found.start()].rstrip(_PUNCTUATION)
    return text[: len(folded)]


def without_emoji(text: str) -> str:
    return re.sub(_EMOJI, "", text).strip()


def joints(text: str, language: str = "") -> Iterator[tuple[int, int]]:
    """Where one request may end and the next begin."""
    form = r"(?:(?:[\n;,]|[.?!](?![!-~])|(?<![a-z])%(?![a-z]))\s*)+"
    joint = _pattern(form, "joint", language or language_for(text))
    return (found.span() for found in joint.finditer(fold(text)))


def position(words: str, language: str = "") -> int | None:
    """The index that "the second one", "3" or "the last" stands for."""
    language = language or language_for(words)
    for said in fillings("positions", fold(words).strip(_PUNCTUATION), language):
        if (place := said["place"]).isdecimal() and 0 < int(place[:5]) < 1000:
            return int(place) - 1
        if place in (ordinals := _words(language).get("ordinals", {})):
            return int(ordinals[place])
    return None


def fillings(name: str, text: str, language: str) -> Iterator[dict[str, str]]:
    """The slots' words, for each way in which the text fits one of an entry's templates."""
    for template in _templates(name, language):
        for filling in template.fillings(fold(text)):
            yield {slot.name: text[start:end].strip(" ,，") for slot, start, end in filling.slots}


def naming_words(text: str) -> list[str]:
    """The words that tell one name from another, in their plainest form."""
    words, filler = WORD.findall(fold(text)), _pattern("%", "filler", language_for(text))
    telling = [word for word in words if not filler.fullmatch(word)]
    return [
        re.sub(r"(?<=.{5})(?:ie|y|ing)$", "", word.removesuffix("s")) or word
        for word in telling or words
    ]


def _words(language: str) -> dict[str, Any]:
    words: dict[str, Any] = files(language, "words").get("common", {})
    return words


@cache
def _pattern(form: str, name: str, language: str) -> re.Pattern[str]:
    # A line break before a `|` is no gap between words.
    source = _words(language).get(name, "").replace(" |", "|")
    expression = _template(source, language).expression if source else "(?!)"
    return re.compile(form.replace("%", f"(?:{expression})"))


@cache
def _templates(name: str, language: str) -> list[Template]:
    return [_template(source, language) for source in _words(language).get(name, [])]


def _template(source: str, language: str) -> Template:
    return Template(source, Vocabulary(_words(language).get("terms", {})))
