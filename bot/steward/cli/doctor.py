import asyncio
import logging
import os
from contextlib import closing

import click

from steward.contracts.errors import SetupError
from steward.settings import Settings, misspelt, saved_in


@click.command()
@click.option("--remove-damaged", is_flag=True, help="First delete the rows that do not open.")
def doctor(remove_damaged: bool) -> None:
    """Check settings, key, database, index, tokens and model, and say how to mend each."""
    settings = Settings.load()
    from steward.app.checks import Checks
    from steward.app.logs import start_logging

    start_logging(logging.CRITICAL)
    if remove_damaged:
        _remove_damaged(settings)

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


def _remove_damaged(settings: Settings) -> None:
    from steward.app import folder
    from steward.app.wiring import built_in
    from steward.store import integrity

    built_in()  # Each kind of item is known once its skill is loaded.
    folder.require_data(settings)
    with closing(folder.open_database(settings)) as database, folder.engine_of(settings) as engine:
        rows = integrity.inspect(engine, folder.master_key(settings)).beyond_repair
        if rows:
            click.confirm(f"Delete the damaged rows ({len(rows):,}) for good?", abort=True)
            asyncio.run(database.run(lambda tx: integrity.remove(tx, rows)))


async def _spelling() -> str:
    if slips := misspelt([*saved_in(), *os.environ]):
        hints = (f"{name} is no setting. Did you mean {meant}?" for name, meant in slips.items())
        raise SetupError(" ".join(hints))
    return "All are valid."
