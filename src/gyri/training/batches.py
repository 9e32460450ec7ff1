"""Augmented batches. Each is a pure function of its step, so a resumed run sees the same ones."""

import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple

import msgspec
import numpy as np
import torch
from nibabel.eulerangles import euler2mat
from torch import Tensor
from torch.nn import functional
from torch.utils.data import Dataset

from gyri.core.card import PLANE_AXES, Plane
from gyri.core.volume import Array
from gyri.imaging.pose import NEIGHBOURS
from gyri.imaging.resampling import make_resize_matrix
from gyri.training.cache import (
    CENTRES_PER_CLASS,
    OUTSIDE,
    CachedBrain,
    CachedCase,
    read_neighbours,
    read_window,
    sort_voxels_by_target,
)
from gyri.training.loss import SampledVoxels, Truth
from gyri.training.recipe import Augmentation, Recipe, Targets

Random = np.random.Generator

# Every rotation blurs a little, so the network must also see slabs that are as sharp as scans.
WARP_PROBABILITY = 0.5
MAX_SLICE_MM = 6


def draw_warp(settings: Augmentation, random: Random) -> Array | None:
    """A 2x2 matrix from output pixels to input pixels, or None to leave the slab as it is."""
    if not (settings.rotation_degrees or settings.scale) or random.random() > WARP_PROBABILITY:
        return None
    angle = np.radians(random.uniform(-1, 1) * settings.rotation_degrees)
    zoom = np.exp(settings.scale * (random.uniform(-1, 1) + random.uniform(-0.3, 0.3, 2)))
    cos, sin = np.cos(angle), np.sin(angle)
    return np.asarray(np.array([[cos, -sin], [sin, cos]]) * zoom)


def warp_slabs(slabs: Sequence[Tensor], matrix: Array, size: int) -> list[Tensor]:
    """The middle `size` pixels of square slabs, seen through `matrix`."""
    steps = (torch.arange(size) - (size - 1) / 2) * (2 / slabs[0].shape[-1])
    across, down = torch.from_numpy(matrix.T).float()
    grid = (steps[:, None] * across + steps[:, None, None] * down)[None]
    # Slices go as the batch, which is what torch parallelises over.
    return [
        functional.grid_sample(slab, grid.expand(len(slab), -1, -1, -1), align_corners=False)
        for slab in slabs
    ]


def simulate_thick_slices(slab: Tensor, axis: int, max_voxels: int, random: Random) -> Tensor:
    """As if scanned with thick slices along `axis`, and interpolated back."""
    size = slab.shape[axis]
    # A longer row, cut at a random position, varies where the thick slices begin.
    long, start = size + 2 * max_voxels, random.integers(2 * max_voxels)
    coarse = max(round(long / random.uniform(1.2, max_voxels)), 1)
    rows = slice(start, start + size)
    # In torch, since waking numpy's own thread pool would take cores from the network.
    down, up = (torch.from_numpy(make_resize_matrix(*n)) for n in ((long, coarse), (coarse, long)))
    matrix = up[rows] @ down[:, rows]
    matrix /= matrix.sum(dim=1, keepdim=True)
    return (slab.movedim(axis, -1) @ matrix.T).movedim(-1, axis)


def vary_intensities(slab: Tensor, levels: Array, settings: Augmentation, random: Random) -> None:
    """Another scanner's contrast, coil and noise, drawn for each sequence. In place."""
    sequences = slab.shape[1]
    if settings.contrast:
        _vary_contrast(slab, levels, settings.contrast, random)
    if settings.bias:
        knots = to_tensor(
            random.uniform(-1, 1, (1, sequences, 3, 3)) * settings.bias * random.random()
        )
        field = functional.interpolate(knots, slab.shape[2:], mode="bilinear", align_corners=True)
        apply_bias_field(slab, field, levels)
    if settings.noise:
        start = int(random.random() * slab.numel())
        noise = _get_noise_buffer(2 * slab.numel())[start : start + slab.numel()].view(slab.shape)
        slab.addcmul_(noise, to_tensor(settings.noise * random.random((sequences, 1, 1)) ** 2))
    gain = np.exp(random.triangular(-1, 0, 1, (sequences, 1, 1)) * settings.gain)
    offset = random.triangular(-1, 0, 1, (sequences, 1, 1)) * settings.offset
    present = np.flatnonzero(levels.any(axis=1))
    if len(present) > 1 and random.random() < settings.drop_sequences:
        present = random.permutation(present)[min(random.geometric(0.6), len(present) - 1) :]
    is_present = np.bincount(present, minlength=sequences)[:, None, None]
    slab.mul_(to_tensor(gain * is_present)).add_(to_tensor(offset * is_present))


