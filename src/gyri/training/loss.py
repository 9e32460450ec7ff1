"""Cross-entropy over classes plus soft Dice over regions, both inside the mask."""

from typing import NamedTuple

import torch
from torch import Tensor, distributed, nn

from gyri.training.recipe import Targets

# In voxels. It keeps a region that is absent from a batch from giving 0/0.
SMOOTHING = 10.0
TINY = 1e-25


class SampledVoxels(NamedTuple):
    """The truth of voxels that were sampled from whole brains or crops, rare targets more often."""

    targets: Tensor
    """(brain, voxel)."""
    odds: Tensor
    """(brain, target): the chance that a voxel with this target had of being sampled."""


Truth = Tensor | SampledVoxels
"""For slabs, each target's fraction of each voxel, which is 0 outside the mask."""


class RegionLoss(nn.Module):
    partial: Tensor
    members: Tensor
    inside: Tensor
    known: Tensor

    def __init__(self, targets: Targets, dice_weight: float) -> None:
        super().__init__()
        partial = targets.allowed[targets.allowed.shape[1] :]
        tables = {"members": targets.members, "inside": targets.inside, "known": targets.known}
        for name, table in (tables | {"partial": partial}).items():
            self.register_buffer(name, torch.tensor(table, dtype=torch.float32))
        self.dice_weight = dice_weight

    def compute_sums(self, logits: Tensor, truth: Truth, *, hard: bool = False) -> Tensor:
        """Cross-entropy, voxels, then each region's overlap and size. They add across batches.

        With `hard`, overlaps are those of the labels rather than of the probabilities.
        """
        if isinstance(truth, SampledVoxels):
            entropy, voxels, confusion = self._sum_voxels(logits, truth, hard)
        else:
            entropy, voxels, confusion = self._sum_slabs(logits, truth, hard)
        predicted = self.members @ confusion.T
        return torch.cat(
            [
                torch.stack([entropy, voxels]),
                (predicted * self.inside).sum(dim=1),
                (predicted * self.known).sum(dim=1) + self.inside @ confusion.sum(dim=1),
            ]
        )

    def _sum_slabs(self, logits: Tensor, fractions: Tensor, hard: bool) -> tuple[Tensor, ...]:
        fractions = fractions.flatten(0, 1).flatten(2)
        scores = logits.flatten(0, 1).float().contiguous().flatten(2).softmax(dim=1)
        likelihood = torch.cat([scores, self.partial @ scores], dim=1)
        confusion = (fractions @ (_to_one_hot(scores, 1) if hard else scores).mT).sum(dim=0)
        return -(fractions * (likelihood + TINY).log()).sum(), fractions.sum(), confusion

    def _sum_voxels(self, logits: Tensor, sampled: SampledVoxels, hard: bool) -> tuple[Tensor, ...]:
        """The odds enter the likelihood, so the network learns the brain's class priors."""
        scores, classes = logits.float().softmax(dim=2), logits.shape[2]
        odds, targets = sampled.odds[:, :classes], sampled.targets
        biased = scores @ torch.cat([odds[:, None], odds[:, None] * self.partial], dim=1).mT
        clamped = targets.clamp(max=classes - 1)
        of_class = scores.gather(2, clamped[..., None])[..., 0] * odds.gather(1, clamped)
        of_region = biased.gather(2, (targets - clamped)[..., None])[..., 0]
        likelihood = torch.where(targets < classes, of_class, of_region) / biased[..., 0]
        brains, count = sampled.odds.shape
        rows = targets + count * torch.arange(brains, device=targets.device)[:, None]
        confusion = scores.new_zeros(brains * count, classes).index_add(
            0, rows.flatten(), (_to_one_hot(scores, 2) if hard else scores).flatten(0, 1)
        )
        confusion = (confusion.view(brains, count, classes) / sampled.odds[..., None]).sum(dim=0)
        return -(likelihood + TINY).log().sum(), scores.new_tensor(targets.numel()), confusion

    def compute_dice(self, sums: Tensor) -> Tensor:
        overlap, size = sums[2:].chunk(2)
        return (2 * overlap + SMOOTHING) / (size + SMOOTHING)

    def compute_total(self, sums: Tensor) -> Tensor:
        return sums[0] / sums[1].clamp(min=1) + self.dice_weight * (
            1 - self.compute_dice(sums).mean()
        )

    def forward(self, logits: Tensor, truth: Truth) -> Tensor:
        sums = self.compute_sums(logits, truth)
        if distributed.is_initialized():
            # Dice is not a mean over samples, so its sums are pooled over all processes. The
            # factor undoes the averaging of gradients that follows.
            pooled = sums.detach().clone()
            distributed.all_reduce(pooled)
            sums = pooled + (sums - sums.detach()) * distributed.get_world_size()
        return self.compute_total(sums)


def _to_one_hot(scores: Tensor, axis: int) -> Tensor:
    return torch.zeros_like(scores).scatter_(axis, scores.argmax(axis, keepdim=True), 1)
