import asyncio
import logging
import os

import click

from steward.cli.init import check_claude
from steward.contracts.chat import ChatError
from steward.contracts.errors import SetupError
from steward.settings import Settings, misspelt, saved_in


@click.command()
def doctor() -> None:
    """Check settings, key, database, index and tokens, and say how to mend each."""
    settings = Settings.load()
    from steward.app.checks import Checks
    from steward.app.logs import start_logging

    start_logging(logging.CRITICAL)

    async def claude() -> str:
        if not settings.anthropic_api_key:
            return "Not set up, so only everyday requests are understood."
        try:
            return await check_claude(settings.model_dump(by_alias=True, exclude_none=True))
        except ChatError as error:
            raise SetupError(f"{error}. Check the network and ANTHROPIC_BASE_URL.") from None

    async def faults() -> int:
        found = 0
        for name, check in [("Settings", _spelling), *Checks(settings), ("Claude", claude)]:
            try:
                click.echo(f"✓ {name}: {await check()}")
            except SetupError as error:
                found += 1
                click.secho(f"✗ {name}: {error}", fg="red")
        return found

    if asyncio.run(faults()):
        raise SystemExit(1)


async def _spelling() -> str:
    if slips := misspelt([*saved_in(), *os.environ]):
        hints = (f"{name} is no setting. Did you mean {meant}?" for name, meant in slips.items())
        raise SetupError(" ".join(hints))
    return "All are valid."
