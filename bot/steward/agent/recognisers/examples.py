"""A sentence that is like one of a plug-in's examples."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from typing import Any

from rapidfuzz import fuzz, utils

from steward.contracts.calls import call
from steward.contracts.embedder import Embedder, EmbedderUnavailable, TokenEmbedder
from steward.dialogue.acts import Candidate, Request
from steward.language import common
from steward.tools.services import Services

LEAST = 0.65


def by_examples(services: Services, text: str) -> Iterator[Candidate]:
    """An example does not mark its arguments, so only tools with none count."""
    if common.is_negated(text) or common.holds("hearsay", text):
        return
    said = common.without_closing(common.without_opening(text))
    for tool in services.registry.plugged_in:
        if tool.examples and not tool.arguments.model_fields:
            likeness = max(_likeness(services.embedder, said, each) for each in tool.examples)
            if likeness >= LEAST:
                # A few examples are too little to act on, where the tool would not ask for Confirm.
                yield Candidate(
                    (Request(call(tool.name)),),
                    min(likeness, 0.999),
                    source="local",
                    label=tool.examples[0],
                    tentative=tool.risk == "change",
                )


def _likeness(embedder: Embedder, text: str, example: str) -> float:
    in_words = fuzz.token_sort_ratio(text, example, processor=utils.default_process) / 100
    if text.isascii() and isinstance(embedder, TokenEmbedder) and embedder.is_on_disk():
        with suppress(EmbedderUnavailable):
            return float(embedder.embed([text])[0] @ _vector(embedder.embed, example))
    return in_words**2


@cache
def _vector(embed: Callable[[Sequence[str]], Any], example: str) -> Any:
    return embed([example])[0]
