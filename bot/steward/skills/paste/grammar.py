"""Finds the events and todos in a text with the time grammar alone: one for each dated clause."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from steward.domain.pasted_text import has, pattern, without
from steward.language import time
from steward.language.script import HAN, fold
from steward.language.time.fragments import Fragment, TimeRun
from steward.skills.paste import moves
from steward.skills.paste.entries import PastedEntry
from steward.skills.paste.sentences import LONGEST_SUBJECT, PastedText, labelled, sentences

LONGEST_SENTENCE = 400
LONGEST_TITLE = 120
_DAY = {"monthdays", "weekdays", "days_ahead", "pair", "start", "until", "feast"}
_DASH = re.compile(r"(?<= )[-–—](?= (?!(?:\S+ ){0,2}\d)(\w+))")
_SEAT = re.compile(r"\d+[AP]")
"""Or a room or a flat. Typed in a request, "12a" would be a time."""
_STOP = "|"
_EDGES = " ,，;；:：-–—、|"


@dataclass
class PasteFindings:
    entries: list[PastedEntry] = field(default_factory=list)
    unsure: list[str] = field(default_factory=list)
    """Sentences that have dates, but no one reading."""


def findings(pasted: PastedText) -> PasteFindings:
    found = PasteFindings()
    subject = _subject(pasted)
    opening = _opening(pasted.lines)
    for line in _with_forms_read(pasted.lines, subject, found):
        label, _ = labelled(line)
        for sentence in sentences(line):
            if len(sentence) > LONGEST_SENTENCE or has("not_the_readers", sentence):
                continue
            if moved := _moved(sentence, subject or opening):
                found.entries.append(moved)
                continue
            for clause in _clauses(sentence):
                days = _days(clause)
                topic, is_labelled = subject or opening, bool(label and subject)
                entry = _entry(clause, days[0], topic, is_labelled) if len(days) == 1 else None
                if entry and not has("called_off", clause):
                    found.entries.append(entry)
                elif days or has("same_day", clause) or _is_retimed(clause):
                    found.unsure.append(clause)
    return found


def _subject(pasted: PastedText) -> str:
    """Under "Your booking is confirmed", the next line says what was booked."""
    subject = "" if _days(pasted.subject) else pasted.subject
    if subject and has("vague_title", _title(subject)):
        plain = (line for line in pasted.lines[:2] if _is_heading(line) and not labelled(line)[0])
        return next((line for line in plain if not line.startswith(subject)), subject)
    return subject


def _moved(sentence: str, topic: str) -> PastedEntry | None:
    for subject, old, new in moves.readings(sentence):
        subject, was = _cut_day(subject)
        earlier = [*filter(None, [was]), *(run.text for run in _days(old.strip()))]
        if len(earlier) > 1 or has("moved_from", new := new.strip()):
            continue  # The grammar would read "from Monday to Friday" as five days.
        if earlier and not _days(new) and time.is_time(new):
            new = f"{earlier[0]}, {new}"  # Only the hour changes.
        clause = f"{subject.strip(_EDGES)}: {new}"
        if len(days := _days(clause)) != 1:
            continue
        if without("before_time", clause[len(clause) - len(new) : _span(days[0])[0]]):
            continue  # It moves to another place, and not to another day.
        if entry := _entry(clause, days[0], topic, False):
            return entry.model_copy(update={"was": next(iter(earlier), _words(days))[:200]})
    return None


def _is_retimed(clause: str) -> bool:
    return any(time.is_time(each.new) for each in moves.readings(clause))


def _cut_day(subject: str) -> tuple[str, str]:
    """Split "yoga on Friday" or "Friday's yoga" into the thing and its day."""
    days = [run for run in Fragment(subject).runs() if run.features.keys() & (_DAY - {"feast"})]
    if len(days) != 1:
        return subject, ""
    start, end = _span(days[0])
    rest = _joined(without("before_time", subject[:start]), without("after_time", subject[end:]))
    return rest, _words(days)


def _opening(lines: list[str]) -> str:
    """A text with no subject is about its first sentence, if that is short and has no date."""
    first = next((each for line in lines for each in sentences(line)), "")
    return _title(first) if _is_heading(first) else ""


def _with_forms_read(lines: list[str], subject: str, found: PasteFindings) -> list[str]:
    """Takes out each group of lines such as "Date:", "Time:" and "Where:", as one event."""
    rest: list[str] = []
    forms: list[dict[str, str]] = []
    for line in lines:
        label, value = labelled(line)
        if not (part := _form_part(label, value)):
            rest.append(line)
            continue
        if not forms or part in forms[-1]:
            nearest = bool(forms) or not label
            heading = rest[-1] if nearest and rest and _is_heading(rest[-1]) else ""
            forms.append({"heading": heading or subject or next(iter(rest[-1:]), "")})
        forms[-1][part] = value
    for form in forms:
        said = " ".join(form[part] for part in ("date", "time") if part in form)
        days, title = _days(said), _title(form.get("title") or form["heading"])
        if len(days) == 1 and title:
            when, place = _words(_with_clock(days[0])), form.get("place", "")[:LONGEST_TITLE]
            found.entries.append(PastedEntry(kind="event", title=title, when=when, place=place))
        elif said:
            found.unsure.append(said)
    return rest


def _form_part(label: str, value: str) -> str:
    """A line that is nothing but a date or a time needs no label."""
    if label:
        return next((p for p in ("date", "time", "place", "title") if has(f"{p}_label", label)), "")
    if len(value) > LONGEST_TITLE or not (any(map(str.isdigit, value)) and time.is_time(value)):
        return ""
    return "date" if _days(value) else "time"


def _is_heading(line: str) -> bool:
    return len(line) <= LONGEST_SUBJECT and not (has("greeting", line) or _days(line))


def _days(text: str) -> list[TimeRun]:
    """The runs of words that name a day. In "2 April - Last day of term", only the first does."""
    if not 0 < len(text) <= LONGEST_SENTENCE:
        return []
    # The grammar would read 22日前 as "22 days ago", and carry on past a dash into the title.
    folded = fold(text)
    stops = [found.start() for found in pattern("deadline_suffix").finditer(folded)]
    dashes = [found.start() for found in _DASH.finditer(text) if not time.is_time(found[1])]
    masked = "".join(_STOP if at in (*stops, *dashes) else each for at, each in enumerate(text))
    days = [
        run
        for run in Fragment(masked).runs()
        if run.features.keys() & _DAY
        if "clocks" in run.features or not any(map(run.followed_by, ("possessive", "attributive")))
    ]
    # Beside a date, the feast in "Easter holidays" is the title.
    days = [run for run in days if run.features.keys() != {"feast"}] or days
    heads = days and days[0].leads and _span(days[0])[1] + 1 in dashes
    return days[:1] if heads else days


def _clauses(sentence: str) -> Iterator[str]:
    """Cuts at the last comma or "and" between one date and the next."""
    days, start = _days(sentence), 0
    for one, following in pairwise(days):
        joints = pattern("joint").finditer(fold(sentence), _span(one)[1], _span(following)[0] + 1)
        if cuts := list(joints):
            yield sentence[start : cuts[0].start()]
            start = cuts[0].end()
    yield sentence[start:]


def _entry(clause: str, day: TimeRun, subject: str, is_labelled: bool) -> PastedEntry | None:
    runs = _with_clock(day)
    start, end = _span(runs[0])[0], _span(runs[-1])[1]
    before, after = clause[:start], clause[end:]
    between = clause[_span(runs[0])[1] : _span(runs[-1])[0]]
    due = has("due_before", before) or has("due_words", day.text) or has("due_after", after)
    is_task = has("asks", f"{before} {after}".strip()) and not has("attend", clause)
    when = without("due_words", _words(runs)) if due else _words(runs)
    before, after = without("before_time", before), without("after_time", after)
    place = ""
    if not (due or is_task):
        (between, first), (after, second) = _cut_place(between), _cut_place(after)
        place = first or second
    title = _title(_joined(before, between, after))
    if subject and (is_labelled or has("vague_title", title)):
        title = subject if has("vague_title", title) else f"{title} ({subject})"
    if not title:
        return None
    return PastedEntry(
        kind="todo" if due or is_task else "event", title=title, when=when, place=place
    )


def _with_clock(day: TimeRun) -> list[TimeRun]:
    """The day, and a time of day that stands apart from it. "Parents' evening" is none."""
    if "clocks" in day.features:
        return [day]
    runs = day.fragment.runs()
    clocks = [run for run in runs if "clocks" in run.features and not _SEAT.fullmatch(run.text)]
    return sorted([day, *clocks[:1]], key=lambda run: run.start)


def _words(runs: list[TimeRun]) -> str:
    return ", ".join(run.text.strip(" ,，") for run in runs)[:200]


def _span(run: TimeRun) -> tuple[int, int]:
    tokens = run.fragment.tokens
    return tokens[run.start].start, tokens[run.end - 1].end


def _cut_place(words: str) -> tuple[str, str]:
    if not (found := pattern("place").match(fold(words))):
        return words, ""
    start, end = found.span(found.lastindex or 0)
    return words[found.end() :], words[start:end].strip()[:LONGEST_TITLE]


def _joined(*parts: str) -> str:
    text = ""
    for part in filter(None, (part.strip(_EDGES) for part in parts)):
        text += part if not text or (HAN.match(text[-1]) and HAN.match(part)) else f" {part}"
    return text


def _title(words: str) -> str:
    words = re.sub(r"[(（]\s*[)）]", "", words)
    words = without("closing", without("opening", words.strip())).strip(f"{_EDGES}!！")
    if len(words) > LONGEST_TITLE:
        words = words[: LONGEST_TITLE - 1] + "…"
    return words[:1].upper() + words[1:]
