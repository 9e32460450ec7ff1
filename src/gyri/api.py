"""The Python interface, and everything that the command calls.

Imports are lazy, so that a model can be compiled while the rest is imported.
"""

import datetime
import os
import threading
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from importlib import import_module
from pathlib import Path

from gyri.core import __version__, count_available_threads, log_notice, redirect_notices
from gyri.errors import UsageError
lazy from gyri import longitudinal
lazy from gyri.batch import inputs, job, plan_run, run_plan, select_cases
lazy from gyri.batch.inputs import Exam, PathLike, Scan
lazy from gyri.batch.options import (
    DeviceChoice,
    Images,
    ModelLike,
    Names,
    Options,
    Series,
    get_model_name,
    load_models,
    merge_options,
)
lazy from gyri.core.card import ModelCard, Plane
lazy from gyri.core.case import Case, Source
lazy from gyri.core.labels import MASS
lazy from gyri.core.record import ICV, Record, build_record
lazy from gyri.discovery.directories import derive_case_name
lazy from gyri.evaluation import (
    EMPTY_REGION_RULE,
    PLOTTED_METRICS,
    Scores,
    Scoring,
    check_table_path,
    evaluate_maps,
)
lazy from gyri.evaluation.label_maps import LabelMap
lazy from gyri.inference.model import load_model
lazy from gyri.io.images import read_labels
lazy from gyri.io.model_files import CARD, find_model, list_bundled_models, read_card
lazy from gyri.io.records import MARKER
lazy from gyri.longitudinal import SubjectOutcome
lazy from gyri.longitudinal.study import Change, Study
lazy from gyri.outputs.exports import resolve_regions
lazy from gyri.outputs.layout import COHORT_PAGE, REPORT, VOLUMES_TABLE
lazy from gyri.outputs.store import Outcome, Store
lazy from gyri.pipeline.models import CLASSIFIER_MODEL, resolve_models
lazy from gyri.pipeline.preprocessing import select_first_sequence
lazy from gyri.result import Cohort, Result
lazy from gyri.training.recipe import Recipe, find_recipe_file, list_bundled_recipes, load_recipe
lazy from gyri.training.run import Run, train_folds

# The names that the command imports from here, beside the functions below.
__all__ = [
    "COHORT_PAGE",
    "EMPTY_REGION_RULE",
    "ICV",
    "MASS",
    "PLOTTED_METRICS",
    "REPORT",
    "VOLUMES_TABLE",
    "Change",
    "ModelCard",
    "Options",
    "Outcome",
    "Scores",
    "Study",
    "SubjectOutcome",
    "__version__",
    "count_available_threads",
]

DEMO_SCAN = Path(__file__).parent / "demo" / "colin27.nii.gz"
MODEL_OPTIONS = "model", "series", "force", "threads", "device"
SCAN_OPTIONS = *MODEL_OPTIONS, "mask", "lesion_mask", "probabilities", "with_tissue"
CHANGE_OPTIONS = *MODEL_OPTIONS, "participant", "session", "keep_columns", "scheduler"
UNNAMED_MAP = "image"

type CohortInput = PathLike | Mapping[str, PathLike]
"""A path, or one exam's files by sequence."""


def segment(
    scan: Exam,
    options: Options | None = None,
    *,
    model: ModelLike | None = None,
    mask: Scan | None = None,
    lesion_mask: Scan | None = None,
    series: Series | None = None,
    force: bool | None = None,
    probabilities: bool | None = None,
    with_tissue: bool | None = None,
    threads: int | None = None,
    device: DeviceChoice | None = None,
) -> Result:
    """Run any model, such as one that you trained.

    Args:
        scan: A path, a nibabel or SimpleITK image, a result, or such scans by sequence.
        options: Defaults for the keywords below.
        model: A bundled model's name, a training run's directory, or a `gyri.Model`.
        mask: Your own brain mask, on the scan's grid.
        lesion_mask: Your own mask of white-matter lesions, in place of the model's.
        series: The number or description of a DICOM series; by sequence, for an exam.
        force: Segment what the QC rules would reject, with the status `review`.
        probabilities: Keep a probability map for each region.
        with_tissue: For a model of lesions, also segment the tissue around them.
        threads: By default, all the cores that the process may use.
        device: `cpu`, the default; `cuda`; or `auto`.

    Example:
        >>> gyri.segment("t1.nii.gz", model="tissue-oasis").volumes_ml
    """
    return _segment_case(None, scan, options, locals())


