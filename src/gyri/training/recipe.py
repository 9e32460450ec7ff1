"""Recipes: a TOML file that says what to train and how."""

import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, reduce
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
import numpy as np

from gyri.core import Count, Fraction, Name, NonNegative, Positive, Settings
from gyri.core.card import (
    MAX_DENSE_LABELS,
    TISSUE_CLASSES,
    BrainRole,
    Inference,
    ModelCard,
    NetworkSpec,
    Plane,
    Preparation,
    Provenance,
)
from gyri.core.case import LABELS_ROLE
from gyri.core.labels import LabelSet, Traits
from gyri.core.volume import Array
from gyri.errors import UsageError
from gyri.io.migrations import REPLACED_MODELS, migrate_recipe
from gyri.io.model_files import complete_task, list_task_names, load_task
from gyri.io.schemes import SCHEMES

UNKNOWN = "unknown"
"""A label scheme's name for voxels that may be anything, and that teach nothing."""


@dataclass(frozen=True)
class Targets:
    """Targets are numbered as the network's classes are, and the partial ones follow."""

    labels: LabelSet
    partial: tuple[str, ...] = ()
    """Regions that some label maps draw without telling their labels apart."""

    @property
    def names(self) -> list[str]:
        """Of all but the background."""
        return [*self.labels.values, *self.partial]

    @cached_property
    def as_labels(self) -> LabelSet:
        """With a value of its own for each partial target, to read label maps by."""
        spare = (value for value in range(255, 0, -1) if value not in self.labels.values.values())
        values = self.labels.values | dict(zip(self.partial, spare, strict=False))
        return msgspec.structs.replace(self.labels, values=values)

    @cached_property
    def allowed(self) -> Array:
        """(target, class): whether a voxel with this target may be of this class."""
        classes = self.labels.class_values
        regions = [self.labels.region_values.get(name, classes) for name in self.partial]
        return np.array([np.isin(classes, values) for values in (*classes, *regions)])

    @cached_property
    def members(self) -> Array:
        """(region, class)."""
        regions = self.labels.base_regions.values()
        return np.array([np.isin(self.labels.class_values, values) for values in regions])

    @cached_property
    def inside(self) -> Array:
        """(region, target): whether the target is certainly in the region."""
        return np.asarray(~(~self.members @ self.allowed.T))

    @cached_property
    def known(self) -> Array:
        """(region, target): whether the target is certainly in the region or certainly not."""
        return np.asarray(self.inside | ~(self.members @ self.allowed.T))

    @cached_property
    def mirrored(self) -> Array:
        """What each target becomes when left and right are exchanged."""
        return self.labels.get_mirror_order(self.names)


RECIPE_FORMAT = 1
RECIPES_DIRECTORY = Path(__file__).parent.parent / "recipes"

Axis = Literal[0, 1, 2]


class Data(Settings, frozen=True, kw_only=True):
    labels: str = LABELS_ROLE
    """Which of a case's files holds the labels."""
    scheme: str | dict[str, str] | None = None
    validation_share: Fraction = 0.2
    folds: Annotated[int, msgspec.Meta(ge=2)] | None = None
    fold: Annotated[int, msgspec.Meta(ge=0)] | None = None
    missing_sequences: bool = False
    """Whether a case may lack some of the sequences."""
    same_person: tuple[tuple[str, ...], ...] = ()


class Sampling(Settings, frozen=True, kw_only=True):
    batch: Count = 12
    patch: Count = 96
    slices: Count = 1
    """Labelled slices in each slab."""
    centred: bool = False
    """Take the middle of each slice, in place of patches from anywhere."""
    foreground: Fraction = 0.0
    """The fraction of slabs or crops placed on a label, each label being equally likely."""
    voxels: Count = 30_000
    """Sampled from each brain or crop, for a whole-brain or volumetric network."""
    crop: Count = 96
    """The side of the cube that a volumetric network trains on, in voxels."""
    crops: Count = 1
    """Such cubes in each step."""
    slice_ranges: dict[Plane, tuple[int, int]] = {}


