"""Answers in the making: a stream where Slack offers one, and otherwise an edited message."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from steward.contracts.clock import Clock
from steward.contracts.messages import Address, Reply
from steward.contracts.text import Text
from steward_integrations.recent import Recent
from steward_integrations.slack import streams
from steward_integrations.slack.workspace import Workspace

WORKING = "…"
EDIT_SECONDS, EDITS_AHEAD = 3, 2
"""A workspace's drafts share this pace, which leaves most of `chat.update` to real edits."""


@dataclass
class DraftMessage:
    id: str
    text: str
    streaming: bool


class DraftMessages:
    def __init__(
        self,
        send: Callable[[Address, Reply], Awaitable[str]],
        edit: Callable[[Address, str, Reply], Awaitable[None]],
        clock: Clock,
    ) -> None:
        self._send, self._edit, self._clock = send, edit, clock
        self._shown: Recent[str, DraftMessage] = Recent()
        self._busy_until: dict[str, float] = {}

    def id_of(self, name: str) -> str | None:
        return self._shown[name].id if name in self._shown else None

    async def show(self, workspace: Workspace, to: Address, name: str, text: str) -> str:
        """Returns the message's id. A wording that comes too soon is left out."""
        reply = Reply(text=Text.of(text or WORKING))
        if not (draft := self._shown.get(name)):
            stream = text and await streams.start(workspace, to, text)
            draft = DraftMessage(stream or await self._send(to, reply), text, bool(stream))
            self._shown[name] = draft
        elif draft.streaming and text.startswith(draft.text) and text != draft.text:
            await streams.append(workspace, draft.id, text.removeprefix(draft.text))
            draft.text = text
        elif text != draft.text and self._may_edit(to.tenant):
            await self._edit(to, draft.id, reply)
            draft.text = text
        return draft.id

    async def end_stream(self, workspace: Workspace, message_id: str) -> None:
        for draft in list(self._shown.values()):
            if draft.streaming and draft.id == message_id:
                await streams.stop(workspace, message_id)
                draft.streaming = False

    def _may_edit(self, tenant: str) -> bool:
        now = self._clock.now().timestamp()
        busy_until = max(self._busy_until.get(tenant, 0), now)
        if busy_until - now > EDIT_SECONDS * EDITS_AHEAD:
            return False
        self._busy_until[tenant] = busy_until + EDIT_SECONDS
        return True
