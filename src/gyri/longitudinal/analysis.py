"""Registration of a subject's visits, their comparability, and the change of each region."""

import copy
import hashlib
import itertools
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import numpy as np

from gyri.core.card import ModelCard, Provenance
from gyri.core.labels import MASS, T1_WEIGHTED, format_sequence
from gyri.core.record import ETIV, ICV, Measurement, Record, Segmentation
from gyri.core.volume import Array, Grid, Volume, find_bounding_box
from gyri.imaging.morphology import dilate
from gyri.imaging.registration import Alignment, register_rigid
from gyri.imaging.resampling import (
    antialias_volume,
    compute_shape,
    downsample_volume,
    resample,
    resample_mask,
    resize,
)
from gyri.outputs.tables import Row
from gyri.pipeline.preprocessing import (
    MASK_ORDER,
    Exam,
    select_first_sequence,
    select_input_sequence,
)
from gyri.qc.rules import evaluate_rules
from gyri.report import get_title

DISPLAY_ORDER = ("t1ce", "flair", "t2")
GRID_MARGIN_MM = 12
# A brain and its mirror image reach about 2.3, so above this the flip is not tried.
MAX_MIRRORED_SHARPNESS = 4.0
# Up to this thickness, slices may differ between visits by any ratio.
MAX_THIN_SLICE_MM = 1.5
COMPARISON_SPACING_MM, BIAS_FIELD_SPACING_MM = 2.0, 16.0
# Noise and interpolation stay under this ratio; a new lesion does not.
MAX_PEAK_TO_RMS = 30
# In voxels from the intracranial mask: beyond the cortex's partial volume, and within the scalp.
SKULL_SHELL_RADII = 1, 4
SKULL_FIT_ITERATIONS, MIN_SKULL_SAMPLES = 5, 1000
# The shortest six calendar months have 181 days.
MIN_RATE_YEARS = 180.5 / 365.25
THICKNESS_SUFFIX = "_thickness"

type Findings = list[list[Measurement]]
"""The QC measurements of each visit."""


@dataclass(frozen=True, eq=False)
class MidpointSpace:
    """The space midway between a subject's visits, in which none is privileged."""

    transforms: Sequence[Array]
    """From each visit's world coordinates into this space."""
    mask: Volume
    """The shared brain mask, at 1 mm."""

    def resample_volume(self, visit_index: int, volume: Volume) -> Volume:
        moved = volume.apply_transform(self.transforms[visit_index])
        return self.mask.with_data(resample(moved, self.mask.grid))


def align_visits(
    exams: Sequence[Exam], names: Sequence[str], card: ModelCard, threads: int, *, force: bool
) -> tuple[MidpointSpace, Findings]:
    """Register the visits, and measure what would pass for change. A refusal raises InputError."""
    protocol = list(measure_protocol_differences(exams, card))
    evaluate_rules(protocol, force=force)
    findings = [list(protocol) for _ in exams]
    # An order that follows from the voxels makes the result independent of the visits' order.
    first, *others = sorted(range(len(exams)), key=lambda i: _hash_volume(exams[i].reference))
    to_first = {first: np.eye(4)}
    for index in others:
        pair = sorted((first, index))
        details = {"first": names[pair[0]], "second": names[pair[1]]}
        to_first[index], values = register_pair(exams[first], exams[index], card, threads)
        measurements = [Measurement(quantity, value, details) for quantity, value in values.items()]
        for measurement in measurements:  # A mirrored visit is reported as that alone.
            evaluate_rules([measurement], force=force)
        for member in pair:
            findings[member] += measurements
    centre = _find_mask_centre(exams[first].brain.mask)
    from_mean = np.linalg.inv(_average_transforms(list(to_first.values()), centre))
    transforms = [from_mean @ to_first[index] for index in range(len(exams))]
    masks = [e.brain.mask.apply_transform(t) for e, t in zip(exams, transforms, strict=True)]
    is_stripped = any(exam.brain.origin == "stripped" for exam in exams)
    mask, mismatch = combine_masks(masks, is_stripped=is_stripped)
    space = MidpointSpace(transforms, mask)
    for visit_findings in findings:
        visit_findings.append(Measurement("visit_mask_mismatch", mismatch))
    for index, measurement in _compare_images(exams, names, card, space):
        findings[index].append(measurement)
    return space, findings


