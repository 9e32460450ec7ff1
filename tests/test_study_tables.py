"""A study's own columns and a reviewer's QC ratings, in volumes.csv."""

import itertools
import json
import os
from pathlib import Path

import pandas as pd
import pytest

import gyri
from fakes import edit_map, get_map_path, patch_pipeline, read_volume_rows, write_scan

OUTPUT = Path("out")
PARTICIPANTS = "participant_id\tage\tgroup\tscore\nsub-01\t61\t=cmd()\t-1.5\nsub-02\t007\tn/a\t2\n"
PAGE_HEADER = "case,task,qc,note,map,rated_at\n"


@pytest.fixture(autouse=True)
def segmented(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    return patch_pipeline(monkeypatch)


@pytest.fixture
def bids():
    for number, (subject, session) in enumerate([("01", "a"), ("01", "b"), ("02", "a")]):
        directory = Path(f"bids/sub-{subject}/ses-{session}/anat")
        write_scan(number, directory / f"sub-{subject}_ses-{session}_T1w.nii")
    Path("bids/dataset_description.json").write_text("{}")
    Path("bids/participants.tsv").write_text(PARTICIPANTS)
    return Path("bids")


@pytest.fixture
def scans(run):
    paths = [write_scan(number, Path(f"{name}.nii")) for number, name in enumerate("ab")]
    run("tissue", *paths, "-o", OUTPUT)
    return paths


def read_cells(*columns):
    return [tuple(row[column] for column in columns) for row in read_volume_rows(OUTPUT).values()]


def list_files_with(text):
    paths = (path for path in OUTPUT.rglob("*") if path.is_file())
    return [path for path in paths if text.encode() in path.read_bytes()]


def test_bids_tables_are_joined_as_written(run, bids):
    (bids / "sub-01/sub-01_sessions.tsv").write_text("session_id\tage\nses-a\t\nses-b\t63.5\n")
    (bids / "participants.json").write_text('{"age": {"Description": "Age", "Units": "year"}}')
    assert run("tissue", bids, "-o", OUTPUT)[0] == 0
    assert read_cells("participant_id", "session", "age", "group", "score") == [
        ("sub-01", "ses-a", "61", "'=cmd()", "-1.5"),
        ("sub-01", "ses-b", "63.5", "'=cmd()", "-1.5"),
        ("sub-02", "ses-a", "007", "n/a", "2"),
    ]
    dictionary = json.loads((OUTPUT / "volumes.json").read_text())
    assert list(dictionary) == list(pd.read_csv(OUTPUT / "volumes.csv").columns)
    assert (dictionary["age"]["Units"], dictionary["gm_ml"]["Units"]) == ("year", "mL")
    assert [name for name in dictionary if "Copied" in str(dictionary[name])] == ["group", "score"]


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + PARTICIPANTS.replace("\n", "\r\n"),
        "My study\n\n" + PARTICIPANTS.replace("\t", ";") + ";;;\n",
        PARTICIPANTS.replace("participant_id", " Participant ID").replace("sub-", "SUB-"),
        PARTICIPANTS.replace("sub-0", "").replace("\n", "\t\n"),
    ],
)
def test_participants_as_users_save_them(run, bids, text):
    run("tissue", bids, "-o", OUTPUT)
    expected = read_volume_rows(OUTPUT)
    (bids / "participants.tsv").write_text(text, "utf-8")
    assert run("tissue", bids, "-o", OUTPUT)[0] == 0
    assert read_volume_rows(OUTPUT) == expected


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("participants.tsv", b"who\tage\nsub-01\t3\n", "participant_id"),
        ("participants.tsv", PARTICIPANTS.encode() + b"sub-01\t9\tx\t1\n", "line 4"),
        ("participants.tsv", PARTICIPANTS.encode() + b"sub-03\t9\tx\t1\t5\n", "more cells"),
        ("participants.json", b"{", "not a data dictionary"),
    ],
)
def test_invalid_table_is_rejected_before_any_work(run, bids, segmented, name, content, cause):
    (bids / name).write_bytes(content)
    status, _, errors = run("tissue", bids, "-o", OUTPUT)
    assert (status, cause in errors, segmented) == (2, True, [])


