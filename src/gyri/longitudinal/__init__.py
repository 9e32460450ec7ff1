"""Longitudinal analysis. One subject and a whole study both go through `compare_visits`."""

import copy
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import msgspec

from gyri.batch import inputs, map_as_completed
from gyri.batch.job import convert_error
from gyri.batch.options import Options
from gyri.core import log_context, log_duration, log_info, log_notice, redirect_notices
from gyri.core.case import PARTICIPANT
from gyri.core.record import MASK_ROLE, Fingerprint, Measurement, build_record
from gyri.errors import GyriError, InputError, UsageError
from gyri.io import compute_sha256
from gyri.longitudinal import analysis, study
from gyri.longitudinal.study import Change, Study, VisitResult
from gyri.longitudinal.visits import (
    Date,
    Visit,
    apply_dates,
    apply_resections,
    compute_elapsed_years,
    find_visits,
    group_by_subject,
    infer_default_task,
    join_visits,
    name_visits,
    sort_visits,
)
from gyri.outputs.cache import CacheKey
from gyri.outputs.manual_edits import attribute_edit_errors
from gyri.outputs.store import Store
from gyri.pipeline.models import ModelSet
from gyri.pipeline.preprocessing import Exam
from gyri.pipeline.run import Request, prepare_checked_exam, segment_scans

__all__ = ["Change", "Study", "SubjectOutcome", "infer_default_task", "run_change"]

MAX_CONCURRENT_VISITS = 2
# A date without a time of day may seem to precede another visit of the same day.
ORDER_TOLERANCE_YEARS = 1 / 365


@dataclass(frozen=True)
class SubjectJob:
    subject: str
    visits: Sequence[Visit]
    directory: Path | None
    models: ModelSet
    options: Options


@dataclass(frozen=True)
class SubjectOutcome:
    """What a run did with one subject of a study."""

    subject: str
    failure: str = ""
    notices: Sequence[str] = ()
    stored: bool = False
    """The subject has a new result, and any failure is that of some of its visits."""


class PreparedVisit(NamedTuple):
    visit: Visit
    fingerprints: dict[str, Fingerprint]
    findings: tuple[Measurement, ...]
    exam: Exam


def run_change(
    provided: Sequence[inputs.Exam],
    models: ModelSet,
    options: Options,
    *,
    dates: Sequence[Date] = (),
    names: Sequence[str] = (),
    resections: Sequence[str | int] = (),
    output_directory: Path | None = None,
    on_subject: Callable[[SubjectOutcome, int], None] = lambda outcome, subject_count: None,
) -> Change | Study:
    card = models.main.card
    if card.traits.output != "labels":
        raise UsageError(f"the model {card.name} predicts no regions to compare")
    if resections and not card.traits.lesions:
        raise UsageError(f"--resection is for a model of lesions, which {card.name} is not")
    groups = [find_visits(argument, card, options) for argument in provided]
    if subjects := group_by_subject(provided, groups):
        if dates or names or resections:
            reason = "dates, names and resections are for one subject; a study's are in its tables"
            raise UsageError(reason)
        if output_directory is None:
            raise UsageError("a whole study needs an output directory")
        root = output_directory.absolute() if options.scheduler else output_directory
        Store(root).open()
        origins = {name: {visit.origin for visit in visits} for name, visits in subjects.items()}
        directories = study.assign_subject_directories(root, origins)
        jobs = [SubjectJob(n, subjects[n], directories[n], models, options) for n in subjects]
        return _run_study(jobs, root, on_subject)
    if options.scheduler:
        raise UsageError("--scheduler is for a whole study, not for one subject")
    visits = name_visits(join_visits(provided, groups, card, options), names)
    visits = apply_resections(apply_dates(visits, dates), resections)
    if output_directory:
        Store(output_directory).open()
    subject = visits[0].case.metadata.columns.get(PARTICIPANT, "")
    job = SubjectJob(subject, visits, output_directory, models, options)
    prepared, errors = prepare_visits(job)
    if errors:
        raise errors[0][1]
    change = compare_visits(job, prepared)
    if output_directory:
        change.save(output_directory)
    return change


def prepare_visits(job: SubjectJob) -> tuple[list[PreparedVisit], list[tuple[Visit, InputError]]]:
    """Read each visit and extract its brain. Return the prepared visits, and the errors."""
    models, options = job.models, job.options

    def prepare_visit(visit: Visit) -> PreparedVisit | InputError:
        case = visit.case
        try:
            with log_context(case.name):
                gathered = visit.gather_inputs(models.main.card, options)
                scans = inputs.read_scans(gathered.sources, models.threads)
                fingerprints = inputs.fingerprint_inputs(case, gathered.sources, scans.__getitem__)
                exam = prepare_checked_exam(scans, models, Request(force=options.force))
                return PreparedVisit(visit, fingerprints, gathered.findings, exam)
        except InputError as error:
            return InputError(error.with_context(case.name).format_for_storage(case.alias))

    with ThreadPoolExecutor(min(models.threads, MAX_CONCURRENT_VISITS)) as pool:
        results = list(zip(job.visits, pool.map(prepare_visit, job.visits), strict=True))
    return (
        [result for _, result in results if isinstance(result, PreparedVisit)],
        [(visit, result) for visit, result in results if isinstance(result, InputError)],
    )


