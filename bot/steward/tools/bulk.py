"""One call for each of several items, shown together behind one Confirm."""

from collections.abc import Sequence
from contextlib import suppress

from steward.contracts.text import Text
from steward.store.items import Item
from steward.tools import sliced_changes, undo
from steward.tools.named import PAGE, Named, Several, goes_in_slices
from steward.tools.results import Ask, Call, Ref, Refuse, Result, Unconfirmed
from steward.tools.turn_context import TurnContext


def run_for_each(ctx: TurnContext, calls: Sequence[Call], several: Several) -> Result:
    """Each item gets the call whose tool is about its kind. One that refuses or asks is left as
    it is, and named. If all do, the first one's words are the answer. Of very many, only a page is
    tried, for the preview."""
    sliced = goes_in_slices(ctx, several.items)
    if sliced and ctx.confirmed:
        with suppress(Unconfirmed):
            ctx.confirm(Text(), [_all_of(several)])
            return _start_slices(ctx, calls, several)
    results, previews, left = [], [], []
    for item in several.items[:PAGE] if sliced else several.items:
        ctx.previews, before = [], len(ctx.changes)
        try:
            results.append(_run(ctx, calls, item, several.selection.pinned([item.id])))
            previews += ctx.previews or [undo.describe(ctx, ctx.changes[before:], "would")]
        except (Refuse, Ask) as stop:
            if len(ctx.changes) > before:
                raise
            left.append((item, stop))
        finally:
            ctx.previews = None
    if not results:
        raise left[0][1]
    if sliced:
        rest = ctx.say("tools.and_more", count=len(several.items) - len(results))
        question = ctx.say("tools.shall_i_each", count=len(several.items))
        lines = [question, undo.describe(ctx, ctx.changes, "would"), rest]
        ctx.confirm(Text.join("\n", lines), [_all_of(several)])
    notes = _page(ctx, [ctx.say("tools.left_out", line=item.line(ctx)) for item, _ in left])
    if ctx.changes and not several.at_once:
        question = ctx.say("tools.shall_i_each", count=len(results))
        ctx.confirm(Text.join("\n", [question, _page(ctx, previews), notes]), several.items)
    return Result(
        text=Text.join("\n", [_page(ctx, [result.text for result in results]), notes]),
        about=Ref.to(*several.items[:PAGE]),
        undo=all(result.undo is True for result in results),
        outside=any(result.outside for result in results),
    )


def _all_of(several: Several) -> Item:
    """Stands for the items in a Confirm, which then holds for as long as they are the same ones."""
    return Item(id=",".join(item.id for item in several.items))


def _start_slices(ctx: TurnContext, calls: Sequence[Call], several: Several) -> Result:
    places = {kind: _place(ctx, calls, kind) for kind in set(map(type, several.items))}
    each = [
        (place, several.selection.pinned([item.id]))
        for item in several.items
        if (place := places[type(item)]) is not None
    ]
    return sliced_changes.start(ctx, calls, each)


def _place(ctx: TurnContext, calls: Sequence[Call], kind: type[Named]) -> int | None:
    """That of the call whose tool is about this kind of item."""
    tools = (ctx.services.registry.tools[each.tool] for each in calls)
    fitting = (
        at for at, t in enumerate(tools) if t.about and issubclass(kind, t.about) and not t.slow
    )
    return next(fitting, None)


def _run(ctx: TurnContext, calls: Sequence[Call], item: Named, which: str) -> Result:
    if (place := _place(ctx, calls, type(item))) is None:
        raise Refuse(ctx.say("tools.left_out", line=item.line(ctx)))
    tool = ctx.services.registry.tools[calls[place].tool]
    arguments = tool.arguments.model_validate(calls[place].but(which=which).arguments)
    result: Result = tool.function(ctx, **dict(arguments))
    return result


def _page(ctx: TurnContext, lines: list[Text]) -> Text:
    left = len(lines) - PAGE
    return Text.join(
        "\n", [*lines[:PAGE], ctx.say("tools.and_more", count=left) if left > 0 else ""]
    )
