"""Tumours, resections and lesions of kinds that are rare in the real exams."""

from dataclasses import replace

import numpy as np
from scipy import ndimage

from gyri.core.volume import Array, find_bounding_box
from gyri.imaging.resampling import resize
from tools.simulation.artifacts import Random, sample_noise
from tools.simulation.exams import (
    CAVITY,
    CORE,
    ENHANCING,
    FLAIR,
    SUBSAMPLE,
    T1,
    T1CE,
    T2,
    WHOLE_TUMOR,
    Exam,
    blur_support,
    compute_distance_mm,
)

BLEND_MM = 3


def _sample_exam_noise(exam: Exam, millimetres: float, random: Random) -> Array:
    return sample_noise(exam.mask.shape, millimetres, random)


def _add_texture(exam: Exam, levels: Array, random: Random) -> list[Array]:
    texture = random.uniform(0.02, 0.15) * _sample_exam_noise(exam, random.uniform(1.5, 6), random)
    return [level + texture * random.uniform(-1.5, 1.5) for level in levels.astype(np.float32)]


def mirror_healthy_side(exam: Exam) -> Exam | None:
    """Replace the tumour with the other hemisphere's image, if that is healthy."""
    tumor = exam.labels[SUBSAMPLE] > 0
    around = compute_distance_mm(tumor)
    symmetric = (exam.mask & exam.mask[::-1]).sum() > 0.95 * exam.mask.sum()
    if not symmetric or (tumor[::-1] & (around < 10)).sum() > 0.01 * tumor.sum():
        return None
    weight = exam.upsample(np.clip((14 - around) / 6, 0, 1))
    mask = exam.mask & (exam.mask[::-1] | (weight < 0.5))
    return replace(exam.blend_values(weight, exam.scans[:, ::-1], exam.labels * 0), mask=mask)


def sample_lesion_weight(exam: Exam, random: Random, min_ml: float = 6) -> Array:
    """As in multiple sclerosis and small vessel disease: on both sides, around the ventricles."""
    gap, shape = compute_distance_mm(exam.ventricles), exam.depth.shape
    broad = sample_noise(shape, 12, random)
    field = 0.6 * (broad + broad[::-1]) + random.uniform(0.6, 1.3) * sample_noise(
        shape, random.uniform(2.5, 5), random
    )
    field += random.uniform(1, 3.5) * np.exp(-gap / random.uniform(5, 16)) - gap / 22
    # Few lie near the midline, where the cingulate gyri and the thalami are.
    across = 2 * np.abs(np.arange(shape[0]) - np.argwhere(exam.ventricles)[:, 0].mean())
    field -= np.clip(2 - across / 7, 0, 2)[:, None, None].astype(np.float32)
    allowed = np.clip((exam.depth - 8) / 6, 0, 1) * ~exam.ventricles
    allowed[:, :, : int(0.3 * shape[2])] = 0
    if exam.labels.any():
        allowed *= np.clip((compute_distance_mm(exam.labels[SUBSAMPLE] > 0) - 8) / 6, 0, 1)
    brightness = (exam.t1 - exam.fluid[T1]) / (abs(exam.white[T1] - exam.fluid[T1]) + 0.1)
    white = np.clip((brightness - 0.55) * 4, 0, 1) if exam.present[T1] else exam.scans[FLAIR] > -1
    voxels = int(np.exp(random.uniform(np.log(min_ml), np.log(130))) * 125)
    level = np.sort(field[(allowed > 0.5) & (white[SUBSAMPLE] > 0.5)])[-voxels:][0]
    weight = np.clip((exam.upsample(field) - level) * random.uniform(1.5, 5) + 0.5, 0, 1)
    return blur_support(weight * exam.upsample(allowed) * white, random.uniform(0.5, 1.2))


def add_white_matter_lesions(exam: Exam, weight: Array, random: Random) -> Exam:
    dark = random.uniform(0.15, 0.6)
    levels = exam.white + dark * (exam.fluid - exam.white)
    levels[FLAIR] = exam.white[FLAIR] + random.uniform(1.4, 4.5)
    levels[T2] = exam.white[T2] + random.uniform(1, 3)
    return exam.blend_values(weight, _add_texture(exam, levels, random))


