"""Time gyri and its peers as whole processes, side by side, and write docs/speed.md's tables.

Run it on an idle Linux machine.
"""

import argparse
import compileall
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from nibabel import Nifti1Image

import gyri
from gyri.api import DEMO_SCAN
from gyri.core.case import Source
from gyri.core.labels import SEQUENCES
from gyri.discovery import find_cases
from gyri.imaging.resampling import resize
from gyri.io.images import read_scan
from tools.benchmarks.common import RESCANS
from tools.benchmarks.pages import format_table, write_section

PAGE = "speed.md"
PEERS = Path(__file__).with_name("peers.py")
GYRI = Path(sys.executable).with_name("gyri")
COHORT_SIZES = (1, 12)
RESUMED_CASES = 10_000
AVX2_ENVIRONMENT = ("env", "ONEDNN_MAX_CPU_ISA=AVX2", "ATEN_CPU_CAPABILITY=avx2")
# A child inherits its parent's peak memory, so a small process stands between this and it.
MEASURE = """
import resource, subprocess, sys, time
started = time.perf_counter()
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
print(time.perf_counter() - started, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024)
"""


class Task(NamedTuple):
    name: str
    command: Sequence[object]
    call: Callable[[], object] | None = None
    peers: Sequence[str] = ()
    peer_inputs: Sequence[object] = ()


def measure_process(command: Sequence[object], repeats: int, output: Path) -> tuple[float, float]:
    """Return the median seconds and peak megabytes."""
    runs = []
    for _ in range(repeats):
        shutil.rmtree(output, ignore_errors=True)
        output.mkdir()
        done = subprocess.run(
            [sys.executable, "-c", MEASURE, *map(str, command)], capture_output=True, text=True
        )
        if done.returncode:
            raise SystemExit(done.stderr)
        runs.append([float(number) for number in done.stdout.split()])
    return statistics.median(run[0] for run in runs), max(run[1] for run in runs)


def time_second_call(call: Callable[[], object]) -> float:
    call()
    started = time.perf_counter()
    call()
    return time.perf_counter() - started


def _make_task(
    name: str, function: Callable[[Path], object], path: Path, output: Path, *peers: Any
) -> Task:
    command = [GYRI, name.partition(",")[0], path, "-o", output]
    return Task(name, command, partial(function, path), *peers)


def list_headline_tasks(arguments: argparse.Namespace, output: Path) -> list[Task]:
    stripped, exam = arguments.ch2bet, arguments.data / "glioma/val/BraTS2021_00005"
    sequences = [find_cases(exam, SEQUENCES)[0].get_source(name).path for name in SEQUENCES]
    return [
        _make_task("tissue, stripped", gyri.segment_tissue, stripped, output, ["nipy"], [stripped]),
        _make_task(
            "tissue, head", gyri.segment_tissue, DEMO_SCAN, output, ["deepbet_nipy"], [DEMO_SCAN]
        ),
        _make_task(
            "anatomy, head", gyri.segment_anatomy, DEMO_SCAN, output, ["synthseg"], [DEMO_SCAN]
        ),
        _make_task("tumor, median", gyri.segment_tumor, exam, output, ["segresnet"], sequences),
    ]


def list_other_tasks(arguments: argparse.Namespace, scratch: Path, output: Path) -> list[Task]:
    head, data = read_scan(Source(DEMO_SCAN)), arguments.data
    shape, fine = tuple(2 * size for size in head.data.shape), scratch / "fine.nii.gz"
    voxels = (16 * resize(head.data, shape)).astype("i2")
    Nifti1Image(voxels, head.grid.resize_to_shape(shape).affine).to_filename(fine)
    rescans = [data / "miccai/val" / name for name in RESCANS[0]]
    flair = find_cases(data / "heads/val/lj04-visit1", SEQUENCES)[0].get_source("flair").path
    tasks = [
        _make_task(name, function, path, output)
        for name, function, path in (
            ("brain, head", gyri.extract_brain, DEMO_SCAN),
            ("tissue, 0.5 mm head", gyri.segment_tissue, fine),
            ("anatomy, 3 mm FLAIR head", gyri.segment_anatomy, flair),
            ("wmh, 3 mm FLAIR head", gyri.segment_wmh, flair),
            ("tumor, large", gyri.segment_tumor, data / "glioma/val/BraTS2021_00012"),
            ("tumor, raw", gyri.segment_tumor, min((data / "lgg/val").iterdir())),
        )
    ]
    exports = ["--freesurfer", "--mni", "--masks", "hippocampus"]
    return [
        *tasks,
        Task(
            "anatomy, head, with three exports",
            [GYRI, "anatomy", DEMO_SCAN, "-o", output, *exports],
        ),
        Task(
            "change, two visits",
            [GYRI, "change", *rescans, "-o", output],
            partial(gyri.measure_change, rescans),
        ),
        Task("--help", [GYRI, "--help"]),
    ]