def segment_tissue(
    scan: Scan,
    options: Options | None = None,
    *,
    model: ModelLike | None = None,
    mask: Scan | None = None,
    lesion_mask: Scan | None = None,
    series: Series | None = None,
    force: bool | None = None,
    probabilities: bool | None = None,
    threads: int | None = None,
    device: DeviceChoice | None = None,
) -> Result:
    """Segment CSF, grey matter and white matter in a scan of any contrast, stripped or not.

    Args:
        scan: A path, a nibabel or SimpleITK image, or a result, which stands for its scan.
        options: Defaults for the keywords, which are those of `gyri.segment`.

    Example:
        >>> gyri.segment_tissue("t1.nii.gz", probabilities=True).volumes_ml["gm"]
    """
    return _segment_case("tissue", scan, options, locals())


def segment_anatomy(
    scan: Scan,
    options: Options | None = None,
    *,
    model: ModelLike | None = None,
    mask: Scan | None = None,
    lesion_mask: Scan | None = None,
    series: Series | None = None,
    force: bool | None = None,
    probabilities: bool | None = None,
    threads: int | None = None,
    device: DeviceChoice | None = None,
) -> Result:
    """Parcellate a scan of any contrast into 132 regions, and measure cortical thickness.

    Args:
        scan: A path, a nibabel or SimpleITK image, or a result, which stands for its scan.
        options: Defaults for the keywords, which are those of `gyri.segment`.

    Example:
        >>> gyri.segment_anatomy("t1.nii.gz").volumes_ml["left_hippocampus"]
    """
    return _segment_case("anatomy", scan, options, locals())


def segment_wmh(
    exam: Exam | None = None,
    options: Options | None = None,
    *,
    flair: Scan | None = None,
    t1: Scan | None = None,
    t2: Scan | None = None,
    model: ModelLike | None = None,
    mask: Scan | None = None,
    lesion_mask: Scan | None = None,
    series: Series | None = None,
    force: bool | None = None,
    probabilities: bool | None = None,
    with_tissue: bool | None = None,
    threads: int | None = None,
    device: DeviceChoice | None = None,
) -> Result:
    """Segment white-matter hyperintensities (WMH) and MS lesions, best from a FLAIR.

    Args:
        exam: One scan, an exam's directory, or its scans by sequence. Or else give any of the
            keywords `flair`, `t1` and `t2`.
        options: Defaults for the other keywords, which are those of `gyri.segment`.

    Example:
        >>> gyri.segment_wmh(flair="flair.nii.gz", t1="t1.nii.gz").volumes_ml["wmh"]
    """
    exam = _select_exam(exam, {"flair": flair, "t1": t1, "t2": t2})
    return _segment_case("wmh", exam, options, locals())


def segment_tumor(
    exam: Exam | None = None,
    options: Options | None = None,
    *,
    flair: Scan | None = None,
    t1: Scan | None = None,
    t1ce: Scan | None = None,
    t2: Scan | None = None,
    model: ModelLike | None = None,
    mask: Scan | None = None,
    series: Series | None = None,
    force: bool | None = None,
    probabilities: bool | None = None,
    with_tissue: bool | None = None,
    threads: int | None = None,
    device: DeviceChoice | None = None,
) -> Result:
    """Segment a glioma, and measure each lesion's size and location.

    Args:
        exam: An exam's directory, its scans by sequence, or a result. Or else give any of the
            keywords `flair`, `t1`, `t1ce` and `t2`.
        options: Defaults for the other keywords, which are those of `gyri.segment`.

    Example:
        >>> gyri.segment_tumor(flair="flair.nii.gz", t1ce="t1ce.nii.gz").lesion_rows
    """
    exam = _select_exam(exam, {"flair": flair, "t1": t1, "t1ce": t1ce, "t2": t2})
    return _segment_case("tumor", exam, options, locals())


