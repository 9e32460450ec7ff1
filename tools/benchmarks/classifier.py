"""Count the scan classifier's findings on real scans, and on simulations of what DATA lacks."""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

from gyri.core.labels import SEQUENCES
from gyri.core.record import Measurement
from gyri.core.volume import Volume
from gyri.discovery import find_cases
from gyri.inference.model import load_model
from gyri.io.images import read_scan
from gyri.pipeline.scan_classifier import ScanClassification, classify_scan
from gyri.qc.rules import find_rule
from tools.benchmarks.pages import format_table
from tools.datasets.survey import AFFINE, find_subjects, generate_examples

FINDINGS = ("sequence: refuse", "sequence: review", "signal_void: review", "pd", "mp2rage")
SIMULATED_HEAD_COUNT = 4


def generate_scans(data_directory: Path) -> Iterator[tuple[str, Volume]]:
    """Yield each scan with the name of its row."""
    for split_directory in sorted(data_directory.glob("*/*/")):
        for case in find_cases(split_directory, SEQUENCES):
            for name in (name for name in SEQUENCES if name in case.files):
                yield f"real {name}", read_scan(case.get_source(name))
    heads = [s for s in find_subjects(data_directory) if (s.collection, s.split) == ("ixi", "val")]
    for subject in heads[:SIMULATED_HEAD_COUNT]:
        for example in generate_examples(subject):
            kind = "void" if "void" in example.marks else example.sequence
            yield f"simulated {kind}", Volume(example.scan, AFFINE)


def list_findings(classification: ScanClassification) -> list[str]:
    measurements = (
        Measurement("other_modality_probability", sum(classification.modalities.values())),
        Measurement("signal_void_ml", classification.void_ml),
    )
    rules = filter(None, map(find_rule, measurements))
    return [classification.sequence, *(f"{rule.id}: {rule.level}" for rule in rules)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="holds <set>/<split>/<case>/<case>_<role>.nii.gz")
    model, counts = load_model("survey"), defaultdict[str, Counter[str]](Counter)
    for row, scan in generate_scans(parser.parse_args().data):
        counts[row].update(["count", *list_findings(classify_scan(scan, model))])
    columns = ("count", *FINDINGS)
    rows = [[row, *(counts[row][column] for column in columns)] for row in sorted(counts)]
    print(format_table(("scans", *columns), rows))


if __name__ == "__main__":
    main()
