"""Calls that steer the loop rather than act."""

from functools import cache
from typing import Annotated, Any

from pydantic import BaseModel, Field

from steward.agent.model.catalogue import spec_of
from steward.agent.model.prompt_files import steering
from steward.contracts.model import ToolSpec

MOST_STEPS = 20


class Unclear(BaseModel):
    question: str


class Unsupported(BaseModel):
    instead: str = ""


class HandOver(BaseModel):
    needs: Annotated[str, Field(description="a few English keywords")] = ""


class Planned(BaseModel):
    title: Annotated[str, Field(min_length=1, max_length=200)]
    tool: str
    arguments: dict[str, Any] = Field(default_factory=dict)


class Draft(BaseModel):
    goal: Annotated[str, Field(min_length=1, max_length=200)]
    steps: Annotated[list[Planned], Field(min_length=1, max_length=MOST_STEPS)]


STEERING: dict[str, type[BaseModel]] = {
    "unclear": Unclear,
    "unsupported": Unsupported,
    "hand_over": HandOver,
    "plan": Draft,
}


@cache
def steering_spec(name: str) -> ToolSpec:
    return spec_of(name, steering()[name], STEERING[name].model_json_schema())
