"""From a label map, predicted or edited, to volumes, thickness, lesions and QC measurements."""

import copy
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

import numpy as np

from gyri.core.card import ModelCard
from gyri.core.labels import LabelSet, Traits, format_sequence
from gyri.core.record import (
    BRAIN,
    ETIV,
    ICV,
    ZONES,
    Lesion,
    Matrix,
    Measurement,
    Overview,
    Record,
    VolumesMl,
    compute_percent_of_icv,
    round_matrix,
    round_volumes,
)
from gyri.core.volume import Array, Grid, Volume
from gyri.errors import InputError
from gyri.imaging.morphology import CutPlane, measure_hull_volume
from gyri.imaging.resampling import reorient_like
from gyri.inference.scores import DenseScores, RankedScores, Scores, sum_region_probability
from gyri.pipeline.lesions import Atlas, measure_lesions
from gyri.pipeline.mni import fit_mni_affine
from gyri.pipeline.postprocessing import Labelling
from gyri.pipeline.preprocessing import Exam, is_human, measure_mask_ml, select_input_sequence
from gyri.pipeline.thickness import MAX_SLICE_MM, get_thickness_regions, measure_thickness
from gyri.qc import dice_prediction
from gyri.qc import measurements as qc
from gyri.qc.rules import add_measurements, find_rule

# Labels near a cut plane are unreliable, so a region that ends this close may extend beyond it.
CUT_MARGIN_MM = 4
MIDLINE_SEQUENCES = ("t1", "t1ce")
# Intracranial volume over the convex hull of GM and WM; from tools/benchmarks/head_size.py.
ICV_PER_HULL_VOLUME = 0.981
HEAD_SAMPLE_STEP = 3
# Without its scan, a region keeps its thickness if an edit changes less than this of its volume.
MAX_UNCHANGED_FRACTION = 0.01
INCOMPLETE, NO_SKULL = "the scan does not show the whole brain", "the mask does not follow a skull"
NEEDS_SCAN = "the map was corrected; run the case again"

type LabelMl = Mapping[str, tuple[float, float]]


class EditError(InputError):
    """A manually edited label map cannot be measured."""


class MeasuredLabels(NamedTuple):
    labels: Volume
    corrected: bool
    volumes_ml: VolumesMl
    not_assessed: dict[str, str]
    lesions: tuple[Lesion, ...]
    overview: Overview | None
    thickness_mm: dict[str, float | None]
    mni_affine: Matrix | None
    cnr: float | None
    tissue_labels: Volume | None
    """The tissue around the lesions, if it was requested."""


class Quality(NamedTuple):
    measurements: list[Measurement]
    uncertainty: float | None
    predicted_dice: dict[str, float]
    dice_features: set[str]
    """The features that the predicted Dice depends on."""


@dataclass(frozen=True, eq=False)
class ProbabilityMaps(Mapping[str, Volume]):
    """Each is computed on access, since all of an atlas's would take gigabytes."""

    scores: Scores
    scan: Volume
    regions: list[str]

    def __getitem__(self, region: str) -> Volume:
        if region not in self.regions:
            raise KeyError(region)
        cropped = self.scores.compute_probability(region).clip(0, 1)
        return self.scan.with_data(self.scores.conformed.frame.uncrop(cropped))

    def __iter__(self) -> Iterator[str]:
        return iter(self.regions)

    def __len__(self) -> int:
        return len(self.regions)


