"""Loads a language's data from its folder, `locales/<code>/`."""

import os
import re
from functools import cache
from pathlib import Path
from typing import Any

import yaml

FALLBACK = "en"
"""The language of any reply that another language lacks."""


@cache
def folders() -> dict[str, Path]:
    """Each language's folder, by its code. `STEWARD_LOCALES` names a folder of further ones."""
    roots = [Path(__file__).parents[1] / "locales"]
    if further := os.environ.get("STEWARD_LOCALES"):
        roots.append(Path(further))
    found = (path.parent for root in roots for path in sorted(root.glob("*/language.yaml")))
    return {folder.name: folder for folder in found}


@cache
def about() -> dict[str, dict[str, str]]:
    """Each language's `language.yaml`: its `name`, its `script` unless that is Latin, and
    `tagged` if the tagger was trained on it."""
    paths = {code: folder / "language.yaml" for code, folder in folders().items()}
    return {code: yaml.load(path.read_bytes(), yaml.CBaseLoader) for code, path in paths.items()}


@cache
def scripts() -> dict[str, re.Pattern[str]]:
    return {code: re.compile(each["script"]) for code, each in about().items() if "script" in each}


def language_named(words: str) -> str | None:
    """The language with this name, or of a locale such as `zh-Hans`."""
    said = re.split("[-_]", words.casefold())[0]
    return next(
        (code for code, each in about().items() if said in (code, each["name"].casefold())), None
    )


@cache
def files(language: str, subfolder: str) -> dict[str, Any]:
    """The subfolder's files by name. Scalars stay strings, so "no" and "10:30" need no quotes."""
    paths = sorted((folders()[language] / subfolder).glob("*.yaml"))
    return {path.stem: yaml.load(path.read_bytes(), yaml.CBaseLoader) for path in paths}


def by_language(subfolder: str, name: str) -> dict[str, Any]:
    """One file, in each language that has it."""
    found = {language: files(language, subfolder) for language in folders()}
    return {language: each[name] for language, each in found.items() if name in each}
