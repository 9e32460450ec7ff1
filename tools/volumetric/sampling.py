"""Samples from a pool of sources that stays on the device while CPU workers renew it."""

from abc import ABC, abstractmethod
from collections import defaultdict, deque
from typing import ClassVar

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from gyri.nets.volumetric import VolumetricUNet, fold_cells, split_voxels, unfold_cells
from tools.datasets.labelled_brains import CEREBRAL_WM, LATERAL_VENTRICLES
from tools.simulation.augmentation import Augmenter, DeviceSource
from tools.simulation.exams import FLAIR, T1CE
from tools.volumetric import targets
from tools.volumetric.sources import EXAM_COLLECTIONS, Source
from tools.volumetric.targets import CODE_STEP

POOL_CAPACITY = 48
VOXELS_PER_SAMPLED_CELL = 120
# For FLAIR, T1, T1ce and T2: the weight in an exam's pseudo-labels, and the range of a
# white-matter lesion's relative intensity change.
TEACHER_WEIGHTS = (0.4, 1.0, 0.5, 0.6)
LESION_GAINS = ((0.35, 1.1), (-0.5, -0.15), (-0.45, -0.12), (0.6, 1.8))


class Sampler(ABC):
    group_weights: dict[str, float]

    def __init__(self, augmenter: Augmenter) -> None:
        self.augmenter, self.random, self.device = augmenter, augmenter.random, augmenter.device
        self.dtype = torch.bfloat16 if self.device.type == "cuda" else torch.float32
        self.groups: dict[str, deque[DeviceSource]] = defaultdict(deque)

    @abstractmethod
    def sample(self) -> tuple[Tensor, ...]:
        """Return one sample of the arguments of the network's loss."""

    def add_source(self, source: Source) -> None:
        """Real exams stay. A simulation displaces the oldest one of its group."""
        group = self.groups[source.group]
        group.append(self.upload_source(source))
        if source.group not in EXAM_COLLECTIONS and len(group) > POOL_CAPACITY:
            group.popleft()

    def upload_source(self, source: Source) -> DeviceSource:
        arrays = source.image, source.mask, source.target, source.expansion
        image, mask, target, expansion = (torch.from_numpy(a).to(self.device) for a in arrays)
        channels = np.flatnonzero(source.image[:, ::8, ::8, ::8].any(axis=(1, 2, 3))).tolist()
        return DeviceSource(image, mask, target, expansion, channels, source.has_mass_effect)

    def choose_source(self) -> tuple[str, DeviceSource]:
        names = [name for name in self.group_weights if self.groups.get(name)]
        weights = np.array([self.group_weights[name] for name in names])
        name = names[self.random.choice(len(names), p=weights / weights.sum())]
        return name, self.groups[name][int(self.random.integers(len(self.groups[name])))]


