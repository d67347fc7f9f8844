"""What the memory skill offers to the rest of Steward."""

import logging

from steward.contracts.index import IndexUnavailable
from steward.domain.memory.passages import Document, Passage
from steward.domain.memory.recall import Recall
from steward.skills.memory.glossary import Term
from steward.skills.memory.models import Fact, Noticing
from steward.skills.memory.tools import documents, forget, glossary, save, search
from steward.tools.results import call
from steward.tools.skill import Skill, Verb

log = logging.getLogger(__name__)


async def _upkeep(*, recall: Recall) -> None:
    try:
        await recall.tidy()
    except IndexUnavailable as error:
        log.warning("Cannot tidy the memory index: %s", error)


SKILL = Skill(
    "memory",
    tools=[
        save.memory_save,
        save.memory_share,
        save.memory_change,
        save.memory_show,
        save.memory_noticing,
        save.memory_index,
        search.memory_search,
        forget.memory_forget,
        forget.document_forget,
        forget.history_forget,
        documents.document_keep,
        documents.document_import,
        documents.document_stopped,
        glossary.glossary_define,
        glossary.glossary_remove,
        glossary.glossary_list,
    ],
    verbs=[
        Verb("change", call("memory_change"), {"title": "text"}, sweeps=False),
        Verb("delete", call("memory_forget"), sweeps=False),
        Verb("delete", call("document_forget"), sweeps=False),
        Verb("show", call("memory_show"), sweeps=False),
    ],
    commands=["remember", "memory", "forget"],
    after_change=save.follow_changes,
    attachment=documents.claim_file,
    rewrite=glossary.spell_out,
    upkeep=_upkeep,
    exported=[Fact, Noticing, Document, Passage, Term],
)
