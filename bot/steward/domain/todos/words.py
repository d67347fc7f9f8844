"""Takes what someone typed for a todo apart: its tasks, its priority and its due date."""

import re
from functools import cache, lru_cache
from typing import Literal

from steward.language import common, time
from steward.language.locales import by_language
from steward.language.script import HAN, fold

Priority = Literal["high", "normal", "low"]
PRIORITIES: tuple[Priority, ...] = ("high", "normal", "low")

LONGEST_PART = 5
"""Words. A longer stretch between two commas is a clause, not an item."""
_EDGES = " ,，;；:：-–—(（"
_BULLET = re.compile(r"^\s*(?:[-*•☐]|\d{1,3}[.)])\s+")
_TAIL = 60
_TOKEN = re.compile(r"[a-z\d]+|\S")


@cache
def pattern(form: str) -> re.Pattern[str]:
    """`<name>` stands for that entry of the word files, in any language."""
    files = by_language("words", "todos").values()
    return re.compile(
        re.sub(r"<(\w+)>", lambda name: f"(?:{'|'.join(f[name[1]] for f in files)})", form)
    )


def is_a(name: str, words: str) -> bool:
    return bool(pattern(f"<{name}>").fullmatch(fold(words).strip()))


def holds(name: str, words: str) -> bool:
    return bool(pattern(f"<{name}>").search(fold(words)))


def list_name(words: str) -> str:
    """Empty for the main list."""
    words = " ".join(words.split())
    if is_a("main_list", words):
        return ""
    suffix = pattern("<list_suffix>").search(fold(words))
    return words[: suffix.start()] if suffix else words


@lru_cache(maxsize=1024)
def same_list(one: str, other: str) -> bool:
    """The groceries list and the grocery list are one list."""
    first, second = (re.sub("ie$", "y", " ".join(common.naming_words(n))) for n in (one, other))
    return first == second


def identity(title: str) -> tuple[str, ...]:
    """Equal for titles that differ only in case, spacing, articles, plurals or a full stop."""
    bare = pattern("<article>").sub("", fold(title).rstrip(" .!"))
    return tuple(re.sub(r"(?<=[a-z]{3})s$", "", word) for word in _TOKEN.findall(bare))


def cut_priority(text: str) -> tuple[str, Priority | None]:
    folded, tail = fold(text), max(len(text) - _TAIL, 1)
    for level in reversed(PRIORITIES):
        if found := pattern(rf"[(\[]?<{level}>[)\]:,-]+\s*(?=\S)").match(folded):
            return text[found.end() :], level
        if (found := pattern(rf"<{level}>\s+(?=<verb>)").match(folded)) and folded[1].isdigit():
            return text[found.end() :], level
        apart = pattern(rf"(?:[,;(\[]|\s-)\s*<{level}>\s*(?:[)\]]|$|(?=,))").search(folded, tail)
        last = pattern(rf"\s(?:<before_priority>\s*)?<{level}>$").search(folded, tail)
        if found := apart or (last and pattern("<plain_priority>").search(last[0]) and last):
            return text[: found.start()].rstrip() + text[found.end() :], level
    return text, None


def cut_due(text: str) -> tuple[str, str]:
    """The title and the time words, which are empty unless they clearly give a due date."""
    folded = fold(text)
    for marker in pattern("<deadline>").finditer(folded, max(len(text) - _TAIL, 1)):
        title, when = text[: marker.start()].rstrip(_EDGES), text[marker.end() :].strip(" )）")
        if title and when and time.is_time(when):
            return title, when
    for marker in pattern("<after_deadline>").finditer(folded):
        before, after = text[: marker.start()], text[marker.end() :].strip(_EDGES)
        if after and marker.start() < _TAIL and time.is_time(before):
            return after, before
        if not after and not before.endswith(marker[0]) and (found := cut_due(before))[1]:
            return found
    cut = time.cut(text)
    if cut.unexplained or not (cut.title and cut.when):
        return text, ""
    sure, likely = (pattern(f"<{how}_time>").search(fold(cut.when)) for how in ("sure", "likely"))
    if text.startswith(cut.title):
        clear = sure or (likely and len(cut.title.split()) > 1)
    else:
        set_apart = text.startswith(cut.when) and folded[len(cut.when) :][:1] in ",:"
        leads = text.endswith(cut.title) and pattern("<leading_time>").match(folded)
        clear = (sure or likely) and bool(set_apart or leads)
    return (cut.title.rstrip(_EDGES), cut.when) if clear else (text, "")


def without_deadline(when: str) -> str:
    """What is wanted "by Friday" is due on Friday."""
    marker = pattern("^<deadline>|<deadline>$").search(fold(when))
    return (when[: marker.start()] + when[marker.end() :]).strip() if marker else when


def lines(text: str) -> list[str]:
    return [_BULLET.sub("", line).strip() for line in text.splitlines() if line.strip()]


def parts(text: str) -> list[str]:
    """Cut at every comma and "and", but for the one in "mac and cheese"."""
    folded = pattern("<one_thing>").sub(lambda found: "_" * len(found[0]), fold(text))
    joints = [found.span() for found in pattern("<comma>|<and>").finditer(folded)]
    edges = [0, *(edge for joint in joints for edge in joint), len(text)]
    cut = (text[start:end].strip() for start, end in zip(edges[::2], edges[1::2], strict=True))
    return [part for part in cut if part]


def tasks(text: str, on_named_list: bool) -> list[str]:
    """Three for "milk, eggs and bread", but one for "email Ana, Ben and Cy"."""
    found = parts(text)
    if len(found) < 2 or max(map(size, found)) > LONGEST_PART:
        return [text]
    verbs = [bool(pattern("<verb>").match(fold(part))) for part in found]
    longest = max(map(size, found))
    if any(verbs):
        several = all(verbs) and len(found) > 2 and min(map(size, found)) > 1
    elif len(found) > 2:
        several = on_named_list or longest <= 3
    else:
        several = on_named_list and longest <= 3
    return found if several and not re.search(r"://|[(\"“]", text) else [text]


def size(text: str) -> float:
    """In words, of which a Chinese character is about half."""
    return len(HAN.sub("", text).split()) + len(HAN.findall(text)) / 2