class TumorSampler(Sampler):
    group_weights = {
        "glioma": 0.35,
        "glioma-auto": 0.28,
        "lgg": 0.11,
        "simulated": 0.22,
        "wml": 0.04,
    }

    def sample(self) -> tuple[Tensor, ...]:
        augmenter, random = self.augmenter, self.random
        name, source = self.choose_source()
        channels = source.channels
        if len(channels) > 1 and random.random() < 0.27:
            drop_count = min(int(random.choice([1, 2, 3], p=[0.6, 0.25, 0.15])), len(channels) - 1)
            channels = sorted(random.permutation(channels)[drop_count:].tolist())
        flips = random.random(3) < [0.5, 0.2, 0.2]
        strength = 0 if random.random() < 0.15 else random.uniform(1, 2)
        warped, coverage, target = augmenter.warp(source, channels, flips, strength)
        mask = coverage > 0.5
        if random.random() < (0.7 if name == "lgg" else 0.15):
            mask &= augmenter.blur(coverage, 2) > random.uniform(0.6, 0.88)
        if random.random() < 0.04:
            mask = augmenter.truncate_mask(mask)
        images = torch.zeros((4, *mask.shape), dtype=self.dtype, device=self.device)
        thick_probability = 0.7 if random.random() < 0.2 else 0.03
        for channel, image in zip(channels, warped / coverage.clamp(min=0.5), strict=True):
            if name != "wml" and random.random() < 0.25:
                tumor = augmenter.blur((target > 0).float(), 2)
                image = torch.addcmul(image, image, tumor, value=random.uniform(-0.14, 0.12))
            image = augmenter.distort_intensity(image, bias=0.13, noise=0.07, curve=0.6)
            for matrix, axis in augmenter.sample_resolution(thick_probability):
                image = augmenter.apply_operator(image, matrix, axis)
            if random.random() < 0.06:  # Imperfect registration.
                image = image.roll(int(random.choice([-1, 1])), int(random.integers(3)))
            images[channel] = augmenter.normalise(image, mask)
        if T1CE not in channels:
            is_core = (target == targets.CORE) | (target == targets.ENHANCING)
            target = target.masked_fill(is_core, targets.ANY_CORE)
        has_core = ~(source.target[::2, ::2, ::2] == targets.ANY_TUMOR).any()
        weights = augmenter.upload(np.array([1, 1, T1CE in channels, 0.5]))
        weights[1:3] *= has_core
        return images, augmenter.sample_box(mask), target, mask, weights


