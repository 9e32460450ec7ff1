"""Settings for the whole process, which a library must not impose on another program."""

import ctypes
import logging
import os
import sys
from argparse import Namespace
from importlib import import_module

from gyri import api

M_TRIM_THRESHOLD, M_MMAP_THRESHOLD, M_MMAP_MAX, M_ARENA_MAX = -1, -3, -4, -8  # glibc's malloc.h


def prepare_process(arguments: Namespace) -> None:
    if arguments.command == "models":
        return
    threads = arguments.threads or api.count_available_threads()
    # Both libraries would otherwise use every core, whatever --threads says. numpy's matrix
    # products are small here, and its idle threads would spin on the network's cores.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    os.environ["ITK_GLOBAL_DEFAULT_NUMBER_OF_THREADS"] = str(threads)
    if arguments.command == "train":
        # Keep freed activations, which would otherwise be unmapped and faulted in at each step.
        _tune_malloc({M_TRIM_THRESHOLD: 2**31 - 1, M_MMAP_MAX: 0})
    else:
        # Memory that is freed in one thread's arena is not reused by another: over 100 MB in all.
        _tune_malloc({M_ARENA_MAX: max(threads // 2, 1)})
        # Map whole volumes, which would fragment the heap, and reuse the smaller temporaries.
        _tune_malloc({M_MMAP_THRESHOLD: 12 * 2**20, M_TRIM_THRESHOLD: 32 * 2**20})
    # With a read-only home, matplotlib would warn about the temporary directory that it uses.
    logging.getLogger("matplotlib").setLevel(logging.ERROR)
    # nibabel imports pydicom, which triples its import time, for an extension that gyri ignores.
    sys.modules["pydicom"] = None  # type: ignore[assignment]
    import_module("nibabel")
    del sys.modules["pydicom"]
    if "inputs" in arguments and not arguments.scheduler and arguments.device == "cpu":
        api.compile_in_background(arguments.task, arguments.model, threads)


def _tune_malloc(settings: dict[int, int]) -> None:
    if "CS_GNU_LIBC_VERSION" in getattr(os, "confstr_names", ()):
        for setting, value in settings.items():
            ctypes.CDLL(None).mallopt(setting, value)