def reduce_tumor_contrast(exam: Exam, random: Random) -> Exam:
    """A tumour that stands out less from the brain, each sequence by its own measure."""
    tumor = exam.labels > 0
    means = exam.scans[:, tumor].mean(axis=1) - exam.white / 2
    shift = (means * random.uniform(0.25, 0.55) * random.uniform(0.7, 1.2, 4)).astype(np.float32)
    return exam.blend_values(blur_support(tumor, 1.2), exam.scans - shift[:, None, None, None])


def reduce_enhancement(exam: Exam, random: Random) -> Exam:
    """Weaken the enhancement, or remove it and label the whole core non-enhancing."""
    enhancing = exam.labels == ENHANCING
    healthy = (exam.depth > 6) & (exam.labels[SUBSAMPLE] == 0)
    t1, t1ce = (np.percentile(exam.scans[n][SUBSAMPLE][healthy], [5, 70]) for n in (T1, T1CE))
    unenhanced = (exam.scans[T1] - t1[0]) * np.ptp(t1ce) / np.ptp(t1) + t1ce[0]
    remaining_fraction = random.choice([0, random.uniform(0.25, 0.55)], p=[0.3, 0.7])
    values = list(exam.scans)
    values[T1CE] = unenhanced + remaining_fraction * (exam.scans[T1CE] - unenhanced)
    weight = np.clip(4 * blur_support(enhancing | (exam.labels == CORE), 2), 0, 1)
    labels = exam.labels if remaining_fraction else np.where(enhancing, CORE, exam.labels)
    return exam.blend_values(weight, values, labels)


def add_cyst(exam: Exam, random: Random) -> Exam:
    """A round pool inside the tumour, richer in protein than CSF. It is core."""
    depth = compute_distance_mm(exam.labels[SUBSAMPLE] == 0)
    location = np.unravel_index(
        (depth * (1 + (exam.labels[SUBSAMPLE] == CORE))).argmax(), depth.shape
    )
    offsets = np.indices(depth.shape) - np.reshape(location, (3, 1, 1, 1))
    radius = np.linalg.norm(offsets * random.uniform(1.6, 2.4, (3, 1, 1, 1)), axis=0)
    edge = np.minimum(depth.max() * random.uniform(0.7, 1.3) - radius, depth - 3)
    weight = np.clip(exam.upsample(blur_support(np.clip(edge + 3, 0, 6), 1)) - 2.5, 0, 1)
    weight *= np.clip(1 - 3 * blur_support(exam.labels == ENHANCING, 0.8), 0, 1)
    levels = exam.fluid + random.uniform(0.05, 0.45) * (exam.white - exam.fluid)
    levels[FLAIR] = exam.fluid[FLAIR] + random.uniform(0.8, 5.5)
    levels[T2] = exam.fluid[T2] * random.uniform(0.9, 1.2)
    labels = np.where(weight > 0.5, CORE, exam.labels)
    return exam.blend_values(weight, _add_texture(exam, levels, random), labels)


def add_cavity(exam: Exam, random: Random) -> Exam:
    """A fluid-filled cavity from the core to the surface, perhaps with tumour or a rim left."""
    labels = exam.labels[SUBSAMPLE]
    resected = np.isin(labels, (CORE, ENHANCING, WHOLE_TUMOR))
    if resected.sum() < 400 or random.random() < 0.2:
        resected = labels > 0
    inward = compute_distance_mm(~resected)
    field = inward - compute_distance_mm(resected) + random.uniform(-2, 4)
    centre = np.array(np.unravel_index(inward.argmax(), inward.shape))
    offsets = 2 * (np.moveaxis(np.indices(field.shape, np.float32), 0, -1) - centre)
    if random.random() < 0.85:
        surface = offsets[(exam.depth > 0) & (exam.depth < 3)]
        surface = surface[(surface[:, 2] > -12) | (surface[:, 2] == surface[:, 2].max())]
        exit_offset = (
            surface[np.linalg.norm(surface + random.normal(0, 4, 3), axis=1).argmin()] + 0.1
        )
        along = np.clip(offsets @ exit_offset / (exit_offset @ exit_offset), 0, 3)
        lateral_distance = np.linalg.norm(offsets - along[..., None] * exit_offset, axis=-1)
        field = np.maximum(field, random.uniform(4, 6 + 0.7 * inward.max()) - lateral_distance)
    if random.random() < 0.35:
        side = random.standard_normal(3)
        field = np.minimum(field, offsets @ side / np.linalg.norm(side) + random.uniform(3, 14))
    field += random.uniform(0, 1.5) * sample_noise(field.shape, 6, random)
    field = exam.upsample(ndimage.gaussian_filter(np.clip(field, -8, 8), random.uniform(0.4, 1.8)))
    if random.random() < 0.5:
        rim = np.exp(-(((field + 0.7) / random.uniform(0.6, 1.3)) ** 2))
        values = list(exam.scans)
        values[T1CE] = exam.white[T1CE] + random.uniform(0.3, 3)
        values[FLAIR] = np.maximum(exam.scans[FLAIR], random.uniform(0, 2.5))
        exam = exam.blend_values(
            rim * np.clip(0.8 + 0.4 * _sample_exam_noise(exam, 15, random), 0, 1), values
        )
    levels = exam.fluid + random.uniform(-0.1, 0.15, 4) * (exam.white - exam.fluid)
    levels[FLAIR] += random.choice([0, random.uniform(0, 2)], p=[0.7, 0.3])
    weight = np.clip(field * random.uniform(0.6, 2) + 0.5, 0, 1)
    new = np.where((field > 0) & exam.mask, CAVITY, exam.labels)
    return exam.blend_values(weight, _add_texture(exam, levels, random), new)


