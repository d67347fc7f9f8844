"""Ringing again until a reminder is done: how often, and how many times."""

from datetime import timedelta

from steward.language import common, time
from steward.tools.context import ToolContext
from steward.tools.results import Ask

MOST_NAGS = 12
SHORTEST_NAG = timedelta(minutes=1)


def nag_interval(ctx: ToolContext, words: str) -> timedelta | None:
    if not words or common.means("no", words):
        return None
    try:
        interval = time.read_duration(words)
    except time.Unclear:
        raise Ask(ctx.say("reminders.ask_nag"), "nag_every") from None
    if interval < SHORTEST_NAG:
        raise Ask(ctx.say("tools.time_too_often"), "nag_every")
    return interval
