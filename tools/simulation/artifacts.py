"""Random artifacts of a 2 mm scan in RAS order, each with the labels that mark it.

Every transform takes an `Example` and a random generator, and returns a new `Example`.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

import numpy as np
import SimpleITK as sitk
from scipy import fft, ndimage
from scipy.spatial.transform import Rotation

from gyri.core.volume import Array, find_bounding_box
from gyri.imaging.morphology import dilate
from gyri.imaging.resampling import resize

Random = np.random.Generator

SPACING_MM = 2.0
MARK_DEPTH_VOXELS = 3
# A later mark overwrites an earlier one.
MARK_ORDER = ("bare", "mass", "void", "cut")


@dataclass(frozen=True)
class Example:
    scan: Array
    mask: Array
    sequence: str
    marks: Mapping[str, Array] = field(default_factory=dict)
    """The mask of each local finding, by its name in `MARK_ORDER`."""
    global_artifact: str | None = None

    @property
    def is_stripped(self) -> bool:
        return "bare" in self.marks

    def add_mark(self, name: str, region: Array) -> Example:
        return replace(self, marks={**self.marks, name: region | self.marks.get(name, False)})

    def make_labels(self, values: Mapping[str, int], random: Random) -> Array:
        """A global artifact takes a random half of the voxels; the rest teach the sequence."""
        labels = np.full(self.mask.shape, values[self.sequence], np.uint8)
        if self.global_artifact:
            labels[random.random(labels.shape, np.float32) < 0.5] = values[self.global_artifact]
        for name in MARK_ORDER:
            if name in self.marks:
                labels[self.marks[name]] = values[name]
        return np.asarray(labels * self.mask)


def sample_noise(shape: tuple[int, ...], width_voxels: float, random: Random) -> Array:
    """A smooth field of about unit variance, with features `width_voxels` wide."""
    knots = random.standard_normal([int(size / width_voxels) + 2 for size in shape], np.float32)
    return 1.8 * resize(knots, shape)


def blend(scan: Array, weight: Array, level: float | Array) -> Array:
    return np.asarray(scan + weight * (level - scan), np.float32)


def find_surface(mask: Array) -> Array:
    """The background and the outer two voxels of `mask`."""
    return dilate(~mask, MARK_DEPTH_VOXELS - 1)


def compute_distance(
    shape: tuple[int, ...], centre: Array, radii: float | Array, order: int = 2
) -> Array:
    """The `order`-norm of each voxel's offset from `centre`, in units of `radii`."""
    axes = zip(np.indices(shape, np.float32, True), centre, np.broadcast_to(radii, 3), strict=True)
    powers = [np.abs((index - float(middle)) / float(r)) ** order for index, middle, r in axes]
    return np.asarray((powers[0] + powers[1] + powers[2]) ** (1 / order))


def sample_voxel(mask: Array, random: Random) -> Array:
    return np.array(np.unravel_index(random.choice(np.flatnonzero(mask)), mask.shape))


def _sample_direction(random: Random) -> Array:
    direction = random.standard_normal(3)
    return np.asarray(direction / np.linalg.norm(direction))


def _project_indices(shape: tuple[int, ...], direction: Array) -> Array:
    x, y, z = np.indices(shape, np.float32, sparse=True)
    weights = direction.astype(np.float32)
    return np.asarray(x * weights[0] + y * weights[1] + z * weights[2])


def _resample_example(example: Example, transform: sitk.Transform) -> Example:
    """`transform` maps output indices to input indices, in ITK's reversed axis order."""

    def resample_array(data: Array, outside: float = 0.0) -> Array:
        image = sitk.GetImageFromArray(np.ascontiguousarray(data, np.float32))
        return np.asarray(
            sitk.GetArrayFromImage(sitk.Resample(image, transform, sitk.sitkLinear, outside))
        )

    return replace(
        example,
        scan=resample_array(example.scan, _get_background(example)),
        mask=resample_array(example.mask) > 0.5,
        marks={name: resample_array(region) > 0.5 for name, region in example.marks.items()},
    )


def _displace_example(example: Example, displacement: Array) -> Example:
    """`displacement` is in voxels, shaped (x, y, z, 3)."""
    vectors = np.ascontiguousarray(displacement[..., ::-1], np.float64)
    image = sitk.GetImageFromArray(vectors, isVector=True)
    return _resample_example(example, sitk.DisplacementFieldTransform(image))