def extract_brain(
    scan: Scan,
    options: Options | None = None,
    *,
    model: ModelLike | None = None,
    series: Series | None = None,
    force: bool | None = None,
    threads: int | None = None,
    device: DeviceChoice | None = None,
) -> Result:
    """Find the intracranial mask of a head, for skull stripping and ICV.

    Args:
        scan: A path, a nibabel or SimpleITK image, or a result, which stands for its scan.
        options: Defaults for the keywords, which are those of `gyri.segment`.

    Example:
        >>> gyri.segment_tissue("t1.nii.gz", mask=gyri.extract_brain("t1.nii.gz"))
    """
    return _segment_case("brain", scan, options, locals())


def _select_exam(exam: Exam | None, scans: Mapping[str, Scan | None]) -> Exam:
    if (exam is None) == all(scan is None for scan in scans.values()):
        raise UsageError(f"give either exam or any of {', '.join(scans)}")
    return scans if exam is None else exam


def _segment_case(
    task: str | None, exam: Exam, defaults: Options | None, arguments: Mapping[str, object]
) -> Result:
    options = merge_options(defaults, arguments)
    options.reject_other_options(*SCAN_OPTIONS)
    models = load_models(options, task)
    gathered = _gather_inputs(exam, models.main.card, options)
    scans = inputs.read_scans(gathered.sources, models.threads)
    request = job.build_request(options, options.get_masks(), gathered)
    source = gathered.sources[select_first_sequence(scans)]
    is_dicom = isinstance(source, Source) and source.series
    dicom_series = replace(source, series_headers=None) if is_dicom else None
    return Result(job.segment_scans(scans, models, request), dicom_series)


def _gather_inputs(exam: Exam, card: ModelCard, options: Options) -> inputs.Inputs:
    series = options.resolve_series(card)
    if isinstance(exam, str | os.PathLike):
        with redirect_notices(lambda notice: None):  # They concern a cohort's tables.
            first, *others = select_cases([Path(exam)], card.sequences, options)
        if others:
            raise UsageError(f"holds {len(others) + 1} cases; use segment_cohort", exam)
        if first.error:
            raise first.error
        return inputs.gather_inputs(first.case, card, series)
    images = inputs.map_by_sequence(exam, card)
    if files := {name: [image] for name, image in images.items() if isinstance(image, Source)}:
        images |= inputs.gather_inputs(Case("exam", files), card, series).sources
    return inputs.Inputs(images)


def segment_cohort(
    task: str | None,
    paths: Iterable[CohortInput] | CohortInput,
    output: PathLike,
    options: Options | None = None,
    *,
    model: ModelLike | None = None,
    mask: Scan | None = None,
    lesion_mask: Scan | None = None,
    series: Series | None = None,
    force: bool | None = None,
    probabilities: bool | None = None,
    with_tissue: bool | None = None,
    save_aligned: bool | None = None,
    dicom_seg: bool | None = None,
    rtstruct: bool | None = None,
    freesurfer: bool | None = None,
    mni: bool | None = None,
    masks: Names | None = None,
    measure: Images | None = None,
    name: str | None = None,
    participant: Names | None = None,
    session: Names | None = None,
    keep_columns: Names | None = None,
    scheduler: str | None = None,
    threads: int | None = None,
    device: DeviceChoice | None = None,
    on_record: Callable[[Record], None] | None = None,
    on_notice: Callable[[str], None] | None = None,
) -> Cohort:
    """Segment many cases into a directory, as the commands do. A failed case raises nothing.

    Args:
        task: `tissue`, `anatomy`, `wmh`, `tumor` or `brain`; or None, to run any `model`.
        paths: Scans, directories, CSV lists or BIDS data sets; or exams as paths by sequence.
        output: The output directory. Cases that are finished there are not segmented again.
        options: Defaults for the keywords `model` to `device`, which are the commands' options.
        on_record: Called with each case's record when it is done.
        on_notice: Called with each message for the user. By default these are logged.

    Example:
        >>> cohort = gyri.segment_cohort("anatomy", "bids/", "results", freesurfer=True)
        >>> pandas.DataFrame(cohort.rows)
    """
    options = merge_options(options, locals())

    def on_outcome(outcome: Outcome, case_count: int) -> None:
        if on_record:
            on_record(outcome.record)
        for error in outcome.errors if outcome.record.status != "failed" else ():
            log_notice(error)

    is_several = isinstance(paths, Iterable) and not isinstance(paths, str | Mapping)
    provided: list[object] = list(paths) if is_several else [paths]  # type: ignore[arg-type]
    with redirect_notices(on_notice):
        outcomes = run_cohort(task, provided, Path(output), options, on_outcome)
    return Cohort([outcome.record for outcome in outcomes], Path(output))


