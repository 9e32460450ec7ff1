"""The options of a run, which the command and Python share."""

import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Any, Literal

from gyri.batch.inputs import (
    PathLike,
    Scan,
    SegmentationHolder,
    check_sequence_names,
    to_image,
)
from gyri.core.card import ModelCard
from gyri.core.record import LESION_MASK_ROLE, MASK_ROLE
from gyri.errors import UsageError
from gyri.inference.model import Device, Model, load_model, select_fastest_device
from gyri.io.images import Image
from gyri.io.names import get_image_stem
from gyri.outputs.exports import resolve_regions, validate_freesurfer_labels
from gyri.outputs.writers import DICOM_SEG, FREESURFER, MASK, MEASURE, MNI, RTSTRUCT
from gyri.pipeline.models import CLASSIFIER_MODEL, ModelSet, resolve_models

type ModelLike = PathLike | Model | Mapping[Path, ModelCard]
"""A bundled model's name, a training run's directory, a loaded model, or what `train` returned."""
type Series = str | int | Mapping[str, str | int]
"""A DICOM series' number or description; by sequence, for a model that takes several."""
type DeviceChoice = Device | Literal["auto"]
type Names = str | Sequence[str]
type Images = Scan | Sequence[Scan] | Mapping[str, Scan]

SETTINGS = "force", "probabilities", "with_tissue", "save_aligned", "mni"
"""The options that take effect by segmenting. Most tasks fit the MNI affine in any case."""


@dataclass(frozen=True, kw_only=True)
class Options:
    """The commands' options, under the same names.

    Example:
        >>> options = gyri.Options(model="tissue-oasis", probabilities=True)
        >>> gyri.segment_cohort("tissue", ["scans/"], "results", options)
    """

    model: ModelLike | None = None
    mask: Scan | None = None
    lesion_mask: Scan | None = None
    series: Series | None = None
    force: bool = False
    probabilities: bool = False
    with_tissue: bool = False
    save_aligned: bool = False
    dicom_seg: bool = False
    rtstruct: bool = False
    freesurfer: bool = False
    mni: bool = False
    masks: Names = ()
    measure: Images | None = None
    name: str | None = None
    participant: Names = ()
    session: Names = ()
    keep_columns: Names = ()
    scheduler: str | None = None
    threads: int | None = None
    device: DeviceChoice = "cpu"

    def get_settings(self) -> dict[str, bool]:
        return {name: bool(getattr(self, name)) for name in SETTINGS}

    def get_masks(self) -> dict[str, Image]:
        """Return the provided brain mask and lesion mask, by input role."""
        mask, lesion_mask = self.mask, self.lesion_mask
        if isinstance(mask, SegmentationHolder):
            mask = mask.segmentation.brain
        if isinstance(lesion_mask, SegmentationHolder):
            segmentation = lesion_mask.segmentation
            if not segmentation.card.traits.lesions:
                raise UsageError(f"lesion_mask must be of lesions, not of {segmentation.card.task}")
            lesion_mask = segmentation.labels
        masks = {MASK_ROLE: mask, LESION_MASK_ROLE: lesion_mask}
        return {role: to_image(m, "a mask") for role, m in masks.items() if m is not None}

    def get_measured_images(self) -> dict[str, Image]:
        """Return the images of `measure` by name, which by default comes from a file's name."""
        if self.measure is None:
            return {}
        if isinstance(self.measure, Mapping):
            named = list(self.measure.items())
        else:
            scans: Any = self.measure if isinstance(self.measure, list | tuple) else [self.measure]
            named = [(self._name_image(scan, number), scan) for number, scan in enumerate(scans, 1)]
        labels = {re.sub(r"[^a-z0-9]", "", name.lower()) for name, _ in named}
        if len(labels) < len(named):
            names = ", ".join(name for name, _ in named)
            raise UsageError(f"the --measure images {names} need distinct names, as in pet=FILE")
        return {name: to_image(scan, "an image to measure") for name, scan in named}

    def _name_image(self, scan: object, number: int) -> str:
        # A user who names the case keeps its files' names out of the results.
        is_usable = isinstance(scan, str | os.PathLike) and self.name is None
        stem = get_image_stem(Path(scan)) if is_usable else ""  # type: ignore[arg-type]
        return re.sub(r"\{\w+\}|[*?]", "", stem).strip("_-. ") or f"image{number}"

    def list_exports(self, card: ModelCard) -> list[str]:
        """Return the names of the requested exports, as `Record.exports` has them."""
        if self.freesurfer:
            validate_freesurfer_labels(card.map_labels)
        if self.mni and card.traits.output == "mask":
            raise UsageError(f"--mni needs anatomical regions, which {card.name} does not give")
        regions = resolve_regions(card.map_labels, to_list(self.masks))
        return [
            *(name for name in (DICOM_SEG, RTSTRUCT, FREESURFER, MNI) if getattr(self, name)),
            *(f"{MASK}:{region}" for region in regions),
            *(f"{MEASURE}:{name}" for name in self.get_measured_images()),
        ]

    def resolve_series(self, card: ModelCard) -> dict[str, str]:
        if self.series is None:
            return {}
        if isinstance(self.series, Mapping):
            check_sequence_names(self.series, card)
            return {sequence: str(key) for sequence, key in self.series.items()}
        if len(card.sequences) > 1:
            example = f"{card.sequences[0]}={self.series}"
            raise UsageError(f"--series must name the sequence too, as in {example}")
        return {card.sequences[0]: str(self.series)}

    def reject_other_options(self, *accepted_names: str) -> None:
        """Raise UsageError if an option is set that the caller would ignore."""
        for field in fields(self):
            value = getattr(self, field.name)
            is_set = value is not field.default and not (isinstance(value, Sequence) and not value)
            if is_set and field.name not in accepted_names:
                raise UsageError(f"the option {field.name} does not apply here")


