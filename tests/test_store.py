"""The rules of an output directory, one by one."""

import errno
import gzip
import json
import os
import shutil
import subprocess
import sys
import time
import zipfile
from pathlib import Path

import numpy as np
import pytest
import SimpleITK as sitk
from filelock import SoftFileLock

import gyri
from fakes import (
    AFFINE,
    count_gm_ml,
    edit_map,
    get_map_path,
    make_half_mask,
    make_scan,
    patch_pipeline,
    predict_tissue,
    read_volume_rows,
    read_voxels,
    write_mask,
    write_scan,
)
from gyri.batch import inputs
from gyri.core.volume import Volume
from gyri.io import model_files
from gyri.io.records import read_records
from gyri.outputs import store, transaction
from gyri.outputs.layout import sanitise_name
from scans import reorder_axes, save_volume

OUTPUT = Path("out")
MAP = get_map_path(OUTPUT, "scan")
CONCURRENT_RUN = """
import sys, time, pathlib, gyri, fakes
from gyri.batch import job

def segment_after_all_have_planned(*arguments):
    pathlib.Path(sys.argv[1]).with_name("ready").touch()
    while len(list(pathlib.Path().glob("*/ready"))) < 3:
        time.sleep(0.05)
    return fakes.fake_segment(*arguments)

job.segment_scans = segment_after_all_have_planned
gyri.segment_cohort("tissue", [sys.argv[1]], "out")
"""


