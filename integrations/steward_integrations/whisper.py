"""Speech to text on this machine, with faster-whisper: the extra `voice`."""

import logging
import time
from io import BytesIO
from threading import Lock
from typing import Any

from steward.contracts.transcriber import Inaudible

log = logging.getLogger(__name__)

RATE = 16_000
RETRY_SECONDS = 60
FORMATS = "ogg,mp3,wav,flac,aac,amr,aiff,matroska,webm,mov,mp4,m4a"
"""Leaves out playlists, through which a file could make FFmpeg open other files and addresses."""


class Whisper:
    def __init__(self, model: str) -> None:
        """`model` is a size such as `small`, a name on Hugging Face, or a folder."""
        self._name = model
        self._model: Any = None
        self._retry_at = 0.0
        self._loading = Lock()

    def transcribe(self, audio: bytes, most_seconds: int) -> str:
        try:
            samples = _decoded(audio, most_seconds)
            model = self._loaded()
        except ImportError:
            raise Inaudible("not_installed") from None
        # Without the voice detector, Whisper makes up words for silence.
        segments, _ = model.transcribe(samples, vad_filter=True, condition_on_previous_text=False)
        return "".join(segment.text for segment in segments).strip()

    def _loaded(self) -> Any:
        from faster_whisper import WhisperModel

        with self._loading:
            if not self._model and time.monotonic() >= self._retry_at:
                try:
                    self._model = WhisperModel(self._name, device="cpu", compute_type="int8")
                except Exception as error:
                    log.error("cannot load STEWARD_VOICE_MODEL", exc_info=error)
                    self._retry_at = time.monotonic() + RETRY_SECONDS
        if not self._model:
            raise Inaudible("no_model")
        return self._model


def _decoded(audio: bytes, most_seconds: int) -> Any:
    """Stops at the limit: a small file can hold many hours, whatever its header says."""
    import av
    import numpy as np

    resampler, pieces, length = av.AudioResampler("flt", "mono", RATE), [], 0
    try:
        with av.open(BytesIO(audio), options={"format_whitelist": FORMATS}) as file:
            for frame in file.decode(audio=0):
                for piece in resampler.resample(frame):
                    pieces.append(piece.to_ndarray()[0])
                    length += piece.samples
                if length > most_seconds * RATE:
                    raise Inaudible("too_long")
        return np.concatenate(pieces)
    except (av.FFmpegError, IndexError, ValueError):
        raise Inaudible("unreadable") from None
