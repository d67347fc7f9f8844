"""Keeps the frozen encoder's output between runs, since encoding takes as long as training."""

import sqlite3
from pathlib import Path

import numpy as np

from steward.contracts.embedder import TokenEmbedder, TokenVectors


class EncoderCache:
    def __init__(self, embedder: TokenEmbedder, file: Path) -> None:
        file.parent.mkdir(parents=True, exist_ok=True)
        self._embedder = embedder
        self._db = sqlite3.connect(file, isolation_level=None)
        self._db.execute("pragma synchronous = off")
        self._db.execute("pragma journal_mode = wal")
        self._db.execute("create table if not exists tokens (text primary key, offsets, vectors)")

    def encode(self, text: str) -> TokenVectors:
        row = self._db.execute("select * from tokens where text = ?", (text,)).fetchone()
        if row is None:
            made = self._embedder.embed_tokens(text)
            row = text, made.offsets.tobytes(), made.vectors.astype(np.float16).tobytes()
            self._db.execute("insert into tokens values (?, ?, ?)", row)
        offsets = np.frombuffer(row[1], np.int32).reshape(-1, 2)
        vectors = np.frombuffer(row[2], np.float16).reshape(len(offsets), -1)
        return TokenVectors(offsets, vectors.astype(np.float32))
