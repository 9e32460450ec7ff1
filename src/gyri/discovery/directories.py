"""Directories of scans, DICOM studies and nnU-Net data sets."""

import itertools
import os
import re
import zipfile
from collections import defaultdict
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import msgspec
import numpy as np

from gyri.core.case import LABELS_ROLE, UNNAMED_ROLE, Case, Source
from gyri.core.labels import SEQUENCES
from gyri.errors import InputError
from gyri.io.images import read_labels
from gyri.io.names import (
    DERIVED_ROLES,
    SPLITS,
    get_archive_suffix,
    get_image_stem,
    get_image_suffix,
    infer_subject,
    is_hidden,
    is_result,
    list_directories,
    list_images,
    select_best_role,
    split_role,
    split_words,
)
from gyri.io.records import MARKER
lazy from gyri.io.dicom import read_study_uid

Files = dict[str, list[Source]]

# A file whose name ends in one of these words is a label map, and need not be read.
LABEL_WORDS = re.compile(r"fast|structures|aseg|aparc|atlas|parc|roi|lesions?|tissues?")


class Query(NamedTuple):
    sequences: tuple[str, ...]
    labels: str
    every_scan: bool = False
    """The cases are to be segmented, rather than paired with label maps."""


def find_directory_cases(root: Path, query: Query) -> list[Case] | None:
    return _walk_directory(root, query, ()) if root.is_dir() else None


def _walk_directory(directory: Path, query: Query, ancestors: tuple[Path, ...]) -> list[Case]:
    if directory.is_symlink() and directory.resolve() in [parent.resolve() for parent in ancestors]:
        return []
    name = Path(os.path.abspath(directory)).name  # noqa: PTH100 - resolve() would follow links
    directory_names = [path.name for path in (*ancestors, directory)[1:]]

    def assign_subjects(cases: list[Case]) -> list[Case]:
        return [replace(case, subject=infer_subject(*directory_names, case.name)) for case in cases]

    if files := _find_oasis1_files(directory):
        return assign_subjects([Case(name, files, directory=directory)])
    subdirectories = list_directories(directory)
    # BraTS 2015 has a directory for each file, and some copies of later editions do too.
    wrappers = [f for f in subdirectories if re.match(r"VSD\.|.*\.nii$", f.name)]
    images = [path for f in (directory, *wrappers) for path in list_images(f)]
    # gyri's results may lie among its inputs. They are neither scans nor references.
    if query.every_scan or any((f / MARKER).exists() for f in (*ancestors, directory)):
        images = [path for path in images if not is_result(path)]
    cases = _group_into_cases(directory, name, images, query, len(ancestors)) if images else []
    inner = [
        replace(case, split=case.split or SPLITS.get(sub.name.lower()))
        for sub in subdirectories
        if sub not in wrappers
        for case in _walk_directory(sub, query, (*ancestors, directory))
    ]
    if ancestors and not query.every_scan and len(cases) == 1 and query.labels in cases[0].files:
        inner = [case for case in inner if query.labels in case.files]
    if query.every_scan and len(query.sequences) == 1:
        cases = [split for case in cases for split in _split_scans(case, query.sequences[0])]
    study = Case(
        f"{name}_dicom" if cases else name, {UNNAMED_ROLE: [Source(directory)]}, directory=directory
    )
    if not cases and inner and all(map(_is_study, inner)) and _is_one_study(inner):
        cases, inner = [study], []
    elif (query.every_scan or not cases) and _has_dicom_files(directory):
        cases.append(study)
    if query.every_scan:
        cases += [
            Case(get_image_stem(p), {UNNAMED_ROLE: [Source(p)]})
            for p in _list_scan_archives(directory)
        ]
    return assign_subjects(cases) + inner


def _split_scans(case: Case, sequence: str) -> list[Case]:
    """For a model of one sequence, return `case` and a case for each further scan in it."""
    sequence = select_best_role(case.files, [sequence]) or sequence
    named = case.files.get(sequence, [])
    known = (*SEQUENCES, *DERIVED_ROLES, sequence)
    unknown = [
        (role, s) for role, sources in case.files.items() if role not in known for s in sources
    ]
    if not named or (len(named) == 1 and not unknown):
        return [case]
    further = [s for role, s in unknown if not (LABEL_WORDS.fullmatch(role) or _is_label_map(s))]
    if len(named) > 1:
        return [_make_single_scan_case(case, sequence, source) for source in named + further]
    files = {role: [s for s in sources if s not in further] for role, sources in case.files.items()}
    main = replace(case, files={role: sources for role, sources in files.items() if sources})
    return [main, *(_make_single_scan_case(case, UNNAMED_ROLE, source) for source in further)]


