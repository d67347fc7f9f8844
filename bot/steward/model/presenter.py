"""What the person sees of a model's turn: its words whole, and code's word on what was done."""

from collections.abc import Iterable, Sequence

from steward.contracts.frozen import Frozen
from steward.contracts.messages import Message
from steward.contracts.text import Text
from steward.language.masking import Veil
from steward.model import cues, reports
from steward.model.context import Prompt
from steward.model.markdown import from_markdown
from steward.model.turn import ModelTurn, is_held
from steward.model.verdict import Verdict
from steward.tools.results import Outcome, Result
from steward.tools.turn_context import TurnContext

CUT_OFF = ("limit", "outage", "rejected")
UNSURE = ("unclear", "unsupported", "refused", "malformed", *CUT_OFF)
LONGEST_RECAP = 120


class Ending(Frozen):
    why: str
    """Why the model stopped, one of `UNSURE`, or `waiting` for a person or a plan."""
    text: str = ""
    sources: frozenset[str] = frozenset()
    """Of the outside text that the model has read."""
    slips: int = 0
    latest: tuple[Outcome, ...] = ()
    """Of the last round that made calls."""
    unsettled: tuple[Outcome, ...] = ()
    """The questions and refusals that the model did not get past."""

    @property
    def confidence(self) -> float:
        """Models give no figure of their own, so this goes by how the turn went."""
        return 0 if self.why in UNSURE else 1 / (1 + self.slips)


