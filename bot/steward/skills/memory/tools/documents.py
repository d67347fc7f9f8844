"""Keeping a file that was sent in chat."""

from functools import partial
from hashlib import sha256
from pathlib import PurePath

from steward.contracts.documents import (
    MOST_BYTES,
    MOST_CHARACTERS,
    SUFFIXES,
    TEXT_SUFFIXES,
    Page,
    ReadDocument,
    Unreadable,
)
from steward.contracts.index import IndexUnavailable
from steward.contracts.lanes import Lane
from steward.contracts.messages import Attachment
from steward.contracts.text import Text
from steward.domain.memory.passages import Backlog, Document, Passage, cut, remove_document
from steward.domain.memory.recall import Recall
from steward.language.masking import mask_cards
from steward.skills.memory.tools.save import RETRY_SECONDS
from steward.tools.async_context import AsyncToolContext, Finish
from steward.tools.context import ToolContext
from steward.tools.results import Call, Ref, Refuse, Result, TryAgain, call
from steward.tools.tool import tool

AT_ONCE = 100
"""Passages written in one transaction, during which everyone else's turns wait."""
PROGRESS_STEPS = 4
WORTH_PROGRESS = 300
READ_AT_ONCE = 2
PAGES_AT_ONCE = 8


class DocumentReader:
    """Reads files on threads of its own, so that slow ones leave recall's threads free."""

    def __init__(self, *, read: ReadDocument) -> None:
        self._read = read
        self._quick = Lane("texts", 1)
        self._slow = Lane("documents", READ_AT_ONCE)

    async def passages(
        self, actx: AsyncToolContext, name: str, content: bytes
    ) -> tuple[tuple[Page, ...], bool]:
        """Return the passages, and whether a card number was masked in them."""
        lane = self._quick if name.lower().endswith(TEXT_SUFFIXES) else self._slow
        pages = await lane.run(self._read, name, content)
        passages, masked = list[Page](), False
        for start in range(0, len(pages), PAGES_AT_ONCE):
            await actx.give_way()
            more, hidden = await self._quick.run(_cut, pages[start : start + PAGES_AT_ONCE])
            passages, masked = passages + more, masked or hidden
        return tuple(passages), masked


def claim_file(attachment: Attachment, _caption: str) -> Call | None:
    if PurePath(attachment.name).suffix.lower() not in SUFFIXES:
        return None
    return call("document_keep", file=attachment.model_dump())


@tool("Keep a file so that it can be searched.", for_model=False, timeout=600)
async def document_keep(
    actx: AsyncToolContext, file: Attachment, *, reader: DocumentReader
) -> Finish:
    content = await actx.download(file, MOST_BYTES)
    try:
        passages, masked = await reader.passages(actx, file.name, content)
    except Unreadable as error:
        values = {"name": file.name, "limit": f"{MOST_CHARACTERS:,}"}
        raise Refuse(await actx.say(f"memory.file_{error.cause}", **values)) from None
    digest = sha256(content).hexdigest()

    def finish(ctx: ToolContext) -> Result:
        held = ctx.mine.all(Document)
        if same := next((each for each in held if each.digest == digest), None):
            return Result(text=ctx.say("memory.file_known", name=same.title), about=Ref.to(same))
        older = [each for each in held if each.title == file.name]
        question = "memory.confirm_newer_file" if older else "memory.confirm_file"
        ctx.confirm(ctx.say(question, name=file.name), older)
        for each in older:
            remove_document(ctx.mine, each)
        document = ctx.put(Document(title=file.name, digest=digest, at=ctx.now))
        if long := len(passages) > AT_ONCE:
            ctx.put(Backlog(document=document.id, passages=passages))
            job = call("document_import", document=document.id)
            ctx.later(job, if_failed=call("document_stopped", document=document.id))
        else:
            _shelve(document.id, passages, 0, ctx)
        said = ctx.say("memory.file_started" if long else "memory.file_kept", name=file.name)
        text = Text.join("\n", [said, ctx.say("memory.card_masked") if masked else ""])
        return Result(text=text, about=Ref.to(document), undo=False)

    return finish


@tool("Finish keeping a long document.", risk="read", for_model=False, timeout=3600)
async def document_import(actx: AsyncToolContext, document: str, *, recall: Recall) -> Finish:
    owner, kept, backlog = await actx.transact(
        lambda ctx: (
            ctx.owner,
            ctx.mine.get(Document, document),
            ctx.mine.one(Backlog, document),
        )
    )
    if not kept:
        return lambda _: Result()
    if backlog:
        for start in range(0, len(backlog.passages), AT_ONCE):
            await actx.give_way()
            await actx.transact(partial(_shelve, document, backlog.passages, start))
        await actx.transact(lambda ctx: ctx.mine.remove(backlog))

    shown = 0

    async def progress(done: int, total: int) -> None:
        nonlocal shown
        step = PROGRESS_STEPS * done // total
        if step > shown and total > WORTH_PROGRESS:
            shown, percent = step, 100 * step // PROGRESS_STEPS
            text = await actx.say("memory.file_progress", name=kept.title, percent=percent)
            await actx.transact(lambda ctx: ctx.notify(Result(text=text)))

    try:
        await recall.catch_up(owner, progress)
    except IndexUnavailable:
        raise TryAgain(RETRY_SECONDS) from None

    def finish(ctx: ToolContext) -> Result:
        if not ctx.mine.get(Document, document):
            return Result()
        return Result(text=ctx.say("memory.file_kept", name=kept.title))

    return finish


@tool("Say that a long document was kept only in part.", risk="read", for_model=False)
def document_stopped(ctx: ToolContext, document: str) -> Result:
    if not (kept := ctx.mine.get(Document, document)):
        return Result()
    again = ctx.button("memory.file_resume", call("document_import", document=document))
    return Result(text=ctx.say("memory.file_stopped", name=kept.title), choices=(again,))


def _cut(read: list[Page]) -> tuple[list[Page], bool]:
    pages = [(page, mask_cards(page.text)) for page in read]
    passages = (Page(number=page.number, text=part) for page, text in pages for part in cut(text))
    return list(passages), any(page.text != text for page, text in pages)


def _shelve(document_id: str, passages: tuple[Page, ...], start: int, ctx: ToolContext) -> None:
    """Writes one batch. Its ids are fixed, so that a repeat after a crash adds nothing."""
    store = ctx.directory.items(ctx.owner)
    if not (document := store.get(Document, document_id)):
        return
    ctx.need_disk_space()
    for number, page in enumerate(passages[start : start + AT_ONCE], start):
        store.put(
            Passage(
                id=f"{document.id}-{number:05}",
                owner=document.owner,
                title=page.text,
                at=document.at,
                document=document.id,
                name=document.title,
                page=page.number,
            )
        )
