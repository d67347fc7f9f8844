"""Words that the tagger took for a request's own, and that would be lost with it."""

import re
from collections.abc import Collection
from dataclasses import replace

from rapidfuzz import fuzz, process

from steward.language import common
from steward.language.script import HAN, fold
from steward.language.tagger.labels import Role
from steward.language.tagger.tags import TaggedSpan, Tags, Word

SLIP = 80
"""Of 100: a word this like one of a request's is that word, mistyped."""
SHORTEST_SLIP = 5
_QUOTED = re.compile(r'"[^"]+"|“[^“”]+”|「[^「」]+」')


def for_jotting(tags: Tags, language: str) -> Tags:
    """With no request to frame, a word that is not one of a few lead-ins belongs to the thing."""
    words = []
    for word in tags.words:
        if word.role in (Role.FRAME, Role.TITLE):
            typed = tags.text[word.start : word.end]
            hyphened = tags.text[word.end : word.end + 1] == "-"
            leads = _is_courtesy(typed, language) or common.means("lead_in", typed, language)
            word = _as(word, word.role if leads and not hyphened else Role.TITLE)
        words.append(word)
    return replace(tags, words=tuple(words))


def for_request(tags: Tags, language: str, vocabulary: Collection[str], creates: bool) -> Tags:
    """Gives the title a word that no request is made of, or else leaves that word over.

    `vocabulary` holds the words that requests are made of.
    """
    tags = _with_quoted_title(tags) if creates else tags
    words, spans = list(tags.words), tags.spans(*Role)
    titles = tags.spans(Role.TITLE)
    for at, word in enumerate(words):
        typed = fold(tags.text[word.start : word.end])
        if word.role is not Role.FRAME or not _is_strange(typed, vocabulary):
            continue
        before = next((w for w in words[:at][::-1] if tags.text[w.start].isalnum()), None)
        if not titles:
            # "Cancel Friday's harbor" must not become a change to whatever is on Friday.
            words[at] = _as(word, Role.TITLE) if at and not creates else word
        elif creates and word.start > titles[0].start:
            follows = before and before.role is Role.TITLE
            words[at] = _as(word, Role.TITLE if follows else Role.EXTRA)
        elif creates and not at and word.end + 1 == titles[0].start:
            words[at] = _as(word, Role.EXTRA)
    if len(spans) > 1 and spans[-2].role is Role.TITLE and _trails(spans[-1], language):
        words = [_as(w, Role.TITLE) if w.start >= spans[-1].start else w for w in words]
    return replace(tags, words=tuple(words))


def _with_quoted_title(tags: Tags) -> Tags:
    """A title in quotes is all of them, even the date in "4th of July party"."""
    for quote in _QUOTED.finditer(tags.text):
        inside = [word for word in tags.words if quote.start() < word.start < quote.end() - 1]
        if any(word.role is Role.TITLE for word in inside):
            title = dict.fromkeys(Role, 0.0) | {Role.TITLE: 1.0}
            words = (replace(w, roles=title) if w in inside else w for w in tags.words)
            return replace(tags, words=tuple(words))
    return tags


def _trails(last: TaggedSpan, language: str) -> bool:
    """Whether it is a list's last item, or the end of a Chinese word, after the title."""
    said = common.WORD.findall(fold(last.text))
    if last.role is not Role.FRAME or all(_is_courtesy(word, language) for word in said):
        return False
    if HAN.match(last.text):
        return len(said) == 1 or (len(said) == 2 and common.means("small", said[0], language))
    return last.text.startswith(",") and len(said) == 1 and not common.holds("finishing", said[0])


def _is_strange(typed: str, vocabulary: Collection[str]) -> bool:
    if len(typed) < 3 or not typed.isalpha() or typed in vocabulary:
        return False
    if any(common.means(kind, typed) for kind in ("lead_in", "closing")):
        return False
    slip = process.extractOne(typed, vocabulary, scorer=fuzz.ratio, score_cutoff=SLIP)
    return len(typed) < SHORTEST_SLIP or not slip


def _is_courtesy(typed: str, language: str) -> bool:
    kinds = ("small", "opening", "closing")
    return not typed.isalnum() or any(common.means(kind, typed, language) for kind in kinds)


def _as(word: Word, role: Role) -> Word:
    """The chances of frame and title both go to `role`."""
    both = (Role.FRAME, Role.TITLE)
    pooled = dict.fromkeys(both, 0.0) | {role: sum(word.roles[each] for each in both)}
    return replace(word, roles={**word.roles, **pooled})
