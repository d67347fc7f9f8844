import click


def show_rows(done: int, total: int) -> None:
    click.echo(f"\r{done:,} of {total:,} rows", nl=done == total, err=True)
