from datetime import datetime
from importlib.resources import files
from typing import Annotated, Any
from zoneinfo import ZoneInfo

from pydantic import BeforeValidator, Field, ValidationError

from steward.contracts.errors import SetupError
from steward.contracts.frozen import Frozen

NONE = "none"
OWN_CASES = files("steward.app.evaluation") / "cases.jsonl"


def _several(value: object) -> object:
    names = value if isinstance(value, list) else [value]
    return [NONE if name in (None, "other") else name for name in names]


class Case(Frozen):
    text: str
    intent: Annotated[tuple[str, ...], BeforeValidator(_several)]
    """Any of these is right. Several requests are joined by `+`."""
    before: tuple[str, ...] = ()
    """Said first, and not scored."""
    slots: dict[str, Any] = Field(default_factory=dict)
    when: str = ""
    """How the ISO wall time of the first occurrence starts."""
    question: bool = False
    reply: str = ""
    """Words that the reply has to hold."""
    now: datetime = datetime(2027, 3, 10, 9)
    tz: ZoneInfo = ZoneInfo("America/New_York")


def read_cases(content: bytes) -> list[Case]:
    cases = []
    for number, line in enumerate(content.decode("utf-8-sig", "replace").split("\n"), 1):
        try:
            cases += [Case.model_validate_json(line)] if line.strip() else []
        except ValidationError as error:
            fault = error.errors()[0]
            raise SetupError(
                f"Line {number} is no case ({' '.join([*map(str, fault['loc']), fault['msg']])}). "
                'Write UTF-8 lines like {"text": "show my todos", "intent": "todo_list"}.'
            ) from None
    if not cases:
        raise SetupError("That file holds no cases.")
    return cases
