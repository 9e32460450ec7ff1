"""A data set's cases: their split, and their preprocessing, which is that of inference."""

from collections import Counter
from collections.abc import Mapping, Sequence

import numpy as np

from gyri.core.card import ModelCard
from gyri.core.case import Case, Source
from gyri.core.record import Check
from gyri.core.volume import Array, Volume
from gyri.errors import InputError
from gyri.imaging.conform import Conformed, conform_scans
from gyri.imaging.resampling import reorient_like
from gyri.inference.model import Model
from gyri.io.images import read_scan
from gyri.io.schemes import read_label_map
from gyri.pipeline.preprocessing import conform_exam, prepare_scans, select_first_sequence
from gyri.training.recipe import Data, Recipe

# Splits do not follow the training seed, so that runs with different seeds can be compared.
SPLIT_SEED = 0


def split_cases(cases: Sequence[Case], settings: Data) -> tuple[list[Case], list[Case]]:
    """Split by fold, else as the data set is divided, else at random. Subjects stay whole."""
    cases = [case for case in cases if case.split != "test"]
    subject_of = _map_subjects(cases, settings.same_person)
    subjects = (
        np.random.default_rng(SPLIT_SEED).permutation(sorted(set(subject_of.values()))).tolist()
    )
    if settings.folds and settings.fold is not None:
        if len(subjects) < settings.folds:
            raise InputError(f"{len(subjects)} subjects are too few for {settings.folds} folds")
        held_out = set(subjects[settings.fold :: settings.folds])
    elif any(case.split == "val" for case in cases):
        held_out = {subject_of[case.name] for case in cases if case.split == "val"}
        if both := [c.name for c in cases if c.split != "val" and subject_of[c.name] in held_out]:
            raise InputError(f"these training cases' subjects are in val too: {', '.join(both)}")
    else:
        requested = int(np.ceil(settings.validation_share * len(subjects)))
        held_out = set(subjects[: min(requested, len(subjects) - 1)])
    train = [case for case in cases if subject_of[case.name] not in held_out]
    if not train:
        raise InputError("the data set has no training cases")
    return train, [case for case in cases if subject_of[case.name] in held_out]


def _map_subjects(cases: Sequence[Case], same_person: Sequence[Sequence[str]]) -> dict[str, str]:
    subject_of = {case.name: case.subject or case.name for case in cases}
    for group in same_person:
        merged = {subject_of[name] for name in group if name in subject_of}
        subject_of = {name: min(merged) if p in merged else p for name, p in subject_of.items()}
    return subject_of


SAMPLED_CASE_COUNT = 8
MIN_FAILING_FRACTION = 0.8
# A model may be meant for scans that fail these. Each holds only if those before it do.
WAIVABLE = ("human", "orientation", "sequence")


def get_sources(case: Case, recipe: Recipe) -> dict[str, Source]:
    """The files of a case's sequences, and last that of its labels."""
    present = [name for name in recipe.sequences if name in case.files]
    names = present if present and recipe.data.missing_sequences else recipe.sequences
    return {role: case.get_source(role) for role in (*names, recipe.data.labels)}


def read_case(case: Case, recipe: Recipe) -> tuple[dict[str, Volume], Volume]:
    """A case's sequences by name, and its labels on the grid that its result would have."""
    sources = get_sources(case, recipe)
    label_source = sources.pop(recipe.data.labels)
    scans = {name: read_scan(source) for name, source in sources.items()}
    scheme = recipe.data.scheme or case.label_names or None
    reference = select_first_sequence(scans)
    labels = read_label_map(label_source, recipe.targets.as_labels, scheme)
    if (reoriented := reorient_like(labels, scans[reference].grid)) is None:
        raise InputError(f"{label_source}: is not on the grid of {sources[reference].path.name}")
    return scans, reoriented


def prepare_case(
    case: Case, recipe: Recipe, card: ModelCard, classifier: Model
) -> tuple[Conformed, Array, list[Check]]:
    """The network's input, each of its voxels' targets, and the checks that would refuse it."""
    scans, labels = read_case(case, recipe)
    try:
        conformed, refusals = _conform_case(scans, card, classifier)
    except InputError as error:
        raise InputError(f"{case.name}: {error}") from error
    values = recipe.targets.as_labels.class_values
    target_of_value = np.zeros(256, np.uint8)
    target_of_value[values] = np.arange(len(values))
    return conformed, target_of_value[conformed.frame.labels_to_network(labels.data)], refusals


def _conform_case(
    scans: Mapping[str, Volume], card: ModelCard, classifier: Model
) -> tuple[Conformed, list[Check]]:
    if card.traits.output != "labels":  # These models are the steps, and see scans as they come.
        return conform_scans([scans.get(name) for name in card.sequences], card.preparation), []
    exam = prepare_scans(scans, card, classifier, force=True)
    return conform_exam(exam, card), [check for check in exam.checks if check.level == "refuse"]


def select_skipped_checks(
    cases: Sequence[Case], recipe: Recipe, classifier: Model
) -> tuple[str, ...]:
    """A model of infants, animals or another sequence must not have its own scans rejected."""
    if recipe.skipped_checks is not None:
        return recipe.skipped_checks
    card = recipe.build_card()
    sample = cases[:: max(len(cases) // SAMPLED_CASE_COUNT, 1)][:SAMPLED_CASE_COUNT]
    readable_count, rejection_counts = len(sample), Counter[str]()
    for done, case in enumerate(sample, 1):
        try:
            rejection_counts.update(_find_rejections(read_case(case, recipe)[0], card, classifier))
        except InputError:  # It is named when all the cases are prepared.
            readable_count -= 1
        if (
            max(rejection_counts.values(), default=0) + len(sample) - done
            < MIN_FAILING_FRACTION * readable_count
        ):
            return ()
    skipped = tuple(
        name
        for name in WAIVABLE
        if rejection_counts[name] >= max(MIN_FAILING_FRACTION * readable_count, 1)
    )
    return WAIVABLE if "human" in skipped else skipped


def _find_rejections(scans: Mapping[str, Volume], card: ModelCard, classifier: Model) -> set[str]:
    try:
        exam = prepare_scans(scans, card, classifier, force=True)
    except InputError:  # No brain was found.
        return {"human"}
    return {check.name for check in exam.checks if check.level == "refuse"}
