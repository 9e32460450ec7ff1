"""The results of a subject and of a study: their tables, pages and output directory."""

import copy
import itertools
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, partial
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
import numpy as np

from gyri.batch.inputs import make_printable
from gyri.core import log_notice, redirect_notices
from gyri.core.card import ModelCard
from gyri.core.case import PARTICIPANT, SESSION, Case, Metadata, Source
from gyri.core.labels import make_region_mask
from gyri.core.record import BRAIN, MASK_ROLE, Fingerprint, Measurement, Record, Segmentation
from gyri.core.volume import Array, Volume
from gyri.errors import InputError, UsageError
from gyri.imaging.resampling import reorient_like
from gyri.io import compute_sha256
from gyri.io.images import encode_itk_transform, encode_nifti, read_labels
from gyri.io.migrations import MALFORMED_TABLE_ERRORS, migrate_change_summary
from gyri.io.names import generate_numbered_names
from gyri.io.records import ResultPaths, StoredResult
from gyri.io.tables import encode_rows
from gyri.longitudinal.analysis import (
    THICKNESS_SUFFIX,
    MidpointSpace,
    build_region_cells,
    list_region_titles,
)
from gyri.longitudinal.lesion_tracking import FollowUp, follow_lesions
from gyri.outputs import layout, manual_edits
from gyri.outputs.cache import CacheKey, is_up_to_date
from gyri.outputs.layout import REPORT, Claim
from gyri.outputs.manual_edits import ManualEdit
from gyri.outputs.store import Store
from gyri.outputs.tables import Row, build_lesion_cells, compute_model_digest
from gyri.outputs.writers import Draft, build_draft
from gyri.qc.rules import add_measurements, evaluate_rules
from gyri.report import get_title, summary_pages
from gyri.report.images import plot_png, render_change_image
from gyri.report.summary_pages import SubjectChange

VISITS_DIRECTORY, SUBJECTS_DIRECTORY = "visits", "people"
PAGE, IMAGE, SUMMARY = "change.html", "change.png", ".change.json"
LEADING_COLUMNS = PARTICIPANT, SESSION, "visit"
WHOLE_BRAIN_MEASURES = BRAIN, f"cortex{THICKNESS_SUFFIX}"


class VisitIdentity(NamedTuple):
    name: str
    origin: str
    inputs: Mapping[str, Fingerprint]

    def has_scans_of(self, record: Record) -> bool:
        if record.scans:
            return layout.has_same_scans(record.inputs, self.inputs)
        return record.origin == self.origin  # Format 1 has no digests of a visit's scans.


class VisitEdits(NamedTuple):
    map: ManualEdit | None = None
    mask: Volume | None = None
    mask_fingerprint: Fingerprint | None = None


@dataclass(frozen=True, eq=False)
class VisitResult:
    record: Record
    segmentation: Segmentation
    sequence: str
    """The key in `segmentation.scans` of the scan that change is shown on."""
    slice_mm: float
    years: float | None = None
    date: str = ""
    follows_resection: bool | None = None
    map_edit: ManualEdit | None = None


