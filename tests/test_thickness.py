"""Cortical thickness on phantoms of known geometry."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.spatial.transform import Rotation

from gyri.core.labels import LabelSet
from gyri.core.volume import Volume
from gyri.pipeline.thickness import get_thickness_regions, measure_thickness

TOLERANCE_MM = 0.15
SIZE, FIELD_RADIUS_MM = 56, 19
WHITE, FIRST, SECOND, NUCLEUS = 44, 100, 101, 31
LABELS = LabelSet(
    values={"white": WHITE, "first": FIRST, "second": SECOND, "nucleus": NUCLEUS},
    groups={
        "cortex": ("first", "second"),
        "cerebral_white_matter": ("white",),
        "grey": ("first", "second", "nucleus"),
    },
)
ANGLES = st.tuples(*[st.floats(-90, 90)] * 3)
THICKNESSES = st.floats(2, 4)
seeded = settings(max_examples=12, deadline=None, derandomize=True, database=None)


def build_phantom(get_depths, get_labels=None, angles=(0, 0, 0), spacing=(1, 1, 1)):
    """Return the arguments of `measure_thickness`, with partial volumes from 27 subsamples.

    `get_depths(x, y, z)` gives the signed distances to the white and pial surfaces, positive
    outside. Cortex is labelled within FIELD_RADIUS_MM of the centre, away from the cut planes.
    """
    rotation = Rotation.from_euler("xyz", angles, degrees=True).as_matrix() * spacing
    indices = (
        np.indices((SIZE,) * 3, np.float32) - np.float32([27.3, 27.6, 27.1])[:, None, None, None]
    )
    centres = np.tensordot(rotation.astype(np.float32), indices, 1)
    wm, tissue = np.zeros((2, SIZE, SIZE, SIZE), np.float32)
    for offset in np.ndindex(3, 3, 3):
        shift = np.float32(rotation @ (np.array(offset) - 1) / 3)
        white_depth, pial_depth = get_depths(*(centres + shift[:, None, None, None]))
        wm += (0.5 - 3 * white_depth).clip(0, 1) / 27
        tissue += (pial_depth <= 0) / np.float32(27)
    gm = (tissue - wm).clip(0)
    cortex = get_labels(*centres) if get_labels else FIRST
    cortex = cortex * (np.linalg.norm(centres, axis=0) < FIELD_RADIUS_MM)
    regions = np.where(wm > 0.5, WHITE, cortex * (tissue > 0.5)).astype(np.uint8)
    return gm, wm, Volume(regions, np.diag([*spacing, 1.0])), LABELS


def fold_cortex(thickness, sulcus_width, blade_width=3.0, sulcus_depth=8.0):
    """Return parallel gyri: flat banks that join semicircular crowns and fundi."""
    crown_radius, fundus_radius = blade_width / 2, thickness + sulcus_width / 2
    half_period = crown_radius + fundus_radius

    def get_depths(x, y, z):
        x = np.abs((x + half_period) % (2 * half_period) - half_period)
        crown = np.hypot(x, np.maximum(z - sulcus_depth / 2, 0)) - crown_radius
        fundus = fundus_radius - np.hypot(x - half_period, np.minimum(z + sulcus_depth / 2, 0))
        depth = np.where(z > 0, crown, fundus)
        return depth, depth - thickness

    return get_depths


@seeded
@given(THICKNESSES, st.sampled_from([0, 0.3, 0.6, 1, 2, 4]), st.floats(2, 6), ANGLES)
def test_folded_phantom_at_any_tilt(thickness, sulcus_width, blade_width, angles):
    phantom = build_phantom(fold_cortex(thickness, sulcus_width, blade_width), angles=angles)
    assert measure_thickness(*phantom)["cortex"] == pytest.approx(thickness, abs=TOLERANCE_MM)


@seeded
@given(THICKNESSES, st.floats(5, 13), ANGLES)
def test_spherical_shell_with_anisotropic_voxels(thickness, radius, angles):
    def get_depths(x, y, z):
        depth = np.sqrt(x**2 + y**2 + z**2) - radius
        return depth, depth - thickness

    phantom = build_phantom(get_depths, angles=angles, spacing=(0.93, 1.07, 1.07))
    assert measure_thickness(*phantom)["cortex"] == pytest.approx(thickness, abs=TOLERANCE_MM)


def test_subvoxel_thinning_is_detected():
    before, after = (
        measure_thickness(*build_phantom(fold_cortex(mm, 6 - 2 * mm), angles=(20, 30, 10)))
        for mm in (2.6, 2.5)
    )
    assert before["cortex"] - after["cortex"] == pytest.approx(0.1, abs=0.03)


def test_banks_of_narrow_sulcus_are_measured_separately():
    def get_depths(x, y, z):
        return np.minimum(x + 2.4, 3.4 - x), 0.4 - np.abs(x)

    phantom = build_phantom(
        get_depths, lambda x, y, z: np.where(x < 0, FIRST, SECOND), (10, 25, 40)
    )
    thickness = measure_thickness(*phantom)
    assert thickness["first"] == pytest.approx(2.0, abs=TOLERANCE_MM)
    assert thickness["second"] == pytest.approx(3.0, abs=TOLERANCE_MM)


def test_group_is_weighted_by_area_not_volume():
    def get_depths(x, y, z):
        return z, z - np.where(x < 0, 2, 4)

    thickness = measure_thickness(
        *build_phantom(get_depths, lambda x, y, z: np.where(x < 0, FIRST, SECOND))
    )
    assert thickness["cortex"] == pytest.approx(3, abs=0.1)


def test_adjacent_nucleus_is_not_counted_as_cortex():
    def get_depths(x, y, z):
        return z, z - np.where(x < 8, 4.5, 2.5)

    phantom = build_phantom(
        get_depths, lambda x, y, z: np.where((x < 8) & (z > 2.5), NUCLEUS, FIRST), (15, 5, 0)
    )
    assert measure_thickness(*phantom)["first"] == pytest.approx(2.5, abs=TOLERANCE_MM)


def test_memory_order_does_not_matter():
    gm, wm, regions, _ = build_phantom(fold_cortex(3, 1), angles=(5, 50, 20))
    expected = measure_thickness(gm, wm, regions, LABELS)
    regions = regions.with_data(np.asfortranarray(regions.data))
    assert measure_thickness(np.asfortranarray(gm), wm, regions, LABELS) == expected


def test_absent_region_has_no_thickness():
    gm, wm, regions, _ = build_phantom(fold_cortex(3, 1))
    assert measure_thickness(gm, wm, regions, LABELS)["second"] is None
    assert set(measure_thickness(gm, 0 * wm, regions, LABELS).values()) == {None}


def test_only_cortical_regions_are_measured():
    assert get_thickness_regions(LABELS) == ["first", "second", "cortex"]
    gm, wm, regions, _ = build_phantom(fold_cortex(3, 1))
    assert measure_thickness(gm, wm, regions, LabelSet(values={"first": FIRST})) == {}
