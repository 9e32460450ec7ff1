"""The size and location of each lesion."""

import copy
import itertools
import math
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property, partial
from typing import NamedTuple

import numpy as np

from gyri.core.labels import LabelSet, Traits, get_side, make_region_mask
from gyri.core.record import (
    MIN_MEASURABLE_MM,
    Endpoints,
    Lesion,
    Location,
    Overview,
    Point,
    RanoMeasurement,
    Side,
)
from gyri.core.volume import Array, Grid, Volume, find_bounding_box
from gyri.imaging.morphology import dilate, keep_largest_component, split_components
from gyri.imaging.pose import fit_standard_pose, make_standard_grid
from gyri.imaging.resampling import sample_mask_indices, to_ras
from gyri.inference import BrainPrediction

MAX_LISTED_TUMORS, MAX_LISTED_WM_LESIONS = 50, 2000
# The volume of a sphere 10 mm across.
MIN_FOCUS_ML = 0.5

MAX_SLICES, MAX_CONTOUR_POINTS = 6, 320
MAX_SOLID_SLICES, MAX_SOLID_CONTOUR_POINTS, SECTOR_COUNT = 8, 160, 4
ANGLES = np.linspace(0, np.pi, 8, endpoint=False)
# The width along the nearest of ANGLES is at least this fraction of the longest diameter.
MIN_WIDTH_RATIO = float(np.cos(ANGLES[1] / 2))
MAX_SKEW = np.sin(np.radians(5))
# The centres of a chord's two end pixels lie inside the contour, by about this much together.
END_CORRECTION_PIXELS = 0.65
CHORD_BATCH_SIZE, CHORD_SAMPLES = 200, np.linspace(0, 1, 32)[:, None]
# A slice is measured only if this fraction of it extends over this thickness, and two slices.
MIN_SOLID_THICKNESS_MM, MIN_THICK_FRACTION = 5, 0.2

LATTICE_SHAPE = (72, 44, 40)
"""Points across the standard cube: about 2 mm apart from left to right, and 4 mm otherwise."""
MIN_BILATERAL_FRACTION, MIN_REGION_PERCENT = 0.25, 1
MAX_SAMPLE_POINTS = 30_000
MAX_FILL_STEPS = 12
# In lattice points.
MIDLINE_BAND, MIDLINE_PATCH = slice(22, 50), (4, 4)
VENTRICLE_LEVEL = slice(19, 30), slice(16, 23)
MIN_SKULL_WIDTH_FRACTION = 0.6
# A lesion this close to the ventricles or the cortex counts as touching them.
VENTRICLE_MARGIN_MM, CORTEX_MARGIN_MM = 3, 1


class ChordPair(NamedTuple):
    lengths_mm: tuple[float, float]
    end_pixels: Array
    slice_index: int


class Diameters(NamedTuple):
    lengths_mm: tuple[float, float]
    endpoints_mm: Endpoints | None = None


class MidlineShift(NamedTuple):
    rightward_mm: float
    points_mm: tuple[Point, Point, Point]


