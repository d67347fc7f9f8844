"""Has the light model find the events and todos. It gets no tools for the text to order."""

from importlib.resources import files

from pydantic import BaseModel, ValidationError

from steward.domain.usage.model_calls import consult, obstacle
from steward.language.script import fold
from steward.skills.paste.entries import PastedEntry
from steward.tools.async_context import AsyncToolContext
from steward.tools.results import Refuse


class QuotedEntry(PastedEntry):
    quote: str


class QuotedEntries(BaseModel):
    entries: list[QuotedEntry]


async def entries_in(actx: AsyncToolContext, text: str) -> list[PastedEntry] | None:
    """None without a usable answer. An entry that quotes nothing in the text was made up."""
    if await actx.transact(obstacle):
        return None
    instructions = (files(__package__) / "prompt.txt").read_text(encoding="utf-8")
    try:
        written = await consult(actx, instructions, text, QuotedEntries.model_json_schema())
        found = QuotedEntries.model_validate_json(
            written[written.find("{") : written.rfind("}") + 1]
        )
    except (Refuse, ValidationError):
        return None
    return [
        PastedEntry.model_validate(each.model_dump(exclude={"quote"}))
        for each in found.entries
        if _plain(each.quote) and _plain(each.quote) in _plain(text)
    ]


def _plain(text: str) -> str:
    return "".join(filter(str.isalnum, fold(text)))
