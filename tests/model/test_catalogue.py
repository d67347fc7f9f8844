import json
from dataclasses import replace

import pytest
from pydantic import BaseModel

from steward.app.wiring import registry
from steward.model.catalogue import MOST_CHARACTERS, spec_of
from steward.tools.skill import Registry, Skill
from steward.tools.tool import tool
from tests.servers.anthropic import check_schema, tool_use


def fixed_part(request):
    return len(json.dumps({"system": request["system"], "tools": request["tools"]}))


def names(request):
    return {each["name"] for each in request["tools"]}


@pytest.fixture
def crowded():
    def lookup(ctx, reference: str, verbose: bool = False): ...

    subjects = [f"Read ledger sheet number {n} of the warehouse." for n in range(200)]
    # No shorter than the others, or it could slip into room that they are too large for.
    subjects[150] = "Track a parcel with the courier, by its reference."
    tools = [replace(tool(s)(lookup), name=f"extra_{n}") for n, s in enumerate(subjects)]
    return Registry([*registry().skills, Skill("contracts", tools)])


async def test_the_prompt_and_tools_fit_their_budget(real, server):
    server.will(tool_use("hand_over"))
    await real.say("zorp the blivet")
    assert len(server.requests) == 2
    assert max(map(fixed_part, server.requests)) < MOST_CHARACTERS


async def test_among_many_tools_the_relevant_ones_are_offered(start, server, crowded):
    bot = await start(registry=crowded, **server.settings)
    await bot.say("zorp the blivet", user="ana")
    await bot.say("has the courier brought the package yet", user="ben")
    server.will(tool_use("more_tools", needs="track parcel"))
    await bot.say("快递到哪儿了", user="cleo")
    plain, parcel, chinese, further = server.requests
    assert max(map(fixed_part, (plain, parcel, chinese))) < MOST_CHARACTERS
    assert "extra_150" in names(parcel) & names(further) - names(plain)
    assert all("reminder_create" in names(request) for request in server.requests)
    assert not server.violations


async def test_every_tool_is_named_and_can_be_loaded(real, server):
    server.will(tool_use("more_tools", needs="briefing_set, account_export"))
    await real.say("zorp the blivet")
    first, second = server.requests
    assert "export" in first["tools"][0]["description"]
    assert names(second) - names(first) == {"briefing_set", "account_export"}


def test_a_schema_keeps_its_meaning_and_loses_its_padding():
    class Node(BaseModel):
        title: str
        size: int | None = None
        children: list["Node"] = []

    parameters = spec_of("tree", "", Node.model_json_schema()).parameters
    check_schema(parameters, strict=False)
    assert parameters["required"] == ["title"]
    assert parameters["properties"]["size"] == {"type": "integer"}
    assert parameters["properties"]["children"]["items"]["properties"]["title"] == {
        "type": "string"
    }
