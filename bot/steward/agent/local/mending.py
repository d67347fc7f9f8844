"""A sentence that the rules would take, but for its typos."""

from collections.abc import Sequence

from steward.agent import rules
from steward.agent.local.guessing import Guess
from steward.language import common
from steward.language.examples import groups_in
from steward.language.locales import FALLBACK
from steward.language.typos import Speller
from steward.tools.results import Call, call
from steward.tools.services import Services
from steward.tools.turn_context import TurnContext

PLAIN_SLIP = 0.95
OTHER_SLIP = 0.7


def by_mending(ctx: TurnContext, text: str) -> Guess | None:
    settings, tools = ctx.services.settings, ctx.services.registry.tools
    for mended, mends in ctx.services.shared(speller).respellings(text):
        if not (understood := rules.by_phrase(ctx, mended)):
            continue
        calls = understood.calls
        if any(tools[each.tool].secret or _rewrites(each, text, mended) for each in calls):
            continue
        confidence = PLAIN_SLIP if all(mend.plain for mend in mends) else OTHER_SLIP
        if confidence > settings.local_act:
            return Guess(calls=calls, confidence=confidence)
        if confidence >= settings.local_ask:
            offer = yes_or_no(ctx, text, calls, mended=mended)
            return Guess(calls=(offer,), confidence=confidence, sure=False)
    return None


def yes_or_no(ctx: TurnContext, said: str, calls: Sequence[Call], **reason: str) -> Call:
    option = {"label": ctx.say("agent.yes").plain, "call": rules.in_order(calls)}
    return call("offer", said=said, options=[option], **reason)


def _rewrites(meant: Call, text: str, mended: str) -> bool:
    """A mend is for the request's own words, never for a title's."""
    phrases = (str(value) for value in meant.arguments.values() if " " in str(value))
    return any(words in mended and words not in text for words in phrases)


def speller(services: Services) -> Speller:
    groups = groups_in(FALLBACK)
    known = {word for group in groups for word in common.WORD.findall(group.say.lower())}
    return Speller(services.registry.phrases.vocabulary, known)
