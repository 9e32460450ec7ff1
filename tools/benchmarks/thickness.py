"""Measure the figures of docs/thickness.md, and the MNI figures of docs/exports.md.

    python -m tools.benchmarks.thickness DATA TEMPLATE

TEMPLATE is the MNI T1 that tools/mni_centroids.py takes. It needs nilearn, for fsaverage.
"""

import argparse
import math
from pathlib import Path
from typing import Any
from unittest.mock import patch

import nibabel as nib
import numpy as np
from nibabel.affines import apply_affine
from nilearn.datasets import load_fsaverage, load_fsaverage_data  # type: ignore[import-untyped]
from scipy.spatial import KDTree

import gyri
from gyri.core.labels import LabelSet, get_side
from gyri.core.volume import Array, Volume
from gyri.imaging.resampling import resize
from gyri.pipeline.mni import compute_centroids

COLIN = Path(gyri.__file__).parent / "demo" / "colin27.nii.gz"
RESCAN_PAIRS = (("1004", "1024"), ("1005", "1025"), ("1019", "1039"))
SPACINGS_MM = ((1, 1, 1.5), (1, 1, 2), (1, 1, 3), (1.5, 1.5, 1.5), (2, 2, 2))
# FreeSurfer's matrix from fsaverage's space, MNI305, to MNI152.
MNI305_TO_MNI152 = nib.affines.from_matvec(
    [[0.9975, -0.0073, 0.0176], [0.0146, 1.0009, -0.0024], [-0.013, -0.0093, 0.9971]],
    [-0.0429, 1.5496, 1.184],
)
# Thinner vertices are on the medial wall, and more distant ones have no certain region.
MIN_VERTEX_THICKNESS_MM, MAX_VERTEX_DISTANCE_MM = 1, 2.5


def average_fsaverage_thickness(labels: Volume, label_set: LabelSet) -> dict[str, float]:
    """Return FreeSurfer's group-average thickness in each cortical region of the template."""
    meshes, averages = load_fsaverage(), {}
    for side in ("left", "right"):
        values = {n: label_set.values[n] for n in label_set.groups["cortex"] if get_side(n) == side}
        voxels = np.argwhere(np.isin(labels.data, list(values.values())))
        surfaces = [meshes[name].parts[side].coordinates for name in ("pial", "white_matter")]
        vertices = apply_affine(MNI305_TO_MNI152, np.mean(surfaces, axis=0))
        distances, indices = KDTree(labels.grid.to_world(voxels)).query(vertices)
        thickness = load_fsaverage_data(data_type="thickness").data.parts[side]
        is_valid = (thickness > MIN_VERTEX_THICKNESS_MM) & (distances < MAX_VERTEX_DISTANCE_MM)
        vertex_values = labels.data[*voxels[indices].T]
        for name, value in values.items():
            averages[name] = float(thickness[is_valid & (vertex_values == value)].mean())
    return averages


def downsample_scan(path: Path, spacing_mm: tuple[float, ...]) -> nib.Nifti1Image:
    image: Any = nib.load(path)
    volume = Volume(image.get_fdata(dtype=np.float32), image.affine)
    shape = tuple(map(math.ceil, volume.grid.spacing * volume.grid.shape / spacing_mm))
    # Dividing by the coverage keeps the edge of a skull-stripped scan from darkening.
    coverage = resize(volume.data != 0, shape)
    data = resize(volume.data, shape) * (coverage > 0.5) / np.maximum(coverage, 0.5)
    return nib.Nifti1Image(data, volume.grid.resize_to_shape(shape).affine)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("template", type=Path)
    arguments = parser.parse_args()
    template = gyri.segment_anatomy(arguments.template)
    reference = average_fsaverage_thickness(template.labels, template.label_set)
    deep_values = list(template.label_set.region_values["deep_grey"])

    def get_thickness(result: Any) -> Array:
        return np.array([result.thickness_mm[name] for name in ("cortex", *reference)], float)

    def print_difference(title: str, first: Array, second: Array) -> None:
        percent = 100 * (second / first - 1)
        print(f"{title}: cortex {percent[0]:+.2f}%, regions {np.abs(percent[1:]).mean():.1f}%")

    paths = {p.parent.name: p for p in sorted(arguments.data.glob("miccai/val/*/*_t1.nii.gz"))}
    thickness, centroids = {}, {}
    for case, path in (paths | {"colin": COLIN}).items():
        result = gyri.segment_anatomy(path)
        thickness[case] = get_thickness(result)
        native = compute_centroids(result.labels).positions_mm[deep_values]
        centroids[case] = apply_affine(np.array(result.segmentation.mni_affine), native)
        correlation = np.corrcoef(thickness[case][1:], list(reference.values()))[0, 1]
        print(f"{case}: {thickness[case][0]:.2f} mm, r = {correlation:.2f} with fsaverage")
    mean = np.mean(list(thickness.values()), axis=0)
    print(f"mean: r = {np.corrcoef(mean[1:], list(reference.values()))[0, 1]:.2f} with fsaverage")
    header_errors = np.linalg.norm(centroids.pop("colin") - native, axis=1)
    positions = np.array(list(centroids.values()))
    spread = np.linalg.norm(positions - positions.mean(axis=0), axis=2)
    print(f"deep nuclei in MNI: spread {spread.mean():.1f} mm, Colin {header_errors.mean():.1f} mm")
    for case, rescan in RESCAN_PAIRS:
        print_difference(f"{case} rescan", thickness[case], thickness[rescan])
    case = RESCAN_PAIRS[0][0]
    for spacing_mm in SPACINGS_MM:
        with patch("gyri.pipeline.measurement.MAX_SLICE_MM", math.inf):
            result = gyri.segment_anatomy(downsample_scan(paths[case], spacing_mm))
        print_difference(f"{case} at {spacing_mm} mm", thickness[case], get_thickness(result))
    t1, t2, flair = (
        get_thickness(gyri.segment_anatomy(arguments.data / f"ms/val/P14/P14_{sequence}.nii.gz"))
        for sequence in ("t1", "t2", "flair")
    )
    print_difference("T2 against T1", t1, t2)
    print_difference("FLAIR against T1", t1, flair)


if __name__ == "__main__":
    main()