def apply_bias_field(slab: Tensor, field: Tensor, levels: Array) -> None:
    """Multiply by e to the power of `field`, as a coil does. In place."""
    dark = to_tensor(levels[:, :1, None])
    slab.sub_(dark).mul_(field.exp()).add_(dark)


def to_tensor(values: Array) -> Tensor:
    return torch.from_numpy(values.astype(np.float32))


@cache
def _get_noise_buffer(size: int) -> Tensor:
    """Return noise to slice from: generating it each time takes a tenth of the loading time."""
    return to_tensor(np.random.default_rng(0).standard_normal(size))


def _vary_contrast(slab: Tensor, levels: Array, strength: float, random: Random) -> None:
    """Stretch the gaps between the classes' own intensities, within the same overall range.

    The curve is straight between two classes, so a voxel that is half of each stays halfway.
    """
    gaps = np.diff(levels)
    slopes = np.exp(random.uniform(-strength, strength, gaps.shape))
    slopes *= ((gaps.sum(axis=1) + 1e-6) / ((gaps * slopes).sum(axis=1) + 1e-6))[:, None]
    knots, bends = levels[:, :-1], np.diff(slopes, prepend=1)
    original, above = slab.clone(), torch.empty_like(slab)
    slab.sub_(to_tensor((knots * bends).sum(axis=1)[:, None, None]))
    for knot, bend in zip(*(to_tensor(x.T[:, :, None, None]) for x in (knots, bends)), strict=True):
        slab.addcmul_(torch.maximum(original, knot, out=above), bend)


class Batch(NamedTuple):
    inputs: tuple[Tensor, ...]
    truth: Truth


# Slabs come from a pool of cases that moves through the shuffled data set. That bounds the
# memory that stays mapped, and spreads the cost of mapping a case over many slabs.
POOL_CASES = 32
NEW_BYTES_PER_STEP = 10_000_000


@lru_cache(maxsize=8)
def get_epoch_order(count: int, seed: int, epoch: int) -> Array:
    return np.random.default_rng([seed, epoch]).permutation(count)


@lru_cache(maxsize=POOL_CASES)
def _prefetch_case(directory: Path) -> None:
    """Have the system cache a case before it enters the pool, or slabs would wait for the disk."""

    def read() -> None:
        for path in directory.glob("*.npy"):
            path.read_bytes()

    threading.Thread(target=read).start()


