"""Which memories a few words point at: "my dentist", "where I live", "it", "3"."""

from collections.abc import Sequence

from steward.domain.memory.passages import Document, Passage
from steward.domain.memory.searchable import Searchable, searchable_kinds
from steward.language import common
from steward.language.script import fold
from steward.language.terms import words
from steward.skills.memory.contradictions import claim
from steward.skills.memory.glossary import Term
from steward.skills.memory.models import Fact
from steward.tools.context import ToolContext
from steward.tools.named import Found, Named, find


def matching(ctx: ToolContext, kinds: Sequence[type[Found]], which: str) -> list[Found]:
    """In a channel, the channel's own come first."""
    if points(ctx, which):
        return [item for kind in kinds for item in find(ctx, kind, which)]
    said, asked = claim(which), set(words(which))
    for store in filter(None, (ctx.ours, ctx.mine)):
        items = [item for kind in kinds for item in store.all(kind)]
        if same := [i for i in items if fold(i.title) == fold(which) or claim(i.title) == said]:
            return same
        if asked and (holding := [item for item in items if asked <= set(words(_keywords(item)))]):
            return holding
    return []


def points(ctx: ToolContext, which: str) -> bool:
    """Whether the words point at something shown before, and describe nothing."""
    place = common.position(which)
    in_list = place is not None and place < len(ctx.dialogue.listed)
    return in_list or which.startswith("id:") or common.means("it", which)


def _keywords(item: Found) -> str:
    return item.keywords() if isinstance(item, Searchable) else item.title


def remembered_kinds() -> list[type[Named]]:
    """Everything that can be listed and forgotten by itself."""
    others = [kind for kind in searchable_kinds() if kind not in (Fact, Passage)]
    return [Fact, Document, Term, *others]
