"""A brain's orientation and standard pose, from its mask alone."""

import itertools
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from nibabel.affines import from_matvec

from gyri.core.volume import Array, Grid, Volume, find_bounding_box
from gyri.imaging.resampling import resize

TEMPLATE_MASK_PATH = Path(__file__).with_name("outline.npy")
"""Distances from Colin27's brain surface in 0.1 mm; from tools/datasets/outline.py."""
TEMPLATE_SPACING_MM = 4
STANDARD_ML = 1500
SURFACE_POINT_COUNT = 400
REFINEMENTS_DEGREES = (12, 12, 6, 3)
CLOSE_REFINEMENTS_DEGREES = (10, 10, 5, 5, 5, 2.5, 2.5, 2.5, 1, 1, 1)
CANDIDATE_COUNT = 3
TEMPLATE_STEPS_MM = (4,) * 4 + (2,) * 6 + (1,) * 4
TYPICAL_RADIUS_MM, OUTLIER_MM = 70, 4


class Fit(NamedTuple):
    rotation: Array
    """From the header's directions to the brain's own right, front and top."""
    misfit_mm: float

    @property
    def tilt_degrees(self) -> float:
        return float(np.degrees(np.arccos(np.clip((np.trace(self.rotation) - 1) / 2, -1, 1))))


def sample_surface_points(mask: Volume) -> Array:
    """Return where axis-aligned rays enter and leave `mask`, centred and scaled to STANDARD_ML."""
    box = find_bounding_box(mask.data)
    steps = np.maximum(np.rint(2 / mask.grid.spacing), 1).astype(int)
    inside = mask.data[box][:: steps[0], :: steps[1], :: steps[2]]
    to_mm = mask.affine[:3, :3] * steps
    points, weights = [], []
    for axis in range(3):
        rays = np.moveaxis(inside, axis, -1)
        across = np.argwhere(rays.any(axis=-1))
        hit = rays[tuple(across.T)]
        for depth in (hit.argmax(axis=1) - 0.5, hit.shape[1] - 0.5 - hit[:, ::-1].argmax(axis=1)):
            points.append(np.insert(across.astype(float), axis, depth, axis=1))
            weights.append(np.full(len(across), 1 / np.linalg.norm(to_mm[:, axis])))
    cumulative = np.cumsum(np.concatenate(weights))
    chosen = np.searchsorted(
        cumulative, np.linspace(0, cumulative[-1], SURFACE_POINT_COUNT, endpoint=False)
    )
    centre = np.argwhere(inside).mean(axis=0)
    volume_ml = np.count_nonzero(inside) * abs(np.linalg.det(to_mm)) / 1000
    centred = (np.concatenate(points)[chosen] - centre) @ to_mm.T
    return np.asarray(centred * (STANDARD_ML / volume_ml) ** (1 / 3), np.float32)


def make_rotation(axis: int, degrees: float) -> Array:
    cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    return np.roll([[1, 0, 0], [0, cos, -sin], [0, sin, cos]], axis, axis=(0, 1))


def fit_poses(mask: Volume) -> tuple[Fit, Fit]:
    """Return the best fit from the header's orientation, and from any other axis rotation."""
    points, starts = (
        sample_surface_points(mask),
        _list_pitch_rotations()[:, None] @ _list_axis_rotations(),
    )
    return _refine_pose(points, starts[:, 0]), _refine_pose(points, starts[:, 1:].reshape(-1, 3, 3))


def fit_header_pose(mask: Volume) -> Fit:
    """Fit from the header's orientation only, in finer steps."""
    return _refine_pose(
        sample_surface_points(mask), _list_pitch_rotations(), CLOSE_REFINEMENTS_DEGREES
    )


def fit_template(mask: Volume) -> Volume:
    """Return the depth in mm below the template's surface, placed on the brain of `mask`.

    The shift and each axis's scale are fitted with a Cauchy loss, so that a part that `mask` lacks
    stays inside the template.
    """
    points = sample_surface_points(mask)
    rotation = _refine_pose(points, _list_pitch_rotations()).rotation
    points, best = points @ rotation.T, np.array([0.0, 0, 0, 1, 1, 1])
    moves = np.concatenate([np.zeros((1, 6)), np.eye(6), -np.eye(6)])
    moves[:, 3:] /= TYPICAL_RADIUS_MM
    for step_mm in TEMPLATE_STEPS_MM:
        candidates = best + step_mm * moves
        distances = _get_surface_distances(
            points * candidates[:, None, 3:] + candidates[:, None, :3]
        )
        best = candidates[np.log1p((distances / OUTLIER_MM) ** 2).mean(axis=1).argmin()]
    depths = np.load(TEMPLATE_MASK_PATH) / np.float32(-10)
    voxels = np.argwhere(mask.data)
    linear = rotation.T / best[3:] * (len(voxels) * mask.grid.voxel_ml / STANDARD_ML) ** (1 / 3)
    origin = TEMPLATE_SPACING_MM * (1 - np.array(depths.shape)) / 2 - best[:3]
    centre = mask.grid.to_world(voxels.mean(axis=0))
    return Volume(depths, from_matvec(linear * TEMPLATE_SPACING_MM, centre + linear @ origin))


