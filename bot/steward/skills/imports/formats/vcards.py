"""The birthdays in a contacts file. Nothing else about a contact is kept."""

import re
from collections.abc import Iterator
from datetime import date

from steward.domain.calendar import ical
from steward.skills.imports.rows import BirthdayRow, Remark, Row

LEAP_YEAR = 2000

_BEGIN = re.compile(r"^BEGIN:VCARD[ \t]*$", re.I | re.M)
_DAY = re.compile(r"(?:\d{4}-?|--)(\d\d)-?(\d\d)(?:T.*)?")
# Android's cards wrap a name with "=" at the end of the line, and photos in ways of their own.
_WANTED = re.compile(r"^(?:\w+\.)?(?:FN|N|ORG|BDAY)[;:].*(?:(?:(?<==)\n=|\n[ \t]).*)*", re.I | re.M)


def fits(text: str) -> bool:
    return bool(_BEGIN.search(text))


def read(text: str) -> Iterator[Row]:
    from vobject.base import VObjectError

    for card in _BEGIN.split(text)[1:]:
        try:
            yield _birthday(card)
        except (VObjectError, ValueError, LookupError):
            yield Remark("damaged", ical.field(card, "FN"))


def _birthday(text: str) -> Row:
    import vobject

    lines = ["BEGIN:VCARD", *_WANTED.findall(text), "END:VCARD", ""]
    card = vobject.readOne("\n".join(lines), allowQP=True)
    names = (card.getChildValue("fn"), card.getChildValue("n"), *card.getChildValue("org", ()))
    name = next(filter(None, (" ".join(str(each or "").split()) for each in names)), "")
    if not (written := card.getChildValue("bday", "").strip()):
        return Remark("no_birthday", name)
    if not name:
        return Remark("no_title")
    try:
        month, day = map(int, found.groups() if (found := _DAY.fullmatch(written)) else ())
        date(LEAP_YEAR, month, day)
    except ValueError:
        return Remark("odd_birthday", name, value=written)
    return BirthdayRow(name, month, day)