@dataclass(eq=False)
class Atlas:
    """One brain's anatomy on a coarse lattice. Each part is computed on first use."""

    brain: BrainPrediction
    shows_midline: bool = False
    lesions: Volume | None = None
    """The white-matter lesions whose zones will be asked for."""

    @classmethod
    def sample_regions(cls, brain: BrainPrediction) -> Atlas:
        """Return an atlas whose lattice is labelled now, and not on first use."""
        atlas = cls(brain)
        _ = atlas.regions
        brain.release_features()
        return atlas

    @cached_property
    def _lattice(self) -> tuple[Volume, Array, Array]:
        """The regions, each point's probability of lying in the left hemisphere, and the mask."""
        conformed, card = self.brain.conformed, self.brain.card
        pose = fit_standard_pose(conformed.mask, card.preparation.spacing_mm)
        lattice, shape = make_standard_grid(pose, LATTICE_SHAPE), conformed.mask.shape
        points = np.indices(LATTICE_SHAPE)
        indices = np.rint(lattice.to_world(points.reshape(3, -1).T)).astype(int)
        voxels = np.ravel_multi_index(tuple(indices.T), shape, "clip", "F")
        is_in_box = ((indices >= 0) & (indices < shape)).all(axis=1)
        inside = (is_in_box & conformed.mask.ravel("F")[voxels]).reshape(LATTICE_SHAPE)
        regions = np.zeros(LATTICE_SHAPE, np.uint8)
        left_probability = (points[0] < LATTICE_SHAPE[0] / 2).astype(np.float32)
        sides = np.array([None, *map(get_side, card.labels.values)])

        def reduce_logits(logits: Array) -> Array:
            by_class = np.ascontiguousarray(logits.T)
            gap = by_class[sides == "left"].max(axis=0) - by_class[sides == "right"].max(axis=0)
            return np.column_stack([logits.argmax(axis=1), 0.5 + np.tanh(gap / 2) / 2])

        if inside.any():
            reduced = self.brain.reduce_region_logits(voxels[inside.ravel()], reduce_logits)
            regions[inside] = card.labels.class_values[reduced[:, 0].astype(int)]
            left_probability[inside] = reduced[:, 1]
        affine = conformed.frame.network_grid.affine @ lattice.affine
        return Volume(regions, affine), left_probability, inside

    @property
    def regions(self) -> Volume:
        return self._lattice[0]

    @cached_property
    def _lobes(self) -> tuple[Array, Array]:
        """The regions without stray components, and each point's index into the card's lobes."""
        regions, card = self.regions.data.copy(), self.brain.card
        lobes, members = np.full(256, -1, np.int8), card.labels.region_values
        for index, groups in enumerate(card.traits.lobes.values()):
            lobes[[value for group in groups for value in members[group]]] = index
        for index, groups in enumerate(card.traits.lobes.values()):
            # A tumour's texture can be taken for cerebellum. A lobe with no sides is connected.
            if not any(map(get_side, groups)):
                mask = lobes[regions] == index
                regions[mask & ~keep_largest_component(mask)] = 0
        return regions, _fill_nearest(lobes[regions])

    def locate_mask(self, mask: Volume) -> Location:
        (regions, lobes), card = self._lobes, self.brain.card
        indices = sample_mask_indices(mask, self.regions.grid, MAX_SAMPLE_POINTS)
        points = tuple(np.clip(indices, 0, np.subtract(LATTICE_SHAPE, 1)).T)
        left_fraction = float(np.mean(self._lattice[1][points] > 0.5))
        side: Side = "left" if left_fraction > 0.5 else "right"
        counts = np.bincount(regions[points], minlength=256)
        percents = (100 * counts / max(int(counts[1:].sum()), 1)).round(1).tolist()
        ranked = sorted(card.labels.values.items(), key=lambda item: -percents[item[1]])
        lobe_counts = np.bincount(lobes[points] + 1, minlength=2)[1:]
        return Location(
            side="both"
            if min(left_fraction, 1 - left_fraction) >= MIN_BILATERAL_FRACTION
            else side,
            lobe=list(card.traits.lobes)[lobe_counts.argmax()] if lobe_counts.any() else "",
            regions={name: percents[v] for name, v in ranked if percents[v] >= MIN_REGION_PERCENT},
        )

    def measure_midline_shift(self) -> MidlineShift | None:
        """Measure the hemispheres' border, at the ventricles, against the skull's midplane."""
        regions, left_probability, inside = self._lattice
        if not (self.shows_midline and inside[MIDLINE_BAND, *VENTRICLE_LEVEL].any(axis=0).all()):
            return None
        border = MIDLINE_BAND.start + left_probability[MIDLINE_BAND].sum(axis=0)
        middle = (inside.argmax(axis=0) + len(inside) - inside[::-1].argmax(axis=0)) / 2
        terms = np.stack([np.ones(middle.shape), *np.indices(middle.shape)], axis=-1)
        is_wide = inside.mean(axis=0) > MIN_SKULL_WIDTH_FRACTION
        plane = np.linalg.lstsq(terms[is_wide], middle[is_wide])[0]
        gaps = (border - terms @ plane)[VENTRICLE_LEVEL]
        shifts = np.lib.stride_tricks.sliding_window_view(gaps, MIDLINE_PATCH).mean(axis=(2, 3))
        patch = np.unravel_index(np.abs(shifts).argmax(), shifts.shape)
        y, z = np.add(patch, [s.start for s in VENTRICLE_LEVEL]) + np.subtract(MIDLINE_PATCH, 1) / 2
        rows = np.flatnonzero(inside[:, :, round(z)].any(axis=0))
        anterior, posterior, displaced = (
            # `plane` and `border` count points, so the boundary lies half a point before them.
            _to_point(regions.grid, [plane @ [1, row, z] - 0.5 + shift, row, z])
            for row, shift in ((rows[-1], 0), (rows[0], 0), (y, shifts[patch]))
        )
        rightward_mm = float(shifts[patch] * regions.grid.spacing[0])
        return MidlineShift(rightward_mm, (anterior, posterior, displaced))

    @cached_property
    def _zones(self) -> tuple[Grid, Array, Array, Array]:
        """The network's grid, and on it what is infratentorial, near a ventricle, near cortex."""
        assert self.lesions is not None
        conformed, label_set = self.brain.conformed, self.brain.card.labels
        grid, region_values = conformed.frame.network_grid, label_set.region_values
        lesions = conformed.frame.labels_to_network(self.lesions.data) > 0
        # Only the lesions' surroundings are labelled, which takes a fraction of the time.
        queried = dilate(lesions, VENTRICLE_MARGIN_MM / grid.spacing) & conformed.mask
        classes = np.zeros(queried.shape, np.uint8, order="F")
        if (voxels := np.flatnonzero(queried.T)).size:
            reduce = partial(np.argmax, axis=1)
            classes.T.reshape(-1)[voxels] = self.brain.reduce_region_logits(voxels, reduce)  # type: ignore[arg-type]

        def build_mask(*regions: str) -> Array:
            values = [value for region in regions for value in region_values[region]]
            return np.asarray(np.isin(label_set.class_values, values).take(classes.T).T)

        cortex = build_mask("cortex") & ~lesions  # The network may take a lesion for cortex.
        ventricles = build_mask("lateral_ventricle", "inferior_lateral_ventricle")
        return (
            grid,
            build_mask("cerebellum", "brain_stem", "fourth_ventricle"),
            dilate(ventricles, VENTRICLE_MARGIN_MM / grid.spacing),
            dilate(cortex, CORTEX_MARGIN_MM / grid.spacing),
        )

    def classify_zone(self, lesion: Volume) -> str:
        """Return the first zone that applies, as MAGNIMS assigns a whole lesion to one."""
        grid, infratentorial, periventricular, juxtacortical = self._zones
        indices = sample_mask_indices(lesion, grid, MAX_SAMPLE_POINTS)
        points = tuple(np.clip(indices, 0, np.subtract(grid.shape, 1)).T)
        if infratentorial[points].mean() > 0.5:
            return "infratentorial"
        if periventricular[points].any():
            return "periventricular"
        return "juxtacortical" if juxtacortical[points].any() else "deep"