def time_tasks(
    arguments: argparse.Namespace, tasks: list[Task], output: Path, section: str
) -> None:
    rows, prefix = [], AVX2_ENVIRONMENT if arguments.avx2 else ()
    for task in tasks:
        seconds, megabytes = measure_process([*prefix, *task.command], arguments.repeats, output)
        call_seconds = f"{time_second_call(task.call):.2f}" if task.call else "-"
        rows.append(
            [f"**gyri {task.name}**", f"{seconds:.2f}", f"{megabytes:.0f}", call_seconds, ""]
        )
        for peer in task.peers if arguments.peers else ():
            call = [
                *prefix,
                arguments.peers,
                PEERS,
                peer,
                output / "peer.nii.gz",
                *task.peer_inputs,
            ]
            peer_seconds, peer_megabytes = measure_process(call, arguments.peer_repeats, output)
            ratio = peer_seconds / seconds
            rows.append([peer, f"{peer_seconds:.1f}", f"{peer_megabytes:.0f}", "", f"{ratio:.1f}"])
    header = ["Program", "Seconds", "Peak MB", "Python call, s", "Times gyri's time"]
    columns = len(header) - (not any(task.peers for task in tasks))
    write_section(PAGE, section, format_table(header[:columns], [row[:columns] for row in rows]))


def time_headline(arguments: argparse.Namespace, scratch: Path) -> None:
    output = scratch / "output"
    time_tasks(arguments, list_headline_tasks(arguments, output), output, "headline")


def time_commands(arguments: argparse.Namespace, scratch: Path) -> None:
    output = scratch / "output"
    time_tasks(arguments, list_other_tasks(arguments, scratch, output), output, "commands")


def time_cohort(arguments: argparse.Namespace, scratch: Path) -> None:
    rows = []
    scans = [case.get_source("t1").path for case in find_cases(arguments.data / "miccai", ["t1"])]
    for count in COHORT_SIZES:
        listed = "".join(f"c{n},{scans[n % len(scans)].absolute()}\n" for n in range(count))
        (scratch / "list.csv").write_text(f"case,t1\n{listed}")
        call = [GYRI, "anatomy", scratch / "list.csv", "-o", scratch / "output"]
        seconds, megabytes = measure_process(call, 3 if count == 1 else 1, scratch / "output")
        rows.append(["miccai", count, f"{seconds / count:.2f}", f"{megabytes:.0f}"])
    write_section(
        PAGE, "cohort", format_table(["Set", "Scans", "Seconds per scan", "Peak MB"], rows)
    )


def time_resume(arguments: argparse.Namespace, scratch: Path) -> None:
    """One result is copied under each case's name, as if all had been run."""
    output, listed = scratch / "output", scratch / "list.csv"
    scan = find_cases(arguments.data / "oasis", ["t1"])[0].get_source("t1").path.absolute()
    names = [f"case{number:05}" for number in range(RESUMED_CASES)]
    listed.write_text(f"case,t1\n{names[0]},{scan}\n")
    subprocess.run([GYRI, "tissue", listed, "-o", output], check=True)
    for name in names[1:]:
        (output / name).mkdir()
        for file in (output / names[0]).iterdir():
            copy = output / name / file.name.replace(names[0], name)
            if file.suffix == ".json":
                copy.write_text(file.read_text().replace(names[0], name))
            else:
                copy.hardlink_to(file)
    listed.write_text("case,t1\n" + "".join(f"{name},{scan}\n" for name in names))
    seconds, megabytes = measure_process(
        [GYRI, "tissue", listed, "-o", output], 3, scratch / "unused"
    )
    text = (
        f"Resuming {RESUMED_CASES:,} finished cases takes {seconds:.1f} s and {megabytes:.0f} MB."
    )
    write_section(PAGE, "resume", text)


def main() -> None:
    functions = time_headline, time_commands, time_cohort, time_resume
    sections = {function.__name__.removeprefix("time_"): function for function in functions}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="holds <set>/<split>/<case>")
    parser.add_argument("ch2bet", type=Path, help="the stripped Colin27")
    parser.add_argument("--only", nargs="+", choices=sections, default=sections)
    parser.add_argument("--peers", type=Path, help="the Python that has the peers installed")
    parser.add_argument("--avx2", action="store_true", help="limit oneDNN and torch to AVX2")
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument("--peer-repeats", type=int, default=1)
    arguments = parser.parse_args()
    compileall.compile_dir(Path(gyri.__file__).parent, quiet=1)  # As pip did for the peers.
    for name in arguments.only:
        with tempfile.TemporaryDirectory() as scratch:
            sections[name](arguments, Path(scratch))


if __name__ == "__main__":
    main()
