"""The network's input for a sentence. Training and tagging both use this, so a change here needs
`make train`."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from steward.contracts.embedder import TokenVectors
from steward.language.script import HAN, fold

BUCKETS = 32_768
ENCODER_WIDTH = 384
_WORD = re.compile(r"[^\W\d_\u3400-\u9fff]+|\d+|\S")
"""A run of letters, a run of digits, or one other character, as each Chinese character is."""


@dataclass(frozen=True)
class Features:
    offsets: list[tuple[int, int]]
    """Where each word starts and ends."""
    hashes: NDArray[np.int64]
    """A row for each word: the bucket of its shape, then those of its spelling."""
    vectors: NDArray[np.float32]
    """A row for each word: the mean of the encoder's tokens in it."""


def features_of(text: str, encode: Callable[[str], TokenVectors] | None) -> Features:
    """`text` has to hold more than white space. With no `encode`, the vectors are zero."""
    folded = fold(text).encode(errors="replace").decode()  # The tokenizer refuses lone surrogates.
    offsets = [word.span() for word in _WORD.finditer(folded)]
    words = [folded[start:end] for start, end in offsets]
    around = zip(["", *words], words, [*words[1:], ""], strict=False)
    keys = [
        (_shape(text, *span), *_spelling(*three))
        for span, three in zip(offsets, around, strict=True)
    ]
    hashes = [[crc32(key.encode()) % BUCKETS for key in row] for row in keys]
    vectors = np.zeros((len(words), ENCODER_WIDTH), np.float32)
    # The encoder knows almost no Chinese characters, so such a sentence goes by its hashes alone.
    latin = sum(word.isascii() and word.isalpha() for word in words)
    if encode and len(HAN.findall(folded)) <= latin:
        tokens, spans = encode(folded), np.array(offsets)
        inside = (tokens.offsets[:, 0] < spans[:, 1:]) & (tokens.offsets[:, 1] > spans[:, :1])
        shares = inside / np.maximum(inside.sum(axis=1, keepdims=True), 1)
        vectors = np.einsum("wt,tv->wv", shares.astype(np.float32), tokens.vectors)
    return Features(offsets, np.array(hashes, np.int64), vectors)


def _shape(text: str, start: int, end: int) -> str:
    word = text[start:end]
    if HAN.match(word):
        return "han"
    joined = start > 0 and text[start - 1].isascii() and not text[start - 1].isspace()
    if word.isdigit():
        return f"digits {min(len(word), 5)} {joined}"
    if word.isalpha():
        return f"letters {word.isascii()} {start > 0 and word.istitle()} {joined}"
    return f"mark {word.isascii()} {joined}"


def _spelling(before: str, word: str, after: str) -> tuple[str, ...]:
    if HAN.match(word):
        before, after = ("0" if each.isdigit() else each for each in (before, after))
        return f"={word}", f"#{word}", f"<{before}{word}", f">{word}{after}"
    # Sorted letters survive the commonest slip, two letters swapped.
    return f"={word}", f"~{''.join(sorted(set(word)))}", f"^{word[:3]}", f"${word[-3:]}"
