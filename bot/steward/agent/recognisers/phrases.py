"""Sentences that the phrase book spells out."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache
from itertools import islice

from steward.agent.recognisers.goals import KINDS
from steward.contracts.calls import Call
from steward.dialogue.acts import Candidate, OneOf, Operate, Request
from steward.dialogue.selection import IT, LONGEST, excepted
from steward.language import common, time
from steward.language.locales import about
from steward.language.phrases import MOST_JOINTS, Match, PhraseBook

LIKELY = 0.75
REMARK = 0.95
"""It holds only if it names an open item word for word, so it goes before most guesses."""
PLAIN_WORDS, PLAIN_BYTES = 6, 48


def by_phrases(book: PhraseBook, text: str, language: str) -> Iterator[Candidate]:
    """A part that needs an item or an earlier call may not hold, so each way to split counts."""
    every = cache(book.matches)
    remarks = [match for match in every(text) if match.intent.remark]

    def matches(part: str) -> list[Match]:
        return [m for m in every(part) if not m.intent.remark]

    def unconditional(part: str) -> list[Match]:
        return [m for m in matches(part) if m.item is None and not m.intent.after]

    corrects = common.means("retry", text, language)
    yield from _with_exception(matches, text, language)
    seen = []
    for parts in (
        book.requests(text, matches, language),
        book.requests(text, unconditional, language),
        [matches(text)],
    ):
        if parts and all(parts) and parts not in seen:
            seen.append(parts)
            acts = tuple(OneOf(tuple(_act(match, corrects) for match in part)) for part in parts)
            if text.startswith("/"):
                yield Candidate(acts)
            else:
                spelled = next((match.language for match in parts[0] if match.spelled), "")
                disputable = any(_is_disputable(m, text) for m in _surest(parts[0]))
                yield Candidate(acts, language=spelled, open_ended=disputable)
    for match in remarks:
        because, acts = {"to": match.intent.remark}, (OneOf((_act(match, False),)),)
        yield Candidate(acts, REMARK, source="local", tentative=True, because=because)
    if (bare := common.without_emoji(text)) and bare != text.strip():
        yield from by_phrases(book, bare, language)


def _surest(matches: list[Match]) -> list[Match]:
    """The best match, and the one that stands in if the person has no such item.

    A stand-in that would only ask when casts no doubt on "15 minutes before the retro".
    """
    stand_in = [m for m in matches if m.item is None and not m.intent.after][:1]
    return [matches[0], *(m for m in stand_in if not _asks_when(m))]


def _asks_when(match: Match) -> bool:
    when = str(match.arguments.get("when", ""))
    return match.intent.tool == "reminder_create" and not time.is_time(when)


def follows_a_colon(title: str, text: str) -> bool:
    return bool(title) and text.partition(title)[0].rstrip().endswith((":", "："))


def _is_disputable(match: Match, text: str) -> bool:
    """Whether the tagger may find more in a new item's title than a title.

    It may not after a colon, which says "as typed", nor in a short reminder whose time is found.
    """
    title, tool = str(match.arguments.get("title", "")), match.intent.tool
    if not title or tool not in KINDS or "tagged" not in about()[match.language]:
        return False
    if "guests" in match.arguments or "@" in title:  # The tagger has no tag for either.
        return False
    if follows_a_colon(title, text):
        return False
    short = len(title.split()) <= PLAIN_WORDS and len(title.encode()) <= PLAIN_BYTES
    when = match.arguments.get("when")
    return not (short and tool == "reminder_create" and when and time.is_time(when))


def _with_exception(
    matches: Callable[[str], list[Match]], text: str, language: str
) -> Iterator[Candidate]:
    """In "move everything to Monday except the report" the exception trails its selection."""
    kept, _ = (len(text) <= LONGEST and excepted(text, language)) or ("", "")
    acts = (_act(match, False) for match in matches(kept) if kept and text.startswith(kept))
    # Where the selection ends the request, the phrase takes the exception in by itself.
    apart = (a for a in acts if isinstance(a, Operate) and not kept.endswith(a.which))
    verbs = [replace(act, which=act.which + text[len(kept) :]) for act in apart]
    if verbs:
        yield Candidate((OneOf(tuple(verbs)),), language=language)


def by_last_clause(book: PhraseBook, text: str, language: str) -> Iterator[Candidate]:
    """In "I'm away, pause my reminders" the opening may be chatter or a condition."""
    for end, resume in islice(common.joints(text, language), MOST_JOINTS):
        opening, clause = text[:end], text[resume:]
        if common.holds("hearsay", text[:resume], language) or not common.WORD.search(opening):
            return
        guess = {"confidence": LIKELY, "source": "local", "because": {"mended": clause}}
        for candidate in by_phrases(book, clause, language):
            yield replace(candidate, unexplained=opening, **guess)  # type: ignore[arg-type]


def _act(match: Match, corrects: bool) -> Request | Operate:
    intent, arguments = match.intent, match.arguments
    if intent.verb:
        slots = {name: value for name, value in arguments.items() if name != "which"}
        which = arguments.get("which", IT)
        return Operate(intent.verb, which, slots, intent.just_changed, match.rank)
    asked = Call(tool=intent.tool, arguments=arguments)
    return Request(asked, match.item, intent.after, intent.inherit, corrects, match.rank)
