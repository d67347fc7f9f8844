"""What to say when no tier understood: one line, with the nearest thing that would work."""

from steward.agent.journal import Journal
from steward.agent.turn import Turn
from steward.contracts.messages import Message
from steward.contracts.text import Text
from steward.dialogue.selection import readings
from steward.domain.reminders.models import Reminder
from steward.domain.todos.models import Todo
from steward.language import common
from steward.language.script import fold
from steward.plugins.examples import suggestions
from steward.tools.named import find
from steward.tools.results import Choice, Result, call
from steward.tools.turn_context import TurnContext

LONGEST_READ = 200
LONGEST_JOTTING = 80
_ERRANDS = ("order", "book", "contact", "media", "device")
NEAR = 70
"""Of 100: how like one of the help's examples a message has to be for that to be suggested."""


def decline(turn: Turn, ctx: TurnContext, message: Message) -> None:
    """What was only overheard in a thread may have been meant for someone else."""
    if message.overheard:
        return
    shown = turn.reply(ctx, _reply(ctx, message.text[:LONGEST_READ], turn.journal))
    assert shown
    ctx.keep_dialogue(ctx.dialogue.doubting().sending(shown).but(previewed=False))


def buttons_for(ctx: TurnContext, message: Message, journal: Journal) -> tuple[Choice, ...]:
    """The buttons that `decline` would offer."""
    return _reply(ctx, message.text[:LONGEST_READ], journal).choices


def _reply(ctx: TurnContext, text: str, journal: Journal) -> Result:
    question, missing = ctx.dialogue.open_question(ctx.now), journal.missing
    if missing and any(way.pointer or way.places for way in readings(missing)):
        return Result(text=ctx.say("agent.no_such_place"))
    if missing and common.opens_with("changing", text):
        return Result(text=ctx.say("agent.no_such_item", name=missing))
    if common.is_negated(text) and common.opens_with("negation", text):
        return _left_alone(ctx)
    if question and question.expects == "time":
        return Result(text=ctx.say("agent.still_asking"))
    if journal.goal in _ERRANDS and common.opens_with("asking", text):
        journal.goal = "other"  # "Who wrote Emma?" asks nobody to be written to.
    key = f"agent.cannot_{journal.goal}"
    if journal.goal in ("", "other") and (example := _nearest(ctx, text)):
        said = ctx.say("agent.nearly", example=example)
    else:
        said = ctx.say(key if ctx.services.registry.wording.has(key) else "agent.not_understood")
    if journal.goal in ("other", "foreign"):
        return Result(text=Text.join(" ", [said, _key_advice(ctx)]))
    return Result(text=said, choices=_ways_to_keep(ctx, text.strip(), journal.goal))


def _key_advice(ctx: TurnContext) -> Text:
    """Once, and only to someone who can set a key."""
    if ctx.has_model or ctx.space or ctx.owner.role != "admin" or ctx.profile.told_of_key:
        return Text()
    ctx.update_profile(told_of_key=True)
    return ctx.say("agent.key_advice")


def _left_alone(ctx: TurnContext) -> Result:
    """ "Stop" may be about what has just rung."""
    found = [] if ctx.space else find(ctx, Reminder, "it")
    if not (len(found) == 1 and found[0].moment()):
        return Result(text=ctx.say("agent.left_alone"))
    delete = ctx.button("agent.delete_it", call("reminder_delete", which=found[0].which))
    text = ctx.say("agent.left_it", line=found[0].line(ctx))
    return Result(text=text, choices=(delete,), outside=True)


def _ways_to_keep(ctx: TurnContext, text: str, goal: str) -> tuple[Choice, ...]:
    """What Steward cannot do, the person may want to do themselves."""
    asks = text.endswith(("?", "？")) or common.opens_with("asking", text)
    if asks or "/" in text or len(text) > LONGEST_JOTTING or len(common.WORD.findall(text)) < 2:
        return ()
    if common.is_negated(text) or common.holds("hearsay", text):
        return ()
    if goal not in ("", "order", "book", "contact"):
        return tuple(_nearly_done(ctx, text))
    title = common.without_closing(common.without_opening(text))
    return (*_nearly_done(ctx, text), ctx.button("agent.as_todo", call("todo_add", title=title)))


def _nearly_done(ctx: TurnContext, text: str) -> list[Choice]:
    """ "Paid the gas bill" is a todo's title but for one word."""
    said = set(common.naming_words(text))
    return [
        ctx.button(
            "agent.as_done", call("todo_change", which=todo.which, done=True), title=todo.title
        )
        for todo in ([] if ctx.space else Todo.with_most_words(ctx, ctx.mine, said)[:2])
    ]


def _nearest(ctx: TurnContext, text: str) -> str:
    from rapidfuzz import fuzz, process

    registry = ctx.services.registry
    keys = filter(registry.wording.has, (f"{skill.name}.help" for skill in registry.skills))
    examples = [span.text for key in keys for span in ctx.say(key).spans if span.style == "code"]
    examples += suggestions(ctx, registry)
    near = process.extractOne(
        text, examples, scorer=fuzz.token_sort_ratio, processor=fold, score_cutoff=NEAR
    )
    return near[0] if near else ""
