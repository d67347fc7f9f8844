"""Turns a tagged sentence's spans into arguments, and keeps count of the words that they take."""

from collections.abc import Collection, Iterator, Sequence
from functools import cached_property

from steward.language import common, time
from steward.language.script import HAN
from steward.language.tagger.labels import Role
from steward.language.tagger.tags import TaggedSpan, Tags

_ABOUT = (Role.TITLE, Role.PEOPLE, Role.PLACE, Role.OWN_TIME, Role.TIME)
_PUNCTUATION = " \n,，;；:：.。!！?？-–—()（）"


class Slots:
    """For one reading. Each method marks the roles that it uses as explained."""

    def __init__(self, tags: Tags, language: str) -> None:
        self.text, self.language = tags.text, language
        self._tags = tags
        self._spans = tags.spans(*Role)
        self._groups: list[Collection[Role]] = []
        self._doubts: list[str] = []
        self._settled: set[Role] = set()
        """The roles whose words the time grammar has confirmed."""

    def has(self, role: Role) -> bool:
        return any(span.role is role for span in self._spans)

    def words(self, *roles: Role) -> str:
        self._groups.append(roles)
        return self._joined([span for span in self._spans if span.role in roles])

    def title(self, *also: Role) -> str:
        """The title with the spans that may be part of one, and the small words between them."""
        roles = (Role.TITLE, *also)
        self._groups.append(roles)
        taken: list[TaggedSpan] = []
        bridge: list[TaggedSpan] = []
        for span in self._spans:
            if span.role in roles:
                if taken and bridge and not self._links(bridge[0], taken[-1]):
                    self.doubt(f"{bridge[0].text} {span.text}")
                taken += [*bridge, span] if taken else [span]
            bridge = [span] if span.role is Role.FRAME else []
        return common.unquoted(self._joined(taken)) if self.has(Role.TITLE) else ""

    def name(self, *roles: Role) -> str:
        """Everything from the first word that picks items out to the last, as it was typed."""
        self._groups.append(roles)
        spans = [span for span in self._spans if span.role in roles]
        return self.text[spans[0].start : spans[-1].end].strip(_PUNCTUATION) if spans else ""

    def time(self, *roles: Role, bare: bool = False) -> str:
        """The time's words, in a form that the grammar reads if there is one.

        With `bare`, "for 10 minutes" is when and not how long.
        """
        self._groups.append(roles)
        parts = [span.text.strip(" ,，") for span in self._spans if span.role in roles]
        ways = list(self._spellings([part for part in parts if part], bare))
        if stretch := self._range(roles):
            ways = [stretch]
        if not (read := next((way for way in ways if way and time.is_time(way)), "")):
            return ways[0]
        self._settled |= set(roles)
        return read

    def recut(self, title: str, when: str, event: bool = False) -> tuple[str, str]:
        """Where a time is left in the title, or is unreadable, the grammar divides the words."""
        if title in self.text and title not in common.without_quotes(self.text):
            return title, when
        left = time.cut(title, event=event)
        if not (left.when and left.title) and (not when or time.is_time(when)):
            return title, when
        first = self.before_title(Role.TIME)
        cut = time.cut(*((when, title) if first else (title, when)), event=event)
        spills = set(common.WORD.findall(cut.title)) - set(common.WORD.findall(title))
        if cut.unexplained or spills or not (cut.when and cut.title):
            self.doubt(left.when if left.title else "")
            return title, when
        return cut.title, cut.when

    def before_title(self, role: Role) -> str:
        first = next((span for span in self._spans if span.role in (role, Role.TITLE)), None)
        return first.text if first and first.role is role else ""

    @property
    def article(self) -> str:
        """The "the" of "about the deposit", which the tagger may count to the request."""
        titles = self._tags.spans(Role.TITLE)
        before = self.text[: titles[0].start].split()[-2:] if titles else []
        return before[-1] if common.means("about_the", " ".join(before), self.language) else ""

    def doubt(self, words: str) -> None:
        self._doubts.append(words)

    @cached_property
    def frame(self) -> str:
        """The request's own words."""
        return " … ".join(span.text for span in self._spans if span.role is Role.FRAME)

    @cached_property
    def outline(self) -> str:
        """The sentence with `…` for its title and times, and without its list's name."""
        kept = (span for span in self._spans if span.role is not Role.LIST)
        return " ".join(
            s.text.strip() if s.role in (Role.FRAME, Role.PEOPLE) else "…" for s in kept
        )

    @property
    def unexplained(self) -> str:
        used = {Role.FRAME, *(role for group in self._groups for role in group)}
        left = [span.text for span in self._spans if span.role not in used]
        return " ".join(words for words in (*left, *self._doubts) if common.WORD.search(words))

    @property
    def certainty(self) -> float:
        """The chance that the shakiest word went where it belongs. Small words may go anywhere."""
        least = 1.0
        for word in self._tags.words:
            group = next((g for g in self._groups if word.role in g), (word.role,))
            # A place is as good in the title as beside it, and the grammar checks for times there.
            group = {*group, *_ABOUT} if word.role in _ABOUT else group
            chance = 1 if word.role in self._settled else sum(word.roles[role] for role in group)
            if chance < least and not self._is_small(self.text[word.start : word.end]):
                least = chance
        return least

    def _range(self, roles: Collection[Role]) -> str:
        """Without its "through the", "the 10th through the 12th" would be other days."""
        at = [place for place, span in enumerate(self._spans) if span.role in roles]
        if len(at) != 2 or at[1] - at[0] != 2:
            return ""
        start, between, end = self._spans[at[0] : at[1] + 1]
        joins = between.role is Role.FRAME and common.means("up_to", between.text, self.language)
        return self.text[start.start : end.end] if joins else ""

    def _is_small(self, word: str) -> bool:
        return not word.isalnum() or common.means("small", word, self.language)

    def _links(self, bridge: TaggedSpan, before: TaggedSpan) -> bool:
        """False in "milk on my list and email Bo", which is two things."""
        adjacent = not self.text[before.end : bridge.start].strip()
        if not adjacent and common.holds("joint", bridge.text, self.language):
            return False
        words = common.WORD.findall(bridge.text)
        return sum(not self._is_small(word) for word in words) <= (len(words) == 1)

    def _joined(self, spans: Sequence[TaggedSpan]) -> str:
        joined, end = "", None
        for span in spans:
            gap = self.text[end : span.start] if joined else ""
            if gap.strip():
                unspaced = HAN.match(joined[-1]) and HAN.match(span.text)
                gap = "" if unspaced or span.text[0] in ",，;；" else " "
            joined, end = joined + gap + span.text, span.end
        return joined.strip(" \n,，;；:：。")

    def _spellings(self, parts: list[str], bare: bool) -> Iterator[str]:
        opened = [common.without_opening(part, "before_time", self.language) for part in parts]
        for each in (opened, parts) if bare else (parts, opened):
            yield " ".join(each)
            yield ", ".join(each)
        yield " ".join(reversed(opened))
        words = " ".join(parts).split()
        yearly = common.word("every_year", self.language)
        yield " ".join(yearly if common.means("annual", w, self.language) else w for w in words)
        yield " ".join(w for w in words if not common.means("before_time", w, self.language))
