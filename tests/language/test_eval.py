import json

import pytest
from click.testing import CliRunner

from steward.app.evaluation.cases import Case
from steward.app.evaluation.runner import run_cases
from steward.app.evaluation.scores import score
from steward.cli import main
from steward.settings import Settings
from tests.servers.anthropic import AnthropicServer, Says, text, tool_use


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*options, cases=None, **env):
        lines = cases and "\n".join(json.dumps(case) for case in cases)
        env = {"STEWARD_HOME": str(tmp_path / "home"), "ANTHROPIC_API_KEY": "", **env}
        return CliRunner().invoke(main, ["eval", *options, *["-"] * bool(cases)], lines, env=env)

    return run


def test_our_own_cases_pass(run, tmp_path):
    result = run("--at-least", "0.98")
    assert result.exit_code == 0, result.output
    assert not (tmp_path / "home").exists()


def test_a_wrong_action_is_reported_and_fails_the_gate(run):
    cases = [
        {"text": "todo: buy milk", "intent": "reminder_create"},
        {"text": "todo: buy milk", "intent": ["todo_add"], "slots": {"title": "milk"}},
        {"text": "remind me at 3pm to run", "intent": "reminder_create", "when": "2027-03-10T15"},
        {"text": "who wrote Emma?", "intent": None},
    ]
    result = run("--at-least", "0", cases=cases)
    report = " ".join(result.output.split())
    assert result.exit_code == 1
    assert "Right 50.0% 2/4" in report and "Wrong actions 50.0% 2/4" in report
    assert "reminder_create → todo_add 1" in report and "slot title is 'buy milk'" in report


def test_a_bad_line_is_named(run):
    result = run(cases=[{"text": "hi", "intent": None}, {"text": "hi"}])
    assert result.exit_code == 1 and "Line 2" in result.output and "intent" in result.output


def test_live_needs_a_key(run):
    assert "ANTHROPIC_API_KEY" in run("--live").output


async def test_live_sends_only_what_is_passed_on_to_the_model():
    cases = [
        Case(text="todo: buy milk", intent="todo_add"),
        Case(text="olives, we are out of them again", intent="todo_add", slots={"title": "olives"}),
    ]
    async with AnthropicServer() as server:
        settings = Settings(**server.settings)
        offline = list(map(score, cases, await run_cases(settings, cases, live=False)))
        assert not server.requests
        server.will(Says([tool_use("todo_add", title="olives")]), Says([text("Added.")]))
        live = list(map(score, cases, await run_cases(settings, cases, live=True)))
    assert [each.fault for each in offline] == ["", "taken for none"]
    assert [(each.fault, each.tier) for each in live] == [("", "rules"), ("", "light")]
    assert live[0].dollars == 0 < live[1].dollars