def get_segmented_scans(exam: Exam, card: ModelCard) -> dict[str, Volume]:
    """Return the scans that the model sees, by sequence."""
    if card.predicts_brain:
        sequence = select_input_sequence(exam, card)
        return {sequence: exam.scans[sequence]}
    return exam.scans


def get_primary_sequence(exam: Exam, card: ModelCard) -> str:
    """Return the sequence that shows the change best."""
    return select_first_sequence(get_segmented_scans(exam, card), DISPLAY_ORDER)


def get_slice_mm(exam: Exam, card: ModelCard) -> float:
    """Return the largest spacing among the scans that the model sees."""
    return max(float(scan.grid.spacing.max()) for scan in get_segmented_scans(exam, card).values())


def measure_protocol_differences(exams: Sequence[Exam], card: ModelCard) -> Iterator[Measurement]:
    visit_scans = [get_segmented_scans(exam, card) for exam in exams]
    if len(input_sets := dict.fromkeys(map(frozenset, visit_scans))) > 1:
        titles = (", ".join(map(format_sequence, sorted(inputs))) for inputs in input_sets)
        yield Measurement("visit_inputs_differ", details={"names": " against ".join(titles)})
        return
    if len({exam.brain.origin == "stripped" for exam in exams}) > 1:
        yield Measurement("visit_stripping_differs")
    for sequence in visit_scans[0]:
        kinds = dict.fromkeys(exam.classifications[sequence].sequence for exam in exams)
        if len(kinds) > 1 and len(visit_scans[0]) == 1:
            is_t1 = kinds.keys() <= set(T1_WEIGHTED)
            quantity = "visit_t1_kinds_differ" if is_t1 else "visit_sequences_differ"
            yield Measurement(
                quantity, details={"names": " and ".join(map(format_sequence, kinds))}
            )
        slices_mm = [float(scans[sequence].grid.spacing.max()) for scans in visit_scans]
        thinnest, thickest = min(slices_mm), max(slices_mm)
        if thickest > MAX_THIN_SLICE_MM:
            details = {"thinnest": thinnest, "thickest": thickest}
            yield Measurement("visit_slice_ratio", thickest / thinnest, details)


def _select_registration_scan(exam: Exam, card: ModelCard) -> Volume:
    return exam.scans[select_first_sequence(get_segmented_scans(exam, card), MASK_ORDER)]


def register_pair(
    fixed: Exam, moving: Exam, card: ModelCard, threads: int
) -> tuple[Array, dict[str, float]]:
    """Return the mean of registering each visit to the other, and its QC quantities."""

    def register_exam(target: Exam, source: Exam) -> Alignment:
        scans = (_select_registration_scan(exam, card) for exam in (target, source))
        return register_rigid(next(scans), target.brain.mask, next(scans))

    with ThreadPoolExecutor(threads) as pool:
        forward, backward = pool.map(register_exam, (fixed, moving), (moving, fixed))
    values = {}
    if forward.sharpness < MAX_MIRRORED_SHARPNESS:
        flip = np.diag([-1.0, 1, 1, 1])
        flip[0, 3] = 2 * _find_mask_centre(fixed.brain.mask)[0]
        flipped = _select_registration_scan(moving, card).apply_transform(flip @ forward.matrix)
        mirrored = register_rigid(_select_registration_scan(fixed, card), fixed.brain.mask, flipped)
        # Neither orientation of another subject's brain matches, so their ratio means nothing.
        if mirrored.succeeded:
            values["visit_mirror_gain"] = mirrored.sharpness / max(forward.sharpness, 1)
    values["visit_registration_sharpness"] = min(forward.sharpness, backward.sharpness)
    matrices = [forward.matrix, np.linalg.inv(backward.matrix)]
    return _average_transforms(matrices, _find_mask_centre(moving.brain.mask)), values


