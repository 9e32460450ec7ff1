"""Selecting series from a DICOM directory, zip or file, by their headers alone."""

import datetime
import itertools
import logging
import re
import struct
import warnings
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any

import numpy as np
import pydicom
from pydicom import filereader, uid
from pydicom.errors import BytesLengthException, InvalidDicomError
from pydicom.valuerep import DA, TM

from gyri.core.case import Source
from gyri.core.labels import SEQUENCES
from gyri.errors import InputError
from gyri.io import MAX_DICOM_FILES, MAX_INFLATED_DICOM_BYTES, MAX_ZIP_BYTES
from gyri.io.names import (
    TREATMENT_STAGE,
    get_archive_suffix,
    is_hidden,
    is_result,
    select_best_role,
    split_role,
    split_words,
)

type File = Path | zipfile.Path

# A warning may be attributed to the library's caller.
WARNING_MODULES = re.compile(r"(pydicom|gyri\.io\.dicom(_export)?)\b")
CORRUPTION_ERRORS = (EOFError, struct.error, zlib.error, zipfile.BadZipFile, BytesLengthException)
FILE_META_BYTES = 4096
MAX_PLANNING_IMAGES = 3
MIN_SERIES_SLICES = 10
# Prefixes of SOP classes. Segmentations and registrations are numbered under raw data.
NON_IMAGE_CLASSES = (uid.RawDataStorage, uid.MRSpectroscopyStorage)
COMPONENTS = {
    **dict.fromkeys(("M", "MAGNITUDE"), "MAGNITUDE"),
    **dict.fromkeys(("P", "PHASE", "PHASE MAP"), "PHASE"),
    **dict.fromkeys(("R", "REAL"), "REAL"),
    **dict.fromkeys(("I", "IMAGINARY"), "IMAGINARY"),
}
PHILIPS_B_VALUE = 0x2001, 0x03, "Philips Imaging DD 001"

# These match a description in lower case, with spaces for underscores.
NOT_STRUCTURAL = re.compile(
    r"locali[sz]er|scout|survey|smartbrain|\b(loc|cal|calibration|ref ?scan)\b"
    r"|field.?map|\b(fmap|b[01]|t[12] images)\b|\b(b[01]|t[12])?.?map(s|ping)?\b"
    r"|diffusion|perfusion|\b(adc|dwi|dti|trace|bold|p?c?asl)\b"
    r"|angio|time of flight|\b(mra|m?mip)\b|\b(swip?|tof)(\d|\b)"
    r"|t2 ?(\*|star)|\bt2w? (ffe|gre|fl[23]d)|\b(ha?emo|swan|phase|(mag|pha) images)\b"
    r"|fiesta|trufi|true.?fisp|\b(ciss|b?ssfp|b-?[ft]fe)(\d|\b)"
    r"|\b(stir|dir|inv ?[12]|sub|subtraction)\b"
)
BIDS_SUBJECT = re.compile(r"\bsub-(?!t[12]\b)[a-z0-9]+")
FLAIR_ALIASES = re.compile(r"dark.?fluid|\bda-fl\b")
T1_ALIASES = re.compile(r"\b(mp.rage|bravo|f?spgr)\b")
UNIFORM_MP2RAGE = re.compile(r"\buni(t1|.?den)?\b")
AFTER_CONTRAST = re.compile(r"\+ ?c\b|\bc\+|\b(post(gd|gad|con\w*)?|gd|gad\w*|ce|km|contrast)\b")
BEFORE_CONTRAST = re.compile(
    r"\b(pre(gd|gad|con\w*)?|native?|w/?o|(no|non|without|ohne).?(contrast|gd|gad\w*|ce|km))\b"
)
NO_AGENT = re.compile(
    r"[\W0]*$|(no?|non\w*|not|nil|n/?a|false|without|w/?o|nativ\w*|ohne|kein\w*)\b"
)


