"""BIDS data sets: their scans, their tables, and label maps from their derivatives."""

import os
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import msgspec

from gyri.core import log_notice
from gyri.core.case import LABELS_ROLE, PARTICIPANT, SESSION, Case, Metadata, Source
from gyri.discovery.directories import Files, Query
from gyri.discovery.manifest import (
    Columns,
    ScanTime,
    convert_to_columns,
    find_identifying_columns,
    is_missing,
    name_columns,
    normalise_heading,
    normalise_label,
    read_scan_times,
)
from gyri.errors import InputError, UsageError
from gyri.io.names import (
    DERIVED_ROLES,
    get_image_stem,
    get_template_space,
    list_images,
    select_best_role,
)
from gyri.io.records import MARKER
from gyri.io.tables import read_table

type Descriptions = dict[str, dict[str, Any]]

SUFFIX_ROLES = {"T1w": "t1", "T2w": "t2", "FLAIR": "flair", "dseg": LABELS_ROLE}
SUBJECT_DIRECTORY = re.compile(r"/sub-[\w+-]+(/ses-[\w+-]+)?(?P<anat>/anat)?$")
FILENAME, ACQUISITION_TIME = "filename", "acq_time"
KEY_HEADINGS = {
    PARTICIPANT: "(participant|subject|sub)(id)?",
    SESSION: "(session|ses)(id)?",
    FILENAME: FILENAME,
}
MAX_NAMES_IN_NOTICE = 3


def parse_entities(stem: str) -> dict[str, str]:
    return dict(re.findall(r"(?:^|_)([a-z]+)-([A-Za-z0-9+]+)", stem))


def find_bids_cases(root: Path, query: Query) -> list[Case] | None:
    return _find_cases(root, ("sub-*/anat", "sub-*/ses-*/anat"), query)


def find_bids_subject_cases(directory: Path, query: Query) -> list[Case] | None:
    """Return the cases in a subject's or session's directory, as its data set has them."""
    match = SUBJECT_DIRECTORY.search(directory.absolute().as_posix())
    if not match:
        return None
    root = Path(os.path.normpath(directory / ("../" * match[0].count("/"))))
    prefix = match[0].strip("/").removesuffix("/anat")
    patterns = [f"{prefix}/anat"] if match["anat"] else [f"{prefix}/anat", f"{prefix}/ses-*/anat"]
    return _find_cases(root, patterns, query) or None


def _find_cases(root: Path, patterns: Sequence[str], query: Query) -> list[Case] | None:
    if not (root / "dataset_description.json").is_file():
        return None
    sessions: dict[str, list[tuple[str, Path]]] = defaultdict(list)
    for base in (root, *sorted(root.glob("derivatives/*"))):
        for directory in sorted(d for pattern in patterns for d in base.glob(pattern)):
            relative = directory.relative_to(base).as_posix()
            if base != root and (relative not in sessions or (base / MARKER).exists()):
                continue  # gyri's own results are not a reference.
            for path in list_images(directory):
                role = _get_role(get_image_stem(path), query)
                if role and (base == root or role == query.labels):
                    sessions[relative].append((role, path))
    cases, skipped = [], []
    for relative, images in sessions.items():
        subject, *session, _ = relative.split("/")
        has_native = any(r not in DERIVED_ROLES and not get_template_space(p) for r, p in images)
        files: Files = {}
        for role, path in images:
            if not (has_native and get_template_space(path)):
                files.setdefault(role, []).append(Source(path))
            elif role not in DERIVED_ROLES:
                skipped.append(path.name)
        for name, run_files in _split_runs("_".join([subject, *session]), files, query):
            cases.append(Case(name, run_files, subject=subject, bids_directory=relative))
    if skipped:
        log_notice(
            f"{root}: skipped {_abbreviate(skipped)}: volumes in a template space are not the "
            "subject's, and a native scan is there"
        )
    return _attach_tables(root, cases) if query.every_scan else cases


def _get_role(stem: str, query: Query) -> str | None:
    entities, suffix = parse_entities(stem), stem.rpartition("_")[2]
    if entities.get("part", "mag") != "mag":
        return None
    if suffix in ("dseg", "mask") and query.labels in (entities.get("desc"), suffix):
        return query.labels
    role = SUFFIX_ROLES.get(suffix, suffix.lower())
    return "t1ce" if role == "t1" and "ce" in entities else role


