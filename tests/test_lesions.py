"""The diameters, RANO measurements and locations of lesions."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.ndimage import map_coordinates

import gyri
from gyri.core.volume import Volume
from gyri.imaging.conform import conform_scans
from gyri.imaging.resampling import resample
from gyri.inference import predict_brain
from gyri.io.model_files import load_task
from gyri.pipeline.lesions import Atlas, measure_diameters, measure_lesions, measure_solid_diameters
from scans import make_transform, reorder_axes

TUMOR = load_task("tumor")
CORE, OEDEMA, ENHANCING, CAVITY = 1, 2, 3, 4
EMPTY = Volume(np.zeros((100, 60, 50), "u1"), np.eye(4))
CENTRE = 30, 30, 25


def draw_spheres(template, *spheres):
    """Each sphere is a label, a centre and a radius in mm."""
    points = template.grid.to_world(np.moveaxis(np.indices(template.data.shape), 0, -1))
    data = np.zeros(template.data.shape, "u1")
    for value, centre, radius in spheres:
        data[np.linalg.norm(points - centre, axis=-1) <= radius] = value
    return template.with_data(data)


def measure_tumor(labels, sequences=("flair", "t1ce"), **options):
    return measure_lesions(labels, TUMOR.labels, TUMOR.traits, sequences, **options)


def measure_single_lesion(*spheres):
    (lesion,), _ = measure_tumor(draw_spheres(EMPTY, *spheres))
    return lesion


@given(st.floats(6, 30), st.floats(0.4, 1), st.floats(0, 3.2), st.sampled_from([0.4, 0.7, 1.0]))
def test_diameters_of_an_ellipse(radius, ratio, angle, pixel_mm):
    size = int(64 / pixel_mm)
    x, y, _ = (np.indices((size, size, 1)) - size / 2) * pixel_mm
    along, across = x * np.cos(angle) + y * np.sin(angle), y * np.cos(angle) - x * np.sin(angle)
    inside = np.hypot(along - 0.3, across / ratio - 0.2) <= radius
    mask = Volume(inside, np.diag([pixel_mm, pixel_mm, 1, 1]))
    expected = 2 * radius, 2 * radius * ratio
    lengths, endpoints = measure_diameters(mask)
    assert lengths == pytest.approx(expected, abs=1)
    assert np.linalg.norm(np.diff(endpoints, axis=1), axis=2).ravel() == pytest.approx(
        lengths, abs=1
    )
    solid_product = np.prod(measure_solid_diameters(mask).lengths_mm)
    assert solid_product == pytest.approx(np.prod(expected), abs=1.5 * sum(expected))


def test_enhancing_nodules_are_measured_alike_whether_or_not_oedema_joins_them():
    nodules = (ENHANCING, (25, 30, 25), 10), (ENHANCING, (55, 30, 25), 8)
    joined = measure_single_lesion((OEDEMA, (40, 30, 25), 14), *nodules)
    separate, _ = measure_tumor(draw_spheres(EMPTY, *nodules))
    assert joined.enhancing == tuple(lesion.enhancing[0] for lesion in separate)
    products = [component.product_mm2 for component in joined.enhancing]
    assert products == pytest.approx([20**2, 16**2], rel=0.1)
    assert [lesion.number for lesion in separate] == [1, 2]


@pytest.mark.parametrize("interior", [CORE, CAVITY])
def test_a_thin_rim_is_not_measurable_but_a_nodule_on_it_is(interior):
    rim = (OEDEMA, CENTRE, 22), (ENHANCING, CENTRE, 17), (interior, CENTRE, 15)
    lesion = measure_single_lesion(*rim)
    assert lesion.measurable is False
    assert "under 10 mm" in lesion.enhancing[0].reason
    assert lesion.diameters_mm == pytest.approx((44, 44), abs=1)
    with_nodule = measure_single_lesion(*rim, (ENHANCING, (40, 30, 25), 7))
    assert with_nodule.measurable is True
    assert 13 < min(with_nodule.rano_mm) < 17


@pytest.mark.parametrize(
    ("diameter_mm", "slice_mm", "slice_count", "reason"),
    [
        (20, 1, 1, "single slice"),
        (20, 1, 3, "thin sheet"),
        (11, 7, 2, "under 14 mm"),
        (11, 5, 2, ""),
        (16, 7, 2, ""),
    ],
)
def test_measurability_depends_on_the_slices(diameter_mm, slice_mm, slice_count, reason):
    disc = np.hypot(*np.indices((40, 40)) - 20.3) <= diameter_mm / 2
    data = np.repeat(disc[..., None] * np.uint8(ENHANCING), slice_count, axis=2)
    (lesion,), _ = measure_tumor(Volume(data, np.diag([1, 1, slice_mm, 1])))
    assert lesion.measurable == (not reason)
    assert reason in lesion.enhancing[0].reason


def test_a_non_enhancing_tumour_is_measured_on_the_flair():
    before, after = (measure_single_lesion((OEDEMA, CENTRE, radius)) for radius in (15, 18))
    assert (before.measurable, before.non_enhancing.measurable) == (False, True)
    growth = after.non_enhancing.product_mm2 / before.non_enhancing.product_mm2
    assert growth == pytest.approx(1.44, abs=0.05)
    labels = draw_spheres(EMPTY, (OEDEMA, CENTRE, 15))
    (lesion,), _ = measure_tumor(labels, ["t1"], unassessed=["enhancing"])
    assert (lesion.non_enhancing, lesion.measurable) == (None, None)


def test_a_cavity_counts_with_the_nearest_lesion():
    spheres = (OEDEMA, (20, 30, 25), 12), (OEDEMA, (65, 30, 25), 6), (CAVITY, (80, 30, 25), 8)
    labels = draw_spheres(EMPTY, *spheres)
    lesions, _ = measure_tumor(labels)
    expected = [0, TUMOR.labels.measure_volumes_ml(labels)["cavity"]]
    assert [lesion.volumes_ml["cavity"] for lesion in lesions] == pytest.approx(expected)


@pytest.mark.parametrize(("radius", "multifocal"), [(3, False), (6, True)])
def test_a_small_component_does_not_make_a_tumour_multifocal(radius, multifocal):
    labels = draw_spheres(EMPTY, (CORE, (20, 30, 25), 10), (CORE, (70, 30, 25), radius))
    _, overview = measure_tumor(labels)
    assert (overview.lesions, overview.multifocal) == (2, multifocal)


def build_atlas(scan, mask):
    model = gyri.Model("anatomy")
    conformed = conform_scans([scan], model.card.preparation, mask=mask.with_data(mask.data > 0.5))
    return Atlas(predict_brain(model, conformed), shows_midline=True)


@pytest.mark.parametrize("axes", ["RAS", "SAL"])
def test_locations_in_colin27(head, head_result, axes):
    scan, mask = (
        reorder_axes(v.with_data(v.data.astype("i2")), axes) for v in (head, head_result.brain)
    )
    atlas = build_atlas(scan, mask)
    for centre, side, lobe in (
        ((-30, 40, 20), "left", "frontal"),
        ((52, -15, -18), "right", "temporal"),
        ((-38, -55, 45), "left", "parietal"),
        ((20, -92, 5), "right", "occipital"),
        ((28, -62, -38), "right", "cerebellum"),
        ((0, 45, 15), "both", "frontal"),
        ((-13, -18, 7), "left", "deep_grey"),
    ):
        location = measure_tumor(draw_spheres(scan, (OEDEMA, centre, 9)), atlas=atlas)[1].location
        assert (location.side, location.lobe) == (side, lobe)
    assert next(iter(location.regions)) == "left_thalamus"


@pytest.mark.parametrize("shift_mm", [0, -8])
def test_midline_shift_is_recovered(head, head_result, shift_mm):
    voxels = np.indices(head.data.shape).astype(float)
    points = head.grid.to_world(np.moveaxis(voxels, 0, -1))
    distance_mm = np.linalg.norm(points - (0, -5, 15), axis=-1)
    voxels[0] -= shift_mm / 2 * np.clip((58 - distance_mm) / 38, 0, 1)
    displaced = head.with_data(map_coordinates(head.data, voxels, order=1))
    rotation = make_transform((10, 6, -12))
    scan, mask = (
        head.with_data(resample(volume.apply_transform(rotation), head.grid))
        for volume in (displaced, head_result.brain)
    )
    shift = build_atlas(scan, mask).measure_midline_shift()
    assert shift.rightward_mm == pytest.approx(shift_mm, abs=2)
    unrotated_x = (shift.points_mm @ rotation[:3, :3])[:, 0]
    assert unrotated_x == pytest.approx([0, 0, shift_mm], abs=3)
