import json

import pytest


def test_json_gives_each_message_its_line_and_time(chat):
    chat("remind me at 9:30am to stretch")
    due, receipt, ring = chat("", "remind me in 1 hour to eat", "/wait 2h", now="2027-03-10T10:00")
    assert (due["line"], receipt["line"], receipt["buttons"]) == (0, 2, ["Edit", "Undo"])
    assert (ring["line"], ring["at"], ring["text"]) == (3, "2027-03-10T11:00:00-05:00", "⏰ eat")


def test_waiting_delivers_only_that_persons_reminders(chat):
    chat("remind me at 10am to stretch")
    assert chat("/wait 1d", user="ben") == []
    assert "late" not in chat("/wait 1h")[0]["text"]


@pytest.mark.parametrize(
    ("line", "answer"),
    [("/press Done", "no button"), ("/wait soon", "how long"), ("/attach nowhere", "find a file")],
)
def test_a_command_that_cannot_be_done_says_so_and_the_chat_goes_on(chat, line, answer):
    first, second = chat(line, "/reminders")
    assert answer in first["text"]
    assert second["line"] == 2


def test_a_file_is_saved_beside_what_is_there(chat, tmp_path):
    (tmp_path / "steward-export.json").write_text("mine")
    assert "steward-export-2.json" in chat("/export")[0]["text"]
    assert (tmp_path / "steward-export.json").read_text() == "mine"


def test_typed_control_characters_do_not_reach_the_terminal(steward):
    result = steward("chat", lines=["remind me in 5 minutes to \x1b]0;x\x07 rest"])
    assert "rest" in result.stdout
    assert "\x1b" not in result.stdout


def test_run_falls_back_on_the_terminal(steward):
    assert "No reminders" in steward("run", lines=["/reminders"]).stdout


@pytest.mark.parametrize(
    ("arguments", "env", "named"),
    [
        (["serve"], {}, "TELEGRAM_BOT_TOKEN"),
        (["chat"], {"STEWARD_SEND_RATE": "fast"}, "STEWARD_SEND_RATE"),
        (["chat", "--tz", "Mars"], {}, "--tz"),
        (["chat", "--now", "noonish"], {}, "--now"),
    ],
)
def test_a_bad_start_names_the_cause(steward, arguments, env, named):
    result = steward(*arguments, **env)
    assert result.exit_code != 0
    assert named in result.stderr


def test_explain_changes_nothing(steward, tmp_path):
    case = {"text": "remind me daily at 8am to run", "now": "2027-03-10T09:00", "tz": "Asia/Tokyo"}
    lines = [json.dumps(case), json.dumps(case | {"text": "remind me to run"})]
    daily, open_ended = map(
        json.loads, steward("explain", "--jsonl", lines=lines).stdout.splitlines()
    )
    assert (daily["tier"], daily["intent"], daily["title"]) == ("rules", "reminder_create", "run")
    assert daily["when"] == [f"2027-03-{day}T08:00:00+09:00" for day in range(11, 19)]
    assert (open_ended["when"], open_ended["question"][-1]) == ([], "?")
    assert not (tmp_path / "home" / "steward.db").exists()


def test_a_household_shares_a_channel_and_each_message_names_its_chat(steward):
    lines = ["add soap to our list", "/as ben", "show our list", "/press ✓", "/chat", "/todos"]
    result = steward("chat", "--json", "--as", "ana", "--chat", "home", lines=lines)
    added, shown, ticked, own = map(json.loads, result.stdout.splitlines())
    assert [each["chat"] for each in (added, shown, ticked, own)] == ["#home"] * 3 + ["ben"]
    assert "soap" in shown["text"]
    assert "ben" in ticked["text"]
    assert "soap" not in own["text"]
