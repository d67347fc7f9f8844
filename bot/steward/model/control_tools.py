"""Calls that steer the loop rather than act."""

from functools import cache
from typing import Annotated, Any

from pydantic import BaseModel, Field

from steward.contracts.model import ToolSpec
from steward.model.catalogue import spec_of
from steward.model.prompt_files import steering

MOST_STEPS = 20


class UnclearArguments(BaseModel):
    question: str


class UnsupportedArguments(BaseModel):
    instead: str = ""


class HandOverArguments(BaseModel):
    needs: Annotated[str, Field(description="a few English keywords")] = ""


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
    "hand_over": HandOverArguments,
    "plan": PlanArguments,
}


@cache
def steering_spec(name: str) -> ToolSpec:
    return spec_of(name, steering()[name], STEERING[name].model_json_schema())