def test_sub_1_is_not_taken_for_sub_01(run, bids):
    write_scan(9, bids / "sub-1/anat/sub-1_T1w.nii")
    (bids / "participants.tsv").write_text("participant_id\tage\nsub-1\t30\n")
    run("tissue", bids, "-o", OUTPUT)
    assert dict(read_cells("participant_id", "age")) == {"sub-01": "", "sub-02": "", "sub-1": "30"}


def test_changed_age_reaches_every_task_without_segmenting_again(run, bids, segmented):
    for task in ("tissue", "brain"):
        run(task, bids, "-o", OUTPUT)
    (bids / "participants.tsv").write_text(PARTICIPANTS.replace("61", "16"))
    run("brain", bids, "-o", OUTPUT)
    assert (read_cells("age")[0], len(segmented)) == (("16",), 6)


def test_list_columns_are_copied_but_not_its_paths(run):
    write_scan(1, Path("Quux.nii"))
    text = "Subject,visit,t1,old,status,,x,x\np1,2,Quux.nii,Quux.mgz,ill,a,1,2\n"
    Path("list.csv").write_text(text)
    run("tissue", "list.csv", "-o", OUTPUT)
    columns = "participant_id", "session", "status", "given_status", "column_6", "x", "x-2"
    assert read_cells(*columns) == [("p1", "2", "ok", "ill", "a", "1", "2")]
    assert list_files_with("Quux") == []
    run("tissue", "Quux.nii", "--name", "p1_2", "--probabilities", "-o", OUTPUT)
    assert read_cells("given_status") == [("ill",)]


@pytest.mark.parametrize("text", ["case,t1,age\na,a.nii,3\n", "case,t1\na,a.nii\n"])
def test_removed_column_leaves_every_file_task_and_case(run, scans, segmented, text):
    Path("list.csv").write_text("case,t1,age,ward\na,a.nii,3,Quux\nb,b.nii,4,Quux\n")
    Path("other.csv").write_text(f"case,t1,site\nc,{write_scan(5, Path('c.nii'))},Zed\n")
    for task, path in (("tissue", "list.csv"), ("brain", "list.csv"), ("tissue", "other.csv")):
        run(task, path, "-o", OUTPUT)
    assert len(list_files_with("Quux")) == 6
    Path("list.csv").write_text(text)
    segmented.clear()
    run("tissue", "list.csv", "-o", OUTPUT)
    assert (list_files_with("Quux"), segmented) == ([], [])
    assert read_cells("site") == [("",), ("",), ("Zed",)]


def test_identifiers_are_left_out_unless_requested(run, scans):
    Path("list.csv").write_text("case,t1,Patient Name,MRN,age\na,a.nii,Quux,ID77123,3\n")
    errors = run("tissue", "list.csv", "-o", OUTPUT)[2]
    assert "left out of the results: Patient Name, MRN; " in errors
    assert list_files_with("Quux") == list_files_with("ID77123") == []
    errors = run("tissue", "list.csv", "-o", OUTPUT, "--keep-columns", "mrn")[2]
    assert (read_cells("MRN", "age")[0], "Patient Name; " in errors) == (("ID77123", "3"), True)
    run("tissue", "list.csv", "-o", OUTPUT)
    assert list_files_with("ID77123") == []
    status, _, errors = run("tissue", "list.csv", "-o", OUTPUT, "--keep-columns", "dob")
    assert (status, "no table has the column dob" in errors) == (2, True)


