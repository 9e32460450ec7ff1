"""Resizing, reorientation and resampling between grids."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from nibabel import orientations
lazy import SimpleITK as sitk

from gyri.core.volume import Array, Box, Grid, Volume, find_bounding_box
from gyri.imaging.morphology import find_label_boxes

BAND_ROWS, SLAB_SLICES = 24, 8


def make_resize_matrix(old: int, new: int) -> Array:
    """Return the (new, old) weights between two rows of voxels that cover the same length.

    The kernel is linear, and is widened when shrinking so that detail does not alias.
    """
    ratio = old / new
    centres = (np.arange(new) + 0.5) * ratio - 0.5
    weights = np.maximum(1 - np.abs(np.arange(old) - centres[:, None]) / max(ratio, 1), 0)
    return np.asarray(weights / weights.sum(axis=1, keepdims=True), np.float32)


def resize(data: Array, shape: Sequence[int]) -> Array:
    """Resize a 3D array to float32 by banded matrix products. An unchanged axis stays exact."""
    if data.strides[0] and abs(data.strides[0]) < abs(data.strides[2]):
        return resize(data.T, shape[::-1]).T  # NIfTI arrays are in Fortran order.
    # Shrinking first keeps the intermediate arrays small.
    for axis in sorted(range(3), key=lambda a: shape[a] / data.shape[a]):
        if shape[axis] != data.shape[axis]:
            data = _resize_axis(data, axis, shape[axis])
    return np.ascontiguousarray(data, np.float32)


def resize_nearest(data: Array, shape: tuple[int, ...]) -> Array:
    data = np.ascontiguousarray(data.T)  # NIfTI arrays are in Fortran order.
    for axis, (old, new) in enumerate(zip(data.shape, shape[::-1], strict=True)):
        if old != new:
            data = data[(*[slice(None)] * axis, ((np.arange(new) + 0.5) * old / new).astype(int))]
    return data.T


def resize_part(part: Array, box: Box, old: Sequence[int], new: Sequence[int]) -> tuple[Box, Array]:
    """Resize an array that is `part` within `box` and 0 elsewhere. Return the new box and part."""
    result, sides = part.astype(np.float32), []
    for side, old_size, new_size in zip(box, old, new, strict=True):
        weights = _get_cached_matrix(old_size, new_size)[:, side]
        rows = np.flatnonzero(weights.any(axis=1))
        sides.append(slice(int(rows[0]), int(rows[-1]) + 1))
        result = np.tensordot(result, weights[sides[-1]], (0, 1))
    return tuple(sides), result


_get_cached_matrix = lru_cache(maxsize=6)(make_resize_matrix)


def resize_by_slab(data: Array, shape: Sequence[int]) -> Iterator[tuple[Box, Array]]:
    """Yield the box and values of each slab of SLAB_SLICES axial slices, to limit memory."""
    for rows, columns, weights in _generate_bands(data.shape[2], shape[2], SLAB_SLICES):
        slab = data[:, :, columns]
        if shape[2] != data.shape[2]:
            slab = np.tensordot(weights, slab.T, 1).T
        yield np.s_[:, :, rows], resize(slab, (*shape[:2], len(weights)))


def _generate_bands(old: int, new: int, height: int) -> Iterator[tuple[slice, slice, Array]]:
    """Yield the non-zero blocks of the resize matrix, which keeps the cost linear in voxels."""
    matrix = make_resize_matrix(old, new)
    for first in range(0, new, height):
        rows = slice(first, first + height)
        used = np.flatnonzero(matrix[rows].any(axis=0))
        columns = slice(used[0], used[-1] + 1)
        yield rows, columns, matrix[rows, columns]


def _resize_axis(data: Array, axis: int, size: int) -> Array:
    result = np.empty((*data.shape[:axis], size, *data.shape[axis + 1 :]), np.float32)
    for rows, columns, weights in _generate_bands(data.shape[axis], size, BAND_ROWS):
        band = data[(*[slice(None)] * axis, columns)]
        if band.dtype != np.float32 or min(band.strides) <= 0:
            band = np.ascontiguousarray(band, np.float32)
        if axis == 0:
            np.matmul(weights, band.swapaxes(0, 1), out=result[rows].swapaxes(0, 1))
        elif axis == 1:
            np.matmul(weights, band, out=result[:, rows])
        else:
            np.matmul(band, weights.T, out=result[:, :, rows])
    return result


# Networks are trained on scaled scans, so a spacing this close is not worth an interpolation.
SPACING_TOLERANCE = 0.07


def to_ras(volume: Volume) -> Volume:
    """Return a view with the array axes nearest to right, anterior and superior."""
    order = orientations.io_orientation(volume.affine)
    affine = volume.affine @ orientations.inv_ornt_aff(order, volume.data.shape)
    return Volume(orientations.apply_orientation(volume.data, order), affine)


def reorient_like(volume: Volume, grid: Grid) -> Volume | None:
    """Return `volume` in the axis order of `grid`, or None if the grids differ otherwise."""
    result = Volume(np.empty(grid.shape, volume.data.dtype, order="F"), grid.affine)
    source, target = to_ras(volume), to_ras(result)
    if not source.grid.matches(target.grid):
        return None
    if volume.grid.matches(grid):
        return volume
    target.data[...] = source.data
    return result


def downsample_volume(volume: Volume, spacing_mm: float) -> Volume:
    """Average the axes that are finer than `spacing_mm` down to it, as float32."""
    shape = tuple(map(min, volume.grid.shape, compute_shape(volume.grid, spacing_mm), strict=False))
    return Volume(resize(volume.data, shape), volume.grid.resize_to_shape(shape).affine)


def compute_shape(grid: Grid, spacing_mm: float) -> tuple[int, ...]:
    """Return the shape that covers `grid` with voxels of about `spacing_mm`."""
    # An exact half is common, so it rounds up rather than by the header's last digit.
    return tuple(
        size if abs(ratio - 1) <= SPACING_TOLERANCE else max(int(size * ratio + 0.51), 1)
        for size, ratio in zip(grid.shape, grid.spacing / spacing_mm, strict=True)
    )


@dataclass(frozen=True, eq=False)
class Frame:
    """A box of a scan in RAS voxel order, resized to `shape`.

    A tilted grid keeps its tilt. Scanners tilt slices to follow the head, and the networks
    are trained on tilted heads, so straightening would only blur.
    """

    grid: Grid
    box: Box
    """In RAS voxel order."""
    shape: tuple[int, ...]

    @property
    def box_shape(self) -> tuple[int, ...]:
        return tuple(side.stop - side.start for side in self.box)

    @property
    def network_grid(self) -> Grid:
        placeholder = Volume(np.broadcast_to(False, self.grid.shape), self.grid.affine)
        return to_ras(placeholder).grid.crop_to_box(self.box).resize_to_shape(self.shape)

    @classmethod
    def around(cls, mask: Volume, spacing_mm: float, margin_mm: float = 0) -> Frame:
        ras = to_ras(mask)
        box = find_bounding_box(ras.data, np.ceil(margin_mm / ras.grid.spacing))
        return cls(mask.grid, box, compute_shape(ras.grid.crop_to_box(box), spacing_mm))

    def crop(self, data: Array) -> Array:
        """Return a view of the box in an array on the scan's grid."""
        return to_ras(Volume(data, self.grid.affine)).data[self.box]

    def uncrop(self, cropped: Array) -> Array:
        """Return an array on the scan's grid that is zero outside the box."""
        result = np.zeros(self.grid.shape, cropped.dtype, order="F")
        self.crop(result)[...] = cropped
        return result

    def labels_to_network(self, labels: Array) -> Array:
        """Give each network voxel the label that fills most of it."""
        cropped = self.crop(labels)
        if self.box_shape == self.shape:
            return cropped
        result = np.zeros(self.shape, labels.dtype, order="F")
        best = np.zeros(self.shape, np.float32, order="F")
        for value, box in find_label_boxes(cropped).items():
            target, fraction = resize_part(cropped[box] == value, box, self.box_shape, self.shape)
            result[target][fraction > best[target]] = value
            np.maximum(best[target], fraction, out=best[target])
        return result


