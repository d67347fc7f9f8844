"""What a conversation has in mind: its drafts, its focus, and what Undo would take back."""

from datetime import datetime, timedelta
from typing import Any, ClassVar, Literal, Self

from pydantic import model_validator

from steward.contracts.calls import Call, Question, Ref, in_order, steps_of
from steward.contracts.frozen import Frozen
from steward.store.items import Item

KEPT = timedelta(days=7)
REPLIES_KEPT = timedelta(days=400)
DRAFT_STANDS = timedelta(hours=1)
MOST_DRAFTS = 4
FOCUS_STANDS = timedelta(hours=2)
STILL_IN_MIND = timedelta(minutes=3)
"""An item that was changed this recently rivals whatever takes the focus unasked."""
MOST_RIVALS = 5
LONGEST_TRAIL = 20
MOST_UNDOS = 5


class Draft(Frozen):
    """A request that waits for a detail."""

    question: Question
    at: datetime
    turn: str = ""
    buried: bool = False
    """Something has been changed or has rung since, so "it" no longer means this."""

    def is_settled_by(self, made: Call) -> bool:
        """Whether the call answers it, or is the same request said afresh."""
        asked, slot = self.question.call, self.question.slot
        given = (item for item in asked.arguments.items() if item[0] != slot)
        same = made.tool == asked.tool and all(item in made.arguments.items() for item in given)
        return same or made in self.question.options


class Shown(Item):
    """What one of Steward's messages was about, for replies to it. It holds ids and no words."""

    kind: ClassVar[str] = "shown"
    message: str = ""
    at: datetime
    turn: str = ""
    about: tuple[Ref, ...] = ()
    listed: tuple[Ref, ...] = ()
    buttons: str = ""
    rang: bool = False

    @staticmethod
    def key_of(chat: str, message_id: str) -> str:
        return f"{chat} {message_id}"

    @property
    def is_offer(self) -> bool:
        return bool(self.buttons) and not (self.about or self.listed)

    def under(self, earlier: "Shown") -> Self:
        """In a thread, a list's numbers still hold below the receipt for one of its items."""
        return self.but(listed=earlier.listed) if self.about and not self.listed else self

    def key(self) -> str:
        return self.message

    def expires_at(self) -> datetime:
        return self.at + REPLIES_KEPT


