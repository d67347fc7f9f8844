"""What a model is told before the loop starts, in a fixed order and within a budget.

The order is standing preferences, summary, memories, recent turns, message. Past turns are bare
text, so trimming them can never part a tool call from its result.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime

from babel import Locale
from babel.dates import format_timedelta

from steward.contracts.calls import Call
from steward.contracts.frozen import Frozen
from steward.contracts.index import IndexUnavailable
from steward.contracts.messages import Message
from steward.contracts.model import ModelMessage, Words
from steward.domain import spaces
from steward.domain.memory.passages import Passage
from steward.domain.memory.recall import Recall
from steward.domain.memory.relevance import Fit
from steward.domain.memory.searchable import Searchable, searchable_kinds
from steward.domain.usage.model_calls import BYTES_A_TOKEN
from steward.language.examples import Example
from steward.language.masking import Veil
from steward.model import situation
from steward.model.prompt_files import steering
from steward.model.summaries import Summary
from steward.skills.memory import models
from steward.store.items import ItemStore
from steward.store.owners import Owner
from steward.tools.history import Exchange
from steward.tools.services import Services
from steward.tools.turn_context import TurnContext

RECENT_TURNS = 12
MOST_MEMORIES = 5
LONGEST_PIECE = 2000
"""Characters of one memory."""
LONGEST_QUOTATION = 12_000


class Prompt(Frozen):
    messages: tuple[ModelMessage, ...]
    numbers: tuple[str, ...]
    """What the veil's placeholders stand for."""
    sources: frozenset[str]
    """Of the outside text: plug-ins and servers by name, and any other as an empty one."""
    subject: str
    """The message, for choosing tools."""
    memories: tuple[str, ...] = ()
    """The ids of those that were recalled."""
    spaces: tuple[str, ...] = ()
    """The ids of the other spaces that the memories and the recent turns draw on."""
    after_prose: bool = False
    """The last answer was a model's own words."""
    names_item: bool = False
    receipts: str = ""
    """Of the changes in recent turns."""


@dataclass(frozen=True)
class Known:
    """What the database holds for a prompt. In a channel, only what the channel has seen."""

    owner: Owner
    """Whose memories may be recalled."""
    now: datetime
    zone: str
    """Empty while it is unknown."""
    language: str
    """Empty unless the person has chosen one."""
    preferences: Sequence[Searchable]
    summary: Sequence[Searchable]
    turns: Sequence[Exchange]
    """Newest first."""
    situation: Sequence[str]
    likely: Sequence[str]
    """The tools for the open draft, and for the items that the message may be about."""
    spaces: Sequence[Owner] = ()
    """In private, the person's spaces that have memories."""


def look_up(ctx: TurnContext, text: str) -> Known:
    lines, likely = situation.describe(ctx, _cut(text))
    own, chat = ItemStore(ctx.tx, ctx.owner), ctx.here.chat
    recent = own.find(Exchange, chat, RECENT_TURNS)
    return Known(
        owner=ctx.space or ctx.owner,
        now=(ctx.asked_at or ctx.now).astimezone(ctx.times.present.zone),
        zone=ctx.times.zone,
        language=ctx.profile.language if ctx.profile.language_chosen else "",
        preferences=[] if ctx.space else models.standing(own),
        summary=[each for each in own.find(Summary, chat, 1) if each.is_current(ctx)],
        turns=[turn for turn in recent if _may_see(ctx, turn)],
        situation=lines,
        likely=likely,
        spaces=[] if ctx.space else spaces.holding(ctx, searchable_kinds()),
    )


def _may_see(ctx: TurnContext, turn: Exchange) -> bool:
    """A turn that drew on a space is closed to the model once the person has left that space."""
    if turn.until <= ctx.now or not turn.for_models:
        return False
    drawn_on = (ctx.directory.get(each, lock=False) for each in turn.spaces)
    return all(space and ctx.with_access(ctx.owner.id, space) for space in drawn_on)


async def recall(services: Services, known: Known, text: str) -> list[Searchable] | None:
    """None if memory cannot be searched."""
    if not text.strip():
        return []
    search, among = services.provide(Recall).search_among, [known.owner, *known.spaces]
    try:
        found = await search(among, text[:LONGEST_PIECE], known.now, searchable_kinds())
    except IndexUnavailable:
        return None
    given = {item.id for item in (*known.preferences, *known.summary)}
    # Outside text makes every change wait for Confirm, so it has to earn its place.
    return [
        each.item
        for each in found
        if each.fit >= (Fit.CLOSE if _is_outside(known, each.item) else Fit.RELATED)
        and each.item.id not in given
    ][:MOST_MEMORIES]