# A source this much finer than the target is averaged first, so that it does not alias.
ALIASING_RATIO = 0.7


def antialias_volume(volume: Volume, grid: Grid) -> Volume:
    return downsample_volume(volume, ALIASING_RATIO * float(grid.spacing.min()))


def resample(volume: Volume, grid: Grid, outside: float = 0.0) -> Array:
    """Interpolate `volume` linearly on `grid`, as float32."""
    source = antialias_volume(volume, grid)
    # From index to index, so that ITK's own rules on geometry play no part.
    matrix = np.linalg.solve(source.affine, grid.affine)
    result = sitk.Resample(
        sitk.GetImageFromArray(np.ascontiguousarray(source.data.T)),
        [int(size) for size in grid.shape],
        sitk.AffineTransform(matrix[:3, :3].ravel().tolist(), matrix[:3, 3].tolist()),
        sitk.sitkLinear,
        defaultPixelValue=outside,
    )
    return np.asarray(sitk.GetArrayFromImage(result).T)


LATTICE_PADDING = 3


@dataclass(frozen=True, eq=False)
class Lattice:
    """A zero-padded grid with flat Fortran-order arrays. Points are (3, ...) voxel coordinates."""

    shape: tuple[int, ...]
    spacing: Array

    @classmethod
    def around(cls, shape: tuple[int, ...], spacing: Array) -> Lattice:
        padded_shape = tuple(size + 2 * LATTICE_PADDING for size in shape)
        return cls(padded_shape, spacing.astype(np.float32)[:, None])

    @property
    def strides(self) -> list[int]:
        return [1, self.shape[0], self.shape[0] * self.shape[1]]

    def pad(self, data: Array, scale: int = 1, dtype: type = np.uint8) -> Array:
        padded: Array = np.zeros(self.shape, dtype, "F")
        np.multiply(
            data,
            scale,
            out=padded[(slice(LATTICE_PADDING, -LATTICE_PADDING),) * 3],
            casting="unsafe",
        )
        return padded.ravel("F")

    def sample_nearest(self, data: Array, points: Array) -> Array:
        return data.take(self._flatten(np.rint(points)), mode="clip")

    def interpolate(self, points: Array, *volumes: Array) -> Array:
        """Interpolate each of `volumes` trilinearly, and stack the results."""
        corner = np.floor(points)
        indices, fractions = self._flatten(corner), points - corner
        values = np.empty((2, 2, 2, len(volumes), *indices.shape), np.float32)
        for *offsets, channel in np.ndindex(values.shape[:4]):
            shifted = volumes[channel][np.dot(offsets, self.strides) :]
            values[*offsets, channel] = shifted.take(indices, mode="clip")
        for fraction in fractions:
            values[1] -= values[0]
            values[1] *= fraction
            values[0] += values[1]
            values = values[0]
        return values.copy()

    def _flatten(self, points: Array) -> Array:
        x, y, z = points.astype(np.int32)
        return np.asarray(x + self.strides[1] * y + self.strides[2] * z, np.intp)


