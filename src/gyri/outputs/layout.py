"""The names of an output directory's files and cases, and which input owns each name."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fnmatch import fnmatch
from functools import cache, partial
from itertools import chain
from pathlib import Path

from gyri.core.record import LESION_MASK_ROLE, MASK_ROLE, Fingerprint, Record
from gyri.io.names import generate_numbered_names
from gyri.io.records import MARKER, ResultPaths, StoredResult
from gyri.outputs.exports import ASEG_TABLE, MEASURES_TABLE

MAP, RECORD, REPORT, PREVIEW, DICOM = ".nii.gz", ".json", ".html", ".png", ".dcm"
VOLUMES_TABLE, LESIONS_TABLE, DATA_DICTIONARY = "volumes.csv", "lesions.csv", "volumes.json"
COHORT_PAGE, BIDS_DESCRIPTION = "index.html", "dataset_description.json"
# A browser saves a second copy as "qc (1).csv".
RATING_FILES = "[qQ][cC]*.[cC][sS][vV]"
SUMMARY_FILES = (
    *(VOLUMES_TABLE, LESIONS_TABLE, DATA_DICTIONARY, COHORT_PAGE, BIDS_DESCRIPTION),
    *(ASEG_TABLE, MEASURES_TABLE, RATING_FILES, f"{MARKER}*", ".bidsignore"),
    *("*.ctbl", "*.label", "*.lut", "*.tsv", "*.js"),
)
WINDOWS_DEVICE_NAME = re.compile(r"(con|prn|aux|nul|(com|lpt)[0-9¹²³]) *(\..*)?", re.IGNORECASE)
MAX_ABBREVIATION_LENGTH = 3

type Inputs = Mapping[str, Fingerprint]
"""By role. Empty if they are not known."""


def get_probability_name(paths: ResultPaths, region: str) -> str:
    label = region.upper() if len(region) <= MAX_ABBREVIATION_LENGTH else region.replace("_", "")
    return f"{paths.case}_label-{label}_desc-{paths.task}_probseg{MAP}"


def get_wm_lesions_name(paths: ResultPaths) -> str:
    return f"{paths.case}_label-WMH_desc-{paths.task}_mask{MAP}"


def get_lesion_mask_name(paths: ResultPaths) -> str:
    """Return the name of the stored copy of the user's lesion mask."""
    return f"{paths.case}_label-provided_desc-{paths.task}_mask{MAP}"


def get_aligned_scan_name(paths: ResultPaths, sequence: str) -> str:
    return f"{paths.case}_desc-aligned_{sequence}{MAP}"


def get_aligned_labels_name(paths: ResultPaths) -> str:
    return f"{paths.case}_space-aligned_desc-{paths.task}_{paths.suffix}{MAP}"


def get_transform_name(paths: ResultPaths, sequence: str) -> str:
    return f"{paths.case}_from-{sequence}_to-aligned_mode-image_xfm.txt"


def find_brain_mask_name(paths: ResultPaths, record: Record) -> str | None:
    """Return the name of a result's stored brain mask, unless that is its map."""
    names = {paths.task_mask: None, paths.shared_mask: None}
    return next((name for name in names if name in record.files and name != paths.name(MAP)), None)


def get_root_url(root: Path, paths: ResultPaths) -> str:
    return "../" * len(paths.directory.relative_to(root).parts)


def is_case_directory(relative_path: Path, case: str) -> bool:
    """Return whether the results of `case` belong there. Anywhere else they are a user's copy."""
    *parents, name = [_fold_name(part) for part in relative_path.parts] or [""]
    if not parents:
        return name == _fold_name(case)
    return name == "anat" and f"{_fold_name(case)}_".startswith(f"{'_'.join(parents)}_")


