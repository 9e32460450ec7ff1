"""Pages that summarise several results: a cohort, a subject's change, and a study's change."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from operator import itemgetter
from string.templatelib import Template
from typing import Any, NamedTuple

import msgspec

from gyri.core.record import ETIV, ICV, Check, Record
from gyri.report import (
    CORTEX,
    NOT_ASSESSED,
    Html,
    encode_url,
    format_amount,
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

type Row = dict[str, Any]

STATUS_ORDER = "failed", "review", "ok"
HEAD_SIZES = ICV, ETIV
IDENTIFYING_COLUMNS = "participant_id", "session", "visit", "date", "years", "status", "message"
UNIT_SUFFIXES = {"_mm2": "mm²", "_mm": "mm", "_percent": "%", "_ml": "mL"}
REFERENCE_VISITS = "baseline", "previous", "nadir"
FLAGGED_STATES = "new", "enlarging"
CHANGE_TERMS = {
    "Change": "The difference from the baseline, which is the first visit.",
    "% per year": "Empty if the dates are unknown or the visits are too close for a rate.",
    "Noise": "The detectable change: 95% of test-retest differences in an unchanged brain are "
    "smaller.",
    "Plots": "An orange point exceeds the noise, which is the shaded band.",
}


class Quantity(NamedTuple):
    """What a row of change.csv measures, and in which columns."""

    title: str
    unit: str
    value_column: str
    change_column: str


VOLUME = Quantity("Volume", "mL", "volume_ml", "change_ml")
THICKNESS = Quantity("Thickness", "mm", "thickness_mm", "change_mm")


class CohortRow(NamedTuple):
    record: Record
    url_stem: str
    """The report's path from the output directory, without `.html`."""
    columns: Mapping[str, str]
    """The stem of each region's column in volumes.csv."""
    rating: Mapping[str, str]
    """The merged QC rating: `qc`, `note`, `map` and `rated_at`."""


class Visit(msgspec.Struct, frozen=True):
    name: str
    date: str = ""
    years: float | None = None
    """Since the baseline."""
    status: str = "ok"
    checks: Sequence[Check] = ()
    """Of the visit, and of its comparison with the baseline."""
    corrected: bool = False
    report_url: str = ""
    """Relative to the subject's page."""


class SubjectChange(msgspec.Struct, frozen=True):
    """A subject's visits, with the rows of change.csv and of the tables beside it."""

    subject: str
    task: str = ""
    models: Sequence[str] = ()
    titles: Mapping[str, str] = {}
    primary_regions: Sequence[str] = ()
    visits: Sequence[Visit] = ()
    rows: Sequence[Row] = ()
    lesion_rows: Sequence[Row] = ()
    response_rows: Sequence[Row] = ()
    component_rows: Sequence[Row] = ()
    url: str = ""
    """Of the subject's page, relative to the study page."""
    failure: str = ""
    """Why the last run failed. Any visits are then from a previous run."""

    @property
    def status(self) -> str:
        if not self.visits:
            return "failed"
        return "review" if self.failure or any(v.status != "ok" for v in self.visits) else "ok"


def render_cohort_page(rows: Sequence[CohortRow]) -> bytes:
    covariates = list({name: None for row in rows for name in row.record.metadata.columns})
    measures: dict[str, Row] = {}
    values_by_row = [_collect_measures(row, measures) for row in rows]
    data = {
        "covariates": covariates,
        "measures": list(measures.values()),
        "rows": [
            _describe_cohort_row(row)
            | {"values": list(map(values.get, measures))}
            | {"covariates": [row.record.metadata.columns.get(name, "") for name in covariates]}
            for row, values in zip(rows, values_by_row, strict=True)
        ],
    }
    counts = _render_status_counts([row.record.status for row in rows])
    body = t"""<header><h1>Cohort: {_format_count(len(rows), "result")}</h1>{counts}</header>
{read_asset("cohort.html")}{render_data(data)}"""
    return render_page("Cohort", body, ["cohort.css", "plots.js", "cohort.js", "ratings.js"])


