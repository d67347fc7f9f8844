"""Takes a forgotten thing out of everything that could bring it back."""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any, Self

from steward.skills.memory.claims import claim
from steward.skills.memory.terms import words
from steward.store.items import KINDS, Item, Shelf
from steward.tools.cards import Card
from steward.tools.dialogue import Dialogue
from steward.tools.history import Exchange
from steward.tools.named import Named
from steward.tools.undo import Reversal

Mentions = Callable[[str], bool]

_NAME_OR_NUMBER = re.compile(r"(?<= )[A-Z]\w{2,}|[A-Za-z]*\d\w{3,}")


class Echo(Item):
    """An item that repeats what was said, as a summary does."""

    def without(self, mentions: Mentions) -> Self | None:
        """What may stay once something is forgotten: by default, all of it or nothing."""
        return None if _holds(self, mentions) else self


def scrub(
    shelf: Shelf, forgotten: Sequence[Named], everything: bool = False, chat: str | None = None
) -> None:
    """With `chat`, only what was said there is looked at."""
    tests = [] if everything else [_mentions(item.title) for item in forgotten]

    def mentions(text: str) -> bool:
        said = set(words(text)) if tests else set()
        return everything or any(test(said) for test in tests)

    for exchange in shelf.all(Exchange) if chat is None else shelf.find(Exchange, chat):
        if mentions(exchange.said) or mentions(exchange.answered):
            shelf.remove(exchange)
    for kind in [kind for kind in KINDS.values() if issubclass(kind, Echo)]:
        for echo in shelf.all(kind):
            if chat not in (None, getattr(echo, "chat", chat)):
                continue
            if everything or (rest := echo.without(mentions)) is None:
                shelf.remove(echo)
            elif rest != echo:
                shelf.put(rest)
    _scrub_buttons(shelf, forgotten, mentions)


def _scrub_buttons(shelf: Shelf, forgotten: Sequence[Named], mentions: Mentions) -> None:
    kinds, ids = {item.kind for item in forgotten}, {item.id for item in forgotten}
    for reversal in shelf.all(Reversal):
        held = (step.before for step in reversal.steps if step.before and step.kind in kinds)
        titles = (json.loads(item)["title"] for item in held)
        if any(step.id in ids for step in reversal.steps) or any(map(mentions, titles)):
            shelf.remove(reversal)
    for dialogue in shelf.all(Dialogue):
        if dialogue.last_call and _holds(dialogue.last_call.arguments, mentions):
            shelf.put(dialogue.but(last_call=None))
    for card in shelf.all(Card):
        calls = (each.call for each in card.choices if each.call.tool == "memory_save")
        if any(_holds(call.arguments, mentions) for call in calls):
            shelf.remove(card)


def _mentions(text: str) -> Callable[[set[str]], bool]:
    """Errs towards yes: a lost line of history costs less than a fact that comes back."""
    # What a fact says comes after its subject and verb: "Ghent", "kiwi".
    telling = set(words(claim(text).value) or words(text)[1:] or words(text))
    unique = telling.intersection(words(" ".join(_NAME_OR_NUMBER.findall(text))))
    return lambda said: bool(unique & said) or 2 * len(telling & said) > len(telling)


def _holds(held: Any, mentions: Mentions) -> bool:
    return any(map(mentions, _strings(held.model_dump() if isinstance(held, Item) else held)))


def _strings(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list | tuple):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _strings(part)