def run_cohort(
    task: str | None,
    provided: Sequence[object],
    output_directory: Path,
    options: Options,
    on_outcome: Callable[[Outcome, int], None],
) -> list[Outcome]:
    """Like `segment_cohort`, but report each case's paths and errors, and the case count."""
    models = load_models(options, task)
    cases = [
        _build_exam_case(item, models.main.card) if isinstance(item, Mapping) else _to_path(item)
        for item in provided
    ]
    plan = plan_run(cases, output_directory, models, options)
    return run_plan(plan, lambda outcome: on_outcome(outcome, len(plan.jobs)))


def split_options(options: Options, tasks: Sequence[str]) -> dict[str, Options]:
    """Give `freesurfer` to anatomy alone, and each of `masks` to the first task that has it."""
    if options.freesurfer and "anatomy" not in tasks:
        raise UsageError("--freesurfer needs the task anatomy")
    cards = {task: load_models(Options(), task).main.card for task in tasks}
    masks: dict[str, list[str]] = {task: [] for task in tasks}
    for region in (part for names in options.masks for part in names.split(",")):
        errors = []
        for task, card in cards.items():
            try:
                masks[task] += resolve_regions(card.map_labels, [region])
                break
            except UsageError as error:
                errors.append(error)
        else:
            raise errors[0]
    return {
        task: replace(
            options,
            freesurfer=options.freesurfer and task == "anatomy",
            masks=masks[task],
            mni=options.mni and task != "brain",
            probabilities=options.probabilities and task != "brain",
        )
        for task in tasks
    }


def _to_path(path: object) -> Path:
    if not isinstance(path, str | os.PathLike):
        reason = f"a cohort is made of paths, not {type(path).__name__}"
        raise UsageError(f"{reason}; segment an image by itself, and save() its result")
    return Path(path)


def _build_exam_case(paths: Mapping[str, PathLike], card: ModelCard) -> Case:
    inputs.check_sequence_names(paths, card)
    if not paths:
        raise UsageError("an exam must have at least one scan")
    files = {sequence: [Source(_to_path(path))] for sequence, path in paths.items()}
    directory = next(iter(files.values()))[0].path.absolute().parent
    return Case(derive_case_name(files) or directory.name, files)


def summarise_cohort(output: PathLike) -> Cohort:
    """Rebuild an output directory's tables and cohort page, with any new edits and QC ratings.

    Args:
        output: The output directory. No scan is read.

    Example:
        >>> gyri.segment_cohort("tissue", "bids/", "results")
        >>> gyri.summarise_cohort("results").rows
    """
    if not Path(output, MARKER).is_file():
        raise UsageError("holds no results of gyri; segment the cases first", output)
    return Cohort(Store(Path(output)).summarise(), Path(output))


