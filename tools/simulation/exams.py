"""A glioma exam at 1 mm, and estimates of its healthy anatomy."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from scipy import ndimage

from gyri.core.volume import Array, find_bounding_box
from gyri.imaging.morphology import label_components
from gyri.imaging.resampling import resize

FLAIR, T1, T1CE, T2 = range(4)
CORE, OEDEMA, ENHANCING, CAVITY, WHOLE_TUMOR = 1, 2, 3, 4, 5
SUBSAMPLE = np.s_[::2, ::2, ::2]


@dataclass(frozen=True, eq=False)
class Exam:
    scans: Array
    """(sequence, x, y, z) at 1 mm in RAS order, as z-scores. A missing sequence is all 0."""
    labels: Array
    mask: Array

    @cached_property
    def present(self) -> Array:
        return np.asarray(self.scans[:, ::8, ::8, ::8].any(axis=(1, 2, 3)))

    @cached_property
    def depth(self) -> Array:
        """Below the brain's surface, in mm, on the coarse grid."""
        return compute_distance_mm(~np.pad(self.mask[SUBSAMPLE], 1))[1:-1, 1:-1, 1:-1]

    @cached_property
    def t1(self) -> Array:
        """The T1, or else the nearest thing to one."""
        return np.asarray(self.scans[next(n for n in (T1, T1CE, FLAIR) if self.present[n])])

    @cached_property
    def ventricles(self) -> Array:
        """On the coarse grid: the two largest pools that are dark, deep and not tumour."""
        deep = (self.depth > 24) & (self.labels[SUBSAMPLE] == 0)
        deep[:, :, : int(0.38 * deep.shape[2])] = False
        darkness = (self.t1 + self.scans[FLAIR])[SUBSAMPLE]
        darkest, typical = np.percentile(darkness[deep], [0.7, 60])
        components, sizes = label_components(deep & (darkness < 0.6 * darkest + 0.4 * typical))
        return np.isin(components, np.argsort(sizes[1:])[-2:] + 1)

    @cached_property
    def fluid(self) -> Array:
        """Each sequence's intensity in the ventricles."""
        inside = self.scans[:, *SUBSAMPLE][:, self.ventricles]
        darkness = self.t1[SUBSAMPLE][self.ventricles]
        return np.asarray(np.median(inside[:, darkness <= np.median(darkness)], axis=1))

    @cached_property
    def white(self) -> Array:
        """The same in the deep white matter."""
        deep = (self.depth > 18) & (self.labels[SUBSAMPLE] == 0)
        brightness = self.t1[SUBSAMPLE][deep]
        inside = self.scans[:, *SUBSAMPLE][:, deep]
        return np.asarray(np.median(inside[:, brightness >= np.median(brightness)], axis=1))

    def upsample(self, coarse: Array) -> Array:
        """Resample a field of the coarse grid to 1 mm."""
        doubled = resize(coarse, [2 * side for side in coarse.shape])
        return doubled[tuple(map(slice, self.mask.shape))]

    def blend_values(
        self, weight: Array, values: Array | list[Array], labels: Array | None = None
    ) -> Exam:
        """Blend in `values`, a level or a volume for each sequence, by `weight`."""
        scans, weight = self.scans.copy(), weight * self.mask
        if (weight > 0.01).any():
            box = find_bounding_box(weight > 0.01)
            for n in np.flatnonzero(self.present):
                new = values[n][box] if np.ndim(values[n]) else values[n]
                scans[n][box] += weight[box] * (new - scans[n][box])
        return replace(self, scans=scans, labels=self.labels if labels is None else labels)


def compute_distance_mm(to: Array) -> Array:
    """In mm, on the coarse grid."""
    return np.asarray(2 * ndimage.distance_transform_edt(~to), np.float32)


def blur_support(data: Array, sigma: float) -> Array:
    """Blur only the bounding box of the non-zero voxels, which is little of a brain."""
    result = np.zeros(data.shape, np.float32)
    if data.any():
        box = find_bounding_box(data != 0, int(3 * sigma) + 1)
        result[box] = ndimage.gaussian_filter(data[box].astype(np.float32), sigma, truncate=3)
    return result
