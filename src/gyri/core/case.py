"""A case: the files that belong to one scan or exam, before any is opened."""

import datetime
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from gyri.core import Settings
from gyri.core.volume import Volume
from gyri.errors import InputError

LABELS_ROLE = "seg"
UNNAMED_ROLE = "scan"
"""A file whose name does not say what it holds, or a DICOM study."""
PARTICIPANT, SESSION = "participant_id", "session"


class Metadata(Settings, frozen=True, kw_only=True, omit_defaults=True):
    """What a study's own tables say of a case."""

    columns: dict[str, str] = {}
    """As they were written."""
    descriptions: dict[str, dict[str, Any]] = {}
    """Of those columns, from a BIDS data dictionary."""


@dataclass(frozen=True)
class Source:
    """Where one 3D volume is stored."""

    path: Path
    channel: int | None = None
    """Its index in a 4D file."""
    series: str | None = None
    """Its number or description in a DICOM study."""
    series_headers: Any = field(default=None, compare=False, repr=False)
    """That series' headers if they were read already, since a study may have thousands."""
    in_memory: Volume | None = field(default=None, compare=False, repr=False)
    """The volume itself, if it is in memory. `path` is then only its name."""

    def __str__(self) -> str:
        return str(self.path) + (f" (series {self.series})" if self.series else "")


@dataclass(frozen=True)
class Case:
    name: str
    files: dict[str, list[Source]]
    """By role: a sequence such as `t1`, or a label map such as `seg`."""
    subject: str = ""
    split: str | None = None
    label_names: dict[int, str] = field(default_factory=dict)
    """What the data set itself says its label values mean."""
    directory: Path | None = None
    """Set if the case is a whole directory."""
    bids_directory: str | None = None
    """Such as sub-01/ses-1/anat, for a case of a BIDS data set."""
    date: datetime.datetime | None = None
    metadata: Metadata = field(default_factory=Metadata)
    aliased: bool = False
    """The user provided its name, so its files' names are kept out of everything written."""
    identifiers: dict[str, str] = field(default_factory=dict, repr=False)
    """Columns that may identify the subject, which are never stored."""
    age_years: float | None = None
    time_error: str = ""
    """Why its date or age cannot be read. Only a comparison of visits needs them."""

    @property
    def sources(self) -> list[Source]:
        return [source for sources in self.files.values() for source in sources]

    @property
    def alias(self) -> str | None:
        """For `GyriError.format_for_storage`."""
        return self.name if self.aliased else None

    def absolute(self) -> Case:
        files = {
            role: [replace(source, path=source.path.absolute()) for source in sources]
            for role, sources in self.files.items()
        }
        return replace(self, files=files)

    def get_source(self, role: str) -> Source:
        """Return the only file with `role`, or raise InputError."""
        sources = self.files.get(role, [])
        if not sources:
            present = ", ".join(sorted(self.files)) or "nothing"
            raise InputError(f"has no {role} (found {present})", self.directory or self.name)
        if len(sources) > 1:
            names = [source.path.name for source in sources]
            reason = f"several files could be the {role}"
            raise InputError(reason, self.directory or self.name, files=names)
        return sources[0]
