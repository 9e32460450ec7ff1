"""Case lists, and what the columns of any study table say: times, and identifiers."""

import datetime
import itertools
import os
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from gyri.core import log_notice
from gyri.core.case import PARTICIPANT, SESSION, UNNAMED_ROLE, Case, Metadata, Source
from gyri.discovery.directories import Query, derive_case_name, find_directory_cases
from gyri.errors import InputError
from gyri.io.names import (
    ARCHIVE_SUFFIXES,
    IMAGE_SUFFIXES,
    SPLITS,
    build_role_patterns,
    generate_numbered_names,
    infer_subject,
    split_words,
)
from gyri.io.tables import Rows, infer_date_orders, parse_time, read_table

type Columns = dict[str, str]
"""One row, by column name."""

# Every heading pattern matches `normalise_heading`'s result.
ID = "(id|identifier|code|number|num|no|nr|key)"
SUBJECT = "(person|subject|subj|sub|patient|pat|participant|volunteer)"
# A field's column is the first that matches the earliest of its patterns.
FIELD_HEADINGS = {
    "case": (f"case({ID}|name|label)?", "id", f"(scan|exam|image){ID}"),
    PARTICIPANT: (
        f"{SUBJECT}{ID}|[prs]id|ptid|eid",
        f"{SUBJECT}(label)?|(subject|participant)name",
    ),
    SESSION: (f"(session|ses|visit|timepoint){ID}?",),
    "split": ("split",),
    # These name a case only in a list without a case or subject column.
    "alias": (f"pseudonym|alias|(study|anon|anonymous|record|sample|unique){ID}|{ID}", "name"),
}
FILE_WORDS = ("path", "file", "filename", "image", "scan", "input", "folder", "directory")

MISSING_VALUE = re.compile(r"|n/?a|n\.a\.?|#n/a|nan|nat|null|none|unknown|[-?.]", re.IGNORECASE)
SCAN = "(scan|mri?|acq|acquisition|exam|examination|study|imaging)"
DATE_HEADINGS = (
    "acqtime",
    f"{SCAN}date(time)?|dateof{SCAN}",
    "date(time)?",
    "(visit|session)date(time)?|dateof(visit|session)",
)
CLOCK_HEADING, CLOCK = f"{SCAN}?time(ofday)?", re.compile(r"\d\d?:\d\d.*")
UNITS_PER_YEAR = {
    "(y|a|yrs?|years?)(old)?": 1,
    "m|mos?|mths?|months?": 12,
    "w|wks?|weeks?": 365.25 / 7,
    "d|days?": 365.25,
}
AGE_HEADING = re.compile(
    f"{SCAN}?age(at({SCAN}|visit|session))?(in)?(?P<unit>{'|'.join(UNITS_PER_YEAR)})?"
)
AGE_VALUE = re.compile(r"\+?(\d*[.,]?\d+(?:e[+-]?\d+)?) ?([a-z ]*)")

IDENTIFIER_HEADING = re.compile(
    r".*(name|nom|initials)\d?|name.*"
    r"|.*(dateofbirth|yearofbirth|birth(date|day|year|dt)|geburtsdatum).*|birth|born"
    rf"|{SUBJECT}?(dob|yob|mrn|ssn).*"
    rf"|.*(record|chart|hospital|nhs|insurance|security|passport|national|patient){ID}"
    r"|.*(medicalrecord|accession|address|e?mail|phone|postcode|postalcode|zipcode).*"
    r"|.*(path|file|folder|directory)s?"
)
# The name of one of these is not a person's.
IMPERSONAL_HEADING = re.compile(
    "(site|cent(er|re)|scanner|model|coil|group|arm|cohort|study|project|dataset|protocol|sequence"
    "|drug|treatment|diagnosis|disease|visit|session|event|task|batch)name|.*profiles?"
)
FILE_SUFFIXES = (
    *(*IMAGE_SUFFIXES, *ARCHIVE_SUFFIXES, ".dcm", ".ima", ".json", ".txt", ".csv", ".tsv"),
    *(".pdf", ".doc", ".docx", ".xls", ".xlsx", ".png", ".jpg", ".mat"),
)
# Absolute, relative to the home or working directory, or with two separators or a backslash.
PATH_VALUE = re.compile(
    r"(^|\s)((~|\.\.?|[a-z]:)?/\w|[a-z][\w.-]*/[\w.-]+/)|\w\\\w|:\\|://"
    rf"|({'|'.join(map(re.escape, FILE_SUFFIXES))})(\s|$)",
    re.IGNORECASE,
)


class ScanTime(NamedTuple):
    """The fields of `Case` that a table's date and age columns give."""

    date: datetime.datetime | None = None
    age_years: float | None = None
    time_error: str = ""