def _get_background(example: Example) -> float:
    """Air is negative in Hounsfield units."""
    return float(example.scan.min()) if example.sequence == "ct" else 0.0


def rotate_head(example: Example, random: Random) -> Example:
    """Up to 40 degrees of pitch and 20 of roll and yaw, with scaling of up to 12%."""
    angles = random.uniform(-40, 40, 3) * [1, 0.5, 0.5]
    matrix = Rotation.from_euler("xyz", angles, degrees=True).as_matrix()
    matrix *= random.uniform(0.88, 1.12, 3)
    centre = [(size - 1) / 2 for size in example.scan.shape[::-1]]
    transform = sitk.AffineTransform(matrix[::-1, ::-1].ravel().tolist(), [0.0] * 3, centre)
    return _resample_example(example, transform)


def cut_brain(example: Example, random: Random) -> Example:
    """Remove 2 to 22% of the brain beyond a plane."""
    axial = np.array([0, 0, random.choice([-1, 1])])
    direction = _sample_direction(random) if random.random() < 0.6 else axial
    heights = _project_indices(example.mask.shape, direction)
    level = np.percentile(heights[example.mask], 100 - np.exp(random.uniform(0.7, 3.1)))
    retained = heights < level
    scan = np.where(retained, example.scan, _get_background(example))
    example = replace(example, scan=scan, mask=example.mask & retained)
    return example.add_mark("cut", heights > level - MARK_DEPTH_VOXELS)


def add_motion(example: Example, random: Random) -> Example:
    """Translate the head between k-space lines. 15% are too slight to be labelled as motion."""
    is_strong = random.random() < 0.85
    axes = tuple(random.permutation(3 if random.random() < 0.4 else 2)[:2].tolist())
    scan = np.moveaxis(example.scan - example.scan.min(), axes, (0, 1))
    fx, fy = fft.fftfreq(scan.shape[0])[:, None], fft.fftfreq(scan.shape[1])
    sigma_voxels = random.uniform(0.55, 1.3) if is_strong else random.uniform(0.05, 0.15)
    shifts = np.repeat(random.normal(0, sigma_voxels, (2, len(fy))), random.integers(1, 7), axis=1)
    dx, dy = shifts[:, : len(fy)] * (np.abs(fy) > random.uniform(0.03, 0.11))
    phase = np.exp(-2j * np.pi * (fx * dx + fy * dy)).astype(np.complex64)[..., None]
    scan = np.abs(fft.ifft2(fft.fft2(scan, axes=(0, 1)) * phase, axes=(0, 1)))
    scan = np.moveaxis(scan, (0, 1), axes)
    scan = scan * example.mask if example.is_stripped else scan
    return replace(example, scan=scan, global_artifact="motion" if is_strong else None)


def add_overflow(example: Example, random: Random) -> Example:
    """Wrap the brightest 4 to 45% of the brain, as too small an integer type does."""
    limit = np.percentile(example.scan[example.mask], random.uniform(55, 96))
    noisy = example.scan * (1 + 0.04 * random.standard_normal(example.scan.shape, np.float32))
    wrapped = ndimage.gaussian_filter((noisy > limit).astype(np.float32), 0.45)
    scan = example.scan - wrapped * limit * int(random.choice([1, 2]))
    return replace(example, scan=scan, global_artifact="overflow")


def strip_skull(example: Example, random: Random) -> Example:
    """With a tight or loose mask. Half retain a part of the skull and scalp."""
    mask = example.mask
    distance = ndimage.distance_transform_edt(~mask)
    margin = random.random() + random.random() * np.abs(sample_noise(mask.shape, 12, random))
    retained, unstripped = distance <= margin, np.zeros_like(mask)
    if random.random() < 0.5:
        heights = _project_indices(mask.shape, _sample_direction(random))
        heights = heights + 4 * sample_noise(mask.shape, 20, random)
        unstripped = heights > np.percentile(heights[mask], random.uniform(60, 97))
        retained |= unstripped & (distance < random.uniform(3, 9))
    stripped = replace(example, scan=example.scan * retained)
    return stripped.add_mark("bare", find_surface(mask) & ~unstripped)


