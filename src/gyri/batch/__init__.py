"""Planning a cohort's jobs, and running them on threads or on a Dask cluster."""

import itertools
import queue
import re
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from concurrent.futures import CancelledError, ThreadPoolExecutor, as_completed
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

lazy import distributed

from gyri.batch import inputs
from gyri.batch.job import NO_SCAN, Job, is_finished, run_job, store_failure
from gyri.batch.options import Options, to_list
from gyri.core import log_info, log_notice
from gyri.core.card import ModelCard
from gyri.core.case import UNNAMED_ROLE, Case, Metadata, Source
from gyri.core.record import LESION_MASK_ROLE, MASK_ROLE, Record
from gyri.discovery import disambiguate_names, find_cases
from gyri.discovery.bids import parse_entities
from gyri.errors import InputError, UsageError
from gyri.io.images import Image, read_scan
from gyri.io.names import get_image_stem, split_words
from gyri.io.records import ResultPaths, StoredResult
from gyri.outputs import layout
from gyri.outputs.layout import Claim
from gyri.outputs.store import Outcome, Store
from gyri.outputs.writers import MEASURE
from gyri.pipeline.models import ModelSet

# While one case is in the network, another is read or written. More help only with more cores.
CORES_PER_EXTRA_WORKER, MAX_WORKERS = 4, 6
CONNECT_TIMEOUT_SECONDS, WORKER_POLL_SECONDS, WORKER_TIMEOUT_SECONDS = 15, 5.0, 600.0
MANIFEST_SUFFIXES = ".csv", ".tsv"
# BIDS permits these entities in a raw scan's name, but not in a derived map's.
ACQUISITION_ENTITIES = re.compile(r"_(acq|inv|flip|mt|part)-([A-Za-z0-9+]+)")


class Selection(NamedTuple):
    case: Case
    found_in: str = ""
    """The digest of the provided path."""
    error: InputError | None = None
    """Why the case is bound to fail."""
    table_columns: frozenset[str] | None = None
    """The columns of the study's tables at that path, if it has tables."""


@dataclass(frozen=True)
class Plan:
    store: Store
    jobs: list[Job]
    finished: dict[ResultPaths, Outcome]
    """The outcomes of the jobs that need not run."""
    obsolete_failures: list[StoredResult]
    """Previous failures, which are deleted unless this run repeats them."""


def select_cases(
    provided: Sequence[Path | Case],
    sequences: Sequence[str],
    options: Options,
    *,
    accepts_lone_scan: bool = False,
) -> list[Selection]:
    """Find the cases, and apply the options that select or name them."""
    selections = [selection for path in provided for selection in _find_at(path, sequences)]
    if accepts_lone_scan and len(sequences) > 1:
        selections = [part for selection in selections for part in _split_unnamed_scans(selection)]
    selections = _resolve_identifiers(selections, to_list(options.keep_columns))
    for entity, labels in (("sub", options.participant), ("ses", options.session)):
        if requested := {label.removeprefix(f"{entity}-") for label in to_list(labels)}:
            values = [parse_entities(selection.case.name).get(entity) for selection in selections]
            if absent := sorted(requested.difference(values)):
                raise UsageError(f"no case is of {', '.join(f'{entity}-{a}' for a in absent)}")
            selections = list(itertools.compress(selections, (v in requested for v in values)))
    if options.name is None:
        return selections
    if len(selections) != 1:
        count = len(selections)
        raise UsageError(f"--name is for one case, not {count}; a CSV list can name several")
    case = replace(selections[0].case, name=options.name, aliased=True, bids_directory=None)
    return [selections[0]._replace(case=case)]


