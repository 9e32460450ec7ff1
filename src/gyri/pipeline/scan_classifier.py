"""One pass over a scan at 2 mm: its brain mask, its sequence and its artifacts.

The network has no class for CT, echo-planar scans or signal voids. Those are measured on the
intensities in and around the brain that it finds.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple, Self

import numpy as np

from gyri.core.card import PLANE_AXES
from gyri.core.labels import OTHER_MODALITIES, SCAN_KINDS, T1_WEIGHTED
from gyri.core.volume import Array, Box, Volume, find_bounding_box
from gyri.imaging.conform import Conformed, conform_scans
from gyri.imaging.morphology import (
    CutPlane,
    dilate,
    fill_holes,
    find_foreground,
    fit_cut_plane,
    keep_largest_component,
    restore_dark_background,
)
from gyri.imaging.pose import fit_template
from gyri.imaging.resampling import Frame, downsample_volume, resize_by_slab, resize_nearest
from gyri.inference import planes
from gyri.inference.model import Model

SLICE_STEP = 6
AIR_MARGIN_MM, SKULL_MARGIN_VOXELS = 12, 8
MIN_BRAIN_ML = 10
IN_PLANE_RADIUS = (0, 1, 1)
# A cut plane of 20 cm2, times the depth to which the classifier was trained to label it.
MIN_CUT_ML = 12
ARTIFACTS = ("motion", "overflow")
# In-plane distances from the brain's surface.
CORE_DEPTH_VOXELS, SKULL_VOXELS, SCALP_VOXELS = 5, 2, 7
MIN_REGION_VOXELS = 100
# A score for evidence that a structural MRI can show too: enough for a review, not a rejection.
UNCERTAIN_SCORE = 0.8
# Without a display window, the brain's interquartile range is a few HU in 1000 above air.
MAX_HOUNSFIELD_SPREAD = 0.03
MIN_EPI_PIXEL_MM, MIN_EPI_VOXEL_MM3 = 1.4, 3
# Brains differ from the template by less than this.
VOID_DEPTH_MM = 6
# Fractions of the brain's median intensity. Where CSF is suppressed, it is darker than the first.
VOID_LEVEL, VOID_LEVEL_WITH_DARK_CSF = 0.1, 0.03
# Where air is brighter than this, as in an MP2RAGE, a void is noise too, and CSF is the darkest.
MAX_AIR_LEVEL = 0.3


@dataclass(frozen=True, eq=False)
class ConformedHead:
    """A scan, conformed for a model of whole heads."""

    model: Model
    foreground: Volume
    """On the scan's grid."""
    frame: Frame
    conformed: Conformed

    @classmethod
    def from_scan(cls, scan: Volume, model: Model) -> Self:
        foreground, preparation = scan.with_data(find_foreground(scan.data)), model.card.preparation
        frame = Frame.around(foreground, preparation.spacing_mm, AIR_MARGIN_MM)
        cropped = Volume(
            frame.crop(restore_dark_background(scan.data, foreground.data)),
            frame.network_grid.resize_to_shape(frame.box_shape).affine,
        )
        conformed = conform_scans([downsample_volume(cropped, preparation.spacing_mm)], preparation)
        return cls(model, foreground, frame, conformed)

    @property
    def voxel_ml(self) -> float:
        return self.conformed.frame.network_grid.voxel_ml

    def downsample_mask(self, mask: Volume) -> Array:
        return resize_nearest(self.frame.crop(mask.data), self.conformed.mask.shape)

    def predict_brain_mask(self, box: Box = np.s_[:, :, :]) -> Volume | None:
        """Predict on every slice of every plane within `box`. Return None if there is no brain."""
        image, domain = self.conformed.image, self.conformed.mask
        probability = np.zeros(domain.shape, np.float32, order="F")
        probability[box] = 1 - planes.predict(self.model, image[box], domain[box], 1)[..., 0]
        component = keep_largest_component(probability > 0.5)
        if np.count_nonzero(component) * self.voxel_ml < MIN_BRAIN_ML:
            return None
        # Clean the mask on the coarse grid, but resample the probabilities at its boundary.
        filled = fill_holes(component)
        probability = np.where(filled & ~component, 1, probability) * dilate(filled, 1)
        mask = np.zeros(self.frame.grid.shape, bool, order="F")
        cropped = self.frame.crop(mask)
        for slab_box, slab in resize_by_slab(probability, cropped.shape):
            cropped[slab_box] = slab > 0.5
        return self.foreground.with_data(mask)


