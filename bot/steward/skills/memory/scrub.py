"""Takes a forgotten thing out of everything that could bring it back."""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any, Self

from steward.dialogue.state import Dialogue
from steward.domain.history import completions
from steward.language.terms import words
from steward.skills.memory.contradictions import claim
from steward.skills.memory.models import Fact, remembered_kinds
from steward.store.items import KINDS, Item, ItemStore
from steward.tools.buttons import ButtonSet
from steward.tools.history import Exchange
from steward.tools.named import Named
from steward.tools.results import Call
from steward.tools.undo import Reversal

Mentions = Callable[[str], bool]

_NAME_OR_NUMBER = re.compile(r"(?<= )[A-Z]\w{2,}|(?<![A-Za-z])[A-Za-z]*\d\w{3,}")


class Echo(Item):
    """An item that repeats what was said, as a summary does."""

    def without(self, mentions: Mentions) -> Self | None:
        """What may stay once something is forgotten: by default, all of it or nothing."""
        return None if _holds(self, mentions) else self


def scrub(
    store: ItemStore,
    forgotten: Sequence[Named],
    everything: bool = False,
    chat: str | None = None,
    said: str = "",
) -> None:
    """With `chat`, only that chat is looked at. Whatever has every word of `said` goes too."""
    ids, titles = _with_forerunners(store, forgotten)
    tests = [] if everything else list(map(_mentions, titles))
    tests += [set(words(said)).issubset] if said else []
    sources = {item.source for item in forgotten if isinstance(item, Fact)}

    def mentions(text: str) -> bool:
        held = set(words(text)) if tests else set()
        return everything or any(test(held) for test in tests)

    for exchange in store.all(Exchange) if chat is None else store.find(Exchange, chat):
        if exchange.id in sources or mentions(exchange.said) or mentions(exchange.answered):
            store.remove(exchange)
        # A passage's id starts with its document's.
        elif any(each.startswith(tuple(ids)) for each in exchange.drew_on):
            store.put(exchange.but(answered="", drew_on=()))
    for kind in [kind for kind in KINDS.values() if issubclass(kind, Echo)]:
        for echo in store.all(kind):
            if chat not in (None, getattr(echo, "chat", chat)):
                continue
            if everything or (rest := echo.without(mentions)) is None:
                store.remove(echo)
            elif rest != echo:
                store.put(rest)
    if chat is None:
        completions.forget(store, mentions, None if everything else _stems(titles, said))
    _scrub_buttons(store, ids, mentions)


def _with_forerunners(store: ItemStore, forgotten: Sequence[Named]) -> tuple[set[str], list[str]]:
    """Their ids and texts, and those of the facts that they replaced, such as an old password."""
    ids, titles = {item.id for item in forgotten}, [item.title for item in forgotten]
    for reversal in reversed(store.all(Reversal)):
        if any(step.id in ids and not step.before for step in reversal.steps):
            for step in reversal.steps:
                if step.before and step.kind == Fact.kind:
                    ids.add(step.id)
                    titles.append(json.loads(step.before)["title"])
    return ids, titles


def _scrub_buttons(store: ItemStore, ids: set[str], mentions: Mentions) -> None:
    kinds = {kind.kind for kind in remembered_kinds()}
    for reversal in store.all(Reversal):
        held = (step.before for step in reversal.steps if step.before and step.kind in kinds)
        titles = (json.loads(item)["title"] for item in held)
        if any(step.id in ids for step in reversal.steps) or any(map(mentions, titles)):
            store.remove(reversal)
    for dialogue in store.all(Dialogue):
        if _holds(dialogue.model_dump(include={"last_call", "drafts"}, mode="json"), mentions):
            store.put(dialogue.but(last_call=None, drafts=()))
    for card in store.all(ButtonSet):
        calls = (each.call for each in card.choices)
        if any(_holds(_typed(call), mentions) for call in calls):
            store.remove(card)


def _typed(call: Call) -> list[Any]:
    """The arguments that hold the person's words. Buttons on other items name them by id."""
    names = ("title", "text", "said", "query", *["which"] * call.tool.startswith("memory_"))
    return [call.arguments.get(name) for name in names]


def _mentions(text: str) -> Callable[[set[str]], bool]:
    """Errs towards yes: a lost line of history costs less than a fact that comes back."""
    # What a fact says comes after its subject and verb: "Ghent", "kiwi".
    telling = set(words(claim(text).value) or words(text)[1:] or words(text))
    unique = telling.intersection(words(" ".join(_NAME_OR_NUMBER.findall(text))))
    return lambda said: bool(unique & said) or 2 * len(telling & said) > len(telling)


def _stems(titles: list[str], said: str) -> set[str]:
    """Whatever mentions these has at least one of them."""
    return {
        word for text in (*titles, *(claim(t).value for t in titles), said) for word in words(text)
    }


def _holds(held: Any, mentions: Mentions) -> bool:
    return any(map(mentions, _strings(held.model_dump() if isinstance(held, Item) else held)))


def _strings(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list | tuple):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _strings(part)
