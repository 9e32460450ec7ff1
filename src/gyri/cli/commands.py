"""The handler of each command: it calls the API, and prints the result."""

import itertools
import re
from argparse import Namespace
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import fields
from pathlib import Path
from typing import Any
lazy from statistics import fmean

from gyri import api
from gyri.cli.console import print_error, print_line, print_table, show_progress
from gyri.errors import UsageError

type Handler = Callable[[Namespace], int]
type Row = Mapping[str, Any]

EXAM_SEQUENCES = "flair", "t1", "t1ce", "t2"
CHANGE_COLUMNS = (
    *("visit", "region", "volume_ml", "change_ml", "change_percent", "change_percent_per_year"),
    *("detectable_change_percent", "exceeds_noise"),
)
RESPONSE_COLUMNS = (
    *("visit", "lesions", "new_lesions", "enlarging_lesions", "measurable_lesions"),
    *("sum_of_products_mm2", "products_from_baseline_percent", "products_from_nadir_percent"),
)
MAX_LISTED_REGIONS = 8
# Below this, a map and its reference are nearly unrelated.
MIN_USEFUL_DICE = 0.3


def build_options(arguments: Namespace) -> api.Options:
    values = {
        f.name: getattr(arguments, f.name) for f in fields(api.Options) if f.name in arguments
    }
    values["series"] = _parse_series(values.get("series", []))
    values["measure"] = _parse_measured_images(values.get("measure", []))
    return api.Options(**values)


def _parse_series(choices: Sequence[str]) -> str | dict[str, str] | None:
    pairs = [choice.partition("=") for choice in choices]
    if all(separator for _, separator, _ in pairs):
        return {sequence.lower(): key for sequence, _, key in pairs} or None
    if len(choices) > 1:
        raise UsageError("each --series must name the sequence too, as in flair=3")
    return choices[0]


def _parse_measured_images(choices: Sequence[str]) -> list[str] | dict[str, str] | None:
    matches = [None if Path(c).exists() else re.fullmatch(r"([\w-]+)=(.+)", c) for c in choices]
    if not any(matches):
        return list(choices) or None
    if len(images := {match[1]: match[2] for match in matches if match}) < len(choices):
        raise UsageError("give each --measure its own name, as in pet=FILE, or name none")
    return images


def run_demo(arguments: Namespace) -> int:
    output_directory, options = arguments.output or Path("gyri-demo"), build_options(arguments)
    tasks = "tissue", "anatomy"
    return max(_segment_cohort(task, [api.DEMO_SCAN], output_directory, options) for task in tasks)


def run_segment(arguments: Namespace) -> int:
    exam = {name: path for name in EXAM_SEQUENCES if (path := getattr(arguments, name, None))}
    if bool(exam) == bool(arguments.inputs):
        names = ", ".join(f"--{name}" for name in EXAM_SEQUENCES if name in arguments)
        raise UsageError(f"give either INPUT or any of {names}")
    inputs = arguments.inputs or [exam]
    return _segment_cohort(arguments.task, inputs, arguments.output, build_options(arguments))


def run_bids_app(arguments: Namespace) -> int:
    if not (arguments.bids_directory / "dataset_description.json").is_file():
        reason = "is not a BIDS data set: it has no dataset_description.json"
        raise UsageError(reason, arguments.bids_directory)
    if arguments.level == "group":
        statuses = [row["status"] for row in api.summarise_cohort(arguments.output).rows]
        _print_status_counts(statuses, arguments.output)
        return int("failed" in statuses)
    options_by_task = api.split_options(build_options(arguments), arguments.tasks)
    return max(
        _segment_cohort(task, [arguments.bids_directory], arguments.output, options)
        for task, options in options_by_task.items()
    )


def _segment_cohort(
    task: str | None, inputs: Sequence[object], output_directory: Path, options: api.Options
) -> int:
    counter = itertools.count(1)
    with show_progress() as update_progress:

        def on_outcome(outcome: api.Outcome, case_count: int) -> None:
            _print_outcome(outcome)
            if case_count > 1:
                number = next(counter)
                update_progress("Segmenting", number / case_count, f"{number} of {case_count}")

        outcomes = api.run_cohort(task, inputs, output_directory, options, on_outcome)
    statuses = [outcome.record.status for outcome in outcomes]
    if len(outcomes) > 1:
        _print_status_counts(statuses, output_directory)
    elif statuses != ["failed"]:
        print_line(f"Report: {outcomes[0].paths.file(api.REPORT)}")
    return int(any(outcome.errors for outcome in outcomes))