class Presenter:
    def __init__(self, turn: ModelTurn, message: Message, prompt: Prompt) -> None:
        self._turn, self._message = turn, message
        self.veil = Veil(prompt.numbers)
        self._verdict = Verdict(
            message.text, prompt.after_prose, prompt.receipts, prompt.names_item
        )
        self._said: list[str] = []

    def draft(self, written: str) -> str:
        """Words that may need a verdict wait until it can go with them."""
        text = self._words(written)
        doubtful = self._verdict.expects_change(text) or self._verdict.claims(text)
        return "" if doubtful else from_markdown(text).plain

    def withheld(self, outcome: Outcome) -> bool:
        """Whether only the model has seen it."""
        return is_held(outcome, self._message.private)

    async def say_beside(self, name: str, written: str, outside: bool) -> None:
        """Show what the model wrote beside its calls, ahead of their receipts."""
        if (text := self._words(written)) and text not in self._said:
            self._said.append(text)
            result = Result(text=from_markdown(text), outside=outside)
            await self._turn.once(name, lambda ctx: self._turn.reply(ctx, result))

    def is_answered_by(self, changes: Sequence[Outcome]) -> bool:
        """Whether the receipts so far answer the message, so that the model need not go on."""
        done = [_wording(outcome) for outcome in changes]
        return cues.is_covered(self._message.text, done, answered=bool(self._said))

    def finish(self, ctx: TurnContext, ending: Ending) -> None:
        turn, outcomes = self._turn, list(self._turn.journal.outcomes.values())
        turn.journal.confidence = ending.confidence
        turn.journal.source = min(ending.sources) if len(ending.sources) == 1 else ""
        if turn.journal.farewell:
            return
        if ending.why in CUT_OFF and not _questions(ending):
            results = [Result(text=self._cut_off(ctx, ending.why, outcomes))]
        else:
            results = self._answers(ctx, ending, outcomes)
        for result in results:
            if shown := turn.reply(ctx, result):
                ctx.keep_dialogue(ctx.dialogue.sending(shown))
        self._keep_in_mind(ctx, ending, outcomes)
        if turn.journal.replaces:
            ctx.post(Result(), ctx.here, action="delete", message_id=turn.journal.replaces)

    def _keep_in_mind(self, ctx: TurnContext, ending: Ending, outcomes: list[Outcome]) -> None:
        dialogue, written = ctx.dialogue, self._words(ending.text)
        standing = (d for d in dialogue.drafts if not reports.completes(outcomes, d.question.call))
        dialogue = dialogue.but(drafts=tuple(standing))
        if questions := [each.question for each in ending.unsettled if each.question]:
            first, *later = questions
            dialogue = dialogue.asking(first, ctx.now, ctx.trace)
            for each in later:
                dialogue = dialogue.queueing(each.call)
        elif written and all(map(self.withheld, outcomes)):
            # "It" now means the prose, and "the second one" no list that only the model saw.
            dialogue = dialogue.unfocused().but(listed=(), last_call=None)
            dialogue = dialogue.but(previewed=False, prose="answer")
            if cues.asks(written):
                # The next message answers the model, and no older question.
                dialogue = dialogue.but(drafts=(), prose="question")
        ctx.keep_dialogue(dialogue)

    def _answers(self, ctx: TurnContext, ending: Ending, outcomes: list[Outcome]) -> list[Result]:
        written = self._words(ending.text)
        if written in self._said:
            written = ""
        changes = list(filter(_took_effect, outcomes))
        answer = self._in_words(ctx, ending, written, bool(changes))
        refusals = [each.result for each in ending.unsettled if each.status == "refused"]
        # The model's account of a refusal will do, unless receipts could make it look done.
        results = [answer, *(refusals if changes or not written else ())]
        if questions := _questions(ending):
            asking = questions[0].result
            # Numbered buttons need the list that they stand for.
            if cues.asks(written) and not asking.listed:
                results[0] = asking.model_copy(update={"text": answer.text})
            else:
                results.append(asking)
        results = [each for each in results if each.text]
        told = "".join([*self._turn.journal.said_here[-1:], *(r.text.plain for r in results[-1:])])
        verdict = self._last_word(ctx, ending, written, outcomes)
        # Code's own words may have given the verdict already.
        if verdict and (written or verdict.plain.lower().rstrip(".。") not in told.lower()):
            last = results.pop() if results else Result()
            gap = " " if ending.why in ("unsupported", "refused") else "\n\n"
            results.append(_saying(last, gap, last.text, verdict))
        if results or self._turn.journal.said_here or ending.why == "waiting":
            return results
        return [Result(text=from_markdown(ending.text) or ctx.say("model.unclear"))]

    def _in_words(self, ctx: TurnContext, ending: Ending, written: str, changed: bool) -> Result:
        """The model's answer with the buttons of what it looked up, or else the look-ups."""
        looks = [o.result for o in ending.latest if o.status == "answered" and self.withheld(o)]
        text = from_markdown(written)
        if ending.why in ("unsupported", "refused"):
            lead = ctx.say(f"model.{ending.why}_rest" if changed else f"model.{ending.why}")
            text = Text.join(" ", [lead, text if ending.why == "unsupported" else ""])
        elif ending.why == "cut":
            text = Text.join("\n\n", [text, ctx.say("model.cut")])
        elif ending.why == "unclear":
            text = text or ctx.say("model.unclear")
        if looks and not text:
            whole = _saying(looks[-1], "\n\n", *(result.text for result in looks))
            return whole.model_copy(update={"outside": any(result.outside for result in looks)})
        choices = next((result.choices for result in reversed(looks) if result.choices), ())
        return Result(text=text, choices=choices, outside=bool(ending.sources and written))

    def _last_word(
        self, ctx: TurnContext, ending: Ending, written: str, outcomes: list[Outcome]
    ) -> Text:
        everything = "\n".join([*self._said, written]).strip()
        if any(each.unsure for each in outcomes) and self._verdict.claims(everything):
            return ctx.say("model.unconfirmed")
        if receipts := [_wording(each) for each in outcomes if _took_effect(each)]:
            more = self._verdict.overclaims(everything, receipts)
            return ctx.say("model.nothing_else") if more else Text()
        needed = bool(self._verdict.claims(everything)) or ending.why == "unsupported"
        if not (ending.why == "waiting" or _questions(ending) or cues.only_asks(written)):
            needed |= self._verdict.expects_change(everything) or self._tried(outcomes)
        return ctx.say("model.nothing_changed") if needed else Text()

    def _cut_off(self, ctx: TurnContext, why: str, outcomes: list[Outcome]) -> Text:
        changes = list(filter(_took_effect, outcomes))
        done = [
            ctx.say("model.done_privately")
            if outcome.private and not self._message.private
            else Text.of(outcome.result.text.plain.partition("\n")[0][:LONGEST_RECAP])
            for outcome in changes
        ]
        if not done:
            return ctx.say("model.limit" if why == "limit" else f"usage.cannot_{why}")
        # In a channel, the parts that are left would give away what was done privately.
        subjects = map(_arguments, changes if self._message.private else ())
        left = cues.left_over(self._message.text, subjects)
        rest = ctx.say("model.left", parts=_bullets(left)) if left else ctx.say("model.the_rest")
        key = "model.limit_midway" if why == "limit" else "model.midway"
        return ctx.say(key, done=_bullets(done), rest=rest)

    def _tried(self, outcomes: list[Outcome]) -> bool:
        tools = self._turn.services.registry.tools
        # In a channel, what became of a private call is nobody else's business.
        seen = (o.call.tool for o in outcomes if self._message.private or not o.private)
        return any(tools[name].risk != "read" for name in seen if name in tools)

    def _words(self, written: str) -> str:
        """A bare "OK" is how the model says that it has nothing to add."""
        return "" if cues.says_nothing(written) else self.veil.reveal(written).strip()


def _questions(ending: Ending) -> list[Outcome]:
    return [outcome for outcome in ending.unsettled if outcome.question]


def _took_effect(outcome: Outcome) -> bool:
    return outcome.status == "changed" or outcome.unsure


def _arguments(outcome: Outcome) -> str:
    return " ".join(value for value in outcome.call.arguments.values() if isinstance(value, str))


def _wording(outcome: Outcome) -> str:
    return f"{_arguments(outcome)} {outcome.result.text.plain}"


def _bullets(lines: Iterable[Text | str]) -> Text:
    return Text.join("\n", (Text.of("• ", line) for line in lines))


def _saying(result: Result, gap: str, *parts: Text) -> Result:
    return result.model_copy(update={"text": Text.join(gap, parts)})