@dataclass(frozen=True, eq=False)
class ScanClassification:
    head: ConformedHead
    samples: list[tuple[Box, Array]]
    """For each plane: the sampled slices, and which of their voxels are brain."""
    sequences: dict[str, float]
    """The probability of each, given that the scan is a structural MRI."""
    modalities: dict[str, float]
    """A score for each of OTHER_MODALITIES. They sum to at most 1, which is certain."""
    artifacts: dict[str, float]
    """The probability of each of ARTIFACTS."""
    mass_ml: float
    void_ml: float
    """The volume without signal where there should be brain. 0 if the brain is cut off."""
    cut: CutPlane | None
    stripped_fraction: float
    """The fraction of the brain's surface that has no skull over it."""
    bright_tail: float
    """The log ratio of the 99.95th to the 90th intensity percentile, each less the median."""

    @property
    def sequence(self) -> str:
        return max(self.sequences, key=self.sequences.__getitem__)

    def __str__(self) -> str:
        probabilities = self.sequences | self.modalities | self.artifacts
        likely = ", ".join(f"{name} {p:.0%}" for name, p in probabilities.items() if p >= 0.01)
        return f"{likely}; mass {self.mass_ml:.0f} mL; {self.stripped_fraction:.0%} without skull"

    def measure_brain_fraction(self, mask: Volume) -> float:
        """Return the fraction of `mask`, on the scan's grid, that is classified as brain."""
        coarse = self.head.downsample_mask(mask)
        is_brain = np.concatenate([brain[coarse[box]] for box, brain in self.samples])
        return float(is_brain.mean()) if is_brain.size else 0.0

    def predict_brain_mask(self) -> Volume | None:
        sampled = np.zeros_like(self.head.conformed.mask)
        for box, brain in self.samples:
            sampled[box] |= brain
        if not sampled.any():
            return None
        return self.head.predict_brain_mask(find_bounding_box(sampled, SKULL_MARGIN_VOXELS))


class _PlaneSample(NamedTuple):
    box: Box
    brain: Array
    """For each voxel of the sampled slices, in the order of the volume's axes."""
    interior_intensities: Array
    layers: list[Array]
    """The intensities of each field of `IntensityProfile`."""
    probabilities: Array
    """(class, block), for each block of 2x2 pixels that is brain."""
    coordinates: Array
    """(block, axis), in voxels."""
    is_boundary: Array


class IntensityProfile(NamedTuple):
    """Percentiles 0 to 100 of each layer of the head, where air is 0 and the core's median is 1."""

    core: Array
    skull: Array
    scalp: Array
    exterior: Array


def classify_scan(scan: Volume, model: Model) -> ScanClassification:
    """Classify `scan` from every SLICE_STEP-th slice of each plane."""
    head = ConformedHead.from_scan(scan, model)
    samples, classes = list(_sample_planes(head)), ["", *model.card.labels.values]
    probabilities = np.concatenate([sample.probabilities for sample in samples], axis=1)
    by_class = dict(zip(classes, probabilities, strict=True))
    totals = {name: float(values.sum()) + 1e-6 for name, values in by_class.items()}
    total = sum(totals[name] for name in SCAN_KINDS)
    sequences = {name: totals[name] / total for name in SCAN_KINDS}
    block_ml = 4 * SLICE_STEP * head.voxel_ml
    mass_blocks = [np.count_nonzero(s.probabilities[classes.index("mass")] > 0.5) for s in samples]

    coordinates = np.concatenate([sample.coordinates for sample in samples])
    points = head.conformed.frame.network_grid.to_world(coordinates)
    cut, cut_blocks = fit_cut_plane(points, by_class["cut"] > 0.5) or (None, 0)
    cut = cut if cut_blocks * block_ml / len(samples) > MIN_CUT_ML else None
    boundary = by_class["bare"][np.concatenate([sample.is_boundary for sample in samples])]

    modalities, void_ml = dict.fromkeys(OTHER_MODALITIES, 0.0), 0.0
    if profile := _measure_profile(samples):
        median = float(np.median(_sample_intensities(scan, points)))
        modalities = score_modalities(profile, sequences, scan.grid.spacing, median)
        sequences = refine_sequences(profile, sequences)
        # The template cannot be fitted to a part of a brain.
        is_whole = not cut and len(samples) == len(PLANE_AXES)
        if is_whole and profile.exterior[50] < MAX_AIR_LEVEL:
            has_dark_csf = sequences["flair"] + sequences["mp2rage"] + sequences["ir"] > 0.5
            level = VOID_LEVEL_WITH_DARK_CSF if has_dark_csf else VOID_LEVEL
            void_ml = _measure_void_ml(head, samples[0], level)
    return ScanClassification(
        head,
        [(sample.box, sample.brain) for sample in samples],
        sequences=sequences,
        modalities=modalities,
        # In training, an artifact that covers the brain was the label of half of its voxels.
        artifacts={name: min(2 * totals[name] / (totals[name] + total), 1) for name in ARTIFACTS},
        mass_ml=float(np.median(mass_blocks)) * block_ml,  # At least two planes must agree.
        void_ml=void_ml,
        cut=cut,
        stripped_fraction=float(boundary.mean()) if boundary.size else 0.0,
        bright_tail=_measure_bright_tail(
            np.concatenate([sample.interior_intensities for sample in samples])
        ),
    )