def find_listed_cases(path: Path, query: Query) -> list[Case] | None:
    """Return the cases of a CSV or TSV file with a row per case and a column per file."""
    if path.suffix.lower() not in (".csv", ".tsv"):
        return None

    def count_known_columns(cells: list[str]) -> int:
        file_count = sum(_get_file_role(cell, query) is not None for cell in cells)
        return file_count and file_count + len(_find_field_columns(cells))

    table = read_table(path, count_known_columns)
    if not table:
        expected = ", ".join((*query.sequences, "path"))
        raise InputError(f"no row names the columns; it needs one of {expected}", path)
    headings, rows = table[0][1], convert_to_columns(table, path)
    names = name_columns(headings)
    roles = {n: r for n, h in zip(names, headings, strict=True) if (r := _get_file_role(h, query))}
    if repeated := [role for role, count in Counter(roles.values()).items() if count > 1]:
        raise InputError(f"more than one column is the {', '.join(sorted(repeated))}", path)
    fields = {field: names[index] for field, index in _find_field_columns(headings).items()}
    if PARTICIPANT in fields:
        _unify_subjects(list(rows.values()), fields[PARTICIPANT], path)
    key_columns = {*roles, *(fields.get(field) for field in ("case", PARTICIPANT, SESSION))}
    extras = [{n: v for n, v in row.items() if n not in key_columns} for row in rows.values()]
    identifying = find_identifying_columns(extras, path.parent)
    times = read_scan_times(extras)
    values = [{f: row.get(name, "") for f, name in fields.items()} for row in rows.values()]
    aliases = _derive_aliases(dict(zip(rows, values, strict=True)), times)
    cases = []
    for index, (line_number, row) in enumerate(rows.items()):
        paths = {role: row[name] for name, role in roles.items() if row.get(name)}
        try:
            case = _build_case(paths, values[index], aliases[index], path.parent, query)
        except ValueError as error:
            raise InputError(str(error), f"{path}, line {line_number}") from error
        columns = {key: values[index][key] for key in (PARTICIPANT, SESSION) if key in fields}
        columns = {key: value for key, value in columns.items() if value}
        columns |= {n: v for n, v in extras[index].items() if n not in identifying}
        identifiers = {n: v for n, v in extras[index].items() if n in identifying}
        metadata = Metadata(columns=columns)
        cases.append(
            replace(case, metadata=metadata, identifiers=identifiers, **times[index]._asdict())
        )
    return cases


def normalise_heading(heading: str) -> str:
    return "".join(split_words(heading))


def normalise_label(label: str) -> str:
    """Return a subject or session label as a spreadsheet leaves it: `sub-001` becomes `1`."""
    return re.sub(r"^0*(\d+)(\.0)?$", r"\1", re.sub("^(sub|ses)-", "", label.casefold()))


def is_missing(cell: str) -> bool:
    return bool(MISSING_VALUE.fullmatch(cell))


def name_columns(headings: Sequence[str]) -> list[str]:
    """Return a distinct name for each column, even where a heading is empty or repeated."""
    names: list[str] = []
    for number, heading in enumerate(headings, 1):
        candidates = generate_numbered_names(heading or f"column_{number}")
        names.append(next(name for name in candidates if name not in names))
    return names


def convert_to_columns(table: Rows, path: Path) -> dict[int, Columns]:
    """Return the rows under the header by line number, without columns that are wholly empty."""
    headings = table[0][1]
    rows = {line_number: cells for line_number, cells in table if cells != headings}
    for line_number, cells in rows.items():
        if any(cells[len(headings) :]):
            raise InputError("has more cells than the header", f"{path}, line {line_number}")
    used = {index for _, cells in table for index, cell in enumerate(cells) if cell}
    names = {index: name for index, name in enumerate(name_columns(headings)) if index in used}
    return {
        line_number: {name: "".join(cells[index : index + 1]) for index, name in names.items()}
        for line_number, cells in rows.items()
    }


def find_identifying_columns(rows: Sequence[Columns], directory: Path) -> set[str]:
    """Return the columns that are headed like an identifier, or hold a path in any row."""

    def is_identifying(name: str) -> bool:
        heading = normalise_heading(re.sub(r"-\d+$|\(.*\)", "", name))
        if IDENTIFIER_HEADING.fullmatch(heading) and not IMPERSONAL_HEADING.fullmatch(heading):
            return True
        # os.path.exists, unlike Path's, accepts any text.
        return any(
            PATH_VALUE.search(cell) or ("/" in cell[1:] and os.path.exists(directory / cell))  # noqa: PTH110
            for cell in {row[name] for row in rows}
        )

    return set(filter(is_identifying, rows[0] if rows else ()))


