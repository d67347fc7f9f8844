"""Sample exports, and importing them."""

from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from steward.domain.todos.models import Todo

FILES = Path(__file__).parents[1] / "imports" / "files"


def sample(name):
    return (FILES / name).read_bytes()


async def take(bot, name, content=None, **who):
    await bot.attach(name, sample(name) if content is None else content, **who)
    return await bot.press("Confirm", **who)


async def todos(bot, user="ana"):
    return {todo.title: todo for todo in await bot.work(lambda ctx: ctx.mine.all(Todo), user)}


def todoist(*rows):
    """Each row is a task's words and its date."""
    lines = (f'task,{title},"{when}"' for title, when in rows)
    return "\n".join(["TYPE,CONTENT,DATE", *lines]).encode()


def zipped(files):
    with ZipFile(file := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return file.getvalue()
