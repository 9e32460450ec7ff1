"""Arrays with their geometry."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[Any]
Box = tuple[slice, ...]

RAS_TO_LPS = np.diag([-1.0, -1.0, 1.0, 1.0])

# Headers store positions as float32 or short decimals, so equal grids differ by a little.
SAME_GRID_MM = 0.05


@dataclass(frozen=True, eq=False)
class Grid:
    """An array shape and the matrix from its indices to RAS millimetres."""

    shape: tuple[int, ...]
    affine: Array

    @property
    def spacing(self) -> Array:
        return np.asarray(np.linalg.norm(self.affine[:3, :3], axis=0))

    @property
    def voxel_ml(self) -> float:
        """From the determinant, which unlike the product of spacings holds under shear."""
        return abs(float(np.linalg.det(self.affine[:3, :3]))) / 1000

    @property
    def corners(self) -> Array:
        indices = np.array(list(np.ndindex(2, 2, 2))) * (np.array(self.shape) - 1)
        return self.to_world(indices)

    def to_world(self, indices: Array) -> Array:
        return np.asarray(indices @ self.affine[:3, :3].T + self.affine[:3, 3])

    def to_indices(self, points: Array) -> Array:
        return Grid(self.shape, np.linalg.inv(self.affine)).to_world(points)

    def __str__(self) -> str:
        shape = "x".join(map(str, self.shape))
        spacing = "x".join(f"{mm:.3g}" for mm in self.spacing)
        centre = ", ".join(f"{mm:.1f}" for mm in self.corners.mean(axis=0))
        return f"{shape} voxels of {spacing} mm, centred at {centre}"

    def matches(self, other: Grid) -> bool:
        return self.shape == other.shape and np.allclose(
            self.corners, other.corners, rtol=0, atol=SAME_GRID_MM
        )

    def crop_to_box(self, box: Box) -> Grid:
        affine = self.affine.copy()
        affine[:3, 3] = self.to_world(np.array([side.start for side in box]))
        return Grid(tuple(side.stop - side.start for side in box), affine)

    def resize_to_shape(self, shape: tuple[int, ...]) -> Grid:
        """Return a grid of `shape` over the same extent."""
        ratios = np.divide(self.shape, shape)
        change = np.diag([*ratios, 1.0])
        change[:3, 3] = (ratios - 1) / 2
        return Grid(shape, self.affine @ change)


@dataclass(frozen=True, eq=False)
class Volume:
    """A 3D array on a grid. `header` is the NIfTI header it came with, if any."""

    data: Array
    affine: Array
    header: Any = field(default=None, repr=False)
    notes: tuple[str, ...] = ()
    """What the reader had to assume."""
    transform: Array = field(default_factory=lambda: np.eye(4), repr=False)
    """From its file's world coordinates to those of `affine`."""

    @property
    def grid(self) -> Grid:
        return Grid(self.data.shape[:3], self.affine)

    def with_data(self, data: Array) -> Volume:
        return Volume(data, self.affine, self.header)

    def apply_transform(self, matrix: Array) -> Volume:
        """Return the same voxels with `matrix` applied to their world coordinates."""
        return Volume(self.data, matrix @ self.affine, None, self.notes, matrix @ self.transform)


def find_bounding_box(mask: Array, margin: ArrayLike = 0) -> Box:
    """Return the box around the true voxels of a non-empty `mask`, plus `margin` in bounds."""
    # numpy reduces a flipped view many times more slowly than one with positive strides.
    flips = [slice(None, None, -1 if stride < 0 else 1) for stride in mask.strides]
    box = []
    for axis, (size, extra) in enumerate(np.broadcast(mask.shape, margin)):
        others = tuple(other for other in range(mask.ndim) if other != axis)
        occupied = np.flatnonzero(np.asarray(mask[*flips].any(axis=others))[flips[axis]])
        box.append(
            slice(int(max(occupied[0] - extra, 0)), int(min(occupied[-1] + 1 + extra, size)))
        )
    return tuple(box)