@dataclass(frozen=True, eq=False, repr=False)
class Change:
    """The change of each region, and of each lesion, since a subject's first visit."""

    summary: SubjectChange
    visits: Sequence[VisitResult]
    space: MidpointSpace
    get_aligned_scan: Callable[[int, str], Volume]
    """From a visit's index and a sequence to that scan in the midpoint space."""

    @property
    def records(self) -> list[Record]:
        return [visit.record for visit in self.visits]

    @property
    def years(self) -> list[float | None]:
        """Of each visit, since the first."""
        return [visit.years for visit in self.visits]

    @property
    def headline(self) -> list[str]:
        """The primary regions, which are shown first."""
        return list(self.summary.primary_regions)

    @property
    def rows(self) -> list[Row]:
        """Those of change.csv, for `pandas.DataFrame`."""
        return list(self.summary.rows)

    @property
    def lesion_rows(self) -> list[Row]:
        """Those of change_lesions.csv."""
        return list(self.summary.lesion_rows)

    @property
    def component_rows(self) -> list[Row]:
        """Those of change_components.csv."""
        return list(self.summary.component_rows)

    @property
    def response_rows(self) -> list[Row]:
        """Those of change_response.csv."""
        return list(self.summary.response_rows)

    def picture(self, visit: int = -1) -> bytes:
        """Return a PNG of where the brain or the lesions grew and shrank since the first visit."""
        last = range(len(self.visits))[visit]
        card, sequence = self.visits[0].segmentation.card, self.visits[last].sequence
        labels, fluid = card.labels, card.traits.fluid
        parts = {"Brain": tuple(v for name, v in labels.values.items() if name not in fluid)}
        if card.traits.lesions:
            records = self.visits[0].record, self.visits[last].record
            present = [r for r in labels.base_regions if any(x.volumes_ml[r] for x in records)]
            regions = present or list(labels.base_regions)[:1]
            parts = {get_title(r, labels.titles): labels.region_values[r] for r in regions}

        def resample_part(index: int, values: tuple[int, ...]) -> Array:
            label_map = self.visits[index].segmentation.labels
            mask = label_map.with_data(make_region_mask(label_map.data, values))
            return self.space.resample_volume(index, mask).data

        return render_change_image(
            (
                self.get_aligned_scan(0, self.visits[0].sequence),
                self.get_aligned_scan(last, sequence),
            ),
            self.space.mask,
            {title: (resample_part(0, v), resample_part(last, v)) for title, v in parts.items()},
            (self.visits[0].record.case, self.visits[last].record.case),
            self.visits[last].record.sequence or sequence,
        )

    def plot(self, axes: Any = None, visit: int = -1) -> Any:
        """Draw `picture(visit)` on matplotlib `axes` or a new figure, and return the figure."""
        return plot_png(self.picture(visit), axes)

    def _repr_png_(self) -> bytes:
        return self.picture()

    def save(
        self, folder: str | PathLike[str], on_notice: Callable[[str], None] = log_notice
    ) -> Path:
        """Write the files that the command writes, and return the page's path."""
        directory = Path(folder)
        Store(directory).open()
        identities = [VisitIdentity(r.case, r.origin, r.inputs) for r in self.records]
        for _, record in _read_visit_records(directory):
            if not any(v.origin == record.origin or v.has_scans_of(record) for v in identities):
                reason = "holds the change between other visits; choose another output directory"
                raise UsageError(reason, directory)
        notices = _write_subject(directory, self, self.summary, root_url="")[1]
        Store(directory).write_shared_files()
        for notice in notices:
            on_notice(notice)
        return directory / PAGE


@dataclass(frozen=True)
class Study:
    """The change of every subject in an output directory. The rows are for `pandas.DataFrame`."""

    rows: list[Row]
    lesion_rows: list[Row]
    component_rows: list[Row]
    response_rows: list[Row]
    failures: dict[str, str]
    """Of this run, by subject."""
    report: Path

    def __repr__(self) -> str:
        return f"<Study: {len(self.rows)} rows, {len(self.failures)} subjects failed>"


class _StoredSummary(msgspec.Struct):
    """A subject's part of the study's tables."""

    change: SubjectChange
    stamp: str
    checksums: dict[str, str]
    """Of the map of each visit, by name."""


