"""Cuts the words that are meant for Steward out of a todo: "2h", "#work", "note: …", a link."""

import re
from contextlib import suppress
from datetime import timedelta

from steward.domain.todos.words import pattern
from steward.language import time
from steward.language.locales import by_language
from steward.language.script import HAN, fold

WORKING_DAY = timedelta(hours=8)
_EDGES = " ,，;；:：-–—、。"
_LINK = re.compile(r"https?://[!-~]*[\w/=#]", re.ASCII)
_TAG = re.compile(rf"(?:(?<![^\s,;(])|(?<={HAN.pattern}))#([^\W\d_][\w/-]{{0,39}})(?![^\s,;.)])")
_SET_APART = re.compile(
    r"(?:[,;]|\s-\s)\s*([^,;()\[\]]{1,40}?)\s*(?=[,;]|\.?$)|[(\[]([^)\]]{1,40})[)\]]"
)


def cut_labelled(text: str, label: str) -> tuple[str, str]:
    """The text before ", note:" or the like, and the text after it."""
    found = pattern(rf"(?:[,;.]|\s-|\s)\s?<{label}>\s?:\s*(?=\S)").search(fold(text), 1)
    return (text[: found.start()].rstrip(_EDGES), text[found.end() :]) if found else (text, "")


def cut_link(text: str) -> tuple[str, str]:
    """A link that the sentence needs, as in "read https://…", stays in the title too."""
    if not (found := _LINK.search(text)):
        return text, ""
    before, after = text[: found.start()].rstrip(), text[found.end() :]
    if label := pattern(r"(?:[,;]\s?<link_label>\s?:?|\s<link_label>\s?:)$").search(fold(before)):
        before = before[: label.start()]
    elif not _is_whole(before) or after.strip()[:1] not in ("", "#", *_EDGES):
        return text, found[0]
    return _joined(before, after), found[0]


def cut_tags(text: str) -> tuple[str, tuple[str, ...]]:
    """ "#42" is no tag, nor is a word that the sentence needs, as in "post it in #general"."""
    tags: list[str] = []
    for found in reversed(list(_TAG.finditer(fold(text)))):
        before, after = text[: found.start()], text[found.end() :]
        if not _dangles(before) and (rest := _joined(before, after)):
            text, tags = rest, [text[slice(*found.span(1))], *tags]
    return text, tuple(tags)


def cut_effort(text: str) -> tuple[str, timedelta | None]:
    """A length that is set apart, or that ends the title. "In 2 hours" is a due time."""
    folded = fold(text)
    for found in _SET_APART.finditer(folded, 1):
        words = found[1] or found[2]
        if pattern("<effort_lead>?<length><effort_tail>?|<takes>.+").fullmatch(words) and (
            effort := read_effort(words)
        ):
            return _joined(text[: found.start()], text[found.end() :]), effort
    ending = pattern(r"\s(?:<effort_lead>?<length><effort_tail>?)\.?$")
    if (last := ending.search(folded, max(len(text) - 50, 1))) and (effort := read_effort(last[0])):
        before = text[: last.start()]
        if pattern("<lasting>$").search(fold(before)):
            return text, effort
        if not (_dangles(before) or pattern("<measured_goods>").match(folded)):
            return before.rstrip(_EDGES), effort
    return text, None


def read_effort(words: str) -> timedelta | None:
    """None if the words are no length. A day of effort is a working day."""
    bare = pattern("^<effort_lead>|<effort_tail>$").sub("", fold(words).strip(" ."))
    if pattern("<half_day>").fullmatch(bare):
        return WORKING_DAY / 2
    with suppress(time.Unclear):
        length = time.read_duration(bare)
        if pattern("<days>").search(bare):
            length = WORKING_DAY * (length / timedelta(days=1))
        return length if length >= timedelta(minutes=1) else None
    return None


def cut_after_done(text: str) -> tuple[str, bool]:
    """Turns "30 days after I do it" into "every 30 days", and says whether it did."""
    folded = fold(text)
    if bang := pattern("<every>(!)").search(folded):  # Todoist's way to say it.
        return text[: bang.start(1)] + text[bang.end(1) :], True
    if not (found := pattern("<after_done>").search(folded)):
        return text, False
    rest = f"{text[: found.start()].rstrip()} {text[found.end() :].lstrip()}".replace(" ,", ",")
    if pattern("<every>").search(fold(rest)):
        return rest.strip(_EDGES), True
    if interval := pattern("<again>?(<interval>)<again>?").search(fold(rest)):
        every = _every(interval[1])
        return (rest[: interval.start()] + every + rest[interval.end() :]).strip(_EDGES), True
    return text, False


def _every(interval: str) -> str:
    """The interval as a repeat, in the first language whose grammar reads it so."""
    ways = (file["repeat_of"].format(interval) for file in by_language("words", "todos").values())
    return next(filter(time.is_time, ways), interval)


def _dangles(before: str) -> bool:
    return bool(pattern(r"<dangling>\s*$").search(fold(before[-30:])))


def _is_whole(title: str) -> bool:
    """Whether the title reads as a task without what follows it."""
    if title[-1:] in (*",，;；-–—:：",):
        return bool(title.strip(_EDGES))
    return (len(title.split()) > 2 or len(HAN.findall(title)) > 3) and not _dangles(title)


def _joined(before: str, after: str) -> str:
    after = after.lstrip()
    if not after.strip(_EDGES):
        return before.strip(_EDGES)
    if after[0] in _EDGES:
        return (before.rstrip(_EDGES) + after).strip(_EDGES)
    return f"{before.rstrip()} {after}".strip(_EDGES)