class BrainSampler(Sampler):
    group_weights = {
        "miccai-t1": 0.32, "miccai-simulated": 0.24, "ixi-t1": 0.12, "ixi-simulated": 0.1,
        "ibsr": 0.04, "glioma": 0.05, "glioma-auto": 0.04, "lgg": 0.03, "wml": 0.05,
    }  # fmt: skip
    weights_with_pseudo_labels: ClassVar = {
        "miccai-t1": 0.29, "miccai-simulated": 0.19, "ixi-t1": 0.08, "ixi-simulated": 0.05,
        "ibsr": 0.03, "glioma": 0.11, "glioma-auto": 0.13, "lgg": 0.05, "wml": 0.07,
    }  # fmt: skip

    def __init__(self, augmenter: Augmenter) -> None:
        super().__init__(augmenter)
        self.mirrored = torch.from_numpy(targets.MIRRORED_REGION).int().to(self.device)
        self.has_pseudo_labels = False

    def upload_source(self, source: Source) -> DeviceSource:
        uploaded = super().upload_source(source)
        if source.group in EXAM_COLLECTIONS:
            # Until an exam has pseudo-labels, only its tumour or its lesions are known.
            codes = np.where(source.target > 0, targets.MASS, targets.NOT_MASS)
            if source.lesions is not None:
                codes = np.where(source.lesions, targets.WMH, targets.HEALTHY)
            uploaded.expert_codes = torch.from_numpy(codes.astype(np.int16)).to(self.device)
            uploaded.target = uploaded.expert_codes * CODE_STEP + targets.UNKNOWN_REGION
        return uploaded

    def update_pseudo_labels(self, teacher: VolumetricUNet) -> None:
        """Label each real exam from all its sequences, so that each sequence learns from all."""
        self.group_weights, self.has_pseudo_labels = self.weights_with_pseudo_labels, True
        for name in EXAM_COLLECTIONS:
            for source in list(self.groups[name]):
                source.target = _compute_pseudo_labels(
                    teacher, source, has_lesion_mask=name == "wml"
                )

    def sample(self) -> tuple[Tensor, ...]:
        augmenter, random = self.augmenter, self.random
        name, source = self.choose_source()
        weights = np.take([3, 1.5, 0.7, 1] if name == "wml" else [1, 0.7, 1, 1], source.channels)
        channel = int(random.choice(source.channels, p=weights / weights.sum()))
        flips = random.random(3) < [0.5, 0, 0]
        is_exact = random.random() < 0.12 and not source.has_mass_effect
        warped, coverage, target = augmenter.warp(source, [channel], flips, 0 if is_exact else 1)
        if flips[0]:
            regions = target % CODE_STEP
            target += self.mirrored[regions] - regions
        image, is_real = warped[0] / coverage.clamp(min=0.5), name in EXAM_COLLECTIONS
        may_add_lesions = is_real and name != "wml" and self.has_pseudo_labels
        if may_add_lesions and random.random() < (0.4 if channel == FLAIR else 0.2):
            image, target = self._add_lesions(image, target, channel)
        noise = 0.045 if name.endswith("t1") else 0.06 if is_real else 0.075
        image = augmenter.distort_intensity(image, bias=0.15, noise=noise, curve=0.55)
        image, mask = self._acquire_scan(name, image, (coverage > 0.5).float(), target)
        image, box = (
            augmenter.normalise(image, mask)[None].to(self.dtype),
            augmenter.sample_box(mask),
        )
        target, mask = (fold_cells(volume[None, None]).flatten(0, 3) for volume in (target, mask))
        # Stratified sampling of the mask's cells, which needs no result from the device.
        cumulative = mask.any(-1).float().cumsum(0)
        count = mask.numel() // VOXELS_PER_SAMPLED_CELL
        positions = torch.linspace(0, 1, count + 1, device=self.device)[:-1]
        positions = (positions + torch.rand_like(positions) / count) * cumulative[-1]
        cells = torch.searchsorted(cumulative, positions).clamp_(max=len(mask) - 1)
        is_coarse = torch.full((), name.startswith("ixi"), device=self.device)
        return image, box, target[cells], mask[cells], cells, is_coarse

    def _acquire_scan(
        self, name: str, image: Tensor, coverage: Tensor, target: Tensor
    ) -> tuple[Tensor, Tensor]:
        """Return the image and its mask, after a random skull stripping and slice thickness."""
        augmenter, random = self.augmenter, self.random
        if not name.startswith("miccai") and random.random() < 0.3:  # A tight brain mask.
            brain = (target > 0) & (target != targets.UNKNOWN_REGION)
            coverage *= augmenter.blur(brain.float(), 2) > random.uniform(0.08, 0.4)
        elif random.random() < 0.06:
            coverage *= augmenter.blur(coverage, 2) > random.uniform(0.55, 0.8)
        pair = torch.stack([image * coverage, coverage])
        thick_probability = {"miccai-t1": 0.22, "miccai-simulated": 0.5}.get(name, 0.27)
        for matrix, axis in augmenter.sample_resolution(thick_probability):
            pair = augmenter.apply_operator(pair, matrix, axis)
        is_stripped_first = random.random() < 0.25
        mask = pair[1] > (random.uniform(0.05, 0.5) if is_stripped_first else 0.5)
        image = pair[0] if is_stripped_first else pair[0] / pair[1].clamp(min=0.5)
        return image, augmenter.truncate_mask(mask) if random.random() < 0.06 else mask

    def _add_lesions(self, image: Tensor, target: Tensor, channel: int) -> tuple[Tensor, Tensor]:
        """Add white-matter lesions to a pseudo-labelled real scan, mostly by the ventricles."""
        augmenter, random = self.augmenter, self.random
        regions, codes = target % CODE_STEP, target // CODE_STEP
        white, ventricles = (
            (regions == int(targets.REGION_INDEX[right]))
            | (regions == int(targets.REGION_INDEX[left]))
            for right, left in (CEREBRAL_WM, LATERAL_VENTRICLES)
        )
        white &= (codes == targets.WM) | (codes == targets.WM_OR_WMH)

        def sample_noise(width_mm: float) -> Tensor:
            shape = 1, *(int(size / width_mm) for size in image.shape)
            return augmenter.upsample(torch.randn(shape, device=self.device))[0]

        field = 1.7 * sample_noise(random.uniform(4, 9)) + 0.6 * sample_noise(24)
        field += 0.25 * sample_noise(2.5) + 1.5 * augmenter.blur(white.float(), 2)
        field += random.uniform(0.5, 3) * (6 * augmenter.blur(ventricles.float(), 6)).clamp_(max=1)
        field -= 6 * (augmenter.blur((codes == targets.MASS).float(), 6) > 0.02)
        weight = ((field - random.uniform(2.4, 4.7)) * random.uniform(0.8, 3) + 0.5).clamp_(0, 1)
        weight *= (2.5 * augmenter.blur(white.float(), 1) - 0.75).clamp_(0, 1)
        weight = torch.lerp(weight, augmenter.blur(weight, 1), random.uniform(0.3, 1))
        gain = random.uniform(*LESION_GAINS[channel]) * (1 + 0.3 * sample_noise(8))
        target = torch.where(white & (weight > 0.5), regions + CODE_STEP * targets.WMH, target)
        return image * (1 + gain * weight), target


