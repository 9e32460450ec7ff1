"""Score the bundled models and write the tables of docs/accuracy.md."""

import argparse
import itertools
import subprocess
import tempfile
from argparse import Namespace
from collections import Counter
from pathlib import Path

import numpy as np

import gyri
from gyri.api import DEMO_SCAN
from gyri.core.case import Source
from gyri.core.labels import SEQUENCES, make_region_mask
from gyri.core.volume import Array
from gyri.evaluation.metrics import estimate_mean
from gyri.inference.model import load_model
from gyri.io.images import read_labels, read_scan
from gyri.pipeline.preprocessing import prepare_scans
from gyri.qc.measurements import measure_sequences
from gyri.qc.rules import evaluate_rules
from tools.benchmarks import clinical, gliomas, regions, synthetic
from tools.benchmarks.common import (
    CSF,
    GM,
    HEALTHY_SETS,
    PAGE,
    WM,
    compute_dice,
    format_means,
    get_volumes,
    list_cases,
    read_reference,
    read_scans,
)
from tools.benchmarks.pages import format_table, write_section

PEERS = Path(__file__).with_name("peers.py")
DEEP_NUCLEI = (55, 56, 57, 58, 59, 60)


def run_peer(arguments: Namespace, peer: str, scan: Path) -> Array:
    with tempfile.TemporaryDirectory() as directory:
        output = Path(directory, "result.nii")
        subprocess.run([arguments.peers, PEERS, peer, output, scan], check=True)
        return read_labels(Source(output)).data


def score_tissue(arguments: Namespace) -> None:
    """Score gyri or, with --peers, the other methods, whose table is a section of its own."""
    rows = []
    for method in ("FSL FAST", "nipy") if arguments.peers else ("gyri",):
        for collection in ("miccai/val", "ibsr/val")[: 1 if method == "FSL FAST" else 2]:
            scores, deep_percents = [], []
            for case in list_cases(arguments.data, collection):
                scan, reference = case.get_source("t1").path, read_reference(case)
                if method == "gyri":
                    labels = gyri.segment_tissue(scan).labels.data
                elif method == "nipy":
                    labels = run_peer(arguments, method, scan)
                else:
                    labels = read_reference(case, "fast")
                labelled = labels * (reference > 0)
                scores.append([compute_dice(labelled == n, reference == n) for n in (GM, WM)])
                if "structures" in case.files:
                    nuclei = make_region_mask(read_reference(case, "structures"), DEEP_NUCLEI)
                    deep_percents.append(100 * float(np.mean(labels[nuclei] == GM)))
            deep = f"{estimate_mean(deep_percents):.1f}" if deep_percents else "-"
            rows.append([method, collection, *format_means(scores), deep])
    header = ["Method", "Scans", "GM", "WM", "Deep nuclei as GM, %"]
    write_section(PAGE, "tissue_peers" if arguments.peers else "tissue", format_table(header, rows))


def score_oasis(arguments: Namespace) -> None:
    rows = []
    for collection, role in (("oasis/test", "seg"), ("miccai/val", "fast")):
        scores = []
        for case in list_cases(arguments.data, collection):
            labels = gyri.segment_tissue(case.get_source("t1").path, model="tissue-oasis").labels
            reference = read_reference(case, role)
            dice = [compute_dice(labels.data == n, reference == n) for n in (CSF, GM, WM)]
            scores.append([*dice, float(np.mean(dice))])
        rows.append([collection, len(scores), *format_means(scores)])
    write_section(PAGE, "oasis", format_table(["Scans", "n", "CSF", "GM", "WM", "Mean"], rows))


def score_colin(arguments: Namespace) -> None:
    scan, original = read_scan(Source(DEMO_SCAN)), gyri.segment_tissue(DEMO_SCAN)
    white, names = (
        float(np.median(scan.data[original.labels.data == WM])),
        ("csf", "gm", "wm", "icv"),
    )
    original_ml = get_volumes(original.volumes_ml, *names)
    rows = [["Unchanged", *(f"{ml:.0f} mL" for ml in original_ml)]]
    for name, changed in (
        ("Bias field of ±30%", synthetic.add_bias(scan, original.brain)),
        ("Rician noise at 5% of WM", synthetic.add_rician_noise(scan, 0.05 * white)),
        ("Tilted by 25°", synthetic.tilt_head(scan, 25)),
        ("Tilted by -25°", synthetic.tilt_head(scan, -25)),
        ("Defaced", synthetic.deface_head(scan, original.brain)),
    ):
        ml = get_volumes(gyri.segment_tissue(synthetic.to_image(changed)).volumes_ml, *names)
        rows.append([name, *(f"{change:+.1%}" for change in ml / original_ml - 1)])
    write_section(
        PAGE,
        "colin",
        format_table(["Colin27, whole head", "CSF", "GM", "WM", "Intracranial"], rows),
    )


