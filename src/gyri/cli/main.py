"""The commands' arguments and exit statuses. Nothing slow is imported until a handler runs."""

import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path

from gyri import api
from gyri.cli import commands
from gyri.cli.console import log_to_terminal, print_error
from gyri.cli.startup import prepare_process
from gyri.errors import GyriError, InputError

FAILED, USAGE_ERROR, INTERRUPTED = 1, 2, 130
DEVICES = "auto", "cpu", "cuda"
ANALYSIS_LEVELS = "participant", "group"
INPUT_HELP = "a scan, a DICOM directory or zip, a directory of cases, a BIDS data set or a CSV list"
PATTERN_HELP = "for a cohort, a path with {case} or {directory} in it"
SEGMENT_COMMANDS = {
    "tissue": "any scan to 1 CSF, 2 grey matter, 3 white matter, 4 mass",
    "anatomy": "any scan to 132 regions, their lobes and groups, and cortical thickness",
    "wmh": "a FLAIR, T1 or T2 to white-matter lesions",
    "tumor": "a glioma exam to 1 core, 2 oedema or infiltration, 3 enhancing, 4 cavity",
    "brain": "a head to its intracranial mask",
    "segment": "run any model, such as one that you trained",
}
SEQUENCE_OPTIONS = {
    "wmh": ("flair", "t1", "t2"),
    "tumor": commands.EXAM_SEQUENCES,
    "segment": commands.EXAM_SEQUENCES,
}


def positive_integer(text: str) -> int:
    """argparse prints this function's name in its error message."""
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def positive_number(text: str) -> float:
    if not 0 < float(text) < float("inf"):
        raise ValueError(text)
    return float(text)


def build_parser() -> ArgumentParser:
    parser = ArgumentParser(
        prog="gyri",
        description="Segment brain MRI. For research, not diagnosis.",
        epilog="As a BIDS App: gyri BIDS_DIR OUTPUT_DIR {participant,group}. "
        "Exit status: 0 if every case has a result, 1 if some failed, 2 for a wrong call.",
    )
    parser.add_argument("--version", action="version", version=f"gyri {api.__version__}")
    subparsers = parser.add_subparsers(required=True, metavar="COMMAND", dest="command")

    def add_command(
        name: str, handler: commands.Handler, summary: str, output: str | None = "DIR"
    ) -> ArgumentParser:
        command = subparsers.add_parser(name, help=summary, description=summary)
        command.set_defaults(handler=handler, output=None, verbose=False)
        if output:
            command.add_argument(
                "-o", "--output", type=Path, required=name != "demo", metavar=output
            )
            _add_process_options(command)
        return command

    add_command("demo", commands.run_demo, "tissue and anatomy of the bundled head")
    for name, summary in SEGMENT_COMMANDS.items():
        _add_segment_options(add_command(name, commands.run_segment, summary), name)
    summary = "longitudinal change between the visits of a subject or a study"
    _add_change_options(add_command("change", commands.run_change, summary))
    _add_evaluate_options(add_command("evaluate", commands.run_evaluate, "score label maps", "CSV"))
    _add_train_options(
        add_command("train", commands.run_train, "train or fine-tune a model", "RUN")
    )
    models = add_command("models", commands.run_models, "list the bundled models and recipes", None)
    models.add_argument("name", nargs="?", help="print this model's labels, or else this recipe")
    formats = models.add_mutually_exclusive_group()
    formats.add_argument("--json", action="store_true", help="print the model's whole card")
    formats.add_argument("--recipe", action="store_true", help="print the model's recipe")
    return parser