def _fill_nearest(lobes: Array) -> Array:
    """Replace each -1 with the nearest other value."""
    padded = np.pad(lobes, 1, constant_values=-1)
    inner = padded[1:-1, 1:-1, 1:-1]
    # The first axis comes twice, since its points are twice as close.
    for _, axis in itertools.product(range(MAX_FILL_STEPS), (0, 1, 0, 2)):
        for neighbours in [np.roll(padded, step, axis) for step in (1, -1)]:
            np.copyto(inner, neighbours[1:-1, 1:-1, 1:-1], where=inner < 0)
    return inner


def _to_point(grid: Grid, indices: Collection[float]) -> Point:
    x, y, z = grid.to_world(np.array(indices)).round(1).tolist()
    return x, y, z


def separate_lesions(
    labels: Volume, label_set: LabelSet, traits: Traits
) -> tuple[list[Volume], int]:
    """Return the labels of each listed lesion in its own RAS box, largest first, and the count.

    A fluid label, such as a cavity, is no lesion.
    """
    solid = [value for name, value in label_set.values.items() if name not in traits.fluid]
    limit = MAX_LISTED_WM_LESIONS if traits.zones else MAX_LISTED_TUMORS
    return _split_region(labels, solid, limit)


def separate_enhancing_components(
    lesion: Volume, label_set: LabelSet, traits: Traits
) -> list[Volume]:
    """Return the components of `lesion` that RANO measures, largest first."""
    values = label_set.region_values[traits.rano[0]] if traits.rano else ()
    return _split_region(lesion, values, MAX_LISTED_TUMORS)[0]


