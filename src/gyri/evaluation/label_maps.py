"""Finding, matching and reading the label maps to score."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from gyri.core.case import LABELS_ROLE, UNNAMED_ROLE, Case, Source
from gyri.core.labels import SEQUENCES, LabelSet, Traits
from gyri.core.record import Record
from gyri.core.volume import Volume
from gyri.discovery import disambiguate_names, find_cases
from gyri.errors import InputError, UsageError
from gyri.io.images import read_labels
from gyri.io.model_files import list_task_names, load_task
from gyri.io.names import get_image_stem, is_result, split_role, split_words
from gyri.io.records import StoredResult, read_record, read_records
from gyri.io.schemes import BACKGROUND, Scheme, read_regions
from gyri.outputs.layout import MAP, RECORD, is_case_directory


@dataclass(frozen=True)
class LabelMap:
    source: Source
    record: Record | None = None
    label_names: dict[int, str] = field(default_factory=dict)
    task: str | None = None
    """As its record, its name or the scans beside it imply."""


type Maps = Path | LabelMap
"""The path of some label maps, or one map in memory."""


@dataclass(frozen=True)
class Target:
    """The labels that maps are scored on."""

    task: str
    labels: LabelSet
    traits: Traits
    reference: str = LABELS_ROLE
    """The role of the files that the model was trained on."""
    scheme: Scheme = None
    """What the values in those files mean."""

    def read_labels(
        self, label_map: LabelMap, scheme: Scheme, default_scheme: Scheme = None
    ) -> tuple[Volume, list[str]]:
        """Return a map in these labels' values, and the regions that it assesses."""
        source, record = label_map.source, label_map.record
        if self.traits.output == "mask" and len(self.labels.values) == 1:
            volume, (value,) = read_labels(source), self.labels.values.values()
            mask = volume.with_data((volume.data > 0) * np.uint8(value))
            return mask, list(self.labels.region_values)
        if record and record.labels:
            scheme = {
                value: name if name in self.labels.values else BACKGROUND
                for name, value in record.labels.values.items()
            }
        elif self.traits.mass_value and not scheme and is_result(source.path):
            names = {value: name for name, value in self.labels.values.items()}
            scheme = {self.traits.mass_value: BACKGROUND} | names
        scheme = scheme or label_map.label_names
        volume, regions = read_regions(source, self.labels, scheme, default_scheme)
        volumes_ml = record.volumes_ml if record else {}
        return volume, [region for region in regions if volumes_ml.get(region, 0) is not None]


def get_recorded_target(maps: Iterable[LabelMap]) -> Target | None:
    """Return the target of the model that made these maps, if gyri made them."""
    for record in (label_map.record for label_map in maps):
        if record and record.labels:
            reference = record.reference or LABELS_ROLE
            labels = record.labels.without_mass() if record.traits.mass_value else record.labels
            return Target(record.task, labels, record.traits, reference, record.scheme)
    return None


def resolve_target(maps: Sequence[LabelMap], task: str | None) -> Target:
    if target := get_recorded_target(maps):
        return target
    task = task or next((label_map.task for label_map in maps if label_map.task), None)
    names = list_task_names()
    if task not in names:
        raise UsageError(f"nothing says what these labels mean; give --task {' or '.join(names)}")
    return Target(task, load_task(task).labels, load_task(task).traits)


def find_label_maps(maps: Maps, role: str, task: str | None) -> dict[str, LabelMap]:
    """Return the maps by case. In an output directory, a case that failed has none."""
    if isinstance(maps, LabelMap):
        return {get_image_stem(maps.source.path): maps}
    if not maps.exists():
        raise UsageError("no such file or directory", maps)
    results = [(paths, r) for paths, r in _read_results(maps) if task in (None, r.task)]
    if not results:
        return _find_in_data_set(maps, role, task)
    if len(tasks := {record.task for _, record in results}) > 1:
        raise UsageError(f"holds {' and '.join(sorted(tasks))}; choose with --task", maps)
    return {
        record.case: LabelMap(Source(paths.file(MAP)), record, task=record.task)
        for paths, record in results
        if record.status != "failed"
    }


def _read_results(directory: Path) -> list[StoredResult]:
    """Leave out a user's copy of a case, if the original is there too."""
    results = read_records(directory)
    originals = {
        record.case: paths.directory
        for paths, record in results
        if is_case_directory(paths.directory.relative_to(directory), record.case)
    }
    return [(p, r) for p, r in results if originals.get(r.case, p.directory) == p.directory]


def find_references(maps: Maps, role: str, task: str | None) -> dict[str, LabelMap]:
    """Like `find_label_maps`, but prefer a data set's own maps to gyri's results inside it."""
    if isinstance(maps, Path) and read_records(maps):
        with suppress(InputError):
            if references := _select_by_role(_find_in_data_set(maps, role, task), role):
                return references
    return find_label_maps(maps, role, task)


def _find_in_data_set(path: Path, role: str, task: str | None) -> dict[str, LabelMap]:
    is_mask = task in list_task_names() and load_task(task).traits.output == "mask"
    maps = {}
    for case in disambiguate_names(find_cases(path, ("t1",), role)):
        roles = [role, "mask", UNNAMED_ROLE] if is_mask else [role, UNNAMED_ROLE]
        if len(case.files) == 1 and not case.directory and not case.bids_directory:
            roles += case.files  # Other tools name a label map after the scan.
        if present_role := next((name for name in roles if name in case.files), None):
            source = case.get_source(present_role)
            record = read_record(source.path.with_name(get_image_stem(source.path) + RECORD))
            maps[case.name] = LabelMap(source, record, case.label_names, _infer_task(case, source))
    if not maps:
        raise InputError(f"holds no label maps named {role}; choose others with --labels", path)
    named = _select_by_role(maps, role)
    return named if named and not any(m.label_names for m in maps.values()) else maps


def _select_by_role(maps: Mapping[str, LabelMap], role: str) -> dict[str, LabelMap]:
    """Scans may lie among the references, so prefer files whose names say what they are."""
    return {
        case: label_map
        for case, label_map in maps.items()
        if split_role(get_image_stem(label_map.source.path), (role,))[1] == role
    }


def _infer_task(case: Case, source: Source) -> str | None:
    if described := [task for task in list_task_names() if f"_desc-{task}_" in source.path.name]:
        return described[0]
    if "t1ce" in case.files or "brats" in case.name.lower():
        return "tumor"
    return "tissue" if set(case.files) & set(SEQUENCES) == {"t1"} else None


def derive_case_key(name: str) -> str:
    """Remove the words that give a file's role: 1003_t1 and 1003_seg both give 1003."""
    key = " ".join(split_words(re.sub(r"_desc-.*|_mpr_n\d.*|_(pred|prediction)$", "", name)))
    while (shorter := split_role(key)[0]) and shorter != key:
        key = shorter
    return key


def match_cases(
    predictions: Mapping[str, LabelMap], references: Mapping[str, LabelMap]
) -> dict[str, str]:
    """Map each reference's case to its prediction's, where it has one."""
    names_by_key = defaultdict(list)
    for name in predictions.keys() - references.keys():
        names_by_key[derive_case_key(name)].append(name)
    pairs = {}
    for name in references:
        matches = [name] if name in predictions else sorted(names_by_key[derive_case_key(name)])
        if len(matches) > 1:
            raise InputError(f"the case {name} has several predictions: {', '.join(matches)}")
        if matches:
            pairs[name] = matches[0]
    return pairs
