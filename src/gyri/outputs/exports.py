"""Derive files for other programs from a finished result, without segmenting again.

Each `export_` function returns file contents by ending; a file's name is the case plus its ending.
"""

import csv
import difflib
import io
import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from gyri.core import log_notice
from gyri.core.labels import MASS, LabelSet, get_side, make_region_mask
from gyri.core.record import Lesion, Record
from gyri.core.volume import Array, Volume
from gyri.errors import InputError, UsageError
from gyri.imaging.resampling import resample, to_ras
from gyri.io.images import encode_itk_transform, encode_nifti
from gyri.io.tables import encode_rows
from gyri.pipeline.mni import MNI_SPACE, compute_centroids, resample_to_template
lazy from gyri.imaging.registration import is_already_registered, register_rigid

Files = dict[str, bytes]
Row = dict[str, Any]

ASEG_TABLE, MEASURES_TABLE = "aseg.csv", "measures.csv"
ASEG_STEM = "_desc-aseg_dseg"
MISSING_CELL = "n/a"

# FreeSurfer's name, its left and right ids, and gyri's regions without the side.
ASEG_PAIRS = (
    ("Cerebral-White-Matter", 2, 41, ("cerebral_white_matter",)),
    ("Cerebral-Cortex", 3, 42, ("cortex", "basal_forebrain")),
    ("Lateral-Ventricle", 4, 43, ("lateral_ventricle",)),
    ("Inf-Lat-Vent", 5, 44, ("inferior_lateral_ventricle",)),
    ("Cerebellum-White-Matter", 7, 46, ("cerebellum_white_matter",)),
    ("Cerebellum-Cortex", 8, 47, ("cerebellum_cortex",)),
    ("Thalamus", 10, 49, ("thalamus",)),
    ("Caudate", 11, 50, ("caudate",)),
    ("Putamen", 12, 51, ("putamen",)),
    ("Pallidum", 13, 52, ("pallidum",)),
    ("Hippocampus", 17, 53, ("hippocampus",)),
    ("Amygdala", 18, 54, ("amygdala",)),
    ("Lesion", 25, 57, ()),
    ("Accumbens-area", 26, 58, ("accumbens",)),
    ("VentralDC", 28, 60, ("ventral_diencephalon",)),
)
WM_HYPOINTENSITIES = 77
ASEG_STRUCTURES: dict[int, tuple[str, tuple[str, ...]]] = {
    value: (f"{side.title()}-{name}", tuple(f"{side}_{region}" for region in regions))
    for name, left, right, regions in ASEG_PAIRS
    for side, value in (("left", left), ("right", right))
} | {
    14: ("3rd-Ventricle", ("third_ventricle",)),
    15: ("4th-Ventricle", ("fourth_ventricle",)),
    16: ("Brain-Stem", ("brain_stem",)),
    WM_HYPOINTENSITIES: ("WM-hypointensities", ()),
}
ASEG_WHITE_MATTER, ASEG_CEREBELLAR_CORTEX, ASEG_LESION = (2, 41), (8, 47), (25, 57)
VERMIS = ("vermis_i_v", "vermis_vi_vii", "vermis_viii_x")

BIDS_TISSUE_VALUES = {"gm": 1, "wm": 2, "csf": 3, MASS: 7}


# FreeSurfer


def validate_freesurfer_labels(label_set: LabelSet) -> None:
    """Raise UsageError unless `label_set` has every region that an aseg is built from."""
    required = [*VERMIS, *(name for _, names in ASEG_STRUCTURES.values() for name in names)]
    available = _get_region_values(label_set)
    if missing := [name for name in required if name not in available]:
        raise UsageError(f"freesurfer requires the anatomy regions; the model has no {missing[-1]}")


def convert_to_aseg(record: Record, labels: Volume, wm_lesions: Volume | None) -> Volume:
    """Return the anatomy map in FreeSurfer's ids."""
    label_set = _get_label_set(record)
    validate_freesurfer_labels(label_set)
    region_values = _get_region_values(label_set)
    lookup = np.zeros(256, np.uint8)
    for value, (_, regions) in ASEG_STRUCTURES.items():
        lookup[[member for region in regions for member in region_values[region]]] = value
    # gyri gives the vermis and a mass no side. They start as left, and are then split.
    lookup[[label_set.values[name] for name in VERMIS]] = ASEG_CEREBELLAR_CORTEX[0]
    data = _apply_lookup(lookup, labels.data)
    normal, midline = _fit_midsagittal_plane(labels, label_set)
    vermis = _find_voxels(labels.data, tuple(label_set.values[name] for name in VERMIS))
    if len(vermis):
        offsets = labels.grid.to_world(vermis) @ normal
        data[*vermis[offsets > np.median(offsets)].T] = ASEG_CEREBELLAR_CORTEX[1]
    if MASS in label_set.values:
        mass = _find_voxels(labels.data, (label_set.values[MASS],))
        data[*mass.T] = np.take(ASEG_LESION, labels.grid.to_world(mass) @ normal > midline)
    if wm_lesions is not None:
        lesions = _find_voxels(wm_lesions.data, (1,))
        data[*lesions[np.isin(data[*lesions.T], ASEG_WHITE_MATTER)].T] = WM_HYPOINTENSITIES
    return labels.with_data(data)


