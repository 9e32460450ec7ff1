"""Running a model: from a conformed scan to the probabilities of its labels."""

from collections.abc import Callable
from functools import cached_property
from typing import Protocol

lazy import numpy as np

lazy from gyri.core.card import ModelCard
lazy from gyri.core.volume import Array, Volume
lazy from gyri.imaging.conform import NORMALISATIONS, Conformed
lazy from gyri.imaging.morphology import dilate
lazy from gyri.inference import planes, whole_brain
lazy from gyri.inference.model import Model
lazy from gyri.inference.scores import DenseScores, RankedScores, Scores, add_tissue_evidence
lazy from gyri.inference.volumetric import CellFeatures, SinglePassPrediction

__all__ = ["BrainPrediction", "predict", "predict_brain"]

# A tumour model takes each other sequence as the one that it most resembles.
SIMILAR_SEQUENCES = {"pd": "t2", "mp2rage": "t1", "ir": "t1"}
# In voxels of 1 mm. The smallest mass that is reported, 0.5 mL, is 10 mm across.
MASS_SEARCH_STEP = 6
# The class weight of a lesion in other sequences, where much of it looks like normal tissue.
WMH_WEIGHT_WITHOUT_FLAIR = 3.5
# The fractions of CSF, GM and WM that each region is compatible with. Other labels hold no CSF.
# The experts' cortex includes narrow sulci, a white-matter lesion can look like CSF, and CSF
# outside the ventricles is background.
TISSUE_CONTENT = {
    ("cortex", "cerebellum_cortex", "vermis_i_v", "vermis_vi_vii", "vermis_viii_x"): (0.25, 1, 0),
    ("deep_grey",): (0, 1, 0),
    ("cerebral_white_matter", "cerebellum_white_matter"): (0.5, 0, 1),
    ("ventricles",): (1, 0, 0),
}
OTHER_LABEL_CONTENT, BACKGROUND_CONTENT = (0, 1, 1), (1, 0, 0)


class BrainPrediction(Protocol):
    """Regions, tissues, a mass and white-matter lesions of one scan, each computed on first use."""

    conformed: Conformed
    card: ModelCard
    """That of the regions."""

    @property
    def tissues(self) -> DenseScores:
        """CSF, GM and WM. WM includes its lesions."""

    @property
    def mass(self) -> Array:
        """A probability on the network's grid."""

    @property
    def wmh(self) -> Array:
        """A probability on the network's grid."""

    @property
    def regions(self) -> RankedScores: ...

    def reduce_region_logits(self, voxels: Array, reduce: Callable[[Array], Array]) -> Array:
        """Apply `reduce` to the (voxel, class) logits of mask voxels, given as Fortran indices."""

    def release_features(self) -> None:
        """Free what only the regions need. It is computed again if they are asked for."""


class MultiModelPrediction:
    """The `BrainPrediction` of a card's `brain_models`, which share one conformed scan."""

    def __init__(self, model: Model, conformed: Conformed, sequence: str, has_dura: bool) -> None:
        self.conformed, self.card = conformed, model.load_brain_model("regions").card
        self._load_model, self._has_dura = model.load_brain_model, has_dura
        self._sequence = SIMILAR_SEQUENCES.get(sequence, sequence)

    @cached_property
    def tissues(self) -> DenseScores:
        model = self._load_model("tissues")
        scores = planes.predict(model, self.conformed.image, self.conformed.mask)
        return DenseScores(scores, self.conformed, model.card.labels)

    @cached_property
    def mass(self) -> Array:
        model, scan, mask = (
            self._load_model("mass"),
            self.conformed.image[..., 0],
            self.conformed.mask,
        )
        if self._has_dura:
            mask = ~dilate(~mask, int(model.card.traits.mask_inset_mm))
        sample = scan[::2, ::2, ::2][mask[::2, ::2, ::2]]
        scaling = NORMALISATIONS[model.card.preparation.normalisation](sample)
        image = np.zeros((*mask.shape, len(model.card.sequences)), np.float32, "F")
        image[..., model.card.sequences.index(self._sequence)] = scaling.apply(scan) * mask
        if model.card.network.is_volumetric:
            return np.asarray(1 - CellFeatures(model, image, mask).compute_probabilities()[..., 0])
        background = planes.predict_focused(model, image, mask, 1, MASS_SEARCH_STEP)[..., 0]
        return np.subtract(1, background, out=background)

    @cached_property
    def wmh(self) -> Array:
        model, conformed = self._load_model("wmh"), self.conformed
        background = planes.predict(model, conformed.image, conformed.mask, 1)[..., 0]
        lesion = (1 - background) * conformed.mask
        if self._sequence != "flair":
            lesion *= WMH_WEIGHT_WITHOUT_FLAIR / (1 + (WMH_WEIGHT_WITHOUT_FLAIR - 1) * lesion)
        return np.asarray(lesion)

    @cached_property
    def regions(self) -> RankedScores:
        """The tissue network, which sees 1 mm detail, refines the borders between tissues."""
        ranks, label_set = self._features.rank_labels(), self.card.labels
        self.release_features()
        content = np.array(
            [BACKGROUND_CONTENT, *[OTHER_LABEL_CONTENT] * len(label_set.values)], "f4"
        )
        for regions, fractions in TISSUE_CONTENT.items():
            values = [value for region in regions for value in label_set.region_values[region]]
            content[np.isin(label_set.class_values, values)] = fractions
        add_tissue_evidence(ranks, self.tissues.scores[..., 1:], content)
        return RankedScores(ranks, self.conformed, label_set)

    def reduce_region_logits(self, voxels: Array, reduce: Callable[[Array], Array]) -> Array:
        return self._features.reduce_logits(voxels, reduce)

    def release_features(self) -> None:
        vars(self).pop("_features", None)

    @cached_property
    def _features(self) -> whole_brain.CoarseFeatures:
        model = self._load_model("regions")
        return whole_brain.CoarseFeatures(model, self.conformed.image, self.conformed.mask)


def predict(model: Model, conformed: Conformed, excluded: Volume | None = None) -> Scores:
    """Predict the model's labels. The model sees `excluded`, but no label is given there."""
    card, image, mask = model.card, conformed.image, conformed.mask
    scores: Scores
    if card.network.labels_voxels:
        features = (CellFeatures if card.network.is_volumetric else whole_brain.CoarseFeatures)(
            model, image, mask
        )
        if card.ranks_labels:
            scores = RankedScores(features.rank_labels(), conformed, card.labels)
        else:
            scores = DenseScores(features.compute_probabilities(), conformed, card.labels, mask)
    else:
        predict_planes = planes.predict_focused if card.inference.focus else planes.predict
        scores = DenseScores(predict_planes(model, image, mask), conformed, card.labels)
    return scores.exclude(excluded) if excluded else scores


def predict_brain(
    model: Model, conformed: Conformed, sequence: str = "t1", *, has_dura: bool = False
) -> BrainPrediction:
    """Predict with a model whose card `predicts_brain`. `has_dura` is for an intracranial mask."""
    if model.card.network.tissue_head:
        return SinglePassPrediction(model, conformed)
    return MultiModelPrediction(model, conformed, sequence, has_dura)
