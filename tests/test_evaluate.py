import msgspec
import numpy as np
import pytest

import gyri
from fakes import make_scan, patch_pipeline
from gyri.core.case import Source
from gyri.core.labels import LabelSet
from gyri.core.record import Record
from gyri.core.volume import Volume
from gyri.io.model_files import load_task
from gyri.io.schemes import read_regions
from scans import make_transform, read_rows, reorder_axes, save_volume


def make_cube(side, value=1):
    data = np.zeros((16, 16, 16), "u1")
    data[:side, :8, :8] = value
    return Volume(data, np.diag([2.0, 1, 1, 1]))


@pytest.fixture
def maps(tmp_path):
    for case in "abc":
        save_volume(make_cube(8, 4), tmp_path / f"references/{case}/{case}_seg.nii.gz")
    save_volume(
        reorder_axes(make_cube(8, 3), "PIL"), tmp_path / "predictions/a_t1_desc-tumor_dseg.nii.gz"
    )
    save_volume(make_cube(4, 3), tmp_path / "predictions/b_desc-tumor_dseg.nii.gz")
    return tmp_path / "predictions", tmp_path / "references", "-o", tmp_path / "scores.csv"


def test_scores_per_case_pooled_and_per_slice(run, maps):
    status, printed, errors = run("evaluate", *maps, "--per-slice", "sagittal")
    rows = {r["case"]: r for r in read_rows(maps[-1]) if r["region"] == "enhancing"}
    assert status == 0
    assert [float(rows[case]["dice"]) for case in "abc"] == pytest.approx([1, 2 / 3, 0], abs=1e-5)
    assert [float(rows["b"][m]) for m in ("rvd", "ppv", "hd95", "reference_ml")] == [
        -0.5,
        1,
        8,
        1.024,
    ]
    assert "counted as misses, having no prediction: c" in errors
    assert "absent from both" in printed
    summary = read_rows(maps[-1].with_name("scores_summary.csv"))[0]
    actual = [float(summary[column]) for column in ("mean", "pooled", "slice_mean")]
    assert actual == pytest.approx([5 / 9, 2 / 3, 1 / 2], abs=1e-5)


def test_no_prediction_earns_nothing_for_an_absent_region(maps):
    save_volume(make_cube(8, 2), maps[1] / "c/c_seg.nii.gz")
    assert gyri.evaluate(*maps[:2]).get_values("dice", "enhancing")["c"] == 0


def test_two_methods_are_compared_case_by_case(run, maps, tmp_path):
    for case in "abc":
        save_volume(make_cube(8, 4), tmp_path / f"other_method/{case}.nii.gz")
    assert run("evaluate", *maps, "--against", tmp_path / "other_method")[0] == 0
    assert float(read_rows(tmp_path / "scores_paired.csv")[0]["difference"]) == pytest.approx(
        -4 / 9, abs=1e-5
    )
    assert (tmp_path / "scores_paired.png").read_bytes().startswith(b"\x89PNG")


def test_python_compares_two_methods(maps, tmp_path):
    for case in "abc":
        save_volume(make_cube(8, 4), tmp_path / f"other_method/{case}.nii.gz")
    scores = gyri.evaluate(*maps[:2], against=tmp_path / "other_method")
    assert scores.against.get_values("dice", "enhancing") == dict.fromkeys("abc", 1)
    assert scores.paired_rows[0]["difference"] == pytest.approx(-4 / 9)
    assert not list(tmp_path.glob("*.csv"))


def test_wmh_is_scored_by_voxel_and_by_lesion(tmp_path):
    reference, predicted = make_cube(4), make_cube(1)
    reference.data[12, 12, 12] = 1
    save_volume(reference, tmp_path / "set/a/a_seg.nii.gz")
    save_volume(predicted, tmp_path / "maps/a_desc-wmh_dseg.nii.gz")
    (row,) = gyri.evaluate(tmp_path / "maps", tmp_path / "set").rows
    assert (row["region"], row["dice"]) == ("wmh", pytest.approx(2 * 64 / (64 + 257)))
    assert (row["detection_sensitivity"], row["detection_ppv"], row["lesion_f1"]) == (0.5, 1, 0)
    assert "brats_hd95" not in row


def test_results_are_matched_by_case_and_give_the_task(monkeypatch, tmp_path):
    patch_pipeline(monkeypatch)
    result = gyri.segment_tissue(make_scan(1))
    result.save(tmp_path / "out", "1003_t1")
    labels = result.labels
    save_volume(
        labels.with_data(labels.data * (labels.data > 1)), tmp_path / "set/1003/1003_seg.nii.gz"
    )
    scores = gyri.evaluate(tmp_path / "out", tmp_path / "set")
    assert [(r["case"], r["region"], r["dice"]) for r in scores.rows] == [
        ("1003", "csf", 0),
        ("1003", "gm", 1),
        ("1003", "wm", 1),
    ]
    assert (
        gyri.evaluate(tmp_path / "out", tmp_path / "set", inside_reference=True).rows[0]["dice"]
        == 1
    )


def test_volumes_of_any_map(run, tmp_path):
    path = save_volume(make_cube(8, 2), tmp_path / "corrected.nii")
    assert "give --task" in run("evaluate", path, "-o", tmp_path / "v.csv")[2]
    (tmp_path / "v.csv").write_text("my notes")
    assert run("evaluate", path, "-o", tmp_path / "v.csv", "--task", "tissue")[0] == 0
    assert [row["volume_ml"] for row in read_rows(tmp_path / "v.csv")] == ["0.0", "1.024", "0.0"]
    assert next(tmp_path.glob("*.old")).read_text() == "my notes"


