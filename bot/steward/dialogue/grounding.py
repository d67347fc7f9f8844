"""From an act to the call that it makes in this conversation, if it makes one."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any

from steward.contracts.calls import Call, call
from steward.dialogue import drafts, previews, selection
from steward.dialogue.acts import OneOf, Operate, Request, Reword
from steward.dialogue.reword import reworded
from steward.dialogue.situation import Situation
from steward.dialogue.state import STILL_IN_MIND
from steward.language import common, time
from steward.language.script import fold
from steward.language.slots import SLOT_TYPES


@dataclass(frozen=True)
class Grounded:
    calls: tuple[Call, ...]
    """Made one after another or, if `named`, one for each kind of item that the words fit."""
    named: str | None = None
    asks: bool = False

    def as_calls(self) -> tuple[Call, ...]:
        if self.named is None or len(self.calls) == 1:
            return self.calls
        return (call("choose", among=[each.model_dump() for each in self.calls]),)


@dataclass(frozen=True)
class Missed:
    """It would have been understood, had the person such an item."""

    which: str
    refusal: Call | None = None
    """If the kind was stated, the call that says so in that kind's own words."""


Result = Grounded | Missed | None


def ground(act: Request | Operate | OneOf | Reword, now: Situation, first: bool = True) -> Result:
    """Unless the act comes `first`, its "it" is whatever the act before it makes."""
    match act:
        case Request():
            return _request(act, now)
        case Operate(verb="instead"):
            return _instead(act, now)
        case Operate(verb="look"):
            return _look_again(act, now)
        case Operate(verb="extend"):
            return _extend(act, now)
        case Operate(verb="recount"):
            return _recount(act, now)
        case Operate(verb="keep"):
            return Grounded((_keep(now),))
        case Operate() if "last_day" in act.slots:
            return _ending(act, now, first)
        case Operate():
            return _operate(act, now, first)
        case Reword():
            return _reword(act, now)
    missed = None
    for _, equals in groupby(act.acts, lambda each: each.rank):
        results = [ground(each, now, first) for each in equals]
        if hits := [each for each in results if isinstance(each, Grounded)]:
            return _together(hits)
        missed = missed or next(filter(None, results), None)
    return missed


def _together(hits: list[Grounded]) -> Grounded:
    """Equally good readings of one name are a question of which kind is meant."""
    if hits[0].named is None:
        return hits[0]
    calls: dict[str, Call] = {}
    for each in (each for hit in hits if hit.named == hits[0].named for each in hit.calls):
        calls.setdefault(each.tool, each)
    return replace(hits[0], calls=tuple(calls.values()))


def _request(act: Request, now: Situation) -> Result:
    asked, last = act.call, now.dialogue.last_call
    if act.after and not (last and last.tool in act.after):
        return None
    if act.inherit and last:
        if act.corrects and not asked.arguments.keys() <= last.arguments.keys():
            return None  # "No, Saturday" corrects a day that was said.
        when = str(asked.arguments.get("when", ""))
        if now.world.only_reads(asked.tool) and common.holds("relative", when):
            return None  # "An hour later" moves the focus, and names no day to look up.
        takes = now.world.arguments(asked.tool)
        kept = {name: value for name, value in last.arguments.items() if name in takes}
        if "when" in kept and when:
            if asked.tool == drafts.FREE_TIME:
                asked = asked.but(when=time.answered(kept["when"], when, now.frame))
            elif not now.world.only_reads(asked.tool):
                asked = asked.but(when=time.following(kept["when"], when))
        asked = Call(tool=asked.tool, arguments=kept | asked.arguments)
    if act.item is None:
        return Grounded((_about_the_focus(act, asked, now),))
    question = now.dialogue.open_question(now.now)
    if not act.item or (question and selection.points(act.item, now.language)):
        return None
    resolved = now.world.resolve([asked.tool], act.item)
    # "Show my todos" asks for the list, not for each todo's details.
    if not resolved.items or (resolved.selection.many and now.world.only_reads(asked.tool)):
        return None
    named = act.item if asked.arguments.get("which") == act.item else None
    return Grounded((asked,), named, asks=resolved.found == "ambiguous")


