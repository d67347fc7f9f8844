"""Takes a forgotten thing out of everything that could bring it back."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any, Self

from steward.skills.memory.claims import claim
from steward.skills.memory.terms import words
from steward.store.items import KINDS, Item, Shelf
from steward.tools.cards import Card
from steward.tools.dialogue import Dialogue
from steward.tools.named import Named
from steward.tools.undo import Reversal

Mentions = Callable[[str], bool]

_NAME_OR_NUMBER = re.compile(r"(?<= )[A-Z]\w{2,}|[A-Za-z]*\d\w{3,}")


class Echo(Item):
    """An item that repeats what was said, as history and summaries do."""

    def without(self, mentions: Mentions) -> Self | None:
        """What may stay once something is forgotten: by default, all of it or nothing."""
        return None if _holds(self, mentions) else self


def scrub(shelf: Shelf, forgotten: Sequence[Named], everything: bool = False) -> None:
    tests = [_mentions(item.title) for item in forgotten]

    def mentions(text: str) -> bool:
        said = set(words(text))
        return everything or any(test(said) for test in tests)

    for kind in [kind for kind in KINDS.values() if issubclass(kind, Echo)]:
        for echo in shelf.all(kind):
            if everything or (rest := echo.without(mentions)) is None:
                shelf.remove(echo)
            elif rest != echo:
                shelf.put(rest)

    kinds, ids = {item.kind for item in forgotten}, {item.id for item in forgotten}
    for reversal in shelf.all(Reversal):
        if any(
            step.id in ids or (step.kind in kinds and mentions(step.before or ""))
            for step in reversal.steps
        ):
            shelf.remove(reversal)
    for dialogue in shelf.all(Dialogue):
        if dialogue.last_call and _holds(dialogue.last_call.arguments, mentions):
            shelf.put(dialogue.but(last_call=None))
    for card in shelf.all(Card):
        calls = (each.call for each in card.choices if each.call.tool.startswith("memory_"))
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