def export_freesurfer(record: Record, labels: Volume, wm_lesions: Volume | None) -> Files:
    aseg = convert_to_aseg(record, labels, wm_lesions)
    volumes_ml = _measure_aseg(record, labels, aseg)
    rows = [
        {"index": value, "name": name, "volume_mm3": _convert_to_mm3(volumes_ml[value])}
        for value, (name, _) in sorted(ASEG_STRUCTURES.items())
    ]
    return {f"{ASEG_STEM}.nii.gz": encode_nifti(aseg), f"{ASEG_STEM}.tsv": _encode_tsv(rows)}


def _measure_aseg(record: Record, labels: Volume, aseg: Volume) -> dict[int, float]:
    """Return volumes in mL that agree with the record's partial volumes. NaN is not assessed."""
    recorded = {name: np.nan if ml is None else ml for name, ml in record.volumes_ml.items()}
    volumes = {
        value: sum(recorded[region] for region in regions)
        for value, (_, regions) in ASEG_STRUCTURES.items()
    }
    for value in ASEG_CEREBELLAR_CORTEX:
        volumes[value] += sum(recorded[region] for region in VERMIS) / 2
    for value in (*ASEG_LESION, WM_HYPOINTENSITIES):
        volumes[value] = np.count_nonzero(aseg.data == value) * aseg.grid.voxel_ml
    lesion_labels = labels.data[*_find_voxels(aseg.data, (WM_HYPOINTENSITIES,)).T]
    for value in ASEG_WHITE_MATTER:
        [region] = ASEG_STRUCTURES[value][1]
        lesion_count = np.count_nonzero(lesion_labels == _get_label_set(record).values[region])
        volumes[value] -= lesion_count * aseg.grid.voxel_ml
    if np.isnan([volumes[value] for value in ASEG_WHITE_MATTER]).any():
        volumes[WM_HYPOINTENSITIES] = np.nan
    return volumes


def _convert_to_mm3(volume_ml: float | None) -> float | None:
    return None if volume_ml is None or np.isnan(volume_ml) else round(1000 * volume_ml, 1)


def _fit_midsagittal_plane(labels: Volume, label_set: LabelSet) -> tuple[Array, float]:
    """Return a normal that points right, and the plane's offset along it."""
    positions, volumes = compute_centroids(labels)
    pairs = np.array(
        [
            (label_set.values[name], label_set.values[other])
            for name, other in label_set.contralateral_labels.items()
            if name in label_set.values and other and get_side(name) == "left"
        ]
    )
    left, right = positions[pairs[volumes[pairs].all(axis=1)].T]
    if not len(left):
        raise InputError("no region is present on both sides, so the aseg has no midline")
    normal = (right - left).mean(axis=0)
    return normal, float(np.median((left + right) @ normal) / 2)


# MNI space


def resample_to_mni(record: Record, volume: Volume) -> Volume:
    return resample_to_template(volume, _get_mni_affine(record))


def export_mni(record: Record, volumes: Mapping[str, Volume]) -> Files:
    """Return the transform, and each of `volumes`, keyed by its native ending, in MNI space."""
    # With from-T1w, fMRIPrep would take this affine for its own nonlinear normalisation.
    ending = _get_transform_ending(record, "orig", MNI_SPACE)
    return {ending: encode_itk_transform(_get_mni_affine(record))} | {
        f"_space-{MNI_SPACE}{ending}": encode_nifti(resample_to_mni(record, volume))
        for ending, volume in volumes.items()
    }


def get_mni_cells(record: Record, lesion: Lesion) -> Row:
    columns = ("mni_x_mm", "mni_y_mm", "mni_z_mm")
    if record.mni_affine is None:
        return dict.fromkeys(columns)
    position = _get_mni_affine(record)[:3] @ [*lesion.centre_mm, 1]
    return dict(zip(columns, position.round(1).tolist(), strict=True))


def _get_mni_affine(record: Record) -> Array:
    if record.mni_affine is None:
        raise InputError(
            "the result has no MNI affine: the scan covers too little of the brain, "
            "or the model gives no anatomical regions"
        )
    return np.array(record.mni_affine)


def _get_transform_ending(record: Record, source: str, target: str) -> str:
    return f"_from-{source}_to-{target}_mode-image_desc-{record.task}_xfm.txt"