def score_modalities(
    profile: IntensityProfile, sequences: Mapping[str, float], spacing: Array, median: float
) -> dict[str, float]:
    """Score each of OTHER_MODALITIES. `median` is the brain's intensity in the file's units."""
    core, skull, scalp, exterior = profile
    # Cortical bone is dark in any MRI. In a CT it is brighter than the brain, which is uniform.
    is_uniform = core[75] - core[25] < MAX_HOUNSFIELD_SPREAD
    ct = _ramp(skull[90], 1.05, 1.2) if is_uniform else _ramp(skull[90], 1.7, 2)
    ct *= _ramp(skull[25], 0.5, 0.7) * _ramp(core[25], 0.78, 0.88)
    # Thick slices can blur away an MRI's dark bone, but then its scalp's fat is brighter still.
    ct *= _ramp(skull[90] / max(scalp[90], 1), 0.7, 0.85)

    is_coarse = spacing.min() >= MIN_EPI_PIXEL_MM
    # Some scanners interpolate echo-planar slices to small pixels, but the slices stay thick.
    may_be_epi = spacing.prod() >= MIN_EPI_VOXEL_MM3
    may_be_epi &= sum(sequences[name] for name in T1_WEIGHTED) < 0.5
    # An echo-planar scan suppresses fat and has a long echo time, so its scalp is faint.
    is_stripped = scalp[50] < 0.01
    faint_scalp = _ramp(scalp[90], 0.45, 0.25) * (not is_stripped)
    if not (is_coarse and scalp[90] > 2 * exterior[50]):  # It may be noise around a stripped scan.
        faint_scalp *= UNCERTAIN_SCORE
    has_bold_contrast = is_coarse and scalp[50] < 0.3 and core[2] > 0.68 and core[90] < 1.35
    # The diffusivity of brain is 0.7 to 0.95 um2/ms, and that of CSF is about 3.
    diffusivity = abs(median) / 1000 ** np.ceil(np.log10(abs(median) or 1) / 3)
    has_adc_values = 0.7 < diffusivity < 0.95 and core[25] > 0.85 and core[99] * diffusivity > 2
    epi = max(faint_scalp, UNCERTAIN_SCORE * (has_bold_contrast or has_adc_values))
    epi *= may_be_epi * (1 - ct)
    # CSF is far brighter than brain in a b0 or ADC, and dark in a diffusion-weighted volume.
    is_bold = core[98] < 1.7 and 1 - core[5] < 2 * (core[95] - 1)
    return {"ct": ct, "bold": float(epi * is_bold), "dwi": float(epi * (not is_bold))}


def refine_sequences(profile: IntensityProfile, sequences: Mapping[str, float]) -> dict[str, float]:
    """Correct two confusions of the network: it has seen neither contrast in a real scan."""
    core, refined = profile.core, dict(sequences)
    no_dark_ventricles = _ramp(core[1], 0.68, 0.76)
    # Atrophy lowers the median too, but then CSF reaches the lower quartile.
    bright_white_matter = _ramp(core[75], 1.3, 1.42) * _ramp(core[25] - core[5], 0.12, 0.18)
    for source, target, evidence in (
        ("flair", "pd", no_dark_ventricles),
        ("t1", "mp2rage", bright_white_matter),
    ):
        refined[target] += (moved := UNCERTAIN_SCORE * evidence * sequences[source])
        refined[source] -= moved
    return refined


