"""The steps before prediction: scan classification, brain extraction and registration.

Each step rejects its input as soon as a QC rule does, since later steps would fail on it.
"""

import copy
from collections.abc import Iterable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import numpy as np

from gyri.core import log_info
from gyri.core.card import ModelCard
from gyri.core.labels import format_sequence
from gyri.core.record import Check, MaskOrigin, Measurement
from gyri.core.volume import Volume
from gyri.errors import InputError
from gyri.imaging.conform import Conformed, conform_scans
from gyri.imaging.morphology import (
    MAX_FOREGROUND_FRACTION,
    CutPlane,
    compute_dice,
    dilate,
    fill_holes,
    find_cut_planes,
    find_foreground,
)
from gyri.imaging.registration import is_already_registered, register_rigid
from gyri.imaging.resampling import reorient_like, resample, resample_mask, to_ras
from gyri.inference.model import Model
from gyri.pipeline.scan_classifier import ConformedHead, ScanClassification, classify_scan
from gyri.qc import measurements as qc
from gyri.qc.rules import evaluate_rules, find_rule

GRID_ORDER = ("t1ce", "flair", "t1", "t2")
"""A result is on the grid of the first of these that the case has."""
BEST_ORDER = ("t1", "t1ce", "t2", "flair")
"""A model of one scan is given the first of these."""
LESION_ORDER = ("flair", "t2", "t1")
"""The same for white-matter lesions."""
MASK_ORDER = ("t1ce", "t1")
"""The brain mask is predicted on the first of these."""
SECOND_MASK_SEQUENCE = "flair"
"""A tumour that is dark on a T1 can be taken for bone there, but is bright on this."""

# No skull-stripped scan has a larger foreground, even under a loose mask.
MAX_STRIPPED_ML = 2500
MIN_STRIPPED_BRAIN_FRACTION = 0.88
MAX_STRIPPED_SURFACE_FRACTION = 0.3
# Another tool's mask that follows the brain, and not the skull, agrees less than this.
MIN_INTRACRANIAL_DICE = 0.98
MIN_TISSUE_INTENSITY = 0.3
MIN_SHARED_MASK_DICE, MAX_STRIPPED_FOREGROUND_FRACTION = 0.97, 0.75


@dataclass(frozen=True, eq=False)
class ClassifiedScans:
    scans: Mapping[str, Volume]
    classifications: dict[str, ScanClassification]
    card: ModelCard
    """Of the model that will segment them."""
    measurements: tuple[Measurement, ...]


@dataclass(frozen=True, eq=False)
class Brain:
    mask: Volume
    origin: MaskOrigin
    sequence: str
    """The scan that the mask was made for."""
    intracranial: bool = False
    """The mask follows the inside of a skull."""
    measurements: tuple[Measurement, ...] = ()


@dataclass(frozen=True, eq=False)
class Exam:
    """The scans of one case in one space, with a brain mask on the grid of `reference`."""

    scans: dict[str, Volume]
    """Registered through their affines. Their voxels are unchanged."""
    reference: Volume
    brain: Brain
    classifications: dict[str, ScanClassification]
    measurements: tuple[Measurement, ...] = ()
    cuts: tuple[CutPlane, ...] = ()

    @property
    def best(self) -> str:
        return select_first_sequence(self.scans, BEST_ORDER)

    @property
    def is_whole(self) -> bool:
        """Whether every scan shows the whole brain."""
        gaps = (m for m in self.measurements if m.quantity in ("coverage", "signal_void_ml"))
        return not (self.cuts or any(map(find_rule, gaps)))

    @property
    def checks(self) -> tuple[Check, ...]:
        """The rules that apply before segmentation."""
        return evaluate_rules(self.measurements, force=True)

    def get_measurement(self, quantity: str) -> float:
        """Return the largest value of `quantity` over the scans, or 0 if it was not measured."""
        return max((m.value for m in self.measurements if m.quantity == quantity), default=0.0)


def select_first_sequence(sequences: Iterable[str], order: tuple[str, ...] = GRID_ORDER) -> str:
    names = list(sequences)
    return next((name for name in (*order, *GRID_ORDER) if name in names), names[0])


