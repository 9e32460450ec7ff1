"""Finding the cases at a path, in any supported layout."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from gyri.core.case import LABELS_ROLE, UNNAMED_ROLE, Case, Source
from gyri.discovery.bids import find_bids_cases, find_bids_subject_cases
from gyri.discovery.directories import Query, find_directory_cases, find_nnunet_cases
from gyri.discovery.manifest import find_listed_cases
from gyri.errors import InputError
from gyri.io.names import generate_numbered_names, get_image_stem

MAX_DIRECTORIES_IN_NAME = 3

Layout = Callable[[Path, Query], list[Case] | None]
"""Returns None for a path that is not in its layout."""

LAYOUTS: tuple[Layout, ...] = (
    find_listed_cases,
    find_nnunet_cases,
    find_bids_cases,
    find_bids_subject_cases,
    find_directory_cases,
)


def find_cases(path: Path, sequences: Sequence[str], labels: str | None = None) -> list[Case]:
    """Return the cases at `path`. A single file is one case, whether or not it can be read.

    `labels` names the label maps to pair the scans with. Without it the cases are for segmenting,
    and every scan that is found is in one.
    """
    query = Query(tuple(sequences), labels or LABELS_ROLE, every_scan=labels is None)
    try:
        for layout in LAYOUTS:
            cases = layout(path, query)
            if cases == []:
                raise InputError("holds no scans", path)
            if cases:
                return cases
    except OSError as error:
        raise InputError(str(error.strerror), error.filename or path) from error
    return [Case(get_image_stem(path), {UNNAMED_ROLE: [Source(path)]})]


def disambiguate_names(cases: Sequence[Case]) -> list[Case]:
    """Prefix equal names with their directories' names, or else number them.

    Names are compared without case, as on macOS and Windows.
    """
    names = [case.name for case in cases]
    parents = [
        list((case.directory or case.sources[0].path).absolute().parts[1:-1]) for case in cases
    ]
    parents = [[] if case.aliased else parts for case, parts in zip(cases, parents, strict=True)]
    for _ in range(MAX_DIRECTORIES_IN_NAME):
        groups = defaultdict(list)
        for index, name in enumerate(names):
            groups[name.casefold()].append(index)
        for group in groups.values():
            if len({tuple(parents[index]) for index in group}) > 1:
                for index in (index for index in group if parents[index]):
                    names[index] = f"{parents[index].pop()}_{names[index]}"
    taken: set[str] = set()
    renamed = []
    for case, name in zip(cases, names, strict=True):
        distinct = next(n for n in generate_numbered_names(name) if n.casefold() not in taken)
        taken.add(distinct.casefold())
        renamed.append(replace(case, name=distinct))
    return renamed