def _ramp(value: float, zero_at: float, one_at: float) -> float:
    return float(np.clip((value - zero_at) / (one_at - zero_at), 0, 1))


def _split_layers(brain: Array) -> list[Array]:
    """Return the mask of each field of `IntensityProfile`, in slices along the first axis."""
    skull, scalp = (dilate(brain, (0, radius, radius)) for radius in (SKULL_VOXELS, SCALP_VOXELS))
    core = ~dilate(~brain, (0, CORE_DEPTH_VOXELS, CORE_DEPTH_VOXELS))
    return [core, skull & ~brain, scalp & ~skull, ~scalp]


def _measure_profile(samples: Sequence[_PlaneSample]) -> IntensityProfile | None:
    layers = [np.concatenate(parts) for parts in zip(*(s.layers for s in samples), strict=True)]
    if min(map(len, layers)) < MIN_REGION_VOXELS or (median := np.median(layers[0])) <= 0:
        return None
    # One sort is several times faster than np.percentile's 101 partitions.
    indices = (np.linspace(0, len(layer) - 1, 101).astype(int) for layer in layers)
    return IntensityProfile(*(np.sort(x)[i] / median for x, i in zip(layers, indices, strict=True)))


def _sample_intensities(volume: Volume, points: Array) -> Array:
    """Return the nearest voxel's value at each point in RAS mm, or 0 outside the volume."""
    indices = np.rint(volume.grid.to_indices(points)).astype(int)
    clipped = indices.clip(0, np.array(volume.data.shape) - 1)
    return np.where((indices == clipped).all(axis=1), volume.data[tuple(clipped.T)], 0)


def _measure_void_ml(head: ConformedHead, sample: _PlaneSample, level: float) -> float:
    """Return the volume inside the fitted template that is below `level`, if 12 mm thick."""
    if not sample.layers[0].size:
        return 0.0
    image = Volume(head.conformed.image[..., 0], head.conformed.frame.network_grid.affine)
    axis, to_image = len(sample.box) - 1, np.eye(4)
    to_image[axis, [axis, 3]] = sample.box[axis].step, sample.box[axis].start
    template = fit_template(Volume(sample.brain, image.affine @ to_image))
    interior = template.data > VOID_DEPTH_MM
    intensities = _sample_intensities(image, template.grid.to_world(np.argwhere(interior)))
    void = np.zeros_like(interior)
    void[interior] = intensities < level * np.median(sample.layers[0])
    return float(np.count_nonzero(dilate(~dilate(~void, 1), 1)) * template.grid.voxel_ml)


def _sample_planes(head: ConformedHead) -> Iterator[_PlaneSample]:
    image, stacks = head.conformed.image[..., 0], []
    for plane in planes.select_planes(head.model, image.shape):
        axis = PLANE_AXES[plane]
        box = planes.select_slices(plane, min(SLICE_STEP, image.shape[axis]))
        stacks.append((axis, box, np.moveaxis(image[box], axis, 0)))
    inputs = [section[None] for *_, stack in stacks for section in stack]
    outputs = iter(planes.predict_slices(head.model, inputs))
    for axis, box, stack in stacks:
        background, blocks = map(np.array, zip(*islice(outputs, len(stack)), strict=True))
        brain = background[:, 0, : stack.shape[1], : stack.shape[2]] < 0.5
        is_brain_block = blocks[:, 0] < 0.5
        slice_indices, *block_indices = np.nonzero(is_brain_block)
        coordinates = [2 * index + 0.5 for index in block_indices]
        coordinates.insert(axis, box[axis].start + box[axis].step * slice_indices)
        yield _PlaneSample(
            box,
            np.moveaxis(brain, 0, axis),
            # Eroded, since fat that stripping has missed is bright in any T1.
            stack[~dilate(~brain, IN_PLANE_RADIUS)],
            [stack[layer] for layer in _split_layers(brain)],
            np.moveaxis(blocks, 1, 0)[:, is_brain_block],
            np.column_stack(coordinates),
            dilate(~is_brain_block, IN_PLANE_RADIUS)[is_brain_block],
        )


def _measure_bright_tail(intensities: Array) -> float:
    if not intensities.size:
        return 0.0
    median, bright, brightest = np.percentile(intensities, [50, 90, 99.95])
    return float(np.log((brightest - median + 1e-6) / (bright - median + 1e-6)))
