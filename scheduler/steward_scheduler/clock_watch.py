"""Notices a clock that steps back, and sets again whatever rang in the time that it took back.

A clock that leaps ahead looks like downtime, so what falls due rings. Only its return shows that
those rings were early.
"""

import logging
from datetime import UTC, datetime, timedelta

from sqlalchemy.exc import OperationalError

from steward.contracts.clock import StepBack
from steward.language.time import describe_duration
from steward.store import clock_marks, leases, owners, queues
from steward.store.clock_marks import ItemPlace, Mark
from steward.store.database import Tx
from steward.store.items import KINDS, ItemStore
from steward.store.queues import Scope
from steward.store.savepoints import savepoint
from steward.tools.results import Result
from steward.tools.services import Services
from steward.tools.turn_context import TurnContext

log = logging.getLogger(__name__)

SMALLEST_STEP = 60
"""Seconds. After a smaller step, rings are at most that much early or late."""
MARK_EVERY = 30
DOUBTED_FOR = 86_400
"""Seconds after a leap for which it may yet be taken back."""
REWOUND_AT_ONCE = 50


class ClockWatch:
    """Keeps a mark for each share of the work, since the terminal may run on a simulated clock."""

    def __init__(self, services: Services, scope: Scope) -> None:
        self._services, self._scope = services, scope
        self._read: dict[str, float] = {}
        """This process's last reading of the clock."""
        self._ahead: dict[str, tuple[float, float]] = {}
        """A mark that another replica has put ahead of this one's clock, and since when."""

    def is_steady(self, tx: Tx) -> bool:
        """Look at the clock. False while a recovery is under way, of which it does one slice."""
        for name, share in self._shares().items():
            if self._look(tx, name, share).rewind_since is not None:
                self._rewind(tx, clock_marks.get(tx, name, self._now(), lock=True), share)
                return False
        return True

    def trusted_now(self, tx: Tx) -> datetime:
        """Return the time without any recent leap, for what cannot be undone, such as expiry."""
        now = self._now()
        marks = (clock_marks.get(tx, name, now) for name in self._shares())
        leaps = (m.leapt_to - m.leapt_from for m in marks if now - m.leapt_to < DOUBTED_FOR)
        unmarked = (now - read for read in self._read.values() if now - read > SMALLEST_STEP)
        return _instant(now - max([0, *leaps, *unmarked]))

    def report_leap(self, tx: Tx, seconds: float) -> None:
        log.warning("the clock leapt ahead by %d seconds", seconds)
        self._tell_admins(tx, self._scope, "faults.clock_ahead", seconds)

    def _shares(self) -> dict[str, Scope]:
        platforms = self._scope.platforms
        by_owner = {each: Scope(platforms, (each,)) for each in sorted(self._scope.owner_ids)}
        return by_owner or {each: Scope((each,)) for each in sorted(platforms)}

    def _look(self, tx: Tx, name: str, share: Scope) -> Mark:
        now, read = self._now(), self._read.get(name)
        mark = clock_marks.get(tx, name, now)
        if not -SMALLEST_STEP <= now - mark.seen_at < MARK_EVERY:
            mark = clock_marks.get(tx, name, now, lock=True)
            if now > mark.seen_at:
                mark = clock_marks.put(tx, _moved_on(mark, max(mark.seen_at, read or 0), now))
            elif mark.seen_at - now > SMALLEST_STEP and self._has_stepped(mark, read, now):
                mark = clock_marks.put(tx, self._begin(tx, mark, share, now))
        self._read[name] = now
        return mark

    def _has_stepped(self, mark: Mark, read: float | None, now: float) -> bool:
        """False while a replica whose clock is ahead is at work: it would ring all again."""
        if read is None or read > now:
            return True
        seen_at, since = self._ahead.get(mark.name, (None, now))
        if seen_at is None:
            log.warning("another replica's clock is %d seconds ahead", mark.seen_at - now)
        if seen_at != mark.seen_at:
            self._ahead[mark.name] = (mark.seen_at, since := now)
        return now - since > 2 * MARK_EVERY

    def _begin(self, tx: Tx, mark: Mark, share: Scope, now: float) -> Mark:
        log.warning("the clock went back by %d seconds", mark.seen_at - now)
        self._ahead.pop(mark.name, None)
        queues.pull_back(tx)
        leases.pull_back(tx, queues.LEASE_SECONDS)
        self._tell_admins(tx, share, "faults.clock_back", mark.seen_at - now)
        # Back within a leap, it also owes what came due for real while it was away.
        since = mark.leapt_from if mark.leapt_from < now < mark.leapt_to else now
        since = min(since, mark.rewind_since or since)
        until = max(mark.seen_at + MARK_EVERY, mark.rewind_until or 0)
        return Mark(mark.name, now, now, now, since, until)

    def _rewind(self, tx: Tx, mark: Mark, share: Scope) -> None:
        if mark.rewind_since is None or mark.rewind_until is None:
            return  # Another replica has finished it.
        step = StepBack(_instant(mark.rewind_since), _instant(mark.rewind_until))
        kinds = list(self._services.registry.when_due)
        rows = clock_marks.items_after(tx, share, kinds, mark.rewound_item, REWOUND_AT_ONCE)
        for row in sorted(rows, key=lambda row: row.owner_id):
            _rewind_item(tx, row, step)
        if len(rows) == REWOUND_AT_ONCE:
            clock_marks.put(tx, mark._replace(rewound_item=rows[-1].id))
        else:
            clock_marks.put(tx, Mark(mark.name, mark.seen_at, mark.leapt_from, mark.leapt_to))

    def _tell_admins(self, tx: Tx, share: Scope, key: str, seconds: float) -> None:
        for admin in owners.admins(tx, share.platforms):
            if not share.owner_ids or admin.id in share.owner_ids:
                ctx = TurnContext.at_home(self._services, tx, admin)
                length = describe_duration(_rounded(seconds), ctx.profile.language)
                text = ctx.say(key, length=length, now=ctx.times.describe(ctx.now))
                ctx.notify(Result(text=text))

    def _now(self) -> float:
        return self._services.clock.now().timestamp()


def _moved_on(mark: Mark, last: float, now: float) -> Mark:
    """Of the leaps that are still in doubt, the longest is remembered."""
    doubted = mark.leapt_to - mark.leapt_from if last - mark.leapt_to < DOUBTED_FOR else 0
    if now - last > max(doubted, SMALLEST_STEP):
        mark = mark._replace(leapt_from=last, leapt_to=now)
    return mark._replace(seen_at=now)


def _rewind_item(tx: Tx, row: ItemPlace, step: StepBack) -> None:
    try:
        with savepoint(tx.db):
            if owner := owners.get(tx, row.owner_id):
                store = ItemStore(tx, owner)
                item = store.get(KINDS[row.kind], row.id)
                if item and (rewound := item.rewound(step)) != item:
                    store.put(rewound)
    except OperationalError:
        raise
    except Exception as error:
        log.error("a %s could not be set again", row.kind, exc_info=error)


def _rounded(seconds: float) -> timedelta:
    unit = 86_400 if seconds > 3 * 86_400 else 3600 if seconds > 3 * 3600 else 60
    return timedelta(seconds=round(seconds / unit) * unit)


def _instant(seconds: float) -> datetime:
    return datetime.fromtimestamp(seconds, UTC)
