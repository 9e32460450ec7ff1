"""The summary files of an output directory, all rebuilt from the records."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from gyri.core import __version__, log_notice
from gyri.core.case import PARTICIPANT, SESSION
from gyri.core.labels import MASS, SCAN_KINDS, LabelSet
from gyri.core.record import ETIV, ICV, Lesion, Record
from gyri.io import compute_sha256
from gyri.io.model_files import list_bundled_models, list_task_names
from gyri.io.records import StoredResult
from gyri.io.tables import encode_rows
from gyri.outputs.exports import ASEG_TABLE, MEASURES_TABLE, build_cohort_tables, get_mni_cells
from gyri.outputs.layout import (
    BIDS_DESCRIPTION,
    COHORT_PAGE,
    DATA_DICTIONARY,
    LESIONS_TABLE,
    RECORD,
    VOLUMES_TABLE,
)
from gyri.outputs.ratings import Rating, read_ratings
from gyri.report import get_title
from gyri.report.images import format_colour_tables
from gyri.report.summary_pages import STATUS_ORDER, CohortRow, render_cohort_page

type Row = dict[str, Any]
type Stems = dict[str, str]
"""The column of each region, without its unit."""

LESION_KEY_COLUMNS = "case", PARTICIPANT, SESSION, "task", "lesion"
FIXED_COLUMNS = "case", "status", "message", "model", "corrected", PARTICIPANT, SESSION
PERCENT_SUFFIX = "_percent_icv"
DIGEST_LENGTH = 12
COLUMN_DESCRIPTIONS: dict[str, dict[str, Any]] = {
    "case": {"Description": "The name of the scan or exam"},
    "status": {
        "Description": "The worst status among the case's results",
        "Levels": {
            "ok": "No QC rule applied",
            "review": "Inspect it before use; message says why",
            "failed": "It has no result; message says why",
        },
    },
    "message": {"Description": "Why the status is not ok"},
    "model": {"Description": "The model of each of the case's results"},
    "model_digest": {
        "Description": "For each result, a digest of every model that ran. "
        "Pool only rows in which it is equal."
    },
    "gyri_version": {"Description": "The release that made the case's results"},
    "corrected": {"Description": "Whether the volumes are those of a manually edited map"},
    PARTICIPANT: {"Description": "The subject"},
    SESSION: {"Description": "The visit"},
    "qc": {
        "Description": "The reviewer's rating, from qc.csv",
        "Levels": {"pass": "Every rated result passed", "fail": "A result failed"},
    },
    "qc_note": {"Description": "The reviewer's note"},
    "sequence": {"Description": "The scan classifier's answer", "Levels": SCAN_KINDS},
    "slice_mm": {"Description": "The scan's largest voxel spacing", "Units": "mm"},
    "cnr": {"Description": "Image quality: the contrast-to-noise ratio of grey and white matter"},
    "predicted_dice": {"Description": "The whole tumour's predicted Dice against an expert's map"},
    "side": {
        "Description": "left, right, or both if each side has at least a quarter of the lesions"
    },
    "lobe": {"Description": "The lobe that holds most of the lesions' volume"},
    "lesions": {"Description": "The number of separate lesions"},
    "multifocal": {"Description": "Whether two or more lesions are of at least 0.5 mL"},
    "midline_shift_mm": {"Description": "Midline shift at the ventricles", "Units": "mm"},
    "midline_shift_towards": {"Description": "The side that the midline is displaced to"},
}
REGION_COLUMNS = {
    "{}_ml": ("{}. Empty if it was not assessed.", "mL"),
    "{}" + PERCENT_SUFFIX: ("{}, as a percentage of the intracranial volume", "%"),
    "{}_thickness_mm": ("{}: mean cortical thickness. Empty if it was not assessed.", "mm"),
    "{}_count": ("{}: the number of separate lesions", None),
    "{}_predicted_dice": ("{}: the predicted Dice against an expert's map", None),
}
"""The description and unit of each kind of column that a region may have."""
BIDS_IGNORED_FILES = (
    *("*.html", "*.png", "*.js", "*.csv", "*.ctbl", "*.label", "*.lut", "*.old", "*.dcm"),
    *(DATA_DICTIONARY, "*_desc-aligned_*", "*_space-aligned_*", "*_xfm.txt", "*_stats.tsv"),
)


def build_summary_files(
    root: Path, stored: Sequence[StoredResult], previous_files: Iterable[str] = ()
) -> dict[str, bytes]:
    """Return the files by name. `previous_files` are those that gyri wrote before."""
    records = [record for _, record in stored]
    stems, ratings = build_column_stems(records), read_ratings(root, stored)
    rows = build_volume_rows(records, stems, ratings)
    page_rows = [
        CohortRow(record, paths.file("").relative_to(root).as_posix(), columns, rating._asdict())
        for (paths, record), columns, rating in zip(stored, stems, ratings, strict=True)
    ]
    files = {
        VOLUMES_TABLE: encode_rows(rows, FIXED_COLUMNS),
        DATA_DICTIONARY: _encode_dictionary(rows[0] if rows else FIXED_COLUMNS, records, stems),
        COHORT_PAGE: render_cohort_page(page_rows),
    }
    # A table whose last row has gone is emptied, or it would keep outdated values.
    optional_tables = {LESIONS_TABLE, ASEG_TABLE, MEASURES_TABLE}.intersection(previous_files)
    files |= dict.fromkeys(optional_tables, encode_rows([], ["case"]))
    files |= build_cohort_tables((record, paths.directory) for paths, record in stored)
    if any(record.traits.lesions for record in records):
        files[LESIONS_TABLE] = encode_rows(build_lesion_rows(records), LESION_KEY_COLUMNS)
    for name, labels in _collect_label_sets(stored).items():
        files |= {file: text.encode() for file, text in format_colour_tables(name, labels).items()}
    if any(paths.directory.name == "anat" for paths, _ in stored):
        files |= _build_bids_files(stored)
    _warn_of_mixed_models(records)
    return files


def build_lesion_rows(records: Iterable[Record]) -> list[Row]:
    rows = []
    for record in records:
        subject, session = (record.metadata.columns.get(name) for name in (PARTICIPANT, SESSION))
        exam_cells = {} if record.traits.zones else _build_overview_cells(record)
        for number, lesion in enumerate(record.lesions, 1):
            keys = record.case, subject, session, record.task, lesion.number or number
            row = dict(zip(LESION_KEY_COLUMNS, keys, strict=True))
            row |= build_lesion_cells(record, lesion)
            rows.append(
                row | {name: value for name, value in exam_cells.items() if name not in row}
            )
    return rows


def build_lesion_cells(record: Record, lesion: Lesion) -> Row:
    location = lesion.location
    regions = location.regions.items() if location else ()
    return {
        **{f"{region}_ml": ml for region, ml in lesion.volumes_ml.items()},
        **({"zone": lesion.zone} if record.traits.zones else {}),
        "side": location and location.side,
        "lobe": location and location.lobe,
        "regions": location and "; ".join(f"{name} {percent:.0f}%" for name, percent in regions),
        **({} if record.traits.zones else _build_rano_cells(lesion)),
        **dict(zip(("longest_mm", "perpendicular_mm"), lesion.diameters_mm, strict=True)),
        **dict(zip(("x_mm", "y_mm", "z_mm"), lesion.centre_mm, strict=True)),
        **get_mni_cells(record, lesion),
    }


def _build_rano_cells(lesion: Lesion) -> Row:
    longest_mm, perpendicular_mm = lesion.rano_mm or (None, None)
    targets = [component for component in lesion.enhancing if component.measurable]
    # Records before format 3 have diameters, but no components.
    has_components = bool(lesion.enhancing) or longest_mm == 0
    whole = lesion.non_enhancing
    return {
        "rano_longest_mm": longest_mm,
        "rano_perpendicular_mm": perpendicular_mm,
        "measurable": lesion.measurable,
        "not_measurable_reason": lesion.enhancing[0].reason
        if lesion.enhancing and not targets
        else None,
        "enhancing_components": len(lesion.enhancing) if has_components else None,
        "measurable_components": len(targets) if has_components else None,
        "non_enhancing_measurable": whole and whole.measurable,
        "non_enhancing_product_mm2": whole and round(whole.product_mm2, 1),
    }


def _build_overview_cells(record: Record) -> Row:
    if not (overview := record.overview):
        return {}
    location = overview.location
    return {
        "side": location and location.side,
        "lobe": location and location.lobe,
        "lesions": overview.lesions,
        "multifocal": overview.multifocal,
        "midline_shift_mm": overview.midline_shift_mm,
        "midline_shift_towards": overview.midline_shift_towards,
    }


class _Result(NamedTuple):
    record: Record
    model_name: str
    stems: Stems
    rating: Rating


def _name_models(records: Sequence[Record]) -> list[str]:
    """Of several user's models with one name, all but the commonest get their weights' digest."""
    bundled_names, commonest = list_bundled_models(), dict[str, str]()
    counts = Counter((r.model.name, r.weights) for r in records if r.model and r.weights)
    for (name, weights), _ in counts.most_common():
        commonest.setdefault(name, weights)
    names = []
    for record in records:
        name = record.model.name if record.model else ""
        is_distinct = name in bundled_names or record.weights in ("", commonest.get(name))
        names.append(name if is_distinct else f"{name}-{record.weights[:6]}")
    return names


def build_column_stems(records: Sequence[Record]) -> list[Stems]:
    """Return each record's columns.

    Two models define one region differently, so only one gets the plain column: the one named
    after a built-in task, or else the commonest. The others' columns start with their names.
    """
    names, task_names = _name_models(records), list_task_names()
    kinds = [
        (name, record.companion and record.companion.name, *record.volumes_ml)
        for name, record in zip(names, records, strict=True)
    ]
    models_by_kind = {}
    for kind, name, record in zip(kinds, names, records, strict=True):
        if kind not in models_by_kind:
            # The built-in tasks find a mass with the same weights.
            common_regions = ICV, ETIV, *[MASS] * (name in task_names)
            models = {r: name for r in record.volumes_ml if name and r not in common_regions}
            if record.companion:
                companion_regions = set(record.companion_regions) - {*common_regions}
                models |= dict.fromkeys(companion_regions, record.companion.name)
            models_by_kind[kind] = models
    counts, owners = Counter(names), dict[str, str]()
    if any(name in task_names and MASS in kind for name, *kind in models_by_kind):
        owners[MASS] = ""
    pairs = {pair for models in models_by_kind.values() for pair in models.items()}
    for region, name in sorted(pairs, key=lambda p: (p[1] not in task_names, -counts[p[1]], p)):
        owners.setdefault(region, name)
    stems_by_kind = {
        kind: {
            region: region
            if models.get(region) in (None, owners.get(region))
            else f"{models[region]}_{region}"
            for region in map(str, kind[2:])
        }
        for kind, models in models_by_kind.items()
    }
    return [stems_by_kind[kind] for kind in kinds]


def build_volume_rows(
    records: Sequence[Record], stems: Sequence[Stems], ratings: Sequence[Rating] = ()
) -> list[Row]:
    """Return one row per case, over all of its tasks. Every row has every column."""
    results_by_case = defaultdict(list)
    fields = records, _name_models(records), stems, ratings or [Rating()] * len(records)
    for result in map(_Result._make, zip(*fields, strict=True)):
        results_by_case[result.record.case].append(result)
    measurements = [_build_measurement_cells(results) for results in results_by_case.values()]
    measured = {f"{stem}_ml": None for columns in stems for stem in columns.values()}
    measured |= {n: None for row in measurements for n in row if not n.endswith(PERCENT_SUFFIX)}
    measured |= {name: None for row in measurements for name in row}
    reserved = {*COLUMN_DESCRIPTIONS, *measured} - {PARTICIPANT, SESSION}
    metadata = [
        {
            f"given_{name}" if name in reserved else name: value
            for result in results
            for name, value in result.record.metadata.columns.items()
        }
        for results in results_by_case.values()
    ]
    has_ratings = any(rating.qc or rating.note for rating in ratings)
    columns = [*FIXED_COLUMNS, *(name for row in metadata for name in row)]
    columns += ["qc", "qc_note"] * has_ratings
    columns += ["sequence", "slice_mm"] * any(record.sequence for record in records)
    columns += ["cnr"] * any(record.cnr is not None for record in records)
    empty_row = dict.fromkeys([*columns, *measured])
    return [
        empty_row | study_cells | _build_status_cells(results, has_ratings) | cells
        for results, study_cells, cells in zip(
            results_by_case.values(), metadata, measurements, strict=True
        )
    ]


def _build_status_cells(results: Sequence[_Result], has_ratings: bool) -> Row:
    records = [result.record for result in results]
    row = {
        "case": records[0].case,
        "status": min((record.status for record in records), key=STATUS_ORDER.index),
        "message": "; ".join(dict.fromkeys(r.message for r in records if r.message)),
        "model": " + ".join(
            _get_labelling_model(result) for result in results if result.model_name
        ),
        "corrected": any(record.corrected for record in records),
        "model_digest": " + ".join(compute_model_digest(r) for r in records if r.model),
        "gyri_version": " + ".join(dict.fromkeys(record.version for record in records)),
    }
    for record in records:
        row |= {"sequence": record.sequence, "slice_mm": record.slice_mm} if record.sequence else {}
        row |= {} if record.cnr is None else {"cnr": record.cnr}
    if has_ratings:
        ratings = [result.rating for result in results]
        row["qc"] = min((rating.qc for rating in ratings if rating.qc), default="")
        row["qc_note"] = "; ".join(dict.fromkeys(rating.note for rating in ratings if rating.note))
    return row


def _get_labelling_model(result: _Result) -> str:
    """Release 0.2.0 could run another model than the requested one, and stored only its name."""
    substitutes = (model.name for model in result.record.models if not model.sha256)
    return next(substitutes, result.model_name)


def compute_model_digest(record: Record) -> str:
    models = record.models or filter(None, [record.model])
    text = " ".join(model.sha256 or model.name for model in models)
    return compute_sha256(text.encode())[:DIGEST_LENGTH]


def _warn_of_mixed_models(records: Sequence[Record]) -> None:
    digests = defaultdict(set)
    for record, name in zip(records, _name_models(records), strict=True):
        if record.model and record.status != "failed":
            digests[name].add(record.model.sha256)
    for name in (name for name in digests if len(digests[name]) > 1):
        log_notice(
            f"{VOLUMES_TABLE} mixes {len(digests[name])} versions of the model {name}, "
            "which model_digest tells apart; run the older cases again before you pool them"
        )


def _build_measurement_cells(results: Sequence[_Result]) -> Row:
    row: Row = {}
    # Where two tasks give one volume, the task whose own map shows it comes last and wins.
    for record, _, stems, _ in sorted(
        results, key=lambda r: (r.record.traits.output == "mask", not r.record.companion)
    ):
        row |= {f"{stems[r]}_ml": ml for r, ml in record.volumes_ml.items() if ml is not None}
        row |= {f"{stems[r]}{PERCENT_SUFFIX}": value for r, value in record.percent_of_icv.items()}
        row |= {f"{stems.get(r, r)}_thickness_mm": mm for r, mm in record.thickness_mm.items()}
        if record.traits.zones and record.labels:
            stem = stems[next(iter(record.labels.region_values))]
            row[f"{stem}_count"] = record.overview and record.overview.lesions
        else:
            row |= _build_overview_cells(record)
        row |= {} if record.predicted_dice is None else {"predicted_dice": record.predicted_dice}
        subregions = list(record.predicted_dice_by_region.items())[1:]
        row |= {f"{stems.get(r, r)}_predicted_dice": dice for r, dice in subregions}
    return row


def _encode_dictionary(
    columns: Iterable[str], records: Sequence[Record], stems: Sequence[Mapping[str, str]]
) -> bytes:
    """Describe the columns of volumes.csv as a BIDS data dictionary."""
    entries: dict[str, dict[str, Any]] = {}
    for record in records:
        entries |= record.metadata.descriptions
    examples = {id(own): (record, own) for record, own in zip(records, stems, strict=True)}
    for record, record_stems in examples.values():
        titles = record.titles
        for region in (*record_stems, *record.thickness_mm):
            for column, (description, unit) in REGION_COLUMNS.items():
                entry = {"Description": description.format(get_title(region, titles))}
                name = column.format(record_stems.get(region, region))
                entries[name] = entry | ({"Units": unit} if unit else {})
    entries |= COLUMN_DESCRIPTIONS
    default = {"Description": "Copied from the study's own table"}
    return msgspec.json.format(msgspec.json.encode({c: entries.get(c, default) for c in columns}))


def _collect_label_sets(stored: Sequence[StoredResult]) -> dict[str, LabelSet]:
    """Return one label set per kind of map: the largest, where models differ."""
    candidates = defaultdict(list)
    for paths, record in stored:
        if record.labels and record.traits.output != "mask":
            candidates[record.task].append(record.labels)
            if record.companion and paths.combined in record.files:
                combined = record.companion.labels.concatenate_labels(record.labels)
                candidates["combined"].append(combined)
    return {name: max(sets, key=lambda s: len(s.values)) for name, sets in candidates.items()}


def _build_bids_files(stored: Sequence[StoredResult]) -> dict[str, bytes]:
    description = {
        "Name": "gyri",
        "BIDSVersion": "1.10.0",
        "DatasetType": "derivative",
        "GeneratedBy": [{"Name": "gyri", "Version": __version__}],
    }
    # A failure's record describes no image.
    failures = [paths.name(RECORD) for paths, record in stored if record.status == "failed"]
    return {
        BIDS_DESCRIPTION: msgspec.json.format(msgspec.json.encode(description)),
        ".bidsignore": "\n".join((*BIDS_IGNORED_FILES, *failures, "")).encode(),
    }
