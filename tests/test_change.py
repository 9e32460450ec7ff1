"""The change between two visits through the real models, and visits that cannot be compared."""

import copy

import numpy as np
import pytest
import SimpleITK as sitk
from scipy import ndimage

import gyri
from gyri.batch.options import load_models
from gyri.core.volume import Volume
from gyri.imaging.morphology import CutPlane
from gyri.imaging.resampling import resample
from gyri.longitudinal.analysis import align_visits, share_brain_mask
from gyri.pipeline.run import Request, prepare_checked_exam
from gyri.qc.rules import evaluate_rules
from scans import make_transform, read_rows, save_volume

SHRINKAGE_PERCENT = 3
MOTION = make_transform((5, 2, -3), (4, -6, 3))


def add_noise(scan, seed=0):
    """Make a scan differ from its source as much as a real rescan does."""
    sigma = 0.05 * np.median(scan.data[scan.data > 0])
    noise = np.random.default_rng(seed).normal(0, sigma, scan.data.shape)
    return scan.with_data(np.abs(scan.data + noise * (scan.data > 0)).astype(np.float32))


def scale_brain(head, tissues, volume_ratio, shift_mm):
    """Scale the brain. As in atrophy, CSF fills the gap, and the dura and skull do not move.

    Spline interpolation keeps both visits equally sharp.
    """
    envelope = ndimage.binary_dilation(tissues > 1) & (tissues > 0)
    brain = np.where(envelope, head.data, np.median(head.data[tissues == 1])).astype(np.float32)
    centre, zoom = np.argwhere(envelope).mean(axis=0), volume_ratio ** (-1 / 3)
    offset = centre * (1 - zoom) + shift_mm / head.grid.spacing
    scaled = ndimage.affine_transform(brain, [zoom] * 3, offset)
    return head.with_data(np.where(envelope, scaled, head.data))


def index_rows(rows):
    return {(row["visit"], row["region"]): row for row in rows}


@pytest.fixture(scope="module")
def visits(head, head_result, tmp_path_factory):
    """The head, and later the same head, moved, with a smaller brain in the same skull."""
    directory, tissues = tmp_path_factory.mktemp("visits"), head_result.labels.data
    before = add_noise(scale_brain(head, tissues, 1, 0.4), 1)
    after = add_noise(scale_brain(head, tissues, 1 - SHRINKAGE_PERCENT / 100, 0.4), 2)
    return save_volume(before, directory / "before.nii"), save_volume(
        after.apply_transform(MOTION), directory / "after.nii"
    )


@pytest.fixture(scope="module")
def output(visits, tmp_path_factory):
    directory = tmp_path_factory.mktemp("change")
    gyri.measure_change(visits, dates=["2020-01-01", "2022-01-01"], output=directory)
    return directory


@pytest.fixture(scope="module")
def models():
    return load_models(gyri.Options(), "tissue")


@pytest.fixture(scope="module")
def prepare_exam(models):
    return lambda scan: prepare_checked_exam({"t1": scan}, models, Request())


@pytest.fixture(scope="module")
def head_exam(prepare_exam, head):
    return prepare_exam(head)


@pytest.fixture(scope="module")
def brain_exam(prepare_exam, brain):
    return prepare_exam(brain)


@pytest.fixture(scope="module")
def check_visits(models):
    def list_warnings(*exams):
        """Return the names of the last visit's checks."""
        card, names = models.main.card, ["first", "second", "third"]
        findings = align_visits(exams, names, card, models.threads, force=False)[1]
        return [check.name for check in evaluate_rules(findings[-1])]

    return list_warnings


def replace_scan(exam, scan, mask=None):
    """Return `exam` with other voxels, without running the scan classifier again."""
    brain = copy.replace(
        exam.brain, mask=scan.with_data(exam.brain.mask.data if mask is None else mask)
    )
    return copy.replace(exam, scans={"t1": scan}, reference=scan, brain=brain)


def test_atrophy_is_measured_and_exceeds_the_noise(output):
    rows = index_rows(read_rows(output / "change.csv"))
    brain = rows["after", "brain"]
    white_percent = float(rows["after", "wm"]["change_percent"])
    assert white_percent == pytest.approx(-SHRINKAGE_PERCENT, rel=0.15)
    assert float(brain["change_ml_per_year"]) == pytest.approx(
        float(brain["change_ml"]) / 2, rel=0.01
    )
    assert (brain["status"], brain["exceeds_noise"]) == ("ok", "true")
    assert 0 < float(brain["detectable_change_percent"]) < SHRINKAGE_PERCENT
    assert rows["before", "brain"]["exceeds_noise"] == ""
    assert (output / "change.png").exists()


def test_the_whole_brain_shrinks_by_the_simulated_amount(output):
    brain = index_rows(read_rows(output / "change.csv"))["after", "brain"]
    assert float(brain["change_percent"]) == pytest.approx(-SHRINKAGE_PERCENT, rel=0.15)


def test_swapping_the_visits_flips_the_sign(visits, output):
    rows = index_rows(read_rows(output / "change.csv"))
    swapped = index_rows(gyri.measure_change(visits[::-1]).rows)
    for region in ("csf", "gm", "wm"):
        expected = -float(rows["after", region]["change_ml"])
        assert swapped["before", region]["change_ml"] == pytest.approx(expected, abs=1e-5)


