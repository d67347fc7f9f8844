"""Cuts a pasted text into its subject, its sentences and its "Label: value" lines."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from email.utils import parsedate_to_datetime

from steward.domain.pasted_text import has, pattern, without
from steward.language.script import fold

LONGEST_SUBJECT = 70
WRAPPED_FROM = 55
"""Characters. A line this long that ends in mid-sentence was wrapped by a mail program."""

_MARKS = re.compile(
    r"^(?:[>\s]|[-*•·–]\s|\d{1,2}(?:[.)]\s|[、)）]|[.．](?=[^\d\s]))|[(（]\d[)）])+"
)
_LABELLED = re.compile(r"([^\d:：.。,，]{1,24}?)\s*[:：]\s*(?!//)(\S.*)")
_END = re.compile(r"[.!?]\s+(?![a-z])|[。！？；]\s*")


@dataclass
class PastedText:
    subject: str = ""
    sent: datetime | None = None
    """When an e-mail was written, which is what its "tomorrow" counts from."""
    lines: list[str] = field(default_factory=list)


def parsed(text: str) -> PastedText:
    pasted, in_headers, open_line = PastedText(), False, False
    for raw in text.splitlines():
        line = " ".join(_MARKS.sub("", raw).replace("**", "").split())
        label, value = labelled(line)
        in_headers = has("mail_header", label) or (in_headers and has("date_label", label))
        if in_headers:
            _note_header(pasted, label, value)
        elif open_line and line and not (label or raw.lstrip("> ")[:1] != line[:1]):
            pasted.lines[-1] += f" {line}"
        elif line and not has("forward_mark", line):
            pasted.lines.append(line)
        open_line = not in_headers and len(line) >= WRAPPED_FROM and line[-1] not in ".!?:。！？"
        open_line &= bool(pasted.lines) and not label
    first = next(iter(pasted.lines), "")
    heading = len(first) <= LONGEST_SUBJECT and not re.search(r"[,，.。:：]$", first)
    if heading and not (pasted.subject or has("greeting", first) or labelled(first)[0]):
        pasted.subject = first.rstrip("!！")
    return pasted


def labelled(line: str) -> tuple[str, str]:
    """The label, if it has one, and the rest."""
    found = _LABELLED.fullmatch(line)
    return (found[1], found[2]) if found and len(found[1].split()) <= 3 else ("", line)


def sentences(line: str) -> list[str]:
    folded = pattern("abbreviation").sub(lambda found: "_" * len(found[0]), fold(line))
    # Folding turns full-width stops into plain ones, so the ends are sought in the line itself.
    ends = [end.end() for end in _END.finditer(line) if folded[end.start()] != "_"]
    parts = (line[start:end] for start, end in zip([0, *ends], [*ends, len(line)], strict=True))
    return [bare for part in parts if (bare := part.strip().rstrip(".!?。！？；"))]


def _note_header(pasted: PastedText, label: str, value: str) -> None:
    if has("subject_label", label):
        pasted.subject = pasted.subject or without("subject_prefix", value)
    elif has("date_label", label) and not pasted.sent:
        with suppress(ValueError, OverflowError):
            pasted.sent = parsedate_to_datetime(value)
        if not pasted.sent:
            from dateutil import parser

            with suppress(ValueError, OverflowError):
                pasted.sent = parser.parse(value, ignoretz=True)