def measure_change(
    visits: Sequence[Exam] | PathLike,
    options: Options | None = None,
    *,
    task: str | None = None,
    dates: Sequence[datetime.date | str] = (),
    names: Sequence[str] = (),
    resections: Sequence[str | int] = (),
    output: PathLike | None = None,
    model: ModelLike | None = None,
    series: Series | None = None,
    force: bool | None = None,
    participant: Names | None = None,
    session: Names | None = None,
    keep_columns: Names | None = None,
    scheduler: str | None = None,
    threads: int | None = None,
    device: DeviceChoice | None = None,
    on_person: Callable[[SubjectOutcome, int], None] = lambda outcome, subject_count: None,
    on_notice: Callable[[str], None] | None = None,
) -> Change | Study:
    """Measure the longitudinal change of each region since a subject's first visit.

    Args:
        visits: One subject's, earliest first: paths, images, results, or exams as scans by
            sequence. Or one path: a CSV list or a BIDS data set.
        options: Defaults for the keywords `model` to `device`, which are the command's options.
        task: `tissue`, `anatomy`, `wmh` or `tumor`. By default the model's, or from the scans.
        dates: One per visit of one subject, in place of the DICOM's or the list's.
        names: One per visit of one subject, in place of the files' names.
        resections: The names, or numbers from 1, of the visits that first follow a resection.
        output: The output directory, which a study needs. Maps that were edited in it are used.
        on_person: Called when each subject of a study is done, with the subject count.
        on_notice: Called with each message for the user. By default these are logged.

    Returns:
        A `Change` for one subject, and a `Study` for a study. Both have `rows`.

    Example:
        >>> gyri.measure_change(["2021.nii.gz", "2024.nii.gz"], task="anatomy").plot()
        >>> pandas.DataFrame(gyri.measure_change("bids/", output="change").rows)
    """
    options = merge_options(options, locals())
    options.reject_other_options(*CHANGE_OPTIONS)
    visits = [visits] if isinstance(visits, str | os.PathLike) else visits
    if not isinstance(visits, Sequence):
        raise UsageError(f"visits must be a list or a path, not {type(visits).__name__}")
    with redirect_notices(on_notice):
        if not (task or options.model):
            task = longitudinal.infer_default_task(visits[0] if visits else None)
        return longitudinal.run_change(
            visits,
            load_models(options, task),
            options,
            dates=dates,
            names=names,
            resections=resections,
            output_directory=None if output is None else Path(output),
            on_subject=on_person,
        )


def evaluate(
    predictions: Scan | Cohort,
    references: Scan | Cohort | None = None,
    *,
    against: Scan | Cohort | None = None,
    output: PathLike | None = None,
    task: str | None = None,
    labels: str | None = None,
    scheme: str | None = None,
    prediction_scheme: str | None = None,
    inside_reference: bool = False,
    per_slice: Plane | None = None,
    tolerance_mm: float = 1.0,
    threads: int | None = None,
) -> Scores:
    """Score label maps against references or, without any, measure their volumes.

    Args:
        predictions: An output directory, a path of any label maps, a cohort, a result, or an image.
        references: A data set, or any of the above.
        against: A second method's predictions, to compare with case by case.
        output: A CSV file to write the rows to. The other tables go beside it.
        task: By default from gyri's records, or else from the files' names.
        labels: Which of a case's files is the reference. By default, as in the model's training.
        scheme: What the references' values mean. By default, as in the model's training.
        prediction_scheme: The same for another tool's predictions.
        inside_reference: Score only the voxels that the reference labels.
        per_slice: Also average over the slices of this plane.
        tolerance_mm: The tolerance of surface Dice.
        threads: By default, all the cores that the process may use.

    Example:
        >>> scores = gyri.evaluate(gyri.segment_tissue("t1.nii.gz"), "truth.nii.gz")
        >>> pandas.DataFrame(scores.rows)
    """
    scoring = Scoring(
        task, labels, scheme, prediction_scheme, inside_reference, per_slice, tolerance_mm, threads
    )
    maps = _to_maps(predictions)
    others = [None if item is None else _to_maps(item) for item in (references, against)]
    if output is not None:
        check_table_path(Path(output), [p for p in (maps, *others) if isinstance(p, Path)])
    scores = evaluate_maps(maps, others[0], others[1], scoring)
    if output is not None:
        scores.save(Path(output))
    return scores


