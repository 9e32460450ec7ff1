"""The identity of lesions across visits, and the figures of their response."""

import copy
import itertools
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

import numpy as np

from gyri.core.labels import T1_WEIGHTED, make_region_mask
from gyri.core.record import Lesion, Measurement, RanoMeasurement, Segmentation
from gyri.core.volume import Array, Box, Volume
from gyri.imaging.morphology import dilate, split_components
from gyri.imaging.resampling import resample
from gyri.longitudinal.analysis import MidpointSpace, compute_percent_change
from gyri.outputs.tables import Row
from gyri.pipeline.lesions import separate_enhancing_components, separate_lesions

# Registration is rigid, while a tumour displaces the brain and the brain sags into a cavity.
TUMOR_TOLERANCE_MM, WM_LESION_TOLERANCE_MM = 3, 1
SURROUNDING_RADII_MM = 2, 5
# A sphere of 3 mm, the smallest lesion that MS trials count. It is scaled by the slice thickness.
MIN_CHANGED_ML = 0.015
MIN_ENLARGEMENT_FRACTION = 0.5
MIN_CONTRAST_FRACTION, MIN_DIFFERENCE_SIGMAS, MAD_TO_SIGMA = 0.5, 2.0, 1.4826

MAX_TARGETS, MAX_MIXED_TARGETS = 3, 2
MIN_TARGET_GROWTH_MM = 5
MAX_NON_ENHANCING_FRACTION, MIN_NON_ENHANCING_CORE_ML = 0.05, 0.5
MIN_COMPONENT_ML = 0.1
# The volume of a solid changes by 1.5 times the percentage of its product, and that of a rim by 1.
MIN_VOLUME_RESPONSE = 0.3
MIN_CAVITY_ML, MIN_NEW_CAVITY_ML, MAX_CAVITY_COUNT = 0.2, 1.0, 20
ENHANCING, NON_ENHANCING = "enhancing", "non_enhancing"

type State = Literal[
    "baseline", "persisting", "enlarging", "new", "unconfirmed", "split", "merged", "gone"
]


class Footprint(NamedTuple):
    """A connected component on the midpoint grid, with a margin around it."""

    box: Box
    mask: Array

    @property
    def volume_ml(self) -> float:
        return np.count_nonzero(self.mask) / 1000


class Observation(NamedTuple):
    """What one visit shows of a tracked component."""

    number: int
    state: State
    component_index: int | None = None
    """Its index among the visit's components, or None if it is no longer one of them."""
    predecessors: frozenset[int] = frozenset()
    """The numbers of the earlier components that it overlaps."""


class Component(NamedTuple):
    """A part of a tumour that RANO measures."""

    kind: str
    lesion_number: int | None
    observation: Observation
    measurement: RanoMeasurement | None
    is_eligible: bool = False
    """It is measurable, and of a kind that may be a target."""

    @property
    def key(self) -> tuple[str, int]:
        return self.kind, self.observation.number


@dataclass(frozen=True)
class FollowUp:
    """The lesions of one visit, in relation to the earlier visits."""

    observations: Sequence[Observation] = ()
    lesions: tuple[Lesion, ...] = ()
    """With their tracked numbers."""
    response_cells: Row = field(default_factory=dict)
    component_cells: Sequence[Row] = ()
    references: frozenset[int] = frozenset()
    """The indices of the visits that it is compared with, besides the baseline."""
    measurements: Sequence[Measurement] = ()


