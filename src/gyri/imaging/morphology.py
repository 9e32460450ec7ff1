"""Binary morphology, connected components and cut planes."""

import itertools
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from gyri.core.volume import Array, Box, Grid, Volume, find_bounding_box

# The first two are fractions of the bright tissue's intensity.
FAINT_FRACTION, RIPPLE_THRESHOLD, MIN_RIPPLE_FRACTION = 0.01, 0.12, 0.1
MAX_FOREGROUND_FRACTION = 0.9
HULL_DIRECTION_COUNT, HULL_OUTLIER_FRACTION = 200, 0.002


def find_background_value(data: Array) -> float:
    """Return a skull-stripped scan's value outside the brain: 0, unless it was rescaled."""
    corners = data[:: data.shape[0] - 1, :: data.shape[1] - 1, :: data.shape[2] - 1]
    values, counts = np.unique(corners, return_counts=True)
    return values[counts.argmax()].item() if counts.max() >= corners.size / 2 else 0


def find_foreground(data: Array) -> Array:
    """Return the voxels that are neither background nor a spline's or sinc's ripple in it."""
    background = find_background_value(data)
    sample = data[::5, ::5, ::5]
    sample = np.abs(sample[sample != background].astype(np.float32))
    bright = np.percentile(sample, 97) if sample.size else 0
    is_faint = abs(background) < FAINT_FRACTION * bright
    if is_faint and np.mean(sample < FAINT_FRACTION * bright) > MIN_RIPPLE_FRACTION:
        return np.asarray(data > RIPPLE_THRESHOLD * bright)
    return np.asarray(data != background)


def restore_dark_background(data: Array, foreground: Array) -> Array:
    """Undo a z-score within the head, which leaves the air at 0 and so brighter than bone."""
    inside = foreground[::5, ::5, ::5]
    if not 0 < inside.mean() < MAX_FOREGROUND_FRACTION:
        return data
    darkest, dark = np.percentile(data[::5, ::5, ::5][inside], [0.5, 10])
    is_raised = np.median(data[::5, ::5, ::5][~inside]) > dark
    return np.where(foreground, data, np.float32(darkest)) if is_raised else data


def fill_holes(mask: Array) -> Array:
    """Fill the enclosed gaps of `mask`, in less time than scipy takes to import."""
    if mask.flags.f_contiguous and not mask.flags.c_contiguous:
        return fill_holes(mask.T).T
    box = find_bounding_box(mask)
    solid = np.ascontiguousarray(np.pad(mask[box], 1))
    # Only a gap with mask on all sides can be a hole. Few are.
    enclosed = ~solid
    for axis, direction in itertools.product((0, 1), (1, -1)):
        gaps, barriers = (np.moveaxis(array, axis, 0)[::direction] for array in (enclosed, solid))
        behind = np.zeros_like(barriers[0])
        for gap, barrier in zip(gaps, barriers, strict=True):
            behind |= barrier
            gap &= behind
    # Flood-fill those from the gaps that are open along an axis.
    flat, steps = enclosed.ravel(), np.outer([1, -1], enclosed.strides).ravel()
    front = np.flatnonzero(flat)
    outside = ~(solid | enclosed).ravel()
    front = front[np.any([outside[front + step] for step in steps], axis=0)]
    while front.size:
        flat[front] = False
        neighbours = (front[:, None] + steps).ravel()
        front = np.unique(neighbours[flat[neighbours]])
    filled = np.zeros_like(mask)
    filled[box] = (solid | enclosed)[1:-1, 1:-1, 1:-1]
    return filled


def keep_largest_component(mask: Array) -> Array:
    components, sizes = label_components(mask, corners=False)
    return np.asarray(mask & (components == sizes.argmax()))


def dilate(mask: Array, voxels: ArrayLike) -> Array:
    """Dilate `mask` by a box whose radius along each axis is `voxels`, rounded."""
    for axis, radius in enumerate(np.rint(np.broadcast_to(voxels, 3)).astype(int)):
        grown, covered = np.moveaxis(mask.copy("K"), axis, 0), 0
        while step := min(covered + 1, radius - covered):  # Doubling leaves no gaps.
            grown[step:] |= grown[:-step].copy("K")
            grown[:-step] |= grown[step:].copy("K")
            covered += step
        mask = np.moveaxis(grown, 0, axis)
    return mask


