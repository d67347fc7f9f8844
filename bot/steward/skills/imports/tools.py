"""Importing a file or a pasted checklist: read, compare, preview, then store."""

from collections.abc import Iterator, Sequence
from functools import partial
from hashlib import sha256
from pathlib import PurePath

from pydantic.json_schema import SkipJsonSchema

from steward.contracts.messages import Attachment
from steward.contracts.text import Text
from steward.domain import pasted_text
from steward.domain.calendar.batches import batches as in_batches
from steward.skills.imports import batches, reader, restore, slices, subtasks, views
from steward.skills.imports.batches import Import
from steward.skills.imports.formats import checklist
from steward.skills.imports.plan import ImportPlan
from steward.skills.imports.rows import BadFile, ExportRow, Row, TaskRow
from steward.skills.imports.todos import likely_held
from steward.store.items import KINDS, Item
from steward.tools.async_context import AsyncToolContext, Finish
from steward.tools.context import ToolContext
from steward.tools.named import Named
from steward.tools.results import Call, Choice, Ref, Refuse, Result, call
from steward.tools.skill import Registry
from steward.tools.tool import tool

MOST_ROWS = 50_000
TIMEOUT = 900
FEW_ROWS = 500


def claim_file(attachment: Attachment, caption: str) -> Call | None:
    suffix = PurePath(attachment.name).suffix.lower()
    asked = call("file_import", file=attachment.model_dump())
    if suffix in reader.TEXTS:
        if pasted_text.has("import", caption):
            return asked.but(any_list=True)
        return None if pasted_text.has("keep", caption) else asked
    known = suffix in (*reader.EXPORTS, ".zip") or _suffix_for(attachment.media_type)
    return asked if known else None


def claim_text(_ctx: ToolContext, text: str, _forwarded: bool) -> Call | None:
    """A checklist, unless the line above it asks for something else, such as a note."""
    first, _, rest = text.strip().partition("\n")
    if not (rest and checklist.fits(text)):
        return None
    asks = not checklist.fits(first) and pasted_text.has("to_steward", first)
    return None if asks or first.startswith("/") else call("checklist_import", text=text)


@tool("Import a file from another app.", for_model=False, timeout=TIMEOUT)
async def file_import(
    actx: AsyncToolContext,
    file: Attachment,
    any_list: bool = False,
    report: bool = False,
    *,
    registry: Registry,
) -> Result | Finish:
    content = await actx.download(file, reader.MOST_BYTES)
    known = file.name.lower().endswith((*reader.EXPORTS, *reader.TEXTS, ".zip"))
    name = file.name if known else file.name + _suffix_for(file.media_type)
    rows = reader.rows_of(name, content, actx.clock.now(), any_list)
    try:
        plan = await _planned(actx, name, content, rows)
    except reader.NotAList:
        kept: Finish = await registry.tools["document_keep"].function(actx, file=file)
        return kept
    except BadFile as error:
        reason = await actx.say(f"imports.file_{error.reason}", name=file.name, **error.values)
        raise Refuse(Result(text=reason, outside=True)) from None
    if report:
        return await _report(actx, plan)
    asked = call("file_import", file=file.model_dump(), any_list=any_list)
    as_document = call("document_keep", file=file.model_dump())
    return await _import(actx, plan, asked, as_document if name.endswith(reader.TEXTS) else None)


@tool("Import an .ics file, for the buttons of older previews.", for_model=False, timeout=TIMEOUT)
async def calendar_import(
    actx: AsyncToolContext, file: Attachment, *, registry: Registry
) -> Result | Finish:
    done: Result | Finish = await file_import.function(actx, file, registry=registry)
    return done


@tool("Add a Markdown checklist as todos, with its ticks and sub-items.", timeout=TIMEOUT)
async def checklist_import(
    actx: AsyncToolContext, text: str, report: SkipJsonSchema[bool] = False
) -> Result | Finish:
    plan = await _planned(actx, "", text.encode(), checklist.read(text))
    if report:
        return await _report(actx, plan)
    return await _import(actx, plan, call("checklist_import", text=text))


@tool("Explain how to import from Todoist, TickTick, Google or another Steward.", risk="read")
def import_help(ctx: ToolContext) -> Result:
    return Result(text=ctx.say("imports.guide"))


