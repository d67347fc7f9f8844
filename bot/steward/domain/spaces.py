"""What a space is called, and which one some words name."""

import re
from collections.abc import Iterable
from datetime import datetime

from steward.contracts.text import Text
from steward.domain.team_words import pattern
from steward.language.script import fold
from steward.store.items import Item
from steward.store.owners import Owner
from steward.tools.context import SPACE_HANDLE, ToolContext
from steward.tools.named import Named
from steward.tools.results import Refuse

_NAME_GOES_ON = re.compile(r"[a-z0-9_-]")


def called(ctx: ToolContext, space: Owner) -> str:
    """Return the label or, in the space itself, "this channel"."""
    here = space.address.chat == ctx.here.chat
    return ctx.say("spaces.this_channel").plain if here else ctx.space_label(space)


def handle(space: Owner) -> str:
    """Return a `whose` that names this space and no other. For buttons."""
    return SPACE_HANDLE + space.id


def leading(ctx: ToolContext, words: str) -> tuple[list[Owner], str]:
    """Return the person's spaces whose name the words begin with, and the rest of the words."""
    words = words.strip()
    bare = (
        words[opening.end() :]
        if (opening := pattern("<before_space>").match(fold(words)))
        else words
    )
    # In a channel, even which other channels someone is in is private.
    found = _longest([ctx.space] if ctx.space else ctx.spaces, fold(bare))
    if not found and not ctx.space and is_channel_name(words):
        # The person may have joined without a word to Steward.
        others = _longest(ctx.directory.within(ctx.owner.tenant_id, "space"), fold(bare))
        found = [space for space in others if ctx.is_member(space)]
    if not found:
        return [], words
    rest = bare[len(found[0].profile.name) :]
    ending = pattern("(?:<after_space>)*").match(fold(rest))
    return found, rest[ending.end() if ending else 0 :].lstrip(":：,， ")


def only(ctx: ToolContext, found: list[Owner], said: str) -> Owner:
    if len(found) != 1:
        key = "same_name" if found else "other_channel" if ctx.in_channel else "unknown"
        raise Refuse(ctx.say(f"spaces.{key}", name=said[:80]))
    return found[0]


def enter(ctx: ToolContext, space: Owner, as_own: bool = False) -> None:
    """Take the call into the space. From a channel, no other space can be reached."""
    if ctx.in_channel and space.address.chat != ctx.here.chat:
        raise Refuse(ctx.say("spaces.other_channel"))
    if as_own or not ctx.in_channel:
        ctx.enter(space, as_own)


def is_channel_name(words: str) -> bool:
    return fold(words).startswith("#")


def is_about_us(fact: str) -> bool:
    return bool(pattern("<our_fact>").match(fold(fact).strip()))


def without_for_us(title: str) -> str:
    """Return the title less a closing "for us" or "for the team"."""
    ending = pattern("(?:<for> ?<us>)$").search(fold(title))
    return title[: ending.start()].strip() if ending else title


def shared_lines(ctx: ToolContext, kind: type[Named], start: datetime, end: datetime) -> list[Text]:
    """Return a line for each such item that the person's spaces have in the period."""
    found = (
        item
        for space in holding(ctx, [kind])
        for item in kind.during(ctx, ctx.store(space), start, end)
        if item.concerns_everyone()
    )
    return [ctx.with_origin(item, item.line(ctx)) for item in found]


def holding(ctx: ToolContext, kinds: Iterable[type[Item]]) -> list[Owner]:
    """Return the spaces in reach that hold such items. Membership is checked for those alone."""
    shared = (store for store in ctx.stores("us") if store.owner.kind == "space")
    stores = [store for store in shared if any(map(store.count, kinds))]
    for store in stores:
        store.unlock()
    return [store.owner for store in stores]


def _longest(spaces: Iterable[Owner], words: str) -> list[Owner]:
    fitting = [space for space in spaces if _begins(words, fold(space.profile.name))]
    longest = max((len(space.profile.name) for space in fitting), default=0)
    return [space for space in fitting if len(space.profile.name) == longest]


def _begins(words: str, name: str) -> bool:
    if not (name and words.startswith(name)):
        return False
    return not (name[-1].isascii() and _NAME_GOES_ON.match(words, len(name)))
