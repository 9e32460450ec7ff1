"""The networks that the SIP-UNet paper compares with."""

from itertools import pairwise

import torch
from torch import Tensor, nn

from gyri.core.card import NetworkSpec
from gyri.nets.unet import build_unit


class SegNet(nn.Sequential):
    """As in the SIP-UNet paper, with no pooling indices and no skips.

    `widths` lists the encoder's stages and then the width that the decoder starts at.
    """

    def __init__(self, spec: NetworkSpec, inputs: int, class_count: int) -> None:
        super().__init__()
        *encoder, deepest = spec.widths
        for narrow, wide in pairwise((inputs, *encoder)):
            self.extend([build_unit(spec, narrow, wide), nn.MaxPool2d(2)])
        self.append(build_unit(spec, encoder[-1], deepest, relu=False))
        decoder = (deepest, *encoder[-2::-1])
        for wide, narrow in pairwise(decoder):
            self.extend([nn.Upsample(scale_factor=2), build_unit(spec, wide, narrow, relu=False)])
        # This network stops at half of the input's size.
        self.extend(
            [nn.Conv2d(decoder[-1], class_count, 3, padding=1), nn.Upsample(scale_factor=2)]
        )


class ShiftedUnit(nn.Module):
    """A linear convolution with batch norm that learns a shift but no scale."""

    def __init__(self, inputs: int, outputs: int, kernel: int) -> None:
        super().__init__()
        self.convolution = nn.Conv2d(inputs, outputs, kernel, padding=kernel // 2, bias=False)
        self.norm = nn.BatchNorm2d(outputs, affine=False)
        self.shift = nn.Parameter(torch.zeros(outputs))

    def forward(self, images: Tensor) -> Tensor:
        features: Tensor = self.norm(self.convolution(images))
        return features + self.shift.to(features.dtype)[:, None, None]


def compute_chain_widths(nominal: int) -> list[int]:
    return [max(int(1.67 * nominal * fraction), 1) for fraction in (0.167, 0.333, 0.5)]


class MultiResBlock(nn.Module):
    def __init__(self, inputs: int, nominal: int) -> None:
        super().__init__()
        widths = compute_chain_widths(nominal)
        self.chain = nn.ModuleList(ShiftedUnit(a, b, 3) for a, b in pairwise((inputs, *widths)))
        self.shortcut = ShiftedUnit(inputs, sum(widths), 1)
        self.chain_norm = nn.BatchNorm2d(sum(widths))
        self.norm = nn.BatchNorm2d(sum(widths))

    def forward(self, images: Tensor) -> Tensor:
        stages = [images]
        for link in self.chain:
            stages.append(link(stages[-1]).relu())
        joined = self.chain_norm(torch.cat(stages[1:], dim=1))
        features: Tensor = self.norm((joined + self.shortcut(images)).relu())
        return features


class SkipStep(nn.Module):
    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        self.path = ShiftedUnit(inputs, outputs, 3)
        self.shortcut = ShiftedUnit(inputs, outputs, 1)
        self.norm = nn.BatchNorm2d(outputs)

    def forward(self, images: Tensor) -> Tensor:
        features: Tensor = self.norm((self.path(images).relu() + self.shortcut(images)).relu())
        return features


class MultiResUNet(nn.Module):
    """Ibtehaz and Rahman 2020, with a logit per class in place of its one sigmoid."""

    def __init__(self, spec: NetworkSpec, inputs: int, class_count: int) -> None:
        super().__init__()
        nominal = spec.widths
        actual = [sum(compute_chain_widths(width)) for width in nominal]
        levels = range(len(nominal) - 1)
        self.encoder = nn.ModuleList(map(MultiResBlock, (inputs, *actual), nominal, strict=False))
        self.skips = nn.ModuleList(
            nn.Sequential(
                SkipStep(actual[n], nominal[n]),
                *(SkipStep(nominal[n], nominal[n]) for _ in levels[n + 1 :]),
            )
            for n in levels
        )
        self.up = nn.ModuleList(nn.ConvTranspose2d(actual[n + 1], nominal[n], 2, 2) for n in levels)
        self.decoder = nn.ModuleList(MultiResBlock(2 * nominal[n], nominal[n]) for n in levels)
        self.head = ShiftedUnit(actual[0], class_count, 1)

    def forward(self, images: Tensor) -> Tensor:
        encoded = [self.encoder[0](images)]
        for block in self.encoder[1:]:
            encoded.append(block(torch.max_pool2d(encoded[-1], 2)))
        features = encoded.pop()
        for n in reversed(range(len(encoded))):
            joined = torch.cat([self.up[n](features), self.skips[n](encoded[n])], dim=1)
            features = self.decoder[n](joined)
        logits: Tensor = self.head(features)
        return logits