def assemble(
    known: Known,
    found: Sequence[Searchable] | None,
    examples: Sequence[Example],
    hints: Sequence[Call],
    message: Message,
    tokens: int,
) -> Prompt:
    """The message and the last answer are never cut. What else fits is taken in order of need."""
    room, veil, memories = _Room(tokens * BYTES_A_TOKEN), Veil(), found or ()
    pairs = [_pair(turn, newest=not age) for age, turn in enumerate(known.turns)]
    preferences = room.take(f"- {_cut(fact.title)}" for fact in known.preferences)
    turns = room.count(pairs[:2]) or min(len(pairs), tokens, 1)
    recalled = room.take(_dated(known, item) for item in memories)
    summary = room.take(_dated(known, item) for item in known.summary)
    turns += room.count(pairs[2:]) if turns == 2 else 0

    def hidden(*texts: str) -> list[Words]:
        return [Words(text=veil.hide(text)) for text in texts if text.strip()]

    remembered = [steering()["index_down"]] if found is None else recalled
    background = {"preferences": preferences, "summary": summary, "memories": remembered}
    waiting = hidden("\n".join(_tagged(tag, lines) for tag, lines in background.items() if lines))
    messages = []
    for said, answered in reversed(pairs[:turns]):
        messages.append(ModelMessage(role="user", blocks=(*waiting, *hidden(said))))
        messages.append(ModelMessage(role="assistant", blocks=tuple(hidden(answered))))
        waiting = []
    setting = _setting(known, examples, hints, message)
    waiting += hidden(setting, message.text or steering()["no_caption"])
    sources = {turn.source for turn in known.turns[: min(turns, 1)] if turn.outside}
    documents = any(_is_outside(known, item) for item in memories[: len(recalled)])
    if documents or message.quoted or message.attachments:
        sources.add("")
    shared = {item.owner for item in memories[: len(recalled)]} - {known.owner.id}
    return Prompt(
        spaces=tuple(shared.union(*(turn.spaces for turn in known.turns[:turns]))),
        messages=(*messages, ModelMessage(role="user", blocks=tuple(waiting))),
        numbers=tuple(veil.numbers),
        sources=frozenset(sources),
        memories=tuple(item.id for item in memories[: len(recalled)]),
        subject=_cut(message.text),
        after_prose=any(turn.by_model and not turn.made for turn in known.turns[:1]),
        names_item="<mentioned>" in known.situation,
        receipts="\n".join(_cut(turn.answered) for turn in known.turns if turn.made),
    )


@dataclass
class _Room:
    left: int

    def take(self, texts: Iterable[str]) -> list[str]:
        """As many from the start as fit."""
        taken = []
        for text in texts:
            if (size := len(text.encode())) > self.left:
                break
            self.left -= size
            taken.append(text)
        return taken

    def count(self, pairs: Iterable[tuple[str, str]]) -> int:
        return len(self.take(map("".join, pairs)))


def _pair(turn: Exchange, newest: bool) -> tuple[str, str]:
    """Outside text stays for one turn: enough for a follow-up, and then changes are free again."""
    answered = turn.answered
    if turn.outside:
        answered = _tagged("outside", [answered]) if newest else steering()["withheld"]
    elif answered and (turn.made or not turn.by_model):
        answered = f"[receipt] {answered}"
    return turn.said.strip() or "…", answered.strip() or steering()["silent"]


def _setting(
    known: Known, examples: Sequence[Example], hints: Sequence[Call], message: Message
) -> str:
    zone = known.zone if message.private else f"UTC{known.now:%z}"
    lines = [
        f"Now: {known.now:%A %Y-%m-%d %H:%M} ({zone if known.zone else steering()['no_zone']})."
    ]
    if known.language:
        lines.append(f"Answer in {Locale(known.language).english_name}.")
    lines += known.situation
    if examples:
        lines.append(_tagged("taught", map(_mapped, examples)))
    if hints:
        lines.append(_tagged("hints", dict.fromkeys(map(situation.written, hints))))
    if message.quoted:
        lines.append(_tagged("outside", [_cut(message.quoted, LONGEST_QUOTATION)]))
    return "\n".join(lines)


def _mapped(example: Example) -> str:
    meant = Call(tool=example.tool, arguments=example.arguments)
    return f"{example.text} → {situation.written(meant)}"


def _dated(known: Known, item: Searchable) -> str:
    age = format_timedelta(min(item.at, known.now) - known.now, add_direction=True, locale="en")
    text = _cut(item.title)
    if isinstance(item, Passage):
        text = f"{item.name}{f', page {item.page}' if item.page else ''}: {text}"
    text = _tagged("outside", [text]) if _is_outside(known, item) else text
    return f"- ({item.at.astimezone(known.now.tzinfo):%Y-%m-%d}, {age}) {text}"


def _is_outside(known: Known, item: Searchable) -> bool:
    shared = any(o.kind == "space" and o.id == item.owner for o in (known.owner, *known.spaces))
    return shared or isinstance(item, Passage)


def _tagged(tag: str, lines: Iterable[str]) -> str:
    return "\n".join([f"<{tag}>", *lines, f"</{tag}>"])


def _cut(text: str, most: int = LONGEST_PIECE) -> str:
    return text if len(text) <= most else text[:most] + "…"
