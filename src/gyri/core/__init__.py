"""Shared by every layer: the version, the base of stored values, logging and the thread count."""

import logging
import math
import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import Annotated

import msgspec

__version__ = "0.3.0"

Count = Annotated[int, msgspec.Meta(ge=1)]
Positive = Annotated[float, msgspec.Meta(gt=0)]
NonNegative = Annotated[float, msgspec.Meta(ge=0)]
Fraction = Annotated[float, msgspec.Meta(ge=0, le=1)]
# Names become parts of file names and table headers.
Name = Annotated[str, msgspec.Meta(pattern=r"^[A-Za-z0-9][A-Za-z0-9_-]*\Z")]

SCHEDULER_LIMITS = ("SLURM_CPUS_PER_TASK", "NSLOTS", "LSB_DJOB_NUMPROC", "NCPUS", "OMP_NUM_THREADS")
CONTAINER_QUOTA = Path("/sys/fs/cgroup/cpu.max")

LOGGER = logging.getLogger("gyri")
_log_prefix = ContextVar("log_prefix", default="")
_notice_handler = ContextVar[Callable[[str], None] | None]("notice_handler", default=None)


class Settings(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """The base of everything stored as JSON or TOML. An unknown key is an error."""


@contextmanager
def log_context(case: str) -> Iterator[None]:
    """Prefix this thread's log lines with `case`, since cases run concurrently."""
    with _log_prefix.set(f"{case}: "):
        yield


def log_info(message: str, *values: object) -> None:
    LOGGER.info(f"%s{message}", _log_prefix.get(), *values)


@contextmanager
def log_duration(step: str) -> Iterator[None]:
    started = time.perf_counter()
    yield
    log_info("%s took %.2f s", step, time.perf_counter() - started)


@contextmanager
def redirect_notices(handler: Callable[[str], None] | None) -> Iterator[None]:
    """Send the notices of this thread to `handler`, or to the logger if it is None."""
    with _notice_handler.set(handler):
        yield


def log_notice(notice: str) -> None:
    """Pass `notice` to this thread's handler, or log it as a warning."""
    if handler := _notice_handler.get():
        with redirect_notices(None):  # The handler may be this function.
            handler(notice)
    else:
        LOGGER.warning("%s", notice)


def count_available_threads() -> int:
    """Return the number of usable cores, or fewer if a scheduler or a container granted fewer."""
    limits = [os.process_cpu_count() or 1]
    granted = (os.environ.get(name, "") for name in SCHEDULER_LIMITS)
    limits += [int(value) for value in granted if value.isdecimal()]
    if os.access(CONTAINER_QUOTA, os.R_OK):
        # Docker and Kubernetes show every core, but limit the microseconds per period.
        quota, period = CONTAINER_QUOTA.read_text().split()
        limits += [] if quota == "max" else [math.ceil(int(quota) / int(period))]
    return max(min(limits), 1)
