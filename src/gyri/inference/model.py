"""A trained model, ready to run."""

import io
import os
import shutil
import threading
from functools import cached_property, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import Literal, Protocol, get_args

import numpy as np
lazy import safetensors.torch
lazy import torch

from gyri.core import count_available_threads
from gyri.core.card import BrainRole, ModelCard
from gyri.core.volume import Array
from gyri.errors import UsageError
from gyri.io import model_files
lazy from gyri.inference.openvino_runtime import GraphKind, OpenVinoRuntime
lazy from gyri.nets import build_stages

Device = Literal["cpu", "cuda", "torch-cpu"]

PERCEPTRON_FILE = "head.npz"

_load_lock = threading.RLock()


class Runtime(Protocol):
    streams: int
    """The number of calls that it can work on concurrently."""

    def __call__(self, *inputs: Array) -> list[Array]:
        """Return the outputs of one stage of the network."""

    def release_memory(self) -> None:
        """Free the working memory, unless another thread is using it."""


class TorchRuntime:
    """The float32 reference runtime, which is also the one for GPUs."""

    streams = 1

    def __init__(self, card: ModelCard, weights: bytes, device: str, stage: int) -> None:
        if device == "cuda" and not torch.cuda.is_available():
            raise UsageError("torch finds no CUDA device")
        self.network = build_stages(card, safetensors.torch.load(weights))[stage].to(device)
        self.device = device

    def __call__(self, *inputs: Array) -> list[Array]:
        with torch.inference_mode():
            outputs = self.network(*(torch.from_numpy(array).to(self.device) for array in inputs))
        tensors = outputs if isinstance(outputs, tuple) else [outputs]
        return [tensor.cpu().numpy() for tensor in tensors]

    def release_memory(self) -> None:
        torch.cuda.empty_cache()


class Model:
    """A bundled model by name, or a training run by its directory.

    It keeps nothing of the scans that it sees, so it can be reused and shared between threads
    and processes.

    Args:
        name: A bundled model's name, or the directory.
        threads: By default, all the cores that the process may use.
        device: `cpu`, `cuda`, or `torch-cpu` for the float32 reference.

    Example:
        >>> model = gyri.Model("tissue", threads=1)
        >>> gyri.segment_tissue("t1.nii.gz", model=model)
    """

    def __init__(
        self, name: str | Path, threads: int | None = None, device: Device = "cpu"
    ) -> None:
        if device not in get_args(Device):
            choices = ", ".join(get_args(Device))
            raise UsageError(f"unknown device '{device}'; choose from {choices}")
        self.directory = model_files.find_model(name)
        self.card = model_files.read_card(self.directory)
        self.threads, self.device = threads or count_available_threads(), device
        self._runtimes: dict[tuple[int, int], Runtime] = {}
        self._compile_lock = threading.Lock()
        self._requested_threads = threads
        owner = self.card.weights_from
        self.weights_owner: Model = load_model(owner, threads, device) if owner else self

    def __repr__(self) -> str:
        return f"Model({self.card.name!r}, device={self.device!r})"

    def __reduce__(self) -> tuple[object, ...]:
        # Another machine has its own bundled models, and counts its own cores.
        directory = self.directory.resolve()
        is_bundled = directory.parent == model_files.BUNDLED_MODELS_DIRECTORY.resolve()
        name = directory.name if is_bundled else directory
        return load_model, (name, self._requested_threads, self.device)

    @cached_property
    def perceptron(self) -> dict[str, Array]:
        """The weights of a volumetric network's head, by name."""
        return dict(np.load(io.BytesIO(self._read_file(PERCEPTRON_FILE))))

    def load_brain_model(self, role: BrainRole) -> Model:
        return load_model(self.card.brain_models[role], self._requested_threads, self.device)

    def list_dependencies(self) -> list[Model]:
        """Return the models whose weights its results depend on, in the order of their use."""
        return list(map(self.load_brain_model, self.card.brain_models)) or [self.weights_owner]

    def check_device(self) -> None:
        """Raise now, and not once per case, if the device is unavailable."""
        if self.device != "cpu":
            self.runtime()

    def compile(self) -> None:
        """Compile each stage now, and not on first use."""
        for stage in range(self.card.network.stage_count):
            self.runtime(stage)

    def runtime(self, stage: int = 0) -> Runtime:
        """Compile on first use in each process, since a runtime does not survive a fork."""
        owner, key = self.weights_owner, (os.getpid(), stage)
        with owner._compile_lock:
            if key not in owner._runtimes:
                owner._runtimes[key] = owner._compile_stage(stage)
            return owner._runtimes[key]

    def _read_file(self, name: str) -> bytes:
        return model_files.read_model_file(self.directory, self.card, name)

    def _compile_stage(self, stage: int) -> Runtime:
        if self.device == "cpu":
            spec = self.card.network
            kind: GraphKind = "trunk" if spec.labels_voxels else "slabs"
            graph, weights = map(self._read_file, model_files.GRAPHS[stage])
            # A head computes indices, which bf16 would round.
            bf16 = not (self.card.inference.int8 or stage)
            return OpenVinoRuntime(
                graph, weights, threads=self.threads, bf16=bf16, kind="head" if stage else kind
            )
        weights, device = self._read_file(model_files.WEIGHTS), self.device.removeprefix("torch-")
        try:
            return TorchRuntime(self.card, weights, device, stage)
        except ImportError as error:
            raise UsageError(f"device {self.device} needs torch: install gyri[train]") from error


def select_fastest_device() -> Device:
    """Select a GPU only if it can run a convolution: torch may lack its kernels."""
    if not (shutil.which("nvidia-smi") and find_spec("torch") and find_spec("safetensors")):
        return "cpu"
    try:
        ones = torch.ones(1, 1, 3, 3, device="cuda")
        torch.nn.functional.conv2d(ones, ones).item()
    except AssertionError, RuntimeError:
        return "cpu"
    return "cuda"


def load_model(name: str | Path, threads: int | None = None, device: Device = "cpu") -> Model:
    """Return a model that is compiled once per process, and again only if its card changes."""
    directory = model_files.find_model(name).resolve()
    modified_ns = (directory / model_files.CARD).stat().st_mtime_ns
    with _load_lock:
        return _load_cached(directory, modified_ns, threads, device)


@lru_cache(maxsize=8)
def _load_cached(directory: Path, modified_ns: int, threads: int | None, device: Device) -> Model:
    return Model(directory, threads, device)
