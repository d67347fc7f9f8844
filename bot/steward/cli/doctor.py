import asyncio
import logging
import os

import click

from steward.contracts.errors import SetupError
from steward.settings import Settings, misspelt, saved_in


@click.command()
def doctor() -> None:
    """Check settings, key, database, index, tokens and model, and say how to mend each."""
    settings = Settings.load()
    from steward.app.checks import Checks
    from steward.app.logs import start_logging

    start_logging(logging.CRITICAL)

    async def faults() -> int:
        found = 0
        for name, check in [("Settings", _spelling), *Checks(settings)]:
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
