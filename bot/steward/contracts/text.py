"""Rich text as spans, so that what a person typed is never read as markup."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import accumulate
from typing import Literal

from steward.contracts.frozen import Frozen

Style = Literal["plain", "bold", "italic", "code", "block", "link", "mention"]

# Telegram drops the formatting of a message past 100 entities.
MOST_STYLED_SPANS = 90


class Span(Frozen):
    text: str
    style: Style = "plain"
    target: str = ""
    """A link's address, or the platform's id of a mentioned person."""


class Text(Frozen):
    spans: tuple[Span, ...] = ()

    @classmethod
    def of(cls, *parts: str | Span | Text) -> Text:
        """Concatenates parts. A string is always literal."""
        spans: list[Span] = []
        for part in parts:
            if isinstance(part, Text):
                spans += part.spans
            elif part:
                spans.append(Span(text=part) if isinstance(part, str) else part)
        return cls(spans=tuple(spans))

    @classmethod
    def join(cls, separator: str, parts: Iterable[str | Text]) -> Text:
        """Joins the parts that are not empty."""
        pieces = [piece for part in parts if part for piece in (separator, part)]
        return cls.of(*pieces[1:])

    @property
    def plain(self) -> str:
        return "".join(span.text for span in self.spans)

    def __bool__(self) -> bool:
        return any(span.text for span in self.spans)

    def split(self, limit: int) -> list[Text]:
        """Pieces of at most `limit` UTF-16 units, cut after a line or a word where possible."""
        pieces, rest = [], self
        while (cut := rest._first_cut(limit)) < len(rest.plain):
            pieces.append(rest._slice(0, cut))
            rest = rest._slice(cut, len(rest.plain))
        return [piece for piece in (*pieces, rest) if piece.plain.strip()] or [self._slice(0, 0)]

    def _first_cut(self, limit: int) -> int:
        plain = self.plain
        fits = len(plain.encode("utf-16-le")[: limit * 2].decode("utf-16-le", "ignore"))
        styled = [start for start, span in self._placed() if span.style != "plain"]
        fits = min([fits, *styled[MOST_STYLED_SPANS:]])
        if fits == len(plain):
            return fits
        breaks = (plain.rfind(gap, fits // 2, fits) + 1 for gap in "\n ")
        return next(filter(None, breaks), max(fits, 1))

    def _slice(self, begin: int, end: int) -> Text:
        return Text.of(
            *(
                span.model_copy(update={"text": kept})
                for start, span in self._placed()
                if (kept := span.text[max(begin - start, 0) : max(end - start, 0)])
            )
        )

    def _placed(self) -> Iterator[tuple[int, Span]]:
        starts = accumulate((len(span.text) for span in self.spans), initial=0)
        return zip(starts, self.spans, strict=False)
