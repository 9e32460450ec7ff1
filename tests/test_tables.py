"""Case lists and BIDS tables: quoting, labels, times and identifiers."""

import json
from datetime import datetime

import pytest

from gyri.core import redirect_notices
from gyri.discovery import find_cases
from gyri.errors import InputError
from gyri.io.tables import parse_times, read_table

VISITS = ["sub-01_ses-1_T1w", "sub-01_ses-2_T1w"]
SESSIONS = "sub-01/sub-01_sessions"


@pytest.fixture
def notices():
    messages = []
    with redirect_notices(messages.append):
        yield messages


@pytest.fixture
def find_listed(tmp_path):
    def write_and_find(text):
        (tmp_path / "list.csv").write_text(text, "utf-8")
        return find_cases(tmp_path / "list.csv", ["t1"])

    return write_and_find


@pytest.fixture
def find_bids(tmp_path):
    def write_and_find(scans, files):
        for name in scans:
            entities = [part for part in name.split("_") if part.startswith(("sub-", "ses-"))]
            files = files | {"/".join([*entities, "anat", f"{name}.nii.gz"]): ""}
        for name, content in (files | {"dataset_description.json": {}}).items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(
                content if isinstance(content, str) else json.dumps(content)
            )
        return find_cases(tmp_path, ["t1"])

    return write_and_find


@pytest.mark.parametrize(
    ("body", "notes", "notice_count"),
    [
        ('a,"moved,1\nb,x,2\nc,y,3', ["moved", "x", "y"], 1),
        ('a,x,1\nb,y,2\nc,"z,3', ["x", "y", "z"], 1),
        ('a,"moved,1\nb,"x, y",2\nc,z,3', ["moved", "x, y", "z"], 1),
        ('a,"moved,1\nb,x,2\nc,5 11",3', ["moved", "x", '5 11"'], 1),
        ('a,"two\nlines",1\nb,"""x""",2\nc,"big" cyst,3', ["two\nlines", '"x"', "big cyst"], 0),
    ],
)
def test_unclosed_quote_loses_no_row(body, notes, notice_count, tmp_path, notices):
    (tmp_path / "a.csv").write_text(f"case,note,age\n{body}")
    _, *rows = read_table(tmp_path / "a.csv", lambda cells: "case" in cells)
    assert [tuple(cells) for _, cells in rows] == list(zip("abc", notes, "123", strict=True))
    assert len(notices) == notice_count


@pytest.mark.parametrize("row", ['a,"x, y,a.nii', '"a","x,"a.nii"'])
def test_unclosed_quote_with_unknown_end_is_rejected(row, find_listed):
    with pytest.raises(InputError, match="line 2: has an unclosed quote"):
        find_listed(f"case,note,t1\n{row}\nb,z,b.nii")


def test_unclosed_quote_in_a_long_list_loses_no_row(find_listed, notices):
    rows = "".join(f"s{n},{'x' * 200},s{n}.nii\n" for n in range(1000))
    assert len(find_listed(f'case,note,t1\na,"x,a.nii\n{rows}')) == 1001


@pytest.mark.parametrize(
    "text",
    ["2024-02-13", "20240213", "2024/2/13", "13.02.2024", "2/13/2024", "2/13/24", "13-Feb-24"],
)
def test_date_spellings(text):
    assert parse_times([text]) == [datetime(2024, 2, 13)]


@pytest.mark.parametrize(
    "text",
    ["2024-02-13T15:30:00", "2024-02-13T16:30:00+01:00", "2/13/2024 3:30 PM", "20240213153000"],
)
def test_time_of_day_is_retained(text):
    assert parse_times([text]) == [datetime(2024, 2, 13, 15, 30)]


def test_other_rows_resolve_the_day_and_month_order():
    assert parse_times(["01/02/2024", "13/02/2024"])[0] == datetime(2024, 2, 1)
    assert parse_times(["01/02/2024", "02/13/2024"])[0] == datetime(2024, 1, 2)


@pytest.mark.parametrize(
    "texts",
    [["231120", "240305"], ["01/02/2024", "2024-02-13"], ["23-11-20"], ["Feb 2024"], ["45000"]],
)
def test_ambiguous_or_incomplete_date_is_rejected(texts):
    with pytest.raises(ValueError, match=f"'{texts[0]}' is .*YYYY-MM-DD"):
        parse_times(texts)


def test_ambiguous_date_is_an_error_only_for_comparing_visits(find_listed):
    first, second = find_listed("case,date,t1\na,231120,a.nii\nb,240305,b.nii")
    assert (first.date, second.date) == (None, None)
    assert "2020-11-23 or 2023-11-20" in first.time_error


@pytest.mark.parametrize(
    ("heading", "cell", "age_years"),
    [
        ("age", '"2,5"', 2.5),
        ("Age (months)", "30", 2.5),
        ("age_at_scan_days", "730.5", 2),
        ("age", "030M", 2.5),
        ("age", "6.15E+01", 61.5),
        ("age", "89+", None),
        ("age_at_onset", "30", None),
    ],
)
def test_age_units_in_a_list(heading, cell, age_years, find_listed):
    assert find_listed(f"{heading},t1\n{cell},a.nii")[0].age_years == age_years


def test_visits_are_named_by_date_in_any_row_order(find_listed):
    rows = ["p,2020-01-05,,a.nii", "p,2021-03-07,9:00,b.nii", "p,2021-03-07,10:00,c.nii"]
    expected = {"a": "p_2020-01-05", "b": "p_2021-03-07T090000", "c": "p_2021-03-07T100000"}
    for ordered in (rows, rows[::-1]):
        cases = find_listed("\n".join(["person,date,time,path", *ordered]))
        assert {case.sources[0].path.stem: case.name for case in cases} == expected


