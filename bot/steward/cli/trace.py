import asyncio
import json
from contextlib import closing
from datetime import UTC, datetime

import click

from steward.settings import Settings


@click.command()
@click.argument("trace_id", metavar="ID")
def trace(trace_id: str) -> None:
    """Show a turn's steps and timings. ID is the `trace` of a log line."""
    from steward.app import folder
    from steward.store import records

    settings = Settings.load()
    folder.require_data(settings)
    with closing(folder.open_database(settings)) as database:
        turn = asyncio.run(database.run(lambda tx: records.turn(tx, trace_id)))
    if not turn:
        days = records.RECORDS_KEPT.days
        raise click.ClickException(f"No turn of the last {days} days has the id {trace_id}.")
    click.echo(
        f"{datetime.fromtimestamp(turn.at, UTC):%F %T} UTC, tier {turn.tier}, confidence "
        f"{turn.confidence:.2f}, {turn.tokens:,} tokens, ${turn.dollars:.4f}"
    )
    before = 0.0
    for step, at in json.loads(turn.steps):
        click.echo(f"{at * 1000:10.1f} ms  +{(at - before) * 1000:<9.1f} {step}")
        before = at