# Masks


def resolve_regions(label_set: LabelSet, names: Sequence[str]) -> list[str]:
    """Return the label or group that each name or id stands for. Commas also separate names."""
    available = _get_region_values(label_set)
    regions = {str(value): name for name, value in label_set.values.items()}
    regions |= {_normalise_name(title): name for name, title in label_set.titles.items()}
    regions |= {_normalise_name(name): name for name in available}
    regions = {key: name for key, name in regions.items() if name in available}
    resolved = []
    for name in names:
        is_single = _normalise_name(name) in regions and not re.fullmatch(r"[\d,;\s]+", name)
        for part in [name] if is_single else filter(str.strip, re.split(r"[,;]", name)):
            region = part if part in available else regions.get(_normalise_name(part))
            if region is None:
                similar = difflib.get_close_matches(part.lower(), available, 5, cutoff=0)
                raise UsageError(f"unknown region {part!r}; the closest are {', '.join(similar)}")
            resolved.append(region)
    return list(dict.fromkeys(resolved))


def get_mask(record: Record, labels: Volume, region: str) -> Volume:
    """Return a label or group, or the union of a comma-separated list, as 0 and 1."""
    label_set = _get_label_set(record)
    names = resolve_regions(label_set, [region])
    if not names:
        raise UsageError("region must not be empty")
    region_values = _get_region_values(label_set)
    lookup = np.zeros(256, np.uint8)
    lookup[[value for name in names for value in region_values[name]]] = 1
    data = _apply_lookup(lookup, labels.data)
    if all(record.volumes_ml.get(name, 0) is None for name in names) and not data.any():
        raise InputError(f"{', '.join(names)} was not assessed in these scans, so it has no mask")
    return labels.with_data(data)


def export_masks(record: Record, labels: Volume, regions: Sequence[str]) -> Files:
    files = {}
    for region in resolve_regions(_get_label_set(record), regions):
        try:
            mask = get_mask(record, labels, region)
        except InputError as error:
            log_notice(f"{record.case}: {error}")
        else:
            files[f"_label-{_to_bids_label(region)}_mask.nii.gz"] = encode_nifti(mask)
    return files


def _normalise_name(name: str) -> str:
    text = re.sub(r"[\W_]", "", name).casefold()
    return text.replace("tumour", "tumor").replace("gray", "grey").replace("oedema", "edema")


def _to_bids_label(name: str) -> str:
    return re.sub(r"[^A-Za-z0-9]", "", name)


# Statistics of another image


def measure_image(
    record: Record, labels: Volume, scan: Volume, brain_mask: Volume, image: Volume
) -> list[Row]:
    """Register `image` to `scan`, and return a row of its statistics for each label and group."""
    return _compute_statistics(record, labels, image, _register_image(scan, brain_mask, image))


def export_statistics(
    record: Record, labels: Volume, scan: Volume, brain_mask: Volume, images: Mapping[str, Volume]
) -> Files:
    """Return a table and a transform for each of `images`."""
    files: Files = {}
    for name, image in images.items():
        label = _to_bids_label(name) or "image"
        ending = f"_meas-{label}{_get_statistics_suffix(record)}"
        if ending in files:
            raise UsageError(f"image names {list(images)} must differ in their letters or digits")
        try:
            matrix = _register_image(scan, brain_mask, image)
        except InputError as error:
            raise error.with_context(name, name) from None
        rows = _compute_statistics(record, labels, image, matrix)
        files[ending] = _encode_tsv([{"image": name} | row for row in rows])
        files[_get_transform_ending(record, label, "orig")] = encode_itk_transform(matrix)
    return files


def _get_statistics_suffix(record: Record) -> str:
    return f"_desc-{record.task}_stats.tsv"


def _register_image(scan: Volume, brain_mask: Volume, image: Volume) -> Array:
    """Return the rigid matrix from the world coordinates of `image` to those of `scan`."""
    moving = image.with_data(np.nan_to_num(image.data.astype(np.float32), posinf=0, neginf=0))
    shares_grid = image.grid.matches(scan.grid)
    if shares_grid and is_already_registered(scan, moving, brain_mask):
        return np.eye(4)
    alignment = register_rigid(scan, brain_mask, moving)
    if alignment.succeeded:
        return alignment.matrix
    # A map without anatomical contrast can be measured only where its maker resampled it.
    if shares_grid:
        log_notice("an image on the scan's grid could not be registered, and is measured as it is")
        return np.eye(4)
    raise InputError(
        "rigid registration to the scan failed; check that the image is of the same subject, "
        "or register it yourself and resample it to the scan's grid"
    )


