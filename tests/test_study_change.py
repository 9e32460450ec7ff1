"""The order and names of visits, and a study's output directory, without networks."""

import datetime
import gzip
import json
import shutil
import time

import numpy as np
import pytest

import gyri
from fakes import (
    AFFINE,
    SIDE,
    VOXEL_ML,
    edit_map,
    make_scan,
    patch_longitudinal_pipeline,
    write_mask,
    write_scan,
)
from gyri.core.card import Provenance
from gyri.core.case import Case, Metadata, Source
from gyri.core.volume import Volume
from gyri.io.model_files import find_model, read_card
from gyri.longitudinal.analysis import compute_detectable_change
from gyri.longitudinal.visits import Visit, sort_visits
from scans import make_dicom_slices, read_rows, save_dicom, save_volume

CLOCK_TICK_SECONDS = 0.03


@pytest.fixture(autouse=True)
def segmented(monkeypatch):
    return patch_longitudinal_pipeline(monkeypatch)


@pytest.fixture
def scan_paths(tmp_path):
    paths = [write_scan(number, tmp_path / f"scan{number}.nii.gz") for number in range(5)]
    time.sleep(CLOCK_TICK_SECONDS)  # A file that has only just changed is always read again.
    return paths


@pytest.fixture
def bids(tmp_path):
    """One subject with two visits, one with a damaged second scan, and one with only that."""
    root = tmp_path / "bids"
    for number, (subject, session) in enumerate(("1a", "1b", "2a", "2b", "3a")):
        path = root / f"sub-{subject}/ses-{session}/anat/sub-{subject}_ses-{session}_T1w.nii"
        write_scan(number, path)
        if number > 2:
            path.write_bytes(path.read_bytes()[:500])
    (root / "dataset_description.json").write_text("{}")
    (root / "participants.tsv").write_text("participant_id\tgroup\nsub-1\t<b>ill\n")
    times = "session_id\tacq_time\nses-a\t2022-01-01T10:00:00\nses-b\t2020-01-01T10:00:00\n"
    (root / "sub-1/sub-1_sessions.tsv").write_text(times)
    (root / "sub-2/sub-2_sessions.tsv").write_text("session_id\tage\nses-a\t60\nses-b\t61\n")
    time.sleep(CLOCK_TICK_SECONDS)
    return root


def write_list(directory, header, *rows):
    (directory / "list.csv").write_text("\n".join([header, *rows]) + "\n")
    return directory / "list.csv"


def select_gm_rows(result):
    return [row for row in result.rows if row.get("region") == "gm"]


def sort_sessions(labels, bids_directory="sub-1"):
    files = {"t1": [Source(find_model("tissue") / "absent.nii")]}
    cases = [
        Case(
            label,
            files,
            bids_directory=bids_directory,
            metadata=Metadata(columns={"session": label}),
        )
        for label in labels
    ]
    card = read_card(find_model("tissue"))
    return [v.case.name for v in sort_visits([Visit(c, "") for c in cases], card, gyri.Options())]


@pytest.mark.parametrize(
    "labels",
    [
        ["ses-2", "ses-10"],
        ["ses-preop", "ses-postop"],
        ["ses-BL", "ses-m06", "ses-m12"],
        ["baseline", "follow-up 1", "follow-up 2"],
    ],
)
def test_session_labels_define_an_order(labels):
    assert sort_sessions(labels) == labels == sort_sessions(labels[::-1])


@pytest.mark.parametrize("labels", [["drug", "placebo"], ["m18", "y1"]])
def test_an_unknown_order_is_not_guessed(labels):
    with pytest.raises(gyri.InputError, match="is unknown; give each an acq_time"):
        sort_sessions(labels)
    assert sort_sessions(labels[::-1], bids_directory=None) == labels[::-1]


@pytest.mark.parametrize(
    ("column", "earlier", "later", "years"),
    [
        ("acq_time", "2020-01-15T08:00:00", "2020-01-15T20:00:00", 0.5 / 365.25),
        ("Scan date", "3 March 2020", "3 March 2024", 4),
        ("Age", '"9,5"', "10", 0.5),
        ("age_months", "240", "264", 2),
    ],
)
def test_a_list_is_sorted_by_time(scan_paths, tmp_path, column, earlier, later, years):
    rows = f"late,{later},scan1.nii.gz", f"early,{earlier},scan0.nii.gz"
    change = gyri.measure_change(write_list(tmp_path, f"case,{column},path", *rows))
    assert [record.case for record in change.records] == ["early", "late"]
    assert change.years == pytest.approx([0, years])


