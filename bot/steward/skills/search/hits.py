"""The reminders, todos, events and memories that a search finds, each with its line."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from steward.contracts.text import Text
from steward.domain.calendar import title_index
from steward.domain.calendar.events import Event
from steward.domain.calendar.lookup import EventView
from steward.domain.memory.passages import Document, Passage
from steward.domain.memory.recall import Found
from steward.domain.memory.relevance import Fit
from steward.domain.reminders.models import Reminder
from steward.domain.todos.models import Todo
from steward.language import time
from steward.skills.search.ranking import MatchQuality, SearchTerms
from steward.store.items import ItemStore
from steward.tools.context import ToolContext
from steward.tools.named import Named

MOST_EVENTS = 100
LONGEST_EXCERPT = 160


@dataclass(frozen=True)
class SearchHit:
    item: Named
    match: MatchQuality
    over: bool = False
    """Done, or in the past."""
    excerpt: str = ""
    page: int | None = None

    def rank(self, now: float) -> tuple[bool, bool, int, float]:
        """Sure matches first, then what is still to come, the best fit, and the nearest in time."""
        at = self.item.moment()
        distance = abs(at.timestamp() - now) if at else float("inf")
        return self.match < MatchQuality.DETAILS, self.over, -self.match, distance

    def line(self, ctx: ToolContext) -> Text:
        item, line = self.item, ctx.with_origin(self.item, self.item.line(ctx))
        if isinstance(item, Todo) and item.done_at and item.done_unknown:
            line = ctx.say("search.ticked", line=line)
        elif isinstance(item, Todo) and item.done_at:
            frame = ctx.times.present
            day = time.describe_day(
                item.done_at.astimezone(frame.zone).date(), frame, ctx.profile.language
            )
            line = ctx.say("search.done", line=line, day=day)
        elif item.kind in (Todo.kind, Reminder.kind, EventView.kind, Document.kind):
            line = ctx.say(f"search.{item.kind}", line=line)
        else:
            line = ctx.say("search.memory", line=line)
        key = "search.excerpt_page" if self.page else "search.excerpt"
        return ctx.say(key, line=line, text=self.excerpt, page=self.page) if self.excerpt else line


def scheduled(ctx: ToolContext, store: ItemStore, asked: SearchTerms) -> Iterator[SearchHit]:
    for reminder in asked.likely(store.catalog(Reminder)):
        if match := asked.match(reminder.title):
            yield SearchHit(reminder, match)
    for todo in asked.likely(store.catalog(Todo)):
        texts = todo.contents()
        if match := asked.match(todo.title, " ".join([texts, todo.list_name, *todo.tags])):
            excerpt = "" if asked.match(todo.title) else _excerpt(texts, asked)
            yield SearchHit(todo, match, over=bool(todo.done_at), excerpt=excerpt)
    yield from _events(ctx, store, asked)


def remembered(store: ItemStore, asked: SearchTerms, found: list[Found]) -> Iterator[SearchHit]:
    """A document is one hit, with its best passage."""
    best: dict[str, SearchHit] = {}
    for document in store.all(Document):
        if match := asked.match(document.title.rpartition(".")[0], document.title):
            best[document.id] = SearchHit(document, match)
    for each in found:
        item = each.item
        by_meaning = MatchQuality.MEANING if each.fit >= Fit.CLOSE else MatchQuality.NONE
        if not (match := asked.match(item.title, item.keywords()) or by_meaning):
            continue
        if not isinstance(item, Passage):
            best[item.id] = SearchHit(item, match)
        elif item.document not in best and (holder := store.get(Document, item.document)):
            excerpt = _excerpt(item.title, asked) or _short(item.title)
            best[holder.id] = SearchHit(
                holder, min(match, MatchQuality.DETAILS), False, excerpt, item.page
            )
    yield from best.values()


def _events(ctx: ToolContext, store: ItemStore, asked: SearchTerms) -> Iterator[SearchHit]:
    likely, now = asked.likely(title_index.of(store)), ctx.now.timestamp()
    titles = {title for each in likely for title in each.titles}
    matches = {title: match for title in titles if (match := asked.match(title))}
    ends = title_index.ends(likely, matches)
    nearest = sorted(ends, key=lambda each: (ends[each] < now, abs(ends[each] - now)))
    for event in store.some(Event, nearest[:MOST_EVENTS]):
        if at := event.nearest(ctx.now, ctx.times.present.zone, matches):
            yield SearchHit(EventView.of(event, at, ""), matches[at.title], over=at.end < ctx.now)


def _excerpt(text: str, asked: SearchTerms) -> str:
    """The line or sentence that fits best, if any does."""
    parts = re.split(r"\n|(?<=[.!?])\s+|(?<=[。！？])", text)
    best = max(parts, key=asked.match)
    return _short(best) if asked.match(best) else ""


def _short(text: str) -> str:
    text = " ".join(text.split())
    return text if len(text) <= LONGEST_EXCERPT else text[: LONGEST_EXCERPT - 1] + "…"