def read_scan_times(rows: Sequence[Columns], units: Mapping[str, str] = {}) -> list[ScanTime]:
    """Return the date and age in each row of one table. `units` is its data dictionary's."""
    # A parenthesis in a date's heading shows its format, and in an age's its unit.
    headings = {name: normalise_heading(name.partition("(")[0]) for name in (rows or [{}])[0]}
    date_columns = [n for p in DATE_HEADINGS for n, h in headings.items() if re.fullmatch(p, h)]
    clock_columns = [name for name, h in headings.items() if re.fullmatch(CLOCK_HEADING, h)]
    orders = {name: infer_date_orders(row[name] for row in rows) for name in date_columns}
    age_units = {
        name: units.get(name) or match["unit"] or "year"
        for name in headings
        if (match := AGE_HEADING.fullmatch(normalise_heading(name)))
    }

    def read_date(row: Columns) -> datetime.datetime | None:
        clock = next((row[name] for name in clock_columns if CLOCK.fullmatch(row[name])), "")
        for name in date_columns:
            if not (is_missing(text := row[name]) or CLOCK.fullmatch(text)):
                return parse_time(text if ":" in text else f"{text} {clock}".strip(), orders[name])
        return None

    def read_time(row: Columns) -> ScanTime:
        date = None
        try:
            date = read_date(row)
            ages = (_parse_age_years(row[name], unit) for name, unit in age_units.items())
            return ScanTime(date, next((age for age in ages if age is not None), None))
        except ValueError as error:
            return ScanTime(date) if date else ScanTime(time_error=str(error))

    return list(map(read_time, rows))


def _parse_age_years(text: str, unit: str) -> float | None:
    """Return None for a range or a censored age, such as `89+`. A unit in `text` takes priority."""
    if not (match := AGE_VALUE.fullmatch(unicodedata.normalize("NFKC", text).lower())):
        return None
    unit = match[2] or unit
    for pattern, count in UNITS_PER_YEAR.items():
        if re.fullmatch(pattern, normalise_heading(unit.replace("(s)", ""))):
            return float(match[1].replace(",", ".")) / count
    raise ValueError(f"the age '{text}' is in '{unit}', not in years, months, weeks or days")


def _get_file_role(heading: str, query: Query) -> str | None:
    words = split_words(heading)
    role_words = [word for word in words if word not in FILE_WORDS]
    if words and not role_words:
        return UNNAMED_ROLE
    patterns = build_role_patterns((*query.sequences, query.labels))
    return next((r for r in patterns if re.fullmatch(patterns[r], " ".join(role_words))), None)


def _find_field_columns(headings: Iterable[str]) -> dict[str, int]:
    normalised = list(map(normalise_heading, headings))
    indices: dict[str, int] = {}
    for field, patterns in FIELD_HEADINGS.items():
        for pattern, (index, heading) in itertools.product(patterns, enumerate(normalised)):
            if index not in indices.values() and re.fullmatch(pattern, heading):
                indices.setdefault(field, index)
    return indices


def _unify_subjects(rows: Sequence[Columns], column: str, path: Path) -> None:
    """Respell, in place, subjects such as `1` that another row spells `001`."""
    labels = sorted({row[column] for row in rows if row[column].isdecimal()}, key=len)
    longest = {normalise_label(label): label for label in labels}
    spellings = {label: longest[normalise_label(label)] for label in labels}
    for label, spelling in spellings.items():
        if label != spelling:
            log_notice(f"{path}: {column} {label} is taken to be {spelling}")
    for row in rows:
        row[column] = spellings.get(row[column], row[column])


def _derive_aliases(fields: Mapping[int, Columns], times: Sequence[ScanTime]) -> list[str | None]:
    """Return the name that the list gives each row, or None in a list that names no case.

    A subject's rows are named by date rather than by position, which re-sorting would change.
    """
    names = []
    for line_number, row in fields.items():
        if not row.keys() & {"case", PARTICIPANT, "alias"}:
            return [None] * len(fields)
        visit = row.get(PARTICIPANT) and "_".join(
            filter(None, map(row.get, (PARTICIPANT, SESSION)))
        )
        # A list may name its cases in order to hide the files' names.
        names.append(row.get("case") or visit or row.get("alias") or f"line-{line_number}")
    for suffix in ("_%Y-%m-%d", "T%H%M%S"):
        counts = Counter(names)
        names = [
            f"{name}{time.date:{suffix}}" if counts[name] > 1 and time.date else name
            for name, time in zip(names, times, strict=True)
        ]
    return [*names]


def _build_case(
    paths: Columns, fields: Columns, alias: str | None, base: Path, query: Query
) -> Case:
    files = {
        role: [Source(base / Path(os.path.expanduser(text.replace("\\", "/"))))]  # noqa: PTH111
        for role, text in paths.items()
    }
    if not files:
        raise ValueError("names no file")
    name = alias or derive_case_name(files) or next(iter(files.values()))[0].path.parent.name
    for source in files.get(UNNAMED_ROLE, []):
        cases = find_directory_cases(source.path, query._replace(every_scan=False)) or []
        if len(cases) == 1:
            files = cases[0].files | {r: s for r, s in files.items() if r != UNNAMED_ROLE}
    split = fields.get("split", "").lower()
    if split and split not in SPLITS:
        raise ValueError(f"the split '{fields['split']}' is not train, val or test")
    directories = [] if alias else re.split(r"[/\\]", next(iter(paths.values())))[:-1]
    subject = fields.get(PARTICIPANT) or infer_subject(*directories, name)
    return Case(name, files, subject, SPLITS.get(split), aliased=bool(alias))