def follow_lesions(
    segmentations: Sequence[Segmentation],
    space: MidpointSpace,
    scans: Sequence[Volume],
    slices_mm: Sequence[float],
    resections: Sequence[bool | None],
) -> list[FollowUp]:
    """Track the lesions. `scans` are in `space`; a None in `resections` is left to the maps."""
    card = segmentations[0].card
    masks = [separate_lesions(s.labels, s.label_set, card.traits)[0] for s in segmentations]
    footprints = project_components(masks, space)
    tolerance_mm = WM_LESION_TOLERANCE_MM if card.traits.zones else TUMOR_TOLERANCE_MM
    tracks = track_components(footprints, space.mask.data.shape, tolerance_mm)
    if card.traits.zones:
        sign = -1 if segmentations[0].sequence in T1_WEIGHTED else 1
        images = [sign * _compute_z_scores(scan.data, space.mask.data) for scan in scans]
        tracks = confirm_changes(tracks, footprints, images, space.mask.data, max(slices_mm))
    follow_ups = [
        FollowUp(
            observations,
            _renumber_lesions(segmentation.lesions, observations),
            _count_lesions(observations, segmentation),
        )
        for observations, segmentation in zip(tracks, segmentations, strict=True)
    ]
    if card.traits.rano:
        components = _track_rano_components(segmentations, masks, tracks, space)
        follow_ups = _add_rano_cells(follow_ups, components, segmentations)
    regions = [region for region in card.labels.base_regions if region not in card.traits.fluid]
    for region in regions:
        volumes_ml = [segmentation.volumes_ml[region] for segmentation in segmentations]
        follow_ups = _add_series_cells(follow_ups, region, volumes_ml)
    if card.traits.fluid or any(resections):
        has_new_cavity = find_new_cavities(segmentations, space)
        for index, is_stated in enumerate(resections):
            is_resected = bool(index) and (
                has_new_cavity[index] if is_stated is None else is_stated
            )
            previous, current = segmentations[index - 1], segmentations[index]
            cells = _build_resection_cells(previous, current, regions, is_resected=is_resected)
            follow_ups[index].response_cells.update(cells)
    return follow_ups


def project_components(
    visit_masks: Sequence[Sequence[Volume]], space: MidpointSpace
) -> list[list[Footprint]]:
    grid, margin = space.mask.grid, max(TUMOR_TOLERANCE_MM, *SURROUNDING_RADII_MM)

    def project_component(component: Volume, transform: Array) -> Footprint:
        mask = component.with_data(component.data > 0).apply_transform(transform)
        corners, padding = grid.to_indices(mask.grid.corners), margin + mask.grid.spacing.max()
        low = np.clip(corners.min(axis=0) - padding, 0, np.subtract(grid.shape, 1)).astype(int)
        high = np.clip(corners.max(axis=0) + padding + 1, low + 1, grid.shape).astype(int)
        box = tuple(map(slice, low.tolist(), high.tolist(), strict=True))
        padded_grid = mask.grid.crop_to_box(tuple(slice(-1, side + 1) for side in mask.grid.shape))
        fraction = resample(Volume(np.pad(mask.data, 1), padded_grid.affine), grid.crop_to_box(box))
        # Relative to the peak, so that a component of one small voxel does not vanish.
        return Footprint(box, fraction > 0.5 * fraction.max())

    return [
        [project_component(mask, transform) for mask in masks]
        for masks, transform in zip(visit_masks, space.transforms, strict=True)
    ]


def track_components(
    visit_footprints: Sequence[Sequence[Footprint]], shape: tuple[int, ...], tolerance_mm: float
) -> list[list[Observation]]:
    """Give each component the number of the earlier one that it overlaps most, or a new number.

    Each visit's observations start with its components, in their order.
    """
    # A component that is gone stays in this map, so that a recurrence regains its number.
    number_map, new_numbers = np.zeros(shape, np.uint16, order="F"), itertools.count(1)
    previous: dict[int, Footprint] = {}
    tracks: list[list[Observation]] = []
    for footprints in visit_footprints:
        candidates, predecessors = [], []
        for index, (box, mask) in enumerate(footprints):
            inside = Counter(number_map[box][mask].tolist())
            nearby = Counter(number_map[box][dilate(mask, tolerance_mm)].tolist())
            predecessors.append(frozenset(nearby) - {0})
            candidates += [
                (number not in previous, -inside[number], -nearby[number], index, number)
                for number in predecessors[index]
            ]
        indices: dict[int, int] = {}
        numbers: dict[int, int] = {}
        for *_, index, number in sorted(candidates):
            if index not in numbers and number not in indices:
                numbers[index], indices[number] = number, index
        observations = []
        for index, overlapped in enumerate(predecessors):
            number = numbers.get(index) or next(new_numbers)
            state: State = "new" if tracks else "baseline"
            if overlapped & previous.keys():
                state = "persisting" if number in previous else "split"
            observations.append(Observation(number, state, index, overlapped))
        current = {
            o.number: footprint for o, footprint in zip(observations, footprints, strict=True)
        }
        touched = frozenset[int]().union(*predecessors)
        for number, (box, mask) in sorted(previous.items()):
            if number in touched:
                number_map[box][mask] = 0
            if number not in current:
                observations.append(Observation(number, "merged" if number in touched else "gone"))
        for number, (box, mask) in current.items():
            number_map[box][mask] = number
        previous = current
        tracks.append(observations)
    return tracks


