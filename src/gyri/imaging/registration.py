"""Rigid registration by mutual information."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from nibabel.eulerangles import euler2mat
lazy import SimpleITK as sitk

from gyri.core.volume import Array, Volume, find_bounding_box
from gyri.imaging.morphology import dilate
from gyri.imaging.resampling import downsample_volume, resample, resample_mask

BIN_COUNT = 24
SAMPLE_MM, PROBE_MM = 4, 3
MIN_SAMPLES = 1000
# Exams that experts have labelled are often a millimetre or two apart.
MIN_INFORMATION_GAIN = 1.15


def bin_intensities(values: Array) -> Array:
    scaled = (values - values.min()) * (BIN_COUNT / (np.ptp(values) or 1))
    return np.asarray(np.minimum(scaled.astype(int), BIN_COUNT - 1))


def compute_mutual_information(first: Array, second: Array) -> float:
    joint = np.bincount(first * BIN_COUNT + second, minlength=BIN_COUNT**2).reshape(
        BIN_COUNT, BIN_COUNT
    ) / len(first)
    independent = np.outer(joint.sum(axis=1), joint.sum(axis=0))
    return float((joint[joint > 0] * np.log(joint[joint > 0] / independent[joint > 0])).sum())


def is_already_registered(fixed: Volume, moving: Volume, brain: Volume) -> bool:
    """Whether no small shift along an axis matches two scans on one grid clearly better.

    It takes a hundredth of a registration's time.
    """
    steps, radius = (
        np.maximum(np.rint(mm / fixed.grid.spacing), 1).astype(int) for mm in (SAMPLE_MM, PROBE_MM)
    )
    points = np.argwhere(brain.data[:: steps[0], :: steps[1], :: steps[2]]) * steps
    points = points[((points >= radius) & (points < fixed.data.shape - radius)).all(axis=1)]
    shifted = (points + np.concatenate([[[0, 0, 0]], np.diag(radius), -np.diag(radius)])[:, None]).T
    deep = brain.data[tuple(shifted)].all(axis=1)
    if np.count_nonzero(deep) < MIN_SAMPLES:
        return True
    first, second = (
        bin_intensities(np.minimum(values, np.percentile(values[::7], 99.7)).astype(np.float32))
        for values in (fixed.data[tuple(points[deep].T)], moving.data[tuple(shifted[:, deep])])
    )
    current, *nearby = (compute_mutual_information(first, probe) for probe in second.T)
    return max(nearby) < MIN_INFORMATION_GAIN * current


# The skull just outside the brain is rigid and has contrast; the neck and jaw are not rigid.
MARGIN_MM = 8
START_PITCHES_DEGREES = (0, -20, 20, -40, 40)
PROBE_SHIFT_MM = 6
# Across sequences, two subjects reach about 1.1, and one subject in 5 mm slices 2.4.
MIN_SHARPNESS = 1.5


class Level(NamedTuple):
    spacing_mm: float
    samples: int
    first_step_mm: float
    last_step_mm: float


COARSE, FINE = Level(5, 4000, 4, 0.2), Level(2, 25000, 0.7, 0.02)


class Alignment(NamedTuple):
    matrix: Array
    """Takes world positions in the moving scan to those of the same anatomy in the fixed one."""
    sharpness: float
    """Mutual information here, over that a few millimetres away. Near 1, nothing matches."""

    @property
    def succeeded(self) -> bool:
        return self.sharpness >= MIN_SHARPNESS


def register_rigid(
    fixed: Volume, brain: Volume, moving: Volume, *, shared_mask: bool = False
) -> Alignment:
    """Register `moving` to `fixed` around `brain`, starting from the headers or from a search.

    With `shared_mask`, one mask stripped both scans, and its boundary is left out of the metric.
    """
    margin_mm = -MARGIN_MM if shared_mask else MARGIN_MM
    coarse, fine = (_Problem(fixed, brain, moving, level, margin_mm) for level in (COARSE, FINE))
    starts = [coarse.solve(np.eye(4))[1]]
    if coarse.measure_sharpness(starts[0]) < MIN_SHARPNESS:
        solutions = map(coarse.solve, _generate_starts(coarse.fixed, coarse.moving))
        starts.insert(0, max(solutions, key=lambda candidate: candidate[0])[1])
    best = Alignment(np.eye(4), 0.0)
    for start in starts:
        _, to_moving = fine.solve(start)
        candidate = Alignment(np.linalg.inv(to_moving), fine.measure_sharpness(to_moving))
        best = max(best, candidate, key=lambda alignment: alignment.sharpness)
        if best.succeeded:
            break
    return best


def _generate_starts(fixed: Volume, moving: Volume) -> Iterator[Array]:
    """Match the centroids at several pitches, also with an offset, since a neck lowers one."""
    centres = [
        v.grid.to_world(np.argwhere(v.data > v.data.mean()).mean(0)) for v in (fixed, moving)
    ]
    for lift in (0, 30):
        for pitch in START_PITCHES_DEGREES:
            guess = np.eye(4)
            guess[:3, :3] = euler2mat(x=np.radians(pitch))
            guess[:3, 3] = centres[1] + [0, 0, lift] - guess[:3, :3] @ centres[0]
            yield guess


def _clip_outliers(volume: Volume) -> Volume:
    """Clip bright vessels, which would compress the tissues into one histogram bin."""
    return volume.with_data(np.minimum(volume.data, np.percentile(volume.data, 99.7)))


def _to_itk(volume: Volume) -> Any:
    image = sitk.GetImageFromArray(np.ascontiguousarray(volume.data.T))
    image.SetSpacing(volume.grid.spacing.tolist())
    image.SetDirection((volume.affine[:3, :3] / volume.grid.spacing).ravel().tolist())
    image.SetOrigin(volume.affine[:3, 3].tolist())
    return image


class _Problem:
    """One pair at one resolution. Its matrices take fixed positions to moving ones."""

    def __init__(
        self, fixed: Volume, brain: Volume, moving: Volume, level: Level, margin_mm: float
    ) -> None:
        small = downsample_volume(fixed, level.spacing_mm)
        inside = resample_mask(brain, small.grid)
        radius = abs(margin_mm) / small.grid.spacing
        region = dilate(inside, radius) if margin_mm > 0 else ~dilate(~inside, radius)
        region = region if region.any() else inside
        inside = inside & region
        box = find_bounding_box(region)
        self.fixed = _clip_outliers(Volume(small.data[box], small.grid.crop_to_box(box).affine))
        self.moving = _clip_outliers(downsample_volume(moving, level.spacing_mm))
        self.inside, self.level = inside[box], level
        self.sampling_fraction = min(level.samples / np.count_nonzero(region), 1.0)
        self.centre = small.grid.to_world(np.argwhere(inside).mean(axis=0))
        self.images = _to_itk(self.fixed), _to_itk(self.moving)
        self.region = _to_itk(self.fixed.with_data(region[box].astype(np.uint8)))

    def solve(self, start: Array) -> tuple[float, Array]:
        """Optimise from `start`. Return the mutual information and the matrix."""
        transform = sitk.Euler3DTransform()
        transform.SetCenter(self.centre.tolist())
        transform.SetMatrix(start[:3, :3].ravel().tolist(), 1e-6)
        transform.SetTranslation((start[:3] @ [*self.centre, 1] - self.centre).tolist())
        method = sitk.ImageRegistrationMethod()
        method.SetNumberOfWorkUnits(1)  # Sums in another order would give another result.
        method.SetMetricAsMattesMutualInformation(32)
        method.SetMetricFixedMask(self.region)
        method.SetMetricSamplingStrategy(method.RANDOM)
        method.SetMetricSamplingPercentage(self.sampling_fraction, 1)
        method.MetricUseFixedImageGradientFilterOff()
        method.MetricUseMovingImageGradientFilterOff()
        method.SetInterpolator(sitk.sitkLinear)
        method.SetOptimizerAsRegularStepGradientDescent(
            self.level.first_step_mm, self.level.last_step_mm, 60, 0.6, 1e-9
        )
        # Angles are measured by the arc that they move the cortex through.
        method.SetOptimizerScales([60.0**2] * 3 + [1.0] * 3)
        method.SetInitialTransform(transform, inPlace=True)
        try:
            method.Execute(*self.images)
        except RuntimeError:  # The scans do not overlap from this start.
            return 0.0, start
        result = np.eye(4)
        result[:3, :3] = np.reshape(transform.GetMatrix(), (3, 3))
        result[:3, 3] = transform.TransformPoint([0.0, 0.0, 0.0])
        return self.measure_information(result), result

    def measure_information(self, matrix: Array) -> float:
        """Measure within the brain only, since the contours of any two heads match."""
        moved = resample(
            self.moving.apply_transform(np.linalg.inv(matrix)), self.fixed.grid, np.nan
        )
        both = self.inside & ~np.isnan(moved)
        if np.count_nonzero(both) < 0.2 * np.count_nonzero(self.inside):
            return 0.0
        return compute_mutual_information(
            bin_intensities(self.fixed.data[both]), bin_intensities(moved[both])
        )

    def measure_sharpness(self, matrix: Array) -> float:
        nearby = []
        for shift in ([1, 0, 0], [0, 1, 0], [-0.7, -0.7, 0]):
            shifted = matrix.copy()
            shifted[:3, 3] += np.multiply(shift, PROBE_SHIFT_MM)
            nearby.append(self.measure_information(shifted))
        return self.measure_information(matrix) / max(float(np.mean(nearby)), 0.01)
