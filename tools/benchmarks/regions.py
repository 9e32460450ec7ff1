"""The `anatomy` model's tables in docs/accuracy.md."""

from argparse import Namespace

import numpy as np

import gyri
from gyri.core.volume import Array
from gyri.evaluation.metrics import estimate_mean
from gyri.io.model_files import load_task
from tools.benchmarks.common import PAGE, RESCANS, get_volumes, list_cases, read_reference
from tools.benchmarks.pages import format_table, write_section
from tools.datasets.labelled_brains import CEREBELLAR_CORTEX, CEREBRAL_WM, FIRST_CORTEX_ID

LABELS = load_task("anatomy").labels
VALUES = LABELS.class_values[1:]
ROWS = {
    "All 132": VALUES,
    "34 deep": VALUES[VALUES < FIRST_CORTEX_ID],
    "98 cortical": VALUES[VALUES >= FIRST_CORTEX_ID],
    "Hippocampus": np.array(LABELS.region_values["hippocampus"]),
    "Putamen": np.array(LABELS.region_values["putamen"]),
}
GREY_REGIONS = (
    "cortex",
    "deep_grey",
    *(name for name, value in LABELS.values.items() if value in CEREBELLAR_CORTEX),
)


def compute_dice_by_value(first: Array, second: Array) -> Array:
    shared = np.bincount(first[first == second], minlength=256)
    sizes = sum(np.bincount(data[data > 0], minlength=256) for data in (first, second))
    return np.asarray(2 * shared / np.maximum(sizes, 1))


def score_anatomy(arguments: Namespace) -> None:
    columns, volumes, grey_ratios = [], {}, []
    for collection in ("miccai/val", "ixi/val"):
        scores, ratios = [], []
        for case in list_cases(arguments.data, collection):
            result = gyri.segment_anatomy(case.get_source("t1").path)
            reference, volumes[case.name] = read_reference(case, "structures"), result.volumes_ml
            scores.append(compute_dice_by_value(result.labels.data, reference))
            gm, *regions = get_volumes(result.volumes_ml, "gm", *GREY_REGIONS)
            ratios.append(gm / sum(regions))
            print(case.name, scores[-1][VALUES].mean().round(3), result.message, flush=True)
        grey_ratios.append(np.mean(ratios))
        # IXI's labels divide the cerebral white matter differently, so it has no mean of all.
        columns.append(
            [
                "-"
                if collection == "ixi/val" and np.isin(values, CEREBRAL_WM).any()
                else f"{estimate_mean([case[values].mean() for case in scores]):.3f}"
                for values in ROWS.values()
            ]
        )
    pairs = np.array(
        [
            [get_volumes(volumes[name], "left_hippocampus", "right_hippocampus") for name in pair]
            for pair in RESCANS
        ]
    )
    notes = (
        f"\n\nA hippocampus differs by {np.mean(np.ptp(pairs, axis=1) / pairs.mean(axis=1)):.1%} "
        "on average between a scan and its rescan, each segmented alone. `gm_ml` is "
        f"{grey_ratios[0]:.2f} of the sum of the grey-matter regions on MICCAI, and "
        f"{grey_ratios[1]:.2f} on IXI."
    )
    header = ["Mean Dice", "miccai/val, experts", "ixi/val, model-labelled"]
    write_section(
        PAGE, "anatomy", format_table(header, list(zip(ROWS, *columns, strict=True))) + notes
    )
