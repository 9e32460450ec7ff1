"""The U-Net skeleton, its blocks, and the slab networks that are built on it."""

from collections.abc import Callable, Sequence
from itertools import pairwise

import torch
from torch import Tensor, nn
from torch.nn import functional

from gyri.core.card import NetworkSpec

Block = Callable[[NetworkSpec, int, int], nn.Module]


def build_unit(
    spec: NetworkSpec, inputs: int, outputs: int, kernel: int = 3, *, relu: bool = True
) -> nn.Sequential:
    """A convolution, batch norm if the spec has it, and a ReLU."""
    convolution, norm = (nn.Conv3d, nn.BatchNorm3d) if spec.is_3d else (nn.Conv2d, nn.BatchNorm2d)
    bias = spec.keep_biases or not spec.batch_norm
    layers = nn.Sequential(convolution(inputs, outputs, kernel, padding=kernel // 2, bias=bias))
    if spec.batch_norm:
        layers.append(norm(outputs))
    if relu:
        layers.append(nn.ReLU(inplace=True))
    return layers


def build_double_block(spec: NetworkSpec, inputs: int, outputs: int) -> nn.Module:
    return nn.Sequential(build_unit(spec, inputs, outputs), build_unit(spec, outputs, outputs))


class DeeperBlock(nn.Module):
    """Two 3x3 convolutions, summed if residual, then a 1x1 squeeze and a 3x3 back to width."""

    def __init__(self, spec: NetworkSpec, inputs: int, outputs: int, *, residual: bool) -> None:
        super().__init__()
        narrow = max(outputs // spec.squeeze, 1)
        self.residual = residual
        self.first = build_unit(spec, inputs, outputs)
        self.second = build_unit(spec, outputs, outputs)
        self.squeeze = nn.Sequential(
            build_unit(spec, outputs, narrow, 1), build_unit(spec, narrow, outputs)
        )

    def forward(self, images: Tensor) -> Tensor:
        first = self.first(images)
        second = self.second(first)
        features: Tensor = self.squeeze(first + second if self.residual else second)
        return features


def build_head(spec: NetworkSpec, inputs: int, class_count: int) -> nn.Module:
    """Logits at the input's resolution."""
    unfold = [nn.PixelShuffle(spec.stride)] if spec.stride > 1 else []
    return nn.Sequential(nn.Conv2d(inputs, class_count * spec.stride**2, 1), *unfold)


def gather_neighbours(images: Tensor, slabs: Tensor, neighbours: int) -> list[Tensor]:
    """Of an image per slice, each labelled slice's neighbour at every offset in turn."""
    windows = [slice(n, n - 2 * neighbours or None) for n in range(2 * neighbours + 1)]
    if slabs.shape[0] == 1:
        # The exported case. Without a fifth axis the runtime keeps its fast memory layout.
        return [images[window] for window in windows]
    # Cut with the channels last, which is how training keeps them in memory.
    by_slab = unflatten_slabs(images.movedim(1, -1), slabs)
    return [flatten_slabs(by_slab[:, window]).movedim(-1, 1) for window in windows]


def flatten_slabs(slabs: Tensor) -> Tensor:
    return slabs.flatten(0, 1)


def unflatten_slabs(images: Tensor, like: Tensor) -> Tensor:
    return images.reshape(like.shape[0], -1, *images.shape[1:])


class StackedSlices(nn.Module):
    """Gives a 2D network each slice with its neighbours as further channels."""

    def __init__(
        self,
        build: Callable[[NetworkSpec, int, int], nn.Module],
        spec: NetworkSpec,
        sequence_count: int,
        class_count: int,
    ) -> None:
        super().__init__()
        self.neighbours = spec.neighbours
        self.body = build(spec, sequence_count * (2 * spec.neighbours + 1), class_count)

    def forward(self, slabs: Tensor) -> Tensor:
        stacked = torch.cat(gather_neighbours(flatten_slabs(slabs), slabs, self.neighbours), dim=1)
        return unflatten_slabs(self.body(stacked), slabs)


class UNet(nn.Module):
    """An encoder and a decoder of `block`s with concatenated skips. Returns features."""

    def __init__(
        self, block: Block, spec: NetworkSpec, inputs: int, *, last_block: Block | None = None
    ) -> None:
        super().__init__()
        widths = spec.widths
        self.stem: nn.Module = nn.Identity()
        if spec.stride > 1:
            self.stem = nn.Conv2d(inputs, widths[0], spec.stride, spec.stride)
            inputs = widths[0]
        self.pool = nn.MaxPool3d(2) if spec.is_3d else nn.MaxPool2d(2)
        self.dropout = nn.Dropout(spec.dropout)
        self.encoder = nn.ModuleList(block(spec, a, b) for a, b in pairwise((inputs, *widths)))
        self.up, self.decoder = nn.ModuleList(), nn.ModuleList()
        for coarse, fine in pairwise(widths[::-1]):
            if spec.is_3d:
                self.up.append(nn.ConvTranspose3d(coarse, coarse, 2, 2))
            else:
                self.up.append(nn.ConvTranspose2d(coarse, fine, 2, 2))
            is_last = len(self.up) == len(widths) - 1
            build_block = last_block if last_block and is_last else block
            self.decoder.append(build_block(spec, fine + (coarse if spec.is_3d else fine), fine))

    def forward(self, images: Tensor) -> Tensor:
        features: Tensor = self.stem(images)
        skips = []
        for level, block in enumerate(self.encoder):
            features = block(self.pool(features) if level else features)
            if level >= len(self.encoder) - 2:
                features = self.dropout(features)
            skips.append(features)
        for up, block, skip in zip(self.up, self.decoder, skips[-2::-1], strict=True):
            features = block(torch.cat([skip, up(features)], dim=1))
        return features


def build_unet(block: Block, spec: NetworkSpec, inputs: int, class_count: int) -> nn.Module:
    return nn.Sequential(UNet(block, spec, inputs), build_head(spec, spec.widths[0], class_count))


def _build_widening_block(spec: NetworkSpec, inputs: int, outputs: int) -> nn.Module:
    """Çiçek et al. reach a level's width only at the second convolution on the way down."""
    middle = outputs if inputs > outputs else max(outputs // 2, 1)
    layers: Sequence[nn.Module] = (
        build_unit(spec, inputs, middle),
        build_unit(spec, middle, outputs),
    )
    return nn.Sequential(*layers)


class UNet3d(nn.Module):
    """The 3D U-Net, padded. A slab is one volume."""

    def __init__(self, spec: NetworkSpec, sequence_count: int, class_count: int) -> None:
        super().__init__()
        self.body = nn.Sequential(
            UNet(_build_widening_block, spec, sequence_count),
            nn.Conv3d(spec.widths[0], class_count, 1),
        )

    def forward(self, slabs: Tensor) -> Tensor:
        logits: Tensor = self.body(slabs.transpose(1, 2))
        return logits.transpose(1, 2)


class FusionBlock(nn.Module):
    """Two 3x3 convolutions, added to a linear projection of the shortcut."""

    def __init__(self, spec: NetworkSpec, inputs: int, shortcut: int, outputs: int) -> None:
        super().__init__()
        self.path = nn.Sequential(
            build_unit(spec, inputs, outputs), build_unit(spec, outputs, outputs, relu=False)
        )
        self.projection = nn.Conv2d(shortcut, outputs, 1)
        self.relu = nn.ReLU()

    def forward(self, features: Tensor, shortcut: Tensor) -> Tensor:
        fused: Tensor = self.relu(self.path(features) + self.projection(shortcut))
        return fused


class SipUNet(nn.Module):
    """Prajapati and Kwon 2022: a U-Net per slice, joined by residual late fusion."""

    def __init__(self, spec: NetworkSpec, sequence_count: int, class_count: int) -> None:
        super().__init__()
        self.neighbours = spec.neighbours
        width, count = spec.widths[0], 2 * spec.neighbours + 1
        self.branches = nn.ModuleList(
            UNet(build_double_block, spec, sequence_count, last_block=build_unit)
            for _ in range(1 if spec.shared_branches else count)
        )
        wide, narrow = spec.fusion_widths
        self.first = FusionBlock(spec, count * width, width, wide)
        self.second = FusionBlock(spec, wide, wide, narrow)
        self.head = build_head(spec, narrow, class_count)

    def forward(self, slabs: Tensor) -> Tensor:
        if len(self.branches) == 1:
            # With shared weights a slice's features serve it and its neighbours.
            per_slice = self.branches[0](flatten_slabs(slabs))
            features = gather_neighbours(per_slice, slabs, self.neighbours)
        else:
            inputs = gather_neighbours(flatten_slabs(slabs), slabs, self.neighbours)
            features = [branch(x) for branch, x in zip(self.branches, inputs, strict=True)]
        fused = self.first(torch.cat(features, dim=1), features[self.neighbours])
        return unflatten_slabs(self.head(self.second(fused, fused)), slabs)


BLOCK_PIXELS = 4
MAX_LOG_ODDS = 30


class SurveyOutputs(nn.Module):
    """From a trained `unet` of stride 2: the background's probability for each pixel, and every
    class's for each 2x2 block, from its pixels' mean logits.

    Unfolding every class to each pixel would take twice as long as the U-Net.
    """

    summation: Tensor

    def __init__(self, trained: nn.Module) -> None:
        super().__init__()
        self.features = trained.get_submodule("body.0")
        weight, bias = (trained.get_parameter(f"body.1.0.{name}") for name in ("weight", "bias"))
        rows = torch.cat([weight.flatten(1), bias[:, None]], dim=1).unflatten(0, (-1, BLOCK_PIXELS))
        self.log_odds = _build_pointwise_layer((rows[1:] - rows[0]).flatten(0, 1))
        self.blocks = _build_pointwise_layer(rows.mean(dim=1))
        summation = torch.eye(BLOCK_PIXELS).repeat(1, len(rows) - 1)
        self.register_buffer("summation", summation[..., None, None])

    def forward(self, slabs: Tensor) -> tuple[Tensor, Tensor]:
        features = self.features(flatten_slabs(slabs))
        odds = functional.conv2d(
            self.log_odds(features).clamp(max=MAX_LOG_ODDS).exp(), self.summation
        )
        background = functional.pixel_shuffle(1 / (1 + odds), 2)
        return unflatten_slabs(background, slabs), unflatten_slabs(
            self.blocks(features).softmax(dim=1), slabs
        )


def _build_pointwise_layer(rows: Tensor) -> nn.Conv2d:
    """Each row is an output's weights, and then its bias."""
    layer = nn.Conv2d(rows.shape[1] - 1, len(rows), 1)
    layer.load_state_dict({"weight": rows[:, :-1, None, None], "bias": rows[:, -1]})
    return layer
