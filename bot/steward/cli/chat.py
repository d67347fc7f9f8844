import asyncio
import getpass
import logging
from datetime import datetime

import click

from steward.cli import options


@click.command()
@click.option("--as", "name", metavar="NAME", help="Who is talking; by default, your login.")
@click.option("--chat", "channel", default="", metavar="NAME", help="Talk in this shared channel.")
@options.zone
@options.now
@click.option("--json", "as_json", is_flag=True, help="Print each message as a line of JSON.")
def chat(name: str | None, channel: str, tz: str, now: datetime | None, as_json: bool) -> None:
    """Talk to Steward here, with the same core and data.

    \b
    /press LABEL         presses your newest button whose label starts so
    /reply WORDS | TEXT  replies to Steward's newest message that holds WORDS
    /attach PATH         sends a file
    /paste PATH          sends a file's text as one message
    /as NAME             goes on as someone else
    /chat [NAME]         goes on in that channel, or in private
    /wait 90m            moves the simulated clock on (s, m, h, d)
    """
    settings = options.local_settings()
    from steward.app.folder import reaching_database
    from steward.app.logs import start_logging
    from steward.cli.session import Session

    start_logging(logging.ERROR)
    session = Session(name or getpass.getuser(), as_json, channel)
    with reaching_database(settings):
        asyncio.run(session.run(settings, tz, now))