def build_change(subject: str, visits: Sequence[VisitResult], space: MidpointSpace) -> Change:
    """Track any lesions, and build the tables."""
    segmentations, slices_mm = [v.segmentation for v in visits], [v.slice_mm for v in visits]
    card, follow_ups = segmentations[0].card, [FollowUp()] * len(visits)

    @cache
    def get_aligned_scan(index: int, sequence: str) -> Volume:
        return space.resample_volume(index, segmentations[index].scans[sequence])

    if card.traits.lesions:
        scans = [get_aligned_scan(index, visit.sequence) for index, visit in enumerate(visits)]
        resections = [visit.follows_resection for visit in visits]
        follow_ups = follow_lesions(segmentations, space, scans, slices_mm, resections)
    records = [
        _update_record(visits, index, follow_up) for index, follow_up in enumerate(follow_ups)
    ]
    region_cells = build_region_cells(segmentations, [visit.years for visit in visits], slices_mm)
    rows, lesion_rows, component_rows, response_rows = [], [], [], []
    for visit, record, cells, follow_up in zip(
        visits, records, region_cells, follow_ups, strict=True
    ):
        keys = _get_key_cells(record.case, record.metadata)
        status = {"status": record.status, "message": record.message}
        provenance = {"corrected": record.corrected, "model_digest": compute_model_digest(record)}
        rows += [_add_metadata(keys | row | status | provenance, record.metadata) for row in cells]
        for number, state, index, _ in follow_up.observations:
            lesion_cells = (
                {} if index is None else build_lesion_cells(record, record.lesions[index])
            )
            lesion_rows.append(keys | {"lesion": number, "state": state} | lesion_cells)
        component_rows += [keys | row for row in follow_up.component_cells]
        if follow_up.response_cells:
            response_rows.append(keys | {"years": visit.years} | follow_up.response_cells | status)
    measured = [cells["region"] for cells in region_cells[0]]
    primary = [r for r in card.traits.headline or card.labels.region_values if r in measured]
    summary = SubjectChange(
        subject=make_printable(subject),
        task=card.task,
        models=[model.name for model in records[0].models],
        titles=list_region_titles(records[0]),
        primary_regions=[r for r in WHOLE_BRAIN_MEASURES if r in measured and r not in primary]
        + primary,
        visits=[_describe_visit(v, record) for v, record in zip(visits, records, strict=True)],
        rows=rows,
        lesion_rows=lesion_rows,
        component_rows=component_rows,
        response_rows=response_rows,
    )
    visits = [copy.replace(v, record=record) for v, record in zip(visits, records, strict=True)]
    return Change(summary, visits, space, get_aligned_scan)


def _update_record(visits: Sequence[VisitResult], index: int, follow_up: FollowUp) -> Record:
    """Add the tracked lesion numbers, and a warning for each doubtful visit that it refers to."""
    record = visits[index].record
    references = [visits[other].record for other in sorted({0, *follow_up.references} - {index})]
    measurements = [
        Measurement("reference_visit_review", details={"visit": reference.case})
        for reference in references
        if any(check.level != "note" and check not in record.checks for check in reference.checks)
    ]
    measurements += follow_up.measurements
    return add_measurements(copy.replace(record, lesions=follow_up.lesions), measurements)


def _get_key_cells(visit_name: str, metadata: Metadata) -> Row:
    keys: Row = {name: metadata.columns.get(name) for name in (PARTICIPANT, SESSION)}
    return keys | {"visit": visit_name}


def _add_metadata(row: Row, metadata: Metadata) -> Row:
    columns = {n: v for n, v in metadata.columns.items() if n not in (PARTICIPANT, SESSION)}
    return row | {f"given_{name}" if name in row else name: v for name, v in columns.items()}


def _describe_visit(visit: VisitResult, record: Record) -> summary_pages.Visit:
    return summary_pages.Visit(
        name=record.case,
        date=visit.date,
        years=visit.years,
        status=record.status,
        checks=record.checks,
        corrected=record.corrected,
        report_url=_get_visit_paths(Path(), record).file(REPORT).as_posix(),
    )


def _get_visit_paths(directory: Path, record: Record) -> ResultPaths:
    visit_directory = directory / VISITS_DIRECTORY / record.case
    return ResultPaths.of(visit_directory, record.case, record.task, record.traits)


def _read_visit_records(directory: Path) -> list[StoredResult]:
    store = Store(directory / VISITS_DIRECTORY)
    return store.read_records() if store.root.is_dir() else []


