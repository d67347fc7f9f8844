import re
from pathlib import Path

import pytest

CONVERSATIONS = [
    script
    for name in ("conversations.txt", "dialogue.txt", "capture.txt")
    for script in Path(__file__).with_name(name).read_text().split("\n= ")[1:]
]


def either_clock(found):
    hour, minute = int(found[1]), found[2]
    return rf"(0?{hour}:{minute}|{hour % 12 or 12}:{minute}\s*{'am' if hour < 12 else 'pm'})"


@pytest.mark.parametrize("script", CONVERSATIONS, ids=lambda script: script.partition("\n")[0])
def test_conversation(chat, script):
    for run in re.split("(?m)^@", script.partition("\n")[2]):
        first, *steps = run.split("\n") if run.startswith(" ") else ["", *run.split("\n")]
        options = dict(option.split("=") for option in first.split())
        replies = chat(*(step[2:] for step in steps if step.startswith(">")), **options)
        line = 0
        for sign, _, pattern in (step.partition(" ") for step in steps if step):
            if sign == ">":
                line += 1
                continue
            pattern = re.sub(r"\{(\d+):(\d+)\}", either_clock, pattern)
            texts = [
                " ".join([reply["text"], *(f"[{label}]" for label in reply["buttons"])])
                for reply in replies
                if reply["line"] == line
            ]
            matches = sum(bool(re.search(pattern, text, re.I | re.S)) for text in texts)
            assert matches > 0 if sign == "~" else matches == int(sign.replace("!", "0")), texts
