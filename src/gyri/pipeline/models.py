"""The models of a run, resolved before its first step."""

import hashlib
from dataclasses import dataclass
from functools import cached_property

import msgspec

from gyri.core.card import BrainRole
from gyri.core.record import AuxiliaryModel, Fingerprint
from gyri.inference.model import Model, load_model
from gyri.io.model_files import load_task
from gyri.pipeline.postprocessing import detects_mass

CLASSIFIER_MODEL, BRAIN_MODEL, TISSUE_TASK = "survey", "anatomy", "tissue"


@dataclass(frozen=True)
class ModelSet:
    main: Model
    classifier: Model
    brain: Model | None = None
    """The model that gives the mass, the tissue volumes and the lesions' locations."""
    with_tissue: bool = False

    @property
    def threads(self) -> int:
        return self.main.threads

    @property
    def companion(self) -> AuxiliaryModel | None:
        """The tissue labels whose volumes join those of `main`, if any do."""
        if self.brain and (self.with_tissue or self.main.card.traits.companion):
            return AuxiliaryModel(name=TISSUE_TASK, labels=load_task(TISSUE_TASK).labels)
        return None

    def list_networks(self, *, optional: bool = True) -> list[Model]:
        """Return the models whose networks run, in order. `optional` ones run for some cases."""
        card, traits = self.main.card, self.main.card.traits
        networks = [self.classifier, *[self.main] * (not card.predicts_brain)]
        if not (brain := self.brain):
            return networks
        is_used: dict[BrainRole, bool] = {
            "mass": detects_mass(card),
            "tissues": bool(self.companion) or traits.head_size,
            "regions": optional or traits.lesions or card.ranks_labels,
            "wmh": traits.zones or (optional and card.predicts_brain and card.ranks_labels),
        }
        roles = [role for role in brain.card.brain_models if is_used[role]]
        return networks + (list(map(brain.load_brain_model, roles)) or [brain])

    @cached_property
    def fingerprints(self) -> tuple[Fingerprint, ...]:
        """The name and digest of every model that runs, `main` first."""
        models = self.main, *self.list_networks()
        fingerprints = (Fingerprint(name=m.card.name, sha256=m.card.digest) for m in models)
        return tuple(dict.fromkeys(fingerprints))

    @property
    def digest(self) -> str:
        """The cache key: it changes with the weights or settings of any model."""
        return hashlib.sha256(msgspec.json.encode(self.fingerprints)).hexdigest()

    def compile(self) -> None:
        for model in self.list_networks(optional=False):
            model.compile()


def resolve_models(main: Model, *, with_tissue: bool = False) -> ModelSet:
    """Return `main` and the bundled models that its card asks for, on its device and threads."""
    card, traits = main.card, main.card.traits
    needs_brain = with_tissue, traits.companion, traits.atlas, traits.mass_value, traits.zones
    brain = None
    if card.predicts_brain:
        brain = main.weights_owner
    elif "human" not in card.skipped_checks and any(needs_brain):
        brain = load_model(BRAIN_MODEL, main.threads, main.device)
    classifier = load_model(CLASSIFIER_MODEL, main.threads, main.device)
    return ModelSet(main, classifier, brain, with_tissue)