def read_manual_edits(
    directory: Path | None, visits: Sequence[VisitIdentity], card: ModelCard
) -> list[VisitEdits]:
    """Return each visit's edits. They are found by its scans, whatever it was named before."""
    stored = _read_visit_records(directory) if directory else []

    def read_visit_edits(visit: VisitIdentity) -> VisitEdits:
        matches = [(p, r) for p, r in stored if r.task == card.task and visit.has_scans_of(r)]
        own = [(paths, record) for paths, record in matches if record.case == visit.name]
        edits = (_read_stored_edits(paths, record, card) for paths, record in own or matches)
        return next((edit for edit in edits if any(edit)), VisitEdits())

    return list(map(read_visit_edits, visits))


def _read_stored_edits(paths: ResultPaths, record: Record, card: ModelCard) -> VisitEdits:
    map_edit = manual_edits.read_map_edit(paths, record, card.map_labels)
    if not (file := manual_edits.get_mask_files(paths, record).get(MASK_ROLE)):
        return VisitEdits(map_edit)
    if edit := file.read_new_edit():
        mask, fingerprint = (
            edit.labels,
            Fingerprint(name=MASK_ROLE, sha256=compute_sha256(edit.content)),
        )
    elif MASK_ROLE in record.inputs and file.path.exists():
        mask, fingerprint = read_labels(Source(file.path), MASK_ROLE), record.inputs[MASK_ROLE]
    else:
        return VisitEdits(map_edit)
    reoriented = reorient_like(mask, record.grid.to_grid()) if record.grid else mask
    if reoriented is None or not mask.data.any():
        reason = "is empty or not on the scan's grid; correct it, or delete the file"
        raise InputError(reason).with_context(file.path, MASK_ROLE)
    return VisitEdits(map_edit, reoriented.with_data(reoriented.data > 0), fingerprint)


def _write_subject(
    directory: Path, change: Change, summary: SubjectChange, root_url: str, stamp: str = ""
) -> tuple[list[Record], list[str]]:
    """Return the stored records and the notices. `root_url` leads to the output directory."""
    store, records, notices = Store(directory / VISITS_DIRECTORY), [], list[str]()
    names = {record.case for record in change.records}
    with redirect_notices(notices.append):
        for index, record in enumerate(change.records):
            claim = Claim(_get_visit_paths(directory, record), record.origin, is_named=True)
            build = partial(_build_visit_draft, change, index, stamp, f"../../{root_url}")
            records.append(store.put(claim, build).record)
        images = {
            visit.record.case: change.picture(i) for i, visit in enumerate(change.visits) if i
        }
        page = summary_pages.render_change_page(summary, images, root_url and root_url + PAGE)
        files = _encode_tables(summary) | {PAGE: page}
        if images:
            files[IMAGE] = images[change.records[-1].case]
        # A notice means that a visit's result was backed up, so its tables are too.
        Store(directory).write_files(files, back_up_all=bool(notices))
        for paths, record in _read_visit_records(directory):
            if record.case not in names and record.task == summary.task:
                log_notice(f"{paths.directory}: is from a previous run, and is not used")
            for name in manual_edits.list_renamed_maps(paths):
                log_notice(
                    f"{paths.directory / name}: is not used; save it as {paths.name(layout.MAP)}"
                )
    return records, notices


def _build_visit_draft(
    change: Change, index: int, stamp: str, root_url: str, paths: ResultPaths
) -> Draft:
    """Encode a visit's result, its transforms, and its masked scans in the midpoint space."""
    visit, space = change.visits[index], change.space
    record = copy.replace(visit.record, input_stamp=stamp)
    draft = build_draft(
        paths,
        visit.segmentation,
        record,
        map_edit=visit.map_edit,
        root_url=root_url,
        overview_page=PAGE,
    )
    files = dict(draft.files)
    for sequence, scan in visit.segmentation.scans.items():
        name, aligned = (
            f"{paths.case}_space-midpoint_desc-{paths.task}",
            change.get_aligned_scan(index, sequence),
        )
        stripped = aligned.with_data(np.where(space.mask.data, aligned.data, 0))
        files[f"{name}_{sequence}{layout.MAP}"] = encode_nifti(stripped)
        name = f"{paths.case}_from-{sequence}_to-midpoint_mode-image_desc-{paths.task}_xfm.txt"
        files[name] = encode_itk_transform(space.transforms[index] @ scan.transform)
    return copy.replace(draft, files=files)


