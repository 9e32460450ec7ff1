"""The tables of docs/accuracy.md on scans that are not 1 mm T1s of healthy brains."""

from argparse import Namespace
from collections import Counter, defaultdict
from collections.abc import Iterator
from statistics import fmean

import numpy as np
from scipy import ndimage

import gyri
from gyri.core.labels import SCAN_KINDS, SEQUENCES, make_region_mask
from gyri.core.volume import Array, Volume
from gyri.evaluation.metrics import compute_lesion_scores
from gyri.io.schemes import read_label_map
from tools.benchmarks import synthetic
from tools.benchmarks.common import (
    GM,
    HEALTHY_SETS,
    PAGE,
    WM,
    compute_dice,
    format_differences,
    format_means,
    get_volumes,
    list_cases,
    read_reference,
    read_scans,
)
from tools.benchmarks.gliomas import TUMOR
from tools.benchmarks.pages import format_table, write_section

MIN_TUMOR_DISTANCE_MM, LARGE_CORE_ML = 10, 20
SLICE_REGIONS = {"gm": "GM", "wm": "WM", "hippocampus": "Hippocampi", "ventricles": "Ventricles"}


def score_sequences(arguments: Namespace) -> None:
    dice, ratios, recognised = defaultdict(list), defaultdict(list), Counter[str]()
    core_percents, review_count = [], 0
    for case in list_cases(arguments.data, "glioma/val"):
        tumor = read_label_map(case.get_source("seg"), TUMOR, None).data
        is_distant = ndimage.distance_transform_edt(tumor == 0) > MIN_TUMOR_DISTANCE_MM
        results = {name: gyri.segment_tissue(case.get_source(name).path) for name in SEQUENCES}
        core = make_region_mask(tumor, TUMOR.region_values["tumor_core"])
        if core.sum() > 1000 * LARGE_CORE_ML:
            core_percents.append(100 * np.isin(results["t1"].labels.data[core], (GM, WM)).mean())
            review_count += any(check.name == "mass" for check in results["t1"].checks)
        reference = results["t1"].labels.data[is_distant]
        for name, result in results.items():
            labels = result.labels.data[is_distant]
            recognised[name] += result.sequence == name
            dice[name].append([fmean(compute_dice(labels == n, reference == n) for n in (GM, WM))])
            for value in (GM, WM):
                ratios[name, value].append(np.sum(labels == value) / np.sum(reference == value))
        print(case.name, {name: round(dice[name][-1][0], 3) for name in results}, flush=True)
    rows = [
        [
            SCAN_KINDS[name],
            f"{recognised[name]} of {len(dice[name])}",
            *format_means(dice[name]),
            *(format_differences(ratios[name, value]) for value in (GM, WM)),
        ]
        for name in ("t1ce", "t2", "flair")
    ]
    write_section(PAGE, "sequences", format_table(["Scan", "Recognised", "Dice", "GM", "WM"], rows))
    text = (
        f"In the T1s alone of the {len(core_percents)} gliomas with a core over {LARGE_CORE_ML} "
        f"mL, {fmean(core_percents):.0f}% of the core is counted as GM or WM on average, and "
        f"{max(core_percents):.0f}% at most. {review_count} of them are marked `review` for a mass."
    )
    write_section(PAGE, "masses", text)


def _generate_variants(scan: Volume, tissues: Array) -> Iterator[tuple[str, Volume]]:
    for plane, axis, mm in (("axial", 2, 3), ("axial", 2, 5), ("axial", 2, 7), ("coronal", 1, 5)):
        yield f"T1, {mm} mm {plane}", synthetic.average_slices(scan, axis, mm)
    for name, levels in (("Proton density", (1.1, 1, 0.8)), ("MP2RAGE", (0.15, 1, 1.75))):
        yield f"{name}, simulated", synthetic.remap_tissues(scan, tissues, levels)


def score_slices(arguments: Namespace) -> None:
    """Use one scan of each subject."""
    ratios = defaultdict(list)
    for case in list_cases(arguments.data, "miccai/val")[:4]:
        scan = read_scans(case)["t1"]
        original = gyri.segment_anatomy(synthetic.to_image(scan)).volumes_ml
        tissues = gyri.segment_tissue(synthetic.to_image(scan)).labels.data
        for name, variant in _generate_variants(scan, tissues):
            result = gyri.segment_anatomy(synthetic.to_image(variant))
            volumes = (get_volumes(ml, *SLICE_REGIONS) for ml in (result.volumes_ml, original))
            ratios[name].append(np.divide(*volumes))
            print(case.name, name, ratios[name][-1].round(3), result.message, flush=True)
    rows = [
        [name, *map(format_differences, np.transpose(r).tolist())] for name, r in ratios.items()
    ]
    write_section(PAGE, "slices", format_table(["Scan", *SLICE_REGIONS.values()], rows))


