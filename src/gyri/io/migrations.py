"""Migrations of stored data, as functions from one decoded table to another.

The tables here are frozen copies of what earlier releases bundled. They must not follow today's
tasks and recipes. No function changes its argument, and none validates: decoding does that.
"""

import math
import tomllib
from collections.abc import Container, Mapping
from typing import Any

type Table = dict[str, Any]

MALFORMED_TABLE_ERRORS = (AttributeError, KeyError, TypeError, ValueError)
"""What migrating and then decoding a table of the wrong shape can raise."""

# Format 1 left a model's traits, titles, colours and codes to the name of its task.
FORMAT_1_TASKS = """
[tissue.labels]
values = { csf = 1, gm = 2, wm = 3 }
titles = { csf = "CSF", gm = "Grey matter", wm = "White matter" }
colours = { csf = "#56b4e9", gm = "#d55e00", wm = "#f0e442" }
codes.csf = { value = "65216001", meaning = "Cerebrospinal fluid" }
codes.gm = { value = "389081007", meaning = "Gray Matter" }
codes.wm = { value = "389080008", meaning = "White Matter" }

[tissue.traits]
partial_volumes = true
mass_value = 4
fluid = ["csf"]
plausible_ml = { gm = [400, 1150], wm = [250, 850], icv = [900, 2300] }
max_uncertainty = 0.2
max_slice_mm = 2.5

[tumor.labels]
values = { core = 1, oedema = 2, enhancing = 3 }
regions.whole_tumor = ["core", "oedema", "enhancing"]
regions.tumor_core = ["core", "enhancing"]
regions.enhancing = ["enhancing"]
titles.core = "Necrotic or non-enhancing core"
titles.whole_tumor = "Whole tumour"
titles.tumor_core = "Tumour core"
colours = { core = "#0072b2", oedema = "#009e73", enhancing = "#e69f00" }
codes.core = { value = "6574001", meaning = "Necrosis", abnormal = true }
codes.oedema = { value = "79654002", meaning = "Edema", abnormal = true }
codes.enhancing = { value = "108369006", meaning = "Neoplasm", abnormal = true }

[tumor.traits]
lesions = true
mask_inset_mm = 1.5
atlas = "anatomy-any"
rano = ["enhancing", "tumor_core"]
plausible_ml = { whole_tumor = [0, 400], icv = [900, 2300] }
max_uncertainty = 0.25

[brain.labels]
values = { brain = 1 }
colours = { brain = "#56b4e9" }
codes.brain = { value = "12738006", meaning = "Brain" }

[brain.traits]
output = "mask"
plausible_ml = { icv = [900, 2300] }

[sequence]
labels.values = { flair = 1, t1 = 2, t1ce = 3, t2 = 4 }
traits = {}
"""
# The recipes that are no longer bundled, which users' recipes may still extend.
REMOVED_RECIPES = {
    "sequence": """
task = "sequence"
sequences = ["t1"]
network = { kind = "unet", widths = [16, 32, 64, 96], stride = 2, batch_norm = true }
preparation = { spacing_mm = 3.0 }
inference = { planes = ["axial", "coronal", "sagittal"] }
sampling = { batch = 24, patch = 64 }
augmentation = {
    mirror_axes = [0, 1, 2], rotation_degrees = 90, scale = 0.15, gain = 0.3, offset = 0.3,
    bias = 0.25, noise = 0.2, thick_slices = 0.2,
}
training = {
    steps = 2400, learning_rate = 4e-3, weight_decay = 0.05, dice_weight = 0, validate_every = 400,
}
""",
    "tissue-any": """
task = "tissue"
sequences = ["scan"]
traits = { max_slice_mm = 7.05 }
network = {
    kind = "sip-unet", widths = [32, 48, 64, 64], fusion_widths = [16, 16], neighbours = 1,
    stride = 2, shared_branches = true, batch_norm = true,
}
preparation = { normalisation = "range" }
inference = { planes = ["axial", "coronal", "sagittal"], int8 = true }
data = { scheme = { 1 = "csf", 2 = "gm", 3 = "wm", 4 = "unknown" } }
sampling = { batch = 4, patch = 112, slices = 3 }
augmentation = {
    mirror_axes = [0], rotation_degrees = 25, scale = 0.15, contrast = 0.35, gain = 0.3,
    offset = 0.15, bias = 0.25, noise = 0.07, thick_slices = 0.08,
}
training = {
    steps = 14000, learning_rate = 3e-3, weight_decay = 0.03, dice_weight = 0.3,
    validate_every = 2000, validation_batches = 12,
}
""",
    "anatomy-any": """
task = "anatomy"
sequences = ["scan"]
traits = { max_slice_mm = 7.05 }
network = {
    kind = "whole-brain", grid = [80, 96, 80], widths = [16, 48, 96, 128],
    fusion_widths = [128, 96], batch_norm = true,
}
preparation = { normalisation = "range" }
inference = { mirror = true, int8 = true }
data = { labels = "structures", scheme = "pick" }
sampling = { batch = 1, voxels = 40000 }
augmentation = {
    mirror_axes = [0], rotation_degrees = 8, scale = 0.06, deformation = 0.045, contrast = 0.25,
    gain = 0.2, offset = 0.1, bias = 0.2, noise = 0.06,
}
training = {
    steps = 3400, learning_rate = 3e-3, weight_decay = 0.03, validate_every = 1000,
    validation_batches = 7,
}
""",
}
REPLACED_MODELS = {"tissue-any": "tissue", "anatomy-any": "anatomy"}
INFERENCE_KEYS = {"odds": "class_weights", "needs": "required_sequences"}
# For a centred normal variable, the 95% limit of |x| over the mean of |x|.
LIMIT_PER_MEAN = 1.96 / math.sqrt(2 / math.pi)
# Before format 3, the tasks `tissue` and `anatomy` set this limit.
FORMAT_2_MAX_SLICE_MM = 2.5
# Format 2 gave yearly rates over any interval. They now need six months.
MIN_RATE_YEARS = 0.494
CHECK_SCOPES = {
    **dict.fromkeys(("unrecognised", "assumed", "missing_sequence"), "input"),
    **dict.fromkeys(("volumes", "uncertainty", "unmarked", "doubtful_finding", "specks"), "map"),
    **dict.fromkeys(("mass", "predicted_dice", "without_scan"), "map"),
}


