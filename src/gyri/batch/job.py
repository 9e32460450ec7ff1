"""One case from its files to its stored result: the work of one thread or Dask worker."""

import copy
import os
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path

from gyri.batch import inputs
from gyri.batch.options import Options
from gyri.core import (
    LOGGER,
    __version__,
    log_context,
    log_duration,
    log_info,
    log_notice,
    redirect_notices,
)
from gyri.core.case import Case, Source
from gyri.core.record import (
    LESION_MASK_ROLE,
    MASK_ROLE,
    Fingerprint,
    Record,
    build_record,
    list_volume_names,
)
from gyri.core.volume import Volume
from gyri.errors import GyriError, InputError
from gyri.io.images import Image, read_labels
from gyri.io.records import ResultPaths
from gyri.outputs import layout, manual_edits
from gyri.outputs.cache import CacheKey, is_up_to_date
from gyri.outputs.layout import Claim
from gyri.outputs.store import OPEN_FILE_ADVICE, Outcome, Store
from gyri.outputs.writers import BIDS_DSEG, MEASURE, MNI, Draft, Exporter, build_draft
from gyri.pipeline.models import ModelSet
from gyri.pipeline.preprocessing import select_first_sequence
from gyri.pipeline.run import Request
from gyri.pipeline.run import segment_scans as segment_scans
from gyri.qc.rules import evaluate_rules

NO_SCAN = "nowhere"
"""The `found_in` of a failure whose provided path leads to no scan for the task."""


@dataclass(frozen=True)
class Job:
    case: Case
    claim: Claim
    store: Store
    models: ModelSet
    options: Options
    """With this case's own paths in place of any patterns."""
    exports: tuple[str, ...] = ()
    found_in: str = ""
    error: InputError | None = None
    """Why the case is already known to fail."""
    export_errors: Mapping[str, InputError] = field(default_factory=dict)
    """Why each of these exports is already known to fail."""


def is_finished(job: Job, record: Record) -> bool:
    """Return whether the job would change nothing, judged without reading its inputs."""
    options, metadata = job.options, job.case.metadata
    if job.error or job.export_errors or options.get_masks() or options.measure is not None:
        return False
    stamp = inputs.compute_stamp(job.case, options.resolve_series(job.models.main.card))
    key = CacheKey(job.models.fingerprints, options.get_settings(), stamp)
    return (
        record.origin == job.claim.origin
        and (record.metadata == metadata or not metadata.columns)
        and all(record.exports.get(name) is not None for name in (*job.exports, *record.exports))
        and is_up_to_date(job.claim.paths, record, key)
    )


def run_job(job: Job) -> Outcome:
    """Never raise: an error becomes a record with the status `failed`."""
    notices: list[str] = []
    with redirect_notices(notices.append):
        try:
            with log_context(job.claim.paths.case), log_duration("the whole case"):
                outcome = _process_case(job)
        except Exception as error:  # One unusual file must not end a cohort.
            outcome = store_failure(job, convert_error(error, job.claim.paths.directory))
    return replace(outcome, notices=tuple(notices))


def convert_error(error: Exception, output_directory: Path) -> GyriError:
    if isinstance(error, GyriError):
        return error
    if isinstance(error, MemoryError):
        return InputError("there is not enough memory for it")
    if isinstance(error, OSError):
        advice = f"; {OPEN_FILE_ADVICE}" * isinstance(error, PermissionError)
        return InputError(f"cannot be written: {error.strerror}{advice}", output_directory)
    LOGGER.debug("traceback of the bug", exc_info=error)
    return InputError(f"gyri has a bug here: {type(error).__name__}", private=str(error))


