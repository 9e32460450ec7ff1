"""Fit the tumour model's predicted Dice, and score the status with each subject left out.

python -m tools.benchmarks.verdicts DATA --cache DIRECTORY
python -m tools.train cards
"""

import argparse
import copy
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import msgspec
import numpy as np
from scipy import optimize, special

from gyri.core.case import Case
from gyri.core.labels import SEQUENCES, make_region_mask
from gyri.core.record import Measurement
from gyri.core.volume import Array, Volume
from gyri.discovery import find_cases
from gyri.imaging.morphology import compute_dice
from gyri.inference.model import load_model
from gyri.io.images import read_scan
from gyri.io.schemes import read_label_map
from gyri.pipeline.measurement import compute_dice_features, measure_labels, measure_quality
from gyri.pipeline.models import ModelSet
from gyri.pipeline.postprocessing import postprocess_labels
from gyri.pipeline.run import Request, predict_labels, prepare_checked_exam
from gyri.qc.dice_prediction import CONSTANT, FEATURE_SIGNS, list_active_features, predict_dice
from gyri.qc.measurements import measure_predicted_dice
from gyri.qc.rules import evaluate_rules
from tools.benchmarks import synthetic
from tools.benchmarks.pages import format_table, write_section

WEIGHTS_PATH = Path(__file__).parents[1] / "recipes" / "dice_weights.toml"
REGIONS = ("whole_tumor", "tumor_core", "enhancing")
LABELLED_REGIONS = {"glioma/val": REGIONS, "lgg/val": REGIONS[:1]}
GOOD_DICE, BAD_DICE = 0.85, 0.7
RIDGE_PENALTY, ROBUST_SCALE = 0.1, 0.1
ORIGINAL, SINGLE = "original", "one sequence"

type Scans = dict[str, Volume]
type Weights = dict[str, dict[str, float]]


class Trial(msgspec.Struct):
    subject: str
    variant: str
    dice: dict[str, float]
    features: dict[str, dict[str, float]]
    """Of each region that the model marked."""
    measurements: list[Measurement]
    """All but the predicted Dice."""


def generate_variants(
    scans: Scans, tumor: Volume, random: np.random.Generator, count: int
) -> Iterator[tuple[str, Scans]]:
    """Yield the original, and `count` of the four kinds of degraded copy."""
    strength, shift_mm, fraction = random.uniform((0.3, 2, 0.35), (1.5, 6, 0.8))
    single = str(random.choice([name for name in scans if name != "flair"] or ["flair"]))
    transforms: dict[str, Callable[[Volume], Volume]] = {
        "noise": lambda scan: synthetic.add_noise(scan, strength, random),
        "motion": lambda scan: synthetic.add_motion(scan, shift_mm, random),
        "low contrast": lambda scan: synthetic.reduce_contrast(scan, tumor, fraction),
    }
    yield ORIGINAL, scans
    for variant in random.permutation([*transforms, SINGLE])[:count].tolist():
        if variant == SINGLE:
            yield variant, {single: scans[single]}
        else:
            yield variant, {name: transforms[variant](scan) for name, scan in scans.items()}


def run_trials(case: Case, regions: Sequence[str], models: ModelSet, count: int) -> Iterator[Trial]:
    # Any weights make the pipeline take the measurements of a model that predicts its Dice.
    provenance = copy.replace(models.main.card.provenance, dice_weights={REGIONS[0]: {}})
    card = copy.replace(models.main.card, provenance=provenance)
    scans = {name: read_scan(case.get_source(name)) for name in SEQUENCES if name in case.files}
    scheme = None if len(regions) > 1 else {1: "oedema"}
    reference = read_label_map(case.get_source("seg"), card.labels, scheme)
    random = np.random.default_rng(list(case.name.encode()))
    for variant, inputs in generate_variants(
        scans, reference.with_data(reference.data > 0), random, count
    ):
        exam = prepare_checked_exam(inputs, models, Request(force=True))
        labelling = postprocess_labels(predict_labels(exam, models), exam, card)
        measured = measure_labels(labelling, exam, card)
        dice = {
            region: compute_dice(
                *(
                    make_region_mask(volume.data, card.labels.region_values[region])
                    for volume in (measured.labels, reference)
                )
            )
            for region in regions
        }
        measurements = [
            Measurement(quantity, float(value), details)
            for quantity, value, details in measure_quality(measured, labelling, exam, card)[0]
            if not quantity.startswith("predicted_")
        ]
        yield Trial(
            case.name, variant, dice, compute_dice_features(labelling, exam, card), measurements
        )


