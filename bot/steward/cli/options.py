"""Options that several commands share."""

import io
import sys
from collections.abc import Iterator
from datetime import datetime
from zoneinfo import ZoneInfo

import click
from tzlocal import get_localzone_name

from steward.settings import Settings


def _zone(_context: click.Context, _option: click.Parameter, name: str | None) -> str:
    try:
        return ZoneInfo(name).key if name else ""
    except (KeyError, ValueError, OSError):
        raise click.BadParameter("use a zone's name, such as Europe/Lisbon") from None


def _time(_context: click.Context, _option: click.Parameter, iso: str | None) -> datetime | None:
    try:
        return datetime.fromisoformat(iso) if iso else None
    except ValueError:
        raise click.BadParameter("use a time such as 2027-03-10T09:00") from None


zone = click.option("--tz", metavar="ZONE", callback=_zone, help="Such as Europe/Lisbon.")
now = click.option(
    "--now", metavar="ISO", callback=_time, help="Use a simulated clock, set to this wall time."
)


def local_settings() -> Settings:
    """Whoever is at this terminal is in the machine's zone, unless something says otherwise."""
    settings = Settings.load()
    zone = settings.timezone or get_localzone_name() or "UTC"
    return settings.model_copy(update={"timezone": zone, "send_rate": 0})


def in_zone(moment: datetime, zone: str) -> datetime:
    return moment.replace(tzinfo=moment.tzinfo or ZoneInfo(zone))


def input_lines() -> Iterator[str]:
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace")
    return (line.rstrip("\r\n") for line in sys.stdin)
