"""gyri's training loop, fed by a sampler whose sources come from CPU worker processes."""

import multiprocessing
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from multiprocessing.queues import Queue
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from gyri.nets.volumetric import VolumetricUNet
from gyri.training.checkpoint import Measurement
from gyri.training.recipe import Recipe
from gyri.training.trainer import Hardware, Trainer
from tools.simulation.augmentation import Augmenter
from tools.volumetric import sources
from tools.volumetric.losses import BrainLoss, TumorLoss
from tools.volumetric.sampling import BrainSampler, TumorSampler
from tools.volumetric.sources import EXAM_COLLECTIONS, CasePaths, Source

VOLUME_SHAPE = (160, 192, 160)
PSEUDO_LABEL_FRACTIONS = (0.24, 0.55)
"""The fractions of the run at which the network labels the real exams."""
QUEUE_CAPACITY = 8
MAX_GRADIENT_NORM = 2.0


class SimulationTrainer(Trainer):
    max_gradient_norm = MAX_GRADIENT_NORM

    def __init__(
        self,
        network: VolumetricUNet,
        recipe: Recipe,
        hardware: Hardware,
        paths: CasePaths,
        shape: tuple[int, ...] = VOLUME_SHAPE,
    ) -> None:
        super().__init__(network, recipe, hardware)
        self.teacher, self.paths, self.is_brain = network, paths, recipe.network.tissue_head
        augmenter = Augmenter(shape, hardware.device, recipe.training.seed)
        self.sampler = (BrainSampler if self.is_brain else TumorSampler)(augmenter)
        self.loss = (BrainLoss if self.is_brain else TumorLoss)(network).to(hardware.device)
        if hardware.device.type == "cuda":
            self.loss.compile(dynamic=False)
        self.pending_fractions = list(PSEUDO_LABEL_FRACTIONS) if self.is_brain else []
        self.workers: list[multiprocessing.Process] = []

    def fit(self, after_step: Callable[[], None]) -> None:
        try:
            super().fit(after_step)
        finally:
            for worker in self.workers:
                worker.kill()
                worker.join()

    def generate_batches(self) -> Iterator[tuple[Tensor, ...]]:
        worker_count = max(torch.get_num_threads() - 1, 1)
        real_paths = [path for name in EXAM_COLLECTIONS for path in self.paths.get(name, [])]
        queue: Queue[Source] = multiprocessing.Queue(QUEUE_CAPACITY)
        for index in range(worker_count):
            seed = [self.recipe.training.seed, self.progress.step, index]
            arguments = queue, real_paths[index::worker_count], self.paths, self.is_brain, seed
            worker = multiprocessing.Process(target=_send_sources, args=arguments, daemon=True)
            worker.start()
            self.workers.append(worker)
        threading.Thread(target=self._receive_sources, args=(queue,), daemon=True).start()
        while sum(map(len, list(self.sampler.groups.values()))) <= len(real_paths):
            time.sleep(0.1)
        return self._generate_samples()

    def compute_loss(self, model: nn.Module, batch: tuple[Tensor, ...]) -> Tensor:
        loss: Tensor = self.loss(*batch)
        return loss

    def validate(self, measurement: Measurement) -> None:
        """Renew the pseudo-labels when that is due. The benchmarks score the exported model."""
        due = [fraction for fraction in self.pending_fractions if fraction < self.fraction_done < 1]
        if due and isinstance(self.sampler, BrainSampler):
            self.pending_fractions = self.pending_fractions[len(due) :]
            self.sampler.update_pseudo_labels(self.teacher)

    def _generate_samples(self) -> Iterator[tuple[Tensor, ...]]:
        while True:
            samples = [self.sampler.sample() for _ in range(self.recipe.sampling.batch)]
            yield tuple(torch.stack(parts) for parts in zip(*samples, strict=True))

    def _receive_sources(self, queue: Queue[Source]) -> None:
        while True:
            self.sampler.add_source(queue.get())


def _send_sources(
    queue: Queue[Source], real_paths: list[Path], paths: CasePaths, is_brain: bool, seed: list[int]
) -> None:
    """Send the real sources, then simulated ones without end."""
    for path in real_paths:
        queue.put(sources.load_real_source(path))
    random = np.random.default_rng(seed)
    simulate = sources.simulate_brain if is_brain else sources.simulate_tumor
    while True:
        with suppress(ValueError, IndexError):  # Some exams have no space for the pathology.
            if source := simulate(paths, random):
                queue.put(source)
