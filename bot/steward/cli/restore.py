from pathlib import Path

import click

from steward.cli.progress import show_rows
from steward.settings import Settings


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
def restore(file: Path) -> None:
    """Fill an empty database from a backup. Needs the backup's master key."""
    from steward.app import folder
    from steward.store import backups

    settings = Settings.load()
    with folder.own_folder(settings), folder.engine_of(settings) as engine:
        rows = backups.restore(engine, folder.master_key(settings), file, show_rows)
    click.echo(f"Restored {rows:,} rows. The memory index rebuilds itself as it is used.")