def paste_tumor(host: Exam, donor: Exam, random: Random) -> Exam:
    """Paste the donor's tumour, scaled down, where the host has space for it."""
    box = find_bounding_box(donor.labels > 0, 2 * BLEND_MM)
    sides = np.array(donor.labels[box].shape)
    shape = tuple(np.rint(sides * min(random.uniform(25, 70) / sides.mean(), 0.9)).astype(int))
    values = np.unique(donor.labels[box])
    labels = values[np.argmax([resize(donor.labels[box] == v, shape) for v in values], axis=0)]
    opacity = np.clip(1.3 - ndimage.distance_transform_edt(labels == 0) / BLEND_MM, 0, 1)
    opacity *= resize(donor.mask[box], shape) > 0.9

    free = host.mask & (host.labels == 0) & (host.upsample(host.ventricles) < 0.3)
    corners = random.integers(np.maximum(np.subtract(free.shape, shape), 1), size=(12, 3))
    boxes = [tuple(map(slice, corner, corner + shape, strict=False)) for corner in corners]
    location = max(boxes, key=lambda location: float((opacity * free[location]).sum()))
    weight, scans = np.zeros(free.shape, np.float32), host.scans.copy()
    weight[location] = opacity * free[location]
    for n in np.flatnonzero(host.present):
        scans[n][location] = resize(donor.scans[n][box], shape) - donor.white[n] + host.white[n]
    new = host.labels.copy()
    new[location] = np.where(weight[location] > 0.5, labels, new[location])
    return host.blend_values(weight, scans, new)


def add_simulated_sequences(exam: Exam, random: Random) -> Exam:
    """A FLAIR and a T2 drawn from a healthy T1's tissues."""
    tissues = exam.fluid[T1] + np.array([0, 0.3, 0.62, 1]) * (exam.white[T1] - exam.fluid[T1])
    grey = random.uniform(0.5, 1.2)
    scans = exam.scans.copy()
    soft = blur_support(scans[T1], 0.5)
    scans[FLAIR] = np.interp(soft, tissues, [-2.5, -1.2, grey, random.uniform(-0.2, 0.3)])
    scans[T2] = np.interp(soft, tissues, [2.6, 1.6, 0.1, -0.9])
    return replace(exam, scans=scans * exam.mask)


def vary_tumor(exam: Exam, donor: Exam | None, random: Random) -> Exam:
    if (exam.labels == ENHANCING).any() and random.random() < 0.4:
        exam = reduce_enhancement(exam, random)
    if random.random() < 0.2:
        exam = add_cyst(exam, random)
    if random.random() < 0.35:
        exam = reduce_tumor_contrast(exam, random)
    if donor and random.random() < 0.45:
        exam = paste_tumor(exam, donor, random)
    return exam


def simulate_resection(exam: Exam, random: Random) -> Exam:
    """Add a cavity as noisy as real fluid, or it would be recognised by its smoothness."""
    exam = add_cavity(exam, random)
    cavity = exam.labels == CAVITY
    textures = [
        random.uniform(0.02, 0.35) * sample_noise(cavity.shape, random.uniform(1, 2.2), random)
        for _ in exam.scans
    ]
    return exam.blend_values(cavity, exam.scans + np.array(textures, np.float32) / 1.3)
