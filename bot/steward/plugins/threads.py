"""A plug-in's code runs on threads of its own, so it cannot hold up Steward or its exit."""

import asyncio
import inspect
from collections.abc import Awaitable, Callable
from concurrent.futures import Future
from functools import cache
from threading import Thread


async def apart(plugin: str, job: Callable[[], object]) -> object:
    future: Future[object] = Future()
    Thread(target=_run, args=(job, future), name=plugin, daemon=True).start()
    result = await asyncio.wrap_future(future)
    if inspect.isawaitable(result):
        running = asyncio.run_coroutine_threadsafe(_finish(result), _loop_of(plugin))
        return await asyncio.wrap_future(running)
    return result


def _run(job: Callable[[], object], future: Future[object]) -> None:
    if future.set_running_or_notify_cancel():
        try:
            future.set_result(job())
        except BaseException as error:
            future.set_exception(_ordinary(error))


async def _finish(result: Awaitable[object]) -> object:
    try:
        return await result
    except BaseException as error:
        raise _ordinary(error) from None


def _ordinary(error: BaseException) -> Exception:
    """`sys.exit()` and the like end the one call."""
    if isinstance(error, Exception) and not isinstance(error, StopIteration):
        return error
    return RuntimeError(type(error).__name__).with_traceback(error.__traceback__)


@cache
def _loop_of(plugin: str) -> asyncio.AbstractEventLoop:
    """One for all of a plug-in's calls, which lets them share clients and locks."""
    loop = asyncio.new_event_loop()
    Thread(target=loop.run_forever, name=plugin, daemon=True).start()
    return loop