@contextmanager
def suppress_dicom_warnings() -> Iterator[None]:
    """Drop pydicom's warnings and log records, which quote tags such as the patient's name.

    Each call adds and removes its own filters, since `catch_warnings` is not thread-safe.
    """

    def drop_record(record: logging.LogRecord) -> bool:
        return False

    filters: Any = warnings.filters
    ignore, logger = ("ignore", None, Warning, WARNING_MODULES, 0), logging.getLogger("pydicom")
    filters.insert(0, ignore)
    logger.addFilter(drop_record)
    try:
        yield
    finally:
        logger.removeFilter(drop_record)
        filters.remove(ignore)


@dataclass(frozen=True, eq=False)
class Frame:
    """One slice: a classic file, or one frame of an enhanced one."""

    file: File
    header: pydicom.Dataset
    index: int = 0

    def get_value(self, keyword: str, group: str = "") -> Any:
        """Return a tag from the frame's functional `group`, the shared one, or the file itself."""
        per_frame = self.header.get("PerFrameFunctionalGroupsSequence", [])
        shared = self.header.get("SharedFunctionalGroupsSequence", [])
        for groups in (*per_frame[self.index : self.index + 1], *shared) if per_frame else shared:
            for item in groups.get(group, []) if group else []:
                if keyword in item:
                    return item.get(keyword)
        return self.header.get(keyword)

    def get_number(self, keyword: str, group: str = "") -> float:
        """Return the tag's first value, or 0."""
        return float(np.ravel(self.get_value(keyword, group) or 0)[0])

    @property
    def echo_time(self) -> float:
        return self.get_number("EffectiveEchoTime", "MREchoSequence") or self.get_number("EchoTime")

    @property
    def b_value(self) -> float:
        """The diffusion weighting. Philips writes 0 in its structural series too."""
        group, element, creator = PHILIPS_B_VALUE
        if b_value := self.get_number("DiffusionBValue", "MRDiffusionSequence"):
            return b_value
        with suppress(KeyError, TypeError, ValueError):
            return float(self.header.get_private_item(group, element, creator).value)
        return 0

    @property
    def component(self) -> str:
        """The part of the complex signal that it shows."""
        stated = self.get_value("ComplexImageComponent", "MRImageFrameTypeSequence")
        words = [stated, *np.ravel(self.header.get("ImageType") or [])[2:]]
        return next((COMPONENTS[word] for word in words if word in COMPONENTS), "MAGNITUDE")

    @property
    def is_gradient_echo(self) -> bool:
        technique = f"{self.get_value('ScanningSequence')} {self.get_value('EchoPulseSequence')}"
        return "GR" in technique and "SE" not in technique


@dataclass(frozen=True, eq=False)
class Series:
    key: str
    """Its value for --series: its number, with a letter where numbers repeat."""
    frames: list[Frame]
    is_multi_echo: bool

    @property
    def header(self) -> pydicom.Dataset:
        return self.frames[0].header

    @property
    def description(self) -> str:
        return str(self.header.get("SeriesDescription") or self.header.get("ProtocolName") or "")

    @property
    @suppress_dicom_warnings()
    def acquisition_time(self) -> datetime.datetime | None:
        """The study's date and time. Anonymisers leave invalid values, such as 00000000."""
        date = time = None
        with suppress(ValueError):
            date = DA(self.header.get("StudyDate") or "")
            time = TM(self.header.get("StudyTime") or "")
        return datetime.datetime.combine(date, time or datetime.time()) if date else None

    def __str__(self) -> str:
        """Without its description, which may hold the patient's name."""
        echo = f", TE {self.frames[0].echo_time:g} ms" if self.is_multi_echo else ""
        return f"{self.key} ({len(self.frames)} slices{echo})"


@suppress_dicom_warnings()
def find_series(source: Source) -> Series:
    """Return the series that `source` names, or else the best one for a model of one T1."""
    if isinstance(source.series_headers, Series):
        return source.series_headers
    study = list_series(source.path)
    if source.series:
        return _get_series_by_key(study, source.series)
    return choose_series(study, ["t1"], {})["t1"]


