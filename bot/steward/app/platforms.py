"""The platforms that have credentials, opened and listened to."""

import asyncio
import logging
from itertools import count
from typing import TYPE_CHECKING, Protocol

from steward.app.steward import Steward
from steward.app.wiring import registry
from steward.contracts.chat import Chat, Command, RetryLater
from steward.contracts.errors import SetupError
from steward.runtime.worker import backoff
from steward.settings import Settings
from steward.skills.account.invitations import founding_code
from steward.store import tenants
from steward.store.directory import Directory
from steward.store.installations import StoredInstallations
from steward.tools.services import Services

if TYPE_CHECKING:
    from aiohttp.web import RouteDef

log = logging.getLogger(__name__)


class Platform(Chat, Protocol):
    def routes(self) -> "list[RouteDef]":
        """What it needs on the webhook port."""

    async def advice(self) -> str:
        """Once open: what an operator should know. Raises `SetupError` for what has to change."""


def has_platform(settings: Settings) -> bool:
    return bool(settings.telegram_bot_token) or _has_slack(settings)


def chats(services: Services) -> list[Platform]:
    found = [_telegram(services)] if services.settings.telegram_bot_token else []
    return [*found, _slack(services)] if _has_slack(services.settings) else found


async def connect(steward: Steward, chat: Chat) -> None:
    """Waits out an outage. Bad credentials raise `SetupError`."""
    for attempt in count():
        try:
            tenant = await chat.open()
            break
        except RetryLater as outage:
            log.warning("%s cannot be reached yet: %s", chat.traits.platform, outage)
            await asyncio.sleep(outage.after or backoff(attempt))
    await steward.services.database.insist(lambda tx: tenants.resume(tx, tenant))
    print(f"Steward is ready on {chat.traits.platform.title()}.", flush=True)
    if chat.invite_link("code"):
        code = await steward.services.database.insist(
            lambda tx: founding_code(Directory(tx), tenant)
        )
        if code:
            print(f"Open this link to become its admin: {chat.invite_link(code)}", flush=True)


def _telegram(services: Services) -> Platform:
    from steward_integrations.telegram import TelegramChat

    settings = services.settings
    webhook = (
        _public_url(settings, "STEWARD_TELEGRAM_WEBHOOK") if settings.telegram_webhook else None
    )
    token, api_url = settings.telegram_bot_token, settings.telegram_api_url
    return TelegramChat(
        token,
        api_url,
        _menu(),
        public_url=webhook,
        clock=services.clock,
        allowed=settings.telegram_allowed,
        todo_reactions=settings.todo_reactions,
    )


def _has_slack(settings: Settings) -> bool:
    return bool(settings.slack_bot_token or settings.slack_app_token or settings.slack_client_id)


def _slack(services: Services) -> Platform:
    from steward_integrations.slack import OAuth, SlackChat

    settings, oauth = services.settings, None
    if settings.slack_client_id:
        if not settings.slack_client_secret:
            raise SetupError("SLACK_CLIENT_ID needs SLACK_CLIENT_SECRET.")
        client = (settings.slack_client_id, settings.slack_client_secret)
        oauth = OAuth(
            *client,
            _public_url(settings, "SLACK_CLIENT_ID"),
            StoredInstallations(services.database),
            settings.slack_workspaces.upper().replace(",", " ").split(),
        )
    return SlackChat(
        settings.slack_bot_token,
        settings.slack_app_token,
        settings.slack_api_url,
        signing_secret=settings.slack_signing_secret,
        oauth=oauth,
        todo_reactions=settings.todo_reactions,
        clock=services.clock,
    )


def _public_url(settings: Settings, needed_by: str) -> str:
    if not settings.public_url:
        raise SetupError(f"{needed_by} needs STEWARD_PUBLIC_URL, which leads to the webhook port.")
    return settings.public_url


def _menu() -> list[Command]:
    box = registry()
    return [
        Command(name=name, description=box.wording.say("en", key, {"/": "/"}).plain)
        for skill in box.skills
        for name in skill.commands
        for key in [f"{skill.name}.command_{name}"]
    ]