def _compute_z_scores(image: Array, mask: Array) -> Array:
    values = image[mask]
    return np.asarray((image - values.mean()) / (values.std() or 1))


@dataclass(frozen=True, eq=False)
class VisitPair:
    """Two visits' z-scored images, in which lesions are bright, and the first one's lesions."""

    before: Array
    after: Array
    lesions_before: Array
    normal_tissue: Array
    """The brain without either visit's lesions."""
    slice_mm: float

    def has_brightened(self, box: Box, mask: Array) -> bool:
        """Return whether most of the contrast of `mask` with its surroundings is new."""
        inner, outer = (dilate(mask, radius) for radius in SURROUNDING_RADII_MM)
        surroundings = outer & ~inner & self.normal_tissue[box]
        if not surroundings.any() or np.count_nonzero(mask) / 1000 < MIN_CHANGED_ML * self.slice_mm:
            return False
        after, difference = self.after[box], self.after[box] - self.before[box]
        difference -= np.median(difference[surroundings])
        sigma = MAD_TO_SIGMA * np.median(np.abs(difference[surroundings]))
        contrast = after[mask].mean() - np.median(after[surroundings])
        threshold = max(MIN_CONTRAST_FRACTION * contrast, MIN_DIFFERENCE_SIGMAS * sigma)
        return bool(contrast > 0 and difference[mask].mean() > threshold)

    def has_enlarged(self, box: Box, mask: Array) -> bool:
        """Return whether a lesion has grown by half, or by a focus thicker than a slice."""
        added = mask & ~self.lesions_before[box]
        added_count, retained_count = np.count_nonzero(added), np.count_nonzero(mask & ~added)
        if added_count >= MIN_ENLARGEMENT_FRACTION * retained_count and self.has_brightened(
            box, added
        ):
            return True
        radius = max(int(self.slice_mm / 2), 1)
        return self.has_brightened(box, dilate(~dilate(~added, radius), radius))


def confirm_changes(
    tracks: Sequence[Sequence[Observation]],
    visit_footprints: Sequence[Sequence[Footprint]],
    images: Sequence[Array],
    brain_mask: Array,
    slice_mm: float,
) -> list[list[Observation]]:
    """Keep a lesion's appearance, growth or disappearance only if the images show it.

    A faint lesion near the model's threshold is often segmented at one visit and not at another.
    """
    lesion_masks = [np.zeros_like(brain_mask) for _ in tracks]
    for lesion_mask, footprints in zip(lesion_masks, visit_footprints, strict=True):
        for box, mask in footprints:
            lesion_mask[box] |= mask
    confirmed = [list(tracks[0])]
    for previous, current in itertools.pairwise(range(len(tracks))):
        normal_tissue = brain_mask & ~lesion_masks[previous] & ~lesion_masks[current]
        forward, backward = (
            VisitPair(images[a], images[b], lesion_masks[a], normal_tissue, max(slice_mm, 1))
            for a, b in ((previous, current), (current, previous))
        )
        numbers = (observation.number for observation in tracks[previous])
        previous_footprints = dict(zip(numbers, visit_footprints[previous], strict=False))
        confirmed.append([])
        for observation in tracks[current]:
            state = observation.state
            if observation.component_index is not None:
                box, mask = visit_footprints[current][observation.component_index]
                is_separate = not lesion_masks[previous][box][mask].any()
                if state == "new" or (state == "split" and is_separate):
                    state = "new" if forward.has_brightened(box, mask) else "unconfirmed"
                elif forward.has_enlarged(box, mask):
                    state = "enlarging"
            elif state == "gone" and not backward.has_brightened(
                *previous_footprints[observation.number]
            ):
                state = "unconfirmed"
            confirmed[-1].append(observation._replace(state=state))
    return confirmed


