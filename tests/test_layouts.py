import json
import shutil
from pathlib import Path

import numpy as np
import pytest

from gyri.core.case import Case, Source
from gyri.core.labels import SEQUENCES, LabelSet
from gyri.core.volume import Volume
from gyri.discovery import disambiguate_names, find_cases
from gyri.errors import InputError, UsageError
from gyri.io.dicom import list_series
from gyri.io.images import read_scan
from gyri.io.model_files import load_task
from gyri.io.names import DERIVED_ROLES, split_role
from gyri.io.schemes import read_label_map
from scans import make_dicom_slices, make_noise_volume, make_phantom, save_dicom, save_volume

TISSUE = load_task("tissue").labels
TUMOR = load_task("tumor").labels

ROLES = (*SEQUENCES, "seg")


def create_files(root, *names):
    for name in names:
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text("{}")
    return root


@pytest.mark.parametrize(
    "names",
    [
        [f"HGG/c_1/c_1_{r}.nii.gz" for r in ("flair", "t1", "t1ce", "t2", "seg")],
        [f"c-1/c-1-{r}.nii.gz" for r in ("t2f", "t1n", "t1c", "t2w", "seg")],
        [*(f"c/c_{r}.nii" for r in SEQUENCES), "c/W39_1998.09.19_Segm.nii"],
        [f"c/{r}.NII" for r in ("3 AX T2 FLAIR", "5 AX T1", "9 AX T1 post", "7 T2w", "labels")],
        [
            f"HGG/c/VSD.Brain.XX.O.{r}.54/VSD.Brain.XX.O.{r}.54.mha"
            for r in ("MR_Flair", "MR_T1", "MR_T1c", "MR_T2", "OT")
        ],
        [
            *(f"sub-1/anat/sub-1_{r}.nii.gz" for r in ("FLAIR", "T1w", "ce-gad_T1w", "T2w")),
            "derivatives/manual/sub-1/anat/sub-1_dseg.nii.gz",
            "dataset_description.json",
        ],
    ],
    ids=["2018", "2023", "2020 case 355", "free names", "2015", "BIDS"],
)
def test_exam_layouts_of_public_data_sets(names, tmp_path):
    first = tmp_path / names[0]
    create_files(tmp_path, *names, first.with_name(f"._{first.name}"))
    (case,) = find_cases(tmp_path, SEQUENCES)
    assert [case.get_source(role).path for role in ROLES] == [tmp_path / n for n in names[:5]]


def test_oasis1(tmp_path):
    for name in ("OAS1_0061_MR1", "OAS1_0061_MR2"):
        stem = f"{name}_mpr_n4_anon_111_t88"
        create_files(
            tmp_path / "disc2" / name,
            *(f"PROCESSED/MPRAGE/T88_111/{stem}_{end}" for end in ("masked_gfc.hdr", "gfc.hdr")),
            f"FSL_SEG/{stem}_masked_gfc_fseg.hdr",
            f"RAW/{name}_mpr-1_anon.hdr",
        )
    cases = find_cases(tmp_path, ["t1"])
    assert [case.subject for case in cases] == ["OAS1_0061"] * 2
    assert cases[0].get_source("t1").path.name.endswith("masked_gfc.hdr")
    assert cases[0].get_source("seg").path.name.endswith("fseg.hdr")


def test_decathlon_and_nnunet_take_sequences_by_name(tmp_path):
    old = create_files(tmp_path / "old", "imagesTr/B_001.nii.gz", "labelsTr/B_001.nii.gz")
    modality = dict(enumerate(["FLAIR", "T1w", "t1gd", "T2w"]))
    (old / "dataset.json").write_text(json.dumps({"modality": modality, "labels": {1: "edema"}}))
    (case,) = find_cases(old, SEQUENCES)
    assert [case.get_source(name).channel for name in SEQUENCES] == [0, 1, 2, 3]
    assert case.label_names == {1: "edema"}

    new = create_files(
        tmp_path / "new", *(f"imagesTr/a_000{n}.nii" for n in range(4)), "labelsTr/a.nii"
    )
    regions = {"whole tumor": [1, 2, 3], "tumor core": [2, 3], "enhancing tumor": [3]}
    channels = dict(enumerate(["T1", "T1ce", "T2", "Flair"]))
    (new / "dataset.json").write_text(json.dumps({"channel_names": channels, "labels": regions}))
    (case,) = find_cases(new, SEQUENCES)
    assert case.get_source("flair").path.name == "a_0003.nii"
    stored = write_label_file(tmp_path / "a.nii", [1, 2, 3])
    assert read_label_map(stored, TUMOR, case.label_names).data[0, 0, :3].tolist() == [2, 1, 3]
    (new / "dataset.json").write_text("{")
    with pytest.raises(InputError, match=r"dataset\.json"):
        find_cases(new, SEQUENCES)


