"""The report of one case: a viewer, still images, QC warnings and measurements."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from string.templatelib import Template
from typing import Any, NamedTuple

import numpy as np
from isal import isal_zlib
lazy from PIL import Image

from gyri.core.labels import MASS, format_sequence
from gyri.core.record import ETIV, Lesion, RanoMeasurement, Record
from gyri.core.volume import Array
from gyri.report import (
    CORTEX,
    NOT_ASSESSED,
    VIEWER_SCRIPT,
    Html,
    encode_base64,
    format_amount,
    format_diameter,
    format_diameters,
    format_sentence,
    get_title,
    read_asset,
    render_badge,
    render_data,
    render_definitions,
    render_image,
    render_page,
    render_table,
    render_warning,
)
from gyri.report.images import (
    GreyScan,
    View,
    draw_planes,
    encode_jpeg,
    encode_png,
    format_colour,
)

type Target = dict[str, Any]
"""What a link highlights in the viewer; see `selectTarget` in viewer.js."""

MAX_LEGEND_LABEL_COUNT, MAX_NAMED_REGION_COUNT, MAX_PICTURED_LESION_COUNT = 8, 4, 3
MAX_JPEG_HEIGHT = 16_384
"""The largest canvas that every browser allows."""
SCAN_QUALITIES, STILL_QUALITY = (92, 75, 50, 20), 85
SCAN_BUDGET_BYTES = 2_800_000
"""For all sequences of a head at 1 mm. In base64 it leaves the report under 5 MB."""
MASK_ORIGINS = {
    "extracted": "Extracted by gyri.",
    "stripped": "The scan was already skull-stripped.",
    "given": "Supplied by the user.",
}
TERMS = {
    "ok, review": "ok: no quality check raised a warning. review: at least one did, so check the "
    "result before you use it.",
    "ICV": "Intracranial volume: everything inside the skull.",
    "eTIV": "Estimated total intracranial volume, or head size. It equals the intracranial "
    "volume where that is measured, and is otherwise an estimate.",
    "Mass": "A tumour or a cavity. It does not include white-matter lesions.",
    "Asym.": "Asymmetry: a region's volume minus the other side's, as a percentage of their mean.",
    "Cortical thickness": "The mean distance from the white matter to the outer surface of the "
    "cortex. It is not assessed where too little of a region was found.",
    "Axial": "A lesion's longest diameter in any axial slice, and the longest perpendicular to it.",
    "Location": "Periventricular: next to a lateral ventricle. Juxtacortical: next to the cortex. "
    "Infratentorial: in the brainstem or cerebellum. Deep: elsewhere.",
    "RANO": "Response Assessment in Neuro-Oncology: the same two diameters, of each enhancing "
    "component, and their product. A lesion with no measurable enhancement is measured whole.",
    "Midline shift": "The distance from the skull's midline (dashed in the viewer) to the border "
    "between the hemispheres, at the level of the ventricles.",
    "Not assessed": "These scans cannot show the value. It does not mean zero.",
}


class CaseFiles(NamedTuple):
    report: bytes
    preview: bytes


def render_case_files(
    record: Record, view: View, root_url: str = "../", overview_page: str = "index.html"
) -> CaseFiles:
    """Render the HTML report and its PNG preview.

    `root_url` leads from the report's directory to the output directory, which holds
    `overview_page` and the viewer's script.
    """
    targets = _build_region_targets(record, view) | _build_lesion_targets(record, view)
    targets |= _build_midline_targets(record, view)
    default_target = next((name for name in targets if name.startswith("lesion-")), "")
    if record.lesions:
        view = view.focus_on(_get_focus_mm(record.lesions[0]))
    sequences, stills, preview = list[dict[str, Any]](), [], b""
    for scan in view.generate_grey_scans():
        planes = draw_planes(view, scan)
        preview = preview or encode_png(planes)
        stills.append((f"Sequence: {scan.title}", planes))
        if not sequences and record.traits.rano:
            for number, lesion in _number_lesions(record)[1:MAX_PICTURED_LESION_COUNT]:
                planes = draw_planes(view.focus_on(_get_focus_mm(lesion)), scan)
                stills.append((f"Sequence: {scan.title}, through lesion {number}", planes))
        images = [encode_base64(image) for image in _encode_scan(scan, view)]
        sequences.append({"title": scan.title, "window": scan.window, "images": images})
    data = _describe_view(view, record) | {
        "sequences": sequences,
        "targets": targets,
        "default_target": default_target,
    }
    primary_regions = record.headline
    other_regions = [region for region in record.volumes_ml if region not in primary_regions]
    model_names = ", ".join(model.name for model in record.models)
    overview_title = "Cohort" if overview_page == "index.html" else "Change"
    body = t"""<div id="workspace">