def score_heads(arguments: Namespace) -> None:
    rows = []
    for case in list_cases(arguments.data, "heads/val"):
        results = [gyri.segment_tissue(case.get_source(n).path) for n in ("t1", "t2", "flair")]
        print(case.name, [(result.sequence, result.message) for result in results], flush=True)
        complete = [
            get_volumes(r.volumes_ml, "icv", "brain") for r in results if r.volumes_ml["icv"]
        ]
        cells = []
        for volumes in np.transpose(complete):
            cells += [
                ", ".join(f"{ml:.0f}" for ml in volumes),
                f"{np.ptp(volumes) / volumes.mean():.1%}",
            ]
        rows.append([case.name, *cells])
    header = ["Visit", "Intracranial, mL", "Range", "GM + WM, mL", "Range"]
    write_section(PAGE, "heads", format_table(header, rows))


def score_no_mass(arguments: Namespace) -> None:
    masses, review_counts = [], []
    for collection in HEALTHY_SETS:
        for case in list_cases(arguments.data, f"{collection}/val"):
            result = gyri.segment_tissue(case.get_source("t1").path)
            masses.append(result.volumes_ml["mass"] or 0)
            print(case.name, masses[-1], result.message, flush=True)
            if collection != "oasis":  # Its slabs are rightly marked as cut off.
                review_counts.append(result.status == "review")
    white_percents, lesion_masses = defaultdict(list), []
    for case in list_cases(arguments.data, "ms/val"):
        for name in ("flair", "t1"):
            result = gyri.segment_tissue(case.get_source(name).path)
            labels = result.labels.data[read_reference(case) > 0]
            white_percents[name].append(100 * np.mean(labels == WM))
            lesion_masses.append(result.volumes_ml["mass"] or 0)
            print(case.name, name, round(white_percents[name][-1]), result.message, flush=True)
    percents = " and ".join(
        f"{fmean(values):.0f}% from the {SCAN_KINDS[name]} ({min(values):.0f}% at least)"
        for name, values in white_percents.items()
    )
    text = (
        f"Of {len(masses)} healthy T1s, {np.count_nonzero(masses)} get a mass, of at most "
        f"{max(masses):.1f} mL, and {sum(review_counts)} of the {len(review_counts)} whole brains "
        f"among them are marked `review`. Of the {len(lesion_masses)} FLAIRs and T1s of `ms`, "
        f"{np.count_nonzero(lesion_masses)} get a mass, of at most {max(lesion_masses):.1f} mL. "
        f"`tissue` labels as WM, of the experts' lesions there, {percents}."
    )
    write_section(PAGE, "no_mass", text)


def score_wmh(arguments: Namespace) -> None:
    rows, scores = [], []
    for case in list_cases(arguments.data, "ms/val"):
        reference = read_reference(case) > 0
        flair, t1 = (gyri.segment_wmh(case.get_source(name).path) for name in ("flair", "t1"))
        lesions = flair.labels.data > 0
        detection = compute_lesion_scores(lesions, reference)["detection_f1"]
        scores.append(
            [
                compute_dice(lesions, reference),
                detection,
                compute_dice(t1.labels.data > 0, reference),
            ]
        )
        volumes = reference.sum() * flair.labels.grid.voxel_ml, flair.volumes_ml["wmh"]
        rows.append(
            [case.name, *(f"{ml:.1f}" for ml in volumes), *(f"{s:.2f}" for s in scores[-1])]
        )
        print(case.name, flair.message, flush=True)
    rows.append(["Mean", "", "", *(f"{score:.3f}" for score in np.mean(scores, axis=0))])
    healthy = [
        gyri.segment_wmh(case.get_source("t1").path).volumes_ml["wmh"]
        for case in list_cases(arguments.data, "miccai/val")
    ]
    header = ["Subject", "Experts, mL", "gyri, mL", "Dice", "Lesion F1", "Dice from the T1 alone"]
    notes = f"\n\nThe healthy T1s of miccai/val get {', '.join(f'{ml:.1f}' for ml in healthy)} mL."
    write_section(PAGE, "wmh", format_table(header, rows) + notes)