def label_components(mask: Array, *, corners: bool = True) -> tuple[Array, Array]:
    """Return a map of component numbers, and each number's voxel count (0 for the background).

    It joins runs of voxels along the last axis, in far less time than scipy takes to import.
    """
    if abs(mask.strides[0]) < abs(mask.strides[2]):
        components, sizes = label_components(mask.T, corners=corners)
        return components.T, sizes
    padded = np.ascontiguousarray(np.pad(mask, [(0, 0), (0, 1), (0, 1)]))
    starts, stops = np.flatnonzero(np.diff(padded.ravel(), prepend=False)).reshape(-1, 2).T
    row, plane = padded.shape[2], padded.shape[1] * padded.shape[2]
    edges = []
    for step in (row, plane, plane - row, plane + row)[: 4 if corners else 2]:
        first = np.searchsorted(stops, starts + step - corners, "right")
        counts = np.searchsorted(starts, stops + step + corners) - first
        runs = np.repeat(np.arange(len(starts)), counts)
        edges.append([runs, np.arange(len(runs)) + (first + counts - counts.cumsum())[runs]])
    numbers = _number_components(np.concatenate(edges, axis=1), len(starts))
    components = np.zeros(mask.shape, np.int32)
    components[mask] = np.repeat(numbers, stops - starts)
    return components, np.bincount(numbers, stops - starts, 1).astype(int)


def _number_components(edges: Array, node_count: int) -> Array:
    """Return each node's component, from 1 in the order of first nodes. `edges` is (2, edge)."""
    roots = np.arange(node_count)
    while (edges := edges[:, edges[0] != edges[1]]).size:
        np.minimum.at(roots, edges.max(axis=0), edges.min(axis=0))
        while not np.array_equal(roots, ancestors := roots[roots]):
            roots = ancestors
        edges = roots[edges]
    return np.cumsum(roots == np.arange(node_count), dtype=np.int32)[roots]


def find_label_boxes(labels: Array) -> dict[int, Box]:
    """Return the bounding box of each value of an 8-bit map, in three passes."""
    if abs(labels.strides[0]) < abs(labels.strides[2]):
        return {value: box[::-1] for value, box in find_label_boxes(labels.T).items()}
    present = [np.zeros((side, 256), bool) for side in labels.shape]
    rows, columns = (256 * np.arange(side) for side in labels.shape[1:])
    for index, plane in enumerate(labels):
        present[0][index, plane] = True
        present[1].ravel()[plane + rows[:, None]] = True
        present[2].ravel()[plane + columns] = True
    return {
        int(value): tuple(find_bounding_box(axis[:, value])[0] for axis in present)
        for value in np.flatnonzero(present[0].any(axis=0))
    }


def remove_small_components(mask: Array, min_voxels: float) -> Array:
    if not mask.any():
        return mask
    box = find_bounding_box(mask)
    components, sizes = label_components(mask[box])
    filtered = np.zeros_like(mask)
    filtered[box] = (sizes >= max(min_voxels, 1))[components]
    return filtered


# The outermost slice of a whole brain is a small cap, which grows with the slice's thickness.
CAP_CM2, CAP_CM2_PER_MM = 14, 5
CUT_TOLERANCE_MM, MIN_POINTS, MAX_FRACTION_BEYOND = 4, 10, 0.003
SIDES = (("left", "right"), ("back", "front"), ("bottom", "top"))


class CutPlane(NamedTuple):
    point: Array
    outward: Array
    """Both in RAS millimetres."""

    @property
    def side(self) -> str:
        return get_side_name(self.outward)

    def apply_transform(self, matrix: Array) -> CutPlane:
        return CutPlane(matrix[:3] @ [*self.point, 1], matrix[:3, :3] @ self.outward)

    def compute_depths(self, grid: Grid) -> Array:
        """Return each voxel's distance inwards from the plane, in mm."""
        *steps, origin = (-self.outward @ grid.affine[:3]).tolist()
        indices = np.indices(grid.shape, np.float32, sparse=True)
        start = origin + float(self.outward @ self.point)
        return np.asarray(sum(map(np.multiply, indices, steps, strict=False), start))


def get_side_name(direction: Array) -> str:
    axis = np.abs(direction).argmax()
    return SIDES[axis][int(direction[axis] > 0)]


