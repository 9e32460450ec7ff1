"""Scans that are not plain T1s, and image artifacts, all made from Colin27."""

import json

import numpy as np
import pytest

import gyri
from gyri.core.volume import Volume
from gyri.imaging.resampling import resize
from gyri.io.images import read_scan
from scans import make_dicom_slices, read_rows, save_dicom, save_volume, to_image


def segment_tissue(volume, **options):
    return gyri.segment_tissue(to_image(volume), **options)


def get_parenchyma_ml(result):
    return result.volumes_ml["gm"], result.volumes_ml["wm"]


def get_warnings(result):
    return {check.name for check in result.checks if check.level != "note"}


def thicken_slices(volume, axis, millimetres):
    shape = list(volume.data.shape)
    shape[axis] = round(shape[axis] * volume.grid.spacing[axis] / millimetres)
    return Volume(resize(volume.data, shape), volume.grid.resize_to_shape(tuple(shape)).affine)


@pytest.fixture(scope="module")
def t2(brain):
    levels = np.interp(brain.data, [0, 350, 850, 1130], [2500, 2500, 1000, 700])
    return brain.with_data((levels * (brain.data > 0)).astype("i2"))


@pytest.mark.parametrize("axis", [0, 2])
def test_thick_slices_give_about_the_volumes_of_thin_ones(colin, colin_result, axis):
    result = segment_tissue(thicken_slices(colin, axis, 5))
    assert result.status == "ok"
    assert get_parenchyma_ml(result) == pytest.approx(get_parenchyma_ml(colin_result), rel=0.06)
    assert result.volumes_ml["icv"] == pytest.approx(colin_result.volumes_ml["icv"], rel=0.02)


def test_a_t2_is_recognised_and_shares_the_t1s_columns(run, brain, t2, tmp_path):
    scans = [
        save_volume(scan, tmp_path / f"{name}.nii") for name, scan in (("a", brain), ("b", t2))
    ]
    assert run("tissue", *scans, "-o", tmp_path / "out")[0] == 0
    first, second = read_rows(tmp_path / "out/volumes.csv")
    assert [(row["sequence"], row["model"]) for row in (first, second)] == [
        ("t1", "tissue"),
        ("t2", "tissue"),
    ]
    assert float(second["slice_mm"]) == pytest.approx(2, abs=0.05)
    assert float(second["gm_ml"]) == pytest.approx(float(first["gm_ml"]), rel=0.1)


def test_a_model_of_t1s_alone_rejects_a_t2(t2):
    with pytest.raises(gyri.InputError, match="looks like T2"):
        segment_tissue(t2, model="tissue-oasis")


@pytest.mark.parametrize("layout", ["directory", "bids", "dicom"])
def test_without_a_t1_the_best_other_scan_is_used(t2, layout, tmp_path):
    other = t2.with_data(t2.data[:, ::-1])
    if layout == "dicom":
        for number, (name, scan) in enumerate((("FLAIR", other), ("T2", t2)), 1):
            save_dicom(make_dicom_slices(scan, number, SeriesDescription=name), tmp_path)
    else:
        directory = tmp_path / "sub-1/anat" if layout == "bids" else tmp_path
        save_volume(t2, directory / "sub-1_T2w.nii")
        save_volume(other, directory / "sub-1_FLAIR.nii")
    if layout == "bids":
        (tmp_path / "dataset_description.json").write_text(json.dumps({"Name": "study"}))
    assert gyri.segment_tissue(tmp_path).sequence == "t2"


@pytest.mark.parametrize(
    ("stored", "intended", "scale", "shift"), [("i2", "u2", 25.0, 0), ("u2", "i2", 1, -300)]
)
def test_values_that_overflowed_16_bits_are_read_as_intended(head, stored, intended, scale, shift):
    data = (head.data * scale + shift).astype(intended)
    read = read_scan(to_image(head.with_data(data.view(stored))))
    np.testing.assert_array_equal(read.data, data)
    assert "overflowed" in read.notes[0]
    assert not read_scan(to_image(head.with_data(data))).notes


def test_a_slanted_cut_needs_review(colin):
    _, y, z = np.indices(colin.data.shape, sparse=True)
    result = segment_tissue(colin.with_data(colin.data * (y + z > 130)))
    assert "cut off at the" in result.message
    assert result.volumes_ml["icv"] is None


def test_skull_that_another_tool_left_on_is_removed(colin, colin_result):
    x = np.arange(colin.data.shape[0])[:, None, None]
    result = segment_tissue(colin.with_data(colin.data * (colin_result.brain.data | (x > 120))))
    assert (get_warnings(result), result.volumes_ml["icv"]) == ({"stripping"}, None)
    assert get_parenchyma_ml(result) == pytest.approx(get_parenchyma_ml(colin_result), rel=0.02)


def test_strong_motion_needs_review(colin):
    lines = np.fft.fft(colin.data, axis=1)
    phase_errors = np.random.default_rng(1).normal(0, 1.2, lines.shape[1])
    phase_errors[np.abs(np.fft.fftfreq(len(phase_errors))) < 0.03] = 0
    blurred = np.abs(np.fft.ifft(lines * np.exp(1j * phase_errors)[:, None], axis=1))
    assert "motion" in get_warnings(segment_tissue(colin.with_data(blurred.astype("f4"))))


def test_brain_that_wrapped_around_needs_review(colin):
    assert "overflow" in get_warnings(segment_tissue(colin.with_data(colin.data % 108), force=True))


def test_a_map_with_a_mass_is_scored_without_its_record(head_result, tmp_path):
    labels = head_result.labels
    with_mass = labels.with_data(np.where(labels.data == 1, 4, labels.data).astype("u1"))
    path = save_volume(with_mass, tmp_path / "a_desc-tissue_dseg.nii.gz")
    rows = gyri.evaluate(path, save_volume(labels, tmp_path / "a_seg.nii.gz")).rows
    assert {row["region"]: row["dice"] for row in rows} == {"csf": 0, "gm": 1, "wm": 1}


def test_an_mp2rage_keeps_its_mask_and_needs_review(colin, colin_result):
    signal = np.maximum(np.clip((colin.data - 30.0) / 40, 0, 1), colin_result.brain.data)
    noise = np.random.default_rng(0).uniform(0, 4000, signal.shape)
    levels = np.interp(colin.data, [30, 85, 113, 200], [200, 1600, 3000, 3900])
    result = segment_tissue(colin.with_data(np.where(signal > 0.5, levels, noise).astype("i2")))
    assert (result.sequence, get_warnings(result)) == ("mp2rage", {"simulated_only"})
    assert result.volumes_ml["icv"] == pytest.approx(colin_result.volumes_ml["icv"], rel=0.04)


def test_a_z_score_within_the_head_changes_little(head, head_result):
    inside = head.data > 0
    scores = (head.data - head.data[inside].mean()) / head.data[inside].std()
    result = segment_tissue(head.with_data((scores * inside).astype("f4")))
    assert result.volumes_ml == pytest.approx(head_result.volumes_ml, rel=0.02)