def test_simpleitk_reproduces_the_aligned_scans_from_the_transforms(visits, output):
    aligned_scans = []
    for path in visits:
        prefix = output / "visits" / path.stem / path.stem
        aligned = sitk.ReadImage(f"{prefix}_space-midpoint_desc-tissue_t1.nii.gz")
        transform = sitk.ReadTransform(
            f"{prefix}_from-t1_to-midpoint_mode-image_desc-tissue_xfm.txt"
        )
        resampled = sitk.GetArrayFromImage(sitk.Resample(sitk.ReadImage(path), aligned, transform))
        aligned_scans.append(sitk.GetArrayFromImage(aligned))
        inside = aligned_scans[-1] > 0
        assert 1200 < np.count_nonzero(inside) / 1000 < 2000  # No face is written.
        np.testing.assert_allclose(resampled[inside], aligned_scans[-1][inside], atol=1)
    assert np.corrcoef([scan[inside] for scan in aligned_scans])[0, 1] > 0.9


def test_a_rescan_has_no_warning(check_visits, head_exam, head):
    assert (
        check_visits(head_exam, replace_scan(head_exam, add_noise(head).apply_transform(MOTION)))
        == []
    )


def test_a_mirrored_visit_is_rejected(check_visits, brain_exam, brain):
    flipped = brain.with_data(brain.data[::-1].copy()).apply_transform(MOTION)
    with pytest.raises(
        gyri.InputError, match="first and second match only after a left-right flip"
    ):
        check_visits(brain_exam, replace_scan(brain_exam, flipped, flipped.data > 0))


def test_another_brain_is_rejected(check_visits, brain_exam, brain):
    noise = ndimage.gaussian_filter(np.random.default_rng(0).random(brain.data.shape), 1)
    with pytest.raises(gyri.InputError, match="could not be aligned"):
        check_visits(
            brain_exam, replace_scan(brain_exam, brain.with_data(noise * (brain.data > 0)))
        )


@pytest.mark.parametrize("copy_kind", ["identical", "moved", "bias-corrected"])
def test_a_copy_of_any_earlier_visit_needs_review(check_visits, brain_exam, brain, copy_kind):
    gain = np.linspace(2, 2.6, brain.data.shape[2], dtype=np.float32)
    duplicate = {
        "identical": brain,
        "moved": brain.apply_transform(MOTION),
        "bias-corrected": brain.with_data(brain.data * gain),
    }[copy_kind]
    between = [replace_scan(brain_exam, add_noise(brain))] * (copy_kind == "identical")
    assert check_visits(brain_exam, *between, replace_scan(brain_exam, duplicate)) == [
        "duplicate_visit"
    ]


def test_a_scanners_change_of_scale_needs_review(check_visits, head_exam, head):
    distorted = add_noise(head).apply_transform(np.diag([1, 1, 0.985, 1]))
    assert check_visits(head_exam, replace_scan(head_exam, distorted)) == ["head_size"]


def test_different_skull_stripping_needs_review(check_visits, brain_exam, brain):
    mask = ndimage.binary_erosion(brain_exam.brain.mask.data)
    tight = replace_scan(brain_exam, add_noise(brain.with_data(brain.data * mask)), mask)
    assert check_visits(brain_exam, tight) == ["visit_stripping"]


def test_different_protocols_are_rejected(check_visits, head_exam, brain_exam):
    with pytest.raises(gyri.InputError, match="some visits are stripped"):
        check_visits(head_exam, brain_exam)
    with pytest.raises(gyri.InputError, match=r"different sequences \(T1 against T2\)"):
        check_visits(brain_exam, copy.replace(brain_exam, scans={"t2": brain_exam.reference}))
    as_t2 = copy.replace(brain_exam.classifications["t1"], sequences={"t2": 1.0})
    with pytest.raises(gyri.InputError, match="look like T1 and T2 scans"):
        check_visits(brain_exam, copy.replace(brain_exam, classifications={"t1": as_t2}))


def test_thicker_slices_at_one_visit_need_review(check_visits, brain_exam, brain):
    grid = brain.grid.resize_to_shape((*brain.data.shape[:2], brain.data.shape[2] // 2))
    thick = Volume(resample(add_noise(brain), grid), grid.affine)
    assert "thick_slices" in check_visits(
        brain_exam, replace_scan(brain_exam, thick, thick.data > 0)
    )


def test_one_visits_cut_plane_applies_to_all(models, brain_exam, brain):
    cut = CutPlane(np.array([0.0, 0, 40]), np.array([0.0, 0, 1]))
    moved = replace_scan(brain_exam, brain.apply_transform(MOTION))
    exams = [copy.replace(brain_exam, cuts=(cut,)), moved]
    space = align_visits(exams, "ab", models.main.card, models.threads, force=False)[0]
    (shared_cut,) = share_brain_mask(exams, space, {})[0][1].cuts
    assert shared_cut.point == pytest.approx(cut.apply_transform(MOTION).point, abs=0.5)


def test_a_real_rescan_is_ok_and_within_the_noise(data):
    change = gyri.measure_change(
        [data / "miccai/val" / name for name in ("1004", "1024")], task="anatomy"
    )
    rows = {row["region"]: row for row in change.rows if row["visit"] == "1024"}
    assert {row["status"] for row in rows.values()} == {"ok"}
    assert np.mean([bool(row["exceeds_noise"]) for row in rows.values()]) < 0.08
    thickness = rows["cortex_thickness"]
    assert (2.3 < thickness["thickness_mm"] < 3.2, thickness["volume_ml"]) == (True, None)
    assert abs(thickness["change_percent"]) < 1 and abs(rows["brain"]["change_percent"]) < 1
