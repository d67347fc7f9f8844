from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import Connection
from sqlalchemy.exc import OperationalError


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
        db.exec_driver_sql("ROLLBACK TO step")
        db.exec_driver_sql("RELEASE step")
        raise
    db.exec_driver_sql("RELEASE step")
