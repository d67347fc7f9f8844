"""Group commit, for SQLite's single writer: transactions that wait together share one sync."""

import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, field
from queue import SimpleQueue
from typing import Any

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import OperationalError

from steward.store.savepoints import savepoint

LONGEST_GROUP = 0.02
"""Seconds. Nothing in a group is done before all of it is."""


@dataclass(eq=False)
class _Task:
    work: Callable[[Connection], Any]
    durable: bool
    alone: bool
    future: Future[Any] = field(default_factory=Future)
    result: Any = None
    error: Exception | None = None

    def attempt(self, db: Connection) -> None:
        """A task that fails takes only its own changes back, unless the database itself failed."""
        try:
            with savepoint(db):
                self.result = self.work(db)
        except OperationalError:
            raise
        except Exception as error:
            self.error = error

    def report(self) -> None:
        if self.error:
            self.future.set_exception(self.error)
        else:
            self.future.set_result(self.result)


class Committer:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._waiting: SimpleQueue[_Task | None] = SimpleQueue()
        self._held_back: list[_Task | None] = []
        self._to_sync: set[_Task] = set()
        """The durable tasks that are not done. With none, a group is spared its sync."""
        self._durable = True
        self._thread = threading.Thread(target=self._serve, name="database", daemon=True)
        self._thread.start()

    def submit(
        self, work: Callable[[Connection], Any], durable: bool = True, alone: bool = False
    ) -> Future[Any]:
        """With `alone`, `work` runs outside any transaction."""
        task = _Task(work, durable, alone)
        if durable:
            self._to_sync.add(task)
            task.future.add_done_callback(lambda _: self._to_sync.discard(task))
        self._waiting.put(task)
        return task.future

    def shutdown(self) -> None:
        self._waiting.put(None)
        self._thread.join()

    def _serve(self) -> None:
        with self._engine.connect() as db:
            while task := self._held_back.pop() if self._held_back else self._waiting.get():
                if task.future.set_running_or_notify_cancel():
                    self._commit_group(db, task)

    def _commit_group(self, db: Connection, first: _Task) -> None:
        group = [first]
        try:
            if first.alone:
                first.result = first.work(db)
            else:
                self._sync(db, first.durable or bool(self._to_sync))
                with db.begin():
                    deadline = time.monotonic() + LONGEST_GROUP
                    first.attempt(db)
                    while time.monotonic() < deadline and (task := self._joining()):
                        group.append(task)
                        task.attempt(db)
        except Exception as error:
            for task in group:
                task.error = error
        for task in group:
            task.report()

    def _joining(self) -> _Task | None:
        while not self._waiting.empty():
            task = self._waiting.get()
            if not task or task.alone or task.durable > self._durable:
                self._held_back.append(task)
                return None
            if task.future.set_running_or_notify_cancel():
                return task
        return None

    def _sync(self, db: Connection, durable: bool) -> None:
        if durable != self._durable:
            db.connection.cursor().execute(f"PRAGMA synchronous={'FULL' if durable else 'NORMAL'}")
            self._durable = durable
