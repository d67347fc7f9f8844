"""Private replies at the place where a command was typed, through its `response_url`."""

import aiohttp
from slack_sdk.webhook.async_client import AsyncWebhookClient

from steward.contracts.messages import Reply
from steward_integrations.slack import blocks
from steward_integrations.slack.api import SILENT

EPHEMERAL = "ephemeral"
"""The id of every such reply. Only the `response_url` of a press on one can replace it."""


async def respond(
    session: aiohttp.ClientSession, url: str, reply: Reply, replace: bool = False
) -> bool:
    """False if it was not shown: an address works five times, within half an hour."""
    body = blocks.message(reply) | blocks.LITERAL
    body |= {"response_type": "ephemeral", "replace_original": replace}
    client = AsyncWebhookClient(url, session=session, logger=SILENT, retry_handlers=[])
    try:
        return (await client.send_dict(body)).status_code == 200
    except (aiohttp.ClientError, TimeoutError):
        return False
