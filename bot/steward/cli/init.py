"""`steward init`: asks for each token, checks it with its service, and writes `.env`."""

import asyncio
import os
from collections.abc import Callable, Coroutine, Mapping
from dataclasses import dataclass
from typing import Any

import click
from dotenv import set_key

from steward.contracts.chat import Chat, ChatError, RetryLater
from steward.contracts.errors import SetupError
from steward.settings import ENV_FILE, saved_in

Values = Mapping[str, str]


async def _check_telegram(values: Values) -> str:
    from steward_integrations.telegram import TelegramChat

    chat = TelegramChat(values["TELEGRAM_BOT_TOKEN"], values.get("STEWARD_TELEGRAM_API_URL"))
    await _try(chat)
    return f"Telegram knows this bot as @{chat.username}. {await chat.advice()}".strip()


async def _check_slack(values: Values) -> str:
    from steward_integrations.slack import SlackChat

    api_url = values.get("STEWARD_SLACK_API_URL")
    await _try(SlackChat(values["SLACK_BOT_TOKEN"], values["SLACK_APP_TOKEN"], api_url))
    return "Slack accepts both tokens."


async def _check_claude(values: Values) -> str:
    import anthropic

    key, base_url = values["ANTHROPIC_API_KEY"], values.get("ANTHROPIC_BASE_URL")
    refusal = SetupError(
        "Anthropic does not accept ANTHROPIC_API_KEY. Make a new key and paste it."
    )
    if not key.isascii():
        raise refusal
    try:
        async with anthropic.AsyncAnthropic(
            api_key=key, base_url=base_url, max_retries=0, timeout=15
        ) as client:
            await client.models.list(limit=1)
    except (anthropic.AuthenticationError, anthropic.PermissionDeniedError):
        raise refusal from None
    except anthropic.APIError:
        raise RetryLater("Anthropic cannot be reached") from None
    return "Anthropic accepts the key."


async def _try(chat: Chat) -> None:
    try:
        await chat.open()
    finally:
        await chat.close()


@dataclass(frozen=True)
class Service:
    name: str
    guide: str
    secrets: tuple[str, ...]
    check: Callable[[Values], Coroutine[Any, Any, str]]


SERVICES = (
    Service(
        "Telegram",
        "Send /newbot to https://t.me/BotFather, and paste the token that it gives you.",
        ("TELEGRAM_BOT_TOKEN",),
        _check_telegram,
    ),
    Service(
        "Slack",
        "At https://api.slack.com/apps, create an app from deploy/slack-manifest.yaml.\n"
        "  Install it, and paste its bot token (xoxb-…). Then, under Basic Information, make\n"
        "  an app-level token with connections:write (xapp-…), and paste that.",
        ("SLACK_BOT_TOKEN", "SLACK_APP_TOKEN"),
        _check_slack,
    ),
    Service(
        "Claude",
        "Optional: reminders, todos, calendar and memory work without it. For everything else,\n"
        "  paste a key from https://platform.claude.com.",
        ("ANTHROPIC_API_KEY",),
        _check_claude,
    ),
)


@click.command()
def init() -> None:
    """Set Steward up: check each token and write .env."""
    click.echo("What you paste stays hidden. Press Enter to skip a service, or to keep its token.")
    try:
        for service in SERVICES:
            click.secho(f"\n{service.name}", bold=True)
            click.echo(f"  {service.guide}")
            _save(_ask(service, saved_in()))
    except OSError as failure:
        raise click.ClickException(f"Cannot update {ENV_FILE}: {failure.strerror}.") from None
    if saved_in().keys() & {"TELEGRAM_BOT_TOKEN", "SLACK_BOT_TOKEN"}:
        click.echo("\nAll set. Start Steward with `make run` or `steward serve`.")
    else:
        click.echo("\nNo platform is set up. Try Steward here with `make run` or `steward chat`.")


def _ask(service: Service, saved: Values) -> Values:
    """The secrets to save: none if the service is skipped."""
    offered = saved
    settings = {**saved, **{name: value for name, value in os.environ.items() if value}}
    while True:
        answers = {}
        for name in service.secrets:
            label = f"  {name} [keep]" if name in offered else f"  {name}"
            typed = click.prompt(label, "", hide_input=True, show_default=False)
            answers[name] = _bare(typed, name) or offered.get(name, "")
            if not answers[name]:
                click.echo("  Skipped.")
                return {}
        try:
            click.echo(f"  {asyncio.run(service.check(settings | answers))}")
        except SetupError as refusal:
            click.echo(f"  {refusal}")
            offered = {name: value for name, value in answers.items() if name not in str(refusal)}
            continue
        except ChatError as outage:
            if not click.confirm(f"  Not checked: {outage}. Save it anyway?", default=True):
                return {}
        return answers


def _bare(pasted: str, name: str) -> str:
    """People paste a whole `NAME="value"` line as often as the value."""
    return pasted.strip().removeprefix(f"{name}=").strip("'\" ")


def _save(secrets: Values) -> None:
    for name, value in secrets.items():
        ENV_FILE.touch(mode=0o600)
        ENV_FILE.chmod(0o600)
        # Unquoted, since `docker run --env-file` would keep the quotes.
        set_key(ENV_FILE, name, value, "never", encoding="utf-8", follow_symlinks=True)
        if os.environ.get(name, value) != value:
            click.echo(f"  {name} is also set in your environment, which wins over {ENV_FILE}.")
