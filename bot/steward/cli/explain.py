import asyncio
import logging
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import click
from pydantic import BaseModel

from steward.cli import options


class Sentence(BaseModel):
    text: str
    now: datetime | None = None
    tz: str | None = None


@click.command()
@options.zone
@options.now
@click.option("--jsonl", is_flag=True, help='Each line is {"text", "now", "tz"}.')
def explain(tz: str, now: datetime | None, jsonl: bool) -> None:
    """Show how each input line is understood, changing nothing."""
    settings = options.local_settings()
    from steward.app.explainer import Explainer
    from steward.app.logs import start_logging

    start_logging(logging.ERROR)
    explainer = Explainer(settings)

    async def each_line() -> None:
        for number, line in enumerate(options.input_lines(), 1):
            if jsonl and not line.strip():
                continue
            try:
                case = Sentence.model_validate_json(line) if jsonl else Sentence(text=line)
                zone = case.tz or tz or settings.timezone
                moment = options.in_zone(case.now or now or datetime.now(UTC), zone)
                ZoneInfo(zone)
            except (ValueError, KeyError, OSError):
                raise click.ClickException(
                    f'Line {number} should be like {{"text": "…", "now": "2027-03-10T09:00", '
                    '"tz": "Europe/Lisbon"}.'
                ) from None
            click.echo((await explainer.explain(case.text, moment, zone)).model_dump_json())

    asyncio.run(each_line())
