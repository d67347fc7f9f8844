"""The one value for naming things, and the ways to read some words as one.

The words are in each language's `words/selection.yaml`.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import Any
from urllib.parse import parse_qsl, urlencode

from steward.language import common, time
from steward.language.locales import FALLBACK, files
from steward.language.script import HAN, fold, language_for
from steward.language.templates import Template, Vocabulary

BY_ID = "id:"
IT, ALL = "it", "all"
"""In a call's arguments, whatever the language."""
LONGEST = 160
"""Characters. Anything longer is matched as a title only."""
MOST_PARTS = 20
MOST_READINGS = 200
_PIECE = re.compile(rf"{HAN.pattern}|(?:(?!{HAN.pattern}|'s\b)[^\s,])+")
_BETWEEN_WORDS = r"(?:(?<![0-9a-z])|(?![0-9a-z]))"
_WITHIN = re.compile(r"([^?]+)\?((?:when|scope)=\S+)")
_TAG = re.compile(r"(?<!\S)#([^\W\d][\w-]*)")


@dataclass(frozen=True)
class Selection:
    # By pointing.
    ids: tuple[str, ...] = ()
    pointer: bool = False
    """"It" or, with `many`, "them"."""
    pair: bool = False
    """"Both"."""
    places: tuple[int, ...] = ()
    ordinal: bool = False
    """Its one place was said in words."""
    others: bool = False
    """What was last listed, less the focus: "the other one" or, with `many`, "the rest"."""

    # By name and by filter.
    name: str = ""
    exact: bool = False
    """The name could be a filter or a number, so only that very title fits."""
    parts: tuple[str, ...] = ()
    """The words of each thing in "milk and eggs"."""
    noun: str = ""
    said_noun: str = ""
    when: str = ""
    list: str = ""
    tag: str = ""
    overdue: bool = False
    next: bool = False
    many: bool = False
    whose: str = ""

    but: str = ""
    """The words of its exceptions."""
    scope: str = ""
    """Of a series: `one`, `following` or `all`."""

    @property
    def filters(self) -> bool:
        return bool(self.when or self.list or self.tag or self.overdue or self.next)

    @property
    def is_onward(self) -> bool:
        """Whether `when` is only where it starts, as in "from Friday on"."""
        return bool(self.when) and self.scope == "following"

    @property
    def is_whole_kind(self) -> bool:
        return self == Selection(many=True, noun=self.noun, said_noun=self.said_noun)

    @property
    def is_scope_alone(self) -> bool:
        return bool(self.scope) and self == Selection(scope=self.scope)

    def pinned(self, ids: Iterable[str]) -> str:
        """Words that mean these items and no others, however the conversation goes on."""
        query = _query("?", when=self.when, scope=self.scope, many="1" * self.many)
        return BY_ID + ",".join(ids) + query


_POINTERS = {
    "both": Selection(pointer=True, many=True, pair=True),
    "them": Selection(pointer=True, many=True),
    "other": Selection(others=True),
    "others": Selection(others=True, many=True),
}


def readings(words: str, usual: str = FALLBACK) -> tuple[Selection, ...]:
    """Each accounts for every word. The most literal comes first."""
    words = words.strip()
    if words.startswith(BY_ID):
        ids, _, query = words.removeprefix(BY_ID).partition("?")
        kept = dict(parse_qsl(query))
        when, scope = kept.get("when", ""), kept.get("scope", "")
        return (Selection(ids=tuple(ids.split(",")), when=when, scope=scope, many="many" in kept),)
    if narrowed := _WITHIN.fullmatch(words):
        kept = dict(parse_qsl(narrowed[2]))
        when, scope = kept.get("when", ""), kept.get("scope", "")
        ways = readings(narrowed[1], usual)
        return tuple(replace(way, when=when or way.when, scope=scope or way.scope) for way in ways)
    if len(words) > LONGEST:
        return (Selection(name=words),)
    return _readings(words, language_for(words, usual))


def within(words: str, when: str = "", scope: str = "") -> str:
    """Narrow a selection's words to some day, or to a part of its series, in any language."""
    return words + _query("&" if _WITHIN.fullmatch(words) else "?", when=when, scope=scope)


