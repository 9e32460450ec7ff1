"""The Python interface: what each function accepts, and its documented examples."""

import doctest
import inspect
import logging
import pickle
import re
import typing
from dataclasses import fields
from pathlib import Path

import nibabel as nib
import numpy as np
import pandas as pd
import pytest
import SimpleITK as sitk
from matplotlib.figure import Figure

import gyri
from fakes import (
    make_scan,
    patch_longitudinal_pipeline,
    patch_pipeline,
    predict_tissue,
    read_volume_rows,
    write_mask,
    write_scan,
)
from gyri.imaging.resampling import resize
from gyri.outputs import exports
from scans import assert_same_scan, compute_dice, make_transform, save_volume, to_image

PUBLIC_OBJECTS = [getattr(gyri, name) for name in gyri.__all__ if name != "__version__"]
FUNCTIONS = list(filter(inspect.isfunction, PUBLIC_OBJECTS))
OPTION_NAMES = {field.name for field in fields(gyri.Options)}
EXAMPLES = {
    test.name: test
    for public_object in PUBLIC_OBJECTS
    for test in doctest.DocTestFinder().find(public_object, globs={})
    if test.examples
}


@pytest.fixture
def result(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    patch_pipeline(monkeypatch)
    return gyri.segment_tissue(to_image(make_scan(1)), probabilities=True)


def test_scans_and_masks_in_every_form(result):
    itk_image = sitk.ReadImage(write_scan(1, Path("t1.nii")))
    for scan in (itk_image, result, result.scan, pickle.loads(pickle.dumps(result))):
        assert_same_scan(gyri.segment_tissue(scan).labels, result.labels)
    for mask in (result, result.brain, result.brain_image):
        masked = gyri.segment_tissue(result, mask=mask)
        assert (masked.mask_origin, masked.volumes_ml["icv"]) == ("given", result.volumes_ml["icv"])
    assert isinstance(result.probability_images["gm"], nib.Nifti1Image)
    assert gyri.segment_tumor(t1=result, flair=itk_image).card.task == "tumor"
    lesions = gyri.segment_wmh(itk_image)
    assert_same_scan(
        gyri.segment_wmh(flair=make_scan(2), lesion_mask=lesions).labels, lesions.labels
    )


def test_keywords_override_options(result):
    options = gyri.Options(probabilities=True)
    assert list(gyri.segment_tissue(result, options).probabilities) == ["gm"]
    assert not gyri.segment_tissue(result, options, probabilities=False).probabilities


def test_cohort_takes_every_option(result):
    assert inspect.signature(gyri.segment_cohort).parameters.keys() >= OPTION_NAMES
    scan, mask = write_scan(1, Path("scan.nii")), nib.load(write_mask(Path("mask.nii")))
    model, records, notices = gyri.Model("tissue", threads=1), [], []
    cohort = gyri.segment_cohort(
        "tissue", [scan], "out", model=model, mask=mask, name="s1", on_record=records.append
    )
    (record,) = cohort.records
    assert (record.case, record.mask, record.device, records) == ("s1", "given", "cpu", [record])
    assert record.runtime.startswith("openvino 20")
    options = gyri.Options(model=model, name="s1")
    gyri.segment_cohort(None, write_scan(2, scan), "out", options, on_notice=notices.append)
    assert [notice.startswith("s1: what this replaced is kept") for notice in notices] == [True]


def test_results_are_scored_without_being_saved(result):
    truth = result.labels.with_data(np.minimum(result.labels.data, 2))
    path = save_volume(truth, Path("truth/scan_seg.nii"))
    cohort = gyri.segment_cohort("tissue", write_scan(1, Path("scan.nii")), "out")
    expected = [1, compute_dice(result.labels.data == 2, truth.data == 2), 0]
    for predictions, references in (
        *((result, form) for form in (path, path.parent, nib.load(path), sitk.ReadImage(path))),
        (cohort, path.parent),
        (result.image, truth),
    ):
        frame = pd.DataFrame(gyri.evaluate(predictions, references, task="tissue").rows)
        assert frame.dice.tolist() == pytest.approx(expected)
    assert gyri.evaluate(result).rows[1]["volume_ml"] == pytest.approx(result.volumes_ml["gm"])
    save_volume(truth, Path("truth/other_seg.nii"))
    with pytest.raises(gyri.UsageError, match="against one label map"):
        gyri.evaluate(result, path.parent)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda r: gyri.segment_tissue(r.scan.data), "not ndarray; give an array its geometry"),
        (lambda r: gyri.segment_tissue(r, mask=[1]), "a mask must be a path, a nibabel"),
        (lambda r: gyri.segment_tissue(r, lesion_mask=r), "must be of lesions, not of tissue"),
        (lambda r: gyri.segment_tissue(r, "tissue"), "options must be a gyri.Options"),
        (lambda r: gyri.segment_tissue(r, gyri.Options(mni=True)), "mni does not apply"),
        (lambda r: gyri.segment_tumor(flair=3), "a scan must be a path"),
        (lambda r: gyri.segment_tumor(), "either exam or any of flair"),
        (lambda r: gyri.segment(r), "which model"),
        (lambda r: gyri.segment(r, model=r), "model must be a bundled model's name"),
        (lambda r: gyri.segment(r.image, model="tumor"), "by sequence"),
        (lambda r: gyri.evaluate(r, {}), "a label map must be"),
        (lambda r: gyri.segment_cohort("tissue", [r.image], "out"), "is made of paths"),
        (lambda r: gyri.segment_cohort("tissue", [], "out"), "no input"),
        (lambda r: gyri.segment_cohort("tumor", [{}], "out"), "at least one scan"),
        (lambda r: gyri.measure_change(r), "visits must be a list or a path"),
        (lambda r: gyri.measure_change([r.image] * 2, task="tumor"), "takes several scans"),
    ],
)
def test_wrong_call_names_what_is_expected(result, call, cause):
    with pytest.raises(gyri.UsageError, match=cause):
        call(result)


