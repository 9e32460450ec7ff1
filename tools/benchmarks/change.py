"""Measure the test-retest noise of `gyri change`, and fit its limits of detectable change.

    python -m tools.benchmarks.change DATA_DIRECTORY CACHE_DIRECTORY [anatomy] [wmh] [tumor]

It writes tools/recipes/detectable_change.toml and the tables of docs/longitudinal.md. Run
`python -m tools.train cards` afterwards. Empty the cache after a model has changed.
"""

import argparse
import json
import tomllib
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from scipy import ndimage, optimize, special, stats
from scipy.spatial.transform import Rotation

import gyri
from gyri.core.case import LABELS_ROLE
from gyri.core.labels import SEQUENCES
from gyri.core.volume import Array, Volume
from gyri.discovery import find_cases
from gyri.imaging.resampling import resample, to_ras
from gyri.io.images import read_labels, read_scan
from tools.benchmarks import pages

PAGE = "longitudinal.md"
LIMITS_PATH = Path(__file__).parents[1] / "recipes/detectable_change.toml"
RESCAN_PAIRS = (("1004", "1024"), ("1005", "1025"), ("1019", "1039"))
THICK_SLICE_MM, TUMOR_EXAM_STEP, WMH_EXAM_STEP, EXAM_COUNT = 5, 5, 2, 3
MAX_PRIOR_DEGREES = 50.0
# Below this volume, a lesion's noise in mL no longer shrinks with it.
LESION_FLOOR_ML = 5.0
MAX_ROTATION_DEGREES, MAX_SHIFT_MM, NOISE_FRACTION, BIAS_FRACTION = 4, 3, 0.03, 0.1
PLANTED_ML, PLANTED_COUNT, PLANTED_CLEARANCE_MM = 0.1, 3, 6
TISSUE_REGIONS = ("csf", "gm", "wm", "brain")
SHOWN_REGIONS = (*TISSUE_REGIONS[1:], "ventricles", "left_hippocampus", "cortex_thickness")

type Limits = dict[str, float]
type Pair = dict[str, tuple[float, float]]
"""Each region's volume or thickness in a scan and in its rescan."""
type Cache = Callable[[str, Callable[[], Any]], Any]


class NoiseFit(NamedTuple):
    thin: Limits
    thick: Limits
    validation_rows: list[list[object]]


def thicken_slices(scan: Volume, slice_mm: int, offset: int) -> Volume:
    """Average groups of the axial slices of a 1 mm RAS scan, starting at index `offset`."""
    count = (scan.data.shape[2] - offset) // slice_mm
    data = scan.data[..., offset : offset + count * slice_mm]
    matrix = np.diag([1.0, 1, slice_mm, 1])
    matrix[2, 3] = offset + (slice_mm - 1) / 2
    slabs = data.reshape(*data.shape[:2], count, slice_mm)
    return Volume(slabs.mean(axis=3, dtype=np.float32), scan.affine @ matrix)


def simulate_visit(scans: Mapping[str, Volume], slice_mm: int, seed: int) -> dict[str, Volume]:
    """Reposition the head of skull-stripped 1 mm RAS scans, and add a bias field and noise."""
    random, grid = np.random.default_rng(seed), next(iter(scans.values())).grid
    angles, centre = random.uniform(-1, 1, 3) * MAX_ROTATION_DEGREES, grid.corners.mean(axis=0)
    motion = np.eye(4)
    motion[:3, :3] = Rotation.from_euler("xyz", angles, degrees=True).as_matrix()
    motion[:3, 3] = centre - motion[:3, :3] @ centre + random.uniform(-1, 1, 3) * MAX_SHIFT_MM
    first = next(iter(scans.values()))
    inside = resample(first.with_data(first.data != 0).apply_transform(motion), grid) > 0.5
    positions = np.argwhere(inside) / grid.shape - 0.5
    visit = {}
    for sequence, scan in scans.items():
        values = resample(scan.apply_transform(motion), grid)[inside]
        values *= 1 + positions @ random.uniform(-1, 1, 3) * BIAS_FRACTION
        data = np.zeros(grid.shape, np.float32)
        data[inside] = values + random.normal(0, NOISE_FRACTION * np.median(values), len(values))
        visit[sequence] = thicken_slices(Volume(data, grid.affine), slice_mm, seed % slice_mm)
    return visit


