"""Many cases in one run: failures, resuming, clusters and BIDS."""

import errno
import json
import os
import signal
import subprocess
import sys
import threading
import time
from pathlib import Path

import nibabel as nib
import numpy as np
import pytest
from distributed import Client, LocalCluster

import gyri
from fakes import get_map_path, make_scan, patch_pipeline, read_volume_rows, write_scan
from gyri import batch
from gyri.outputs import transaction
from scans import save_volume

OUTPUT = Path("out")
LOCAL_CLUSTER = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 1}


@pytest.fixture(autouse=True)
def use_empty_directory(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def segmented(monkeypatch):
    return patch_pipeline(monkeypatch)


@pytest.fixture
def scan():
    return write_scan(1, Path("scan.nii"))


def read_statuses():
    return {case: row["status"] for case, row in read_volume_rows(OUTPUT).items()}


def wait_until(condition, timeout_seconds=120):
    deadline = time.monotonic() + timeout_seconds
    while not (value := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return value


def test_invalid_files_get_one_line_each_and_the_rest_finish(run, brain_file):
    Path("cut.nii.gz").write_bytes(brain_file.read_bytes()[:9000])
    Path("text.nii").write_text("hello")
    Path("empty").mkdir()
    invalid = "gone.nii", "cut.nii.gz", "text.nii", "empty"
    status, _, errors = run("tissue", *invalid, brain_file, "-o", OUTPUT, "--probabilities")
    assert (status, len(errors.splitlines())) == (1, 4)
    assert all(f"{path}: " in errors for path in invalid)
    failures = dict.fromkeys(("gone", "cut", "text", "empty"), "failed")
    assert read_statuses() == failures | {"scan": "ok"}
    assert list(OUTPUT.rglob("*dseg.nii.gz")) == [get_map_path(OUTPUT, "scan")]
    labels, image = nib.load(get_map_path(OUTPUT, "scan")), nib.load(brain_file)
    assert (labels.shape, labels.get_data_dtype()) == (image.shape, np.uint8)
    np.testing.assert_array_equal(labels.affine, image.affine)
    record = json.loads((OUTPUT / "scan/scan_desc-tissue_dseg.json").read_text())
    assert (record["models"][0]["name"], record["version"]) == ("tissue", gyri.__version__)
    gm = nib.load(OUTPUT / "scan/scan_label-GM_desc-tissue_probseg.nii.gz").get_fdata()
    voxel_ml = np.prod(image.header.get_zooms()) / 1000
    assert record["volumes_ml"]["gm"] == pytest.approx(gm.sum() * voxel_ml, rel=1e-3)
    assert (OUTPUT / "tissue_itksnap.label").read_text().splitlines()[2].endswith('"gm"')


def test_same_command_finishes_after_a_full_disk(run, segmented, scan, monkeypatch):
    write = transaction.write_atomically

    def write_only_images(path, content):
        if not path.name.endswith(".nii.gz"):
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        write(path, content)

    with monkeypatch.context() as patch:
        patch.setattr(transaction, "write_atomically", write_only_images)
        status, _, errors = run("tissue", scan, "-o", OUTPUT)
    assert (status, read_statuses(), "No space" in errors) == (1, {"scan": "failed"}, True)
    assert not get_map_path(OUTPUT, "scan").exists()
    assert run("tissue", scan, "-o", OUTPUT)[0] == 0


def test_same_command_finishes_after_a_kill(head):
    scans = [save_volume(head, Path(f"s{number}.nii")) for number in range(3)]
    command = [sys.executable, "-m", "gyri", "brain", *scans, "-o", OUTPUT, "--threads", "1"]
    with subprocess.Popen(command) as process:
        first_record, *_ = wait_until(lambda: list(OUTPUT.glob("*/*.json")))
        process.kill()
    written_ns = first_record.stat().st_mtime_ns
    assert len(list(OUTPUT.glob("*/*.json"))) < 3
    subprocess.run(command, check=True)
    assert list(read_statuses().values()) == ["ok"] * 3
    assert first_record.stat().st_mtime_ns == written_ns


def test_cluster_survives_the_loss_of_a_worker(head):
    scans = [save_volume(head, Path(f"s{number}.nii")) for number in range(4)]
    with LocalCluster(n_workers=2, **LOCAL_CLUSTER) as cluster, Client(cluster) as client:
        worker, pid = next(iter(client.run(os.getpid).items()))

        def kill_when_busy():
            wait_until(lambda: client.processing().get(worker))
            os.kill(pid, signal.SIGKILL)

        killer = threading.Thread(target=kill_when_busy, daemon=True)
        killer.start()
        cohort = gyri.segment_cohort("brain", scans, OUTPUT, scheduler=cluster.scheduler_address)
        assert not killer.is_alive()
    assert [record.status for record in cohort.records] == ["ok"] * 4
    assert len({record.volumes_ml["icv"] for record in cohort.records}) == 1


def test_scheduler_that_stops_fails_no_case(run, segmented, scan):
    time.sleep(0.05)  # So that the file's time can be relied on.
    run("tissue", scan, "-o", OUTPUT)
    other = write_scan(2, Path("other.nii"))
    with LocalCluster(n_workers=0, **LOCAL_CLUSTER) as cluster:

        def stop_after_submission():
            wait_until(lambda: cluster.scheduler.tasks)
            cluster.close()

        threading.Thread(target=stop_after_submission, daemon=True).start()
        address = cluster.scheduler_address
        status, _, errors = run("tissue", scan, other, "-o", OUTPUT, "--scheduler", address)
    assert (status, "the Dask scheduler stopped" in errors) == (2, True)
    assert read_statuses() == {"scan": "ok"}


def test_scheduler_without_workers_is_reported_and_times_out(run, scan, monkeypatch):
    monkeypatch.setattr(batch, "WORKER_POLL_SECONDS", 0.05)
    monkeypatch.setattr(batch, "WORKER_TIMEOUT_SECONDS", 0.1)
    with LocalCluster(n_workers=0, **LOCAL_CLUSTER) as cluster:
        address = cluster.scheduler_address
        status, _, errors = run("tissue", scan, "-o", OUTPUT, "--scheduler", address)
    assert (status, "no Dask worker; waiting" in errors, "start one" in errors) == (2, True, True)
    assert read_statuses() == {}


def write_bids_dataset(*stems):
    for subject, stem in enumerate(stems):
        entities = [entity for entity in stem.split("_") if entity.startswith(("sub-", "ses-"))]
        write_scan(subject, Path("bids", *entities, "anat", f"{stem}.nii.gz"))
    Path("bids/dataset_description.json").write_text('{"Name": "x", "BIDSVersion": "1.9.0"}')


def test_bids_input_gives_a_derivative_data_set(run, segmented):
    from bids import BIDSLayout

    write_bids_dataset("sub-1_ses-a_T1w", "sub-1_ses-b_T1w", "sub-2_ses-a_T1w")
    call = "tissue", "bids", "-o", "bids/derivatives/gyri"
    assert run(*call, "--participant", "sub-1", "--session", "b")[0] == 0
    assert run(*call, "--participant", "2")[0] == 0
    layout = BIDSLayout("bids", derivatives=True)
    for description in ("tissue", None):  # fMRIPrep queries for a dseg without a desc.
        files = layout.get(suffix="dseg", desc=description, extension=".nii.gz")
        sessions = [(file.entities["subject"], file.entities["session"]) for file in files]
        assert sessions == [("1", "b"), ("2", "a")]
    report = Path(files[0].dirname, "sub-1_ses-b_desc-tissue_dseg.html").read_text()
    assert 'href="../../../index.html"' in report
    assert "no case is of sub-9" in run(*call, "--participant", "9")[2]
    assert "is a BIDS data set" in run("tissue", "bids", "-o", "bids")[2]


def test_bids_app_call(run, segmented):
    write_bids_dataset("sub-01_T1w", "sub-02_T1w")
    assert "segment the cases first" in run("bids", OUTPUT, "group")[2]
    assert "is not a BIDS data set" in run(".", OUTPUT, "participant")[2]
    exports = "--freesurfer", "--masks", "hippocampus", "gm"
    assert run("bids", OUTPUT, "participant", "--participant-label", "02", *exports)[0] == 0
    for ending in ("desc-aseg_dseg", "label-hippocampus_mask", "label-gm_mask", "dseg"):
        assert (OUTPUT / f"sub-02/anat/sub-02_{ending}.nii.gz").exists()
    call = "--task", "tissue", "--participant_label", "sub-01", "--n_cpus", "1"
    assert run("bids", OUTPUT, "participant", *call)[0] == 0
    (OUTPUT / "volumes.csv").unlink()
    assert run("bids", OUTPUT, "group")[:2] == (0, "2 ok. See out/index.html and out/volumes.csv\n")
    models = [row["model"] for row in read_volume_rows(OUTPUT).values()]
    assert (models, len(segmented)) == (["tissue", "anatomy + tissue"], 3)


def test_every_output_passes_the_bids_validator(run, segmented):
    validator = Path(sys.executable).with_name("bids-validator-deno")
    if not validator.exists():
        pytest.skip("bids-validator-deno is not installed")
    stems = "sub-1_T1w", "sub-1_FLAIR", "sub-2_acq-x_run-1_inv-2_MP2RAGE", "sub-3_flip-1_T1w"
    write_bids_dataset(*stems)
    save_volume(
        make_scan(9).apply_transform(np.diag([1, 1, 1.2, 1])),
        Path("bids/sub-1/anat/sub-1_ce-gd_T1w.nii.gz"),
    )
    Path("bids/sub-4/anat").mkdir(parents=True)
    Path("bids/sub-4/anat/sub-4_T1w.nii").write_text("damaged")
    run("tissue", "bids", "-o", OUTPUT, "--mni", "--probabilities", "--masks", "gm")
    one_subject = "bids", "-o", OUTPUT, "--participant", "1"
    assert run("anatomy", *one_subject, "--freesurfer")[0] == 0
    assert run("tumor", *one_subject, "--save-aligned")[0] == 0
    assert {"sub-2_acq-xinv2_run-1", "sub-3_acq-flip1"} < read_statuses().keys()
    assert list(OUTPUT.rglob("*_space-aligned_*"))
    completed = subprocess.run([validator, OUTPUT, "--json"], capture_output=True, text=True)
    issues = json.loads(completed.stdout)["issues"]["issues"]
    assert [issue for issue in issues if issue["severity"] == "error"] == []


def test_names_stay_text_and_inside_the_directory(run, segmented, scan):
    names = "=1+1&amp;'x'", "../up", "volumes.csv"
    Path("list.csv").write_text("case,t1\n" + "".join(f"{name},{scan}\n" for name in names))
    assert run("tissue", "list.csv", "-o", OUTPUT)[0] == 0
    assert set(read_statuses()) == {"'=1+1&amp;'x'", ".._up", "_volumes.csv"}


def test_unrecognised_scan_in_an_exam_needs_review(run, segmented):
    write_scan(1, Path("exam/t1.nii"))
    run("tumor", "exam", "-o", OUTPUT)
    write_scan(2, Path("exam/series7.nii"))
    assert "not used: series7.nii" in gyri.segment_tumor("exam").message
    run("tumor", "exam", "-o", OUTPUT)
    assert read_statuses() == {"exam": "review"}


def test_exam_needs_a_directory_of_named_files(run):
    path = write_scan(1, Path("exam/scan.nii"))
    assert "one file is not an exam" in run("tumor", path, "-o", OUTPUT)[2]
    assert "no file is named as flair" in run("tumor", path.parent, "-o", OUTPUT)[2]


def test_unwritable_output_directory_is_rejected(run, scan):
    status, _, errors = run("tissue", scan, "-o", scan / "out")
    assert (status, "cannot be written" in errors) == (2, True)
