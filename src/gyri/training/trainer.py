"""The training loop, its optimisers, and the devices and processes that it runs on."""

import copy
import itertools
import math
import multiprocessing
import os
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property
from pathlib import Path
from statistics import fmean
from typing import Any

import numpy as np
import torch
from torch import Tensor, distributed, nn
from torch.utils.data import DataLoader

from gyri.core import count_available_threads
from gyri.errors import ModelError, UsageError
from gyri.training.batches import Batch, create_batches
from gyri.training.checkpoint import Checkpoint, Measurement, Progress
from gyri.training.loss import RegionLoss, SampledVoxels, Truth
from gyri.training.recipe import Augmentation, Recipe, Training

# The other processes wait while the first one prepares a whole data set.
BARRIER_TIMEOUT = timedelta(hours=6)


@dataclass(frozen=True)
class Hardware:
    device: torch.device
    dtype: torch.dtype
    rank: int = 0
    processes: int = 1

    @property
    def is_main_process(self) -> bool:
        """Only the first process writes files."""
        return self.rank == 0

    def autocast(self) -> torch.autocast:
        return torch.autocast(self.device.type, torch.bfloat16, self.dtype == torch.bfloat16)

    def broadcast(self, value: float) -> float:
        """Return rank 0's `value`, so that clock differences cannot desynchronise the steps."""
        if self.processes == 1:
            return value
        shared = torch.tensor(value, dtype=torch.float64, device=self.device)
        distributed.broadcast(shared, 0)
        return shared.item()


def has_bf16(device: torch.device) -> bool:
    if device.type == "cuda":
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    features = torch.cpu.get_capabilities()
    return bool(features.get("avx512_bf16") or features.get("amx_bf16"))


def _read_ranks() -> tuple[int, int, int]:
    """Return the rank, local rank and process count that torchrun or srun set."""
    for names in (
        ("RANK", "LOCAL_RANK", "WORLD_SIZE"),
        # Only srun sets the last one: a bare command in a batch script is one process.
        ("SLURM_PROCID", "SLURM_LOCALID", "SLURM_STEP_NUM_TASKS"),
    ):
        if all(name in os.environ for name in names):
            rank, local_rank, processes = (int(os.environ[name]) for name in names)
            return rank, local_rank, processes
    return 0, 0, 1


@contextmanager
def claim_hardware(precision: str, threads: int | None, requested: str) -> Iterator[Hardware]:
    rank, local_rank, processes = _read_ranks()
    device = torch.device("cpu")
    if requested not in ("auto", "cpu", "cuda"):
        raise UsageError(f"unknown device '{requested}'; choose from auto, cpu, cuda")
    if requested == "cuda" and not torch.cuda.is_available():
        raise UsageError("device cuda was requested, but torch finds no GPU")
    if requested != "cpu" and torch.cuda.is_available():
        device = torch.device("cuda", local_rank % torch.cuda.device_count())
        torch.cuda.set_device(device)
        torch.backends.cudnn.deterministic = True
    dtype = torch.bfloat16 if precision == "auto" and has_bf16(device) else torch.float32
    if processes > 1:
        if not {"MASTER_ADDR", "MASTER_PORT"} <= set(os.environ):
            raise UsageError(
                "several processes need MASTER_ADDR and MASTER_PORT, the address of rank 0"
            )
        backend = "nccl" if device.type == "cuda" else "gloo"
        distributed.init_process_group(
            backend, rank=rank, world_size=processes, timeout=BARRIER_TIMEOUT
        )
    previous_threads = torch.get_num_threads()
    torch.set_num_threads(threads or count_available_threads())
    try:
        yield Hardware(device, dtype, rank, processes)
    finally:
        torch.set_num_threads(previous_threads)
        if processes > 1:
            distributed.destroy_process_group()


WARMUP_STEPS = 50
DECAY_FRACTION = 0.7
MIN_MUON_CHANNELS = 16