def _collect_measures(row: CohortRow, measures: dict[str, Row]) -> dict[str, float]:
    """Return the row's values by column, and add each new column's description to `measures`."""
    record, values = row.record, {}
    for unit, measured in (("mL", record.volumes_ml), ("mm", record.thickness_mm)):
        for region, value in measured.items():
            if value is None:
                continue
            stem = row.columns.get(region, region)
            if (key := f"{stem} {unit}") not in measures:
                model = stem.removesuffix(region).rstrip("_")
                title = get_title(region, record.titles) + (" thickness" if unit == "mm" else "")
                measures[key] = {
                    "id": key,
                    "region": region,
                    "title": f"{title} ({model})" if model else title,
                    "unit": unit,
                    "is_default": region in (record.headline if unit == "mL" else [CORTEX]),
                    "is_scalable": unit == "mL" and region not in HEAD_SIZES,
                    "tasks": [],
                }
            if record.task not in (tasks := measures[key]["tasks"]):
                tasks.append(record.task)
            values[key] = value
    return values


def _describe_cohort_row(row: CohortRow) -> Row:
    record = row.record
    model = record.model.name if record.model else record.task
    details = [f"model {model}"] * (model != record.task) + ["corrected"] * record.corrected
    warnings = (check for check in record.checks if check.level != "note" and check.advice)
    advice = " ".join({format_sentence(check.advice): None for check in warnings})
    url = encode_url(row.url_stem)
    return {
        "id": url,
        "url": url,
        "case": record.case,
        "task": record.task,
        "details": ", ".join(details),
        "status": record.status,
        "message": record.message,
        "advice": advice and f"What to do: {advice}",
        "rating": {"qc": "", "note": "", "map": "", "rated_at": "", **row.rating},
        "uncertainty": record.uncertainty,
        "predicted_dice": record.predicted_dice,
        "head_size_ml": next(filter(None, map(record.volumes_ml.get, HEAD_SIZES)), None),
    }


def render_change_page(
    change: SubjectChange, images: Mapping[str, bytes], study_url: str = ""
) -> bytes:
    """Render one subject's page. `images` are PNG files by the name of a follow-up visit."""
    title = f"Change in {change.subject}" if change.subject else "Change"
    link = t'<nav><a href="{encode_url(study_url)}">Study</a></nav>' if study_url else None
    warnings = list(_render_subject_warnings(change))
    courses = {region: _list_course(change, region) for region in change.primary_regions}
    plots = [
        _render_course_plot(get_title(region, change.titles), [course])
        for region, course in courses.items()
        if course
    ]
    figures = (_render_change_figure(change, name, png) for name, png in images.items())
    other_regions = [
        region
        for region in dict.fromkeys(row["region"] for row in change.rows if row.get("region"))
        if region not in change.primary_regions
    ]
    body = t"""<header><h1>{title}</h1>{render_badge(change.status)}
<span class="hint">{_describe_task([change])}</span>{link}</header>
{t'<ul class="warnings">{warnings}</ul>' if warnings else None}
{_render_visits(change)}
{_render_region_changes(change, "Change from baseline", change.primary_regions)}
{_render_response(change)}{_render_components(change)}{figures}
<div class="plots">{plots}</div>{_render_lesions(change)}
{_render_region_changes(change, "All other regions", other_regions)}
{render_definitions("Terms", CHANGE_TERMS)}"""
    return render_page(title, body, ["plots.js", "change.js"])


def render_study_page(subjects: Sequence[SubjectChange]) -> bytes:
    titles = {
        region: get_title(region, change.titles)
        for change in subjects
        for region in change.primary_regions
    }
    has_lesions = any(change.lesion_rows or change.response_rows for change in subjects)
    columns = [("Subject", False), ("Status", False), ("Visits", True), ("Baseline", False)]
    columns += [("Last visit", False), ("Years", True), *[("New lesions", True)] * has_lesions]
    rows = (
        _summarise_subject(change, has_lesions)
        for change in sorted(subjects, key=lambda change: STATUS_ORDER.index(change.status))
    )
    sections = (_render_study_region(subjects, region, title) for region, title in titles.items())
    links = (t'<a href="#{region}">{title}</a> ' for region, title in titles.items())
    body = t"""<header><h1>Change in {_format_count(len(subjects), "subject")}</h1>
{_render_status_counts([change.status for change in subjects])}
<span class="hint">{_describe_task(subjects)}</span></header>
<nav class="toolbar">{links}</nav>
{render_table([*columns, ("Exceeds noise at the last visit", False)], rows)}
{sections}{render_definitions("Terms", CHANGE_TERMS)}"""
    return render_page("Study", body, ["plots.js", "change.js"])


