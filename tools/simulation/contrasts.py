"""Other scanners, masks and sequences, simulated from a labelled T1 at 1 mm."""

from collections.abc import Mapping

import numpy as np
from scipy import ndimage

from gyri.core.volume import Array
from gyri.imaging.morphology import dilate
from tools.datasets.labelled_brains import (
    CEREBELLAR_CORTEX,
    CEREBRAL_WM,
    CSF,
    FIRST_CORTEX_ID,
    GM,
    LATERAL_VENTRICLES,
    LabelledBrain,
)
from tools.simulation.artifacts import Random, blend, sample_noise

SUBSAMPLE = np.s_[::2, ::2, ::2]
IRON_FRACTIONS = {(55, 56): 1.0, (57, 58): 0.5, (36, 37): 0.15, (61, 62): 0.3}
# The largest intensity shift of each group of regions, as a fraction of the gap from cortex to
# white matter. Regions of one tissue shift together, or their borders would become visible.
CONTRAST_SHIFTS = {
    (23, 30, 36, 37): 0.25,
    (57, 58): 0.3,
    (55, 56): 0.25,
    (59, 60): 0.3,
    (35, 40, 41, 61, 62): 0.2,
    CEREBELLAR_CORTEX: 0.2,
    (31, 32, 47, 48, 75, 76, *range(FIRST_CORTEX_ID, 256)): 0.1,
}

Range = tuple[float, float]
# The intensities of CSF, white matter, white-matter lesions and dura, where the cortex is 1.
LEVELS: Mapping[str, tuple[Range, Range, Range, Range]] = {
    "t1": ((0.15, 0.7), (1.08, 1.55), (0.6, 1.05), (0.3, 1.3)),
    "t1ce": ((0.2, 0.7), (1.06, 1.4), (0.6, 1.05), (0.8, 2.2)),
    "t2": ((1.6, 3.2), (0.55, 0.85), (1.1, 1.9), (0.15, 0.8)),
    "flair": ((0.05, 0.6), (0.68, 0.95), (1.1, 1.9), (0.1, 0.9)),
    "pd": ((0.8, 1.35), (0.7, 0.88), (1.0, 1.3), (0.2, 0.9)),
    "mp2rage": ((0.05, 0.35), (1.5, 3.0), (0.4, 1.1), (0.8, 1.8)),
    "ir": ((0.0, 0.3), (1.4, 2.1), (0.4, 1.05), (1.0, 1.5)),
    "random": ((0.0, 2.5), (0.5, 1.9), (0.3, 2.0), (0.0, 2.0)),
}


def measure_levels(brain: LabelledBrain) -> tuple[float, float, float]:
    """Return the intensities of CSF, cortex and white matter."""
    scan, regions = brain.scan[SUBSAMPLE], brain.structures[SUBSAMPLE]
    return (
        float(np.percentile(scan[np.isin(regions, LATERAL_VENTRICLES)], 30)),
        float(np.median(scan[(regions >= FIRST_CORTEX_ID) & (brain.tissues[SUBSAMPLE] == GM)])),
        float(np.median(scan[np.isin(regions, CEREBRAL_WM)])),
    )


def sample_texture(levels: Range, shape: tuple[int, ...], random: Random) -> Array:
    """Return a smooth field between two intensities."""
    fraction = random.random() + 0.3 * sample_noise(shape, random.uniform(4, 14), random)
    return np.asarray(levels[0] + np.clip(fraction, -0.2, 1.1) * (levels[1] - levels[0]))


def shift_contrast(brain: LabelledBrain, gap: float, random: Random) -> Array:
    """Shift each tissue's intensity. `gap` is that from cortex to white matter."""
    shifts = np.zeros(256, np.float32)
    for values, limit in CONTRAST_SHIFTS.items():
        shifts[list(values)] = random.uniform(-limit, limit) * gap
    field = ndimage.gaussian_filter(shifts[brain.structures], 1.2)
    return np.asarray(brain.scan + field * (brain.scan != 0))


def sharpen_scan(brain: LabelledBrain, random: Random) -> Array:
    """Blend the scan with its regions' mean intensities, blurred by partial volume."""
    classes = np.minimum(brain.structures, FIRST_CORTEX_ID)
    classes = np.where(brain.tissues == CSF, LATERAL_VENTRICLES[0], classes)
    counts = np.maximum(np.bincount(classes.ravel()), 1)
    means = (np.bincount(classes.ravel(), brain.scan.ravel()) / counts).astype(np.float32)
    rendered = ndimage.gaussian_filter(means[classes], random.uniform(0.55, 0.8))
    return np.asarray(
        (brain.scan + random.uniform(0.3, 0.8) * (rendered - brain.scan)) * (brain.tissues > 0)
    )


def compute_outward_distance(tissues: Array) -> Array:
    """Return the distance from the brain's envelope, which bridges its sulci."""
    envelope = ndimage.uniform_filter((tissues > 0).astype(np.float32), 13) > 0.62
    return np.asarray(ndimage.distance_transform_edt(~(envelope | (tissues > 0))), np.float32)


