"""The `tumor` model's tables in docs/accuracy.md."""

import copy
from argparse import Namespace
from collections import Counter, defaultdict
from statistics import fmean

import numpy as np

import gyri
from gyri.core.labels import SEQUENCES, format_sequence, make_region_mask
from gyri.core.volume import Array, Volume
from gyri.evaluation.brats import compute_brats_scores
from gyri.evaluation.metrics import estimate_mean
from gyri.imaging.resampling import to_ras
from gyri.inference import predict_brain
from gyri.inference.model import load_model
from gyri.io.images import read_labels
from gyri.io.model_files import load_task
from gyri.io.schemes import read_label_map
from gyri.pipeline.lesions import Atlas
from gyri.pipeline.preprocessing import Exam, conform_exam, prepare_scans
from tools.benchmarks import synthetic
from tools.benchmarks.common import (
    HEALTHY_SETS,
    PAGE,
    compute_dice,
    format_means,
    list_cases,
    read_reference,
    read_scans,
)
from tools.benchmarks.pages import format_table, write_section

TUMOR = load_task("tumor").labels
REGIONS = [TUMOR.region_values[name] for name in ("whole_tumor", "tumor_core", "enhancing")]
HEADER = ["glioma/val", "Whole", "Core", "Enhancing"]
MIN_LATERAL_OFFSET_MM = 20


def segment_exam(
    scans: dict[str, Volume], *, force: bool = False, probabilities: bool = False
) -> gyri.Result:
    images = {name: synthetic.to_image(scan) for name, scan in scans.items()}
    return gyri.segment_tumor(images, force=force, probabilities=probabilities)


def make_mask_pairs(labels: Array, reference: Array) -> list[tuple[Array, Array]]:
    return [(make_region_mask(labels, v), make_region_mask(reference, v)) for v in REGIONS]


