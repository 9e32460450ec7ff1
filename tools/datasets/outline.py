"""Make the outline that orientation is checked against, from the stripped Colin27.

outline.py ch2bet.nii.gz
"""

import sys
from pathlib import Path

import numpy as np
from scipy import ndimage

from gyri.core.case import Source
from gyri.imaging.pose import STANDARD_ML, TEMPLATE_MASK_PATH, TEMPLATE_SPACING_MM
from gyri.imaging.resampling import downsample_volume, to_ras
from gyri.io.images import read_scan

SHAPE = (45, 55, 45)
SPACING_MM = 2


def main() -> None:
    scan = to_ras(read_scan(Source(Path(sys.argv[1]))))
    small = downsample_volume(scan.with_data(scan.data > 0), SPACING_MM)
    mask = np.pad(ndimage.gaussian_filter(small.data, 1) > 0.4, 20)
    mask = ndimage.binary_fill_holes(mask | mask[::-1])
    spacing = small.grid.spacing * (STANDARD_ML / (mask.sum() * small.grid.voxel_ml)) ** (1 / 3)
    signed = ndimage.distance_transform_edt(~mask, spacing)
    signed -= ndimage.distance_transform_edt(mask, spacing)
    offsets = (
        np.moveaxis(np.indices(SHAPE), 0, -1) - (np.array(SHAPE) - 1) / 2
    ) * TEMPLATE_SPACING_MM
    places = np.moveaxis(offsets / spacing + np.argwhere(mask).mean(axis=0), -1, 0)
    distances = ndimage.map_coordinates(signed, places, order=1, mode="nearest")
    np.save(TEMPLATE_MASK_PATH, np.clip(np.rint(10 * distances), -127, 127).astype(np.int8))


if __name__ == "__main__":
    main()