class Dialogue(Item):
    """One person's, in one chat."""

    kind: ClassVar[str] = "dialogue"
    chat: str
    at: datetime
    drafts: tuple[Draft, ...] = ()
    """The newest first."""

    about: tuple[Ref, ...] = ()
    """The focus: what was last made, changed, shown or rung."""
    focused_at: datetime | None = None
    rivals: tuple[Ref, ...] = ()
    """What else "it" could mean."""
    rang: bool = False
    """The focus is a ring that has not been answered."""
    listed: tuple[Ref, ...] = ()
    trail: tuple[Ref, ...] = ()
    """What has had the focus in quick succession, in the order that it first did."""
    buttons: str = ""
    """The id of the newest buttons, whose labels can be typed."""
    offering: bool = False
    """They are alternatives, so "the second" means one of them."""
    previewed: bool = False
    """The last reply ended in Confirm."""
    prose: Literal["", "answer", "question"] = ""
    """Set while the last thing said is a model's own words."""

    last_call: Call | None = None
    undo: Call | None = None
    undo_turn: str = ""
    """Empty once `undo` is that of a change before the last."""
    earlier_undos: tuple[Call, ...] = ()
    changed_at: datetime | None = None
    """Set while the last thing that happened is a change."""

    @model_validator(mode="before")
    @classmethod
    def _from_one_question(cls, row: Any) -> Any:
        """Schema 0001 kept a single `question`, and one time for everything."""
        if isinstance(row, dict) and "question" in row and "drafts" not in row:
            drafts = [{"question": row["question"], "at": row["at"]}] if row["question"] else []
            return row | {"drafts": drafts, "focused_at": row["at"]}
        return row

    def key(self) -> str:
        return self.chat

    def expires_at(self) -> datetime:
        return self.at + KEPT

    def open_drafts(self, now: datetime) -> tuple[Draft, ...]:
        return tuple(draft for draft in self.drafts if now - draft.at < DRAFT_STANDS)

    def open_question(self, now: datetime) -> Question | None:
        """The question of the draft that is on top."""
        return next((d.question for d in self.open_drafts(now)[:1] if not d.buried), None)

    def is_fresh(self, now: datetime) -> bool:
        return bool(self.focused_at and now - self.focused_at < FOCUS_STANDS)

    @property
    def has_left_the_list(self) -> bool:
        return any(ref not in self.listed for ref in self.about)

    @property
    def group(self) -> tuple[Ref, ...]:
        """What "them" and "the other one" choose from."""
        off_the_list = len(self.trail) > 1 and self.has_left_the_list
        return self.trail if off_the_list else self.listed or self.about

    # What happens to it.

    def asking(self, question: Question, now: datetime, turn: str) -> Self:
        draft = Draft(question=question, at=now, turn=turn)
        return self.but(drafts=(draft, *self.open_drafts(now))[:MOST_DRAFTS])

    def queueing(self, later: Call) -> Self:
        """The call waits for the answer to the newest draft."""
        top, *rest = self.drafts
        question = top.question.model_copy(update={"then": (*top.question.then, later)})
        return self.but(drafts=(top.model_copy(update={"question": question}), *rest))

    def settling(self, made: Call, now: datetime) -> Self:
        """Without the draft that the call settles. An offer lapses once anything else is done."""
        drafts = list(self.open_drafts(now))
        cancels = made.tool == "cancel" and not self.previewed
        if settled := next((d for d in drafts if cancels or d.is_settled_by(made)), None):
            drafts.remove(settled)
        return self.but(drafts=tuple(d for d in drafts if d.question.expects != "choice"))

    def showing(self, about: tuple[Ref, ...], listed: tuple[Ref, ...], now: datetime) -> Self:
        """A list that happens to hold one item does not outweigh what was just changed."""
        if not (about or listed):
            return self
        focus = about or (listed if len(listed) == 1 else ())
        rivals = () if about else self._in_mind(now)
        recent = self.focused_at and now - self.focused_at < STILL_IN_MIND
        goes_on = recent and not listed and len(about) == len(self.about) == 1
        earlier = self.trail if goes_on else ()
        return self.but(
            at=now,
            trail=tuple(dict.fromkeys((*earlier, *about)))[-LONGEST_TRAIL:],
            about=focus,
            focused_at=now,
            rivals=tuple(ref for ref in rivals if ref not in focus)[:MOST_RIVALS],
            rang=False,
            prose="",
            listed=listed or self.listed,
        )

    def sending(self, shown: Shown) -> Self:
        return self.but(buttons=shown.buttons, offering=shown.is_offer)

    def ringing(self, shown: Shown) -> Self:
        now = shown.at
        rung_before = (*(self.about or self.listed), *self.rivals)
        unanswered = rung_before if self.rang and self.is_fresh(now) else ()
        others = dict.fromkeys((*unanswered, *self._in_mind(now)))
        rung = self.showing(shown.about, shown.listed, now).sending(shown)._burying(None)
        rivals = tuple(ref for ref in others if ref not in rung.about)[:MOST_RIVALS]
        return rung.but(rivals=rivals, rang=True, changed_at=None, previewed=False)

    def changing(self, undo: Call | None, now: datetime, turn: str) -> Self:
        """All the changes of one turn are taken back together."""
        earlier = self.earlier_undos if undo else ()
        if undo and self.undo and turn and turn == self.undo_turn:
            undo = in_order(undo, *steps_of(self.undo))
        elif undo and self.undo:
            earlier = (self.undo, *earlier)[:MOST_UNDOS]
        changed = self._burying(turn).but(changed_at=now, rivals=())
        return changed.but(undo=undo, undo_turn=turn, earlier_undos=earlier)

    def undoing(self, step: Call, now: datetime, turn: str) -> Self:
        """A second `undo` takes back the change before."""
        known = filter(None, (self.undo, *self.earlier_undos))
        left = tuple(each for each in known if step not in steps_of(each))
        changed = self._burying(turn).but(changed_at=now, rivals=())
        return changed.but(undo=left[0] if left else None, undo_turn="", earlier_undos=left[1:])

    def unfocused(self) -> Self:
        """After prose, "it" may mean that."""
        return self.but(about=(), rivals=(), rang=False, changed_at=None, focused_at=None)

    def doubting(self) -> Self:
        """After words that were not understood, a change to "it" first asks which item."""
        return self.unfocused().but(about=self.about, rivals=self.rivals)

    def replying_to(self, shown: Shown, now: datetime) -> Self:
        """As if that message had only just been sent."""
        drafts = self._burying(shown.turn).drafts
        focused = self.unfocused().but(listed=()).showing(shown.about, shown.listed, now)
        return focused.sending(shown).but(
            drafts=tuple(sorted(drafts, key=lambda draft: draft.buried)),
            last_call=self.last_call if shown.about in ((), self.about) else None,
            previewed=self.previewed and shown.buttons == self.buttons,
        )

    def replying_to_other(self) -> Self:
        """The message shows no item, so "it" is neither the focus nor the draft on top."""
        return self._burying(None).but(focused_at=None)

    def _in_mind(self, now: datetime) -> tuple[Ref, ...]:
        recent = self.changed_at and now - self.changed_at < STILL_IN_MIND
        return self.about if recent else ()

    def _burying(self, but_for: str | None) -> Self:
        """A question stays on top of the other changes of the turn that asked it."""
        drafts = (d.model_copy(update={"buried": d.turn != but_for}) for d in self.drafts)
        return self.but(drafts=tuple(drafts))
