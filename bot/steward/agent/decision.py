"""Gathers a message's candidates and its situation, and asks the policy."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from steward.agent import lessons
from steward.agent.recognisers.answers import other_answers, plain_answers, preview_answers
from steward.agent.recognisers.clauses import by_clauses
from steward.agent.recognisers.examples import by_examples
from steward.agent.recognisers.followups import (
    by_name_and_small_words,
    by_name_and_time,
    by_small_words,
)
from steward.agent.recognisers.goals import KINDS
from steward.agent.recognisers.phrases import by_last_clause, by_phrases, follows_a_colon
from steward.agent.recognisers.remarks import by_remarks
from steward.agent.recognisers.spelling import by_spelling
from steward.agent.recognisers.tagged import by_tagger
from steward.dialogue.acts import Candidate, OneOf, Request, Select
from steward.dialogue.policy import Decision, Run, decide
from steward.dialogue.resolver import Resolved
from steward.dialogue.situation import Situation
from steward.language import common, left_over
from steward.language.pieces import without_excuse
from steward.language.script import fold, language_for
from steward.tools import named
from steward.tools.buttons import ButtonSet
from steward.tools.services import Services
from steward.tools.turn_context import TurnContext

if TYPE_CHECKING:
    from steward.language.tagger.model import Tagger

LONGEST_GUESSED = 300
"""Characters. A longer message is no single everyday request."""


class _World:
    def __init__(self, ctx: TurnContext) -> None:
        # Looking for what words mean does not make the answer private.
        self._ctx, self._tools = ctx.untracked(), ctx.services.registry.tools
        self.verbs = ctx.services.registry.verbs
        # The policy is asked again after each recogniser, and nothing changes in between.
        self._resolved: dict[tuple[object, ...], Resolved[Any]] = {}

    def arguments(self, tool: str) -> Collection[str]:
        return self._tools[tool].arguments.model_fields if tool in self._tools else ()

    def only_reads(self, tool: str) -> bool:
        return tool in self._tools and self._tools[tool].risk == "read"

    def noun(self, tool: str) -> str:
        return kind.noun if (kind := self._kind(tool)) else ""

    def resolve(self, tools: Sequence[str], words: str) -> Resolved[Any]:
        kinds = dict.fromkeys(filter(None, map(self._kind, tools)))
        if (key := (words, *kinds)) not in self._resolved:
            self._resolved[key] = named.resolve(self._ctx, [*kinds], words)
        return self._resolved[key]

    def is_about(self, tool: str, item: Any) -> bool:
        return bool((kind := self._kind(tool)) and isinstance(item, kind))

    def _kind(self, tool: str) -> type[named.Named] | None:
        return self._tools[tool].about if tool in self._tools else None


def understand(ctx: TurnContext, text: str) -> Decision:
    """A slower recogniser is spared only where it could not change the decision."""
    now = situation(ctx, text)
    text = without_excuse(text, now.language)
    candidates = list(exact_candidates(ctx, text, now.language))
    decision = decide(candidates, now)
    if not _may_guess(ctx, text):
        return decision
    for guesses in (_by_name, _likely, _mended):
        if isinstance(decision, Run) and not decision.meaning.candidate.open_ended:
            break
        if more := list(guesses(ctx, text.strip(), now)):
            candidates += more
            decision = decide(candidates, now)
        if isinstance(decision, Run) and guesses is not _by_name:
            break
    rival = isinstance(decision, Run)
    if not rival or _may_be_several(decision, text):
        read = partial(_clause, ctx, now)
        several = decide(by_clauses(text.strip(), now.language, read, rival=rival), now)
        return several if isinstance(several, Run) else decision
    return decision


def _may_be_several(decision: Decision, text: str) -> bool:
    """Whether it makes one item, and no colon says that the title stands as typed."""
    if not isinstance(decision, Run) or len(decision.meaning.calls) > 1:
        return False
    made, candidate = decision.meaning.calls[0], decision.meaning.candidate
    if made.tool not in KINDS or not isinstance(candidate.acts[0], Request | OneOf):
        return False
    title = str(made.arguments.get("title", ""))
    return candidate.source == "local" or not follows_a_colon(title, text)


def tagger(services: Services) -> Tagger:
    from steward.language.tagger.model import Tagger  # It needs numpy, which is slow to import.

    return Tagger(services.embedder)


def _may_guess(ctx: TurnContext, text: str) -> bool:
    """What was only overheard in a thread may have been meant for someone else."""
    if len(text) > LONGEST_GUESSED or (ctx.message and ctx.message.overheard):
        return False
    is_quotation = not common.WORD.search(common.without_quotes(text))
    return ctx.settings.local_ask < 1 and not (text.startswith("/") or is_quotation)


def _by_name(ctx: TurnContext, text: str, now: Situation) -> Iterator[Candidate]:
    return by_name_and_small_words(text, now.language)


def _likely(ctx: TurnContext, text: str, now: Situation) -> Iterator[Candidate]:
    if not (ctx.space or ctx.dialogue.open_question(ctx.now)):
        if ctx.profile.taught and (alike := [*lessons.alike(ctx, text)]):
            yield from alike  # What the person taught outweighs what the tagger learned.
            return
        yield from by_remarks(text, now.language)
    yield from by_examples(ctx.services, text)
    yield from _tagged(ctx, text, now)


def _clause(ctx: TurnContext, now: Situation, text: str) -> Iterator[Candidate]:
    exact = by_phrases(ctx.services.registry.phrases, text, now.language)
    yield from (each for each in exact if not each.tentative)
    yield from sorted(_tagged(ctx, text, now), key=lambda each: -each.confidence)


def _tagged(ctx: TurnContext, text: str, now: Situation) -> Iterator[Candidate]:
    if tags := ctx.services.shared(tagger).tag(text):
        yield from by_tagger(tags, now, ctx.services.registry.phrases.vocabulary)


def _mended(ctx: TurnContext, text: str, now: Situation) -> Iterator[Candidate]:
    yield from by_spelling(ctx.services, text, now.language)
    yield from by_last_clause(ctx.services.registry.phrases, text, now.language)


def exact_candidates(ctx: TurnContext, text: str, language: str) -> Iterator[Candidate]:
    yield from plain_answers(text, language)
    yield from preview_answers(text, language) if ctx.dialogue.previewed else ()
    yield from lessons.exact(ctx, text)
    # A phrase's open slot could swallow a second clause, as in "forget it, it's off".
    clauses = "," in fold(common.without_closing(common.without_opening(text)))
    yield from by_small_words(text, language) if clauses else ()
    yield from by_phrases(ctx.services.registry.phrases, text, language)
    yield Candidate((Select(text),))
    yield from () if clauses else by_small_words(text, language)
    if ctx.dialogue.open_drafts(ctx.now):
        yield from by_name_and_time(text, language)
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
        points=bool(ctx.dialogue.prose and left_over.find(text, "pointer")),
        hedged=ctx.has_model and bool(left_over.find(text, "hedge")),
        asks_too=bool(left_over.find(text, "afterthought")),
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