def _query(mark: str, **values: str) -> str:
    query = urlencode({name: value for name, value in values.items() if value})
    return query and mark + query


def points(words: str, usual: str = FALLBACK) -> bool:
    """Whether the words are "it" or "them"."""
    return any(way.pointer for way in readings(words, usual))


def stated_noun(words: str, usual: str = FALLBACK) -> str:
    """The kind of item that the words say they are about, if any."""
    nouns = [each.noun for each in readings(words, usual) if each.noun]
    # "The meeting reminder" is a reminder, and so is "the reminder about my meeting".
    return "reminder" if "reminder" in nouns else next(iter(nouns), "")


@lru_cache(maxsize=64)
def _readings(words: str, language: str) -> tuple[Selection, ...]:
    if words == IT or common.means("it", words, language):
        return (Selection(pointer=True),)
    if words == ALL:
        return (Selection(many=True),)
    for name, pointed in _POINTERS.items():
        if _pattern(language, name).fullmatch(fold(words)):
            return (pointed,)
    literal = Selection(name=words, exact=True)
    if parts := excepted(words, language):
        kept, but = parts
        ways = _readings(kept, language) if kept else [Selection()]
        main = (replace(each, but=but, many=True) for each in ways)
        return (literal, *main)
    found = _peeled(words, language)
    if len(joined := _parts(words, language)) > 1:
        found.append(Selection(parts=joined))
    return tuple(found)


def excepted(words: str, language: str) -> tuple[str, str] | None:
    """Split words at "except": what is meant, and what is left out of it."""
    for template in _templates(language, "exceptions"):
        for filling in template.fillings(fold(words)):
            said = {slot.name: words[start:end].strip(" ,，") for slot, start, end in filling.slots}
            return said.get("kept", ""), said["but"]
    comma = fold(words).rfind(",")
    last = words[comma + 1 :].strip()
    for template in _templates(language, "afterthoughts") if comma > 0 else ():
        for filling in template.fillings(fold(last)):
            ((_, start, end),) = filling.slots
            return words[:comma], last[start:end].strip()
    return None


def _parts(words: str, language: str) -> tuple[str, ...]:
    joints = _pattern(language, "and", rf"(?:\s{{0,8}}{_BETWEEN_WORDS}%{_BETWEEN_WORDS}\s*)+")
    edges = [0, *(edge for joint in joints.finditer(fold(words)) for edge in joint.span()), None]
    parts = tuple(words[slice(*span)] for span in zip(edges[::2], edges[1::2], strict=True))
    return parts if all(parts) and len(parts) <= MOST_PARTS else ()


def _peeled(words: str, language: str) -> list[Selection]:
    """Takes marks and times off both ends, one at a time. What is left is the name."""
    found = [Selection(name=words)]
    for each in found:
        if len(found) < MOST_READINGS:
            found += [step for step in dict.fromkeys(_steps(each, language)) if step not in found]
    # "The whole series" is that of the focus.
    found = [replace(each, pointer=True) if each.is_scope_alone else each for each in found]
    # A name is no name if the words can be read as filters alone.
    exact = any(not each.name for each in found)
    found = [replace(each, exact=exact) if each.name else each for each in found]
    return sorted(found, key=lambda each: (not each.places, -len(each.name), not each.many))


def _steps(so_far: Selection, language: str) -> Iterator[Selection]:
    name, folded = so_far.name, fold(so_far.name)
    if not name:
        return
    if (so_far.when or so_far.scope) and common.means("it", name, language):
        yield replace(so_far, name="", pointer=True)
        return
    if places := _places(name, language):
        ordinal = len(places) == 1 and not any(map(str.isdecimal, name))
        yield replace(so_far, name="", places=places, ordinal=ordinal)
        return
    for start, end in _times(name):
        when = f"{so_far.when} {name[start:end]}".strip()
        if not so_far.when or time.is_time(when):
            yield replace(so_far, name=_without(name, start, end), when=when)
    for front, back, sets in _marks(language):
        for mark in filter(None, (front.match(folded), back.search(folded))):
            if "noun" in sets and so_far.noun not in ("", sets["noun"]):
                continue
            said: dict[str, Any] = {"said_noun": mark[0]} if "noun" in sets else {}
            yield replace(so_far, name=_without(name, *mark.span()), **sets, **said)
    if not so_far.tag and (tag := _TAG.search(name)):
        yield replace(so_far, name=_without(name, *tag.span()), tag=tag[1], many=True)
    for template, sets in _containers(language):
        for filling in template.fillings(folded):
            said = {slot.name: name[start:end].strip() for slot, start, end in filling.slots}
            timed = "when" not in said or _is_time(said["when"])
            if timed and so_far.noun in ("", sets.get("noun", so_far.noun)):
                yield replace(so_far, **{"name": "", **sets, **said})