def compare_visits(job: SubjectJob, prepared: Sequence[PreparedVisit]) -> Change:
    """Register the visits, segment each under one mask, and apply the edits in `job.directory`."""
    models, card, force = job.models, job.models.main.card, job.options.force
    visits, exams = [p.visit for p in prepared], [p.exam for p in prepared]
    names, years = [visit.case.name for visit in visits], compute_elapsed_years(visits)
    resections = [visit.get_resection() for visit in visits]
    identities = [
        study.VisitIdentity(p.visit.case.name, p.visit.origin, p.fingerprints) for p in prepared
    ]
    edits = study.read_manual_edits(job.directory, identities, card)
    with log_duration("registering the visits"):
        space, findings = analysis.align_visits(exams, names, card, models.threads, force=force)
    edited_masks = {index: edit.mask for index, edit in enumerate(edits) if edit.mask}
    exams, space = analysis.share_brain_mask(exams, space, edited_masks)
    results = []
    for index, (visit, exam, edit) in enumerate(zip(visits, exams, edits, strict=True)):
        measurements = (
            *prepared[index].findings,
            *findings[index],
            *_check_order(names, years, index),
        )
        labels = edit.map.labels if edit.map else None
        request = Request(force=force, findings=measurements, edit=labels)
        with log_context(visit.case.name), attribute_edit_errors(edit.map):
            segmentation = segment_scans(exam.scans, models, request, exam)
        mask_inputs = {MASK_ROLE: edit.mask_fingerprint} if edit.mask_fingerprint else {}
        record = copy.replace(
            build_record(visit.case.name, segmentation),
            origin=visit.origin,
            inputs=prepared[index].fingerprints | mask_inputs,
            metadata=visit.case.metadata,
            settings={"force": force},
        )
        results.append(
            VisitResult(
                record,
                segmentation,
                analysis.get_primary_sequence(exam, card),
                analysis.get_slice_mm(exam, card),
                years[index],
                visit.format_date(),
                resections[index],
                edit.map if segmentation.corrected else None,
            )
        )
    return study.build_change(job.subject, results, space)


def _check_order(
    names: Sequence[str], years: Sequence[float | None], index: int
) -> list[Measurement]:
    time = years[index]
    return [
        Measurement("visit_precedes_previous", details={"previous": name})
        for name, earlier in zip(names[:index], years, strict=False)
        if time is not None and earlier is not None and time < earlier - ORDER_TOLERANCE_YEARS
    ][:1]


def _run_study(
    jobs: Sequence[SubjectJob], root: Path, on_subject: Callable[[SubjectOutcome, int], None]
) -> Study:
    """Write the study's tables even after an interrupt."""
    outcomes, threads, scheduler = [], jobs[0].models.threads, jobs[0].options.scheduler
    finished = map_as_completed(
        _run_job, jobs, _report_failure, threads=threads, scheduler=scheduler
    )
    try:
        with closing(finished):
            for _, outcome in finished:
                outcomes.append(outcome)
                on_subject(outcome, len(jobs))
                for notice in outcome.notices:
                    log_notice(notice)
    finally:
        unstored = {o.subject: o.failure for o in outcomes if o.failure and not o.stored}
        summary = study.summarise_study(root, unstored)
    return copy.replace(summary, failures={o.subject: o.failure for o in outcomes if o.failure})


def _run_job(job: SubjectJob) -> SubjectOutcome:
    """Never raise: an error becomes the subject's failure."""
    assert job.directory is not None
    notices: list[str] = []
    try:
        with redirect_notices(notices.append), log_context(job.subject):
            outcome = _update_subject(job, job.directory)
    except Exception as error:  # One unusual file must not end a study.
        outcome = _report_failure(job, convert_error(error, job.directory))
    return copy.replace(outcome, notices=tuple(notices))


def _update_subject(job: SubjectJob, directory: Path) -> SubjectOutcome:
    card, options = job.models.main.card, job.options
    key = CacheKey(job.models.fingerprints, {"force": options.force}, _compute_stamp(job))
    if study.is_subject_up_to_date(directory, key):
        log_info("its result is up to date")
        return SubjectOutcome(job.subject)
    job = copy.replace(job, visits=name_visits(sort_visits(job.visits, card, options)))
    prepared, errors = prepare_visits(job)
    if not prepared:
        raise errors[0][1]
    failures = [(visit.case, inputs.format_one_line(str(error))) for visit, error in errors]
    # Without a stamp, the next run tries a failed visit again, and reports it again.
    study.save_subject(
        directory, compare_visits(job, prepared), "" if errors else key.stamp, failures
    )
    return SubjectOutcome(job.subject, "; ".join(message for _, message in failures), stored=True)


def _report_failure(job: SubjectJob, error: GyriError) -> SubjectOutcome:
    alias = job.subject if any(visit.case.aliased for visit in job.visits) else None
    message = error.with_context(job.subject).format_for_storage(alias)
    return SubjectOutcome(job.subject, inputs.format_one_line(message))


def _compute_stamp(job: SubjectJob) -> str:
    """Hash a subject's inputs and metadata. Return "" if the files' times cannot be relied on."""
    series = job.options.resolve_series(job.models.main.card)
    stamps = [inputs.compute_stamp(visit.case, series) for visit in job.visits]
    cases = [
        (inputs.make_printable(visit.case.name), visit.origin, visit.case.date, visit.case.metadata)
        for visit in job.visits
    ]
    content = msgspec.json.encode([stamps, cases, job.models.digest])
    return compute_sha256(content)[: inputs.DIGEST_LENGTH] if all(stamps) else ""
