"""The only writer of an output directory. Processes on any machines may share one directory.

A case's files change only under that case's lock, and the summary files only under the root lock.
A holder of the root lock may acquire a case's lock, and never the reverse.
"""

import copy
import errno
import zlib
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path

import msgspec
from filelock import FileLock, Timeout

from gyri.core import LOGGER, log_notice
from gyri.core.case import Metadata
from gyri.core.record import Measurement, Record
from gyri.errors import InputError, UsageError
from gyri.io import TEMPORARY_FILE_PATTERN, back_up_file, compute_sha256, write_atomically
from gyri.io.names import generate_numbered_names
from gyri.io.records import (
    MARKER,
    ResultPaths,
    StoredResult,
    intern_label_sets,
    read_directory_records,
    walk_case_directories,
)
from gyri.outputs import layout, manual_edits
from gyri.outputs.layout import BIDS_DESCRIPTION, DICOM, MAP, RECORD, Claim
from gyri.outputs.tables import build_summary_files
from gyri.outputs.transaction import (
    STAGING_DIRECTORY,
    commit_result,
    finish_commit,
    list_results,
    remove_if_empty,
    write_record,
)
from gyri.outputs.writers import Draft, Exporter, build_draft_without_scan, requires_scan
from gyri.qc.rules import add_measurements
from gyri.report import SHARED_FILES

LOCK_DIRECTORY, ROOT_LOCK = ".gyri-locks", "folder"
# Cases share lock files: few enough not to clutter the directory, and enough to seldom wait.
CASE_LOCK_COUNT = 64
LOCK_POLL_SECONDS, LOCK_WARNING_SECONDS, LOCK_TIMEOUT_SECONDS = 0.01, 5.0, 120.0
OPEN_FILE_ADVICE = "if another program has it open, close it and run the command again"


@dataclass(frozen=True)
class Outcome:
    """What a run did with one case."""

    paths: ResultPaths
    record: Record
    """For a failure, the failure's record, even where a previous result stays."""
    notices: tuple[str, ...] = ()
    """What the user must be told, such as where a replaced result was backed up."""
    errors: tuple[str, ...] = ()
    """Why the case or an export failed. These may name the patient, so they are never stored."""


