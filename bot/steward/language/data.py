"""Packages keep their language in `<folder>/<language>.yaml`."""

from functools import cache
from importlib.resources import files
from typing import Any

import yaml


@cache
def by_language(package: str, folder: str) -> dict[str, Any]:
    """Every scalar stays a string, so that "no" and "10:30" need no quotes."""
    place = files(package) / folder
    found = sorted(place.iterdir(), key=lambda file: file.name) if place.is_dir() else []
    return {
        file.name.removesuffix(".yaml"): yaml.load(file.read_bytes(), yaml.CBaseLoader)
        for file in found
        if file.name.endswith(".yaml")
    }
