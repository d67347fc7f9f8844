"""A tool, hook or helper class declares what it needs as keyword-only parameters.

They are filled by type, once, when Steward starts: `async def weather(actx, *, service: Weather)`.
"""

import inspect
from collections.abc import Callable
from functools import cache, partial
from typing import Any, TypeVar, get_type_hints

T = TypeVar("T")

Provide = Callable[[type[Any]], object]
"""Returns the one instance of a type."""


def supplied(function: Callable[..., T], provide: Provide) -> Callable[..., T]:
    """Return the function or class with its needs filled in."""
    needs = _needs(function)
    given = {name: provide(kind) for name, kind in needs.items()}
    return partial(function, **given) if given else function


@cache
def _needs(function: Callable[..., Any]) -> dict[str, type[Any]]:
    parameters = inspect.signature(function).parameters.values()
    names = [p.name for p in parameters if p.kind is p.KEYWORD_ONLY and p.default is p.empty]
    if not names:
        return {}
    hints = get_type_hints(function.__init__ if inspect.isclass(function) else function)
    return {name: hints[name] for name in names}
