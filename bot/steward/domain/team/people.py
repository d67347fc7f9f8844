"""Who is meant by "@Ben and Ana", among those whom the asker may reach."""

from __future__ import annotations

import re
from collections.abc import Iterator
from datetime import datetime
from typing import ClassVar, Self

from steward.contracts.messages import Address, Role
from steward.contracts.text import Text
from steward.domain import spaces
from steward.domain.team_words import pattern
from steward.language import time
from steward.language.script import fold
from steward.store.items import Item, ItemStore
from steward.store.owners import Owner
from steward.tools.context import ToolContext
from steward.tools.named import Named
from steward.tools.results import Refuse

STAFF: tuple[Role, ...] = ("admin", "member")
MOST_AT_ONCE = 10
MOST_ASKED_ABOUT = 25
BY_ID = "id:"
_HANDLE = re.compile(rf"{BY_ID}([0-9a-f]+)")
_NAME_GOES_ON = re.compile(r"[a-z0-9_]|'s")


class Colleague(Named):
    """Lets a phrase fit only if its words begin with a person's or a space's name. Never stored."""

    kind: ClassVar[str] = "colleague"

    @classmethod
    def search(cls, ctx: ToolContext, store: ItemStore, name: str) -> list[Self]:
        rest = pattern(r"^(?:<me>|<between>|\s)+").sub("", fold(name))
        found = _at_front(ctx, name)[0] or _at_front(ctx, rest)[0]
        return [cls(title=name_of(each)) for each in found or spaces.leading(ctx, name)[0]]


class Mute(Item):
    """Its owner takes nothing from this person."""

    kind: ClassVar[str] = "mute"
    person: str

    def key(self) -> str:
        return self.person


def name_of(person: Owner) -> str:
    return person.profile.name or person.profile.username or person.address.chat


def names_of(ctx: ToolContext, people: list[Owner]) -> str:
    return listed(ctx, [name_of(person) for person in people])


def listed(ctx: ToolContext, names: list[str]) -> str:
    *others, last = names
    start = ctx.say("team.comma").plain.join(others)
    return ctx.say("team.and_last", others=start, last=last).plain if others else last


def handle(person: Owner) -> str:
    """Names this person and no other. For buttons."""
    return BY_ID + person.id


def leading(ctx: ToolContext, words: str) -> tuple[list[Owner], str]:
    """The people that the words begin with, and the rest of the words."""
    people: dict[str, Owner] = {}
    rest = next_name = words.strip()
    while len(people) <= MOST_AT_ONCE:
        found, length = _at_front(ctx, next_name)
        if not found and (me := pattern("<me>(?![a-z'])").match(fold(next_name))):
            found, length = [ctx.owner], me.end()
        if len(found) > 1:
            handles = ", ".join(f"@{each.profile.username or name_of(each)}" for each in found)
            raise Refuse(ctx.say("team.several", name=next_name[:length], handles=handles))
        if not found and (not people or next_name.startswith("@")):
            raise Refuse(ctx.say("team.unknown", name=next(iter(next_name.split()), "")[:40]))
        if not found:
            break
        people[found[0].id], rest = found[0], next_name[length:].strip()
        # Without "and" or a comma, only a mention goes on with the list: "remind Ben Friday".
        joint = pattern(r"(?:<between>(?:(?<![a-z])|\b)\s*)+|(?=@|id:)").match(fold(rest))
        if not joint:
            break
        next_name = rest[joint.end() :]
    if len(people) > MOST_AT_ONCE:
        raise Refuse(ctx.say("team.too_many", limit=MOST_AT_ONCE))
    return list(people.values()), rest.lstrip(":：,， ")


def everyone(ctx: ToolContext, words: str) -> tuple[list[Owner], str]:
    """Like `leading`, but "us" stands for the members of the space, the asker first."""
    if not (us := pattern("<us>(?![a-z'])").match(fold(words.strip()))):
        return leading(ctx, words)
    if not (space := ctx.space):
        raise Refuse(ctx.say("team.us_needs_channel"))
    # No platform lists a group's members, so each person is asked about.
    known = ctx.directory.within(ctx.owner.tenant_id)
    likely = known if len(known) <= MOST_ASKED_ABOUT else ctx.directory.members(space)
    others = [each for each in likely if each.role and each.id != ctx.owner.id]
    if len(others) <= MOST_ASKED_ABOUT:
        others = [each for each in others if ctx.as_for(each).is_member(space)]
    if len(others) >= MOST_AT_ONCE:
        raise Refuse(ctx.say("team.too_many", limit=MOST_AT_ONCE))
    return [ctx.owner, *others], words.strip()[us.end() :].lstrip(":：,， ")


