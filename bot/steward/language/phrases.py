"""The rule tier's phrase book: which tool a sentence asks for, and with what arguments.

Each file in a language's `phrases/` holds `terms`, named `values` and a list of `Intent`s. The
slot `{_}` takes a subject and a time mixed together, which the time grammar pulls apart. Any
other slot whose name starts with `_` only has to fit.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, islice
from operator import add
from typing import Any, Self

from pydantic import ConfigDict, Field, model_validator

from steward.contracts.frozen import Frozen
from steward.language import common, time
from steward.language.locales import by_language, files, scripts
from steward.language.script import fold, language_for
from steward.language.slots import SLOT_TYPES
from steward.language.templates import Filling, Template, Vocabulary

MOST_JOINTS = 24
LONGEST_SEQUEL = 400
_ALONE = ("cancel", "undo_last")


class Intent(Frozen):
    model_config = ConfigDict(extra="forbid")

    tool: str = ""
    verb: str = ""
    """In place of a tool: a verb that skills give their items. `which` is "it" unless said."""

    # When it fits.
    say: tuple[str, ...]
    only: tuple[str, ...] = ()
    """Sentences have to fit one of these as well."""
    unless: tuple[str, ...] = ()
    """Sentences that also fit one of these are not this intent."""
    after: tuple[str, ...] = ()
    """Fits only straight after one of these tools."""
    just_changed: bool = False
    """Fits only straight after a change or, if its verb is `snooze`, after a ring."""
    sequel: bool = False
    """It may follow another request in one message, and its "it" is then what that one makes."""
    remark: str = ""
    """It tells and does not ask, so it is only offered, in the words of `agent.offer_<remark>`."""
    priority: int = 0
    """Among equals, the phrase that spells out more of the sentence wins."""

    # Where the request ends.
    verbatim: bool = False
    """The last slot runs to the message's very end: nothing is trimmed or split off."""
    followed_by: tuple[str, ...] = ()
    """The tools whose requests are split off even a verbatim one."""

    # Its arguments, besides the slots.
    set: dict[str, Any] = Field(default_factory=dict)
    """Fixed ones. `which: it` fits only while "it" is one of the tool's items."""
    inherit: bool = False
    """Starts from those of the call that it comes `after`."""
    whole: str = ""
    """The one that takes the whole sentence. The slots then only have to fit."""
    subject: str = "title"
    """The one that takes what is left of `{_}` once the time, `when`, is cut out."""
    event: bool = False
    """In `{_}`, "for an hour" and "for Friday" say when, and are no part of the subject."""

    @model_validator(mode="after")
    def _coherent(self) -> Self:
        if (self.inherit and not self.after) or (self.followed_by and not self.verbatim):
            raise ValueError("`inherit` needs `after`, and `followed_by` needs `verbatim`")
        if bool(self.tool) == bool(self.verb):
            raise ValueError("give either `tool` or `verb`")
        return self


@dataclass(frozen=True)
class Match:
    intent: Intent
    language: str
    arguments: dict[str, Any]
    rank: tuple[int, int, int]
    item: str | None
    """Words that have to name one of the person's items for the match to hold."""

    @property
    def spelled(self) -> int:
        """How many characters the phrase's own words account for."""
        return self.rank[1]


@dataclass(frozen=True, eq=False)
class _Phrase:
    order: int
    template: Template
    intent: Intent
    language: str
    unless: tuple[Template, ...]
    only: tuple[Template, ...]