@suppress_dicom_warnings()
def list_series(path: Path) -> list[Series]:
    """Return the series at `path`, with each echo as a series of its own."""
    by_series: dict[tuple[int, str], list[Frame]] = defaultdict(list)
    instances = set()
    for file, header in _read_image_headers(path):
        series_uid = str(header.get("SeriesInstanceUID"))
        position = str(header.get("ImagePositionPatient"))  # Some anonymisers reuse one UID.
        instance = series_uid, header.get("SOPInstanceUID") or str(file), position
        if instance in instances:
            continue
        instances.add(instance)
        count = int(header.get("NumberOfFrames") or 1)
        if count > MAX_DICOM_FILES:
            raise InputError(f"declares {count:,} frames, over the limit of {MAX_DICOM_FILES:,}")
        by_series[int(header.get("SeriesNumber") or 0), series_uid] += [
            Frame(file, header, index) for index in range(count)
        ]
    by_echo: dict[tuple[int, str, float], list[Frame]] = defaultdict(list)
    for series_key, frames in by_series.items():
        for frame in _drop_auxiliary_frames(frames):
            by_echo[*series_key, round(frame.echo_time, 1)].append(frame)
    if not by_echo and get_archive_suffix(path):
        raise InputError("holds no DICOM image; to run scans of other formats, unpack it first")
    if not by_echo:
        raise InputError("holds no image: not NIfTI, Analyze, MGH, MetaImage, NRRD, PAR or DICOM")
    study = []
    for number, group in itertools.groupby(sorted(by_echo), lambda key: key[0]):
        keys = list(group)
        for rank, key in enumerate(keys):
            letter = chr(ord("a") + rank) if rank < 26 else f"-{rank + 1}"
            is_multi_echo = sum(other[1] == key[1] for other in keys) > 1
            study.append(Series(f"{number}{letter * (len(keys) > 1)}", by_echo[key], is_multi_echo))
    return study


@suppress_dicom_warnings()
def read_study_uid(path: Path) -> str | None:
    """Return the StudyInstanceUID of the first DICOM image at `path`, if there is one."""
    headers = (header for _, header in _read_image_headers(path))
    return next((str(header.get("StudyInstanceUID")) for header in headers), None)


@suppress_dicom_warnings()
def choose_series(
    study: Sequence[Series], sequences: Sequence[str], requested: Mapping[str, str]
) -> dict[str, Series]:
    """Return a series for each of `sequences` that `study` has. `requested` is --series."""

    def make_error(problem: str, sequence: str = sequences[0]) -> InputError:
        option = f"{sequence}=NUMBER" if len(sequences) > 1 else "NUMBER"
        return _make_listing_error(f"{problem}; choose with --series {option} from", study)

    selected = {s: _get_series_by_key(study, requested[s]) for s in sequences if s in requested}
    unused = [series for series in study if series not in selected.values()]
    candidates = [series for series in unused if len(series.frames) >= MIN_SERIES_SLICES] or unused
    if len(sequences) == 1 and len(candidates) == 1 and not selected:
        return {sequences[0]: candidates[0]}
    roles = {series: classify_series(series) for series in candidates}
    for sequence in (sequence for sequence in sequences if sequence not in selected):
        role = select_best_role(roles.values(), sequences) or sequence
        matches = [series for series in candidates if roles[series] == role]
        # Many calibration scans have the timing of a T1-weighted gradient echo.
        matches = [series for series in matches if not _is_unnamed_gradient_echo(series)] or matches
        # The late echo of a dual-echo scan is an ordinary T2.
        is_echo = role != "t2" and any(series.is_multi_echo for series in matches)
        if len(matches) > 1 or is_echo:
            raise make_error(f"several series could be the {role}", sequence)
        if matches:
            selected[sequence] = matches[0]
    if not selected:
        raise make_error(f"no series is tagged as {' or '.join(sequences)}")
    visits = {
        (str(series.header.get("PatientID")), (time := series.acquisition_time) and time.date())
        for series in selected.values()
    }
    if len(visits) > 1 and set(selected) - set(requested):
        raise make_error("its series are of different patients or days")
    return selected


