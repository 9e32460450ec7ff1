"""A training run from data set to exported and validated model."""

import time
import warnings
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import msgspec
import numpy as np
from filelock import FileLock, Timeout

from gyri.core import __version__
from gyri.core.card import ModelCard, TrainingSummary
from gyri.core.case import Case
from gyri.core.volume import Array
from gyri.discovery import disambiguate_names, find_cases
from gyri.errors import InputError, UsageError
from gyri.evaluation.metrics import Overlap
from gyri.inference.model import Model, load_model
from gyri.io import model_files
from gyri.pipeline.models import CLASSIFIER_MODEL, ModelSet
from gyri.pipeline.run import Request, segment_scans
from gyri.training.cache import build_cache, generate_warnings, reject_unpaired_sides
from gyri.training.checkpoint import (
    Progress,
    load_checkpoint,
    log_events,
    save_checkpoint,
    summarise_dice,
    write_curves,
)
from gyri.training.dataset import read_case, select_skipped_checks, split_cases
from gyri.training.export import export_model, generate_calibration_inputs
from gyri.training.plan import (
    Plan,
    adapt_to_parent,
    build_card,
    initialise_network,
    read_plan,
    resolve_resumed_recipe,
    write_plan,
)
from gyri.training.recipe import Recipe, Targets
from gyri.training.trainer import CacheTrainer, Hardware, Trainer, claim_hardware

PLAN, CHECKPOINT, MODEL, LOCK = "run.json", "checkpoint.safetensors", "model", ".lock"

Report = Callable[[str, float, str], None]
"""Called with a stage's name, the fraction of it that is done, and a line of detail."""


@dataclass(frozen=True)
class Run:
    recipe: Recipe
    dataset: Path
    directory: Path
    start_from: str | Path | None = None
    resume: bool = False
    threads: int | None = None
    device: str = "auto"
    cache: Path | None = None
    """Where prepared cases are stored, if not in the run's directory. Runs can share it."""
    report: Report = lambda stage, fraction, detail: None
    notify: Callable[[str], None] = warnings.warn
    """Called with each warning about the data set."""


def train_folds(run: Run) -> dict[Path, ModelCard]:
    """Train the run, or each fold in its own subdirectory. Only rank 0 returns cards."""
    data, runs = run.recipe.data, [run]
    if data.folds and data.fold is None:
        runs = [
            replace(
                run, recipe=run.recipe.select_fold(fold), directory=run.directory / f"fold{fold}"
            )
            for fold in range(data.folds)
        ]
    cache = run.cache or run.directory / "cache"
    with claim_hardware(run.recipe.training.precision, run.threads, run.device) as hardware:
        cards = {item.directory: _train_locked(item, cache, hardware) for item in runs}
    return {directory: card for directory, card in cards.items() if card}


def _train_locked(run: Run, cache: Path, hardware: Hardware) -> ModelCard | None:
    if not hardware.is_main_process:
        return _train(run, cache, hardware)
    if not (run.directory / PLAN).exists() and any(run.directory.glob("[!.]*")):
        raise UsageError(f"{run.directory}: is not empty, and is not a training run")
    try:
        with FileLock(run.directory / LOCK, timeout=0):
            return _train(run, cache, hardware)
    except Timeout as error:
        raise UsageError(f"{run.directory}: another process is training there") from error


def _train(run: Run, cache_directory: Path, hardware: Hardware) -> ModelCard | None:
    checkpoint, classifier = run.directory / CHECKPOINT, load_model(CLASSIFIER_MODEL, run.threads)
    if checkpoint.exists() and not run.resume:
        raise UsageError(
            f"{run.directory}: holds a run already; add --resume or choose a new directory"
        )
    if not checkpoint.exists() and (run.directory / MODEL / model_files.CARD).exists():
        raise UsageError(
            f"{run.directory}: holds a finished model but no checkpoint to resume; "
            "choose a new directory, with --from to continue from that model"
        )
    parent = model_files.find_model(run.start_from) if run.start_from else None
    plan, training, held_out = _make_plan(run, parent, classifier)
    recipe, cases = plan.recipe, training + held_out
    network = initialise_network(recipe, None if checkpoint.exists() else parent)
    trainer = CacheTrainer(network, recipe, hardware, is_pretrained=bool(plan.started_from))
    if checkpoint.exists():
        trainer.restore_checkpoint(load_checkpoint(checkpoint))

    def prepare_cases() -> dict[str, Path]:
        done = iter(range(1, len(cases) + 1))
        return build_cache(
            cases,
            recipe,
            cache_directory,
            classifier,
            lambda: run.report("Preparing", next(done) / len(cases), ""),
        )

    hardware.broadcast(0)  # Every process has read the directory before rank 0 writes to it.
    if hardware.is_main_process:
        write_plan(run.directory / PLAN, plan)
        for warning in generate_warnings(prepare_cases(), plan):
            run.notify(warning)
    hardware.broadcast(0)
    cached = prepare_cases()
    prepared = [cached[name] for name in plan.train]
    reject_unpaired_sides(prepared, recipe)
    trainer.training_cases = prepared
    trainer.validation_cases = [cached[name] for name in plan.validation]
    writer = ProgressWriter(run.directory, trainer, run.report)
    trainer.fit(writer.write_progress if hardware.is_main_process else lambda: None)
    if not hardware.is_main_process:
        return None
    run.report("Exporting", 0, "")
    card = build_card(recipe, run.directory.resolve().name, plan.train, plan.inherited)
    examples = generate_calibration_inputs(prepared, recipe)
    card = export_model(run.directory / MODEL, card, trainer.get_final_weights(), examples)
    return _add_validation_scores(run, card, trainer.progress, plan, held_out)