def is_human(card: ModelCard) -> bool:
    return "human" not in card.skipped_checks


def measure_mask_ml(mask: Volume) -> float:
    return float(np.count_nonzero(mask.data) * mask.grid.voxel_ml)


def prepare_scans(
    scans: Mapping[str, Volume],
    card: ModelCard,
    classifier: Model,
    mask: Volume | None = None,
    *,
    force: bool = False,
) -> Exam:
    """Run the three steps of this module alone, for training and for longitudinal analysis."""
    classified = classify_scans(scans, card, classifier, force=force)
    brain = extract_brain(classified, classifier, mask, force=force)
    return register_scans(classified, brain, classifier.threads, force=force)


def classify_scans(
    scans: Mapping[str, Volume], card: ModelCard, classifier: Model, *, force: bool = False
) -> ClassifiedScans:
    missing = [format_sequence(name) for name in card.sequences if name not in scans]
    if missing and not (card.accepts_subsets and scans):
        raise InputError(f"the model {card.name} needs {', '.join(missing)} too")
    with ThreadPoolExecutor(classifier.threads) as pool:
        results = pool.map(lambda scan: classify_scan(scan, classifier), scans.values())
        classifications = dict(zip(scans, results, strict=True))
    classifier.runtime().release_memory()
    for name, classification in classifications.items():
        log_info("the %s looks like %s", name, classification)
    measurements = list(qc.measure_inputs(scans, card))
    if "sequence" not in card.skipped_checks:
        measurements += qc.measure_modalities(classifications)
    evaluate_rules(measurements, force=force)
    return ClassifiedScans(scans, classifications, card, tuple(measurements))


def extract_brain(
    classified: ClassifiedScans, model: Model, mask: Volume | None = None, *, force: bool = False
) -> Brain:
    """Use `mask`, else the foreground of a skull-stripped scan, else the prediction of `model`."""
    scans, card = classified.scans, classified.card
    name = select_first_sequence(scans, MASK_ORDER if mask is None else GRID_ORDER)
    classification = classified.classifications[name]
    brain = _select_mask(name, scans[name], classification, model, mask, human=is_human(card))
    log_info("the mask is %s, on the %s: %.0f mL", brain.origin, name, measure_mask_ml(brain.mask))
    measurements = list(_measure_head(brain, classification)) if is_human(card) else []
    if not (any(map(find_rule, measurements)) or "orientation" in card.skipped_checks):
        measurements += qc.measure_orientation(brain.mask)
    # The sequence of something that is no brain means nothing, so that is rejected first.
    evaluate_rules(measurements, force=force)
    takes_any_sequence = card.traits.output == "mask" or (card.predicts_brain and len(scans) == 1)
    if not (takes_any_sequence or "sequence" in card.skipped_checks):
        named = {n: c for n, c in classified.classifications.items() if n in card.sequences}
        measurements += qc.measure_sequences(named)
    if is_human(card) and brain.origin == "extracted" and not brain.intracranial:
        measurements.append(_measure_residual_tissue(brain, classification.head))
    evaluate_rules(measurements, force=force)
    return copy.replace(brain, measurements=tuple(measurements))


def _select_mask(
    name: str,
    scan: Volume,
    classification: ScanClassification,
    model: Model,
    provided: Volume | None,
    *,
    human: bool,
) -> Brain:
    """Without `human`, the foreground of a small scan is accepted if it shows no human brain."""
    head = classification.head
    has_skull = classification.stripped_fraction < MAX_STRIPPED_SURFACE_FRACTION

    def predict_mask() -> Volume | None:
        if model.card == head.model.card:
            return classification.predict_brain_mask()
        return ConformedHead.from_scan(scan, model).predict_brain_mask()

    if provided is not None:
        mask = _reorient_mask(provided, scan)
        predicted = predict_mask() if has_skull else None
        dice = compute_dice(predicted.data, mask.data) if predicted else 0
        return Brain(mask, "given", name, dice >= MIN_INTRACRANIAL_DICE)
    stripped = None
    if measure_mask_ml(head.foreground) <= MAX_STRIPPED_ML:
        stripped = Brain(scan.with_data(fill_holes(head.foreground.data)), "stripped", name)
        brain_fraction = classification.measure_brain_fraction(stripped.mask)
        if brain_fraction >= MIN_STRIPPED_BRAIN_FRACTION or not (human or has_skull):
            return stripped
    if predicted := predict_mask():
        return Brain(predicted, "extracted", name, has_skull)
    if stripped and not human:
        return stripped
    raise InputError("no human brain was found in it; if there is one, give its mask with --mask")