@pytest.mark.parametrize(
    ("files", "names"),
    [
        (["a.nii", "b.mgz", "c.hdr", "c.img"], ["a", "b", "c"]),
        (["a_T1w.nii", "b_T1w.nii", "other.nii"], ["a_T1w", "b_T1w", "other"]),
        (["a/t1.nii", "a/mask.nii", "b/scan.nii"], ["a", "b"]),
        (["7/7_t1.nii", "7/7_seg.nii", "7/7_fast.nii"], ["7"]),
        (["a_t1.nii", "a_seg.nii", "b_t1.nii", "b_seg.nii"], ["a", "b"]),
        (["a.nii", "out/.gyri", "out/a/a_desc-tissue_dseg.nii.gz"], ["a"]),
        (["a.nii", "old/.gyri", "old/b.nii", "old/b/b_desc-brain_mask.nii.gz"], ["a", "old"]),
        (["p1_t1.nii", "p1_followup.nii", "p2_t1.nii"], ["p1", "p1_followup", "p2_t1"]),
        (["T1_001.nii", "T1_002.nii", "T1_003.nii"], ["T1_001", "T1_002", "T1_003"]),
        (["a/t1.nii", "a/t1_repeat.nii", "a/t2.nii"], ["t1", "t1_repeat"]),
        (["a.nii", "b.PAR", "b.REC", "c.mnc"], ["a", "b", "c"]),
        (["a/b.nii", "a.tar.gz", "c.tar.gz"], ["c", "a"]),
        (["1/2/3/4/5/6/7/8/a.nii"], ["8"]),
    ],
)
def test_directories_of_scans(files, names, tmp_path):
    assert [case.name for case in find_cases(create_files(tmp_path, *files), ["t1"])] == names


def test_numbered_exams_and_an_exam_inside_another(tmp_path):
    create_files(tmp_path, *(f"{role}_00{n}.nii" for role in ("T1", "FLAIR") for n in (1, 2)))
    create_files(
        tmp_path,
        *(f"{directory}/{r}.nii" for r in ("t1", "flair") for directory in ("p", "p/later")),
    )
    cases = find_cases(tmp_path, SEQUENCES)
    assert [case.name for case in cases] == ["001", "002", "p", "later"]
    assert [s.path.name for s in cases[1].sources] == ["FLAIR_002.nii", "T1_002.nii"]


def test_a_further_file_is_a_case_unless_it_is_a_label_map(tmp_path):
    scan, labels = make_phantom(0)
    for name, volume in (("t1", scan), ("again", make_noise_volume()), ("drawn", labels)):
        save_volume(volume, tmp_path / f"p/p_{name}.nii")
    assert [case.name for case in find_cases(tmp_path, ["t1"])] == ["p", "p_again"]
    assert [case.name for case in find_cases(tmp_path, ["t1"], "drawn")] == ["p"]


def test_dicom_beside_other_scans_is_found(tmp_path):
    directory = save_dicom(make_dicom_slices(make_noise_volume()), tmp_path / "scans")
    shutil.move(shutil.make_archive(tmp_path / "b", "zip", directory), directory)
    shutil.make_archive(directory / "notes", "zip", create_files(tmp_path / "notes", "a.txt"))
    shutil.make_archive(directory / "c", "zip", create_files(tmp_path / "more", "c.nii"))
    create_files(directory, "a.nii", "broken.zip")
    cases = find_cases(directory, ["t1"])
    assert [case.name for case in cases] == ["a", "scans_dicom", "b", "broken", "c"]
    with pytest.raises(InputError, match="unpack it first"):
        read_scan(cases[-1].sources[0])


def test_a_study_is_found_as_before_once_it_holds_its_results(tmp_path):
    directory = save_dicom(make_dicom_slices(make_noise_volume()), tmp_path / "dc")
    before = find_cases(directory, ["t1"])
    create_files(
        directory, ".gyri", "dc/dc_desc-tissue_dseg.nii.gz", "dc/dc_desc-brain_mask.nii.gz"
    )
    other = save_dicom(make_dicom_slices(make_noise_volume(), 900), tmp_path / "other")
    (other / "IM0").rename(directory / "dc/dc_desc-tissue_dseg.dcm")
    assert find_cases(directory, ["t1"]) == before
    assert len(list_series(directory)) == 1


