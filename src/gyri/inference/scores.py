"""Probabilities on the network's grid, and the labels and volumes that they give on the scan's."""

import copy
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, Protocol

import numpy as np

from gyri.core.labels import LabelSet
from gyri.core.volume import Array, Box, Volume
from gyri.imaging.conform import Conformed
from gyri.imaging.morphology import find_label_boxes
from gyri.imaging.resampling import resize, resize_by_slab, resize_part

PROBABILITY_STEPS = 255
MIN_COVERAGE = 1e-3
# Dice on miccai/val changes by 0.002 for weights from 1 to 3.
TISSUE_WEIGHT, MIN_TISSUE_FIT = 2, 0.01


class Decision(NamedTuple):
    labels: Array
    """On the scan's grid."""
    filled_voxels: dict[int, float]
    """For each label value, its probabilities summed over the scan's voxels."""


class Scores(Protocol):
    @property
    def conformed(self) -> Conformed: ...

    def decide(self) -> Decision: ...

    def compute_probability(self, region: str) -> Array:
        """Return the region's probability in the frame's box, at the scan's resolution."""

    def estimate_dice(self, region: str) -> float | None:
        """Return the Dice that calibrated probabilities imply, or None for an empty region."""

    def exclude(self, part: Volume) -> Scores:
        """Return the same scores with no label in `part`, a mask on the scan's grid."""


@dataclass(eq=False)
class DenseScores:
    scores: Array
    """(x, y, z, class)."""
    conformed: Conformed
    label_set: LabelSet
    valid: Array | None = None
    """Where `scores` holds predictions, if not everywhere. Resampling ignores the other voxels."""

    def decide(self) -> Decision:
        """Label a voxel if that is likelier than not, with its likeliest label."""
        conformed, values = self.conformed, list(self.label_set.values.values())
        shape = conformed.frame.box_shape
        labels, filled = np.zeros(shape, np.uint8, order="F"), dict.fromkeys(values, 0.0)
        classes = (resize_by_slab(self.scores[..., n + 1], shape) for n in range(len(values)))
        for weight, *slabs in zip(self._generate_weights(), *classes, strict=True):
            box, template = slabs[0]
            best, total = np.zeros_like(template), np.zeros_like(template)
            for value, (_, slab) in zip(values, slabs, strict=True):
                probability = slab * weight
                np.copyto(labels[box], value, where=probability > best)
                np.maximum(best, probability, out=best)
                total += probability
                filled[value] += float(probability.sum())
            labels[box] *= total > 0.5
        return Decision(conformed.frame.uncrop(labels), filled)

    def compute_probability(self, region: str) -> Array:
        probability = sum_region_probability(self.scores, self.label_set, region)
        weight = np.concatenate(list(self._generate_weights()), axis=2)
        return np.asarray(resize(probability, self.conformed.frame.box_shape) * weight)

    def estimate_dice(self, region: str) -> float | None:
        sample = np.s_[::2, ::2, ::2]
        probability = sum_region_probability(self.scores[sample], self.label_set, region)
        probability = probability * self.conformed.mask[sample]
        chosen = probability[probability > 0.5]
        return float(2 * chosen.sum() / (chosen.size + probability.sum())) if chosen.size else None

    def exclude(self, part: Volume) -> DenseScores:
        return copy.replace(self, conformed=self.conformed.without(part))

    def _generate_weights(self) -> Iterator[Array]:
        """Yield the factor on resampled scores for each slab of `resize_by_slab`."""
        frame, scan_mask = self.conformed.frame, self.conformed.scan_mask
        is_resampled = self.valid is not None and frame.shape != frame.box_shape
        source = self.valid if self.valid is not None and is_resampled else scan_mask
        for box, coverage in resize_by_slab(source, frame.box_shape):
            yield scan_mask[box] / np.maximum(coverage, MIN_COVERAGE) if is_resampled else coverage