def _find_at(path: Path | Case, sequences: Sequence[str]) -> list[Selection]:
    if isinstance(path, Case):
        return [Selection(path, inputs.compute_path_digest(path.sources[0].path))]
    found_in = inputs.compute_path_digest(path)
    try:
        cases = [case for case in find_cases(path, sequences) if inputs.list_scan_sources(case)]
        if not cases:
            raise InputError("holds label maps, but no scans", path)
    except InputError as error:
        if path.is_file():
            raise UsageError(str(error)) from error  # An unreadable list names no case.
        case = Case(path.resolve().stem, {UNNAMED_ROLE: [Source(path)]}, directory=path)
        return [Selection(case, found_in, error)]
    has_tables = path.suffix.lower() in MANIFEST_SUFFIXES or cases[0].bids_directory
    columns = frozenset(name for case in cases for name in case.metadata.columns)
    return [Selection(case, found_in, None, columns if has_tables else None) for case in cases]


def _split_unnamed_scans(selection: Selection) -> list[Selection]:
    """Treat a directory of scans that name no sequence as a cohort, and not as one exam."""
    case, sources = selection.case, inputs.list_scan_sources(selection.case)
    if case.aliased or len(sources) < 2 or sources != case.files.get(UNNAMED_ROLE):
        return [selection]
    cases = (Case(get_image_stem(source.path), {UNNAMED_ROLE: [source]}) for source in sources)
    return [selection._replace(case=lone_case) for lone_case in cases]


def _resolve_identifiers(selections: list[Selection], requested: Sequence[str]) -> list[Selection]:
    """Copy the `requested` identifying columns into the metadata, and report the others."""

    def normalise(heading: str) -> str:
        return "".join(split_words(heading))

    identifiers = list(
        {name: None for s in selections for name in getattr(s.case, "identifiers", ())}
    )
    headings = {*identifiers, *(name for s in selections for name in s.table_columns or ())}
    if unknown := [name for name in requested if normalise(name) not in map(normalise, headings)]:
        raise UsageError(f"--keep-columns: no table has the column {', '.join(unknown)}")
    retained = {name for name in identifiers if normalise(name) in map(normalise, requested)}
    if omitted := ", ".join(name for name in identifiers if name not in retained):
        log_notice(
            f"columns that may identify a subject are left out of the results: {omitted}; "
            "to copy one, name it after --keep-columns"
        )

    def add_columns(selection: Selection) -> Selection:
        case, table_columns = selection.case, selection.table_columns
        columns = {name: value for name, value in case.identifiers.items() if name in retained}
        metadata = Metadata(
            columns=case.metadata.columns | columns, descriptions=case.metadata.descriptions
        )
        return selection._replace(
            case=replace(case, metadata=metadata),
            table_columns=None if table_columns is None else table_columns | retained,
        )

    return list(map(add_columns, selections)) if retained else selections


def plan_run(
    provided: Sequence[Path | Case], output_directory: Path, models: ModelSet, options: Options
) -> Plan:
    """Give each case a name and a job, and reject a wrong call. Nothing is segmented yet."""
    if options.scheduler:  # Workers do not share this process's working directory.
        provided = [path.absolute() for path in provided]
        output_directory = output_directory.absolute()
    card, store = models.main.card, Store(output_directory)
    series = options.resolve_series(card)
    by_origin = {
        (inputs.compute_origin(selection.case, series), selection.case.alias): selection
        for selection in select_cases(
            provided, card.sequences, options, accepts_lone_scan=inputs.accepts_lone_scan(card)
        )
    }
    selections, origins = list(by_origin.values()), [origin for origin, _ in by_origin]
    cases = [selection.case for selection in selections]
    _check_cases(cases, options)
    case_files = _resolve_case_files(cases, options)
    store.open()
    stored = store.read_records()
    claims = _claim_names(store, stored, cases, origins, card, series)
    if _drop_removed_columns(store, stored, selections, claims):
        stored = store.read_records()
    exports, jobs = tuple(options.list_exports(card)), []
    for selection, claim, files in zip(selections, claims, case_files, strict=True):
        errors = {role: file for role, file in files.items() if isinstance(file, InputError)}
        job = Job(
            replace(selection.case, name=claim.paths.case),
            claim,
            store,
            models,
            _apply_case_files(options, files),
            exports,
            selection.found_in,
            selection.error or errors.get(MASK_ROLE) or errors.get(LESION_MASK_ROLE),
            {name: error for name, error in errors.items() if name in exports},
        )
        jobs.append(job)
    records = dict(stored)
    finished = {
        paths: Outcome(paths, records[paths])
        for job in jobs
        if (paths := job.claim.paths) in records and is_finished(job, records[paths])
    }
    log_info(
        "%d case(s) for the model %s, of which %d are done", len(jobs), card.name, len(finished)
    )
    return Plan(store, jobs, finished, _list_obsolete_failures(stored, jobs))


