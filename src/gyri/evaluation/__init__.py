"""Scoring label maps against references, and comparing two methods."""

import os
from collections import defaultdict
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import cached_property
from math import nan
from pathlib import Path
from typing import Any

import numpy as np
lazy from scipy import ndimage
lazy from scipy.stats import wilcoxon

from gyri.core import count_available_threads, log_notice
from gyri.core.card import PLANE_AXES, Plane
from gyri.core.case import LABELS_ROLE
from gyri.core.labels import Traits, make_region_mask
from gyri.core.volume import Array, Volume
from gyri.errors import InputError, UsageError
from gyri.evaluation.brats import BRATS_METRICS, BRATS_MISS, compute_brats_scores
from gyri.evaluation.metrics import (
    DETECTION_METRICS,
    LESION_METRICS,
    OVERLAP_METRICS,
    SURFACE_METRICS,
    Estimate,
    Overlap,
    compute_lesion_scores,
    compute_surface_scores,
    count_by_slice,
    count_overlap,
    estimate_mean,
    pool_overlaps,
)
from gyri.imaging.resampling import reorient_like, to_ras
from gyri.io import back_up_file, compute_sha256, write_atomically
from gyri.io.tables import encode_rows
lazy from gyri.evaluation.label_maps import (
    LabelMap,
    Maps,
    Target,
    find_label_maps,
    find_references,
    get_recorded_target,
    match_cases,
    resolve_target,
)
lazy from gyri.report.images import render_box_plots

METRICS = *OVERLAP_METRICS, *SURFACE_METRICS, *LESION_METRICS, *DETECTION_METRICS, *BRATS_METRICS
PLOTTED_METRICS = "dice", "hd95"
ALL_REGIONS = "mean_of_regions"
"""In a summary, each case's mean over the regions, without the groups."""
TABLE_ENDINGS = "", "_summary", "_against", "_paired"
MAX_LABEL_VALUE, MAX_WORKERS, MAX_PRIMARY_REGIONS = 255, 8, 12
EMPTY_REGION_RULE = (
    "A region absent from both maps scores as perfect. Absent from one, or with no prediction, "
    "its Dice is 0 and its HD95 the image's diagonal. Per slice, slices without the region in "
    "either map are skipped."
)

type Row = dict[str, Any]


@dataclass(frozen=True)
class Scoring:
    """The options of `gyri.evaluate`."""

    task: str | None = None
    labels: str | None = None
    scheme: str | None = None
    prediction_scheme: str | None = None
    inside_reference: bool = False
    per_slice: Plane | None = None
    tolerance_mm: float = 1.0
    threads: int | None = None


