"""What is said when the loop ends. Code has the last word on what was and was not done."""

from collections.abc import Iterable

from steward.contracts.frozen import Frozen
from steward.contracts.messages import Message
from steward.contracts.text import Text
from steward.language.masking import Veil
from steward.model import cues
from steward.model.markdown import from_markdown
from steward.model.turn import ModelTurn
from steward.tools.results import Outcome, Result
from steward.tools.turn_context import TurnContext

CUT_OFF = ("limit", "outage", "rejected")
UNSURE = ("unclear", "unsupported", "refused", "malformed", *CUT_OFF)
LONGEST_RECAP = 120
_SUBJECTS = ("title", "which", "text")


class Ending(Frozen):
    why: str
    """Why the model stopped, one of `UNSURE`, or `waiting` for a person or a plan."""
    text: str = ""
    sources: frozenset[str] = frozenset()
    """Of the outside text that the model has read."""
    slips: int = 0
    latest: tuple[Outcome, ...] = ()
    """Of the last round that made calls."""

    @property
    def confidence(self) -> float:
        """Models give no figure of their own, so this goes by how the turn went."""
        return 0 if self.why in UNSURE else 1 / (1 + self.slips)


class Voice:
    """Stands between the model's words and the person."""

    def __init__(self, turn: ModelTurn, message: Message, numbers: Iterable[str]) -> None:
        self._turn, self._message = turn, message
        self.veil = Veil(numbers)
        self._wants_change = cues.asks_for_change(message.text)
        self._talk = cues.is_talk(message.text)
        self._ghostwriting = self._talk and cues.has("writing", message.text)

    def draft(self, written: str) -> str:
        text = "" if self._wants_change else self._honest(written)
        return "" if cues.says_nothing(text) else from_markdown(text).plain

    def withheld(self, outcome: Outcome) -> bool:
        """Whether only the model has seen it."""
        elsewhere = outcome.private and not self._message.private
        return outcome.status == "answered" and not elsewhere and not outcome.result.file

    def finish(self, ctx: TurnContext, ending: Ending) -> None:
        turn, outcomes = self._turn, list(self._turn.journal.outcomes.values())
        turn.journal.confidence = ending.confidence
        turn.journal.source = min(ending.sources) if len(ending.sources) == 1 else ""
        if turn.journal.farewell:
            return
        if not outcomes:
            ctx.keep_dialogue(ctx.dialogue.unfocused().but(drafts=()))
        if ending.why in CUT_OFF:
            turn.reply(ctx, Result(text=self._cut_off(ctx, ending.why, outcomes)))
        elif ending.why == "waiting":
            turn.reply(ctx, self._unseen(ending))
        else:
            turn.reply(ctx, self._answer(ctx, ending, outcomes))
        if turn.journal.replaces:
            ctx.post(Result(), ctx.here, action="delete", message_id=turn.journal.replaces)

    def _answer(self, ctx: TurnContext, ending: Ending, outcomes: list[Outcome]) -> Result:
        honest = self._honest(ending.text)
        text = Text() if cues.says_nothing(honest) else from_markdown(honest)
        if text and any(self.withheld(each) and each.result.listed for each in outcomes):
            # "The second one" must not count in a list that only the model saw.
            ctx.keep_dialogue(ctx.dialogue.but(listed=()))
        result = Result(text=text, outside=bool(ending.sources and text))
        changed = any(map(_took_effect, outcomes))
        verdict = ctx.say("model.nothing_else" if changed else "model.nothing_changed")
        if ending.why in ("unsupported", "refused"):
            lead = ctx.say(f"model.{ending.why}_rest" if changed else f"model.{ending.why}")
            instead = text if ending.why == "unsupported" else Text()
            return _saying(result, " ", lead, instead, verdict)
        if ending.why == "unclear" and cues.only_asks(text.plain):
            return _saying(result, "", text or ctx.say("model.unclear"))
        if ending.why == "cut":
            result = _saying(result, "\n\n", text, ctx.say("model.cut"))
        if not result.text:
            result = self._unseen(ending)
        claimed = honest != self.veil.reveal(ending.text).strip()
        expected = self._wants_change or claimed or self._tried(outcomes)
        # No list of words can tell every boast from an answer, so a model's words go without the
        # verdict only in plain talk. Code's own words need it only if a change was expected.
        if text:
            needed = expected or changed or not self._talk
        else:
            last_word = "".join(self._turn.journal.said_here[-1:]).lower()
            told = verdict.plain.lower().rstrip(".。") in last_word and not result.text
            needed = expected and not changed and not told
        if needed and not result.text.plain.endswith(verdict.plain):
            return _saying(result, "\n\n", result.text, verdict)
        if result.text or any(outcome.status != "invalid" for outcome in outcomes):
            return result
        if ending.text.strip():
            return _saying(result, " ", from_markdown(honest), Text() if self._talk else verdict)
        return Result(text=ctx.say("model.unclear"))

    def _unseen(self, ending: Ending) -> Result:
        """The last look-ups as they are, since the model has not put them into words."""
        if not (results := [each.result for each in ending.latest if self.withheld(each)]):
            return Result()
        whole = _saying(results[-1], "\n\n", *(result.text for result in results))
        return whole.model_copy(update={"outside": any(result.outside for result in results)})

    def _cut_off(self, ctx: TurnContext, why: str, outcomes: list[Outcome]) -> Text:
        done = [
            ctx.say("model.done_privately")
            if outcome.private and not self._message.private
            else Text.of(outcome.result.text.plain.partition("\n")[0][:LONGEST_RECAP])
            for outcome in filter(_took_effect, outcomes)
        ]
        if not done:
            return ctx.say("model.limit" if why == "limit" else f"usage.cannot_{why}")
        # In a channel, the parts that are left would give away what was done privately.
        arguments = (outcome.call.arguments for outcome in filter(_took_effect, outcomes))
        subjects = (str(given.get(name, "")) for given in arguments for name in _SUBJECTS)
        left = cues.left_over(self._message.text, subjects) if self._message.private else []
        rest = ctx.say("model.left", parts=_bullets(left)) if left else ctx.say("model.the_rest")
        key = "model.limit_midway" if why == "limit" else "model.midway"
        return ctx.say(key, done=_bullets(done), rest=rest)

    def _tried(self, outcomes: list[Outcome]) -> bool:
        tools = self._turn.services.registry.tools
        # In a channel, what became of a private call is nobody else's business.
        seen = (o.call.tool for o in outcomes if self._message.private or not o.private)
        return any(tools[name].risk != "read" for name in seen if name in tools)

    def _honest(self, written: str) -> str:
        written = self.veil.reveal(written).strip()
        return written if self._ghostwriting else cues.without_claims(written)


def _took_effect(outcome: Outcome) -> bool:
    return outcome.status == "changed" or outcome.unsure


def _bullets(lines: Iterable[Text | str]) -> Text:
    return Text.join("\n", (Text.of("• ", line) for line in lines))


def _saying(result: Result, gap: str, *parts: Text) -> Result:
    return result.model_copy(update={"text": Text.join(gap, parts)})