<header><h1>{record.case}</h1>{render_badge(record.status)}
{render_badge("corrected") if record.corrected else None}
<span class="hint">Task: {record.task}. Models: {model_names}.</span>
<nav><a href="#details">Details and terms</a> ·
<a href="{root_url}{overview_page}">{overview_title}</a></nav></header>
{_render_warnings(record)}
<main><div>{read_asset("viewer.html")}{_render_stills(stills)}</div>
<div id="measurements">
<input id="search" class="screen-only" type="search" autocomplete="off" aria-label="Find a region"
 placeholder="Find a region">
{_render_legend(view, record)}{_render_volumes("Volumes", primary_regions, record, view, targets)}
{_render_lesions(record, targets)}{_render_rano(record, targets)}
{_render_volumes("All other regions", other_regions, record, view, targets)}
{_render_thickness(record, targets)}
</div></main></div>
<div id="details">{render_definitions("Details", _describe_result(record, view))}
{render_definitions("Terms", _define_terms(record))}</div>
{render_data(data)}<script id="viewer-script" src="{root_url}{VIEWER_SCRIPT}"></script>"""
    assets = ["case.css", "volumes.js", "viewer.js"]
    return CaseFiles(render_page(f"{record.case} · {record.task}", body, assets), preview)


def _encode_scan(scan: GreyScan, view: View) -> list[bytes]:
    """Encode stacks of axial slices as JPEG, at the best quality that fits the budget."""
    width, height, slice_count = scan.voxels.shape
    step = max(MAX_JPEG_HEIGHT // height, 1)
    stacks = [
        Image.fromarray(scan.voxels.T[start : start + step].reshape(-1, width))
        for start in range(0, slice_count, step)
    ]
    budget = SCAN_BUDGET_BYTES / max(len(view.scans), 1) / min(1000 * view.grid.voxel_ml, 1)
    for quality in SCAN_QUALITIES:
        images = [encode_jpeg(stack, quality) for stack in stacks]
        if sum(map(len, images)) <= budget:
            break
    return images


def _encode_labels(labels: Array) -> str:
    return encode_base64(isal_zlib.compress(labels.tobytes("F"), 1))


def _describe_view(view: View, record: Record) -> dict[str, Any]:
    return {
        "shape": view.grid.shape,
        "spacing": view.grid.spacing.tolist(),
        "affine": view.grid.affine.tolist(),
        "focus": view.focus,
        "centre_index": view.centre_index,
        "label_map": _encode_labels(view.labels),
        "brain_mask": _encode_labels(view.brain_mask),
        "labels": {
            value: {"title": get_title(name, record.titles), "colour": view.colours[value]}
            for name, value in view.label_set.values.items()
        },
    }


def _build_region_targets(record: Record, view: View) -> dict[str, Target]:
    """Return a target for each measured region that has a label in the displayed map."""
    displayed, targets = view.label_set.values, {}
    auxiliary_labels = record.companion.labels if record.companion else None
    for label_set in filter(None, (auxiliary_labels, record.labels)):
        names = {value: name for name, value in label_set.values.items()}
        for region, members in label_set.region_values.items():
            values = [displayed[names[value]] for value in members if names[value] in displayed]
            if values and record.volumes_ml.get(region):
                targets[region] = {"title": get_title(region, record.titles), "values": values}
    return targets


def _get_focus_mm(measured: Lesion | RanoMeasurement) -> Sequence[float]:
    """Return the midpoint of the longest diameter, which lies in the slice that was measured."""
    endpoints = measured.endpoints_mm
    return np.mean(endpoints[0], axis=0).tolist() if endpoints else measured.centre_mm


def _number_lesions(record: Record) -> list[tuple[int, Lesion]]:
    """Return each lesion with its number. Records of gyri 0.2 store no numbers."""
    return [(lesion.number or rank, lesion) for rank, lesion in enumerate(record.lesions, 1)]


class RanoRow(NamedTuple):
    target_name: str
    title: str
    measurement: RanoMeasurement
    is_enhancing: bool


def _list_rano_rows(record: Record) -> Iterator[RanoRow]:
    for number, lesion in _number_lesions(record):
        for rank, component in enumerate(lesion.enhancing, 1):
            index = component.number or rank
            title = f"Lesion {number}, enhancing {index}"
            yield RanoRow(f"lesion-{number}-{index}", title, component, True)
        if lesion.non_enhancing and not lesion.measurable:
            title = f"Lesion {number}, on FLAIR or T2"
            yield RanoRow(f"lesion-{number}-whole", title, lesion.non_enhancing, False)


def _build_lesion_targets(record: Record, view: View) -> dict[str, Target]:
    if not (record.labels and record.lesions):
        return {}
    displayed = {value: view.label_set.values[name] for name, value in record.labels.values.items()}
    solid_values = [
        v for name, v in record.labels.values.items() if name not in record.traits.fluid
    ]

    def build_target(
        title: str, measured: Lesion | RanoMeasurement, values: Sequence[int]
    ) -> Target:
        lines = [
            _build_line(view, start, end, length_mm)
            for (start, end), length_mm in zip(
                measured.endpoints_mm or (), measured.diameters_mm, strict=False
            )
        ]
        focus = view.convert_to_voxel(_get_focus_mm(measured)).tolist()
        return {
            "title": title,
            "values": [displayed[value] for value in values],
            # The centre of a ring or a crescent can be nearer to another component.
            "seed": lines[0]["start"] if lines else focus,
            "focus": focus,
            "lines": lines,
        }

    targets = {
        f"lesion-{number}": build_target(f"Lesion {number}", lesion, solid_values)
        for number, lesion in _number_lesions(record)
    }
    enhancing_values = record.traits.rano and record.labels.region_values[record.traits.rano[0]]
    for name, title, measurement, is_enhancing in _list_rano_rows(record):
        values = enhancing_values if is_enhancing and enhancing_values else solid_values
        targets[name] = build_target(title, measurement, values)
    return targets


def _build_line(
    view: View, start_mm: Sequence[float], end_mm: Sequence[float], length_mm: float | None
) -> dict[str, Any]:
    start, end = (view.convert_to_voxel(point).tolist() for point in (start_mm, end_mm))
    return {"start": start, "end": end, "text": length_mm and f"{format_diameter(length_mm)} mm"}


def _build_midline_targets(record: Record, view: View) -> dict[str, Target]:
    if not (record.overview and record.overview.midline_mm):
        return {}
    anterior, posterior, border = record.overview.midline_mm
    direction = np.subtract(posterior, anterior)
    fraction = np.subtract(border, anterior) @ direction / (direction @ direction)
    projection = (anterior + fraction * direction).tolist()
    target = {
        "title": "Midline shift",
        "focus": view.convert_to_voxel(border).tolist(),
        "guide": _build_line(view, anterior, posterior, None),
        "lines": [_build_line(view, projection, border, record.overview.midline_shift_mm)],
    }
    return {"midline": target}


def _render_warnings(record: Record) -> Html:
    warnings = [render_warning(check) for check in record.checks if check.level != "note"]
    return t'<ul class="warnings">{warnings}</ul>' if warnings else None


def _render_stills(stills: Sequence[tuple[str, Image.Image]]) -> Template:
    figures = (
        t"""<figure>{render_image(encode_jpeg(image, STILL_QUALITY), "jpeg", caption)}
