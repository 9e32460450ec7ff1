"""Fit the head-size estimate on ixi/train, and score it on ixi/val.

python -m tools.benchmarks.head_size DATA
"""

import argparse
from pathlib import Path

import numpy as np

from gyri.core.record import ETIV, ICV
from gyri.core.volume import Array
from gyri.discovery import find_cases
from gyri.imaging.morphology import fill_holes
from gyri.inference.model import load_model
from gyri.io.images import read_labels, read_scan
from gyri.pipeline.measurement import ICV_PER_HULL_VOLUME
from gyri.pipeline.models import resolve_models
from gyri.pipeline.run import Request, segment_scans
from tools.benchmarks.pages import write_section

EXTRACEREBRAL_CSF = 1


def measure_ratios(directory: Path, limit: int | None = None) -> Array:
    """Return each whole head's ICV over the eTIV of the same scan, tightly skull-stripped."""
    masking, tissue = (resolve_models(load_model(name)) for name in ("survey", "tissue"))
    ratios = []
    for case in find_cases(directory, ["t1"])[:limit]:
        head = read_scan(case.get_source("t1"))
        tight_mask = fill_holes(read_labels(case.get_source("structures")).data > EXTRACEREBRAL_CSF)
        whole, stripped = (
            segment_scans(
                {models.main.card.sequences[0]: scan}, models, Request(mni=False)
            ).volumes_ml
            for scan, models in ((head, masking), (head.with_data(head.data * tight_mask), tissue))
        )
        if (icv := whole[ICV]) and (etiv := stripped[ETIV]):
            ratios.append(icv / etiv)
    return np.array(ratios)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--limit", type=int, help="training heads; with 0, only score the factor")
    arguments = parser.parse_args()
    ratios = measure_ratios(arguments.data / "ixi/train", arguments.limit)
    correction = float(ratios.mean()) if ratios.size else 1.0
    print(f"ICV_PER_HULL_VOLUME = {correction * ICV_PER_HULL_VOLUME:.3f}")
    errors = np.abs(correction / measure_ratios(arguments.data / "ixi/val") - 1)
    write_section(
        "methods.md",
        "head size",
        f"On the {len(errors)} heads of ixi/val, tightly skull-stripped, it differs from the whole "
        f"head's `icv_ml` by {errors.mean():.1%} on average, and by {errors.max():.1%} at most.",
    )


if __name__ == "__main__":
    main()
