"""One call for each of several items, shown together behind one Confirm."""

from collections.abc import Sequence

from steward.contracts.text import Text
from steward.tools import undo
from steward.tools.named import PAGE, Named, Several
from steward.tools.results import Ask, Call, Ref, Refuse, Result
from steward.tools.turn_context import TurnContext


def run_for_each(ctx: TurnContext, calls: Sequence[Call], several: Several) -> Result:
    """Each item gets the call whose tool is about its kind. One that refuses or asks is left as
    it is, and named. If all do, the first one's words are the answer."""
    results, previews, left = [], [], []
    for item in several.items:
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


def _run(ctx: TurnContext, calls: Sequence[Call], item: Named, which: str) -> Result:
    for each in calls:
        tool = ctx.services.registry.tools[each.tool]
        if tool.about and isinstance(item, tool.about) and not tool.slow:
            arguments = tool.arguments.model_validate(each.but(which=which).arguments)
            result: Result = tool.function(ctx, **dict(arguments))
            return result
    raise Refuse(ctx.say("tools.left_out", line=item.line(ctx)))


def _page(ctx: TurnContext, lines: list[Text]) -> Text:
    left = len(lines) - PAGE
    return Text.join(
        "\n", [*lines[:PAGE], ctx.say("tools.and_more", count=left) if left > 0 else ""]
    )
