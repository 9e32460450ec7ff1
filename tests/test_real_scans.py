"""Floors on real scans. docs/accuracy.md has the figures themselves."""

import nibabel as nib
import numpy as np
import pytest

import gyri
from gyri.core.case import Source
from gyri.core.labels import SEQUENCES
from gyri.imaging.morphology import dilate
from gyri.imaging.resampling import downsample_volume
from gyri.io.images import read_scan
from gyri.io.model_files import load_task
from scans import compute_dice, make_transform, to_image

EXAM = "BraTS2021_00005"


def read_voxels(path):
    return np.asarray(nib.load(path).dataobj)


@pytest.fixture(scope="module")
def exam(data):
    directory = data / "glioma/val" / EXAM
    return {role: directory / f"{EXAM}_{role}.nii.gz" for role in SEQUENCES}


@pytest.fixture(scope="module")
def tumor(exam):
    return gyri.segment_tumor(exam["t1"].parent, with_tissue=True)


def test_tissue_and_its_optimised_runtime(data):
    scan, reference = (data / f"miccai/val/1004/1004_{role}.nii.gz" for role in ("t1", "seg"))
    reference = read_voxels(reference)
    fast, exact = (
        gyri.segment_tissue(scan, model=gyri.Model("tissue", device=device)).labels.data
        * (reference > 0)
        for device in ("cpu", "torch-cpu")
    )
    for value in (2, 3):
        score = compute_dice(fast == value, reference == value)
        assert score > 0.91
        assert score == pytest.approx(compute_dice(exact == value, reference == value), abs=0.003)


def test_brain_mask_matches_the_reference(data):
    scan, reference = (
        data / f"ixi/val/IXI248/IXI248_{role}.nii.gz" for role in ("t1", "structures")
    )
    assert (
        compute_dice(gyri.extract_brain(scan).labels.data > 0, read_voxels(reference) > 0) > 0.975
    )


def test_tumor_and_tissue_share_one_map(tumor, exam):
    reference = read_voxels(exam["t1"].with_name(f"{EXAM}_seg.nii.gz"))
    assert compute_dice(tumor.labels.data > 0, reference > 0) > 0.88
    assert compute_dice(tumor.labels.data == 3, reference == 4) > 0.75
    lesion = tumor.labels.data > 0
    np.testing.assert_array_equal(tumor.combined.labels.data[lesion], tumor.labels.data[lesion] + 3)
    parts = sum(tumor.volumes_ml[region] for region in ("csf", "gm", "wm", "whole_tumor"))
    assert parts == pytest.approx(tumor.brain.data.sum() / 1000, rel=0.005)
    total = sum(lesion.volumes_ml["whole_tumor"] for lesion in tumor.lesions)
    assert total == pytest.approx(tumor.volumes_ml["whole_tumor"])


def test_sequences_on_other_grids_are_aligned(tumor, exam):
    t2 = downsample_volume(read_scan(Source(exam["t2"])), 2).apply_transform(
        make_transform((6, -4, 5), (8, -5, 6))
    )
    result = gyri.segment_tumor(**exam | {"t2": to_image(t2)})
    assert compute_dice(result.labels.data > 0, tumor.labels.data > 0) > 0.95


def test_without_t1ce_the_result_is_on_the_flairs_grid(tumor, exam):
    flair = downsample_volume(read_scan(Source(exam["flair"])), 2).apply_transform(
        make_transform((5, 0, 3), (4, 4, -6))
    )
    result = gyri.segment_tumor(flair=to_image(flair), t1=exam["t1"], t2=exam["t2"])
    assert result.labels.grid.matches(flair.grid)
    assert result.volumes_ml["enhancing"] is None
    assert 3 not in result.labels.data
    expected = downsample_volume(tumor.labels.with_data(tumor.labels.data > 0), 2).data > 0.5
    assert compute_dice(result.labels.data > 0, expected) > 0.88


