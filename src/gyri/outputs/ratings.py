"""A reviewer's QC rating of each result, merged from the files that the cohort page saves."""

import datetime
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from gyri.core import log_notice
from gyri.errors import InputError
from gyri.io.names import split_words
from gyri.io.records import StoredResult
from gyri.io.tables import read_table, unescape_cell
from gyri.outputs.layout import MAP, RATING_FILES, normalise_name

COLUMNS = {name: name for name in ("case", "task", "qc", "note", "map", "rated_at")}
COLUMNS |= {"qc_note": "note", "notes": "note", "comment": "note", "rating": "qc"}
QC_VALUES = {"": "", "pass": "pass", "passed": "pass", "fail": "fail", "failed": "fail"}


class Rating(NamedTuple):
    qc: str = ""
    note: str = ""
    map: str = ""
    """The tag of the map that was rated."""
    rated_at: str = ""


class _Row(NamedTuple):
    case: str
    task: str
    rating: Rating
    location: str
    is_from_page: bool
    """Its file was saved by the cohort page, which had merged the ratings before it."""


def read_ratings(root: Path, stored: Sequence[StoredResult]) -> list[Rating]:
    """Return the rating of each result. Neither the files' times nor their names affect it."""
    names = {record.case.casefold() for _, record in stored}
    keys = {(r.case.casefold(), task) for _, r in stored for task in ("", _normalise_task(r.task))}
    spellings = defaultdict(set)
    for name in names:
        spellings[normalise_name(name)].add(name)
    rows_by_case = defaultdict(list)
    for path in sorted(root.glob(RATING_FILES)):
        unknown_cases = set()
        for row in _read_rows(path):
            name = row.case.casefold()
            matches = {name} if name in names else spellings[normalise_name(name)]
            if len(matches) != 1:
                unknown_cases.add(row.case)
            elif (min(matches), row.task) not in keys:
                log_notice(f"{row.location}: {row.case} has no result of the task '{row.task}'")
            else:
                rows_by_case[min(matches)].append(row)
        if unknown_cases:
            count, example = len(unknown_cases), min(unknown_cases)
            log_notice(f"{path}: rates {count} unknown case(s), such as {example}")
    return [
        _merge_rows(
            [
                r
                for r in rows_by_case[record.case.casefold()]
                if r.task in ("", _normalise_task(record.task))
            ],
            f"map-{record.files.get(paths.name(MAP), '')[:12]}",
        )
        for paths, record in stored
    ]


def _merge_rows(rows: Sequence[_Row], map_tag: str) -> Rating:
    current_rows = [row for row in rows if row.rating.map in ("", map_tag)]
    rating = _select_rating(current_rows or rows)
    if rating.qc and not current_rows:
        note = f"an earlier map was marked {rating.qc}"
        return Rating("", f"{note}: {rating.note}" if rating.note else note, map_tag)
    return rating._replace(map=map_tag)


def _select_rating(rows: Sequence[_Row]) -> Rating:
    """Return the latest rating. Of several that cannot be ordered, `fail` wins."""
    latest = max((row.rating.rated_at for row in rows), default="")
    rows = [
        row
        for row in rows
        if row.rating.rated_at == latest or not (row.rating.rated_at or row.is_from_page)
    ]
    if not rows:
        return Rating()
    locations = {row.rating.qc: row.location for row in rows if row.rating.qc}
    if len(locations) > 1:
        log_notice(
            f"{rows[0].case}: is rated fail in {locations['fail']} and pass in "
            f"{locations['pass']}; fail applies until you delete one of the rows"
        )
    qc = min(locations, default="")
    notes = sorted({row.rating.note for row in rows if row.rating.qc in ("", qc)} - {""})
    return Rating(qc, "; ".join(notes), rated_at=latest)


def _read_rows(path: Path) -> Iterator[_Row]:
    def map_columns(cells: list[str]) -> list[str | None]:
        return [COLUMNS.get("_".join(split_words(cell))) for cell in cells]

    try:
        table = read_table(path, lambda cells: {"case", "qc"} <= set(map_columns(cells)))
        if not table:
            raise InputError("no row names the columns case and qc", path)
    except (InputError, OSError) as error:
        log_notice(f"{error}; its ratings are not used")
        return
    (_, headings), *lines = table
    columns = map_columns(headings)
    for line_number, cells in (line for line in lines if line[1] != headings):
        values = dict(zip(columns, map(unescape_cell, cells), strict=False))
        row, location = dict.fromkeys(COLUMNS, "") | values, f"{path}, line {line_number}"
        if (qc := QC_VALUES.get(row["qc"].lower())) is None:
            log_notice(f"{location}: '{row['qc']}' is neither pass nor fail; the row is not used")
            continue
        rating = Rating(qc, row["note"], row["map"].lower(), _normalise_time(row["rated_at"]))
        # A time that a spreadsheet reformatted no longer orders its row.
        is_from_page = "map" in columns and bool(rating.rated_at) == bool(row["rated_at"])
        yield _Row(row["case"], _normalise_task(row["task"]), rating, location, is_from_page)


def _normalise_task(task: str) -> str:
    return "".join(split_words(task)).replace("tumour", "tumor")


def _normalise_time(text: str) -> str:
    """Return an ISO 8601 time in UTC, which sorts as text, or an empty string."""
    with suppress(ValueError, OverflowError):
        time = datetime.datetime.fromisoformat(text)
        time = time.astimezone(datetime.UTC).replace(tzinfo=None) if time.tzinfo else time
        return f"{time.isoformat(timespec='milliseconds')}Z"
    return ""