def test_subject_without_its_leading_zeros_is_the_same_subject(find_listed, notices):
    cases = find_listed("person,session,t1\n1,a,a.nii\n001,b,b.nii\n10,a,c.nii")
    assert [case.subject for case in cases] == ["001", "001", "10"]
    assert "1 is taken to be 001" in notices[0]


@pytest.mark.parametrize("sidecar", [f"{SESSIONS}.json", "sessions.json", "participants.json"])
def test_bids_age_units_apply(sidecar, find_bids):
    files = {f"{SESSIONS}.tsv": "session_id\tage\nses-1\t240\nses-2\t264"}
    cases = find_bids(VISITS, files | {sidecar: {"age": {"Units": "month"}}})
    assert [case.age_years for case in cases] == [20, 22]
    assert cases[0].metadata.descriptions == {"age": {"Units": "month"}}


def test_unknown_age_unit_is_reported(find_bids):
    files = {
        f"{SESSIONS}.tsv": "session_id\tage\nses-1\t3",
        "sessions.json": {"age": {"Units": "z"}},
    }
    assert "is in 'z'" in find_bids(VISITS, files)[0].time_error


def test_most_specific_table_with_a_value_gives_the_time(find_bids):
    files = {
        "participants.tsv": "participant_id\tscan_date\tage\nsub-01\t2019-01-01\t30",
        f"{SESSIONS}.tsv": "session_id\tacq_time\nses-1\t2022-05-01T08:00:00\nses-2\t2020-05-01",
        "sub-01/ses-1/sub-01_ses-1_scans.tsv": f"filename\tacq_time\nanat/{VISITS[0]}.nii.gz\tn/a",
        "sub-01/ses-2/sub-01_ses-2_scans.tsv": (
            f"filename\tacq_time\nanat/{VISITS[1]}.nii\t2020-05-01T09:30:00"
        ),
    }
    cases = find_bids([*VISITS, "sub-01_ses-3_T1w"], files)
    assert [c.date for c in cases] == [datetime(2022, 5, 1, 8), datetime(2020, 5, 1, 9, 30), None]
    assert [case.age_years for case in cases] == [None] * 3
    assert cases[0].metadata.columns["acq_time"] == "2022-05-01T08:00:00"


@pytest.mark.parametrize(
    ("subjects", "labels", "ages"),
    [
        (["001"], ["1"], ["30"]),
        (["1"], ["sub-001"], ["30"]),
        (["01", "1"], ["1"], ["", "30"]),
        (["01", "1"], ["1", "01"], ["31", "30"]),
    ],
)
def test_participants_match_without_leading_zeros(subjects, labels, ages, find_bids):
    rows = [f"{label}\t{age}" for age, label in enumerate(labels, 30)]
    table = {"participants.tsv": "\n".join(["participant_id\tage", *rows])}
    cases = find_bids([f"sub-{subject}_T1w" for subject in subjects], table)
    assert [case.metadata.columns["age"] for case in cases] == ages


def test_participants_without_a_row_are_reported(find_bids, notices):
    find_bids(
        [f"sub-{n}_T1w" for n in range(5)], {"participants.tsv": "participant_id\tage\nP1\t3"}
    )
    (notice,) = notices
    assert notice.endswith("participants.tsv: no row matches sub-0, sub-1, sub-2 and 2 more")


def test_identifying_columns_are_withheld(find_listed, tmp_path):
    (tmp_path / "raw/Quux").mkdir(parents=True)
    withheld = {
        **dict.fromkeys(("Name", "Patient's name", "surname", "DOB", "Date of birth"), "x"),
        **dict.fromkeys(("birth_date", "MRN", "Record no.", "NHS number", "Accession"), "1"),
        "source": "/data/Quux",
        "origin": r"D:\Quux",
        "report": "Quux.pdf",
        "raw": "raw/Quux",
    }
    retained = {"age": "30", "birth_weight": "3", "site_name": "A", "bp": "120/80", "sex": "n/a"}
    retained |= {"scan_date": "13/02/2024", "unit": "mg/dL"}
    row = {"case": "a", "t1": "a.nii"} | withheld | retained
    (case,) = find_listed(f"{','.join(row)}\n{','.join(row.values())}")
    assert (case.identifiers, case.metadata.columns) == (withheld, retained)


def test_identifying_bids_columns_are_withheld(find_bids):
    files = {
        "participants.tsv": "participant_id\tname\tage\nsub-01\tQuux\t30",
        "participants.json": {"name": {"Levels": {"Quux": "x"}}},
    }
    (case,) = find_bids(["sub-01_T1w"], files)
    assert (case.identifiers, case.age_years) == ({"name": "Quux"}, 30)
    assert "Quux" not in repr(case.metadata)


def test_template_space_copy_beside_a_native_scan_is_skipped(find_bids, notices):
    names = ["sub-01_desc-preproc_T1w", "sub-01_space-MNI152NLin2009cAsym_desc-preproc_T1w"]
    cases = find_bids([*names, "sub-02_space-ACPC_T1w", "sub-03_space-MNI305_T1w"], {})
    assert [c.name for c in cases] == ["sub-01", "sub-02_space-ACPC", "sub-03_space-MNI305"]
    assert f"skipped {names[1]}.nii.gz: volumes in a template space" in notices[0]
