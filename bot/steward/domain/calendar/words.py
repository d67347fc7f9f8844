"""Small words inside the calendar's arguments, from `words/<language>.yaml`."""

import re
from collections.abc import Iterator
from functools import cache

from steward.language.locales import by_language
from steward.language.script import fold

_ADDRESS = re.compile(r"(?<![\w.+-])[\w.+-]+@[\w-]+(?:\.[\w-]+)+", re.ASCII)


@cache
def _pattern(name: str) -> re.Pattern[str]:
    files = by_language("words", "calendar").values()
    return re.compile("|".join(file[name] for file in files if name in file))


def has(name: str, text: str) -> bool:
    return bool(_pattern(name).search(fold(text)))


def without(text: str, *names: str) -> str:
    for name in names:
        for found in reversed(list(_pattern(name).finditer(fold(text)))):
            text = f"{text[: found.start()].rstrip()} {text[found.end() :].lstrip()}"
        text = text.strip(" ,，")
    return text


def splits(name: str, text: str) -> Iterator[tuple[str, str]]:
    """Each way to part the text at one of these words."""
    for found in _pattern(name).finditer(fold(text)):
        yield text[: found.start()].strip(" ,，"), text[found.end() :].strip()


def addresses(text: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(_ADDRESS.findall(text.lower())))


def company_in(title: str) -> tuple[str, ...]:
    """The guests of "lunch with bo@example.org"."""
    found = _pattern("company").search(fold(title))
    return addresses(title[found.end() :]) if found else ()
