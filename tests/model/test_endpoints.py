"""Servers other than Anthropic's, an account with no credit, and what `doctor` says of them."""

import json
import sys

import pytest

from steward.app.checks import Checks
from steward.contracts.errors import SetupError
from steward.model import schemas
from steward.settings import Settings
from tests.servers import old_mcp
from tests.servers.anthropic import AnthropicServer, Fails, check_schema, tool_use

ODD = "zorp the blivet"


@pytest.fixture
async def local():
    async with AnthropicServer(key=None, models={"nomic-embed", "qwen3"}) as server:
        yield server
        assert not server.violations


async def doctor(name, **settings):
    try:
        return await dict(Checks(Settings(**settings)))[name]()
    except SetupError as error:
        return f"✗ {error}"


async def test_a_local_server_needs_one_setting_and_is_free_until_priced(start, local):
    bot = await start(**local.settings)
    local.will("Hello.")
    assert "Hello." in await bot.say(ODD)
    assert "Today: $0.00 (" in await bot.say("/usage")
    bot = await start(**local.settings, prices="qwen3=100/100")
    await bot.say(ODD)
    assert "Today: $0.00 (" not in await bot.say("/usage")


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("<think>\nThey want a city.\n</think>\n\nLima.", "Lima."),
        ("They want a city.\n</think>\nLima.", "Lima."),
        ("Write `<think>` first.", "Write <think> first."),
    ],
)
async def test_reasoning_in_the_text_is_not_shown(start, local, written, shown):
    local.will(written)
    assert str(await (await start(**local.settings)).say("which is Peru's capital?")) == shown


async def test_out_of_credit_falls_back_and_tells_the_admin_once(start, server, local):
    settings = server.settings | {"fallback_url": local.url, "fallback_model": "qwen3"}
    server.credit = False
    local.will(*["Spare."] * 3)
    said = await (await start(**settings, admins=["boss"])).say(ODD)
    assert "Spare." in said.to("ana") and "out of credit" in said.to("boss")
    bot = await start(**settings)
    assert not (await bot.say(ODD)).to("boss")
    server.credit = True
    await bot.say(ODD)
    server.credit = False
    assert "out of credit" in (await bot.say(ODD)).to("boss")


@pytest.mark.parametrize(
    ("step", "found"),
    [
        (tool_use("ping", word="hello"), "claude-haiku-5-5 answers and calls tools"),
        ("Hello!", "✗ claude-haiku-5-5 answers, but did not call the tool"),
        (Fails(401), "✗ It does not accept ANTHROPIC_API_KEY"),
        (Fails(404), "Check STEWARD_LIGHT_MODEL"),
        (Fails(400, "Your credit balance is too low."), "✗ The account is out of credit"),
    ],
)
async def test_doctor_makes_one_small_call(server, tmp_path, step, found):
    server.will(step)
    assert found in await doctor("Model", home=tmp_path, **server.settings)
    [request] = server.requests
    assert len(json.dumps(request)) < 600


async def test_an_old_mcp_server_with_odd_schemas_works(start, server, tmp_path):
    (tmp_path / "home").mkdir()
    entry = {"command": sys.executable, "args": ["-I", old_mcp.__file__]}
    (tmp_path / "home/mcp.json").write_text(json.dumps({"mcpServers": {"old": entry}}))
    found = await doctor("MCP servers", home=tmp_path / "home")
    assert "adapted for the model: old__either, old__odd" in found and "valid: broken" in found

    bot = await start(**server.settings)
    [key] = schemas.for_model(old_mcp.SCHEMAS["odd"])["required"]
    server.will(tool_use("old__odd", **{key: "new"}))
    assert 'Found.\n{"$filter": "new"}' in await bot.say("zorp old, either or odd")
    assert {"old__either", "old__odd"} <= {tool["name"] for tool in server.requests[0]["tools"]}
    assert not server.violations


def test_alternatives_become_one_object():
    text, kinds = {"type": "string"}, [{"const": "a"}, {"const": "b"}]
    first = {"properties": {"kind": kinds[0], "id": text}, "required": ["kind", "id"]}
    second = {"properties": {"kind": kinds[1]}, "required": ["kind"]}
    schema = {
        "definitions": {"First": first},
        "oneOf": [{"$ref": "#/definitions/First"}, second],
        "allOf": [{"properties": {"rows": {"items": {"properties": {"名字": text}}}}}],
    }
    short = schemas.for_model(schema)
    check_schema(short, strict=False)
    assert short["required"] == ["kind"] and short["properties"]["kind"] == {"anyOf": kinds}
    [key] = short["properties"]["rows"]["items"]["properties"]
    assert schemas.restore_keys(schema, {"rows": [{key: "x"}]}) == {"rows": [{"名字": "x"}]}
