"""What to say when no tier understood: the nearest things that would work."""

from steward.agent import last_item
from steward.contracts.text import Text
from steward.domain.todos.models import Todo
from steward.language import common, time
from steward.language.script import fold
from steward.plugins.examples import suggestions
from steward.tools.results import Choice, Result, call
from steward.tools.turn_context import TurnContext

MOST_HINTS = 3
LONGEST_READ = 200
LONGEST_JOTTING = 80
NEAR = 55
"""Of 100. Below it, the hints show what Steward is for rather than what was nearly said."""
FIRST_SKILLS = ("reminders", "todos", "calendar")


def not_understood(ctx: TurnContext, text: str) -> Result:
    text = text[:LONGEST_READ]
    question = ctx.dialogue.open_question(ctx.now)
    if common.means("nod", text) and not question:
        return Result(text=ctx.say("agent.nod"))
    if missing := _missing_item(ctx, text):
        return Result(text=missing)
    if common.is_negated(text) and common.opens_with("negation", text):
        return _left_alone(ctx)
    if question and question.expects == "time":
        return Result(text=ctx.say("agent.still_asking"))
    hints = Text.join("\n", (ctx.say("agent.example", words=w) for w in _nearest(ctx, text)))
    said = ctx.say("agent.not_understood", examples=hints)
    return Result(text=said, choices=_ways_to_keep(ctx, text.strip()))


def _left_alone(ctx: TurnContext) -> Result:
    """ "Stop" may be about what has just rung."""
    it = None if ctx.space else last_item.call_on(ctx, "delete")
    if not (it and it[1].moment()):
        return Result(text=ctx.say("agent.left_alone"))
    delete, item = it
    text = ctx.say("agent.left_it", line=item.line(ctx))
    return Result(text=text, choices=(ctx.button("agent.delete_it", delete),), outside=True)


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


def _missing_item(ctx: TurnContext, text: str) -> Text | None:
    """The sentence would have been understood, had the person such an item."""
    tools = ctx.services.registry.tools
    for match in ctx.services.registry.phrases.matches(text):
        if match.item and tools[match.intent.tool].risk != "read":
            if common.means("it", match.item) or common.position(match.item) is not None:
                return ctx.say("agent.no_such_place")
            if text.rstrip(" .!。！").endswith(match.item) or "when" in match.arguments:
                return ctx.say("agent.no_such_item", name=match.item)
    return None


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
