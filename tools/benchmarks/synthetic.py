"""Known changes to real scans, independent of the simulations that the models train on."""

import numpy as np
from nibabel import Nifti1Image
from scipy import fft, ndimage

from gyri.core.volume import Array, Volume, find_bounding_box
from gyri.imaging.pose import make_rotation
from gyri.imaging.resampling import resample, to_ras


def to_image(volume: Volume) -> Nifti1Image:
    return Nifti1Image(volume.data.astype(np.float32), volume.affine)


def make_transform(centre: Array, linear: Array) -> Array:
    matrix = np.eye(4)
    matrix[:3, :3], matrix[:3, 3] = linear, centre - linear @ centre
    return matrix


def find_centre(mask: Volume) -> Array:
    return mask.grid.to_world(np.argwhere(mask.data).mean(axis=0))


def add_bias(scan: Volume, mask: Volume) -> Volume:
    """From -30% to +30% along a diagonal of the brain."""
    ramp = np.indices(scan.data.shape, np.float32).sum(axis=0)
    return scan.with_data(
        scan.data * np.interp(ramp, np.percentile(ramp[mask.data], [0, 100]), [0.7, 1.3])
    )


def add_rician_noise(scan: Volume, sigma: float) -> Volume:
    real, imaginary = np.random.default_rng(0).normal(0, sigma, (2, *scan.data.shape))
    return scan.with_data(np.hypot(scan.data + real, imaginary))


def tilt_head(scan: Volume, degrees: float) -> Volume:
    """The head pitched within a larger, unrotated grid."""
    grid = scan.grid.crop_to_box(tuple(slice(-20, size + 20) for size in scan.data.shape))
    moved = scan.apply_transform(
        make_transform(scan.grid.corners.mean(axis=0), make_rotation(0, degrees))
    )
    return Volume(resample(moved, grid), grid.affine)


def deface_head(scan: Volume, mask: Volume) -> Volume:
    """Zero in front of a plane that passes 3 mm below the frontal lobes. For RAS voxel order."""
    _, y, z = np.indices(scan.data.shape, sparse=True)  # type: ignore[misc]
    beyond = np.broadcast_to(y - z, scan.data.shape)
    return scan.with_data(scan.data * (beyond < beyond[mask.data].max() + 4))


def resect_core(
    scans: dict[str, Volume], truth: Array, *, residual: bool
) -> tuple[dict[str, Volume], Array]:
    """A 1 mm exam with its own CSF in its core and a track to the surface, and that cavity."""
    brain, core = scans["t1"].data != 0, (truth == 1) | (truth == 3)
    depth = ndimage.distance_transform_edt(brain)
    centre = np.argwhere(core)[ndimage.distance_transform_edt(core)[core].argmax()]
    surface = np.argwhere(depth == 1)
    opening = surface[np.linalg.norm(surface - centre, axis=1).argmin()]
    track = np.zeros_like(core)
    track[tuple(np.linspace(centre, opening, 200).round().astype(int).T)] = True
    if residual:
        core[:, : centre[1] - 8] = False
    removed = ndimage.binary_dilation(core) | (ndimage.distance_transform_edt(~track) < 7)
    fraction = ndimage.gaussian_filter(removed.astype(np.float32), 1) * brain

    deep = (depth > 15) & (truth == 0)
    t2_to_flair = (scans["t2"].data / np.maximum(scans["flair"].data, 1))[deep]
    random, result = np.random.default_rng(0), {}
    for name, scan in scans.items():
        csf = scan.data[deep][t2_to_flair > np.percentile(t2_to_flair, 98.5)]
        noise = ndimage.gaussian_filter(random.standard_normal(fraction.shape, np.float32), 0.8)
        fluid = np.median(csf) + noise / noise.std() * 0.4 * csf.std()
        result[name] = scan.with_data(
            (scan.data + fraction * (fluid - scan.data)).astype(np.float32)
        )
    return result, fraction > 0.5


def shift_midline(scan: Volume, ventricles: Array, shift_mm: float) -> Volume:
    """A 1 mm RAS brain pushed to the right around a voxel, and not at all from 58 mm away."""
    voxels = np.indices(scan.data.shape, np.float32)
    distance = np.linalg.norm(voxels - np.reshape(ventricles, (3, 1, 1, 1)), axis=0)
    voxels[0] -= shift_mm * np.clip((58 - distance) / 38, 0, 1)
    moved = ndimage.map_coordinates(scan.data.astype(np.float32), voxels, order=1)
    return scan.with_data(moved * (scan.data != 0))


def average_slices(scan: Volume, axis: int, millimetres: int) -> Volume:
    """A 1 mm scan averaged into thick slices across a RAS axis."""
    ras = to_ras(scan)
    data = np.moveaxis(ras.data.astype(np.float32), axis, 0)
    count = len(data) // millimetres
    thick = data[: count * millimetres].reshape(count, millimetres, *data.shape[1:]).mean(axis=1)
    thick = np.moveaxis(thick, 0, axis)
    box = [slice(0, side) for side in ras.data.shape]
    box[axis] = slice(0, count * millimetres)
    return Volume(thick, ras.grid.crop_to_box(tuple(box)).resize_to_shape(thick.shape).affine)


def remap_tissues(scan: Volume, tissue: Array, levels: tuple[float, ...]) -> Volume:
    """A stripped T1 with its CSF, GM and WM at other intensities."""
    medians = [np.median(scan.data[tissue == value]) for value in (1, 2, 3)]
    beyond = levels[2] + 0.3 * (levels[2] - levels[1])
    changed = np.interp(scan.data, [*medians, 2 * medians[2] - medians[1]], [*levels, beyond])
    return scan.with_data((changed * (scan.data != 0)).astype(np.float32))


def add_noise(scan: Volume, strength: float, random: np.random.Generator) -> Volume:
    """In units of the spread of what is not background."""
    inside = scan.data != 0
    spread = strength * np.subtract(*np.percentile(scan.data[inside], [75, 25]))
    noise = random.standard_normal(inside.shape, np.float32) * np.float32(
        min(spread, 0.4 * np.median(scan.data[inside]))
    )
    return scan.with_data(np.abs(scan.data + noise) * inside)


def add_motion(scan: Volume, millimetres: float, random: np.random.Generator) -> Volume:
    """The head jerked between the outer lines of k-space."""
    fx, fy = (
        fft.fftfreq(n, mm) for n, mm in zip(scan.data.shape[:2], scan.grid.spacing, strict=False)
    )
    dx, dy = np.repeat(random.normal(0, millimetres, (2, len(fy))), 3, axis=1)[:, : len(fy)]
    phase = np.exp(-2j * np.pi * (fx[:, None] * dx + fy * dy) * (np.abs(fy) > 0.015))
    lines = fft.fft2(scan.data.astype(np.float32), axes=(0, 1)) * phase[..., None].astype("c8")
    return scan.with_data(np.abs(fft.ifft2(lines, axes=(0, 1))) * (scan.data != 0))


def reduce_contrast(scan: Volume, tumor: Volume, fraction: float) -> Volume:
    """Remove this fraction of the tumour's difference from the surrounding brain."""
    box, data = find_bounding_box(tumor.data, 8), scan.data.astype(np.float32)
    weight = ndimage.gaussian_filter(tumor.data[box].astype(np.float32), 1.5 / scan.grid.spacing)
    surrounding = np.median(data[box][~tumor.data[box] & (data[box] != 0)])
    data[box] += (
        np.clip(1.5 * weight, 0, 1) * fraction * (surrounding - data[box]) * (data[box] != 0)
    )
    return scan.with_data(data)