def score_brain(arguments: Namespace) -> None:
    scores = [
        [compute_dice(gyri.extract_brain(case.get_source("t1").path).brain.data, reference > 0)]
        for case in list_cases(arguments.data, "ixi/val")
        for reference in [read_reference(case, "structures")]
    ]
    rows = [["Mask, IXI", "DLMUSE's mask", *format_means(scores)]]
    if arguments.peers:
        reference = run_peer(arguments, "deepbet_mask", DEMO_SCAN) > 0
        dice = compute_dice(gyri.extract_brain(DEMO_SCAN).brain.data, reference)
        rows.append(["Mask, Colin27", "deepbet's mask", f"{dice:.3f}"])
    if arguments.raw_exam:
        result = gyri.segment_tumor(arguments.raw_exam / "TCGA-FG-6692")
        for name, prediction, stem, description in (
            ("Mask", result.brain, "brain", "a tighter mask"),
            ("Whole tumour", result.labels, "consensus", "the consensus of five BraTS entries"),
        ):
            reference = read_labels(Source(arguments.raw_exam / f"{stem}_on_t1ce.nii.gz")).data > 0
            dice = compute_dice(prediction.data > 0, reference)
            rows.append([f"{name}, raw exam", description, f"{dice:.3f}"])
    write_section(PAGE, "brain", format_table(["Result", "Model-labelled reference", "Dice"], rows))


def score_checks(arguments: Namespace) -> None:
    """Count the checks on the validation scans, and on each exam with two sequences swapped."""
    counts: dict[str, Counter[str]] = {}
    for collection in ("glioma", "lgg", *HEALTHY_SETS):
        card = load_model("tissue" if collection in HEALTHY_SETS else "tumor").card
        for case in list_cases(arguments.data, f"{collection}/val"):
            exam = prepare_scans(read_scans(case), card, load_model("survey"), force=True)
            trials = [(f"{collection}/val", exam.checks)]
            for a, b in itertools.combinations(SEQUENCES, 2) if collection == "glioma" else ():
                kind = "T1 and T1ce" if {a, b} == {"t1", "t1ce"} else "FLAIR or T2 and another"
                swapped = {a: exam.classifications[b], b: exam.classifications[a]}
                checks = evaluate_rules(
                    measure_sequences(exam.classifications | swapped), force=True
                )
                trials.append((f"glioma/val, {kind} swapped", checks))
            for name, checks in trials:
                levels = {check.level for check in checks}
                worst = "refuse" if "refuse" in levels else "review" if "review" in levels else "ok"
                counts.setdefault(name, Counter())[worst] += 1
    rows = [[name, n.total(), n["refuse"], n["review"]] for name, n in sorted(counts.items())]
    write_section(
        PAGE, "checks", format_table(["Inputs", "n", "Rejected", "Marked `review`"], rows)
    )


def score_runtimes(arguments: Namespace) -> None:
    """Compare the int8 graphs with the float32 networks, on three cases each."""
    rows = []
    for task, collection, names in (
        ("tissue", "miccai/val", ("gm", "wm")),
        ("wmh", "ms/val", ("wmh",)),
        ("tumor", "glioma/val", ("whole_tumor", "tumor_core")),
    ):
        agreements, differences = [], []
        for case in list_cases(arguments.data, collection)[:3]:
            assert case.directory
            int8, float32 = (
                gyri.segment(case.directory, model=gyri.Model(task, device=device))
                for device in ("cpu", "torch-cpu")
            )
            for values in map(int8.label_set.region_values.__getitem__, names):
                masks = (make_region_mask(result.labels.data, values) for result in (int8, float32))
                agreements.append(compute_dice(*masks))
            ratios = get_volumes(int8.volumes_ml, *names) / get_volumes(float32.volumes_ml, *names)
            differences.append(np.abs(ratios - 1).max())
        rows.append([f"`{task}`", f"{min(agreements):.3f}", f"{max(differences):.1%}"])
    header = ["Model", "Lowest Dice between the two", "Largest difference in volume"]
    write_section(PAGE, "runtimes", format_table(header, rows))


SECTIONS = {
    function.__name__.removeprefix("score_"): function
    for function in (
        *(score_tissue, score_oasis, score_colin, regions.score_anatomy),
        *(clinical.score_sequences, clinical.score_slices, clinical.score_heads),
        *(clinical.score_no_mass, clinical.score_wmh),
        *(gliomas.score_tumor, gliomas.score_missing, gliomas.score_low_grade),
        *(gliomas.score_no_tumor, gliomas.score_resections),
        *(gliomas.score_location, gliomas.score_midline),
        *(score_brain, score_checks, score_runtimes),
    )
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="holds <set>/<split>/<case>")
    parser.add_argument("--only", nargs="+", choices=SECTIONS, default=SECTIONS)
    parser.add_argument("--peers", type=Path, help="the Python that has the peers installed")
    parser.add_argument("--raw-exam", type=Path, help="holds TCGA-FG-6692 and its references")
    arguments = parser.parse_args()
    for name in arguments.only:
        SECTIONS[name](arguments)


if __name__ == "__main__":
    main()