def test_result_is_plotted_tabulated_and_saved(head_result, tmp_path):
    axes = Figure().subplots()
    assert head_result.plot(axes) is axes.figure
    assert axes.images[0].get_array().std() > 20
    frame = pd.DataFrame(head_result.rows).set_index("region")
    assert frame.percent_icv[:3].sum() == pytest.approx(100, abs=0.5)
    assert head_result.save(tmp_path, "scan") == tmp_path / "scan/scan_desc-tissue_dseg.nii.gz"
    assert read_volume_rows(tmp_path)["scan"]["status"] == "ok"
    assert (tmp_path / "scan/scan_desc-brain_mask.nii.gz").exists()


def test_saved_transform_reproduces_the_aligned_scan(run, head, tmp_path):
    inverted = head.with_data(np.abs(head.data - 1200) * (head.data > 0))
    moved = inverted.with_data(inverted.data[..., :-1]).apply_transform(
        make_transform((4, -3, 5), (6, 5, -4))
    )
    t2_path = save_volume(moved, tmp_path / "t2.nii")
    exam = "--t1", save_volume(head, tmp_path / "t1.nii"), "--t2", t2_path
    run("tumor", *exam, "--name", "c", "--force", "--save-aligned", "-o", tmp_path / "out")
    directory = tmp_path / "out/c"
    aligned = sitk.ReadImage(directory / "c_desc-aligned_t2.nii.gz")
    transform = sitk.ReadTransform(str(directory / "c_from-t2_to-aligned_mode-image_xfm.txt"))
    resampled = sitk.Resample(sitk.ReadImage(t2_path, sitk.sitkFloat32), aligned, transform)
    actual, expected = (sitk.GetArrayFromImage(image).T for image in (aligned, resampled))
    inside = actual != 0
    assert 1500 < inside.sum() / 1000 < 2000
    original = resize(inverted.data, actual.shape)
    assert np.corrcoef(actual[inside], [expected[inside], original[inside]])[0].min() > 0.97
    assert nib.load(directory / "c_space-aligned_desc-tumor_dseg.nii.gz").shape == actual.shape


def test_steps_are_logged_and_verbose_prints_them(run, head, tmp_path, caplog):
    path = save_volume(head, tmp_path / "scan.nii")
    with caplog.at_level(logging.INFO, "gyri"):
        gyri.extract_brain(path)
    assert "reading took" in caplog.text
    printed = run("brain", path, "-o", tmp_path / "out", "--verbose")[2]
    for text in ("scan: the scan is from", "mask is extracted", "status is ok", "writing took"):
        assert text in printed
    assert run("brain", path, "-o", tmp_path / "out")[2] == ""
    assert not logging.getLogger("gyri").handlers


@pytest.mark.parametrize("function", FUNCTIONS)
def test_public_function_has_explicit_typed_and_documented_parameters(function):
    parameters = inspect.signature(function).parameters
    assert all(p.kind not in (p.VAR_KEYWORD, p.VAR_POSITIONAL) for p in parameters.values())
    assert typing.Any not in typing.get_type_hints(function).values()
    names = parameters.keys() - (OPTION_NAMES if "options" in parameters else set())
    assert [n for n in names if not re.search(rf"\b{n}[:`]", function.__doc__)] == []
    assert f"gyri.{function.__name__}(" in function.__doc__.partition(">>>")[2]


@pytest.fixture
def example_files(result, monkeypatch):
    """Write the files that the examples name. Networks, registration and training are fakes."""
    for name in ("t1", "t1ce", "flair", "pet"):
        write_scan(1, Path(f"{name}.nii.gz"))
    write_scan(1, Path("scans/a.nii.gz"))
    save_volume(make_scan(1).with_data(predict_tissue(1)), Path("truth.nii.gz"))
    for year in (2021, 2024):
        write_scan(year, Path(f"{year}.nii.gz"))
        write_scan(year, Path(f"bids/sub-1/ses-{year}/anat/sub-1_ses-{year}_T1w.nii.gz"))
    patch_longitudinal_pipeline(monkeypatch)
    Path("bids/dataset_description.json").write_text("{}")
    monkeypatch.setattr(exports, "_register_image", lambda scan, brain_mask, image: np.eye(4))
    model = gyri.Model("tissue")
    monkeypatch.setattr("gyri.api.train_folds", lambda run: {model.directory: model.card})


@pytest.mark.parametrize("name", EXAMPLES)
def test_docstring_example_runs(example_files, name):
    namespace = {"gyri": gyri, "pandas": pd}
    for example in EXAMPLES[name].examples:
        exec(example.source, namespace)
    for table in Path().glob("*/volumes.csv"):
        assert "failed" not in [row["status"] for row in read_volume_rows(table.parent).values()]


def test_examples_of_the_manual_run(example_files, capsys):
    manual = (Path(__file__).parent.parent / "docs/python.md").read_text("utf-8")
    namespace = {}
    for example in re.findall(r"```python\n(.*?)```", manual, re.DOTALL):
        exec(example, namespace)
    assert "subject1" in read_volume_rows(Path("results"))
    assert capsys.readouterr().out.startswith("ok ")
