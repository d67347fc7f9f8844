"""Keeps the dialogue level with what was done, and with the message that is replied to."""

from datetime import datetime
from itertools import chain

from steward.agent.decision import showing
from steward.agent.recognisers.followups import by_small_words
from steward.agent.recognisers.phrases import by_phrases
from steward.contracts.calls import Call
from steward.contracts.messages import Address, Message
from steward.dialogue.acts import Act, OneOf, Operate, Request
from steward.dialogue.selection import BY_ID, readings
from steward.dialogue.state import Dialogue, Shown
from steward.language.script import fold, language_for
from steward.store import owners
from steward.store.database import Tx
from steward.store.items import ItemStore
from steward.tools.named import resolve
from steward.tools.results import Outcome
from steward.tools.services import Services
from steward.tools.turn_context import TurnContext

LONGEST_FOLLOW_UP = 200


def after(dialogue: Dialogue, outcome: Outcome, now: datetime, turn: str, secret: bool) -> Dialogue:
    result, changed = outcome.result, outcome.status == "changed"
    if outcome.call.tool == "small_talk":
        return dialogue
    about = result.about or outcome.picked
    dialogue = dialogue.settling(outcome.call, now)
    if about or result.listed:
        dialogue = dialogue.showing(about, result.listed, now)
    elif outcome.status in ("changed", "refused", "confirming", "failed", "invalid"):
        dialogue = dialogue.unfocused()
    elif outcome.call.tool == "offer":
        dialogue = dialogue.but(focused_at=None)  # "It" may now mean the words that were offered.
    if changed and outcome.call.tool == "undo":
        dialogue = dialogue.undoing(outcome.call, now, turn)
    elif changed:
        undo = result.undo if isinstance(result.undo, Call) else None
        dialogue = dialogue.changing(undo, now, turn)
    else:
        dialogue = dialogue.but(changed_at=None)
    if outcome.question and not secret:
        dialogue = dialogue.asking(outcome.question, now, turn)
    # What cannot be undone has no follow-up, and its words may be the very thing it erased.
    final = changed and result.undo is False
    return dialogue.but(
        at=now,
        previewed=outcome.status == "confirming",
        prose="",
        last_call=None if secret or final else outcome.call,
    )


def follow_reply(ctx: TurnContext, message: Message) -> None:
    """A reply, or a message in a thread, is about that message's items, however old it is."""
    thread = "" if ctx.traits.topics else message.address.thread
    store = ctx.directory.items(ctx.space or ctx.owner)
    keys = (Shown.key_of(ctx.here.chat, each) for each in (thread, message.reply_to) if each)
    found = [shown for key in keys if (shown := store.one(Shown, key))]
    if not found:
        if message.reply_to:
            ctx.keep_dialogue(ctx.dialogue.replying_to_other())
        return
    shown = found[0].under(found[-1])
    ctx.keep_dialogue(ctx.dialogue.replying_to(shown, ctx.now))
    if shown.turn != ctx.dialogue.undo_turn:
        buttons, label = showing(ctx), ctx.say("tools.undo").plain
        undo = (
            next((c.call for c in buttons.choices if c.label == label), None) if buttons else None
        )
        ctx.keep_dialogue(ctx.dialogue.but(undo=undo, undo_turn=shown.turn))


def shown_in_thread(tx: Tx, at: Address) -> Shown | None:
    """Steward's newest message in a thread that is no topic."""
    owner = owners.find(tx, at, lock=False) if at.thread else None
    return ItemStore(tx, owner).one(Shown, Shown.key_of(at.chat, at.thread)) if owner else None


def is_follow_up(services: Services, tx: Tx, message: Message) -> bool:
    """Whether talk in a thread is an exact command about the items that Steward showed there."""
    shown = shown_in_thread(tx, message.address)
    if not (shown and (shown.about or shown.listed)) or len(message.text) > LONGEST_FOLLOW_UP:
        return False
    text, book, language = message.text, services.registry.phrases, language_for(message.text)
    candidates = chain(by_phrases(book, text, language), by_small_words(text, language))
    return any(_points(candidate.acts[0], language) for candidate in candidates)


def _points(act: Act, language: str) -> bool:
    """A verb with "it" or a number, or "undo". A name or a bare time may be people's own talk."""
    if isinstance(act, OneOf):
        return any(_points(each, language) for each in act.acts)
    if isinstance(act, Request):
        return act.call.tool == "undo_last"
    if not isinstance(act, Operate) or act.just_changed:
        return False
    return any(way.pointer or way.places for way in readings(act.which, language)[:1])


def earlier_message(ctx: TurnContext, words: str) -> str | None:
    """The id of the newest message whose items hold the words. A terminal forgets its past."""
    kinds = [tool.about for tool in ctx.services.registry.tools.values() if tool.about]
    for shown in reversed(ctx.directory.items(ctx.space or ctx.owner).all(Shown)):
        ids = ",".join(ref.id for ref in (*shown.about, *shown.listed))
        items = resolve(ctx, [*dict.fromkeys(kinds)], f"{BY_ID}{ids}?many=1").items if ids else ()
        if any(fold(words) in fold(item.line(ctx).plain) for item in items):
            return shown.message.rpartition(" ")[2]
    return None