def measure_labels(
    labelling: Labelling,
    exam: Exam,
    card: ModelCard,
    edit: Volume | None = None,
    *,
    with_tissue: bool = False,
    with_mni: bool = False,
) -> MeasuredLabels:
    """Measure the model's map or, where it differs, the user's `edit` of it."""
    label_set, traits, brain = card.map_labels, card.traits, labelling.brain
    labels, corrected = labelling.labels, False
    if edit is not None:
        data = validate_edit(edit, labels.grid, label_set, traits, labelling.label_ml)
        corrected = not np.array_equal(data, labels.data)
        labels = labels.with_data(data)
    label_ml = labelling.label_ml
    volumes = compute_volumes(label_set, traits, label_ml, labels if corrected else None)
    not_assessed = _explain_unassessable(labels, exam, card)
    if atlas := labelling.atlas or (Atlas(brain) if brain else None):
        atlas.shows_midline = exam.is_whole and exam.best in MIDLINE_SEQUENCES
        atlas.lesions = labels if traits.zones else None
    lesions, overview = measure_lesions(labels, label_set, traits, exam.scans, not_assessed, atlas)
    volumes |= sum_zone_volumes(lesions, label_set, traits)
    thickness_mm: dict[str, float | None] = {}
    tissue_labels = mni_affine = cnr = None
    if brain and atlas:
        if with_tissue:
            excluded = labels if traits.lesions else labelling.mass
            tissue_ml, tissue_labels = _measure_tissues(
                labelling.tissues or brain.tissues, excluded
            )
            if traits.blank_if_cut and not exam.is_whole:
                not_assessed |= dict.fromkeys(tissue_ml, INCOMPLETE)
            volumes = tissue_ml | volumes
            thickness_mm = _measure_thickness(labelling, labels, corrected, exam, label_set)
            thickness_mm |= dict.fromkeys(thickness_mm.keys() & not_assessed)
        if traits.head_size:
            cnr, volumes[ETIV] = _measure_head(brain.tissues)
        is_parcellation = card.predicts_brain and card.ranks_labels
        if with_mni or is_parcellation or traits.lesions:
            matrix = fit_mni_affine(labelling.labels if is_parcellation else atlas.regions)
            mni_affine = None if matrix is None else round_matrix(matrix)
    volumes.setdefault(ICV, measure_mask_ml(exam.brain.mask))
    if ETIV in volumes and ICV not in not_assessed:
        volumes[ETIV] = volumes[ICV]
    return MeasuredLabels(
        labels,
        corrected,
        *_finish_volumes(volumes, not_assessed, label_set),
        lesions,
        overview,
        thickness_mm,
        mni_affine,
        cnr,
        tissue_labels,
    )


def remeasure_record(record: Record, edit: Volume) -> Record:
    """Measure `edit` without the scan. Whatever needs the scan is blank until the case is run."""
    label_set, traits = record.labels, record.traits
    assert label_set is not None
    grid = record.grid.to_grid() if record.grid else edit.grid
    labels = Volume(validate_edit(edit, grid, label_set, traits, record.label_ml), grid.affine)
    reasons = {
        region: record.not_assessed.get(region, "")
        for region, ml in record.volumes_ml.items()
        if ml is None
    }
    lesions, overview = measure_lesions(labels, label_set, traits, record.scans, reasons)
    volumes = compute_volumes(label_set, traits, record.label_ml, labels)
    needs_scan = [*sum_zone_volumes(lesions, label_set, traits)]
    needs_scan += record.companion_regions if traits.lesions else ()
    kept = {region: ml for region, ml in record.volumes_ml.items() if ml is not None}
    volumes_ml, not_assessed = _finish_volumes(
        dict.fromkeys(record.volumes_ml, 0.0) | kept | volumes,
        dict.fromkeys(needs_scan, NEEDS_SCAN) | reasons,
        label_set,
    )
    predicted = compute_volumes(label_set, traits, record.label_ml)
    unchanged = {
        r for r, ml in predicted.items() if abs(volumes[r] - ml) <= MAX_UNCHANGED_FRACTION * ml
    }
    edited = copy.replace(
        record,
        corrected=True,
        volumes_ml=round_volumes(volumes_ml),
        percent_of_icv=compute_percent_of_icv(volumes_ml),
        not_assessed=not_assessed,
        thickness_mm={r: mm if r in unchanged else None for r, mm in record.thickness_mm.items()},
        unmarked_ml={},
        uncertainty=None,
        predicted_dice=None,
        predicted_dice_by_region={},
        lesions=lesions,
        overview=overview,
        checks=tuple(check for check in record.checks if check.scope != "map"),
    )
    measurements = _measure_edit(volumes_ml, labels, label_set, traits, record.label_ml)
    return add_measurements(edited, [*measurements, Measurement("without_scan")])


