"""The time grammar's data: the files here, and each language's `time` folder."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml

from steward.language.locales import folders


@cache
def shared(name: str) -> Any:
    return _load(Path(__file__).with_name(f"{name}.yaml"))


@cache
def of_language(language: str, name: str) -> Any:
    """Empty if the language has no such file."""
    return _load(folders()[language] / "time" / f"{name}.yaml")


def _load(path: Path) -> Any:
    return yaml.load(path.read_bytes(), yaml.CSafeLoader) if path.exists() else {}
