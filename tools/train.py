"""Train a bundled volumetric network, and write its models into the package.

    python -m tools.train brain DATA RUN      the models anatomy, tissue and wmh
    python -m tools.train tumor DATA RUN
    python -m tools.train cards               rewrite the cards from the recipes and tasks

DATA holds <set>/<split>/<case>/<case>_<role>.nii.gz. The same command resumes a run.
"""

import argparse
import copy
import sys
import tomllib
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial, reduce
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from gyri.core.card import ModelCard, TrainingSummary
from gyri.io import model_files
from gyri.nets.volumetric import VolumetricUNet
from gyri.training.checkpoint import load_checkpoint
from gyri.training.export import export_model
from gyri.training.plan import initialise_network
from gyri.training.recipe import (
    Recipe,
    find_recipe_file,
    merge_tables,
    parse_recipe,
    read_recipe_table,
)
from gyri.training.run import CHECKPOINT, ProgressWriter
from gyri.training.trainer import claim_hardware
from tools.volumetric import sources
from tools.volumetric.sources import CasePaths
from tools.volumetric.trainer import VOLUME_SHAPE, SimulationTrainer

RECIPES = Path(__file__).with_name("recipes")
NETWORKS = ("brain", "tumor")
FITTED_VALUES = RECIPES / "detectable_change.toml", RECIPES / "dice_weights.toml"
CALIBRATION_COLLECTIONS = {
    "brain": ("miccai", "glioma", "ixi", "wml", "glioma-auto", "miccai", "glioma"),
    "tumor": ("glioma", "glioma-auto", "lgg", "glioma", "glioma-auto", "glioma", "wml"),
}


def load_recipes(network: str) -> list[Recipe]:
    """Return a recipe for each card of the network, first that of the card with the files."""
    table = _read_toml(RECIPES / f"{network}.toml")
    cards = table.pop("cards")
    return [_build_recipe(name, table, overrides) for name, overrides in cards.items()]


def build_cards(directory: Path) -> Iterator[ModelCard]:
    """Yield the cards that the recipes and tasks give for the weights in `directory`."""
    volumetric_names = set()
    for network in NETWORKS:
        recipes = load_recipes(network)
        exported = model_files.read_card(directory / recipes[0].name)
        if exported.network.is_volumetric:
            volumetric_names |= {recipe.name for recipe in recipes}
            yield from (_build_card(recipe, exported) for recipe in recipes)
    for name, overrides in _read_toml(RECIPES / "cards.toml").items():
        if name not in volumetric_names:
            table = read_recipe_table(find_recipe_file(name))
            table.pop("fine_tuning", None)
            exported = copy.replace(model_files.read_card(directory / name), name=name)
            yield _build_card(_build_recipe(name, table, overrides), exported)


def _read_toml(path: Path) -> dict[str, Any]:
    return tomllib.loads(path.read_text("utf-8"))


def _build_recipe(name: str, table: dict[str, Any], overrides: dict[str, Any]) -> Recipe:
    """Add the values that the benchmarks fit, each kind from its own file."""
    fitted = ({"provenance": _read_toml(path).get(name)} for path in FITTED_VALUES if path.exists())
    changes = [overrides, *(values for values in fitted if values["provenance"])]
    return parse_recipe(reduce(merge_tables, changes, table), name)


def _build_card(recipe: Recipe, exported: ModelCard) -> ModelCard:
    return copy.replace(
        recipe.build_card(),
        weights_from=None if recipe.name == exported.name else exported.name,
        sha256=exported.sha256,
        training=exported.training,
    )


def export_network(
    network: str,
    weights: dict[str, Tensor],
    summary: TrainingSummary,
    paths: CasePaths,
    directory: Path,
) -> None:
    recipes = load_recipes(network)
    for recipe in recipes:  # Another network's files would stay in the package.
        for path in (directory / recipe.name).glob("*"):
            path.unlink()
    card = recipes[0].build_card()
    inputs = _generate_calibration_inputs(network, paths, len(card.sequences))
    card = copy.replace(
        export_model(directory / card.name, card, weights, inputs), training=summary
    )
    for recipe in recipes:
        model_files.write_model(directory / recipe.name, _build_card(recipe, card), {})


