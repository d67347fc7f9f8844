import asyncio
import json
import logging
import socket

import aiohttp
import pytest
from sqlalchemy import func, select
from sqlalchemy.exc import OperationalError

from steward.app.health import watching
from steward.app.logs import JsonFormatter
from steward.dialogue.state import REPLIES_KEPT
from steward.store import tables
from steward.testing import open_harness
from steward.tools.upkeep import Upkeep
from tests.servers.slack import SlackServer
from tests.servers.telegram import TelegramServer

REFUSE_WRITES = "CREATE TRIGGER no BEFORE INSERT ON seen BEGIN SELECT RAISE(FAIL, 'full'); END"


async def test_health_readiness_and_metrics(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    stop, opened = asyncio.Event(), asyncio.Future()
    async with (
        open_harness(tmp_path, port=port) as bot,
        watching(bot.services.settings, opened, stop),
        aiohttp.ClientSession(f"http://127.0.0.1:{port}") as web,
    ):
        opened.set_result(bot.steward)
        await bot.say("remind me in 5 minutes to feed the axolotl")
        await bot.wait(minutes=5)
        assert [(await web.get(path)).status for path in ("/healthz", "/readyz")] == [200, 200]
        shown = await (await web.get("/metrics")).text()
        await bot.services.database.run(lambda tx: tx.db.exec_driver_sql(REFUSE_WRITES))
        assert "the database" in await (await web.get("/readyz")).text()
        stop.set()
        assert await (await web.get("/readyz")).text() == "stopping\n"
    samples = [line for line in shown.splitlines() if not line.startswith("#")]
    assert all(line.startswith("steward_") for line in samples)
    assert 'steward_turns_total{tier="rules"' in shown
    assert 'steward_queue_depth{queue="outbox"} 0.0' in shown
    assert "steward_reminder_lateness_seconds_count 0" not in shown


async def test_one_trace_id_leads_from_message_to_reply_and_to_its_steps(tmp_path, steward, caplog):
    async with open_harness(tmp_path / "home") as bot:
        with caplog.at_level(logging.INFO, "steward"):
            await bot.say("remind me at 5pm to feed the axolotl")
        lines = [json.loads(JsonFormatter().format(record)) for record in caplog.records]
        assert [line["message"] for line in lines] == ["turn taken by tier rules", "send done"]
        [trace] = {line["trace"] for line in lines}
        shown = (await asyncio.to_thread(steward, "trace", trace)).stdout
    assert "tier rules" in shown and "reminder_create: changed" in shown
    assert "axolotl" not in shown


async def test_a_full_disk_gets_one_honest_reply_and_the_message_is_not_acknowledged(bot):
    def limit_pages(pages):
        return lambda tx: tx.db.exec_driver_sql(f"PRAGMA max_page_count={pages}").all()

    await bot.say("/reminders")
    await bot.services.database.run(limit_pages(1))
    for _ in range(2):
        with pytest.raises(OperationalError, match="full"):
            await bot.say("note: " + "long " * 3000)
    assert [sent.text[:18] for sent in bot.chat.sent[1:]] == ["I can't save anyth"]
    await bot.services.database.run(limit_pages(10**6))
    assert "No reminders" in await bot.say("/reminders")


async def test_expired_rows_are_removed_and_items_stay(any_bot):
    await any_bot.say("remind me in 2 years to renew my passport")
    await any_bot.wait(days=REPLIES_KEPT.days + 1)
    await any_bot.services.provide(Upkeep).remove_expired(any_bot.services.clock.now())
    kinds, turns = select(tables.items.c.kind), select(func.count()).select_from(tables.turns)
    left = await any_bot.work(lambda w: (w.tx.db.scalars(kinds).all(), w.tx.db.scalar(turns)))
    assert left == (["reminder"], 0)


async def test_the_limit_on_items_is_stated(tmp_path):
    async with open_harness(tmp_path, item_limit=1) as bot:
        await bot.say("remind me at 5pm to feed the axolotl")
        assert "past 1 of those" in await bot.say("remind me at 6pm to walk the dog")
        assert "1 reminder" in await bot.say("/reminders")


async def test_the_doctor_says_how_to_mend_each_fault(steward, tmp_path):
    await asyncio.to_thread(steward, "chat")
    async with SlackServer() as slack, TelegramServer() as telegram:
        env = slack.env | telegram.env
        well = await asyncio.to_thread(steward, "doctor", **env)
        slack.scope_header = {"x-oauth-scopes": "chat:write,commands"}
        (tmp_path / "home" / "master.key").chmod(0o644)
        wrong = {"TELEGRAM_BOT_TOKEN": "1:no", "STEWARD_TIME_ZONE": "UTC"}
        ill = await asyncio.to_thread(steward, "doctor", **env | wrong)
    assert (well.exit_code, ill.exit_code) == (0, 1)
    for cure in ("chmod 600", "users:read", "@BotFather", "mean STEWARD_TIMEZONE?"):
        assert cure in ill.stdout


def test_an_error_that_ends_the_process_is_logged_without_its_text(steward, monkeypatch):
    async def serve(_):
        raise ExceptionGroup("tasks", [KeyError("axolotl")])

    monkeypatch.setattr("steward.app.server.serve", serve)
    monkeypatch.setattr("signal.signal", lambda *_: None)
    ended = steward("serve")
    assert (ended.exit_code, json.loads(ended.stderr)["error"]) == (1, "KeyError")
    assert "axolotl" not in ended.output
