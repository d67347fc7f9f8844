import asyncio
import logging

import click

from steward.settings import Settings


@click.command()
def serve() -> None:
    """Run the bot on every platform that has credentials."""
    settings = Settings.load()
    from steward.app import logs, serving

    logs.start_logging(logging.INFO)
    asyncio.run(serving.serve(settings))
