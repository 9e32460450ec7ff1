"""From probabilities to a label map: the component filter, the mass and white-matter lesions."""

import copy
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from gyri.core.card import Inference, ModelCard
from gyri.core.labels import MASS, T1_WEIGHTED, LabelSet, get_side, make_region_mask
from gyri.core.volume import Array, Volume, find_bounding_box
from gyri.errors import InputError
from gyri.imaging.conform import Conformed
from gyri.imaging.morphology import label_components
from gyri.imaging.resampling import reorient_like, resample_mask, resize, resize_part
from gyri.inference import BrainPrediction
from gyri.inference.scores import DenseScores, RankedScores, Scores, sum_region_probability
from gyri.pipeline.lesions import Atlas
from gyri.pipeline.preprocessing import Exam

# On healthy brains a model has false findings of several mL, but hardly a voxel above this.
CONFIDENT_PROBABILITY = 0.9
ALL_LABELS = "separate_findings"
"""The row of the filter table for the union of all labels."""
# A large plaque of multiple sclerosis can pass for a smaller mass than this.
MIN_MASS_AMONG_LESIONS_ML = 5
# Of a false mass in a wide ventricle. The region network labels most of it white matter.
MIN_FLUID_FRACTION, MIN_VENTRICLE_FRACTION = 0.9, 0.15
CERTAIN_CSF_PROBABILITY = 0.98
VENTRICLE_NEIGHBOURS = {
    "lateral_ventricle": ("cerebral_white_matter", "caudate", "thalamus"),
    "inferior_lateral_ventricle": ("hippocampus", "amygdala"),
}


class Prediction(NamedTuple):
    scores: Scores
    """Of the main model's labels."""
    brain: BrainPrediction | None = None
    t1_brain: BrainPrediction | None = None
    """Of a T1 beside the FLAIR that `brain` is of. It replaces `brain` for anatomy."""
    atlas: Atlas | None = None
    """Of `brain`, if it has been sampled already."""


@dataclass(frozen=True, eq=False)
class Labelling:
    """The model's label map, on the grid of the exam's reference scan."""

    labels: Volume
    label_ml: dict[str, tuple[float, float]]
    """Each label's volume by voxel count, and as it is reported."""
    scores: Scores | None = None
    """None if the labels are a mask that was not predicted here."""
    brain: BrainPrediction | None = None
    tissues: DenseScores | None = None
    """Those of `brain`, with the user's white-matter lesions as white matter."""
    mass: Volume | None = None
    wm_lesions: Volume | None = None
    unmarked_ml: dict[str, float] = field(default_factory=dict)
    atlas: Atlas | None = None


class ComponentLimits(NamedTuple):
    """One row of the filter table, in mL."""

    min_component_ml: float = 0
    min_confident_ml: float = 0
    """Of each component, above CONFIDENT_PROBABILITY."""
    min_total_ml: float = 0
    """Of all components together."""


def postprocess_labels(
    prediction: Prediction, exam: Exam, card: ModelCard, lesion_mask: Volume | None = None
) -> Labelling:
    """Filter the prediction and decide each voxel. `lesion_mask` replaces the model's lesions."""
    scores, brain, t1_brain, atlas = prediction
    lesions = None if lesion_mask is None else resample_lesion_mask(lesion_mask, exam)
    mass = find_mass(brain, exam, card, lesions) if brain and detects_mass(card) else None
    brain = t1_brain or brain
    tissues = relabel_tissue_lesions(brain.tissues, lesions) if brain and lesions else None
    unmarked_ml = {}
    if card.traits.zones and lesions:
        labels = lesions.with_data(lesions.data * card.labels.class_values[1])
        return Labelling(labels, count_label_ml(labels, card.labels), None, brain, tissues, mass)
    if brain and card.predicts_brain and isinstance(scores, RankedScores):
        scores = extend_ventricles(scores, brain.tissues)
        # On a T1 the separate lesion network finds little that the regions have wrong.
        is_t1 = exam.classifications[exam.best].sequence in T1_WEIGHTED
        if not (lesions or (is_t1 and card.brain_models)):
            lesions = threshold_on_scan(brain.wmh, brain.conformed, exam.reference)
        scores = relabel_region_lesions(scores, lesions) if lesions else scores
    elif tissues and card.predicts_brain:
        scores = copy.replace(tissues, label_set=card.labels)
    elif isinstance(scores, DenseScores):
        unmarked_ml = filter_scores(scores, card, card.list_unassessable_regions(exam.scans))
    scores = scores.exclude(mass) if mass else scores
    decision, label_set = scores.decide(), card.map_labels
    labels = exam.reference.with_data(decision.labels)
    if mass and MASS in label_set.values:
        labels.data[mass.data] = label_set.values[MASS]
    label_ml = count_label_ml(labels, label_set)
    if card.traits.partial_volumes:
        for name, value in card.labels.values.items():
            partial_ml = decision.filled_voxels[value] * labels.grid.voxel_ml
            label_ml[name] = label_ml[name][0], round(partial_ml, 6)
    wm_lesions = lesions if isinstance(scores, RankedScores) else None
    return Labelling(labels, label_ml, scores, brain, tissues, mass, wm_lesions, unmarked_ml, atlas)