def _split_region(labels: Volume, values: Collection[int], limit: int) -> tuple[list[Volume], int]:
    if not (values and (mask := make_region_mask(labels.data, tuple(values))).any()):
        return [], 0
    cropped = to_ras(_crop_to_mask(labels, mask))
    return split_components(cropped.with_data(cropped.data.copy("K")), limit)


def _crop_to_mask(labels: Volume, mask: Array) -> Volume:
    box = find_bounding_box(mask)
    return Volume(labels.data[box] * mask[box], labels.grid.crop_to_box(box).affine)


def measure_lesions(
    labels: Volume,
    label_set: LabelSet,
    traits: Traits,
    sequences: Collection[str],
    unassessed: Collection[str] = (),
    atlas: Atlas | None = None,
) -> tuple[tuple[Lesion, ...], Overview | None]:
    """Measure each lesion, largest first, and all together. `sequences` are the exam's."""
    if not traits.lesions:
        return (), None
    if (labelled := labels.data > 0).any():
        labels = _crop_to_mask(labels, labelled)
    masks, count = separate_lesions(labels, label_set, traits)
    fluid_ml = _assign_fluid(labels, masks, label_set, traits)
    has_rano = traits.rano is not None and traits.rano[0] not in unassessed
    shows_whole_tumor = traits.rano is not None and bool({"flair", "t2"} & set(sequences))
    lesions = []
    for index, mask in enumerate(masks):
        volumes_ml = label_set.measure_volumes_ml(mask)
        volumes_ml = {region: ml + fluid_ml[index][region] for region, ml in volumes_ml.items()}
        diameters = measure_diameters(mask)
        lesion = Lesion(
            number=index + 1,
            volumes_ml={r: None if r in unassessed else round(v, 6) for r, v in volumes_ml.items()},
            diameters_mm=diameters.lengths_mm,
            endpoints_mm=diameters.endpoints_mm,
            centre_mm=_find_centre(mask),
            location=atlas.locate_mask(mask) if atlas else None,
            zone=atlas.classify_zone(mask) if atlas and traits.zones else None,
        )
        if has_rano:
            components = separate_enhancing_components(mask, label_set, traits)
            enhancing = tuple(measure_rano(c, measure_solid_diameters(c)) for c in components)
            largest = next((c for c in enhancing if c.measurable), next(iter(enhancing), None))
            rano_mm = largest.diameters_mm if largest else (0.0, 0.0)
            lesion = copy.replace(lesion, enhancing=enhancing, rano_mm=rano_mm)
        if shows_whole_tumor:
            if any(fluid_ml[index].values()):
                diameters = measure_solid_diameters(mask)
            lesion = copy.replace(lesion, non_enhancing=measure_rano(mask, diameters))
        lesions.append(lesion)
    return tuple(lesions), _summarise_lesions(labels, masks, count, traits, atlas)


def _assign_fluid(
    labels: Volume, lesions: list[Volume], label_set: LabelSet, traits: Traits
) -> list[dict[str, float]]:
    """Return the fluid volume by region of each lesion: a cavity belongs to the nearest one."""
    totals = [dict.fromkeys(label_set.region_values, 0.0) for _ in lesions]
    values = [label_set.values[name] for name in traits.fluid if lesions]
    for cavity in _split_region(labels, values, MAX_LISTED_WM_LESIONS)[0]:
        centre = _find_centre(cavity)
        distances = [
            np.linalg.norm(lesion.grid.to_world(np.argwhere(lesion.data)) - centre, axis=1).min()
            for lesion in lesions
        ]
        for region, ml in label_set.measure_volumes_ml(cavity).items():
            totals[np.argmin(distances)][region] += ml
    return totals


