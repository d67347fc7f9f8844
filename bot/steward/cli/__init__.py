"""The `steward` command. Each subcommand is a module, imported only when it is run."""

import gc
import os
from importlib import import_module
from typing import Any

import click

from steward.contracts.errors import SetupError

COMMANDS = (
    "init",
    "run",
    "serve",
    "chat",
    "explain",
    "eval",
    "doctor",
    "trace",
    "backup",
    "restore",
    "rotate-key",
)
OBJECTS_BETWEEN_COLLECTIONS = 50_000
"""At Python's 700, a fifth of the start goes on searching fresh modules for garbage."""


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        name = cmd_name.replace("-", "_")
        # Before numpy loads. On matrices this small its threads only spin, on everyone's cores.
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
        gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
        command: click.Command = getattr(import_module(f"steward.cli.{name}"), name)
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except SetupError as error:
            raise click.ClickException(str(error)) from None
        except OSError as error:
            if not error.filename:
                raise
            raise click.ClickException(f"{error.filename}: {error.strerror}.") from None


@click.group(cls=Commands)
@click.version_option(package_name="steward")
def main() -> None:
    """A personal assistant for Slack and Telegram that a whole team can trust."""