def _make_single_scan_case(case: Case, role: str, source: Source) -> Case:
    return replace(case, name=get_image_stem(source.path), files={role: [source]}, directory=None)


def _is_label_map(source: Source) -> bool:
    """Neighbouring voxels of a label map mostly have one value, and those of a scan seldom do."""
    try:
        data = read_labels(source).data
    except InputError:
        return False
    inside = data[1:] > 0
    return bool(np.count_nonzero(inside & (data[1:] == data[:-1])) >= np.count_nonzero(inside) / 2)


def _list_scan_archives(directory: Path) -> list[Path]:
    """Return the archives in `directory`, except those without scans or unpacked beside it."""
    archives = [
        p for p in sorted(directory.iterdir()) if get_archive_suffix(p) and not is_hidden(p)
    ]
    return [path for path in archives if path.is_file() and _may_hold_scans(path)]


def _may_hold_scans(path: Path) -> bool:
    is_unpacked = path.with_name(get_image_stem(path)).is_dir()
    if get_archive_suffix(path) != ".zip":
        return not is_unpacked
    try:
        with zipfile.ZipFile(path) as archive:
            files = [zipfile.Path(archive, e.filename) for e in archive.infolist() if e.file_size]
            if any(map(_is_dicom, files)):
                return True
            return not is_unpacked and any(get_image_suffix(Path(file.name)) for file in files)
    except Exception:  # A damaged archive becomes a case, which then fails with the reason.
        return True


def _has_dicom_files(directory: Path) -> bool:
    others = (
        p for p in directory.iterdir() if not (get_image_suffix(p) or is_hidden(p) or is_result(p))
    )
    return any(p.name.upper() != "DICOMDIR" and p.is_file() and _is_dicom(p) for p in others)


def _is_dicom(file: Path | zipfile.Path) -> bool:
    with file.open("rb") as stream:
        return bool(stream.read(132)[128:] == b"DICM")


def _find_oasis1_files(directory: Path) -> Files:
    patterns = {
        "t1": "PROCESSED/MPRAGE/T88_111/*_t88_masked_gfc.hdr",
        LABELS_ROLE: "FSL_SEG/*_masked_gfc_fseg.hdr",
    }
    files = {
        role: [Source(path) for path in sorted(directory.glob(pattern)) if not is_hidden(path)]
        for role, pattern in patterns.items()
    }
    return {role: sources for role, sources in files.items() if sources}


def _group_into_cases(
    directory: Path, name: str, images: list[Path], query: Query, depth: int
) -> list[Case]:
    groups = _group_by_prefix(images, query)
    groups = {
        key: files for pair in groups.items() for key, files in _group_by_last_word(*pair).items()
    }
    named = [files for files in groups.values() if set(files) != {UNNAMED_ROLE}]
    scans = [files for files in named if set(files) - {*DERIVED_ROLES, query.labels}]
    if len(query.sequences) > 1:
        # An exam's files may be named freely; only a repeat of its roles shows a second exam.
        exams = sum(len(files) > 1 for files in named)
        single_role = len(named) > 1 and len({role for files in named for role in files}) == 1
        is_one_case = exams < 2 and not single_role
    else:
        is_one_case = len(groups) == 1 or (len(scans) == 1 and len(named) == len(groups))
        if len(images) == 1 and not depth and next(iter(groups)) not in ("", *split_words(name)):
            is_one_case = False
    if is_one_case:
        merged: Files = defaultdict(list)
        for files in groups.values():
            for role, sources in files.items():
                merged[role] += sources
        return [Case(name, dict(merged), directory=directory)]
    return [Case(derive_case_name(files) or name, files) for files in groups.values()]


def _group_by_prefix(images: list[Path], query: Query) -> dict[str, Files]:
    extra_roles = (*query.sequences, query.labels)
    parsed = {path: split_role(get_image_stem(path), extra_roles) for path in images}
    prefixes = {prefix for prefix, role in parsed.values() if role not in (UNNAMED_ROLE, "mask")}
    groups: dict[str, Files] = defaultdict(dict)
    for path, (prefix, role) in parsed.items():
        owner, _, last = prefix.rpartition(" ")
        if prefix not in prefixes and owner in prefixes:
            # 1003_fast beside 1003_t1 is a further file of that case, and 1003_t1_mask too.
            prefix, role = owner, last if role == UNNAMED_ROLE else role
        elif role == LABELS_ROLE and split_role(prefix)[0] in prefixes:
            prefix = split_role(prefix)[0]
        groups[prefix].setdefault(role, []).append(Source(path))
    return groups


