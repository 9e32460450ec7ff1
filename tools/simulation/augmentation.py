"""Augmentation on the training device. No step waits for a result from the device."""

from dataclasses import dataclass

import numpy as np
import torch
from scipy.spatial.transform import Rotation
from torch import Tensor
from torch.nn import functional

from gyri.core.volume import Array
from gyri.imaging.resampling import make_resize_matrix
from tools.simulation.artifacts import Random

CONTROL_STEP = 8
OPERATOR_COUNT = 96


def build_smoothing_matrix(size: int, knot_count: int) -> Array:
    """Return weights from independent knots to a smooth field of unit variance."""
    offsets = np.linspace(0, knot_count - 1, size)[:, None] - np.arange(knot_count)
    weights = np.exp(-0.5 * (offsets / 0.7) ** 2)
    return np.asarray(weights / np.linalg.norm(weights, axis=1, keepdims=True))


def build_slice_operator(size: int, spacing: float, random: Random) -> Array:
    """Average voxels into slices `spacing` apart, and interpolate them back."""
    slice_count = max(round(size / spacing), 2)
    centres = (np.arange(slice_count) + 0.5) * size / slice_count + random.uniform(-0.3, 0.3)
    thickness = max(spacing * random.uniform(0.7, 1.05), 1)
    distances = np.abs(np.arange(size) + 0.5 - centres[:, None])
    average = np.clip(thickness / 2 + 0.5 - distances, 1e-9, 1)
    average /= average.sum(axis=1, keepdims=True)
    return np.asarray(make_resize_matrix(slice_count, size) @ average)


@dataclass
class DeviceSource:
    """A brain or an exam on the training device."""

    image: Tensor
    """(sequence, x, y, z), as magnitudes near 1."""
    mask: Tensor
    target: Tensor
    expansion: Tensor
    """A field at 4 mm that points away from the ventricles, or from a simulated mass."""
    channels: list[int]
    """The sequences that are present."""
    has_mass_effect: bool = False
    expert_codes: Tensor | None = None
    """Of a real exam: the tissue codes that its own labels give."""


