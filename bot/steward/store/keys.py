"""One kind of key serves as master key, lookup key and every owner's data key."""

from __future__ import annotations

import hmac
import json
import secrets
from functools import cached_property

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from pydantic import BaseModel

KEY_BYTES = 32
NONCE_BYTES = 12
UNREADABLE = (InvalidTag, ValueError, TypeError)
"""What opening a damaged row raises."""


class Key:
    def __init__(self, secret: bytes) -> None:
        self._secret = secret

    @classmethod
    def generate(cls) -> Key:
        return cls(secrets.token_bytes(KEY_BYTES))

    def derive(self, purpose: str) -> bytes:
        """32 bytes that reveal nothing about this key, nor about its other purposes."""
        return hmac.digest(self._secret, purpose.encode(errors="replace"), "sha256")

    def digest(self, *parts: str) -> str:
        """A keyed hash, to test for equality without keeping the text."""
        return self.derive("digest:" + "\0".join(parts))[:16].hex()

    def seal(self, data: bytes, context: str) -> bytes:
        """Encrypts `data` so that it opens only with this key and the same `context`."""
        nonce = secrets.token_bytes(NONCE_BYTES)
        return nonce + self._cipher.encrypt(nonce, data, context.encode())

    def seal_model(self, model: BaseModel, context: str) -> bytes:
        """As JSON. Half an emoji, which JSON from outside can hold but UTF-8 cannot, becomes ?."""
        try:
            written = model.model_dump_json()
        except ValueError:
            written = json.dumps(model.model_dump(mode="json"), ensure_ascii=False)
        return self.seal(written.encode(errors="replace"), context)

    def unseal(self, sealed: bytes, context: str) -> bytes:
        """Raises `cryptography.exceptions.InvalidTag` for another key or context."""
        return self._cipher.decrypt(sealed[:NONCE_BYTES], sealed[NONCE_BYTES:], context.encode())

    def wrap(self, other: Key, context: str) -> bytes:
        return self.seal(other._secret, f"key:{context}")

    def unwrap(self, wrapped: bytes, context: str) -> Key:
        return Key(self.unseal(wrapped, f"key:{context}"))

    @cached_property
    def _cipher(self) -> AESGCM:
        return AESGCM(self.derive("seal"))
