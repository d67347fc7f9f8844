"""The sign that an agent is working, which Slack offers in threads only."""

import asyncio
from contextlib import suppress

from steward.contracts.chat import ChatError
from steward.contracts.messages import Address
from steward_integrations.slack.api import chat_errors
from steward_integrations.slack.workspace import Workspace

# An answer that goes elsewhere, such as a private one, never clears its thread's status.
LONGEST_SECONDS = 60


class Statuses:
    def __init__(self) -> None:
        self._shown: dict[Address, asyncio.Event] = {}
        self._clearing: set[asyncio.Task[None]] = set()

    async def show(self, workspace: Workspace, at: Address) -> bool:
        """False outside threads, and where Slack will not show it."""
        if at in self._shown or not at.thread:
            return bool(at.thread)
        try:
            await _set(workspace, at, "processing")
        except ChatError:
            return False
        answered = self._shown.setdefault(at, asyncio.Event())
        task = asyncio.create_task(self._clear_after(answered, workspace, at))
        self._clearing.add(task)
        task.add_done_callback(self._clearing.discard)
        return True

    def answered(self, at: Address) -> None:
        if shown := self._shown.pop(at, None):
            shown.set()

    async def close(self) -> None:
        for at in list(self._shown):
            self.answered(at)
        await asyncio.gather(*self._clearing)

    async def _clear_after(
        self, answered: asyncio.Event, workspace: Workspace, at: Address
    ) -> None:
        try:
            await asyncio.wait_for(answered.wait(), LONGEST_SECONDS)
        except TimeoutError:
            self.answered(at)
        with suppress(ChatError):
            await _set(workspace, at, "active")


async def _set(workspace: Workspace, at: Address, status: str) -> None:
    with chat_errors():
        await workspace.client.agents_sessions_setStatus(
            channel_id=await workspace.channel(at.chat), thread_ts=at.thread, status=status
        )
