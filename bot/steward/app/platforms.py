"""The platforms that have credentials, opened and listened to."""

import asyncio
import logging
from itertools import count

from steward.app.steward import Steward
from steward.app.wiring import toolbox
from steward.contracts.chat import Chat, Command, RetryLater
from steward.runtime.worker import backoff
from steward.settings import Settings
from steward.skills.account.invitations import founding_code

log = logging.getLogger(__name__)


def has_platform(settings: Settings) -> bool:
    return bool(settings.telegram_bot_token or settings.slack_bot_token or settings.slack_app_token)


def chats(settings: Settings) -> list[Chat]:
    found: list[Chat] = []
    if settings.telegram_bot_token:
        from steward_integrations.telegram import TelegramChat

        found.append(TelegramChat(settings.telegram_bot_token, settings.telegram_api_url, _menu()))
    if settings.slack_bot_token or settings.slack_app_token:
        from steward_integrations.slack import SlackChat

        tokens = (settings.slack_bot_token, settings.slack_app_token)
        found.append(SlackChat(*tokens, settings.slack_api_url, _menu()))
    return found


async def connect(steward: Steward, chat: Chat) -> None:
    """Waits out an outage. Bad credentials raise `SetupError`."""
    for attempt in count():
        try:
            tenant = await chat.open()
            break
        except RetryLater as outage:
            log.warning("%s cannot be reached yet: %s", chat.traits.platform, outage)
            await asyncio.sleep(outage.after or backoff(attempt))
    print(f"Steward is ready on {chat.traits.platform.title()}.", flush=True)
    if chat.invite_link("code"):
        code = await steward.services.database.run(lambda tx: founding_code(tx, tenant))
        if code:
            print(f"Open this link to become its admin: {chat.invite_link(code)}", flush=True)


def _menu() -> list[Command]:
    box = toolbox()
    return [
        Command(name=name, description=box.wording.say("en", key, {"/": "/"}).plain)
        for skill in box.skills
        for name in skill.commands
        for key in [f"{skill.name}.command_{name}"]
    ]