class Muon(torch.optim.Optimizer):
    """Momentum, orthogonalised per layer (Jordan et al. 2024), at the step size of AdamW.

    torch's own takes only matrices, and always works in bf16, which many CPUs emulate slowly.
    """

    def __init__(self, weights: Iterable[Tensor], decay: float) -> None:
        super().__init__(weights, {"lr": 0.0, "weight_decay": decay})

    @torch.no_grad()
    def step(self, closure: Any = None) -> None:  # type: ignore[override]
        for group in self.param_groups:
            for weight in group["params"]:
                state = self.state[weight]
                if not state:
                    state["momentum"] = torch.zeros_like(weight)
                state["momentum"].lerp_(weight.grad, 0.1)
                direction = weight.grad.lerp(state["momentum"], 0.9).flatten(1)
                size = group["lr"] * 0.2 * max(direction.shape) ** 0.5
                weight.mul_(1 - group["lr"] * group["weight_decay"])
                weight.sub_(orthogonalise(direction).reshape(weight.shape), alpha=size)


def orthogonalise(matrix: Tensor) -> Tensor:
    """Newton-Schulz with the published quintic, run on the small Gram matrix alone."""
    if matrix.shape[0] > matrix.shape[1]:
        return orthogonalise(matrix.T).T
    gram = matrix @ matrix.T
    squared_norm = gram.trace() + 1e-24
    gram /= squared_norm
    product = torch.eye(len(gram), device=gram.device) * squared_norm.rsqrt()
    for _ in range(5):
        factor = torch.addmm(gram, gram, gram, beta=-4.775, alpha=2.0315)
        factor.diagonal().add_(3.4445)
        product, gram = factor @ product, factor @ gram @ factor
    return product @ matrix


def build_optimisers(network: nn.Module, settings: Training) -> list[torch.optim.Optimizer]:
    """Muon takes the hidden kernels if the recipe asks for it; Adam takes all else."""
    hidden, kernels, vectors = [], [], []
    for weight in network.parameters():
        if weight.ndim < 2:
            vectors.append(weight)
        elif settings.optimiser == "muon" and min(weight.shape[:2]) >= MIN_MUON_CHANNELS:
            hidden.append(weight)
        else:
            kernels.append(weight)
    groups: list[dict[str, Any]] = [{"params": kernels}, {"params": vectors, "weight_decay": 0.0}]
    adam = torch.optim.AdamW(groups, weight_decay=settings.weight_decay, fused=True)
    return [adam, Muon(hidden, settings.weight_decay)] if hidden else [adam]


def compute_learning_rate(settings: Training, step: int, progress: float) -> float:
    if settings.schedule == "constant":
        return settings.learning_rate
    return settings.learning_rate * min(
        (step + 1) / WARMUP_STEPS, 1, (1 - progress) / DECAY_FRACTION
    )


MAX_LOADERS = 8
# A batch of a volume or two is normalised by its own statistics, which inference does not have.
# So the last steps train with batch norm frozen.
FROZEN_NORM_FRACTION = 0.15
# A crop's statistics are unlike a whole brain's, so a volumetric network is fine-tuned with batch
# norm frozen throughout. Without renormalisation it needs smaller steps.
FROZEN_NORM_RATE_FACTOR = 0.15


