"""Finds payment card, identity and phone numbers in text, and hides them."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import Literal, NamedTuple

Kind = Literal["card", "id", "phone"]

MASK = "••••"
SHOWN_DIGITS = 4

_GAP = r"[ \u00a0\u202f\u3000.\-\u2010-\u2014\uff0d]"
# Not \b: Chinese puts no space between a word and a number.
_START = r"(?<![\dA-Za-z])"
_END = r"(?![\dA-Za-z])"

_ADDRESS = re.compile(r"https?://[!-~]+")
_IDENTITY = re.compile(
    rf"""{_START}(?:
        \d{{6}}[ ]?(?:19|20)\d\d(?:0[1-9]|1[0-2])[0-3]\d[ ]?\d{{3}}[\dXx]  # China
      | \d{{3}}[ -]\d\d[ -]\d{{4}}                                      # United States
      | [A-Z]{{2}}(?:[ ]?\d\d){{3}}[ ]?[A-D]                            # United Kingdom
      | [A-Z]{{2}}\d\d(?:[ ]?[A-Z\d]{{4}}){{3,7}}(?:[ ]?\d{{1,3}})?     # IBAN
      | [A-Z]{{1,2}}\d{{7,9}}                                           # most passports
    ){_END}""",
    re.VERBOSE,
)
_NAMED_IDENTITY = re.compile(
    r"(?:\b(?:passport|ssn|social security|national insurance|licen[cs]e|id|identity)\b"
    r"|护照|身份证|驾照|驾驶证|社保|证件)[^\d\n,.;，。；]{0,20}?"
    rf"{_START}(?P<number>(?=(?:[A-Z-]*\d){{5}})[A-Z\d][A-Z\d-]{{4,22}}[A-Z\d]){_END}",
    re.IGNORECASE,
)
# Longest first. Trying each layout finds a card that runs on into its expiry date.
_CARD_LAYOUTS = [
    re.compile(rf"(?<!\d)(?<!\+){layout}(?!\d)")
    for layout in (
        rf"\d{{4}}(?:{_GAP}{{1,3}}\d{{4}}){{3}}{_GAP}\d{{3}}",
        rf"\d{{4}}(?:(?:{_GAP}|\s){{0,3}}\d{{4}}){{3}}",
        rf"\d{{4}}{_GAP}\d{{6}}{_GAP}\d{{4,5}}",
        rf"\d{{4}}(?:{_GAP}\d{{4}}){{2}}{_GAP}\d{{3}}",
        r"\d{14,19}",
    )
]
# Issuers' prefixes and lengths. They tell a card from an IMEI, which has the same check digit.
_ISSUED = re.compile(r"3[0689]\d{12}|3[47]\d{13}|[2-6]\d{15}|[456]\d{16,18}")
_NOT_A_PHONE = re.compile(
    r"""(?<![\d+.\-/])(?:
        (?:19|20)\d\d[-./]\d\d?[-./]\d\d? | \d\d?[-./]\d\d?[-./](?:19|20)\d\d
      | (?:19|20)\d\d[-–](?:19|20)\d\d | \d\d?[:.]\d\d[-–]\d\d?[:.]\d\d | \d\d?:\d\d(?::\d\d)?
      | \d{1,3}(?:\.\d{1,3}){3} | \d+\.\d+
    )(?![.\-]?\d) | [$€£¥￥][ ]?\d[\d.,]* | (?<!\d)\d+[ ]?(?:[元块€]|dollars|euros)""",
    re.VERBOSE,
)
_PHONE = re.compile(
    rf"{_START}[+＋]?(?:\(\+?\d{{1,4}}\) ?)?\d(?:(?:{_GAP}| ?\(\d{{1,4}}\) ?)?\d){{5,}}{_END}"
)
_FEWEST_PHONE_DIGITS = 7
# Written as amounts are. Such a number is a phone number only if the words around it say so.
_AMOUNT = re.compile(
    r"[1-9]\d{0,8}|[1-9]\d{0,4}0{5,}|[1-9]\d?(?:[ .\u00a0\u202f]\d{3}){2,3}"
    r"|[1-9]\d\d[ .\u00a0\u202f]\d{3}[ .\u00a0\u202f]000"
)
_CALLED_A_PHONE = re.compile(
    r"\b(?:call|ring|dial|text|(?:tele)?phone|tel|mobile|cell|fax|whatsapp|number|reach|contact"
    r"|account|pin)|电话|手机|座机|号|拨|打给|联系",
    re.IGNORECASE,
)
_NEARBY = 40
_DIGITS = re.compile(r"\d{7,}")
_PLACEHOLDER = re.compile(r"\[(?:card|id|phone)-(\d{1,4})\]")


class _Number(NamedTuple):
    start: int
    end: int
    kind: Kind


def mask_cards(text: str) -> str:
    """Cuts payment card numbers down to their last four digits, for good."""
    return _rewrite(text, lambda kind, number: _masked(number) if kind == "card" else number)


def mask_numbers(text: str) -> str:
    """Does the same to identity and phone numbers too."""
    return _rewrite(text, lambda _, number: _masked(number))


class Veil:
    """Swaps numbers for placeholders such as `[phone-1]`, and back.

    The same texts in the same order get the same placeholders. `Veil(other.numbers)` carries on
    where another stopped.
    """

    def __init__(self, numbers: Iterable[str] = ()) -> None:
        self.numbers = list(numbers)

    def hide(self, text: str) -> str:
        """A number that was hidden once stays hidden, whatever words it comes with later."""
        text = _rewrite(text, self._placeholder)
        return _DIGITS.sub(lambda n: self._known(n[0]), text)

    def reveal(self, text: str) -> str:
        known = dict(enumerate(self.numbers, start=1))
        return _PLACEHOLDER.sub(lambda found: known.get(int(found[1]), found[0]), text)

    def _known(self, digits: str) -> str:
        return self._placeholder("phone", digits) if digits in self.numbers else digits

    def _placeholder(self, kind: Kind, number: str) -> str:
        if number not in self.numbers:
            self.numbers.append(number)
        return f"[{kind}-{self.numbers.index(number) + 1}]"


def _rewrite(text: str, replace: Callable[[Kind, str], str]) -> str:
    pieces: list[str] = []
    done = 0
    for start, end, kind in sorted(_numbers(text)):
        pieces += text[done:start], replace(kind, text[start:end])
        done = end
    return "".join(pieces) + text[done:]


def _numbers(text: str) -> Iterator[_Number]:
    """Each search blanks what it finds, so that the looser ones after it cannot overlap."""
    rest = text

    def take(
        pattern: re.Pattern[str], fits: Callable[[str], bool] = bool, group: str | int = 0
    ) -> list[tuple[int, int]]:
        nonlocal rest
        spans, position, letters = [], 0, list(rest)
        while found := pattern.search(rest, position):
            position = found.start() + 1
            if fits(found[group]):
                start, position = found.span(group)
                spans.append((start, position))
                letters[start:position] = "\0" * (position - start)
        rest = "".join(letters)
        return spans

    take(_ADDRESS)
    yield from (_Number(*span, "id") for span in take(_IDENTITY))
    for layout in _CARD_LAYOUTS:
        yield from (_Number(*span, "card") for span in take(layout, _is_card))
    take(_NOT_A_PHONE)
    yield from (_Number(*span, "id") for span in take(_NAMED_IDENTITY, group="number"))
    for start, end in take(_PHONE, _is_phone):
        around = text[max(start - _NEARBY, 0) : end + _NEARBY]
        if not _AMOUNT.fullmatch(text[start:end]) or _CALLED_A_PHONE.search(around):
            yield _Number(start, end, "phone")


def _digits(number: str) -> str:
    return "".join(str(int(character)) for character in number if character.isdecimal())


def _is_card(number: str) -> bool:
    digits = _digits(number)
    luhn = sum(
        sum(divmod(int(digit) * (1 + place % 2), 10)) for place, digit in enumerate(digits[::-1])
    )
    return luhn % 10 == 0 and _ISSUED.fullmatch(digits) is not None


def _is_phone(number: str) -> bool:
    return len(_digits(number)) >= _FEWEST_PHONE_DIGITS


def _masked(number: str) -> str:
    return MASK + "".join(filter(str.isalnum, number))[-SHOWN_DIGITS:]