def _format_count(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"


def _render_status_counts(statuses: Sequence[str]) -> list[Template]:
    counts = Counter(statuses)
    return [
        t'<span class="badge {status}">{counts[status]} {status}</span>'
        for status in STATUS_ORDER
        if counts[status]
    ]


def _describe_task(subjects: Sequence[SubjectChange]) -> str:
    tasks = ", ".join({change.task: None for change in subjects if change.task})
    models = ", ".join({model: None for change in subjects for model in change.models})
    return tasks and f"Task: {tasks}. Models: {models}."


def _render_link(url: str, text: Html, fragment: str = "") -> Html:
    return t'<a href="{encode_url(url)}{fragment}">{text}</a>' if url else text


def _render_flag(text: Html, is_flagged: bool | None) -> Html:
    return t'<span class="flagged">{text}</span>' if is_flagged else text


def _render_date(text: str) -> Template:
    return t'<span class="date">{text}</span>'


def _describe_visit(visit: Visit) -> str:
    return f"{visit.name} ({visit.date})" if visit.date else visit.name


def _render_subject_warnings(change: SubjectChange) -> Iterator[Template]:
    if change.failure:
        prefix = "This is a previous result; the last run failed: " if change.visits else ""
        yield t"<li>{format_sentence(prefix + change.failure)}</li>"
    for visit in change.visits:
        for check in visit.checks:
            if check.level != "note":
                yield render_warning(check, f"{visit.name}: ")


def _render_visits(change: SubjectChange) -> Template:
    def list_cells(visit: Visit) -> list[Html]:
        notes = [check.message for check in visit.checks if check.level == "note"]
        notes += ["the map was corrected manually"] * visit.corrected
        return [
            _render_link(visit.report_url, visit.name),
            _render_date(visit.date or "unknown"),
            format_amount(visit.years),
            t'{render_badge(visit.status)} <span class="hint">{"; ".join(notes)}</span>',
        ]

    columns = [("Visit", False), ("Date", False), ("Years", True), ("Status", False)]
    return render_table(columns, map(list_cells, change.visits))


def _list_region_rows(change: SubjectChange, region: str) -> list[tuple[Visit, Row]]:
    """Return the region's rows in visit order. The first is the baseline's.

    A region that is absent at every visit, such as a cavity, has none.
    """
    rows = {row["visit"]: row for row in change.rows if row.get("region") == region}
    if all(row.get("volume_ml") == 0 for row in rows.values()):
        return []
    return [(visit, rows[visit.name]) for visit in change.visits if visit.name in rows]


def _get_quantity(region: str) -> Quantity:
    return THICKNESS if region.endswith("_thickness") else VOLUME


def _list_change_columns(quantity: Quantity) -> list[tuple[str, bool]]:
    titles = [f"{title}, {quantity.unit}" for title in ("Baseline", quantity.title, "Change")]
    titles += ["Change, %", "% per year", "Noise, %"]
    return [*((title, True) for title in titles), ("Exceeds noise", False)]


def _list_change_cells(baseline: Row, row: Row) -> list[Html]:
    quantity = _get_quantity(row["region"])
    exceeds, limit = row.get("exceeds_noise"), row.get("detectable_change_percent")
    values = baseline[quantity.value_column], row[quantity.value_column]
    return [
        *(format_amount(value) or NOT_ASSESSED for value in values),
        _render_flag(format_amount(row[quantity.change_column], "+"), exceeds),
        _render_flag(_format_percent(row["change_percent"]), exceeds),
        _format_percent(row.get("change_percent_per_year")),
        "unknown" if limit is None else f"±{limit:.2f}",
        None if exceeds is None else _render_flag("yes", True) if exceeds else "no",
    ]


def _format_percent(percent: float | None) -> str:
    return "" if percent is None else f"{percent:+z.{2 if abs(percent) < 100 else 0}f}"


def _render_region_changes(change: SubjectChange, heading: str, regions: Sequence[str]) -> Html:
    rows_by_quantity = defaultdict[Quantity, list[list[Html]]](list)
    for region in regions:
        title, region_rows = get_title(region, change.titles), _list_region_rows(change, region)
        for visit, row in region_rows[1:]:
            cells = [title, visit.name, *_list_change_cells(region_rows[0][1], row)]
            rows_by_quantity[_get_quantity(region)].append(cells)
    tables = [
        render_table([("Region", False), ("Visit", False), *_list_change_columns(quantity)], rows)
        for quantity, rows in rows_by_quantity.items()
    ]
    return t"<h2>{heading}</h2>{tables}" if tables else None


def _list_course(change: SubjectChange, region: str) -> list[Row]:
    """Return the points that change.js plots, or none if there is no follow-up to plot."""
    points = [
        {
            "subject": change.subject,
            "visit": visit.name,
            "number": number,
            "years": visit.years,
            "percent": row["change_percent"] if number > 1 else 0,
            "limit": row.get("detectable_change_percent"),
            "exceeds": bool(row.get("exceeds_noise")),
        }
        for number, (visit, row) in enumerate(_list_region_rows(change, region), 1)
        if number == 1 or row["change_percent"] is not None
    ]
    return points if len(points) > 1 else []


def _render_course_plot(title: str, courses: Sequence[Sequence[Row]]) -> Template:
    return t'<div data-title="{title}" data-courses="{json.dumps(courses)}"></div>'


def _render_change_figure(change: SubjectChange, visit_name: str, png: bytes) -> Template:
    visit = next(visit for visit in change.visits if visit.name == visit_name)
    title = f"From {_describe_visit(change.visits[0])} to {_describe_visit(visit)}"
    return t"""<figure><figcaption><h2>{title}</h2>
<p class="hint">Each row shows one part. Yellow is its contour at each visit.
It grew where orange and shrank where blue.</p></figcaption>
{render_image(png, "png", title)}</figure>"""


def _format_column_title(column: str, titles: Mapping[str, str]) -> str:
    suffix = next((suffix for suffix in UNIT_SUFFIXES if column.endswith(suffix)), "")
    title = get_title(column.removesuffix(suffix), titles)
    title = title.replace("tumor", "tumour").replace("Tumor", "Tumour").replace("Wmh", "WMH")
    return f"{title}, {UNIT_SUFFIXES[suffix]}" if suffix else title


def _format_cell(column: str, value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):
        is_signed = column.endswith("_percent") and "_from_" in column
        return format_amount(value, "+" if is_signed else "")
    return "" if value is None else str(value)


def _render_response(change: SubjectChange) -> Html:
    visit_rows = change.response_rows
    names = {name: None for row in visit_rows for name, value in row.items() if value is not None}
    rows = [
        [_format_column_title(name, change.titles)]
        + [_format_cell(name, row.get(name)) for row in visit_rows]
        for name in names
        if name not in IDENTIFYING_COLUMNS
    ]
    if not rows:
        return None
    table = render_table([("Figure", False), *((row["visit"], True) for row in visit_rows)], rows)
    hint = t"""<p class="hint">These are the figures that RANO uses, not an assessment of response.
The nadir is the smallest value at any previous visit.</p>"""
    has_rano = any("products" in name for name in names)
    return t"<h2>Follow-up</h2>{table}{hint if has_rano else None}"


def _render_lesion_link(change: SubjectChange, row: Row, is_present: bool) -> Html:
    url = next(visit.report_url for visit in change.visits if visit.name == row["visit"])
    number = row["lesion"]
    return _render_link(url if is_present else "", f"Lesion\N{NBSP}{number}", f"#lesion-{number}")


def _render_state(row: Row) -> Html:
    return _render_flag(row["state"], row["state"] in FLAGGED_STATES)


def _render_components(change: SubjectChange) -> Html:
    def list_cells(row: Row) -> list[Html]:
        diameters = [row.get("longest_mm"), row.get("perpendicular_mm")]
        reason = row.get("not_measurable_reason")
        return [
            _render_lesion_link(change, row, diameters[0] is not None),
            f"{row['kind'].replace('_', '-')} {row['component']}",
            row["visit"],
            _render_state(row),
            format_diameters(value for value in diameters if value is not None),
            format_amount(row.get("product_mm2")),
            t'no: <span class="hint">{reason}</span>'
            if reason
            else _format_cell("measurable", row.get("measurable"))
            + ", target" * bool(row.get("target")),
            *(
                _format_percent(row.get(f"product_from_{name}_percent"))
                for name in REFERENCE_VISITS
            ),
        ]

    columns = [(title, False) for title in ("Lesion", "Component", "Visit", "State")]
    columns += [("Diameters, mm", True), ("Product, mm²", True), ("Measurable", False)]
    columns += [(f"From {name}, %", True) for name in REFERENCE_VISITS]
    rows = sorted(change.component_rows, key=itemgetter("kind", "component"))
    return (
        t"<h2>RANO components</h2>{render_table(columns, map(list_cells, rows))}" if rows else None
    )


def _render_lesions(change: SubjectChange) -> Html:
    if not change.lesion_rows:
        return None
    volume_column = f"{change.primary_regions[0]}_ml"

    def list_cells(row: Row) -> list[Html]:
        location = ", ".join(filter(None, map(row.get, ("zone", "side", "lobe"))))
        return [
            _render_lesion_link(change, row, bool(row.get(volume_column))),
            row["visit"],
            _render_state(row),
            format_amount(row.get(volume_column)),
            location.replace("_", " ").replace("both", "both sides"),
        ]

    columns = [("Lesion", False), ("Visit", False), ("State", False)]
    columns += [(_format_column_title(volume_column, change.titles), True), ("Location", False)]
    flagged = {row["lesion"] for row in change.lesion_rows if row["state"] in FLAGGED_STATES}
    rows = sorted(change.lesion_rows, key=lambda row: (row["lesion"] not in flagged, row["lesion"]))
    return t"""<h2>Lesions</h2><p class="hint">New and enlarging lesions come first. An unconfirmed
one was segmented at only one of two visits, though its intensity did not change.</p>
{render_table(columns, map(list_cells, rows))}"""


def _describe_change(row: Row, titles: Mapping[str, str]) -> str:
    quantity = _get_quantity(row["region"])
    amount = format_amount(row[quantity.change_column], "+")
    return f"{get_title(row['region'], titles)} {amount}\N{NBSP}{quantity.unit}"


def _summarise_subject(change: SubjectChange, has_lesions: bool) -> list[Html]:
    visits = [visit for visit in change.visits if visit.status != "failed"]
    warnings = list(_render_subject_warnings(change))
    status = [render_badge(change.status), t'<ul class="reasons">{warnings}</ul>']
    cells: list[Html] = [_render_link(change.url, change.subject), status, len(visits) or None]
    if len(visits) < 2:
        return cells + [None] * (4 + has_lesions)
    new_count = len({row["lesion"] for row in change.lesion_rows if row["state"] == "new"})
    judged = [
        row
        for row in change.rows
        if row.get("exceeds_noise") is not None
        and row["visit"] == visits[-1].name
        and row["region"] in change.primary_regions
    ]
    exceeding = [_describe_change(row, change.titles) for row in judged if row["exceeds_noise"]]
    return [
        *cells,
        *(_render_date(visit.date or visit.name) for visit in (visits[0], visits[-1])),
        format_amount(visits[-1].years),
        *[_render_flag(new_count, new_count > 0)] * has_lesions,
        "; ".join(exceeding) or ("none" if judged else "unknown"),
    ]


def _render_study_region(subjects: Sequence[SubjectChange], region: str, title: str) -> Html:
    rows, courses = [], []
    for change in subjects:
        if len(region_rows := _list_region_rows(change, region)) < 2:
            continue
        course = _list_course(change, region)
        courses += [course] * bool(course)
        badge = render_badge(change.status) if change.status != "ok" else None
        rows.append(
            [
                t"{_render_link(change.url, change.subject)} {badge}",
                *_list_change_cells(region_rows[0][1], region_rows[-1][1]),
                t'<div data-course="{json.dumps(course)}"></div>' if course else None,
            ]
        )
    if not rows:
        return None
    plot = _render_course_plot("Each subject's course", courses) if courses else None
    columns = _list_change_columns(_get_quantity(region))
    table = render_table([("Subject", False), *columns, ("Course", False)], rows)
    return t"""<h2 id="{region}">{title}: baseline to last visit</h2>
<div class="beside">{table}{plot}</div>"""