def _check_cases(cases: Sequence[Case], options: Options) -> None:
    if not cases:
        raise UsageError("no input was given")
    for option, is_set in (("--dicom-seg", options.dicom_seg), ("--rtstruct", options.rtstruct)):
        sources = (source for case in cases for source in inputs.list_scan_sources(case))
        if is_set and not any(map(inputs.is_dicom, sources)):
            raise UsageError(f"{option} needs DICOM input, whose images it refers to")


def _resolve_case_files(cases: Sequence[Case], options: Options) -> list[dict[str, Image]]:
    """Return each case's masks and measured images, with an InputError for any that is missing."""
    images = options.get_masks()
    images |= {f"{MEASURE}:{name}": image for name, image in options.get_measured_images().items()}
    files_by_case: list[dict[str, Image]] = [{} for _ in cases]
    for role, image in images.items():
        option = f"--{role.partition(':')[0].replace('_', '-')}"
        is_pattern = isinstance(image, Source) and inputs.is_pattern(image.path)
        if len(cases) > 1 and not is_pattern:
            raise UsageError(
                f"{option} is for one case, not {len(cases)}; "
                "for a cohort, put {case} or {directory} in its path"
            )
        owners: dict[Path, Case] = {}
        for case, files in zip(cases, files_by_case, strict=True):
            if not is_pattern:
                is_remote = options.scheduler and isinstance(image, Source)
                files[role] = Source(image.path.absolute()) if is_remote else image
                continue
            try:
                files[role] = Source(path := inputs.expand_pattern(image.path, case))
            except InputError as error:
                files[role] = error
                continue
            owner = owners.setdefault(path, case)
            is_same_session = case.bids_directory and case.bids_directory == owner.bids_directory
            if owner is not case and not is_same_session:
                raise UsageError(f"{option} gives {path} to both {owner.name} and {case.name}")
    return files_by_case


def _apply_case_files(options: Options, files: Mapping[str, Image]) -> Options:
    scans = {
        role: image.path if isinstance(image, Source) else image
        for role, image in files.items()
        if not isinstance(image, InputError)
    }
    mask, lesion_mask = scans.pop(MASK_ROLE, None), scans.pop(LESION_MASK_ROLE, None)
    measure = {role.partition(":")[2]: scan for role, scan in scans.items()}
    return replace(options, model=None, mask=mask, lesion_mask=lesion_mask, measure=measure or None)


def _claim_names(
    store: Store,
    stored: Sequence[StoredResult],
    cases: Sequence[Case],
    origins: Sequence[str],
    card: ModelCard,
    series: Mapping[str, str],
) -> list[Claim]:
    names = [layout.sanitise_name(_get_derivative_name(case)) for case in cases]
    name_counts = Counter(name.casefold() for name in names)
    distinct = disambiguate_names([replace(c, name=n) for c, n in zip(cases, names, strict=True)])
    list_former_names = _index_former_names(stored, origins)
    claims = []
    for case, name, origin in zip(distinct, names, origins, strict=True):
        directory = Path(case.bids_directory or case.name)
        if case.name != name or not layout.is_case_directory(directory, name):
            directory = Path(case.name)
        paths = ResultPaths.of(store.root / directory, case.name, card.task, card.traits)
        # Rows of a list that share a name are numbered by position, which re-sorting changes.
        is_named = case.aliased and name_counts[name.casefold()] == 1
        has_fixed_name = is_named or case.bids_directory
        former_names = () if has_fixed_name else list_former_names(case, origin)
        claims.append(Claim(paths, origin, is_named, former_names))
    voxel_digests = {f.sha256: f.voxels for _, record in stored for f in record.inputs.values()}

    def read_inputs(index: int) -> layout.Inputs:
        with suppress(InputError):
            sources = inputs.gather_inputs(cases[index], card, series).sources
            return inputs.fingerprint_inputs(
                cases[index], sources, lambda name: read_scan(sources[name]), voxel_digests
            )
        return {}

    resolved = layout.resolve_names(store.root, stored, claims, read_inputs)
    for claim, new_name in zip(claims, (claim.paths.case for claim in resolved), strict=True):
        if new_name != claim.paths.case and (claim.is_named or new_name in claim.former_names):
            log_notice(
                f"{claim.paths.case}: is the scan of the case {new_name}, and keeps that name"
            )
    return resolved