class Augmenter:
    def __init__(self, shape: tuple[int, ...], device: torch.device, seed: int) -> None:
        self.shape, self.device, self.random = shape, device, np.random.default_rng(seed)
        self.control_shape = tuple(size // CONTROL_STEP + 1 for size in shape)
        axes = [
            np.linspace(0, size - 1, count) - (size - 1) / 2
            for size, count in zip(shape, self.control_shape, strict=True)
        ]
        self.control_points = np.array(np.meshgrid(*axes, indexing="ij"))
        self.smoothing = {
            knots: [build_smoothing_matrix(size, knots) for size in self.control_shape]
            for knots in (3, 5, 10)
        }
        ranges = {"thin": (1.1, 2.1), "coarse": (1.8, 2.2), "thick": (2, 7.4)}
        self.operators = {
            (name, size): self.upload(
                np.array(
                    [
                        build_slice_operator(size, self.random.uniform(*spacings), self.random)
                        for _ in range(OPERATOR_COUNT)
                    ]
                )
            )
            for name, spacings in ranges.items()
            for size in set(shape)
        }
        offsets = {size: np.arange(size) - np.arange(size)[:, None] for size in set(shape)}
        self.gaussians = {
            (sigma, size): self.upload(np.exp(-0.5 * (offset / sigma) ** 2) / (2.5066 * sigma))
            for sigma in (1, 2, 6)
            for size, offset in offsets.items()
        }

    def upload(self, array: Array) -> Tensor:
        tensor = torch.from_numpy(np.ascontiguousarray(array, np.float32))
        if self.device.type == "cuda":
            tensor = tensor.pin_memory()
        return tensor.to(self.device, non_blocking=True)

    def sample_field(self, channel_count: int, knots: int) -> Array:
        field = self.random.standard_normal((channel_count, knots, knots, knots))
        for matrix in self.smoothing[knots]:
            field = np.tensordot(field, matrix, (1, 1))
        return field

    def upsample(self, field: Tensor) -> Tensor:
        return functional.interpolate(
            field[None], self.shape, mode="trilinear", align_corners=True
        )[0]

    def apply_operator(self, volume: Tensor, matrix: Tensor, axis: int) -> Tensor:
        """Multiply along one of the last three axes."""
        if axis == 2:
            return volume @ matrix.T
        if axis == 1:
            return matrix @ volume
        return (matrix @ volume.flatten(-2)).reshape(volume.shape)

    def blur(self, volume: Tensor, sigma: int) -> Tensor:
        for axis, size in enumerate(self.shape):
            volume = self.apply_operator(volume, self.gaussians[sigma, size], axis)
        return volume

    def sample_grid(self, source: DeviceSource, flips: Array, strength: float) -> Tensor:
        """Return coordinates for `grid_sample`. With `strength` 0 they are voxel centres."""
        random, source_shape = self.random, np.array(source.mask.shape)
        points = self.control_points * np.where(flips, -1, 1)[:, None, None, None]
        shift = random.integers(-7, 8, 3) + (source_shape - self.shape) % 2 / 2
        if strength:
            degrees = (
                random.normal(0, 1, 3)
                * [11, 6, 6]
                * strength
                * (2 if random.random() < 0.15 else 1)
            )
            matrix = Rotation.from_euler("xyz", degrees, degrees=True).as_matrix()
            matrix = matrix + random.normal(0, 0.025 * strength, (3, 3))
            matrix *= np.exp(strength * (random.normal(0.0, 0.055) + random.normal(0, 0.035, 3)))
            points = np.tensordot(matrix, points, 1)
            points += random.uniform(0, 3.2) * self.sample_field(3, 5)
            points += random.uniform(0, 1.6) * self.sample_field(3, 10)
        half_size = ((source_shape - 1) / 2)[:, None, None, None]
        grid = self.upload(((points + shift[:, None, None, None]) / half_size)[::-1])
        if strength and (source.has_mass_effect or random.random() < 0.2):
            field = source.expansion[None]
            field = functional.grid_sample(field, grid.movedim(0, -1)[None], align_corners=True)[0]
            distance = random.uniform(2, 9) if source.has_mass_effect else random.uniform(1, 5.5)
            grid = grid - (field * self.upload(distance / half_size)).flip(0)
        return self.upsample(grid).movedim(0, -1)[None]

    def warp(
        self, source: DeviceSource, channels: list[int], flips: Array, strength: float
    ) -> tuple[Tensor, Tensor, Tensor]:
        """Return the image, the fraction of each voxel that the mask covers, and the target."""
        grid = self.sample_grid(source, flips, strength)
        stack = torch.stack([*(source.image[c] for c in channels), source.mask.half()])
        warped = functional.grid_sample(stack.float()[None], grid, align_corners=True)[0]
        target = source.target.float()[None, None]
        target = functional.grid_sample(target, grid, "nearest", align_corners=True)[0, 0]
        return warped[:-1], warped[-1], target.int()

    def sample_resolution(self, thick_probability: float) -> list[tuple[Tensor, int]]:
        random = self.random
        kinds: dict[int, str] = {}
        is_thick = random.random() < thick_probability
        if not is_thick and random.random() < 0.07:
            kinds = dict.fromkeys(range(3), "coarse")
        elif random.random() < (0.3 if is_thick else 0.2):
            kinds = {axis: "thin" for axis in range(3) if random.random() < 0.7}
        if is_thick:
            kinds[int(random.choice(3, p=[0.17, 0.2, 0.63]))] = "thick"
        return [
            (self.operators[kind, self.shape[axis]][random.integers(OPERATOR_COUNT)], axis)
            for axis, kind in kinds.items()
        ]

    def distort_intensity(self, image: Tensor, bias: float, noise: float, curve: float) -> Tensor:
        """Apply blur, a contrast curve, bias, ghosting and noise to one sequence, (x, y, z)."""
        random = self.random
        if random.random() < 0.25:
            image = torch.lerp(self.blur(image, 1), image, 1 + random.uniform(0.1, 0.8))
        if random.random() < 0.7:
            frequency = random.uniform(2, 8)
            wave = torch.sin_((image * frequency).add_(random.uniform(0, 6.3)))
            image = torch.add(image, wave, alpha=random.uniform(0, curve) / frequency)
        if random.random() < 0.8:
            field = random.uniform(0, bias) * self.sample_field(1, 3)
            field += random.uniform(0, 0.3 * bias) * self.sample_field(1, 5)
            image = (image + random.uniform(0, 0.25)) * self.upsample(self.upload(np.exp(field)))[0]
        if random.random() < 0.08:  # Ghosting, as from motion.
            ghost = image.roll(int(random.integers(2, 14)), int(random.integers(3)))
            image = torch.lerp(image, ghost, random.uniform(0.04, 0.16))
        if random.random() < 0.8:
            image = torch.add(image, torch.randn_like(image), alpha=noise * random.random() ** 1.5)
        return image

    def truncate_mask(self, mask: Tensor) -> Tensor:
        axis = int(self.random.choice(3, p=[0.15, 0.2, 0.65]))
        if self.random.random() < 0.3:  # A slab.
            thickness = min(int(self.random.integers(24, 70)), self.shape[axis] // 2)
            start = (self.shape[axis] - thickness) // 2 + int(self.random.integers(-15, 25))
            start = min(max(start, 0), self.shape[axis] - thickness)
            mask.narrow(axis, 0, start).fill_(False)
            mask.narrow(axis, start + thickness, self.shape[axis] - start - thickness).fill_(False)
            return mask
        length = int(self.shape[axis] * self.random.uniform(0.1, 0.35))
        start = 0 if self.random.random() < 0.6 else self.shape[axis] - length
        mask.narrow(axis, start, length).fill_(False)
        return mask

    def sample_box(self, mask: Tensor) -> Tensor:
        """Return the mask's bounding box in 16 mm blocks: inference pads no further."""
        x, y, z = (size // 16 for size in self.shape)
        blocks = mask.reshape(x, 16, y, 16, z, 16).any(5).any(3).any(1)
        if self.random.random() < 0.15:
            blocks = torch.ones_like(blocks)
        box = (
            blocks.any((1, 2), keepdim=True)
            & blocks.any((0, 2), keepdim=True)
            & blocks.any((0, 1), keepdim=True)
        )
        return box[None].float()

    def normalise(self, image: Tensor, mask: Tensor) -> Tensor:
        """Normalise as `zscore` does, with jitter in place of its percentile clipping."""
        sample, weight = image[::3, ::3, ::3], mask[::3, ::3, ::3]
        count = weight.sum().clamp(min=1)
        mean = (sample * weight).sum() / count
        deviation = (((sample - mean).square() * weight).sum() / count + 1e-8).sqrt()
        scale = float(np.exp(self.random.normal(0.04, 0.09))) / deviation
        offset = self.random.normal(0, 0.1) - mean * scale
        return torch.addcmul(offset, image, scale).nan_to_num_().clamp_(-5, 8).mul_(mask)