class Augmentation(Settings, frozen=True, kw_only=True):
    mirror_axes: tuple[Axis, ...] = ()
    rotation_degrees: NonNegative = 0.0
    scale: NonNegative = 0.0
    deformation: Annotated[float, msgspec.Meta(ge=0, le=0.1)] = 0.0
    contrast: NonNegative = 0.0
    gain: NonNegative = 0.0
    offset: NonNegative = 0.0
    bias: NonNegative = 0.0
    noise: NonNegative = 0.0
    thick_slices: Fraction = 0.0
    drop_sequences: Fraction = 0.0


class Training(Settings, frozen=True, kw_only=True):
    steps: Count = 1000
    minutes: Positive | None = None
    """A budget in time, which replaces `steps`."""
    optimiser: Literal["adam", "muon"] = "muon"
    learning_rate: Positive = 3e-3
    weight_decay: NonNegative = 0.0
    schedule: Literal["constant", "decay"] = "decay"
    dice_weight: NonNegative = 1.0
    validate_every: Count = 250
    validation_batches: Count = 8
    patience: Count | None = None
    """Stop after this many validations without a lower loss, and keep the best weights."""
    precision: Literal["auto", "float32"] = "auto"
    checkpoint_seconds: NonNegative = 60.0
    seed: Annotated[int, msgspec.Meta(ge=0)] = 0


