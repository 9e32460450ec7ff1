"""Label schemes: what the values stored in a label file mean."""

import contextlib
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np

from gyri.core.case import Source
from gyri.core.labels import LabelSet
from gyri.core.volume import Array, Volume
from gyri.errors import InputError, UsageError
from gyri.io.images import attribute_errors, read_labels
from gyri.io.model_files import list_task_names
from gyri.io.names import get_image_stem, is_result, split_words
from gyri.io.records import read_record
from gyri.io.tables import read_table

BACKGROUND = "background"
AS_GIVEN = "as-given"
PICK = "pick"
"""Like AS_GIVEN, with every other value as background."""
OTHER = "other"
"""In a table, the key of every value that it does not list."""

SCHEMES: dict[str, dict[int, str]] = {
    "brats2015": {1: "necrosis", 2: "oedema", 3: "non_enhancing", 4: "enhancing"},
    "brats2021": {1: "core", 2: "oedema", 4: "enhancing"},
    "brats2023": {1: "core", 2: "oedema", 3: "enhancing"},
    "brats2024": {1: "core", 2: "oedema", 3: "enhancing", 4: "cavity"},
    "brats2024-children": {1: "enhancing", 2: "non_enhancing", 3: "cyst", 4: "oedema"},
    "decathlon": {1: "oedema", 2: "non_enhancing", 3: "enhancing"},
    "whole-tumor": {1: "whole_tumor"},
    "bids": {1: "gm", 2: "wm", 3: "csf"},
}
SCHEME_NAMES = (*SCHEMES, AS_GIVEN, PICK)

# Each edition names its label files in its own way. The value 3 alone is ambiguous.
SCHEME_BY_FILE_NAME = {
    r"\.OT\.\d+\.": "brats2015",
    r"BraTS-GLI-\d+-1\d\d-seg\.nii": "brats2024",  # Visits after treatment count from 100.
    r"-seg\.nii": "brats2023",
    r"_segm?\.nii": "brats2021",
}
# The children's maps of 2023 and 2024 have the same names, and only 2024 has a 4.
CHILDREN = re.compile("BraTS-PED-", re.IGNORECASE)

# Alternative names of a label, tried in order.
SYNONYMS = {
    "necrosis": ("core",),
    "non_enhancing": ("core",),
    "core": ("necrosis",),
    "cyst": ("core", "necrosis"),
    "cavity": (BACKGROUND,),  # It is in no region of a tumour.
    # nnU-Net's nested regions, each less the one inside it.
    "whole_tumor": ("oedema",),
    "tumor_core": ("core", "necrosis"),
    "edema": ("oedema",),
    "enhancing_tumor": ("enhancing",),
    "enhancing_tumour": ("enhancing",),
    "non_enhancing_tumor": ("non_enhancing", "core"),
    "non_enhancing_tumour": ("non_enhancing", "core"),
    "cerebrospinal_fluid": ("csf",),
    "grey_matter": ("gm",),
    "gray_matter": ("gm",),
    "white_matter": ("wm",),
}

DSEG_COLUMNS = ("index", "name")
# From sub-1/ses-1/anat/ up to the data set's root.
MAX_BIDS_DEPTH = 4
MIN_BOUNDARY_FACES = 1000

Scheme = str | Mapping[int, str] | Mapping[str, str] | None
"""A name from SCHEME_NAMES, a label's name for each stored value, or None to infer it."""


def read_label_map(source: Source, labels: LabelSet, scheme: Scheme) -> Volume:
    """Read a label map, and translate its values to those of `labels`."""
    volume, present, names = _read_with_names(source, labels, scheme)
    values_by_name = _index_values(labels)
    values = {name: _look_up_value(name, values_by_name) for name in names.values()}
    return _translate_values(volume, present, names, values, source)


