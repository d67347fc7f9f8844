"""Makes an owner's vectors and terms comparable with each other, and with nobody else's."""

from functools import lru_cache
from hashlib import blake2b, shake_256
from uuid import UUID

import numpy as np
from numpy.typing import NDArray

from steward.store.keys import Key

ROUNDS = 3

Vectors = NDArray[np.floating]


class Disguise:
    def __init__(self, key: Key) -> None:
        self._secret = key.derive("memory:index")

    def point_id(self, *parts: object) -> UUID:
        return UUID(bytes=self._hash(b"point", ":".join(map(str, parts)), 16))

    def term(self, term: str) -> int:
        return int.from_bytes(self._hash(b"term", term, 4))

    def turn(self, vectors: Vectors) -> Vectors:
        """Rotates each row, which keeps every dot product.

        A round flips signs, shuffles, and mixes with the Hartley transform, which is orthogonal at
        any width. A matrix to the same effect would take 590 KB an owner.
        """
        for signs, order in zip(*_rounds(self._secret, vectors.shape[-1]), strict=True):
            spectrum = np.fft.fft((vectors * signs)[..., order], norm="ortho")
            vectors = spectrum.real - spectrum.imag
        return vectors

    def _hash(self, purpose: bytes, text: str, size: int) -> bytes:
        return blake2b(text.encode(), digest_size=size, key=self._secret, person=purpose).digest()


@lru_cache(maxsize=64)
def _rounds(secret: bytes, width: int) -> tuple[Vectors, NDArray[np.intp]]:
    # Drawn from a hash, as NumPy's generators may change between releases.
    stream = shake_256(secret).digest(2 * ROUNDS * width * 8)
    flips, ranks = np.frombuffer(stream, "<u8").reshape(2, ROUNDS, width)
    return np.where(flips & 1, 1.0, -1.0), np.argsort(ranks, kind="stable")
