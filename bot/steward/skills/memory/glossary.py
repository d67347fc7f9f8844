"""Short names for longer things, which are spelled out before a message is routed."""

import re
from typing import ClassVar

from steward.contracts.text import Text
from steward.language.masking import mask_cards
from steward.language.script import fold
from steward.store import owners
from steward.store.items import Shelf
from steward.tools.named import Named, find, listing
from steward.tools.results import Ref, Refuse, Result, call
from steward.tools.tool import tool
from steward.tools.work import Work

LONGEST_TERM, LONGEST_MEANING, MOST_TERMS = 60, 300, 200

_ARTICLE = r"(?:(?:the|my|our) )?"
_LETTER = r"[0-9a-z\u00c0-\u052f]"


class Term(Named):
    kind: ClassVar[str] = "term"
    meaning: str

    def key(self) -> str:
        return _plain(self.title)

    def line(self, work: Work) -> Text:
        work.quoted_outside |= self.owner != work.owner.id
        return work.say("memory.term_line", term=self.title, meaning=self.meaning)


@tool("Define a short name that the person uses for something longer.")
def glossary_define(work: Work, term: str, meaning: str, shared: bool = False) -> Result:
    term, meaning = " ".join(term.split()), mask_cards(meaning.strip())
    if not (1 < len(term) <= LONGEST_TERM and 0 < len(meaning) <= LONGEST_MEANING):
        raise Refuse(work.say("memory.term_size", term=LONGEST_TERM, meaning=LONGEST_MEANING))
    shelf = _shared_shelf(work) if shared else work.mine
    old = shelf.one(Term, _plain(term))
    if not old and shelf.stamp(Term)[0] >= MOST_TERMS:
        raise Refuse(work.say("memory.glossary_full", limit=MOST_TERMS))
    new = shelf.put((old or Term(title=term, meaning=meaning)).but(title=term, meaning=meaning))
    scope = "own" if not shared else "channel" if work.space else "everyone"
    return Result(text=work.say(f"memory.defined_{scope}", line=new.line(work)), about=Ref.to(new))


@tool("Remove a short name.", for_model=False)
def glossary_remove(work: Work, term: str, shared: bool = False) -> Result:
    own = None if shared else work.mine.one(Term, _plain(term))
    found = own or next((each for each in _shared_terms(work) if each.key() == _plain(term)), None)
    if not found:
        raise Refuse(work.say("memory.no_term", term=term))
    if own or (work.space and found.owner == work.space.id):
        work.remove(found)
    else:
        _tenant_shelf(work).remove(found)
    return Result(text=work.say("memory.undefined", line=found.line(work)))


@tool("List the short names that apply here.", risk="read", about=Term, for_model=False)
def glossary_list(work: Work, term: str = "", page: int = 1) -> Result:
    if named := term and find(work, Term, term):
        return Result(text=Text.join("\n", (each.line(work) for each in named)))
    if not (terms := list(_in_force(work).values())):
        return Result(text=work.say("memory.empty_glossary"))
    return listing(work, work.say("memory.list_glossary"), terms, call("glossary_list"), page)


def spell_out(work: Work, text: str) -> str:
    folded = fold(text)
    terms = {key: term for key, term in _in_force(work).items() if key in folded}
    if not terms or text.startswith("/") or _literal(work, text):
        return text
    names = "|".join(map(re.escape, sorted(terms, key=len, reverse=True)))
    alone = rf"(?:(?<!{_LETTER})|(?!{_LETTER}))"
    pattern = rf"https?://\S+|\S+@\S+|{alone}{_ARTICLE}({names}){alone}"
    for found in reversed(list(re.finditer(pattern, folded))):
        if found[1]:
            term = terms[found[1]]
            start = found.start(0 if fold(term.title) != term.key() else 1)
            text = text[:start] + term.meaning + text[found.end() :]
    return text


def _literal(work: Work, text: str) -> bool:
    """Whether the very words matter: in a note, a password, or a request about the term itself."""
    toolbox = work.services.toolbox
    if not (best := next(iter(toolbox.phrases.matches(text)), None)):
        return False
    name = best.intent.tool
    about_term = name.startswith(("glossary_", "memory_forget"))
    return about_term or "note" in best.arguments or toolbox.tools[name].secret


def _in_force(work: Work) -> dict[str, Term]:
    """The nearest meaning wins. A person's own never applies in a channel, where it would show."""
    own = [] if work.space else Shelf(work.tx, work.owner).all(Term)
    return {term.key(): term for term in (*_shared_terms(work), *own)}


def _shared_terms(work: Work) -> list[Term]:
    sharing = (owners.get(work.tx, work.owner.tenant_id, lock=False), work.space)
    return [term for owner in sharing if owner for term in Shelf(work.tx, owner).all(Term)]


def _shared_shelf(work: Work) -> Shelf:
    if work.owner.role == "guest":
        raise Refuse(work.say("tools.guest"))
    return work.ours or _tenant_shelf(work)


def _tenant_shelf(work: Work) -> Shelf:
    # It changes what everyone's messages mean.
    if work.owner.role != "admin":
        raise Refuse(work.say("memory.terms_for_admins"))
    return work.shelf(owners.tenant(work.tx, work.owner.address.tenant))


def _plain(term: str) -> str:
    return re.sub(f"^{_ARTICLE}", "", fold(term))