<figcaption class="hint">{caption}</figcaption></figure>"""
        for caption, image in stills
    )
    return t'<div id="stills"><p id="viewer-error" class="hint screen-only"></p>{figures}</div>'


def _render_swatch(view: View, name: str) -> Html:
    if (value := view.label_set.values.get(name)) is None:
        return None
    return t'<span class="swatch" style="background: {format_colour(view.colours[value])}"></span>'


def _render_legend(view: View, record: Record) -> Html:
    if len(view.label_set.values) > MAX_LEGEND_LABEL_COUNT:
        return None
    entries = (
        t"""<label><input class="viewer-only" type="checkbox" data-label-value="{value}" checked
 autocomplete="off"> {_render_swatch(view, name)}{get_title(name, record.titles)}</label>"""
        for name, value in view.label_set.values.items()
    )
    return t'<p class="legend">{entries}</p>'


def _render_target(name: str, text: str, targets: dict[str, Target]) -> Html:
    return t'<button data-target="{name}">{text}</button>' if name in targets else text


def _describe_location(lesion: Lesion) -> str:
    words: list[str | None] = [lesion.zone]
    if location := lesion.location:
        words += ["both sides" if location.side == "both" else location.side, location.lobe]
    return ", ".join(filter(None, words)).replace("_", " ")


def _render_lesions(record: Record, targets: dict[str, Target]) -> Html:
    if not record.traits.lesions:
        return None
    if not record.lesions:
        return t"<h2>Lesions</h2><p>No lesion was found.</p>"
    whole_region, *parts = record.lesions[0].volumes_ml
    rows, descriptions = [], []
    for number, lesion in _number_lesions(record):
        rows.append(
            [
                _render_target(f"lesion-{number}", f"Lesion\N{NBSP}{number}", targets),
                _format_volume(lesion.volumes_ml[whole_region]),
                format_diameters(lesion.diameters_mm),
                _describe_location(lesion),
            ]
        )
        if parts:
            description = _describe_lesion(lesion, parts, record)
            descriptions.append(t'<p class="hint"><b>Lesion {number}.</b> {description}</p>')
    columns = [("Lesion", False), ("mL", True), ("Axial, mm", True), ("Location", False)]
    return t"""<section><h2>Lesions</h2><p>{_summarise_lesions(record, targets)}</p>
{render_table(columns, rows)}{descriptions}</section>"""


def _describe_lesion(lesion: Lesion, parts: Sequence[str], record: Record) -> str:
    volumes = (
        f"{get_title(part, record.titles).lower()} {_format_volume(lesion.volumes_ml[part], ' mL')}"
        for part in parts
        if lesion.volumes_ml[part] != 0
    )
    regions = lesion.location.regions if lesion.location else {}
    overlaps = ", ".join(
        f"{get_title(name).lower()} {value:.0f}%" for name, value in regions.items()
    )
    return f"{format_sentence(', '.join(volumes))} {overlaps and f'It lies in: {overlaps}.'}"


def _render_rano(record: Record, targets: dict[str, Target]) -> Html:
    rows = [
        [
            _render_target(name, title, targets),
            format_diameters(measurement.diameters_mm),
            f"yes, {measurement.product_mm2:.0f}\N{NBSP}mm²"
            if measurement.measurable
            else t'no: <span class="hint">{measurement.reason}</span>',
        ]
        for name, title, measurement, _ in _list_rano_rows(record)
    ]
    columns = [("Component", False), ("Diameters, mm", True), ("Measurable", False)]
    return t"<section><h2>RANO</h2>{render_table(columns, rows)}</section>" if rows else None


def _summarise_lesions(record: Record, targets: dict[str, Target]) -> Iterator[Html]:
    if not (overview := record.overview):
        return
    is_multifocal = overview.multifocal and not record.traits.zones
    count, listed_count = overview.lesions, len(record.lesions)
    yield f"{count} lesion{'s' * (count > 1)}{', multifocal' * is_multifocal}"
    yield f"; the largest {listed_count} are listed. " if listed_count < count else ". "
    if (shift_mm := overview.midline_shift_mm) is not None:
        direction = f" towards the {overview.midline_shift_towards}" if shift_mm > 0.5 else ""
        yield _render_target("midline", "Midline shift", targets)
        yield f": {format_diameter(shift_mm)} mm{direction}."
    elif record.traits.rano:
        yield f"Midline shift: {NOT_ASSESSED}; it needs a T1 or T1ce of the whole brain."


def _format_volume(volume_ml: float | None, unit: str = "") -> str:
    return NOT_ASSESSED if volume_ml is None else format_amount(volume_ml) + unit


def _compute_asymmetries(record: Record) -> dict[str, float]:
    contralateral = record.labels.contralateral_labels if record.labels else {}
    pairs = {
        region: (record.volumes_ml.get(region), record.volumes_ml.get(other or ""))
        for region, other in contralateral.items()
    }
    return {
        region: 200 * (volume - other) / (volume + other)
        for region, (volume, other) in pairs.items()
        if volume is not None and other is not None and volume + other
    }


def _render_volumes(
    heading: str, regions: Sequence[str], record: Record, view: View, targets: dict[str, Target]
) -> Html:
    if not regions:
        return None
    titles = record.titles
    optional_columns = {
        "% of ICV": {r: format_amount(value) for r, value in record.percent_of_icv.items()},
        "Asym., %": {r: f"{value:+z.1f}" for r, value in _compute_asymmetries(record).items()},
    }
    columns = {title: cells for title, cells in optional_columns.items() if cells.keys() & regions}
    rows = (
        [
            [
                _render_swatch(view, region),
                _render_target(region, get_title(region, titles), targets),
            ],
            _format_volume(record.volumes_ml[region]),
            *(cells.get(region) for cells in columns.values()),
        ]
        for region in regions
    )
    table = render_table([("Region", False), *((title, True) for title in ("mL", *columns))], rows)
    return t"<section><h2>{heading}</h2>{table}{_render_unassessed(regions, record)}</section>"


def _render_unassessed(regions: Sequence[str], record: Record) -> Iterator[Template]:
    titles, titles_by_reason = record.titles, defaultdict[str, list[str]](list)
    for region in regions:
        if reason := record.not_assessed.get(region):
            titles_by_reason[reason].append(get_title(region, titles))
    for reason, names in titles_by_reason.items():
        subject = (
            ", ".join(names) if len(names) <= MAX_NAMED_REGION_COUNT else f"{len(names)} regions"
        )
        yield t'<p class="hint">{subject}: {NOT_ASSESSED}. {format_sentence(reason)}</p>'


def _render_thickness(record: Record, targets: dict[str, Target]) -> Html:
    if not record.thickness_mm:
        return None
    if not any(record.thickness_mm.values()):
        return t"""<h2>Cortical thickness</h2>