def resample_coarsely(volume: Volume, grid: Grid) -> Array:
    """As `resample`, fading to 0 outside. For a small grid it is quicker than importing ITK."""
    source = antialias_volume(volume, grid)
    lattice = Lattice.around(source.grid.shape, source.grid.spacing)
    data = lattice.pad(source.data, dtype=np.float32)
    matrix = np.linalg.solve(source.affine, grid.affine)[:3].astype(np.float32)
    section = np.tensordot(matrix[:, 1:3], np.indices(grid.shape[1:], np.float32), 1)
    limits = np.array(lattice.shape, np.float32).reshape(3, 1, 1) - 2
    origins = (
        matrix[:, 3] + index * matrix[:, 0] + LATTICE_PADDING for index in range(grid.shape[0])
    )
    points = ((section + origin[:, None, None]).clip(0, limits) for origin in origins)
    return np.concatenate([lattice.interpolate(part, data) for part in points])


def resample_mask(mask: Volume, grid: Grid) -> Array:
    return mask.data if mask.grid.matches(grid) else resample(mask, grid) > 0.5


def sample_mask_indices(mask: Volume, grid: Grid, max_count: int) -> Array:
    """Return the indices in `grid` of an even sample of `mask`. They may be out of bounds."""
    voxels = np.argwhere(mask.data)
    to_grid = Grid(mask.data.shape, np.linalg.solve(grid.affine, mask.affine))
    return np.asarray(np.rint(to_grid.to_world(voxels[:: 1 + len(voxels) // max_count])), int)