def _get_derivative_name(case: Case) -> str:
    """Fold entities such as `inv-1` into `acq`, so that the results' names are valid BIDS."""
    entities = dict(ACQUISITION_ENTITIES.findall(case.name)) if case.bids_directory else {}
    if not entities.keys() - {"acq"}:
        return case.name
    label = entities.pop("acq", "") + "".join(map("".join, entities.items()))
    name = ACQUISITION_ENTITIES.sub("", case.name)
    return re.sub(r"^[^_]*(_ses-[^_]*)?(_task-[^_]*)?", rf"\g<0>_acq-{label}", name)


def _index_former_names(
    stored: Sequence[StoredResult], origins: Sequence[str]
) -> Callable[[Case, str], list[str]]:
    """Return a lookup of the cases whose input may have been renamed to a new case's."""
    present_origins, stored_origins = set(origins), {record.origin for _, record in stored}
    index = defaultdict(list)
    for _, record in stored:
        if record.location and record.origin not in present_origins:
            index[record.location["inode"]].append(record)
            index[record.location["directory"]].append(record)

    @cache
    def list_path_digests(directory: Path) -> set[str]:
        return set(map(inputs.compute_path_digest, directory.iterdir()))

    def list_former_names(case: Case, origin: str) -> list[str]:
        if (
            not index
            or origin in stored_origins
            or not (location := inputs.describe_location(case))
        ):
            return []
        directory = inputs.get_main_path(case).absolute().parent
        deleted = [
            record
            for record in index[location["directory"]]
            if record.location["path"] not in list_path_digests(directory)
        ]
        return [record.case for record in (*index[location["inode"]], *deleted)]

    return list_former_names


def _drop_removed_columns(
    store: Store,
    stored: Sequence[StoredResult],
    selections: Sequence[Selection],
    claims: Sequence[Claim],
) -> bool:
    """Delete the columns that a table no longer has, also from cases that it no longer lists."""
    by_table = {selection.found_in: selection.table_columns for selection in selections}
    by_case = {c.paths.case: s.table_columns for c, s in zip(claims, selections, strict=True)}
    has_changed = False
    for paths, record in stored:
        columns = by_case.get(record.case, by_table.get(record.found_in))
        if columns is not None and not columns.issuperset(record.metadata.columns):
            store.restrict_metadata(paths, columns)
            has_changed = True
    return has_changed


def _list_obsolete_failures(
    stored: Sequence[StoredResult], jobs: Sequence[Job]
) -> list[StoredResult]:
    """Return the failures of paths that held no scan, and this task's that the inputs cover."""
    failures = [(paths, record) for paths, record in stored if record.status == "failed"]
    if not failures:
        return []
    options, task = jobs[0].options, jobs[0].claim.paths.task
    input_paths = (path for job in jobs for path in inputs.list_input_paths(job.case))
    covered = {*map(inputs.compute_path_digest, input_paths), *(job.claim.origin for job in jobs)}
    if not (options.participant or options.session):
        covered |= {job.found_in for job in jobs}
    return [
        (paths, record)
        for paths, record in failures
        if record.found_in == NO_SCAN
        or (record.task == task and {record.found_in, record.origin} & covered)
    ]