class Recipe(Settings, frozen=True, kw_only=True):
    format: int = RECIPE_FORMAT
    name: str = ""
    description: str = ""
    parameters: int = 0
    """Of a built-in recipe's network, so that it can be listed without torch. A test checks it."""
    task: Name
    traits: dict[str, Any] = {}
    sequences: Annotated[tuple[Name, ...], msgspec.Meta(min_length=1)]
    labels: LabelSet | None = None
    brain_models: dict[BrainRole, str] = {}
    skipped_checks: tuple[str, ...] | None = None
    """By default, those that nearly all of the training scans fail."""
    network: NetworkSpec
    preparation: Preparation = Preparation()
    inference: Inference = Inference()
    data: Data = Data()
    sampling: Sampling = Sampling()
    augmentation: Augmentation = Augmentation()
    training: Training = Training()
    provenance: Provenance = Provenance()

    def __post_init__(self) -> None:
        if self.labels is None and self.task not in list_task_names():
            raise ValueError(
                f"labels are needed, since the task is none of {', '.join(list_task_names())}"
            )
        self._check_network()
        if self.resolved_traits.output == "mask" and self.preparation.stripped:
            raise ValueError("preparation.stripped must be false for a model that draws the mask")
        regions = {
            *self.label_set.region_values,
            *(TISSUE_CLASSES if self.network.tissue_head or self.brain_models else ()),
        }
        for key in (
            ("required_sequences", "min_region_ml", "min_piece_ml", "min_confident_ml")
            if self.labels is None
            else ()
        ):
            if not set(getattr(self.inference, key)) <= regions:
                raise ValueError(f"inference.{key} names a region that the labels do not have")
        if self.labels is None and not set(self.inference.class_weights) <= set(
            self.label_set.values
        ):
            raise ValueError("inference.class_weights names a label that the labels do not have")
        known = {*self.label_set.values, *self.label_set.region_values, "icv"}
        if unknown := sorted(self.resolved_traits.named_regions - known):
            raise ValueError(f"traits name {unknown[0]}, which is no label or region")
        if self.data.fold is not None and self.data.fold >= (self.data.folds or 0):
            raise ValueError("data.fold must be below data.folds")
        contralateral, names = self.label_set.contralateral_labels, self.targets.names
        unpaired = [name for name in names if contralateral.get(name, name) not in names]
        if unpaired and 0 in self.augmentation.mirror_axes:
            raise ValueError(describe_unpaired_labels(unpaired))

    def _check_network(self) -> None:
        spec, inference, multiple = self.network, self.inference, self.network.size_multiple
        if spec.labels_voxels:
            if self.preparation.resize or (spec.is_whole_brain and spec.stride > 1):
                raise ValueError(f"preparation.resize and network.stride are not for {spec.kind}")
            filters = (
                inference.required_sequences,
                inference.min_lesion_ml,
                inference.min_region_ml,
                inference.min_piece_ml,
                inference.class_weights,
            )
            is_atlas = len(self.label_set.values) > MAX_DENSE_LABELS
            if any(filters) and is_atlas and not (spec.tissue_head or self.brain_models):
                raise ValueError(
                    "inference.required_sequences, class_weights and the minimum volumes are for "
                    f"at most {MAX_DENSE_LABELS} labels in a {spec.kind} network"
                )
        if spec.is_volumetric:
            if self.sampling.crop % multiple:
                raise ValueError(f"sampling.crop must be a multiple of {multiple} for this network")
            return
        if spec.is_whole_brain:
            if any(side % multiple or side < 4 for side in spec.grid):
                raise ValueError(f"network.grid must be multiples of {multiple}, from 4 up")
            if set(self.augmentation.mirror_axes) - {0}:
                raise ValueError("augmentation.mirror_axes can only be [0] for whole-brain")
            return
        if self.sampling.patch % multiple:
            raise ValueError(f"sampling.patch must be a multiple of {multiple} for this network")
        if self.network.is_3d and self.sampling.slices % multiple:
            raise ValueError(f"sampling.slices must be a multiple of {multiple} for a 3D network")
        flat_only = self.network.is_3d or self.network.kind in ("segnet", "multiresunet")
        if self.network.stride > 1 and flat_only:
            raise ValueError(f"network.stride must be 1 for {self.network.kind}")
        if self.network.is_3d and self.network.neighbours:
            raise ValueError("network.neighbours must be 0 for a 3D network")
        if self.preparation.resize and len(self.inference.planes) > 1:
            raise ValueError("preparation.resize needs a single plane")

    @property
    def label_set(self) -> LabelSet:
        return complete_task(self.task, self.labels or load_task(self.task).labels).labels

    @property
    def resolved_traits(self) -> Traits:
        """What the recipe sets, on top of the built-in task's."""
        defaults = msgspec.to_builtins(complete_task(self.task, self.label_set).traits)
        return msgspec.convert(defaults | self.traits, Traits)

    @property
    def targets(self) -> Targets:
        labels, scheme = self.label_set, self.data.scheme
        named = (scheme if isinstance(scheme, dict) else SCHEMES.get(scheme or "", {})).values()
        wide = (*labels.region_values, UNKNOWN)
        partial = (name for name in wide if name in named and name not in labels.values)
        return Targets(labels, tuple(partial))

    def select_fold(self, fold: int) -> Recipe:
        return msgspec.structs.replace(self, data=msgspec.structs.replace(self.data, fold=fold))

    def build_card(self) -> ModelCard:
        mirror = self.inference.mirror and 0 in self.augmentation.mirror_axes
        return ModelCard(
            name=self.name,
            description=self.description,
            task=self.task,
            sequences=self.sequences,
            accepts_subsets=self.augmentation.drop_sequences > 0 or self.data.missing_sequences,
            labels=self.label_set,
            reference=self.data.labels,
            scheme=self.data.scheme,
            traits=self.resolved_traits,
            skipped_checks=self.skipped_checks or (),
            network=self.network,
            preparation=self.preparation,
            inference=msgspec.structs.replace(self.inference, mirror=mirror),
            provenance=self.provenance,
            brain_models=self.brain_models,
        )


def describe_unpaired_labels(names: Sequence[str]) -> str:
    return (
        f"mirroring would move {', '.join(names)} to the other side, where they have no "
        "contralateral label; name them in labels.pairs, or set augmentation.mirror_axes = []"
    )


def list_bundled_recipes() -> dict[str, Path]:
    return {path.stem: path for path in sorted(RECIPES_DIRECTORY.glob("*.toml"))}


def find_recipe_file(name: str | Path) -> Path:
    return list_bundled_recipes().get(name, Path(name)) if isinstance(name, str) else name