def _renumber_lesions(
    lesions: Sequence[Lesion], observations: Sequence[Observation]
) -> tuple[Lesion, ...]:
    pairs = zip(lesions, observations, strict=False)
    return tuple(copy.replace(lesion, number=observation.number) for lesion, observation in pairs)


def _count_lesions(observations: Sequence[Observation], segmentation: Segmentation) -> Row:
    states = Counter(observation.state for observation in observations)
    cells: Row = {"lesions": len(segmentation.lesions), "new_lesions": states["new"]}
    if segmentation.card.traits.zones:
        cells["enlarging_lesions"] = states["enlarging"]
    return cells


def _track_rano_components(
    segmentations: Sequence[Segmentation],
    visit_masks: Sequence[Sequence[Volume]],
    lesion_tracks: Sequence[Sequence[Observation]],
    space: MidpointSpace,
) -> list[list[Component]]:
    """Return each visit's enhancing components, then its lesions as FLAIR or T2 shows them."""
    label_set, traits = segmentations[0].label_set, segmentations[0].card.traits
    enhancing_masks = [
        [
            component
            for mask, lesion in zip(masks, segmentation.lesions, strict=True)
            if lesion.enhancing
            for component in separate_enhancing_components(mask, label_set, traits)
        ]
        for masks, segmentation in zip(visit_masks, segmentations, strict=True)
    ]
    footprints = project_components(enhancing_masks, space)
    enhancing_tracks = track_components(footprints, space.mask.data.shape, TUMOR_TOLERANCE_MM)
    visits = []
    for segmentation, lesion_track, enhancing_track in zip(
        segmentations, lesion_tracks, enhancing_tracks, strict=True
    ):
        pairs = list(zip(segmentation.lesions, lesion_track, strict=False))
        measurements = [(o.number, measurement) for x, o in pairs for measurement in x.enhancing]
        components = [
            Component(ENHANCING, number, observation, measurement, measurement.measurable)
            for (number, measurement), observation in zip(
                measurements, enhancing_track, strict=False
            )
        ]
        components += [
            Component(ENHANCING, None, o, None) for o in enhancing_track[len(components) :]
        ]
        components += [
            Component(NON_ENHANCING, o.number, o, lesion.non_enhancing, is_eligible)
            for lesion, o in pairs
            for is_eligible in [_is_non_enhancing_tumor(lesion, segmentation)]
        ]
        components += [
            Component(NON_ENHANCING, o.number, o, None) for o in lesion_track[len(pairs) :]
        ]
        visits.append(components)
    return visits


def _is_non_enhancing_tumor(lesion: Lesion, segmentation: Segmentation) -> bool:
    """Return whether `lesion` is measurable on FLAIR or T2, and is no enhancing tumour's oedema."""
    whole, rano_regions = lesion.non_enhancing, segmentation.card.traits.rano
    if not (rano_regions and whole and whole.measurable) or lesion.measurable:
        return False
    enhancing_ml, core_ml = (lesion.volumes_ml[region] or 0 for region in rano_regions)
    is_mixed = any(other.measurable for other in segmentation.lesions)
    return enhancing_ml < MAX_NON_ENHANCING_FRACTION * whole.volume_ml and (
        core_ml >= MIN_NON_ENHANCING_CORE_ML or not is_mixed
    )


def select_targets(visits: Sequence[Sequence[Component]]) -> list[set[tuple[str, int]]]:
    """Return the keys of each visit's target components.

    A target stays one when it shrinks, splits or merges. A later component takes a free slot if
    it is new or has grown by MIN_TARGET_GROWTH_MM, so that crossing 10 mm alone adds nothing.
    """
    targets: set[tuple[str, int]] = set()
    first_diameters: dict[tuple[str, int], tuple[float, float]] = {}
    selections = []
    for components in visits:
        targets = targets | _find_target_successors(components, targets)
        candidates = []
        for component in components:
            if measurement := component.measurement:
                first = first_diameters.setdefault(component.key, measurement.diameters_mm)
                has_grown = (
                    min(np.subtract(measurement.diameters_mm, first)) >= MIN_TARGET_GROWTH_MM
                )
                may_join = not targets or component.observation.state == "new" or has_grown
                if component.is_eligible and may_join and component.key not in targets:
                    candidates.append((measurement.product_mm2, component.key))
        counts = Counter(c.kind for c in components if c.measurement and c.key in targets)
        is_mixed = len({*counts, *(kind for _, (kind, _) in candidates)}) > 1
        for _, key in sorted(candidates, reverse=True):
            if counts[key[0]] < (MAX_MIXED_TARGETS if is_mixed else MAX_TARGETS):
                targets.add(key)
                counts[key[0]] += 1
        selections.append(targets)
    return selections