def loosen_mask(
    brain: LabelledBrain, distance: Array, csf: float, grey: float, random: Random
) -> LabelledBrain:
    """Add what a loose mask includes: outer CSF, then dura and sinuses, then some bone."""
    mask, shape = brain.tissues > 0, brain.scan.shape
    # The great sinuses run along the midline, over the top and down the back.
    x, y, z = np.ix_(*(np.arange(size, dtype=np.float32) for size in shape))
    centre = np.argwhere(mask[::4, ::4, ::4]).mean(axis=0) * 4
    midline = np.exp(-(((x - centre[0]) / random.uniform(4, 8)) ** 4))
    midline = midline * np.clip((z - centre[2] - (y - centre[1]) + 10) / 30, 0, 1)
    gap = random.uniform(0, 3.5) + sample_noise(shape, 30, random) + 3 * midline
    dura = np.exp(-(((distance - gap - 0.7) / random.uniform(0.6, 1.5)) ** 2))
    dura *= np.clip(random.uniform(0.3, 1.2) + 0.5 * sample_noise(shape, 14, random), 0, 2)
    sinus = np.clip(2 * sample_noise(shape, 12, random) - 2.4, 0, 1) + midline
    sinus = np.clip(sinus, 0, 1) * np.clip(distance - 0.8, 0, 1) * random.uniform(0.6, 1.6)
    bone = np.clip(distance - gap - 1.5, 0, 1)
    outside = csf * random.uniform(0.7, 1.1) * (1 - 0.6 * bone)
    outside = outside + (grey - csf) * np.maximum(dura, sinus)
    outside += 0.07 * grey * random.random() * sample_noise(shape, 2, random)
    smoothed = ndimage.gaussian_filter(np.where(mask, brain.scan, outside), 0.6)
    rim = ~mask & (distance < gap + random.uniform(0, 3) + sample_noise(shape, 25, random))
    scan = np.where(rim, np.maximum(smoothed, 1), brain.scan)
    return LabelledBrain(scan, np.where(rim, CSF, brain.tissues), brain.structures)


def simulate_sequence(
    sequence: str, brain: LabelledBrain, levels: tuple[float, float, float], random: Random
) -> Array:
    """Return the brain in another sequence, with the cortex at 1. `levels` are the T1's."""
    (csf, grey, white), shape = levels, brain.scan.shape
    # CSF is at grade 0, the cortex at 1 and white matter at 2.
    knots = [2 * csf - grey, csf, grey, white, 3 * white - 2 * grey]
    grade = np.interp(brain.scan, knots, [-1, 0, 1, 2, 4]).astype(np.float32)
    rim = np.clip(2.2 - 4 * ndimage.uniform_filter((brain.tissues > 0).astype("f4"), 3), 0, 1)
    rim = rim * random.uniform(0, 1.3) + np.clip(2 * grade - 0.5, 0, 1)
    is_outer = ~dilate(brain.tissues > CSF, 1) & (brain.structures < 4)
    meninges = ndimage.uniform_filter(np.clip(rim, 0, 1) * is_outer, 2)
    if sequence in ("mp2rage", "ir"):  # Their signal levels off towards CSF.
        grade = np.where((grade > 0) & (grade < 1), np.abs(grade) ** random.uniform(1, 2.2), grade)
    csf, white = (random.uniform(*limits) for limits in LEVELS[sequence][:2])
    if sequence == "random":
        white += 0.08 * np.sign(white - 1)
    # Grades beyond the pure tissues are mostly noise, which must not be amplified.
    slope = random.uniform(0.2, 0.8)
    values = [csf + slope * 0.5 * (csf - 1), csf, 1, white, white + slope * (white - 1)]
    image = np.interp(grade, [-1, 0, 1, 2, 4], values).astype(np.float32)
    has_flow_voids = sequence in ("t2", "flair", "pd")
    if has_flow_voids:
        iron = np.zeros(256, np.float32)
        for regions, fraction in IRON_FRACTIONS.items():
            iron[list(regions)] = fraction
        image *= 1 - random.uniform(0, 0.4) * ndimage.uniform_filter(iron[brain.structures], 3)
    if sequence in ("t2", "t1ce", "pd") or random.random() < 0.2:
        ridges = np.maximum(*(np.abs(sample_noise(shape, 14, random)) for _ in range(2)))
        vessels = np.clip(1.5 - 9 * ridges, 0, 1) * np.clip(1.3 - 1.5 * grade, 0, 1)
        vessels *= ~np.isin(brain.structures, LATERAL_VENTRICLES)
        image = blend(image, vessels, 0.3 if has_flow_voids else random.uniform(1.5, 3))
    dura = sample_texture(LEVELS[sequence][3], shape, random)
    if sequence == "mp2rage":
        dura += random.uniform(0, 0.5) * random.standard_normal(shape, np.float32)
    return blend(image, meninges, dura)
