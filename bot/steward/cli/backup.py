from pathlib import Path

import click

from steward.cli.progress import show_rows
from steward.settings import Settings


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--force", is_flag=True, help="Replace FILE if it exists.")
def backup(file: Path, force: bool) -> None:
    """Write all data to FILE, still sealed. Steward can keep running."""
    from steward.app import folder
    from steward.store import backups

    settings = Settings.load()
    folder.require_data(settings)
    ours = (folder.DATABASE_FILE, folder.KEY_FILE)
    if file.resolve().parent == settings.home.resolve() and file.name.startswith(ours):
        raise click.ClickException(f"{file} is one of Steward's own files. Choose another name.")
    if file.exists() and file.stat().st_size and not force:
        raise click.ClickException(f"{file} already exists. Choose another name, or add --force.")
    try:
        with folder.engine_of(settings) as engine:
            rows = backups.write(engine, file, show_rows)
    except OSError as error:
        raise click.ClickException(f"{file} cannot be written: {error.strerror}.") from None
    click.echo(f"Saved {rows:,} rows to {file}. The master key is not in it, so keep that too.")