def replace_background(example: Example, random: Random) -> Example:
    """Replace zeros with the foreground's mean, as a z-score does, or with noise."""
    scan, foreground = example.scan, example.scan != 0
    mean = scan[foreground].mean()
    noise = mean * random.uniform(0.02, 0.35) * random.standard_normal(scan.shape, np.float32)
    background = mean if random.random() < 0.65 else noise + mean * random.uniform(0, 1.2)
    return replace(example, scan=np.where(foreground, scan, background))


def embed_in_noise(example: Example, random: Random) -> Example:
    """A stripped scan on a noise background, which must not be taken for an MP2RAGE head."""
    noise = random.uniform(0.03, 0.25) * random.standard_normal(example.scan.shape, np.float32)
    background = example.scan[example.mask].mean() * (random.uniform(0.3, 1.1) + noise)
    weight = ndimage.gaussian_filter(example.mask.astype(np.float32), 0.5)
    scan = blend(background, weight, example.scan)
    return replace(example, scan=scan).add_mark("bare", find_surface(example.mask))


def reduce_resolution(example: Example, random: Random) -> Example:
    """Acquire with slices of 3 to 7 mm, or with isotropic voxels of 2.2 to 3 mm."""
    spacing_mm = np.full(3, random.uniform(2.2, 3))
    if random.random() < 0.65:
        spacing_mm[:] = SPACING_MM
        spacing_mm[random.choice(3, p=[0.15, 0.15, 0.7])] = random.uniform(3, 7)
    scan = _acquire_at_spacing(example.scan, spacing_mm)
    return replace(example, scan=scan * (example.scan != 0) if example.is_stripped else scan)


def _acquire_at_spacing(scan: Array, spacing_mm: Array) -> Array:
    shape = np.rint(np.multiply(scan.shape, SPACING_MM) / spacing_mm).astype(int).tolist()
    return resize(resize(scan, shape), scan.shape)


def add_signal_void(example: Example, random: Random) -> Example:
    """The void of a metal implant at the skull or, in a fifth, of a clip inside the brain."""
    mask, shape = example.mask, example.mask.shape
    centre = sample_voxel(mask & dilate(~mask, 1), random).astype(float)
    radius = random.uniform(13, 30)
    outward = centre - np.argwhere(mask[::4, ::4, ::4]).mean(axis=0) * 4
    if random.random() < 0.2:
        radius = random.uniform(7, 14)
        centre -= outward * random.uniform(0.2, 0.8)
    else:
        centre += outward / np.linalg.norm(outward) * random.uniform(0, 0.35) * radius
    distance = compute_distance(shape, centre, radius * random.uniform(0.8, 1.25, 3))
    distance += random.uniform(0, 0.12) * sample_noise(shape, 14, random)
    signal = np.clip((distance - 1) * radius / random.uniform(1, 8) + 0.5, 0, 1)
    # Off-resonance displaces the lost signal into a bright rim on one side.
    rim = np.exp(-(((distance - 1.15) * radius / 1.5) ** 2))
    pile_up = rim * np.clip(sample_noise(shape, 25, random), 0, 1) * max(random.uniform(-1, 1.2), 0)
    level = example.scan[mask].mean() * max(random.uniform(-0.03, 0.06), 0)
    noise = np.abs(level * (1 + 0.4 * random.standard_normal(shape, np.float32)))
    scan = blend(noise * (example.scan != 0), signal, example.scan * (1 + pile_up))
    return _mark_void(replace(example, scan=scan), signal < 0.35)


def remove_region(example: Example, random: Random, region: Array | None = None) -> Example:
    """Set `region` to 0, as failed stripping does; by default a random ellipsoid or box."""
    if region is None:
        shape, centre = example.mask.shape, sample_voxel(example.mask, random)
        order = int(random.choice([2, 2, 16]))
        distance = compute_distance(shape, centre, random.uniform(10, 24, 3), order)
        region = distance + max(random.uniform(-0.1, 0.2), 0) * sample_noise(shape, 10, random) < 1
    return _mark_void(replace(example, scan=example.scan * ~region), region)