def _without(name: str, start: int, end: int) -> str:
    return f"{name[:start].strip()} {name[end:].strip()}".strip(" ,，")


def _times(name: str) -> Iterator[tuple[int, int]]:
    """The longest times at either end. In "下周一的周会" the longest takes half the name."""
    spans = [piece.span() for piece in _PIECE.finditer(fold(name))]
    # "Todays" is "today's".
    ends = [end - cut for _, end in spans for cut in (1, 0) if not cut or name[end - 1] == "s"]
    heads = [(0, end) for end in reversed(ends) if _is_time(name[:end])]
    tails = [(start, len(name)) for start, _ in spans[1:] if _is_time(name[start:])]
    yield from (*heads[:2], *tails[:1])


@lru_cache(maxsize=1024)
def _is_time(words: str) -> bool:
    return not words.isdecimal() and time.is_time(words)


def _places(words: str, language: str) -> tuple[int, ...]:
    """The indexes in "2", "1, 3 and the last one", "2-4" or "the first two"."""
    places: list[int] = []
    spaced = words.replace(" ", "").isdecimal()
    for part in words.split() if spaced else _parts(words, language):
        place = common.position(part, language)
        if not (found := _run(part, language) if place is None else [place]):
            return ()
        places += found
    return tuple(dict.fromkeys(places))


def _run(words: str, language: str) -> range | None:
    counts = _words(language).get("counts", {})
    for template in _templates(language, "runs"):
        for filling in template.fillings(folded := fold(words)):
            said = {slot.name: folded[start:end].strip() for slot, start, end in filling.slots}
            digits = {name: counts.get(each, each) for name, each in said.items()}
            if all(each.isdecimal() and 0 < int(each) < 1000 for each in digits.values()):
                match {name: int(each) for name, each in digits.items()}:
                    case {"first": count}:
                        return range(count)
                    case {"last": count}:
                        return range(-count, 0)
                    case {"from": start, "to": end}:
                        return range(start - 1, end)
    return None


def _words(language: str) -> dict[str, Any]:
    words: dict[str, Any] = files(language, "words").get("selection", {})
    return words


@cache
def _pattern(language: str, name: str, form: str = "%") -> re.Pattern[str]:
    return _compiled(_words(language).get(name), form)


def _compiled(source: str | None, form: str) -> re.Pattern[str]:
    expression = Template(source, Vocabulary()).expression if source else "(?!)"
    return re.compile(form.replace("%", f"(?:{expression})"))


@cache
def _templates(language: str, name: str) -> list[Template]:
    return [Template(source, Vocabulary()) for source in _words(language).get(name, [])]


@cache
def _marks(language: str) -> list[tuple[re.Pattern[str], re.Pattern[str], dict[str, Any]]]:
    marks = []
    for mark in _words(language).get("marks", []):
        front = _compiled(mark.get("before") or mark.get("say"), f"%{_BETWEEN_WORDS}")
        back = _compiled(mark.get("after") or mark.get("say"), f"{_BETWEEN_WORDS}%$")
        marks.append((front, back, _sets(mark)))
    return marks


@cache
def _containers(language: str) -> list[tuple[Template, dict[str, Any]]]:
    containers = _words(language).get("containers", [])
    return [(Template(each["say"], Vocabulary()), _sets(each)) for each in containers]


def _sets(entry: dict[str, Any]) -> dict[str, Any]:
    return {name: value == "true" or value for name, value in entry.get("set", {}).items()}