def store_failure(job: Job, error: GyriError) -> Outcome:
    case, card, paths = job.case, job.models.main.card, inputs.list_input_paths(job.case)
    error = error.with_context(case.directory or case.sources[0])
    message = inputs.format_one_line(error.format_for_storage(case.alias))
    has_scan = not (job.error or isinstance(error, inputs.NoScanError))
    has_scan = has_scan and all(map(os.path.exists, paths))
    is_argument = job.found_in in map(inputs.compute_path_digest, paths)
    record = Record(
        case=job.claim.paths.case,
        task=card.task,
        status="failed",
        message=message,
        volumes_ml=dict.fromkeys(list_volume_names(card)),
        traits=card.traits,
        metadata=case.metadata,
        origin=job.claim.origin,
        found_in=NO_SCAN if is_argument and not (has_scan or case.aliased) else job.found_in,
        model=job.models.fingerprints[0],
        models=job.models.fingerprints,
        version=__version__,
    )
    with suppress(OSError):  # If the disk is full, the caller still reports the failure.
        # The plan resolved the name, perhaps from content that is not known here.
        job.store.put(replace(job.claim, is_named=True), lambda paths: Draft(record))
    detail = f" ({error.private})" if error.private else ""
    return Outcome(job.claim.paths, record, errors=(message + detail,))


def _process_case(job: Job) -> Outcome:
    if job.error:
        raise job.error
    case, paths, card = job.case, job.claim.paths, job.models.main.card
    series = job.options.resolve_series(card)
    stamp = inputs.compute_stamp(case, series)  # Before reading, so that no change is missed.
    gathered = inputs.gather_inputs(case, card, series)
    read_scans = cache(lambda: inputs.read_scans(gathered.sources, job.models.threads))
    previous = job.store.read_record(paths)
    voxel_digests = {f.sha256: f.voxels for f in previous.inputs.values()} if previous else {}
    fingerprints = inputs.fingerprint_inputs(
        case, gathered.sources, lambda sequence: read_scans()[sequence], voxel_digests
    )
    if previous and not layout.has_same_scans(previous.inputs, fingerprints):
        previous = None
    masks, mask_fingerprints = _select_masks(job, previous)
    fingerprints |= mask_fingerprints

    def describe_inputs(record: Record) -> Record:
        inherited = previous if previous and not case.metadata.columns else None
        return copy.replace(
            record,
            inputs=fingerprints,
            origin=job.claim.origin,
            location=inputs.describe_location(case),
            input_stamp=stamp,
            failure="",
            metadata=inherited.metadata if inherited else case.metadata,
            found_in=inherited.found_in if inherited else job.found_in,
        )

    checks = evaluate_rules(gathered.findings, force=True)
    key = CacheKey(job.models.fingerprints, job.options.get_settings(), stamp, fingerprints, checks)
    if previous and is_up_to_date(paths, previous, key):
        log_info("its result is up to date")
        outcome = Outcome(paths, job.store.update(paths, previous, describe_inputs(previous)))
    elif previous and MASK_ROLE in fingerprints.keys() - masks.keys():
        log_notice(f"{paths.case}: is left as it is; it was made with --mask, so give that again")
        return Outcome(paths, job.store.update(paths, previous, describe_inputs(previous)))
    else:
        outcome = _segment_case(job, read_scans(), gathered, masks, previous, describe_inputs)
    scan = gathered.sources[select_first_sequence(gathered.sources)]
    exports = (*job.exports, *[BIDS_DSEG] * bool(case.bids_directory))
    images = job.options.get_measured_images()
    exporter = Exporter(outcome.paths, outcome.record, scan, images)
    return add_exports(job.store, exporter, exports, job.export_errors)


