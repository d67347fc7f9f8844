import sys
from pathlib import Path

import pytest

from steward import settings
from steward.contracts.errors import SetupError
from steward.settings import Settings
from steward.testing import open_harness
from steward_integrations import embedder

DEPLOY = Path(__file__).parents[2] / "deploy"


@pytest.mark.parametrize("home", ["$HOME", "${HOME}", "~"])
def test_a_folder_in_dot_env_is_read_as_a_shell_would(tmp_path, monkeypatch, home):
    monkeypatch.setenv("HOME", str(tmp_path))
    (file := tmp_path / ".env").write_text(f"STEWARD_HOME={home}/data\nSLACK_BOT_TOKEN=a$HOME")
    loaded = Settings.load({}, file)
    assert (loaded.home, loaded.slack_bot_token) == (tmp_path / "data", "a$HOME")


def test_an_unset_variable_is_refused_unless_data_is_already_there(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    given = {"STEWARD_HOME": "$NOWHERE/data"}
    with pytest.raises(SetupError, match=r"\$NOWHERE is not set"):
        Settings.load(given)
    (literal := Path("$NOWHERE/data")).mkdir(parents=True)
    assert Settings.load(given).home == literal


def test_the_services_user_finds_its_settings_and_data(tmp_path, monkeypatch):
    unit = (DEPLOY / "steward.service").read_text()
    assert f"STEWARD_HOME={settings.SERVICE_HOME} " in unit
    assert f"EnvironmentFile={settings.SERVICE_ENV_FILE}\n" in unit
    (file := tmp_path / "steward.env").write_text("STEWARD_RATE_LIMIT=3")
    monkeypatch.setattr(settings, "SERVICE_ENV_FILE", file)
    monkeypatch.setattr(settings, "SERVICE_HOME", tmp_path)
    monkeypatch.delenv("STEWARD_HOME", raising=False)
    monkeypatch.chdir(tmp_path)
    assert (Settings.load({}).home, Settings.load({}).rate_limit) == (tmp_path, 3)
    monkeypatch.setattr("os.getuid", lambda: -1)
    assert Settings.load({}).home != tmp_path


def test_a_chat_that_ends_warns_if_something_is_still_to_ring(steward):
    assert "will ring" not in steward("chat", lines=["hello"]).stderr
    ended = steward("chat", lines=["remind me in 2 hours to feed the newt"])
    assert "nothing will ring" in ended.stderr and "will ring" not in ended.stdout


async def test_without_onnxruntime_recall_goes_by_words_and_says_so(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    async with open_harness(tmp_path, embedder=embedder.OnnxEmbedder()) as bot:
        await bot.say("remember that the tank is in the hall")
        said = await bot.say("what do you remember about the tank?")
    assert "hall" in said and "exact words" in said