def merge_options(defaults: Options | None, arguments: Mapping[str, Any]) -> Options:
    """Return `defaults` with each of a function's `arguments` that is an option and not None."""
    if not isinstance(defaults, Options | None):
        raise UsageError(f"options must be a gyri.Options, not {type(defaults).__name__}")
    names = [field.name for field in fields(Options) if arguments.get(field.name) is not None]
    return replace(defaults or Options(), **{name: arguments[name] for name in names})


def to_list(names: Names) -> list[str]:
    return [names] if isinstance(names, str) else list(map(str, names))


def get_model_name(model: ModelLike) -> str | Path:
    """Return a bundled model's name or a directory."""
    if isinstance(model, Model):
        return model.directory
    name: object = next(iter(model)) if isinstance(model, Mapping) and len(model) == 1 else model
    if not isinstance(name, str | os.PathLike):
        expected = "a bundled model's name, a training run's directory or a gyri.Model"
        raise UsageError(f"model must be {expected}, not {type(name).__name__}")
    return name if isinstance(name, str) else Path(name)


def load_models(options: Options, task: str | None) -> ModelSet:
    """Resolve every model of a run, and check `options` against them."""
    model = options.model or (CLASSIFIER_MODEL if task == "brain" else task)
    if not model:
        raise UsageError("model is required: say which model to run")
    if not isinstance(model, Model):  # A loaded model keeps its own threads and device.
        device = options.device
        if device == "auto":
            device = "cpu" if options.scheduler else select_fastest_device()
        model = load_model(get_model_name(model), options.threads, device)
    _check_options(options, model.card, task)
    if not options.scheduler:
        model.check_device()
    return resolve_models(model, with_tissue=options.with_tissue)


def _check_options(options: Options, card: ModelCard, task: str | None) -> None:
    traits = card.traits
    if task and card.task != task:
        raise UsageError(f"the model {card.name} is for {card.task}, not {task}")
    if traits.output == "mask" and (options.mask is not None or options.probabilities):
        raise UsageError(f"the model {card.name} takes neither --mask nor --probabilities")
    if options.with_tissue and not traits.lesions:
        raise UsageError(f"--with-tissue is for a model of lesions, which {card.name} is not")
    if options.lesion_mask is not None and not card.predicts_brain:
        raise UsageError(f"--lesion-mask is for wmh, anatomy and tissue, not for {card.name}")
    options.resolve_series(card)
    options.list_exports(card)
