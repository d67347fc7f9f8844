"""The time grammar's data: the files here, and each language's `time` folder."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml

from steward.language import locales


@cache
def shared(name: str) -> Any:
    return _load(Path(__file__).with_name(f"{name}.yaml"))


@cache
def of_language(language: str, name: str) -> Any:
    return _load(locales.folders()[language] / "time" / f"{name}.yaml")


def languages() -> tuple[str, ...]:
    return tuple(code for code, folder in locales.folders().items() if (folder / "time").is_dir())


def in_every_language(name: str) -> list[Any]:
    return [of_language(language, name) for language in languages()]


def _load(path: Path) -> Any:
    return yaml.load(path.read_bytes(), yaml.CSafeLoader)