def plant_lesions(flair: Volume, t1: Volume, lesions: Array) -> Volume:
    """Add spheres of the lesions' intensity to normal white matter."""
    excluded = ndimage.maximum_filter(lesions, 2 * PLANTED_CLEARANCE_MM + 1)
    excluded |= ndimage.maximum_filter(flair.data == 0, 4 * PLANTED_CLEARANCE_MM + 1)
    # The lower half may hold residual orbital fat.
    excluded[..., : round(ndimage.center_of_mass(flair.data != 0)[2])] = True
    # Normal white matter is uniformly bright on the T1, and uniformly dark on the FLAIR.
    scores = ndimage.minimum_filter(t1.data, 7) * ~excluded
    scores = scores / np.maximum(ndimage.maximum_filter(flair.data, 9), 1e-6)
    data, level = flair.data.astype(np.float32), np.median(flair.data[lesions])
    radius_mm = (750 * PLANTED_ML / np.pi) ** (1 / 3)
    for _ in range(PLANTED_COUNT):
        centre = np.unravel_index(scores.argmax(), data.shape)
        offsets = zip(np.indices(data.shape, np.float32, sparse=True), centre, strict=True)  # type: ignore[var-annotated]
        distance = np.sqrt(sum((axis - int(index)) ** 2 for axis, index in offsets))
        data += np.clip(radius_mm + 0.5 - distance, 0, 1) * (level - data)
        scores[distance < 4 * PLANTED_CLEARANCE_MM] = 0
    return flair.with_data(data)


def compare_visits(task: str, visits: Sequence[Any]) -> dict[str, Any]:
    """Return the first two visits as a `Pair`, every visit's warnings, and the response rows."""
    change: Any = gyri.measure_change(visits, task=task)
    series: dict[str, list[float | None]] = {}
    for row in change.rows:
        value = row["volume_ml"] if row.get("thickness_mm") is None else row["thickness_mm"]
        series.setdefault(row["region"], []).append(value)
    return {
        "pair": {region: values[:2] for region, values in series.items() if None not in values},
        "messages": [record.message for record in change.records],
        "response": change.response_rows,
        "lesions": change.lesion_rows,
    }


def fit_regional_limits(pairs: Sequence[Pair]) -> Limits:
    """Return 95% limits in percent, from a moderated t distribution (Smyth 2004).

    A few pairs say little about one region, so its variance is shrunk towards a prior. That is
    fitted to all regions as a power of their volume, and separately to all thicknesses.
    """
    limits: Limits = {}
    common = [r for r in pairs[0] if all(pair.get(r, [0])[0] for pair in pairs)]
    for is_thickness in (False, True):
        if not (regions := [r for r in common if r.endswith("_thickness") == is_thickness]):
            continue
        scan, rescan = np.array([[pair[region] for region in regions] for pair in pairs]).T
        variances = np.mean((100 * (rescan / scan - 1)) ** 2, axis=1) + 1e-6
        degrees, sizes = len(pairs), np.log(scan.mean(axis=1))
        logs = np.log(variances) - special.digamma(degrees / 2) + np.log(degrees / 2)
        trend = np.polyval(np.polyfit(sizes, logs, 0 if is_thickness else 1), sizes)
        excess = float(np.var(logs - trend) - special.polygamma(1, degrees / 2))
        prior_degrees = _invert_trigamma(excess)
        prior = np.exp(trend + special.digamma(prior_degrees / 2) - np.log(prior_degrees / 2))
        posterior = (prior_degrees * prior + degrees * variances) / (prior_degrees + degrees)
        quantile = stats.t.ppf(0.975, prior_degrees + degrees)
        limits |= zip(regions, (quantile * np.sqrt(posterior)).tolist(), strict=True)
    return limits


def _invert_trigamma(variance: float) -> float:
    """Return the degrees of freedom of a chi-squared variable whose logarithm has `variance`."""
    if variance <= special.polygamma(1, MAX_PRIOR_DEGREES / 2):
        return MAX_PRIOR_DEGREES
    return float(
        optimize.brentq(lambda d: special.polygamma(1, d / 2) - variance, 0.01, MAX_PRIOR_DEGREES)
    )


def compute_percent_changes(pair: Pair, floor_ml: float) -> dict[str, float]:
    return {
        region: 100 * (rescan - scan) / max(scan, floor_ml)
        for region, (scan, rescan) in pair.items()
        if scan or (rescan and floor_ml)
    }


