"""The CPU runtime. Every import of OpenVINO goes through this module."""

import os
import re
import sys
import threading
from typing import Any, Literal

import numpy as np

from gyri.core.volume import Array
from gyri.errors import ModelError

# OpenVINO reports its own import over the network unless this module cannot be imported.
sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]

import openvino  # noqa: E402

__all__ = ["OpenVinoRuntime", "openvino"]

# OpenVINO builds its table of numpy types on first use. If two threads do so at once, one waits
# for the table while it holds the GIL, which the other needs, and they deadlock.
openvino.Type.f32.to_dtype()

GraphKind = Literal["slabs", "trunk", "head"]

# Concurrent calls use many cores better than one call does, but each needs its own memory.
THREADS_PER_SLAB, MAX_STREAMS = 2, 4
IMPORTING_PROCESS = os.getpid()


class OpenVinoRuntime:
    def __init__(
        self, graph: bytes, weights: bytes, *, threads: int, bf16: bool, kind: GraphKind
    ) -> None:
        """`bf16` is used only where the processor has it."""
        if os.getpid() != IMPORTING_PROCESS:
            threads = 1  # A fork has lost OpenVINO's threads, and would block on them.
        core = openvino.Core()
        self.is_trunk, self._call_count = kind == "trunk", 0
        self._lock = threading.RLock()
        streams = {"trunk": 1, "slabs": threads // THREADS_PER_SLAB, "head": threads}[kind]
        self.streams = min(max(streams, 1), MAX_STREAMS)
        has_bf16 = core.get_property("CPU", "INFERENCE_PRECISION_HINT") == openvino.Type.bf16
        # OpenVINO's own report misses a cap on oneDNN, whose kernels it runs.
        cap = os.environ.get("ONEDNN_MAX_CPU_ISA", os.environ.get("DNNL_MAX_CPU_ISA", "DEFAULT"))
        has_bf16 = has_bf16 and re.search("DEFAULT|ALL|F16|FP16|AMX", cap.upper())
        settings = {
            # Left alone, Arm processors would use float16, which the models are not checked in.
            "INFERENCE_PRECISION_HINT": "bf16" if has_bf16 and bf16 else "f32",
            "INFERENCE_NUM_THREADS": threads,
            "NUM_STREAMS": self.streams,
            "ENABLE_CPU_PINNING": False,
        }
        try:
            self.compiled = core.compile_model(core.read_model(graph, weights), "CPU", settings)
        except RuntimeError as error:
            raise ModelError("the model's graph cannot be read by this OpenVINO") from error

    def __call__(self, *inputs: Array) -> list[Array]:
        if self.is_trunk:
            with self._lock:  # It is called once for a scan, and needs much working memory.
                outputs = self._infer(inputs)
                self.release_memory()
            return outputs
        with self._lock:
            self._call_count += 1
        try:
            return self._infer(inputs)
        finally:
            with self._lock:
                self._call_count -= 1

    def release_memory(self) -> None:
        with self._lock:
            if not self._call_count:  # OpenVINO raises an error while a request is running.
                self.compiled.release_memory()

    def _infer(self, inputs: tuple[Array, ...]) -> list[Array]:
        request: Any = self.compiled.create_infer_request()
        if self.streams == 1:  # On the caller's thread.
            request.infer(inputs, share_inputs=True, share_outputs=True)
        else:
            request.start_async(inputs, share_inputs=True)
            request.wait()
        return [np.asarray(tensor.data) for tensor in request.output_tensors]
