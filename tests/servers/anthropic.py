"""A loopback Messages API that answers from a script and refuses what the real one refuses."""

import asyncio
import hashlib
import json
import re
from base64 import b64decode
from collections import deque
from dataclasses import dataclass, field
from itertools import count

from aiohttp import web
from aiohttp.test_utils import TestServer

from tests.servers.loopback import Loopback

KEY = "sk-ant-loopback"
MODELS = {"claude-haiku-5-5", "claude-sonnet-5-6", "claude-opus-5-6"}
FIELDS = {"model", "max_tokens", "messages", "system", "tools", "tool_choice", "stream"}
FIELDS |= {"thinking", "output_config", "cache_control", "metadata", "stop_sequences"}
KEYWORDS = {"type", "properties", "required", "additionalProperties", "items", "enum", "const"}
KEYWORDS |= {"anyOf", "allOf", "$ref", "$defs", "title", "description", "default", "format"}
BOUNDS = {"minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "minLength", "maxLength"}
BOUNDS |= {"minItems", "maxItems", "pattern", "oneOf", "prefixItems", "uniqueItems"}
ERROR_TYPES = {
    401: "authentication_error",
    402: "billing_error",
    404: "not_found_error",
    429: "rate_limit_error",
    500: "api_error",
    529: "overloaded_error",
}
IMAGES = {"image/jpeg": b"\xff\xd8", "image/png": b"\x89PNG"}
SMALLEST_CACHED = 512
NO_CREDIT = "Your credit balance is too low to access the Anthropic API."


def text(words):
    return {"type": "text", "text": words}


def tool_use(name, /, **arguments):
    return {"type": "tool_use", "name": name, "input": arguments}


@dataclass
class Says:
    """An answer, which opens with a thinking block as the real models' may."""

    blocks: list
    stop: str | None = None
    breaks: str | None = None
    """How the stream fails before its end: `overloaded`, `closed` or `stalled`."""


@dataclass
class Fails(Exception):
    status: int
    message: str = "scripted"
    headers: dict = field(default_factory=dict)
    code: str | None = None

    @property
    def body(self):
        kind = ERROR_TYPES.get(self.status, "invalid_request_error")
        details = {"details": {"error_code": self.code}} if self.code else {}
        return {"type": "error", "error": {"type": kind, "message": self.message, **details}}


class AnthropicServer(Loopback):
    """`async with AnthropicServer() as server`, then `server.will(...)` and `server.url`.

    With `key=None` it is a local server, which takes any key or none.
    """

    def __init__(self, key=KEY, models=MODELS):
        self.key, self.models = key, models
        self.streams = True
        self.credit = True
        self.requests = []
        self.violations = []
        self.script = deque()
        self._cached = set()
        self._paused = None
        self._ids = count(1)
        self._closing = asyncio.Event()
        app = web.Application()
        app.router.add_post("/v1/messages", self._messages)
        app.router.add_get("/v1/models", self._models)
        self._server = TestServer(app, host="127.0.0.1")

    async def __aexit__(self, *_):
        self._closing.set()
        await super().__aexit__()

    @property
    def settings(self):
        return {"anthropic_api_key": self.key or "", "anthropic_base_url": self.url}

    def will(self, *steps):
        """Each step is `Says`, `Fails`, one block, a string, or a function from the request to
        one of those. With none left it says "OK."."""
        self.script += steps

    async def _models(self, request):
        return web.json_response({"data": [{"id": name} for name in sorted(self.models)]})

    async def _messages(self, request):
        body = await request.json()
        self.requests.append(body)
        try:
            self._check(request.headers, body)
        except Fails as violation:
            self.violations.append(violation.message)
            return web.json_response(violation.body, status=violation.status)
        if not self.credit:
            return web.json_response(Fails(400, NO_CREDIT).body, status=400)
        step = self.script.popleft() if self.script else "OK."
        step = step(body) if callable(step) else step
        if isinstance(step, Fails):
            return web.json_response(step.body, status=step.status, headers=step.headers)
        if not isinstance(step, Says):
            step = Says([text(step) if isinstance(step, str) else step])
        message = self._message(body, step)
        if body.get("stream") and self.streams:
            return await self._stream(request, message, step.breaks)
        return web.json_response(message)

    def _check(self, headers, body):
        known = not self.key or headers.get("authorization") == f"Bearer {self.key}"
        require(known, "invalid key", 401)
        require(headers.get("anthropic-version"), "anthropic-version is required")
        require(body.keys() <= FIELDS, f"extra inputs: {sorted(body.keys() - FIELDS)}")
        require(body.get("model") in self.models, "model not found", 404)
        require(0 < body.get("max_tokens", 0) <= 128_000, "max_tokens is out of range")
        require(body.get("tool_choice", {}).get("type") not in ("any", "tool"), "forced tool")
        require(body.get("thinking", {}).get("type") in (None, "adaptive"), "thinking is adaptive")
        require(json.dumps(body).count('"cache_control":') <= 4, "over 4 cache breakpoints")
        names = [tool["name"] for tool in body.get("tools", [])]
        require(len(set(names)) == len(names), "tool names must be unique")
        for tool in body.get("tools", []):
            require(re.fullmatch(r"[\w-]{1,64}", tool["name"], re.ASCII), "bad tool name")
            require(tool["input_schema"].get("type") == "object", "input_schema must be an object")
            combined = tool["input_schema"].keys() & {"anyOf", "oneOf", "allOf"}
            require(not combined, "input_schema does not support oneOf, allOf, or anyOf at the top")
            check_schema(tool["input_schema"], strict=tool.get("strict", False))
        if shape := body.get("output_config", {}).get("format"):
            check_schema(shape["schema"], strict=True)
        messages = body.get("messages")
        require(messages and messages[0]["role"] == "user", "the first message must be the user's")
        resumed = messages[-1]["content"] == self._paused
        require(messages[-1]["role"] == "user" or resumed, "prefill is not supported")
        check_messages(body)

    def _message(self, body, step):
        blocks = [
            {"id": f"toolu_{next(self._ids)}", **block} if block["type"] == "tool_use" else block
            for block in step.blocks
        ]
        calls = any(block["type"] == "tool_use" for block in blocks)
        signed = signature(body, body["messages"])
        content = [{"type": "thinking", "thinking": "", "signature": signed}, *blocks]
        if step.stop == "pause_turn":
            self._paused = content
        return {
            "id": f"msg_{next(self._ids)}",
            "type": "message",
            "role": "assistant",
            "model": body["model"],
            "content": content,
            "stop_reason": step.stop or ("tool_use" if calls else "end_turn"),
            "stop_sequence": None,
            "usage": self._input_usage(body) | {"output_tokens": tokens(blocks)},
        }

    def _input_usage(self, body):
        prefix = [body["model"], body.get("tools"), body.get("system")]
        key, size, rest = json.dumps(prefix), tokens(prefix), tokens(body["messages"])
        if '"cache_control":' not in key or size < SMALLEST_CACHED:
            return {"input_tokens": size + rest}
        kind = "read" if key in self._cached else "creation"
        self._cached.add(key)
        return {"input_tokens": rest, f"cache_{kind}_input_tokens": size}

    async def _stream(self, request, message, breaks):
        response = web.StreamResponse(headers={"content-type": "text/event-stream"})
        await response.prepare(request)
        sent = list(events(message))
        if breaks:
            sent[-3:] = [Fails(529).body] if breaks == "overloaded" else []
        for event in sent:
            await response.write(f"event: {event['type']}\ndata: {json.dumps(event)}\n\n".encode())
        if breaks == "stalled":
            await self._closing.wait()
        return response


def require(condition, message, status=400):
    if not condition:
        raise Fails(status, message)


def tokens(value):
    return len(json.dumps(value)) // 4


def check_schema(schema, strict):
    unknown = schema.keys() - KEYWORDS - (set() if strict else BOUNDS)
    require(not unknown, f"unsupported schema keywords: {sorted(unknown)}")
    if strict and schema.get("type") == "object":
        require(schema.get("additionalProperties") is False, "additionalProperties must be false")
    for key in schema.get("properties", {}):
        require(re.fullmatch(r"[a-zA-Z0-9_.-]{1,64}", key), "property keys should match pattern")
    inner = [*schema.get("properties", {}).values(), *schema.get("$defs", {}).values()]
    for child in (*inner, *schema.get("anyOf", []), schema.get("items")):
        if child:
            check_schema(child, strict)


def check_messages(body):
    open_calls = []
    for index, message in enumerate(body["messages"]):
        content = message["content"]
        blocks = [text(content)] if isinstance(content, str) else content
        require(blocks, "a message must have content")
        results = [block.get("tool_use_id") for block in blocks if block["type"] == "tool_result"]
        require(sorted(results) == sorted(open_calls), "each tool_use needs its tool_result next")
        leading = blocks[: len(results)]
        require(all(block["type"] == "tool_result" for block in leading), "results come first")
        open_calls = [block["id"] for block in blocks if block["type"] == "tool_use"]
        for block in blocks:
            if block["type"] == "text":
                require(block["text"].strip(), "text blocks must not be blank")
            if block["type"] == "image":
                source = block["source"]
                opening = IMAGES.get(source["media_type"], b"unsupported")
                require(b64decode(source["data"]).startswith(opening), "not that kind of image")
                require(len(source["data"]) <= 5 * 2**20, "the image exceeds 5 MB")
            if block["type"] == "thinking":
                expected = signature(body, body["messages"][:index])
                require(block["signature"] == expected, "bound to a different conversation")
                require(block["thinking"] == "", "thinking blocks cannot be modified")
    require(not open_calls, "each tool_use needs its tool_result next")


def signature(body, earlier):
    bound = json.dumps([body.get("system"), body.get("tools"), earlier], sort_keys=True)
    return hashlib.sha256(bound.encode()).hexdigest()


def events(message):
    usage = message["usage"]
    opening = {"content": [], "stop_reason": None, "usage": usage | {"output_tokens": 1}}
    yield {"type": "message_start", "message": message | opening}
    yield {"type": "ping"}
    for index, block in enumerate(message["content"]):
        empty, deltas = pieces(block)
        yield {"type": "content_block_start", "index": index, "content_block": block | empty}
        for delta in deltas:
            yield {"type": "content_block_delta", "index": index, "delta": delta}
        yield {"type": "content_block_stop", "index": index}
    yield {
        "type": "message_delta",
        "delta": {"stop_reason": message["stop_reason"], "stop_sequence": None},
        "usage": {"output_tokens": usage["output_tokens"]},
    }
    yield {"type": "message_stop"}


def pieces(block):
    """What a block starts without, and the deltas that fill it in."""
    match block["type"]:
        case "text":
            deltas = [{"type": "text_delta", "text": part} for part in chunks(block["text"])]
            return {"text": ""}, deltas
        case "tool_use":
            parts = chunks(json.dumps(block["input"]))
            return {"input": {}}, [{"type": "input_json_delta", "partial_json": p} for p in parts]
        case "thinking":
            return {"signature": ""}, [{"type": "signature_delta", "signature": block["signature"]}]
    return {}, []


def chunks(whole):
    return [whole[start : start + 12] for start in range(0, len(whole), 12)]
