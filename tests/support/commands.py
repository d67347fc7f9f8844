import json
import logging

import pytest
from click.testing import CliRunner

from steward.cli import main


@pytest.fixture
def steward(tmp_path, monkeypatch, caplog):
    """Runs the command in an empty folder, with an empty data folder."""
    monkeypatch.chdir(tmp_path)
    # Commands set these loggers' levels, which `caplog` puts back for the next test.
    caplog.set_level(logging.WARNING)
    for package in ("steward", "steward_integrations", "steward_scheduler"):
        caplog.set_level(logging.NOTSET, package)

    def run(*arguments, lines=(), **env):
        env = {"STEWARD_HOME": str(tmp_path / "home"), **env}
        typed = "".join(f"{line}\n" for line in lines)
        return CliRunner().invoke(main, arguments, input=typed, env=env, catch_exceptions=False)

    return run


@pytest.fixture
def chat(steward):
    def run(*lines, user="ana", now="2027-03-10T09:00", tz="America/New_York", **env):
        options = ("--json", "--as", user, "--now", now, "--tz", tz)
        result = steward("chat", *options, lines=lines, **env)
        assert result.exit_code == 0, result.output
        return [json.loads(line) for line in result.stdout.splitlines()]

    return run
