import asyncio
import logging
from typing import BinaryIO

import click

from steward.cli import options


@click.command()
@click.argument("file", type=click.File("rb"), required=False)
@click.option("--live", is_flag=True, help="Use the configured models too. This costs money.")
@click.option(
    "--at-least",
    type=click.FloatRange(0, 1),
    metavar="SHARE",
    help="Fail below this share of right cases, or on any wrong action.",
)
def eval(file: BinaryIO | None, live: bool, at_least: float | None) -> None:
    """Score understanding on a file of cases, by default Steward's own."""
    settings = options.local_settings()
    if live and not settings.has_model:
        raise click.ClickException("--live needs ANTHROPIC_API_KEY or ANTHROPIC_BASE_URL.")
    from steward.app.evaluation.cases import OWN_CASES, read_cases
    from steward.app.evaluation.runner import run_cases
    from steward.app.evaluation.scores import report, score
    from steward.app.logs import start_logging

    start_logging(logging.ERROR)
    cases = read_cases(file.read() if file else OWN_CASES.read_bytes())
    scores = list(map(score, cases, asyncio.run(run_cases(settings, cases, live))))
    click.echo(report(scores))
    if at_least is None:
        return
    if any(each.wrong_action for each in scores):
        raise click.ClickException("A wrong action was taken.")
    if sum(not each.fault for each in scores) < at_least * len(scores):
        raise click.ClickException(f"Fewer than {at_least:.0%} of the cases are right.")
