"""Prepared cases on disk, so that training memory does not grow with the data set."""

import hashlib
import io
import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any, Self

import msgspec
import numpy as np

from gyri.core import __version__
from gyri.core.card import ModelCard
from gyri.core.case import Case
from gyri.core.volume import Array, Volume
from gyri.errors import InputError, UsageError
from gyri.imaging.pose import fit_standard_pose, make_standard_grid
from gyri.imaging.resampling import antialias_volume
from gyri.inference.model import Model
from gyri.io import write_atomically
from gyri.training.dataset import get_sources, prepare_case
from gyri.training.plan import Plan
from gyri.training.recipe import Recipe, describe_unpaired_labels

CHUNK_SIZE = 8


def split_chunks(volume: Array, fill: int) -> Array:
    """From (x, y, z, channel) to three axes of chunks, three within a chunk, and the channel."""
    padding = [(0, -size % CHUNK_SIZE) for size in volume.shape[:3]]
    padded = np.pad(volume, [*padding, (0, 0)], constant_values=fill)
    split = [n for size in padded.shape[:3] for n in (size // CHUNK_SIZE, CHUNK_SIZE)]
    return np.ascontiguousarray(padded.reshape(*split, -1).transpose(0, 2, 4, 1, 3, 5, 6))


def read_window(chunks: Array, centre: Array, shape: Array, fill: int) -> Array:
    """The voxels around `centre`, as (x, y, z, channel), filled where they pass the edge."""
    counts, source, target, crop = [], [], [], []
    for middle, size, limit in zip(centre.tolist(), shape.tolist(), chunks.shape, strict=False):
        first, offset = divmod(middle - size // 2, CHUNK_SIZE)
        counts.append(math.ceil((offset + size) / CHUNK_SIZE))
        low = min(max(first, 0), limit)
        high = max(min(first + counts[-1], limit), low)
        source.append(slice(low, high))
        target.append(slice(low - first, high - first))
        crop.append(slice(offset, offset + size))
    x, y, z = counts
    block = np.empty((x, CHUNK_SIZE, y, CHUNK_SIZE, z, CHUNK_SIZE * chunks.shape[-1]), chunks.dtype)
    if target != [slice(0, count) for count in counts]:
        block.fill(fill)
    # Copying a chunk's row as one item is several times faster than number by number.
    row = f"V{block.shape[-1] * block.itemsize}"
    rows = chunks.reshape(*chunks.shape[:5], -1).view(row)
    block.view(row).transpose(0, 2, 4, 1, 3, 5)[tuple(target)] = rows[tuple(source)]
    return block.reshape(x * CHUNK_SIZE, y * CHUNK_SIZE, z * CHUNK_SIZE, -1)[tuple(crop)]


def read_neighbours(chunks: Array, voxels: Array, offsets: Array) -> Array:
    """(offset, voxel, channel). Offsets are at most 1, and voxels past the edge are 0."""
    channels = chunks.shape[-1]
    rows = chunks.reshape(-1, channels).view(f"V{channels * chunks.itemsize}")[:, 0]
    strides = np.array(chunks.strides[:6]) // rows.itemsize
    steps = []
    for axis in range(3):
        near = voxels[:, axis] + np.array([[-1], [0], [1]])
        position = near // CHUNK_SIZE * strides[axis] + near % CHUNK_SIZE * strides[3 + axis]
        steps.append(
            np.where((near < 0) | (near >= CHUNK_SIZE * chunks.shape[axis]), -len(rows), position)
        )
    coordinates = np.stack([steps[0][x] + steps[1][y] + steps[2][z] for x, y, z in offsets + 1])
    values = (
        rows.take(coordinates, mode="clip").view(chunks.dtype).reshape(*coordinates.shape, channels)
    )
    values[coordinates < 0] = 0
    return np.asarray(values)


OUTSIDE = 255
"""The target of voxels outside the mask, which no loss or score counts."""

CENTRES_PER_CLASS = 2000
MAX_LEVELS = 6
MAX_READERS = 4


@dataclass(frozen=True)
class CachedCase:
    """Memory maps of one case. Only the slabs that are read come into memory."""

    image: Array
    classes: Array
    """Both as chunks."""
    shape: Array
    centres: Array
    """Rows of (target, x, y, z), to centre patches on. OUTSIDE marks anywhere in the mask."""
    levels: Array
    """For each sequence, the sorted intensities that the contrast is varied around; 0 if absent."""
    refusals: Array
    """The messages of the checks that would refuse it."""

    @classmethod
    def open(cls, directory: Path) -> Self:
        return cls(*_load_arrays(cls, directory))


@dataclass(frozen=True)
class CachedBrain:
    """What a whole-brain network needs besides."""

    pose: Array
    coarse: Array
    """(sequence, x, y, z), over the image's extent, as fine as the network's grid needs."""
    voxels: Array
    """The flat index of each voxel of the mask, target by target."""
    counts: Array

    @classmethod
    def open(cls, directory: Path, recipe: Recipe) -> Self:
        return cls(*_load_arrays(cls, _get_brain_directory(directory, recipe)))


def build_cache(
    cases: Sequence[Case],
    recipe: Recipe,
    root: Path,
    classifier: Model,
    advance: Callable[[], None],
) -> dict[str, Path]:
    """Prepare every case that is not completely cached. All errors are reported together."""
    card = recipe.build_card()

    def attempt(case: Case) -> Path | InputError:
        try:
            directory = root / _compute_cache_key(case, recipe, card)
            if not _is_complete(CachedCase, directory):
                _save_arrays(_build_cached_case(case, recipe, card, classifier), directory)
            brain_directory = _get_brain_directory(directory, recipe)
            if recipe.network.is_whole_brain and not _is_complete(CachedBrain, brain_directory):
                _save_arrays(
                    _build_cached_brain(CachedCase.open(directory), recipe), brain_directory
                )
        except InputError as error:
            return error
        finally:
            advance()
        return directory

    with ThreadPoolExecutor(min(classifier.threads, MAX_READERS)) as pool:
        outcomes = dict(zip((case.name for case in cases), pool.map(attempt, cases), strict=True))
    if errors := [str(outcome) for outcome in outcomes.values() if not isinstance(outcome, Path)]:
        raise InputError("\n".join([f"{len(errors)} of {len(cases)} cases are unusable:", *errors]))
    return {name: directory for name, directory in outcomes.items() if isinstance(directory, Path)}


def _load_arrays(kind: Any, directory: Path) -> list[Array]:
    return [np.asarray(np.load(directory / f"{f.name}.npy", mmap_mode="r")) for f in fields(kind)]


def _save_arrays(cached: Any, directory: Path) -> None:
    for name, array in vars(cached).items():
        content = io.BytesIO()
        np.save(content, array)
        write_atomically(directory / f"{name}.npy", content.getvalue())


def _is_complete(kind: Any, directory: Path) -> bool:
    try:
        _load_arrays(kind, directory)
    except OSError, ValueError, EOFError:
        return False
    return True


def _get_brain_directory(directory: Path, recipe: Recipe) -> Path:
    return directory / "x".join(map(str, recipe.network.grid))


def _build_cached_case(
    case: Case, recipe: Recipe, card: ModelCard, classifier: Model
) -> CachedCase:
    conformed, targets, refusals = prepare_case(case, recipe, card, classifier)
    targets[~conformed.mask] = OUTSIDE
    centres = _sample_centres(*sort_voxels_by_target(targets, recipe), targets.shape)
    image = conformed.image.astype(np.float16)
    chunks = split_chunks(image, 0), split_chunks(targets[..., None], OUTSIDE)
    messages = np.array([check.message for check in refusals], str)
    return CachedCase(
        *chunks, np.array(targets.shape), centres, _compute_levels(image, centres), messages
    )


def _build_cached_brain(case: CachedCase, recipe: Recipe) -> CachedBrain:
    image, targets = (
        read_window(b, case.shape // 2, case.shape, 0) for b in (case.image, case.classes)
    )
    pose = fit_standard_pose(targets[..., 0] != OUTSIDE, recipe.preparation.spacing_mm)
    grid = make_standard_grid(pose, recipe.network.grid)
    coarse = [
        antialias_volume(Volume(scan, np.eye(4)), grid).data for scan in np.moveaxis(image, 3, 0)
    ]
    return CachedBrain(
        pose, np.array(coarse, np.float16), *sort_voxels_by_target(targets[..., 0], recipe)
    )


def _compute_cache_key(case: Case, recipe: Recipe, card: ModelCard) -> str:
    try:
        files = [
            (role, str(source.path.resolve()), source.channel, source.path.stat().st_mtime_ns)
            for role, source in get_sources(case, recipe).items()
        ]
    except OSError as error:
        raise InputError(f"{error.filename}: {error.strerror}") from error
    plane = recipe.inference.planes[0] if recipe.preparation.resize else None
    labels = recipe.targets.as_labels.values, recipe.data.scheme, case.label_names
    steps = recipe.preparation, plane, card.traits.mask_inset_mm, card.skipped_checks
    everything = [files, recipe.sequences, steps, labels, __version__]
    return hashlib.sha256(msgspec.json.encode(everything)).hexdigest()[:20]


def sort_voxels_by_target(targets: Array, recipe: Recipe) -> tuple[Array, Array]:
    """The flat indices of the mask's voxels, sorted by target, and how many each target has."""
    flat = targets.ravel()
    inside = np.flatnonzero(flat != OUTSIDE).astype(np.int32)
    counts = np.bincount(flat[inside], minlength=len(recipe.targets.allowed))
    return inside[np.argsort(flat[inside], kind="stable")], counts


def _sample_centres(voxels: Array, counts: Array, shape: tuple[int, ...]) -> Array:
    random = np.random.default_rng(0)
    groups = dict(enumerate(np.split(voxels, counts.cumsum()[:-1]))) | {OUTSIDE: voxels}
    rows = []
    for target, own in groups.items():
        if own.size:
            chosen = np.unravel_index(random.choice(own, CENTRES_PER_CLASS), shape)
            rows.append(np.column_stack([np.full(CENTRES_PER_CLASS, target), *chosen]))
    return np.asarray(np.concatenate(rows), np.int16)


def _compute_levels(image: Array, centres: Array) -> Array:
    """Each sequence's darkest value, its median in each class, and its brightest."""
    values = image[tuple(centres[:, 1:].T)].astype(np.float32)
    medians = np.median(values.reshape(-1, CENTRES_PER_CLASS, image.shape[-1])[:-1], axis=1)
    if len(medians) > MAX_LEVELS:  # An atlas's many regions share a few tissues.
        medians = np.percentile(medians, [0, 50, 100], axis=0)
    return np.asarray(np.sort([values.min(axis=0), *medians, values.max(axis=0)], axis=0).T)


# A label that lies on the same side in each of so many cases does so by its nature.
MIN_CASES_FOR_A_SIDE = 8
ONE_SIDED = 0.95


def generate_warnings(cached: Mapping[str, Path], plan: Plan) -> Iterator[str]:
    if skipped := plan.recipe.skipped_checks:
        yield (
            f"the model will run without these checks, which its own scans fail: "
            f"{', '.join(skipped)}; set skipped_checks = [] to keep them"
        )
    seen: set[int] = set()
    for name in plan.train:
        case = CachedCase.open(cached[name])
        seen.update(case.centres[::CENTRES_PER_CLASS, 0].tolist())
        for message in case.refusals:
            yield f"{name} is trained on, but in use it would be refused: {message}"
    if absent := [n for t, n in enumerate(plan.recipe.label_set.values, 1) if t not in seen]:
        yield f"no training case has {', '.join(absent)}"


def reject_unpaired_sides(cases: Sequence[Path], recipe: Recipe) -> None:
    """Names do not always show that a label has a side; the cases do."""
    if 0 not in recipe.augmentation.mirror_axes or recipe.resolved_traits.lesions:
        return
    on_the_right = defaultdict(list)
    for case in map(CachedCase.open, cases):
        *groups, anywhere = case.centres.reshape(-1, CENTRES_PER_CLASS, 4)
        for group in groups:
            on_the_right[int(group[0, 0])].append(np.mean(group[:, 1] > anywhere[:, 1].mean()))
    targets = recipe.targets
    sided = [
        targets.names[target - 1]
        for target, fractions in sorted(on_the_right.items())
        if target
        and targets.mirrored[target] == target
        and len(fractions) >= MIN_CASES_FOR_A_SIDE
        and (min(fractions) > ONE_SIDED or max(fractions) < 1 - ONE_SIDED)
    ]
    if sided:
        raise UsageError(describe_unpaired_labels(sided))