def migrate_card(card: Table) -> Table:
    """Return a model card of any earlier format in format 3."""
    card = dict(card)
    if card["format"] == 1:
        if not card.pop("adult_brains", True):
            card["skipped_checks"] = ["human", "orientation", "sequence"]
        card |= _complete_format_1_task(card["task"], card["labels"])
    return _migrate_settings(card, _get_first_region(card["labels"])) | {"format": 3}


def migrate_recipe(recipe: Table) -> Table:
    """Return a recipe, or one `--set` override, with today's keys and no removed base."""
    if (base := str(recipe.get("extends"))) in REMOVED_RECIPES:
        settings = {key: value for key, value in recipe.items() if key != "extends"}
        recipe = _merge_tables(tomllib.loads(REMOVED_RECIPES[base]), settings)
    if recipe.get("task") == "sequence" and not recipe.get("labels"):
        recipe = recipe | {"labels": _load_format_1_task("sequence")["labels"]}
    region = _get_first_region(recipe.get("labels"))
    recipe = _migrate_settings(recipe, region)
    if isinstance(recipe.get("fine_tuning"), dict):
        recipe["fine_tuning"] = _migrate_settings(recipe["fine_tuning"], region)
    return recipe


def migrate_run(run: Table) -> Table:
    """Return a run.json of any format in format 3, with the labels and limits that it trained."""
    if run["format"] >= 3:
        return run
    recipe = migrate_recipe(run["recipe"])
    if run["format"] == 1 and not recipe.get("labels"):
        recipe["labels"] = _load_format_1_task(recipe["task"])["labels"]
    if recipe["task"] in ("tissue", "anatomy"):
        recipe["traits"] = {"max_slice_mm": FORMAT_2_MAX_SLICE_MM} | recipe.get("traits", {})
    inherited = run.get("inherited")
    inherited = inherited and _migrate_provenance(
        inherited, _get_first_region(recipe.get("labels"))
    )
    return run | {"format": 3, "recipe": recipe, "inherited": inherited}