class Trainer(ABC):
    """The loop and its state. A subclass supplies the batches, the loss and the validation."""

    max_gradient_norm: float | None = None

    def __init__(
        self, network: nn.Module, recipe: Recipe, hardware: Hardware, *, is_pretrained: bool = False
    ) -> None:
        self.network = network.to(hardware.device)
        layout = torch.channels_last_3d if recipe.network.is_3d else torch.channels_last
        for weight in network.parameters():
            if weight.ndim == 4 + recipe.network.is_3d:
                weight.data = weight.data.to(memory_format=layout)
        self.recipe, self.hardware = recipe, hardware
        self.is_norm_always_frozen = is_pretrained and recipe.network.is_volumetric
        self.optimisers = build_optimisers(network, recipe.training)
        self.progress = Progress()
        self.best_weights: dict[str, Tensor] = {}

    @abstractmethod
    def generate_batches(self) -> Iterator[Any]:
        """Yield batches without end, from `progress.step` on."""

    @abstractmethod
    def compute_loss(self, model: nn.Module, batch: Any) -> Tensor: ...

    @abstractmethod
    def validate(self, measurement: Measurement) -> None:
        """Set the validation loss and Dice of `measurement`, if there are validation cases."""

    @property
    def fraction_done(self) -> float:
        settings = self.recipe.training
        if settings.patience and self._count_stale_validations() >= settings.patience:
            return 1.0
        if settings.minutes:
            return min(self.progress.seconds / 60 / settings.minutes, 1.0)
        return min(self.progress.step / settings.steps, 1.0)

    def fit(self, after_step: Callable[[], None]) -> None:
        """Train from `progress` until the budget is spent."""
        progress, model = self.progress, self.network
        if self.hardware.processes > 1:
            model = nn.parallel.DistributedDataParallel(model)
        batches = self.generate_batches()
        start_time = time.monotonic() - progress.seconds
        while self.fraction_done < 1:
            request_time = time.monotonic()
            batch = next(batches)
            progress.loading_seconds += time.monotonic() - request_time
            progress.recent_losses.append(self._take_step(model, batch))
            progress.step += 1
            progress.seconds = self.hardware.broadcast(time.monotonic() - start_time)
            if progress.step % self.recipe.training.validate_every == 0 or self.fraction_done == 1:
                self._record_measurement()
            after_step()

    def get_final_weights(self) -> dict[str, Tensor]:
        return self.best_weights or self.network.state_dict()

    def build_checkpoint(self) -> Checkpoint:
        groups = {"network": self.network.state_dict(), "best": self.best_weights}
        for number, optimiser in enumerate(self.optimisers):
            groups[f"optimiser{number}"] = {
                f"{index}/{key}": value
                for index, state in optimiser.state_dict()["state"].items()
                for key, value in state.items()
            }
        tensors = {f"{g}/{name}": t for g, group in groups.items() for name, t in group.items()}
        return Checkpoint(self.progress, tensors)

    def restore_checkpoint(self, checkpoint: Checkpoint) -> None:
        self.progress, self.best_weights = checkpoint.progress, checkpoint.get_group("best")
        self.network.load_state_dict(checkpoint.get_group("network"))
        for number, optimiser in enumerate(self.optimisers):
            weights = [weight for group in optimiser.param_groups for weight in group["params"]]
            state: dict[int, dict[str, Tensor]] = {}
            for name, tensor in checkpoint.get_group(f"optimiser{number}").items():
                index, key = name.split("/")
                # Fused Adam assumes that a weight and its moments share one memory layout.
                buffer = torch.empty_like(weights[int(index)]) if tensor.ndim else tensor
                state.setdefault(int(index), {})[key] = buffer.copy_(tensor)
            optimiser.load_state_dict(optimiser.state_dict() | {"state": state})

    def _take_step(self, model: nn.Module, batch: Any) -> float:
        settings, spec, step = self.recipe.training, self.recipe.network, self.progress.step
        if spec.dropout:
            entropy = np.random.SeedSequence([settings.seed, step, self.hardware.rank])
            torch.manual_seed(int(entropy.generate_state(1)[0]))
        is_ending = spec.labels_voxels and self.fraction_done > 1 - FROZEN_NORM_FRACTION
        self.network.train(not (is_ending or self.is_norm_always_frozen))
        loss = self.compute_loss(model, batch)
        model.zero_grad()
        loss.backward()
        if self.max_gradient_norm:
            nn.utils.clip_grad_norm_(model.parameters(), self.max_gradient_norm)
        if not math.isfinite(value := float(loss.item())):
            raise ModelError(f"the loss diverged at step {step}; lower training.learning_rate")
        rate = compute_learning_rate(settings, step, self.fraction_done)
        for optimiser in self.optimisers:
            for group in optimiser.param_groups:
                group["lr"] = rate * (FROZEN_NORM_RATE_FACTOR if self.is_norm_always_frozen else 1)
            optimiser.step()
        return value

    @torch.no_grad()
    def _record_measurement(self) -> None:
        progress = self.progress
        measurement = Measurement(progress.step, progress.seconds, fmean(progress.recent_losses))
        progress.history.append(measurement)
        progress.recent_losses = []
        self.network.eval()
        self.validate(measurement)
        if self.recipe.training.patience and self._count_stale_validations() == 0:
            self.best_weights = {name: t.clone() for name, t in self.network.state_dict().items()}

    def _count_stale_validations(self) -> int:
        losses = [m.validation_loss for m in self.progress.history if m.validation_loss is not None]
        return len(losses) - 1 - losses.index(min(losses)) if losses else 0


