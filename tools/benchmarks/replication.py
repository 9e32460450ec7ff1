"""Rerun both papers' comparisons and write the tables of docs/replication.md.

By default the networks are narrow and the budget is short, to suit a CPU. With --paper-size the
bundled recipes run at their published size, and the tables are only printed. Finished runs are
stored in RUNS, so the script can be restarted.
"""

import argparse
import csv
import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np

import gyri
from gyri.core.card import PLANE_AXES, Plane
from gyri.core.labels import make_region_mask
from gyri.discovery import find_cases
from gyri.evaluation.metrics import Overlap, count_by_slice, estimate_mean, pool_overlaps
from gyri.imaging.resampling import to_ras
from gyri.training.dataset import read_case
from gyri.training.recipe import Recipe, load_recipe
from tools.benchmarks.pages import format_table, write_section

TISSUE_NETWORKS = ("multiresunet", "segnet", "unet-1-slice", "unet-3-slice", "sip-unet")
TUMOR_NETWORKS = ("baseline-unet", "deeper-unet", "deeper-resunet", "unet-3d")
# SIP-UNet is three U-Nets, so a U-Net that is wider by sqrt(3) has as many parameters.
WIDENED_UNET = "unet-3-slice, widened"
TISSUES, TUMOR_REGIONS = ("wm", "gm", "csf"), ("whole_tumor", "tumor_core", "enhancing")
PUBLISHED_SCORES_PATH = Path(__file__).with_name("published.csv")

NARROW_OVERRIDES = (
    *("sampling.centred=false", "sampling.patch=48", "sampling.slice_ranges={}"),
    *("inference.min_pixels=1", "network.widths=[8,16,32,64,128]"),
    *("training.schedule=decay", "training.precision=float32"),
    *("data={}", "data.validation_share=0"),
)
NARROW_TISSUE_OVERRIDES = (
    *("training.steps=400", "training.learning_rate=2e-3", "network.fusion_widths=[16,8]"),
    *("preparation={}", "preparation.normalisation=maximum"),
)
NARROW_TUMOR_OVERRIDES = (
    *("training.steps=800", "training.learning_rate=1e-3"),
    *("training.dice_weight=1", "sampling.foreground=0.7"),
)
NARROW_NETWORK_OVERRIDES = {
    "segnet": ("network.widths=[16,32,64,64,128]",),
    "unet-3d": ("network.widths=[8,16,32,64]", "sampling.patch=32", "sampling.slices=16"),
}
HEADERS = {
    "table 3": "Data; Network; Dice per scan; Dice per slice; Paper; Jaccard; Paper",
    "table 4": "Data; Network; RVD %; Paper; VOE; Paper",
    "table 1": "Network; Dice pooled; Dice; Paper; PPV; Paper; Sensitivity; Paper",
    "claims": "Comparison; Data; Dice difference [95% interval]; For each seed",
}

Counts = Mapping[str, list[list[Overlap]]]
"""For each region and case, the voxel counts of each slice."""
Row = tuple[str, list[str]]
"""A key of `HEADERS`, and the cells."""
PublishedScores = Mapping[tuple[str, str], Mapping[str, str]]
"""Each metric by network and plane."""


class Experiment(NamedTuple):
    collection: str
    labels: str
    test_split: str
    plane: Plane
    seed_count: int = 1

    @property
    def name(self) -> str:
        return f"{self.collection}, {self.plane}"


TISSUE_EXPERIMENTS = (
    Experiment("oasis", "seg", "test", "axial", seed_count=3),
    *(Experiment("miccai", "fast", "val", plane) for plane in ("axial", "coronal", "sagittal")),
)
TUMOR_EXPERIMENT = Experiment("glioma", "seg", "val", "axial")


@dataclass(frozen=True)
class Runner:
    data_directory: Path
    runs_directory: Path
    paper_size: bool
    threads: int | None

    def run_network(self, network: str, experiment: Experiment, seed: int = 0) -> Counts:
        """Train and score `network`, or read the counts that a previous call stored."""
        scale = "paper" if self.paper_size else "narrow"
        run_directory = self.runs_directory / scale / experiment.name / f"{network}-{seed}"
        counts_path = run_directory.with_suffix(".json")
        if not counts_path.exists():
            recipe_name = network.partition(",")[0]
            overrides = self._build_overrides(recipe_name, experiment, seed)
            if network == WIDENED_UNET:
                widths = load_recipe(recipe_name, overrides).network.widths
                overrides.append(f"network.widths={[round(width * 3**0.5) for width in widths]}")
            gyri.train(
                recipe_name,
                self.data_directory / experiment.collection / "train",
                run_directory,
                overrides=overrides,
                resume=True,
                threads=self.threads,
                cache=self.runs_directory / "cache",
            )
            recipe = load_recipe(recipe_name, overrides)
            counts_path.write_text(json.dumps(self._score_run(run_directory, recipe, experiment)))
            print(f"finished {counts_path}", flush=True)
        return {
            region: [[Overlap(*counts) for counts in case] for case in cases]
            for region, cases in json.loads(counts_path.read_text()).items()
        }

    def _build_overrides(self, recipe_name: str, experiment: Experiment, seed: int) -> list[str]:
        is_tumor = recipe_name in TUMOR_NETWORKS
        overrides = ["data.fold=0"] if is_tumor else []
        if not self.paper_size:
            overrides = [
                *NARROW_OVERRIDES,
                *(NARROW_TUMOR_OVERRIDES if is_tumor else NARROW_TISSUE_OVERRIDES),
                *NARROW_NETWORK_OVERRIDES.get(recipe_name, ()),
            ]
        return [
            *overrides,
            f"inference.planes=[{experiment.plane}]",
            f"data.labels={experiment.labels}",
            f"training.seed={seed}",
        ]

    def _score_run(self, run_directory: Path, recipe: Recipe, experiment: Experiment) -> Counts:
        model, counts = gyri.Model(run_directory, self.threads), defaultdict(list)
        test_directory = self.data_directory / experiment.collection / experiment.test_split
        for case in find_cases(test_directory, recipe.sequences, experiment.labels):
            scans, reference = read_case(case, recipe)
            prediction = gyri.segment(scans, model=model, force=True).labels
            for region, values in recipe.label_set.region_values.items():
                predicted, expected = (
                    make_region_mask(to_ras(labels).data, values)
                    for labels in (prediction, reference)
                )
                axis = PLANE_AXES[experiment.plane]
                counts[region].append(count_by_slice(predicted, expected, axis))
        return counts


