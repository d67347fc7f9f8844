"""Example sentences, for what no phrase spells out.

A package's `examples/<language>.yaml` is a list of `Group`s. In a sentence, `{braces}` mark the
subject and `[brackets]` the time.
"""

import re
from functools import cached_property
from typing import Any

from pydantic import ConfigDict, Field

from steward.contracts.frozen import Frozen
from steward.language import locales

SUBJECT = re.compile(r"\{(.*?)\}")
TIME = re.compile(r"\[(.*?)\]")


class Example(Frozen):
    text: str
    tool: str
    """Empty for a sentence that no tool should take."""
    arguments: dict[str, Any]


class Group(Frozen):
    """Ways to ask for one thing."""

    model_config = ConfigDict(extra="forbid")

    tool: str = ""
    label: str = ""
    """The button that offers it."""
    say: str
    """One sentence a line."""
    set: dict[str, Any] = Field(default_factory=dict)
    subject: str = ""
    """The argument that takes the words in braces."""
    event: bool = True
    """Whether "for an hour" and "for Friday" say when."""

    @cached_property
    def sentences(self) -> list[str]:
        return self.say.splitlines()

    @cached_property
    def timed(self) -> bool:
        return bool(TIME.search(self.say))

    def examples(self) -> list[Example]:
        return [self._example(sentence) for sentence in self.sentences]

    def _example(self, marked: str) -> Example:
        slots = {self.subject: SUBJECT.search(marked), "when": TIME.search(marked)}
        arguments = self.set | {name: found[1] for name, found in slots.items() if found}
        return Example(text=re.sub(r"[][{}]", "", marked), tool=self.tool, arguments=arguments)


def groups_in(language: str) -> list[Group]:
    files = locales.files(language, "examples").values()
    return [Group.model_validate(group) for file in files for group in file]
