"""What to say when no tier understood: the nearest things that would work."""

from steward.agent.turn import Turn
from steward.contracts.messages import Message
from steward.contracts.text import Text
from steward.dialogue.selection import readings
from steward.domain.reminders.models import Reminder
from steward.domain.todos.models import Todo
from steward.language import common, time
from steward.language.script import fold
from steward.plugins.examples import suggestions
from steward.tools.named import find
from steward.tools.results import Choice, Result, call
from steward.tools.turn_context import TurnContext

MOST_HINTS = 3
LONGEST_READ = 200
LONGEST_JOTTING = 80
NEAR = 55
"""Of 100. Below it, the hints show what Steward is for rather than what was nearly said."""
FIRST_SKILLS = ("reminders", "todos", "calendar")


def decline(turn: Turn, ctx: TurnContext, message: Message) -> None:
    """What was only overheard in a thread may have been meant for someone else."""
    if message.overheard:
        return
    shown = turn.reply(ctx, _reply(ctx, message.text[:LONGEST_READ], turn.journal.missing))
    assert shown
    ctx.keep_dialogue(ctx.dialogue.unfocused().sending(shown).but(previewed=False))


def _reply(ctx: TurnContext, text: str, missing: str) -> Result:
    question = ctx.dialogue.open_question(ctx.now)
    if missing and any(way.pointer or way.places for way in readings(missing)):
        return Result(text=ctx.say("agent.no_such_place"))
    if missing and common.opens_with("changing", text):
        return Result(text=ctx.say("agent.no_such_item", name=missing))
    if common.is_negated(text) and common.opens_with("negation", text):
        return _left_alone(ctx)
    if question and question.expects == "time":
        return Result(text=ctx.say("agent.still_asking"))
    hints = Text.join("\n", (ctx.say("agent.example", words=w) for w in _nearest(ctx, text)))
    said = ctx.say("agent.not_understood", examples=hints)
    return Result(text=said, choices=_ways_to_keep(ctx, text.strip()))


def _left_alone(ctx: TurnContext) -> Result:
    """ "Stop" may be about what has just rung."""
    found = [] if ctx.space else find(ctx, Reminder, "it")
    if not (len(found) == 1 and found[0].moment()):
        return Result(text=ctx.say("agent.left_alone"))
    delete = ctx.button("agent.delete_it", call("reminder_delete", which=found[0].which))
    text = ctx.say("agent.left_it", line=found[0].line(ctx))
    return Result(text=text, choices=(delete,), outside=True)


def _ways_to_keep(ctx: TurnContext, text: str) -> tuple[Choice, ...]:
    """A jotting such as "call mum at 5" is one press away from being a reminder or a todo."""
    asks = text.endswith(("?", "？")) or common.opens_with("asking", text)
    if asks or "/" in text or len(text) > LONGEST_JOTTING or len(common.WORD.findall(text)) < 2:
        return ()
    if common.is_negated(text) or common.holds("hearsay", text):
        return ()
    cut, keep = time.cut(text), [ctx.button("agent.as_todo", call("todo_add", title=text))]
    if cut.when and cut.title and not cut.unexplained:
        reminder = call("reminder_create", title=cut.title, when=cut.when)
        keep.insert(0, ctx.button("agent.as_reminder", reminder))
    return (*_nearly_done(ctx, text), *keep)


def _nearly_done(ctx: TurnContext, text: str) -> list[Choice]:
    """ "Paid the gas bill" is a todo's title but for one word."""
    said = set(common.naming_words(text))
    near = [
        ctx.button(
            "agent.as_done", call("todo_change", which=todo.which, done=True), title=todo.title
        )
        for todo in ([] if ctx.space else Todo.candidates(ctx, ctx.mine))
        if len(said & set(common.naming_words(todo.title))) >= max(len(said) - 1, 1)
    ]
    return near[:2]


def _nearest(ctx: TurnContext, text: str) -> list[str]:
    from rapidfuzz import fuzz, process

    registry = ctx.services.registry
    by_skill = {
        skill.name: [s.text for s in ctx.say(f"{skill.name}.help").spans if s.style == "code"]
        for skill in registry.skills
        if registry.wording.has(f"{skill.name}.help")
    }
    examples = [example for each in by_skill.values() for example in each] + suggestions(
        ctx, ctx.services.registry
    )
    near = process.extract(text, examples, scorer=fuzz.token_set_ratio, processor=fold, limit=2)
    usual = (example for name in FIRST_SKILLS for example in by_skill.get(name, ())[:1])
    hints = [*(example for example, score, _ in near if score >= NEAR), *usual]
    return list(dict.fromkeys(hints))[:MOST_HINTS]
