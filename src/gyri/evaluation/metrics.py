"""Overlap, surface and lesion-wise metrics, and their statistics."""

from collections.abc import Sequence
from functools import lru_cache
from math import nan
from typing import NamedTuple

import numpy as np
lazy from scipy.spatial import KDTree

from gyri.core.volume import Array, Grid, find_bounding_box
from gyri.imaging.morphology import label_components

OVERLAP_METRICS = ("dice", "jaccard", "voe", "rvd", "ppv", "sensitivity")
SURFACE_METRICS = ("hd95", "surface_dice")
LESION_METRICS = ("lesion_dice", "lesion_f1", "lesion_ppv", "lesion_sensitivity")
DETECTION_METRICS = ("detection_f1", "detection_ppv", "detection_sensitivity")
# From one half up, no lesion can match two others.
MIN_MATCH_JACCARD = 0.5
RESAMPLE_COUNT = 2000


class Overlap(NamedTuple):
    """Two empty masks agree fully. A ratio to an empty mask is otherwise undefined (NaN)."""

    both: int
    predicted: int
    reference: int

    @property
    def is_empty(self) -> bool:
        return not (self.predicted or self.reference)

    @property
    def dice(self) -> float:
        return self._divide(2 * self.both, self.predicted + self.reference)

    @property
    def jaccard(self) -> float:
        return self._divide(self.both, self.predicted + self.reference - self.both)

    @property
    def voe(self) -> float:
        return 1 - self.jaccard

    @property
    def rvd(self) -> float:
        """Positive when the prediction is too large."""
        return self._divide(self.predicted, self.reference) - 1

    @property
    def ppv(self) -> float:
        return self._divide(self.both, self.predicted)

    @property
    def sensitivity(self) -> float:
        return self._divide(self.both, self.reference)

    def to_scores(self) -> dict[str, float]:
        return {name: getattr(self, name) for name in OVERLAP_METRICS}

    def _divide(self, part: int, whole: int) -> float:
        return 1.0 if self.is_empty else part / whole if whole else nan


def count_overlap(predicted: Array, reference: Array) -> Overlap:
    return Overlap(
        *(int(np.count_nonzero(m)) for m in (predicted & reference, predicted, reference))
    )


def count_by_slice(predicted: Array, reference: Array, axis: int) -> list[Overlap]:
    return list(
        map(
            count_overlap,
            np.moveaxis(predicted, axis, 0),
            np.moveaxis(reference, axis, 0),
            strict=False,
        )
    )


def pool_overlaps(overlaps: list[Overlap]) -> Overlap:
    return Overlap(*map(sum, zip(*overlaps, strict=True)))


def extract_surface(mask: Array) -> Array:
    """Return the outermost voxels of `mask`."""
    padded = np.pad(mask, 1)
    interior = mask.copy("K")
    for axis in range(3):
        for side in (slice(2, None), slice(None, -2)):
            interior &= padded[tuple(side if a == axis else slice(1, -1) for a in range(3))]
    return np.asarray(mask & ~interior)


def compute_surface_scores(
    predicted: Array, reference: Array, grid: Grid, tolerance_mm: float
) -> dict[str, float]:
    """Return HD95, the larger of the two directions' 95th percentiles, and surface Dice.

    If just one mask is empty, HD95 is the image's diagonal, the worst that it could be.
    """
    if not (predicted.any() and reference.any()):
        is_missed = predicted.any() or reference.any()
        diagonal = float(np.linalg.norm(grid.shape * grid.spacing))
        return {"hd95": diagonal if is_missed else 0.0, "surface_dice": float(not is_missed)}
    box = find_bounding_box(predicted | reference)
    first, second = extract_surface(predicted[box]), extract_surface(reference[box])
    distances = _compute_distances(first, second, grid), _compute_distances(second, first, grid)
    return {
        "hd95": max(float(np.percentile(one_way, 95)) for one_way in distances),
        "surface_dice": float(np.mean(np.concatenate(distances) <= tolerance_mm + 1e-6)),
    }


def _compute_distances(source: Array, target: Array, grid: Grid) -> Array:
    """Return each `source` voxel's distance to `target`. Shared voxels need no search."""
    points, targets = (grid.to_world(np.argwhere(mask)) for mask in (source & ~target, target))
    distances = compute_nearest_distances(points, targets)
    return np.concatenate([distances, np.zeros(np.count_nonzero(source & target))])


def compute_nearest_distances(points: Array, targets: Array) -> Array:
    tree = KDTree(targets, leafsize=32, balanced_tree=False, compact_nodes=False)
    return np.asarray(tree.query(points)[0])


def compute_lesion_scores(predicted: Array, reference: Array) -> dict[str, float]:
    """Return scores in which each connected component counts once, whatever its size.

    `lesion_dice` is the mean Dice over matched pairs, with 0 for each unmatched lesion. The
    `detection` scores need no match: any overlap counts, as is usual for white-matter lesions.
    """
    if not (predicted.any() or reference.any()):
        return dict.fromkeys((*LESION_METRICS, *DETECTION_METRICS), 1.0)
    box = find_bounding_box(predicted | reference)
    predicted_ids, predicted_sizes = label_components(predicted[box])
    reference_ids, reference_sizes = label_components(reference[box])
    both, stride = predicted[box] & reference[box], len(reference_sizes)
    pairs, shared_sizes = np.unique(
        predicted_ids[both].astype(np.int64) * stride + reference_ids[both], return_counts=True
    )
    sizes = predicted_sizes[pairs // stride] + reference_sizes[pairs % stride]
    is_match = shared_sizes / (sizes - shared_sizes) >= MIN_MATCH_JACCARD
    counts = Overlap(int(is_match.sum()), len(predicted_sizes) - 1, len(reference_sizes) - 1)
    lesion_count = counts.predicted + counts.reference - counts.both
    ppv = counts._replace(both=len(np.unique(pairs // stride))).ppv
    sensitivity = counts._replace(both=len(np.unique(pairs % stride))).sensitivity
    return {
        "lesion_dice": float((2 * shared_sizes / sizes)[is_match].sum() / lesion_count),
        "lesion_f1": counts.dice,
        "lesion_ppv": counts.ppv,
        "lesion_sensitivity": counts.sensitivity,
        "detection_f1": 2 * ppv * sensitivity / (ppv + sensitivity) if len(pairs) else 0.0,
        "detection_ppv": ppv,
        "detection_sensitivity": sensitivity,
    }


class Estimate(NamedTuple):
    mean: float
    low: float
    high: float
    cases: int

    def __format__(self, spec: str) -> str:
        if not self.cases:
            return "-"
        interval = f" [{self.low:{spec}}, {self.high:{spec}}]" if self.cases > 1 else ""
        return f"{self.mean:{spec}}{interval}"


def estimate_mean(values: Sequence[float]) -> Estimate:
    """Return the mean of the values that are not NaN, with a seeded 95% bootstrap interval."""
    defined = np.array([value for value in values if not np.isnan(value)])
    if not defined.size:
        return Estimate(nan, nan, nan, 0)
    means = _draw_resamples(defined.size) @ defined
    low, high = np.percentile(means, [2.5, 97.5])
    return Estimate(float(defined.mean()), float(low), float(high), defined.size)


@lru_cache(4)
def _draw_resamples(cases: int) -> Array:
    """Return each case's weight in each resample. An atlas needs the same ones a thousand times."""
    random = np.random.default_rng(0)
    draws = (random.integers(cases, size=cases) for _ in range(RESAMPLE_COUNT))
    return np.array([np.bincount(drawn, minlength=cases) for drawn in draws]) / cases
