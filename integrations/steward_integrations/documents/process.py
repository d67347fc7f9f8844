"""Reads PDF and Word files in a process of their own.

Their parsers are Python. In a thread they would take the interpreter from everyone's replies, and
could not be stopped at a deadline.
"""

import os
import subprocess
import sys
from pathlib import PurePath

from pydantic import TypeAdapter

from steward.contracts.documents import MOST_SECONDS, TEXT_SUFFIXES, Cause, Page, Unreadable
from steward_integrations.documents.reader import read_document

_Answer: TypeAdapter[list[Page] | Cause] = TypeAdapter(list[Page] | Cause)


def read_with_deadline(name: str, content: bytes, seconds: float = MOST_SECONDS) -> list[Page]:
    suffix = PurePath(name).suffix.lower()
    if suffix in TEXT_SUFFIXES:
        return read_document(name, content)
    # The name stays off the command line, where other users of the machine could read it.
    command = [sys.executable, "-P", "-m", __package__, f"file{suffix}"]
    try:
        child = subprocess.run(command, input=content, capture_output=True, timeout=seconds)
    except subprocess.TimeoutExpired:
        raise Unreadable("too_slow") from None
    answer = "damaged" if child.returncode else _Answer.validate_json(child.stdout)
    if isinstance(answer, str):
        raise Unreadable(answer)
    return answer


def serve() -> None:
    """The child's side: a file on standard input, and its pages or a cause on standard output."""
    if sys.platform != "win32":
        import resource

        os.nice(19)
        # The parent's deadline dies with the parent.
        resource.setrlimit(resource.RLIMIT_CPU, (MOST_SECONDS + 1, MOST_SECONDS + 1))
    answer: list[Page] | Cause
    try:
        answer = read_document(sys.argv[1], sys.stdin.buffer.read())
    except Unreadable as error:
        answer = error.cause
    sys.stdout.buffer.write(_Answer.dump_json(answer))