@dataclass
class Scores:
    """The scores of one method, or the volumes of its maps if there were no references."""

    target: Target
    rows: list[Row] = field(default_factory=list)
    """One per case and region."""
    overlaps: dict[str, list[Overlap]] = field(default_factory=lambda: defaultdict(list))
    slice_overlaps: dict[str, list[Overlap]] = field(default_factory=lambda: defaultdict(list))
    missing: list[str] = field(default_factory=list)
    """The references without a prediction."""
    unmatched: list[str] = field(default_factory=list)
    """The predictions without a reference."""
    errors: list[str] = field(default_factory=list)
    name: str = ""
    """The method's name in a comparison."""
    against: Scores | None = None
    """The scores of the method that this one is compared with."""

    @property
    def task(self) -> str:
        return self.target.task

    @cached_property
    def metrics(self) -> list[str]:
        columns = {column for row in self.rows for column in row}
        return [metric for metric in METRICS if metric in columns]

    @property
    def regions(self) -> list[str]:
        """The scored regions, and then their mean if there are several."""
        return [*self.overlaps, *[ALL_REGIONS] * (len(self._base_regions) > 1)]

    @property
    def primary_regions(self) -> list[str]:
        """The regions to print and plot, if there are too many for all."""
        if len(self.overlaps) <= MAX_PRIMARY_REGIONS:
            return self.regions
        primary = [region for region in self.target.traits.headline if region in self.overlaps]
        return [*(primary or list(self.overlaps))[:MAX_PRIMARY_REGIONS], ALL_REGIONS]

    @property
    def _base_regions(self) -> list[str]:
        return [region for region in self.target.labels.base_regions if region in self.overlaps]

    @cached_property
    def _rows_by_region(self) -> dict[str, list[Row]]:
        rows = defaultdict(list)
        for row in self.rows:
            rows[row["region"]].append(row)
        return rows

    def get_values(self, metric: str, region: str) -> dict[str, float]:
        """Return a metric by case."""
        if region != ALL_REGIONS:
            return {row["case"]: row.get(metric, nan) for row in self._rows_by_region[region]}
        values_by_case = defaultdict(list)
        for base_region in self._base_regions:
            for case, value in self.get_values(metric, base_region).items():
                if not np.isnan(value):
                    values_by_case[case].append(value)
        return {case: float(np.mean(values)) for case, values in values_by_case.items()}

    def estimate_mean(self, metric: str, region: str) -> Estimate:
        return estimate_mean(list(self.get_values(metric, region).values()))

    def summary(self) -> list[Row]:
        """Return means over cases with intervals, pooled scores, and means over slices."""
        rows = []
        for region in self.regions:
            for metric in self.metrics:
                row = {"region": region, "metric": metric}
                row |= self.estimate_mean(metric, region)._asdict()
                if metric in OVERLAP_METRICS and region != ALL_REGIONS:
                    row |= self._summarise_overlaps(metric, region)
                rows.append(row)
        return rows

    def _summarise_overlaps(self, metric: str, region: str) -> Row:
        row = {"pooled": getattr(pool_overlaps(self.overlaps[region]), metric)}
        values = [getattr(overlap, metric) for overlap in self.slice_overlaps[region]]
        if not np.isnan(values).all():
            row["slice_mean"], row["slice_sd"] = float(np.nanmean(values)), float(np.nanstd(values))
            row["slices"] = len(values)
        return row

    @cached_property
    def paired_rows(self) -> list[Row]:
        """The mean of this method's scores minus those of `against`, with Wilcoxon's p."""
        rows = []
        for region in self.regions if self.against else ():
            for metric in self.metrics:
                differences = np.subtract(*self._list_paired_values(metric, region))
                differences = differences[~np.isnan(differences)]
                mean, low, high, cases = estimate_mean(differences.tolist())
                p = float(wilcoxon(differences).pvalue) if np.count_nonzero(differences) else 1.0
                interval = {"difference": mean, "low": low, "high": high, "cases": cases}
                rows.append({"region": region, "metric": metric} | interval | {"p": p})
        return rows

    def _list_paired_values(self, metric: str, region: str) -> tuple[list[float], list[float]]:
        assert self.against
        first, second = (scores.get_values(metric, region) for scores in (self, self.against))
        return list(first.values()), [second.get(case, nan) for case in first]

    def save(self, path: Path) -> None:
        """Write `rows` to the CSV file `path`, and the other tables and the plot beside it."""
        other_rows = self.against.rows if self.against else []
        tables = self.rows, self.summary(), other_rows, self.paired_rows
        for ending, rows in zip(TABLE_ENDINGS, tables, strict=True):
            if rows:
                _replace_file(path.with_stem(path.stem + ending), encode_rows(rows))
        if self.against and self.paired_rows:
            names = self.name, self.against.name
            values = {
                (metric, region): dict(
                    zip(names, self._list_paired_values(metric, region), strict=True)
                )
                for metric in PLOTTED_METRICS
                for region in self.primary_regions
            }
            _replace_file(path.with_name(f"{path.stem}_paired.png"), render_box_plots(values))


def check_table_path(path: Path, inputs: Iterable[Path]) -> None:
    tables = {path.parent / f"{path.stem}{ending}{path.suffix}" for ending in TABLE_ENDINGS}
    is_input = not set(map(Path.resolve, tables)).isdisjoint(map(Path.resolve, inputs))
    if path.suffix.lower() != ".csv" or is_input:
        raise UsageError("the output must be a .csv file, and not one of the inputs", path)