def load_trials(data: Path, cache: Path, count: int) -> Iterator[Trial]:
    """Run each case once per version of the tumour model and the scan classifier."""
    models = ModelSet(load_model("tumor"), load_model("survey"))
    weights = (
        model.card.sha256["weights.safetensors"] for model in (models.main, models.classifier)
    )
    directory = cache / "-".join(digest[:8] for digest in weights)
    directory.mkdir(parents=True, exist_ok=True)
    for collection, regions in LABELLED_REGIONS.items():
        for case in find_cases(data / collection, SEQUENCES):
            if not (path := directory / f"{case.name}.json").exists():
                path.write_bytes(
                    msgspec.json.encode(list(run_trials(case, regions, models, count)))
                )
            yield from msgspec.json.decode(path.read_bytes(), type=list[Trial])


def fit_region(trials: Sequence[Trial], region: str) -> dict[str, float]:
    """Fit by robust least squares, with each weight bounded to its sign."""
    names, signs = [CONSTANT, *FEATURE_SIGNS], np.array([0, *FEATURE_SIGNS.values()])
    usable = [trial for trial in trials if region in trial.dice and region in trial.features]
    features = np.array([[trial.features[region][name] for name in names] for trial in usable])
    dice = np.array([trial.dice[region] for trial in usable])

    def compute_residuals(weights: Array) -> Array:
        return np.append(special.expit(features @ weights) - dice, RIDGE_PENALTY * weights[1:])

    bounds = np.where(signs > 0, 0, -np.inf), np.where(signs < 0, 0, np.inf)
    fit = optimize.least_squares(
        compute_residuals, signs / 10, bounds=bounds, loss="soft_l1", f_scale=ROBUST_SCALE
    )
    return dict(zip(names, (fit.x.round(3) + 0).tolist(), strict=True))


def fit_weights(trials: Sequence[Trial]) -> Weights:
    return {region: fit_region(trials, region) for region in REGIONS}


def list_warnings(trial: Trial, weights: Weights) -> set[str]:
    """Return the quantities of `trial` that would keep its status from being `ok`."""
    predicted = predict_dice(trial.features, weights)
    volumes_ml = {r: float(np.expm1(values["size"])) for r, values in trial.features.items()}
    features = list_active_features(weights, predicted)
    return {
        measurement.quantity
        for measurement in (*trial.measurements, *measure_predicted_dice(predicted, volumes_ml))
        for check in evaluate_rules([measurement], force=True, dice_features=features)
        if check.level != "note"
    }


def render_report(trials: Sequence[Trial]) -> str:
    subjects = {trial.subject for trial in trials}
    weights = {s: fit_weights([t for t in trials if t.subject != s]) for s in subjects}
    warnings = [list_warnings(trial, weights[trial.subject]) for trial in trials]
    is_flagged = np.array(list(map(bool, warnings)))
    dice = np.array([trial.dice[REGIONS[0]] for trial in trials])
    bands = dice >= GOOD_DICE, (dice < GOOD_DICE) & (dice >= BAD_DICE), dice < BAD_DICE
    print(
        "Warnings on good maps:", Counter(q for n in np.flatnonzero(bands[0]) for q in warnings[n])
    )
    variants = np.array([trial.variant for trial in trials])
    groups = {
        "Original": variants == ORIGINAL,
        "Noise, motion or low contrast": ~np.isin(variants, (ORIGINAL, SINGLE)),
        "One sequence": variants == SINGLE,
        "All": variants != "",
    }
    rows = [
        [name, *(f"{is_flagged[group & band].sum()} of {(group & band).sum()}" for band in bands)]
        for name, group in groups.items()
    ]
    errors: dict[str, list[float]] = {region: [] for region in REGIONS}
    for trial in trials:
        for region, predicted in predict_dice(trial.features, weights[trial.subject]).items():
            errors[region] += [abs(predicted - trial.dice[region])] if region in trial.dice else []
    whole, core, enhancing = (f"{np.mean(values):.3f}" for values in errors.values())
    header = ["Marked `review`", f"Dice from {GOOD_DICE}", "Between", f"Under {BAD_DICE}"]
    return (
        f"{format_table(header, rows)}\n\nThese are {len(subjects)} exams and "
        f"{len(trials) - len(subjects)} degraded copies.\n"
        "The mean absolute error of the predicted Dice is "
        f"{whole} for "
        f"the whole tumour, {core} for the core and {enhancing} for the enhancing part."
    )


def render_weights(weights: Weights) -> str:
    lines = ["# Written by python -m tools.benchmarks.verdicts"]
    for region, by_feature in weights.items():
        lines += [
            f"\n[tumor.dice_weights.{region}]",
            *(f"{n} = {w}" for n, w in by_feature.items()),
        ]
    return "\n".join(lines) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--cache", type=Path, required=True)
    parser.add_argument("--copies", type=int, default=4, help="degraded copies of each exam")
    arguments = parser.parse_args()
    trials = list(load_trials(arguments.data, arguments.cache, arguments.copies))
    write_section("quality-control.md", "verdicts", render_report(trials))
    WEIGHTS_PATH.write_text(render_weights(fit_weights(trials)), "utf-8")


if __name__ == "__main__":
    main()