async def _planned(
    actx: AsyncToolContext, name: str, content: bytes, source: Iterator[Row]
) -> ImportPlan:
    rows = await slices.collect(actx, source, MOST_ROWS)
    if len(rows) > MOST_ROWS:
        raise BadFile("too_many_rows", limit=f"{MOST_ROWS:,}")
    plan = ImportPlan(name, sha256(content).hexdigest()[:16])
    for kind in plan.kinds_to_compare(rows):
        ids = await actx.transact(partial(_ids, plan, rows, kind))
        await slices.for_each(actx, in_batches(ids, batches.BATCH), partial(_hold, plan, kind))
    await slices.for_each(actx, subtasks.folded(rows), plan.add)
    return plan


def _ids(plan: ImportPlan, rows: list[Row], kind: type[Item], ctx: ToolContext) -> list[str]:
    """Of the items to compare with. A short list of tasks need not meet every todo."""
    if len(rows) <= FEW_ROWS and not any(isinstance(row, ExportRow) for row in rows):
        return likely_held(ctx, [row for row in rows if isinstance(row, TaskRow)], plan.digest)
    return list(ctx.mine.revisions(kind))


def _hold(plan: ImportPlan, kind: type[Item], ctx: ToolContext, ids: Sequence[str]) -> None:
    for item in ctx.mine.some(kind, ids):
        plan.hold(item)


async def _import(
    actx: AsyncToolContext, plan: ImportPlan, asked: Call, as_document: Call | None = None
) -> Finish:
    def in_full(ctx: ToolContext) -> tuple[Choice, ...]:
        button = ctx.button("imports.show_all", asked.but(report=True), keep=True)
        return (button,) if views.is_cut_short(plan) else ()

    def confirm(ctx: ToolContext) -> None:
        _check_room(ctx, plan)
        other = (ctx.button("imports.as_document", as_document),) if as_document else ()
        preview = Result(text=views.preview(ctx, plan), choices=in_full(ctx) + other, outside=True)
        ctx.confirm(preview, plan.replaced)

    def finish(ctx: ToolContext) -> Result:
        confirm(ctx)
        old_settings = ctx.profile.model_dump(mode="json", include=set(plan.settings))
        if plan.settings:
            ctx.update_profile(**plan.settings)
        going = batches.start(ctx, run.but(old_settings=old_settings))
        whole = going.stored == going.batches
        heading = (views.receipt if whole else views.started)(ctx, plan.name, going.counts)
        if whole and plan.only_cancels:
            heading = views.cancellations(ctx, plan, "cancelled")
        text = Text.join("\n", [heading, views.notes(ctx, plan)])
        about = Ref.to(*plan.items) if len(plan.items) == 1 else ()
        return Result(text=text, choices=in_full(ctx), about=about, undo=going.undo, outside=True)

    if not (plan.items or plan.settings):
        return lambda ctx: Result(
            text=views.nothing_to_add(ctx, plan), choices=in_full(ctx), outside=True
        )
    await actx.transact(confirm)
    parts = list(in_batches(restore.in_order(plan.items), batches.BATCH))
    run = Import(name=plan.name, counts=plan.counts, batches=len(parts), at=actx.clock.now())
    await slices.for_each(actx, enumerate(parts), lambda ctx, part: batches.stage(ctx, run, *part))
    return finish


async def _report(actx: AsyncToolContext, plan: ImportPlan) -> Result:
    lines: list[str] = []
    await slices.for_each(
        actx,
        [*plan.remarks, *plan.known],
        lambda ctx, remark: lines.append(views.report_line(ctx, remark).plain),
    )
    return Result(text=await actx.say("imports.report"), file=views.report(lines))


def _check_room(ctx: ToolContext, plan: ImportPlan) -> None:
    ctx.need_disk_space()
    limit = ctx.settings.item_limit
    for name, count in plan.counts.items():
        kind = KINDS[name]
        more = count - sum(each.kind == name for each in plan.replaced)
        if issubclass(kind, Named) and ctx.mine.count(kind) + more > limit:
            raise Refuse(ctx.say("tools.full", limit=f"{limit:,}"))


def _suffix_for(media_type: str) -> str:
    suffixes = {"text/calendar": ".ics", "text/vcard": ".vcf", "text/x-vcard": ".vcf"}
    return suffixes.get(media_type.partition(";")[0], "")
