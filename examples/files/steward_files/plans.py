"""Moves are planned and written down before any is made, for Undo and for a crash halfway."""

import json
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from itertools import count
from pathlib import Path, PurePosixPath

from steward import Context, Failure, Refuse
from steward_files.grants import granted
from steward_files.tree import Move, Tree

MOST_MOVES = 1000
MOST_NAMED = 10


@dataclass(frozen=True)
class Plan:
    root: str
    moves: list[Move]
    new_folders: list[str]

    def preview(self, heading: str) -> str:
        return "\n".join([heading, *(f"{move.source} → {move.target}" for move in self.moves)])


def plan(root: Path, wishes: Iterable[tuple[PurePosixPath, int, PurePosixPath]]) -> Plan:
    """Each wish is a file, its inode and the folder to put it in. A name in use gets a number."""
    tree, moves = Tree(root), dict[PurePosixPath, Move]()
    for path, inode, folder in wishes:
        if len(moves) == MOST_MOVES:
            raise Refuse(f"That's over {MOST_MOVES:,} files. Please take fewer at a time.")
        names = (f"{path.stem} ({n}){path.suffix}" if n > 1 else path.name for n in count(1))
        free = (folder / name for name in names if tree.inode(folder / name) is None)
        target = next(each for each in free if each not in moves)
        moves[target] = Move(str(path), str(target), inode)
    new = {str(target.parent) for target in moves if tree.inode(target.parent) is None}
    return Plan(str(root), list(moves.values()), sorted(new))


def recorded(context: Context) -> Plan | None:
    if not (file := _record(context)).exists():
        return None
    kept = json.loads(file.read_bytes())
    if Path(kept["root"]) not in granted(context).values():
        raise Refuse("That folder is no longer shared with you.")
    return Plan(kept["root"], [Move(**move) for move in kept["moves"]], kept["new_folders"])


def carry_out(context: Context, planned: Plan, receipt: str) -> str:
    (file := _record(context)).parent.mkdir(exist_ok=True)
    file.with_suffix(".new").write_text(json.dumps(asdict(planned)))
    file.with_suffix(".new").replace(file)
    return _move(planned.root, planned.moves, receipt)


def put_back(context: Context) -> str:
    if not (planned := recorded(context)):
        raise Refuse("I no longer have a record of those moves.")
    receipt = _move(planned.root, [move.back() for move in planned.moves], "Put back {}.")
    for folder in planned.new_folders:
        Tree(Path(planned.root)).remove_if_empty(PurePosixPath(folder))
    return receipt


def files(number: int) -> str:
    return "1 file" if number == 1 else f"{number:,} files"


def _move(root: str, moves: list[Move], receipt: str) -> str:
    left = [move.source for move in moves if not Tree(Path(root)).move(move)]
    names = ", ".join(left[:MOST_NAMED]) + (", …" if len(left) > MOST_NAMED else "")
    rest = f"I couldn't move {files(len(left))} (gone, protected, or the name is taken): {names}"
    if len(left) == len(moves):
        raise Failure(rest)
    return receipt.format(files(len(moves) - len(left))) + (f"\n{rest}" if left else "")


def _record(context: Context) -> Path:
    return context.folder / "moves" / f"{context.key}.json"
