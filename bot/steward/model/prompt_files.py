"""The words that are written for models, which live in `prompts/`."""

import json
from functools import cache
from importlib.resources import files
from typing import TypeVar

import yaml
from pydantic import BaseModel, ValidationError

from steward.domain.usage.model_calls import ask_light
from steward.tools.async_context import AsyncToolContext

Shape = TypeVar("Shape", bound=BaseModel)

_FOLDER = files("steward.model") / "prompts"


@cache
def prompt(name: str) -> str:
    return (_FOLDER / f"{name}.txt").read_text(encoding="utf-8").strip()


@cache
def steering() -> dict[str, str]:
    return dict(yaml.safe_load((_FOLDER / "steering.yaml").read_bytes()))


async def extract(actx: AsyncToolContext, task: str, text: str, shape: type[Shape]) -> Shape | None:
    """Has the light model fill in `shape`. None if what it wrote does not fit."""
    # Not every server that speaks the Messages API enforces a format, so it is also asked for.
    schema = shape.model_json_schema()
    instructions = f"{prompt(task)}\n\n{steering()['json']} {json.dumps(schema)}"
    written = await ask_light(actx, instructions, text, schema)
    try:
        return shape.model_validate_json(written[written.find("{") : written.rfind("}") + 1])
    except ValidationError:
        return None