def validate_edit(
    edit: Volume, grid: Grid, label_set: LabelSet, traits: Traits, label_ml: LabelMl
) -> Array:
    """Return the voxels of `edit` in the axis order of `grid`, as uint8."""
    advice = "correct it, or delete the file"
    if (reoriented := reorient_like(edit, grid)) is None:
        raise EditError(f"its grid ({edit.grid}) is not the scan's grid ({grid}); {advice}")
    values = set(np.unique_values(reoriented.data).tolist()) - {0}
    if unknown := values - set(label_set.values.values()):
        raise EditError(f"holds the value {min(unknown):g}, which is no label; {advice}")
    if not (traits.lesions or values):
        raise EditError(f"is empty; {advice}")
    predicted_count = sum(counted > 0 for counted, _ in label_ml.values()) or len(label_set.values)
    if not traits.lesions and len(values) == 1 < predicted_count:
        raise EditError(f"is binary, where the model's map had {predicted_count} labels; {advice}")
    return reoriented.data.astype(np.uint8)


def compute_volumes(
    label_set: LabelSet, traits: Traits, label_ml: LabelMl, edit: Volume | None = None
) -> dict[str, float]:
    """Return each region's volume in the model's map, or in `edit`.

    An edit adds or removes whole voxels, and keeps the model's partial volumes elsewhere.
    """
    by_label = {name: label_ml.get(name, (0, 0))[1] for name in label_set.values}
    for name, edited_ml in (label_set.measure_label_ml(edit) if edit else {}).items():
        counted_ml, partial_ml = label_ml.get(name, (0, 0))
        # The partial-volume term lies on the label's boundary, so it vanishes with the label.
        weight = min(2 * edited_ml / counted_ml, 1) if counted_ml else 1
        by_label[name] = max(edited_ml + weight * (partial_ml - counted_ml), 0)
    if traits.output == "mask":
        return {ICV: sum(by_label.values())}
    return label_set.sum_regions(by_label)


def sum_zone_volumes(
    lesions: Sequence[Lesion], label_set: LabelSet, traits: Traits
) -> dict[str, float]:
    region = next(iter(label_set.region_values))
    return {
        f"{region}_{zone}": sum(x.volumes_ml[region] or 0.0 for x in lesions if x.zone == zone)
        for zone in (ZONES if traits.zones else ())
    }


def _finish_volumes(
    volumes: Mapping[str, float], reasons: dict[str, str], label_set: LabelSet
) -> tuple[VolumesMl, dict[str, str]]:
    """Add the brain's volume, put head size last, and blank each region that has a reason."""
    regions = {region: float(ml) for region, ml in volumes.items() if region not in (ICV, ETIV)}
    if {"gm", "wm"} <= regions.keys() and BRAIN not in label_set.region_values:
        regions[BRAIN] = regions["gm"] + regions["wm"]
        if "gm" in reasons or "wm" in reasons:
            reasons = reasons | {BRAIN: reasons.get("gm") or reasons.get("wm", "")}
    regions |= {name: volumes[name] for name in (ICV, ETIV) if name in volumes}
    return (
        {region: None if region in reasons else ml for region, ml in regions.items()},
        {region: reasons[region] for region in regions if reasons.get(region)},
    )


def _explain_unassessable(labels: Volume, exam: Exam, card: ModelCard) -> dict[str, str]:
    """Return the reason why each region that these scans cannot show has no volume."""
    reasons = dict.fromkeys(_find_cut_regions(labels, exam.cuts, card), "it is cut off")
    for region in card.list_unassessable_regions(exam.scans):
        names = map(format_sequence, card.inference.required_sequences[region])
        reasons[region] = f"it needs {' or '.join(names)}"
    if not exam.is_whole:
        return reasons | dict.fromkeys((ICV, ETIV), INCOMPLETE)
    return reasons if exam.brain.intracranial else reasons | {ICV: NO_SKULL}


def _find_cut_regions(labels: Volume, cuts: Sequence[CutPlane], card: ModelCard) -> list[str]:
    """Return the regions that reach a cut plane, or that lie wholly beyond one."""
    if not (cuts and card.traits.blank_if_cut):
        return []
    affected = set(range(256)) - set(np.unique_values(labels.data).tolist())
    for cut in cuts:
        near = labels.data[cut.compute_depths(labels.grid) < CUT_MARGIN_MM]
        affected.update(np.unique_values(near).tolist())
    return [region for region, values in card.labels.region_values.items() if affected & {*values}]


