"""A model that answers from a script, in the same process."""

import inspect
from collections import deque
from typing import Any
from uuid import uuid4

from steward.contracts.model import Answer, Progress, Request, ToolCall, ToolResult, Usage, Words

USAGE = Usage(input=1000, output=100)


def calls(tool: str, /, **arguments: Any) -> ToolCall:
    return ToolCall(id=f"call_{uuid4().hex}", name=tool, arguments=arguments)


class ScriptedModel:
    """`ScriptedModel(calls("todo_list"), "Just the milk.")` answers twice.

    A step is a string, a call, a list of those, an `Answer`, an exception to raise, or a function
    (plain or async) from the request to any of these. Requests for JSON, which background work
    makes, take their steps from `background`. Once a script runs out, the answer is empty.
    """

    def __init__(self, *steps: Any) -> None:
        self.steps = deque(steps)
        self.background: deque[Any] = deque()
        self.requests: list[Request] = []
        self._called = False

    def will(self, *steps: Any) -> None:
        self.steps += steps

    @property
    def seen(self) -> str:
        """Everything that the model was ever sent."""
        return "\n".join(request.model_dump_json() for request in self.requests)

    @property
    def last(self) -> Request:
        """The latest request that was not background work."""
        return next(request for request in reversed(self.requests) if not request.shape)

    @property
    def results(self) -> list[ToolResult]:
        blocks = (block for said in self.last.messages for block in said.blocks)
        return [block for block in blocks if isinstance(block, ToolResult)]

    async def ask(self, request: Request, progress: Progress | None = None) -> Answer:
        self.requests.append(request)
        script = self.background if request.shape else self.steps
        # A turn that receipts answer ends without the "OK" that a script may hold for it.
        if not request.shape and self._called and not self.results and script and script[0] == "OK":
            script.popleft()
        step = script.popleft() if script else []
        if callable(step):
            step = step(request)
        if inspect.isawaitable(step):
            step = await step
        if isinstance(step, BaseException):
            raise step
        answer = step if isinstance(step, Answer) else _answer(step)
        self._called = self._called if request.shape else bool(answer.calls)
        if progress and answer.text:
            progress(answer.text)
        return answer.model_copy(update={"model": request.model})

    async def close(self) -> None:
        pass


def _answer(step: Any) -> Answer:
    parts = step if isinstance(step, list) else [step]
    blocks = tuple(Words(text=part) if isinstance(part, str) else part for part in parts)
    return Answer(blocks=blocks, usage=USAGE)