@dataclass(frozen=True)
class Store:
    root: Path

    def open(self) -> None:
        """Raise UsageError, before any work, if results cannot be written here."""
        if (self.root / BIDS_DESCRIPTION).exists() and not (self.root / MARKER).exists():
            raise UsageError("is a BIDS data set; write to its derivatives/gyri instead", self.root)
        try:
            self.write_files({})
        except OSError as error:
            raise UsageError(f"cannot be written: {error.strerror}", self.root) from error

    def read_records(
        self, on_copy: Callable[[ResultPaths], None] | None = None
    ) -> list[StoredResult]:
        """Return every result, after finishing or discarding what a killed run left."""

        def generate_results() -> Iterator[StoredResult]:
            for directory, names in walk_case_directories(self.root):
                for paths, record in self._recover_directory(directory, names):
                    if layout.is_case_directory(directory.relative_to(self.root), record.case):
                        yield paths, record
                    elif on_copy:
                        on_copy(paths)

        return intern_label_sets(generate_results())

    def _recover_directory(self, directory: Path, names: list[str]) -> Iterable[StoredResult]:
        temporary = [n for n in names if n[0] == "." and TEMPORARY_FILE_PATTERN.fullmatch(n)]
        if directory == self.root or not (temporary or STAGING_DIRECTORY in names):
            return read_directory_records(directory, names)
        # On Windows an open file cannot be replaced. That must affect only its own case.
        with suppress(PermissionError), self._lock_case(directory):
            for name in temporary:
                (directory / name).unlink(missing_ok=True)
        return list_results(directory)

    def read_record(self, paths: ResultPaths) -> Record | None:
        """Return the record of a case's result. A failure is no result."""
        with self._lock_case(paths.directory):
            return _read_record(paths)

    def put(
        self, claim: Claim, build: Callable[[ResultPaths], Draft], inputs: Collection[Path] = ()
    ) -> Outcome:
        """Store a result or a failure under the first name that no other input has taken since.

        A failure is noted in a previous result, and never replaces it. `inputs` stay unchanged.
        """
        for name in generate_numbered_names(claim.paths.case):
            paths = claim.rename(self.root, name).paths
            draft = build(paths)
            with self._lock_case(paths.directory):
                existing = {
                    other_paths: record
                    for other_paths, record in list_results(paths.directory)
                    if record.case.casefold() == name.casefold()
                }
                if not claim.may_replace(existing.values(), draft.record.inputs.copy):
                    continue
                previous = _read_record(paths)
                if draft.record.status == "failed" and previous:
                    write_record(paths, copy.replace(previous, failure=draft.record.message))
                    return Outcome(paths, draft.record)
                draft = _assign_shared_mask(paths, draft, previous, existing, inputs)
                record = _commit_draft(paths, _preserve_inputs(paths, draft, previous, inputs))
                _share_metadata(paths, record)
                return Outcome(paths, record)
        raise AssertionError("generate_numbered_names is infinite")

    def update(
        self,
        paths: ResultPaths,
        previous: Record,
        record: Record,
        files: Mapping[str, bytes] | None = None,
    ) -> Record:
        """Replace `previous` and add `files`, unless another run has replaced the result since."""
        with self._lock_case(paths.directory):
            if _read_record(paths) != previous:
                return record
            if files:
                return _commit_draft(paths, Draft(record, files))
            if record != previous:
                write_record(paths, record)
                _share_metadata(paths, record)
        return record

    def restrict_metadata(self, paths: ResultPaths, columns: Collection[str]) -> None:
        """Delete every other column of the study's tables from a case's records."""
        with self._lock_case(paths.directory):
            for other_paths, record in list_results(paths.directory):
                if record.case == paths.case:
                    old = record.metadata
                    metadata = Metadata(
                        columns={n: v for n, v in old.columns.items() if n in columns},
                        descriptions={n: v for n, v in old.descriptions.items() if n in columns},
                    )
                    write_record(other_paths, copy.replace(record, metadata=metadata))

    def delete_failure(self, paths: ResultPaths, failure: Record) -> None:
        with self._lock_case(paths.directory):
            if failure.status == "failed" and (paths, failure) in list_results(paths.directory):
                paths.file(RECORD).unlink()
                remove_if_empty(paths.directory)

    def summarise(self, failures: Iterable[StoredResult] = ()) -> list[Record]:
        """Measure any edited maps, write the tables and pages, and return the records in them.

        `failures` are listed even if a full disk kept them from being stored.
        """
        copies: dict[Path, str] = {}
        with self.lock(ROOT_LOCK):
            stored = self.read_records(lambda paths: copies.update({paths.directory: paths.case}))
            results = {
                (record.case, record.task): (paths, self._refresh_record(paths, record))
                for paths, record in stored
            }
            for paths, failure in failures:
                _, record = results.setdefault((failure.case, failure.task), (paths, failure))
                if record.status != "failed" and record.origin == failure.origin:
                    record = copy.replace(record, failure=failure.message)
                    results[record.case, record.task] = paths, record
            for directory, case in copies.items():
                log_notice(f"{directory}: is a copy of the case {case}, and is not used")
            stored = [_note_failure(*results[key]) for key in sorted(results)]
            self._write_shared_files()
            self._write_files(build_summary_files(self.root, stored, self._read_digests()))
        return [record for _, record in stored]

    def write_files(self, files: Mapping[str, bytes], *, back_up_all: bool = False) -> None:
        """Write files of the root directory, backing up any that gyri did not write."""
        with self.lock(ROOT_LOCK):
            self._write_files(files, back_up_all)

    def write_shared_files(self) -> None:
        """Copy the scripts that all reports load."""
        with self.lock(ROOT_LOCK):
            self._write_shared_files()

    def _write_shared_files(self) -> None:
        for name, source in SHARED_FILES.items():
            if not (self.root / name).exists():
                write_atomically(self.root / name, source.read_bytes())

    def _read_digests(self) -> dict[str, str]:
        """Return the SHA-256 of each file that gyri wrote to the root directory, by name."""
        try:
            return msgspec.json.decode((self.root / MARKER).read_bytes(), type=dict[str, str])
        except OSError, ValueError:
            return {}

    def _write_files(self, files: Mapping[str, bytes], back_up_all: bool = False) -> None:
        digests = self._read_digests()
        for path in self.root.glob(".*.part"):
            if TEMPORARY_FILE_PATTERN.fullmatch(path.name):
                path.unlink(missing_ok=True)
        denied_names = []
        for name, content in files.items():
            path = self.root / name
            try:
                if not path.is_file() or path.read_bytes() != content:
                    if backup := back_up_file(path, None if back_up_all else digests.get(name)):
                        log_notice(f"the previous {name} is kept as {backup}")
                    write_atomically(path, content)
                digests[name] = compute_sha256(content)
            except PermissionError:
                denied_names.append(name)
        write_atomically(self.root / MARKER, msgspec.json.encode(digests))
        if denied_names:
            reason = f"{', '.join(denied_names)} cannot be replaced; {OPEN_FILE_ADVICE}"
            raise InputError(reason, self.root)

    def _refresh_record(self, paths: ResultPaths, record: Record) -> Record:
        """Return the record that describes the case's files as they are now."""
        if record.status == "failed":
            return record
        for name in manual_edits.list_renamed_maps(paths):
            log_notice(
                f"{paths.directory / name}: is not used; to use it, save it as {paths.name(MAP)}"
            )
        is_staged = (paths.directory / STAGING_DIRECTORY).exists()
        if not (is_staged or manual_edits.has_new_edits(paths, record)):
            return record
        try:
            with self._lock_case(paths.directory):
                return self._measure_edits(paths, _read_record(paths) or record)
        except InputError as error:
            return _flag_stale(_clear_measurements(record), error.format_for_storage(record.case))
        except PermissionError:
            reason = f"one of its files cannot be replaced; {OPEN_FILE_ADVICE}"
            log_notice(f"{record.case}: {reason}")
            return _flag_stale(_clear_measurements(record), reason)

    def _measure_edits(self, paths: ResultPaths, record: Record) -> Record:
        map_file = manual_edits.get_map_file(paths, record)
        if record.labels and (edit := map_file.read_new_edit()):
            root_url = layout.get_root_url(self.root, paths)
            draft = build_draft_without_scan(paths, record, edit, root_url)
            record = draft.record
            with suppress(OSError):  # The row is right even if the disk is full.
                record = _commit_draft(paths, draft)
                exporter = Exporter(paths, record)
                for export in (name for name in record.exports if not requires_scan(name)):
                    with suppress(InputError):  # The case's next run reports it.
                        files = exporter.encode_export(export)
                        record = copy.replace(record, exports=record.exports | {export: ""})
                        record = _commit_draft(paths, Draft(record, files))
        elif not map_file.path.exists():
            return _flag_stale(record, "its label map is missing")
        elif map_file.has_changed():
            return _flag_stale(_clear_measurements(record), "its label map is damaged")
        mask_files = manual_edits.get_mask_files(paths, record).values()
        if any(file.has_changed() and file.read_new_edit() for file in mask_files):
            return _flag_stale(record, "its mask was edited; run this case again to apply it")
        return record

    @contextmanager
    def _lock_case(self, directory: Path) -> Iterator[None]:
        # The key is the same on every machine, wherever each has mounted the directory.
        key = directory.relative_to(self.root).as_posix().casefold().encode(errors="replace")
        with self.lock(str(zlib.crc32(key) % CASE_LOCK_COUNT)):
            finish_commit(directory)
            yield

    @contextmanager
    def lock(self, name: str) -> Iterator[None]:
        """Time out, since without `flock` a lock file outlives a run killed on another machine."""
        path = self.root / LOCK_DIRECTORY / name
        path.parent.mkdir(parents=True, exist_ok=True)
        lock = FileLock(path, poll_interval=LOCK_POLL_SECONDS)
        try:
            held_lock = lock.acquire(LOCK_WARNING_SECONDS)
        except Timeout:
            advice = f"if no other run writes to this directory, delete {LOCK_DIRECTORY}"
            LOGGER.warning("%s: waiting for this lock; %s", path, advice)
            try:
                held_lock = lock.acquire(LOCK_TIMEOUT_SECONDS)
            except Timeout as error:
                reason = f"a lock was not released in {LOCK_TIMEOUT_SECONDS:g} s; {advice}"
                raise TimeoutError(errno.ETIMEDOUT, reason, str(path)) from error
        with held_lock:
            yield


