"""The commands of docs/how-to.md, run on small inputs."""

import re
import shlex
from pathlib import Path

import numpy as np
import pytest
from scipy import ndimage

import gyri
from gyri.core.case import Source
from gyri.core.labels import SEQUENCES
from gyri.io.images import read_labels
from gyri.io.tables import encode_rows
from scans import make_transform, read_rows, save_volume, to_image
from test_change import add_noise
from tools.benchmarks.change import PLANTED_COUNT, plant_lesions, read_exam, simulate_visit

PAGE = (Path(__file__).parent.parent / "docs/how-to.md").read_text("utf-8")
SECTIONS = dict(re.findall(r"^## (.+?)\n(.*?)(?=^## |\Z)", PAGE, re.S | re.M))
VOLUMES_PATH = Path("bids/derivatives/gyri/volumes.csv")


@pytest.fixture
def run_section(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run_commands(section):
        for command in re.findall(r"^gyri (.+)", get_code_block(section, "sh"), re.M):
            status, _, errors = run(*shlex.split(re.sub(r"--minutes \d+", "--steps 2", command)))
            assert status == 0, errors

    return run_commands


def get_code_block(section, language):
    (block,) = re.findall(rf"```{language}\n(.*?)```", SECTIONS[section], re.S)
    return block


def write_bids_subject(scans, suffix):
    for session, scan in enumerate(scans, 1):
        save_volume(scan, Path(f"bids/sub-1/ses-{session}/anat/sub-1_ses-{session}_{suffix}.nii"))
    Path("bids/dataset_description.json").write_text("{}")
    Path("bids/sub-1/sub-1_sessions.tsv").write_text("session_id\tage\nses-1\t70\nses-2\t72\n")


def enlarge_around(volume, centre, order):
    """Scale lengths by 1.1 within about 30 mm of `centre`, and by less further out."""
    offsets = np.indices(volume.data.shape, np.float32) - np.float32(centre)[:, None, None, None]
    weight = np.clip((60 - np.linalg.norm(offsets, axis=0)) / 30, 0, 1)
    points = offsets * (1 - weight / 11) + np.float32(centre)[:, None, None, None]
    return volume.with_data(ndimage.map_coordinates(volume.data, points, order=order))


def test_an_ageing_study_with_covariates(run_section, brain):
    write_bids_subject(
        [add_noise(brain, n).apply_transform(make_transform((n, 0, 0))) for n in (1, 2)], "T1w"
    )
    run_section("Run an ageing or dementia study")
    rows = read_rows(VOLUMES_PATH)
    assert [(row["age"], row["sequence"]) for row in rows] == [("70", "t1"), ("72", "t1")]
    assert {"brain_ml", "cortex_thickness_mm", "slice_mm", "model_digest"} <= rows[0].keys()
    changes = {row["region"]: row for row in read_rows(Path("ageing/change.csv"))}
    assert float(changes["brain"]["years"]) == 2
    assert float(changes["brain"]["change_percent_per_year"]) == pytest.approx(0, abs=0.3)

    # Patients have larger heads, which hides a hippocampus that is 0.5 mL smaller.
    random, cohort = np.random.default_rng(0), []
    for number in range(12):
        is_patient, head_change_ml = number % 2, random.normal(0, 80) + 100 * (number % 2)
        cells = {"participant_id": number, "group": ("control", "patient")[is_patient]}
        cells |= {"age": random.uniform(60, 80), "cnr": float(rows[0]["cnr"]) + random.random()}
        cells["etiv_ml"] = float(rows[0]["etiv_ml"]) + head_change_ml
        cells["hippocampus_ml"] = (
            float(rows[0]["hippocampus_ml"]) + head_change_ml / 200 - is_patient / 2
        )
        cohort.append(rows[0] | cells)
    VOLUMES_PATH.write_bytes(encode_rows(cohort))
    namespace = {}
    exec(get_code_block("Adjust for head size and image quality", "python"), namespace)
    assert namespace["effects"]["patient"] == pytest.approx(-0.5, abs=0.01)


def test_an_ms_study_finds_the_planted_lesions_and_no_others(run_section, data):
    exam = read_exam(data / "ms/val/P14", ["flair", "t1", "seg"])
    flairs = exam["flair"], plant_lesions(exam["flair"], exam["t1"], exam["seg"].data > 0)
    visits = [simulate_visit({"flair": scan}, 1, seed) for seed, scan in enumerate(flairs)]
    write_bids_subject([visit["flair"] for visit in visits], "FLAIR")
    run_section("Run a multiple sclerosis study")
    assert all(float(row["wmh_periventricular_ml"]) > 0 for row in read_rows(VOLUMES_PATH))
    follow_up = read_rows(Path("activity/change_response.csv"))[1]
    assert (int(follow_up["new_lesions"]), int(follow_up["enlarging_lesions"])) == (
        PLANTED_COUNT,
        0,
    )


def test_a_growing_tumour_is_followed(run_section, data):
    exam = read_exam(data / "glioma/val/BraTS2021_00005", [*SEQUENCES, "seg"])
    labels = exam.pop("seg")
    centre = np.argwhere(labels.data).mean(axis=0)
    for sequence, scan in exam.items():
        save_volume(scan, Path(f"visit1/{sequence}.nii"))
        grown = scan.with_data(enlarge_around(scan, centre, 1).data * (scan.data != 0))
        save_volume(
            grown.apply_transform(make_transform((3, -2, 4), (5, 0, -3))),
            Path(f"visit2/{sequence}.nii"),
        )
    grown_count = np.count_nonzero(enlarge_around(labels, centre, 0).data * (exam["t1"].data != 0))
    expected_percent = 100 * (grown_count / np.count_nonzero(labels.data) - 1)
    run_section("Follow a tumour")
    assert read_rows(Path("tumour/lesions.csv"))[0]["side"] == "left"
    rows = {(row["visit"], row["region"]): row for row in read_rows(Path("follow-up/change.csv"))}
    growth = rows["visit2", "whole_tumor"]
    assert float(growth["change_percent"]) == pytest.approx(expected_percent, rel=0.25)
    assert (growth["exceeds_noise"], growth["change_percent_per_year"]) == ("true", "")
    states = {
        (r["visit"], r["lesion"]): r["state"]
        for r in read_rows(Path("follow-up/change_lesions.csv"))
    }
    assert states["visit2", "1"] == "persisting"


def test_a_correction_changes_only_the_edited_volume(run_section, brain):
    save_volume(brain, Path("t1.nii.gz"))
    run_section("Correct a map")
    (before,) = read_rows(Path("results/volumes.csv"))
    labels = read_labels(Source(path := Path("results/t1/t1_desc-tissue_dseg.nii.gz")))
    labels = labels.with_data(labels.data.copy())
    labels.data[*np.argwhere(labels.data == 3)[:250].T] = 2
    save_volume(labels, path)
    run_section("Correct a map")
    (after,) = read_rows(Path("results/volumes.csv"))
    changes = [float(after[name]) - float(before[name]) for name in ("csf_ml", "gm_ml", "wm_ml")]
    edited_ml = 250 * labels.grid.voxel_ml
    assert changes == pytest.approx([0, edited_ml, -edited_ml], abs=0.01)
    assert after["corrected"] == "true"


def test_fine_tuning_on_new_labels(run_section, brain):
    labels = gyri.segment_anatomy(to_image(brain)).labels
    for name in ("s01", "s02"):
        save_volume(brain, Path(f"labelled/{name}/{name}_t1.nii"))
        save_volume(labels, Path(f"labelled/{name}/{name}_seg.nii"))
    Path("mine.toml").write_text(get_code_block("Teach gyri your own labels", "toml"))
    run_section("Teach gyri your own labels")
    assert len(read_rows(Path("scores.csv"))) == 4
    card = gyri.Model("my_model").card
    assert card.description.startswith("left_hippocampus, right_hippocampus from t1")
    assert not (card.provenance.limits or card.provenance.detectable_change_percent)
