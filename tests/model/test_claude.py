"""The real SDK against a server that enforces the Messages API's rules."""

import logging
import subprocess
import sys
import traceback

import aiohttp
import pytest
from pydantic import BaseModel, Field

from steward.contracts.model import (
    Answer,
    BadRequest,
    ModelError,
    ModelMessage,
    ModelRejected,
    Request,
    ToolResult,
    ToolSpec,
    Words,
)
from steward_integrations.claude import ATTEMPTS, Claude
from tests.servers.anthropic import KEY, Fails, Says, text, tool_use

AT_ONCE = {"retry-after": "0"}
TOOL = ToolSpec(name="todo_add", description="Add a todo.", parameters={"type": "object"})


def user(*blocks):
    return ModelMessage(role="user", blocks=blocks)


def request(*later, words="hello", **changes):
    fields = {"model": "claude-sonnet-5-6", "system": "Be brief.", "max_tokens": 100} | changes
    return Request(tools=[TOOL], messages=[user(Words(text=words)), *later], **fields)


def continued(answer):
    results = [ToolResult(call_id=call.id, content="ok") for call in answer.calls]
    return ModelMessage(role="assistant", blocks=answer.blocks), user(*results)


@pytest.fixture
async def claude(server):
    claude = Claude(KEY, server.url)
    yield claude
    await claude.close()


def test_constructing_it_does_not_import_the_sdk():
    code = "import sys, steward_integrations.claude as c; c.Claude('k'); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "anthropic" not in modules


async def test_text_arrives_as_it_is_written(server, claude):
    whole = "巴黎 is the capital of France, on the Seine."
    server.will(whole)
    seen = []
    answer = await claude.ask(request(), seen.append)
    assert answer.text == seen[-1] == whole
    assert len(seen) > 1 and all(whole.startswith(part) for part in seen)


async def test_thoughts_and_parallel_calls_go_back_unchanged_after_storage(server, claude):
    hidden = {"type": "redacted_thinking", "data": "opaque"}
    calls = [tool_use("todo_add", title=title) for title in ("buy oat milk", "写周报")]
    server.will(Says([hidden, text("\n"), *calls]))
    answer = Answer.model_validate_json((await claude.ask(request())).model_dump_json())
    assert [call.arguments["title"] for call in answer.calls] == ["buy oat milk", "写周报"]

    await claude.ask(request(*continued(answer)))
    returned = server.requests[1]["messages"][1]["content"]
    assert returned[0]["type"] == "thinking" and returned[1] == hidden


async def test_a_thought_is_refused_after_another_prompt(server, claude):
    server.will(tool_use("todo_add", title="milk"))
    answer = await claude.ask(request())
    with pytest.raises(ModelRejected):
        await claude.ask(request(*continued(answer), words="something else"))
    assert server.violations == ["bound to a different conversation"]


async def test_the_prefix_is_cached_across_conversations(claude):
    first = await claude.ask(request(system="Be brief. " * 300))
    second = await claude.ask(request(system="Be brief. " * 300, words="another person"))
    assert second.usage.cache_read == first.usage.cache_write > 0


@pytest.mark.parametrize(
    ("reason", "stop"),
    [
        ("max_tokens", "cut"),
        ("model_context_window_exceeded", "cut"),
        ("refusal", "refused"),
        ("schema_enforcement_failed", "malformed"),
        ("pause_turn", "paused"),
    ],
)
async def test_an_unfinished_answer_offers_no_calls(server, claude, reason, stop):
    server.will(Says([tool_use("todo_add", title="mi")], stop=reason))
    answer = await claude.ask(request())
    assert (answer.stop, answer.calls) == (stop, ())


async def test_a_shape_is_sent_as_a_strict_schema(server, claude):
    class Facts(BaseModel):
        facts: list[str] = Field(max_length=3)

    await claude.ask(request(shape=Facts.model_json_schema()))
    assert server.requests[0]["output_config"]["format"]["schema"]["required"] == ["facts"]


@pytest.mark.parametrize("status", [429, 500, 503, 529])
async def test_rate_limits_and_outages_are_retried(server, claude, status):
    server.will(Fails(status, headers=AT_ONCE), "Back again.")
    assert (await claude.ask(request())).text == "Back again."


async def test_an_overload_in_mid_stream_starts_afresh(server, claude, monkeypatch):
    monkeypatch.setattr("steward_integrations.claude.FIRST_WAIT", 0)
    server.will(Says([text("Half an")], breaks="overloaded"), "Whole.")
    seen = []
    assert (await claude.ask(request(), seen.append)).text == "Whole."
    assert seen == ["Half an", "Whole."]


@pytest.mark.parametrize(
    ("step", "error", "attempts"),
    [
        (Fails(529, headers=AT_ONCE), ModelError, ATTEMPTS),
        (Fails(429, headers={"retry-after": "3600"}), ModelError, 1),
        (Fails(429, headers=AT_ONCE, code="enforced_spend_limit_reached"), ModelRejected, 1),
        (Says([tool_use("todo_add", title="milk")], breaks="closed"), ModelError, 1),
        (Fails(400, headers=AT_ONCE), BadRequest, 1),
        *((Fails(status, headers=AT_ONCE), ModelRejected, 1) for status in (401, 402, 409)),
    ],
)
async def test_it_gives_up_in_time(server, claude, step, error, attempts):
    server.will(*[step] * 5)
    with pytest.raises(ModelError) as raised:
        await claude.ask(request())
    assert (raised.type, len(server.requests)) == (error, attempts)


async def test_a_stalled_stream_times_out(server):
    server.will(Says([text("Well")], breaks="stalled"))
    claude = Claude(KEY, server.url, timeout=0.1)
    with pytest.raises(ModelError, match="Timeout"):
        await claude.ask(request())
    await claude.close()


async def test_neither_logs_nor_errors_quote_the_conversation(server, claude, caplog):
    caplog.set_level(logging.DEBUG)
    private = "my diagnosis"
    server.will(Fails(400, f"cannot read {private}"))
    with pytest.raises(ModelError) as raised:
        await claude.ask(request(words=private))
    written = caplog.text + "".join(traceback.format_exception(raised.value))
    assert private not in written and KEY not in written


@pytest.mark.parametrize(
    ("change", "status"),
    [
        ({}, 200),
        ({"temperature": 0}, 400),
        ({"tool_choice": {"type": "any"}}, 400),
        ({"thinking": {"type": "disabled"}}, 400),
        ({"messages": [{"role": role, "content": "a"} for role in ("user", "assistant")]}, 400),
        ({"model": "claude-unknown"}, 404),
    ],
)
async def test_the_server_holds_unstreamed_requests_to_the_rules(server, change, status):
    messages = [{"role": "user", "content": "hello"}]
    body = {"model": "claude-sonnet-5-6", "max_tokens": 9, "messages": messages} | change
    headers = {"authorization": f"Bearer {KEY}", "anthropic-version": "2026-10-21"}
    async with aiohttp.request(
        "POST", f"{server.url}/v1/messages", json=body, headers=headers
    ) as r:
        assert (r.status, (await r.json())["type"] == "message") == (status, status == 200)