def detects_mass(card: ModelCard) -> bool:
    """Whether a mass is none of the labels of `card`, and so must be excluded from them."""
    return card.traits.zones or card.map_labels != card.labels


def count_label_ml(labels: Volume, label_set: LabelSet) -> dict[str, tuple[float, float]]:
    counted_ml = label_set.measure_label_ml(labels)
    return {name: (round(ml, 6),) * 2 for name, ml in counted_ml.items()}


def build_filter_table(settings: Inference, label_set: LabelSet) -> dict[str, ComponentLimits]:
    """Return the limits of each filtered region of `label_set`, in the order of application."""
    rows = {ALL_LABELS: ComponentLimits(min_confident_ml=settings.min_lesion_ml)}
    rows |= {region: get_limits(settings, region) for region in label_set.region_values}
    return {region: limits for region, limits in rows.items() if any(limits)}


def get_limits(settings: Inference, region: str) -> ComponentLimits:
    tables = settings.min_piece_ml, settings.min_confident_ml, settings.min_region_ml
    return ComponentLimits(*(table.get(region, 0) for table in tables))


def find_rejected_voxels(
    mask: Array, probability: Array, limits: ComponentLimits, voxel_ml: float
) -> Array:
    """The component filter: return the voxels of `mask` whose components fail `limits`."""
    total_ml = np.count_nonzero(mask) * voxel_ml
    if not total_ml or total_ml < limits.min_total_ml:
        return mask
    box, rejected = find_bounding_box(mask), np.zeros_like(mask)
    components, sizes = label_components(mask[box])
    confident = components[probability[box] > CONFIDENT_PROBABILITY]
    fails = sizes * voxel_ml < limits.min_component_ml
    fails |= np.bincount(confident, minlength=len(sizes)) * voxel_ml < limits.min_confident_ml
    fails |= sizes[~fails].sum() * voxel_ml < limits.min_total_ml
    rejected[box] = mask[box] & fails[components]
    return rejected


def filter_scores(
    scores: DenseScores, card: ModelCard, unassessable: Collection[str] = ()
) -> dict[str, float]:
    """Apply the card's class weights and filter table in place. Return the removed mL by row."""
    label_set, weights = card.labels, card.inference.class_weights
    table = build_filter_table(card.inference, label_set)
    if not ((unassessable or weights or table) and (possible := scores.scores[..., 0] < 1).any()):
        return {}
    merge_regions(scores.scores[find_bounding_box(possible)], label_set, unassessable)
    candidates = scores.conformed.mask & (scores.scores[..., 0] < CONFIDENT_PROBABILITY)
    if not candidates.any():
        return {}
    box, removed_ml = find_bounding_box(candidates), {}
    voxel_ml, cropped = scores.conformed.frame.network_grid.voxel_ml, scores.scores[box]
    rows = cropped[selected := candidates[box]]  # (voxel, class); most of the box is background.
    apply_class_weights(rows, label_set, weights)
    mask, probability = np.zeros_like(selected), np.zeros_like(selected, np.float32)
    for region, limits in table.items():
        is_labelled = rows[:, 0] < 0.5
        if region == ALL_LABELS:
            mask[selected], probability[selected] = is_labelled, 1 - rows[:, 0]
        else:
            values = label_set.class_values[1:][rows[:, 1:].argmax(axis=1)]
            mask[selected] = is_labelled & make_region_mask(values, label_set.region_values[region])
            probability[selected] = sum_region_probability(rows, label_set, region)
        is_rejected = find_rejected_voxels(mask, probability, limits, voxel_ml)[selected]
        rejected = rows[is_rejected]
        merge_regions(
            rejected, label_set, label_set.region_values if region == ALL_LABELS else [region]
        )
        rows[is_rejected], removed_ml[region] = rejected, round(len(rejected) * voxel_ml, 3)
    cropped[selected] = rows
    return {region: ml for region, ml in removed_ml.items() if ml}


