"""A language is one folder: `locales/it` here is all that Steward knows of Italian."""

import json
import os
import subprocess
import sys
from pathlib import Path


def test_a_tiny_language_holds_a_conversation_and_keeps_its_words_to_itself(tmp_path):
    conversation = {
        "ricordami domani alle 9 di chiamare Anna": "9:00 AM: chiamare Anna",
        "grazie": "Prego.",
        "spostalo a domani alle 10": "(gio mar 11) at 10:00 AM: chiamare Anna",
        "cancella questo": "Deleted",
        "remind me at 5pm to watch Domani": "today (Wed Mar 10) at 5:00 PM: watch Domani",
        "delete questo": "not sure",
        "/language italiano": "Language: Italiano",
        "/language klingon": "English, 中文, Italiano",
    }
    # Languages are loaded once a process.
    command = [sys.executable, "-m", "steward", "chat", "--json", "--now", "2027-03-10T09:00"]
    locales = Path(__file__).with_name("locales")
    printed = subprocess.run(
        [*command, "--tz", "America/New_York"],
        input="\n".join(conversation),
        env=os.environ | {"STEWARD_HOME": str(tmp_path), "STEWARD_LOCALES": str(locales)},
        cwd=tmp_path,
        capture_output=True,
        encoding="utf-8",
        check=True,
    )
    replies = [json.loads(line)["text"] for line in printed.stdout.splitlines()]
    for wanted, reply in zip(conversation.values(), replies, strict=True):
        assert wanted in reply