@dataclass(frozen=True)
class SlabBatches(Dataset[Batch]):
    cases: Sequence[Path]
    recipe: Recipe
    rank: int = 0
    """Process r takes slabs r * batch onwards, so together they draw one larger batch."""
    processes: int = 1

    @cached_property
    def targets(self) -> Targets:
        return self.recipe.targets

    @cached_property
    def open_case(self) -> Callable[[Path], CachedCase]:
        return lru_cache(maxsize=POOL_CASES + 8)(CachedCase.open)

    @cached_property
    def new_cases_per_step(self) -> float:
        return NEW_BYTES_PER_STEP / self.open_case(self.cases[0]).image.nbytes

    def __getitem__(self, step: int) -> Batch:
        size, seed = self.recipe.sampling.batch, self.recipe.training.seed
        _prefetch_case(self._select_case(step, POOL_CASES + 1))
        slabs = [
            self._build_slab(step, np.random.default_rng([seed, step, index]))
            for index in range(self.rank * size, (self.rank + 1) * size)
        ]
        images, fractions = map(torch.stack, zip(*slabs, strict=True))
        return Batch((images,), fractions)

    def _select_case(self, step: int, pool_index: int) -> Path:
        count, position = len(self.cases), int(step * self.new_cases_per_step) + pool_index
        order = get_epoch_order(count, self.recipe.training.seed, position // count)
        return self.cases[int(order[position % count])]

    def _build_slab(self, step: int, random: np.random.Generator) -> tuple[Tensor, Tensor]:
        sampling, settings = self.recipe.sampling, self.recipe.augmentation
        case = self.open_case(self._select_case(step, int(random.integers(POOL_CASES))))
        planes = self.recipe.inference.planes
        plane = planes[random.integers(len(planes))]
        order = [PLANE_AXES[plane], *(a for a in range(3) if a != PLANE_AXES[plane])]
        centre = self._draw_centre(case, plane, random)

        matrix = draw_warp(settings, random)
        side = sampling.patch
        if matrix is not None:
            side = int(side * np.abs(matrix).sum(axis=1).max()) + 2
        thick_axis = random.choice([0, 2, 3]) if random.random() < settings.thick_slices else None
        thickest = max(round(MAX_SLICE_MM / self.recipe.preparation.spacing_mm), 2)
        spare = thickest if thick_axis == 0 else 0
        depth = sampling.slices + 2 * self.recipe.network.neighbours

        sides = np.array([depth, side, side])[np.argsort(order)]
        block = read_window(case.image, centre, sides + 2 * spare * (np.arange(3) == order[0]), 0)
        image = torch.from_numpy(block).permute(order[0], 3, *order[1:])
        image = image.to(torch.float32, memory_format=torch.contiguous_format)
        classes = torch.from_numpy(read_window(case.classes, centre, sides, OUTSIDE))
        classes = classes.permute(order[0], 3, *order[1:]).contiguous()
        if thick_axis is not None:
            image = simulate_thick_slices(image, int(thick_axis), thickest, random)[
                spare : spare + depth
            ]
        every_class = torch.arange(len(self.targets.allowed), dtype=torch.uint8)
        first = self.recipe.network.neighbours
        target = (classes[first : first + sampling.slices] == every_class[:, None, None]).float()
        inside = (classes != OUTSIDE).float()
        if matrix is not None:
            image, target, inside = warp_slabs([image, target, inside], matrix, sampling.patch)
        vary_intensities(image, case.levels, settings, random)
        image.mul_(inside.round_())
        axes = [axis for axis in settings.mirror_axes if random.random() < 0.5]
        if 0 in axes:
            target = target[:, self.targets.mirrored]
        mirrored = [(0, 2, 3)[order.index(axis)] for axis in axes]
        return (image.flip(mirrored), target.flip(mirrored)) if mirrored else (image, target)

    def _draw_centre(self, case: CachedCase, plane: Plane, random: np.random.Generator) -> Array:
        sampling, axis = self.recipe.sampling, PLANE_AXES[plane]
        centre = self._draw_voxel(case, random)
        middle = case.shape // 2
        if sampling.centred:
            in_plane = middle
        else:
            # Off-centre, or labels would always be in the middle; but not off the brain's box.
            radius = np.maximum(middle - sampling.patch * 3 // 8, 0)
            jittered = centre + random.integers(-sampling.patch // 3, sampling.patch // 3 + 1, 3)
            in_plane = np.clip(jittered, middle - radius, middle + radius)
        first, stop = sampling.slice_ranges.get(plane, (0, 0))
        if 0 <= first < stop <= case.shape[axis]:
            centre[axis] = random.integers(first, stop)
        return np.where(np.arange(3) == axis, centre, in_plane)

    def _draw_voxel(self, case: CachedCase, random: Random) -> Array:
        groups = case.centres.reshape(-1, CENTRES_PER_CLASS, 4)
        labelled = [group for group in groups[:-1] if group[0, 0] != 0]
        on_label = labelled and random.random() < self.recipe.sampling.foreground
        group = labelled[random.integers(len(labelled))] if on_label else groups[-1]
        return np.asarray(group[random.integers(CENTRES_PER_CLASS), 1:], int)


KNOTS = 6
SHIFT = 0.04
# A target that a case lacks counts as if it filled this fraction of the brain.
ABSENT_FRACTION = 0.02
# Averaging onto the coarse grid takes most of the noise away.
COARSE_NOISE = 0.4


@dataclass(frozen=True)
class BrainBatches(SlabBatches):
    def __getitem__(self, step: int) -> Batch:
        count, size = len(self.cases), self.recipe.sampling.batch
        seed, examples = self.recipe.training.seed, []
        for index in range(self.rank * size, (self.rank + 1) * size):
            epoch, position = divmod(step * size * self.processes + index, count)
            directory = self.cases[int(get_epoch_order(count, seed, epoch)[position])]
            case, brain = CachedCase.open(directory), CachedBrain.open(directory, self.recipe)
            examples.append(
                self._build_example(case, brain, np.random.default_rng([seed, step, index]))
            )
        brains, coordinates, samples, targets, odds = map(torch.stack, zip(*examples, strict=True))
        brains = brains.contiguous(memory_format=torch.channels_last_3d)
        return Batch((brains, coordinates, samples), SampledVoxels(targets, odds))

    def _build_example(
        self, case: CachedCase, brain: CachedBrain, random: Random
    ) -> tuple[Tensor, ...]:
        settings = self.recipe.augmentation
        voxels, targets, odds = draw_voxels(brain.voxels, brain.counts, case.shape, self, random)
        pose, neighbours = brain.pose @ _draw_pose_jitter(settings, random), NEIGHBOURS
        if settings.mirror_axes and random.random() < 0.5:
            pose, neighbours = pose * [-1, 1, 1, 1], NEIGHBOURS * [-1, 1, 1]
            targets, odds = self.targets.mirrored[targets], odds[self.targets.mirrored]
        around = torch.from_numpy(read_neighbours(case.image, voxels, neighbours))
        samples = around.movedim(-1, 1).to(torch.float32, memory_format=torch.contiguous_format)

        strengths = [settings.deformation] * 3 + [settings.bias] * samples.shape[1]
        knots = random.uniform(-1, 1, (len(strengths), *[KNOTS] * 3)) * random.random() ** 0.5
        knots *= np.reshape(strengths, (-1, 1, 1, 1))
        fields = to_tensor(knots)
        image, gains = self._warp_image(brain, case.shape, pose, fields)
        straight = to_tensor((voxels - pose[:3, 3]) @ np.linalg.inv(pose[:3, :3]).T).T
        coordinates = straight
        for _ in range(3):  # The deformation is gentle, so this finds its inverse.
            found = _interpolate_fields(fields, coordinates.T[None, None], "border")[:, 0, 0]
            coordinates = straight - found[:3]

        unaugmented, seed = msgspec.structs.replace(settings, bias=0.0), random.integers(2**63)
        quiet = msgspec.structs.replace(unaugmented, noise=COARSE_NOISE * settings.noise)
        for values, bias, chosen in (
            (image.flatten(1, 2)[None], gains.flatten(1, 2), quiet),
            (samples[..., None], found[3:, :, None], unaugmented),
        ):
            # One seed gives the whole brain and its voxels the same change.
            inside = values != 0
            apply_bias_field(values, bias, case.levels)
            vary_intensities(values, case.levels, chosen, np.random.default_rng(seed))
            values.mul_(inside)
        truth = torch.from_numpy(targets), to_tensor(odds)
        return image, coordinates, samples.flatten(0, 1), *truth

    def _warp_image(
        self, brain: CachedBrain, shape: Array, pose: Array, fields: Tensor
    ) -> tuple[Tensor, Tensor]:
        """The brain in a pose, deformed by the first three fields, and the other fields."""
        to_source = np.diag(2 / shape) @ pose[:3]
        to_source[:, 3] += 1 / shape - 1
        # Positions are linear between knots, so they too are worked out only there.
        steps = np.linspace(-1, 1, KNOTS)
        knots = to_tensor(np.stack(np.meshgrid(steps, steps, steps, indexing="ij")))
        matrix = to_tensor(to_source[::-1])
        moved = torch.tensordot(matrix[:, :3], knots + fields[:3], 1) + matrix[:, 3:, None, None]
        dense = torch.cat([moved, fields[3:]])
        for side in self.recipe.network.grid:
            dense = torch.tensordot(dense, _make_knot_weights(side), ([1], [1]))
        source = torch.from_numpy(brain.coarse.astype(np.float32))
        grid = dense[:3].movedim(0, -1)[None]
        return functional.grid_sample(source[None], grid, align_corners=False)[0], dense[3:]


@dataclass(frozen=True)
class CropBatches(SlabBatches):
    def __getitem__(self, step: int) -> Batch:
        size, seed = self.recipe.sampling.crops, self.recipe.training.seed
        examples = [
            self._build_crop(step, np.random.default_rng([seed, step, index]))
            for index in range(self.rank * size, (self.rank + 1) * size)
        ]
        images, voxels, targets, odds = map(torch.stack, zip(*examples, strict=True))
        return Batch((images, voxels), SampledVoxels(targets, odds))

    def _build_crop(self, step: int, random: Random) -> tuple[Tensor, ...]:
        settings = self.recipe.augmentation
        case = self.open_case(self._select_case(step, int(random.integers(POOL_CASES))))
        image, classes = self._read_crop(case, random)
        # The intensity transforms take (slice, sequence, height, width).
        slab = image.transpose(0, 1).contiguous()
        if random.random() < settings.thick_slices:
            max_voxels = max(round(MAX_SLICE_MM / self.recipe.preparation.spacing_mm), 2)
            slab = simulate_thick_slices(slab, int(random.choice([0, 2, 3])), max_voxels, random)
        vary_intensities(slab := slab.contiguous(), case.levels, settings, random)
        image = slab.transpose(0, 1) * (classes != OUTSIDE)
        axes = [int(axis) for axis in settings.mirror_axes if random.random() < 0.5]
        image, classes = image.flip([axis + 1 for axis in axes]), classes.flip(axes)
        indices, counts = sort_voxels_by_target(classes.numpy(), self.recipe)
        voxels, targets, odds = draw_voxels(indices, counts, np.array(classes.shape), self, random)
        if 0 in axes:
            targets, odds = self.targets.mirrored[targets], odds[self.targets.mirrored]
        return image, torch.from_numpy(voxels), torch.from_numpy(targets), to_tensor(odds)

    def _read_crop(self, case: CachedCase, random: Random) -> tuple[Tensor, Tensor]:
        """Return a cube's image, (sequence, x, y, z), and targets. Some cubes are warped."""
        settings, size = self.recipe.augmentation, self.recipe.sampling.crop
        voxel = self._draw_voxel(case, random)
        # Keep the voxel inside the cube, and the cube mostly inside the brain's box.
        radius, offset = np.maximum(case.shape - size, 0) // 2 + size // 8, size // 3
        centre = voxel + random.integers(-offset, offset + 1, 3)
        centre = centre.clip(case.shape // 2 - radius, case.shape // 2 + radius)
        centre = centre.clip(voxel - size // 2 + 1, voxel + size // 2)
        matrix = _draw_pose_jitter(settings, random)[:3, :3]
        is_warped = bool(settings.rotation_degrees or settings.scale)
        is_warped = is_warped and random.random() < WARP_PROBABILITY
        source_size = (
            2 * int(size * np.abs(matrix).sum(axis=1).max() / 2) + 2 if is_warped else size
        )
        image, classes = (
            torch.from_numpy(read_window(chunks, centre, np.full(3, source_size), fill))
            .movedim(-1, 0)
            .float()
            for chunks, fill in ((case.image, 0), (case.classes, OUTSIDE))
        )
        if is_warped:
            theta = to_tensor(np.pad(matrix[::-1, ::-1] * size / source_size, [(0, 0), (0, 1)]))
            grid = functional.affine_grid(theta[None], [1, 1, *[size] * 3], align_corners=False)
            image, classes = (
                functional.grid_sample(volume[None], grid, mode, "border", align_corners=False)[0]
                for volume, mode in ((image, "bilinear"), (classes, "nearest"))
            )
        if (classes == OUTSIDE).all():  # The warp moved the mask's edge out of the cube.
            return self._read_crop(case, random)
        return image, classes[0].to(torch.uint8)


def draw_voxels(
    sorted_indices: Array, counts: Array, shape: Array, batches: SlabBatches, random: Random
) -> tuple[Array, Array, Array]:
    """Return voxels, their targets, and each target's odds, which fall with its size's root."""
    allowed = batches.targets.allowed
    sizes = np.where(counts, counts, ABSENT_FRACTION * counts.sum())
    for target in range(allowed.shape[1], len(counts)):
        if counts[target]:
            sizes[: allowed.shape[1]][allowed[target]] = counts[target]
    weights = counts / np.sqrt(sizes)
    sample_counts = random.multinomial(batches.recipe.sampling.voxels, weights / weights.sum())
    targets = np.repeat(np.arange(len(counts)), sample_counts)
    # Sorted indices are quicker to fetch.
    chosen = np.sort((counts.cumsum() - counts)[targets] + random.integers(counts[targets]))
    voxels = np.column_stack(np.unravel_index(sorted_indices[chosen], tuple(shape)))
    return voxels, targets, len(targets) / weights.sum() / np.sqrt(sizes)


def create_batches(
    cases: Sequence[Path], recipe: Recipe, rank: int = 0, processes: int = 1
) -> SlabBatches:
    by_kind = {"whole-brain": BrainBatches, "volumetric": CropBatches}
    return by_kind.get(recipe.network.kind, SlabBatches)(cases, recipe, rank, processes)


def _make_knot_weights(side: int) -> Tensor:
    """Weights, (voxel, knot), of knots that run from face to face of the cube."""
    position = (np.arange(side) + 0.5) / side * (KNOTS - 1)
    return to_tensor(np.maximum(1 - np.abs(position[:, None] - np.arange(KNOTS)), 0))


def _interpolate_fields(fields: Tensor, coordinates: Tensor, padding: str) -> Tensor:
    grid = coordinates.flip(-1)[None]
    return functional.grid_sample(fields[None], grid, padding_mode=padding, align_corners=True)[0]


def _draw_pose_jitter(settings: Augmentation, random: Random) -> Array:
    def draw() -> Array:
        return random.triangular(-1, 0, 1, 3)

    matrix = np.eye(4)
    turn = euler2mat(*np.radians(settings.rotation_degrees * draw()))
    matrix[:3, :3] = turn * np.exp(settings.scale * draw())
    matrix[:3, 3] = (SHIFT * bool(settings.scale) + settings.scale / 4) * draw()
    return matrix