def apply_class_weights(scores: Array, label_set: LabelSet, weights: Mapping[str, float]) -> None:
    """Multiply each label's probability by its weight and renormalise, in place."""
    if weights:
        scores *= np.array([1, *(weights.get(name, 1) for name in label_set.values)], np.float32)
        scores /= np.maximum(scores.sum(axis=-1, keepdims=True), 1e-6)


def merge_regions(scores: Array, label_set: LabelSet, regions: Collection[str]) -> None:
    """Move the probability of `regions` to the smallest enclosing region or the background."""
    region_values, classes = label_set.region_values, list(label_set.class_values)
    merged = {value for region in regions for value in region_values[region]}
    for value in merged:
        enclosing = [set(v) - merged for v in region_values.values() if value in v]
        smallest = sorted((others for others in enclosing if others), key=len)[:1]
        target = min(smallest[0]) if smallest else 0
        scores[..., classes.index(target)] += scores[..., classes.index(value)]
        scores[..., classes.index(value)] = 0


def find_mass(
    brain: BrainPrediction, exam: Exam, card: ModelCard, lesions: Volume | None
) -> Volume | None:
    """Return the mask of a mass or cavity with its oedema, or None. It excludes `lesions`."""
    conformed, mask = brain.conformed, brain.mass > 0.5
    limits, voxel_ml = get_limits(brain.card.inference, MASS), conformed.frame.network_grid.voxel_ml
    if card.traits.zones:
        limits = limits._replace(min_component_ml=MIN_MASS_AMONG_LESIONS_ML)
    rejected = find_rejected_voxels(mask, brain.mass, limits, voxel_ml)
    if np.array_equal(rejected, mask):
        return None
    rejected |= _find_ventricular_components(mask & ~rejected, brain)
    mass = threshold_on_scan(brain.mass * ~rejected, conformed, exam.reference)
    if lesions:
        mass.data[lesions.data] = False
    return mass if mass.data.any() else None


def _find_ventricular_components(mass: Array, brain: BrainPrediction) -> Array:
    """Return the components of `mass` that are an enlarged ventricle, and no resection cavity."""
    box, result = find_bounding_box(mass), np.zeros_like(mass)
    (components, sizes), label_set = label_components(mass[box]), brain.card.labels
    csf = brain.tissues.scores[..., brain.tissues.label_set.values["csf"]][box]
    is_csf = np.bincount(components[csf > 0.5], minlength=len(sizes)) > MIN_FLUID_FRACTION * sizes
    is_ventricle = np.isin(label_set.class_values, label_set.region_values["ventricles"])
    for number in (1 + np.flatnonzero(is_csf[1:])).tolist():
        candidate = np.zeros_like(mass)
        candidate[box] = components == number
        classes = brain.reduce_region_logits(np.flatnonzero(candidate.T), lambda x: x.argmax(1))
        if is_ventricle[classes].mean() > MIN_VENTRICLE_FRACTION:
            result |= candidate
    return result


