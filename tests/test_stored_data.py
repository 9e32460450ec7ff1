"""Models, checkpoints, recipes and output directories of earlier releases open whole.

The archives in stored/ hold what each release wrote for phantoms. The run of 0.2.0 is fine-tuned
from that of 0.1.0, and its archive also has cards that 0.2.0 bundled.
"""

import copy
import json
import shutil
from pathlib import Path

import msgspec
import pytest

import gyri
from fakes import patch_pipeline, write_scan
from gyri.errors import ModelError, UsageError
from gyri.io.migrations import migrate_record
from gyri.io.model_files import find_model, read_card
from gyri.io.records import read_record, read_records
from gyri.training.recipe import load_recipe
from scans import make_phantom, read_rows, to_image, write_phantoms

STORED = Path(__file__).parent / "stored"
RELEASES = "0.1.0", "0.2.0"
RENAMED_KEYS = {
    "facts": "metadata",
    "lesion": "mass",
    "odds": "class_weights",
    "needs": "required_sequences",
}
CONVERTED_KEYS = {"format", "stand_in", "dicom_seg", "adult_brains", "atlas"}
CONVERTED_KEYS |= {"rescan_percent", "dice_weights"}


def unpack_archive(name, directory):
    shutil.unpack_archive(STORED / f"{name}.zip", directory)
    return directory


def train_run(root, output_directory, steps, **options):
    if not (root / "data").exists():
        write_phantoms(root / "data")
    options |= {"overrides": [f"training.steps={steps}"], "threads": 1}
    cards = gyri.train(root / "recipe.toml", root / "data", output_directory, **options)
    return cards[output_directory]


def assert_contains(actual, stored):
    """Assert that every stored value is in `actual`, apart from those of CONVERTED_KEYS."""
    if isinstance(stored, dict):
        for key in stored.keys() - CONVERTED_KEYS:
            # A table omits a value that is the default.
            assert_contains(
                actual.get(RENAMED_KEYS.get(key, key), stored[key] and None), stored[key]
            )
    elif isinstance(stored, list):
        for pair in zip(actual, stored, strict=True):
            assert_contains(*pair)
    else:
        assert actual == stored


@pytest.mark.parametrize("release", RELEASES)
def test_model_gives_its_stored_volumes(release, tmp_path):
    root = unpack_archive(f"run-{release}", tmp_path)
    result = gyri.segment_tumor(t1=to_image(make_phantom(9)[0]), model=root / "run")
    expected = json.loads((root / "volumes.json").read_text())
    assert result.volumes_ml.keys() == expected.keys()
    for region in result.label_set.region_values:
        assert result.volumes_ml[region] == pytest.approx(expected[region], rel=0.01)
    assert result.lesions
    assert result.label_set.colours["oedema"] == "#009e73"


@pytest.mark.parametrize("release", RELEASES)
def test_cards_retain_every_value(release, tmp_path):
    paths = list(unpack_archive(f"run-{release}", tmp_path).rglob("card.json"))
    assert paths
    for path in paths:
        card = read_card(path.parent)
        assert_contains(msgspec.to_builtins(card), json.loads(path.read_text()))
        assert (card.format, card.traits.atlas) == (3, "anatomy" if card.task == "tumor" else None)


def test_card_and_recipe_provenance_is_converted(tmp_path):
    root = unpack_archive("run-0.2.0", tmp_path)
    for settings in (read_card(root / "run/model"), load_recipe(root / "recipe.toml")):
        assert settings.inference.class_weights["enhancing"] == 1.5
        assert settings.inference.required_sequences == {"enhancing": ("t1",)}
        assert settings.provenance.detectable_change_percent == {"whole_tumor": 4.91}
        weights = {"whole_tumor": {"constant": 2, "missed_mass": -0.3}}
        assert settings.provenance.dice_weights == weights


@pytest.mark.parametrize(("release", "steps", "label_count"), [("0.1.0", 151, 3), ("0.2.0", 61, 4)])
def test_checkpoint_resumes_with_its_own_labels(release, steps, label_count, tmp_path):
    root = unpack_archive(f"run-{release}", tmp_path)
    card = train_run(root, root / "run", steps, resume=True)
    assert (card.training.steps, card.provenance.terms) == (steps, "For tests only.")
    assert list(card.labels.values) == ["core", "oedema", "enhancing", "cavity"][:label_count]
    assert card.training.validation_dice["whole_tumor"] > 0.85