def classify_series(series: Series) -> str | None:
    """Return the role of a structural series: by its timing, and by its description in doubt."""
    text, frame = _normalise_description(series), series.frames[0]
    if (
        NOT_STRUCTURAL.search(f"{text} {series.header.get('ImageType', '')}".lower())
        or frame.component == "PHASE"
        or frame.get_value("AngioFlag") == "Y"
        or any(frame.b_value > 0 for frame in series.frames)
    ):
        return None
    if UNIFORM_MP2RAGE.search(f"{text} {series.header.get('ImageType', '')}".lower()):
        return "unit1"
    named = _classify_description(text)
    role = _classify_timing(frame, "t1" if named == "t1ce" else named)
    is_enhanced = (
        named == "t1ce"
        or AFTER_CONTRAST.search(text)
        or not NO_AGENT.match(str(series.header.get("ContrastBolusAgent") or "").strip().lower())
        or frame.get_value("ContrastBolusAgentAdministered", "ContrastBolusUsageSequence") == "YES"
    )
    return "t1ce" if role == "t1" and is_enhanced and not BEFORE_CONTRAST.search(text) else role


def _normalise_description(series: Series) -> str:
    """Remove the words that resemble those for a subtraction, or for contrast agent."""
    text = series.description.lower().replace("_", " ")
    return TREATMENT_STAGE.sub("", BIDS_SUBJECT.sub("", text))


def _is_unnamed_gradient_echo(series: Series) -> bool:
    is_named = _classify_description(_normalise_description(series))
    return series.frames[0].is_gradient_echo and not is_named


def _classify_description(text: str) -> str | None:
    _, role = split_role(T1_ALIASES.sub("t1", FLAIR_ALIASES.sub("flair", text)))
    if role == "flair" and {"t1", "t1w"} & set(split_words(text)):
        return "t1"
    return role if role in SEQUENCES else None


def _classify_timing(frame: Frame, named: str | None) -> str | None:
    """Return the weighting that TE, TR and TI (in ms) imply. `named` is the description's."""
    te = frame.echo_time
    tr = frame.get_number("RepetitionTime", "MRTimingAndRelatedParametersSequence")
    ti = frame.get_number("InversionTimes", "MRModifierSequence") or frame.get_number(
        "InversionTime"
    )
    if not (te and tr):
        return named
    is_epi = "EP" in str(frame.get_value("ScanningSequence"))
    is_epi |= frame.get_value("EchoPlanarPulseSequence") == "YES"
    if frame.is_gradient_echo:  # No gradient echo is a T2 or a FLAIR.
        is_t1_weighted = te < 10 and (tr <= 300 or ti > 0 or tr > 1500) and not is_epi
        return "t1" if named == "t1" or (named is None and is_t1_weighted) else None
    if te < 30:
        return "t1" if named == "t1" or tr < 1000 or 400 < ti <= 1400 else None
    if te <= 60 or tr <= 1500:
        return named
    # A 3D FLAIR with T2 preparation has a TI from about 1,300 ms. Some scanners omit the tag.
    if ti > 1200 or (named == "flair" and not 0 < ti < 1000):
        return "flair"
    return "t2" if named == "t2" or not (ti or is_epi) else None


def _get_series_by_key(study: Sequence[Series], key: str) -> Series:
    key = key.strip().lower()
    matches = [series for series in study if key in (series.key, series.description.lower())]
    if len(matches) != 1:
        raise _make_listing_error("no single series matches --series; it holds", study)
    return matches[0]


def _make_listing_error(reason: str, study: Sequence[Series]) -> InputError:
    descriptions = (f"{s.key} is {s.description!r}" for s in study if s.description)
    return InputError(f"{reason} {', '.join(map(str, study))}", private=", ".join(descriptions))