class PhraseBook:
    def __init__(self, more: Iterable[tuple[str, str]] = ()) -> None:
        """`more` pairs a plug-in's tool with a phrase."""
        self.phrases: list[_Phrase] = []
        self._by_word: dict[str, list[_Phrase]] = defaultdict(list)
        self._by_start: dict[str, set[str]] = defaultdict(set)
        shared = by_language("words", "common")
        self._languages = list(shared)
        for language in shared:
            for file in files(language, "phrases").values():
                terms = shared[language].get("terms", {}) | file.get("terms", {})
                vocabulary = Vocabulary(terms, file.get("values", {}))
                for intent in map(Intent.model_validate, file["intents"]):
                    unless = tuple(Template(source, vocabulary) for source in intent.unless)
                    only = tuple(Template(source, vocabulary) for source in intent.only)
                    for source in intent.say:
                        template, order = Template(source, vocabulary), len(self.phrases)
                        self._add(_Phrase(order, template, intent, language, unless, only))
        for tool, source in more:
            language = language_for(re.sub(r"{.*?}", "", source))
            intent = Intent(tool=tool, say=(source,))
            self._add(_Phrase(len(self.phrases), plugin_template(source), intent, language, (), ()))

    @cached_property
    def vocabulary(self) -> set[str]:
        """Every word that the phrases spell out."""
        return {word for phrase in self.phrases for word in phrase.template.words()}

    def matches(self, text: str) -> list[Match]:
        """Every reading of the text as one request, the best first. A phrase of another language
        than the text's own has to spell out some of it."""
        own = language_for(text, usual="")
        found = [
            match
            for language in self._languages
            if language not in scripts() or scripts()[language].search(text)
            for opened in dict.fromkeys(
                [common.without_opening(text, language=language), text.strip()]
            )
            for match in self._matches(opened, language)
            if own in ("", language) or match.spelled
        ]
        if not found and text.startswith("/"):
            return self.matches(text.lstrip("/"))
        return sorted(found, key=lambda match: match.rank, reverse=True)

    def requests(
        self, text: str, read: Callable[[str], list[Match]], language: str
    ) -> list[list[Match]]:
        """The readings of each request in a message. `read` is `matches`, or a part of them.

        A message is split only where both sides are requests in their own right.
        """
        found: list[list[Match]] = []
        start, rest = 0, read(text)
        for end, resume in islice(common.joints(text, language), MOST_JOINTS):
            if not common.without_opening(f"{text[start:end]} ", language=language):
                continue
            if fold(text[resume : resume + 1]) == "#":
                continue  # A tag belongs to the request before it.
            after = _standalone(read(text[resume:]))
            if rest and (first := rest[0].intent).verbatim:
                after = [match for match in after if match.intent.tool in first.followed_by]
            if after and (before := read(text[start:end])):
                if (
                    rest
                    and text[end:resume].strip() in (",", "，")
                    and _leads_in(before[0], rest[0])
                ):
                    continue
                if any(_only_adds(part, whole) for part in (*before, *after) for whole in rest):
                    continue
                found.append(before)
                start, rest = resume, after
            elif rest and (sequel := _sequel(text[start:end], text[resume:], read)):
                return [*found, read(text[start:end]), *self.requests(sequel, read, language)]
        return [*found, rest] if rest else []

    def _add(self, phrase: _Phrase) -> None:
        self.phrases.append(phrase)
        for word in chain.from_iterable(phrase.template.needs):
            self._by_start[word[:2]].add(word)
        for word in phrase.template.needs[0] if phrase.template.needs else [""]:
            self._by_word[word].append(phrase)

    def _matches(self, whole: str, language: str) -> Iterator[Match]:
        trimmed, folded = common.without_closing(whole, language=language), fold(whole)
        starts = {*folded, *map(add, folded, folded[1:])} & self._by_start.keys()
        present = {word for start in starts for word in self._by_start[start] if word in folded}
        likely = {phrase for word in ("", *present) for phrase in self._by_word.get(word, ())}
        for phrase in sorted(likely, key=lambda phrase: phrase.order):
            if phrase.language != language or any(map(present.isdisjoint, phrase.template.needs)):
                continue
            text = whole if phrase.intent.verbatim else trimmed
            for filling in phrase.template.fillings(folded[: len(text)]):
                if match := _match(phrase, text, filling):
                    yield match
                    # Whether words name an item is only known later, so the other ways count too.
                    if match.item is None:
                        break


def plugin_template(source: str) -> Template:
    return Template(source, Vocabulary({}))


def _sequel(first: str, second: str, read: Callable[[str], list[Match]]) -> str:
    """After "remind me tomorrow at 5 to call", "at 6 to cook" is short for a whole request."""
    if len(second) > LONGEST_SEQUEL or not common.means("sequel", second):
        return ""
    if common.means("no_sequel", second):
        return ""
    said = next((match.arguments for match in read(first) if match.item is None), {})
    if not (said.get("when") and said.get("title")):
        return ""
    opening, _, rest = first.partition(said["when"])
    cut = time.cut(second)
    if not (opening and cut.when and cut.title):
        return ""
    when = time.following(said["when"], cut.when)
    if said["title"] in rest and second.startswith(cut.when):
        return opening + when + second.removeprefix(cut.when)
    # Both times come last, as in "to call at 5 and cook at 6".
    lead = opening.removesuffix(f"{said['title']} ")
    alike = lead != opening and not rest.strip() and second.startswith(cut.title)
    return f"{lead}{cut.title} {when}" if alike and not cut.unexplained else ""