def _read_record(paths: ResultPaths) -> Record | None:
    results = read_directory_records(paths.directory, [paths.name(RECORD)])
    return next((record for _, record in results if record.status != "failed"), None)


def _commit_draft(paths: ResultPaths, draft: Draft) -> Record:
    backups = [
        backup
        for name, volume in draft.volumes.items()
        for variant in manual_edits.list_stale_variants(paths.directory / name, volume)
        if (backup := back_up_file(variant))
    ]
    record, replaced = commit_result(paths, draft.record, draft.files)
    # A result's record, report and other maps lie beside its map, and are not listed.
    maps = [path for path in replaced if f"_dseg{MAP}" in path.name or f"{DICOM}." in path.name]
    for backup in (*backups, *(maps or replaced)):
        log_notice(f"{paths.case}: what this replaced is kept as {backup}")
    return record


def _preserve_inputs(
    paths: ResultPaths, draft: Draft, previous: Record | None, inputs: Collection[Path]
) -> Draft:
    """Leave a stored mask that is this run's input unchanged. Reject any other such file."""
    protected = {path.resolve() for path in inputs}
    mask_names = {paths.task_mask, paths.shared_mask, layout.get_lesion_mask_name(paths)}
    files, volumes = dict(draft.files), dict(draft.volumes)
    for name in (*draft.files, *(previous.files if previous else ())):
        if (path := paths.directory / name).resolve() in protected:
            if name not in mask_names - {paths.name(MAP)}:
                reason = "is an input and would be overwritten; choose another output directory"
                raise InputError(reason, path)
            files[name] = path.read_bytes()
            volumes.pop(name, None)
    return Draft(draft.record, files, volumes)


