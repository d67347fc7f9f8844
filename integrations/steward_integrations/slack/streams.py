"""Slack's own streaming of an answer, which it offers in threads only."""

import html
import re

from steward.contracts.chat import ChatError, Rejected
from steward.contracts.messages import Address
from steward_integrations.slack.api import chat_errors
from steward_integrations.slack.workspace import Workspace

MARKDOWN = re.compile(r"[\\`*_~\[\]#|@]")


async def start(workspace: Workspace, at: Address, text: str) -> str | None:
    """The new message's id, or None if Slack will not stream here."""
    private = at.chat.startswith(("U", "W"))
    recipient = None if private else workspace.askers.get(at.thread)
    if not (at.thread and workspace.can_stream and (private or recipient)):
        return None
    try:
        channel = await workspace.channel(at.chat)
        with chat_errors():
            started = await workspace.client.chat_startStream(
                channel=channel,
                thread_ts=at.thread,
                markdown_text=_literal(text),
                recipient_user_id=recipient,
                recipient_team_id=recipient and workspace.team,
            )
    except ChatError as failure:
        workspace.can_stream = not isinstance(failure, Rejected)
        return None
    return f"{channel}:{started['ts']}"


async def append(workspace: Workspace, message_id: str, text: str) -> None:
    channel, _, ts = message_id.partition(":")
    with chat_errors():
        await workspace.client.chat_appendStream(
            channel=channel, ts=ts, markdown_text=_literal(text)
        )


async def stop(workspace: Workspace, message_id: str) -> None:
    """A message cannot be edited until its stream has stopped."""
    channel, _, ts = message_id.partition(":")
    with chat_errors("message_not_in_streaming_state"):
        await workspace.client.chat_stopStream(channel=channel, ts=ts)


def _literal(text: str) -> str:
    """A stream takes only Markdown, in which a model's words must not ping or hide a link."""
    return MARKDOWN.sub(r"\\\g<0>", html.escape(text, quote=False))