def extend_ventricles(regions: RankedScores, tissues: DenseScores) -> RankedScores:
    """Give the lateral ventricles the certain CSF that adjoins them inside the brain, in place.

    The region network underestimates ventricles that are much wider than those it was trained on.
    """
    label_set, ranks = regions.label_set, regions.ranks
    names = ["", *label_set.values]
    targets = np.array([names.index(_get_adjoining_ventricle(name)) for name in names], "u1")
    ventricles = targets.take(ranks[..., 0].T).T
    is_csf = tissues.scores[..., tissues.label_set.values["csf"]] > CERTAIN_CSF_PROBABILITY
    if not (candidates := is_csf & (ventricles > 0)).any():
        return regions
    box = find_bounding_box(candidates)
    components, sizes = label_components(candidates[box])
    is_labelled = ventricles[box] == ranks[box][..., 0]
    is_connected = np.bincount(components[is_labelled & candidates[box]], minlength=len(sizes)) > 0
    added = is_connected[components] & ~is_labelled
    classes = ventricles[box][added]
    ranks[box][added] = np.column_stack([classes, classes, np.zeros_like(classes)])
    return copy.replace(regions)  # Without the cached sums.


def _get_adjoining_ventricle(label: str) -> str:
    """Return the ventricle that can take the place of `label`, or '' if none can."""
    for ventricle, neighbours in VENTRICLE_NEIGHBOURS.items():
        if label.partition("_")[2] in (ventricle, *neighbours):
            return f"{get_side(label)}_{ventricle}"
    return ""


def threshold_on_scan(probability: Array, conformed: Conformed, scan: Volume) -> Volume:
    """Resample a probability from the network's grid to that of `scan`, and threshold it."""
    frame, mask = conformed.frame, probability > 0.5
    if frame.shape != frame.box_shape:
        cropped = np.zeros(frame.box_shape, bool, order="F")
        if mask.any():
            box = find_bounding_box(mask, 2)
            target, resampled = resize_part(probability[box], box, frame.shape, frame.box_shape)
            cropped[target] = resampled > 0.5
        mask = cropped & conformed.scan_mask
    return scan.with_data(frame.uncrop(mask))


def resample_lesion_mask(mask: Volume, exam: Exam) -> Volume:
    """Return a user's mask, which is on the grid of any of the scans, on the reference grid."""
    for scan in (exam.reference, *exam.scans.values()):
        moved = mask.with_data(mask.data > 0).apply_transform(scan.transform)
        if reoriented := reorient_like(moved, scan.grid):
            return exam.reference.with_data(resample_mask(reoriented, exam.reference.grid))
    raise InputError(f"the lesion mask's grid ({mask.grid}) is not that of any of the scans")


def relabel_tissue_lesions(tissues: DenseScores, lesions: Volume) -> DenseScores:
    """Make `lesions` white matter, in place."""
    conformed = tissues.conformed
    fraction = resize(conformed.frame.crop(lesions.data), conformed.frame.shape) * conformed.mask
    selected = fraction > 0
    tissues.scores[selected] *= 1 - fraction[selected, None]
    tissues.scores[..., tissues.label_set.values["wm"]] += fraction
    return tissues


def relabel_region_lesions(regions: RankedScores, lesions: Volume) -> RankedScores:
    """Give `lesions` the white-matter label of their side, in place."""
    conformed, names = regions.conformed, ["", *regions.label_set.values]
    if not lesions.data.any():
        return regions
    selected = conformed.frame.labels_to_network(lesions.data.view(np.uint8)) > 0
    voxels = np.nonzero((selected & conformed.mask).T)[::-1]
    # By class and by half of the mask's box, which decides for a label that has no side.
    targets = [
        [names.index(_get_white_matter_label(name, half)) for half in ("left", "right")]
        for name in names
    ]
    halves = (2 * voxels[0] >= conformed.mask.shape[0]).astype(int)
    classes = np.array(targets, np.uint8)[regions.ranks[*voxels, 0], halves]
    regions.ranks[voxels] = np.column_stack([classes, classes, np.zeros_like(classes)])
    return copy.replace(regions)  # Without the cached sums.


def _get_white_matter_label(label: str, default_side: str) -> str:
    if label == "brain_stem" or label.endswith("ventral_diencephalon"):
        return label
    is_cerebellar = "cerebellum" in label or label.startswith(("vermis", "fourth"))
    part = "cerebellum" if is_cerebellar else "cerebral"
    return f"{get_side(label) or default_side}_{part}_white_matter"
