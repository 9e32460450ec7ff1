"""A network that sees the whole brain at once, coarsely, and then labels voxel by voxel."""

import itertools
from itertools import pairwise

import torch
from torch import Tensor, nn
from torch.nn import functional

from gyri.core.card import NetworkSpec
from gyri.imaging.pose import NEIGHBOURS
from gyri.imaging.resampling import make_resize_matrix
from gyri.nets.unet import build_unit

# The map of position has one value for this many voxels of the grid, along each axis.
POSITION_STEP = 8


class Residual(nn.Module):
    def __init__(self, spec: NetworkSpec, width: int) -> None:
        super().__init__()
        self.body = nn.Sequential(
            build_unit(spec, width, width), build_unit(spec, width, width, relu=False)
        )
        self.relu = nn.ReLU(inplace=True)

    def forward(self, features: Tensor) -> Tensor:
        result: Tensor = self.relu(features + self.body(features))
        return result


class Trunk(nn.Module):
    """A residual U-Net from brains in the standard pose to features at its two finest levels."""

    def __init__(self, spec: NetworkSpec, sequence_count: int) -> None:
        super().__init__()
        first, second = spec.widths[:2]
        self.stem = nn.Sequential(
            build_unit(spec, sequence_count, first), build_unit(spec, first, first)
        )
        self.down = nn.ModuleList(nn.Conv3d(a, b, 2, 2) for a, b in pairwise(spec.widths))
        self.encoder = nn.ModuleList(Residual(spec, width) for width in spec.widths[1:])
        decoder_widths = list(pairwise(spec.widths[:0:-1]))
        self.up = nn.ModuleList(nn.ConvTranspose3d(a, b, 2, 2) for a, b in decoder_widths)
        self.decoder = nn.ModuleList(Residual(spec, width) for _, width in decoder_widths)
        knots = [max(side // POSITION_STEP, 1) for side in spec.grid]
        self.position = nn.Parameter(torch.zeros(*knots, second))
        for axis, (count, side) in enumerate(zip(knots, spec.grid, strict=True)):
            stretch = torch.from_numpy(make_resize_matrix(count, side // 2))
            self.register_buffer(f"stretch{axis}", stretch, persistent=False)

    def forward(self, brains: Tensor) -> tuple[Tensor, Tensor]:
        """Takes (brain, sequence, x, y, z), and gives the features as (brain, x, y, z, feature)."""
        fine = features = self.stem(brains)
        skips: list[Tensor] = []
        for down, block in zip(self.down, self.encoder, strict=True):
            features = down(features)
            features = block(features if skips else features + self._upsample_position(brains))
            skips.append(features)
        for up, block, skip in zip(self.up, self.decoder, skips[-2::-1], strict=True):
            features = block(up(features) + skip)
        return fine.movedim(1, -1), features.movedim(1, -1)

    def _upsample_position(self, brains: Tensor) -> Tensor:
        # Tied to the input, or the exported graph would store it stretched: 15 MB for anatomy.
        values = self.position + 0 * brains[0, 0, 0, 0, 0]
        for axis in (2, 1, 0):
            stretch = self.get_buffer(f"stretch{axis}")
            values = (stretch @ values).movedim(2, 0)
        return values[None].movedim(-1, 1)


class Head(nn.Module):
    """A perceptron on each voxel: the features at its place, and its neighbours' intensities."""

    corners: Tensor

    def __init__(self, spec: NetworkSpec, sequence_count: int, class_count: int) -> None:
        super().__init__()
        self.grid, self.widths = spec.grid, spec.widths
        first, second = spec.fusion_widths
        inputs = sum(spec.widths[:2]) + sequence_count * len(NEIGHBOURS)
        self.layers = nn.Sequential(
            *(nn.Linear(inputs, first), nn.ReLU(inplace=True)),
            *(nn.Linear(first, second), nn.ReLU(inplace=True)),
            nn.Linear(second, class_count),
        )
        corners = torch.tensor(list(itertools.product((0.0, 1.0), repeat=3)))
        self.register_buffer("corners", corners, persistent=False)

    def forward(self, fine: Tensor, coarse: Tensor, coordinates: Tensor, samples: Tensor) -> Tensor:
        """Of one brain. `coordinates` is (3, voxel) from -1 to 1, and `samples` (sample, voxel)."""
        logits: Tensor = self.layers(self.gather(fine, coarse, coordinates, samples))
        return logits

    def gather(self, fine: Tensor, coarse: Tensor, coordinates: Tensor, samples: Tensor) -> Tensor:
        with torch.autocast(coordinates.device.type, enabled=False):
            features = [
                self._interpolate(table, coordinates, n) for table, n in ((fine, 1), (coarse, 2))
            ]
        return torch.cat([*features, samples.T], dim=1)

    def _interpolate(self, table: Tensor, coordinates: Tensor, step: int) -> Tensor:
        """Trilinear interpolation, as the one such operation that OpenVINO has in 3D."""
        x, y, z = (side // step for side in self.grid)
        sides, strides = (
            coordinates.new_tensor([[x], [y], [z]]),
            coordinates.new_tensor([[y * z, z, 1]]),
        )
        position = torch.minimum(
            ((coordinates + 1) * (sides / 2) - 0.5).clamp(min=0), sides - 1.001
        )
        low = position.floor()
        fractions = (1 - self.corners)[..., None] + (2 * self.corners - 1)[..., None] * (
            position - low
        )
        weights = fractions[:, 0] * fractions[:, 1] * fractions[:, 2]
        rows = (strides @ low).T + strides @ self.corners.T
        return functional.embedding_bag(
            rows.int(),
            table.reshape(-1, self.widths[step - 1]).float(),
            mode="sum",
            per_sample_weights=weights.T.contiguous(),
        )


class WholeBrain(nn.Module):
    def __init__(self, spec: NetworkSpec, sequence_count: int, class_count: int) -> None:
        super().__init__()
        self.trunk, self.head = Trunk(spec, sequence_count), Head(spec, sequence_count, class_count)

    def forward(self, brains: Tensor, coordinates: Tensor, samples: Tensor) -> Tensor:
        """Logits as (brain, voxel, class)."""
        each = zip(*self.trunk(brains), coordinates, samples, strict=True)
        return torch.stack([self.head(*inputs) for inputs in each])
