"""A granted folder. Every path is opened a part at a time without following links, so even a link
that appears halfway through cannot lead out of it."""

import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

_FOLDER = os.O_RDONLY | os.O_DIRECTORY


@dataclass(frozen=True)
class Move:
    source: str
    target: str
    inode: int
    """Tells the file from another that has since taken its name."""

    def back(self) -> "Move":
        return Move(self.target, self.source, self.inode)


@dataclass(frozen=True)
class Tree:
    root: Path

    def files(
        self, within: PurePosixPath, deep: bool
    ) -> Iterator[tuple[PurePosixPath, os.stat_result]]:
        """Ordinary files only: no links, and nothing hidden."""
        with self._opened(within) as folder, os.scandir(folder) as entries:
            found = {e.name: e.stat(follow_symlinks=False) for e in entries if e.name[0] != "."}
        for name, facts in sorted(found.items()):
            if stat.S_ISREG(facts.st_mode):
                yield within / name, facts
            elif deep and stat.S_ISDIR(facts.st_mode):
                with suppress(OSError):
                    yield from self.files(within / name, deep)

    def inode(self, path: PurePosixPath) -> int | None:
        with suppress(OSError), self._opened(path.parent) as folder:
            return os.stat(path.name, dir_fd=folder, follow_symlinks=False).st_ino
        return None

    def move(self, move: Move) -> bool:
        """Whether the file is now at its target. Doing it twice is harmless."""
        source, target = PurePosixPath(move.source), PurePosixPath(move.target)
        if self.inode(source) != move.inode:
            return self.inode(target) == move.inode
        try:
            with self._opened(source.parent) as old, self._opened(target.parent, make=True) as new:
                # Renaming would replace a file, so the name is first claimed with an empty one.
                os.close(os.open(target.name, os.O_CREAT | os.O_EXCL, 0o600, dir_fd=new))
                try:
                    os.rename(source.name, target.name, src_dir_fd=old, dst_dir_fd=new)
                except OSError:
                    os.unlink(target.name, dir_fd=new)
                    raise
        except OSError:
            return False
        return True

    def remove_if_empty(self, path: PurePosixPath) -> None:
        with suppress(OSError), self._opened(path.parent) as folder:
            os.rmdir(path.name, dir_fd=folder)

    @contextmanager
    def _opened(self, path: PurePosixPath, make: bool = False) -> Iterator[int]:
        folder = os.open(self.root, _FOLDER)
        try:
            for part in path.parts:
                if make:
                    with suppress(FileExistsError):
                        os.mkdir(part, dir_fd=folder)
                inner = os.open(part, _FOLDER | os.O_NOFOLLOW, dir_fd=folder)
                os.close(folder)
                folder = inner
            yield folder
        finally:
            os.close(folder)