@pytest.fixture(autouse=True)
def segmented(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    return patch_pipeline(monkeypatch)


@pytest.fixture
def run_tissue(run):
    return lambda *arguments: run("tissue", *arguments, "-o", OUTPUT)


@pytest.fixture
def scan():
    return write_scan(1, Path("data/scan.nii"))


@pytest.fixture(params=["same case", "other case"])
def next_input(request, scan):
    """An edit must be noticed by the next run, whether or not that run includes its case."""
    return scan if request.param == "same case" else write_scan(2, Path("other.nii"))


def write_list(**paths):
    Path("list.csv").write_text("case,t1\n" + "".join(f"{n},{p}\n" for n, p in paths.items()))
    return "list.csv"


def read_gm_ml():
    return {case: float(row["gm_ml"]) for case, row in read_volume_rows(OUTPUT).items()}


def read_cells(*columns, case="scan"):
    return tuple(read_volume_rows(OUTPUT)[case][column] for column in columns)


def predict_gm_ml(subject):
    return count_gm_ml(predict_tissue(subject))


def list_backups(pattern="*dseg.nii.gz"):
    return sorted(OUTPUT.rglob(f"{pattern}.*.old"))


def read_record(case, task="tissue"):
    return json.loads((OUTPUT / case / f"{case}_desc-{task}_dseg.json").read_text())


def test_named_case_follows_its_list(run, run_tissue):
    a, b = write_scan(1, Path("a.nii")), write_scan(2, Path("b.nii"))
    run("brain", write_list(s1=a, s2=b), "-o", OUTPUT)
    run_tissue("list.csv")
    status, _, errors = run_tissue(write_list(s1=b, s2=a))
    assert (status, read_gm_ml()) == (0, {"s1": predict_gm_ml(2), "s2": predict_gm_ml(1)})
    assert [str(path) in errors for path in list_backups()] == [True, True]
    # The other task's results were of the other subject too.
    assert (read_cells("model", case="s1"), len(list_backups("*_mask.json"))) == (("tissue",), 2)


@pytest.mark.parametrize("is_named", [False, True])
def test_moved_data_keeps_its_results(run_tissue, segmented, scan, is_named):
    run_tissue(write_list(s1=scan) if is_named else scan)
    shutil.move("data", "moved")
    for _ in range(2):
        run_tissue(write_list(s1="moved/scan.nii") if is_named else "moved/scan.nii")
    assert (len(read_gm_ml()), len(segmented), list_backups()) == (1, 1, [])


def compress_file(path, new_path):
    Path(new_path).write_bytes(gzip.compress(path.read_bytes()))
    path.unlink()
    return new_path


@pytest.mark.parametrize(
    "change_input",
    [
        lambda scan: scan.rename("data/renamed.nii"),
        lambda scan: scan.rename("moved_and_renamed.nii"),
        lambda scan: compress_file(scan, "data/scan.nii.gz"),
        lambda scan: compress_file(scan, "data/renamed.nii.gz"),
    ],
)
def test_renamed_or_recompressed_input_keeps_edit_and_rating(run_tissue, scan, change_input):
    run_tissue(scan)
    content = edit_map(MAP, 197)
    (OUTPUT / "qc.csv").write_text("case,qc\nscan,fail\n")
    new_path = change_input(scan)
    for _ in range(2):
        assert run_tissue(new_path)[0] == 0
        assert (read_gm_ml(), read_cells("corrected", "qc")) == ({"scan": 1.97}, ("true", "fail"))
    assert (MAP.read_bytes(), list_backups("*")) == (content, [])


def test_copied_input_is_another_case(run_tissue, scan):
    run_tissue(scan)
    run_tissue(shutil.copy2(scan, "data/copy.nii"))
    assert list(read_gm_ml()) == ["copy", "scan"]


def test_name_without_leading_zeros_keeps_edit_and_rating(run_tissue, scan):
    run_tissue(write_list(**{"001": scan}))
    edit_map(get_map_path(OUTPUT, "001"), 197)
    (OUTPUT / "qc.csv").write_text("case,qc\n1,fail\n")
    assert "1: is the scan of the case 001" in run_tissue(write_list(**{"1": scan}))[2]
    assert (read_gm_ml(), read_cells("qc", case="001")) == ({"001": 1.97}, ("fail",))
    run_tissue(write_list(**{"01": write_scan(2, Path("other.nii"))}))
    assert read_gm_ml() == {"001": 1.97, "01": predict_gm_ml(2)}


def test_resorted_rows_of_one_name_keep_their_results(run_tissue, segmented):
    rows = [f"p,{write_scan(subject, Path(f'{subject}.nii'))}\n" for subject in (1, 2)]
    for order in (rows, rows[::-1]):
        Path("list.csv").write_text("".join(["case,t1\n", *order]))
        run_tissue("list.csv")
    assert (read_gm_ml(), len(segmented)) == ({"p": predict_gm_ml(1), "p-2": predict_gm_ml(2)}, 2)


def test_next_patient_at_one_path_backs_up_the_first(run_tissue, scan):
    run_tissue(scan)
    content = MAP.read_bytes()
    errors = run_tissue(write_scan(2, scan))[2]
    assert read_gm_ml() == {"scan": predict_gm_ml(2)}
    assert [(path.read_bytes(), str(path) in errors) for path in list_backups()] == [
        (content, True)
    ]
    assert json.loads(list_backups("*.json")[0].read_text())["volumes_ml"]["gm"] == predict_gm_ml(1)


def test_named_case_is_not_replaced_by_another_scan_at_its_path(run_tissue, scan):
    run_tissue(scan, "--name", "s1")
    run_tissue(write_scan(2, scan))
    assert read_gm_ml() == {"s1": predict_gm_ml(1), "scan": predict_gm_ml(2)}


def test_edited_map_survives_other_options_until_deleted(run_tissue, scan):
    run_tissue(scan)
    content = edit_map(MAP, 197)
    assert "gm 2.0 mL" in run_tissue(scan)[1]
    (OUTPUT / "scan/scan_desc-tissue_dseg.png").unlink()
    for options in ([], ["--probabilities"], ["--model", "tissue-oasis"]):
        assert "(corrected)" in run_tissue(scan, *options)[1]
        assert read_cells("gm_ml", "corrected", "status") == ("1.97", "true", "ok")
        assert MAP.read_bytes() == content
    assert ">1.97<" in (OUTPUT / "scan/scan_desc-tissue_dseg.html").read_text()
    MAP.unlink()
    run_tissue(scan)
    assert (read_gm_ml(), read_cells("corrected")) == ({"scan": predict_gm_ml(1)}, ("false",))


def test_edit_is_measured_by_a_run_of_other_cases(run_tissue, scan):
    run_tissue(scan)
    edit_map(MAP, 197)
    run_tissue(write_scan(2, Path("other.nii")))
    assert (read_gm_ml()["scan"], read_record("scan")["corrected"]) == (1.97, True)
    report = OUTPUT / "scan/scan_desc-tissue_dseg.html"
    assert "un this case again" in report.read_text()
    run_tissue(scan)
    assert (read_gm_ml()["scan"], "un this case again" in report.read_text()) == (1.97, False)


def test_map_saved_in_another_axis_order_is_not_an_edit(run_tissue, scan):
    run_tissue(scan)
    save_volume(reorder_axes(Volume(predict_tissue(1), AFFINE), "LPI"), MAP)
    run_tissue(scan)
    assert read_cells("corrected") == ("false",)


@pytest.mark.parametrize("suffix", [".nii", ".nrrd"])
def test_edit_saved_in_another_format_is_used(run_tissue, next_input, scan, suffix):
    run_tissue(scan)
    variant = MAP.with_name(f"scan_desc-tissue_dseg{suffix}")
    for voxel_count in (197, 150):
        edit_map(Path("edit.nii"), voxel_count)
        sitk.WriteImage(sitk.ReadImage("edit.nii"), variant)
        for _ in range(2):
            assert run_tissue(next_input)[0] == 0
            assert read_cells("gm_ml", "corrected") == (str(voxel_count / 100), "true")
        assert count_gm_ml(read_voxels(MAP)) == voxel_count / 100


def test_decompressed_copy_never_passes_for_an_edit(run_tissue, segmented, scan):
    run_tissue(scan)
    MAP.with_suffix("").write_bytes(gzip.decompress(MAP.read_bytes()))
    run_tissue(scan)
    assert (len(segmented), read_cells("corrected")) == (1, ("false",))
    edit_map(MAP, 197)
    for _ in range(2):
        run_tissue(scan)
        assert read_gm_ml() == {"scan": 1.97}
    assert len(list_backups("*dseg.nii")) == 1


def test_two_different_edits_are_reported(run_tissue, next_input, scan):
    run_tissue(scan)
    contents = edit_map(MAP, 197), edit_map(MAP.with_suffix(""), 150)
    run_tissue(next_input)
    assert read_cells("status", "gm_ml") == ("review", "")
    assert "two formats with different labels" in read_cells("message")[0]
    assert (MAP.read_bytes(), MAP.with_suffix("").read_bytes()) == contents


def test_map_under_another_name_is_reported(run_tissue, scan):
    run_tissue(scan)
    edit_map(MAP.with_name("scan_desc-tissue_dseg_edited.nii.gz"), 197)
    assert "_edited.nii.gz: is not used" in run_tissue(scan)[2]


@pytest.mark.parametrize("copy_name", ["scan_backup", "a copy", "sub-1/anat"])
def test_copy_of_a_case_directory_is_ignored(run_tissue, scan, copy_name):
    run_tissue(scan)
    copy = shutil.copytree(OUTPUT / "scan", OUTPUT / copy_name)
    contents = {path: path.read_bytes() for path in copy.iterdir()}
    edit_map(MAP, 197)
    assert f"{copy}: is a copy of the case scan" in run_tissue(scan)[2]
    assert read_gm_ml() == {"scan": 1.97}
    assert gyri.evaluate(OUTPUT).rows[1]["volume_ml"] == pytest.approx(1.97)
    assert {path: path.read_bytes() for path in copy.iterdir()} == contents


def test_edited_lesions_are_measured_again(run):
    exam = write_scan(1, Path("p/t1ce.nii")).parent
    run("tumor", exam, "-o", OUTPUT)
    labels = np.zeros((8, 8, 8), "u1")
    labels[:2, :2, :2], labels[6, 6, 6] = 3, 2
    save_volume(Volume(labels, AFFINE), get_map_path(OUTPUT, "p", "tumor"))
    run("tumor", exam, "-o", OUTPUT)
    volumes = [
        lesion["volumes_ml"]["whole_tumor"] for lesion in read_record("p", "tumor")["lesions"]
    ]
    assert volumes == pytest.approx([0.08, 0.01])


@pytest.mark.parametrize(
    ("labels", "cause"),
    [
        (Volume(np.full((8, 8, 8), 7, "u1"), AFFINE), "7"),
        (Volume(predict_tissue(3), np.eye(4)), "grid"),
        (Volume(predict_tissue(3)[:6], AFFINE), "grid"),
        (Volume(np.zeros((8, 8, 8), "u1"), AFFINE), "empty"),
        (Volume(make_half_mask().astype("u1"), AFFINE), "binary"),
        (Volume(predict_tissue(3) / 7, AFFINE), "fraction"),
    ],
)
def test_invalid_edit_gets_no_volumes_and_stays(run_tissue, next_input, scan, labels, cause):
    run_tissue(scan)
    content = save_volume(labels, MAP).read_bytes()
    assert run_tissue(next_input)[0] == (next_input == scan)
    assert (read_cells("status", "gm_ml"), MAP.read_bytes()) == (("review", ""), content)
    assert cause in read_cells("message")[0]


def test_missing_map_is_reported_in_its_row(run_tissue, scan):
    run_tissue(scan)
    MAP.unlink()
    run_tissue(write_scan(2, Path("other.nii")))
    assert read_cells("status", "message") == ("review", "its label map is missing")


def test_failure_leaves_the_previous_result(run_tissue, scan):
    run_tissue(scan)
    content, scan_content = edit_map(MAP, 197), scan.read_bytes()
    scan.write_text("damaged")
    assert run_tissue(scan)[0] == 1
    assert read_cells("status", "gm_ml") == ("review", "1.97")
    assert "last run failed" in read_cells("message")[0]
    scan.write_bytes(scan_content)
    assert run_tissue(scan)[0] == 0
    assert (read_cells("status"), MAP.read_bytes()) == (("ok",), content)


def test_full_disk_leaves_the_previous_result_complete(run_tissue, scan, monkeypatch):
    run_tissue(scan)
    contents = {path: path.read_bytes() for path in OUTPUT.glob("scan/*")}

    def raise_disk_full(path, content):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(transaction, "write_atomically", raise_disk_full)
    assert run_tissue(scan, "--probabilities")[0] == 1
    assert {path: path.read_bytes() for path in OUTPUT.glob("scan/*")} == contents
    assert "No space" in read_cells("message")[0]


def hold_open(monkeypatch, path):
    """Deny replacing `path`, as Windows does while another program has it open."""
    replace = Path.replace

    def replace_unless_open(source, target):
        if path in (source, target):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(path))
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", replace_unless_open)


