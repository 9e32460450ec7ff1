"""Model directories and bundled tasks. None of their files can hold code."""

import copy
import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path

import msgspec

from gyri.core.card import MODEL_FORMAT, ModelCard
from gyri.core.labels import LabelSet, Task, Traits
from gyri.errors import ModelError
from gyri.io import compute_sha256, write_atomically
from gyri.io.migrations import MALFORMED_TABLE_ERRORS, REPLACED_MODELS, migrate_card

TASKS_DIRECTORY = Path(__file__).parent.parent / "tasks"
BUNDLED_MODELS_DIRECTORY = Path(__file__).parent.parent / "models"
CARD, WEIGHTS = "card.json", "weights.safetensors"
GRAPHS = ("graph.xml", "graph.bin"), ("head.xml", "head.bin")
"""The files of each stage of the network. Only a whole-brain network has a second stage."""


@cache
def list_task_names() -> tuple[str, ...]:
    return tuple(path.stem for path in sorted(TASKS_DIRECTORY.glob("*.toml")))


@cache
def load_task(name: str) -> Task:
    """Return the bundled task `name`, which must be in `list_task_names()`."""
    return msgspec.convert(
        tomllib.loads((TASKS_DIRECTORY / f"{name}.toml").read_text("utf-8")), Task
    )


def complete_task(name: str, labels: LabelSet) -> Task:
    """Return `labels` with the styles and traits of the bundled task `name`, if there is one."""
    if name not in list_task_names():
        return Task(labels=labels)
    task = load_task(name)
    traits = _restrict_traits(task.traits, labels)
    return Task(labels=labels.inherit_styles(task.labels), traits=traits)


def _restrict_traits(traits: Traits, labels: LabelSet) -> Traits:
    """Drop the traits that name a label or region which `labels` lacks."""
    names = {*labels.values, *labels.region_values, "icv"}
    return copy.replace(
        traits,
        mass_value=traits.mass_value if labels.with_mass(traits.mass_value) != labels else None,
        lobes={lobe: regions for lobe, regions in traits.lobes.items() if set(regions) <= names},
        rano=traits.rano if set(traits.rano or ()) <= labels.region_values.keys() else None,
        fluid=tuple(name for name in traits.fluid if name in names),
        headline=tuple(name for name in traits.headline if name in names),
        plausible_ml={r: limits for r, limits in traits.plausible_ml.items() if r in names},
        review_if_found={r: reason for r, reason in traits.review_if_found.items() if r in names},
    )


class _Versioned(msgspec.Struct):
    format: int


def list_bundled_models() -> dict[str, Path]:
    return {
        card.parent.name: card.parent for card in sorted(BUNDLED_MODELS_DIRECTORY.glob(f"*/{CARD}"))
    }


def find_model(name: str | Path) -> Path:
    """Return the directory of a bundled model, of a training run's model, or of a model."""
    if isinstance(name, str) and name in list_bundled_models():
        return BUNDLED_MODELS_DIRECTORY / name
    for directory in (Path(name) / "model", Path(name)):
        if (directory / CARD).is_file():
            return directory
    if replacement := REPLACED_MODELS.get(str(name)):
        raise ModelError(
            f"the model {name} was removed in 0.3.0: `{replacement}` now takes any contrast; "
            "omit --model"
        )
    if name == "brain":
        raise ModelError("no model is named brain: `survey` predicts the brain mask; omit --model")
    bundled = ", ".join(list_bundled_models())
    raise ModelError(f"{name}: neither a bundled model ({bundled}) nor a finished training run")


def read_card(directory: Path) -> ModelCard:
    path = directory / CARD
    try:
        content = path.read_bytes()
        if (version := msgspec.json.decode(content, type=_Versioned).format) > MODEL_FORMAT:
            raise ModelError(f"{path}: model format {version} needs a newer gyri")
        if version < MODEL_FORMAT:
            return msgspec.convert(migrate_card(msgspec.json.decode(content)), ModelCard)
        return msgspec.json.decode(content, type=ModelCard)
    except (OSError, *MALFORMED_TABLE_ERRORS) as error:
        raise ModelError(f"{path}: the model card is damaged ({error})") from error


def read_model_file(directory: Path, card: ModelCard, name: str) -> bytes:
    try:
        content = (directory / name).read_bytes()
    except OSError as error:
        raise ModelError(f"{directory / name}: {error.strerror}") from error
    if compute_sha256(content) != card.sha256.get(name):
        raise ModelError(f"{directory / name}: the model is damaged (its checksum differs)")
    return content


def write_model(directory: Path, card: ModelCard, files: Mapping[str, bytes]) -> ModelCard:
    """Write `files`, and last the card with their checksums. Return that card."""
    for name, content in files.items():
        write_atomically(directory / name, content)
    digests = {name: compute_sha256(content) for name, content in files.items()}
    card = copy.replace(card, sha256=card.sha256 | digests)
    write_atomically(directory / CARD, msgspec.json.format(msgspec.json.encode(card)) + b"\n")
    return card
