"""From what the user provided for a case to its scans, and the digests that identify them."""

import copy
import glob
import hashlib
import os
import sys
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol, runtime_checkable

import numpy as np
from isal import isal_zlib
from nibabel.spatialimages import SpatialImage
lazy import SimpleITK as sitk

from gyri.core import log_duration, log_info
from gyri.core.card import ModelCard
from gyri.core.case import UNNAMED_ROLE, Case, Source
from gyri.core.labels import SEQUENCES
from gyri.core.record import Fingerprint, Measurement, Segmentation
from gyri.core.volume import Volume
from gyri.errors import InputError, UsageError
from gyri.io import compute_sha256
from gyri.io.images import Image, attribute_errors, from_itk, from_nibabel, read_scan, to_nibabel
from gyri.io.names import (
    DERIVED_ROLES,
    get_image_stem,
    get_image_suffix,
    get_template_space,
    select_best_role,
)
lazy from gyri.io.dicom import choose_series, find_series, list_series

DIGEST_LENGTH = 16
VOXEL_CHUNK_COUNT = 64
DETACHED_VOXEL_SUFFIXES = (".img", ".hdr", ".raw", ".zraw", ".par", ".rec")
PAIRED_SUFFIXES = (".hdr", ".hdr.gz", ".img", ".img.gz", ".mhd", ".nhdr", ".par", ".rec")
# A file modified this recently could be modified again without a change of its time.
CLOCK_TICK_NS, COARSE_CLOCK_TICK_NS = 20_000_000, 2_000_000_000


@runtime_checkable
class SegmentationHolder(Protocol):
    """A `gyri.Result`, which this layer cannot import."""

    @property
    def segmentation(self) -> Segmentation: ...


type PathLike = str | os.PathLike[str]
type Scan = PathLike | SpatialImage | sitk.Image | Volume | SegmentationHolder
"""A path; a nibabel or SimpleITK image; a result, or one of its volumes."""
type Exam = Scan | Mapping[str, Scan | None]
"""One scan, a case's directory, or scans by sequence."""


class NoScanError(InputError):
    """The path holds no scan for this task, so the call was probably a mistake."""


@dataclass(frozen=True)
class Inputs:
    sources: dict[str, Image]
    """By sequence."""
    findings: tuple[Measurement, ...] = ()


def to_image(scan: object, description: str = "a scan") -> Image:
    if isinstance(scan, str | os.PathLike):
        return Source(Path(scan))
    if isinstance(scan, SpatialImage):
        return scan
    if isinstance(scan, Volume):
        return to_nibabel(scan)
    # A caller who has such an image has imported the library already.
    if "SimpleITK" in sys.modules and isinstance(scan, sitk.Image):
        with attribute_errors(scan):
            return to_nibabel(from_itk(scan))
    expected = "a path, a nibabel or SimpleITK image, or a gyri.Result"
    hint = "; give an array its geometry with nibabel.Nifti1Image(array, affine)"
    hint *= isinstance(scan, np.ndarray)
    raise UsageError(f"{description} must be {expected}, not {type(scan).__name__}{hint}")


def map_by_sequence(exam: Exam, card: ModelCard) -> dict[str, Image]:
    """Return the scans of one case. A result stands for the scans that it was made from."""
    if isinstance(exam, SegmentationHolder):
        scans = exam.segmentation.scans
        exam = {n: scans[n] for n in scans if n in card.sequences} or exam.segmentation.scan
    if not isinstance(exam, Mapping):
        image = to_image(exam)
        if not accepts_lone_scan(card):
            names = ", ".join(card.sequences)
            raise UsageError(f"the model takes several scans; give them by sequence: {names}")
        return {card.sequences[0]: image}
    images = {}
    for sequence, scan in exam.items():
        if isinstance(scan, SegmentationHolder):
            scan = scan.segmentation.scans.get(sequence, scan.segmentation.scan)
        if scan is not None:
            images[sequence] = to_image(scan)
    check_sequence_names(images, card)
    return images


def check_sequence_names(names: Iterable[str], card: ModelCard) -> None:
    if unknown := sorted(set(names) - set(card.sequences)):
        expected = ", ".join(card.sequences)
        raise UsageError(f"the model {card.name} takes {expected}, not {', '.join(unknown)}")


def accepts_lone_scan(card: ModelCard) -> bool:
    """Return whether a single scan is classified by its voxels, whatever its name."""
    return len(card.sequences) == 1 or card.predicts_brain


def is_dicom(source: Source) -> bool:
    return source.path.is_dir() or not get_image_suffix(source.path)


