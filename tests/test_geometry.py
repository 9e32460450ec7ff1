import itertools

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import ndimage

from gyri.core.card import Preparation
from gyri.core.volume import Grid, Volume
from gyri.imaging.conform import conform_scans
from gyri.imaging.morphology import (
    dilate,
    fill_holes,
    fit_cut_plane,
    label_components,
    measure_hull_volume,
    split_components,
)
from gyri.imaging.registration import register_rigid
from gyri.imaging.resampling import (
    make_resize_matrix,
    reorient_like,
    resample,
    resample_coarsely,
    resize,
    resize_by_slab,
)
from gyri.inference.scores import DenseScores
from gyri.io.model_files import load_task
from gyri.training.cache import read_window, split_chunks
from scans import make_noise_volume, make_phantom, make_transform, reorder_axes

TISSUE = load_task("tissue").labels

orders = st.sampled_from(
    [
        "".join(letters)
        for axes in itertools.permutations(("LR", "AP", "SI"))
        for letters in itertools.product(*axes)
    ]
)
spacings = st.tuples(*[st.floats(0.5, 3)] * 3)
tilts = st.tuples(*[st.floats(-20, 20)] * 3)
shapes = st.tuples(*[st.integers(4, 20)] * 3)
seeds = st.integers(0, 1000)


def set_geometry(volume, spacing, tilt):
    return Volume(volume.data, make_transform(tilt, (5, -9, 2)) @ np.diag([*spacing, 1]))


@given(orders, spacings, tilts)
def test_the_network_sees_the_same_whatever_the_voxel_order(order, spacing, tilt):
    scan = set_geometry(make_phantom(0, 20)[0], spacing, tilt)
    first, second = (conform_scans([v], Preparation()) for v in (scan, reorder_axes(scan, order)))
    np.testing.assert_allclose(first.image, second.image, atol=1e-3)
    assert first.frame.network_grid.matches(second.frame.network_grid)
    np.testing.assert_allclose(first.frame.network_grid.spacing, 1, atol=0.12)


@given(orders, spacings, tilts)
def test_scores_return_to_the_voxels_that_they_came_from(order, spacing, tilt):
    scan, truth = (reorder_axes(set_geometry(v, spacing, tilt), order) for v in make_phantom(1))
    conformed = conform_scans([scan], Preparation())
    frame = conformed.frame
    scores = np.stack([resize(frame.crop(truth.data == n), frame.shape) for n in range(4)], -1)
    labels = DenseScores(scores, conformed, TISSUE).decide().labels
    assert labels.shape == scan.data.shape
    assert np.mean(labels[truth.data > 0] == truth.data[truth.data > 0]) > 0.9


@given(shapes, shapes, tilts)
def test_resizing_keeps_world_positions(old, new, tilt):
    grid = Grid(old, make_transform(tilt) @ np.diag([1, 2, 3, 1]))
    resized = grid.resize_to_shape(new)
    np.testing.assert_allclose(resized.corners.mean(0), grid.corners.mean(0), atol=1e-9)
    assert resized.voxel_ml * np.prod(new) == pytest.approx(grid.voxel_ml * np.prod(old))
    ramp = np.indices(old).sum(axis=0)
    assert resize(ramp, new).mean() == pytest.approx(ramp.mean(), rel=1e-4)


@given(*[st.tuples(*[st.integers(1, 60)] * 3)] * 2, st.sampled_from("CF"), st.sampled_from([1, -1]))
def test_resizing_by_bands_and_slabs_equals_the_whole_matrices(old, new, order, direction):
    data = np.random.default_rng(0).integers(99, size=old).copy(order)[::direction]
    expected = np.einsum(
        "ax,by,cz,xyz", *map(make_resize_matrix, old, new, strict=True), data, optimize=True
    )
    np.testing.assert_allclose(resize(data, new), expected, atol=1e-3)
    joined = np.full(new, np.nan)
    for box, slab in resize_by_slab(data, new):
        joined[box] = slab
    np.testing.assert_allclose(joined, expected, atol=1e-3)


@given(shapes, shapes, st.tuples(*[st.integers(-15, 35)] * 3))
def test_a_window_on_chunks_is_a_crop_of_the_padded_volume(shape, size, centre):
    volume = np.random.default_rng(0).integers(99, size=(*shape, 2), dtype="u1")
    padded = np.pad(volume, [(50, 50)] * 3 + [(0, 0)], constant_values=255)
    first = 50 + np.array(centre) - np.array(size) // 2
    actual = read_window(split_chunks(volume, 255), np.array(centre), np.array(size), 255)
    np.testing.assert_array_equal(
        actual, padded[tuple(map(slice, first, first + size, strict=True))]
    )


@given(spacings, tilts, st.floats(-0.3, 0.3))
def test_volumes_ignore_tilt_and_shear(spacing, tilt, shear):
    skew = np.eye(4)
    skew[0, 1] = shear
    labels = Volume(np.ones((4, 5, 6), "u1"), make_transform(tilt) @ skew @ np.diag([*spacing, 1]))
    assert TISSUE.measure_volumes_ml(labels)["csf"] == pytest.approx(0.12 * np.prod(spacing))


