"""The `Model` port over the Messages API: Anthropic's, or any server that speaks it."""

from __future__ import annotations

import asyncio
import json
import logging
import random
import re
from base64 import b64encode
from typing import TYPE_CHECKING, Any

from steward.contracts.model import (
    Answer,
    BadRequest,
    Block,
    Cause,
    ModelError,
    ModelRejected,
    Picture,
    Progress,
    Request,
    Stop,
    Thought,
    ToolCall,
    ToolResult,
    Usage,
    Words,
)

if TYPE_CHECKING:
    from anthropic import APIStatusError, AsyncAnthropic
    from anthropic.types import Message

ATTEMPTS = 3
FIRST_WAIT = 0.5
# Someone is waiting for the reply, so an honest "not now" beats any longer wait.
LONGEST_WAIT = 8.0

_STOPS: dict[str, Stop] = {
    "pause_turn": "paused",
    "max_tokens": "cut",
    "model_context_window_exceeded": "cut",
    "refusal": "refused",
    "schema_enforcement_failed": "malformed",
}
# An error in the middle of a stream has status 200; its type stands for the real one.
_STREAM_STATUS = {"rate_limit_error": 429, "api_error": 500, "overloaded_error": 529}
_CAUSES: dict[int, Cause] = {401: "key", 402: "credit", 403: "key", 404: "model"}
_UNLISTED = "claude-haiku-5-5"
"""The name to try on a server that lists no models. Most such servers take any."""
# Local models reason in the text. Some chat templates write the opening tag themselves.
_REASONING = re.compile(
    r"(?<!`)<think>.*?(?:</think>\s*|\Z)|\A(?:(?!<think>).)*?^</think>\s*"
    r"|\A\s*<(?:t|th|thi|thin|think)\Z",
    re.DOTALL | re.MULTILINE,
)


class Claude:
    """`timeout` is in seconds, for one call with its retries. A local server needs no key."""

    def __init__(self, api_key: str, base_url: str | None = None, *, timeout: float = 45) -> None:
        self._api_key = api_key
        self._base_url = base_url
        self._timeout = timeout
        self._client: AsyncAnthropic | None = None
        self._loading = asyncio.Lock()
        self._served = ""

    async def ask(self, request: Request, progress: Progress | None = None) -> Answer:
        try:
            async with self._loading:
                self._client = self._client or await asyncio.to_thread(self._load)
            async with asyncio.timeout(self._timeout):
                model = request.model or await self._first_model(self._client)
                request = request.model_copy(update={"model": model})
                answer = await _retrying(self._client, request, progress)
                return answer.model_copy(update={"billed": bool(self._api_key)})
        except ModelError:
            raise
        except Exception as error:
            # A broken stream raises all sorts, and some of them quote the conversation.
            raise ModelError(type(error).__name__) from None

    async def close(self) -> None:
        if self._client:
            await self._client.close()

    async def _first_model(self, client: AsyncAnthropic) -> str:
        from anthropic import APIStatusError

        if not self._served:
            try:
                listed = (await client.models.list()).data or []
            except APIStatusError:
                listed = []
            self._served = next((each.id for each in listed if "embed" not in each.id), "")
        return self._served or _UNLISTED

    def _load(self) -> AsyncAnthropic:
        """Takes seconds and about 100 MB, which a bot that needs no model never pays."""
        from anthropic import AsyncAnthropic

        # At DEBUG the SDK logs whole prompts.
        logging.getLogger("anthropic").setLevel(logging.WARNING)
        # Given no key at all, the SDK would send one from the environment.
        key = self._api_key or "none"
        client = AsyncAnthropic(
            api_key=key, base_url=self._base_url, max_retries=0, open_telemetry=False
        )
        _ = client.messages  # The first access imports the rest of the SDK.
        return client