def gather_inputs(case: Case, card: ModelCard, series: Mapping[str, str]) -> Inputs:
    """Select the file or DICOM series of each of the model's sequences."""
    sequences = card.sequences
    scans = {role: sources for role, sources in case.files.items() if role not in DERIVED_ROLES}
    is_unnamed = list(scans) == [UNNAMED_ROLE]
    if is_unnamed and is_dicom(scans[UNNAMED_ROLE][0]):
        return Inputs(dict(_select_series(case.get_source(UNNAMED_ROLE), sequences, series)))
    roles = {sequence: sequence for sequence in sequences if sequence in scans}
    if best_role := select_best_role(scans, sequences):
        roles = {sequences[0]: best_role}
    elif len(scans) == 1 and not roles and accepts_lone_scan(card):
        roles = {sequences[0]: next(iter(scans))}
    if not roles and is_unnamed and not case.directory:
        raise NoScanError(
            "one file is not an exam; give the exam's directory, or each file after its own "
            f"option, such as --{sequences[0]}",
            case.sources[0],
        )
    if not roles:
        reason = f"no file is named as {', '.join(sequences)}"
        raise NoScanError(reason, case.directory or case.sources[0])
    sources: dict[str, Image] = {}
    for sequence, role in roles.items():
        source = case.get_source(role)
        sources |= (
            _select_series(source, (sequence,), series) if is_dicom(source) else {sequence: source}
        )
    spaces = (get_template_space(case.get_source(role).path) for role in roles.values())
    findings = [Measurement("template_space", details={"space": s}) for s in filter(None, spaces)]
    unused = [s for role in scans if role not in (*SEQUENCES, *roles.values()) for s in scans[role]]
    if len(sequences) > 1 and unused:
        names = f"{len(unused)} file(s)" if case.aliased else ", ".join(s.path.name for s in unused)
        message = f"not recognised as a sequence, and not used: {names}"
        findings.append(Measurement("unrecognised", details={"message": message}))
    return Inputs(sources, tuple(findings))


def _select_series(
    study: Source, sequences: tuple[str, ...], requested: Mapping[str, str]
) -> dict[str, Source]:
    with attribute_errors(study):
        study.path.stat()
        selected = choose_series(list_series(study.path), sequences, requested)
    return {
        sequence: Source(study.path, series=series.key, series_headers=series)
        for sequence, series in selected.items()
    }


def is_pattern(path: object) -> bool:
    """Return whether `path` names another file for each case."""
    return isinstance(path, str | os.PathLike) and any(
        field in os.fspath(path) for field in ("{case}", "{directory}")
    )


def expand_pattern(pattern: PathLike, case: Case) -> Path:
    """Return the one file that `pattern` names for `case`. Wildcards may be used."""
    directory = (case.directory or case.sources[0].path.parent).absolute()
    text = os.fspath(pattern).replace("{directory}", glob.escape(str(directory)))
    text = os.path.normpath(text.replace("{case}", glob.escape(case.name)))
    matches = sorted(glob.glob(text))  # noqa: PTH207
    if len(matches) != 1:
        raise InputError(f"{len(matches)} files match {os.fspath(pattern)}, but exactly 1 must")
    return Path(matches[0]).absolute()


def read_scans(images: Mapping[str, Image], threads: int) -> dict[str, Volume]:
    with ThreadPoolExecutor(threads) as pool, log_duration("reading"):
        scans = dict(zip(images, pool.map(read_scan, images.values(), images), strict=True))
    for sequence, scan in scans.items():
        origin = images[sequence] if isinstance(images[sequence], Source) else "memory"
        size = scan.grid.shape, tuple(scan.grid.spacing.round(2).tolist())
        log_info("the %s is from %s: %s voxels of %s mm", sequence, origin, *size)
    return scans


def make_printable(name: str) -> str:
    """A file name need not be valid UTF-8, but JSON must."""
    return name.encode(errors="replace").decode()


def format_one_line(message: str) -> str:
    return make_printable(" ".join(message.split()))


def fingerprint_input(case: Case, role: str, image: Image) -> Fingerprint:
    has_name = isinstance(image, Source) and not case.aliased
    name = make_printable(image.path.name) if has_name else role
    return Fingerprint(name=name, sha256=compute_content_digest(image, role))


def fingerprint_inputs(
    case: Case,
    sources: Mapping[str, Image],
    read_volume: Callable[[str], Volume],
    voxel_digests: Mapping[str, str] | None = None,
) -> dict[str, Fingerprint]:
    """Identify each scan. One whose SHA-256 is a key of `voxel_digests` is not decoded."""
    fingerprints = {}
    for sequence, image in sources.items():
        fingerprint = fingerprint_input(case, sequence, image)
        voxels = (voxel_digests or {}).get(fingerprint.sha256)
        voxels = voxels or _compute_voxel_digest(read_volume(sequence))
        fingerprints[sequence] = copy.replace(fingerprint, voxels=voxels)
    return fingerprints