def test_symlink_to_an_ancestor_is_not_followed(tmp_path):
    (create_files(tmp_path, "a/t1.nii") / "a/all").symlink_to(tmp_path)
    assert [case.name for case in find_cases(tmp_path, ["t1"])] == ["a"]


def test_a_deface_mask_is_no_scan(tmp_path):
    names = [f"sub-1/anat/sub-1_{end}.nii" for end in ("T1w", "FLAIR", "mod-T1w_defacemask")]
    (case,) = find_cases(create_files(tmp_path, "dataset_description.json", *names), SEQUENCES)
    assert set(case.files) - set(DERIVED_ROLES) == {"t1", "flair"}


@pytest.mark.parametrize(
    ("first", "second", "subjects"),
    [
        ("patX/baseline/", "patX/followup/", ["patX"]),
        ("train/anna/2020-01-05/anat/", "train/anna/2021-03-07/anat/", ["anna"]),
        ("patX/baseline_", "patX/follow-up2_", ["patX"]),
        ("patX_visit1_", "patX_visit2_", ["patX"]),
        ("subject7/a/", "subject7/b/", ["subject7"]),
        ("site1/s01/", "site1/s02/", ["s01", "s02"]),
        ("train/s01/", "train/s02/", ["s01", "s02"]),
        ("train/v01/", "train/v02/", ["v01", "v02"]),
    ],
)
def test_visits_share_one_subject(first, second, subjects, tmp_path):
    create_files(
        tmp_path, *(f"{start}{role}.nii" for start in (first, second) for role in ("t1", "seg"))
    )
    (tmp_path / "a.csv").write_text(f"t1,seg\n{first}t1.nii,{first}seg.nii\n{second}t1.nii,")
    for path in (tmp_path, tmp_path / "a.csv"):
        cases = find_cases(path, ["t1"], "seg")
        assert (len(cases), sorted({case.subject for case in cases})) == (2, subjects)


def test_each_dicom_study_is_one_case(tmp_path):
    for study in ("1", "2"):
        for series in (1, 2):
            slices = make_dicom_slices(make_noise_volume(), series, StudyInstanceUID=study)
            save_dicom(slices, tmp_path / f"p{study}" / f"series{series}")
    assert [case.name for case in find_cases(tmp_path, SEQUENCES)] == ["p1", "p2"]


def test_an_ambiguous_or_missing_file_is_not_guessed(tmp_path):
    with pytest.raises(InputError, match="holds no scans"):
        find_cases(tmp_path, SEQUENCES)
    (case,) = find_cases(create_files(tmp_path, "a_t1.nii", "a_t1 copy.nii", "a_t2.nii"), SEQUENCES)
    with pytest.raises(InputError, match="several files"):
        case.get_source("t1")
    with pytest.raises(InputError, match="has no flair"):
        case.get_source("flair")


@pytest.mark.parametrize(
    ("name", "role"),
    [
        ("t1_study_flair", "flair"),
        ("T1 FLAIR", "t1"),
        ("post_op_t1", "t1"),
        ("a_t1_mask", "mask"),
        ("a_t1_post", "t1ce"),
        ("a_t1_post-op", "t1"),
    ],
)
def test_the_last_role_in_a_name_counts(name, role):
    assert split_role(name)[1] == role


@pytest.mark.parametrize(
    "text",
    [
        "case,t1\na,x.nii\nb,y z.nii\n",
        "T1 scans\nT1, as exported\ncase,t1\na,x.nii\nb,y z.nii\n",
        "\ufeffCase;T1\r\na;x.nii\r\n;\r\n\r\nb;y z.nii",
        "Our T1 scans, 2024\n\nNotes\tID\tT1w path\nfine\ta\tx.nii\n\tb\ty z.nii\n",
        '"case", "t1"\n a , x.nii \nb, "y z.nii",\n',
    ],
)
def test_list_dialects_give_the_same_cases(text, tmp_path):
    (tmp_path / "list.CSV").write_text(text, "utf-8")
    actual = [(c.name, c.get_source("t1").path) for c in find_cases(tmp_path / "list.CSV", ["t1"])]
    assert actual == [("a", tmp_path / "x.nii"), ("b", tmp_path / "y z.nii")]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"a,b\n1,2", "no row names the columns"),
        (b"t1,T1w\nx,y", "more than one column"),
        (b"case,t1\na,", "line 2: names no file"),
        (b"case,t1\na,x,y", "line 2: has more cells"),
        (b"t1,split\nx,later", "line 2: the split"),
        ("t1\nx".encode("utf-16"), "UTF-8"),
    ],
)
def test_invalid_list_is_rejected(content, cause, tmp_path):
    (tmp_path / "a.csv").write_bytes(content)
    with pytest.raises(InputError, match=cause):
        find_cases(tmp_path / "a.csv", ["t1"])