@pytest.mark.parametrize("dates", [("01/02/2020", "01/03/2020"), ("231120", "240305")])
def test_ambiguous_dates_are_rejected(scan_paths, tmp_path, dates):
    with pytest.raises(gyri.UsageError, match="ambiguous"):
        gyri.measure_change(scan_paths[:2], dates=dates)
    rows = (f"a,{date},scan{number}.nii.gz" for number, date in enumerate(dates))
    with pytest.raises(gyri.GyriError, match="ambiguous"):
        gyri.measure_change(write_list(tmp_path, "person,scan_date,path", *rows))


def test_bids_ages_keep_their_units(bids, tmp_path):
    (bids / "sub-1/sub-1_sessions.tsv").write_text("session_id\tage\nses-a\t240\nses-b\t264\n")
    (bids / "sub-1/sub-1_sessions.json").write_text(json.dumps({"age": {"Units": "month"}}))
    study = gyri.measure_change(bids, output=tmp_path / "out", participant="1")
    assert [row["years"] for row in select_gm_rows(study)] == [0, 2]


def test_a_missing_scan_time_leaves_the_sessions_date(bids, tmp_path):
    for session in "ab":
        name = f"sub-1_ses-{session}"
        table = f"filename\tacq_time\nanat/{name}_T1w.nii\tn/a\n"
        (bids / f"sub-1/ses-{session}/{name}_scans.tsv").write_text(table)
    study = gyri.measure_change(bids, output=tmp_path / "out", participant="1")
    assert [row["session"] for row in select_gm_rows(study)] == ["ses-b", "ses-a"]


def test_dicom_dates_give_the_interval_and_are_not_written(tmp_path):
    directories = [
        save_dicom(make_dicom_slices(make_scan(year), StudyDate=f"{year}0317"), tmp_path / name)
        for name, year in (("a", 2020), ("b", 2024))
    ]
    change = gyri.measure_change(directories, output=tmp_path / "out")
    assert (change.years, change.records[1].status) == ([0, 4], "ok")
    assert "03-17" not in (tmp_path / "out/change.html").read_text("utf-8")
    assert "acquired before b" in gyri.measure_change(directories[::-1]).records[1].message


@pytest.mark.parametrize(("days", "has_rate"), [(21, False), (180, False), (181, True)])
def test_a_yearly_rate_needs_six_months(scan_paths, days, has_rate):
    start = datetime.date(2021, 1, 1)
    change = gyri.measure_change(scan_paths[:2], dates=[start, start + datetime.timedelta(days)])
    row = select_gm_rows(change)[1]
    expected = pytest.approx(row["change_percent"] * 365.25 / days) if has_rate else None
    assert row["change_percent_per_year"] == expected
    assert (row["change_ml_per_year"] is not None) == has_rate


def test_the_detectable_change_grows_with_slice_thickness_and_has_a_floor():
    provenance = Provenance(
        detectable_change_percent={"wmh": 4},
        detectable_change_percent_per_mm={"wmh": 1.5},
        detectable_change_ml={"wmh": 0.2},
    )
    limits = [
        compute_detectable_change(provenance, "wmh", *x) for x in ((50, 0.7), (50, 5), (0, 1))
    ]
    assert limits == pytest.approx([2, 5, 0.2])
    assert compute_detectable_change(provenance, "gm", 600, 1) is None


def test_a_study_has_one_table_and_resumes(run, bids, tmp_path, segmented):
    output = tmp_path / "out"
    status, _, errors = run("change", bids, "-o", output)
    assert (status, "sub-3" in errors) == (1, True)
    rows = read_rows(output / "change.csv")
    shown = [row for row in rows if row["region"] in ("gm", "")]
    assert [(row["participant_id"], row["session"], row["status"]) for row in shown] == [
        ("sub-3", "", "failed"),
        *[("sub-1", "ses-b", "ok"), ("sub-1", "ses-a", "ok"), ("sub-2", "ses-a", "ok")],
        ("sub-2", "ses-b", "failed"),
    ]
    assert (float(shown[2]["years"]), shown[2]["group"]) == (pytest.approx(2, abs=0.01), "<b>ill")
    assert "2022-01-01" in (output / "people/sub-1/change.html").read_text("utf-8")
    segmented.clear()
    assert gyri.measure_change(bids, output=output).failures.keys() == {"sub-2", "sub-3"}
    assert (len(segmented), read_rows(output / "change.csv")) == (1, rows)


def test_another_task_makes_a_subject_stale(bids, tmp_path):
    for task, region_count in (("tissue", 4), ("wmh", 5), ("tissue", 4)):
        study = gyri.measure_change(bids, task=task, output=tmp_path / "out", participant="1")
        assert len({row["region"] for row in study.rows}) == region_count