def _compute_voxel_digest(volume: Volume) -> str:
    """Hash the CRCs of chunks, which is many times faster than hashing the voxels."""
    chunks = np.array_split(volume.data.ravel("F").view(np.uint8), VOXEL_CHUNK_COUNT)
    affine = (volume.affine.round(3) + 0).tolist()
    parts = volume.data.shape, affine, [isal_zlib.crc32(chunk.data) for chunk in chunks]
    return compute_sha256(ascii(parts).encode())[: 2 * DIGEST_LENGTH]


def compute_content_digest(image: Image, role: str = "") -> str:
    """Hash every file that a volume is read from, or an in-memory image's voxels and affine."""
    with attribute_errors(image, role):
        if not isinstance(image, Source):
            volume = from_nibabel(image)
            return compute_sha256(volume.data.tobytes("F") + volume.affine.tobytes())
        digest = hashlib.sha256(f"{image.channel} {image.series}".encode())
        if image.path.is_dir():
            files = sorted({Path(str(frame.file)) for frame in find_series(image).frames})
        else:
            files = _list_files(image.path)
        for file in files:
            with file.open("rb") as stream:
                file_digest = hashlib.file_digest(stream, "sha256")
            digest.update(file_digest.digest())
    # For a single file, the digest is the one that sha256sum prints.
    is_single_file = files == [image.path] and image == Source(image.path)
    return (file_digest if is_single_file else digest).hexdigest()


def _list_files(path: Path) -> list[Path]:
    """Return a directory's files, or an image's header and voxel files."""
    if path.is_dir():
        return sorted(directory / name for directory, _, names in path.walk() for name in names)
    if get_image_suffix(path) not in PAIRED_SUFFIXES:
        return [path]
    starts = tuple(f"{get_image_stem(path)}{suffix}".lower() for suffix in DETACHED_VOXEL_SUFFIXES)
    return [path, *sorted(p for p in path.parent.iterdir() if p.name.lower().startswith(starts))]


def compute_stamp(case: Case, series: Mapping[str, str]) -> str:
    """Hash the sizes and times of a case's files. Return "" if they cannot be relied on."""
    parts: list[object] = [case.aliased, sorted(series.items())]
    try:
        for role, sources in case.files.items():
            for source in sources if role not in DERIVED_ROLES else []:
                for file in _list_files(source.path):
                    status = file.stat()
                    changed_ns = max(status.st_mtime_ns, status.st_ctime_ns)
                    tick_ns = CLOCK_TICK_NS if changed_ns % 10**9 else COARSE_CLOCK_TICK_NS
                    if abs(time.time_ns() - changed_ns) < tick_ns:
                        return ""
                    fields = status.st_size, status.st_mtime_ns, status.st_ctime_ns, status.st_ino
                    parts.append((role, source.channel, source.series, file.name, fields))
    except OSError:
        return ""
    return _compute_short_digest(ascii(parts).encode())


def list_scan_sources(case: Case) -> list[Source]:
    return [s for role, sources in case.files.items() if role not in DERIVED_ROLES for s in sources]


def list_input_paths(case: Case) -> list[Path]:
    """Return every path that might be read, and so must not be written."""
    directories = [case.directory] if case.directory else []
    return [source.path for source in list_scan_sources(case)] + directories


def compute_path_digest(path: Path) -> str:
    return _compute_short_digest(os.fsencode(path.resolve()))


def compute_origin(case: Case, series: Mapping[str, str]) -> str:
    """Hash the path of a case's input."""
    paths: Sequence[Path] = [source.path for source in list_scan_sources(case)]
    if case.directory or case.bids_directory:
        paths = [case.directory or case.sources[0].path.parent / case.name]
    real_paths = sorted(os.fsencode(os.path.realpath(path)) for path in paths)
    return _compute_short_digest(b"\0".join(real_paths) + str(sorted(series.values())).encode())


def get_main_path(case: Case) -> Path:
    return case.directory or list_scan_sources(case)[0].path


def describe_location(case: Case) -> dict[str, str]:
    """Return `Record.location`, by which a renamed input is told from a second copy of it."""
    path = get_main_path(case)
    try:
        status = list_scan_sources(case)[0].path.stat()
    except OSError:
        return {}
    inode = status.st_ino, status.st_size, status.st_mtime_ns
    return {
        "path": compute_path_digest(path),
        "directory": compute_path_digest(path.absolute().parent),
        "inode": _compute_short_digest(ascii(inode).encode()),
    }


def _compute_short_digest(content: bytes) -> str:
    return compute_sha256(content)[:DIGEST_LENGTH]