def _replace_file(path: Path, content: bytes) -> None:
    """Back up a file that differs from what gyri wrote, whose digest is in a hidden file."""
    digest_path, digest = path.with_name(f".{path.name}.sha256"), compute_sha256(content)
    previous_digest = digest_path.read_text(errors="replace") if digest_path.is_file() else None
    if path.is_file() and path.read_bytes() != content and back_up_file(path, previous_digest):
        log_notice(f"{path}: was changed since gyri wrote it, so it is kept as {path.name}.*.old")
    write_atomically(path, content)
    write_atomically(digest_path, digest)


def evaluate_maps(
    predictions: Maps, references: Maps | None, against: Maps | None, scoring: Scoring
) -> Scores:
    if references is None:
        if against is not None:
            raise UsageError("--against needs references to score both methods with")
        return measure_maps(predictions, scoring)
    scores = score_maps(predictions, references, scoring)
    if against is not None and scores.rows:
        scores.against = score_maps(against, references, scoring, scores.target)
        scores.name, scores.against.name = _name_methods(predictions, against)
    return scores


def _name_methods(*methods: Maps) -> list[str]:
    paths = [(maps if isinstance(maps, Path) else maps.source.path).resolve() for maps in methods]
    parent = os.path.commonpath([path.parent for path in paths])
    return [f"{letter}: {p.relative_to(parent)}" for letter, p in zip("AB", paths, strict=True)]


def measure_maps(maps: Maps, scoring: Scoring) -> Scores:
    """Return the volumes of label maps, by voxel count."""
    maps_by_case = find_label_maps(maps, scoring.labels or LABELS_ROLE, scoring.task)
    scores = Scores(resolve_target(list(maps_by_case.values()), scoring.task))
    for case, label_map in maps_by_case.items():
        try:
            labels, regions = scores.target.read_labels(label_map, scoring.scheme)
        except InputError as error:
            scores.errors.append(str(error))
            continue
        scores.rows += [
            {"case": case, "region": region, "volume_ml": ml if region in regions else None}
            for region, ml in scores.target.labels.measure_volumes_ml(labels).items()
        ]
    return scores


def score_maps(
    predictions: Maps, references: Maps, scoring: Scoring, target: Target | None = None
) -> Scores:
    """`target` is provided to score a second method on the first one's labels."""
    predicted = find_label_maps(predictions, LABELS_ROLE, target.task if target else scoring.task)
    target = target or get_recorded_target(predicted.values())
    task = scoring.task or next((m.task for m in predicted.values() if m.task), None)
    task, role = (target.task, target.reference) if target else (task, LABELS_ROLE)
    expected = find_references(references, scoring.labels or role, task)
    target = target or resolve_target([*predicted.values(), *expected.values()], task)
    is_in_memory = LabelMap in map(type, (predictions, references))
    are_files = all(isinstance(p, Path) and p.is_file() for p in (predictions, references))
    is_one_pair = len(predicted) == len(expected) == 1
    if is_in_memory and not is_one_pair:
        raise UsageError("a result or an image is scored against one label map, not several")
    if is_one_pair and (is_in_memory or are_files):
        pairs = dict(zip(expected, predicted, strict=True))
    else:
        pairs = match_cases(predicted, expected)
    if predicted and not pairs:
        raise InputError(
            f"no prediction (such as {min(predicted)}) is named like a reference "
            f"(such as {min(expected)})"
        )

    def score_case(case: str) -> Scores:
        prediction = predicted[pairs[case]] if case in pairs else None
        return _score_case(case, prediction, expected[case], target, scoring)

    total = Scores(
        target,
        missing=[case for case in expected if case not in pairs],
        unmatched=sorted(predicted.keys() - pairs.values()),
    )
    worker_count = min(scoring.threads or count_available_threads(), MAX_WORKERS)
    with ThreadPoolExecutor(worker_count) as pool:
        for scores in pool.map(score_case, expected):
            total.rows += scores.rows
            total.errors += scores.errors
            for region, overlaps in scores.overlaps.items():
                total.overlaps[region] += overlaps
                total.slice_overlaps[region] += scores.slice_overlaps[region]
    return total


