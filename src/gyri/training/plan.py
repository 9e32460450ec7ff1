"""What a run trains: its stored plan, and what it inherits from a parent model."""

import copy
from pathlib import Path

import msgspec
import safetensors.torch
import torch
from torch import Tensor, nn

from gyri.core import __version__
from gyri.core.card import MAX_DENSE_LABELS, TISSUE_CLASSES, ModelCard, Provenance
from gyri.core.labels import LabelSet
from gyri.errors import ModelError, UsageError
from gyri.io import compute_sha256, model_files, write_atomically
from gyri.io.migrations import MALFORMED_TABLE_ERRORS, migrate_run
from gyri.nets import build_network
from gyri.training.recipe import Recipe, list_bundled_recipes, load_recipe

RUN_FORMAT = 3
# A resumed run may change these, since they leave the steps already taken as they were.
CHANGEABLE_TRAINING = ("steps", "minutes", "checkpoint_seconds")
CHANGEABLE_SECTIONS = ("name", "description", "parameters", "provenance", "traits")


class Plan(msgspec.Struct, kw_only=True):
    format: int = RUN_FORMAT
    version: str = "0.1.0"
    """Of the gyri that began the run. Format 1 has none."""
    recipe: Recipe
    started_from: str | None
    inherited: Provenance | None = None
    """Of the model that it started from, whose credits and terms still bind it."""
    train: list[str]
    validation: list[str]


def write_plan(path: Path, plan: Plan) -> None:
    write_atomically(path, msgspec.json.format(msgspec.json.encode(plan)))


def read_plan(path: Path) -> Plan:
    try:
        content = path.read_bytes()
        fields = msgspec.json.decode(content)
        if fields.get("format", 0) > RUN_FORMAT:
            raise ModelError(f"{path}: its format needs a newer gyri")
        plan = msgspec.convert(migrate_run(fields), Plan, str_keys=True)
    except (OSError, *MALFORMED_TABLE_ERRORS) as error:
        raise ModelError(f"{path}: the run's description is damaged ({error})") from error
    return plan


def resolve_resumed_recipe(stored: Plan, requested: Recipe, directory: Path) -> Recipe:
    """Return the recipe to resume with. The command's may differ only where that is harmless."""
    if stored.version != __version__:  # Built-in recipes change, so only the budget is taken.
        budget = {key: getattr(requested.training, key) for key in CHANGEABLE_TRAINING}
        training = msgspec.structs.replace(stored.recipe.training, **budget)
        return msgspec.structs.replace(stored.recipe, training=training)
    requested = msgspec.structs.replace(requested, skipped_checks=stored.recipe.skipped_checks)
    before, now = (msgspec.to_builtins(recipe) for recipe in (stored.recipe, requested))
    for settings in (before, now):
        settings["inference"] = settings["inference"]["planes"]
        settings["training"] |= dict.fromkeys(CHANGEABLE_TRAINING)
    if changed := [k for k in now if now[k] != before[k] and k not in CHANGEABLE_SECTIONS]:
        raise UsageError(
            f"{directory}: cannot resume with other settings in {', '.join(changed)}; "
            "repeat the first command, or start a new run with --from"
        )
    return requested


def adapt_to_parent(recipe: Recipe, parent: ModelCard) -> Recipe:
    """Give the recipe the parent's network and preparation, which its weights depend on."""
    sequences = parent.sequences[:1] if parent.predicts_brain else parent.sequences
    if len(recipe.sequences) != len(sequences):
        raise UsageError(
            f"the model {parent.name} takes {', '.join(sequences)}, "
            f"but the recipe has {', '.join(recipe.sequences)}"
        )
    try:
        return copy.replace(
            recipe,
            sequences=sequences if set(recipe.sequences) == set(sequences) else recipe.sequences,
            # Nothing would supervise a tissue head, so it would drift.
            network=copy.replace(parent.network, tissue_head=False),
            preparation=parent.preparation,
        )
    except ValueError as error:
        raise UsageError(f"the recipe does not suit the model {parent.name}: {error}") from error