def test_format_1_fine_tune_resumes_only_with_its_parent(tmp_path):
    root = unpack_archive("run-0.1.0", tmp_path)
    plan = json.loads((root / "run/run.json").read_text())
    (root / "run/run.json").write_text(json.dumps(plan | {"started_from": "parent"}))
    with pytest.raises(UsageError, match="--from again"):
        train_run(root, root / "run", 153, resume=True)


def test_format_1_model_is_fine_tuned_with_a_new_label(tmp_path):
    root = unpack_archive("run-0.1.0", tmp_path)
    card = train_run(root, root / "next", 1, start_from=root / "run")
    assert "cavity" in card.labels.values
    assert card.training.validation_dice["tumor_core"] > 0.7


@pytest.mark.parametrize(
    ("base", "task", "kind", "label_count"),
    [
        ("sequence", "sequence", "unet", 4),
        ("tissue-any", "tissue", "sip-unet", 3),
        ("anatomy-any", "anatomy", "whole-brain", 132),
    ],
)
def test_recipe_extends_a_removed_recipe(base, task, kind, label_count, tmp_path):
    (tmp_path / "a.toml").write_text(f'extends = "{base}"\n[training]\nsteps = 7\n')
    recipe = load_recipe(tmp_path / "a.toml")
    assert (recipe.task, recipe.network.kind, recipe.training.steps) == (task, kind, 7)
    assert len(recipe.label_set.values) == label_count
    assert recipe.training.weight_decay > 0


def test_overrides_accept_the_old_keys():
    recipe = load_recipe("tumor", ["inference.odds.core=3", "traits.atlas=anatomy-any"])
    assert (recipe.inference.class_weights["core"], recipe.traits["atlas"]) == (3, "anatomy")


@pytest.mark.parametrize(("name", "hint"), [("tissue-any", "`tissue`"), ("brain", "`survey`")])
def test_removed_model_name_points_to_its_replacement(name, hint):
    with pytest.raises(ModelError, match=hint):
        find_model(name)


@pytest.mark.parametrize(("release", "count"), [("0.1.0", 6), ("0.2.0", 3)])
def test_records_retain_every_value(release, count, tmp_path):
    stored = read_records(unpack_archive(f"results-{release}", tmp_path) / "out")
    assert len(stored) == count
    for paths, record in stored:
        table = json.loads(paths.file(".json").read_text())
        assert_contains(msgspec.to_builtins(record), table)
        original = copy.deepcopy(table)
        migrate_record(table)
        assert table == original


def test_format_2_record_is_converted(tmp_path):
    output_directory = unpack_archive("results-0.2.0", tmp_path) / "out"
    records = {record.case: record for _, record in read_records(output_directory)}
    assert [model.name for model in records["a"].models] == ["tissue", "tissue-any"]
    assert records["a"].labels.region_values["mass"] == (4,)
    assert records["p0"].predicted_dice_by_region == {"whole_tumor": records["p0"].predicted_dice}
    assert not any("lesion" in record.volumes_ml for record in records.values())


def test_user_label_named_lesion_is_not_renamed():
    table = {"format": 2, "task": "tissue", "labels": {"values": {"lesion": 1}}}
    record = migrate_record(table | {"volumes_ml": {"lesion": 2}, "settings": {"dicom_seg": True}})
    assert (record["volumes_ml"], record["exports"]) == ({"lesion": 2}, {"dicom_seg": None})


def test_format_2_output_directory_accepts_a_new_case(run, tmp_path, monkeypatch):
    patch_pipeline(monkeypatch)
    output_directory = unpack_archive("results-0.2.0", tmp_path) / "out"
    previous_rows = read_rows(output_directory / "volumes.csv")
    assert run("tissue", write_scan(9, tmp_path / "new.nii"), "-o", output_directory)[0] == 0
    rows = {row["case"]: row for row in read_rows(output_directory / "volumes.csv")}
    assert rows.keys() == {"a", "bad", "p0", "new"}
    for previous in previous_rows:
        row = rows[previous["case"]]
        columns = [name for name in previous if name.endswith("_ml") or name in ("age", "status")]
        assert [row[c.replace("lesion", "mass")] for c in columns] == [previous[c] for c in columns]


def test_malformed_old_files_raise_no_unexpected_error(tmp_path):
    (tmp_path / "card.json").write_text('{"format": 1, "task": "tumor", "labels": []}')
    with pytest.raises(ModelError, match="damaged"):
        read_card(tmp_path)
    (tmp_path / "a.json").write_text('{"format": 2, "task": "tumor", "checks": [1]}')
    assert read_record(tmp_path / "a.json") is None
