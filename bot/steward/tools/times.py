"""Reading and showing times as one person would."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from steward.contracts.text import Text
from steward.language import time
from steward.language.time import Frame, Reading, Schedule, Unclear
from steward.store.owners import Profile
from steward.tools.results import Ask


class ZoneUnknown(Exception):
    """The executor asks for the zone, then makes the call again."""


class Times:
    def __init__(
        self,
        profile: Profile,
        default_zone: str,
        now: datetime,
        asked_at: datetime | None,
        say: Callable[[str], Text],
        message: str = "",
    ) -> None:
        self._message = message
        self._profile, self._now, self._asked_at, self._say = profile, now, asked_at or now, say
        self.zone = profile.zone or default_zone
        """Empty while it is unknown."""

    @property
    def frame(self) -> Frame:
        """For reading: as of when the message was sent. Asks for the zone if need be."""
        if not self.zone:
            raise ZoneUnknown
        return self._frame(self._asked_at)

    @property
    def present(self) -> Frame:
        """For showing: as of now, and in UTC while the zone is unknown."""
        return self._frame(self._now)

    def read(
        self, words: str, base: Schedule | None = None, slot: str = "when", about: str = ""
    ) -> Reading:
        """Words that are unclear become a question, whose answer fills `slot`."""
        if not self.zone and (elapsed := self._elapsed(words, base)):
            return elapsed
        with self._asking(slot):
            return time.read(words, self.frame, base, about)

    def period(
        self, words: str, slot: str = "when", past: bool = False
    ) -> tuple[datetime, datetime]:
        """With `past`, or in a question about the past, February is the last one."""
        with self._asking(slot):
            return time.read_period(words, self.frame, self._message, past)

    def lasting(self, words: str) -> str:
        """Return words for the same period that a later call can read without this message."""
        start, end = self.period(words)
        if (start, end) == time.read_period(words, self.frame):
            return words
        if end - start < timedelta(hours=23):
            return f"{start:%F} from {start:%H:%M} to {end:%H:%M}"
        return f"{start:%F} to {end - timedelta.resolution:%F}"

    def describe(self, when: Schedule | datetime) -> str:
        language = self._profile.language
        if isinstance(when, Schedule):
            words = time.describe(when, self.present, language)
        else:
            words = time.describe_instant(when, self.present, language)
        return words if self.zone else f"{words} UTC"

    def with_dates(self, text: str) -> str:
        """For text that is kept. While the zone is unknown, so is the date of "yesterday"."""
        return time.with_dates(text, self.frame, self._profile.language) if self.zone else text

    def quiet_until(self) -> datetime | None:
        """The end of the quiet hours, while they last."""
        if not self._profile.quiet_hours:
            return None
        start, end = self._profile.quiet_hours
        now = self._now.astimezone(self.present.zone)
        clock = now.time()
        if not (start <= clock < end if start < end else clock >= start or clock < end):
            return None
        return datetime.combine(now.date() + timedelta(days=clock >= end), end, now.tzinfo)

    def _frame(self, now: datetime) -> Frame:
        zone, day_first = self.zone or "UTC", self._profile.day_first
        if day_first is None:
            day_first = time.day_first_for(zone, self._profile.locale)
        parts = {**time.DEFAULT_PARTS, **self._profile.day_parts}
        twelve_hour, language = self._profile.twelve_hour, self._profile.language
        return Frame(now, ZoneInfo(zone), day_first, parts, twelve_hour, language)

    def _elapsed(self, words: str, base: Schedule | None) -> Reading | None:
        try:
            reading = time.read(words, self._frame(self._asked_at), base)
        except Unclear:
            return None
        return reading if reading.elapsed else None

    @contextmanager
    def _asking(self, slot: str) -> Iterator[None]:
        try:
            yield
        except Unclear as unclear:
            raise self.question(unclear, slot) from None

    def question(self, unclear: Unclear, slot: str = "when") -> Ask:
        text = self._say(f"tools.time_{unclear.reason}")
        return Ask(text, slot, "time", unread=unclear.reason == "unreadable")