def _make_plan(
    run: Run, parent: Path | None, classifier: Model
) -> tuple[Plan, list[Case], list[Case]]:
    """Return the plan, and its training and validation cases."""
    parent_card = model_files.read_card(parent) if parent else None
    stored = read_plan(run.directory / PLAN) if (run.directory / CHECKPOINT).exists() else None
    recipe = adapt_to_parent(run.recipe, parent_card) if parent_card else run.recipe
    if stored:
        if stored.started_from and not (parent_card or stored.inherited):
            raise UsageError(
                f"{run.directory}: started from {stored.started_from}; give --from again"
            )
        recipe = resolve_resumed_recipe(stored, recipe, run.directory)
    cases = disambiguate_names(find_cases(run.dataset, recipe.sequences, recipe.data.labels))
    training, held_out = split_cases(cases, recipe.data)
    names = [case.name for case in training], [case.name for case in held_out]
    if stored and (stored.train, stored.validation) != names:
        raise UsageError(f"{run.directory}: cannot resume, since the data set's cases have changed")
    skipped = select_skipped_checks(training, recipe, classifier)
    recipe = msgspec.structs.replace(recipe, skipped_checks=skipped)
    version = stored.version if stored else __version__
    plan = Plan(
        version=version, recipe=recipe, started_from=None, train=names[0], validation=names[1]
    )
    if stored and (stored.inherited or not parent_card):
        plan.started_from, plan.inherited = stored.started_from, stored.inherited
    elif parent_card:
        plan.started_from, plan.inherited = parent_card.name, parent_card.provenance
    return plan, training, held_out


class ProgressWriter:
    """Reports progress, and saves checkpoints and curves when they are due."""

    def __init__(self, directory: Path, trainer: Trainer, report: Report) -> None:
        self.directory, self.trainer, self.report = directory, trainer, report
        self.saved_at = time.monotonic()
        self.logged_count = len(trainer.progress.history)

    def write_progress(self) -> None:
        progress, fraction = self.trainer.progress, self.trainer.fraction_done
        dice = progress.history[-1].dice if progress.history else {}
        detail = " ".join(f"{name} {value:.3f}" for name, value in summarise_dice(dice).items())
        self.report("Training", fraction, f"step {progress.step} {detail}".strip())
        interval = self.trainer.recipe.training.checkpoint_seconds
        if fraction < 1 and time.monotonic() - self.saved_at < interval:
            return
        if new := progress.history[self.logged_count :]:
            log_events(self.directory, new)
            write_curves(self.directory, progress.history)
        save_checkpoint(self.directory / CHECKPOINT, self.trainer.build_checkpoint())
        self.saved_at, self.logged_count = time.monotonic(), len(progress.history)


def _add_validation_scores(
    run: Run, card: ModelCard, progress: Progress, plan: Plan, cases: list[Case]
) -> ModelCard:
    """Complete the exported model's card with its Dice on whole cases."""
    directory, dice = run.directory / MODEL, progress.history[-1].dice
    if card.labels.values.keys() <= card.map_labels.values.keys():  # The survey's are in no map.
        run.report("Validating", 0, f"{len(cases)} cases")
        dice = compute_mean_dice(Model(directory, run.threads), cases, plan.recipe)
    summary = TrainingSummary(
        train_cases=len(plan.train),
        validation_cases=len(plan.validation),
        steps=progress.step,
        minutes=round(progress.seconds / 60, 1),
        loading_share=round(progress.loading_seconds / progress.seconds, 3),
        started_from=plan.started_from,
        validation_dice={region: round(value, 4) for region, value in dice.items()},
    )
    return model_files.write_model(directory, msgspec.structs.replace(card, training=summary), {})


def compute_mean_dice(model: Model, cases: Sequence[Case], recipe: Recipe) -> dict[str, float]:
    """Score each region that some case has, over the cases whose labels determine it."""
    models, targets = (
        ModelSet(model, load_model(CLASSIFIER_MODEL, model.threads)),
        recipe.targets,
    )
    overlaps: dict[str, list[Overlap]] = {region: [] for region in targets.labels.base_regions}
    for case in cases:
        scans, reference = read_case(case, recipe)
        try:
            labels = segment_scans(scans, models, Request(force=True)).labels.data
        except InputError:
            labels = reference.data * 0  # A case that cannot be segmented is a miss.
        confusion = _count_confusion(reference.data, labels, targets)
        sizes = confusion.sum(axis=1)
        for region_overlaps, members, inside, known in zip(
            overlaps.values(), targets.members, targets.inside, targets.known, strict=True
        ):
            predicted = confusion[:, members].sum(axis=1)
            if not sizes[~known].any():
                region_overlaps.append(
                    Overlap(predicted[inside].sum(), predicted.sum(), sizes[inside].sum())
                )
    return {
        region: float(np.mean([item.dice for item in region_overlaps]))
        for region, region_overlaps in overlaps.items()
        if any(item.reference for item in region_overlaps)
    }


def _count_confusion(reference: Array, labels: Array, targets: Targets) -> Array:
    """Count voxels by (target, class)."""
    pairs = (reference.astype(np.uint16) << 8 | labels).ravel("K")
    counts = np.bincount(pairs, minlength=2**16).reshape(256, 256)
    return np.asarray(counts[np.ix_(targets.as_labels.class_values, targets.labels.class_values)])
