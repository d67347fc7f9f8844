"""A plug-in's `datetime` and `date` parameters take words, which Steward reads as its own do."""

from collections.abc import Mapping
from contextlib import suppress
from datetime import date, datetime, timedelta
from typing import Any

from pydantic import BaseModel, Field, create_model

from steward.tools.context import ToolContext
from steward.tools.results import Ask

Kinds = Mapping[str, type[date]]
"""By the parameter's name."""

_AS_SAID = "As the person said it"


def kinds_in(schema: type[BaseModel]) -> Kinds:
    return {
        name: kind
        for name, field in schema.model_fields.items()
        for kind in (datetime, date)
        if field.annotation in (kind, kind | None)
    }


def taking_words(schema: type[BaseModel]) -> type[BaseModel]:
    fields: dict[str, Any] = {}
    for name in kinds_in(schema):
        field = schema.model_fields[name]
        words = str if field.is_required() else str | None
        fields[name] = words, Field(field.default, description=field.description or _AS_SAID)
    return create_model(schema.__name__, __base__=schema, **fields)


def settled(ctx: ToolContext, kinds: Kinds, arguments: Mapping[str, Any]) -> dict[str, date]:
    """Unclear words become a question."""
    return {
        name: (_instant if kind is datetime else _day)(ctx, name, words)
        for name, kind in kinds.items()
        if isinstance(words := arguments[name], str)
    }


def written(moment: date) -> str:
    """For people to read, and for `settled` to read again."""
    if isinstance(moment, datetime):
        return moment.isoformat(" ", "seconds" if moment.second else "minutes")
    return moment.isoformat()


def _instant(ctx: ToolContext, name: str, words: str) -> datetime:
    zone = ctx.times.frame.zone
    with suppress(ValueError):
        if (exact := datetime.fromisoformat(words)).tzinfo:
            return exact.astimezone(zone)
    schedule = ctx.times.read(words, slot=name).schedule
    if schedule.repeats:
        raise Ask(ctx.say("plugins.one_time"), name)
    return schedule.first.astimezone(zone).replace(microsecond=0)


def _day(ctx: ToolContext, name: str, words: str) -> date:
    with suppress(ValueError):
        return date.fromisoformat(words)
    start, end = ctx.times.period(words, slot=name)
    if end.date() - start.date() > timedelta(days=1):
        raise Ask(ctx.say("plugins.one_day"), name)
    return start.date()