class CacheTrainer(Trainer):
    """Trains on cached cases, with the recipe's sampling and augmentation."""

    training_cases: Sequence[Path] = ()
    validation_cases: Sequence[Path] = ()

    @cached_property
    def loss(self) -> RegionLoss:
        loss = RegionLoss(self.recipe.targets, self.recipe.training.dice_weight)
        return loss.to(self.hardware.device)

    def generate_batches(self) -> Iterator[Batch]:
        hardware = self.hardware
        # On a CPU, loaders would take cores from the network. They are forked, since a spawned
        # process runs the caller's script again unless that has a `__main__` guard.
        has_loaders = (
            hardware.device.type != "cpu" and "fork" in multiprocessing.get_all_start_methods()
        )
        loader = DataLoader(
            create_batches(self.training_cases, self.recipe, hardware.rank, hardware.processes),
            batch_size=None,
            sampler=itertools.count(self.progress.step),
            num_workers=min(torch.get_num_threads(), MAX_LOADERS) if has_loaders else 0,
            multiprocessing_context="fork" if has_loaders else None,
            pin_memory=has_loaders,
        )
        return iter(loader)

    def compute_loss(self, model: nn.Module, batch: Batch) -> Tensor:
        loss: Tensor = self.loss(*self._run_forward(model, batch))
        return loss

    def validate(self, measurement: Measurement) -> None:
        """Score the same unaugmented batches each time."""
        if not self.validation_cases:
            return
        unaugmented = copy.replace(self.recipe, augmentation=Augmentation())
        batches, soft, hard = create_batches(self.validation_cases, unaugmented), [], []
        for index in range(self.recipe.training.validation_batches):
            logits, truth = self._run_forward(self.network, batches[index])
            soft.append(self.loss.compute_sums(logits, truth))
            hard.append(self.loss.compute_sums(logits, truth, hard=True))
        loss = self.loss.compute_total(torch.stack(soft).sum(dim=0))
        dice = self.loss.compute_dice(torch.stack(hard).sum(dim=0)).tolist()
        measurement.validation_loss = self.hardware.broadcast(loss.item())
        measurement.dice = dict(zip(self.recipe.label_set.base_regions, dice, strict=True))

    def _run_forward(self, model: nn.Module, batch: Batch) -> tuple[Tensor, Truth]:
        def upload(tensor: Tensor) -> Tensor:
            return tensor.to(self.hardware.device, non_blocking=True)

        images, *other_inputs = map(upload, batch.inputs)
        with self.hardware.autocast():
            logits = model(images.to(self.hardware.dtype), *other_inputs)
        if isinstance(batch.truth, SampledVoxels):
            return logits, SampledVoxels(*map(upload, batch.truth))
        return logits, upload(batch.truth)