def _print_status_counts(statuses: Sequence[str], output_directory: Path) -> None:
    counts = ", ".join(f"{count} {status}" for status, count in Counter(statuses).items())
    page, table = output_directory / api.COHORT_PAGE, output_directory / api.VOLUMES_TABLE
    print_line(f"{counts or 'No results'}. See {page} and {table}")


def _print_outcome(outcome: api.Outcome) -> None:
    record = outcome.record
    for error in outcome.errors:
        print_error(error)
    if record.status == "failed":
        return
    summary = ", ".join(
        f"{region} not assessed" if ml is None else f"{region} {ml:.1f} mL"
        for region in record.headline
        if (ml := record.volumes_ml[region]) is not None or region != api.ICV
        if ml or region != api.MASS
    )
    if record.overview and record.traits.zones:
        summary += f"; {record.overview.lesions} lesion(s)"
    elif record.overview and (location := record.overview.location):
        summary += f"; {location.side}, {location.lobe}"
    remarks = ["corrected"] * record.corrected + [f"review: {record.message}"] * bool(
        record.message
    )
    print_line(f"{record.case}: {summary}" + "".join(f" ({remark})" for remark in remarks))


def run_change(arguments: Namespace) -> int:
    counter = itertools.count(1)
    with show_progress() as update_progress:

        def on_subject(outcome: api.SubjectOutcome, subject_count: int) -> None:
            if outcome.failure:
                print_error(outcome.failure)
            number = next(counter)
            update_progress("Comparing", number / subject_count, f"{number} of {subject_count}")

        result = api.measure_change(
            arguments.visits,
            build_options(arguments),
            task=arguments.task,
            dates=arguments.dates,
            names=arguments.names,
            resections=arguments.resection,
            output=arguments.output,
            on_person=on_subject,
        )
    report, table = (arguments.output / f"change.{suffix}" for suffix in ("html", "csv"))
    if isinstance(result, api.Study):
        failure_count = len(result.failures)
        counts = f"{next(counter) - 1 - failure_count} subjects done, {failure_count} failed"
        print_line(f"{counts}. See {report} and {table}")
        return int(failure_count > 0)
    _print_rows([row for row in result.rows if row["region"] in result.headline], CHANGE_COLUMNS)
    if result.response_rows:
        print_line()
        _print_rows(result.response_rows, RESPONSE_COLUMNS)
    for record in result.records:
        if record.message:
            print_line(f"{record.case} needs review: {record.message}")
    print_line(f"Report: {report}")
    return 0


def _print_rows(rows: Sequence[Row], columns: Sequence[str]) -> None:
    """Print those of `columns` that have any value."""

    def format_cell(value: object) -> str:
        if isinstance(value, bool):
            return "yes" if value else "no"
        return "" if value is None else f"{value:.2f}" if isinstance(value, float) else str(value)

    columns = [column for column in columns if any(row.get(column) is not None for row in rows)]
    print_table(columns, [[format_cell(row.get(column)) for column in columns] for row in rows])


def run_evaluate(arguments: Namespace) -> int:
    scores = api.evaluate(
        arguments.predictions,
        arguments.references,
        against=arguments.against,
        output=arguments.output,
        task=arguments.task,
        labels=arguments.labels,
        scheme=arguments.scheme,
        prediction_scheme=arguments.prediction_scheme,
        inside_reference=arguments.inside_reference,
        per_slice=arguments.per_slice,
        tolerance_mm=arguments.tolerance,
        threads=arguments.threads,
    )
    if arguments.references is None:
        _print_rows(scores.rows, ("case", "region", "volume_ml"))
    else:
        _print_summary(scores)
    status = _print_scoring_errors(scores)
    if scores.against:
        _print_comparison(scores, scores.against)
        status |= _print_scoring_errors(scores.against)
    return status


def _format_interval(row: Row, column: str) -> str:
    if not row["cases"]:
        return "-"
    interval = f" [{row['low']:.3f}, {row['high']:.3f}]" if row["cases"] > 1 else ""
    return f"{row[column]:.3f}{interval}"


def _print_summary(scores: api.Scores) -> None:
    rows = [row for row in scores.summary() if row["region"] in scores.primary_regions]
    columns = [c for c in ("pooled", "slice_mean", "slice_sd") if any(c in row for row in rows)]
    print_table(
        ["region", "metric", "mean over cases [95% interval]", "cases", *columns],
        [
            [row["region"], row["metric"], _format_interval(row, "mean"), str(row["cases"])]
            + [f"{row[column]:.3f}" if column in row else "" for column in columns]
            for row in rows
        ],
    )
    print_line(f"\n{api.EMPTY_REGION_RULE}")


