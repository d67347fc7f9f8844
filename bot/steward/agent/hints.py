"""What to say when no tier understood: the nearest things that would work."""

from steward.contracts.text import Text
from steward.language.script import fold
from steward.tools.results import Result
from steward.tools.work import Work

MOST_HINTS = 3


def not_understood(work: Work, text: str) -> Result:
    from rapidfuzz import fuzz, process

    toolbox = work.services.toolbox
    examples = [
        span.text
        for skill in toolbox.skills
        if toolbox.wording.has(f"{skill.name}.help")
        for span in work.say(f"{skill.name}.help").spans
        if span.style == "code"
    ]
    nearest = process.extract(
        text[:200], examples, scorer=fuzz.token_set_ratio, processor=fold, limit=MOST_HINTS
    )
    lines = Text.join("\n", (work.say("agent.example", words=words) for words, *_ in nearest))
    return Result(text=work.say("agent.not_understood", examples=lines))