def _leads_in(opening: Match, whole: Match) -> bool:
    """In "add a todo, book the dentist" the second part is the subject that the first lacks."""
    return opening.intent is whole.intent and not opening.arguments and bool(whole.arguments)


def _only_adds(part: Match, whole: Match) -> bool:
    """In "remind me before lunch and nag me hourly" one part fills a slot of the other."""
    alike = (part.intent.tool, part.intent.verb) == (whole.intent.tool, whole.intent.verb)
    return alike and bool(part.arguments) and part.arguments.items() < whole.arguments.items()


def _standalone(matches: list[Match]) -> list[Match]:
    """Without "…and cancel" and the like, which only make sense as a message of their own."""
    return [
        m
        for m in matches
        if m.intent.sequel
        or not (m.intent.after or m.intent.tool in _ALONE or m.item == "it" or _points(m))
    ]


def _points(match: Match) -> bool:
    return bool(match.item and common.means("it", match.item, match.language))


def _match(phrase: _Phrase, text: str, filling: Filling) -> Match | None:
    intent = phrase.intent
    arguments = intent.set | filling.values
    named = "which" if intent.verb or arguments.get("which") == "it" else None
    spelled, typed, mixed = _size(text), 0, []
    for slot, start, end in filling.slots:
        words = (
            text[start:end]
            if intent.verbatim
            else text[start:end].strip(" \n,，").removeprefix("- ")
        )
        if slot.type and not SLOT_TYPES[slot.type](words):
            return None
        if slot.name == "which" and common.means("filler", words, phrase.language):
            return None
        if start == 0 and slot.type in ("", "short") and _is_no_request(text, words):
            return None
        spelled -= _size(words)
        typed += len(words) * bool(slot.type)
        if slot.type == "item":
            named = intent.subject if slot.name == "_" else slot.name
        if slot.name == "_":
            mixed.append(words)
        elif not slot.name.startswith("_"):
            arguments[slot.name] = words if intent.verbatim else common.unquoted(words)
    if _fits(phrase.unless, text) or (phrase.only and not _fits(phrase.only, text)):
        return None
    if mixed:
        cut = time.cut(*mixed, event=intent.event)
        # Time words that nothing explains reach the tool whole, so that it asks and cannot guess.
        when = " ".join(mixed) if cut.unexplained else cut.when
        parts = {intent.subject: common.unquoted(cut.title), "when": when}
        arguments |= {name: words for name, words in parts.items() if words}
        if intent.verb and not (cut.title and when):
            return None
    if "title" in arguments and text.endswith(arguments["title"]) and not intent.verbatim:
        arguments["title"] = _without_tail(arguments["title"], phrase.language)
    if "when" in arguments and common.opens_with("delaying", text):
        arguments["when"] = time.as_delay(arguments["when"])
    if intent.whole:
        arguments = intent.set | {intent.whole: text}
    item = arguments.get(named, "it" if intent.verb else "") if named else None
    return Match(intent, phrase.language, arguments, (intent.priority, spelled, typed), item)


def _without_tail(title: str, language: str) -> str:
    """In "call it yoga instead", the last word is for Steward."""
    bare = common.without_closing(title, "after_title", language)
    return bare if bare and len(bare.split()) < len(title.split()) else title


def _is_no_request(text: str, opening: str) -> bool:
    """A slot at the very start must not swallow the "don't" or "she said" that governs the rest."""
    negated = common.opens_with("negation", opening) and common.is_negated(text)
    return negated or common.holds("hearsay", opening) or common.opens_with("wondering", opening)


def _fits(templates: Iterable[Template], text: str) -> bool:
    return any(
        all(SLOT_TYPES[slot.type](text[start:end]) for slot, start, end in each.slots if slot.type)
        for template in templates
        for each in template.fillings(fold(text))
    )


def _size(text: str) -> int:
    return len("".join(text.split()))
