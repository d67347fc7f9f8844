from pathlib import Path

import pytest

from steward.app.folder import master_key
from steward.contracts.errors import SetupError
from steward.settings import Settings

PLAIN = "TELEGRAM_BOT_TOKEN=1:abc\nSTEWARD_RATE_LIMIT=5\n"


@pytest.mark.parametrize(
    "saved",
    [
        PLAIN,
        "\ufeff" + PLAIN,
        PLAIN.replace("\n", "\r\n"),
        'export TELEGRAM_BOT_TOKEN="1:abc"\n\nSTEWARD_RATE_LIMIT = 5  # each\nSTEWARD_TIMEZONE=',
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(tmp_path, saved):
    (tmp_path / ".env").write_bytes(saved.encode())
    assert Settings.load({}, tmp_path / ".env") == Settings(
        telegram_bot_token="1:abc", rate_limit=5
    )


def test_another_encoding_is_named(tmp_path):
    (tmp_path / ".env").write_text(PLAIN, encoding="utf-16")
    with pytest.raises(SetupError, match="UTF-8"):
        Settings.load({}, tmp_path / ".env")


@pytest.mark.parametrize("line", ["STEWARD_HOME: hunter2", 'STEWARD_HOME="hunter2', "1:hunter2"])
def test_a_line_that_cannot_be_read_is_named_and_not_skipped(tmp_path, line):
    (tmp_path / ".env").write_text(f"{PLAIN}\n{line}\n")
    with pytest.raises(SetupError, match="Line 4 of") as error:
        Settings.load({}, tmp_path / ".env")
    assert "hunter2" not in str(error.value)


@pytest.mark.parametrize("password", ["hun@ter2", "hun/ter2", "12#ter2"])
def test_a_password_that_breaks_its_address_is_explained_and_not_shown(tmp_path, password):
    with pytest.raises(SetupError, match="%40") as error:
        Settings.load({"STEWARD_DATABASE_URL": f"postgresql://me:{password}@db/x"}, tmp_path)
    assert "ter2" not in str(error.value)


def test_the_environment_wins(tmp_path):
    (tmp_path / ".env").write_text(PLAIN)
    assert Settings.load({"STEWARD_RATE_LIMIT": "7"}, tmp_path / ".env").rate_limit == 7


@pytest.mark.parametrize(
    "name",
    ["STEWARD_RATE_LIMIT", "STEWARD_TIMEZONE", "STEWARD_DATABASE_URL", "STEWARD_SLACK_API_URL"],
)
def test_a_bad_setting_is_named_and_its_value_is_not_shown(tmp_path, name):
    with pytest.raises(SetupError, match=name) as error:
        Settings.load({name: "hunter2"}, tmp_path / ".env")
    assert "hunter2" not in str(error.value)


def test_a_bad_master_key_is_named():
    with pytest.raises(SetupError, match="STEWARD_MASTER_KEY"):
        master_key(Settings(master_key="short"))


def test_the_example_file_loads_and_mentions_every_setting():
    example = Path(__file__).parents[2] / ".env.example"
    assert Settings.load({}, example) == Settings()
    names = [field.alias for field in Settings.model_fields.values()]
    assert [name for name in names if f"{name}=" not in example.read_text()] == []