@given(orders)
def test_reordering_and_resampling_agree(order):
    volume = make_noise_volume()
    other = reorder_axes(volume, order)
    np.testing.assert_array_equal(reorient_like(other, volume.grid).data, volume.data)
    np.testing.assert_allclose(resample(other, volume.grid), volume.data, atol=1)
    assert (
        reorient_like(other.apply_transform(make_transform(shift=(0.3, 0, 0))), volume.grid) is None
    )


@given(seeds)
def test_coarse_resampling_equals_itks_inside_the_volume(seed):
    volume, random = make_noise_volume(), np.random.default_rng(seed)
    grid = volume.apply_transform(make_transform(*random.uniform(-8, 8, (2, 3)))).grid
    coverage = resample_coarsely(volume.with_data(np.ones_like(volume.data)), grid)
    actual, expected, inside = (
        resample_coarsely(volume, grid),
        resample(volume, grid),
        coverage == 1,
    )
    np.testing.assert_allclose(actual[inside], expected[inside], atol=0.1)
    assert not actual[coverage == 0].any()


@given(shapes, seeds, st.sampled_from("CF"))
def test_mask_operations_equal_scipys(shape, seed, order):
    values = np.random.default_rng(seed).random(shape).copy(order)
    np.testing.assert_array_equal(fill_holes(values > 0.3), ndimage.binary_fill_holes(values > 0.3))
    for radius in (2, 6):
        expected = ndimage.maximum_filter(values > 0.98, (3, 1, 2 * radius + 1), mode="constant")
        np.testing.assert_array_equal(dilate(values > 0.98, (1, 0, radius)), expected)
    to_memory_order = (
        np.transpose if order == "F" else np.asarray
    )  # Components are numbered that way.
    for corners, threshold in itertools.product((True, False), (0, 0.65, 0.9, 1)):
        components, sizes = label_components(values > threshold, corners=corners)
        structure = np.ones((3, 3, 3)) if corners else None
        expected = ndimage.label(to_memory_order(values) > threshold, structure)[0]
        np.testing.assert_array_equal(to_memory_order(components), expected)
        assert sizes.tolist() == [0, *np.bincount(expected.ravel())[1:]]


@pytest.mark.parametrize(
    "error", [make_transform((4, -3, 5), (3, 5, -4)), make_transform((25, 0, 0), (60, -90, 70))]
)
def test_registration_undoes_a_movement_across_contrasts(head, head_result, error):
    inverted = head.with_data(np.abs(head.data - 1200) * (head.data > 0))
    actual = register_rigid(head, head_result.brain, inverted.apply_transform(error))
    assert actual.succeeded
    corners = head.grid.corners / 2
    restored = Grid(head.grid.shape, actual.matrix @ error).to_world(corners)
    assert np.linalg.norm(restored - corners, axis=1).max() < 1


@given(st.integers(0, 1000))
def test_a_cut_plane_is_found_along_any_plane(seed):
    random = np.random.default_rng(seed)
    outward = random.standard_normal(3)
    outward /= np.linalg.norm(outward)
    points = random.uniform(-80, 80, (20_000, 3))
    points = points[(np.linalg.norm(points, axis=1) < 80) & (points @ outward < 40)]
    plane, _ = fit_cut_plane(points, points @ outward > 34)
    assert plane.outward @ outward > 0.999
    assert plane.compute_depths(Grid((1, 1, 1), np.eye(4))).item() == pytest.approx(37, abs=1)
    assert fit_cut_plane(points, np.abs(points @ outward) < 3) is None


@given(shapes, seeds)
def test_split_components_partition_the_labels_largest_first(shape, seed):
    labels = np.random.default_rng(seed).integers(-30, 4, shape).clip(0).astype("u1")
    components, count = split_components(Volume(labels, np.eye(4)), labels.size)
    restored = np.zeros_like(labels)
    for component in components:
        start = component.affine[:3, 3].astype(int)
        restored[*map(slice, start, start + component.data.shape, strict=True)] += component.data
    np.testing.assert_array_equal(restored, labels)
    sizes = [np.count_nonzero(component.data) for component in components]
    assert sizes == sorted(sizes, reverse=True)
    assert count == ndimage.label(labels, np.ones((3, 3, 3)))[1]


@given(st.tuples(*[st.floats(18, 30)] * 3), tilts)
def test_hull_volume_of_an_ellipsoid_ignores_its_grooves_and_cavities(radii, tilt):
    points = (np.indices((64,) * 3).T - 31.5) @ make_transform(tilt)[:3, :3]
    distance = np.linalg.norm(points / radii, axis=-1)
    mask = (distance < 1) & (distance > 0.4) & (points[..., 1] % 8 > 2)
    assert measure_hull_volume(mask) == pytest.approx(4 / 3 * np.pi * np.prod(radii), rel=0.05)
