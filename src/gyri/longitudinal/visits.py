"""From the user's inputs to each subject's visits, with their names and times, in order."""

import copy
import datetime
import os
import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from gyri.batch import inputs, select_cases
from gyri.batch.inputs import Exam, SegmentationHolder
from gyri.batch.options import Options
from gyri.core.card import ModelCard
from gyri.core.case import PARTICIPANT, SESSION, Case, Source
from gyri.core.labels import SEQUENCES
from gyri.discovery import disambiguate_names, find_cases
from gyri.errors import InputError, UsageError
from gyri.io import compute_sha256
from gyri.io.images import Image
from gyri.io.model_files import find_model, read_card
from gyri.io.names import split_words
from gyri.io.tables import parse_times
from gyri.outputs.layout import BIDS_DESCRIPTION, sanitise_name
lazy from gyri.io.dicom import find_series

EPOCH, YEAR = datetime.datetime(2000, 1, 1), datetime.timedelta(days=365.25)
FIRST_SESSION = re.compile(r"bl|base(line)?|pre(op|treatment)?")
LATER_SESSION = re.compile(r"post(op|treatment)?|fu|followup|rescan|retest")
RESECTION_COLUMN = "new_resection"
BOOLEAN_CELLS: dict[str, bool | None] = {
    **dict.fromkeys(("yes", "y", "true", "1", "1.0"), True),
    **dict.fromkeys(("no", "n", "false", "0", "0.0"), False),
    **dict.fromkeys(("", "n/a", "na", "nan"), None),
}

type Date = datetime.date | str


@dataclass(frozen=True)
class Visit:
    case: Case
    origin: str
    images: Mapping[str, Image] = field(default_factory=dict)
    """Scans in memory, which replace the case's files."""
    has_dicom_date: bool = False
    """`case.date` is from a DICOM header, so it is never written."""
    follows_resection: bool | None = None
    """The user's statement that a resection lies between the previous visit and this one."""

    def gather_inputs(self, card: ModelCard, options: Options) -> inputs.Inputs:
        if self.images:
            return inputs.Inputs(dict(self.images))
        return inputs.gather_inputs(self.case, card, options.resolve_series(card))

    def format_date(self) -> str:
        """Return the date that the user provided, as YYYY-MM-DD, or an empty string."""
        time = None if self.has_dicom_date else self.case.date
        return time.date().isoformat() if time else ""

    def get_resection(self) -> bool | None:
        """Return what `resections` or the column `new_resection` states, or None."""
        if self.follows_resection is not None:
            return self.follows_resection
        for heading, cell in self.case.metadata.columns.items():
            if "_".join(split_words(heading)) == RESECTION_COLUMN:
                if (text := cell.strip().lower()) not in BOOLEAN_CELLS:
                    raise InputError(
                        f"{heading} is '{cell}', but must be yes or no", self.case.name
                    )
                return BOOLEAN_CELLS[text]
        return None


def infer_default_task(first_visit: Exam | None) -> str:
    """Return a result's own task, `tumor` for an exam with a T1ce, and otherwise `tissue`."""
    if isinstance(first_visit, SegmentationHolder):
        return first_visit.segmentation.card.task
    sequences = set(first_visit) if isinstance(first_visit, Mapping) else set()
    # `tissue` reports any error other than that of a single scan, which is no exam.
    with suppress(InputError):
        if isinstance(first_visit, str | os.PathLike):
            case = find_cases(Path(first_visit), SEQUENCES)[0]
            sequences = set(inputs.gather_inputs(case, read_card(find_model("tumor")), {}).sources)
    return "tumor" if "t1ce" in sequences and len(sequences) > 1 else "tissue"


def find_visits(provided: Exam, card: ModelCard, options: Options) -> list[Visit]:
    """Return the visits of one argument, in no particular order."""
    if not isinstance(provided, str | os.PathLike):
        images = inputs.map_by_sequence(provided, card)
        digest = compute_sha256(
            "".join(map(inputs.compute_content_digest, images.values())).encode()
        )
        case = Case("", {}, directory=Path(), aliased=True)
        return [Visit(case, digest[: inputs.DIGEST_LENGTH], images)]
    path = Path(provided).absolute() if options.scheduler else Path(provided)
    selections, series = select_cases([path], card.sequences, options), options.resolve_series(card)
    if error := next((selection.error for selection in selections if selection.error), None):
        raise error
    return [Visit(s.case, inputs.compute_origin(s.case, series)) for s in selections]


def group_by_subject(
    provided: Sequence[Exam], groups: Sequence[Sequence[Visit]]
) -> dict[str, list[Visit]] | None:
    """Return the visits by subject if `provided` is a study: BIDS, or a list of subjects."""
    if len(provided) != 1 or not isinstance(path := provided[0], str | os.PathLike):
        return None
    subjects = defaultdict(list)
    for visit in groups[0]:
        subjects[visit.case.metadata.columns.get(PARTICIPANT, "")].append(visit)
    if len(subjects) < 2 and not Path(path, BIDS_DESCRIPTION).is_file():
        return None
    if "" in subjects:
        raise UsageError(f"names no subject for the visit {subjects[''][0].case.name}", path)
    return dict(subjects)


def join_visits(
    provided: Sequence[Exam], groups: Sequence[Sequence[Visit]], card: ModelCard, options: Options
) -> list[Visit]:
    """Return one subject's visits: the arguments in their order, each one's visits by time."""
    visits = []
    for path, group in zip(provided, groups, strict=True):
        # In alphabetical order "post" precedes "pre", which would flip the sign of every change.
        is_directory = isinstance(path, str | os.PathLike) and Path(path).is_dir()
        if len(group) > 1 and is_directory and not group[0].case.bids_directory:
            reason = "whose order is unknown; provide each as an argument, earliest first"
            raise UsageError(f"holds {len(group)} visits, {reason}", path)
        visits += sort_visits(group, card, options)
    if len(visits) < 2:
        raise UsageError(f"change needs two or more visits, not {len(visits)}")
    if len({visit.case.metadata.columns.get(PARTICIPANT) for visit in visits} - {None}) > 1:
        raise UsageError("the visits are of several subjects; provide their data set or list")
    return visits