def _find_target_successors(
    components: Sequence[Component], targets: set[tuple[str, int]]
) -> set[tuple[str, int]]:
    """Return the components that split from a target or absorbed one."""
    merged = targets & {c.key for c in components if c.observation.state == "merged"}
    return {
        component.key
        for component in components
        for sources in [merged if component.observation.state == "persisting" else targets]
        if any((component.kind, number) in sources for number in component.observation.predecessors)
    }


def _add_rano_cells(
    follow_ups: Sequence[FollowUp],
    visits: Sequence[Sequence[Component]],
    segmentations: Sequence[Segmentation],
) -> list[FollowUp]:
    selections, sums, updated = select_targets(visits), list[float | None](), []
    volumes_ml: list[float] = []
    enhancing_region, _ = segmentations[0].card.traits.rano or (ENHANCING, None)
    for follow_up, components, targets, segmentation, cells in zip(
        follow_ups,
        visits,
        selections,
        segmentations,
        _build_component_cells(visits, selections),
        strict=True,
    ):
        is_assessed = segmentation.volumes_ml[enhancing_region] is not None or bool(targets)
        measured = [c.measurement for c in components if c.measurement and c.key in targets]
        products = [measurement.product_mm2 for measurement in measured]
        volumes_ml.append(sum(measurement.volume_ml for measurement in measured))
        sums.append(round(float(sum(products)), 2) if is_assessed else None)
        kinds, eligible = {kind for kind, _ in targets}, [c for c in components if c.is_eligible]
        rano_cells = {
            "measurable_lesions": len(eligible),
            "new_measurable_lesions": sum(c.observation.state == "new" for c in eligible),
            "target_lesions": len(products),
            "target_kind": "mixed" if len(kinds) > 1 else next(iter(kinds), None),
            "sum_of_products_mm2": sums[-1],
        }
        response_cells = follow_up.response_cells | (
            rano_cells if is_assessed else dict.fromkeys(rano_cells)
        )
        lesions = _renumber_components(follow_up.lesions, components)
        doubts = list(_measure_unconfirmed_change(sums, volumes_ml))
        updated.append(
            FollowUp(follow_up.observations, lesions, response_cells, cells, measurements=doubts)
        )
    return _add_series_cells(updated, "products", sums)


def _measure_unconfirmed_change(
    sums: Sequence[float | None], volumes_ml: Sequence[float]
) -> Iterator[Measurement]:
    """Yield the last sum's change from the previous one, unless the targets' volume follows it.

    A diameter may not cross necrosis, so a few voxels can lengthen or shorten it by much.
    """
    if len(sums) < 2:
        return
    percent, volume_percent = (compute_percent_change(x[-1], x[-2]) for x in (sums, volumes_ml))
    if percent and volume_percent is not None and volume_percent / percent < MIN_VOLUME_RESPONSE:
        details = {"percent": percent, "volume_percent": volume_percent}
        yield Measurement("unconfirmed_product_change_percent", abs(percent), details)


def _renumber_components(
    lesions: Sequence[Lesion], components: Sequence[Component]
) -> tuple[Lesion, ...]:
    """`components` starts with the enhancing ones, in the order of `lesions`."""
    numbers = (component.observation.number for component in components)
    return tuple(
        copy.replace(
            lesion, enhancing=tuple(copy.replace(m, number=next(numbers)) for m in lesion.enhancing)
        )
        for lesion in lesions
    )