def _measure_tissues(
    tissues: DenseScores, excluded: Volume | None
) -> tuple[dict[str, float], Volume]:
    decision, grid = (
        (tissues.exclude(excluded) if excluded else tissues).decide(),
        tissues.conformed.frame.grid,
    )
    volumes = {
        name: round(decision.filled_voxels[value] * grid.voxel_ml, 6)
        for name, value in tissues.label_set.values.items()
    }
    return volumes, Volume(decision.labels, grid.affine)


def _measure_thickness(
    labelling: Labelling, labels: Volume, corrected: bool, exam: Exam, label_set: LabelSet
) -> dict[str, float | None]:
    names, scores = get_thickness_regions(label_set), labelling.scores
    if not (names and labelling.brain) or exam.reference.grid.spacing.max() > MAX_SLICE_MM:
        return dict.fromkeys(names)
    tissues = labelling.tissues or labelling.brain.tissues
    frame = tissues.conformed.frame
    if isinstance(scores, RankedScores) and scores.conformed.frame is frame:
        regions = scores.label_set.class_values.take(scores.ranks[..., 0].T).T
        if corrected or labelling.mass:
            # Only where the map differs from the network's, so that resampling changes no more.
            changed = labels.data != labelling.labels.data
            changed |= labelling.mass.data if labelling.mass else False
            mask = frame.labels_to_network(changed.view(np.uint8)) > 0
            regions = np.where(mask, frame.labels_to_network(labels.data), regions)
    else:
        regions = frame.labels_to_network(labels.data)
    _, _, gm, wm = np.moveaxis(tissues.scores, 3, 0)
    thickness_mm = measure_thickness(gm, wm, Volume(regions, frame.network_grid.affine), label_set)
    return {region: mm and round(mm, 3) for region, mm in thickness_mm.items()}


def _measure_head(tissues: DenseScores) -> tuple[float | None, float]:
    """Return the contrast-to-noise ratio, and head size from the parenchyma's convex hull.

    Unlike a mask's volume, the hull's does not depend on how tightly the scan was skull-stripped.
    Unlike the brain's, it changes little as sulci and ventricles widen.
    """
    conformed, sample = tissues.conformed, np.s_[:, ::HEAD_SAMPLE_STEP, ::HEAD_SAMPLE_STEP]
    gm, wm = (tissues.scores[*sample, index] * conformed.mask[sample] for index in (2, 3))
    voxel_ml = HEAD_SAMPLE_STEP**2 * conformed.frame.network_grid.voxel_ml
    etiv_ml = ICV_PER_HULL_VOLUME * voxel_ml * measure_hull_volume(gm + wm > 0.5)
    return qc.measure_cnr(conformed.image[*sample, 0], gm, wm), etiv_ml


def measure_quality(
    measured: MeasuredLabels, labelling: Labelling, exam: Exam, card: ModelCard
) -> Quality:
    """Return every measurement that the rules judge, from the scans to the final map."""
    traits, volumes_ml = card.traits, measured.volumes_ml
    measurements = [*exam.measurements, *_measure_suitability(measured, exam, card)]
    weights = card.provenance.dice_weights
    features = compute_dice_features(labelling, exam, card) if weights else {}
    predicted = dice_prediction.predict_dice(features, weights)
    active = dice_prediction.list_active_features(weights, predicted)
    if measured.corrected:
        label_set, label_ml = card.map_labels, labelling.label_ml
        measurements += _measure_edit(volumes_ml, measured.labels, label_set, traits, label_ml)
        return Quality(measurements, None, {}, active)
    uncertainty = _estimate_uncertainty(labelling.scores, card, volumes_ml)
    ratio = uncertainty / (traits.max_uncertainty or 1e-9)
    measurements.append(
        Measurement("uncertainty_over_model_limit", ratio, {"uncertainty": uncertainty})
    )
    # Removing specks is routine among white-matter lesions, and no sign of a missed finding.
    measurements += qc.measure_findings(
        volumes_ml, {} if traits.zones else labelling.unmarked_ml, traits
    )
    if exam.is_whole and is_human(card):
        measurements += qc.measure_plausibility(volumes_ml, traits)
    if labelling.mass:
        measurements.append(Measurement("mass_ml", measure_mask_ml(labelling.mass)))
    if weights and not measured.lesions:
        measurements.append(Measurement("missed_mass_ml", _get_classifier_mass_ml(exam)))
    measurements += qc.measure_predicted_dice(predicted, volumes_ml)
    return Quality(measurements, uncertainty, predicted, active)


