"""The shop's own database. Every query names the customer."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from datetime import date, timedelta
from pathlib import Path

SCHEMA = """
create table if not exists orders (
    number integer primary key,
    customer text not null,
    item text not null,
    cents integer not null,
    carrier text,
    tracking text,
    delivered text
);
create table if not exists refunds (
    number integer primary key references orders,
    key text not null unique,
    cents integer not null,
    reason text not null
);
"""
FIRST_NUMBER = 1001


@dataclass(frozen=True)
class Order:
    number: int
    item: str
    cents: int
    carrier: str | None
    tracking: str | None
    delivered: str | None
    refund_key: str | None

    @property
    def price(self) -> str:
        return f"${self.cents / 100:,.2f}"


class Shop:
    def __init__(self, database: sqlite3.Connection, customer: str) -> None:
        self._database, self._customer = database, customer

    def orders(self) -> dict[int, Order]:
        rows = self._database.execute(
            "select number, item, orders.cents, carrier, tracking, delivered, key"
            " from orders left join refunds using (number) where customer = ? order by number",
            [self._customer],
        )
        return {row[0]: Order(*row) for row in rows}

    def refund(self, order: Order, key: str, reason: str) -> None:
        row = [order.number, key, order.cents, reason]
        self._database.execute("insert into refunds values (?, ?, ?, ?)", row)

    def add_samples(self, today: date) -> None:
        samples = [
            ("Kettle", 4900, "Northpost", "NP204817", str(today - timedelta(days=3))),
            ("Desk lamp", 3250, "Northpost", "NP204990", None),
            ("Rain jacket", 12000, "Northpost", "NP188102", str(today - timedelta(days=45))),
        ]
        self._database.executemany(
            "insert into orders select coalesce(max(number) + 1, ?), ?, ?, ?, ?, ?, ? from orders",
            [(FIRST_NUMBER, self._customer, *sample) for sample in samples],
        )


@contextmanager
def open_shop(folder: Path, customer: str) -> Iterator[Shop]:
    """One transaction, so that nothing can come between a check and its refund."""
    with closing(sqlite3.connect(folder / "orders.db")) as database, database:
        database.executescript(SCHEMA)
        database.execute("begin immediate")
        yield Shop(database, customer)