def _split_runs(name: str, files: Files, query: Query) -> list[tuple[str, Files]]:
    """For one sequence, each of its runs or acquisitions is a case, named by its entities."""
    sequence, runs = select_best_role(files, query.sequences), []
    if not sequence or not (query.every_scan or sequence in query.sequences):
        return [(name, files)]
    for source in files[sequence]:
        # A result's name gets its own `desc`.
        run_name = re.sub(r"_desc-[^_]*", "", get_image_stem(source.path).rpartition("_")[0])
        run_files = {sequence: [source]}
        labels = files.get(query.labels, [])
        if matching := [s for s in labels if s.path.name.startswith(f"{run_name}_")] or labels:
            run_files[query.labels] = matching
        runs.append((run_name, run_files))
    return runs


@dataclass
class _Table:
    """A participants, sessions or scans table, whose rows are looked up by their key columns."""

    path: Path
    descriptions: Descriptions
    column_names: list[str] = field(default_factory=list)
    identifying: set[str] = field(default_factory=set)
    rows: dict[tuple[str, ...], dict[tuple[str, ...], tuple[Columns, ScanTime]]] = field(
        default_factory=dict
    )
    """By normalised key, then by the key as it is spelled."""
    unmatched: set[str] = field(default_factory=set)

    def look_up(self, key: Sequence[str], directory: Path) -> tuple[Columns, ScanTime]:
        """Return the row of `key`, or a blank one. `directory` holds `key[0]` and its siblings."""
        spellings = self.rows.get(tuple(map(normalise_label, key)), {})
        if row := spellings.get(tuple(map(_strip_prefix, key))):
            return row
        if len(spellings) == 1:
            ((spelling, row),) = spellings.items()
            owner = f"{key[0][:4]}{spelling[0]}"
            if owner == key[0] or not (directory / owner).exists():
                return row
        if self.path.is_file():
            self.unmatched.add("_".join(key))
        return dict.fromkeys(self.column_names, ""), ScanTime()


def _attach_tables(root: Path, cases: Sequence[Case]) -> list[Case]:
    """Return `cases` with the columns and times of the tables. Each table is read once."""
    participants = _read_table(root / "participants.tsv", [PARTICIPANT], {})
    all_sessions = _read_table(
        root / "sessions.tsv", [PARTICIPANT, SESSION], participants.descriptions
    )
    tables = {table.path: table for table in (participants, all_sessions)}

    def load_table(path: Path, key: str) -> _Table:
        if path not in tables:
            tables[path] = _read_table(path, [key], all_sessions.descriptions)
        return tables[path]

    def attach_rows(case: Case) -> Case:
        subject, *session, _ = str(case.bids_directory).split("/")
        directory, prefix = root / subject, "_".join([subject, *session])
        sessions = load_table(directory / f"{subject}_sessions.tsv", SESSION)
        scans = load_table(directory.joinpath(*session, f"{prefix}_scans.tsv"), FILENAME)
        # From the least specific table to the most: a session's age overrides the subject's.
        levels = [(participants, *participants.look_up([subject], root))]
        if session:
            levels.append((all_sessions, *all_sessions.look_up([subject, *session], root)))
            levels.append((sessions, *sessions.look_up(session, directory)))
        times = [time for _, _, time in levels]
        if len(list(directory.glob("ses-*/"))) > 1:
            del times[0]  # A subject's date or age does not say which session it is of.
        for source in reversed(case.sources):
            row, time = scans.look_up([f"anat/{get_image_stem(source.path)}"], directory)
            if not is_missing(row.get(ACQUISITION_TIME, "")):
                levels.append((scans, {ACQUISITION_TIME: row[ACQUISITION_TIME]}, time))
            times.append(time)
        columns = dict(zip((PARTICIPANT, SESSION), (subject, *session), strict=False))
        descriptions, identifying = {}, set()
        for table, row, _ in levels:
            identifying |= table.identifying & row.keys()
            for name, value in row.items():
                if value or name not in columns:
                    columns[name], descriptions[name] = value, table.descriptions.get(name, {})
        identifiers = {name: columns.pop(name) for name in list(columns) if name in identifying}
        descriptions = {
            name: description
            for name in columns
            if (description := descriptions.get(name) or sessions.descriptions.get(name))
        }
        metadata = Metadata(columns=columns, descriptions=descriptions)
        time = _merge_times(times[::-1])
        return replace(case, metadata=metadata, identifiers=identifiers, **time._asdict())

    cases = list(map(attach_rows, cases))
    for table in tables.values():
        if table.unmatched and not table.path.stem.endswith("_scans"):
            log_notice(f"{table.path}: no row matches {_abbreviate(table.unmatched)}")
    return cases