def _to_maps(maps: Scan | Cohort) -> Path | LabelMap:
    if isinstance(maps, Cohort):
        return maps.directory
    if isinstance(maps, Result):
        source = Source(Path(UNNAMED_MAP), in_memory=maps.labels)
        return LabelMap(source, build_record(UNNAMED_MAP, maps.segmentation), task=maps.card.task)
    image = inputs.to_image(maps, "a label map")
    if isinstance(image, Source):
        return image.path
    # The name of the file that it came from may say what its values mean.
    return LabelMap(Source(Path(image.get_filename() or UNNAMED_MAP), in_memory=read_labels(image)))


def train(
    recipe: PathLike,
    dataset: PathLike,
    output: PathLike,
    *,
    overrides: Sequence[str] = (),
    start_from: ModelLike | None = None,
    resume: bool = False,
    cache: PathLike | None = None,
    threads: int | None = None,
    device: DeviceChoice = "auto",
    on_progress: Callable[[str, float, str], None] = lambda stage, fraction, detail: None,
    on_notice: Callable[[str], None] = log_notice,
) -> dict[Path, ModelCard]:
    """Train a model, and return the card of each run by its directory: one, or one per fold.

    Args:
        recipe: A bundled recipe's name, or a TOML file.
        dataset: Scans with their label maps, in any layout that gyri reads.
        output: The run's directory.
        overrides: Settings in place of the recipe's, such as `training.minutes=15`.
        start_from: A model to fine-tune.
        resume: Continue from the run's last checkpoint.
        cache: The directory for prepared cases, which runs can share.
        threads: By default, all the cores that the process may use.
        device: `auto`, which prefers a GPU; `cpu`; or `cuda`.
        on_progress: Called with a stage's name, the fraction of it that is done, and a detail.
        on_notice: Called with each warning about the data set. By default these are logged.

    Example:
        >>> run = gyri.train("tissue", "labelled/", "run", start_from="tissue")
        >>> gyri.segment_tissue("t1.nii.gz", model=run)
    """
    parent = None if start_from is None else get_model_name(start_from)
    name = recipe if isinstance(recipe, str) else Path(recipe)
    loaded = load_recipe(name, overrides, fine_tuning=parent is not None)
    try:
        import_module("gyri.training.run")
    except ImportError as error:
        raise UsageError(f"training needs {error.name}: install gyri[train]") from error
    run = Run(
        loaded,
        Path(dataset),
        Path(output),
        start_from=parent,
        resume=resume,
        threads=threads,
        device=device,
        cache=None if cache is None else Path(cache),
        report=on_progress,
        notify=on_notice,
    )
    return train_folds(run)


def read_bundled_cards() -> dict[str, ModelCard]:
    return {name: read_card(directory) for name, directory in list_bundled_models().items()}


def load_bundled_recipes() -> dict[str, Recipe]:
    return {name: load_recipe(name) for name in list_bundled_recipes()}


def is_recipe_only(name: str) -> bool:
    return name not in list_bundled_models() and name in list_bundled_recipes()


def read_model_card(name: str) -> ModelCard:
    return read_card(find_model(name))


def read_card_text(name: str) -> str:
    """Return a model's card as JSON, after validating it."""
    read_model_card(name)
    return (find_model(name) / CARD).read_text("utf-8")


def read_recipe_text(name: str) -> str:
    """Return a recipe as TOML, after validating it."""
    load_recipe(name)
    return find_recipe_file(name).read_text("utf-8-sig")


def compile_in_background(task: str, model: str | None, threads: int) -> None:
    """Compiling releases the GIL, so it can run while the rest is imported and read."""
    import_module("gyri.inference.openvino_runtime")

    def compile_models() -> None:
        with suppress(Exception):  # The error is raised again where the model is used.
            name = model or (CLASSIFIER_MODEL if task == "brain" else task)
            resolve_models(load_model(name, threads)).compile()

    threading.Thread(target=compile_models).start()