def score_tumor(arguments: Namespace) -> None:
    scores: dict[str, list[list[float]]] = defaultdict(list)
    calibration, cavity_count, review_count = [], 0, 0
    for case in list_cases(arguments.data, "glioma/val"):
        reference = read_label_map(case.get_source("seg"), TUMOR, None)
        result = segment_exam(read_scans(case), probabilities=True)
        pairs = make_mask_pairs(result.labels.data, reference.data)
        scores["Dice"].append([compute_dice(*pair) for pair in pairs])
        by_lesion = [compute_brats_scores(*pair, reference.grid.spacing) for pair in pairs]
        scores["Lesion-wise Dice"].append([row["brats_lesion_dice"] for row in by_lesion])
        scores["Lesion-wise HD95, mm"].append([row["brats_lesion_hd95"] for row in by_lesion])
        print(case.name, np.round(scores["Dice"][-1], 3), result.message, flush=True)
        cavity_count += (result.volumes_ml["cavity"] or 0) > 1
        review_count += result.status == "review"
        for probability, (_, truth) in zip(result.probabilities.values(), pairs, strict=False):
            is_relevant = (probability.data > 0.02) | truth
            calibration.append([probability.data[is_relevant][::7], truth[is_relevant][::7]])
    rows = [
        [name, *(format(estimate_mean(column), digits) for column in zip(*cases, strict=True))]
        for (name, cases), digits in zip(scores.items(), (".3f", ".3f", ".1f"), strict=True)
    ]
    worst = np.sort(scores["Dice"], axis=0)[: len(scores["Dice"]) // 10].mean(axis=0)
    rows.insert(1, ["Dice, worst tenth", *(f"{dice:.3f}" for dice in worst)])
    predicted, actual = np.concatenate(calibration, axis=1)
    errors = np.bincount(np.minimum(predicted * 10, 9).astype(int), predicted - actual)
    notes = (
        f"\n\nOf the {len(scores['Dice'])} exams, {review_count} are marked `review`, and "
        f"{cavity_count} get a cavity of over 1 mL. The probabilities' expected calibration error "
        f"is {np.abs(errors).sum() / len(predicted):.3f}, in ten bins."
    )
    write_section(PAGE, "tumor", format_table(HEADER, rows) + notes)


def score_missing(arguments: Namespace) -> None:
    scores = defaultdict(list)
    for case in list_cases(arguments.data, "glioma/val"):
        reference, scans = read_label_map(case.get_source("seg"), TUMOR, None), read_scans(case)
        for missing in SEQUENCES:
            labels = segment_exam({n: scan for n, scan in scans.items() if n != missing}).labels
            pairs = make_mask_pairs(labels.data, reference.data)[: 2 if missing == "t1ce" else 3]
            scores[missing].append([compute_dice(*pair) for pair in pairs])
    rows = [
        [f"Dice without {format_sequence(name)}", *format_means(cases), "not assessed"][:4]
        for name, cases in scores.items()
    ]
    write_section(PAGE, "missing", format_table(HEADER, rows))


def score_low_grade(arguments: Namespace) -> None:
    scores = []
    for case in list_cases(arguments.data, "lgg/val"):
        try:
            tumor = make_region_mask(gyri.segment_tumor(case.directory).labels.data, REGIONS[0])
            scores.append(compute_dice(tumor, read_reference(case) > 0))
        except gyri.InputError as error:
            print(error)
            scores.append(0.0)
        print(case.name, round(scores[-1], 3), flush=True)
    row = ["lgg/val", len(scores), f"{estimate_mean(scores):.3f}", f"{min(scores):.3f}"]
    write_section(PAGE, "low_grade", format_table(["Raw exams", "n", "Whole", "Worst exam"], [row]))


def score_no_tumor(arguments: Namespace) -> None:
    rows = []
    for name, collections in (("Healthy T1s", HEALTHY_SETS), ("ms", ["ms"]), ("heads", ["heads"])):
        outcomes = [
            (result.volumes_ml["whole_tumor"] or 0, result.status)
            for collection in collections
            for case in list_cases(arguments.data, f"{collection}/val")
            for result in [segment_exam(read_scans(case))]
        ]
        largest = ", ".join(f"{ml:.1f}" for ml, _ in sorted(outcomes, reverse=True)[:3])
        rows.append([name, len(outcomes), largest, sum(ml > 0 and s == "ok" for ml, s in outcomes)])
    header = ["Scans", "n", "Largest tumour volumes, mL", "With a tumour and `ok`"]
    write_section(PAGE, "no_tumor", format_table(header, rows))


def score_resections(arguments: Namespace) -> None:
    tumor_percents, cavity_percents, review_count = [], [], 0
    for index, case in enumerate(list_cases(arguments.data, "glioma/val")):
        reference = read_label_map(case.get_source("seg"), TUMOR, None).data
        scans, cavity = synthetic.resect_core(read_scans(case), reference, residual=bool(index % 2))
        result = segment_exam(scans, force=True)
        labels = result.labels.data[cavity]
        tumor_percents.append(100 * make_region_mask(labels, REGIONS[0]).mean())
        cavity_percents.append(100 * np.mean(labels == TUMOR.values["cavity"]))
        review_count += bool(result.volumes_ml["cavity"]) and result.status == "review"
    text = (
        f"Of each cavity, {fmean(cavity_percents):.1f}% is labelled cavity on average, and "
        f"{fmean(tumor_percents):.1f}% tumour ({max(tumor_percents):.1f}% at most). "
        f"{review_count} of the {len(tumor_percents)} exams are marked `review` for it."
    )
    write_section(PAGE, "resections", text)


def _prepare_exam(scans: dict[str, Volume]) -> Exam:
    return prepare_scans(scans, load_model("tumor").card, load_model("survey"), force=True)


def _build_atlas(exam: Exam, sequence: str) -> Atlas:
    model, exam = load_model("anatomy"), copy.replace(exam, scans={sequence: exam.scans[sequence]})
    return Atlas(predict_brain(model, conform_exam(exam, model.card), sequence), shows_midline=True)


def score_location(arguments: Namespace) -> None:
    """Locate the experts' tumours. The reference's midline is the middle of the brain mask."""
    counts = Counter[tuple[str, str]]()
    for collection in ("glioma/val", "lgg/val"):
        for case in list_cases(arguments.data, collection):
            exam, tumor = _prepare_exam(read_scans(case)), read_labels(case.get_source("seg"))
            offset = synthetic.find_centre(tumor)[0] - synthetic.find_centre(exam.brain.mask)[0]
            locations = {name: _build_atlas(exam, name).locate_mask(tumor) for name in exam.scans}
            for name, location in locations.items():
                if abs(offset) > MIN_LATERAL_OFFSET_MM:
                    counts[name, "lateral"] += 1
                    counts[name, "side"] += location.side == ("right" if offset > 0 else "left")
                if name != "t1" and "t1" in locations:
                    counts[name, "paired"] += 1
                    counts[name, "lobe"] += location.lobe == locations["t1"].lobe
    rows = [
        [
            format_sequence(name),
            f"{counts[name, 'side']} of {counts[name, 'lateral']}",
            f"{counts[name, 'lobe']} of {counts[name, 'paired']}" if name != "t1" else "-",
        ]
        for name in ("t1", "t1ce", "flair", "t2")
    ]
    write_section(
        PAGE,
        "location",
        format_table(["Located on", "Correct side", "Same lobe as on the T1"], rows),
    )


def score_midline(arguments: Namespace) -> None:
    measured: dict[int, list[float]] = {shift_mm: [] for shift_mm in (0, 4, 8, -8)}
    for case in list_cases(arguments.data, "miccai/val"):
        scan, structures = (
            to_ras(read_scans(case)["t1"]),
            read_labels(case.get_source("structures")),
        )
        centre = np.argwhere(to_ras(structures).data == 4).mean(axis=0) + np.array([0, 3, 12])
        for shift_mm, values in measured.items():
            exam = _prepare_exam({"t1": synthetic.shift_midline(scan, centre, shift_mm)})
            shift = _build_atlas(exam, "t1").measure_midline_shift()
            values.append(shift.rightward_mm if shift else np.nan)
    rows = [
        [shift_mm, *(f"{value:+.1f}" for value in (fmean(values), min(values), max(values)))]
        for shift_mm, values in measured.items()
    ]
    header = ["Shift to the right, mm", "Measured, mean", "Minimum", "Maximum"]
    write_section(PAGE, "midline", format_table(header, rows))
