"""Labels that are partial, and labels that have a side."""

import numpy as np
import pytest
import torch

from gyri.core.labels import LabelSet
from gyri.errors import UsageError
from gyri.io.model_files import load_task
from gyri.training.batches import create_batches
from gyri.training.loss import RegionLoss, SampledVoxels
from gyri.training.recipe import Targets, load_recipe
from scans import make_phantom, save_volume
from training import TINY, train_tiny_model

TUMOUR = Targets(load_task("tumor").labels, ("whole_tumor",))
CORE, OEDEMA, CAVITY, WHOLE = 1, 2, 4, 5


def as_slab(logits, targets):
    fractions = torch.eye(6)[targets].T
    return logits.T[None, None, :, :, None], fractions[None, None, :, :, None]


def as_drawn(logits, targets):
    return logits[None], SampledVoxels(targets[None], torch.ones(1, 6))


@pytest.mark.parametrize("form", [as_slab, as_drawn])
def test_a_partial_label_is_met_by_any_label_of_its_region_and_no_other(form):
    def loss(predicted, target):
        logits, targets = 30 * torch.eye(5)[[predicted] * 900], torch.full((900,), target)
        return RegionLoss(TUMOUR, 1)(*form(logits, targets)).item()

    assert loss(CORE, WHOLE) == pytest.approx(0, abs=1e-4) == loss(OEDEMA, WHOLE)
    assert min(loss(0, WHOLE), loss(CAVITY, WHOLE), loss(OEDEMA, CORE)) > 25


def test_drawing_rare_labels_more_often_does_not_inflate_their_probability():
    logits = torch.zeros(5, requires_grad=True)
    odds = torch.tensor([[1.0, 9, 1, 1, 1, 1]])  # A tenth of the voxels are half of those sampled.
    optimiser = torch.optim.Adam([logits], 0.1)
    for _ in range(300):
        optimiser.zero_grad()
        RegionLoss(TUMOUR, 0)(
            logits.expand(1, 2, 5), SampledVoxels(torch.tensor([[0, 1]]), odds)
        ).backward()
        optimiser.step()
    assert logits.softmax(0)[CORE].item() == pytest.approx(0.1, abs=0.01)


def test_partial_and_full_labels_train_together(tmp_path):
    for number in range(4):
        scan, labels = make_phantom(number)
        coarse = labels.with_data(np.where(labels.data > 1, 9, labels.data).astype("u1"))
        save_volume(scan, tmp_path / f"data/{'val' if number > 1 else 'train'}/p{number}/t1.nii")
        save_volume(
            coarse if number % 2 else labels,
            tmp_path / f"data/{'val' if number > 1 else 'train'}/p{number}/seg.nii",
        )
    card = train_tiny_model(
        *(tmp_path / "data", tmp_path / "run", "training.steps=400", "augmentation={}"),
        "training.validate_every=400",
        "labels={values={csf=1,gm=2,wm=3},regions={solid=['gm','wm'],wm=['wm']}}",
        "data.scheme={1='csf',2='gm',3='wm',9='solid'}",
    )
    assert min(card.training.validation_dice[region] for region in ("solid", "wm")) > 0.85


@pytest.mark.parametrize(
    ("left", "right"),
    [("left_a", "right_a"), ("A-L", "A-R"), ("ctx-lh-b", "ctx-rh-b"), ("leftA", "rightA")],
)
def test_twins_are_known_by_name(left, right):
    labels = LabelSet(values={left: 1, "middle": 2, right: 3})
    assert Targets(labels).mirrored.tolist() == [0, 3, 2, 1]


def write_sided(root, count):
    for number in range(count):
        scan, labels = make_phantom(number)
        sides = np.zeros_like(labels.data)
        sides[7:12, 14:18, 14:18], sides[20:25, 14:18, 14:18] = 1, 2
        save_volume(scan, root / f"p{number}/t1.nii")
        save_volume(labels.with_data(sides), root / f"p{number}/seg.nii")
    return root


def test_a_mirror_leaves_each_label_on_its_own_side(tmp_path):
    settings = ["labels={values={a=1,b=2},pairs=[['a','b']]}", "sampling.foreground=1"]
    train_tiny_model(write_sided(tmp_path / "data", 2), tmp_path / "run", *settings)
    recipe = load_recipe("tissue", [*TINY, *settings, "sampling.centred=true"])
    batches = create_batches(list((tmp_path / "run/cache").iterdir()), recipe)
    along_x = sum(batches[step].truth.sum(dim=(0, 1, 4)) for step in range(10))
    assert along_x[1, :16].sum() > 50 * along_x[1, 16:].sum()
    assert along_x[2, 16:].sum() > 50 * along_x[2, :16].sum()


def test_sided_labels_without_twins_are_not_mirrored(tmp_path):
    with pytest.raises(UsageError, match="move left_a to the other side"):
        load_recipe("tissue", ["labels.values={left_a=1,right_b_c=2,left_b_c=3}"])
    data, unnamed = write_sided(tmp_path / "data", 10), "labels.values={a=1,b=2}"
    with pytest.raises(UsageError, match="move a, b to the other side"):
        train_tiny_model(data, tmp_path / "run", unnamed)
    assert train_tiny_model(
        data, tmp_path / "run", unnamed, "augmentation.mirror_axes=[]"
    ).training.steps
