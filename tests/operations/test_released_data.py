"""Data as each release wrote it. Add a folder for a new release, and never rewrite an old one.

`steward.db` came from `typed.txt`, piped into `steward chat` as the `chat` fixture runs it, with
`KEY`. `backup.gz` is its backup.
"""

import shutil
from base64 import urlsafe_b64encode
from pathlib import Path

import pytest
from sqlalchemy import select

from steward.store import owners, tables
from steward.store.items import KINDS, ItemStore
from steward.testing import open_harness

KEY = urlsafe_b64encode(bytes(32)).decode()
RELEASES = sorted(Path(__file__).with_name("fixtures").iterdir())


@pytest.fixture(params=RELEASES, ids=lambda release: release.name)
def release(request):
    return request.param


@pytest.fixture(params=["folder", "backup"])
def home(request, release, steward, tmp_path):
    if request.param == "folder":
        shutil.copytree(release, tmp_path / "home")
    else:
        assert steward("restore", str(release / "backup.gz"), STEWARD_MASTER_KEY=KEY).exit_code == 0
    return tmp_path / "home"


async def test_every_item_opens(home):
    def unopened(tx):
        rows = tx.db.execute(select(tables.items)).all()
        assert len(rows) > 30
        return [
            row.kind
            for row in rows
            if not ItemStore(tx, owners.get(tx, row.owner_id)).get(KINDS[row.kind], row.id)
        ]

    async with open_harness(home, master_key=KEY) as bot:
        assert await bot.services.database.run(unopened) == []


def test_everything_still_works(home, chat):
    expected = {
        "/settings": ["10:00 PM"],
        "show my todos": ["file taxes"],
        "show my shopping list": ["eggs"],
        "what's on my calendar next Thursday?": ["budget review"],
        "where do I live?": ["Ghent"],
        "search my documents for notice period": ["three months"],
        "show my glossary": ["Café Nero"],
        "/press Snooze": ["Snoozed stretch"],
        "/wait 55h": [
            "⏰ stretch",
            "briefing",
            "budget review",
            "water the ferns",
            "Still waiting",
        ],
    }
    replies = chat(*expected, now="2027-03-10T09:35", STEWARD_MASTER_KEY=KEY)
    for number, phrases in enumerate(expected.values(), 1):
        said = " ".join(reply["text"] for reply in replies if reply["line"] == number)
        assert [phrase for phrase in phrases if phrase not in said] == [], said


def test_a_waiting_confirmation_still_works(home, chat):
    [reply] = chat("/press Confirm", now="2027-03-10T09:35", STEWARD_MASTER_KEY=KEY)
    assert reply["text"].startswith("Deleted")
