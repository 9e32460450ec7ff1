"""A residual 3D U-Net on cells of 2x2x2 voxels, and a perceptron that labels each cell's voxels.

Cell grids are indexed (z, y, x), the memory order of NIfTI arrays, so that inference does not
transpose the scan. A cell's voxels are indexed 4 * dx + 2 * dy + dz.
"""

from collections.abc import Sequence
from itertools import pairwise

import torch
from torch import Tensor, nn
from torch.nn import functional

from gyri.core.card import CELL_VOXELS, TISSUE_CLASSES, NetworkSpec

# A batch holds few volumes, so the running statistics average over many steps.
NORM_MOMENTUM = 0.01


def fold_cells(volumes: Tensor) -> Tensor:
    """Reshape (batch, channel, x, y, z) to (batch, z / 2, y / 2, x / 2, channel * 8)."""
    batch, channels, x, y, z = volumes.shape
    split = volumes.reshape(batch, channels, x // 2, 2, y // 2, 2, z // 2, 2)
    return split.permute(0, 6, 4, 2, 1, 3, 5, 7).flatten(4)


def unfold_cells(cells: Tensor) -> Tensor:
    """Invert `fold_cells`."""
    batch, z, y, x, _ = cells.shape
    split = cells.reshape(batch, z, y, x, -1, 2, 2, 2)
    return split.permute(0, 4, 3, 5, 2, 6, 1, 7).reshape(batch, -1, 2 * x, 2 * y, 2 * z)


class ConvolutionUnit(nn.Module):
    def __init__(self, convolution: nn.Conv3d | nn.ConvTranspose3d) -> None:
        super().__init__()
        self.convolution = convolution
        self.norm = nn.BatchNorm3d(convolution.out_channels, momentum=NORM_MOMENTUM)
        self.relu = nn.ReLU()

    def forward(self, features: Tensor, box: Tensor | None, skip: Tensor | None = None) -> Tensor:
        features = self.norm(self.convolution(features))
        features = self.relu(features if skip is None else features + skip)
        return features if box is None else features * box  # type: ignore[no-any-return]


def _build_unit(input_width: int, output_width: int) -> ConvolutionUnit:
    return ConvolutionUnit(nn.Conv3d(input_width, output_width, 3, padding=1, bias=False))


class ResidualBlock(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.first, self.second = _build_unit(width, width), _build_unit(width, width)

    def forward(self, features: Tensor, box: Tensor | None) -> Tensor:
        output: Tensor = self.second(self.first(features, box), box, features)
        return output


class CellTrunk(nn.Module):
    def __init__(self, input_width: int, widths: Sequence[int]) -> None:
        super().__init__()
        self.stem = _build_unit(input_width, widths[0])
        self.first = _build_unit(widths[0], widths[0])
        self.down = nn.ModuleList(
            ConvolutionUnit(nn.Conv3d(fine, coarse, 2, 2, bias=False))
            for fine, coarse in pairwise(widths)
        )
        self.encoder = nn.ModuleList(ResidualBlock(width) for width in widths[1:])
        self.decoder = nn.ModuleList(ResidualBlock(width) for width in widths[:0:-1])
        self.up = nn.ModuleList(
            ConvolutionUnit(nn.ConvTranspose3d(coarse, fine, 2, 2, bias=False))
            for coarse, fine in pairwise(widths[::-1])
        )
        self.last = _build_unit(widths[0], widths[0])

    def forward(
        self, cells: Tensor, cell_indices: Tensor, box: Tensor | None = None
    ) -> tuple[Tensor, Tensor]:
        """Return the last and the first level's features, each (index, feature).

        `cell_indices` are flat over the batch. `box`, a mask on the coarsest grid, zeroes the
        features outside it, which equals cropping the input to it.
        """
        boxes = [
            None if box is None else functional.interpolate(box, scale_factor=2**exponent)
            for exponent in range(len(self.down), -1, -1)
        ]
        features = self.first(self.stem(cells.movedim(-1, 1), boxes[0]), boxes[0])
        skips = []
        for down, block, level_box in zip(self.down, self.encoder, boxes[1:], strict=True):
            skips.append(features)
            features = block(down(features, level_box), level_box)
        for block, up, skip in zip(self.decoder, self.up, skips[::-1], strict=True):
            features = up(block(features, boxes.pop()), boxes[-1], skip)
        last, first = (
            part.movedim(1, -1).reshape(-1, part.shape[1]).index_select(0, cell_indices)
            for part in (self.last(features, None), skips[0])
        )
        return last, first


class VolumetricUNet(nn.Module):
    def __init__(self, spec: NetworkSpec, sequence_count: int, class_count: int) -> None:
        super().__init__()
        input_width, hidden_width = sequence_count * CELL_VOXELS, spec.fusion_widths[0]
        self.trunk = CellTrunk(input_width, spec.widths)
        self.hidden = nn.Linear(2 * spec.widths[0] + input_width, hidden_width)
        self.labels = nn.Linear(hidden_width, class_count * CELL_VOXELS)
        self.tissues = None
        if spec.tissue_head:
            self.tissues = nn.Linear(hidden_width, len(TISSUE_CLASSES) * CELL_VOXELS)

    def compute_hidden(
        self, cells: Tensor, cell_indices: Tensor, box: Tensor | None = None
    ) -> Tensor:
        """Return the perceptron's hidden layer as (index, unit)."""
        last, first = self.trunk(cells, cell_indices, box)
        intensities = cells.flatten(0, 3)[cell_indices].to(last.dtype)
        return functional.relu(self.hidden(torch.cat([last, first, intensities], dim=1)))

    def forward(self, images: Tensor, voxels: Tensor) -> Tensor:
        """Return logits as (batch, voxel, class). `voxels` holds (batch, voxel, axis) indices."""
        cells = fold_cells(images)
        batch, depth, height, width, _ = cells.shape
        x, y, z = voxels.flatten(0, 1).unbind(-1)
        sample = torch.arange(batch, device=voxels.device).repeat_interleave(voxels.shape[1])
        cell_indices = ((sample * depth + z // 2) * height + y // 2) * width + x // 2
        logits = split_voxels(self.labels(self.compute_hidden(cells, cell_indices)))
        offsets = x % 2 * 4 + y % 2 * 2 + z % 2
        rows = torch.arange(len(offsets), device=voxels.device)
        return logits[rows, offsets].view(batch, voxels.shape[1], -1)


def split_voxels(outputs: Tensor) -> Tensor:
    """Reshape an output layer's (cell, class * 8) to (cell, 8, class)."""
    return outputs.view(len(outputs), -1, CELL_VOXELS).mT