def test_open_result_file_affects_only_its_case(run_tissue, scan, monkeypatch):
    run_tissue(scan)
    with monkeypatch.context() as patch:
        hold_open(patch, OUTPUT / "scan/scan_desc-tissue_dseg.png")
        status, _, errors = run_tissue(write_scan(3, scan))
        assert (status, "close it" in errors) == (1, True)
        assert run_tissue(write_scan(2, Path("other.nii")))[0] == 0
        assert read_cells("status", "gm_ml") == ("review", "")
    assert run_tissue(scan)[0] == 0
    assert read_gm_ml() == {"other": predict_gm_ml(2), "scan": predict_gm_ml(3)}


def test_open_table_is_named_and_the_other_files_are_written(run_tissue, scan, monkeypatch):
    run_tissue(scan)
    with monkeypatch.context() as patch:
        hold_open(patch, OUTPUT / "volumes.csv")
        status, _, errors = run_tissue(write_scan(2, Path("other.nii")))
    assert (status, "volumes.csv cannot be replaced" in errors) == (1, True)
    assert "other_desc" in (OUTPUT / "index.html").read_text()
    assert (run_tissue(scan)[::2], len(read_gm_ml()), list_backups("*")) == ((0, ""), 2, [])


def test_stale_lock_without_flock_is_reported_and_times_out(run_tissue, scan, monkeypatch):
    monkeypatch.setattr(store, "FileLock", SoftFileLock)
    monkeypatch.setattr(store, "LOCK_WARNING_SECONDS", 0.02)
    monkeypatch.setattr(store, "LOCK_TIMEOUT_SECONDS", 0.02)
    (OUTPUT / store.LOCK_DIRECTORY).mkdir(parents=True)
    (OUTPUT / store.LOCK_DIRECTORY / store.ROOT_LOCK).write_text("1\nanother-machine\n")
    status, _, errors = run_tissue(scan)
    assert (status, "waiting for this lock" in errors, "not released" in errors) == (2, True, True)
    shutil.rmtree(OUTPUT / store.LOCK_DIRECTORY)
    assert run_tissue(scan)[0] == 0


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("10:30 pre?", "10_30 pre_"),
        ("AUX", "_AUX"),
        ("com1.old", "_com1.old"),
        ("auxiliary", "auxiliary"),
        ("end.", "end_"),
        ("..", "._"),
        ("../up", ".._up"),
        ("Volumes.CSV", "_Volumes.CSV"),
        ("", "_"),
    ],
)
def test_names_are_valid_on_windows_and_stay_inside_the_directory(name, expected):
    assert sanitise_name(name) == sanitise_name(expected) == expected


