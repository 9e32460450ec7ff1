"""Cross-entropy for partial labels, plus soft Dice."""

import numpy as np
import torch
from torch import Tensor, nn

from gyri.nets.volumetric import VolumetricUNet, fold_cells, split_voxels
from tools.datasets.labelled_brains import CEREBRAL_WM, FIRST_CORTEX_ID
from tools.volumetric import targets

EXCLUDED_LOGIT = -1e4


class PartialLabelLoss(nn.Module):
    bitmasks: Tensor

    def __init__(self, network: VolumetricUNet, table: list[tuple[list[int], list[int]]]) -> None:
        super().__init__()
        self.network = network
        bitmasks = [[sum(1 << index for index in classes) for classes in row] for row in table]
        self.register_buffer("bitmasks", torch.tensor(bitmasks).int())

    def compute_cross_entropy(self, logits: Tensor, codes: Tensor) -> tuple[Tensor, Tensor]:
        """Return each voxel's loss and probabilities."""
        bits = 1 << torch.arange(logits.shape[-1], device=logits.device)
        is_correct, is_excluded = ((self.bitmasks[codes, n, None] & bits) > 0 for n in (0, 1))
        logits = logits.masked_fill(is_excluded, EXCLUDED_LOGIT)
        total = logits.logsumexp(-1)
        loss = total - logits.masked_fill(~is_correct, EXCLUDED_LOGIT).logsumexp(-1)
        return loss, (logits - total[..., None]).exp()


class BrainLoss(PartialLabelLoss):
    border_sides: Tensor

    def __init__(self, network: VolumetricUNet) -> None:
        super().__init__(network, targets.TISSUE_TARGETS)
        sides, ids = np.zeros(256, np.int32), targets.REGION_IDS
        sides[: len(ids)] = (ids >= FIRST_CORTEX_ID) + 2 * np.isin(ids, CEREBRAL_WM)
        self.register_buffer("border_sides", torch.from_numpy(sides))

    def forward(
        self,
        images: Tensor,
        box: Tensor,
        target: Tensor,
        mask: Tensor,
        cell_indices: Tensor,
        is_coarse: Tensor,
    ) -> Tensor:
        """`target` and `mask` are (batch, cell, 8), of the cells at `cell_indices`."""
        network, cells = self.network, fold_cells(images)
        assert network.tissues is not None
        offsets = torch.arange(len(cells), device=cells.device)[:, None] * cells[0, ..., 0].numel()
        with torch.autocast(images.device.type, torch.bfloat16, enabled=images.is_cuda):
            hidden = network.compute_hidden(
                cells, (cell_indices + offsets).flatten(), box.to(images.dtype)
            )
            region_logits, tissue_logits = (
                split_voxels(layer(hidden)).float().unflatten(0, target.shape[:2])
                for layer in (network.labels, network.tissues)
            )
        regions, codes = target % targets.CODE_STEP, target // targets.CODE_STEP

        # In coarse labels, cortex and cerebral white matter do not compete with each other.
        sides = (self.border_sides[regions] * is_coarse[:, None, None])[..., None]
        is_excluded = sides * self.border_sides[: targets.REGION_COUNT] == 2
        log_probabilities = region_logits.masked_fill(is_excluded, EXCLUDED_LOGIT).log_softmax(-1)
        is_known = (mask & (regions != targets.UNKNOWN_REGION))[..., None]
        classes = torch.arange(targets.REGION_COUNT, device=mask.device)
        one_hot = is_known & (regions[..., None] == classes)
        region_loss = -(log_probabilities * one_hot).sum() / mask.sum()
        region_dice = compute_dice_loss(log_probabilities.exp() * is_known, one_hot, (0, 1, 2), 20)

        tissue_loss, probabilities = self.compute_cross_entropy(tissue_logits, codes)
        is_certain = mask & (codes != targets.WM_OR_WMH) & (codes != targets.NOT_MASS)
        lesions = probabilities[..., targets.WMH] * is_certain, mask & (codes == targets.WMH)
        lesion_dice = compute_dice_loss(*lesions, (0, 1, 2), 200)
        tissue_loss = (tissue_loss * mask).sum() / mask.sum()
        total: Tensor = region_loss + 0.7 * region_dice.mean() + tissue_loss + 0.15 * lesion_dice
        return total


class TumorLoss(PartialLabelLoss):
    def __init__(self, network: VolumetricUNet) -> None:
        super().__init__(network, targets.TUMOR_TARGETS)

    def forward(
        self, images: Tensor, box: Tensor, target: Tensor, mask: Tensor, dice_weights: Tensor
    ) -> Tensor:
        """`dice_weights` is (batch, 4), for the whole tumour, core, enhancing part and cavity."""
        cells = fold_cells(images)
        indices = torch.arange(cells[..., 0].numel(), device=cells.device)
        with torch.autocast(images.device.type, torch.bfloat16, enabled=images.is_cuda):
            outputs = self.network.labels(
                self.network.compute_hidden(cells, indices, box.to(images.dtype))
            )
        logits = split_voxels(outputs).float().unflatten(0, (len(cells), -1))
        codes, mask = (fold_cells(volume[:, None]).flatten(1, 3) for volume in (target, mask))
        loss, probabilities = self.compute_cross_entropy(logits, codes)
        _, core, oedema, enhancing, cavity = probabilities.unbind(-1)
        is_enhancing, is_cavity = codes == targets.ENHANCING, codes == targets.CAVITY
        pairs = (
            (core + oedema + enhancing, (codes > 0) & ~is_cavity),
            (
                core + enhancing,
                (codes == targets.CORE) | (codes == targets.ANY_CORE) | is_enhancing,
            ),
            (enhancing, is_enhancing),
            (cavity, is_cavity),
        )
        dice = [compute_dice_loss(p * mask, actual & mask, (1, 2), 300) for p, actual in pairs]
        dice_loss = (torch.stack(dice, -1) * dice_weights).mean(0).sum() / 3
        total: Tensor = 5 * (loss * mask).sum() / mask.sum() + dice_loss
        return total


def compute_dice_loss(
    predicted: Tensor, actual: Tensor, dimensions: tuple[int, ...], smoothing: float
) -> Tensor:
    overlap, total = (predicted * actual).sum(dimensions), (predicted + actual).sum(dimensions)
    return 1 - (2 * overlap + smoothing) / (total + smoothing)