def _about_the_focus(act: Request, asked: Call, now: Situation) -> Call:
    """ "No, remind me at 5" corrects the item, and "remind me about it" borrows its title."""
    title, when = (str(asked.arguments.get(name, "")) for name in ("title", "when"))
    if common.means("it", title) and not now.quoted:
        if new := drafts.offered(now.dialogue.open_question(now.now)):
            return asked.but(title=new.arguments["title"])
        if asked.tool in ("todo_add", "calendar_create"):
            focus = None if now.in_channel else _focus(now)
            return asked.but(title=focus[1].title if focus else "")
    borrows = asked.tool == "reminder_create" and common.means("it", title)
    corrects = act.corrects and bool(when and now.dialogue.changed_at)
    if not (borrows or corrects) or now.in_channel or now.quoted:
        return asked
    if now.dialogue.open_question(now.now) or not (focus := _focus(now)):
        return asked
    change, item = focus
    same_kind = change.tool.partition("_")[0] == asked.tool.partition("_")[0]
    changes = same_kind and not now.world.only_reads(asked.tool)
    if corrects and changes and (borrows or fold(title) in ("", fold(item.title))):
        return change.but(when=when)
    if borrows:
        return Call(tool="reminder_quoted", arguments=asked.arguments | {"title": item.title})
    return asked


def _operate(act: Operate, now: Situation, first: bool) -> Result:
    state, which = now.dialogue, act.which
    if selection.points(which, now.language):
        if not first:
            return Grounded(tuple(_calls(act, which, now)), which)
        question = state.open_question(now.now)
        if act.verb == "change" and (again := previews.amended(act.slots, now)):
            return Grounded((again,))
        if act.verb == "change" and act.slots and (new := drafts.offered(question)):
            return _amended(new, act, now)
        if question and act.verb == "snooze" and act.just_changed:
            return None
        if question and (question.call.tool != "offer" or act.verb in drafts.DROPPING):
            if not str(question.call.arguments.get("which", "")).startswith(selection.BY_ID):
                return Grounded(drafts.applied(act, question, now))
            which = question.call.arguments["which"]
        elif act.just_changed and not now.follows(act.verb):
            return None
    elif (
        common.means("all", which) and state.listed and not state.about and state.is_fresh(now.now)
    ):
        which = selection.Selection(many=True).pinned(ref.id for ref in state.listed)
    if not (calls := _calls(act, which, now)):
        return None
    resolved = now.world.resolve([each.tool for each in calls], which)
    finished = bool(resolved.items) and all(item.is_done() for item in resolved.items)
    if finished and resolved.selection.pointer and "when" in act.slots:
        return None
    if fitting := _fitting(calls, resolved.items, now):
        if len(fitting) == 1 and resolved.selection.is_whole_kind:
            fitting = (fitting[0].but(which=selection.ALL),)
        return Grounded(fitting, which, asks=resolved.found == "ambiguous")
    noun = selection.stated_noun(which, now.language)
    refusal = next((each for each in calls if noun and now.world.noun(each.tool) == noun), None)
    return Missed(resolved.missing or which, refusal)


def _ending(act: Operate, now: Situation, first: bool) -> Result:
    """A series that ends on Friday is cancelled from Saturday on."""
    slots = dict(act.slots)
    try:
        start, end = time.read_period(slots.pop("last_day"), now.frame)
    except time.Unclear:
        return None
    if any(edge.hour or edge.minute for edge in (start, end)):
        return None
    return _operate(replace(act, slots=slots | {"since": f"{end:%F}"}), now, first)


def _amended(offered: Call, act: Operate, now: Situation) -> Result:
    """Giving a detail for what was offered is a yes to it."""
    if not all(name in now.world.arguments(offered.tool) for name in act.slots):
        return None
    slots, earlier = dict(act.slots), offered.arguments.get("when")
    if earlier and "when" in slots:
        if common.holds("directed", slots["when"]):
            return None
        slots["when"] = time.answered(earlier, slots["when"], now.frame)
    return Grounded((offered.but(**slots),))


def _recount(act: Operate, now: Situation) -> Result:
    """Straight after "in 2 hours", "make that 3" is three hours."""
    last = now.dialogue.last_call
    earlier = str(last.arguments.get("when", "")) if last and now.dialogue.changed_at else ""
    counted = len(re.findall(r"\d+", earlier)) == 1 and not earlier.isdecimal()
    if not (counted and SLOT_TYPES["duration"](earlier)):
        return None
    when = re.sub(r"\d+", act.slots["when"], earlier)
    return _operate(Operate("change", act.which, {"when": when}), now, True)