def _hash_volume(volume: Volume) -> bytes:
    return hashlib.sha256(volume.data.tobytes("F") + volume.affine.tobytes()).digest()


def _get_mask_corners(mask: Volume) -> Array:
    return mask.grid.crop_to_box(find_bounding_box(mask.data)).corners


def _find_mask_centre(mask: Volume) -> Array:
    return np.asarray(_get_mask_corners(mask).mean(axis=0))


def _average_transforms(matrices: Sequence[Array], centre: Array) -> Array:
    """Return the rigid transform nearest to the mean of `matrices` around the point `centre`."""
    stack, mean = np.array(matrices), np.eye(4)
    left, _, right = np.linalg.svd(stack[:, :3, :3].mean(axis=0))
    mean[:3, :3] = left @ right
    mean[:3, 3] = (stack[:, :3] @ [*centre, 1]).mean(axis=0) - mean[:3, :3] @ centre
    return mean


def combine_masks(masks: Sequence[Volume], *, is_stripped: bool) -> tuple[Volume, float]:
    """Return the union of registered masks, within the field of view that all visits share.

    A skull-stripped scan has no image outside its mask, so those are intersected. The second value
    is then the largest fraction of a mask that the intersection leaves out, and otherwise 0.
    """
    corners = np.concatenate([_get_mask_corners(mask) for mask in masks])
    affine = np.eye(4)
    affine[:3, 3] = corners.min(axis=0).round() - GRID_MARGIN_MM
    grid = Grid(tuple(int(side) + 2 * GRID_MARGIN_MM for side in np.ptp(corners, axis=0)), affine)
    combined, counts = resample(masks[0], grid, outside=np.nan), []
    for mask in masks[1:]:
        fraction = resample(mask, grid, outside=np.nan)
        counts += [np.count_nonzero(combined > 0.5), np.count_nonzero(fraction > 0.5)]
        combined = np.minimum(combined, fraction) if is_stripped else np.maximum(combined, fraction)
    shared = combined > 0.5
    mismatch = 1 - np.count_nonzero(shared) / max(counts) if is_stripped and counts else 0
    return Volume(shared, affine), float(mismatch)


def _compare_images(
    exams: Sequence[Exam], names: Sequence[str], card: ModelCard, space: MidpointSpace
) -> Iterator[tuple[int, Measurement]]:
    """Yield each visit's difference from every earlier one, and its skull's from the baseline's."""
    if len(exams) < 2:
        return
    coarse = downsample_volume(space.mask, COMPARISON_SPACING_MM)
    mask = coarse.with_data(coarse.data > 0.5)
    visit_scans = [
        {
            sequence: antialias_volume(scan.apply_transform(transform), mask.grid)
            for sequence, scan in get_segmented_scans(exam, card).items()
        }
        for exam, transform in zip(exams, space.transforms, strict=True)
    ]
    for sequence in visit_scans[0]:
        details = {
            index: extract_detail(scans[sequence], mask)
            for index, scans in enumerate(visit_scans)
            if sequence in scans
        }
        for first, second in itertools.combinations(details, 2):
            fields = {"first": names[first], "second": names[second]}
            fields["scan"] = "scan" if card.predicts_brain else format_sequence(sequence)
            difference = measure_difference(details[first], details[second])
            yield second, Measurement("visit_difference", difference, fields)
    if not all(exam.brain.intracranial for exam in exams):
        return
    baseline, *later = (scans[select_first_sequence(scans, MASK_ORDER)] for scans in visit_scans)
    for index, scan in enumerate(later, 1):
        percent = measure_skull_change_percent(baseline, scan, mask)
        yield index, Measurement("visit_skull_change_percent", abs(percent), {"percent": percent})