def _merge_times(times: Sequence[ScanTime]) -> ScanTime:
    """Return the first date, or the error that hides it, and the first age."""
    age_years = next((time.age_years for time in times if time.age_years is not None), None)
    dated = next((time for time in times if time.date or time.time_error), ScanTime())
    return dated._replace(age_years=age_years)


def _read_table(path: Path, keys: Sequence[str], inherited: Descriptions) -> _Table:
    """Read a table, which may be absent. An error in it is a UsageError, as no case is at fault."""

    def count_known_columns(cells: list[str]) -> int:
        return len(cells) * (len(_find_key_columns(cells, keys)) == len(keys))

    table = _Table(path, inherited | _read_descriptions(path.with_suffix(".json")))
    if not (path.is_file() and path.stat().st_size):
        return table
    try:
        if not (lines := read_table(path, count_known_columns)):
            heading = keys[-1].replace(SESSION, "session_id")
            raise InputError(f"no row names the column {heading}", path)
        headings = lines[0][1]
        headings[:] = [ACQUISITION_TIME if h.lower() == ACQUISITION_TIME else h for h in headings]
        rows = convert_to_columns(lines, path)
    except InputError as error:
        raise UsageError(str(error)) from error
    headings = name_columns(headings)
    key_columns, excluded = (_find_key_columns(headings, names) for names in (keys, KEY_HEADINGS))
    values = [{n: v for n, v in row.items() if n not in excluded} for row in rows.values()]
    units = {name: str(text.get("Units", "")) for name, text in table.descriptions.items()}
    table.column_names = list(values[0]) if values else []
    table.identifying = find_identifying_columns(values, path.parent)
    times = read_scan_times(values, units)
    for (line_number, row), entry in zip(
        rows.items(), zip(values, times, strict=True), strict=True
    ):
        key = tuple(_strip_prefix(row[name]) for name in key_columns)
        if keys == [FILENAME]:  # A file may have been compressed or decompressed since.
            key = (f"{Path(key[0]).parent.name}/{get_image_stem(Path(key[0]))}",)
        if all(key):
            spellings = table.rows.setdefault(tuple(map(normalise_label, key)), {})
            if spellings.setdefault(key, entry) != entry:
                reason = "has the key of an earlier line, but other values"
                raise UsageError(reason, f"{path}, line {line_number}")
    return table


def _read_descriptions(path: Path) -> Descriptions:
    try:
        text = path.read_text("utf-8-sig") if path.is_file() else "{}"
        entries = msgspec.json.decode(text, type=dict[str, Any])
    except (OSError, ValueError) as error:
        raise UsageError(f"is not a data dictionary in JSON ({error})", path) from error
    return {name: entry for name, entry in entries.items() if isinstance(entry, dict)}


def _find_key_columns(headings: Sequence[str], keys: Iterable[str]) -> list[str]:
    matches = (
        [
            heading
            for heading in headings
            if re.fullmatch(KEY_HEADINGS[key], normalise_heading(heading))
        ]
        for key in keys
    )
    return [candidates[0] for candidates in matches if candidates]


def _strip_prefix(label: str) -> str:
    return re.sub("^(sub|ses)-", "", label.casefold().replace("\\", "/"))


def _abbreviate(names: Iterable[str]) -> str:
    ordered = sorted(names)
    omitted_count = len(ordered) - MAX_NAMES_IN_NOTICE
    return ", ".join(ordered[:MAX_NAMES_IN_NOTICE]) + f" and {omitted_count} more" * (
        omitted_count > 0
    )
