import shutil
from contextlib import closing
from types import SimpleNamespace
from uuid import uuid4

import pytest

from steward.app.disk_watch import check_disk
from steward.contracts.index import IndexUnavailable, Point
from steward.store import disk
from steward.testing import open_harness
from steward_integrations.qdrant.edge import EdgeIndex
from tests.support.imports import sample


@pytest.fixture
def space(monkeypatch):
    usage = SimpleNamespace(free=2**30)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)
    return usage


async def test_a_nearly_full_disk_refuses_new_things_rings_and_recovers(tmp_path, space):
    async with open_harness(tmp_path, admins=["boss"]) as bot:
        await bot.say("remind me every day at 10am to feed the axolotl")
        await bot.say("remember that the tank is in the hall")
        space.free = disk.LOW - 1
        assert await check_disk(bot.services, was_low=False)
        assert "free some space" in (await bot.wait(seconds=1)).to("boss")
        for request in ("todo: buy worms", "remember that worms are dear"):
            assert "nearly full" in await bot.say(request)
        assert "nearly full" in await bot.attach("Home.csv", sample("Home.csv"))
        assert "nothing is lost" in await bot.say("what do you remember about the tank?")
        assert "axolotl" in await bot.wait(hours=1)
        assert "nearly full" not in await bot.press("Done")
        space.free = 2**30
        assert "worms" not in await bot.say("/todos")
        assert "[Undo]" in await bot.say("todo: buy worms")
        assert "hall" in await bot.say("what do you remember about the tank?")


def test_an_index_is_not_loaded_without_room_for_its_sparse_files(tmp_path, space):
    with closing(EdgeIndex(tmp_path)) as index:
        index.put("ana", [Point(id=uuid4(), kind="fact", sealed=b"", terms={1: 1.0}, dense=[1.0])])
    space.free = 2 * disk.LOW
    with closing(EdgeIndex(tmp_path)) as index:
        with pytest.raises(IndexUnavailable, match="nearly full"):
            index.count("ana")
        space.free = 2**30
        assert index.count("ana") == 1


def test_the_reserve_is_spent_only_on_a_full_disk_and_taken_again(tmp_path, space):
    held = []
    for space.free in (2**30, disk.LOW - 1, 0, disk.RESERVE, 2**30):
        disk.tend_reserve(tmp_path)
        held.append((tmp_path / disk.RESERVE_FILE).exists())
    assert held == [True, True, False, False, True]