def test_cohort_rows_equal_the_stored_table(bids):
    frame = pd.DataFrame(gyri.segment_cohort("tissue", bids, OUTPUT).rows)
    stored = pd.read_csv(OUTPUT / "volumes.csv")
    assert list(frame.columns) == list(stored.columns)
    assert frame.gm_ml.tolist() == stored.gm_ml.tolist()


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        (
            "a,tissue,fail,x,,2027-01-01T10:00:00.000Z",
            "a,,pass,y,,2027-01-01T10:00:00.001Z",
            "pass",
        ),
        ("a,tissue,fail,x,,2027-01-01T10:00:00.000Z", "a,,pass,y,,2027-01-01T10:30+01:00", "fail"),
        ("a,tissue,fail,x,,2027-01-01T10:00:00.000Z", "a,,,,,2027-01-02T10:00:00.000Z", ""),
        ("a,tissue,fail,x,,", "a,,pass,y,,2027-01-02T10:00:00.000Z", "pass"),
        ("a,tissue,fail,x,,01/03/2027 10:00", "a,,pass,y,,2027-01-02T10:00:00.000Z", "fail"),
        ("a,tissue,fail,x,,", "a,,pass,y,,", "fail"),
    ],
)
def test_latest_rating_wins_whatever_the_files_names_and_times(scans, first, second, expected):
    for names, times in itertools.product(
        itertools.permutations(["qc.csv", "qc (1).csv"]), itertools.permutations([1, 2])
    ):
        for name, row, time in zip(names, (first, second), times, strict=True):
            (OUTPUT / name).write_text(PAGE_HEADER + row)
            os.utime(OUTPUT / name, (time, time))
        gyri.summarise_cohort(OUTPUT)
        assert read_volume_rows(OUTPUT)["a"].get("qc", "") == expected


def test_typed_fail_outranks_a_saved_pass_with_a_notice(run, scans):
    (OUTPUT / "qc.csv").write_text("Case;QC;Note\nA;Pass;\nb;FAIL;'=motion\nc;fail;\n")
    (OUTPUT / "qc (1).csv").write_text(f"{PAGE_HEADER}b,tissue,pass,fine,,2027-01-01T10:00:00.000Z")
    errors = run("tissue", scans[0], "-o", OUTPUT)[2]
    assert "1 unknown case(s), such as c" in errors
    assert "b: is rated fail in out/qc.csv, line 3 and pass in out/qc (1).csv" in errors
    assert read_cells("qc", "qc_note") == [("pass", ""), ("fail", "'=motion")]


def test_rating_is_not_carried_over_to_another_map(run, scans):
    digest = gyri.summarise_cohort(OUTPUT).records[0].files["a_desc-tissue_dseg.nii.gz"]
    (OUTPUT / "qc.csv").write_text(f"case,qc,note,map\na,fail,dura,map-{digest[:12]}\n")
    run("tissue", *scans, "-o", OUTPUT)
    assert read_cells("qc")[0] == ("fail",)
    edit_map(get_map_path(OUTPUT, "a"), 100)
    run("tissue", *scans, "-o", OUTPUT)
    assert read_cells("qc", "qc_note")[0] == ("", "an earlier map was marked fail: dura")


def test_invalid_rating_discards_only_its_row(run, scans):
    (OUTPUT / "qc.csv").write_text("case,qc,task\na,maybe,\na,fail,tisue\nb,fail,Tissue.\n")
    errors = run("tissue", *scans, "-o", OUTPUT)[2]
    assert "line 2: 'maybe' is neither" in errors
    assert "line 3: a has no result of the task 'tisue'" in errors
    assert read_cells("qc") == [("",), ("fail",)]


def test_unclosed_quote_loses_no_later_rating(run, scans):
    (OUTPUT / "qc.csv").write_text('case,qc,note\na,pass,"x\nb,fail,\n')
    assert "quote" in run("tissue", *scans, "-o", OUTPUT)[2]
    assert read_cells("qc") == [("pass",), ("fail",)]


def test_unreadable_ratings_are_reported_and_stop_nothing(run, scans):
    text, cause = "a,b\n", "columns case and qc"
    (OUTPUT / "qc.csv").write_text(text)
    status, _, errors = run("tissue", *scans, "-o", OUTPUT)
    assert (status, cause in errors, (OUTPUT / "qc.csv").read_text()) == (0, True, text)