def _mark_void(example: Example, void: Array) -> Example:
    """Mark the brain beside the void: in a stripped scan, the void itself is background."""
    lost = void & example.mask
    example = replace(example, mask=example.mask & ~void)
    if not lost.any():
        return example
    box, rim = find_bounding_box(lost, MARK_DEPTH_VOXELS + 1), np.zeros_like(lost)
    rim[box] = ndimage.distance_transform_edt(~lost[box]) <= MARK_DEPTH_VOXELS
    return example.add_mark("void", rim)


def _estimate_csf_level(example: Example) -> float:
    percentile = {"t2": 97, "pd": 60}.get(example.sequence, 2)
    return float(np.percentile(example.scan[~find_surface(example.mask)], percentile))


def add_resection_cavity(example: Example, random: Random) -> Example:
    """Fill a part of the mass with CSF. It remains a mass, and must not be taken for a void."""
    shape, mass = example.mask.shape, example.marks["mass"] & example.mask
    distance = compute_distance(shape, sample_voxel(mass, random), random.uniform(6, 15, 3))
    weight = np.clip((1 - distance + 0.12 * sample_noise(shape, 6, random)) * 8, 0, 1)
    weight *= example.mask
    noise = random.uniform(0.01, 0.04) * sample_noise(shape, 1.5, random)
    median = np.median(example.scan[example.mask])
    csf = np.maximum(_estimate_csf_level(example) + median * noise, 0.05 * median)
    cavity = replace(example, scan=blend(example.scan, weight, csf))
    return cavity.add_mark("mass", weight > 0.5)


def enlarge_ventricles(example: Example, random: Random) -> Example:
    """Magnify the centre of the brain by up to 2.2, and compress the parenchyma around it."""
    shape, box = example.mask.shape, find_bounding_box(example.mask)
    extent = np.array([side.stop - side.start for side in box])
    centre = np.array([side.start for side in box]) + extent * [0.5, 0.5, 0.58]
    distance = compute_distance(shape, centre, extent * [0.5, 0.52, 0.44])
    weight = random.uniform(0.3, 0.55) * np.clip(1 - distance**2, 0, 1)
    offsets = np.moveaxis(np.indices(shape, np.float32), 0, -1) - centre.astype(np.float32)
    return _displace_example(example, -offsets * weight[..., None])


def add_echo_planar_readout(example: Example, random: Random) -> Example:
    """Susceptibility distortion, a Nyquist ghost, coarse voxels and a field of view without neck.

    A BOLD scan is a gradient echo, so it also loses signal where the field varies.
    """
    shape, box = example.mask.shape, find_bounding_box(example.mask)
    start, extent = np.array([(side.start, side.stop - side.start) for side in box]).T
    # Above the sphenoid sinus and each petrous bone, as fractions of the brain's bounding box.
    sources = np.array([[0.5, 0.78, 0.33], [0.17, 0.48, 0.22], [0.83, 0.48, 0.22]])
    off_resonance = np.zeros(shape, np.float32)
    for source in sources + random.normal(0, 0.02, sources.shape):
        distance = compute_distance(shape, start + source * extent, random.uniform(7, 14))
        off_resonance += np.exp(-(distance**2))
    axis = int(random.random() < 0.85)
    shift = random.uniform(1.5, 5) * off_resonance + 0.7 * sample_noise(shape, 25, random)
    shift *= random.choice([-1, 1])
    scan = example.scan
    if example.sequence == "bold":
        scan = scan * np.exp(-random.uniform(0.7, 5) * off_resonance**2)
    example = _displace_example(replace(example, scan=scan), shift[..., None] * np.eye(3)[axis])
    scan = example.scan * np.clip(1 + np.gradient(shift, axis=axis), 0.5, 1.8)
    scan += random.uniform(0, 0.05) * np.roll(scan, shape[axis] // 2, axis)
    in_plane_mm = random.uniform(1.4, 3.8 if example.sequence == "bold" else 2.6)
    spacing_mm = np.maximum([in_plane_mm, in_plane_mm, random.uniform(1, 5)], SPACING_MM)
    scan = scan + random.uniform(0.01, 0.06) * random.standard_normal(shape, np.float32)
    scan = _acquire_at_spacing(np.abs(scan), spacing_mm)
    scan[:, :, : max(start[2] + random.integers(-8, 5), 0)] = 0
    return replace(example, scan=scan, mask=example.mask & (scan != 0))
