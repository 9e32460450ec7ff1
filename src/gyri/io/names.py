"""What a file's name says: its format, its role in a case, and its subject."""

import itertools
import re
from collections.abc import Container, Iterator, Sequence
from pathlib import Path

from gyri.core.case import LABELS_ROLE, UNNAMED_ROLE
from gyri.errors import InputError

# These are discovered only so that they fail with a reason.
UNSUPPORTED_SUFFIXES = (".mnc", ".mnc.gz", ".mif", ".mif.gz", ".head", ".nii.bz2", ".nii.zst")
IMAGE_SUFFIXES = (
    *(".nii.gz", ".nii", ".hdr", ".hdr.gz", ".img", ".img.gz", ".mgz", ".mgh"),
    *(".mha", ".mhd", ".nrrd", ".nhdr", ".par", ".rec", *UNSUPPORTED_SUFFIXES),
)
HEADER_SUFFIXES = {".img": ".hdr", ".img.gz": ".hdr", ".rec": ".par"}
ARCHIVE_SUFFIXES = (".zip", ".tar", ".tar.gz", ".tgz", ".7z", ".rar")
RESULT_NAME = re.compile(r"_desc-(.+_(dseg|mask|probseg|rtstruct)|aligned_\w+)\.")
# BIDS `space` labels that differ from the scanner's by a rigid transform at most.
NATIVE_SPACE = re.compile(
    r"orig|native|scanner|individual|subject|session|anat|t[12]w?|flair|acpc|fsnative|aligned"
)

TREATMENT = r"op(erati\w+)?|surg\w*|treat\w*|resect\w*|biopsy|chemo\w*|rt|radi\w+|therapy"
TREATMENT_STAGE = re.compile(rf"\b(pre|post)[- ]?({TREATMENT})\b")
# These match a name in lower case, with its words joined by single spaces.
ROLE_PATTERNS = {
    LABELS_ROLE: r"\b(seg|segm|segmentation|dseg|labels?|truth|gt|ot \d+)$",
    "mask": r"\b(brain ?)?mask$",
    "defacemask": r"\bdefacemask$",
    "probseg": r"\bprobseg$",
    "flair": r"\b(t2w? ?)?flair\b|\bt2f\b",
    "t1ce": rf"\bt1w? ?(ce|c|gd|gad|post(?! ({TREATMENT})\b)|contrast)\b|\bce (\w+ )*t1w?\b",
    "t1": r"\b(t1 ?flair|t1[wn]?|t1pre|mprage)\b",
    "t2": r"\bt2w?\b",
}
DERIVED_ROLES = (LABELS_ROLE, "mask", "defacemask", "probseg")
# The roles that a model of one T1, or of any one scan, accepts, best first. Some are BIDS's.
SINGLE_SCAN_ROLES = ("t1", "unit1", "mp2rage", "t1ce", "t2", "flair", "irt1", "pdw", "pd")

SPLITS = {"train": "train", "training": "train", "val": "val", "validation": "val", "test": "test"}
# In these data sets, the last part of a name numbers one subject's visits.
NUMBERED_VISIT = re.compile(
    r"(OAS1_\d+)_MR\d|(BraTS-\w+-\d+)-\d+|(brats_tcia_pat\d+)_\d+", re.IGNORECASE
)
VISIT = (
    r"(base[-_ ]?line|bl|follow[-_ ]?up|fu|re(scan|test)|(pre|post)([-_ ]?(op|treatment))?)"
    r"[-_ ]?\d*|(visit|v|session|time[-_ ]?point|tp|day|week|month|year)[-_ ]?\d{1,3}"
    r"|ses[- ][a-z0-9]+|(19|20)\d\d[-_ ]?(0\d|1[0-2])[-_ ]?[0-3]\d"
)
VISIT_SUFFIX = re.compile(rf"([\W_]+|^)({VISIT})([\W_]+(t1w?|t1ce|t2w?|flair))?$", re.IGNORECASE)
SUBJECT_NAME = re.compile(r"(sub|subj|subject|pat|patient|participant)[-_ ]?\d+", re.IGNORECASE)
GENERIC_DIRECTORIES = ("anat", "nifti", "nii", "dicom", "mri", "images", "scans")


def get_image_suffix(path: Path) -> str | None:
    return next((s for s in IMAGE_SUFFIXES if path.name.lower().endswith(s)), None)


def get_archive_suffix(path: Path) -> str | None:
    return next((s for s in ARCHIVE_SUFFIXES if path.name.lower().endswith(s)), None)