def test_errors(run, maps, tmp_path):
    predictions, references, *output = maps
    save_volume(
        make_cube(8, 3).apply_transform(make_transform(shift=(9, 0, 0))),
        predictions / "c_desc-tumor_dseg.nii.gz",
    )
    status, _, errors = run("evaluate", *maps)
    assert status == 1
    assert "not on the grid" in errors
    assert "no such file" in run("evaluate", tmp_path / "gone", references, *output)[2]
    assert (
        "must be a .csv"
        in run("evaluate", predictions, references, "-o", references / "a/a_seg.nii.gz")[2]
    )
    assert (
        "not one of the inputs"
        in run("evaluate", predictions, tmp_path / "scores_summary.csv", *output)[2]
    )
    assert "needs references" in run("evaluate", predictions, *output, "--against", predictions)[2]
    save_volume(make_cube(8, 4), tmp_path / "other/zz.nii")
    assert (
        "is named like"
        in run("evaluate", tmp_path / "other", references, *output, "--task", "tumor")[2]
    )
    save_volume(make_cube(8, 3), predictions / "a_flair_desc-tumor_dseg.nii.gz")
    assert "several predictions" in run("evaluate", *maps)[2]


def test_an_edited_table_is_backed_up_and_an_untouched_one_replaced(run, maps, tmp_path):
    run("evaluate", *maps)
    run("evaluate", *maps, "--tolerance", "9")
    assert not list(tmp_path.glob("*.old"))
    edited = maps[-1].read_bytes() + b"my,note\n"
    maps[-1].write_bytes(edited)
    assert "is kept as" in run("evaluate", *maps)[2]
    assert [path.read_bytes() for path in tmp_path.glob("*.old")] == [edited]


@pytest.mark.parametrize(
    ("scheme", "regions"),
    [
        ("brats2021", ["whole_tumor", "tumor_core", "enhancing"]),
        ("brats2024", ["whole_tumor", "tumor_core", "enhancing", "cavity"]),
        ("whole-tumor", ["whole_tumor"]),
    ],
)
def test_only_regions_that_the_reference_knows_are_scored(scheme, regions, tmp_path):
    files = save_volume(make_cube(8, 2), tmp_path / "a_desc-tumor_dseg.nii"), tmp_path / "a_seg.nii"
    save_volume(make_cube(8, 1), files[1])
    scores = gyri.evaluate(*files, scheme=scheme)
    assert [row["region"] for row in scores.rows] == regions
    assert (scores.rows[0]["dice"], scores.rows[0]["brats_lesion_dice"]) == (1, 1)
    assert "such as whole-tumor" in gyri.evaluate(*files).errors[0]


def test_a_model_is_scored_by_its_own_labels_and_scheme(run, tmp_path):
    labels = LabelSet(values={"left": 48, "right": 47}, groups={"both": ("left", "right")})
    atlas, predictions = make_cube(8, 48), make_cube(4, 48)
    atlas.data[10:, 10:, :], atlas.data[12:, :4, :] = 47, 99
    predictions.data[10:, 10:, :] = 47
    record = Record(
        case="a", task="mine", status="ok", version="1", labels=labels,
        reference="structures", scheme="pick",
    )  # fmt: skip
    save_volume(predictions, tmp_path / "a_desc-mine_dseg.nii.gz")
    (tmp_path / "a_desc-mine_dseg.json").write_bytes(msgspec.json.encode(record))
    save_volume(atlas, tmp_path / "set/a/a_structures.nii.gz")
    save_volume(make_cube(2), tmp_path / "set/a/a_seg.nii.gz")
    save_volume(atlas, tmp_path / "other_method/a.nii.gz")
    paths = tmp_path / "a_desc-mine_dseg.nii.gz", tmp_path / "set"
    scores = gyri.evaluate(*paths)
    actual = {row["region"]: row["mean"] for row in scores.summary() if row["metric"] == "dice"}
    assert actual == pytest.approx(
        {"left": 2 / 3, "right": 1, "both": 13 / 15, "mean_of_regions": 5 / 6}
    )
    assert "lesion_dice" not in scores.metrics
    against = "--against", tmp_path / "other_method", "--prediction-scheme", "pick"
    assert run("evaluate", *paths, "-o", tmp_path / "s.csv", *against)[0] == 0
    assert {row["dice"] for row in read_rows(tmp_path / "s_against.csv")} == {"1.0"}


def test_what_a_data_set_says_of_itself_outranks_the_models_scheme(tmp_path):
    tumor, picked = load_task("tumor").labels, LabelSet(values={"thalamus": 4})

    def read_value(name, labels, scheme, default_scheme):
        source = Source(save_volume(make_cube(8, 4), tmp_path / name))
        return read_regions(source, labels, scheme, default_scheme)[0].data.max()

    assert read_value("a_seg.nii", tumor, None, "as-given") == tumor.values["cavity"]
    assert read_value("BraTS2021_1_seg.nii", tumor, None, "as-given") == tumor.values["enhancing"]
    assert read_value("BraTS-MEN-1-seg.nii", tumor, None, "as-given") == tumor.values["cavity"]
    assert read_value("a.nii", picked, {4: "Putamen", 9: "Thalamus"}, "pick") == 0
    assert read_value("a.nii", picked, {4: "Thal"}, "pick") == 4


def test_results_inside_a_data_set_are_not_its_references(run, monkeypatch, tmp_path):
    patch_pipeline(monkeypatch)
    scan = make_scan(1)
    save_volume(scan, tmp_path / "a/a_t1.nii.gz")
    save_volume(scan.with_data((scan.data > 0).astype("u1")), tmp_path / "a/a_seg.nii.gz")
    run("tissue", tmp_path, "-o", tmp_path)
    assert gyri.evaluate(tmp_path, tmp_path, task="tissue").get_values("dice", "gm") == {"a": 0}
