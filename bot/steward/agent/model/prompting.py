"""The words that are written for models, which live in `prompts/`."""

from functools import cache
from importlib.resources import files
from typing import TypeVar

import yaml
from pydantic import BaseModel, ValidationError

from steward.skills.usage.calling import ask_light
from steward.tools.errand import Errand

Shape = TypeVar("Shape", bound=BaseModel)

_FOLDER = files("steward.agent.model") / "prompts"


@cache
def prompt(name: str) -> str:
    return (_FOLDER / f"{name}.txt").read_text(encoding="utf-8").strip()


@cache
def steering() -> dict[str, str]:
    return dict(yaml.safe_load((_FOLDER / "steering.yaml").read_bytes()))


async def extract(errand: Errand, task: str, text: str, shape: type[Shape]) -> Shape | None:
    """Has the light model fill in `shape`. None if what it wrote does not fit."""
    written = await ask_light(errand, prompt(task), text, shape.model_json_schema())
    try:
        return shape.model_validate_json(written)
    except ValidationError:
        return None
