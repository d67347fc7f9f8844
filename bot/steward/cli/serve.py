import asyncio
import logging
import os
import signal

import click

from steward.contracts.errors import SetupError
from steward.settings import Settings

log = logging.getLogger(__name__)


@click.command()
def serve() -> None:
    """Run the bot on every platform that has credentials."""
    settings = Settings.load()
    # Loading takes a moment, in which there is nothing to drain.
    signal.signal(signal.SIGTERM, lambda *_: os._exit(0))
    from steward.app import logs, server

    logs.start_logging(logging.INFO)
    try:
        asyncio.run(server.serve(settings))
    except SetupError:
        raise
    except Exception as error:
        # Python's own traceback would quote the exception's text.
        log.critical("stopped by an unexpected error", exc_info=error)
        raise SystemExit(1) from None