def extract_detail(scan: Volume, mask: Volume) -> Array:
    """Return the z-scores of `scan` in the interior of `mask`, without the bias field."""
    image, interior = resample(scan, mask.grid), ~dilate(~mask.data, 2)
    interior = interior if interior.any() else mask.data
    image -= min(float(image[interior].min()), 0)
    coarse_shape = compute_shape(mask.grid, BIAS_FIELD_SPACING_MM)
    total, weight = (
        resize(resize(data, coarse_shape), mask.grid.shape)[interior]
        for data in (image * interior, interior)
    )
    detail = image[interior] * weight / np.maximum(total, 1e-12)
    return np.asarray((detail - detail.mean()) / (detail.std() or 1))


def measure_difference(first: Array, second: Array) -> float:
    """Return the RMS difference of two arrays of z-scores, or more if they differ focally."""
    differences = np.abs(first - second)
    return float(max(np.sqrt(np.mean(differences**2)), differences.max() / MAX_PEAK_TO_RMS))


def measure_skull_change_percent(baseline: Volume, follow_up: Volume, mask: Volume) -> float:
    """Return the change of the volume that the skull encloses, between two registered scans.

    An affine transform is fitted to the shell around `mask` by robust Gauss-Newton iterations.
    That is several times more precise than the volumes of two predicted masks.
    """
    grid, (inner_radius, outer_radius) = mask.grid, SKULL_SHELL_RADII
    shell = dilate(mask.data, outer_radius) & ~dilate(mask.data, inner_radius)
    indices = np.argwhere(shell[1:-1, 1:-1, 1:-1]) + 1
    centre = np.eye(4)
    centre[:3, 3] = _find_mask_centre(mask)
    points = np.column_stack([grid.to_world(indices) - centre[:3, 3], np.ones(len(indices))])

    def sample_shell(scan: Volume) -> tuple[Array, Array]:
        image, steps = resample(scan, grid, outside=np.nan), np.eye(3, dtype=int)
        differences = [image[*(indices + s).T] - image[*(indices - s).T] for s in steps]
        values, gradient = image[*indices.T], np.column_stack(differences) / (2 * grid.spacing)
        scale = np.nanstd(values) or 1
        return (values - np.nanmean(values)) / scale, gradient / scale

    (fixed, fixed_gradient), matrix = sample_shell(baseline), np.eye(4)
    for _ in range(SKULL_FIT_ITERATIONS):
        moving, moving_gradient = sample_shell(follow_up.apply_transform(matrix))
        gradient = (fixed_gradient + moving_gradient) / 2
        displacement_terms = (gradient[:, :, None] * points[:, None]).reshape(-1, 12)
        # Gain and offset vary linearly with position, to absorb a different bias field.
        terms = np.column_stack([displacement_terms, (fixed + moving)[:, None] * points, points])
        is_valid = np.isfinite(terms).all(axis=1)
        if np.count_nonzero(is_valid) < MIN_SKULL_SAMPLES:
            break
        terms, residuals = terms[is_valid], (moving - fixed)[is_valid]
        weights = 1 / (1 + np.square(residuals / (3 * np.median(np.abs(residuals)) + 1e-6)))
        weighted = terms.T * weights
        step = np.eye(4)
        step[:3] += np.linalg.lstsq(weighted @ terms, weighted @ residuals)[0][:12].reshape(3, 4)
        matrix = centre @ step @ np.linalg.inv(centre) @ matrix
    return float(100 * (1 / np.linalg.det(matrix) - 1))


def share_brain_mask(
    exams: Sequence[Exam], space: MidpointSpace, edited_masks: Mapping[int, Volume]
) -> tuple[list[Exam], MidpointSpace]:
    """Give every visit the same mask and cut planes. `edited_masks` are the user's, by visit."""
    if edited_masks:
        moved = [mask.apply_transform(space.transforms[i]) for i, mask in edited_masks.items()]
        space = copy.replace(space, mask=combine_masks(moved, is_stripped=False)[0])
    cuts = [
        cut.apply_transform(transform)
        for exam, transform in zip(exams, space.transforms, strict=True)
        for cut in exam.cuts
    ]
    shared_exams = []
    for index, exam in enumerate(exams):
        to_visit, grid = np.linalg.inv(space.transforms[index]), exam.reference.grid
        # The mask is resampled, and never the scan, which that would blur unequally.
        mask = edited_masks.get(index, exam.brain.mask if len(exams) == 1 else None)
        data = resample_mask(mask or space.mask.apply_transform(to_visit), grid)
        brain = copy.replace(exam.brain, mask=exam.reference.with_data(data))
        visit_cuts = tuple(cut.apply_transform(to_visit) for cut in cuts)
        shared_exams.append(copy.replace(exam, brain=brain, cuts=visit_cuts))
    return shared_exams, space