def read_regions(
    source: Source, labels: LabelSet, scheme: Scheme, model_scheme: Scheme = None
) -> tuple[Volume, list[str]]:
    """Return the translated label map, and the regions that its scheme distinguishes.

    A stored value may stand for a whole region. It then gets one of that region's labels, so the
    map is valid for the returned regions alone. `model_scheme` is the scheme that a model was
    trained with; a data set's own table overrides it.
    """
    is_brats = _is_glioma(labels) and "brats" in source.path.name.lower()
    resolved = scheme
    if model_scheme and not isinstance(scheme, str):
        with attribute_errors(source):
            table = scheme or _find_dseg_names(source.path)
        resolved = _reconcile_schemes(table, model_scheme, labels) if table else model_scheme
        if is_brats and not table:
            with contextlib.suppress(InputError):  # Its name may not identify the edition.
                return read_regions(source, labels, None)
    volume, present, names = _read_with_names(source, labels, resolved)
    if _is_glioma(labels) and present == [1] and not (scheme or is_brats or is_result(source.path)):
        reason = "holds only 1s, as a mask of a whole tumour does; state the label scheme"
        raise InputError(f"{reason}, such as whole-tumor", source)
    meanings = _resolve_meanings(set(names.values()), labels)
    values = {name: min(meaning) for name, meaning in meanings.items()}
    regions = [
        region
        for region, members in labels.region_values.items()
        if (inside := [meaning for meaning in meanings.values() if meaning & set(members)])
        and all(meaning <= set(members) for meaning in inside)
    ]
    return _translate_values(volume, present, names, values, source), regions


def _reconcile_schemes(table: Mapping[Any, str], model_scheme: Scheme, labels: LabelSet) -> Scheme:
    """Return a data set's `table`, or `model_scheme` if the table names none of `labels`."""
    values_by_name = _index_values(labels)
    shared = {
        str(value): name for value, name in table.items() if _look_up_value(name, values_by_name)
    }
    if not shared:
        return model_scheme
    return shared | {OTHER: BACKGROUND} if model_scheme == PICK else table


def _resolve_meanings(names: set[str], labels: LabelSet) -> dict[str, set[int]]:
    """Return the label values that each name may stand for, less those of a narrower name."""
    values_by_name = _index_values(labels)
    regions = {
        _normalise_name(region): set(members) for region, members in labels.region_values.items()
    }
    covered = {}
    for name in names:
        if _normalise_name(name) in regions and _normalise_name(name) not in values_by_name:
            covered[name] = regions[_normalise_name(name)]
        elif (value := _look_up_value(name, values_by_name)) is not None:
            covered[name] = {value}
    return {
        name: values.difference(*(other for other in covered.values() if other < values)) or values
        for name, values in covered.items()
    }


def _read_with_names(
    source: Source, labels: LabelSet, scheme: Scheme
) -> tuple[Volume, list[int], dict[int, str]]:
    """Return the volume, the values present in it, and the name of each value of its scheme."""
    volume = read_labels(source)
    flat = volume.data.ravel("K")
    present: list[int] = np.flatnonzero(np.bincount(flat[flat > 0])).tolist()
    with attribute_errors(source):
        table = _build_scheme_table(
            scheme or _infer_scheme(source.path, volume, present, labels), labels
        )
        names = dict.fromkeys(present, table.pop(OTHER)) if OTHER in table else {}
        names |= {int(value): name for value, name in table.items()}
        if unknown := [value for value in present if value not in names]:
            raise InputError(
                f"holds the value {unknown[0]}, which is not in its label scheme; "
                f"state the scheme ({', '.join(SCHEME_NAMES)}) or the labels"
            )
    return volume, present, names


def _build_scheme_table(scheme: Scheme, labels: LabelSet) -> dict[str, str]:
    if scheme in (AS_GIVEN, PICK):
        others = {OTHER: BACKGROUND} if scheme == PICK else {}
        return {str(value): name for name, value in labels.values.items()} | others
    if isinstance(scheme, str) and scheme not in SCHEMES:
        raise UsageError(f"unknown label scheme '{scheme}'; choose from {', '.join(SCHEME_NAMES)}")
    names = SCHEMES[scheme] if isinstance(scheme, str) else scheme or {}
    table = {str(value): name for value, name in names.items()}
    if invalid := [key for key in table if not key.isdecimal() and key != OTHER]:
        raise UsageError(
            f"a label scheme's keys are stored values or '{OTHER}', not '{invalid[0]}'"
        )
    return table


