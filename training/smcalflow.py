"""Reads SMCalFlow, whose turns are labelled with programs.

A program quotes the subject, the people and the place, which are looked up in the sentence. It does
not quote the time, whose words are found by their spelling.
"""

import gzip
import json
import re
from collections.abc import Iterator
from pathlib import Path

from steward.language.tagger.labels import CAPTURES, Goal, Role
from training.sample import ANY_ROLE, Roles, Sample, roles

_DAY = r"(?:mon|tues?|wed(?:nes)?|thur?s?|fri|sat(?:ur)?|sun)(?:days?)?"
_MONTH = (
    r"jan(?:uary)?|feb(?:ruary)?|march|april|may(?= \d)|june|july|aug(?:ust)?|sept?(?:ember)?"
    r"|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?"
)
_NUMBER = r"one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|fifteen|thirty"
_CORE = (
    rf"(?:\d[\d:/.-]*(?:st|nd|rd|th|[ap]\.?m\.?)?|(?<=[\d] )[ap]\.?m\b\.?|{_DAY}|{_MONTH}|today"
    r"|tom+or+ow|tonight|yesterday|noon|midnight|morning|afternoon|evening|night|weekend|weeks?"
    rf"|months?|year|days?|hours?|hrs?|minutes?|mins?|o'? ?clock|(?<=at )(?:{_NUMBER})|pm|now)"
)
_LINK = (
    r"(?:at|on|in|for|from|to|until|till|the|this|next|of|every|all|between|and|around|by|an?|half"
    rf"|early|late|later|coming|upcoming|last|end|after|before|starting|ending|{_NUMBER})"
)
_TIME = re.compile(
    rf"(?<!\w)(?:(?!and){_LINK} +)*{_CORE}(?:[ ,@-]+(?:{_LINK} +)*{_CORE})*(?!\w)", re.IGNORECASE
)
_GENERIC = re.compile(r"\b(?:meeting|appointment|appt|call|lunch|dinner|breakfast)\b", re.I)
_BOOKING = re.compile(r"\b(?:schedule|create|calendar|add|set up|event|make an?|put)\b", re.I)
_SUBJECT = re.compile(r'Event\.subject_\? \(\?~?= "([^"]+)"')
_PERSON = re.compile(r'PersonName\.apply "([^"]+)"')
_PLACE = re.compile(r'LocationKeyphrase\.apply "([^"]+)"')
_BETWEEN_PEOPLE = r"(?:[ ,&]|\band\b)+"
_NEEDS_CONTEXT = re.compile(
    r"ReviseConstraint|Choose\w+Event|Confirm|NewClobber"
    r"|\(refer \((?:extensionConstraint \()?\^\((?:Event|Dynamic)\)"
)


def read(folder: Path) -> Iterator[Sample]:
    with gzip.open(folder / "smcalflow_dialogues.jsonl.gz", "rt", encoding="utf-8") as lines:
        for line in lines:
            for turn in json.loads(line)["turns"]:
                text, program = turn["user_utterance"]["original_text"].strip(), turn["lispress"]
                if goals := _goals(text, program, is_first=turn["turn_index"] == 0):
                    marks = _roles(text, program, goals[0])
                    yield Sample(text, frozenset(goals), tuple(marks), "smcalflow")


def _goals(text: str, program: str, is_first: bool) -> list[Goal]:
    if _NEEDS_CONTEXT.search(program):
        # "Tomorrow at 5 with Jo" is an answer here, but would be a capture on its own.
        return (
            [Goal.FOLLOW_UP] if re.search(r"\b(it|that|one|yes|no|instead)\b", text, re.I) else []
        )
    if "Pleasantry" in program:
        return [Goal.STATEMENT, Goal.FOLLOW_UP, Goal.HELP]
    if "Fence" in program or program.count("CommitEventWrapper") > 1:
        return []
    if "CreateCommit" in program:
        if re.search(r"\bremind", text, re.IGNORECASE):
            return [Goal.REMINDER_CREATE]
        if _BOOKING.search(text):
            return [Goal.CALENDAR_CREATE]
        told = [Goal.CALENDAR_CREATE, *CAPTURES, Goal.DATED_STATEMENT]
        return told if is_first else [*told, Goal.FOLLOW_UP]
    if "UpdateCommit" in program:
        return [Goal.CALENDAR_CHANGE]
    if "DeleteCommit" in program:
        return [Goal.CALENDAR_DELETE]
    if "Weather" in program:
        return [] if "Event" in program else [Goal.WEATHER]
    if "FindEventWrapper" in program or "FindNumNextEvent" in program:
        free = re.search(r"\b(free|available)\b", text, re.IGNORECASE)
        return [Goal.CALENDAR_FREE if free else Goal.CALENDAR_LIST]
    return []


def _roles(text: str, program: str, goal: Goal) -> list[Roles]:
    if goal in (Goal.FOLLOW_UP, Goal.STATEMENT):
        return [ANY_ROLE] * len(text)
    changes = goal is Goal.CALENDAR_CHANGE
    marks = [roles(Role.FRAME, Role.EXTRA) if changes else roles(Role.FRAME)] * len(text)

    def mark(pattern: str | re.Pattern[str], *allowed: Role) -> None:
        for found in re.finditer(pattern, text):
            marks[found.start() : found.end()] = [roles(*allowed)] * len(found[0])

    subjects = _SUBJECT.findall(program)
    mark(_GENERIC, *([Role.TITLE, Role.FRAME] if subjects else [Role.TITLE]))
    mark(_TIME, Role.TIME, *([Role.NEW_TIME] if changes else []))
    mark(r"(?i)\bfor (?:\S+ ){1,3}(?:hours?|minutes|mins?)\b", Role.LENGTH, Role.NEW_TIME)
    if names := "|".join(map(re.escape, _PERSON.findall(program))):
        person = rf"(?:{names})\b"
        mark(rf"(?i)\b(?:with )?{person}(?:{_BETWEEN_PEOPLE}{person})*", Role.PEOPLE)
    mark(r"(?i)\bwith (?:my|the|\w+'s) (?:team|manager|boss|supervisor)\b", Role.PEOPLE)
    for place in _PLACE.findall(program):
        mark(rf"(?i)\b{re.escape(place)}", Role.PLACE)
    for number, subject in enumerate(subjects):
        if subject.lower() not in text.lower():
            return [ANY_ROLE] * len(text)
        role = Role.NEW_TITLE if changes and number else Role.TITLE
        mark(rf"(?i)(?<!\w){re.escape(subject)}", role)
    # "After my lunch" places one event by another, which takes a look at the calendar.
    if goal is Goal.CALENDAR_CREATE and "FindEventWrapper" in program:
        mark(r"(?i)\b(?:right |just )?(?:after|before|following|during)\b.*", Role.EXTRA)
    return marks
