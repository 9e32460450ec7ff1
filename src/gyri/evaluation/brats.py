"""The scores of BraTS 2023's glioma challenge (github.com/rachitsaluja/BraTS-2023-Metrics)."""

import itertools
from collections.abc import Iterator
from functools import cache

import numpy as np
lazy from scipy import ndimage

from gyri.core.volume import Array, find_bounding_box
from gyri.evaluation.metrics import compute_nearest_distances, count_overlap
from gyri.imaging.morphology import label_components

BRATS_METRICS = ("brats_lesion_dice", "brats_lesion_hd95", "brats_hd95")
DILATION_COUNT = 3
MIN_LESION_MM3 = 50
PENALTY_MM = 374.0
BRATS_MISS = dict(zip(BRATS_METRICS, (0.0, PENALTY_MM, PENALTY_MM), strict=True))
# A cell has the centres of eight voxels as its corners. Bit n of its code is corner n.
CORNERS = np.array(list(itertools.product((0, 1), repeat=3)))
FULL_CELL = 255

type Edge = tuple[int, int]
"""From a corner inside the mask to one outside. The surface crosses it half way."""


def compute_weighted_hd95(first: Array, second: Array, spacing: Array) -> float:
    """Return the HD95 between the marching-cubes surfaces of two non-empty masks, by area."""
    box = find_bounding_box(first | second)
    codes = _compute_cell_codes(first[box]), _compute_cell_codes(second[box])
    surfaces = [(code != 0) & (code != FULL_CELL) for code in codes]
    areas = _compute_cell_areas(spacing)
    distances = []
    for code, source, target in zip(codes, surfaces, surfaces[::-1], strict=True):
        weights = areas[code[source & ~target]]
        # The shared elements are at distance 0, and use up the start of the 95%.
        remaining_area = 0.95 * areas[code[source]].sum() - areas[code[source & target]].sum()
        if remaining_area > 0:
            points, targets = (np.argwhere(mask) * spacing for mask in (source & ~target, target))
            nearest_mm = compute_nearest_distances(points, targets)
            order = np.argsort(nearest_mm)
            distances.append(
                nearest_mm[order[np.searchsorted(np.cumsum(weights[order]), remaining_area)]]
            )
    return float(max(distances, default=0))


def _compute_cell_codes(mask: Array) -> Array:
    padded = np.pad(mask, 1).view(np.uint8)
    shape = np.add(mask.shape, 1)
    codes = np.zeros_like(padded, shape=shape)
    for bit, corner in enumerate(CORNERS):
        codes += padded[*map(slice, corner, corner + shape, strict=False)] * np.uint8(1 << bit)
    return codes


def _compute_cell_areas(spacing: Array) -> Array:
    """Return the area of the surface in a cell, by the cell's code."""
    codes, normals = _build_triangles()
    stretched = normals * spacing.prod() / spacing
    return np.bincount(codes, np.linalg.norm(stretched, axis=1), FULL_CELL + 1)


@cache
def _build_triangles() -> tuple[Array, Array]:
    """Return each triangle's cell code, and its normal scaled by its area in a unit cell."""
    triangles = [
        (code, normal)
        for code in range(1, FULL_CELL)
        for contour in _trace_contours(code)
        for normal in _triangulate_contour(contour)
    ]
    return np.array([code for code, _ in triangles]), np.array([normal for _, normal in triangles])


def _trace_contours(code: int) -> Iterator[Array]:
    """Yield the surface's contour on the cell's faces, around each group of minority corners."""
    inside = {c for c in range(8) if code >> c & 1 == (code.bit_count() <= 4)}
    edges = [(c, c ^ step) for c in sorted(inside) for step in (1, 2, 4) if c ^ step not in inside]
    while edges:
        loop = [edges.pop()]
        while following := [edge for edge in edges if _are_joined(loop[-1], edge, inside)]:
            loop.append(edges.pop(edges.index(following[0])))
        yield CORNERS[loop].mean(axis=1)


def _are_joined(first: Edge, second: Edge, inside: set[int]) -> bool:
    """Return whether the surface runs from one edge to the other across a face."""
    (a, b), (c, d) = first, second
    if b == d:
        return a ^ b ^ c in inside
    return a == c or (a ^ b == c ^ d and (a ^ c).bit_count() == 1)


def _triangulate_contour(contour: Array) -> Array:
    """Return the normals of the triangulation with the largest area, which is BraTS's choice."""
    return max(
        _generate_triangulations(contour), key=lambda normals: np.linalg.norm(normals, axis=1).sum()
    )


def _generate_triangulations(contour: Array) -> Iterator[Array]:
    if len(contour) < 3:
        yield np.empty((0, 3))
    for apex in range(1, len(contour) - 1):
        normal = np.cross(contour[apex] - contour[0], contour[-1] - contour[0]) / 2
        sides = (
            _generate_triangulations(contour[: apex + 1]),
            _generate_triangulations(contour[apex:]),
        )
        yield from (np.vstack([normal, *both]) for both in itertools.product(*sides))


def compute_brats_scores(predicted: Array, reference: Array, spacing: Array) -> dict[str, float]:
    """Return means over the reference lesions and false positives, and the region's HD95."""
    pairs, whole = [], 0.0
    if predicted.any() or reference.any():
        box = find_bounding_box(predicted | reference)
        pairs = _score_lesions(predicted[box], reference[box], spacing)
        whole = _compute_hd95(predicted[box], reference[box], spacing)
    dice, hd95 = np.mean(pairs or [(1, 0)], axis=0).tolist()
    return dict(zip(BRATS_METRICS, (dice, hd95, whole), strict=True))


def _score_lesions(predicted: Array, reference: Array, spacing: Array) -> list[tuple[float, float]]:
    """Reference components that touch when dilated are one lesion, matched by any overlap."""
    neighbours = ndimage.generate_binary_structure(3, 2)
    zones, zone_sizes = label_components(
        ndimage.binary_dilation(reference, neighbours, DILATION_COUNT)
    )
    components, component_sizes = label_components(predicted)
    is_false_positive = component_sizes > 0
    pairs = []
    for number in range(1, len(zone_sizes)):
        zone = zones == number
        overlaps = np.zeros_like(is_false_positive)
        overlaps[components[zone & predicted]] = True
        is_false_positive &= ~overlaps
        lesion = zone & reference
        if np.count_nonzero(lesion) * spacing.prod() > MIN_LESION_MM3:
            matched = overlaps[components]
            pairs.append(
                (count_overlap(matched, lesion).dice, _compute_hd95(matched, lesion, spacing))
            )
    return pairs + [(0.0, PENALTY_MM)] * int(is_false_positive.sum())


def _compute_hd95(predicted: Array, reference: Array, spacing: Array) -> float:
    both = predicted.any() and reference.any()
    return compute_weighted_hd95(predicted, reference, spacing) if both else PENALTY_MM