def prepare_cases(data: Path, cache: Path) -> CasePaths:
    directories = {
        cache / collection / "train" / f"{case.name}.npz": case
        for collection in (*sources.BRAIN_READERS, *sources.EXAM_COLLECTIONS)
        for case in sorted((data / collection).glob("train/*/"))
        if case.name not in sources.DUPLICATE_CASES
    }
    # Training erodes masks at random, so the cache keeps them whole.
    card = load_recipes("tumor")[0].build_card()
    card = copy.replace(card, traits=copy.replace(card.traits, mask_inset_mm=0))
    missing = {path: case for path, case in directories.items() if not path.exists()}
    with ProcessPoolExecutor() as pool:
        list(pool.map(partial(sources.cache_case, exam_card=card), missing.values(), missing))
    paths: dict[str, list[Path]] = {}
    for path in directories:
        paths.setdefault(path.parts[-3], []).append(path)
    return paths


def train_network(arguments: argparse.Namespace) -> None:
    recipe, run = load_recipes(arguments.network)[0], arguments.run
    if arguments.minutes:
        recipe = copy.replace(
            recipe, training=copy.replace(recipe.training, minutes=arguments.minutes)
        )
    paths = prepare_cases(arguments.data, arguments.cache or run / "cache")
    with claim_hardware(recipe.training.precision, arguments.threads, "auto") as hardware:
        torch.backends.cudnn.deterministic, torch.backends.cudnn.benchmark = False, True
        network = initialise_network(recipe, None)
        assert isinstance(network, VolumetricUNet)
        trainer = SimulationTrainer(network, recipe, hardware, paths)
        if (run / CHECKPOINT).exists():
            trainer.restore_checkpoint(load_checkpoint(run / CHECKPOINT))
        trainer.fit(ProgressWriter(run, trainer, _print_progress).write_progress)
    summary = TrainingSummary(
        train_cases=sum(map(len, paths.values())),
        validation_cases=0,
        steps=trainer.progress.step,
        minutes=round(trainer.progress.seconds / 60, 1),
    )
    export_network(arguments.network, trainer.get_final_weights(), summary, paths, arguments.output)


def _print_progress(stage: str, fraction: float, detail: str) -> None:
    sys.stderr.write(f"\r{stage} {fraction:.1%} {detail}")


def _generate_calibration_inputs(
    network: str, paths: CasePaths, sequence_count: int
) -> Iterator[tuple[Tensor]]:
    """Yield real scans as inference normalises them, each in a volume of the training shape."""
    for index, collection in enumerate(CALIBRATION_COLLECTIONS[network]):
        with np.load(paths[collection][index % len(paths[collection])]) as arrays:
            if "scans" in arrays:
                scans = arrays["scans"].astype(np.float32)
                present = scans[scans.any(axis=(1, 2, 3))]
                scans = scans if sequence_count > 1 else present[[index % len(present)]]
            else:
                scan, mask = arrays["scan"], arrays["tissues"] > 0
                scans = ((scan - scan[mask].mean()) / scan[mask].std() * mask)[None]
        margins = np.subtract(VOLUME_SHAPE, scans.shape[1:])[::-1].tolist()
        padding = [side for margin in margins for side in (margin // 2, margin - margin // 2)]
        yield (functional.pad(torch.from_numpy(scans).float(), padding)[None],)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.set_defaults(output=model_files.BUNDLED_MODELS_DIRECTORY)
    commands = parser.add_subparsers(dest="network", required=True)
    commands.add_parser("cards")
    for name in NETWORKS:
        add = commands.add_parser(name).add_argument
        add("data", type=Path)
        add("run", type=Path, help="for the checkpoint and curves")
        add("--minutes", type=float, help="default: the recipe's")
        add("--threads", type=int, help="all but one of them simulate scans")
        add("--cache", type=Path, help="for prepared cases; default: RUN/cache")
        add("--output", type=Path, default=argparse.SUPPRESS, help="default: the package's models")
    arguments = parser.parse_args()
    if arguments.network != "cards":
        train_network(arguments)
        return
    for card in list(build_cards(arguments.output)):
        model_files.write_model(arguments.output / card.name, card, {})


if __name__ == "__main__":
    main()