def load_recipe(
    name: str | Path, overrides: Sequence[str] = (), *, fine_tuning: bool = False
) -> Recipe:
    """A built-in recipe or a TOML file, with `key=value` overrides such as `training.seed=3`."""
    if replacement := REPLACED_MODELS.get(str(name)):
        raise UsageError(
            f"recipe {name} was removed: use {replacement} with --set sequences=[scan]"
        )
    path = find_recipe_file(name)
    changes = [migrate_recipe(_parse_override(override)) for override in overrides]
    table = read_recipe_table(path)
    if path.parent == RECIPES_DIRECTORY and any("provenance" in change for change in changes):
        table["provenance"] = {}
    table = reduce(merge_tables, changes, table)
    for_fine_tuning = table.pop("fine_tuning", {})
    if not isinstance(for_fine_tuning, dict):
        raise UsageError(f"recipe {name}: fine_tuning must be a table of settings")
    if fine_tuning:  # Overrides come last, so they hold in fine-tuning too.
        table = reduce(merge_tables, [for_fine_tuning, *changes], table)
        table.pop("fine_tuning", None)
    return parse_recipe(table, path.stem)


def parse_recipe(table: dict[str, Any], name: str) -> Recipe:
    try:
        return msgspec.convert({"name": name} | table, Recipe, str_keys=True)
    except msgspec.ValidationError as error:
        raise UsageError(f"recipe {name}: {error}".replace("$.", "")) from error


def read_recipe_table(path: Path) -> dict[str, Any]:
    """A recipe's settings on top of those of the built-in recipe that it `extends`."""
    try:
        table = tomllib.loads(path.read_text("utf-8-sig"))
    except OSError as error:
        known = ", ".join(list_bundled_recipes())
        raise UsageError(f"recipe {path}: {error.strerror}; built in are {known}") from error
    except ValueError as error:
        raise UsageError(f"recipe {path}: not TOML in UTF-8: {error}") from error
    if table.get("format", RECIPE_FORMAT) != RECIPE_FORMAT:
        raise UsageError(f"recipe {path}: format {table['format']} needs a newer gyri")
    table = migrate_recipe(table)
    if "extends" not in table:
        return table
    table.setdefault("parameters", 0)
    base = list_bundled_recipes().get(str(table.pop("extends")))
    if base is None:
        raise UsageError(
            f"recipe {path}: extends must be one of {', '.join(list_bundled_recipes())}"
        )
    inherited: dict[str, Any] = read_recipe_table(base) | {"provenance": {}}
    inherited["description"] = ""
    # What a recipe sets itself holds in fine-tuning too.
    inherited["fine_tuning"] = {
        section: {
            key: value for key, value in values.items() if key not in _list_keys(table, section)
        }
        for section, values in inherited.get("fine_tuning", {}).items()
    }
    inherited["fine_tuning"] = {
        s: values for s, values in inherited["fine_tuning"].items() if values
    }
    return merge_tables(inherited, table)


def _list_keys(table: dict[str, Any], section: str) -> list[str]:
    return list(table[section]) if isinstance(table.get(section), dict) else []


def _parse_override(override: str) -> dict[str, Any]:
    key, equals, text = override.partition("=")
    if not equals:
        raise UsageError(f"'{override}' is not KEY=VALUE, as in training.steps=500")
    value = _parse_value(text.strip())
    for part in reversed(key.strip().split(".")):
        value = {part: value}
    return dict(value)


def _parse_value(text: str) -> Any:
    """TOML, less the quotes that a shell eats: `adam`, or `[axial,coronal]`."""
    try:
        return tomllib.loads(f"value = {text}")["value"]
    except tomllib.TOMLDecodeError:
        if text.startswith("[") and text.endswith("]"):
            return [word.strip() for word in text[1:-1].split(",")]
        return text


def merge_tables(base: dict[str, Any], changes: dict[str, Any]) -> dict[str, Any]:
    result = dict(base)
    if "steps" in changes:
        result.pop("minutes", None)  # The budget that is given last is the one that holds.
    for key, value in changes.items():
        # New labels replace the old ones, and an empty table clears one.
        both_tables = value and isinstance(value, dict) and isinstance(base.get(key), dict)
        result[key] = merge_tables(base[key], value) if both_tables and key != "labels" else value
    return result
