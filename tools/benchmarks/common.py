"""What the accuracy benchmarks share."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from gyri.core.case import Case
from gyri.core.labels import SEQUENCES
from gyri.core.volume import Array, Volume
from gyri.discovery import find_cases
from gyri.evaluation.metrics import count_overlap, estimate_mean
from gyri.io.images import read_labels, read_scan

PAGE = "accuracy.md"
CSF, GM, WM = 1, 2, 3
HEALTHY_SETS = ("miccai", "ibsr", "ixi", "oasis")
RESCANS = (("1004", "1024"), ("1005", "1025"), ("1019", "1039"))


def list_cases(data: Path, collection: str) -> list[Case]:
    is_t1_only = collection.partition("/")[0] in HEALTHY_SETS
    return find_cases(data / collection, ["t1"] if is_t1_only else SEQUENCES)


def read_scans(case: Case) -> dict[str, Volume]:
    return {name: read_scan(case.get_source(name)) for name in SEQUENCES if name in case.files}


def read_reference(case: Case, role: str = "seg") -> Array:
    return read_labels(case.get_source(role)).data


def compute_dice(prediction: Array, reference: Array) -> float:
    return count_overlap(prediction, reference).dice


def format_means(scores: Sequence[Sequence[float]]) -> list[str]:
    """Format each column's mean over the cases, with its bootstrap interval."""
    return [f"{estimate_mean(column):.3f}" for column in zip(*scores, strict=True)]


def format_differences(ratios: Sequence[float]) -> str:
    percents = 100 * (np.array(ratios) - 1)
    return f"{percents.mean():+.1f} ± {percents.std(ddof=1):.1f}"


def get_volumes(volumes_ml: dict[str, float | None], *regions: str) -> Array:
    """Return these regions' volumes, with NaN for one that was not assessed."""
    return np.array([volumes_ml[region] for region in regions], float)
