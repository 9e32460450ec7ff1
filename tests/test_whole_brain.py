import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import gyri
from gyri.core.card import Preparation
from gyri.core.labels import LabelSet
from gyri.core.volume import Volume, find_bounding_box
from gyri.errors import UsageError
from gyri.imaging.conform import conform_scans
from gyri.imaging.morphology import find_label_boxes
from gyri.imaging.pose import NEIGHBOURS
from gyri.imaging.resampling import resize, resize_part
from gyri.inference.scores import DenseScores, RankedScores
from gyri.inference.whole_brain import CoarseFeatures, rank_logits
from gyri.training.cache import read_neighbours, split_chunks
from gyri.training.recipe import load_recipe
from scans import compute_dice, make_phantom, to_image, write_phantoms
from training import train_tiny_model

SMALL = [
    *("network={kind='whole-brain',grid=[16,16,16],stride=1,neighbours=0}", "sampling.batch=1"),
    *("network.widths=[8,16,16]", "sampling.voxels=2000", "training.learning_rate=0.01"),
    *("training.steps=120", "training.validate_every=120", "inference.int8=true"),
    "augmentation={deformation=0.05,contrast=0.1,gain=0.1,offset=0.05,bias=0.1}",
]
shapes = st.tuples(*[st.integers(3, 20)] * 3)


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    directory = tmp_path_factory.mktemp("whole")
    train_tiny_model(write_phantoms(directory / "data"), directory / "run", *SMALL)
    return directory / "run"


def test_it_learns_and_its_rounded_graphs_agree_with_torch(trained):
    scan, truth = make_phantom(9)
    rounded, exact = (
        gyri.segment_tissue(to_image(scan), model=gyri.Model(trained, device=device)).labels.data
        for device in ("cpu", "torch-cpu")
    )
    assert min(compute_dice(rounded == value, truth.data == value) for value in (1, 2, 3)) > 0.9
    assert np.mean(rounded == exact) > 0.995


def test_training_and_use_show_a_voxel_the_same_neighbours(trained):
    image = np.asfortranarray(np.random.default_rng(0).random((9, 16, 11, 1), "f4"))
    mask = np.ones(image.shape[:3], bool)
    _, in_use = CoarseFeatures(gyri.Model(trained), image, mask).gather_inputs(np.arange(mask.size))
    in_training = read_neighbours(split_chunks(image, 0), np.argwhere(mask.T)[:, ::-1], NEIGHBOURS)
    np.testing.assert_array_equal(in_use, in_training[..., 0])


@pytest.mark.parametrize(
    ("setting", "cause"),
    [
        ("network.grid=[80,90,80]", "multiples of 8"),
        ("augmentation.mirror_axes=[1]", r"only be \[0\]"),
        ("network.stride=2", "not for whole-brain"),
        ("inference.min_lesion_ml=1", "at most 8 labels"),
        ("task=spine", "labels are needed"),
        ("inference.class_weights={hippo=2}", "at most 8 labels"),
        ("traits.headline=[hippo]", "traits name hippo"),
        ("traits.lessions=true", "unknown field"),
    ],
)
def test_a_wrong_setting_is_named(setting, cause):
    with pytest.raises(UsageError, match=cause):
        load_recipe("anatomy", [setting])


@given(shapes, shapes, st.integers(0, 99))
def test_resizing_a_part_equals_resizing_the_whole(old, new, seed):
    labels = np.random.default_rng(seed).integers(200, size=old).astype("u1")
    for value, box in list(find_label_boxes(labels.T if seed % 2 else labels).items())[:3]:
        own = (labels.T if seed % 2 else labels) == value
        assert box == find_bounding_box(own)
        whole = np.zeros(new, "f4")
        position, whole_part = resize_part(own[box], box, own.shape, new)
        whole[position] = whole_part
        np.testing.assert_allclose(whole, resize(own, new), atol=1e-5)


@pytest.mark.parametrize("spacing", [(1, 1, 1), (0.6, 0.6, 2)])
def test_the_best_two_classes_stand_for_all(spacing):
    scan = Volume(np.ones((30, 20, 10), "f4"), np.diag([*spacing, 1.0]))
    conformed = conform_scans([scan], Preparation(), mask=scan.with_data(scan.data > 0))
    labels = LabelSet(values={"a": 9, "b": 200, "c": 4}, groups={"ab": ("a", "b")})
    along = np.linspace(0, 3, conformed.mask.shape[0])[:, None, None, None]
    logits = -6 * (along - np.arange(4)) ** 2 * conformed.mask[..., None]
    dense = DenseScores(np.exp(logits) / np.exp(logits).sum(-1, keepdims=True), conformed, labels)
    ranks = rank_logits(logits.reshape(-1, 4)).T.reshape(*conformed.mask.shape, 3)
    ranked = RankedScores(ranks, conformed, labels)
    np.testing.assert_array_equal(ranked.decide().labels, dense.decide().labels)
    assert ranked.decide().filled_voxels == pytest.approx(dense.decide().filled_voxels, rel=0.01)
    np.testing.assert_allclose(
        ranked.compute_probability("ab"), dense.compute_probability("ab"), atol=0.01
    )
    assert ranked.estimate_dice("b") == pytest.approx(dense.estimate_dice("b"), abs=0.03)