def test_provided_mask_is_reused(run_tissue, scan):
    run_tissue(scan)
    run_tissue(scan, "--mask", write_mask(Path("mask.nii")))
    masked = {"scan": count_gm_ml(predict_tissue(1) * make_half_mask())}
    Path("mask.nii").unlink()
    for options in ([], ["--probabilities"]):
        assert (run_tissue(scan, *options)[0], read_gm_ml()) == (0, masked)
    assert (OUTPUT / "scan/scan_label-GM_desc-tissue_probseg.nii.gz").exists()
    other_mask = save_volume(Volume(np.ones((8, 8, 8), "u1"), AFFINE), Path("other.nii"))
    assert str(OUTPUT) in run_tissue(scan, "--mask", other_mask)[2]
    assert (read_gm_ml(), len(list_backups())) == ({"scan": predict_gm_ml(1)}, 1)


@pytest.mark.parametrize(("suffix", "option"), [(".gz", []), ("", []), (".gz", ["--mask"])])
def test_edited_brain_mask_is_used_until_deleted(run_tissue, segmented, scan, suffix, option):
    run_tissue(scan)
    mask = write_mask(OUTPUT / f"scan/scan_desc-brain_mask.nii{suffix}")
    content = mask.read_bytes()
    run_tissue(write_scan(2, Path("other.nii")))
    assert (read_cells("status"), "mask was edited" in read_cells("message")[0]) == (
        ("review",),
        True,
    )
    for arguments in ([*option, mask] if option else [], []):
        assert (run_tissue(scan, *arguments)[0], mask.read_bytes()) == (0, content)
        expected_ml = count_gm_ml(predict_tissue(1) * make_half_mask())
        assert (read_cells("status", "gm_ml"), len(segmented)) == (("ok", str(expected_ml)), 3)
    for path in OUTPUT.glob("scan/*_mask.nii*"):
        path.unlink()
    run_tissue(scan)
    assert read_gm_ml()["scan"] == predict_gm_ml(1)


