"""Replacing a result so that a kill at any moment leaves the previous or the new one complete.

The new files are first written to a staging directory, the record last. From then on only renames
remain, which the next holder of the case's lock can finish. Every caller holds that lock.
"""

import copy
import shutil
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path

import msgspec

from gyri.core.record import LESION_MASK_ROLE, MASK_ROLE, Record
from gyri.io import back_up_file, compute_sha256, get_backup_path, write_atomically
from gyri.io.records import ResultPaths, StoredResult, read_directory_records
from gyri.outputs.layout import (
    DICOM,
    MAP,
    RECORD,
    find_brain_mask_name,
    has_same_scans,
    is_superseded,
)
from gyri.outputs.manual_edits import compute_checksum

STAGING_DIRECTORY = ".staged"


def list_results(directory: Path) -> list[StoredResult]:
    names = sorted(path.name for path in directory.iterdir()) if directory.is_dir() else []
    return list(read_directory_records(directory, names))


def commit_result(
    paths: ResultPaths, record: Record, files: Mapping[str, bytes]
) -> tuple[Record, list[Path]]:
    """Return the record as stored, and the backups. Files that `record` already lists stay."""
    digests = {name: compute_sha256(content) for name, content in files.items()}
    record = copy.replace(record, files=record.files | digests)
    if labels := files.get(paths.name(MAP)):
        record = copy.replace(record, map_checksum=compute_checksum(labels))
    if mask := files.get(find_brain_mask_name(paths, record) or ""):
        record = copy.replace(record, mask_checksum=compute_checksum(mask))
    staging_directory = paths.directory / STAGING_DIRECTORY
    try:
        for name, content in files.items():
            write_atomically(staging_directory / name, content)
        write_atomically(staging_directory / paths.name(RECORD), _encode_record(record))
    except OSError:
        shutil.rmtree(staging_directory, ignore_errors=True)
        remove_if_empty(paths.directory)
        raise
    return record, finish_commit(paths.directory)


def write_record(paths: ResultPaths, record: Record) -> None:
    """Replace a record, and none of its files."""
    write_atomically(paths.file(RECORD), _encode_record(record))


def finish_commit(directory: Path) -> list[Path]:
    """Install a staged result, or discard an incomplete one. Return the backups."""
    staging_directory = directory / STAGING_DIRECTORY
    if not staging_directory.is_dir():
        return []
    staged = list_results(staging_directory)
    backups = [path for paths, record in staged for path in _install_result(paths, record)]
    shutil.rmtree(staging_directory)
    remove_if_empty(directory)
    return backups


def remove_if_empty(directory: Path) -> None:
    with suppress(OSError):
        directory.rmdir()


def _encode_record(record: Record) -> bytes:
    return msgspec.json.format(msgspec.json.encode(record)) + b"\n"


def _install_result(staged: ResultPaths, new: Record) -> Iterator[Path]:
    """Yield each backup. Every step is idempotent, since the previous record is replaced last."""
    directory = staged.directory.parent
    others = {paths: record for paths, record in list_results(directory) if record.case == new.case}
    old_paths = next((paths for paths in others if paths.task == new.task), None)
    old = others.pop(old_paths) if old_paths else None
    for paths, record in list(others.items()):
        if is_superseded(record.inputs, new.inputs, old.inputs if old else {}):
            other_tag = compute_sha256(paths.file(RECORD).read_bytes())
            for name in (*record.files, paths.name(RECORD)):
                if name not in new.files or (staged.directory / name).exists():
                    yield from _back_up(directory / Path(name).name, other_tag)
            del others[paths]
    old_files, tag = old.files if old else {}, None
    if old_paths and old and _is_irreproducible(old, new, old_paths.name(MAP)):
        tag = compute_sha256(old_paths.file(RECORD).read_bytes())
    shared_names = {name for record in others.values() for name in record.files}
    for name in (*new.files, *(old_files.keys() - new.files.keys() - shared_names)):
        source, target = staged.directory / name, directory / Path(name).name
        if name in new.files and not source.exists():
            continue
        digest = compute_sha256(target.read_bytes()) if target.is_file() else None
        if digest and digest == new.files.get(name) and not tag:
            source.unlink()  # The user's edited map keeps its time and permissions.
            continue
        if tag:
            yield from _back_up(target, tag)
        elif digest and (digest != old_files.get(name) or name.endswith(DICOM)):
            yield target.replace(get_backup_path(target, digest))
        if name in new.files:
            source.replace(target)
        else:
            target.unlink(missing_ok=True)
    target = directory / staged.name(RECORD)
    if old_paths and tag:
        yield from _back_up(old_paths.file(RECORD), tag)
    elif not old_paths:
        yield from filter(None, [back_up_file(target)])
    elif old_paths.file(RECORD) != target:
        old_paths.file(RECORD).unlink()
    staged.file(RECORD).replace(target)


def _back_up(path: Path, tag: str) -> Iterator[Path]:
    """The backups of one result share `tag`, unless another file has that name already."""
    if get_backup_path(path, tag).exists():
        yield from filter(None, [back_up_file(path)])
    elif path.is_file():
        yield path.replace(get_backup_path(path, tag))


def _is_irreproducible(old: Record, new: Record, map_name: str) -> bool:
    if old.status == "failed":
        return False
    has_same_map = old.files.get(map_name) == new.files.get(map_name)
    if not (old.scans and new.scans):
        return not has_same_map
    mask_roles = [MASK_ROLE] * (old.mask == "given") + [LESION_MASK_ROLE]
    loses_mask = any(
        role in old.inputs and old.inputs[role] != new.inputs.get(role) for role in mask_roles
    )
    return not has_same_scans(old.inputs, new.inputs) or (
        (old.corrected or loses_mask) and not has_same_map
    )
