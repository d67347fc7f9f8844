"""Calls that steer the loop rather than act."""

from functools import cache
from typing import Annotated, Any

from pydantic import BaseModel, Field

from steward.contracts.model import ToolSpec
from steward.model import schemas
from steward.model.prompt_files import steering

MOST_STEPS = 20


class UnclearArguments(BaseModel):
    question: str


class UnsupportedArguments(BaseModel):
    instead: str = ""


class NeedsArguments(BaseModel):
    needs: str = ""


class Planned(BaseModel):
    title: Annotated[str, Field(min_length=1, max_length=200)]
    tool: str
    arguments: dict[str, Any] = Field(default_factory=dict)


class PlanArguments(BaseModel):
    goal: Annotated[str, Field(min_length=1, max_length=200)]
    steps: Annotated[list[Planned], Field(min_length=1, max_length=MOST_STEPS)]


STEERING: dict[str, type[BaseModel]] = {
    "unclear": UnclearArguments,
    "unsupported": UnsupportedArguments,
    "hand_over": NeedsArguments,
    "more_tools": NeedsArguments,
    "plan": PlanArguments,
}


@cache
def steering_spec(name: str, index: str = "") -> ToolSpec:
    """`index` names the tools that `more_tools` can load."""
    description = f"{steering()[name]} {index}" if name == "more_tools" else steering()[name]
    parameters = schemas.for_model(STEERING[name].model_json_schema())
    return ToolSpec(name=name, description=description, parameters=parameters)
