"""Cropping, resampling and intensity normalisation of network input."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import reduce
from typing import NamedTuple

import numpy as np

from gyri.core.card import PLANE_AXES, Plane, Preparation
from gyri.core.volume import Array, Volume
from gyri.imaging.morphology import fill_holes, find_foreground
from gyri.imaging.resampling import Frame, resample, resize, to_ras


class Scaling(NamedTuple):
    """Clip to [low, high], subtract `origin`, divide by `unit`."""

    low: float
    high: float
    origin: float
    unit: float

    def apply(self, data: Array) -> Array:
        scaled = data.astype(np.float32)
        np.clip(scaled, self.low, self.high, out=scaled)
        scaled -= self.origin
        scaled /= self.unit or 1.0
        return scaled


def _fit_clipped_zscore(values: Array) -> Scaling:
    low, high = np.percentile(values, [1, 99])
    clipped = np.clip(values, low, high)
    return Scaling(float(low), float(high), float(clipped.mean()), float(clipped.std()))


def _fit_zscore(values: Array) -> Scaling:
    """Outliers do not move the scale, but are kept: small enhancing foci are outliers."""
    _, _, mean, deviation = _fit_clipped_zscore(values)
    return Scaling(mean - 5 * deviation, mean + 8 * deviation, mean, deviation)


def _fit_range(values: Array) -> Scaling:
    """In a T1, CSF maps to about 0 and white matter to about 1."""
    dark, bright = map(float, np.percentile(values, [1, 95]))
    span = bright - dark
    return Scaling(dark - 0.25 * span, bright + span, dark, span)


def _fit_maximum(values: Array) -> Scaling:
    high = float(np.percentile(values, 99.5))
    return Scaling(0.0, high, 0.0, high)


def fit_display_scaling(values: Array) -> Scaling:
    """Return a scaling to grey levels from 0 to 255."""
    dark, bright = map(float, np.percentile(values, [0.5, 99.7]))
    dark -= 0.1 * (bright - dark)
    return Scaling(dark, bright, dark, (bright - dark) / 255)


NORMALISATIONS: dict[str, Callable[[Array], Scaling]] = {
    "zscore": _fit_zscore,
    "clipped-zscore": _fit_clipped_zscore,
    "range": _fit_range,
    "maximum": _fit_maximum,
}


# Intensity statistics come from about this many voxels.
SAMPLE_VOXELS = 500_000


@dataclass(frozen=True, eq=False)
class Conformed:
    image: Array
    """Float32, (x, y, z, sequence) in RAS order, normalised, and zero outside `mask`."""
    mask: Array
    scan_mask: Array
    """The mask within the frame's box, at the scan's own resolution."""
    frame: Frame

    def without(self, part: Volume) -> Conformed:
        """Return a copy whose masks exclude `part`, which is on the scan's grid."""
        remaining = self.frame.crop(part.data) == 0
        mask = self.mask & (resize(remaining, self.frame.shape) > 0.5)
        return Conformed(self.image, mask, self.scan_mask & remaining, self.frame)


def find_stripped_mask(scans: Sequence[Volume]) -> Array:
    """Return the brain mask of skull-stripped scans that share a grid."""
    return fill_holes(reduce(np.logical_or, (find_foreground(scan.data) for scan in scans)))


def conform_scans(
    scans: Sequence[Volume | None],
    preparation: Preparation,
    plane: Plane = "axial",
    mask: Volume | None = None,
    threads: int = 1,
) -> Conformed:
    """Conform the sequences of one case. A missing one becomes zeros.

    The frame lies on the grid of `mask`, or without one, on the grid that the scans share.
    `plane` matters only to a preparation that resizes slices.
    """
    if mask is None:
        present = [scan for scan in scans if scan is not None]
        everywhere = np.ones_like(present[0].data, bool)
        mask = present[0].with_data(
            find_stripped_mask(present) if preparation.stripped else everywhere
        )
    frame = _build_frame(mask, preparation, plane)
    scan_mask = frame.crop(mask.data).copy("K")
    inside = weight = scan_mask
    if frame.shape != frame.box_shape:
        coverage = resize(scan_mask, frame.shape)
        inside = coverage > 0.5
        # Dividing by the coverage keeps the background from darkening the brain's edge.
        weight = inside / np.maximum(coverage, 0.5)
    image = np.zeros((*frame.shape, len(scans)), np.float32, order="F")

    def fill_channel(channel: int, scan: Volume | None) -> None:
        if scan is None:
            return
        if scan.grid.matches(frame.grid):
            scaled = _normalise_intensities(frame.crop(scan.data), scan_mask, preparation)
            np.multiply(resize(scaled, frame.shape), weight, out=image[..., channel])
        else:
            # Resample directly: by way of the reference's thick slices, detail would be lost.
            values = resample(scan, frame.network_grid, outside=np.nan)
            covered = inside & ~np.isnan(values)
            image[..., channel] = _normalise_intensities(
                np.nan_to_num(values), covered, preparation
            )

    with ThreadPoolExecutor(threads) as pool:
        list(pool.map(fill_channel, range(len(scans)), scans))
    return Conformed(image, inside, scan_mask, frame)


def _build_frame(mask: Volume, preparation: Preparation, plane: Plane) -> Frame:
    if preparation.resize is None:
        return Frame.around(mask, preparation.spacing_mm)
    whole = to_ras(mask).data.shape
    shape = [preparation.resize] * 3
    shape[PLANE_AXES[plane]] = whole[PLANE_AXES[plane]]
    return Frame(mask.grid, tuple(slice(0, size) for size in whole), tuple(shape))


def _normalise_intensities(data: Array, mask: Array, preparation: Preparation) -> Array:
    sample = _sample_intensities(data, mask, stripped=preparation.stripped)
    scaled = NORMALISATIONS[preparation.normalisation](sample).apply(data)
    scaled *= mask
    return scaled


def _sample_intensities(data: Array, mask: Array, *, stripped: bool) -> Array:
    step = max(round((data.size / SAMPLE_VOXELS) ** (1 / 3)), 1)
    values = data[::step, ::step, ::step][mask[::step, ::step, ::step]].astype(np.float64)
    if not values.size:
        return np.asarray(data[mask], np.float64)
    if stripped:
        return values
    # How much air surrounds a head must not change its scale; a little of it anchors the zero.
    head = values[values > values.mean()]
    return np.concatenate([head, np.full(head.size // 20 + 1, np.percentile(values, 1))])
