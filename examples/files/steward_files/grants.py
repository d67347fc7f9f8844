"""Which folders are whose. The operator says so in `grants.toml`, in the plug-in's own folder."""

import tomllib
from pathlib import Path, PurePosixPath

from steward import Context, Refuse

FILE = "grants.toml"


def granted(context: Context) -> dict[str, Path]:
    """The caller's folders, by the names that they go by in the chat."""
    try:
        grants = tomllib.loads((context.folder / FILE).read_text(encoding="utf-8-sig"))
    except FileNotFoundError:
        grants = {}
    except (tomllib.TOMLDecodeError, UnicodeDecodeError) as error:
        raise Refuse(f"{FILE} needs mending by whoever runs Steward: {error}.") from None
    folders = grants.get(context.user)
    if not isinstance(folders, dict) or not folders:
        raise Refuse(
            "No folder is shared with you. Whoever runs Steward can add one "
            f'under ["{context.user}"] in plugins/{context.folder.name}/{FILE}.'
        )
    roots = {name: Path(str(path)).expanduser() for name, path in folders.items()}
    for name, root in roots.items():
        if not root.is_absolute():
            raise Refuse(f"In {FILE}, {name} needs a full path.")
    return roots


def place(context: Context, folder: str) -> tuple[str, Path, PurePosixPath]:
    """From words such as `Downloads/scans`: the grant's name, its root, and the path within."""
    roots = granted(context)
    first, *rest = PurePosixPath(folder).parts or ("",)
    named = [name for name in roots if not first or name.casefold() == first.casefold()]
    if len(named) != 1 or any(part.startswith(".") or "\0" in part for part in rest):
        raise Refuse(f"Please name one of your folders, or a folder inside it: {', '.join(roots)}.")
    return named[0], roots[named[0]], PurePosixPath(*rest)
