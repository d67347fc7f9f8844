"""JSON logs that hold neither user text nor secrets."""

import json
import logging
import traceback
from datetime import UTC, datetime
from pathlib import Path

from steward import metrics


class JsonFormatter(logging.Formatter):
    """Libraries' messages and exceptions' texts can quote anything, so only their places show."""

    def format(self, record: logging.LogRecord) -> str:
        ours = record.name.startswith("steward")
        line: dict[str, object] = {
            "at": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": record.getMessage() if ours else f"{record.filename}:{record.lineno}",
        }
        if trace := getattr(record, "trace", ""):
            line["trace"] = trace
        if record.exc_info and (error := record.exc_info[1]):
            while isinstance(error, BaseExceptionGroup):
                error = error.exceptions[0]
            frames = traceback.extract_tb(error.__traceback__)
            line["error"] = type(error).__name__
            line["frames"] = [f"{Path(f.filename).name}:{f.lineno} {f.name}" for f in frames]
        return json.dumps(line)


def _counted(record: logging.LogRecord) -> bool:
    if record.levelno >= logging.WARNING:
        metrics.failures.labels(record.name).inc()
    return True


def start_logging(level: int) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(JsonFormatter())
    handler.addFilter(_counted)
    logging.basicConfig(level=max(level, logging.WARNING), handlers=[handler], force=True)
    logging.captureWarnings(True)
    for package in ("steward", "steward_integrations", "steward_scheduler"):
        logging.getLogger(package).setLevel(level)
