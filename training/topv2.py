"""Reads TOPv2, whose rows are trees: `[IN:CREATE_REMINDER remind me to [SL:TODO call Jo ] ]`."""

import gzip
from collections.abc import Iterator
from pathlib import Path

from steward.language.tagger.labels import Goal, Role
from training.sample import ANY_ROLE, Roles, Sample, roles

_GOALS = {
    "CREATE_REMINDER": [Goal.REMINDER_CREATE],
    "CREATE_ALARM": [Goal.ALARM],
    "CREATE_TIMER": [Goal.TIMER],
    "GET_REMINDER": [Goal.REMINDER_LIST],
    "GET_ALARM": [Goal.REMINDER_LIST],
    "GET_TIMER": [Goal.REMINDER_LIST],
    "UPDATE_": [Goal.REMINDER_CHANGE],
    "DELETE_": [Goal.REMINDER_DELETE],
    "SILENCE_ALARM": [Goal.REMINDER_DELETE, Goal.FOLLOW_UP],
    "SNOOZE_ALARM": [Goal.FOLLOW_UP],
    "PAUSE_TIMER": [Goal.REMINDER_DELETE, Goal.FOLLOW_UP],
    "RESUME_TIMER": [Goal.FOLLOW_UP],
    "ADD_TIME_TIMER": [Goal.FOLLOW_UP],
    "SUBTRACT_TIME_TIMER": [Goal.FOLLOW_UP],
    "HELP_REMINDER": [Goal.HELP],
    "GET_WEATHER": [Goal.WEATHER],
}
_NOT_OURS = {
    "event": [Goal.OTHER],
    "messaging": [Goal.CONTACT],
    "music": [Goal.MEDIA],
    "navigation": [Goal.DIRECTIONS],
}
_TIMES = {"DATE_TIME", "RECURRING_DATE_TIME", "DATE_TIME_RECURRING", "PERIOD", "DURATION"}
_NAMES = {"TODO", "ALARM_NAME", "TIMER_NAME"}
_SELF = {"me", "my", "i", "myself", "us", "our", "we", "mine"}

Token = tuple[str, list[str]]
"""A word, and the slots that it lies in, outermost first."""


def read(folder: Path, domain: str) -> Iterator[Sample]:
    with gzip.open(folder / f"topv2_{domain}_train.tsv.gz", "rt", encoding="utf-8") as rows:
        next(rows)
        for row in rows:
            _, text, tree = row.rstrip("\n").split("\t")
            if domain in _NOT_OURS:
                yield Sample.of([(text, ANY_ROLE)], _NOT_OURS[domain], f"topv2 {domain}")
            elif sample := _labelled(text, tree, f"topv2 {domain}"):
                yield sample


def _labelled(text: str, tree: str, source: str) -> Sample | None:
    intent = tree.split()[0].removeprefix("[IN:")
    goals = next((goals for start, goals in _GOALS.items() if intent.startswith(start)), None)
    if not goals:
        return None
    tokens = list(_tokens(tree))
    has_ring = any(slots and slots[0] in _TIMES for _, slots in tokens)
    pieces, at = [], 0
    for word, slots in tokens:
        if (start := text.lower().find(word.lower(), at)) < 0:
            return None
        allowed = ANY_ROLE if Goal.FOLLOW_UP in goals else _roles(intent, word, slots, has_ring)
        pieces.append((text[at : (at := start + len(word))], allowed))
    return Sample.of(pieces, goals, source)


def _tokens(tree: str) -> Iterator[Token]:
    open_nodes: list[str] = []
    for part in tree.split():
        if part.startswith(("[IN:", "[SL:")):
            open_nodes.append(part)
        elif part == "]":
            open_nodes.pop()
        else:
            yield part, [node[4:] for node in open_nodes if node.startswith("[SL:")]


def _roles(intent: str, word: str, slots: list[str], has_ring: bool) -> Roles:
    if not slots:
        return roles(Role.FRAME)
    outer = slots[0]
    if outer in _NAMES and _TIMES.intersection(slots):
        return roles(Role.OWN_TIME if has_ring and intent == "CREATE_REMINDER" else Role.TIME)
    if outer in _NAMES or outer == "ORDINAL":
        return roles(Role.TITLE)
    if outer in _TIMES:
        is_new = intent in ("UPDATE_ALARM", "UPDATE_TIMER")
        return roles(Role.NEW_TIME if is_new else Role.TIME)
    if outer == "TODO_NEW":
        return roles(Role.NEW_TITLE)
    if outer.endswith("_NEW"):
        return roles(Role.NEW_TIME)
    if outer == "AMOUNT":
        return roles(Role.ALL)
    if outer == "LOCATION":
        return roles(Role.PLACE)
    if outer.startswith(("PERSON_REMINDED", "ATTENDEE")) and word.lower() not in _SELF:
        return roles(Role.PEOPLE)
    return roles(Role.FRAME)