@pytest.mark.parametrize(
    ("headings", "cells", "name", "subject"),
    [
        ("participant_id", "sub-1", "sub-1", "sub-1"),
        ("Subject ID", "7", "7", "7"),
        ("Case name", "a", "a", "a"),
        ("Pseudonym", "a", "a", "a"),
        ("PatientName,PatientID", "Quux,7", "7", "7"),
        ("Name,Subject no.", "Quux,7", "7", "7"),
        ("participant_id,session_id", "sub-1,ses-b", "sub-1_ses-b", "sub-1"),
        ("ID,patient,case", "1,p,a", "a", "p"),
        ("case", "", "line-2", "line-2"),
    ],
)
def test_a_list_that_names_its_cases_hides_their_files(headings, cells, name, subject, tmp_path):
    (tmp_path / "a.csv").write_text(f"{headings},t1\n{cells},Quux.nii")
    (case,) = find_cases(tmp_path / "a.csv", ["t1"])
    assert (case.alias, case.subject) == (name, subject)


def test_a_list_has_a_limit_of_size(tmp_path, monkeypatch):
    monkeypatch.setattr("gyri.io.tables.MAX_TABLE_BYTES", 1)
    with pytest.raises(InputError, match="limit"):
        find_cases(create_files(tmp_path, "a.csv") / "a.csv", ["t1"])


def test_equal_names_are_disambiguated(tmp_path):
    paths = ["a/anat/t1.nii", "b/anat/T1.nii", "c/x.nii", "c/x.mgz"]
    cases = [Case((tmp_path / p).stem, {"t1": [Source(tmp_path / p)]}) for p in paths]
    assert [c.name for c in disambiguate_names(cases)] == ["a_anat_t1", "b_anat_T1", "x", "x-2"]


def write_label_file(path, values):
    data = np.zeros((4, 4, 4), "u1")
    data[0, 0, : len(values)] = values
    return Source(save_volume(Volume(data, np.eye(4)), path))


@pytest.mark.parametrize(
    ("name", "values", "scheme", "expected"),
    [
        ("a_seg.nii", [1, 2, 4], None, [1, 2, 3]),
        ("a-seg.nii", [1, 2, 3], None, [1, 2, 3]),
        ("a.OT.1.nii", [1, 2, 3, 4], None, [1, 2, 1, 3]),
        ("a.nii", [1, 2, 3], "decathlon", [2, 1, 3]),
        ("a.nii", [7, 9], {7: "Enhancing", 9: "background"}, [3, 0]),
        ("a.nii", [7, 9, 200], {"7": "core", "other": "background"}, [1, 0, 0]),
        ("a.nii", [3, 48, 1], "pick", [3, 0, 1]),
        ("BraTS-GLI-02000-101-seg.nii", [1, 2, 3, 4], None, [1, 2, 3, 4]),
        ("BraTS-PED-00001-000-seg.nii", [1, 2, 3, 4], None, [3, 1, 1, 2]),
        ("a_desc-tumor_dseg.nii", [1, 3, 4], None, [1, 3, 4]),
    ],
)
def test_label_schemes(name, values, scheme, expected, tmp_path):
    actual = read_label_map(write_label_file(tmp_path / name, values), TUMOR, scheme)
    assert actual.data[0, 0, : len(values)].tolist() == expected