def _fold_name(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def sanitise_name(name: str) -> str:
    """Return a directory name that is valid on Windows too, and is not a summary file's."""
    name = re.sub(r'[<>:"/\\|?*\x00-\x1f]|[. ]$', "_", name.encode(errors="replace").decode())
    is_reserved = any(fnmatch(name.lower(), pattern) for pattern in SUMMARY_FILES)
    return f"_{name}" if not name or is_reserved or WINDOWS_DEVICE_NAME.fullmatch(name) else name


def normalise_name(name: str) -> str:
    """Return a key that survives a spreadsheet, which saves `001` as `1`."""
    return re.sub(r"(?<!\d)0+(?=\d)", "", _fold_name(sanitise_name(name)))


def is_same_input(first: Fingerprint | None, second: Fingerprint | None) -> bool:
    if first is None or second is None:
        return first is second
    return first.sha256 == second.sha256 or bool(first.voxels and first.voxels == second.voxels)


def select_scans(inputs: Inputs) -> Inputs:
    return {role: inputs[role] for role in inputs if role not in (MASK_ROLE, LESION_MASK_ROLE)}


def has_same_scans(first: Inputs, second: Inputs) -> bool:
    roles = select_scans(first).keys() | select_scans(second).keys()
    return all(is_same_input(first.get(role), second.get(role)) for role in roles)


def _match_scans(inputs: Inputs, others: Inputs) -> list[bool]:
    """Return whether each scan of `inputs` is among `others`, in any role."""
    return [
        any(is_same_input(scan, other) for other in select_scans(others).values())
        for scan in select_scans(inputs).values()
    ]


def is_same_exam(first: Inputs, second: Inputs) -> bool:
    """Return whether one's scans are a non-empty subset of the other's."""
    matches = _match_scans(first, second), _match_scans(second, first)
    return all(matches) and any(map(all, matches))


def is_superseded(other: Inputs, new: Inputs, replaced: Inputs) -> bool:
    """Return whether another task's inputs are those that a case no longer stands for."""
    if not select_scans(new) or any(_match_scans(other, new)):
        return False
    return bool(select_scans(other).keys() & new.keys()) or any(_match_scans(other, replaced))


@dataclass(frozen=True)
class Claim:
    """An input's request for a case name."""

    paths: ResultPaths
    origin: str = ""
    is_named: bool = False
    """The user chose the name, so this input takes it from any previous owner."""
    former_names: Sequence[str] = field(default=(), compare=False)
    """Cases whose input file may be this one under its former name."""

    def rename(self, root: Path, name: str) -> Claim:
        if name == self.paths.case:
            return self
        return replace(self, paths=replace(self.paths, directory=root / name, case=name))

    def may_replace(
        self,
        existing: Iterable[Record],
        get_inputs: Callable[[], Inputs],
        present_origins: Collection[str] = (),
    ) -> bool:
        """Return whether the records under a name leave that name to this input.

        `present_origins` are those of inputs that are known to be still at their paths.
        """
        results = [record for record in existing if record.status != "failed"]
        return (
            self.is_named
            or not results
            or any(r.origin == self.origin and not _was_named(r) for r in results)
            or any(
                is_same_exam(record.inputs, get_inputs())
                for record in results
                if record.origin == self.origin or record.origin not in present_origins
            )
        )


def _was_named(record: Record) -> bool:
    return all(scan.name == role for role, scan in select_scans(record.inputs).items())


def resolve_names(
    root: Path,
    stored: Sequence[StoredResult],
    claims: Sequence[Claim],
    read_inputs: Callable[[int], Inputs],
) -> list[Claim]:
    """Return the claims with distinct names; an input that has a result keeps its name.

    `read_inputs` takes a claim's index. It is called only if a name is contested.
    """
    results: dict[str, list[StoredResult]] = defaultdict(list)
    name_by_origin, spellings = {}, defaultdict(set)
    for paths, record in stored:
        if record.status != "failed":
            results[record.case.casefold()].append((paths, record))
            name_by_origin[record.origin] = record.case
            spellings[normalise_name(record.case)].add(record.case)
    present_origins, read_inputs = {claim.origin for claim in claims}, cache(read_inputs)
    taken = {claim.paths.case.casefold() for claim in claims if claim.is_named}

    def is_available(name: str, claim: Claim, index: int) -> bool:
        records = (record for _, record in results[name.casefold()])
        return name.casefold() not in taken and replace(claim, is_named=False).may_replace(
            records, partial(read_inputs, index), present_origins
        )

    resolved = []
    for index, claim in enumerate(claims):
        name = claim.paths.case
        respelled = [] if results[name.casefold()] else sorted(spellings[normalise_name(name)])
        if claim.is_named:
            name = next((other for other in respelled if is_available(other, claim, index)), name)
        else:
            known = [name_by_origin[claim.origin]] if claim.origin in name_by_origin else []
            candidates = chain(known, claim.former_names, generate_numbered_names(name))
            name = next(other for other in candidates if is_available(other, claim, index))
        taken.add(name.casefold())
        if existing := results[name.casefold()]:
            directory, name = existing[0][0].directory, existing[0][0].case
            claim = replace(claim, paths=replace(claim.paths, directory=directory, case=name))
        resolved.append(claim.rename(root, name))
    return resolved
