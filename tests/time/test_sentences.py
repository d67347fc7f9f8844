"""Whole sentences, through the phrases and the reminder tools."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from benchmarks.times import load, verdict
from steward.app.explainer import Explainer
from steward.settings import Settings
from tests.support.times import CASES


@pytest.mark.parametrize(
    ("name", "share"), [("sentences", 1), ("everyday", 0.95), ("unusual", 0.95), ("hurried", 0.95)]
)
async def test_right_or_it_asks(name, share, tmp_path):
    explainer, cases = Explainer(Settings(home=tmp_path)), load(CASES / f"{name}.jsonl")
    missed = {}
    for case in cases:
        now = datetime.fromisoformat(case["now"]).replace(tzinfo=ZoneInfo(case["tz"]))
        answer = await explainer.explain(case["text"], now, case["tz"])
        if (outcome := verdict(case, answer.model_dump(mode="json"))) != "right":
            missed[case["text"]] = outcome
    assert "wrong" not in missed.values(), missed
    assert 1 - len(missed) / len(cases) >= share, missed


@pytest.mark.parametrize(
    ("request_", "change", "expected"),
    [
        ("remind me tomorrow at 10 to call the vet", "push the vet back 30 minutes", "10:30"),
        ("remind me tomorrow at 10 to call the vet", "delay the vet reminder by 2 days", "Mar 13"),
        ("remember to call the vet tomorrow at 10", "put the vet off until next week", "Mar 18"),
        ("明天下午三点提醒我开会", "推迟半小时", "15:30"),
        ("明天下午三点提醒我开会", "把开会提前一小时", "14:00"),
    ],
)
async def test_a_reminder_moves(bot, request_, change, expected):
    await bot.say(request_)
    assert expected in await bot.say(change)
