"""`steward serve`: every platform, the workers and the scheduler, until a signal."""

import asyncio
import gc
import logging
import os
import signal
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, suppress
from functools import partial
from itertools import count

from steward.app import folder, platforms, ports, webhooks
from steward.app.daily_backup import back_up_daily
from steward.app.disk_watch import watch_disk
from steward.app.health import watching
from steward.app.steward import Steward
from steward.app.warm_up import warm_up
from steward.app.wiring import open_steward
from steward.contracts.chat import Chat
from steward.contracts.errors import SetupError
from steward.runtime.leader import alone
from steward.settings import Settings
from steward.store import disk

log = logging.getLogger(__name__)

LONGEST_STOP = 28
"""Seconds. The files in deploy/ allow 30."""
RECONNECT_SECONDS = 1
ATTEMPTS_PER_WARNING = 60
_CHORES = (warm_up, watch_disk, back_up_daily)
SHARED_THREADS = 128
_WEBHOOK_SETTINGS = "STEWARD_WEBHOOK_HOST and STEWARD_WEBHOOK_PORT"


async def serve(settings: Settings) -> None:
    if not platforms.has_platform(settings):
        raise SetupError(
            "No platform is set up. Run `steward init`, or put TELEGRAM_BOT_TOKEN, or "
            "SLACK_BOT_TOKEN and SLACK_APP_TOKEN, in .env. `steward chat` needs neither."
        )
    stop = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        asyncio.get_running_loop().add_signal_handler(number, _stop, stop)
    async with AsyncExitStack() as stack:
        folder.own_folder(settings).close()  # Or a second Steward would only blame the port.
        disk.tend_reserve(settings.home)
        opened = asyncio.Future[Steward]()
        await stack.enter_async_context(watching(settings, opened, stop))
        if not (steward := await _open_when_up(settings, stack, stop)):
            return
        chats = platforms.chats(steward.services)
        for chat in chats:
            stack.push_async_callback(chat.close)
            steward.services.chats[chat.traits.platform] = chat
        routes = [route for chat in chats for route in chat.routes()]
        routes += webhooks.sign_in_routes(steward.services)
        address = (settings.webhook_host, settings.webhook_port)
        await stack.enter_async_context(ports.serving(routes, *address, _WEBHOOK_SETTINGS))
        opened.set_result(steward)
        _tune()
        try:
            async with asyncio.TaskGroup() as group:
                group.create_task(steward.run(stop))
                listening = [group.create_task(_listen(steward, chat)) for chat in chats]
                chores = [group.create_task(each(steward.services)) for each in _CHORES]
                await stop.wait()
                for task in (*listening, *chores):
                    task.cancel()
        except* SetupError as errors:
            raise errors.exceptions[0] from None


async def _open_when_up(
    settings: Settings, stack: AsyncExitStack, stop: asyncio.Event
) -> Steward | None:
    """None if it is stopped first."""
    attempts = count()
    while not stop.is_set():
        try:
            if settings.database_url:  # Connecting can take seconds, and /readyz has to answer.
                await asyncio.to_thread(folder.has_data, settings)
            return await stack.enter_async_context(open_steward(settings, ()))
        except folder.DatabaseDown as error:
            if next(attempts) % ATTEMPTS_PER_WARNING == 0:
                log.warning("waiting for the database. %s", error)
        with suppress(TimeoutError):
            await asyncio.wait_for(stop.wait(), RECONNECT_SECONDS)
    return None


def _stop(stop: asyncio.Event) -> None:
    """A second signal ends the process at once, and so does a thread that will not finish.

    That is as safe as a crash: whatever was cut off is taken up again.
    """
    if stop.is_set():
        os._exit(0)
    log.info("stopping once the work in hand is done; a second signal stops at once")
    stop.set()
    deadline = threading.Timer(LONGEST_STOP, os._exit, [0])
    deadline.daemon = True
    deadline.start()


def _tune() -> None:
    # The database thread gives up the interpreter at every statement, and by default waits 5 ms
    # to get it back.
    sys.setswitchinterval(0.0005)
    # What was loaded at the start stays, and need not lengthen the collector's pauses.
    gc.freeze()
    # Name look-ups run here. The default, a few threads, is used up by one dead name server.
    asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(SHARED_THREADS, "shared"))


async def _listen(steward: Steward, chat: Chat) -> None:
    """A platform's work waits until it is open, and one that is down holds up no other."""
    await platforms.connect(steward, chat)
    steward.scope.platforms += (chat.traits.platform,)
    listen = partial(chat.listen, steward.accept)
    if chat.traits.platform == "telegram" and not steward.services.settings.telegram_webhook:
        # Telegram allows one poller.
        await alone(steward.services.database, "polling", listen)
    else:
        await listen()
