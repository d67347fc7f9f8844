import os
from datetime import UTC, datetime

import pytest

import steward_files
from steward.testing import calls
from steward_files.tree import Tree

BEFORE = {"a.pdf": "new", "Documents/a.pdf": "old", "b.JPG": "b", "résumé": "c", ".hidden": "h"}


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and not path.is_symlink())
    return {str(path.relative_to(folder)): path.read_text() for path in files}


@pytest.fixture
def outside(tmp_path):
    (folder := tmp_path / "outside").mkdir()
    (folder / "secret.pdf").write_text("secret")
    yield folder
    assert contents(folder) == {"secret.pdf": "secret"}


@pytest.fixture
def grants(tmp_path):
    (folder := tmp_path / "home/plugins/steward_files").mkdir(parents=True)
    return folder / "grants.toml"


@pytest.fixture
def folder(tmp_path, grants):
    (folder := tmp_path / "downloads/Documents").mkdir(parents=True)
    for name, text in BEFORE.items():
        (folder.parent / name).write_text(text)
    grants.write_text(f'["test:ana"]\r\nDownloads = "{folder.parent}"\r\n', encoding="utf-8-sig")
    return folder.parent


@pytest.fixture
async def bot(start, folder):
    return await start(steward_files)


async def test_finding(bot):
    found = "Downloads/Documents/a.pdf\nDownloads/a.pdf"
    assert str(await bot.say("find files named *.PDF in downloads")) == found
    assert "résumé" in await bot.say("find the file re\u0301sume\u0301")
    assert '["test:ben"]' in await bot.say("find files named a", "ben")


async def test_preview_confirm_and_undo_with_nothing_overwritten(bot, folder):
    assert "a.pdf → Documents/a (2).pdf" in await bot.say("organise Downloads by type")
    assert contents(folder) == BEFORE
    assert "Moved 3 files." in await bot.press("Confirm")
    assert contents(folder) == {
        "Documents/a (2).pdf": "new",
        "Documents/a.pdf": "old",
        "Images/b.JPG": "b",
        "Other/résumé": "c",
        ".hidden": "h",
    }
    assert "Put back 3 files." in await bot.press("Undo")
    assert contents(folder) == BEFORE and not (folder / "Images").exists()


async def test_months_are_the_persons_own(bot, folder):
    os.utime(folder / "a.pdf", (0, datetime(2027, 3, 1, 2, tzinfo=UTC).timestamp()))
    assert "a.pdf → 2027-02/a.pdf" in await bot.say("organize my files by date")


async def test_a_file_that_came_after_the_preview_brings_a_new_preview(bot, folder):
    await bot.say("organise Downloads by type")
    (folder / "late.zip").write_text("z")
    assert "late.zip → Archives/late.zip" in await bot.press("Confirm")
    assert contents(folder) == BEFORE | {"late.zip": "z"}


async def test_the_trash_keeps_everything_and_undo_overwrites_nothing(bot, folder):
    await bot.say("delete the files named a.pdf")
    await bot.press("Confirm")
    assert contents(folder / ".trash") == {"a.pdf": "old", "a (2).pdf": "new"}
    (folder / "a.pdf").write_text("newer")
    said = await bot.press("Undo")
    assert "Put back 1 file." in said and "couldn't move 1 file" in said
    assert contents(folder) == BEFORE | {"a.pdf": "newer", ".trash/a (2).pdf": "new"}


@pytest.mark.parametrize("way", ["..", "Downloads/../outside", "{outside}", "Downloads/door"])
async def test_there_is_no_way_out(bot, folder, outside, way):
    (folder / "door").symlink_to(outside)
    (folder / "secret-link.pdf").symlink_to(outside / "secret.pdf")
    where = way.format(outside=outside)
    bot.model.will([calls(t, name="pdf", folder=where) for t in ("file_find", "file_trash")], "")
    said = await bot.say("have a look in there")
    assert "[Confirm]" not in said and "secret" not in f"{said}{bot.model.results}"
    assert "no file like" in await bot.say("find files named secret")


async def test_nothing_is_moved_through_a_link(bot, folder, outside):
    await bot.say("organise Downloads by type")
    (folder / "Images").symlink_to(outside)
    assert "couldn't move 1 file" in await bot.press("Confirm")
    assert (folder / "b.JPG").exists()


async def test_a_crash_halfway_is_finished_and_can_be_undone(
    bot, folder, start, crash, monkeypatch
):
    await bot.say("organise Downloads by type")
    move = Tree.move
    with monkeypatch.context() as patch:
        patch.setattr(Tree, "move", lambda tree, each: each.source == "a.pdf" and move(tree, each))
        await crash(bot.press("Confirm"))
    bot = await start(steward_files)
    assert "Moved 3 files." in await bot.wait(seconds=1)
    await bot.press("Undo")
    assert contents(folder) == BEFORE


async def test_a_grant_that_was_taken_away_or_is_broken(bot, grants, tmp_path):
    await bot.say("organise Downloads by type")
    await bot.press("Confirm")
    grants.write_text(f'["test:ana"]\nOther = "{tmp_path / "other"}"')
    assert "no longer shared" in await bot.press("Undo")
    grants.write_text("[test:ana]")
    assert "needs mending" in await bot.say("find files named a")
