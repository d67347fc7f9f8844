"""Tells text that was written elsewhere from a person's own request."""

from steward.domain.pasted_text import has, pattern
from steward.language.script import fold
from steward.skills.paste import grammar
from steward.skills.paste.sentences import labelled, parsed, sentences
from steward.tools.context import ToolContext
from steward.tools.results import Call, call
from steward.tools.skill import Registry

SHORTEST_NOTICE = 3
"""Lines or sentences."""
_OPENING = 3000
"""Characters that are searched for a date, since this runs inside the turn's transaction."""


def claim_text(_ctx: ToolContext, text: str, forwarded: bool, *, registry: Registry) -> Call | None:
    if not forwarded and (lead_in := pattern("lead_in").match(fold(text))):
        rest, owner = text[lead_in.end() :], lead_in[lead_in.lastindex] if lead_in.lastindex else ""
        return _for(owner, call("paste_read", text=rest)) if rest else None
    asked = call("paste_read", text=text, whose="")
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    if not forwarded:
        if _is_a_letter(lines):
            return asked
        parts = [part for line in lines[:SHORTEST_NOTICE] for part in sentences(line[:_OPENING])]
        if len(lines) < 2 and len(parts) < SHORTEST_NOTICE:
            return None
        own = next((part for part in parts if not has("greeting", part)), "")
        if _is_request(own, registry) or any(has("to_steward", end) for end in _ending(lines)):
            return None
    found = grammar.findings(parsed(text[:_OPENING]))
    if forwarded:
        return asked.but(forwarded=True) if found.entries else None
    enough = 1 if len(parts) >= SHORTEST_NOTICE else 2
    return asked if len(found.entries) >= enough else None


def _for(owner: str, asked: Call) -> Call:
    """`owner` is what stood before "calendar" in the line above the text."""
    if has("mine", owner):
        return asked.but(whose="me")
    return asked.but(whose=owner) if "#" in owner else asked.but(whose="", calendar=owner)


def _is_a_letter(lines: list[str]) -> bool:
    first = lines[0][:_OPENING] if lines else ""
    if len(lines) < 2:
        return has("sender_mark", first)
    signed = has("greeting", first) and any(has("sign_off", line) for line in lines[-4:-1])
    opens = any(has(mark, first) for mark in ("forward_mark", "letter_opening", "sender_mark"))
    return signed or opens or has("mail_opening", labelled(first)[0])


def _ending(lines: list[str]) -> list[str]:
    return sentences(lines[-1][-_OPENING:])[-1:]


def _is_request(words: str, registry: Registry) -> bool:
    if words.startswith("/") or has("to_steward", words) or has("order", words):
        return True
    # A bare "dentist on Friday at 3" has no verb, and fits phrases only as a guess.
    return any(
        each.intent.priority >= 0 and each.intent.tool != "small_talk"
        for each in registry.phrases.matches(words)
        if not (each.item and words.startswith(each.item))
    )