def build_bids_app_parser() -> ArgumentParser:
    parser = ArgumentParser(prog="gyri", description="Segment a BIDS data set, as a BIDS App.")
    parser.set_defaults(handler=commands.run_bids_app, command="bids-app")
    add = parser.add_argument
    add("bids_directory", type=Path, metavar="BIDS_DIR")
    add("output", type=Path, metavar="OUTPUT_DIR")
    add("level", choices=ANALYSIS_LEVELS, help="group rebuilds the tables and the cohort page")
    tasks = [name for name in SEGMENT_COMMANDS if name != "segment"]
    add("--task", nargs="+", choices=tasks, default=["anatomy", "tissue"], dest="tasks")
    add("--force", action="store_true", help="mark for review what the QC rules would reject")
    add("--device", choices=DEVICES, default="cpu")
    add("--probabilities", action="store_true", help="also write a probability map per region")
    add("--skip-bids-validator", "--skip_bids_validator", action="store_true", help="no effect")
    _add_export_options(parser, has_aseg=True)
    _add_cohort_options(parser)
    _add_process_options(parser, "--n-cpus", "--n_cpus", "--nprocs")
    return parser


def _add_process_options(parser: ArgumentParser, *thread_aliases: str) -> None:
    add = parser.add_argument
    summary = "default: all the cores that it may use"
    add("--threads", *thread_aliases, type=positive_integer, metavar="N", help=summary)
    add("-v", "--verbose", action="store_true", help="print what each step does")


def _add_model_options(parser: ArgumentParser, *, requires_model: bool = False) -> None:
    add = parser.add_argument
    summary = "a bundled model's name or a training run's directory"
    add("--model", required=requires_model, help=summary)
    add("--series", action="append", default=[], metavar="[SEQUENCE=]N", help="of a DICOM study")
    add("--force", action="store_true", help="mark for review what the QC rules would reject")
    add("--device", choices=DEVICES, default="cpu")


def _add_segment_options(parser: ArgumentParser, command: str) -> None:
    parser.set_defaults(task=None if command == "segment" else command)
    add, sequences = parser.add_argument, SEQUENCE_OPTIONS.get(command, ())
    add("inputs", nargs="*" if sequences else "+", type=Path, metavar="INPUT", help=INPUT_HELP)
    for sequence in sequences:
        add(f"--{sequence}", type=Path, metavar="FILE", help="in place of INPUT")
    _add_model_options(parser, requires_model=command == "segment")
    add("--name", help="the case's name, in place of its file's or directory's")
    if command not in ("brain", "tumor"):
        summary = f"your own white-matter lesions; {PATTERN_HELP}"
        add("--lesion-mask", type=Path, metavar="FILE", help=summary)
    if sequences:
        add("--save-aligned", action="store_true", help="also write the registered, stripped scans")
        add("--with-tissue", action="store_true", help="also segment the tissue around the lesions")
    if command != "brain":
        add("--mask", type=Path, metavar="FILE", help=f"your own brain mask; {PATTERN_HELP}")
        add("--probabilities", action="store_true", help="also write a probability map per region")
        _add_export_options(parser, has_aseg=command in ("anatomy", "segment"))
    add("--dicom-seg", action="store_true", help="also write DICOM-SEG, with the patient's tags")
    add("--rtstruct", action="store_true", help="also write RTSTRUCT, with the patient's tags")
    _add_cohort_options(parser)


def _add_export_options(parser: ArgumentParser, *, has_aseg: bool) -> None:
    add = parser.add_argument
    if has_aseg:
        add("--freesurfer", action="store_true", help="also write an aseg in FreeSurfer's ids")
    add("--mni", action="store_true", help="also write the maps in MNI space, and the transform")
    summary = "also write a binary mask of each label or group"
    add("--masks", nargs="+", action="extend", default=[], metavar="REGION", help=summary)
    summary = f"the mean, median and SD of a PET, ADC or other map in each region; {PATTERN_HELP}"
    add("--measure", action="append", default=[], metavar="[NAME=]IMAGE", help=summary)


def _add_cohort_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    for entity in ("participant", "session"):
        names = f"--{entity}", f"--{entity}-label", f"--{entity}_label"
        add(*names, nargs="+", action="extend", default=[], metavar="LABEL", help="only these")
    summary = "copy these identifying columns of your tables too"
    add("--keep-columns", nargs="+", action="extend", default=[], metavar="COLUMN", help=summary)
    add("--scheduler", metavar="ADDRESS", help="run the cases on this Dask cluster")


