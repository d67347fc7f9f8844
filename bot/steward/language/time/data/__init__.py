"""The package's data: shared files, and a folder for each language."""

from functools import cache
from importlib.resources import files
from typing import Any

import yaml


@cache
def shared(name: str) -> Any:
    return yaml.load((files(__name__) / f"{name}.yaml").read_bytes(), yaml.CSafeLoader)


@cache
def languages() -> tuple[str, ...]:
    folders = files(__name__).iterdir()
    return tuple(sorted(folder.name for folder in folders if (folder / "words.yaml").is_file()))


def in_every_language(name: str) -> list[Any]:
    return [shared(f"{language}/{name}") for language in languages()]