def fit_lesion_limits(pairs: Sequence[Pair]) -> Limits:
    """Return the 95% prediction limit of each region that at least two pairs have."""
    changes = [compute_percent_changes(pair, LESION_FLOOR_ML) for pair in pairs]
    samples = {r: [change[r] for change in changes if r in change] for r in pairs[0]}
    return {
        region: float(stats.t.ppf(0.975, len(values)) * np.sqrt(np.mean(np.square(values))))
        for region, values in samples.items()
        if len(values) >= 2
    }


def cross_validate(
    pairs: Sequence[Pair], fit_limits: Callable[[Sequence[Pair]], Limits], floor_ml: float = 0
) -> str:
    """Count the changes beyond their limit, with each pair left out of the fit that judges it."""
    exceeds = []
    for index, pair in enumerate(pairs):
        limits = fit_limits([*pairs[:index], *pairs[index + 1 :]])
        changes = compute_percent_changes(pair, floor_ml)
        exceeds += [abs(changes[region]) > limits[region] for region in changes.keys() & limits]
    return f"{sum(exceeds)} of {len(exceeds)} ({np.mean(exceeds):.1%})"


def fit_noise(
    results: Mapping[int, Sequence[Mapping[str, Any]]],
    fit_limits: Callable[[Sequence[Pair]], Limits],
    floor_ml: float = 0,
) -> NoiseFit:
    pairs = {slice_mm: [result["pair"] for result in results[slice_mm]] for slice_mm in results}
    rows: list[list[object]] = [
        [f"{slice_mm} mm", len(values), cross_validate(values, fit_limits, floor_ml)]
        for slice_mm, values in pairs.items()
    ]
    return NoiseFit(fit_limits(pairs[1]), fit_limits(pairs[THICK_SLICE_MM]), rows)


def build_card_tables(fit: NoiseFit, floor_ml: float = 0) -> dict[str, Limits]:
    ratios = {r: max(fit.thick[r] / fit.thin[r], 1) for r in fit.thin.keys() & fit.thick}
    # Thick slices give no thickness, whose noise is taken to grow as that of its region's volume.
    slopes = {
        region: limit * (ratios[volume_region] - 1) / (THICK_SLICE_MM - 1)
        for region, limit in fit.thin.items()
        if (volume_region := region.removesuffix("_thickness")) in ratios
    }
    return {
        "detectable_change_percent": fit.thin,
        "detectable_change_percent_per_mm": slopes,
        "detectable_change_ml": {r: floor_ml * p / 100 for r, p in fit.thin.items() if floor_ml},
    }


def read_exam(directory: Path, roles: Sequence[str]) -> dict[str, Volume]:
    case = find_cases(directory, SEQUENCES)[0]
    return {
        role: to_ras((read_labels if role == LABELS_ROLE else read_scan)(case.get_source(role)))
        for role in roles
    }


def benchmark_anatomy(data: Path, cache: Cache) -> dict[str, dict[str, Limits]]:
    def compare_rescan(names: Sequence[str], slice_mm: int) -> dict[str, Any]:
        scans = [read_exam(data / "miccai/val" / name, ["t1"])["t1"] for name in names]
        visits = [
            thicken_slices(s, slice_mm, 2 * index % slice_mm) for index, s in enumerate(scans)
        ]
        return compare_visits("anatomy", visits)

    results = {
        mm: [cache(f"anatomy-{p[0]}-{mm}", partial(compare_rescan, p, mm)) for p in RESCAN_PAIRS]
        for mm in (1, THICK_SLICE_MM)
    }
    fit = fit_noise(results, fit_regional_limits)
    publish_fit("anatomy", fit, SHOWN_REGIONS)
    tables = build_card_tables(fit)
    # `tissue` runs the same weights, and gives the same volumes.
    tissue = {key: {r: v for r, v in t.items() if r in TISSUE_REGIONS} for key, t in tables.items()}
    return {"anatomy": tables, "tissue": tissue}