def test_an_edit_is_flagged_until_its_subject_is_run(bids, tmp_path):
    output = tmp_path / "out"
    gyri.measure_change(bids, output=output, participant="1")
    (path,) = output.glob("people/sub-1/visits/*ses-a/*dseg.nii.gz")
    content = edit_map(path, 7)
    row = select_gm_rows(gyri.measure_change(bids, output=output, participant="2"))[1]
    assert (row["status"], "run this subject again" in row["message"]) == ("review", True)
    row = select_gm_rows(gyri.measure_change(bids, output=output, participant="1"))[1]
    assert (row["volume_ml"], row["corrected"]) == (pytest.approx(7 * VOXEL_ML), True)
    assert (row["status"], path.read_bytes()) == ("ok", content)


def resort_rows(rows, directory):
    return rows[::-1]


def insert_earlier_visit(rows, directory):
    return [*rows, "001,60,scan4.nii.gz"]


def drop_leading_zeros(rows, directory):
    return [row.lstrip("0") for row in rows]


def rename_subject(rows, directory):
    return [row.replace("001,", "alpha,") for row in rows]


def decompress_input(rows, directory):
    (directory / "new.nii").write_bytes(gzip.decompress((directory / "scan1.nii.gz").read_bytes()))
    return [row.replace("scan1.nii.gz", "new.nii") for row in rows]


def copy_subject_directory(rows, directory):
    shutil.copytree(directory / "out/people/001", directory / "out/people/000_backup")
    return rows


@pytest.mark.parametrize(
    "alter_study",
    [
        *(resort_rows, insert_earlier_visit, drop_leading_zeros, rename_subject),
        *(decompress_input, copy_subject_directory),
    ],
)
def test_a_correction_stays_with_its_scan(scan_paths, tmp_path, alter_study):
    rows = ["001,70,scan0.nii.gz", "001,72,scan1.nii.gz", "002,70,scan2.nii.gz"]
    header, output = "person,age,path", tmp_path / "out"
    study = gyri.measure_change(write_list(tmp_path, header, *rows), output=output)
    name = select_gm_rows(study)[1]["visit"]
    edit_map(output / f"people/001/visits/{name}/{name}_desc-tissue_dseg.nii.gz", 7)
    rows = alter_study(rows, tmp_path)
    for _ in range(2):
        study = gyri.measure_change(write_list(tmp_path, header, *rows), output=output)
        gm_rows = select_gm_rows(study)
        corrected = [(row["age"], row["volume_ml"]) for row in gm_rows if row["corrected"]]
        assert (corrected, len(gm_rows)) == ([("72", pytest.approx(7 * VOXEL_ML))], len(rows))


def test_an_uncompressed_edit_is_used_and_a_misplaced_one_is_rejected(scan_paths, tmp_path):
    output, visits = tmp_path / "out", scan_paths[:2]
    gyri.measure_change(visits, output=output)
    edit_map(output / "visits/scan1/scan1_desc-tissue_dseg.nii", 9)
    row = select_gm_rows(gyri.measure_change(visits, output=output))[1]
    assert row["volume_ml"] == pytest.approx(9 * VOXEL_ML)
    misplaced = Volume(make_scan(0).data % 4, 2 * AFFINE - np.diag([0, 0, 0, 1]))
    save_volume(misplaced, output / "visits/scan0/scan0_desc-tissue_dseg.nii.gz")
    with pytest.raises(gyri.InputError, match=r"scan0_desc-tissue_dseg.*not the scan's grid"):
        gyri.measure_change(visits, output=output)


def test_an_edited_brain_mask_applies_to_every_visit(scan_paths, tmp_path):
    output, visits = tmp_path / "out", scan_paths[:2]
    gyri.measure_change(visits, output=output)
    (path,) = output.glob("visits/scan0/*_mask.nii.gz")
    write_mask(path)
    for _ in range(2):
        change = gyri.measure_change(visits, output=output)
        counts = [np.count_nonzero(visit.segmentation.brain.data) for visit in change.visits]
        assert counts == pytest.approx([SIDE**3 / 2] * 2, abs=2)
    save_volume(Volume(np.zeros((SIDE,) * 3, "u1"), AFFINE), path)
    with pytest.raises(gyri.InputError, match="is empty or not on the scan's grid"):
        gyri.measure_change(visits, output=output)