def _reorient_mask(provided: Volume, scan: Volume) -> Volume:
    if (mask := reorient_like(provided, scan.grid)) is None:
        raise InputError(f"the mask's grid ({provided.grid}) is not the scan's ({scan.grid})")
    if not (inside := mask.data > 0).any():
        raise InputError("the mask is empty")
    return scan.with_data(inside)


def _measure_head(brain: Brain, classification: ScanClassification) -> Iterator[Measurement]:
    length = Measurement("brain_length_mm", float(qc.measure_extent_mm(brain.mask).max()))
    yield length
    if not find_rule(length):
        fraction = classification.measure_brain_fraction(brain.mask)
        yield Measurement("brain_fraction_of_mask", fraction)


def _measure_residual_tissue(brain: Brain, head: ConformedHead) -> Measurement:
    """Return the volume of skull and scalp that another tool's skull-stripping left."""
    foreground = head.downsample_mask(head.foreground)
    residual = foreground & ~head.downsample_mask(brain.mask)
    ml = np.count_nonzero(head.conformed.image[..., 0][residual] > MIN_TISSUE_INTENSITY)
    # With noise in place of the background, nearly every voxel is foreground.
    has_background = foreground.mean() < MAX_FOREGROUND_FRACTION
    return Measurement("residual_tissue_ml", float(ml * head.voxel_ml * has_background))


def register_scans(
    classified: ClassifiedScans, brain: Brain, threads: int = 1, *, force: bool = False
) -> Exam:
    """Register the scans to the mask's, then move all into the space of the reference scan."""
    inputs, classifications, card = classified.scans, classified.classifications, classified.card
    fixed, reference = inputs[brain.sequence], select_first_sequence(inputs)
    scans, measurements = dict(inputs), [*classified.measurements, *brain.measurements]
    moving = [name for name in inputs if name != brain.sequence]
    with ThreadPoolExecutor(threads) as pool:
        results = pool.map(lambda name: _register_scan(name, inputs[name], fixed, brain), moving)
        for name, (scans[name], scan_measurements) in zip(moving, results, strict=True):
            measurements += scan_measurements
            centre = np.append(inputs[name].grid.corners.mean(axis=0), 1)
            shift_mm = np.linalg.norm(scans[name].transform @ centre - centre)
            log_info("the %s moves by %.1f mm", name, shift_mm)
    evaluate_rules(measurements, force=force)
    mask = brain.mask
    if brain.origin == "extracted" and (second := SECOND_MASK_SEQUENCE) in moving:
        mask = _extend_mask(mask, classifications[second], scans[second])
    if reference in moving:
        scans, mask = _move_to_reference(scans, mask, inputs[reference], scans[reference])
    cuts = find_cut_planes(to_ras(mask))
    if is_human(card):
        measurements += qc.measure_artifacts(classifications)
        if cut := classifications[brain.sequence].cut:
            cuts.append(cut.apply_transform(scans[brain.sequence].transform))
    measurements += qc.measure_saturation(scans, mask)
    measurements.append(
        Measurement("noise_fraction", qc.estimate_noise(inputs[reference], mask.data))
    )
    brain = copy.replace(brain, mask=mask)
    return Exam(scans, inputs[reference], brain, classifications, tuple(measurements), tuple(cuts))