def _select_masks(
    job: Job, previous: Record | None
) -> tuple[dict[str, Image], dict[str, Fingerprint]]:
    """Return the masks by role: those provided now, else edited since, else provided before."""
    masks, fingerprints = job.options.get_masks(), {}
    if previous:
        files = manual_edits.get_mask_files(job.claim.paths, previous)
        # Release 0.1.0 did not store a provided mask.
        if previous.mask == "given" and MASK_ROLE not in files | masks:
            fingerprints[MASK_ROLE] = previous.inputs[MASK_ROLE]
        for role in files.keys() - masks.keys():
            if edit := files[role].read_new_edit():
                masks[role] = Source(edit.path)
            elif role in previous.inputs and files[role].path.exists():
                masks[role], fingerprints[role] = Source(files[role].path), previous.inputs[role]
    for role in masks.keys() - fingerprints.keys():
        fingerprints[role] = inputs.fingerprint_input(job.case, role, masks[role])
    return masks, fingerprints


def _segment_case(
    job: Job,
    scans: Mapping[str, Volume],
    gathered: inputs.Inputs,
    masks: Mapping[str, Image],
    previous: Record | None,
    describe_inputs: Callable[[Record], Record],
) -> Outcome:
    options, label_set = job.options, job.models.main.card.map_labels
    edit = manual_edits.read_map_edit(job.claim.paths, previous, label_set) if previous else None
    # An export that was requested once is kept in step with the map.
    exports = dict.fromkeys((*(previous.exports if previous else ()), *job.exports))
    request = build_request(options, masks, gathered)
    request = replace(request, edit=edit.labels if edit else None, mni=MNI in exports)
    with manual_edits.attribute_edit_errors(edit):
        segmentation = segment_scans(scans, job.models, request)
    record = copy.replace(
        describe_inputs(build_record(job.claim.paths.case, segmentation)),
        settings=options.get_settings() | {MNI: request.mni or bool(segmentation.mni_affine)},
        exports=exports,
    )

    def build(paths: ResultPaths) -> Draft:
        return build_draft(
            paths,
            segmentation,
            record,
            threads=job.models.threads,
            map_edit=edit if segmentation.corrected else None,
            lesion_mask=request.lesion_mask,
            root_url=layout.get_root_url(job.store.root, paths),
        )

    images = *masks.values(), *options.get_measured_images().values()
    protected = inputs.list_input_paths(job.case) + [
        i.path for i in images if isinstance(i, Source)
    ]
    with log_duration("writing"):
        return job.store.put(job.claim, build, protected)


def build_request(options: Options, masks: Mapping[str, Image], gathered: inputs.Inputs) -> Request:
    volumes = {role: read_labels(image, role) for role, image in masks.items()}
    return Request(
        mask=volumes.get(MASK_ROLE),
        lesion_mask=volumes.get(LESION_MASK_ROLE),
        force=options.force,
        probabilities=options.probabilities,
        findings=gathered.findings,
        mni=options.mni,
    )


def add_exports(
    store: Store,
    exporter: Exporter,
    requested: tuple[str, ...],
    known_errors: Mapping[str, InputError] | None = None,
) -> Outcome:
    """Write each export that is requested or outstanding. One that fails leaves the result."""
    paths, previous = exporter.paths, exporter.record
    exports, files, errors = dict(previous.exports), dict[str, bytes](), []
    for name in dict.fromkeys((*requested, *(n for n in exports if exports[n] is None))):
        kind, _, argument = name.partition(":")
        try:
            if known_errors and name in known_errors:
                raise known_errors[name]
            image = exporter.images.get(argument) if kind == MEASURE else None
            digest = "" if image is None else _identify_measured_image(image)
            if exports.get(name) != digest:
                with log_duration(f"the export {name}"):
                    encoded = exporter.encode_export(name)
                files |= encoded
                exports[name] = digest if encoded or name == BIDS_DSEG else None
        except InputError as error:
            errors.append(f"{paths.case}: the export {name} failed: {error}")
    exports = {name: digest for name, digest in exports.items() if digest is not None}
    record = copy.replace(previous, exports=exports)
    if files or record != previous:
        record = store.update(paths, previous, record, files)
    return Outcome(paths, record, errors=tuple(errors))


def _identify_measured_image(image: Image) -> str:
    return inputs.compute_content_digest(image, "image to measure")[: inputs.DIGEST_LENGTH]
