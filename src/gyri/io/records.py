"""The paths of results in an output directory, and reading their records."""

import copy
import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import msgspec

from gyri.core.labels import Traits
from gyri.core.record import RECORD_FORMAT, Record
from gyri.errors import UsageError
from gyri.io.migrations import MALFORMED_TABLE_ERRORS, migrate_record

MARKER = ".gyri"
"""The file that marks an output directory. It holds the digests of the top-level files."""
RECORD_NAME = re.compile(r"[^\0]*_desc-.*\.json")


@dataclass(frozen=True)
class ResultPaths:
    """The files of one case and task."""

    directory: Path
    case: str
    task: str
    suffix: str = "dseg"

    @classmethod
    def of(cls, directory: Path, case: str, task: str, traits: Traits) -> ResultPaths:
        return cls(directory, case, task, "mask" if traits.output == "mask" else "dseg")

    def name(self, extension: str) -> str:
        return f"{self.case}_desc-{self.task}_{self.suffix}{extension}"

    def file(self, extension: str) -> Path:
        return self.directory / self.name(extension)

    @property
    def shared_mask(self) -> str:
        """The brain mask's name, for the first of a case's tasks that predicts one."""
        return f"{self.case}_desc-brain_mask.nii.gz"

    @property
    def task_mask(self) -> str:
        return f"{self.case}_desc-{self.task}_mask.nii.gz"

    @property
    def combined(self) -> str:
        return f"{self.case}_desc-combined_dseg.nii.gz"


StoredResult = tuple[ResultPaths, Record]


class _Versioned(msgspec.Struct):
    format: int
    task: str


def read_record(path: Path) -> Record | None:
    """Return the record at `path`, or None if it is missing, damaged or another program's JSON."""
    try:
        content = path.read_bytes()
        if (version := msgspec.json.decode(content, type=_Versioned).format) > RECORD_FORMAT:
            raise UsageError(f"record format {version} needs a newer gyri", path)
        if version < RECORD_FORMAT:
            return msgspec.convert(migrate_record(msgspec.json.decode(content)), Record)
        return msgspec.json.decode(content, type=Record)
    except (OSError, *MALFORMED_TABLE_ERRORS):
        return None


def walk_case_directories(root: Path) -> Iterator[tuple[Path, list[str]]]:
    """Yield each directory that may hold results (ROOT/CASE, or BIDS's) with its entries' names."""

    def walk_directory(directory: Path, depth: int) -> Iterator[tuple[Path, list[str]]]:
        with suppress(OSError), os.scandir(directory) as iterator:
            entries = sorted((entry.name, entry.is_dir()) for entry in iterator)
            yield directory, [name for name, _ in entries]
            in_bids = depth < 3 and directory.name.startswith(("sub-", "ses-"))
            for name, is_directory in entries:
                if is_directory and (not depth or (in_bids and name.startswith(("ses-", "anat")))):
                    yield from walk_directory(directory / name, depth + 1)

    return walk_directory(root, 0)


def read_directory_records(directory: Path, names: Iterable[str]) -> Iterator[StoredResult]:
    for name in filter(RECORD_NAME.fullmatch, names):
        if record := read_record(directory / name):
            suffix = name[-len("dseg.json") : -len(".json")]
            paths = ResultPaths(directory, record.case, record.task, suffix)
            if paths.name(".json") == name:  # Any other name is a user's copy.
                yield paths, record


def read_records(root: Path) -> list[StoredResult]:
    """Return the records in an output directory, or in one case's directory."""
    return intern_label_sets(
        s for directory in walk_case_directories(root) for s in read_directory_records(*directory)
    )


def intern_label_sets(stored: Iterable[StoredResult]) -> list[StoredResult]:
    """Make equal label sets one object: 10,000 copies of an atlas's would take a gigabyte."""
    first_records: dict[object, Record] = {}
    interned = []
    for paths, record in stored:
        labels = first_records.setdefault(record.model, record).labels
        is_equal = labels == record.labels
        interned.append((paths, copy.replace(record, labels=labels) if is_equal else record))
    return interned
