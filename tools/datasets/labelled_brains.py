"""The labelled T1 data sets, read into gyri's tissue convention at 1 mm."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy import ndimage

from gyri.core.case import Source
from gyri.core.volume import Array, Volume, find_bounding_box
from gyri.imaging.morphology import fill_holes, find_label_boxes
from gyri.imaging.resampling import Frame, resize, to_ras
from gyri.io.images import read_labels, read_scan
from gyri.io.model_files import load_task

CSF, GM, WM = 1, 2, 3
# Neuromorphometrics ids. Each pair is (right, left).
CEREBRAL_WM, LATERAL_VENTRICLES, INFERIOR_HORNS = (44, 45), (51, 52), (49, 50)
CEREBELLAR_CORTEX, FIRST_CORTEX_ID = (38, 39, 71, 72, 73), 100
IXI_CSF = (1, 4, 11, 46, 49, 50, 51, 52, 63, 64)
IXI_WM = (35, 40, 41, 69, *range(81, 96))
# IXI divides the cerebral white matter: odd ids on the right, then the corpus callosum.
IXI_RIGHT_WM, IXI_LEFT_WM, IXI_CALLOSUM = range(81, 95, 2), range(82, 95, 2), 95
MARGIN_VOXELS = 12
# Cortex is CSF below this fraction of the way from CSF's intensity to its own. It exceeds a half
# because blur spreads a narrow sulcus until none of its voxels is half dark.
SULCUS_LEVEL = 0.545


@dataclass(frozen=True)
class LabelledBrain:
    scan: Array
    """0 outside the mask, which is where `tissues` is 0."""
    tissues: Array
    structures: Array
    """Neuromorphometrics ids; all 0 if the data set has none."""


def read_volume(directory: Path, role: str) -> Volume:
    reader = read_scan if role == "t1" else read_labels
    return to_ras(reader(Source(directory / f"{directory.name}_{role}.nii.gz")))


def read_miccai(directory: Path) -> LabelledBrain:
    """The experts leave sulcal CSF unlabelled, and include narrow sulci in the cortex."""
    volumes = [read_volume(directory, role) for role in ("t1", "seg", "structures")]
    box = find_bounding_box(volumes[0].data != 0)
    scan, expert, structures = (np.pad(v.data[box].copy(), MARGIN_VOXELS) for v in volumes)
    csf = np.median(scan[ndimage.binary_erosion(np.isin(structures, LATERAL_VENTRICLES))])
    grey = np.median(scan[structures >= FIRST_CORTEX_ID])
    tissues = _fill_unlabelled(scan, expert)
    tissues[_find_cortex(structures) & _is_sulcal(scan, csf, grey)] = CSF
    return LabelledBrain(scan.astype(np.float32), tissues, structures.astype(np.uint8))


def read_ibsr(directory: Path) -> LabelledBrain:
    """The experts label sulcal CSF as grey matter."""
    scan, expert = read_volume(directory, "t1"), read_volume(directory, "seg").data
    csf, grey = (np.median(scan.data[ndimage.binary_erosion(expert == n)]) for n in (CSF, GM))
    tissues = _fill_unlabelled(scan.data, expert)
    tissues[(expert == GM) & _is_sulcal(scan.data, csf, grey)] = CSF
    return _resample_brain(scan, tissues, np.zeros_like(tissues))


def read_ixi(directory: Path) -> LabelledBrain:
    """Remove the bias field, which simulated contrasts would turn into a change of tissue."""
    head, structures = read_volume(directory, "t1"), read_volume(directory, "structures").data
    scan, cortex = head.data.astype(np.float32), _find_cortex(structures)
    tissues = np.select([np.isin(structures, IXI_CSF), np.isin(structures, IXI_WM)], [CSF, WM], GM)
    total, weight = (ndimage.gaussian_filter(x.astype("f4"), 10) for x in (scan * cortex, cortex))
    relative = scan * weight / np.maximum(total, 1e-6)
    csf = np.percentile(relative[np.isin(structures, LATERAL_VENTRICLES)], 25)
    tissues[cortex & _is_sulcal(relative, csf, 1)] = CSF
    tissues = (tissues * (structures > 0)).astype(np.uint8)
    medians = np.array([0, *(np.median(scan[tissues == n]) for n in (CSF, GM, WM))], np.float32)
    observed, expected = (
        ndimage.gaussian_filter(x * (tissues > CSF), 9) + 1e-3 for x in (scan, medians[tissues])
    )
    corrected = head.with_data(scan * expected / observed)
    return _resample_brain(corrected, tissues, _merge_white_matter(structures))


def _resample_brain(scan: Volume, tissues: Array, structures: Array) -> LabelledBrain:
    frame = Frame.around(scan.with_data(tissues > 0), 1, 4)
    tissues, structures = frame.labels_to_network(tissues), frame.labels_to_network(structures)
    image = np.maximum(resize(frame.crop(scan.data), frame.shape), 1e-3) * (tissues > 0)
    return LabelledBrain(image, tissues, structures)


def _is_sulcal(scan: Array, csf: float, grey: float) -> Array:
    return np.asarray(scan < csf + SULCUS_LEVEL * (grey - csf))


def _find_cortex(structures: Array) -> Array:
    return np.asarray((structures >= FIRST_CORTEX_ID) | np.isin(structures, CEREBELLAR_CORTEX))


def _fill_unlabelled(scan: Array, expert: Array) -> Array:
    return np.where(fill_holes(scan != 0) & (expert == 0), CSF, expert).astype(np.uint8)


def _merge_white_matter(structures: Array) -> Array:
    merged, values = structures.astype(np.uint8), load_task("anatomy").labels.values
    merged[np.isin(structures, IXI_RIGHT_WM)], merged[np.isin(structures, IXI_LEFT_WM)] = (
        CEREBRAL_WM
    )
    box = find_label_boxes(merged)[IXI_CALLOSUM]
    # The corpus callosum goes to the side whose regions are nearer.
    right, left = (
        ndimage.distance_transform_edt(
            ~np.isin(merged[box], [v for name, v in values.items() if name.startswith(side)])
        )
        for side in ("right", "left")
    )
    sides = np.where(right <= left, *CEREBRAL_WM)
    merged[box] = np.where(merged[box] == IXI_CALLOSUM, sides, merged[box])
    return merged