def get_image_stem(path: Path) -> str:
    """Return the name without its image, archive or DICOM suffix. Other dots stay."""
    suffix = (
        get_image_suffix(path)
        or get_archive_suffix(path)
        or ".dcm" * (path.suffix.lower() == ".dcm")
    )
    return path.name[: len(path.name) - len(suffix)]


def get_template_space(path: Path) -> str | None:
    """Return the name's BIDS `space`, unless it has none or that space preserves volumes."""
    match = re.search(r"(?:^|_)space-([A-Za-z0-9+]+)", path.name)
    return match[1] if match and not NATIVE_SPACE.fullmatch(match[1].lower()) else None


def is_hidden(path: Path) -> bool:
    return path.name.startswith(".") or path.name == "__MACOSX"


def is_result(path: Path) -> bool:
    """Return whether `path` is named like one of gyri's outputs."""
    return bool(RESULT_NAME.search(path.name))


def list_images(directory: Path) -> list[Path]:
    """Return the image files directly in `directory`. A header and its voxel file count once."""
    suffixes = {p: s for p in sorted(directory.iterdir()) if (s := get_image_suffix(p))}
    present = {(get_image_stem(p), suffix.removesuffix(".gz")) for p, suffix in suffixes.items()}
    return [
        path
        for path, suffix in suffixes.items()
        if not (is_hidden(path) or path.is_dir())
        and (get_image_stem(path), HEADER_SUFFIXES.get(suffix)) not in present
    ]


def find_file_pair(path: Path, header_suffix: str, voxel_suffix: str) -> tuple[Path, Path]:
    """Return the header file and the voxel file, of which `path` is either."""
    siblings = [p for p in path.parent.iterdir() if get_image_stem(p) == get_image_stem(path)]
    pair = []
    for suffix in (header_suffix, voxel_suffix):
        matches = [p for p in (path, *siblings) if (get_image_suffix(p) or "").startswith(suffix)]
        if not matches:
            raise InputError(f"its {suffix} file is missing")
        pair.append(matches[0])
    return pair[0], pair[1]


def list_directories(directory: Path) -> list[Path]:
    return [path for path in sorted(directory.iterdir()) if path.is_dir() and not is_hidden(path)]


def split_words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.lower())


def build_role_patterns(extra_roles: tuple[str, ...]) -> dict[str, str]:
    return {role: rf"\b{' '.join(split_words(role))}$" for role in extra_roles} | ROLE_PATTERNS


def split_role(text: str, extra_roles: tuple[str, ...] = ()) -> tuple[str, str]:
    """Return the words before the last role in `text`, and that role.

    `extra_roles` are further names to recognise, such as a recipe's sequences.
    """
    words = " ".join(split_words(text))
    matches = [
        (match.end(), -match.start(), role)
        for role, pattern in build_role_patterns(extra_roles).items()
        for match in re.finditer(pattern, words)
    ]
    if not matches:
        return words, UNNAMED_ROLE
    _, start, role = max(matches)
    return words[:-start].strip() if start else "", role


def select_best_role(roles: Container[str | None], sequences: Sequence[str]) -> str | None:
    """Return the best of `roles` for a model of one sequence, or None for any other model."""
    if len(sequences) != 1:
        return None
    accepted = SINGLE_SCAN_ROLES if sequences[0] in ("t1", UNNAMED_ROLE) else sequences
    return next((role for role in accepted if role in roles), None)


def generate_numbered_names(name: str) -> Iterator[str]:
    yield name
    yield from (f"{name}-{number}" for number in itertools.count(2))


def infer_subject(*names: str) -> str:
    """Return a case's subject from its directories, outermost first, and last its own name."""
    for name in reversed(names):
        if match := NUMBERED_VISIT.fullmatch(name):
            return next(filter(None, match.groups()))
    if subject := next(filter(SUBJECT_NAME.fullmatch, reversed(names)), None):
        return subject
    for name in reversed(names):
        if name.lower() in SPLITS:
            break
        if subject := _strip_visit(name):
            return subject
    return next((name for name in reversed(names) if split_role(name)[0]), names[-1])


def _strip_visit(name: str) -> str:
    """Return `name` without its visit suffix, or "" if it names only a visit or a role."""
    words, _ = split_role(name)
    if name.lower() in GENERIC_DIRECTORIES or not VISIT_SUFFIX.sub("", words):
        return ""
    return VISIT_SUFFIX.sub("", name)