def _summarise_lesions(
    labels: Volume, lesions: list[Volume], count: int, traits: Traits, atlas: Atlas | None
) -> Overview:
    foci = sum(np.count_nonzero(m.data) * m.grid.voxel_ml >= MIN_FOCUS_ML for m in lesions)
    overview = Overview(lesions=count, multifocal=bool(foci > 1))
    if not (atlas and lesions) or traits.zones:
        return overview
    location = atlas.locate_mask(labels)
    if not (shift := atlas.measure_midline_shift()):
        return copy.replace(overview, location=location)
    return copy.replace(
        overview,
        location=location,
        midline_shift_mm=round(abs(shift.rightward_mm), 1),
        midline_shift_towards="right" if shift.rightward_mm > 0 else "left",
        midline_mm=shift.points_mm,
    )


def _find_centre(mask: Volume) -> Point:
    return _to_point(mask.grid, np.argwhere(mask.data).mean(axis=0))


def measure_rano(component: Volume, diameters: Diameters) -> RanoMeasurement:
    """Apply RANO's rules of measurability to a component in its tight RAS box."""
    spacing = component.grid.spacing.round(2)
    slice_axis = 2 - int(spacing[::-1].argmax())  # Axial, unless the slices are thicker elsewhere.
    min_mm = max(MIN_MEASURABLE_MM, 2 * float(spacing[slice_axis]))
    reason = ""
    if min(diameters.lengths_mm) < min_mm:
        reason = f"its solid part is under {min_mm:g} mm in one diameter"
    elif component.data.shape[slice_axis] < 2:
        reason = "it lies in a single slice"
    elif not _find_thick_slices(component).size:
        reason = "it is a thin sheet"
    return RanoMeasurement(
        volume_ml=round(float(np.count_nonzero(component.data) * component.grid.voxel_ml), 6),
        centre_mm=_find_centre(component),
        diameters_mm=diameters.lengths_mm,
        endpoints_mm=diameters.endpoints_mm,
        reason=reason,
    )


def _find_thick_slices(mask: Volume) -> Array:
    """Return the axial slices in which `mask` is no sheet. The top of a rim is a disc there."""
    data = mask.data > 0
    count = max(2, round(MIN_SOLID_THICKNESS_MM / mask.grid.spacing[2]))
    starts = max(data.shape[2] - count + 1, 0)
    runs = np.logical_and.reduce([data[..., z : z + starts] for z in range(count)])
    thick = np.zeros_like(data)
    for z in range(count):
        thick[..., z : z + starts] |= runs
    areas = np.count_nonzero(data, axis=(0, 1))
    return np.flatnonzero(np.count_nonzero(thick, axis=(0, 1)) > MIN_THICK_FRACTION * areas)


def measure_diameters(mask: Volume) -> Diameters:
    """Measure a RAS mask's longest axial diameter, and the longest one perpendicular to it."""
    data, spacing = mask.data > 0, mask.grid.spacing[:2]
    contours = {z: _find_contour(data[..., z]) for z in np.flatnonzero(data.any(axis=(0, 1)))}
    directions = np.array([np.cos(ANGLES), np.sin(ANGLES)]) * spacing[:, None]
    widths = {z: np.ptp(points @ directions, axis=0).max() for z, points in contours.items()}
    pairs: list[ChordPair] = []
    for z in sorted(widths, key=widths.__getitem__, reverse=True)[:MAX_SLICES]:
        if all(widths[z] / MIN_WIDTH_RATIO > pair.lengths_mm[0] for pair in pairs):
            pairs += _find_chord_pairs(np.unique(contours[z], axis=0), int(z), spacing)
    return _to_diameters(max(pairs, key=lambda pair: pair.lengths_mm, default=None), mask.grid)


def measure_solid_diameters(mask: Volume) -> Diameters:
    """Measure the perpendicular axial diameters within a RAS mask that have the largest product.

    RANO excludes necrosis, cysts and cavities, so the longest diameter may run along a thin rim.
    """
    data, thick_slices = mask.data > 0, _find_thick_slices(mask)
    areas = np.count_nonzero(data, axis=(0, 1))
    slices = thick_slices if thick_slices.size else np.flatnonzero(areas)
    # One pixel of tolerance, for chords along a jagged boundary and across pinholes.
    allowed = dilate(data, (1, 1, 0))
    boundary = data & dilate(~np.pad(data, 1), (1, 1, 0))[1:-1, 1:-1, 1:-1]
    pairs: list[ChordPair] = []
    for z in slices[np.argsort(-areas[slices], kind="stable")[:MAX_SOLID_SLICES]].tolist():
        points = np.argwhere(boundary[..., z])
        pairs += _find_chord_pairs(points, z, mask.grid.spacing[:2], allowed[..., z])
    return _to_diameters(max(pairs, key=lambda p: math.prod(p.lengths_mm), default=None), mask.grid)