def initialise_network(recipe: Recipe, parent: Path | None) -> nn.Module:
    torch.manual_seed(recipe.training.seed)
    labels = recipe.label_set
    network = build_network(recipe.network, len(recipe.sequences), len(labels.class_values))
    if parent is None:
        return network
    card, weights = model_files.read_card(parent), _load_label_weights(parent)
    if list(card.labels.values) != list(labels.values):
        _transfer_output_layers(weights, card.labels, recipe, network.state_dict())
    network.load_state_dict(weights)
    return network


def _load_label_weights(directory: Path) -> dict[str, Tensor]:
    """Load a model's weights as those of a network with source softmax, over its card's labels."""
    card = model_files.read_card(directory)
    source = model_files.find_model(card.weights_from) if card.weights_from else directory
    weights = safetensors.torch.load(model_files.read_model_file(source, card, model_files.WEIGHTS))
    for parameter in ("weight", "bias") if card.network.tissue_head else ():
        rows = weights.pop(f"tissues.{parameter}").float().unflatten(0, (len(TISSUE_CLASSES), -1))
        if card.weights_from:
            indices = [TISSUE_CLASSES.index(name) for name in card.labels.values]
            background = rows[[n for n in range(len(rows)) if n not in indices]].mean(dim=0)
            weights[f"labels.{parameter}"] = torch.cat([background, *rows[indices]])
    return weights


def _transfer_output_layers(
    weights: dict[str, Tensor], parent_labels: LabelSet, recipe: Recipe, fresh: dict[str, Tensor]
) -> None:
    """Resize the output layers in place. A label that the parent has keeps its rows."""
    old, new = (["", *labels.values] for labels in (parent_labels, recipe.label_set))
    wider = build_network(recipe.network, len(recipe.sequences), len(old) + 1).state_dict()
    shared = [name for name in new if name in old]
    for layer in [name for name, tensor in weights.items() if tensor.shape != wider[name].shape]:
        old_rows, weights[layer] = weights[layer].reshape(len(old), -1), fresh[layer].clone()
        for name in shared if len(shared) > 1 else ():
            weights[layer].view(len(new), -1)[new.index(name)] = old_rows[old.index(name)]


def build_card(
    recipe: Recipe, name: str, cases: list[str], inherited: Provenance | None
) -> ModelCard:
    """Build the trained model's card. A built-in recipe's description holds only for its data."""
    card, provenance = recipe.build_card(), _merge_provenance(recipe, cases, inherited)
    default_description = (
        recipe.name in list_bundled_recipes() and load_recipe(recipe.name).description
    )
    if not card.description or (
        card.description == default_description and not provenance.only_for_cases
    ):
        names = list(card.labels.values)
        labels = ", ".join(names) if len(names) <= MAX_DENSE_LABELS else f"{len(names)} labels"
        text = f"{labels} from {', '.join(card.sequences)}: a {card.network.kind}"
        card = msgspec.structs.replace(card, description=f"{text} trained on {len(cases)} cases")
    return msgspec.structs.replace(card, name=name, provenance=provenance)


def _merge_provenance(recipe: Recipe, cases: list[str], inherited: Provenance | None) -> Provenance:
    """Add the parent model's credits and terms, which still apply."""
    provenance = recipe.provenance
    if provenance.only_for_cases not in ("", compute_sha256(" ".join(cases).encode())[:12]):
        provenance = Provenance()
    provenance = copy.replace(provenance, data=provenance.data or f"{len(cases)} cases")
    sources = [provenance, inherited] if inherited else [provenance]
    credited = tuple(dict.fromkeys(credit for source in sources for credit in source.credits))
    terms = " ".join(dict.fromkeys(source.terms for source in sources)).strip()
    return msgspec.structs.replace(provenance, credits=credited, terms=terms)