@pytest.mark.parametrize("pair", [("flair", "t2"), ("flair", "t1"), ("t2", "t1ce")])
def test_swapped_sequences_are_rejected(exam, pair):
    first, second = pair
    with pytest.raises(gyri.InputError, match=r"looks like|swapped"):
        gyri.segment_tumor(**exam | {first: exam[second], second: exam[first]})


def test_a_brain_without_a_tumour_gives_an_empty_map(exam):
    """Made by mirroring the healthier hemisphere, and cutting off what the tumour still reaches."""
    reference = read_voxels(exam["t1"].with_name(f"{EXAM}_seg.nii.gz")) > 0
    half = (
        slice(None, 120) if reference[:120].sum() < reference[120:].sum() else slice(None, 119, -1)
    )
    healthy = ~dilate(reference[half], 6)
    scans = {}
    for name, path in exam.items():
        scan = read_scan(Source(path))
        side = scan.data[half] * healthy
        scans[name] = to_image(scan.with_data(np.concatenate([side, side[::-1]])))
    assert gyri.segment_tumor(**scans).volumes_ml["whole_tumor"] == 0


def test_a_t1_alone_finds_a_large_tumour_and_none_in_a_healthy_brain(exam, tumor, data):
    predicted = gyri.segment_tumor(t1=exam["t1"]).labels.data
    assert compute_dice(predicted > 0, tumor.labels.data > 0) > 0.6
    assert not gyri.segment_tumor(t1=data / "miccai/val/1119/1119_t1.nii.gz").labels.data.any()


@pytest.mark.parametrize("sequence", SEQUENCES)
def test_any_sequence_of_a_glioma_gives_the_tissue_around_it(exam, tumor, sequence):
    result, healthy = gyri.segment_tissue(exam[sequence]), ~dilate(tumor.labels.data > 0, 10)
    assert (result.sequence, result.status) == (sequence, "review")
    assert "gyri tumor" in result.message
    assert np.mean(result.labels.data[np.isin(tumor.labels.data, (1, 3))] == 4) > 0.8
    assert result.volumes_ml["mass"] == pytest.approx((result.labels.data == 4).sum() / 1000)
    parts = sum(result.volumes_ml[name] for name in ("csf", "gm", "wm", "mass"))
    assert parts == pytest.approx(result.brain.data.sum() / 1000, rel=0.005)
    for value in (2, 3):
        actual, from_t1 = ((r.labels.data == value) & healthy for r in (result, tumor.combined))
        assert compute_dice(actual, from_t1) > 0.8


def test_anatomy_gives_a_mass_its_own_label(exam, tumor):
    result = gyri.segment_anatomy(exam["t2"])
    assert compute_dice(result.labels.data == 250, tumor.labels.data > 0) > 0.85
    assert 2 < result.volumes_ml["right_hippocampus"] < 6


def test_review_follows_the_predicted_dice(exam, data):
    good = gyri.segment_tumor(**exam | {"t2": None})
    assert (good.status, good.checks[0].level) == ("ok", "note")
    assert good.predicted_dice > 0.88
    poor = gyri.segment_tumor(t1=data / "glioma/val/BraTS2021_01003/BraTS2021_01003_t1.nii.gz")
    assert "predicted Dice" in poor.message


def test_white_matter_lesions_are_found_and_are_no_ventricle(data):
    case = next((data / "ms/val").glob("lj19*"))
    flair, reference = (next(case.glob(f"*_{role}.nii.gz")) for role in ("flair", "seg"))
    assert (
        compute_dice(gyri.segment(flair, model="wmh").labels.data > 0, read_voxels(reference) > 0)
        > 0.68
    )
    ventricles = load_task("anatomy").labels.region_values["ventricles"]
    # In the T1, the lesions that line the ventricles are nearly as dark as CSF.
    for scan, max_voxels in ((flair, 2000), (case, 3500)):
        labels = gyri.segment_anatomy(scan).labels.data[read_voxels(reference) > 0]
        assert np.isin(labels, ventricles).sum() < max_voxels
