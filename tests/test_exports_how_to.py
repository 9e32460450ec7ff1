"""Run the examples of docs/exports.md on a small BIDS data set, and check what they write."""

import contextlib
import json
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import nibabel as nib
import numpy as np
import pytest
import SimpleITK as sitk
from bids import BIDSLayout

from gyri.cli.main import main
from scans import make_transform, read_rows, reorder_axes, save_volume

PAGE = (Path(__file__).parent.parent / "docs/exports.md").read_text("utf-8")
SECTIONS = dict(re.findall(r"^## (.+?)\n(.*?)(?=^## |\Z)", PAGE, re.S | re.M))
CASE = "results/sub-01/anat/sub-01"
SPACE = "MNI152NLin2009cAsym"


def get_code(section, language):
    return "".join(re.findall(rf"```{language}\n(.*?)```", SECTIONS[section], re.S))


def run_section(section):
    """Run the section's gyri and file commands; the other programs are not installed."""
    for line in get_code(section, "sh").splitlines():
        if line.startswith("gyri "):
            assert main(shlex.split(line)[1:]) == 0
        elif line.startswith(("cp ", "find ")):
            subprocess.run(shlex.split(line), check=True)


def list_bids_errors(directory):
    command = [Path(sys.executable).with_name("bids-validator-deno"), directory, "--format", "json"]
    environment = os.environ | {"DENO_NO_UPDATE_CHECK": "1"}
    output = subprocess.run(command, capture_output=True, env=environment).stdout
    return [i for i in json.loads(output)["issues"]["issues"] if i["severity"] == "error"]


@pytest.fixture(scope="module", autouse=True)
def working_directory(head, tmp_path_factory):
    with contextlib.chdir(tmp_path_factory.mktemp("exports")):
        save_volume(reorder_axes(head, "PIL"), Path("bids/sub-01/anat/sub-01_T1w.nii.gz"))
        pet = head.with_data(head.data / np.float32(100)).apply_transform(
            make_transform((5, 0, 3), 8)
        )
        save_volume(pet, Path("bids/sub-01/pet/sub-01_pet.nii.gz"))
        Path("bids/dataset_description.json").write_text('{"Name": "x", "BIDSVersion": "1.10.0"}')
        yield


def test_freesurfer():
    run_section("FreeSurfer")
    aseg = nib.load(f"{CASE}_desc-aseg_dseg.nii.gz")
    centroid = nib.affines.apply_affine(aseg.affine, np.argwhere(aseg.get_fdata() == 17).mean(0))
    assert centroid == pytest.approx([-25, -22, -13], abs=6)
    [aseg_row], [row] = (read_rows(Path("results", name)) for name in ("aseg.csv", "volumes.csv"))
    expected = 1000 * float(row["left_hippocampus_ml"])
    assert float(aseg_row["Left-Hippocampus"]) == pytest.approx(expected)


def test_mni_and_nilearn():
    run_section("MNI space")
    options = dict(re.findall(r" -([iort]) (\S+)", get_code("MNI space", "sh").split("\n", 1)[1]))
    scan, reference = sitk.ReadImage(options["i"]), sitk.ReadImage(options["r"])
    sitk.WriteImage(sitk.Resample(scan, reference, sitk.ReadTransform(options["t"])), options["o"])
    namespace = {}
    exec(get_code("nilearn", "python"), namespace)
    means = namespace["means"]
    assert means["left_cerebral_white_matter"] > 1.2 * means["left_hippocampus"]
    assert means["left_hippocampus"] > 1.5 * means["left_lateral_ventricle"]


def test_measure():
    run_section("Statistics of a PET or ADC map")
    means = {row["region"]: row["mean"] for row in read_rows(Path("results/measures.csv"))}
    scan = nib.load("bids/sub-01/anat/sub-01_T1w.nii.gz").get_fdata()
    labels = nib.load(f"{CASE}_desc-anatomy_dseg.nii.gz").get_fdata()
    assert float(means["left_putamen"]) == pytest.approx(scan[labels == 58].mean() / 100, rel=0.02)


def test_fmriprep_query_finds_only_the_dseg(head):
    run_section("fMRIPrep")
    layout = BIDSLayout("tissue", validate=False, config=["bids", "derivatives"])
    query = {"subject": "01", "datatype": "anat", "space": None, "extension": [".nii.gz", ".nii"]}
    [dseg] = layout.get(**query, desc=None, suffix="dseg")
    assert not layout.get(**query, desc="brain", suffix="mask")
    image = nib.load(dseg.path)
    np.testing.assert_allclose(image.affine, head.affine, atol=1e-4)
    gm, wm, csf = (head.data[image.get_fdata() == value].mean() for value in (1, 2, 3))
    assert wm > gm > csf


def test_radiomics_masks(data):
    Path("exam").mkdir()
    for sequence in ("flair", "t1", "t1ce", "t2"):
        [scan] = (data / "glioma/val/BraTS2021_00005").glob(f"*_{sequence}.nii.gz")
        Path("exam", f"{sequence}.nii.gz").symlink_to(scan)
    run_section("Masks and radiomics")
    scan_path, mask_path = re.findall(r'"(.+?)"', get_code("Masks and radiomics", "python"))
    statistics = sitk.LabelStatisticsImageFilter()
    statistics.Execute(sitk.ReadImage(scan_path), sitk.ReadImage(mask_path))
    [row] = read_rows(Path("tumour/volumes.csv"))
    assert statistics.GetCount(1) / 1000 == pytest.approx(float(row["whole_tumor_ml"]))


def test_outputs_are_valid_bids():
    exports = ["--mni", "--masks", "left_hippocampus", "--freesurfer"]
    assert main(["anatomy", "bids", "-o", "results", *exports]) == 0
    assert main(["tissue", "bids", "-o", "results", "--mni"]) == 0
    assert Path(f"{CASE}_space-{SPACE}_desc-tissue_dseg.nii.gz").is_file()
    assert list_bids_errors("results") == []
    invalid = Path(f"{CASE}_invalid.nii.gz")
    invalid.write_bytes(Path(f"{CASE}_dseg.nii.gz").read_bytes())
    assert list_bids_errors("results")
    invalid.unlink()
