"""What should ring, worked out with no code of Steward's."""

from dataclasses import dataclass, field
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

DAY = timedelta(days=1)


@dataclass
class Expected:
    """One reminder: once at `due`, `every` so often, or daily at `wall`."""

    title: str
    due: datetime | None
    every: timedelta | None = None
    wall: time | None = None
    day: date | None = None
    """Whose ring `due` is, for a daily one."""
    owed: list[datetime] = field(default_factory=list)
    """Occurrences that have passed since the last check."""
    rings: list[tuple[datetime, datetime]] = field(default_factory=list)
    """Since the last check: when each really arrived, and what the clock said then."""
    may_repeat: list[datetime] = field(default_factory=list)
    """For each crash and each wrong clock, one repeat is allowed until this time."""

    @classmethod
    def daily(cls, title, wall, zone, now):
        daily = cls(title, None, wall=wall)
        daily._next_day(zone, now)
        return daily

    def pass_time(self, zone, now):
        while self.due and self.due <= now:
            self.owed.append(self.due)
            if self.wall:
                self._next_day(zone, self.due)
            else:
                self.due = self.every and self.due + self.every

    def move(self, zone, now):
        """That day's ring keeps its wall time or, if that has passed there, its instant."""
        if self.wall:
            before, self.due = self.due, self._at(self.day, zone)
            if self.due <= now:
                day = self.day
                self._next_day(zone, now)
                if before < self.due:
                    self.due, self.day = before, day

    def check(self):
        """At a moment when nothing is wrong. Returns the number of repeats."""
        for due in self.owed:
            assert any(max(ring) >= due for ring in self.rings), f"lost at {due}: {self}"
        repeats = 0
        for arrived, shown in self.rings:
            if passed := [due for due in self.owed if due <= arrived]:
                del self.owed[: len(passed)]
            elif arrived == shown:
                self.may_repeat = [until for until in self.may_repeat if until >= arrived]
                assert self.may_repeat, f"rang for nothing at {arrived}: {self}"
                del self.may_repeat[0]
                repeats += 1
        self.owed, self.rings = [], []
        return repeats

    def _next_day(self, zone, after):
        self.day = after.astimezone(ZoneInfo(zone)).date() - DAY
        while (due := self._at(self.day, zone)) <= after:
            self.day += DAY
        self.due = due

    def _at(self, day, zone):
        return datetime.combine(day, self.wall, ZoneInfo(zone)).astimezone(UTC)