def _look_again(act: Operate, now: Situation) -> Result:
    """Straight after a look-up of one day, another day is for that look-up."""
    last = now.dialogue.last_call
    looked = last and last.arguments.get("when") and now.world.only_reads(last.tool)
    return Grounded((last.but(**act.slots),)) if last and looked and not now.replying else None


def _extend(act: Operate, now: Situation) -> Result:
    """More words at the end of a note."""
    calls = _calls(Operate("change", act.which, {"title": ""}), act.which, now)
    resolved = now.world.resolve([each.tool for each in calls], act.which)
    if resolved.found != "one":
        return Missed(act.which)
    (item,) = resolved.items
    title = f"{item.title}, {act.slots['more']}"
    return _operate(Operate("change", selection.BY_ID + item.id, {"title": title}), now, True)


def _keep(now: Situation) -> Call:
    """ "Keep it" turns a preview down, or takes a deletion back."""
    state = now.dialogue
    if state.previewed:
        return call("cancel")
    deleting = {verb.call.tool for verb in now.world.verbs if verb.name == "delete"}
    recent = state.changed_at and now.now - state.changed_at < STILL_IN_MIND
    deleted = recent and state.last_call and state.last_call.tool in deleting
    return call("undo_last") if deleted else call("small_talk", topic="kept")


def _instead(act: Operate, now: Situation) -> Result:
    """The last change is taken back, and made to another item or as another kind of item."""
    state, last = now.dialogue, now.dialogue.last_call
    if not (
        last and state.undo and state.undo_turn and state.changed_at and state.is_fresh(now.now)
    ):
        return None
    created = "which" not in last.arguments
    if "tool" in act.slots:
        return _as_another_kind(act, last, now) if created else None
    if created or "title" in last.arguments:
        return None
    resolved = now.world.resolve([last.tool], act.which)
    if resolved.found != "one" or resolved.items[0].id in (ref.id for ref in state.about):
        return None
    if resolved.selection.when and not resolved.selection.name:
        return None  # "I meant Monday" is about the same thing, not about whatever is on Monday.
    which = resolved.selection.pinned([resolved.items[0].id])
    return Grounded((call("undo_last"), last.but(which=which)))


def _as_another_kind(act: Operate, made: Call, now: Situation) -> Result:
    if act.slots["tool"] == made.tool or not (focus := _focus(now)):
        return None
    item, takes = focus[1], now.world.arguments(act.slots["tool"])
    kept = {name: value for name, value in made.arguments.items() if name in takes}
    when = kept.get("when") or (item.moment() and time.cut(str(kept.get("title", ""))).when)
    again = Call(tool=act.slots["tool"], arguments=kept).but(title=item.title, when=when or "")
    # Until its time is known the new item does not exist, so the old one has to stay.
    waits = act.slots.get("timed") and not when
    return Grounded((again,) if waits else (call("undo_last"), again))


def _calls(act: Operate, which: str, now: Situation) -> list[Call]:
    """One for each kind of item that has the verb and all of its fields."""
    ways = selection.readings(which, now.language)
    sweeping = any(way.many and not (way.name or way.noun or way.ids) for way in ways)
    calls = []
    for verb in now.world.verbs:
        slots = {verb.renamed.get(name, name): value for name, value in act.slots.items()}
        takes = now.world.arguments(verb.call.tool)
        has_it = verb.name == act.verb and all(name in takes for name in slots)
        if has_it and (verb.sweeps or not sweeping or ways[0].pointer):
            calls.append(verb.call.but(which=which, **slots))
    return calls


def _fitting(calls: Sequence[Call], items: Sequence[Any], now: Situation) -> tuple[Call, ...]:
    return tuple(c for c in calls if any(now.world.is_about(c.tool, item) for item in items))


def _reword(act: Reword, now: Situation) -> Result:
    if not (focus := _focus(now)) or not (title := reworded(focus[1].title, act)):
        return None
    return _operate(Operate("change", focus[0].arguments["which"], {"title": title}), now, True)


def _focus(now: Situation) -> tuple[Call, Any] | None:
    """The one item that "it" surely means, and the call that changes it."""
    calls = _calls(Operate("change", selection.IT), selection.IT, now)
    resolved = now.world.resolve([each.tool for each in calls], selection.IT)
    if resolved.found != "one":
        return None
    item = resolved.items[0]
    return _fitting(calls, [item], now)[0].but(which=selection.BY_ID + item.id), item