<p>Not assessed: see the <a href="#details">notes</a>.</p>"""
    titles = record.titles
    rows = (
        [_render_target(region, get_title(region, titles), targets), _format_volume(thickness)]
        for region, thickness in sorted(record.thickness_mm.items(), key=lambda i: i[0] != CORTEX)
    )
    table = render_table([("Region", False), ("Thickness, mm", True)], rows)
    return t"<section><h2>Cortical thickness</h2>{table}</section>"


def _describe_result(record: Record, view: View) -> dict[str, Html]:
    notes = [format_sentence(check.message) for check in record.checks if check.level == "note"]
    spacing = " \N{MULTIPLICATION SIGN} ".join(f"{mm:.2g}" for mm in view.grid.spacing)
    is_downsampled = view.grid.shape != view.frame.box_shape
    resolution = "Downsampled to" if is_downsampled else "Every slice of the label map, at"
    dice = ", ".join(
        f"{get_title(region, record.titles).lower()} {value:.2f}"
        for region, value in record.predicted_dice_by_region.items()
    )
    return {
        "Notes": " ".join(notes),
        "Correction": record.corrected and "The map was corrected manually, then measured again.",
        "Scan": record.sequence
        and f"Classified as {format_sequence(record.sequence)}; the largest voxel spacing is "
        f"{record.slice_mm:.1f} mm.",
        "Brain mask": record.mask and MASK_ORIGINS[record.mask],
        "Viewer": f"{resolution} {spacing} mm. Scans are 8-bit JPEG, and labels are exact. "
        "The subject's left is on the left.",
        "Predicted Dice": record.predicted_dice is not None
        and f"{format_sentence(dice or f'{record.predicted_dice:.2f}')} This is the overlap with "
        "an expert's map, from 0 to 1, that similar results had in validation.",
        "Uncertainty": record.uncertainty is not None
        and record.traits.output != "mask"
        and f"{record.uncertainty:.2f}. This is one minus the Dice that the model's own "
        "probabilities imply; lower is better.",
        "Image quality": record.cnr is not None
        and f"{record.cnr:.1f}. This is the contrast-to-noise ratio of grey and white matter.",
    }


def _define_terms(record: Record) -> dict[str, Html]:
    """Return the definition of each term that the report uses."""
    regions, overview = record.volumes_ml, record.overview
    is_used = {
        "ICV": bool(record.percent_of_icv),
        "eTIV": ETIV in regions,
        "Mass": MASS in regions,
        "Asym.": bool(_compute_asymmetries(record)),
        "Cortical thickness": bool(record.thickness_mm),
        "Axial": bool(record.lesions),
        "Location": any(lesion.zone for lesion in record.lesions),
        "RANO": any(_list_rano_rows(record)),
        "Midline shift": bool(overview and overview.midline_shift_mm is not None),
        "Not assessed": None in regions.values(),
    }
    return {term: text for term, text in TERMS.items() if is_used.get(term, True)}
