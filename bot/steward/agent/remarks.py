"""A remark is no request, but may call for one: "I live in Ghent", "I called the bank"."""

import re

from steward.agent.builtin import Option
from steward.domain.reminders.models import Reminder
from steward.domain.todos.models import Todo
from steward.language import common
from steward.skills.memory.contradictions import claim
from steward.tools.results import Call, call
from steward.tools.turn_context import TurnContext

LONGEST = 120
MOST_OPTIONS = 3
_DOER = re.compile(r"^(?:i|we)(?:['’]ve| have)?(?: just| already)* ", re.IGNORECASE)
_LASTING = re.compile(
    r"(?:i['’]?m|i am) (?:allergic to|(?:a )?(?:vegetarian|vegan|diabetic)|lactose intolerant)\b"
    r"|i (?:like|love|prefer|hate) (?!it\b|that\b|this\b|you|how\b|what\b)",
    re.IGNORECASE,
)


def offer_for(ctx: TurnContext, text: str) -> Call | None:
    """The question to ask, once no tier has taken the message. Nothing is done unasked."""
    text = text.strip()
    if ctx.space or ctx.dialogue.open_question(ctx.now) or len(text) > LONGEST:
        return None
    if text.endswith(("?", "？")) or common.opens_with("asking", text):
        return None
    if common.is_negated(text) or common.holds("hearsay", text):
        return None
    if done := _reported_done(ctx, text):
        return call("offer", said=text, options=done[:MOST_OPTIONS], to="done")
    if claim(text).value or _LASTING.match(text):
        keep = Option(label=ctx.say("agent.as_memory").plain, call=call("memory_save", text=text))
        return call("offer", said=text, options=[keep], to="remember")
    return None


def _reported_done(ctx: TurnContext, text: str) -> list[Option]:
    """The items whose titles the sentence repeats, with the verb in the past tense."""
    said = common.naming_words(_DOER.sub("", text))
    items = [*Todo.candidates(ctx, ctx.mine), *Reminder.candidates(ctx, ctx.mine)]
    return [
        Option(
            label=ctx.say("agent.as_done", title=item.title).plain,
            call=call(f"{item.kind}_change", which=item.which, done=True),
        )
        for item in items
        if said and (title := common.naming_words(item.title)) and title[1:] == said[1:]
        if said[0].endswith("ed") and said[0].startswith(title[0].removesuffix("y"))
    ]