def _drop_auxiliary_frames(frames: list[Frame]) -> list[Frame]:
    """Drop the phase images and planning images that scanners put inside a series."""
    frames = [frame for frame in frames if frame.component == "MAGNITUDE"] or frames
    geometries = np.array([_get_size_and_orientation(frame) for frame in frames])
    is_typical = np.abs(geometries - np.median(geometries, axis=0)).max(axis=1) < 0.05
    outlier_count = np.count_nonzero(~is_typical)
    has_planning_images = outlier_count <= MAX_PLANNING_IMAGES and outlier_count < len(frames) / 4
    return list(itertools.compress(frames, is_typical)) if has_planning_images else frames


def _get_size_and_orientation(frame: Frame) -> list[float]:
    orientation = frame.get_value("ImageOrientationPatient", "PlaneOrientationSequence") or []
    size = [frame.get_number(keyword) for keyword in ("Rows", "Columns", "SamplesPerPixel")]
    return [*size, *map(float, orientation), *[0.0] * 6][:9]


def _read_image_headers(path: Path) -> Iterator[tuple[File, pydicom.Dataset]]:
    """Yield the header of each DICOM image at `path`, and skip other files."""
    for file in _list_files(path):
        try:
            with file.open("rb") as stream:
                _check_inflated_size(stream)
                header = pydicom.dcmread(stream, stop_before_pixels=True)
        except InvalidDicomError:
            continue
        except CORRUPTION_ERRORS as error:
            raise InputError("one of its DICOM files is truncated or damaged") from error
        if "Rows" in header and not str(header.get("SOPClassUID")).startswith(NON_IMAGE_CLASSES):
            yield file, header


def _check_inflated_size(stream: IO[Any]) -> None:
    """pydicom inflates a deflated file whole, even to read its header."""
    if uid.DeflatedExplicitVRLittleEndian.encode() in stream.read(FILE_META_BYTES):
        stream.seek(0)
        source: Any = stream
        filereader.read_preamble(source, force=False)
        meta = filereader.read_dataset(source, False, True, stop_when=lambda t, *_: t.group != 2)
        inflater, size = zlib.decompressobj(-zlib.MAX_WBITS), 0
        while meta.get("TransferSyntaxUID") == uid.DeflatedExplicitVRLittleEndian and (
            compressed := stream.read(FILE_META_BYTES)
        ):
            size += len(inflater.decompress(compressed))
            if size > MAX_INFLATED_DICOM_BYTES:
                raise InputError(
                    f"a file inflates past the limit of {MAX_INFLATED_DICOM_BYTES:,} bytes"
                )
    stream.seek(0)


def _list_files(path: Path) -> list[File]:
    if path.is_dir():
        paths = (p for p in path.rglob("*") if _is_input(p.relative_to(path)) and p.is_file())
        files = list(itertools.islice(paths, MAX_DICOM_FILES + 1))
        _check_file_count(len(files))
        return [*sorted(files)]
    if get_archive_suffix(path) not in (".zip", None):
        raise InputError("is an archive of a kind that gyri does not open; unpack it first")
    if get_archive_suffix(path) is None:
        return [path]
    try:
        archive = zipfile.ZipFile(path)
    except zipfile.BadZipFile as error:
        raise InputError("the zip file is truncated or damaged") from error
    entries = [e for e in archive.infolist() if not e.is_dir() and _is_input(Path(e.filename))]
    _check_file_count(len(entries))
    if (size := sum(entry.file_size for entry in entries)) > MAX_ZIP_BYTES:
        raise InputError(f"unpacks to {size:,} bytes, over the limit of {MAX_ZIP_BYTES:,}")
    if any(entry.flag_bits & 1 for entry in entries):
        raise InputError("the zip file needs a password; unpack it first")
    return [zipfile.Path(archive, entry.filename) for entry in entries]


def _is_input(path: Path) -> bool:
    return not (is_result(path) or any(is_hidden(Path(part)) for part in path.parts))


def _check_file_count(count: int) -> None:
    if count > MAX_DICOM_FILES:
        raise InputError(f"holds more than the limit of {MAX_DICOM_FILES:,} files")
