"""List the `tissue-oasis` model's training set: FSL FAST's labels of OASIS and MICCAI 2012.

The OASIS scans are slabs with a loose mask; the MICCAI scans add the whole brain.
"""

import argparse
import csv
from pathlib import Path


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="holds <set>/<split>/<case>/<case>_<role>.nii.gz")
    parser.add_argument("output", type=Path, help="a CSV file")
    arguments = parser.parse_args()
    rows = [
        [case.name, split, *(case / f"{case.name}_{role}.nii.gz" for role in ("t1", label_role))]
        for collection, label_role in (("oasis", "seg"), ("miccai", "fast"))
        for split in ("train", "val")
        for case in sorted((arguments.data.resolve() / collection / split).iterdir())
    ]
    with arguments.output.open("w", newline="") as file:
        csv.writer(file).writerows([["case", "split", "t1", "seg"], *rows])


if __name__ == "__main__":
    main()
