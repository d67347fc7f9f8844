"""Sentence embeddings from a mean-pooled ONNX model, computed on this machine."""

from __future__ import annotations

import logging
import math
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from steward.contracts.embedder import EmbedderUnavailable, TokenVectors

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

log = logging.getLogger(__name__)

DEFAULT_MODEL = "Xenova/all-MiniLM-L6-v2"
TOKENIZER = "tokenizer.json"
WEIGHTS = ("onnx/model_quantized.onnx", "onnx/model.onnx", "model.onnx")
MOST_TOKENS = 256
RETRY_SECONDS = 600
HUB_ANSWERS_WITHIN, DOWNLOAD_WITHIN = 4, 20
"""Seconds from the start of the first download. After them it goes on with nobody waiting."""


class OnnxEmbedder:
    """`model` is a Hugging Face name or a folder. It is loaded by the first `embed`."""

    def __init__(self, model: str = DEFAULT_MODEL) -> None:
        self.name = model
        self._lock = threading.Lock()
        self._encoder: _Encoder | None = None
        self._retry_at = -math.inf
        self._download: _Download | None = None

    def embed(self, texts: Sequence[str]) -> NDArray[np.float32]:
        import numpy as np

        encoder = self._loaded()
        # A quantized model scales its activations per batch, so in a batch a text's vector would
        # depend on its neighbours. One at a time also spares the padding and its memory.
        rows = [encoder.encode(text) for text in texts]
        return np.stack(rows) if rows else np.empty((0, encoder.width), np.float32)

    def embed_tokens(self, text: str) -> TokenVectors:
        return self._loaded().tokens(text)

    def is_on_disk(self) -> bool:
        return bool(self._encoder or Path(self.name).expanduser().is_dir() or _cached(self.name))

    def download(self, seconds: float = 0) -> None:
        """Starts the download if one is needed, and waits that long for its end."""
        if download := self._downloading():
            download.ended.wait(seconds)

    def _downloading(self) -> _Download | None:
        # Some systems have no onnxruntime, and so no use for the files.
        if self.is_on_disk() or not find_spec("onnxruntime"):
            return None
        with self._lock:
            if not self._download or time.monotonic() >= self._download.retry_at:
                self._download = _Download(self.name, awaited=not self._download)
            return self._download

    def _loaded(self) -> _Encoder:
        if (download := self._downloading()) and not (download.wait() and self.is_on_disk()):
            raise EmbedderUnavailable(f"{self.name} has not been downloaded")
        with self._lock:
            if self._encoder is None and time.monotonic() >= self._retry_at:
                try:
                    self._encoder = _Encoder(*_locate(self.name))
                except Exception as error:  # The hub and the runtime share no narrower base.
                    self._retry_at = time.monotonic() + RETRY_SECONDS
                    log.warning("Cannot load the embedder %s: %s", self.name, type(error).__name__)
            if self._encoder is None:
                raise EmbedderUnavailable(f"cannot load {self.name}")
            return self._encoder


class _Encoder:
    def __init__(self, tokenizer_file: Path, weights_file: Path) -> None:
        import onnxruntime
        from tokenizers import Tokenizer

        self._tokenizer = Tokenizer.from_file(str(tokenizer_file))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(MOST_TOKENS)

        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # A long import leaves the other cores to other people.
        options.enable_cpu_mem_arena = False
        options.log_severity_level = 3
        self._session = onnxruntime.InferenceSession(
            str(weights_file), options, providers=["CPUExecutionProvider"]
        )
        self._inputs = [wanted.name for wanted in self._session.get_inputs()]
        self.width = len(self.encode(""))

    def encode(self, text: str) -> NDArray[np.float32]:
        import numpy as np

        pooled = self.tokens(text).vectors.mean(axis=0)
        return np.asarray(pooled / np.linalg.norm(pooled), np.float32)

    def tokens(self, text: str) -> TokenVectors:
        import numpy as np

        encoding = self._tokenizer.encode(text)
        ids = np.array([encoding.ids], np.int64)
        inputs = {
            "input_ids": ids,
            "attention_mask": np.ones_like(ids),
            "token_type_ids": np.zeros_like(ids),
        }
        vectors = self._session.run(None, {name: inputs[name] for name in self._inputs})[0][0]
        return TokenVectors(np.array(encoding.offsets, np.int32), vectors)


def _locate(model: str) -> tuple[Path, Path]:
    """The tokenizer and the weights, from a folder or else the cache."""
    if not (folder := Path(model).expanduser()).is_dir():
        folder = _cached(model) or folder
    if (weights := _weights(folder)) is None:
        raise FileNotFoundError(WEIGHTS[0])
    return folder / TOKENIZER, weights


def _weights(folder: Path) -> Path | None:
    return next((folder / name for name in WEIGHTS if (folder / name).is_file()), None)


def _cached(model: str) -> Path | None:
    from huggingface_hub import try_to_load_from_cache
    from huggingface_hub.errors import HFValidationError

    try:
        found = try_to_load_from_cache(model, TOKENIZER)
    except HFValidationError:  # The path of a folder that is not there.
        return None
    return Path(found).parent if isinstance(found, str) and _weights(Path(found).parent) else None


class _Download:
    """On a thread of its own, since the hub's client can take minutes to give up."""

    def __init__(self, model: str, awaited: bool) -> None:
        self._began = time.monotonic() if awaited else -math.inf
        self._answered, self.ended = threading.Event(), threading.Event()
        self.retry_at = math.inf
        threading.Thread(target=self._run, args=(model,), name="hub", daemon=True).start()

    def wait(self) -> bool:
        """Whether it has ended in time. All callers share the deadlines."""
        answered = self._answered.wait(self._left(HUB_ANSWERS_WITHIN))
        return answered and self.ended.wait(self._left(DOWNLOAD_WITHIN))

    def _left(self, seconds: float) -> float:
        return max(self._began + seconds - time.monotonic(), 0)

    def _run(self, model: str) -> None:
        from huggingface_hub import hf_hub_download
        from huggingface_hub.errors import EntryNotFoundError
        from huggingface_hub.utils.tqdm import disable_progress_bars

        log.info("Downloading the embedder %s", model)
        try:
            with disable_progress_bars():
                hf_hub_download(model, TOKENIZER)
                self._answered.set()
                for name in WEIGHTS:
                    with suppress(EntryNotFoundError):
                        hf_hub_download(model, name)
                        break
        except Exception as error:  # The hub and its HTTP client share no narrower base.
            log.warning("Cannot download the embedder %s: %s", model, type(error).__name__)
        finally:
            self.retry_at = time.monotonic() + RETRY_SECONDS
            self.ended.set()
            self._answered.set()