def _print_comparison(first: api.Scores, second: api.Scores) -> None:
    print_line(f"\n{first.name}\n{second.name}")
    print_table(
        ["region", "metric", "A - B [95% interval]", "Wilcoxon p"],
        [
            [row["region"], row["metric"], _format_interval(row, "difference"), f"{row['p']:.3g}"]
            for row in first.paired_rows
            if row["metric"] in api.PLOTTED_METRICS and row["region"] in first.primary_regions
        ],
    )


def _print_scoring_errors(scores: api.Scores) -> int:
    for error in scores.errors:
        print_error(error)
    if scores.missing:
        print_error(f"counted as misses, having no prediction: {', '.join(scores.missing)}")
    if scores.unmatched:
        print_error(f"not scored, having no reference: {', '.join(scores.unmatched)}")
    return int(bool(scores.errors))


def run_train(arguments: Namespace) -> int:
    budgets = {name: getattr(arguments, name) for name in ("minutes", "steps")}
    overrides = [f"training.{name}={value}" for name, value in budgets.items() if value]
    with show_progress() as update_progress:
        cards = api.train(
            arguments.recipe,
            arguments.dataset,
            arguments.output,
            overrides=[*arguments.set, *overrides],
            start_from=arguments.start_from,
            resume=arguments.resume,
            threads=arguments.threads,
            device=arguments.device,
            cache=arguments.cache,
            on_progress=update_progress,
        )
    for directory, card in cards.items():
        _print_training(directory, card)
    return 0


def _print_training(directory: Path, card: api.ModelCard) -> None:
    if not (summary := card.training):
        return
    print_line(
        f"{summary.steps} steps on {summary.train_cases} cases in {summary.minutes} "
        f"minutes, {summary.loading_share:.0%} of it loading data."
    )
    if not (dice := summary.validation_dice):
        advice = f"Score it with gyri evaluate before you trust --model {directory}"
        print_line(f"Nothing was validated. {advice}")
        return
    is_short = len(dice) <= MAX_LISTED_REGIONS
    listed = dice if is_short else {f"{len(dice)} regions": fmean(dice.values())}
    scores = ", ".join(f"{region} {value:.3f}" for region, value in listed.items())
    print_line(f"Mean Dice on {summary.validation_cases} validation cases: {scores}")
    if unlearnt := [region for region, value in dice.items() if value < MIN_USEFUL_DICE]:
        other_count = len(unlearnt) - MAX_LISTED_REGIONS
        names = ", ".join(unlearnt[:MAX_LISTED_REGIONS]) + f" and {other_count} more" * (
            other_count > 0
        )
        print_line(
            f"It has not learnt {names}. Check the labels and {directory / 'curves.png'}, "
            "or train for longer with --resume."
        )
    else:
        print_line(f"Use it with: --model {directory}")


def run_models(arguments: Namespace) -> int:
    if not (name := arguments.name):
        _print_models_and_recipes()
    elif arguments.recipe or api.is_recipe_only(name):
        print_line(api.read_recipe_text(name).rstrip())
    elif arguments.json:
        print_line(api.read_card_text(name).rstrip())
    else:
        _print_labels(api.read_model_card(name))
    return 0


def _print_models_and_recipes() -> None:
    print_line("Trained models, for --model and --from (non-commercial research only):")
    cards = api.read_bundled_cards().items()
    rows = [[name, card.task, card.description] for name, card in cards]
    print_table(["name", "task", "description"], rows)
    print_line("\nRecipes, for gyri train:")
    recipes = api.load_bundled_recipes().items()
    rows = [[name, r.task, f"{r.parameters:,}", r.description] for name, r in recipes]
    print_table(["name", "task", "parameters", "description"], rows)


def _print_labels(card: api.ModelCard) -> None:
    lines = f"{card.name}: {card.description}", card.provenance.terms, card.provenance.limits
    print_line("\n".join(filter(None, lines)) + "\n")
    labels = card.map_labels
    groups = sorted((labels.regions | labels.groups).items(), key=lambda group: len(group[1]))
    rows = [
        [str(value), name, " ".join(g for g, members in groups if name in members and g != name)]
        for name, value in sorted(labels.values.items(), key=lambda label: label[1])
    ]
    print_table(["id", "name", "groups"], rows)
