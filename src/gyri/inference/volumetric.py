"""Inference with a volumetric network: one pass of its trunk, then its perceptron in numpy.

The perceptron runs on the mask's cells only, a chunk at a time: all of an atlas's logits would
take a gigabyte.
"""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property

import numpy as np

from gyri.core.card import CELL_VOXELS, TISSUE_CLASSES
from gyri.core.labels import LabelSet
from gyri.core.volume import Array
from gyri.imaging.conform import Conformed
from gyri.inference.model import Model
from gyri.inference.scores import DenseScores, RankedScores, compute_softmax, encode_ranks

CHUNK_CELLS = 8192
# A class is evaluated on a cell's voxels only if its mean logit there is this close to the best.
CANDIDATE_MARGIN = 6.0
# A logit in steps of 1 / LOGIT_SCALE and its class index are packed into one int32 for sorting.
LOGIT_SCALE, CLASS_BITS, LOWEST_KEY = 256, 8, -(2**30)
CELL_OFFSETS = list(np.ndindex(2, 2, 2))
TISSUE_LABELS = LabelSet(values={"csf": 1, "gm": 2, "wm": 3})


class CellFeatures:
    """The trunk's features of each cell that holds a voxel of the mask."""

    def __init__(self, model: Model, image: Array, mask: Array) -> None:
        self.model, self.head = model, model.perceptron
        margins = -np.array(mask.shape) % model.card.network.size_multiple
        self.padded_shape = tuple((mask.shape + margins).tolist())
        self.box = tuple(map(slice, margins // 2, margins // 2 + mask.shape, strict=True))
        cells, folded_mask = self._fold(image), self._fold(mask[..., None])
        self.grid_shape = cells.shape[:3]
        # Eight booleans are one uint64, which is much quicker than `any` along a short axis.
        self.cell_indices = np.flatnonzero(folded_mask.view(np.uint64))
        self.is_inside = folded_mask.reshape(-1, CELL_VOXELS)[self.cell_indices]
        features = model.runtime()(cells[None], self.cell_indices)
        self.parts = [*features, cells.reshape(-1, cells.shape[-1])[self.cell_indices]]

    def compute_probabilities(self) -> Array:
        """Return the labels' probabilities as (x, y, z, class), background outside the mask."""
        scores = self.allocate(len(self.head["labels.bias"]), np.float32)
        scores[..., 0] = 1

        def fill(rows: slice) -> None:
            probabilities = self.compute_voxel_softmax("labels", rows)
            probabilities[0] += ~self.is_inside[rows].T
            self.scatter(scores, rows, probabilities)

        self.map_chunks(fill)
        return scores[self.box]

    def rank_labels(self) -> Array:
        """Return `encode_ranks` of each voxel as (x, y, z, 3), 0 outside the mask."""
        ranks = self.allocate(3, np.uint8)
        self.map_chunks(lambda rows: self.scatter(ranks, rows, self._rank_chunk(rows)))
        return ranks[self.box]

    def reduce_cell_logits(self, voxels: Array, reduce: Callable[[Array], Array]) -> Array:
        """Apply `reduce` to the (voxel, class) mean logits of the cells of these mask voxels."""
        coordinates = np.unravel_index(voxels, [side.stop - side.start for side in self.box], "F")
        x, y, z = ((at + side.start) // 2 for at, side in zip(coordinates, self.box, strict=True))
        rows = self.cell_indices.searchsorted(np.ravel_multi_index((z, y, x), self.grid_shape))

        def reduce_chunk(chunk: slice) -> Array:
            return reduce(self._compute_cell_logits(self._compute_hidden(rows[chunk])).T)

        return np.concatenate(self.map_chunks(reduce_chunk, len(rows)))

    def compute_voxel_softmax(self, layer: str, rows: slice) -> Array:
        """Return an output layer's probabilities as (class, 8, cell), 0 outside the mask."""
        weight, bias = self.head[f"{layer}.weight"], self.head[f"{layer}.bias"]
        logits = weight.reshape(bias.size, -1) @ self._compute_hidden(rows).T
        logits += bias.reshape(-1, 1)
        probabilities = compute_softmax(logits.reshape(*bias.shape, -1))
        probabilities *= self.is_inside[rows].T
        return probabilities

    def allocate(self, channel_count: int, dtype: type) -> Array:
        return np.zeros((*self.padded_shape, channel_count), dtype, order="F")

    def scatter(self, volume: Array, rows: slice, values: Array) -> None:
        """Write (channel, 8, cell) `values` into a `volume` from `allocate`."""
        z, y, x = np.unravel_index(self.cell_indices[rows], self.grid_shape)
        strides = np.cumprod([1, *self.padded_shape[:2]])
        voxels = 2 * strides @ [x, y, z] + (CELL_OFFSETS @ strides)[:, None]
        for channel, channel_values in zip(volume.T, values, strict=True):
            channel.reshape(-1)[voxels] = channel_values

    def map_chunks[T](self, function: Callable[[slice], T], count: int | None = None) -> list[T]:
        starts = range(0, len(self.cell_indices) if count is None else count, CHUNK_CELLS)
        with ThreadPoolExecutor(self.model.threads) as pool:
            return list(pool.map(function, (slice(n, n + CHUNK_CELLS) for n in starts)))

    def _fold(self, volume: Array) -> Array:
        """Pad (x, y, z, channel), and reshape it as `nets.volumetric.fold_cells` does."""
        padded = np.zeros(self.padded_shape[::-1], volume.dtype)
        cells = np.empty(
            (*np.array(padded.shape) // 2, volume.shape[3] * CELL_VOXELS), volume.dtype
        )
        for index, channel in enumerate(volume.T):
            padded[self.box[::-1]] = channel
            for z, plane in enumerate(cells):  # A plane at a time stays in the processor's cache.
                for offset, (dx, dy, dz) in enumerate(CELL_OFFSETS):
                    plane[..., index * CELL_VOXELS + offset] = padded[2 * z + dz, dy::2, dx::2]
        return cells

    def _compute_hidden(self, rows: slice | Array) -> Array:
        hidden: Array = (
            np.hstack([part[rows] for part in self.parts]) @ self.head["hidden.weight"].T
        )
        hidden += self.head["hidden.bias"]
        return np.maximum(hidden, 0, out=hidden)

    def _compute_cell_logits(self, hidden: Array) -> Array:
        """Return the mean over each cell's voxels as (class, cell)."""
        logits: Array = self.head["labels.weight"].mean(axis=1) @ hidden.T
        logits += self.head["labels.bias"].mean(axis=1, keepdims=True)
        return logits

    def _rank_chunk(self, rows: slice) -> Array:
        hidden = self._compute_hidden(rows)
        cell_logits = self._compute_cell_logits(hidden)
        is_candidate = cell_logits > cell_logits.max(axis=0) - CANDIDATE_MARGIN
        best, second = np.full((2, len(hidden), CELL_VOXELS), LOWEST_KEY, np.int32)
        for index in np.flatnonzero(is_candidate.any(axis=1)).tolist():
            cells = np.flatnonzero(is_candidate[index])
            logits = hidden.take(cells, axis=0) @ self.head["labels.weight"][index].T
            logits += self.head["labels.bias"][index]
            keys = (logits * LOGIT_SCALE).astype(np.int32) << CLASS_BITS | index
            previous = best.take(cells, axis=0)
            second[cells] = np.maximum(second.take(cells, axis=0), np.minimum(previous, keys))
            best[cells] = np.maximum(previous, keys)
        gap = ((best >> CLASS_BITS) - (second >> CLASS_BITS)).astype(np.float32) / LOGIT_SCALE
        ranks = encode_ranks(best.astype(np.uint8), second.astype(np.uint8), gap)
        return np.asarray(ranks * self.is_inside[rows]).transpose(0, 2, 1)


class SinglePassPrediction:
    """The `BrainPrediction` of a network with a tissue head."""

    def __init__(self, model: Model, conformed: Conformed) -> None:
        self.conformed, self.card = conformed, model.weights_owner.card
        self._features = CellFeatures(model.weights_owner, conformed.image, conformed.mask)

    @property
    def tissues(self) -> DenseScores:
        """CSF, GM and WM, given that a voxel is no mass. WM includes its lesions."""
        return DenseScores(
            self._tissue_maps[..., :4], self.conformed, TISSUE_LABELS, self.conformed.mask
        )

    @property
    def mass(self) -> Array:
        return self._tissue_maps[..., 1 + TISSUE_CLASSES.index("mass")]

    @property
    def wmh(self) -> Array:
        return self._tissue_maps[..., 1 + TISSUE_CLASSES.index("wmh")]

    @cached_property
    def regions(self) -> RankedScores:
        return RankedScores(self._features.rank_labels(), self.conformed, self.card.labels)

    def reduce_region_logits(self, voxels: Array, reduce: Callable[[Array], Array]) -> Array:
        """Apply `reduce` to (voxel, class) logits at 2 mm. `voxels` are flat Fortran indices."""
        return self._features.reduce_cell_logits(voxels, reduce)

    def release_features(self) -> None:
        """Keep them: the tissues need the same ones."""

    @cached_property
    def _tissue_maps(self) -> Array:
        """(x, y, z, class). Class 0 stands for the background, and is never written."""
        features = self._features
        maps = features.allocate(1 + len(TISSUE_CLASSES), np.float32)

        def fill(rows: slice) -> None:
            probabilities = features.compute_voxel_softmax("tissues", rows)
            csf, gm, wm, _, wmh = probabilities
            wm += wmh
            probabilities[:3] /= np.maximum(csf + gm + wm, 1e-20)
            features.scatter(maps[..., 1:], rows, probabilities)

        features.map_chunks(fill)
        return maps[features.box]