def _encode_tables(result: SubjectChange | Study) -> dict[str, bytes]:
    tables = {"change.csv": result.rows}
    if result.response_rows:
        tables["change_lesions.csv"] = result.lesion_rows
        tables["change_response.csv"] = result.response_rows
    if any("sum_of_products_mm2" in row for row in result.response_rows):
        tables["change_components.csv"] = result.component_rows
    return {name: encode_rows(rows, LEADING_COLUMNS) for name, rows in tables.items()}


def save_subject(
    directory: Path, change: Change, stamp: str, failures: Sequence[tuple[Case, str]]
) -> None:
    """Store a subject of a study. `failures` are the omitted visits, with their errors."""
    rows, visits = change.rows, list(change.summary.visits)
    for case, message in failures:
        rows.append(
            _get_key_cells(case.name, case.metadata) | {"status": "failed", "message": message}
        )
        checks = evaluate_rules([Measurement("visit_failed", details={"reason": message})])
        visits.append(summary_pages.Visit(case.name, status="failed", checks=checks))
    summary = copy.replace(
        change.summary, rows=rows, visits=visits, url=_get_subject_url(directory)
    )
    records, notices = _write_subject(directory, change, summary, "../../", stamp)
    stored = _StoredSummary(
        summary, stamp, {record.case: record.map_checksum for record in records}
    )
    Store(directory).write_files({SUMMARY: msgspec.json.encode(stored)})
    for notice in notices:
        log_notice(notice)


def _get_subject_url(directory: Path) -> str:
    return f"{SUBJECTS_DIRECTORY}/{directory.name}/{PAGE}"


def _read_summary(directory: Path) -> _StoredSummary | None:
    """Return None for a missing or damaged summary, which the subject's next run rewrites."""
    try:
        table = msgspec.json.decode((directory / SUMMARY).read_bytes(), type=dict[str, Any])
        return msgspec.convert(migrate_change_summary(table), _StoredSummary)
    except (OSError, *MALFORMED_TABLE_ERRORS):
        return None


def _list_summarised_results(directory: Path, summary: _StoredSummary) -> list[StoredResult]:
    """Return the visits' results that are still those of `summary`."""
    results = _read_visit_records(directory)
    return [(p, r) for p, r in results if summary.checksums.get(r.case) == r.map_checksum]


def is_subject_up_to_date(directory: Path, key: CacheKey) -> bool:
    summary = _read_summary(directory)
    if not (summary and summary.stamp == key.stamp and (directory / PAGE).exists()):
        return False
    results = _list_summarised_results(directory, summary)
    return {r.case for paths, r in results if is_up_to_date(paths, r, key)} == set(
        summary.checksums
    )


def _read_summaries(root: Path) -> tuple[dict[str, tuple[Path, _StoredSummary]], list[Path]]:
    """Return each subject's directory and summary, and the directories that are copies of them."""
    directories = sorted(root.glob(f"{SUBJECTS_DIRECTORY}/*"))
    stored = [(path, summary) for path in directories if (summary := _read_summary(path))]
    summaries: dict[str, tuple[Path, _StoredSummary]] = {}
    copies = []
    for directory, summary in sorted(
        stored, key=lambda s: s[1].change.url != _get_subject_url(s[0])
    ):
        key = summary.change.url or summary.change.subject
        if summaries.setdefault(key, (directory, summary))[0] != directory:
            copies.append(directory)
    return {
        s.change.subject: (path, s) for path, s in sorted(summaries.values(), key=lambda s: s[0])
    }, copies