def benchmark_wmh(data: Path, cache: Cache) -> dict[str, dict[str, Limits]]:
    def compare_simulated(directory: Path, slice_mm: int) -> dict[str, Any]:
        """At 1 mm, a third visit has planted lesions."""
        exam = read_exam(directory, ["flair", "t1", LABELS_ROLE])
        flairs = [exam["flair"]] * 2
        if slice_mm == 1:
            flairs.append(plant_lesions(exam["flair"], exam["t1"], exam[LABELS_ROLE].data > 0))
        visits = [simulate_visit({"flair": s}, slice_mm, 2 * i) for i, s in enumerate(flairs)]
        return compare_visits("wmh", visits)

    directories = sorted((data / "ms/val").iterdir())[::WMH_EXAM_STEP][:EXAM_COUNT]
    results = {
        mm: [cache(f"wmh-{d.name}-{mm}", partial(compare_simulated, d, mm)) for d in directories]
        for mm in (1, THICK_SLICE_MM)
    }
    fit = fit_noise(results, fit_lesion_limits, LESION_FLOOR_ML)
    publish_fit("wmh", fit, ["wmh"])

    def count_lesions(title: str, slice_mm: int, visit_index: int) -> list[object]:
        rows = [result["response"][visit_index] for result in results[slice_mm]]
        columns = "lesions", "new_lesions", "enlarging_lesions"
        return [title, *(sum(row[column] for row in rows) for column in columns)]

    rows = [count_lesions(f"Rescans, {mm} mm", mm, 1) for mm in results]
    planted_count = PLANTED_COUNT * len(directories)
    rows.append(count_lesions(f"{planted_count} planted lesions of {PLANTED_ML} mL, 1 mm", 1, 2))
    header = ["Follow-up", "Lesions", "New", "Enlarging"]
    pages.write_section(PAGE, "new lesions", pages.format_table(header, rows))
    return {"wmh": build_card_tables(fit, LESION_FLOOR_ML)}


def benchmark_tumor(data: Path, cache: Cache) -> dict[str, dict[str, Limits]]:
    def compare_simulated(directory: Path, slice_mm: int) -> dict[str, Any]:
        exam = read_exam(directory, SEQUENCES)
        return compare_visits("tumor", [simulate_visit(exam, slice_mm, seed) for seed in (0, 2)])

    directories = sorted((data / "glioma/val").iterdir())[::TUMOR_EXAM_STEP][:EXAM_COUNT]
    results = {
        mm: [cache(f"tumor-{d.name}-{mm}", partial(compare_simulated, d, mm)) for d in directories]
        for mm in (1, THICK_SLICE_MM)
    }
    fit = fit_noise(results, fit_lesion_limits, LESION_FLOOR_ML)
    publish_fit("tumor", fit, list(fit.thin))
    tables = build_card_tables(fit)
    # Relative noise grows as a tumour shrinks, so the percentage is not extrapolated downwards.
    tables["detectable_change_ml"] = {
        region: percent / 100 * max(min(r["pair"][region][0] for r in results[1]), LESION_FLOOR_ML)
        for region, percent in fit.thin.items()
    }
    return {"tumor": tables}


def publish_fit(task: str, fit: NoiseFit, regions: Sequence[str]) -> None:
    header = ["Slices", "Pairs", "Changes beyond the limit", *(f"`{r}`" for r in regions)]
    rows = [
        [*row, *(f"{limits[region]:.1f}%" if region in limits else "" for region in regions)]
        for row, limits in zip(fit.validation_rows, (fit.thin, fit.thick), strict=True)
    ]
    pages.write_section(PAGE, task, pages.format_table(header, rows))


def write_limits(models: Mapping[str, Mapping[str, Limits]]) -> None:
    existing = tomllib.loads(LIMITS_PATH.read_text("utf-8")) if LIMITS_PATH.exists() else {}
    lines = ["# Generated by tools/benchmarks/change.py."]
    for model, tables in sorted((existing | dict(models)).items()):
        for key, limits in tables.items():
            entries = [f"{region} = {value:.3g}" for region, value in limits.items()]
            lines += ["", f"[{model}.{key}]", *entries] if entries else []
    LIMITS_PATH.write_text("\n".join(lines) + "\n", "utf-8")


BENCHMARKS = {"anatomy": benchmark_anatomy, "wmh": benchmark_wmh, "tumor": benchmark_tumor}


def main() -> None:
    parser = argparse.ArgumentParser(description="Fit the limits of detectable change.")
    parser.add_argument("data", type=Path)
    parser.add_argument("cache", type=Path)
    parser.add_argument("tasks", nargs="*", choices=BENCHMARKS)
    arguments = parser.parse_args()
    arguments.cache.mkdir(parents=True, exist_ok=True)

    def read_or_compute(name: str, compute: Callable[[], Any]) -> Any:
        if not (path := arguments.cache / f"{name}.json").exists():
            path.write_text(json.dumps(compute(), default=float))
        return json.loads(path.read_text())

    for task in arguments.tasks or BENCHMARKS:
        write_limits(BENCHMARKS[task](arguments.data, read_or_compute))


if __name__ == "__main__":
    main()