async def _retrying(client: AsyncAnthropic, request: Request, progress: Progress | None) -> Answer:
    """The SDK's own retries also repeat lost connections, and obey any `retry-after`."""
    from anthropic import APIStatusError

    attempt = 1
    while True:
        try:
            return await _stream(client, request, progress)
        except APIStatusError as error:
            status = _STREAM_STATUS.get(error.type or "", error.status_code)
            reason = f"status {status}"
            if error.error_code == "enforced_spend_limit_reached":
                raise ModelRejected("the account's spend limit is reached", "credit") from None
            if status == 400 and "credit balance" in error.message:
                raise ModelRejected("the account is out of credit", "credit") from None
            if status in (400, 413):
                raise BadRequest(reason) from None
            if status != 429 and status < 500:
                raise ModelRejected(reason, _CAUSES.get(status, "other")) from None
            wait = _wait(error, attempt)
            if attempt == ATTEMPTS or wait > LONGEST_WAIT:
                raise ModelError(reason) from None
        await asyncio.sleep(wait)
        attempt += 1


def _wait(error: APIStatusError, attempt: int) -> float:
    try:
        return max(0, float(error.response.headers["retry-after"]))
    except (KeyError, ValueError):
        return FIRST_WAIT * attempt * random.uniform(1, 2)


async def _stream(client: AsyncAnthropic, request: Request, progress: Progress | None) -> Answer:
    from anthropic.types import Message

    async with client.messages.stream(**_parameters(request)) as stream:
        # Some gateways answer a request for a stream in one piece.
        if stream.response.headers.get("content-type", "").startswith("application/json"):
            whole = Message.construct(**json.loads(await stream.response.aread()))
            return _answer(whole, request.model)
        written = ""
        async for piece in stream.text_stream:
            written += piece
            if progress:
                progress(_REASONING.sub("", written))
        return _answer(await stream.get_final_message(), request.model)


def _parameters(request: Request) -> dict[str, Any]:
    """Sampling, thinking and tool choice stay at their defaults, which every model accepts."""
    from anthropic import transform_schema

    parameters: dict[str, Any] = {
        "model": request.model,
        "max_tokens": request.max_tokens,
        # Tools come first in the prompt, so this breakpoint caches them as well.
        "system": [
            {"type": "text", "text": request.system, "cache_control": {"type": "ephemeral"}}
        ],
        "messages": [
            {"role": said.role, "content": [_sent(block) for block in said.blocks]}
            for said in request.messages
        ],
    }
    if request.tools:
        parameters["tools"] = [
            {"name": tool.name, "description": tool.description, "input_schema": tool.parameters}
            for tool in request.tools
        ]
    if 0 < request.stable_tools < len(request.tools):
        parameters["tools"][request.stable_tools - 1]["cache_control"] = {"type": "ephemeral"}
    if request.shape:
        shape = {"type": "json_schema", "schema": transform_schema(request.shape)}
        parameters["output_config"] = {"format": shape}
    return parameters


def _sent(block: Block) -> dict[str, Any]:
    match block:
        case Words():
            return {"type": "text", "text": block.text}
        case Picture():
            data = b64encode(block.jpeg).decode()
            source = {"type": "base64", "media_type": "image/jpeg", "data": data}
            return {"type": "image", "source": source}
        case Thought():
            return block.opaque
        case ToolCall():
            return {
                "type": "tool_use",
                "id": block.id,
                "name": block.name,
                "input": block.arguments,
            }
        case ToolResult():
            return {
                "type": "tool_result",
                "tool_use_id": block.call_id,
                "content": block.content,
                "is_error": block.failed,
            }


def _answer(message: Message, model: str) -> Answer:
    if message.stop_reason is None:
        raise ModelError("the stream ended early")
    blocks: list[Block] = []
    for block in message.content:
        # The API writes blank text blocks at times, but refuses to take them back.
        if block.type == "text" and (words := _REASONING.sub("", block.text)).strip():
            blocks.append(Words(text=words))
        elif block.type == "tool_use":
            blocks.append(ToolCall(id=block.id, name=block.name, arguments=block.input))
        elif block.type in ("thinking", "redacted_thinking"):
            blocks.append(Thought(opaque=block.to_dict()))
    used = message.usage.to_dict() if message.usage else {}
    tokens = {name: count for name, count in used.items() if isinstance(count, int)}
    return Answer(
        blocks=tuple(blocks),
        model=model,
        stop=_STOPS.get(message.stop_reason, "done"),
        usage=Usage(
            input=tokens.get("input_tokens", 0),
            output=tokens.get("output_tokens", 0),
            cache_read=tokens.get("cache_read_input_tokens", 0),
            cache_write=tokens.get("cache_creation_input_tokens", 0),
        ),
    )