def is_named(ctx: ToolContext, words: str) -> bool:
    """Return whether the words begin with a person's name."""
    return bool(_at_front(ctx, words)[0])


def one(ctx: ToolContext, words: str) -> tuple[Owner, str]:
    people, rest = leading(ctx, words)
    if len(people) > 1:
        raise Refuse(ctx.say("team.only_one"))
    return people[0], rest


def check_willing(ctx: ToolContext, person: Owner) -> None:
    """Ends the call if the person has no access here, or has muted the asker."""
    if not ctx.with_access(person.id, ctx.space or person):
        raise Refuse(ctx.say("team.not_here", name=name_of(person)))
    if has_muted(ctx, person):
        raise Refuse(ctx.say("team.muted_you", name=name_of(person)))


def has_muted(ctx: ToolContext, person: Owner) -> bool:
    return bool(ctx.directory.items(person).one(Mute, ctx.owner.id))


def in_their_zone(ctx: ToolContext, everyone: list[Owner], words: str) -> str:
    """Turns "9am his time" into a time with a zone, if these people have one zone."""
    zones = {ctx.as_for(person).times.zone for person in everyone if person.id != ctx.owner.id}
    zone = zones.pop() if len(zones) == 1 else ""
    return pattern("(?i)<their_time>").sub(f" {zone} ", words) if zone else words


def acting_for(ctx: ToolContext, person: Owner) -> ToolContext:
    """With the person's row locked, as any change to their items needs."""
    return ctx.as_for(ctx.directory.get(person.id) or person)


def _at_front(ctx: ToolContext, words: str) -> tuple[list[Owner], int]:
    """Everyone with the longest name that the words begin with. Sure names are tried first."""
    bare = fold(words).removeprefix("@")
    for names in (_pointed_at(ctx, bare), _known(ctx)):
        fits: dict[tuple[int, bool], dict[str, Owner]] = {}
        for name, unique, person in names:
            if name and bare.startswith(name) and not _runs_on(name, bare):
                fits.setdefault((len(name), unique), {})[person.id] = person
        for rank in sorted(fits, reverse=True):
            if found := [person for person in fits[rank].values() if _in_reach(ctx, person)]:
                return found, rank[0] + len(words) - len(bare)
    return [], 0


def _runs_on(name: str, words: str) -> bool:
    return name[-1].isascii() and bool(_NAME_GOES_ON.match(words, len(name)))


def _pointed_at(ctx: ToolContext, words: str) -> Iterator[tuple[str, bool, Owner]]:
    """Mentions and handles, which need no search of the tenant's people."""
    for mention in ctx.message.mentions if ctx.message else ():
        home = Address(tenant=ctx.owner.address.tenant, chat=mention.user.id)
        if mention.user.id and (person := ctx.directory.find(home, lock=False)):
            yield fold(mention.text).removeprefix("@"), True, person
    found = _HANDLE.match(words)
    person = ctx.directory.get(found[1], lock=False) if found else None
    if person and (person.kind, person.tenant_id) == ("person", ctx.owner.tenant_id):
        yield handle(person), True, person


def _known(ctx: ToolContext) -> Iterator[tuple[str, bool, Owner]]:
    for person in ctx.directory.within(ctx.owner.tenant_id):
        name = fold(name_of(person))
        yield fold(person.profile.username), ctx.traits.unique_usernames, person
        yield name, False, person
        yield name.partition(" ")[0], False, person


def _in_reach(ctx: ToolContext, person: Owner) -> bool:
    """A bot that is open to all is no directory of its users."""
    if "*" not in ctx.traits.allowed or ctx.owner.role == "admin":
        return True
    return person.id == ctx.owner.id or ctx.directory.share_a_channel(ctx.owner, person)


def their_time(ctx: ToolContext, person: Owner, instant: datetime) -> Text:
    """Empty where the other's clock shows the same, or is unknown."""
    theirs = ctx.as_for(person).times
    here, there = (instant.astimezone(times.present.zone) for times in (ctx.times, theirs))
    if not theirs.zone or here.utcoffset() == there.utcoffset():
        return Text()
    language = ctx.profile.language
    when = time.describe_clock(there.time(), ctx.times.present, language)
    if here.date() != there.date():
        when = time.describe_instant(there, theirs.present, language)
    city = theirs.zone.rpartition("/")[2].replace("_", " ")
    return ctx.say("team.their_time", when=when, name=name_of(person), zone=city)