def compute_percent_change(value: float | None, reference: float | None) -> float | None:
    return None if value is None or not reference else 100 * (value / reference - 1)


def compute_detectable_change(
    provenance: Provenance, region: str, baseline: float, slice_mm: float
) -> float | None:
    """Return the 95% limit of a rescan's change in the unit of `baseline`, if it is known."""
    if (percent := provenance.detectable_change_percent.get(region)) is None:
        return None
    percent += provenance.detectable_change_percent_per_mm.get(region, 0) * max(slice_mm - 1, 0)
    return max(percent / 100 * baseline, provenance.detectable_change_ml.get(region, 0))


def list_measures(segmentations: Sequence[Segmentation]) -> dict[str, list[float | None]]:
    """Return each region's volume, then each thickness, at every visit."""
    # All visits share one mask, so head size cannot change.
    omitted = {ICV, ETIV}
    if MASS not in segmentations[0].card.labels.values and not any(
        s.volumes_ml.get(MASS) for s in segmentations
    ):
        omitted.add(MASS)
    volumes = {
        region: [segmentation.volumes_ml[region] for segmentation in segmentations]
        for region in segmentations[0].volumes_ml
        if region not in omitted
    }
    return volumes | {
        f"{region}{THICKNESS_SUFFIX}": [s.thickness_mm[region] for s in segmentations]
        for region in segmentations[0].thickness_mm
    }


def build_region_cells(
    segmentations: Sequence[Segmentation],
    years: Sequence[float | None],
    slices_mm: Sequence[float],
) -> list[list[Row]]:
    """Return each visit's rows of change.csv, without the columns that describe the visit."""
    provenance, measures = segmentations[0].card.provenance, list_measures(segmentations)
    thickness_names = {f"{region}{THICKNESS_SUFFIX}" for region in segmentations[0].thickness_mm}

    def build_cells(index: int, region: str) -> Row:
        baseline, value, elapsed = measures[region][0], measures[region][index], years[index]
        change = limit = None
        if baseline is not None and value is not None:
            change, slice_mm = value - baseline, max(slices_mm[0], slices_mm[index])
            limit = compute_detectable_change(provenance, region, baseline, slice_mm)
        percent = compute_percent_change(value, baseline)
        rate, percent_rate = (
            None
            if amount is None or not elapsed or abs(elapsed) < MIN_RATE_YEARS
            else amount / elapsed
            for amount in (change, percent)
        )
        is_thickness = region in thickness_names
        amounts, blank = (value, change, rate), (None, None, None)
        volume_ml, change_ml, ml_per_year = blank if is_thickness else amounts
        cells = {
            "region": region,
            "volume_ml": volume_ml,
            "change_ml": change_ml,
            "change_percent": percent,
            "years": elapsed,
            "change_ml_per_year": ml_per_year,
            "change_percent_per_year": percent_rate,
            "detectable_change_percent": limit and (100 * limit / baseline if baseline else None),
            "exceeds_noise": abs(change or 0) > limit if index and limit is not None else None,
        }
        if thickness_names:
            columns = "thickness_mm", "change_mm", "change_mm_per_year"
            cells |= zip(columns, amounts if is_thickness else blank, strict=True)
        return cells

    return [[build_cells(index, region) for region in measures] for index in range(len(years))]


def list_region_titles(record: Record) -> dict[str, str]:
    titles = record.titles
    return titles | {
        f"{region}{THICKNESS_SUFFIX}": f"{get_title(region, titles)} thickness"
        for region in record.thickness_mm
    }