@torch.no_grad()
def _compute_pseudo_labels(
    teacher: VolumetricUNet, source: DeviceSource, *, has_lesion_mask: bool
) -> Tensor:
    assert source.expert_codes is not None and teacher.tissues is not None
    padding = [
        n for size in source.mask.shape[::-1] for n in (-size % 16 // 2, (-size % 16 + 1) // 2)
    ]
    mask = fold_cells(functional.pad(source.mask, padding)[None, None])
    indices = mask.any(-1).flatten().nonzero()[:, 0]
    scans = {n: _normalise_scan(source.image[n], source.mask) for n in source.channels}
    region_sums, tissue_sums = torch.zeros((2,), device=mask.device)
    for channel, scan in scans.items():
        with torch.autocast(mask.device.type, torch.bfloat16, enabled=mask.is_cuda):
            hidden = teacher.compute_hidden(
                fold_cells(functional.pad(scan, padding)[None, None]), indices
            )
            logits = split_voxels(teacher.labels(hidden)), split_voxels(teacher.tissues(hidden))
        weight = TEACHER_WEIGHTS[channel] / sum(TEACHER_WEIGHTS[n] for n in scans)
        region_sums = region_sums + weight * logits[0].float().softmax(-1)
        tissue_sums = tissue_sums + weight * logits[1].float().softmax(-1)
    csf, gm, wm, _, wmh = tissue_sums.unbind(-1)
    cells = mask.new_zeros((mask[..., 0].numel(), 3, mask.shape[-1]), dtype=torch.int16)
    rows = region_sums.argmax(-1), torch.stack([csf, gm, wm + wmh]).argmax(0), wmh > 0.1
    cells[indices] = torch.stack(rows, dim=1).short()
    volumes = unfold_cells(cells.reshape(*mask.shape[:4], -1))[0]
    regions, codes, may_be_lesion = functional.pad(volumes, [-n for n in padding]) * source.mask
    if not has_lesion_mask:
        if FLAIR in scans:
            may_be_lesion |= scans[FLAIR] > scans[FLAIR][codes == targets.GM].median() + 0.2
        codes[(codes == targets.WM) & (may_be_lesion > 0)] = targets.WM_OR_WMH
    is_labelled = (source.expert_codes == targets.MASS) | (source.expert_codes == targets.WMH)
    # Under a mass the teacher may predict no region, which could not locate a tumour.
    regions[is_labelled & (regions == 0)] = targets.UNKNOWN_REGION
    return torch.add(regions, torch.where(is_labelled, source.expert_codes, codes), alpha=CODE_STEP)


def _normalise_scan(image: Tensor, mask: Tensor) -> Tensor:
    """Apply the `zscore` normalisation on the device."""
    values = image[::2, ::2, ::2][mask[::2, ::2, ::2]].float()
    values = values.clamp(*values.quantile(values.new_tensor([0.01, 0.99])))
    return ((image.float() - values.mean()) / values.std()).clamp(-5, 8) * mask