def migrate_record(record: Table) -> Table:
    """Return a result record of any earlier format in format 3."""
    record = _migrate_format_1_record(record) if record["format"] == 1 else record
    record = _rename_mass(_rename_keys(record, {"facts": "metadata"})) | {"format": 3}
    record["traits"] = _migrate_traits(record.get("traits", {}))
    record["models"] = [record["model"]] if record.get("model") else []
    if name := record.pop("stand_in", None):
        record["models"].append({"name": name, "sha256": ""})
    scopes = dict.fromkeys(record["traits"].get("review_if_found", ()), "map") | CHECK_SCOPES
    record["checks"] = [
        check | {"scope": scopes.get(check["name"], "scan")} for check in record.get("checks", ())
    ]
    if (dice := record.get("predicted_dice")) is not None:
        record["predicted_dice_by_region"] = {_get_first_region(record.get("labels")): dice}
    record["settings"] = dict(record.get("settings", {}))
    if record["settings"].pop("dicom_seg", False):
        record["exports"] = {"dicom_seg": None}
    return record


def migrate_change_summary(summary: Table) -> Table:
    """Return a subject's `.change.json` of release 0.2.0 in today's layout."""
    if "person" not in summary:
        return summary
    names = {"lesion": "mass"} if summary["titles"].get("lesion") == "Mass or cavity" else {}
    rows, visits = [], {}
    for row in map(dict, summary["tables"]["rows"]):
        mean_percent = row.pop("rescan_noise_percent", None)
        if "region" in row:
            row["region"] = names.get(row["region"], row["region"])
            row["detectable_change_percent"] = mean_percent and LIMIT_PER_MEAN * mean_percent
            if abs(row["years"] or 0) < MIN_RATE_YEARS:
                row["change_ml_per_year"] = row["change_percent_per_year"] = None
        check = {"name": "previous_release", "level": "review", "message": row["message"]}
        visits[row["visit"]] = {
            "name": row["visit"],
            "years": row.get("years"),
            "status": row["status"],
            "checks": [check] if row["message"] else [],
        }
        rows.append(row)
    change = summary["tables"] | {
        "rows": rows,
        "subject": summary["person"],
        "titles": _rename_keys(summary["titles"], names),
        "visits": list(visits.values()),
        "primary_regions": [names.get(region, region) for region in summary["headline"]],
    }
    checksums = {name.rpartition("_desc-")[0]: crc for name, crc in summary["maps"].items()}
    return {"change": change, "stamp": "", "checksums": checksums}


def _migrate_format_1_record(record: Table) -> Table:
    if record.get("labels"):
        record = record | _complete_format_1_task(record["task"], record["labels"])
    if record.get("settings", {}).get("with_tissue"):
        values = _load_format_1_task("tissue")["labels"]["values"]
        if values := _select_keys(values, record.get("volumes_ml", {})):
            labels = _complete_format_1_task("tissue", {"values": values})["labels"]
            record = record | {"companion": {"name": "tissue", "labels": labels}}
    return record


def _rename_mass(record: Table) -> Table:
    """Rename the label `lesion` to `mass`, unless it is a label that a user's model learnt."""
    names = {"lesion": "mass"}
    if labels := record.get("labels"):
        if labels["values"].get("lesion", 0) != record.get("traits", {}).get("mass_value"):
            return record
        labels = {
            key: _rename_keys(table, names) if isinstance(table, dict) else table
            for key, table in labels.items()
        }
        if "mass" in labels.get("regions", ()):
            labels["regions"]["mass"] = ["mass"]
    elif record["task"] not in ("tissue", "anatomy"):  # A failed record has no labels.
        return record
    volumes = _select_keys(record, ("volumes_ml", "percent_of_icv"))
    return record | {"labels": labels} | {k: _rename_keys(v, names) for k, v in volumes.items()}


