"""The bundled anatomy model, on Colin27."""

import numpy as np
import pytest
from scipy import ndimage

import gyri
from scans import compute_dice, make_dicom_slices, read_rows, reorder_axes, save_dicom, to_image


@pytest.fixture(scope="module")
def anatomy(head):
    return gyri.segment_anatomy(to_image(head))


def test_regions_are_at_their_mni_coordinates_and_add_up(anatomy, head_result):
    volumes, values = anatomy.volumes_ml, anatomy.label_set.values
    assert (anatomy.status, len(np.unique(anatomy.labels.data))) == ("ok", 133)
    for name, mni in (("left_hippocampus", (-27, -22, -15)), ("right_putamen", (26, 2, 0))):
        voxels = np.argwhere(anatomy.labels.data == values[name])
        assert anatomy.labels.grid.to_world(voxels.mean(axis=0)) == pytest.approx(mni, abs=5)
    assert volumes["cortex"] == pytest.approx(volumes["left_cortex"] + volumes["right_cortex"])
    assert volumes["hippocampus"] == volumes["left_hippocampus"] + volumes["right_hippocampus"]
    assert {r: volumes[r] for r in head_result.volumes_ml} == pytest.approx(head_result.volumes_ml)


def test_any_order_of_axes_gives_the_same_volumes(anatomy, head):
    other = gyri.segment_anatomy(to_image(reorder_axes(head, "SLP")))
    assert other.volumes_ml == pytest.approx(anatomy.volumes_ml, rel=1e-6)


def test_a_mirrored_scan_gives_the_mirrored_map(anatomy, head):
    values = anatomy.card.labels.class_values
    contralateral = values[anatomy.card.labels.get_mirror_order()]
    other = gyri.segment_anatomy(to_image(head.with_data(head.data[::-1]))).labels.data[::-1]
    scores = [
        compute_dice(anatomy.labels.data == v, other == t)
        for v, t in zip(values, contralateral, strict=True)
    ]
    assert np.mean(scores) > 0.9


def test_very_wide_ventricles_are_measured_and_are_no_mass(anatomy, brain):
    labels, region_values = anatomy.labels.data, anatomy.label_set.region_values
    ventricles = np.isin(labels, region_values["lateral_ventricle"])
    deep_white = ndimage.binary_erosion(labels < 100) & np.isin(labels, (44, 45))
    wide = ventricles | (deep_white & (ndimage.distance_transform_edt(~ventricles) < 5))
    filled = np.where(wide, np.median(brain.data[ventricles]), brain.data)
    result = gyri.segment_anatomy(to_image(brain.with_data(filled)))
    expected_ml = wide.sum() * brain.grid.voxel_ml
    assert expected_ml > 3 * anatomy.volumes_ml["lateral_ventricle"]
    assert result.volumes_ml["lateral_ventricle"] == pytest.approx(expected_ml, rel=0.2)
    assert result.volumes_ml["mass"] == 0


def test_regions_that_are_cut_off_have_no_volume(anatomy, head):
    result = gyri.segment_anatomy(to_image(head.with_data(head.data[:, :, :60])))
    for region in ("left_frontal_lobe", "right_precentral_gyrus", "cortex", "gm", "brain", "etiv"):
        assert result.volumes_ml[region] is None
        assert result.segmentation.not_assessed[region]
    for region in ("left_hippocampus", "cerebellum"):
        assert result.volumes_ml[region] == pytest.approx(anatomy.volumes_ml[region], rel=0.06)


def test_the_command_writes_the_regions_of_a_dicom_study(run, anatomy, brain, tmp_path):
    noise = np.random.default_rng(0).integers(0, 50, brain.data.shape, "i2")
    noisy = brain.with_data(brain.data + noise * (brain.data > 0))
    study, output = save_dicom(make_dicom_slices(noisy), tmp_path / "c"), tmp_path / "output"
    assert run("anatomy", study, "-o", output)[0] == 0
    (row,) = read_rows(output / "volumes.csv")
    assert 3 < float(row["left_hippocampus_ml"]) < 6 < float(row["ventricles_ml"])
    assert "48 left_hippocampus" in (output / "anatomy_slicer.ctbl").read_text()
    # The reference is the whole head's map, and the prediction a noisier, skull-stripped scan's.
    dice_by_region = {row["region"]: row["dice"] for row in gyri.evaluate(output, anatomy).rows}
    assert 0.9 < dice_by_region["cortex"] < 1
    assert dice_by_region["left_hippocampus"] > 0.85


def test_thickness_is_measured_only_on_thin_slices(anatomy, colin):
    assert set(anatomy.thickness_mm.values()) == {None}
    assert [check.name for check in anatomy.checks] == ["thickness"]
    thickness_mm = gyri.segment_anatomy(to_image(colin)).thickness_mm
    assert 2.3 < thickness_mm["cortex"] < 3.4
    assert thickness_mm["left_calcarine_cortex"] < thickness_mm["left_temporal_pole"]
