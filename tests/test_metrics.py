import math

import nibabel as nib
import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from scipy import ndimage

from gyri.core.volume import Grid
from gyri.evaluation.brats import _compute_cell_areas, compute_brats_scores
from gyri.evaluation.metrics import (
    compute_lesion_scores,
    compute_surface_scores,
    count_by_slice,
    count_overlap,
    estimate_mean,
    pool_overlaps,
)
from scans import compute_dice

SHAPE = (18, 20, 16)
GRID = Grid(SHAPE, np.diag([1.0, 1.5, 2.0, 1.0]))


@pytest.fixture(scope="module", autouse=True)
def allow_monai_import():
    """MONAI's networks, which its metrics import, use a decorator that torch has removed."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(torch.jit, "interface", lambda decorated: decorated, raising=False)
        yield


def make_blobs(seed):
    field = ndimage.gaussian_filter(np.random.default_rng(seed).standard_normal(SHAPE), 1.5)
    return field > np.percentile(field, 80)


MASKS = st.integers(0, 10_000).map(make_blobs)


def assert_equals_monai(predicted, reference, grid):
    from monai import metrics

    pair = [torch.from_numpy(np.ascontiguousarray(m))[None, None] for m in (predicted, reference)]
    spacing = grid.spacing.tolist()
    actual = count_overlap(predicted, reference).to_scores()
    actual |= compute_surface_scores(predicted, reference, grid, 2.1)
    expected = {
        "dice": metrics.compute_dice(*pair),
        "jaccard": metrics.compute_iou(*pair),
        "hd95": metrics.compute_hausdorff_distance(*pair, True, percentile=95, spacing=spacing),
        "surface_dice": metrics.compute_surface_dice(*pair, [2.1], True, spacing=spacing),
    }
    counts = metrics.get_confusion_matrix(*(mask.float() for mask in pair))
    for name in ("ppv", "sensitivity"):
        expected[name] = metrics.compute_confusion_matrix_metric(name, counts)
    for name, value in expected.items():
        assert actual[name] == pytest.approx(value.item(), abs=1e-3), name


@given(MASKS, MASKS)
def test_scores_equal_monais(predicted, reference):
    assert_equals_monai(predicted, reference, GRID)


@given(MASKS, MASKS, st.integers(0, 2))
def test_identities(first, second, axis):
    forward, backward = count_overlap(first, second), count_overlap(second, first)
    assert forward.dice == backward.dice
    assert forward.ppv == backward.sensitivity
    assert forward.jaccard == pytest.approx(forward.dice / (2 - forward.dice))
    assert pool_overlaps(count_by_slice(first, second, axis)) == forward
    assert compute_surface_scores(first, second, GRID, 1) == compute_surface_scores(
        second, first, GRID, 1
    )
    assert compute_surface_scores(first, first, GRID, 1) == {"hd95": 0, "surface_dice": 1}
    assert set(compute_lesion_scores(first, first).values()) == {1}


def test_empty_regions():
    empty, full = np.zeros(SHAPE, bool), make_blobs(0)
    assert count_overlap(empty, empty).dice == 1
    assert count_overlap(empty, full).dice == count_overlap(full, empty).dice == 0
    assert math.isnan(count_overlap(full, empty).rvd)
    assert count_overlap(empty, full).rvd == -1
    assert compute_surface_scores(empty, full, GRID, 1)["hd95"] == pytest.approx(
        math.hypot(18, 30, 32)
    )
    assert compute_lesion_scores(empty, full)["lesion_dice"] == 0


def test_lesion_scores_weight_lesions_equally():
    reference = np.zeros(SHAPE, bool)
    reference[:8, :8, :8] = True
    predicted = reference.copy()
    reference[15, 15, 15] = True
    scores = compute_lesion_scores(predicted, reference)
    assert (scores["lesion_dice"], scores["lesion_ppv"], scores["lesion_sensitivity"]) == (
        0.5,
        1,
        0.5,
    )


def test_detection_scores_count_any_overlap():
    reference, predicted = np.zeros((2, *SHAPE), bool)
    reference[:6, :2, :2] = reference[10, 10, 10] = reference[15, 15, 15] = True
    predicted[0, 0, 0] = predicted[4, 0, 0] = predicted[10, 10, 10] = predicted[0, 15, 0] = True
    scores = compute_lesion_scores(predicted, reference)
    assert (scores["detection_sensitivity"], scores["detection_ppv"]) == (2 / 3, 3 / 4)
    assert (scores["detection_f1"], scores["lesion_sensitivity"]) == (pytest.approx(12 / 17), 1 / 3)
    assert compute_lesion_scores(np.zeros(SHAPE, bool), reference)["detection_f1"] == 0


def compute_surfel_hd95(first, second, spacing):
    """Use MONAI's port of the surface elements that BraTS uses."""
    from monai.metrics.utils import get_edge_surface_distance

    if not (first.any() and second.any()):
        return 374
    _, distances, areas = get_edge_surface_distance(
        *map(torch.from_numpy, (first, second)), spacing=spacing, use_subvoxels=True, symmetric=True
    )
    worst = max(
        np.quantile(distance.numpy(), 0.95, weights=area[area > 0].numpy(), method="inverted_cdf")
        for distance, area in zip(distances, areas, strict=True)
    )
    return float(worst)