def name_visits(visits: Sequence[Visit], names: Sequence[str] = ()) -> list[Visit]:
    """Give ordered visits distinct directory names, from `names` if there are any."""
    if names and len(names) != len(visits):
        raise UsageError(f"there are {len(names)} names for {len(visits)} visits")
    cases = [
        copy.replace(
            visit.case,
            name=sanitise_name(names[index] if names else visit.case.name or f"visit{index + 1}"),
            aliased=visit.case.aliased or bool(names),
        )
        for index, visit in enumerate(visits)
    ]
    pairs = zip(visits, disambiguate_names(cases), strict=True)
    return [copy.replace(visit, case=case) for visit, case in pairs]


def apply_dates(visits: Sequence[Visit], dates: Sequence[Date]) -> list[Visit]:
    if not dates:
        return list(visits)
    if len(dates) != len(visits):
        raise UsageError(f"there are {len(dates)} dates for {len(visits)} visits")
    try:
        times = parse_times(list(map(str, dates)))
    except ValueError as error:
        raise UsageError(str(error)) from error
    if times != sorted(times):
        raise UsageError("the dates go backwards; provide the visits and dates earliest first")
    return [
        copy.replace(
            visit, case=copy.replace(visit.case, date=time, time_error=""), has_dicom_date=False
        )
        for visit, time in zip(visits, times, strict=True)
    ]


def apply_resections(visits: Sequence[Visit], resections: Sequence[str | int]) -> list[Visit]:
    """Mark the visits that `resections` gives by name or by number from 1, and no others."""
    if not resections:
        return list(visits)
    indices = {str(index + 1): index for index in range(len(visits))}
    indices |= {visit.case.name: index for index, visit in enumerate(visits)}
    keys = [resections] if isinstance(resections, str) else list(map(str, resections))
    if unknown := [key for key in keys if not indices.get(key)]:
        follow_ups = ", ".join(visit.case.name for visit in visits[1:])
        raise UsageError(f"--resection {unknown[0]} is none of the follow-up visits: {follow_ups}")
    marked = {indices[key] for key in keys}
    return [copy.replace(v, follows_resection=index in marked) for index, v in enumerate(visits)]


def sort_visits(visits: Sequence[Visit], card: ModelCard, options: Options) -> list[Visit]:
    """Sort by date, else age, else session label. Without any of these, a list keeps its order."""
    visits = [_add_dicom_date(visit, card, options) for visit in visits]
    if len(visits) < 2:
        return visits
    if None in (times := _list_times_in_years(visits)):
        times = [0] * len(visits)
    labels = [visit.case.metadata.columns.get(SESSION, "") for visit in visits]
    session_keys = _parse_session_labels(labels)
    has_ties = len(set(zip(times, labels, strict=True))) > len(set(times))
    if visits[0].case.bids_directory and has_ties and not session_keys:
        names = ", ".join(dict.fromkeys(labels))
        raise InputError(f"the order of {names} is unknown; give each an acq_time in sessions.tsv")
    keys = list(zip(times, session_keys or [()] * len(visits), strict=True))
    return [visits[index] for index in sorted(range(len(visits)), key=keys.__getitem__)]


def compute_elapsed_years(visits: Sequence[Visit]) -> list[float | None]:
    """Return the years since the first visit, where they are known."""
    times = _list_times_in_years(visits)
    return [None if t is None or times[0] is None else round(t - times[0], 9) for t in times]


def _list_times_in_years(visits: Sequence[Visit]) -> list[float | None]:
    """Use the dates, unless only the ages are all known and differ."""
    for visit in visits:
        if visit.case.time_error:
            raise InputError(visit.case.time_error, visit.case.name)
    dates, ages = [v.case.date for v in visits], [v.case.age_years for v in visits]
    if (None in dates or len(set(dates)) == 1) and None not in ages and len(set(ages)) > 1:
        return ages
    return [(date - EPOCH) / YEAR if date else None for date in dates]


def _add_dicom_date(visit: Visit, card: ModelCard, options: Options) -> Visit:
    if visit.case.date or visit.case.time_error:
        return visit
    with suppress(InputError):  # The error is reported when the visit is read.
        source = next(iter(visit.gather_inputs(card, options).sources.values()))
        if isinstance(source, Source) and source.series:
            case = copy.replace(visit.case, date=find_series(source).acquisition_time)
            return copy.replace(visit, case=case, has_dicom_date=True)
    return visit


def _parse_session_labels(labels: Sequence[str]) -> list[tuple[int, ...]] | None:
    """Return sort keys if the labels define an order, as ses-2 and ses-10 do, or pre and post."""
    parts = []
    for label in labels:
        word = re.sub(r"[\W\d_]", "", label.lower().removeprefix("ses-"))
        parts.append((word, [int(number) for number in re.findall(r"\d+", label)]))
    first = {word for word, _ in parts if FIRST_SESSION.fullmatch(word)}
    later = {word for word, numbers in parts if numbers or LATER_SESSION.fullmatch(word)} - first
    words = {word for word, _ in parts}
    if len(words) > 1 and (len(first) > 1 or len(later) > 1 or words != first | later):
        return None
    return [(word not in first, *numbers) for word, numbers in parts]