def run_plan(plan: Plan, on_outcome: Callable[[Outcome], None]) -> list[Outcome]:
    """Return the outcomes in the jobs' order. The tables are written even after Ctrl-C."""
    outcomes: dict[ResultPaths, Outcome] = {}

    def list_failures() -> dict[ResultPaths, Record]:
        return {o.paths: o.record for o in outcomes.values() if o.record.status == "failed"}

    try:
        with closing(_generate_outcomes(plan)) as completed:
            for job, outcome in completed:
                outcomes[job.claim.paths] = outcome
                on_outcome(outcome)
                for notice in outcome.notices:
                    log_notice(notice)
        repeated = list_failures()
        for paths, failure in plan.obsolete_failures:
            if paths not in repeated:
                plan.store.delete_failure(paths, failure)
    finally:
        plan.store.summarise(list_failures().items())
    return [outcomes[job.claim.paths] for job in plan.jobs]


def _generate_outcomes(plan: Plan) -> Generator[tuple[Job, Outcome]]:
    pending = []
    for job in plan.jobs:
        if outcome := plan.finished.get(job.claim.paths):
            yield job, outcome
        else:
            pending.append(job)
    if pending:
        threads, scheduler = pending[0].models.threads, pending[0].options.scheduler
        yield from map_as_completed(
            run_job, pending, store_failure, threads=threads, scheduler=scheduler
        )


def map_as_completed[JobT, ResultT](
    work: Callable[[JobT], ResultT],
    jobs: Sequence[JobT],
    fail: Callable[[JobT, InputError], ResultT],
    *,
    threads: int,
    scheduler: str | None = None,
) -> Generator[tuple[JobT, ResultT]]:
    """`work` must not raise. `fail` gives the result of a job that the cluster could not run."""
    if scheduler:
        yield from _map_on_cluster(work, jobs, fail, scheduler)
        return
    pool = ThreadPoolExecutor(min(threads, 2 + threads // CORES_PER_EXTRA_WORKER, MAX_WORKERS))
    try:
        futures = {pool.submit(work, job): job for job in jobs}
        for future in as_completed(futures):
            yield futures[future], future.result()
    finally:
        pool.shutdown(cancel_futures=True)


def _map_on_cluster[JobT, ResultT](
    work: Callable[[JobT], ResultT],
    jobs: Sequence[JobT],
    fail: Callable[[JobT, InputError], ResultT],
    address: str,
) -> Iterator[tuple[JobT, ResultT]]:
    """The scheduler reassigns the job of a worker that died."""
    try:
        client = distributed.Client(address, timeout=CONNECT_TIMEOUT_SECONDS, set_as_default=False)
    except ImportError as error:
        raise UsageError("--scheduler needs Dask: install gyri[cluster]") from error
    except (OSError, ValueError) as error:
        raise UsageError(f"no Dask scheduler answers at {address}") from error
    completed = queue.SimpleQueue[distributed.Future[ResultT]]()
    with client:
        futures = {client.submit(work, job, pure=False): job for job in jobs}
        for future in futures:
            future.add_done_callback(completed.put)
        for _ in jobs:
            try:
                future = _wait_for_future(completed, client.nthreads, address)
                result = future.result()
            except UsageError:
                raise
            except (CancelledError, OSError) as error:  # No job is the cause.
                reason = "the Dask scheduler stopped; run the same command again to finish"
                raise UsageError(reason, address) from error
            except Exception as error:  # It killed every worker that ran it, or gyri is missing.
                reason = f"the cluster could not run it: {type(error).__name__}"
                result = fail(futures[future], InputError(reason, private=str(error)))
            yield futures[future], result


def _wait_for_future[T](
    completed: queue.SimpleQueue[T], list_workers: Callable[[], object], address: str
) -> T:
    deadline = None
    while True:
        with suppress(queue.Empty):
            return completed.get(timeout=WORKER_POLL_SECONDS)
        if list_workers():
            deadline = None
        elif deadline is None:
            deadline = time.monotonic() + WORKER_TIMEOUT_SECONDS
            log_notice(
                f"{address}: has no Dask worker; waiting {WORKER_TIMEOUT_SECONDS:g} s for one"
            )
        elif time.monotonic() > deadline:
            raise UsageError(
                "has no Dask worker; start one and run the same command again", address
            )
