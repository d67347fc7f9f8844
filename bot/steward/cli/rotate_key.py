import asyncio
from contextlib import closing, suppress

import click

from steward.contracts.errors import SetupError
from steward.settings import Settings


@click.command("rotate-key")
def rotate_key() -> None:
    """Replace the master key. Stop every replica first. If interrupted, run it again."""
    from steward.app import folder
    from steward.store.database import Database, WrongKey
    from steward.store.rotation import rewrap

    settings = Settings.load()
    folder.require_data(settings)
    if settings.master_key and not settings.new_master_key:
        raise SetupError(
            "Set STEWARD_NEW_MASTER_KEY to the new key. This makes one:\n"
            "  openssl rand -base64 32 | tr '+/' '-_'"
        )
    done = "Now set STEWARD_MASTER_KEY to the new key."
    with folder.own_folder(settings):
        new = None
        if settings.new_master_key:
            new = folder.parse_key(settings.new_master_key, "STEWARD_NEW_MASTER_KEY")
            with suppress(WrongKey), folder.reaching_database(settings):
                Database(folder.database_url(settings), new).close()
                click.echo(f"The data is already under the new key. {done}")
                return
        with closing(folder.open_database(settings)) as database:
            pending = settings.home / folder.NEXT_KEY_FILE
            master = new or folder.make_key(pending)
            count = asyncio.run(database.run(lambda tx: rewrap(tx, master)))
            if not new:
                done = f"The new key is in {pending.replace(settings.home / folder.KEY_FILE)}."
    click.echo(f"Rewrapped {count:,} data keys. {done} Older backups still need the old key.")
