"""Short names for longer things, which are spelled out before a message is routed."""

import re

from steward.contracts.text import Text
from steward.language.masking import mask_cards
from steward.language.script import fold
from steward.skills.memory.glossary import ARTICLE, Term, plain
from steward.store.items import ItemStore
from steward.tools.context import ToolContext
from steward.tools.named import find, listing
from steward.tools.results import Ref, Refuse, Result, call
from steward.tools.skill import Registry
from steward.tools.tool import tool

LONGEST_TERM, LONGEST_MEANING, MOST_TERMS = 60, 300, 200

_LETTER = r"[0-9a-z\u00c0-\u052f]"


@tool("Define a short name that the person uses for something longer.")
def glossary_define(ctx: ToolContext, term: str, meaning: str, shared: bool = False) -> Result:
    term, meaning = " ".join(term.split()), mask_cards(meaning.strip())
    if not (1 < len(term) <= LONGEST_TERM and 0 < len(meaning) <= LONGEST_MEANING):
        raise Refuse(ctx.say("memory.term_size", term=LONGEST_TERM, meaning=LONGEST_MEANING))
    store = _shared_shelf(ctx) if shared else ctx.mine
    old = store.one(Term, plain(term))
    if not old and store.stamp(Term)[0] >= MOST_TERMS:
        raise Refuse(ctx.say("memory.glossary_full", limit=MOST_TERMS))
    new = store.put((old or Term(title=term, meaning=meaning)).but(title=term, meaning=meaning))
    scope = "own" if not shared else "channel" if ctx.space else "everyone"
    return Result(text=ctx.say(f"memory.defined_{scope}", line=new.line(ctx)), about=Ref.to(new))


@tool("Remove a short name.", for_model=False)
def glossary_remove(ctx: ToolContext, term: str, shared: bool = False) -> Result:
    own = None if shared else ctx.mine.one(Term, plain(term))
    found = own or next((each for each in _shared_terms(ctx) if each.key() == plain(term)), None)
    if not found:
        raise Refuse(ctx.say("memory.no_term", term=term))
    if own or (ctx.space and found.owner == ctx.space.id):
        ctx.remove(found)
    else:
        _tenant_shelf(ctx).remove(found)
    return Result(text=ctx.say("memory.undefined", line=found.line(ctx)))


@tool("List the short names that apply here.", risk="read", about=Term, for_model=False)
def glossary_list(ctx: ToolContext, term: str = "", page: int = 1) -> Result:
    if named := term and find(ctx, Term, term):
        return Result(text=Text.join("\n", (each.line(ctx) for each in named)))
    if not (terms := list(_in_force(ctx).values())):
        return Result(text=ctx.say("memory.empty_glossary"))
    return listing(ctx, ctx.say("memory.list_glossary"), terms, call("glossary_list"), page)


def spell_out(ctx: ToolContext, text: str, *, registry: Registry) -> str:
    folded = fold(text)
    terms = {key: term for key, term in _in_force(ctx).items() if key in folded}
    if not terms or text.startswith("/") or _literal(registry, text):
        return text
    names = "|".join(map(re.escape, sorted(terms, key=len, reverse=True)))
    alone = rf"(?:(?<!{_LETTER})|(?!{_LETTER}))"
    pattern = rf"https?://\S+|\S+@\S+|{alone}{ARTICLE}({names}){alone}"
    for found in reversed(list(re.finditer(pattern, folded))):
        if found[1]:
            term = terms[found[1]]
            start = found.start(0 if fold(term.title) != term.key() else 1)
            text = text[:start] + term.meaning + text[found.end() :]
    return text


def _literal(registry: Registry, text: str) -> bool:
    """Whether the very words matter: in a note, a password, or a request about the term itself."""
    if not (best := next(iter(registry.phrases.matches(text)), None)):
        return False
    name = best.intent.tool
    about_term = name.startswith(("glossary_", "memory_forget"))
    return about_term or "note" in best.arguments or registry.tools[name].secret


def _in_force(ctx: ToolContext) -> dict[str, Term]:
    """The nearest meaning wins. A person's own never applies in a channel, where it would show."""
    own = [] if ctx.space else ctx.directory.items(ctx.owner).all(Term)
    return {term.key(): term for term in (*_shared_terms(ctx), *own)}


def _shared_terms(ctx: ToolContext) -> list[Term]:
    sharing = (ctx.directory.get(ctx.owner.tenant_id, lock=False), ctx.space)
    return [term for owner in sharing if owner for term in ctx.directory.items(owner).all(Term)]


def _shared_shelf(ctx: ToolContext) -> ItemStore:
    if ctx.owner.role == "guest":
        raise Refuse(ctx.say("tools.guest"))
    return ctx.ours or _tenant_shelf(ctx)


def _tenant_shelf(ctx: ToolContext) -> ItemStore:
    # It changes what everyone's messages mean.
    if ctx.owner.role != "admin":
        raise Refuse(ctx.say("memory.terms_for_admins"))
    return ctx.store(ctx.directory.tenant(ctx.owner.address.tenant))