def _compute_statistics(record: Record, labels: Volume, image: Volume, matrix: Array) -> list[Row]:
    transformed = Volume(image.data, matrix @ image.affine)
    is_on_grid = transformed.grid.matches(labels.grid)
    data = image.data if is_on_grid else resample(transformed, labels.grid, np.nan)
    foreground = labels.data > 0
    values = labels.data[foreground]
    boundaries = np.cumsum(np.bincount(values, minlength=256))
    by_value = np.split(data[foreground][np.argsort(values, kind="stable")], boundaries)
    rows = []
    for region, members in _get_region_values(_get_label_set(record)).items():
        samples = np.concatenate([by_value[value] for value in members], dtype=np.float64)
        finite = samples[np.isfinite(samples)]
        rows.append(
            {
                "region": region,
                "mean": float(finite.mean()) if finite.size else None,
                "median": float(np.median(finite)) if finite.size else None,
                "sd": float(finite.std()) if finite.size else None,
                "voxel_count": finite.size,
                "coverage": finite.size / samples.size if samples.size else None,
            }
        )
    return rows


# BIDS and cohorts


def export_bids_dseg(record: Record, labels: Volume) -> Files:
    """Return a T1's tissue map in BIDS's standard values, as fMRIPrep queries for it."""
    if record.task != "tissue" or record.sequence != "t1":
        return {}
    values = _get_label_set(record).values
    if not {"gm", "wm", "csf"} <= values.keys() <= BIDS_TISSUE_VALUES.keys():
        return {}
    lookup = np.zeros(256, np.uint8)
    lookup[list(values.values())] = [BIDS_TISSUE_VALUES[name] for name in values]
    # fMRIPrep reorders its T1 reference to RAS, and does not resample a precomputed map.
    dseg = to_ras(labels.with_data(_apply_lookup(lookup, labels.data)))
    return {"_dseg.nii.gz": encode_nifti(dseg)}


def build_cohort_tables(results: Iterable[tuple[Record, Path]]) -> Files:
    """Concatenate the cases' exported tables. Each path is a case's directory."""
    aseg_rows, statistics_rows = [], []
    for record, directory in results:
        case = {"case": record.case, "status": record.status}
        if rows := _read_exported_rows(record, directory, f"{ASEG_STEM}.tsv"):
            etiv = {"EstimatedTotalIntraCranialVol": _convert_to_mm3(record.volumes_ml.get("etiv"))}
            aseg_rows.append(case | {row["name"]: row["volume_mm3"] for row in rows} | etiv)
        rows = _read_exported_rows(record, directory, _get_statistics_suffix(record))
        statistics_rows += [case | {"task": record.task} | row for row in rows]
    tables = {ASEG_TABLE: aseg_rows, MEASURES_TABLE: statistics_rows}
    return {name: encode_rows(rows) for name, rows in tables.items() if rows}


def _read_exported_rows(record: Record, directory: Path, suffix: str) -> list[Row]:
    """Return the rows of each of the record's tables whose name ends with `suffix`."""
    paths = [directory / name for name in sorted(record.files) if name.endswith(suffix)]
    return [
        {column: None if cell == MISSING_CELL else cell for column, cell in row.items()}
        for path in paths
        if path.is_file()
        for row in csv.DictReader(io.StringIO(path.read_text("utf-8", "replace")), delimiter="\t")
    ]


def _encode_tsv(rows: Sequence[Row]) -> bytes:
    def format_cell(value: object) -> object:
        return MISSING_CELL if value is None else f"{value:.8g}" if type(value) is float else value

    text = io.StringIO()
    writer = csv.writer(text, delimiter="\t", lineterminator="\n")
    writer.writerows([rows[0], *(map(format_cell, row.values()) for row in rows)])
    return text.getvalue().encode(errors="replace")


def _get_label_set(record: Record) -> LabelSet:
    if record.labels is None:
        raise UsageError(f"case {record.case} has no label map to export")
    return record.labels


def _get_region_values(label_set: LabelSet) -> dict[str, tuple[int, ...]]:
    """Return the values of every label, region and group."""
    return {name: (value,) for name, value in label_set.values.items()} | label_set.region_values


def _apply_lookup(lookup: Array, labels: Array) -> Array:
    """Return `lookup[labels]`, without the full-size index array that numpy would allocate."""
    translated = bytearray(labels.astype(np.uint8, copy=False).tobytes("F")).translate(lookup.data)
    return np.frombuffer(translated, np.uint8).reshape(labels.shape, order="F")


def _find_voxels(labels: Array, values: tuple[int, ...]) -> Array:
    """Return the (count, 3) indices of `values`; `np.argwhere` is many times slower."""
    flat_indices = np.flatnonzero(make_region_mask(labels, values).ravel("F"))
    return np.column_stack(np.unravel_index(flat_indices, labels.shape, "F"))