@dataclass(eq=False)
class RankedScores:
    """Scores of an atlas, whose classes are too many to keep: each voxel's likeliest two."""

    ranks: Array
    """(x, y, z, 3), as from `encode_ranks`, and 0 outside the mask."""
    conformed: Conformed
    label_set: LabelSet

    def decide(self) -> Decision:
        frame, values = self.conformed.frame, self.label_set.class_values
        classes = self.ranks[..., 0]
        if frame.shape != frame.box_shape:
            classes, best = (np.zeros(frame.box_shape, dtype, "F") for dtype in ("u1", "f4"))
            for index, box, probability in self._resample_classes(range(len(values))):
                classes[box][probability > best[box]] = index
                np.maximum(best[box], probability, out=best[box])
            classes *= self.conformed.scan_mask
        ratio = frame.network_grid.voxel_ml / frame.grid.voxel_ml
        filled = dict(zip(values[1:].tolist(), (ratio * self._sums[2, 1:]).tolist(), strict=True))
        return Decision(frame.uncrop(values.take(classes.T).T), filled)

    def compute_probability(self, region: str) -> Array:
        total = np.zeros(self.conformed.frame.box_shape, np.float32, "F")
        for _, box, probability in self._resample_classes(self._region_classes[region]):
            total[box] += probability
        return np.asarray(total * self.conformed.scan_mask)

    def estimate_dice(self, region: str) -> float | None:
        chosen, agreed, filled = self._sums[:, self._region_classes[region]].sum(axis=1)
        return float(2 * agreed / (chosen + filled)) if chosen else None

    def exclude(self, part: Volume) -> RankedScores:
        conformed = self.conformed.without(part)
        return copy.replace(self, ranks=self.ranks * conformed.mask[..., None], conformed=conformed)

    @cached_property
    def _region_classes(self) -> dict[str, list[int]]:
        indices = {value: index for index, value in enumerate(self.label_set.class_values.tolist())}
        return {
            region: [indices[value] for value in values]
            for region, values in self.label_set.region_values.items()
        }

    @cached_property
    def _sums(self) -> Array:
        """For each class: its voxel count, its probability in those, and its whole probability."""
        count, mask = len(self.label_set.class_values), self.conformed.mask.T
        first, second, steps = (plane[mask] for plane in self.ranks.T)
        chosen, is_mixed = np.bincount(first, minlength=count), steps > 0
        fraction = steps[is_mixed] / PROBABILITY_STEPS
        agreed = chosen - np.bincount(first[is_mixed], fraction, count)
        return np.array([chosen, agreed, agreed + np.bincount(second[is_mixed], fraction, count)])

    @cached_property
    def _boxes(self) -> dict[int, Box]:
        first, second = (find_label_boxes(self.ranks[..., rank]) for rank in (0, 1))
        return {
            index: tuple(
                slice(min(a.start, b.start), max(a.stop, b.stop))
                for a, b in zip(first.get(index, box), second.get(index, box), strict=True)
            )
            for index, box in (first | second).items()
        }

    def _resample_classes(self, indices: Sequence[int]) -> Iterator[tuple[int, Box, Array]]:
        """Yield each class's probability in a box of the frame, at the scan's resolution."""
        frame = self.conformed.frame
        for index in filter(self._boxes.__contains__, indices):
            first, second, steps = np.moveaxis(self.ranks[self._boxes[index]], 3, 0)
            total = (first == index) * (PROBABILITY_STEPS - steps) + (second == index) * steps
            box, resampled = resize_part(total, self._boxes[index], frame.shape, frame.box_shape)
            yield index, box, resampled / PROBABILITY_STEPS


def encode_ranks(first: Array, second: Array, logit_gap: Array) -> Array:
    """Stack the two likeliest classes, and the second's fraction of both in steps, as uint8."""
    odds = np.exp(-logit_gap)
    steps = np.rint(PROBABILITY_STEPS * odds / (1 + odds)).astype(np.uint8)
    return np.array([first, np.where(steps, second, first), steps], np.uint8)


def add_tissue_evidence(ranks: Array, tissues: Array, content: Array) -> None:
    """Weight each voxel's two classes by how well their `content` fits `tissues`, in place.

    `tissues` is (x, y, z, tissue), and `content` is (class, tissue).
    """
    for section, probabilities in zip(
        np.moveaxis(ranks.T, 1, 0), np.moveaxis(tissues.T, 1, 0), strict=True
    ):
        is_mixed = section[2] > 0
        first, second, steps = section[:, is_mixed]
        rows = probabilities[:, is_mixed]
        first_fit, second_fit = (
            (content.T.take(classes, axis=1) * rows).sum(axis=0) + MIN_TISSUE_FIT
            for classes in (first, second)
        )
        gap = np.log(PROBABILITY_STEPS / steps - 1) + TISSUE_WEIGHT * np.log(first_fit / second_fit)
        pair = np.where(gap < 0, [second, first], [first, second])
        section[:, is_mixed] = encode_ranks(pair[0], pair[1], np.abs(gap))


def compute_softmax(logits: Array) -> Array:
    """Apply a softmax along the first axis, in place: numpy is slow along a short last one."""
    logits -= logits.max(axis=0)
    np.exp(logits, out=logits)
    logits /= logits.sum(axis=0)
    return logits


def sum_region_probability(scores: Array, label_set: LabelSet, region: str) -> Array:
    members = np.flatnonzero(np.isin(label_set.class_values, label_set.region_values[region]))
    return np.asarray(sum(scores[..., index] for index in members))