def _assign_shared_mask(
    paths: ResultPaths,
    draft: Draft,
    previous: Record | None,
    existing: Mapping[ResultPaths, Record],
    inputs: Collection[Path],
) -> Draft:
    """Give `desc-brain_mask` to the task whose map it is, or else to the first that strips."""
    shared = paths.directory / paths.shared_mask
    owners = {p: r for p, r in existing.items() if r.task != paths.task and shared.name in r.files}
    for other_paths, record in owners.items() if shared.name in draft.files else ():
        digests = {name: digest for name, digest in record.files.items() if name != shared.name}
        moved = {other_paths.task_mask: shared.read_bytes()} if shared.is_file() else {}
        commit_result(other_paths, copy.replace(record, files=digests), moved)
    is_input = shared.resolve() in {path.resolve() for path in inputs}
    is_owner = previous is not None and shared.name in previous.files
    takes_name = is_owner or (draft.record.mask == "extracted" and not (owners or is_input))
    if not takes_name or paths.task_mask == paths.name(MAP):
        return draft

    def rename_mask[T](items: Mapping[str, T]) -> dict[str, T]:
        return {shared.name if n == paths.task_mask else n: item for n, item in items.items()}

    return replace(draft, files=rename_mask(draft.files), volumes=rename_mask(draft.volumes))


def _share_metadata(paths: ResultPaths, record: Record) -> None:
    """A case has one row, so the study's current columns hold for its other tasks too."""
    for other_paths, other in list_results(paths.directory) if record.metadata.columns else []:
        if other.case == record.case and other.metadata != record.metadata:
            write_record(other_paths, copy.replace(other, metadata=record.metadata))


def _clear_measurements(record: Record) -> Record:
    """Leave a result's cells empty in every table, those made from its exported tables too."""
    return copy.replace(
        record,
        volumes_ml=dict.fromkeys(record.volumes_ml),
        thickness_mm=dict.fromkeys(record.thickness_mm),
        percent_of_icv={},
        lesions=(),
        overview=None,
        files={name: digest for name, digest in record.files.items() if not name.endswith(".tsv")},
    )


def _flag_stale(record: Record, reason: str) -> Record:
    return add_measurements(record, [Measurement("stale_result", details={"reason": reason})])


def _note_failure(paths: ResultPaths, record: Record) -> StoredResult:
    if not record.failure:
        return paths, record
    failure = Measurement("last_run_failed", details={"reason": record.failure})
    return paths, add_measurements(record, [failure])