def _add_change_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    summary = "earliest first; or a CSV list or BIDS data set"
    add("visits", nargs="+", type=Path, metavar="VISIT", help=summary)
    add("--task", help="tissue, anatomy, wmh or tumor; default: tumor with a T1ce, else tissue")
    _add_model_options(parser)
    summary = "default: the DICOM's or the list's"
    add("--dates", nargs="+", default=[], metavar="YYYY-MM-DD", help=summary)
    summary = "a name for each visit"
    add(
        "--name", nargs="+", action="extend", default=[], dest="names", metavar="NAME", help=summary
    )
    summary = "the name or number of each visit that is the first after a resection"
    add("--resection", nargs="+", action="extend", default=[], metavar="VISIT", help=summary)
    _add_cohort_options(parser)


def _add_evaluate_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("predictions", type=Path, help="an output directory, or any label maps")
    add("references", nargs="?", type=Path, help="a data set; without it, volumes are measured")
    add("--task", metavar="NAME", help="default: from gyri's records")
    add("--labels", metavar="NAME", help="which file of a case is the reference")
    add("--scheme", metavar="NAME", help="what the references' values mean")
    add("--prediction-scheme", metavar="NAME", help="the same for another tool's predictions")
    add("--inside-reference", action="store_true", help="score only voxels labelled there")
    planes = "axial", "coronal", "sagittal"
    add("--per-slice", nargs="?", const="axial", choices=planes, help="also average over slices")
    summary = "of surface Dice; default: 1"
    add("--tolerance", type=positive_number, default=1.0, metavar="MM", help=summary)
    add("--against", type=Path, metavar="PREDICTIONS", help="compare with a second method")


def _add_train_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("recipe", help="a bundled recipe's name or a TOML file")
    add("dataset", type=Path)
    add("--from", dest="start_from", metavar="MODEL", help="start from this model's weights")
    add_budget = parser.add_mutually_exclusive_group().add_argument
    add_budget("--minutes", type=positive_number, metavar="N", help="a budget in time")
    add_budget("--steps", type=positive_integer, metavar="N", help="a budget that repeats exactly")
    add("--resume", action="store_true", help="continue from the run's last checkpoint")
    add("--device", choices=DEVICES, default="auto")
    add("--cache", type=Path, metavar="DIR", help="for prepared cases; default: RUN/cache")
    add("--set", action="append", default=[], metavar="KEY=VALUE", help="override a setting")


def parse_arguments(argv: Sequence[str]) -> Namespace:
    """A BIDS App call has no command: its third argument is the analysis level."""
    # A data set may be named like a command, but every command that reads scans needs -o.
    has_output_option = any(word.startswith(("-o", "--out")) for word in argv)
    is_bids_app = not has_output_option and any(word in ANALYSIS_LEVELS for word in argv[2:])
    return (build_bids_app_parser() if is_bids_app else build_parser()).parse_args(argv)


def main(argv: Sequence[str] | None = None, *, owns_process: bool = False) -> int:
    arguments = parse_arguments(sys.argv[1:] if argv is None else argv)
    try:
        if owns_process:
            prepare_process(arguments)
        with log_to_terminal(verbose=arguments.verbose):
            return int(arguments.handler(arguments))
    except GyriError as error:
        print_error(str(error))
        return FAILED if isinstance(error, InputError) else USAGE_ERROR
    except OSError as error:
        print_error(f"{error.filename or arguments.output}: {error.strerror}")
        return FAILED
    except MemoryError:
        print_error("there is not enough memory")
        return FAILED
    except KeyboardInterrupt:
        print_error("interrupted; what was finished is kept")
        return INTERRUPTED


def run() -> None:
    status = main(owns_process=True)
    if {"torch", "matplotlib"} & sys.modules.keys():
        sys.exit(status)  # These have exit handlers that must run.
    os._exit(status)  # Everything is flushed, and unloading the libraries is slow.