def test_a_summary_of_the_previous_release_stays_in_the_table(bids, tmp_path):
    row = {"participant_id": "sub-9", "visit": "v", "region": "lesion", "volume_ml": 3.0}
    row |= {"change_ml": 1.0, "change_percent": 50.0, "years": 0.1, "change_percent_per_year": 500}
    row |= {"rescan_noise_percent": 1.0, "status": "review", "message": "it holds a mass"}
    summary = {"person": "sub-9", "stamp": "x", "headline": [], "maps": {}}
    summary["titles"] = {"lesion": "Mass or cavity"}
    (tmp_path / "out/people/sub-9").mkdir(parents=True)
    tables = {"tables": {"rows": [row], "lesion_rows": [], "response_rows": []}}
    (tmp_path / "out/people/sub-9/.change.json").write_text(json.dumps(summary | tables))
    stored = gyri.measure_change(bids, output=tmp_path / "out", participant="1").rows[-1]
    assert (stored["region"], stored["change_ml"], stored["status"]) == ("mass", 1, "review")
    assert (stored["change_percent_per_year"], "rescan_noise_percent" in stored) == (None, False)


@pytest.mark.parametrize("task", ["tumor", "wmh"])
def test_a_study_of_lesions_has_every_subject_in_each_table(scan_paths, tmp_path, task):
    rows = [f"{subject},scan{number}.nii.gz" for number, subject in enumerate("aabb")]
    study_list, output = write_list(tmp_path, "subject,flair", *rows), tmp_path / "out"
    assert gyri.measure_change(study_list, task=task, output=output).failures == {}
    for name in ("change_lesions.csv", "change_response.csv"):
        assert {row["participant_id"] for row in read_rows(output / name)} == {"a", "b"}
    assert (output / "change_components.csv").exists() == (task == "tumor")


def test_resections_come_from_an_option_or_a_column(scan_paths, tmp_path):
    exams = [{"flair": path} for path in scan_paths[:3]]
    for resections in (["visit3"], [3]):
        change = gyri.measure_change(exams, task="tumor", resections=resections)
        assert [row["resection"] for row in change.response_rows] == [False, False, True]
    header, first = "person,flair,New resection", "a,scan0.nii.gz,"
    change = gyri.measure_change(
        write_list(tmp_path, header, first, "a,scan1.nii.gz,Yes"), task="tumor"
    )
    assert [row["resection"] for row in change.response_rows] == [False, True]
    with pytest.raises(gyri.InputError, match="'GTR', but must be yes or no"):
        gyri.measure_change(write_list(tmp_path, header, first, "a,scan1.nii.gz,GTR"), task="tumor")
    with pytest.raises(gyri.UsageError, match="none of the follow-up visits: visit2, visit3"):
        gyri.measure_change(exams, task="tumor", resections=[1])


def test_a_study_on_a_cluster(bids, tmp_path):
    from distributed import LocalCluster

    with LocalCluster(
        n_workers=1,
        processes=False,
        protocol="tcp://",
        host="127.0.0.1",
        dashboard_address="127.0.0.1:0",
    ) as cluster:
        options = gyri.Options(scheduler=cluster.scheduler_address, participant=["1", "3"])
        study = gyri.measure_change(bids, options, output=tmp_path / "out")
        with pytest.raises(gyri.UsageError, match="for a whole study"):
            gyri.measure_change(bids / "sub-1", scheduler=cluster.scheduler_address)
    assert (list(study.failures), len(select_gm_rows(study))) == (["sub-3"], 2)


def test_wrong_calls_are_rejected(bids, scan_paths, tmp_path):
    unnamed = write_list(tmp_path, "subject,t1", "a,scan0.nii.gz", ",scan1.nii.gz")
    pair, output = scan_paths[:2], tmp_path / "out"
    gyri.measure_change(pair, output=output)
    for number in range(2):
        write_scan(number, tmp_path / f"visits/visit{number}.nii")
    for visits, options, message in (
        (bids, {}, "needs an output directory"),
        (bids, {"names": ["a"]}, "for one subject"),
        ([bids / "sub-1", bids / "sub-2"], {}, "several subjects"),
        (unnamed, {}, "names no subject"),
        (3, {}, "must be a list or a path"),
        (pair[:1], {}, "two or more visits"),
        (tmp_path / "visits", {}, "holds 2 visits, whose order is unknown"),
        (pair, {"names": ["a"]}, "1 names for 2 visits"),
        (pair, {"dates": ["2020-01-01"]}, "1 dates for 2 visits"),
        (pair, {"dates": ["2021-01-01", "2020-01-01"]}, "dates go backwards"),
        (pair, {"resections": [2]}, "for a model of lesions"),
        (pair, {"model": "survey"}, "no regions to compare"),
        (pair, {"task": "tumor", "series": 3}, "must name the sequence"),
        (scan_paths[1:3], {"output": output}, "change between other visits"),
    ):
        with pytest.raises(gyri.UsageError, match=message):
            gyri.measure_change(visits, **options)
