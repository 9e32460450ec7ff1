"""What an installed gyri does, and does not do, as a process."""

import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import numpy as np
import pytest

from gyri.core import count_available_threads
from gyri.core.volume import Volume
from gyri.io.model_files import CARD, list_bundled_models, read_card, read_model_file
from scans import read_rows, save_volume

ROOT = Path(__file__).parent.parent
AUDITED_RUN = """
import os, sys

def audit_event(event, arguments):
    if event.startswith(("socket.", "urllib.", "subprocess.", "os.fork", "os.posix_spawn")):
        print("NETWORK OR SUBPROCESS:", event, arguments, flush=True)
        os._exit(9)

sys.addaudithook(audit_event)
# The wheel depends on neither. pydicom imports requests if it can, which probes for IPv6.
sys.modules["torch"] = sys.modules["requests"] = None
from gyri.cli.main import main

assert main(["demo"]) == 0
from openvino.tools.ovc import telemetry_utils

assert telemetry_utils.tm.__name__.endswith("telemetry_stub")
print(sys.modules["gyri"].__file__)
"""
CONCURRENT_FIRST_USE = """
import sys, threading
from gyri.inference.openvino_runtime import openvino

def use_openvino():
    while not started:  # Spinning keeps every thread in the queue for the interpreter.
        pass
    openvino.Type.f32.to_dtype()

sys.setswitchinterval(1e-6)
started = False
for _ in range(4):
    threading.Thread(target=use_openvino).start()
started = True
"""
FORKED_POOL = """
import multiprocessing, sys, gyri

def measure_volumes(model):
    return gyri.segment_tissue(sys.argv[1], model=model or inherited).volumes_ml

inherited = gyri.Model("tissue", threads=2)
first = measure_volumes(None)
with multiprocessing.get_context("fork").Pool(2) as pool:
    assert pool.map_async(measure_volumes, [None, inherited]).get(timeout=240) == [first] * 2
"""


def test_the_wheel_runs_the_demo_elsewhere_without_torch_network_or_home(tmp_path):
    build = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "-o", tmp_path, ROOT]
    subprocess.run(build, check=True, capture_output=True)
    (wheel,) = tmp_path.glob("*.whl")
    assert wheel.stat().st_size < 40_000_000
    site, home, work = (tmp_path / name for name in ("site", "home", "work"))
    zipfile.ZipFile(wheel).extractall(site)
    home.mkdir()
    work.mkdir()
    installed = set(site.rglob("*"))
    # OpenVINO disables its telemetry where CI is set, which would hide a leak.
    environment = {k: v for k, v in os.environ.items() if k != "CI"}
    environment |= {"PYTHONPATH": str(site), "HOME": str(home), "PYTHONDONTWRITEBYTECODE": "1"}
    # strace also sees what compiled libraries do.
    trace = ["strace", "-f", "--seccomp-bpf", "-e", "trace=network", "-o", tmp_path / "trace"]
    command = [*(trace if shutil.which("strace") else []), sys.executable, "-c", AUDITED_RUN]
    process = subprocess.run(command, cwd=work, env=environment, capture_output=True, text=True)
    assert process.returncode == 0, process.stdout + process.stderr
    assert str(site) in process.stdout
    (row,) = read_rows(work / "gyri-demo/volumes.csv")
    assert row["status"] == "ok"
    assert 2 < float(row["left_hippocampus_ml"]) < 6
    assert (list(home.iterdir()), set(site.rglob("*"))) == ([], installed)
    if shutil.which("strace"):
        assert "AF_INET" not in (tmp_path / "trace").read_text()


def test_concurrent_first_use_of_openvino_does_not_deadlock():
    process = subprocess.run(
        [sys.executable, "-c", CONCURRENT_FIRST_USE], capture_output=True, timeout=60
    )
    assert (process.returncode, process.stderr) == (0, b"")


@pytest.mark.skipif(not hasattr(os, "fork"), reason="no fork")
def test_a_model_that_has_run_works_in_forks_and_can_be_sent_to_them(brain_file):
    subprocess.run([sys.executable, "-c", FORKED_POOL, brain_file], check=True, timeout=300)


def test_closed_stdout_does_not_stop_the_run(brain_file, tmp_path):
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "gyri", "tissue", brain_file, "-o", tmp_path / "out"]
    process = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (process.returncode, process.stderr) == (0, b"")


@pytest.mark.skipif(sys.platform != "linux", reason="ulimit -v is Linux's")
@pytest.mark.parametrize("spacing", [(10, 10, 10), (3, 3, 3), (1, 1, 10)])
def test_wrong_voxel_size_is_rejected_within_2_gb(spacing, colin, tmp_path):
    path = save_volume(Volume(colin.data, np.diag([*spacing, 1.0])), tmp_path / "a.nii")
    command = [sys.executable, "-m", "gyri", "tissue", path, "-o", tmp_path / "out"]
    limit = ["sh", "-c", 'ulimit -v 2000000 && exec "$@"', "sh"]
    process = subprocess.run([*limit, *command, "--threads", "1"], capture_output=True, text=True)
    assert (process.returncode, "field of view" in process.stderr) == (1, True)


def test_a_schedulers_limit_is_respected(monkeypatch):
    monkeypatch.setenv("SLURM_CPUS_PER_TASK", "1")
    assert count_available_threads() == 1


def test_a_containers_quota_is_respected(monkeypatch, tmp_path):
    monkeypatch.setattr("gyri.core.CONTAINER_QUOTA", tmp_path / "cpu.max")
    unlimited = count_available_threads()
    for quota, threads in (("max", unlimited), ("50000", 1)):
        (tmp_path / "cpu.max").write_text(f"{quota} 100000\n")
        assert count_available_threads() == threads


@pytest.mark.parametrize("name", list_bundled_models())
def test_bundled_model_matches_its_checksums_and_states_its_terms(name):
    directory = list_bundled_models()[name]
    card = read_card(directory)
    assert {path.name for path in directory.iterdir()} == {CARD, *card.sha256}
    assert all(read_model_file(directory, card, file_name) for file_name in card.sha256)
    assert card.provenance.credits
    assert "non-commercial" in card.provenance.terms.lower()


def test_volumes_are_identical_with_the_cpu_limited_to_avx2(run, brain_file, tmp_path):
    command = [sys.executable, "-m", "gyri", "tissue", brain_file, "-o", tmp_path / "avx2"]
    subprocess.run(command, check=True, env=os.environ | {"ONEDNN_MAX_CPU_ISA": "AVX2"})
    run("tissue", brain_file, "-o", tmp_path / "native")
    limited, native = (read_rows(tmp_path / name / "volumes.csv")[0] for name in ("avx2", "native"))
    columns = "csf_ml", "gm_ml", "wm_ml"
    assert [limited[column] for column in columns] == [native[column] for column in columns]
