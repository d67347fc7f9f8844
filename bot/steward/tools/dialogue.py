"""What a conversation has in mind: the open question, what was shown, what was last done."""

from datetime import datetime, timedelta
from typing import ClassVar

from steward.store.items import Item
from steward.tools.results import Call, Outcome, Question, Ref, Result

KEPT = timedelta(days=7)
QUESTION_STANDS = timedelta(hours=1)


class Dialogue(Item):
    """One person's, in one chat."""

    kind: ClassVar[str] = "dialogue"
    chat: str
    at: datetime
    question: Question | None = None
    about: tuple[Ref, ...] = ()
    listed: tuple[Ref, ...] = ()
    last_call: Call | None = None
    undo: Call | None = None
    previewed: bool = False
    """The last reply ended in Confirm."""

    def key(self) -> str:
        return self.chat

    def expires_at(self) -> datetime:
        return self.at + KEPT

    def open_question(self, now: datetime) -> Question | None:
        return self.question if now - self.at < QUESTION_STANDS else None

    def showing(self, result: Result, now: datetime) -> "Dialogue":
        """After a list of several things, "it" means nothing until one is named."""
        about = result.about or (result.listed if len(result.listed) == 1 else ())
        return self.but(
            at=now,
            question=self.open_question(now),
            about=about if about or result.listed else self.about,
            listed=result.listed or self.listed,
        )

    def after(self, outcome: Outcome, now: datetime, secret: bool) -> "Dialogue":
        undo = outcome.result.undo if isinstance(outcome.result.undo, Call) else None
        # What cannot be undone has no follow-up, and its words may be the very thing it erased.
        final = outcome.status == "changed" and outcome.result.undo is False
        return self.showing(outcome.result, now).but(
            previewed=outcome.status == "confirming",
            question=None if secret else outcome.question,
            last_call=None if secret or final else outcome.call,
            undo=undo if outcome.status == "changed" else self.undo,
        )
