from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import Connection
from sqlalchemy.exc import OperationalError

_ROLLBACKS = "rollbacks"


def rollbacks(db: Connection) -> int:
    """Goes up whenever a savepoint takes writes back."""
    count: int = db.info.get(_ROLLBACKS, 0)
    return count


@contextmanager
def savepoint(db: Connection) -> Iterator[None]:
    """Like `begin_nested`, which compiles its statements anew each time."""
    db.exec_driver_sql("SAVEPOINT step")
    try:
        yield
    except OperationalError:
        # The whole transaction is lost, and the savepoint with it.
        raise
    except BaseException:
        db.info[_ROLLBACKS] = rollbacks(db) + 1
        db.exec_driver_sql("ROLLBACK TO step")
        db.exec_driver_sql("RELEASE step")
        raise
    db.exec_driver_sql("RELEASE step")