def _measure_suitability(
    measured: MeasuredLabels, exam: Exam, card: ModelCard
) -> Iterator[Measurement]:
    """Yield the measurements of the scans that depend on the task."""
    traits, name = card.traits, select_input_sequence(exam, card)
    sequence = exam.classifications[name].sequence
    is_focal = bool(card.provenance.dice_weights)
    yield from qc.measure_cuts(exam.cuts, exam.brain.mask, measured.labels if is_focal else None)
    details = {"slice_mm": (slice_mm := float(exam.scans[name].grid.spacing.max()))}
    if traits.max_slice_mm:
        yield Measurement("slice_over_model_limit", slice_mm / traits.max_slice_mm, details)
    if measured.thickness_mm:
        yield Measurement("slice_over_thickness_limit", slice_mm / MAX_SLICE_MM, details)
    if sequence in card.provenance.simulated:
        yield Measurement("simulated_sequence", details={"sequence": format_sequence(sequence)})
    if traits.zones:
        yield Measurement("missing_flair", sequence != "flair")
    if traits.output == "mask":
        yield Measurement("already_stripped", exam.brain.origin == "stripped")


def _measure_edit(
    volumes_ml: VolumesMl, labels: Volume, label_set: LabelSet, traits: Traits, label_ml: LabelMl
) -> Iterator[Measurement]:
    """Yield what suggests that an edit is a mistake. The user has reviewed the rest of the map."""
    predicted_ml = compute_volumes(label_set, traits, label_ml)
    confirmed = filter(find_rule, qc.measure_plausibility(dict(predicted_ml), traits))
    unusual = {measurement.details["region"] for measurement in confirmed}
    changed = {r: volumes_ml[r] for r in predicted_ml.keys() - unusual if label_ml}
    yield from qc.measure_plausibility(changed, traits)
    if traits.lesions:
        edited = [name for name, ml in label_set.measure_label_ml(labels).items() if ml]
        predicted = [name for name, (ml, _) in label_ml.items() if ml]
        if not edited:
            yield Measurement("erased_ml", sum(ml for _, ml in label_ml.values()))
        elif [label_set.values[name] for name in edited] == [1]:
            yield Measurement("binarised_label_count", len(predicted), {"label": edited[0]})


def _estimate_uncertainty(scores: Scores | None, card: ModelCard, volumes_ml: VolumesMl) -> float:
    regions = [region for region in card.labels.base_regions if scores and volumes_ml[region]]
    estimates = [scores.estimate_dice(region) for region in regions if scores]
    return 1 - fmean([dice for dice in estimates if dice is not None] or [1])


def _get_classifier_mass_ml(exam: Exam) -> float:
    return max(classification.mass_ml for classification in exam.classifications.values())


def compute_dice_features(
    labelling: Labelling, exam: Exam, card: ModelCard
) -> dict[str, dict[str, float]]:
    """Return the features of the predicted Dice, for each region of the model's map."""
    scores, features = labelling.scores, {}
    if not isinstance(scores, DenseScores):
        return {}
    motion, noise = map(exam.get_measurement, ("motion_probability", "noise_fraction"), strict=True)
    shared = dice_prediction.compute_exam_features(exam.scans, len(card.sequences), motion, noise)
    volumes_ml = compute_volumes(card.labels, card.traits, labelling.label_ml)
    sample = np.s_[::2, ::2, ::2]
    labelled = scores.scores[sample][..., 0] < 0.5
    rows, image = scores.scores[sample][labelled], scores.conformed.image[sample][labelled]
    for index, region in enumerate(card.labels.base_regions):
        if not volumes_ml[region]:
            continue
        weights = sum_region_probability(rows, card.labels, region)
        means = weights @ image / max(weights.sum(), 1e-6)
        intensities = dict(zip(card.sequences, means.tolist(), strict=True))
        features[region] = shared | dice_prediction.compute_region_features(
            volumes_ml[region],
            scores.estimate_dice(region) or 0,
            # The classifier and the filter's first row see the whole tumour, the first region.
            labelling.unmarked_ml.get(region, 0) if index else sum(labelling.unmarked_ml.values()),
            0 if index else _get_classifier_mass_ml(exam),
            {name: value for name, value in intensities.items() if name in exam.scans},
        )
    return features
