"""Cortical thickness from tissue probabilities, by casting rays from the white surface.

A ray follows the surface normal to the pial surface. Where the banks of a sulcus touch, it ends
halfway to the opposite white surface. Its thickness is the distance from that endpoint back to the
nearest white surface, as in FreeSurfer. docs/thickness.md has the method's validation.
"""

import math
from typing import NamedTuple

import numpy as np

from gyri.core.labels import LabelSet
from gyri.core.volume import Array, Volume
from gyri.imaging.resampling import Lattice

MAX_SLICE_MM = 1.6
"""Scans with a larger voxel spacing get no thickness: its bias reaches 2% at 1.5 mm isotropic."""
MAX_THICKNESS_MM = 5.0
CORTEX, WHITE_MATTER = "cortex", "cerebral_white_matter"

STEP_MM = 0.5
RAY_STRIDE, BATCH_SIZE = 3, 1024
LABEL_DEPTH_MM = 1.25
# Along a ray, a tissue fraction that falls below this and rises again marks a narrow sulcus.
SULCUS_FRACTION = 0.75
# Interpolation flattens the distance map's ridge in a closed sulcus, so sample this far before it.
RIDGE_MARGIN_MM = 0.6
# A ray is weighted by (thickness / length) ** this, which favours parallel surfaces.
PARALLELISM_EXPONENT = 4
# Errors are mostly overestimates (dura, undetected thin white matter), so trimming is asymmetric.
TRIM_QUANTILES = (0.1, 0.7)
MIN_AREA_MM2 = 30

# Volumes are stored as integers: probabilities in uint8, squared distances in uint16.
PROBABILITY_SCALE, SQUARED_DISTANCE_SCALE = 200, 64


def get_thickness_regions(label_set: LabelSet) -> list[str]:
    """Return the regions and groups that consist of cortical labels only."""
    values = label_set.region_values
    return [name for name in values if set(values[name]) <= set(values.get(CORTEX, ()))]


def measure_thickness(
    gm: Array, wm: Array, regions: Volume, label_set: LabelSet
) -> dict[str, float | None]:
    """Return the thickness in mm of each of `get_thickness_regions`, or None if it is absent.

    `gm` and `wm` are probabilities on the grid of `regions`, and CSF is their complement.
    A group's thickness is the mean of its labels', weighted by white surface area.
    """
    names, values = get_thickness_regions(label_set), label_set.region_values
    if not names:
        return {}
    traversable = (0, *values[CORTEX], *values.get(WHITE_MATTER, ()))
    samples = _sample_cortex(gm, wm, regions, values[CORTEX], traversable)
    areas = np.bincount(samples.labels, samples.areas_mm2, 256)
    means = np.zeros(256)
    for value in np.flatnonzero(areas):
        selected = samples.labels == value
        means[value] = _compute_trimmed_mean(
            samples.thickness_mm[selected], samples.weights[selected]
        )
    members = {name: list(values[name]) for name in names}
    return {
        name: float(np.average(means[ids], weights=areas[ids]))
        if areas[ids].sum() >= MIN_AREA_MM2
        else None
        for name, ids in members.items()
    }


class _Samples(NamedTuple):
    """One element per ray."""

    labels: Array
    thickness_mm: Array
    areas_mm2: Array
    weights: Array


class _Crossings(NamedTuple):
    """The voxel edges along one axis that the white surface intersects."""

    indices: Array
    fractions: Array


def _sample_cortex(
    gm: Array, wm: Array, regions: Volume, cortex: tuple[int, ...], traversable: tuple[int, ...]
) -> _Samples:
    lattice = Lattice.around(wm.shape, regions.grid.spacing)
    white, labels = lattice.pad(wm, PROBABILITY_SCALE), lattice.pad(regions.data)
    crossings = [_find_crossings(white, stride) for stride in lattice.strides]
    squared_distances = _compute_squared_distances(lattice, crossings)
    origins = _locate_crossings(lattice, crossings)[:, ::RAY_STRIDE]
    normals = _compute_normals(lattice, white, origins)
    directions = normals / lattice.spacing
    ray_labels = lattice.sample_nearest(labels, origins + LABEL_DEPTH_MM * directions)
    is_cortical = np.isin(ray_labels, cortex) & normals.any(axis=0)
    origins, directions = origins[:, is_cortical], directions[:, is_cortical]

    tissue = white + lattice.pad(gm, PROBABILITY_SCALE)
    lengths = np.empty(origins.shape[1], np.float32)
    for start in range(0, len(lengths), BATCH_SIZE):
        batch = slice(start, start + BATCH_SIZE)
        lengths[batch] = _cast_rays(lattice, tissue, white, origins[:, batch], directions[:, batch])

    depths = np.maximum(lengths - RIDGE_MARGIN_MM, STEP_MM)
    [squared] = lattice.interpolate(origins + depths * directions, squared_distances)
    parallelism = np.minimum(np.sqrt(squared / SQUARED_DISTANCE_SCALE) / depths, 1)
    # A surface of unit area intersects sum(|normal| * spacing) / voxel volume edges.
    areas = RAY_STRIDE * lattice.spacing.prod() / (np.abs(directions) * lattice.spacing**2).sum(0)
    samples = _Samples(
        ray_labels[is_cortical],
        np.minimum(lengths * parallelism, MAX_THICKNESS_MM),
        areas,
        areas * parallelism**PARALLELISM_EXPONENT,
    )
    # Against the amygdala, the cerebellum or a mass, the pial surface is unknown.
    end_depths = np.stack([lengths - STEP_MM, lengths + STEP_MM])
    end_labels = lattice.sample_nearest(labels, origins[:, None] + end_depths * directions[:, None])
    is_valid = np.isin(end_labels, traversable).all(axis=0)
    return _Samples(*(column[is_valid] for column in samples))