@pytest.mark.parametrize(
    ("name", "values", "labels", "scheme", "cause"),
    [
        ("a.nii", [1, 2, 3], TUMOR, None, "mean different things"),
        ("a_desc-tumor_dseg.nii", [1, 2, 4], TUMOR, None, "mean different things"),
        ("a_seg.nii", [1, 2, 3], TUMOR, None, "value 3"),
        ("a-seg.nii", [1, 4], TUMOR, None, "value 4"),
        ("a_seg.nii", [1, 41], TISSUE, None, "value 41"),
        ("a.nii", [1], TISSUE, {1: "bone"}, "'bone' is none of"),
        ("a.nii", [1], TISSUE, "brats1999", "unknown label scheme"),
        ("a.nii", [1], TISSUE, {"rest": "gm"}, "not 'rest'"),
        ("BraTS-PED-00001-000-seg.nii", [1, 2, 3], TUMOR, None, "mean different things"),
    ],
)
def test_ambiguous_scheme_is_rejected(name, values, labels, scheme, cause, tmp_path):
    with pytest.raises((InputError, UsageError), match=cause):
        read_label_map(write_label_file(tmp_path / name, values), labels, scheme)


def test_a_label_of_a_regions_name_wins_over_a_synonym(tmp_path):
    labels = LabelSet(values=TUMOR.values | {"whole_tumor": 9})
    actual = read_label_map(write_label_file(tmp_path / "a.nii", [1]), labels, "whole-tumor")
    assert actual.data.max() == 9


def test_a_bids_map_is_in_the_standards_order_unless_a_table_applies(tmp_path):
    source = write_label_file(tmp_path / "sub-1/anat/sub-1_desc-fast_dseg.nii.gz", [1, 2, 3])
    create_files(tmp_path, "dataset_description.json", "desc-aseg_dseg.tsv")

    def read():
        return read_label_map(source, TISSUE, None).data[0, 0, :3].tolist()

    assert read() == [2, 3, 1]
    (tmp_path / "dseg.tsv").write_text("index\tname\n1\tCSF\n2\tGray Matter\n3\tWhite Matter")
    assert read() == [1, 2, 3]
    (tmp_path / "desc-fast_dseg.tsv").write_text("name\tindex\nWM\t1\nGM\t2\nCSF\t3\nBone\t4")
    assert read() == [3, 2, 1]
    source.path.with_name("sub-1_dseg.tsv").write_text("index\tname\none\tGM")
    with pytest.raises(InputError, match="lacks an index or a name"):
        read()


@pytest.mark.parametrize("stored_values", [[0, 1, 2, 3], [0, 3, 1, 2]], ids=["gyri", "bids"])
def test_desc_tissue_dseg_without_table_is_read_in_its_anatomical_order(stored_values, tmp_path):
    _, labels = make_phantom(0, side=64)
    stored = labels.with_data(np.array(stored_values, "u1")[labels.data])
    source = Source(save_volume(stored, tmp_path / "sub-1_desc-tissue_dseg.nii.gz"))
    np.testing.assert_array_equal(read_label_map(source, TISSUE, None).data, labels.data)


def test_record_beside_a_map_selects_gyri_order(tmp_path):
    source = write_label_file(tmp_path / "a_desc-tissue_dseg.nii.gz", [1, 2, 3])
    assert read_label_map(source, TISSUE, None).data[0, 0, :3].tolist() == [2, 3, 1]
    record = {"format": 2, "case": "a", "task": "tissue", "status": "ok", "version": "0.2.0"}
    (tmp_path / "a_desc-tissue_dseg.json").write_text(json.dumps(record))
    assert read_label_map(source, TISSUE, None).data[0, 0, :3].tolist() == [1, 2, 3]


@pytest.mark.parametrize(
    ("directory", "names"),
    [
        ("sub-1", ["sub-1_ses-a", "sub-1_ses-b"]),
        ("sub-1/ses-b", ["sub-1_ses-b"]),
        ("sub-1/ses-b/anat", ["sub-1_ses-b"]),
        ("sub-10/anat", ["sub-10"]),
    ],
)
def test_bids_subdirectory_gives_the_same_cases_as_the_root(
    tmp_path, monkeypatch, directory, names
):
    scans = [f"sub-1/ses-{s}/anat/sub-1_ses-{s}_T1w.nii" for s in "ab"]
    others = "sub-10/anat/sub-10_T1w.nii", "sub-1/ses-b/func/sub-1_ses-b_task-x_bold.nii"
    create_files(tmp_path, "dataset_description.json", *scans, *others)
    expected = [case for case in find_cases(tmp_path, ["t1"]) if case.name in names]
    assert find_cases(tmp_path / directory, ["t1"]) == expected
    monkeypatch.chdir(tmp_path / directory)
    assert [case.name for case in find_cases(Path(), ["t1"])] == names
