"""The order of steps from the scans of one case to its segmentation."""

import copy
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from gyri.core import log_duration, log_info
from gyri.core.card import ModelCard
from gyri.core.labels import LabelSet
from gyri.core.record import Check, Measurement, Segmentation, get_status
from gyri.core.volume import Volume
from gyri.inference import BrainPrediction, predict, predict_brain
from gyri.inference.scores import DenseScores, Scores
from gyri.pipeline.lesions import Atlas
from gyri.pipeline.measurement import (
    MeasuredLabels,
    ProbabilityMaps,
    Quality,
    measure_labels,
    measure_quality,
    remeasure_record,
)
from gyri.pipeline.models import ModelSet
from gyri.pipeline.postprocessing import Labelling, Prediction, count_label_ml, postprocess_labels
from gyri.pipeline.preprocessing import (
    Exam,
    classify_scans,
    conform_exam,
    extract_brain,
    is_human,
    prepare_scans,
    register_scans,
    select_input_sequence,
)
from gyri.qc.rules import evaluate_rules

__all__ = ["Request", "prepare_checked_exam", "remeasure_record", "segment_scans"]


@dataclass(frozen=True, eq=False)
class Request:
    """The inputs and options of one case, other than its scans."""

    mask: Volume | None = None
    force: bool = False
    probabilities: bool = False
    findings: tuple[Measurement, ...] = ()
    """The caller's own measurements, for the QC rules."""
    edit: Volume | None = None
    """The user's correction of the label map."""
    lesion_mask: Volume | None = None
    """The user's white-matter lesions."""
    mni: bool = True
    """Fit the affine to MNI space even if the task needs no regions, which costs a network pass."""


def segment_scans(
    scans: Mapping[str, Volume], models: ModelSet, request: Request, exam: Exam | None = None
) -> Segmentation:
    """Segment one case. An `exam` from `prepare_checked_exam` replaces the first three steps."""
    card, force = models.main.card, request.force
    is_mask = card.traits.output == "mask"
    if exam is None:
        with log_duration("classification, brain extraction and registration"):
            classified = classify_scans(scans, card, models.classifier, force=force)
            mask_model = models.main if is_mask else models.classifier
            brain = extract_brain(classified, mask_model, request.mask, force=force)
            exam = register_scans(classified, brain, models.threads, force=force)
    if is_mask:
        labels = exam.brain.mask.with_data(exam.brain.mask.data.astype(np.uint8))
        labelling = Labelling(labels, count_label_ml(labels, card.map_labels))
    else:
        with log_duration(f"the model {card.name}"):
            prediction = predict_labels(exam, models)
        labelling = postprocess_labels(prediction, exam, card, request.lesion_mask)
    with log_duration("measurement"):
        extras = {"with_tissue": models.companion is not None, "with_mni": request.mni}
        measured = measure_labels(labelling, exam, card, request.edit, **extras)
        quality = measure_quality(measured, labelling, exam, card)
    measurements = *request.findings, *quality.measurements
    checks = evaluate_rules(measurements, force=force, dice_features=quality.dice_features)
    return _build_segmentation(exam, labelling, measured, quality, checks, models, request)


def prepare_checked_exam(scans: Mapping[str, Volume], models: ModelSet, request: Request) -> Exam:
    """Stop after registration, for a caller that replaces the brain mask."""
    card = models.main.card
    return prepare_scans(scans, card, models.classifier, request.mask, force=request.force)


def predict_labels(exam: Exam, models: ModelSet) -> Prediction:
    """Predict the main model's labels. The other parts of the brain are predicted on use."""
    card, threads = models.main.card, models.threads
    brain_card = models.brain.card if models.brain and not card.predicts_brain else card
    brain = _predict_brain(exam, models, brain_card)
    if not (brain and card.predicts_brain):
        # First, so that the two networks' working memory does not add up.
        atlas = Atlas.sample_regions(brain) if brain and card.traits.lesions else None
        return Prediction(
            predict(models.main, conform_exam(exam, card, threads)), brain, atlas=atlas
        )
    scores: Scores
    if card.traits.zones:
        probabilities = np.array([1 - brain.wmh.T, brain.wmh.T]).T
        scores = DenseScores(probabilities, brain.conformed, card.labels)
        if "t1" in exam.scans and len(exam.scans) > 1:
            return Prediction(scores, brain, _predict_brain(exam, models, brain.card))
    elif card.ranks_labels:
        scores = brain.regions
    else:
        scores = copy.replace(brain.tissues, label_set=card.labels)
    return Prediction(scores, brain)


def _predict_brain(exam: Exam, models: ModelSet, card: ModelCard) -> BrainPrediction | None:
    """Predict on the scan that `card` selects."""
    if not models.brain:
        return None
    sequence = exam.classifications[select_input_sequence(exam, card)].sequence
    conformed = conform_exam(exam, card, models.threads)
    return predict_brain(
        models.brain, conformed, sequence, has_dura=exam.brain.origin == "extracted"
    )


def _build_segmentation(
    exam: Exam,
    labelling: Labelling,
    measured: MeasuredLabels,
    quality: Quality,
    checks: tuple[Check, ...],
    models: ModelSet,
    request: Request,
) -> Segmentation:
    card, labels, scores = models.main.card, measured.labels, labelling.scores
    for check in checks:
        log_info("check %s, %s: %s", check.name, check.level, check.message)
    log_info("the status is %s", get_status(checks))
    probabilities: Mapping[str, Volume] = {}
    if request.probabilities and scores:
        unassessable = card.list_unassessable_regions(exam.scans)
        regions = [region for region in card.labels.base_regions if region not in unassessable]
        probabilities = ProbabilityMaps(scores, exam.reference, regions)
    takes_one_scan = is_human(card) and (len(card.sequences) == 1 or card.predicts_brain)
    classification = exam.classifications[select_input_sequence(exam, card)]
    segmentation = Segmentation(
        labels=labels,
        label_set=card.map_labels,
        volumes_ml=measured.volumes_ml,
        card=card,
        scan=exam.reference,
        brain=labels.with_data(labels.data > 0)
        if card.traits.output == "mask"
        else exam.brain.mask,
        mask_origin=exam.brain.origin,
        checks=checks,
        corrected=measured.corrected,
        label_ml=labelling.label_ml,
        not_assessed=measured.not_assessed,
        unmarked_ml={} if measured.corrected else labelling.unmarked_ml,
        thickness_mm=measured.thickness_mm,
        mni_affine=measured.mni_affine,
        cnr=measured.cnr,
        uncertainty=quality.uncertainty,
        predicted_dice_by_region=quality.predicted_dice,
        lesions=measured.lesions,
        overview=measured.overview,
        scans=exam.scans,
        probabilities=probabilities,
        wm_lesions=labelling.wm_lesions,
        companion=models.companion,
        models=models.fingerprints,
        device=models.main.device,
        sequence=classification.sequence if takes_one_scan else None,
    )
    if not (card.traits.lesions and measured.tissue_labels and models.companion):
        return segmentation
    combined = combine_labels(segmentation, measured.tissue_labels, models.companion.labels)
    return copy.replace(segmentation, combined=combined)


def combine_labels(lesions: Segmentation, tissues: Volume, tissue_set: LabelSet) -> Segmentation:
    """Return one map, in which the values of the lesions' labels follow those of the tissues."""
    offset, labels = max(tissue_set.values.values()), lesions.labels
    data = np.where(labels.data > 0, labels.data + offset, tissues.data)
    label_set = tissue_set.concatenate_labels(lesions.label_set)
    return copy.replace(lesions, labels=labels.with_data(data), label_set=label_set)
