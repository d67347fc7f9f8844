from datetime import datetime
from itertools import islice
from pathlib import Path
from zoneinfo import ZoneInfo

from steward.language.time import Frame, Unclear, read

CASES = Path(__file__).parent.parent / "time"


def frame(now="2027-03-10T09:00", zone="America/New_York", **settings):
    return Frame(
        datetime.fromisoformat(now).replace(tzinfo=ZoneInfo(zone)), ZoneInfo(zone), **settings
    )


def table(name):
    lines = (CASES / name).read_text(encoding="utf-8").splitlines()
    return [tuple(map(str.strip, line.split("=>"))) for line in lines if not line.startswith("#")]


def shown(schedule, at):
    """The first three occurrences, and … if there are more."""
    coming = [o.astimezone(at.zone) for o in islice(schedule.occurrences(at.now), 4)]
    texts = [f"{o:%Y-%m-%d %H:%M}".removeprefix("2027-") for o in coming[:3]]
    return ", ".join(texts + ["…"] * (len(coming) > 3))


def outcome(words, at=None, base=None):
    at = at or frame()
    try:
        return shown(read(words, at, base).schedule, at)
    except Unclear as unclear:
        return unclear.reason
