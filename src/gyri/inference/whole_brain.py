"""Inference with a whole-brain network: one coarse pass, then each voxel's logits."""

import copy
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Self

import numpy as np

from gyri.core.volume import Array, Volume
from gyri.imaging.pose import NEIGHBOURS, fit_standard_pose, make_standard_grid
from gyri.imaging.resampling import resample_coarsely
from gyri.inference.model import Model
from gyri.inference.scores import compute_softmax, encode_ranks

# The size of every call to a head, and so a part of the model format. It suits processors' caches.
CHUNK_VOXELS = 8192
# Of this many chunks, one chunk's worth of the least certain voxels gets the mirrored pass too.
CHUNKS_PER_MIRRORED_CHUNK = 3


class CoarseFeatures:
    """The trunk's features of one conformed brain. Voxels are flat indices in Fortran order."""

    def __init__(self, model: Model, image: Array, mask: Array) -> None:
        self.model, self.mask, self.neighbours = model, mask, NEIGHBOURS
        self.pose = pose = fit_standard_pose(mask, model.card.preparation.spacing_mm)
        self.to_cube = np.linalg.inv(pose)[:3].astype(np.float32)
        grid, scans = make_standard_grid(pose, model.card.network.grid), np.moveaxis(image, 3, 0)
        coarse = [resample_coarsely(Volume(scan, np.eye(4)), grid) for scan in scans]
        self.coarse_image, self.scans = np.array([coarse]), [scan.ravel("F") for scan in scans]
        self.features = model.runtime()(self.coarse_image)

    def compute_probabilities(self) -> Array:
        """Return the labels' probabilities as (x, y, z, class), background outside the mask."""
        scores = self._map_mask(lambda chunk: compute_softmax(self.compute_logits(chunk).T.copy()))
        scores[..., 0] += ~self.mask
        return scores

    def rank_labels(self) -> Array:
        """Return `encode_ranks` of each voxel as (x, y, z, 3), 0 outside the mask."""
        if not self.model.card.inference.mirror:
            return self._map_mask(lambda chunk: rank_logits(self.compute_logits(chunk)))
        mirrored, order = self._mirror(), self.model.card.labels.get_mirror_order()

        def rank_voxels(voxels: Array) -> Array:
            chunks = np.array_split(voxels, CHUNKS_PER_MIRRORED_CHUNK)
            logits = np.concatenate([self.compute_logits(chunk) for chunk in chunks if chunk.size])
            ranks = rank_logits(logits)
            uncertain = np.sort(np.argsort(ranks[2], kind="stable")[-CHUNK_VOXELS:])
            second_pass = mirrored.compute_logits(voxels[uncertain]).take(order, axis=1)
            ranks[:, uncertain] = rank_logits((logits[uncertain] + second_pass) / 2)
            return ranks

        return self._map_mask(rank_voxels, CHUNKS_PER_MIRRORED_CHUNK * CHUNK_VOXELS)

    def reduce_logits(self, voxels: Array, reduce: Callable[[Array], Array]) -> Array:
        """Apply `reduce` to the voxels' (voxel, class) logits, a chunk at a time."""
        chunks = (voxels[n : n + CHUNK_VOXELS] for n in range(0, len(voxels), CHUNK_VOXELS))
        with ThreadPoolExecutor(self.model.runtime(1).streams) as pool:
            return np.concatenate(list(pool.map(lambda c: reduce(self.compute_logits(c)), chunks)))

    def compute_logits(self, voxels: Array) -> Array:
        """Return (voxel, class) for at most CHUNK_VOXELS voxels."""
        inputs = self.gather_inputs(np.resize(voxels, CHUNK_VOXELS))
        return self.model.runtime(1)(*self.features, *inputs)[0][: len(voxels)]

    def gather_inputs(self, voxels: Array) -> tuple[Array, Array]:
        """Return the voxels' coordinates in the standard cube, and the adjacent intensities."""
        shape = self.mask.shape
        indices = np.array(np.unravel_index(voxels, shape, "F"))
        coordinates = self.to_cube[:, :3] @ indices.astype(np.float32) + self.to_cube[:, 3:]
        neighbours = voxels + (self.neighbours @ np.cumprod([1, *shape[:2]]))[:, None]
        samples = np.stack([scan.take(neighbours, mode="clip") for scan in self.scans], axis=1)
        sizes = np.reshape(shape, (3, 1))
        edge = np.flatnonzero(((indices == 0) | (indices == sizes - 1)).any(axis=0))
        shifted = indices[:, edge] + self.neighbours[..., None]
        samples[..., edge] *= ((shifted >= 0) & (shifted < sizes)).all(axis=1, keepdims=True)
        return coordinates, samples.reshape(-1, len(voxels))

    def _mirror(self) -> Self:
        mirrored = copy.copy(self)
        mirrored.to_cube = self.to_cube * np.array([[-1], [1], [1]], np.float32)
        mirrored.neighbours = self.neighbours * [-1, 1, 1]
        mirrored.features = self.model.runtime()(self.coarse_image[:, :, ::-1].copy())
        return mirrored

    def _map_mask(self, function: Callable[[Array], Array], size: int = CHUNK_VOXELS) -> Array:
        """Assemble (x, y, z, channel) from `function`, which maps voxels to (channel, voxel)."""
        voxels = np.flatnonzero(self.mask.ravel("F"))
        chunks = (voxels[start : start + size] for start in range(0, len(voxels), size))
        with ThreadPoolExecutor(self.model.runtime(1).streams) as pool:
            values = np.concatenate(list(pool.map(function, chunks)), axis=1)
        volume = np.zeros((len(values), *self.mask.T.shape), values.dtype)
        volume.reshape(len(values), -1)[:, voxels] = values
        return volume.T


def rank_logits(logits: Array) -> Array:
    """Return `encode_ranks` of (voxel, class) logits, as (3, voxel)."""
    rows, first = np.arange(len(logits)), logits.argmax(axis=1)
    best = logits[rows, first]
    logits[rows, first] = -np.inf
    second = logits.argmax(axis=1)
    logits[rows, first] = best
    return encode_ranks(first, second, best - logits[rows, second])
