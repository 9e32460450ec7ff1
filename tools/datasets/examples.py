"""Training sets in which a case is one skull-stripped scan of any contrast, at 1 mm."""

import argparse
import csv
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

import nibabel as nib
import numpy as np

from gyri.core.volume import Array, find_bounding_box
from tools.train import prepare_cases
from tools.volumetric.sources import CasePaths


class Example(NamedTuple):
    name: str
    scan: Array
    labels: Array
    mask: Array
    copies: int = 1
    """The number of rows that it gets in the list, and so its weight in training."""


def write_example(example: Example, directory: Path) -> list[str]:
    box, values = find_bounding_box(example.mask, 1), example.scan[example.mask]
    scan = ((example.scan - values.min()) * (30_000 / np.ptp(values)) + 1000) * example.mask
    volumes = {"scan": scan.astype(np.int16), "seg": example.labels.astype(np.uint8)}
    names = [f"{example.name}_{role}.nii" for role in volumes]
    for name, data in zip(names, volumes.values(), strict=True):
        nib.Nifti1Image(data[box], np.eye(4)).to_filename(directory / name)
    return names


def run_command(description: str, generate: Callable[[CasePaths], Iterable[Example]]) -> None:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("data", type=Path, help="holds <set>/<split>/<case>/<case>_<role>.nii.gz")
    parser.add_argument("output", type=Path, help="gets the scans, and their list cases.csv")
    parser.add_argument("--cache", type=Path, help="for prepared cases; default: OUTPUT/cache")
    arguments = parser.parse_args()
    paths = prepare_cases(arguments.data, arguments.cache or arguments.output / "cache")
    arguments.output.mkdir(parents=True, exist_ok=True)
    rows = [["case", "scan", "seg"]]
    for example in generate(paths):
        names = write_example(example, arguments.output)
        rows += [[f"{example.name}-{index}", *names] for index in range(example.copies)]
    with (arguments.output / "cases.csv").open("w", newline="") as file:
        csv.writer(file).writerows(rows)
