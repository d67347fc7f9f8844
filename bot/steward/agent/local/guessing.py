"""From a sentence to the calls that it probably asks for, going by the examples."""

from __future__ import annotations

import re
import threading
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from platformdirs import user_cache_path

from steward.contracts.embedder import Embedder, EmbedderUnavailable
from steward.dialogue.acts import Candidate, Request
from steward.language import common, time
from steward.language.examples import Example, Group, groups_in
from steward.language.locales import FALLBACK
from steward.language.script import language_of
from steward.language.subjects import Subjects
from steward.plugins.examples import groups_of
from steward.tools.results import Call
from steward.tools.services import Services
from steward.tools.tool import Tool

if TYPE_CHECKING:
    from steward.agent.local.matcher import Matcher

LONGEST = 240
"""Characters. A longer message is no single everyday request."""
CARE = 3
"""A change has to be as likely as this many look-ups being right in a row: 0.95 for 0.85."""
RUNNER_UP = 0.15
"""The least chance at which a second reading gets a button."""
_FITTING = threading.Lock()
_LIBRARIES: dict[object, _Library | None] = {}
_LINK = re.compile(r"\S+://\S+")


@dataclass(frozen=True)
class _Library:
    matcher: Matcher
    subjects: Subjects


def by_examples(services: Services, text: str, plain: str) -> Iterator[Candidate]:
    """`plain` is the text with its typos mended. Blocks, for seconds at the very first call."""
    settings, tools = services.settings, services.registry.tools
    if not (library := _library(services, text)) or common.holds("hearsay", text):
        return
    chances = library.matcher.chances(_LINK.sub("", common.without_quotes(plain)))
    chance, best = chances[0]
    tool = tools[best.tool]
    if chance < settings.local_ask or _is_ruled_out(tool, text):
        return
    meant = _call(services, library, best, text)
    partial = tool.risk != "read" and bool(best.subject) and best.subject not in meant.arguments
    care = 1 if tool.risk == "read" or partial else CARE
    sure = chance**care > settings.local_act and not _needs_a_yes(tool, plain)
    if not sure or (partial and services.model):
        chance = min(chance, settings.local_act)
    yield Candidate((Request(meant),), min(chance, 0.999), source="local", label=best.label)
    for each, group in chances[1:2]:
        if each >= RUNNER_UP and not sure:
            other = Request(_call(services, library, group, text))
            yield Candidate((other,), settings.local_ask, source="local", label=group.label)


def nearest_examples(services: Services, text: str, most: int) -> list[Example]:
    if not (library := _library(services, text[:LONGEST])):
        return []
    nearest = library.matcher.likeness(text[:LONGEST]).argsort()[::-1][:most]
    return [library.matcher.examples[at] for at in nearest]


def _is_ruled_out(tool: Tool, text: str) -> bool:
    if common.is_negated(text):
        return True
    if tool.name.endswith(("_create", "_add")) and common.means("moving", text):
        return True
    no_request = common.opens_with("asking", text) or common.opens_with("promising", text)
    return tool.risk != "read" and no_request


def _needs_a_yes(tool: Tool, text: str) -> bool:
    # A few examples are too little to act on, where a plug-in would not ask for Confirm.
    if tool.source and tool.risk == "change":
        return True
    # "Put X on my list" and "take X off my list" are near in meaning, so likeness is not enough.
    return tool.name.endswith("_delete") and not common.holds("removing", text)


def _call(services: Services, library: _Library, group: Group, text: str) -> Call:
    """What cannot be cut out with certainty is left out, so that the tool asks for it."""
    whole = rest = common.without_closing(common.without_opening(text))
    when = subject = ""
    if group.timed:
        cut = _cut(library, group, whole)
        when, rest = whole if cut.unexplained else cut.when, cut.title
    if group.subject:
        strict = services.registry.tools[group.tool].risk != "read"
        subject = library.subjects.cut(group.tool, rest, strict)
        if when and time.cut(subject, event=True).when:
            when = whole
        elif group.timed and subject and time.is_time(subject):
            subject = ""
    found = {"when": when, group.subject: common.unquoted(subject)}
    return Call(tool=group.tool, arguments=group.set | {k: v for k, v in found.items() if v})


def _cut(library: _Library, group: Group, text: str) -> time.Cut:
    for at in library.subjects.places_for_time(group.tool, text):
        cut = time.cut(tail := text[at:].strip(), event=group.event)
        if cut.when and tail.startswith(cut.when):
            return replace(cut, title=f"{text[:at]} {cut.title}")
    return time.cut(text, event=group.event)


def _library(services: Services, text: str) -> _Library | None:
    language = language_of(text) or FALLBACK
    embedder = _if_working(services.embedder) if common.is_embedded(language) else None
    added = groups_of(services.registry, language)
    key = (repr(added), language, embedder and embedder.name)
    with _FITTING:
        if key not in _LIBRARIES:
            _LIBRARIES[key] = _fitted([*groups_in(language), *added], embedder)
    return _LIBRARIES[key]


def _if_working(embedder: Embedder) -> Embedder | None:
    try:
        embedder.embed([])
    except EmbedderUnavailable:
        return None
    return embedder


def _fitted(groups: list[Group], embedder: Embedder | None) -> _Library | None:
    from steward.agent.local.matcher import Matcher

    if not any(group.tool for group in groups):
        return None
    return _Library(Matcher(groups, embedder, user_cache_path("steward")), Subjects(groups))