def find_cut_planes(mask: Volume) -> list[CutPlane]:
    """Return the planes where `mask` ends in a large slice, with or without zero padding."""
    box, spacing = find_bounding_box(mask.data), mask.grid.spacing
    corners, pixel_cm2 = mask.grid.crop_to_box(box).corners, spacing.prod() / spacing / 100
    return [
        CutPlane(corners[end], mask.affine[:3, axis] / spacing[axis] * (1 if end else -1))
        for axis in range(3)
        for end in (0, -1)
        if np.count_nonzero(np.moveaxis(mask.data[box], axis, 0)[end]) * pixel_cm2[axis]
        > CAP_CM2 + CAP_CM2_PER_MM * spacing[axis]
    ]


def fit_cut_plane(points: Array, marked: Array) -> tuple[CutPlane, int] | None:
    """Fit a plane to the `marked` points. Return it and its inlier count if it bounds `points`."""
    near = marked
    for radius in (4 * CUT_TOLERANCE_MM, 2 * CUT_TOLERANCE_MM, CUT_TOLERANCE_MM):
        if np.count_nonzero(near) < MIN_POINTS:
            return None
        normal = np.linalg.eigh(np.cov(points[near].T)).eigenvectors[:, 0]
        centre = np.median(points[near], axis=0)
        normal *= np.sign(normal @ (centre - points.mean(axis=0))) or 1
        heights = points @ normal - (level := np.median(points[near] @ normal))
        near = marked & (np.abs(heights) < radius)
    if np.mean(heights > 2 * CUT_TOLERANCE_MM) > MAX_FRACTION_BEYOND:
        return None
    return CutPlane(level * normal, normal), int(np.count_nonzero(near))


def compute_dice(first: Array, second: Array) -> float:
    """Return the Dice coefficient of two masks, or 1 if both are empty."""
    total = np.count_nonzero(first) + np.count_nonzero(second)
    return float(2 * np.count_nonzero(np.logical_and(first, second)) / total) if total else 1.0


def split_components(labels: Volume, max_count: int) -> tuple[list[Volume], int]:
    """Return the `max_count` largest components, each cropped to its box, and the total count."""
    components, sizes = label_components(labels.data > 0)
    flat = np.flatnonzero(components.T)
    ordered = flat[np.argsort(components.T.ravel()[flat], kind="stable")]
    starts = (np.cumsum(sizes) - sizes)[1:]  # The background's size is 0.
    indices = np.unravel_index(ordered, components.shape, "F")
    lows = np.column_stack([np.minimum.reduceat(index, starts) for index in indices]).tolist()
    highs = np.column_stack([np.maximum.reduceat(index, starts) + 1 for index in indices]).tolist()
    volumes = []
    for index in np.argsort(-sizes[1:], kind="stable")[:max_count].tolist():
        box = tuple(map(slice, lows[index], highs[index], strict=True))
        data = labels.data[box] * (components[box] == index + 1)
        volumes.append(Volume(data, labels.grid.crop_to_box(box).affine))
    return volumes, len(sizes) - 1


def measure_hull_volume(mask: Array) -> float:
    """Return the volume in voxels of a mask's convex hull, from its support function.

    The outermost HULL_OUTLIER_FRACTION of the surface is ignored in each direction.
    """
    rows = np.argwhere(mask.any(axis=0))
    if len(rows) < HULL_DIRECTION_COUNT:
        return float(np.count_nonzero(mask))
    rays = mask[:, *rows.T]
    ends = rays.argmax(axis=0) - 0.5, len(mask) - 0.5 - rays[::-1].argmax(axis=0)
    points = np.concatenate([np.column_stack([end, rows]) for end in ends])
    # Whitening makes the hull nearly a sphere, which evenly spread directions sample best.
    factor = np.linalg.cholesky(np.cov(points.T) + np.eye(3) / 12)
    points = np.linalg.solve(factor, (points - points.mean(axis=0)).T).astype(np.float32)
    index = np.arange(HULL_DIRECTION_COUNT) + 0.5
    height, angle = 1 - 2 * index / HULL_DIRECTION_COUNT, np.pi * (1 + 5**0.5) * index
    radius = np.sqrt(1 - height**2)
    directions = np.array([radius * np.cos(angle), radius * np.sin(angle), height], np.float32).T
    rank = -1 - int(HULL_OUTLIER_FRACTION * points.shape[1])
    support = np.partition(directions @ points, rank, axis=1)[:, rank]
    radii = (support / np.maximum(directions @ directions.T, 1e-6)).min(axis=1)
    return float(4 / 3 * np.pi * np.mean(radii**3) * np.linalg.det(factor))