def _find_crossings(white: Array, stride: int) -> _Crossings:
    threshold = PROBABILITY_SCALE // 2
    is_inside = white >= threshold
    indices = np.flatnonzero(is_inside[:-stride] != is_inside[stride:])
    lower, upper = white[indices].astype(np.float32), white[indices + stride]
    return _Crossings(indices, (threshold - lower) / (upper - lower))


def _locate_crossings(lattice: Lattice, crossings: list[_Crossings]) -> Array:
    points = []
    for axis, (indices, fractions) in enumerate(crossings):
        points.append(np.array(np.unravel_index(indices, lattice.shape, "F"), np.float32))
        points[-1][axis] += fractions
    return np.concatenate(points, axis=1)


def _compute_squared_distances(lattice: Lattice, crossings: list[_Crossings]) -> Array:
    """Return each voxel's scaled squared distance to the nearest crossing, up to the maximum.

    A separable Euclidean distance transform whose seeds keep their subvoxel positions.
    """
    limit = round(SQUARED_DISTANCE_SCALE * MAX_THICKNESS_MM**2)
    result = np.full(math.prod(lattice.shape), limit, np.uint16)
    field, buffer = np.empty_like(result), np.empty_like(result)
    costs = SQUARED_DISTANCE_SCALE * lattice.spacing.ravel() ** 2
    radii = [math.ceil(MAX_THICKNESS_MM / spacing) for spacing in lattice.spacing.ravel()]
    for axis, (indices, fractions) in enumerate(crossings):
        field.fill(limit)
        for offset in range(1 - radii[axis], radii[axis] + 1):
            targets = (indices + offset * lattice.strides[axis]).clip(0, len(field) - 1)
            squared = np.rint(costs[axis] * (offset - fractions) ** 2).astype(np.uint16)
            field[targets] = np.minimum(field[targets], squared)
        for other_axis in {0, 1, 2} - {axis}:
            stride = lattice.strides[other_axis]
            # The first n odd numbers sum to n ** 2.
            for odd_number in range(1, 2 * radii[other_axis], 2):
                np.add(field, round(odd_number * costs[other_axis]), out=buffer)
                np.minimum(field[stride:], buffer[:-stride], out=field[stride:])
                np.minimum(field[:-stride], buffer[stride:], out=field[:-stride])
        np.minimum(result, field, out=result)
    return result


def _compute_normals(lattice: Lattice, white: Array, points: Array) -> Array:
    """Return outward unit normals in mm, or zero where the gradient vanishes."""
    smoothed = white.astype(np.uint16)
    for stride in lattice.strides:
        pairs = smoothed[:-stride] + smoothed[stride:]
        np.add(pairs[:-stride], pairs[stride:], out=smoothed[stride:-stride])
    gradient = np.concatenate(
        [
            np.subtract(*(lattice.interpolate(points + sign * step, smoothed) for sign in (-1, 1)))
            for step in np.eye(3, dtype=np.float32)[..., None]
        ]
    )
    gradient /= lattice.spacing
    return np.asarray(gradient / np.maximum(np.linalg.norm(gradient, axis=0), 1e-6))


def _cast_rays(
    lattice: Lattice, tissue: Array, white: Array, origins: Array, directions: Array
) -> Array:
    """Return each ray's length in mm: the tissue fraction integrated up to the sulcus."""
    depths = np.arange(STEP_MM / 2, 2 * MAX_THICKNESS_MM, STEP_MM, dtype=np.float32)[:, None]
    points = origins[:, None] + depths * directions[:, None]
    tissue_profile, white_profile = lattice.interpolate(points, tissue, white) / PROBABILITY_SCALE

    # The depth at which the ray enters the opposite bank's white matter.
    before, after = white_profile[:-1], white_profile[1:]
    entry_depths = depths[:-1] + STEP_MM * (0.5 - before) / np.maximum(after - before, 1e-6)
    opposite_depth = np.where((before < 0.5) & (after >= 0.5), entry_depths, np.inf).min(axis=0)

    before, after = tissue_profile[:-1], tissue_profile[1:]
    is_sulcus = (before < SULCUS_FRACTION) & (after >= before) & (depths[1:] < opposite_depth)
    sulcus_depth = np.where(is_sulcus, depths[:-1], np.inf).min(axis=0)

    end_depth = np.where(np.isfinite(sulcus_depth), sulcus_depth, opposite_depth / 2)
    step_lengths = (end_depth - depths + STEP_MM / 2).clip(0, STEP_MM)
    return np.asarray((tissue_profile * step_lengths).sum(axis=0))


def _compute_trimmed_mean(values: Array, weights: Array) -> float:
    """Return the weighted mean of the values between the weighted TRIM_QUANTILES."""
    order = np.argsort(values)
    quantiles = np.cumsum(weights[order], dtype=np.float64) / weights.sum()
    retained = np.diff(quantiles.clip(*TRIM_QUANTILES), prepend=TRIM_QUANTILES[0])
    return float(np.average(values[order], weights=retained))
