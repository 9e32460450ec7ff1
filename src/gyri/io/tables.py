"""CSV and TSV tables, as spreadsheets save them, and the dates in their cells."""

import csv
import datetime
import io
import math
import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

lazy from dateutil import parser as date_parser

from gyri.core import log_notice
from gyri.errors import InputError
from gyri.io import MAX_TABLE_BYTES

type Rows = list[tuple[int, list[str]]]
"""The line number and the cells of each row."""

SEPARATORS = ",;\t|"
MAX_TITLE_ROWS = 30
FORMULA_PREFIXES = ("=", "+", "-", "@", "\t", "\r")
NUMBER = re.compile(r"[+-]?(\d+[.,]?\d*|\.\d+)([eE][+-]?\d+)?|[+-]")
# Three numbers, with separators or as six digits, and then any time of day.
NUMERIC_DATE = re.compile(
    r"(?:(\d{1,4})[-/._ ] ?(\d\d?)[-/._ ] ?(\d{1,4})\.?|(\d\d)(\d\d)(\d\d))(?:[T, ]+(.+))?"
)
DATE_ORDERS = ("y m d", "d m y", "m d y")


def read_table(path: Path, count_known_columns: Callable[[list[str]], int]) -> Rows:
    """Return the non-empty rows from the header on, or none if there is no header.

    The separator and the header row are those that maximise `count_known_columns`.
    """
    if path.stat().st_size > MAX_TABLE_BYTES:
        raise InputError(f"is over the limit of {MAX_TABLE_BYTES:,} bytes for a table", path)
    try:
        lines = io.StringIO(path.read_text("utf-8-sig")).readlines()
        readings = [_parse_rows(lines, separator) for separator in SEPARATORS]
    except (UnicodeError, csv.Error) as error:
        raise InputError("not a CSV file in UTF-8; save it as 'CSV UTF-8'", path) from error
    candidates = (
        (rows[start:], malformed)
        for rows, malformed in readings
        for start in range(min(len(rows), MAX_TITLE_ROWS))
    )
    best = max(candidates, key=lambda table: count_known_columns(table[0][0][1]), default=None)
    if not (best and count_known_columns(best[0][0][1])):
        return []
    rows, malformed = best
    for line_number, cells in (row for row in rows if row[0] in malformed):
        location = f"{path}, line {line_number}"
        if len(cells) != len(rows[0][1]):
            raise InputError('has an unclosed quote ("); close it or delete it', location)
        if malformed[line_number]:
            log_notice(f'{location}: has an unclosed quote ("), which was ignored')
    return rows


def _parse_rows(lines: Sequence[str], separator: str) -> tuple[Rows, dict[int, bool]]:
    """Return the rows, and for each line with misplaced quotes whether one was dropped."""

    def parse_record(source: Iterable[str], *, strict: bool) -> tuple[list[str], int]:
        reader = csv.reader(source, delimiter=separator, skipinitialspace=True, strict=strict)
        return next(reader), reader.line_num

    rows: Rows = []
    malformed, start = {}, 0
    while start < len(lines):
        line, line_count = lines[start], 0
        with suppress(csv.Error):
            remaining = map(lines.__getitem__, range(start, len(lines)))
            cells, line_count = parse_record(remaining, strict=True)
        # Two stray quotes make one valid cell of all the complete rows between them.
        widths = {text.count(separator) + 1 for text in lines[start : start + line_count]}
        previous_width = len(rows[-1][1]) if rows else 0
        if not line_count or (line_count > 1 and previous_width > 2 and widths == {previous_width}):
            is_open = malformed[start + 1] = parse_record([line, "\n"], strict=False)[1] > 1
            if is_open:
                line = re.sub(rf'^(.*[{separator}] *| *)"', r"\1", line)
            cells, line_count = parse_record([line], strict=False)
        if any(cells := [cell.strip() for cell in cells]):
            rows.append((start + 1, cells))
        start += line_count
    return rows, malformed


def encode_table(columns: Sequence[str], rows: Iterable[Mapping[str, object]]) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(map(_format_cell, columns))
    writer.writerows([_format_cell(row.get(column)) for column in columns] for row in rows)
    return text.getvalue().encode(errors="replace")


def encode_rows(rows: Sequence[Mapping[str, object]], leading: Sequence[str] = ()) -> bytes:
    """Encode `rows` with the `leading` columns, and then every column that any row has."""
    return encode_table(list(dict.fromkeys([*leading, *(c for row in rows for c in row)])), rows)


def unescape_cell(cell: str) -> str:
    """Remove the apostrophe with which `encode_table` escapes a formula."""
    return cell[1:] if cell.startswith("'") and cell[1:].startswith(FORMULA_PREFIXES) else cell


def _format_cell(value: object) -> object:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float):
        return "" if math.isnan(value) else round(value, 6)
    # A spreadsheet would evaluate such a cell as a formula.
    if isinstance(value, str) and value.startswith(FORMULA_PREFIXES):
        return value if NUMBER.fullmatch(value) else f"'{value}"
    return value


def parse_times(texts: Sequence[str]) -> list[datetime.datetime]:
    """Parse dates that are written alike, such as a column's. See `parse_time`."""
    orders = infer_date_orders(texts)
    return [parse_time(text, orders) for text in texts]


def infer_date_orders(texts: Iterable[str]) -> set[str]:
    """Return the DATE_ORDERS that all numeric dates in `texts` allow, apart from ISO dates."""
    readings = (_list_numeric_readings(t) for t in texts if not re.match(r"\s*\d{4}\D", t))
    return set(DATE_ORDERS).intersection(*filter(None, readings))


def parse_time(text: str, orders: Collection[str] = DATE_ORDERS) -> datetime.datetime:
    """Return a date with its time of day, without a zone: in UTC if `text` has one.

    Raise ValueError if `text` is no complete date, or if `orders` allow several readings.
    """
    readings = _list_numeric_readings(text)
    times = {time for order, time in readings.items() if order in orders} or {*readings.values()}
    if len(times) > 1:
        dates = " or ".join(sorted(f"{time:%Y-%m-%d}" for time in times))
        raise ValueError(f"the date '{text}' is ambiguous ({dates}); write it as YYYY-MM-DD")
    if not times and re.search(r"^\s*(18|19|20)\d{6}|[A-Za-z]{3}", text):
        # Two defaults that differ in every field reveal a field that `text` lacks.
        with suppress(ValueError, OverflowError):
            defaults = datetime.datetime(2000, 1, 1), datetime.datetime(2004, 3, 2)
            times = {date_parser.parse(text, default=default) for default in defaults}
    if len(times) != 1:
        raise ValueError(f"the date '{text}' is not a complete date; write it as YYYY-MM-DD")
    time = times.pop()
    return time.astimezone(datetime.UTC).replace(tzinfo=None) if time.tzinfo else time


def _list_numeric_readings(text: str) -> dict[str, datetime.datetime]:
    """Return the time that `text` means in each of DATE_ORDERS in which it is valid."""
    readings: dict[str, datetime.datetime] = {}
    if not (match := NUMERIC_DATE.fullmatch(text.strip())):
        return readings
    fields, clock = " ".join(filter(None, match.groups()[:6])), match[7]
    year = "Y" if re.search(r"\d{4}", fields) else "y"
    for order in DATE_ORDERS:
        pattern = " ".join(f"%{field}" for field in order.replace("y", year).split())
        with suppress(ValueError, OverflowError):
            date = datetime.datetime.strptime(fields, pattern)
            readings[order] = date_parser.parse(f"{date:%Y-%m-%d} {clock}") if clock else date
    return readings