def _score_case(
    case: str, prediction: LabelMap | None, reference: LabelMap, target: Target, scoring: Scoring
) -> Scores:
    scores = Scores(target)
    try:
        expected, regions = target.read_labels(reference, scoring.scheme, target.scheme)
    except InputError as error:
        return Scores(target, errors=[str(error)])
    predicted, assessed_regions = np.zeros_like(expected.data), regions
    try:
        if prediction:
            volume, predicted_regions = target.read_labels(prediction, scoring.prediction_scheme)
            if (reoriented := reorient_like(volume, expected.grid)) is None:
                reason, names = "is not on the grid of its reference", [reference.source.path.name]
                raise InputError(reason, prediction.source, files=names)
            inside = expected.data > 0 if scoring.inside_reference else True
            predicted, assessed_regions = reoriented.data * inside, predicted_regions
    except InputError as error:
        scores.errors.append(f"{error}; counted as a miss")
        prediction = None
    pair, region_values = _MapPair(predicted, expected, target.traits), target.labels.region_values
    for region in regions:
        row: Row = {"case": case, "region": region}
        scores.rows.append(row)
        if region not in assessed_regions:
            continue
        masks = pair.crop_masks(region_values[region])
        overlap = count_overlap(*masks)
        row |= pair.score_masks(masks, scoring.tolerance_mm) if prediction else pair.score_miss()
        row["predicted_ml"] = overlap.predicted * expected.grid.voxel_ml
        row["reference_ml"] = overlap.reference * expected.grid.voxel_ml
        scores.overlaps[region].append(overlap)
        if scoring.per_slice:
            scores.slice_overlaps[region] += pair.count_slices(masks, scoring.per_slice)
    return scores


class _MapPair:
    """Two maps on one grid. Each region is scored within its own bounding box."""

    def __init__(self, predicted: Array, reference: Volume, traits: Traits) -> None:
        self.maps, self.grid = (predicted, reference.data), reference.grid
        self.has_lesions, self.has_tumours = traits.lesions, traits.lesions and not traits.zones
        # Transposed, to run along the memory of Fortran-ordered arrays.
        self.boxes = [ndimage.find_objects(data.T, MAX_LABEL_VALUE) for data in self.maps]

    def crop_masks(self, values: Sequence[int]) -> tuple[Array, Array]:
        boxes = [box for by_value in self.boxes for value in values if (box := by_value[value - 1])]
        crop = [
            slice(min(side.start for side in sides), max(side.stop for side in sides))
            for sides in zip(*boxes or [(slice(0, 1),) * 3], strict=True)
        ]
        first, second = (make_region_mask(data[*crop[::-1]], tuple(values)) for data in self.maps)
        return first, second

    def score_masks(self, masks: tuple[Array, Array], tolerance_mm: float) -> dict[str, float]:
        row = count_overlap(*masks).to_scores()
        row |= compute_surface_scores(*masks, self.grid, tolerance_mm)
        row |= compute_lesion_scores(*masks) if self.has_lesions else {}
        return row | (compute_brats_scores(*masks, self.grid.spacing) if self.has_tumours else {})

    def score_miss(self) -> dict[str, float]:
        """A missing prediction earns no credit, even for a region that the reference lacks."""
        empty = np.zeros((1, 1, 1), bool)
        return self.score_masks((empty, ~empty), 0) | (BRATS_MISS if self.has_tumours else {})

    def count_slices(self, masks: tuple[Array, Array], plane: Plane) -> list[Overlap]:
        first, second = (to_ras(Volume(mask, self.grid.affine)).data for mask in masks)
        overlaps = count_by_slice(first, second, PLANE_AXES[plane])
        return [overlap for overlap in overlaps if not overlap.is_empty]