def test_input_is_never_overwritten(run_tissue, scan):
    run_tissue(scan)
    content = MAP.read_bytes()
    status, _, errors = run_tissue(scan, "--mask", MAP)
    assert (status, MAP.read_bytes(), "is an input" in errors) == (1, content, True)


def test_edited_table_is_backed_up(run_tissue, scan):
    run_tissue(scan)
    (OUTPUT / "volumes.csv").write_text("my notes")
    assert "is kept as" in run_tissue(scan)[2]
    assert [path.read_text() for path in list_backups("*")] == ["my notes"]


def test_concurrent_processes_each_keep_their_result():
    paths = [write_scan(subject, Path(f"d{subject}/t1.nii")) for subject in range(3)]
    python_path = os.pathsep.join([str(Path(__file__).parent), str(Path(gyri.__file__).parents[1])])
    environment = os.environ | {"PYTHONPATH": python_path}
    processes = [
        subprocess.Popen([sys.executable, "-c", CONCURRENT_RUN, path], env=environment)
        for path in paths
    ]
    assert [process.wait(120) for process in processes] == [0] * 3
    assert sorted(read_gm_ml()) == ["t1", "t1-2", "t1-3"]
    assert sorted(read_gm_ml().values()) == sorted(map(predict_gm_ml, range(3)))


