import click

from steward.cli.chat import chat
from steward.cli.serve import serve
from steward.settings import Settings


@click.command()
@click.pass_context
def run(context: click.Context) -> None:
    """Serve, or chat here if no platform is set up."""
    from steward.app.platforms import has_platform

    if has_platform(Settings.load()):
        context.invoke(serve)
    else:
        click.echo("No platform is set up, so let's talk here. `steward init` adds one.", err=True)
        context.invoke(chat)
