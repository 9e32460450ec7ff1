"""White-matter lesions, masses and enlarged ventricles, simulated in a labelled brain."""

import numpy as np
from scipy import ndimage

from gyri.core.volume import Array
from gyri.imaging.resampling import resize
from tools.datasets.labelled_brains import CEREBRAL_WM, INFERIOR_HORNS, LATERAL_VENTRICLES
from tools.simulation.artifacts import Random, blend, compute_distance, sample_noise, sample_voxel
from tools.simulation.contrasts import LEVELS, SUBSAMPLE, sample_texture


def simulate_lesion_weight(structures: Array, random: Random) -> Array:
    """Return white-matter lesions of 0.5 to 70 mL in all, as a blending weight from 0 to 1."""
    white = np.isin(structures, CEREBRAL_WM)
    distance = 2 * ndimage.distance_transform_edt(
        ~np.isin(structures[SUBSAMPLE], LATERAL_VENTRICLES)
    )
    depth = ndimage.uniform_filter(white[SUBSAMPLE].astype(np.float32), 3)
    field = sample_noise(distance.shape, random.uniform(2, 5), random) * random.uniform(0.6, 1.3)
    field += 0.6 * sample_noise(distance.shape, 12, random) + random.uniform(0.5, 2.5) * depth
    field += random.uniform(0, 4) * np.exp(-distance / random.uniform(4, 16)) - distance / 30
    sides = [(structures[SUBSAMPLE] == side).astype(np.float32) for side in CEREBRAL_WM]
    field -= 4 * (
        np.minimum(*(ndimage.uniform_filter(side, 7) for side in sides)) > 0.01
    )  # Fornix.
    cell_count = int(125 * np.exp(random.uniform(np.log(0.5), np.log(70))))
    threshold = np.sort(field[white[SUBSAMPLE]])[-cell_count:][0]
    weight = np.clip((resize(field, white.shape) - threshold) * random.uniform(1.5, 5) + 0.5, 0, 1)
    return np.asarray(ndimage.gaussian_filter(weight * white, 0.5), np.float32)


def simulate_mass(
    image: Array, structures: Array, sequence: str, random: Random
) -> tuple[Array, Array]:
    """Return the image with a tumour or a resection cavity, and the mass's mask."""
    hosts = (44, 45) if random.random() < 0.9 else (35, 40, 41, 59, 60)
    centre = 2 * sample_voxel(np.isin(structures[SUBSAMPLE], hosts), random)
    radii = random.uniform(11, 36) * random.uniform(0.75, 1.3, 3)
    radius = compute_distance(image.shape, centre, radii)
    depth = (1 - radius + 0.13 * sample_noise(image.shape, 20, random)).astype(np.float32)
    csf, _, lesion, _ = LEVELS[sequence]
    parenchyma = (structures > 20) & ~np.isin(structures, (46, 49, 50, 51, 52))
    parenchyma = ndimage.uniform_filter(parenchyma.astype(np.float32), 5)
    weight = np.clip(random.uniform(5, 20) * depth + 0.5, 0, 1) * np.clip(4 * parenchyma - 1, 0, 1)
    fluid = np.median(image[SUBSAMPLE][np.isin(structures[SUBSAMPLE], LATERAL_VENTRICLES)])
    level: Array = sample_texture(lesion, image.shape, random)
    if random.random() < 0.2:
        level = fluid + 0.05 * sample_noise(image.shape, 2, random)
    elif random.random() < 0.7:
        core = sample_texture((min(csf[0], lesion[0]), max(csf[1], 1)), image.shape, random)
        level = blend(level, np.clip(10 * (depth - 0.4), 0, 1), core)
        if sequence == "t1ce":
            level += random.uniform(0.3, 1.3) * np.exp(-(((depth - 0.4) / 0.08) ** 2))
    return blend(image, weight * random.uniform(0.8, 1), level), weight > 0.5


def simulate_enlarged_ventricles(structures: Array, random: Random) -> Array:
    """Return the structures, with the ventricles grown into white matter or the hippocampi."""

    def compute_distance_mm(mask: Array) -> Array:
        distance = ndimage.gaussian_filter(
            2 * ndimage.distance_transform_edt(~mask[SUBSAMPLE]), 0.7
        )
        upsampled = resize(distance, [2 * size for size in distance.shape])
        return upsampled[tuple(map(slice, mask.shape))]

    result = structures.copy()
    if random.random() < 0.55:
        radius = random.uniform(3, 16) + 1.5 * sample_noise(structures.shape, 40, random)
        is_near = compute_distance_mm(np.isin(structures, LATERAL_VENTRICLES)) < radius
        is_near &= compute_distance_mm((structures >= 100) | np.isin(structures, (57, 58))) > 4
        is_near = ndimage.gaussian_filter(is_near.astype(np.float32), 2.5) > 0.5
        for white, ventricle in ((44, 51), (45, 52)):
            result[is_near & (structures == white)] = ventricle
    if random.random() < 0.7:
        distance = ndimage.distance_transform_edt(~np.isin(structures, INFERIOR_HORNS))
        for hippocampus, amygdala, horn in ((47, 31, 49), (48, 32, 50)):
            is_lost = np.isin(structures, (hippocampus, amygdala)) & (
                distance < random.uniform(0.5, 4.2)
            )
            result[is_lost] = horn
    return result
