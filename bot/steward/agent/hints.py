"""What to say when no tier understood: the nearest things that would work."""

from steward.agent import last_item
from steward.contracts.text import Text
from steward.language import common, time
from steward.language.script import fold
from steward.skills.plugins.examples import suggestions
from steward.skills.todos.todo import Todo
from steward.tools.results import Choice, Result, call
from steward.tools.work import Work

MOST_HINTS = 3
LONGEST_READ = 200
LONGEST_JOTTING = 80
NEAR = 55
"""Of 100. Below it, the hints show what Steward is for rather than what was nearly said."""
FIRST_SKILLS = ("reminders", "todos", "calendar")


def not_understood(work: Work, text: str) -> Result:
    text = text[:LONGEST_READ]
    question = work.dialogue.open_question(work.now)
    if common.means("nod", text) and not question:
        return Result(text=work.say("agent.nod"))
    if missing := _missing_item(work, text):
        return Result(text=missing)
    if common.is_negated(text) and common.opens_with("negation", text):
        return _left_alone(work)
    if question and question.expects == "time":
        return Result(text=work.say("agent.still_asking"))
    hints = Text.join("\n", (work.say("agent.example", words=w) for w in _nearest(work, text)))
    said = work.say("agent.not_understood", examples=hints)
    return Result(text=said, choices=_ways_to_keep(work, text.strip()))


def _left_alone(work: Work) -> Result:
    """ "Stop" may be about what has just rung."""
    it = None if work.space else last_item.call_on(work, "delete")
    if not (it and it[1].moment()):
        return Result(text=work.say("agent.left_alone"))
    delete, item = it
    text = work.say("agent.left_it", line=item.line(work))
    return Result(text=text, choices=(work.button("agent.delete_it", delete),), outside=True)


def _ways_to_keep(work: Work, text: str) -> tuple[Choice, ...]:
    """A jotting such as "call mum at 5" is one press away from being a reminder or a todo."""
    asks = text.endswith(("?", "？")) or common.opens_with("asking", text)
    if asks or "/" in text or len(text) > LONGEST_JOTTING or len(common.WORD.findall(text)) < 2:
        return ()
    if common.is_negated(text) or common.holds("hearsay", text):
        return ()
    cut, keep = time.cut(text), [work.button("agent.as_todo", call("todo_add", title=text))]
    if cut.when and cut.title and not cut.unexplained:
        reminder = call("reminder_create", title=cut.title, when=cut.when)
        keep.insert(0, work.button("agent.as_reminder", reminder))
    return (*_nearly_done(work, text), *keep)


def _nearly_done(work: Work, text: str) -> list[Choice]:
    """ "Paid the gas bill" is a todo's title but for one word."""
    said = set(common.naming_words(text))
    near = [
        work.button(
            "agent.as_done", call("todo_change", which=todo.which, done=True), title=todo.title
        )
        for todo in ([] if work.space else Todo.candidates(work, work.mine))
        if len(said & set(common.naming_words(todo.title))) >= max(len(said) - 1, 1)
    ]
    return near[:2]


def _missing_item(work: Work, text: str) -> Text | None:
    """The sentence would have been understood, had the person such an item."""
    tools = work.services.toolbox.tools
    for match in work.services.toolbox.phrases.matches(text):
        if match.item and tools[match.intent.tool].risk != "read":
            if common.means("it", match.item) or common.position(match.item) is not None:
                return work.say("agent.no_such_place")
            if text.rstrip(" .!。！").endswith(match.item) or "when" in match.arguments:
                return work.say("agent.no_such_item", name=match.item)
    return None


def _nearest(work: Work, text: str) -> list[str]:
    from rapidfuzz import fuzz, process

    toolbox = work.services.toolbox
    by_skill = {
        skill.name: [s.text for s in work.say(f"{skill.name}.help").spans if s.style == "code"]
        for skill in toolbox.skills
        if toolbox.wording.has(f"{skill.name}.help")
    }
    examples = [example for each in by_skill.values() for example in each] + suggestions(work)
    near = process.extract(text, examples, scorer=fuzz.token_set_ratio, processor=fold, limit=2)
    usual = (example for name in FIRST_SKILLS for example in by_skill.get(name, ())[:1])
    hints = [*(example for example, score, _ in near if score >= NEAR), *usual]
    return list(dict.fromkeys(hints))[:MOST_HINTS]
