"""A sentence that the phrases would take, but for its typos."""

from collections.abc import Iterator
from dataclasses import replace

from steward.agent.recognisers.phrases import by_phrases
from steward.dialogue.acts import Candidate, OneOf, Operate, Request
from steward.language.typos import Speller
from steward.tools.services import Services

PLAIN_SLIP = 0.95
OTHER_SLIP = 0.7
MOST_RESPELLINGS = 3


def by_spelling(services: Services, text: str, language: str) -> Iterator[Candidate]:
    tools, found = services.registry.tools, 0
    for mended, mends in services.shared(speller).respellings(text):
        confidence = PLAIN_SLIP if all(mend.plain for mend in mends) else OTHER_SLIP
        for candidate in by_phrases(services.registry.phrases, mended, language):
            acts = [act for each in candidate.acts if isinstance(each, OneOf) for act in each.acts]
            secret = any(isinstance(a, Request) and tools[a.call.tool].secret for a in acts)
            if not (secret or _rewrites(acts[0], text, mended)):
                found += 1
                because = {"mended": mended}
                yield replace(candidate, confidence=confidence, source="local", because=because)
        if found >= MOST_RESPELLINGS:
            return


def speller(services: Services) -> Speller:
    return Speller(services.registry.phrases.vocabulary)


def _rewrites(act: Request | Operate, text: str, mended: str) -> bool:
    """A mend is for the request's own words, never for a title's."""
    values = act.call.arguments if isinstance(act, Request) else act.slots
    phrases = (str(value) for value in values.values() if " " in str(value))
    return any(words in mended and words not in text for words in phrases)