def test_tasks_share_a_row_and_keep_their_own_brain_masks(run):
    exam = write_scan(1, Path("p/t1.nii")).parent
    write_scan(2, exam / "t1ce.nii")
    for task in ("tumor", "tissue", "brain", "tumor", "tissue"):
        assert run(task, exam, "-o", OUTPUT)[0] == 0
    for task, subject, threshold in (("tumor", 2, 400), ("tissue", 1, 100), ("brain", 1, 100)):
        mask = read_voxels(OUTPUT / f"p/p_desc-{task}_mask.nii.gz")
        np.testing.assert_array_equal(mask, make_scan(subject).data > threshold)
    assert (read_cells("model", case="p"), list_backups("*")) == (("survey + tissue + tumor",), [])


def test_two_models_never_share_a_column(run_tissue, scan):
    run_tissue(scan, "--model", "tissue-oasis")
    assert read_gm_ml() == {"scan": predict_gm_ml(1)}
    run_tissue(write_scan(2, Path("other.nii")))
    columns = "model", "gm_ml", "tissue-oasis_gm_ml"
    assert read_cells(*columns, case="other") == ("tissue", str(predict_gm_ml(2)), "")
    assert read_cells(*columns) == ("tissue-oasis", "", str(predict_gm_ml(1)))


def test_any_model_runs_under_its_own_task(run, scan):
    directory = shutil.copytree(gyri.Model("tissue-oasis").directory, Path("run/model"))
    card = json.loads((directory / "card.json").read_text())
    card |= {"name": "mine", "task": "shells", "traits": {}}
    card["labels"] = {"values": {"outer": 1, "middle": 2, "inner": 3}}
    (directory / "card.json").write_text(json.dumps(card))
    assert run("segment", scan, "--model", "run", "-o", OUTPUT)[0] == 0
    assert get_map_path(OUTPUT, "scan", "shells").exists()
    assert read_cells("middle_ml") == (str(predict_gm_ml(1)),)
    assert "middle" in (OUTPUT / "shells_slicer.ctbl").read_text()


def test_only_a_changed_case_is_segmented_again(run_tissue, segmented, scan):
    def count_segmentations(*options):
        segmented.clear()
        assert run_tissue(scan, *options)[0] == 0
        return len(segmented)

    calls = [], [], ["--threads", "1"], ["--force"], [], ["--model", "tissue-oasis"], []
    assert [count_segmentations(*options) for options in calls] == [1, 0, 0, 1, 0, 1, 1]
    write_scan(2, scan)
    assert [count_segmentations(), count_segmentations()] == [1, 0]
    MAP.write_bytes(MAP.read_bytes()[:100])
    assert count_segmentations() == 1
    (OUTPUT / "scan/scan_desc-tissue_dseg.html").unlink()
    assert count_segmentations() == 1


@pytest.mark.parametrize(
    ("retrained", "is_stale"),
    [("tumor", True), ("anatomy", True), ("survey", True), ("tissue-oasis", False)],
)
def test_retraining_any_model_that_ran_makes_its_results_stale(
    run, segmented, monkeypatch, retrained, is_stale
):
    cards_only = shutil.ignore_patterns("*.bin", "*.safetensors", "*.xml", "*.npz")
    bundled = shutil.copytree(model_files.BUNDLED_MODELS_DIRECTORY, "models", ignore=cards_only)
    monkeypatch.setattr(model_files, "BUNDLED_MODELS_DIRECTORY", Path(bundled).absolute())
    first, second = (write_scan(subject, Path(f"p{subject}/t1ce.nii")).parent for subject in (1, 2))
    time.sleep(0.05)  # So that the files' times can be relied on.
    run("tumor", first, second, "-o", OUTPUT)
    directory = model_files.find_model(retrained)
    model_files.write_model(directory, model_files.read_card(directory), {"graph.bin": b"new"})
    run("tumor", first, "-o", OUTPUT)
    assert len(segmented) == 2 + is_stale
    assert len({row["model_digest"] for row in read_volume_rows(OUTPUT).values()}) == 1 + is_stale