def _load_format_1_task(name: str) -> Table:
    task: Table = tomllib.loads(FORMAT_1_TASKS).get(name, {"labels": {}, "traits": {}})
    return task


def _complete_format_1_task(name: str, labels: Table) -> Table:
    """Return the `labels` and `traits` of a format 1 task, restricted to the names in `labels`."""
    task = _load_format_1_task(name)
    regions = labels.get("regions") or labels["values"]
    names = {*labels["values"], *regions, "icv"}
    styles = _select_keys(task["labels"], ("titles", "colours", "codes"))
    traits = task["traits"]
    traits["plausible_ml"] = _select_keys(traits.get("plausible_ml", {}), names)
    traits["fluid"] = [label for label in traits.get("fluid", ()) if label in names]
    if not set(traits.get("rano", ())) <= set(regions):
        del traits["rano"]
    if traits.get("mass_value") in labels["values"].values() or {"lesion", "mass"} & names:
        traits.pop("mass_value", None)
    styles = {key: _select_keys(table, names) for key, table in styles.items()}
    return {"labels": styles | labels, "traits": traits}


def _migrate_settings(settings: Table, first_region: str) -> Table:
    """Migrate the sections that cards and recipes share."""
    settings = dict(settings)
    if isinstance(inference := settings.get("inference"), dict):
        settings["inference"] = _rename_keys(inference, INFERENCE_KEYS)
    if isinstance(traits := settings.get("traits"), dict):
        settings["traits"] = _migrate_traits(traits)
    if isinstance(provenance := settings.get("provenance"), dict):
        settings["provenance"] = _migrate_provenance(provenance, first_region)
    return settings


def _migrate_traits(traits: Table) -> Table:
    models = _select_keys(traits, ("atlas", "companion"))
    return traits | {key: REPLACED_MODELS.get(str(name), name) for key, name in models.items()}


def _migrate_provenance(provenance: Table, first_region: str) -> Table:
    provenance = dict(provenance)
    if _has_only_numbers(provenance.get("rescan_percent")):
        means = provenance.pop("rescan_percent")
        limits = {region: round(mean * LIMIT_PER_MEAN, 2) for region, mean in means.items()}
        provenance.setdefault("detectable_change_percent", limits)
    if (weights := provenance.get("dice_weights")) and _has_only_numbers(weights):
        weights = _rename_keys(weights, {"survey_sees_more": "missed_mass"})
        provenance["dice_weights"] = {first_region: weights}
    return provenance


def _get_first_region(labels: object) -> str:
    """Return the region whose Dice format 2 predicted. A recipe may leave `labels` to its task."""
    regions = isinstance(labels, dict) and (labels.get("regions") or labels.get("values"))
    return str(next(iter(regions))) if regions and isinstance(regions, dict) else "whole_tumor"


def _has_only_numbers(table: object) -> bool:
    return isinstance(table, dict) and all(isinstance(v, int | float) for v in table.values())


def _rename_keys(table: Table, new_keys: Mapping[str, str]) -> Table:
    return {new_keys.get(key, key): value for key, value in table.items()}


def _select_keys(table: Table, keys: Container[str]) -> Table:
    return {key: value for key, value in table.items() if key in keys}


def _merge_tables(base: Table, changes: Table) -> Table:
    """Merge recursively. An empty table in `changes` clears that of `base`."""
    merged = dict(base)
    for key, value in changes.items():
        are_tables = value and isinstance(value, dict) and isinstance(base.get(key), dict)
        merged[key] = _merge_tables(base[key], value) if are_tables else value
    return merged
