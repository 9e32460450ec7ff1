"""Detecting and reading a label map or brain mask that the user edited."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from isal import igzip, isal_zlib

from gyri.core.case import Source
from gyri.core.labels import LabelSet
from gyri.core.record import LESION_MASK_ROLE, MASK_ROLE, Record
from gyri.core.volume import Volume
from gyri.errors import InputError
from gyri.imaging.resampling import reorient_like
from gyri.io import compute_sha256
from gyri.io.images import attribute_errors, encode_nifti, read_labels
from gyri.io.names import get_image_stem, get_image_suffix, list_images
from gyri.io.records import ResultPaths
from gyri.outputs.layout import MAP, find_brain_mask_name, get_lesion_mask_name
from gyri.pipeline.measurement import EditError

ROLE = "manual edit"
GZIP_TRAILER_BYTES = 8


@dataclass(frozen=True, eq=False)
class ManualEdit:
    labels: Volume
    content: bytes
    """As a .nii.gz file: the user's own bytes, if it was saved as one."""
    path: Path


@dataclass(frozen=True)
class EditableFile:
    """A stored map or mask, with the digests that it had when it was last measured."""

    path: Path
    sha256: str
    checksum: str

    def _is_unchanged(self) -> bool:
        """Compare the gzip trailer first, since every run checks every map in the directory."""
        try:
            with self.path.open("rb", buffering=0) as file:
                file.seek(-GZIP_TRAILER_BYTES, os.SEEK_END)
                if file.read().hex() == self.checksum:
                    return True
            return compute_sha256(self.path.read_bytes()) == self.sha256
        except OSError:
            return False

    def has_changed(self) -> bool:
        """Return whether it was edited or deleted, or edited and saved in another format."""
        try:
            return not self._is_unchanged() or self.read_new_edit() is not None
        except InputError:
            return True

    def read_new_edit(self) -> ManualEdit | None:
        """Return what the user saved since, under this name or in another format beside it."""
        is_unchanged = self._is_unchanged()
        variants = list_variants(self.path)
        if self.path.exists():
            variants = [path for path in variants if not self._is_decompressed_copy(path)]
        if is_unchanged and not variants:
            return None
        stored = _read_undamaged_edit(self.path)
        edits = [stored] if stored else []
        for edit in map(_read_edit, variants):
            if not any(has_same_labels(edit.labels, other.labels) for other in edits):
                edits.append(edit)
        edits = [edit for edit in edits if not (is_unchanged and edit is stored)]
        if len(edits) > 1:
            reason = "it was saved in two formats with different labels; delete one of the files"
            error = InputError(reason, files=[edit.path.name for edit in edits])
            raise error.with_context(self.path.parent, ROLE)
        return edits[0] if edits else None

    def _is_decompressed_copy(self, path: Path) -> bool:
        # The trailer starts with the CRC-32 of the decompressed content.
        with attribute_errors(path, ROLE):
            crc = isal_zlib.crc32(path.read_bytes())
        return self.checksum.startswith(crc.to_bytes(4, "little").hex())


def compute_checksum(gzip_content: bytes) -> str:
    return gzip_content[-GZIP_TRAILER_BYTES:].hex()


def get_map_file(paths: ResultPaths, record: Record) -> EditableFile:
    return EditableFile(paths.file(MAP), record.files.get(paths.name(MAP), ""), record.map_checksum)


def get_mask_files(paths: ResultPaths, record: Record) -> dict[str, EditableFile]:
    """Return the stored brain mask and the user's lesion mask, by input role."""
    names = {
        MASK_ROLE: (find_brain_mask_name(paths, record), record.mask_checksum),
        LESION_MASK_ROLE: (get_lesion_mask_name(paths), ""),
    }
    return {
        role: EditableFile(paths.directory / name, record.files[name], checksum)
        for role, (name, checksum) in names.items()
        if name and name in record.files
    }


def has_new_edits(paths: ResultPaths, record: Record) -> bool:
    """Return whether the map or a mask differs from the one that `record` describes."""
    files = get_map_file(paths, record), *get_mask_files(paths, record).values()
    return any(file.has_changed() for file in files)


def read_map_edit(paths: ResultPaths, record: Record, label_set: LabelSet) -> ManualEdit | None:
    """Return the user's map, new or already measured, if its values hold in `label_set`."""
    if not record.labels or not record.labels.values.items() <= label_set.values.items():
        return None
    edit = get_map_file(paths, record).read_new_edit()
    return edit or (_read_undamaged_edit(paths.file(MAP)) if record.corrected else None)


@contextmanager
def attribute_edit_errors(edit: ManualEdit | None) -> Iterator[None]:
    try:
        yield
    except EditError as error:
        raise error.with_context(edit and edit.path, ROLE) from error


def list_variants(path: Path) -> list[Path]:
    """Return the images beside `path` that differ from it only in their extension."""
    stem = get_image_stem(path)
    if not any(name.startswith(f"{stem}.") for name in _list_other_images(path)):
        return []
    return [p for p in list_images(path.parent) if p != path and get_image_stem(p) == stem]


def list_renamed_maps(paths: ResultPaths) -> Sequence[str]:
    """Return the names of copies such as `_dseg_edited.nii.gz`, which may be edits or backups."""
    stem = paths.name("")
    names = _list_other_images(paths.file(MAP))
    return [name for name in names if get_image_stem(Path(name)) != stem]


def _list_other_images(path: Path) -> list[str]:
    stem = get_image_stem(path)
    names = os.listdir(path.parent) if path.parent.is_dir() else []  # noqa: PTH208
    return sorted(
        name
        for name in names
        if name.startswith(stem) and name != path.name and get_image_suffix(Path(name))
    )


def list_stale_variants(path: Path, labels: Volume) -> list[Path]:
    """Return the variants of `path` that would pass for an edit once it holds `labels`."""
    variants = {variant: _read_undamaged_edit(variant) for variant in list_variants(path)}
    return [
        p for p, edit in variants.items() if not (edit and has_same_labels(edit.labels, labels))
    ]


def has_same_labels(first: Volume, second: Volume) -> bool:
    reoriented = reorient_like(first, second.grid)
    return reoriented is not None and np.array_equal(reoriented.data, second.data)


def _read_edit(path: Path) -> ManualEdit:
    with attribute_errors(path, ROLE):
        content = path.read_bytes()
        labels = read_labels(Source(path), ROLE)
        if path.read_bytes() != content:
            raise InputError("is being written")
    suffix = get_image_suffix(path)
    if suffix == ".nii":
        content = igzip.compress(content, mtime=0)
    return ManualEdit(labels, content if suffix in (".nii", MAP) else encode_nifti(labels), path)


def _read_undamaged_edit(path: Path) -> ManualEdit | None:
    """Return None for a missing or truncated .nii.gz, whose remains the next commit backs up."""
    try:
        return _read_edit(path)
    except InputError:
        if _is_damaged(path):
            return None
        raise


def _is_damaged(path: Path) -> bool:
    try:
        return not igzip.decompress(path.read_bytes())
    except PermissionError:
        return False
    except OSError, EOFError, isal_zlib.error:  # type: ignore[misc]  # The stub has no class.
        return True