def _build_component_cells(
    visits: Sequence[Sequence[Component]], selections: Sequence[Collection[tuple[str, int]]]
) -> Iterator[list[Row]]:
    """Yield each visit's rows, for the components that matter at any visit."""
    products: dict[tuple[str, int], list[float | None]] = {}
    listed = set(selections[-1])
    for index, components in enumerate(visits):
        for component in components:
            series = products.setdefault(component.key, [None] * len(visits))
            if measurement := component.measurement:
                series[index] = round(measurement.product_mm2, 2)
                is_large = component.kind == ENHANCING and measurement.volume_ml >= MIN_COMPONENT_ML
                listed.update([component.key] * (is_large or component.is_eligible))
    lesion_numbers: dict[tuple[str, int], int] = {}
    for index, components in enumerate(visits):
        lesion_numbers |= {c.key: c.lesion_number for c in components if c.lesion_number}
        yield [
            {
                "lesion": lesion_numbers[key],
                "component": observation.number,
                "kind": kind,
                "state": observation.state,
                "target": key in selections[index],
                "volume_ml": measurement and measurement.volume_ml,
                "longest_mm": measurement and measurement.diameters_mm[0],
                "perpendicular_mm": measurement and measurement.diameters_mm[1],
                "product_mm2": products[key][index],
                "measurable": measurement and measurement.measurable,
                "not_measurable_reason": (measurement and measurement.reason) or None,
                **compare_series("product", products[key][: index + 1])[0],
            }
            for kind, _, observation, measurement, _ in components
            if (key := (kind, observation.number)) in listed
        ]


def compare_series(name: str, values: Sequence[float | None]) -> tuple[Row, frozenset[int]]:
    """Return the last value's changes in percent, and the indices of its previous and its nadir.

    The nadir is the smallest earlier value.
    """
    *earlier, value = values
    known = {index: other for index, other in enumerate(earlier) if other is not None}
    nadir_index = min(known, key=known.__getitem__, default=0)
    references = {"baseline": 0, "previous": len(earlier) - 1, "nadir": nadir_index}
    cells: Row = {
        f"{name}_from_{reference}_percent": compute_percent_change(value, known.get(index))
        for reference, index in references.items()
    }
    return cells, frozenset(references.values()) & known.keys() if known else frozenset()


def _add_series_cells(
    follow_ups: Sequence[FollowUp], name: str, values: Sequence[float | None]
) -> list[FollowUp]:
    return [
        copy.replace(
            follow_up,
            response_cells=follow_up.response_cells | cells,
            references=follow_up.references | references,
        )
        for index, follow_up in enumerate(follow_ups)
        for cells, references in [compare_series(name, values[: index + 1])]
    ]


def find_new_cavities(segmentations: Sequence[Segmentation], space: MidpointSpace) -> list[bool]:
    """Return whether each visit has a cavity where no earlier visit had one."""
    label_set, fluid = segmentations[0].label_set, segmentations[0].card.traits.fluid
    values = tuple(label_set.values[name] for name in fluid)
    visit_masks = [
        split_components(
            s.labels.with_data(make_region_mask(s.labels.data, values)), MAX_CAVITY_COUNT
        )[0]
        if any(s.volumes_ml[name] for name in fluid)
        else []
        for s in segmentations
    ]
    visit_footprints = [
        [footprint for footprint in footprints if footprint.volume_ml >= MIN_CAVITY_ML]
        for footprints in project_components(visit_masks, space)
    ]
    tracks = track_components(visit_footprints, space.mask.data.shape, TUMOR_TOLERANCE_MM)
    return [
        any(
            not observation.predecessors and footprint.volume_ml >= MIN_NEW_CAVITY_ML
            for observation, footprint in zip(observations, footprints, strict=False)
        )
        for observations, footprints in zip(tracks, visit_footprints, strict=True)
    ]


def _build_resection_cells(
    previous: Segmentation, current: Segmentation, regions: Sequence[str], *, is_resected: bool
) -> Row:
    cells: Row = {"resection": is_resected}
    for region in regions:
        residual_ml = current.volumes_ml[region] if is_resected else None
        percent = compute_percent_change(residual_ml, previous.volumes_ml[region])
        cells[f"residual_{region}_ml"] = residual_ml
        cells[f"extent_of_resection_{region}_percent"] = percent and max(-percent, 0.0)
    return cells
