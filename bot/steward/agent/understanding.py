"""Gathers a message's candidates and its situation, and asks the policy."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import chain
from typing import Any

from steward.agent import lessons
from steward.agent.recognisers.answers import other_answers, plain_answers
from steward.agent.recognisers.phrases import by_phrases
from steward.dialogue.acts import Candidate
from steward.dialogue.policy import Decision, decide
from steward.dialogue.resolver import Resolved
from steward.dialogue.situation import Situation
from steward.language.script import language_for
from steward.tools import named
from steward.tools.buttons import ButtonSet
from steward.tools.turn_context import TurnContext


class _World:
    def __init__(self, ctx: TurnContext) -> None:
        # Looking for what words mean does not make the answer private.
        self._ctx, self._tools = ctx.untracked(), ctx.services.registry.tools
        self.verbs = ctx.services.registry.verbs

    def arguments(self, tool: str) -> Collection[str]:
        return self._tools[tool].arguments.model_fields if tool in self._tools else ()

    def only_reads(self, tool: str) -> bool:
        return tool in self._tools and self._tools[tool].risk == "read"

    def noun(self, tool: str) -> str:
        return kind.noun if (kind := self._kind(tool)) else ""

    def resolve(self, tools: Sequence[str], words: str) -> Resolved[Any]:
        kinds = dict.fromkeys(filter(None, map(self._kind, tools)))
        return named.resolve(self._ctx, [*kinds], words)

    def is_about(self, tool: str, item: Any) -> bool:
        return bool((kind := self._kind(tool)) and isinstance(item, kind))

    def _kind(self, tool: str) -> type[named.Named] | None:
        return self._tools[tool].about if tool in self._tools else None


def understand(ctx: TurnContext, text: str, guesses: Iterable[Candidate] = ()) -> Decision:
    """`guesses` come from the recognisers that are too slow to run inside a transaction."""
    now = situation(ctx, text)
    return decide(chain(exact_candidates(ctx, text, now.language), guesses), now)


def exact_candidates(ctx: TurnContext, text: str, language: str) -> Iterator[Candidate]:
    yield from plain_answers(text, language)
    yield from lessons.exact(ctx, text)
    yield from by_phrases(ctx.services.registry.phrases, text, language)
    yield from other_answers(text, language)


def situation(ctx: TurnContext, text: str) -> Situation:
    buttons, settings = showing(ctx), ctx.settings
    return Situation(
        dialogue=ctx.dialogue,
        world=_World(ctx),
        frame=ctx.times.present,
        language=language_for(text, ctx.profile.language),
        buttons=buttons.choices if buttons else (),
        quoted=bool(ctx.message and ctx.message.quoted),
        replying=bool(ctx.message and ctx.message.reply_to and ctx.dialogue.about),
        in_channel=bool(ctx.space),
        has_model=ctx.has_model and ctx.profile.models,
        act_above=settings.local_act,
        offer_from=settings.local_ask,
    )


def showing(ctx: TurnContext) -> ButtonSet | None:
    """The buttons of the message that is being answered, if this person may press them."""
    owners = filter(None, (ctx.owner, ctx.space) if ctx.dialogue.buttons else ())
    found = (ctx.directory.items(owner).get(ButtonSet, ctx.dialogue.buttons) for owner in owners)
    return next(filter(None, found), None)