def _register_scan(
    name: str, scan: Volume, fixed: Volume, brain: Brain
) -> tuple[Volume, list[Measurement]]:
    same_grid = reorient_like(scan, fixed.grid)
    shares_mask = same_grid is not None and _is_stripped_alike(same_grid, fixed, brain)
    if same_grid and shares_mask and is_already_registered(fixed, same_grid, brain.mask):
        return same_grid, []
    # A shared mask boundary biases registration towards the identity, so it is eroded away.
    alignment = register_rigid(fixed, brain.mask, scan, shared_mask=shares_mask)
    details = {"scan": format_sequence(name)}
    quantity = "stripped_registration_sharpness" if shares_mask else "registration_sharpness"
    sharpness = Measurement(quantity, alignment.sharpness, details)
    rule = find_rule(sharpness)
    if rule and (shares_mask or rule.level == "refuse"):
        return same_grid or scan, [sharpness]
    moved = scan.apply_transform(alignment.matrix)
    shifts_mm = np.linalg.norm(moved.grid.corners - scan.grid.corners, axis=1)
    if same_grid and shifts_mm.mean() < scan.grid.spacing.min():
        return same_grid, [sharpness]  # The shift is within the precision of registration.
    extent = Volume(np.ones((1, 1, 1)), moved.grid.resize_to_shape((1, 1, 1)).affine)
    coverage = float(resample(extent, fixed.grid)[brain.mask.data].mean())
    return moved, [sharpness, Measurement("coverage", coverage, details)]


def _is_stripped_alike(scan: Volume, fixed: Volume, brain: Brain) -> bool:
    """A shared grid does not imply registration, since heads move; a shared foreground does."""
    if brain.origin == "extracted":
        return False
    first, second = (find_foreground(volume.data[::2, ::2, ::2]) for volume in (scan, fixed))
    is_stripped = second.mean() < MAX_STRIPPED_FOREGROUND_FRACTION
    return bool(is_stripped and compute_dice(first, second) >= MIN_SHARED_MASK_DICE)


def _extend_mask(mask: Volume, classification: ScanClassification, scan: Volume) -> Volume:
    """Return the union of `mask` and the brain mask of a second, registered `scan`."""
    if not (second := classification.predict_brain_mask()):
        return mask
    resampled = resample_mask(second.apply_transform(scan.transform), mask.grid)
    return mask.with_data(fill_holes(mask.data | resampled))


def _move_to_reference(
    scans: dict[str, Volume], mask: Volume, reference: Volume, registered: Volume
) -> tuple[dict[str, Volume], Volume]:
    """Transform `scans` and `mask` so that `registered` lies where the header of `reference` is."""
    reoriented = reorient_like(mask, reference.grid)
    if reoriented is not None and registered.grid.matches(mask.grid):
        return scans, reference.with_data(reoriented.data)
    matrix = np.linalg.inv(registered.transform)
    data = resample_mask(mask.apply_transform(matrix), reference.grid)
    return {n: scan.apply_transform(matrix) for n, scan in scans.items()}, reference.with_data(data)


def select_input_sequence(exam: Exam, card: ModelCard) -> str:
    """Return the scan that a model of one scan is given."""
    return select_first_sequence(exam.scans, LESION_ORDER if card.traits.zones else BEST_ORDER)


def conform_exam(exam: Exam, card: ModelCard, threads: int = 1) -> Conformed:
    """Return the input of the model of `card`, in training and in inference."""
    mask = erode_brain_mask(exam.brain.mask, exam.brain.origin, card)
    if not card.preparation.stripped:
        mask = mask.with_data(np.ones_like(mask.data))
    takes_one_scan = len(card.sequences) == 1 or card.predicts_brain
    names = [select_input_sequence(exam, card)] if takes_one_scan else card.sequences
    scans = [exam.scans.get(name) for name in names]
    return conform_scans(scans, card.preparation, card.inference.planes[0], mask, threads)


def erode_brain_mask(mask: Volume, origin: MaskOrigin, card: ModelCard) -> Volume:
    """Return the part of a brain mask that the model of `card` sees."""
    if not (card.traits.mask_inset_mm and origin == "extracted"):
        return mask
    return mask.with_data(~dilate(~mask.data, card.traits.mask_inset_mm / mask.grid.spacing))