def _list_pitch_rotations() -> Array:
    return np.array([make_rotation(0, degrees) for degrees in (-40, -20, 0, 20, 40)])


@cache
def _list_axis_rotations() -> Array:
    """Return all 24, the identity first. A brain is symmetric, so reflections add nothing."""
    orders = itertools.permutations(np.eye(3))
    signed = [np.diag(s) @ rows for rows in orders for s in itertools.product((1, -1), repeat=3)]
    return np.array([matrix for matrix in signed if np.linalg.det(matrix) > 0])


@cache
def _load_distance_map() -> Array:
    """Upsample twofold, which is fine enough for lookup without interpolation."""
    stored = np.load(TEMPLATE_MASK_PATH) / np.float32(10)
    return resize(stored, [2 * side for side in stored.shape])


def _get_surface_distances(points: Array) -> Array:
    shape = _load_distance_map().shape
    coordinates = points * (2 / TEMPLATE_SPACING_MM) + np.divide(shape, 2)
    voxels = np.ravel_multi_index(tuple(np.moveaxis(coordinates.astype(int), 2, 0)), shape, "clip")
    return np.asarray(_load_distance_map().take(voxels))


def _measure_misfits(points: Array, rotations: Array) -> Array:
    return np.asarray(
        np.sqrt(np.square(_get_surface_distances(points @ rotations.mT)).mean(axis=1))
    )


def _refine_pose(
    points: Array, starts: Array, steps: tuple[float, ...] = REFINEMENTS_DEGREES
) -> Fit:
    fits = []
    for rotation in starts[np.argsort(_measure_misfits(points, starts))[:CANDIDATE_COUNT]]:
        for degrees in steps:
            rotations = [
                np.eye(3),
                *(make_rotation(a, s * degrees) for a in range(3) for s in (-1, 1)),
            ]
            nearby = np.array(rotations) @ rotation
            misfits = _measure_misfits(points, nearby)
            rotation = nearby[misfits.argmin()]
        fits.append(Fit(rotation, float(misfits.min())))
    return min(fits, key=lambda fit: fit.misfit_mm)


# The standard pose: a brain RAS-oriented, centred and scaled to fill a cube from -1 to 1.

NEIGHBOURS = np.array(list(itertools.product((-1, 0, 1), repeat=3)))
"""The voxels around one that are input to a whole-brain network, itself included."""

# From the centre to the cube's faces, in standard deviations of the brain's voxels.
CUBE_RADIUS_SD = np.array([2.45, 2.5, 2.75])
TYPICAL_PROPORTIONS = np.array([0.82, 1.0, 0.76])
# A brain flatter than this, relative to those, is cut off and must not be stretched.
MIN_PROPORTION = 0.85
MAX_MISFIT_MM = 6


def fit_standard_pose(mask: Array, spacing_mm: float) -> Array:
    """Return the matrix from the cube to the indices of a conformed mask."""
    fit = fit_header_pose(Volume(mask, np.diag([*[spacing_mm] * 3, 1])))
    rotation = fit.rotation if fit.misfit_mm < MAX_MISFIT_MM else np.eye(3)
    step = max(round(3 / spacing_mm), 1)
    voxels = np.argwhere(mask[::step, ::step, ::step]) * step
    sizes = (voxels @ rotation.T).std(axis=0) / TYPICAL_PROPORTIONS
    pose = np.eye(4)
    pose[:3, :3] = (
        rotation.T
        * np.maximum(sizes, MIN_PROPORTION * sizes.max())
        * TYPICAL_PROPORTIONS
        * CUBE_RADIUS_SD
    )
    pose[:3, 3] = voxels.mean(axis=0)
    return pose


def make_standard_grid(pose: Array, shape: tuple[int, ...]) -> Grid:
    """Return a grid of `shape` over the cube, whose world unit is one conformed voxel."""
    return Grid((1, 1, 1), pose @ np.diag([2, 2, 2, 1])).resize_to_shape(shape)
