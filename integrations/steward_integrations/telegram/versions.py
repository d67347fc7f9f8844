"""Tells a real edit from an `edited_message` that changes nothing a person typed."""

import hashlib
from typing import NamedTuple

from steward_integrations.recent import Recent


class Version(NamedTuple):
    update_id: int
    digest: str
    key: str


class Versions:
    """The wordings that each recent message has had.

    A key is made from the words. So after a restart, when nothing is remembered here, an edit that
    changes nothing has the key of what it repeats, and the inbox drops it.
    """

    def __init__(self) -> None:
        self._known: Recent[str, list[Version]] = Recent()

    def key(self, update_id: int, message: str, words: str) -> str | None:
        """The event's key, or None if the words are as they were."""
        digest = hashlib.sha256(words.encode()).hexdigest()[:16]
        versions = self._known[message] = self._known.get(message, [])
        if repeated := [each for each in versions if each[:2] == (update_id, digest)]:
            return repeated[0].key
        if versions and versions[-1].digest == digest:
            return None
        restored = any(each.digest == digest for each in versions)
        key = f"{message}:{update_id if restored else digest}"
        versions.append(Version(update_id, digest, key))
        return key
