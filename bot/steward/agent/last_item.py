"""Sentences that only make sense beside the item that was last shown."""

import re

from steward.language import common
from steward.language.script import fold
from steward.tools.named import Named, find
from steward.tools.results import Call, call
from steward.tools.turn_context import TurnContext

LONGEST_SWAP = 80
AHEAD = {"calendar_create": "calendar_alert", "reminder_create": "reminder_ahead"}


def call_on(ctx: TurnContext, verb: str) -> tuple[Call, Named] | None:
    """A call of the item's `change` or `delete` tool, and the item."""
    for name, tool in ctx.services.registry.tools.items():
        if name.endswith(f"_{verb}") and tool.about and (found := find(ctx, tool.about, "it")):
            return call(name, which=found[0].which), found[0]
    return None


def in_view_of(ctx: TurnContext, text: str, asked: Call) -> Call:
    """ "Remind me about it" borrows the item's title, and "no, remind me at 5" corrects it."""
    if asked.tool != "reminder_create" or ctx.space or (ctx.message and ctx.message.quoted):
        return asked
    title, when = (asked.arguments.get(name, "") for name in ("title", "when"))
    borrows = common.means("it", title)
    retries = bool(when) and _has_just_set(ctx) and common.means("retry", text)
    if not ((borrows or retries) and (last := call_on(ctx, "change"))):
        return asked
    change, item = last
    if retries and (borrows or fold(title) in ("", fold(item.title))):
        return change.but(when=when)
    if borrows:
        return Call(tool="reminder_quoted", arguments=asked.arguments | {"title": item.title})
    return asked


def ahead_of(ctx: TurnContext, text: str, making: Call, asked: Call) -> Call:
    """A closing "remind me an hour before" is about what the same message makes."""
    if making.tool not in AHEAD or asked.tool != "reminder_create" or "title" in asked.arguments:
        return asked
    text = common.without_closing(text)
    resume = max((resume for _, resume in common.joints(text)), default=0)
    for match in ctx.services.registry.phrases.matches(text[resume:]):
        if match.intent.tool == AHEAD[making.tool] and match.item == "it":
            return Call(tool=match.intent.tool, arguments=match.arguments)
    return asked


def reworded(ctx: TurnContext, text: str) -> Call | None:
    """Mends the item's title after "it's Rob, not Bob"."""
    if len(text) > LONGEST_SWAP or text.endswith(("?", "？")):
        return None
    if not (swap := common.swapped(common.without_closing(text))):
        return None
    wrong, right = swap
    if len(right.split()) > len(wrong.split()) + 1 or not (last := call_on(ctx, "change")):
        return None
    change, item = last
    found = re.search(rf"(?<![a-z0-9]){re.escape(fold(wrong))}(?![a-z0-9])", fold(item.title))
    if not found:
        return None
    return change.but(title=item.title[: found.start()] + right + item.title[found.end() :])


def _has_just_set(ctx: TurnContext) -> bool:
    last, asking = ctx.dialogue.last_call, ctx.dialogue.open_question(ctx.now)
    return bool(last and last.tool in ("reminder_create", "reminder_change") and not asking)
