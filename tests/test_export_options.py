"""Exports and lesion masks as options of a run: for cohorts, for finished results, after edits."""

from pathlib import Path

import numpy as np
import pydicom
import pytest

import gyri
from fakes import (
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
from gyri.core.case import Source
from gyri.io.images import read_labels
from gyri.outputs import exports
from scans import make_dicom_slices, read_rows, reorder_axes, save_dicom, save_volume

OUTPUT = Path("out")
MNI_MAP = "_space-MNI152NLin2009cAsym_desc-tissue_dseg.nii.gz"


@pytest.fixture(autouse=True)
def segmented(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(exports, "_register_image", lambda scan, brain_mask, image: np.eye(4))
    return patch_pipeline(monkeypatch)


@pytest.fixture
def scans():
    return [write_scan(subject, Path(f"data/p{subject}/t1.nii")).parent for subject in (1, 2)]


def write_pet(subject, gain=10):
    pet = make_scan(subject).with_data((predict_tissue(subject) * gain * subject).astype("f4"))
    return save_volume(pet, Path(f"pet/p{subject}_fdg.nii"))


def read_gm_means():
    rows = read_rows(OUTPUT / "measures.csv")
    return {(r["case"], r["image"]): float(r["mean"]) for r in rows if r["region"] == "gm"}


def test_exports_are_added_to_finished_results(run, scans, segmented):
    run("anatomy", *scans, "-o", OUTPUT)
    for option in (["--freesurfer"], ["--masks", "Left Hippocampus"], ["--masks", "47"]):
        assert run("anatomy", *scans, "-o", OUTPUT, *option)[::2] == (0, "")
    assert (len(segmented), list(OUTPUT.rglob("*.old"))) == (2, [])
    labels = read_voxels(get_map_path(OUTPUT, "p2", "anatomy"))
    aseg = read_voxels(OUTPUT / "p2/p2_desc-aseg_dseg.nii.gz")
    for side, value, aseg_value in (("left", 48, 17), ("right", 47, 53)):
        mask = read_voxels(OUTPUT / f"p2/p2_label-{side}hippocampus_mask.nii.gz")
        assert mask.any()
        np.testing.assert_array_equal([mask, aseg == aseg_value], [labels == value] * 2)
    assert [row["case"] for row in read_rows(OUTPUT / "aseg.csv")] == ["p1", "p2"]
    times = {path: path.stat().st_mtime_ns for path in OUTPUT.glob("p*/*.nii.gz")}
    run("anatomy", *scans, "-o", OUTPUT, "--freesurfer")
    assert {path: path.stat().st_mtime_ns for path in times} == times


@pytest.mark.parametrize("next_case", [0, 1])
def test_exports_follow_an_edit(run, scans, next_case):
    run("tissue", scans[0], "-o", OUTPUT, "--masks", "gm", "--mni", "--measure", write_pet(1))
    path = get_map_path(OUTPUT, "p1")
    edit_map(path, 197)
    labels = read_labels(Source(path))
    save_volume(reorder_axes(labels, "PIL"), path)
    run("tissue", scans[next_case], "-o", OUTPUT)
    mask = read_voxels(OUTPUT / "p1/p1_label-gm_mask.nii.gz")
    np.testing.assert_array_equal(mask, labels.data == 2)
    mni_gm_ml = np.count_nonzero(read_voxels(OUTPUT / f"p1/p1{MNI_MAP}") == 2) / 1000
    assert (mni_gm_ml, read_gm_means()) == (pytest.approx(1.97, rel=0.15), {})


def test_images_are_measured_for_a_cohort(run, scans, segmented):
    call = "tissue", *scans, "-o", OUTPUT, "--measure"
    write_pet(1)
    status, _, errors = run(*call, "pet/{case}_fdg.*")
    assert (status, "p2: the export measure:fdg failed: 0 files match" in errors) == (1, True)
    assert [row["status"] for row in read_volume_rows(OUTPUT).values()] == ["ok", "ok"]
    write_pet(1, gain=3), write_pet(2)
    assert run(*call, "pet/{case}_fdg.*")[0] == 0
    assert run(*call, "self={directory}/t1.nii")[0] == 0
    means = read_gm_means()
    assert (means["p1", "fdg"], means["p2", "fdg"], len(means), len(segmented)) == (6, 40, 4, 2)
    assert "to both p1 and p2" in run(*call, "{directory}/../p1/t1.nii")[2]
    assert "is for one case, not 2" in run(*call, write_pet(1))[2]


def test_dicom_exports_stay_and_follow_an_edit(run, segmented):
    study = save_dicom(make_dicom_slices(make_scan(1)), Path("p"))
    call = "tissue", study, write_scan(2, Path("q.nii")), "-o", OUTPUT
    run(*call)
    errors = run(*call, "--dicom-seg", "--rtstruct")[2]
    assert ("q: gets no DICOM-SEG" in errors, "q: gets no RTSTRUCT" in errors) == (True, True)
    paths = [OUTPUT / f"p/p_desc-tissue_{suffix}.dcm" for suffix in ("dseg", "rtstruct")]
    contents = [path.read_bytes() for path in paths]
    assert (run(*call)[2], [path.read_bytes() for path in paths]) == ("", contents)
    assert len(segmented) == 2
    edit_map(get_map_path(OUTPUT, "p"), 197)
    assert ".dcm." in run(*call)[2]
    segmentation, structure_set = map(pydicom.dcmread, paths)
    assert segmentation.SegmentSequence[0].SegmentAlgorithmType == "SEMIAUTOMATIC"
    assert structure_set.Modality == "RTSTRUCT"
    assert [path.read_bytes() for path in sorted(OUTPUT.rglob("*.dcm.*.old"))] == contents
    gyri.segment_tissue(study).save("python", "p", rtstruct=True)
    assert pydicom.dcmread("python/p/p_desc-tissue_rtstruct.dcm").Modality == "RTSTRUCT"


def test_result_gives_the_exports_that_the_command_writes(scans):
    pet = write_pet(1)
    result = gyri.segment_tissue(scans[0])
    result.save(OUTPUT, "p1", mni=True, masks="gm", measure={"fdg": pet})
    for image, ending in (
        (result.get_mask("GM"), "_label-gm_mask.nii.gz"),
        (result.to_mni(), MNI_MAP),
    ):
        np.testing.assert_array_equal(image.dataobj, read_voxels(OUTPUT / f"p1/p1{ending}"))
    assert result.measure_image(pet)[1]["mean"] == read_gm_means()["p1", "fdg"] == 20
    with pytest.raises(gyri.UsageError, match="requires the anatomy regions"):
        result.to_freesurfer()
    with pytest.raises(gyri.UsageError, match="need DICOM input"):
        result.save(OUTPUT, "p1", dicom_seg=True)


@pytest.mark.parametrize("arguments", [["p/flair.nii"], ["p"], ["--flair", "p/flair.nii"]])
def test_wmh_takes_a_file_a_directory_or_sequences(run, arguments):
    write_scan(1, Path("p/flair.nii"))
    assert run("wmh", *arguments, "--name", "p", "-o", OUTPUT)[0] == 0
    row, lesions = read_volume_rows(OUTPUT)["p"], read_rows(OUTPUT / "lesions.csv")
    voxel_count = read_voxels(get_map_path(OUTPUT, "p", "wmh")).sum()
    assert float(row["wmh_ml"]) == pytest.approx(voxel_count / 100)
    assert int(row["wmh_count"]) == len(lesions) > 0
    assert ("wmh_deep_ml" in row, "lobe" in row) == (True, False)
    assert {"zone", "mni_x_mm"} <= lesions[0].keys()
    assert "rano_longest_mm" not in lesions[0]


def test_lesion_mask_is_reused_until_its_copy_is_deleted(run, scans, segmented):
    for directory in scans:
        write_mask(Path(f"masks/{directory.name}.nii"))
    assert run("wmh", *scans, "-o", OUTPUT, "--lesion-mask", "masks/{case}.nii")[0] == 0
    for options in ([], ["--force"]):
        run("wmh", *scans, "-o", OUTPUT, *options)
        labels = read_voxels(get_map_path(OUTPUT, "p1", "wmh"))
        np.testing.assert_array_equal(labels, make_half_mask())
    assert len(segmented) == 4
    (OUTPUT / "p1/p1_label-provided_desc-wmh_mask.nii.gz").unlink()
    assert "is kept as" in run("wmh", *scans, "-o", OUTPUT)[2]
    labels = read_voxels(get_map_path(OUTPUT, "p1", "wmh"))
    np.testing.assert_array_equal(labels, make_scan(1).data % 2)
    Path("masks/p2.nii").unlink()
    status, _, errors = run("wmh", *scans, "-o", "new", "--lesion-mask", "masks/{case}.nii")
    assert (status, "0 files match" in errors) == (1, True)


def test_wmh_takes_a_directory_of_unnamed_scans_as_a_cohort():
    for subject in (1, 2):
        write_scan(subject, Path(f"flairs/p{subject}.nii"))
    records = gyri.segment_cohort("wmh", "flairs", OUTPUT).records
    assert [(record.case, record.status) for record in records] == [("p1", "ok"), ("p2", "ok")]