def assign_subject_directories(
    root: Path, origins: Mapping[str, Collection[str]]
) -> dict[str, Path]:
    """Return each subject's directory. A subject that was respelled or renamed keeps its own.

    `origins` has those of each subject's visits.
    """
    unclaimed = {subject: path for subject, (path, _) in _read_summaries(root)[0].items()}
    taken = {directory.name.casefold() for directory in unclaimed.values()}
    directories = {subject: unclaimed.pop(subject) for subject in origins if subject in unclaimed}

    @cache
    def read_origins(directory: Path) -> set[str]:
        return {record.origin for _, record in _read_visit_records(directory)}

    for subject in sorted(origins.keys() - directories.keys()):
        former_names = itertools.chain(
            (
                name
                for name, path in unclaimed.items()
                if read_origins(path) & set(origins[subject])
            ),
            (
                name
                for name in unclaimed
                if layout.normalise_name(name) == layout.normalise_name(subject)
            ),
        )
        if (former_name := next(former_names, None)) is not None:
            directories[subject] = unclaimed.pop(former_name)
            continue
        candidates = generate_numbered_names(layout.sanitise_name(subject))
        name = next(name for name in candidates if name.casefold() not in taken)
        taken.add(name.casefold())
        directories[subject] = root / SUBJECTS_DIRECTORY / name
    return directories


def summarise_study(root: Path, failures: Mapping[str, str]) -> Study:
    """Write the study's tables and page. A subject's failure is noted in its previous result."""
    store = Store(root)
    with store.lock("study"):
        summaries, copies = _read_summaries(root)
        for directory in copies:
            log_notice(f"{directory}: is a copy of another subject's directory, and is not used")
        subjects = [
            SubjectChange(subject, failure=message, rows=[row])
            for subject, message in sorted(failures.items())
            if subject not in summaries
            for row in [{PARTICIPANT: subject, "status": "failed", "message": message}]
        ]
        subjects += [_flag_stale(*summaries[name], failures.get(name, "")) for name in summaries]
        rows = [row for subject in subjects for row in subject.rows]
        names = (name for row in sorted(rows, key=len, reverse=True) for name in row)
        blank = dict.fromkeys((*LEADING_COLUMNS, "region", *names))
        study = Study(
            rows=[blank | row for row in rows],
            lesion_rows=[row for subject in subjects for row in subject.lesion_rows],
            component_rows=[row for subject in subjects for row in subject.component_rows],
            response_rows=[row for subject in subjects for row in subject.response_rows],
            failures=dict(failures),
            report=root / PAGE,
        )
        store.write_files(_encode_tables(study) | {PAGE: summary_pages.render_study_page(subjects)})
        store.write_shared_files()
    return study


def _flag_stale(directory: Path, summary: _StoredSummary, failure: str) -> SubjectChange:
    """Mark the rows for review if the last run failed, or if a map was edited since."""
    change = copy.replace(summary.change, url=_get_subject_url(directory), failure=failure)
    results = _list_summarised_results(directory, summary)
    unedited = {r.case for paths, r in results if not manual_edits.has_new_edits(paths, r)}
    if failure:
        measurement = Measurement("last_run_failed", details={"reason": failure})
    elif unedited != set(summary.checksums):
        reason = "a visit's map or mask has changed since; run this subject again"
        measurement = Measurement("stale_result", details={"reason": reason})
        change = copy.replace(change, failure=reason)
    else:
        return change
    (check,) = evaluate_rules([measurement])

    def flag_rows(rows: Sequence[Row]) -> list[Row]:
        cells = {"status": check.level, "message": check.message}
        return [row if row["status"] == "failed" else row | cells for row in rows]

    return copy.replace(
        change, rows=flag_rows(change.rows), response_rows=flag_rows(change.response_rows)
    )
