"""Reads HWU64, whose rows mark a few slots: `wake me at [time : five]`, and the file of intents."""

import gzip
import json
import re
from collections.abc import Iterator
from pathlib import Path

from steward.language.tagger.labels import CAPTURES, UNSUPPORTED, Goal, Role
from training.sample import ANY_ROLE, Piece, Sample, roles

HELD_OUT = "held out"
_SLOT = re.compile(r"\[(\w+) : ([^\]]*)\]")
_ROLES = {
    "event_name": roles(Role.TITLE),
    "date": roles(Role.TIME),
    "time": roles(Role.TIME),
    "timeofday": roles(Role.TIME),
    "general_frequency": roles(Role.TIME),
    "list_name": roles(Role.LIST, Role.FRAME),
    "place_name": roles(Role.PLACE, Role.TITLE),
    "business_name": roles(Role.PLACE, Role.TITLE),
    "person": roles(Role.PEOPLE, Role.TITLE),
    "relation": roles(Role.PEOPLE, Role.TITLE),
}
_UNMARKED = ANY_ROLE - {Role.EXTRA}
_FRAME_WORDS = re.compile(
    r"\b(olly|alexa|siri|please|calendar|remind|reminders?|notify|notification|list|items?|event)\b"
)
_GOALS = {
    ("alarm", "set"): [Goal.ALARM, Goal.REMINDER_CREATE, Goal.TIMER],
    ("alarm", "query"): [Goal.REMINDER_LIST],
    ("alarm", "remove"): [Goal.REMINDER_DELETE],
    ("calendar", "set"): [Goal.CALENDAR_CREATE, Goal.REMINDER_CREATE, *CAPTURES],
    ("calendar", "query"): [Goal.CALENDAR_LIST, Goal.REMINDER_LIST, Goal.TODO_LIST],
    ("calendar", "remove"): [Goal.CALENDAR_DELETE, Goal.REMINDER_DELETE],
    ("lists", "createoradd"): [Goal.TODO_ADD],
    ("lists", "query"): [Goal.TODO_LIST],
    ("lists", "remove"): [Goal.TODO_DELETE, Goal.TODO_DONE],
    ("weather", "query"): [Goal.WEATHER],
}
_NOT_OURS = {
    "takeaway": [Goal.ORDER],
    "transport": [Goal.BOOK, Goal.DIRECTIONS],
    "email": [Goal.CONTACT],
    "social": [Goal.CONTACT],
    "play": [Goal.MEDIA],
    "music": [Goal.MEDIA, Goal.STATEMENT],
    "audio": [Goal.DEVICE, Goal.MEDIA],
    "iot": [Goal.DEVICE],
    "general": [Goal.OTHER, Goal.STATEMENT, Goal.FOLLOW_UP],
}
_ALSO = {
    "other": [*UNSUPPORTED, Goal.STATEMENT, Goal.FOLLOW_UP, Goal.HELP, Goal.COMMAND],
    "reminder_create": [Goal.ALARM],
    "calendar_list": [Goal.CALENDAR_FREE],
    "calendar_change": [Goal.CALENDAR_DELETE],
    "todo_change": [Goal.TODO_DELETE, Goal.TODO_DONE],
}


def read(folder: Path) -> Iterator[Sample]:
    with gzip.open(folder / "hwu_train.tsv.gz", "rt", encoding="utf-8") as rows:
        next(rows)
        for row in rows:
            scenario, intent, marked = row.rstrip("\n").split("\t")
            if goals := _GOALS.get((scenario, intent)):
                yield Sample.of(_pieces(marked), goals, "hwu ours")
            else:
                goals = _NOT_OURS.get(scenario, [Goal.OTHER])
                text = _SLOT.sub(r"\2", marked)
                yield Sample.of([(text, ANY_ROLE)], goals, "hwu other")


def read_intents(file: Path) -> Iterator[Sample]:
    """Every row, with the source HELD_OUT for those outside the training split."""
    for line in file.read_text(encoding="utf-8").splitlines():
        row = json.loads(line)
        goals = [goal for name in row["intent"] for goal in (Goal(name), *_ALSO.get(name, []))]
        source = "intents" if row["split"] == "train" else HELD_OUT
        yield Sample.of([(row["text"], _UNMARKED)], goals, source)


def _pieces(marked: str) -> Iterator[Piece]:
    parts = _SLOT.split(marked)
    for at in range(0, len(parts), 3):
        for number, words in enumerate(_FRAME_WORDS.split(parts[at])):
            yield words, roles(Role.FRAME) if number % 2 else _UNMARKED
        if at + 2 < len(parts):
            yield parts[at + 2], _ROLES.get(parts[at + 1], _UNMARKED)
