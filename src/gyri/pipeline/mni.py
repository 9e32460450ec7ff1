"""Affine registration to MNI152NLin2009cAsym, from the centroids of anatomical regions."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import nibabel as nib
import numpy as np

from gyri.core.volume import Array, Grid, Volume, find_bounding_box
from gyri.imaging.resampling import resample

MNI_SPACE = "MNI152NLin2009cAsym"
MNI_GRID = Grid((193, 229, 193), nib.affines.from_matvec(np.eye(3), [-96, -132, -78]))
TEMPLATE_CENTROIDS_PATH = Path(__file__).with_name("mni_centroids.tsv")

SAMPLE_SPACING_MM = 2
# The centroid of a region below this fraction of its expected volume is biased by truncation.
MIN_VOLUME_FRACTION = 0.5
# With fewer regions, as in a slab, the fit errs by over 3 mm.
MIN_REGION_COUNT = 80
# Cortical parcels vary about twice as much in position as the deep structures do.
FIRST_CORTICAL_VALUE, CORTICAL_WEIGHT = 100, 0.25
CAUCHY_SCALE_MM, ITERATION_COUNT = 5, 10
MAX_MEDIAN_RESIDUAL_MM, MAX_ANISOTROPY = 8, 1.5


class Centroids(NamedTuple):
    """Indexed by label value. An absent label has a volume of 0."""

    positions_mm: Array
    volumes_ml: Array


def compute_centroids(labels: Volume) -> Centroids:
    """Return each label's centroid in RAS and its volume, from a regular subsample."""
    steps = np.maximum(np.rint(SAMPLE_SPACING_MM / labels.grid.spacing), 1).astype(int)
    sample = labels.data[:: steps[0], :: steps[1], :: steps[2]]
    indices = np.nonzero(sample)
    values = sample[indices]
    counts = np.bincount(values, minlength=256)
    sums = np.column_stack([np.bincount(values, index, 256) for index in indices])
    positions = labels.grid.to_world(steps * sums / np.maximum(counts, 1)[:, None])
    return Centroids(positions, counts * steps.prod() * labels.grid.voxel_ml)


@cache
def load_template_centroids() -> Centroids:
    rows = np.loadtxt(TEMPLATE_CENTROIDS_PATH)
    table = np.zeros((256, 4))
    table[rows[:, 0].astype(int)] = rows[:, 1:]
    return Centroids(table[:, :3], table[:, 3])


def fit_mni_affine(regions: Volume) -> Array | None:
    """Return the 4x4 matrix from the world coordinates of `regions` to MNI, both RAS in mm.

    `regions` holds the bundled anatomy model's label values, on any grid. The result is None if
    too little of the brain is present, or if no plausible affine maps it to the template.
    """
    subject, template = compute_centroids(regions), load_template_centroids()
    values = np.flatnonzero(subject.volumes_ml * template.volumes_ml)
    if len(values) < MIN_REGION_COUNT:
        return None
    ratios = subject.volumes_ml[values] / template.volumes_ml[values]
    # The upper quartile estimates the brain's size even if most regions are truncated.
    values = values[ratios >= MIN_VOLUME_FRACTION * np.percentile(ratios, 75)]
    if len(values) < MIN_REGION_COUNT:
        return None
    sources = np.column_stack([subject.positions_mm[values], np.ones(len(values))])
    targets = template.positions_mm[values]
    weights = prior_weights = np.where(values >= FIRST_CORTICAL_VALUE, CORTICAL_WEIGHT, 1)
    for _ in range(ITERATION_COUNT):
        scale = np.sqrt(weights)[:, None]
        solution = np.linalg.lstsq(sources * scale, targets * scale)[0]
        residuals = np.linalg.norm(sources @ solution - targets, axis=1)
        weights = prior_weights / (1 + (residuals / CAUCHY_SCALE_MM) ** 2)
    is_plausible = (
        np.median(residuals) <= MAX_MEDIAN_RESIDUAL_MM
        and np.linalg.det(solution[:3]) > 0
        and np.linalg.cond(solution[:3]) <= MAX_ANISOTROPY
    )
    return np.vstack([solution.T, [0, 0, 0, 1]]) if is_plausible else None


def resample_to_template(volume: Volume, mni_affine: Array) -> Volume:
    """Resample to the template's 1 mm grid: floats linearly, and labels by nearest neighbour."""
    transformed = Volume(volume.data, mni_affine @ volume.affine)
    interpolate = resample if volume.data.dtype.kind == "f" else _resample_nearest
    header = nib.Nifti1Header()
    header.set_data_shape(MNI_GRID.shape)
    header.set_xyzt_units("mm")
    header.set_qform(MNI_GRID.affine, "mni")
    header.set_sform(MNI_GRID.affine, "mni")
    return Volume(interpolate(transformed, MNI_GRID), MNI_GRID.affine, header)


def _resample_nearest(volume: Volume, grid: Grid) -> Array:
    """In numpy and within the foreground's box, which is faster than importing SimpleITK."""
    result = np.zeros(grid.shape, volume.data.dtype, "F")
    if not volume.data.any():
        return result
    box = find_bounding_box(volume.data)
    source = np.pad(volume.data[box], 1)
    source_grid = volume.grid.crop_to_box(tuple(slice(s.start - 1, s.stop + 1) for s in box))
    to_source = np.linalg.solve(source_grid.affine, grid.affine)
    corners = Grid(source.shape, np.linalg.inv(to_source)).corners
    starts = np.floor(corners.min(axis=0)).clip(0, grid.shape).astype(int)
    stops = np.ceil(corners.max(axis=0) + 1).clip(0, grid.shape).astype(int)
    plane = np.mgrid[starts[1] : stops[1], starts[0] : stops[0]][::-1]
    plane_indices = np.tensordot(to_source[:3, :2], plane, 1).astype(np.float32)
    limits = np.array(source.shape, np.float32).reshape(3, 1, 1) - 1
    flat_source, strides = source.ravel("F"), np.cumprod([1, *source.shape[:2]]).tolist()
    for z in range(starts[2], stops[2]):
        offset = np.float32(to_source[:3, 2:] @ [z, 1] + 0.5).reshape(3, 1, 1)
        indices = (plane_indices + offset).clip(0, limits).astype(np.int32)
        flat_indices = indices[0] + indices[1] * strides[1] + indices[2] * strides[2]
        result.T[z, starts[1] : stops[1], starts[0] : stops[0]] = flat_source.take(flat_indices)
    return result
