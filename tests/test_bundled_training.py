"""The command that trains the bundled networks, on a few real cases and a small volume."""

import copy
import os
from pathlib import Path

import numpy as np
import pytest
import torch

from gyri.training.plan import initialise_network
from gyri.training.trainer import Hardware
from tools import train
from tools.volumetric import sources, targets
from tools.volumetric.losses import PartialLabelLoss
from tools.volumetric.trainer import SimulationTrainer


@pytest.fixture(scope="module")
def paths(tmp_path_factory):
    """One validation case of each kind stands in for the training set."""
    if not os.environ.get("GYRI_TRAINING_TESTS"):
        pytest.skip("GYRI_TRAINING_TESTS is not set: simulation takes minutes on a CPU")
    if not (data := os.environ.get("GYRI_DATA")):
        pytest.skip("GYRI_DATA is not set")
    cache, card = tmp_path_factory.mktemp("cache"), train.load_recipes("tumor")[0].build_card()
    for collection in ("miccai", "glioma"):
        case = min(Path(data, collection, "val").iterdir())
        sources.cache_case(case, cache / collection / "train" / "case.npz", card)
    return {name: [cache / name / "train" / "case.npz"] for name in ("miccai", "glioma")}


def test_a_partial_label_is_met_by_any_of_its_classes_and_ignores_excluded_ones():
    loss = PartialLabelLoss(torch.nn.Identity(), targets.TISSUE_TARGETS)

    def compute_loss(predicted, code):
        logits = 30 * torch.eye(5)[predicted] + 15 * torch.eye(5)[targets.GM]
        return loss.compute_cross_entropy(logits[None], torch.tensor([code]))[0].item()

    assert compute_loss(targets.WMH, targets.WM_OR_WMH) < 1e-3
    assert compute_loss(targets.WM, targets.COARSE_CORTEX) < 1e-3
    assert compute_loss(targets.CSF, targets.COARSE_CORTEX) > 10
    assert compute_loss(targets.MASS, targets.NOT_MASS) > 10


@pytest.mark.parametrize("name", train.NETWORKS)
def test_the_loss_falls_on_real_and_simulated_sources(name, paths, monkeypatch):
    # The last steps use batch norm's running statistics, which must settle within this short run.
    monkeypatch.setattr("gyri.nets.volumetric.NORM_MOMENTUM", 0.5)
    recipe = train.load_recipes(name)[0]
    recipe = copy.replace(
        recipe,
        network=copy.replace(recipe.network, widths=(8, 8, 8, 8), fusion_widths=(16, 16)),
        sampling=copy.replace(recipe.sampling, batch=1),
        training=copy.replace(
            recipe.training, minutes=None, steps=16, validate_every=4, learning_rate=0.1
        ),
    )
    network, hardware = (
        initialise_network(recipe, None),
        Hardware(torch.device("cpu"), torch.float32),
    )
    trainer = SimulationTrainer(network, recipe, hardware, paths, shape=(32, 48, 32))
    trainer.pending_fractions = trainer.pending_fractions[:1]
    trainer.fit(lambda: None)
    first, *_, last = (measurement.train_loss for measurement in trainer.progress.history)
    assert last < first
    assert not any(worker.is_alive() for worker in trainer.workers)
    if name == "brain":
        (exam,) = trainer.sampler.groups["glioma"]
        codes = (exam.target // targets.CODE_STEP)[exam.mask].numpy()
        assert targets.NOT_MASS not in codes
        np.testing.assert_array_equal(
            codes == targets.MASS, exam.expert_codes[exam.mask] == targets.MASS
        )
