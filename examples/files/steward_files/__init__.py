"""Finds and tidies files in granted folders. Nothing is ever deleted or overwritten."""

import os
from datetime import datetime
from fnmatch import fnmatchcase
from itertools import islice
from pathlib import Path, PurePosixPath
from typing import Literal
from unicodedata import normalize

from steward import Context, Refuse, tool
from steward_files.grants import granted, place
from steward_files.plans import Plan, carry_out, files, plan, put_back, recorded
from steward_files.tree import Tree

MOST_FOUND = 30
MOST_SEARCHED = 100_000
TRASH = PurePosixPath(".trash")
TYPES = {
    "Documents": "pdf doc docx odt rtf txt md xls xlsx ods csv ppt pptx odp epub",
    "Images": "jpg jpeg png gif webp heic svg tif tiff bmp",
    "Audio": "mp3 m4a wav flac ogg opus aac",
    "Video": "mp4 mov mkv webm avi",
    "Archives": "zip tar gz bz2 xz 7z rar",
}
_TYPE_OF = {f".{ending}": name for name, endings in TYPES.items() for ending in endings.split()}

By = Literal["type", "date"]


@tool(
    "Find the person's files by part of their name, or a pattern such as *.pdf.",
    examples=["find files named invoice", "do I have any PDFs in Downloads?"],
    phrases=[
        "find [my|the|a] (file|files) [named|called] {name} [in {folder:word}]",
        "find [all] my {name:word} files [in {folder:word}]",
    ],
    risk="read",
)
def file_find(context: Context, name: str, folder: str = "") -> str:
    found = [
        f"{grant}/{path}"
        for each in ([folder] if folder else granted(context))
        for grant, root, within in [place(context, each)]
        for path, _ in _files(root, within, deep=True)
        if _fits(path, name)
    ]
    more = [f"…and {len(found) - MOST_FOUND:,} more"] if len(found) > MOST_FOUND else []
    return "\n".join([*found[:MOST_FOUND], *more]) or f"I found no file like “{name}”."


def preview_organising(context: Context, by: By, folder: str) -> str:
    planned, grant = _organising(context, by, folder), place(context, folder)[0]
    return planned.preview(f"Move {files(len(planned.moves))} in {grant}:")


@tool(
    "Sort the loose files of a folder into subfolders, by type or by month.",
    examples=["organise Downloads by type", "tidy up my scans by date"],
    phrases=["(organise|organize|tidy [up]) [my] (files|{folder:short} [folder]) by {by:word}"],
    preview=preview_organising,
    undo=put_back,
    idempotent=True,
)
def file_organise(context: Context, by: By, folder: str = "") -> str:
    return carry_out(context, recorded(context) or _organising(context, by, folder), "Moved {}.")


def preview_trashing(context: Context, name: str, folder: str) -> str:
    planned, grant = _trashing(context, name, folder), place(context, folder)[0]
    return planned.preview(f"Move {files(len(planned.moves))} to the trash of {grant}:")


@tool(
    "Move files to their folder's trash, by part of their name or a pattern.",
    examples=["trash the files named *.tmp in Downloads"],
    phrases=["(trash|delete) [the] (file|files) [named|called] {name} [(in|from) {folder:word}]"],
    preview=preview_trashing,
    undo=put_back,
    idempotent=True,
)
def file_trash(context: Context, name: str, folder: str = "") -> str:
    planned = recorded(context) or _trashing(context, name, folder)
    return carry_out(context, planned, "Moved {} to the trash.")


def _organising(context: Context, by: By, folder: str) -> Plan:
    def subfolder(path: PurePosixPath, facts: os.stat_result) -> str:
        if by == "type":
            return _TYPE_OF.get(path.suffix.lower(), "Other")
        return f"{datetime.fromtimestamp(facts.st_mtime, context.now.tzinfo):%Y-%m}"

    _, root, within = place(context, folder)
    if not (loose := _files(root, within, deep=False)):
        raise Refuse("There are no loose files there.")
    return plan(root, ((p, facts.st_ino, within / subfolder(p, facts)) for p, facts in loose))


def _trashing(context: Context, name: str, folder: str) -> Plan:
    _, root, within = place(context, folder)
    found = [(path, facts) for path, facts in _files(root, within, deep=True) if _fits(path, name)]
    if not found:
        raise Refuse(f"I found no file like “{name}”.")
    return plan(root, ((path, facts.st_ino, TRASH) for path, facts in found))


def _files(
    root: Path, within: PurePosixPath, deep: bool
) -> list[tuple[PurePosixPath, os.stat_result]]:
    try:
        found = list(islice(Tree(root).files(within, deep), MOST_SEARCHED + 1))
    except OSError:
        raise Refuse("I can't open that folder. It may be missing, or a link.") from None
    if len(found) > MOST_SEARCHED:
        raise Refuse(f"That holds over {MOST_SEARCHED:,} files. Please name a folder inside it.")
    return found


def _fits(path: PurePosixPath, name: str) -> bool:
    have, want = (normalize("NFC", each).casefold() for each in (path.name, name))
    return bool(want) and (want in have or fnmatchcase(have, want))