def test_failed_row_is_deleted_when_its_cause_is_fixed(run, run_tissue, scan):
    run_tissue("data/sacn.nii")
    run("tumor", scan, "-o", OUTPUT)
    run_tissue(scan)
    assert (list(read_volume_rows(OUTPUT)), read_cells("status")) == (["scan"], ("ok",))
    Path("data/bad.nii").write_text("damaged")
    run_tissue("data")
    run_tissue(scan)
    assert read_cells("status", case="bad") == ("failed",)
    Path("data/bad.nii").unlink()
    run_tissue("data")
    assert (list(read_volume_rows(OUTPUT)), (OUTPUT / "bad").exists()) == (["scan"], False)


def test_two_inputs_of_one_name_never_share_results(run_tissue, segmented, scan):
    other = write_scan(2, Path("later/scan.nii"))
    for path in (scan, other, scan, other):
        run_tissue(path)
    run_tissue(Path(shutil.move("later", "moved"), "scan.nii"))
    run_tissue("typo/scan.nii")
    statuses = {case: row["status"] for case, row in read_volume_rows(OUTPUT).items()}
    assert (statuses, len(segmented)) == ({"scan": "ok", "scan-2": "ok", "scan-3": "failed"}, 2)


def test_temporary_files_of_a_killed_run_are_deleted(run_tissue, scan):
    run_tissue(scan)
    for directory in (OUTPUT, OUTPUT / "scan"):
        (directory / f".{'0' * 32}.part").touch()
    (OUTPUT / ".mine.part").touch()
    run_tissue(scan)
    assert list(OUTPUT.rglob("*.part")) == [OUTPUT / ".mine.part"]


def test_finished_case_reads_neither_its_scan_nor_a_model(run_tissue, scan, monkeypatch):
    time.sleep(0.05)
    run_tissue(scan)
    with monkeypatch.context() as patch:
        patch.delattr(inputs, "compute_content_digest")
        patch.delattr(model_files, "read_model_file")
        assert run_tissue(scan)[0] == 0
    status = scan.stat()
    os.utime(write_scan(2, scan), ns=(status.st_atime_ns, status.st_mtime_ns))
    time.sleep(0.05)
    run_tissue(scan)
    assert read_gm_ml() == {"scan": predict_gm_ml(2)}


def test_record_of_a_newer_format_is_rejected(run_tissue, scan):
    (OUTPUT / "a").mkdir(parents=True)
    (OUTPUT / "a/a_desc-tissue_dseg.json").write_text('{"format": 99, "task": "tissue"}')
    assert "needs a newer gyri" in run_tissue(scan)[2]


def test_directory_from_release_0_1_0_opens_complete(run_tissue):
    zipfile.ZipFile(Path(__file__).parent / "stored/results-0.1.0.zip").extractall()
    old_rows, contents = read_volume_rows(OUTPUT), {p: p.read_bytes() for p in OUTPUT.glob("*/*")}
    assert len(read_records(OUTPUT)) == 6
    status, _, errors = run_tissue(write_scan(9, Path("new.nii")))
    assert (status, "mixes 2 versions of the model tissue" in errors) == (0, True)
    rows = read_volume_rows(OUTPUT)
    assert rows.keys() == {*old_rows, "new"}
    for case, row in old_rows.items():
        assert {column: rows[case][column] for column in row} == row
    assert rows["plain"]["gyri_version"] == "0.1.0"
    assert rows["plain"]["model_digest"] != rows["new"]["model_digest"]
    assert (rows["exam"]["model"], list_backups("*")) == ("brain + tumor", [])
    assert {path: path.read_bytes() for path in contents} == contents
    assert "Whole tumour" in (OUTPUT / "index.html").read_text()

    content = edit_map(get_map_path(OUTPUT, "plain"), 197)
    assert "masked: is left as it is" in run_tissue("data/plain.nii", "data/masked.nii")[2]
    new_rows = read_volume_rows(OUTPUT)
    assert (new_rows.keys(), new_rows["masked"]) == (rows.keys(), rows["masked"])
    assert new_rows["plain"]["gm_ml"] == "1.97"
    assert get_map_path(OUTPUT, "plain").read_bytes() == content