def compute_brats_scores_naively(predicted, reference, spacing):
    """Follow the definition step by step, on the whole image."""

    def dilate(mask):
        return ndimage.binary_dilation(mask, ndimage.generate_binary_structure(3, 2), 3)

    zones, lesions = ndimage.label(dilate(reference), np.ones((3, 3, 3)))
    components, count = ndimage.label(predicted, np.ones((3, 3, 3)))
    false_positives, dices, distances = set(range(1, count + 1)), [], []
    for lesion in ((zones == n + 1) & reference for n in range(lesions)):
        near = set(components[dilate(lesion)].tolist()) - {0}
        false_positives -= near
        if lesion.sum() * math.prod(spacing) > 50:
            actual = np.isin(components, list(near))
            dices.append(compute_dice(actual, lesion))
            distances.append(compute_surfel_hd95(actual, lesion, spacing))
    total = len(dices) + len(false_positives)
    return [
        sum(dices) / total if total else 1,
        (sum(distances) + 374 * len(false_positives)) / total if total else 0,
        compute_surfel_hd95(predicted, reference, spacing),
    ]


@pytest.mark.parametrize("spacing", [(1, 1, 1), (0.5, 1.5, 4)])
def test_surface_elements_have_the_areas_that_brats_gives_them(spacing):
    from monai.metrics.utils import get_code_to_measure_table

    table, _ = get_code_to_measure_table(spacing)
    expected = table.numpy()[[int(f"{code:08b}"[::-1], 2) for code in range(256)]]
    np.testing.assert_allclose(_compute_cell_areas(np.array(spacing, float)), expected, atol=1e-5)


@pytest.mark.parametrize("seed", range(6))
def test_brats_scores_follow_their_definition(seed):
    noise = np.random.default_rng(seed).standard_normal((2, 44, 40, 36))
    shared, own = ndimage.gaussian_filter(noise, (0, 2, 2, 2), mode="wrap")
    reference, predicted = (f > np.percentile(f, 98.5) for f in (shared, shared + 0.7 * own))
    spacing = (1.0, 1.0, 1.0) if seed % 2 else (0.9, 1.1, 2.0)
    actual = compute_brats_scores(predicted, reference, np.array(spacing))
    expected = compute_brats_scores_naively(predicted, reference, spacing)
    assert list(actual.values()) == pytest.approx(expected, abs=1e-4)


def test_brats_ignores_a_tiny_lesion_but_not_a_tiny_false_positive():
    empty, tiny = np.zeros((2, 9, 9, 9), bool)
    tiny[:5, :5, :2] = True
    for masks, expected in (
        ((empty, empty), [1, 0, 0]),
        ((empty, tiny), [1, 0, 374]),
        ((tiny, empty), [0, 374, 374]),
    ):
        assert list(compute_brats_scores(*masks, np.ones(3)).values()) == expected


def test_the_interval_is_that_of_a_mean():
    values = np.random.default_rng(0).normal(size=200)
    actual = estimate_mean([*values, math.nan])
    assert actual.cases == 200
    assert actual.high - actual.low == pytest.approx(2 * 1.96 * values.std() / 200**0.5, rel=0.1)


def test_real_tissue_maps_score_as_in_monai(data):
    actual, expected = (
        nib.load(data / f"miccai/val/1004/1004_{r}.nii.gz") for r in ("fast", "seg")
    )
    grid = Grid(actual.shape, actual.affine)
    assert_equals_monai(np.asarray(actual.dataobj) == 3, np.asarray(expected.dataobj) == 3, grid)


@pytest.mark.parametrize("case", ["BraTS2021_00012", "Brats18_CBICA_AQP_1"])
def test_real_lesions_score_as_in_panoptica(data, case):
    panoptica = pytest.importorskip("panoptica")

    labels = np.asarray(nib.load(data / f"glioma/val/{case}/{case}_seg.nii.gz").dataobj)
    reference = labels == 4
    predicted = ndimage.binary_opening(reference) | (np.roll(labels, 70, 0) == 1)
    expected = panoptica.Panoptica_Evaluator(
        expected_input=panoptica.InputType.SEMANTIC,
        instance_approximator=panoptica.ConnectedComponentsInstanceApproximator(),
        instance_matcher=panoptica.NaiveThresholdMatching(),
    ).evaluate(predicted.astype("u1"), reference.astype("u1"))["ungrouped"]
    actual = compute_lesion_scores(predicted, reference)
    assert expected.tp > 0 < expected.fp
    assert actual["lesion_f1"] == pytest.approx(expected.rq)
    assert actual["lesion_ppv"] == pytest.approx(expected.prec)
    assert actual["lesion_sensitivity"] == pytest.approx(expected.rec)
    lesions = expected.tp + expected.fp + expected.fn
    assert actual["lesion_dice"] == pytest.approx(expected.sq_dsc * expected.tp / lesions)
