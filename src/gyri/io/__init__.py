"""File formats: the size limits and atomic writes that all of them share."""

import hashlib
import math
import os
import re
import uuid
from collections.abc import Sequence
from pathlib import Path

from gyri.errors import InputError

# A 256 mm head at 0.3 mm has 0.6 billion voxels, in 850 slices.
MAX_VOXELS = 2_000_000_000
# A scan compresses less than 20-fold. A sparse label map compresses more, but is not this large.
SMALL_IMAGE_BYTES, MAX_COMPRESSION_RATIO = 1_000_000_000, 100
MAX_INFLATED_DICOM_BYTES = 300_000_000
MAX_HEADER_BYTES = 100_000_000
MAX_DICOM_FILES = 50_000
MAX_ZIP_BYTES = 20_000_000_000
MAX_TABLE_BYTES = 50_000_000
TEMPORARY_FILE_PATTERN = re.compile(r"\.[0-9a-f]{32}\.part")
"""The name of a file while it is written. A killed process leaves such a file behind."""


def check_voxel_count(shape: Sequence[int]) -> None:
    sides = [int(side) for side in shape]
    size = " x ".join(map(str, sides))
    if not sides or min(sides) < 1:
        raise InputError(f"the header is damaged: it declares a size of {size or 'nothing'}")
    if math.prod(sides) > MAX_VOXELS:
        raise InputError(f"declares {size} voxels, over the limit of {MAX_VOXELS:,}")


def check_volume_count(count: int, channel: int | None) -> None:
    if (channel is None and count > 1) or (channel or 0) >= count:
        raise InputError(f"holds {count} volumes; save one of them as a 3D file")


def check_length(stored: int, declared: int) -> None:
    if stored < declared:
        raise InputError(f"the file is truncated: {stored:,} of {declared:,} bytes of voxels")


def check_compression_ratio(file_bytes: int, declared: int) -> None:
    if declared > max(SMALL_IMAGE_BYTES, MAX_COMPRESSION_RATIO * file_bytes):
        raise InputError(
            f"declares {declared:,} bytes of voxels in a file of {file_bytes:,}: "
            "it is truncated, or all but blank"
        )


def write_atomically(path: Path, content: bytes | str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary_path = path.with_name(f".{uuid.uuid4().hex}.part")
    try:
        with temporary_path.open("wb") as file:
            file.write(content.encode() if isinstance(content, str) else content)
            file.flush()
            os.fsync(file.fileno())
        temporary_path.replace(path)
    finally:
        temporary_path.unlink(missing_ok=True)


def compute_sha256(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def back_up_file(path: Path, unless_sha256: str | None = None) -> Path | None:
    """Rename `path` to its backup name and return that, unless its digest is `unless_sha256`."""
    if path.is_file() and (digest := compute_sha256(path.read_bytes())) != unless_sha256:
        return path.replace(get_backup_path(path, digest))
    return None


def get_backup_path(path: Path, digest: str) -> Path:
    return path.with_name(f"{path.name}.{digest[:8]}.old")