def _group_by_last_word(prefix: str, files: Files) -> dict[str, Files]:
    """T1_001, FLAIR_001, T1_002 and FLAIR_002 are two cases, distinguished by their last words."""
    groups: dict[str, Files] = defaultdict(dict)
    for role, sources in files.items():
        for source in sources:
            key = " ".join([prefix, *split_words(get_image_stem(source.path))[-1:]])
            groups[key].setdefault(role, []).append(source)
    shapes = [{role: len(sources) for role, sources in files.items()} for files in groups.values()]
    is_uniform = all(shape == dict.fromkeys(files, 1) for shape in shapes)
    return groups if is_uniform and len(groups) > 1 else {prefix: files}


def derive_case_name(files: Files) -> str:
    """Return a single file's stem, or the common leading words and trailing number of several."""
    stems = [get_image_stem(source.path) for sources in files.values() for source in sources]
    if len(stems) == 1:
        return stems[0]
    columns = zip(*(f"{stem}_" for stem in stems), strict=False)
    shared = "".join(c[0] for c in itertools.takewhile(lambda c: len(set(c)) == 1, columns))
    endings = {word for stem in stems for word in re.findall(r"(?<=[\W_])\d+$", stem) or [""]}
    ending = endings.pop() if len(endings) == 1 else ""
    return "_".join(filter(None, [re.sub(r"[\W_]*[^\W_]*$", "", shared), ending]))


def _is_study(case: Case) -> bool:
    return case.directory is not None and case.files == {UNNAMED_ROLE: [Source(case.directory)]}


def _is_one_study(studies: list[Case]) -> bool:
    """Return whether these directories each hold a series of one DICOM study."""
    return len({_identify_study(case.sources[0].path) for case in studies}) == 1


def _identify_study(path: Path) -> str | None:
    try:
        return read_study_uid(path)
    except InputError:
        return str(path)  # It fails as a case of its own, with its reason.


class DatasetDescription(msgspec.Struct):
    """The dataset.json of the Medical Segmentation Decathlon and of nnU-Net."""

    labels: dict[str, str | int | list[int]]
    channel_names: dict[int, str] = {}
    modality: dict[int, str] = {}


def find_nnunet_cases(root: Path, query: Query) -> list[Case] | None:
    path = root / "dataset.json"
    if not path.is_file() or not (root / "imagesTr").is_dir():
        return None
    try:
        description = msgspec.json.decode(path.read_text("utf-8-sig"), type=DatasetDescription)
    except ValueError as error:
        raise InputError(str(error), path) from error
    channels = description.channel_names or description.modality
    roles = {n: split_role(name, query.sequences)[1] for n, name in channels.items()}
    names = _get_label_names(description)
    cases = []
    for split, suffix in ((None, "Tr"), ("test", "Ts")):
        labels = {get_image_stem(p): p for p in _list_images_if_present(root / f"labels{suffix}")}
        by_name: dict[str, Files] = defaultdict(lambda: defaultdict(list))
        for image in _list_images_if_present(root / f"images{suffix}"):
            match = re.fullmatch(r"(.+)_(000\d|001\d)", get_image_stem(image))
            if match and get_image_stem(image) not in labels:
                by_name[match[1]][roles.get(int(match[2]), UNNAMED_ROLE)].append(Source(image))
            else:
                for channel, role in roles.items():
                    by_name[get_image_stem(image)][role].append(Source(image, channel))
        for name, files in by_name.items():
            if name in labels:
                files[query.labels].append(Source(labels[name]))
            cases.append(Case(name, dict(files), infer_subject(name), split, names))
    return cases


def _list_images_if_present(directory: Path) -> list[Path]:
    return list_images(directory) if directory.is_dir() else []


def _get_label_names(description: DatasetDescription) -> dict[int, str]:
    """The Decathlon maps values to names; nnU-Net maps names to values, or to nested regions."""
    if all(key.isdigit() for key in description.labels):
        return {int(value): str(name) for value, name in description.labels.items()}
    regions = {
        name: values if isinstance(values, list) else [int(values)]
        for name, values in description.labels.items()
    }
    # A value is named after the smallest region that contains it.
    largest_first = sorted(regions, key=lambda name: -len(regions[name]))
    return {value: name for name in largest_first for value in regions[name]}
