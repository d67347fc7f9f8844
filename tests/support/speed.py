"""A pytest plug-in that stops the suite from paying for the same work in every test."""

import gc
import os
import shutil
import sys

import pytest
from sqlalchemy import Engine, event

RAM_DISK = "/dev/shm"
ROOMY = 2 << 30

# Containers often turn bytecode off. Every worker and child process then compiles the source anew.
sys.dont_write_bytecode = False
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

# No test cuts the power, so waiting for a disk proves nothing.
if os.access(RAM_DISK, os.W_OK) and shutil.disk_usage(RAM_DISK).free > ROOMY:
    os.environ.setdefault("PYTEST_DEBUG_TEMPROOT", RAM_DISK)

# As the `steward` command does.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

gc.set_threshold(50_000, 20, 100)


@pytest.hookimpl(trylast=True)
def pytest_sessionfinish():
    """Spares the collections that pytest and Python run over everything before they exit."""
    gc.freeze()


class CompiledStatements(dict):
    """SQLAlchemy's cache of compiled SQL, keyed by the dialect's name instead of its instance."""

    def get(self, key, default=None):
        return super().get((key[0].name, *key[1:]), default)

    def __setitem__(self, key, compiled):
        super().__setitem__((key[0].name, *key[1:]), compiled)


_compiled = CompiledStatements()


@event.listens_for(Engine, "engine_connect")
def share_compiled_statements(connection):
    """Each test has an engine of its own, which would compile every statement again."""
    connection.execution_options(compiled_cache=_compiled)