def _to_diameters(pair: ChordPair | None, grid: Grid) -> Diameters:
    """`pair` is None if no slice has two pixels."""
    correction_mm = END_CORRECTION_PIXELS * float(grid.spacing[:2].mean())
    first, second = (round(mm + correction_mm, 1) for mm in (pair.lengths_mm if pair else (0, 0)))
    if pair is None:
        return Diameters((first, second))
    a, b, c, d = (_to_point(grid, [*pixel, pair.slice_index]) for pixel in pair.end_pixels)
    return Diameters((first, second), ((a, b), (c, d)))


def _find_contour(section: Array) -> Array:
    """Return the first and last pixel of each row and column."""
    ends = []
    for lines, order in ((section, 1), (section.T, -1)):
        filled = np.flatnonzero(lines.any(axis=1))
        first, last = lines[filled].argmax(1), lines.shape[1] - 1 - lines[filled, ::-1].argmax(1)
        ends += [np.column_stack([filled, end][::order]) for end in (first, last)]
    return np.concatenate(ends)


def _find_chord_pairs(
    points: Array, slice_index: int, spacing: Array, allowed: Array | None = None
) -> Iterator[ChordPair]:
    """Yield the longest chord between `points` with its longest perpendicular.

    With `allowed`, chords stay within it, and a pair is yielded for each sector of directions.
    """
    points = points[np.argsort(np.arctan2(*(points - points.mean(axis=0)).T), kind="stable")]
    max_count = MAX_CONTOUR_POINTS if allowed is None else MAX_SOLID_CONTOUR_POINTS
    points = points[:: -(-len(points) // max_count)]
    starts, ends = np.triu_indices(len(points), 1)
    dx, dy = (coordinate[ends] - coordinate[starts] for coordinate in (points * spacing).T)
    lengths = np.sqrt(dx * dx + dy * dy)
    # In a small lesion no two pixels may lie within MAX_SKEW, so a pixel's offset is allowed.
    skew_mm = np.maximum(MAX_SKEW * lengths, 0.75 * spacing.max())

    def find_longest(chords: Array) -> int | None:
        if allowed is None:
            return int(chords[lengths[chords].argmax()]) if chords.size else None
        chords = chords[np.argsort(-lengths[chords], kind="stable")]
        for first in range(0, len(chords), CHORD_BATCH_SIZE):
            batch = chords[first : first + CHORD_BATCH_SIZE]
            start, end = points[starts[batch]].T, points[ends[batch]].T
            x, y = np.rint(start[:, None] + CHORD_SAMPLES * (end - start)[:, None]).astype(int)
            if (batch := batch[allowed[x, y].all(axis=0)]).size:
                return int(batch[0])
        return None

    sector_count = 1 if allowed is None else SECTOR_COUNT
    sectors = np.rint(np.arctan2(dx, dy) * sector_count / np.pi) % sector_count
    for sector in range(sector_count):
        if (longest := find_longest(np.flatnonzero(sectors == sector))) is None:
            continue
        x, y = np.array([dx[longest], dy[longest]]) / lengths[longest]
        along, across = [[x, y], [-y, x]] @ ((points - points[starts[longest]]) * spacing).T
        chords = np.flatnonzero(np.abs(dx * x + dy * y) <= skew_mm)
        position, sides = along[starts[chords]], across[starts[chords]] * across[ends[chords]]
        crosses = (sides <= 0) & (position >= 0) & (position <= lengths[longest])
        second = find_longest(chords[crosses])
        second = longest if second is None else second
        pair = float(lengths[longest]), float(abs(across[ends[second]] - across[starts[second]]))
        pixels = points[[starts[longest], ends[longest], starts[second], ends[second]]]
        if pair[0] < pair[1]:
            pair, pixels = pair[::-1], pixels[[2, 3, 0, 1]]
        yield ChordPair(pair, pixels, slice_index)