def _infer_scheme(path: Path, volume: Volume, present: list[int], labels: LabelSet) -> Scheme:
    if names := _find_dseg_names(path):
        return names
    stem = get_image_stem(path)
    if stem.endswith("_dseg"):
        # Other tools use gyri's file names too, so the name alone does not identify the scheme.
        has_gyri_name = stem.endswith(tuple(f"_desc-{task}_dseg" for task in list_task_names()))
        if has_gyri_name and read_record(path.with_name(f"{stem}.json")):
            return AS_GIVEN
        if {"gm", "wm"} <= set(labels.values):
            return AS_GIVEN if has_gyri_name and _is_csf_gm_wm_order(volume.data) else "bids"
        # BraTS's enhancing tumour and gyri's cavity are both 4.
        if has_gyri_name and _is_glioma(labels) and 4 in present and 3 not in present:
            raise _make_ambiguity_error(present)
        if has_gyri_name:
            return AS_GIVEN
    return _infer_glioma_scheme(path.name, present) if _is_glioma(labels) else AS_GIVEN


def _is_csf_gm_wm_order(data: Array) -> bool:
    """Return whether the value 2 lies between 1 and 3, as grey matter does in gyri's order."""
    values = np.where(data <= 3, data, 0).astype(np.uint8)
    products = values[1:] * values[:-1]
    faces_1_2, faces_1_3, faces_2_3 = (int(np.count_nonzero(products == n)) for n in (2, 3, 6))
    return faces_2_3 > max(2 * faces_1_3, 0.3 * faces_1_2, MIN_BOUNDARY_FACES)


def _find_dseg_names(image: Path) -> dict[int, str] | None:
    """Return the names in the nearest and most specific BIDS dseg.tsv that applies to `image`."""
    entities = set(get_image_stem(image).split("_"))
    parents = image.absolute().parents[:MAX_BIDS_DEPTH]
    depth = next(
        (n for n, p in enumerate(parents) if (p / "dataset_description.json").is_file()), 0
    )
    for directory in parents[: depth + 1]:
        tables = [p for p in directory.glob("*dseg.tsv") if set(p.stem.split("_")) <= entities]
        if tables:
            return _read_dseg_table(max(sorted(tables), key=lambda path: path.stem.count("_")))
    return None


def _read_dseg_table(path: Path) -> dict[int, str]:
    def count_known_columns(cells: list[str]) -> int:
        return set(DSEG_COLUMNS) <= set(map(str.lower, cells))

    try:
        (_, headings), *rows = read_table(path, count_known_columns)
        index, name = map([heading.lower() for heading in headings].index, DSEG_COLUMNS)
        entries = (cells for _, cells in rows if cells != headings)
        return {int(cells[index].removesuffix(".0")): cells[name] for cells in entries}
    except (OSError, ValueError, IndexError) as error:
        raise InputError("its table lacks an index or a name", files=[str(path)]) from error


def _is_glioma(labels: LabelSet) -> bool:
    return {"oedema", "enhancing"} <= set(labels.values)


def _infer_glioma_scheme(name: str, present: list[int]) -> str:
    if not CHILDREN.search(name):
        for pattern, scheme in SCHEME_BY_FILE_NAME.items():
            if re.search(pattern, name, re.IGNORECASE):
                return scheme
        if not present or (4 in present and 3 not in present):
            return "brats2021"
    elif 4 in present:
        return "brats2024-children"
    raise _make_ambiguity_error(present)


def _make_ambiguity_error(present: list[int]) -> InputError:
    return InputError(
        f"the values {present} mean different things in different glioma data sets; "
        f"state the label scheme ({', '.join(SCHEME_NAMES)})"
    )


def _translate_values(
    volume: Volume,
    present: list[int],
    names: Mapping[int, str],
    values: Mapping[str, int | None],
    source: Source,
) -> Volume:
    table = np.zeros(max(present, default=0) + 1, np.uint8)
    for stored in present:
        if (value := values.get(names[stored])) is None:
            reason = f"its label '{names[stored]}' is none of the model's"
            raise InputError(f"{reason}; state the label scheme or the labels", source)
        table[stored] = value
    return Volume(table[volume.data], volume.affine, volume.header)


def _normalise_name(name: str) -> str:
    return "_".join(split_words(name))


def _index_values(labels: LabelSet) -> dict[str, int]:
    return {BACKGROUND: 0} | {_normalise_name(name): value for name, value in labels.values.items()}


def _look_up_value(name: str, values_by_name: Mapping[str, int]) -> int | None:
    candidates = _normalise_name(name), *SYNONYMS.get(_normalise_name(name), ())
    return next(
        (values_by_name[candidate] for candidate in candidates if candidate in values_by_name), None
    )