def score_cases(counts: Counts, region: str, metric: str) -> list[float]:
    return [getattr(pool_overlaps(case), metric) for case in counts[region]]


def average_cases(counts: Counts, region: str, metric: str) -> float:
    return float(np.nanmean(score_cases(counts, region, metric)))


def average_slices(counts: Counts, region: str, metric: str) -> float:
    """Over the slices where the prediction or the reference has the region."""
    slices = [overlap for case in counts[region] for overlap in case if not overlap.is_empty]
    return float(np.nanmean([getattr(overlap, metric) for overlap in slices]))


def format_cell(values: Iterable[float], format_spec: str = ".3f") -> str:
    return " / ".join(format(value, format_spec) for value in values)


def generate_tissue_rows(runner: Runner, published: PublishedScores) -> Iterator[Row]:
    for experiment in TISSUE_EXPERIMENTS:
        for network in TISSUE_NETWORKS:
            counts = runner.run_network(network, experiment)
            paper = published[network, experiment.plane]
            dice, jaccard, voe = (
                format_cell(average_slices(counts, tissue, metric) for tissue in TISSUES)
                for metric in ("dice", "jaccard", "voe")
            )
            scan_dice = format_cell(average_cases(counts, tissue, "dice") for tissue in TISSUES)
            rvd = [100 * average_cases(counts, tissue, "rvd") for tissue in TISSUES]
            names = experiment.name, f"`{network}`"
            yield "table 3", [*names, scan_dice, dice, paper["dice"], jaccard, paper["jaccard"]]
            yield "table 4", [*names, format_cell(rvd, ".1f"), paper["rvd"], voe, paper["voe"]]


def generate_tumor_rows(runner: Runner, published: PublishedScores) -> Iterator[Row]:
    for network in TUMOR_NETWORKS:
        counts = runner.run_network(network, TUMOR_EXPERIMENT)
        pooled = [pool_overlaps(list(map(pool_overlaps, counts[r]))).dice for r in TUMOR_REGIONS]
        cells = [f"`{network}`", format_cell(pooled, ".2f")]
        for metric in ("dice", "ppv", "sensitivity"):
            means = [average_cases(counts, region, metric) for region in TUMOR_REGIONS]
            cells += [format_cell(means, ".2f"), published[network, "axial"][metric] or "-"]
        yield "table 1", cells


def compare_networks(runner: Runner, experiment: Experiment, proposed: str, baseline: str) -> Row:
    """The paired difference in Dice, averaged over regions and seeds, with an interval by case."""

    def score_network(network: str, seed: int) -> list[list[float]]:
        counts = runner.run_network(network, experiment, seed)
        return [score_cases(counts, region, "dice") for region in counts]

    differences = np.array(
        [
            np.subtract(score_network(proposed, seed), score_network(baseline, seed)).mean(axis=0)
            for seed in range(experiment.seed_count)
        ]
    )
    return "claims", [
        f"`{proposed}` minus `{baseline}`",
        experiment.name,
        f"{estimate_mean(differences.mean(axis=0).tolist()):+.4f}",
        format_cell(differences.mean(axis=1), "+.4f"),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="holds oasis, miccai and glioma")
    parser.add_argument("runs", type=Path)
    parser.add_argument("--paper-size", action="store_true")
    parser.add_argument("--threads", type=int)
    arguments = parser.parse_args()
    runner = Runner(arguments.data, arguments.runs, arguments.paper_size, arguments.threads)
    with PUBLISHED_SCORES_PATH.open(encoding="utf-8") as file:
        published = {(row["network"], row["plane"]): row for row in csv.DictReader(file)}
    rows = [
        *generate_tissue_rows(runner, published),
        *generate_tumor_rows(runner, published),
        *(compare_networks(runner, one, "sip-unet", "unet-3-slice") for one in TISSUE_EXPERIMENTS),
        compare_networks(runner, TISSUE_EXPERIMENTS[0], "sip-unet", WIDENED_UNET),
        compare_networks(runner, TUMOR_EXPERIMENT, "deeper-resunet", "deeper-unet"),
    ]
    for section, header in HEADERS.items():
        text = format_table(header.split("; "), [cells for name, cells in rows if name == section])
        if arguments.paper_size:
            print(f"\n{section}\n{text}")
        else:
            write_section("replication.md", section, text)


if __name__ == "__main__":
    main()
