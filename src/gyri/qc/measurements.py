"""The quantities that the QC rules judge. Their thresholds are in `rules`."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import combinations
from typing import Protocol

import numpy as np

from gyri.core.card import ModelCard
from gyri.core.case import UNNAMED_ROLE
from gyri.core.labels import OTHER_MODALITIES, SEQUENCES, T1_WEIGHTED, Traits, format_sequence
from gyri.core.record import Measurement, VolumesMl
from gyri.core.volume import Array, Volume, find_bounding_box
from gyri.imaging.morphology import CutPlane, get_side_name
from gyri.imaging.pose import fit_poses

type Measurements = Iterator[Measurement]

# A rotated pose counts only if it fits this much better than the header's, and fits at all.
MIN_MISFIT_RATIO, MAX_MISFIT_MM = 1.15, 7
MIN_PROBABILITY = 1e-3
# Fat within the mask is bright in any T1, so brightness alone may add no more than this.
MAX_BRIGHTNESS_EVIDENCE = 0.1
MIN_WHOLE_BRAIN_EXTENT_MM = 100
# The Dice of a smaller part is low even if its volume is off by only a mL or two.
MIN_JUDGED_SUBREGION_ML = 5
SAMPLE_STEP = 4
PURE_TISSUE_PROBABILITY, MIN_TISSUE_SAMPLES = 0.9, 100


class Classification(Protocol):
    """The scan classifier's result for one scan."""

    @property
    def sequence(self) -> str: ...
    @property
    def sequences(self) -> Mapping[str, float]: ...
    @property
    def modalities(self) -> Mapping[str, float]: ...
    @property
    def artifacts(self) -> Mapping[str, float]: ...
    @property
    def void_ml(self) -> float: ...
    @property
    def bright_tail(self) -> float: ...


def describe_scan(name: str, names: Collection[str]) -> dict[str, object]:
    """Return the message field `scan`: the sequence's title, unless it is the only scan."""
    return {"scan": format_sequence(name) if len(names) > 1 else "scan"}


def measure_inputs(scans: Mapping[str, Volume], card: ModelCard) -> Measurements:
    """Yield what the readers assumed, duplicate scans, and missing sequences."""
    for scan in scans.values():
        yield from (Measurement("assumed", details={"message": note}) for note in scan.notes)
    for pair in combinations(scans, 2):
        first, second = (scans[name].data[::4, ::4, ::4] for name in pair)
        if np.array_equal(first, second):
            yield Measurement("identical_scans", details=_describe_pair(*pair))
    missing = [name for name in card.sequences if name not in scans]
    if not missing or card.traits.zones:
        return
    details = {"names": ", ".join(map(format_sequence, missing))}
    if regions := card.list_unassessable_regions(scans):
        yield Measurement("missing_required_sequence", 1, details | {"regions": ", ".join(regions)})
    elif set(missing) <= set(card.provenance.dispensable):
        yield Measurement("missing_dispensable_sequence", details=details)
    else:
        yield Measurement("missing_sequence", details=details)


def measure_modalities(classifications: Mapping[str, Classification]) -> Measurements:
    """Skip a scan under a name of the user's, such as `dwi`: their model may be meant for it."""
    for name, classification in classifications.items():
        if name not in (*SEQUENCES, UNNAMED_ROLE):
            continue
        probabilities = classification.modalities
        modality = OTHER_MODALITIES[max(probabilities, key=probabilities.__getitem__)]
        details = describe_scan(name, classifications) | {"modality": modality}
        yield Measurement("other_modality_probability", sum(probabilities.values()), details)


def measure_sequences(classifications: Mapping[str, Classification]) -> Measurements:
    """Yield how well each scan matches the sequence that it was provided as."""
    weightings = {n: _sum_weightings(c) for n, c in classifications.items() if n in SEQUENCES}
    for name, probabilities in weightings.items():
        sequences = {"provided": name, "classified": classifications[name].sequence}
        details = {field: format_sequence(sequence) for field, sequence in sequences.items()}
        yield Measurement("sequence_probability", probabilities[name], details)
    for a, b in combinations(weightings, 2):
        odds = weightings[a][b] * weightings[b][a] / (weightings[a][a] * weightings[b][b])
        yield Measurement("swap_odds", odds, _describe_pair(a, b))
    if list(classifications) == ["t1"]:
        yield Measurement("contrast_agent", classifications["t1"].sequence == "t1ce")
    pair = [classifications.get(name) for name in ("t1", "t1ce")]
    if (t1 := pair[0]) and (t1ce := pair[1]) and {t1.sequence, t1ce.sequence} <= set(T1_WEIGHTED):
        # One scan hardly shows whether it is enhanced, but the difference of two does.
        by_class = t1.sequences["t1ce"] - t1ce.sequences["t1ce"]
        by_brightness = max(t1.bright_tail - t1ce.bright_tail, -MAX_BRIGHTNESS_EVIDENCE)
        if by_class <= 0:
            by_brightness = min(by_brightness, MAX_BRIGHTNESS_EVIDENCE)
        yield Measurement("t1_excess_enhancement", by_class + by_brightness)


def _sum_weightings(classification: Classification) -> dict[str, float]:
    """Return the probability of each of SEQUENCES, without regard to contrast agent."""
    probabilities = classification.sequences
    t1 = sum(probabilities[name] for name in T1_WEIGHTED)
    t2 = probabilities["t2"] + probabilities["pd"] / 2
    weightings = {"t1": t1, "t1ce": t1, "t2": t2, "flair": probabilities["flair"]}
    return {name: max(value, MIN_PROBABILITY) for name, value in weightings.items()}


def _describe_pair(first: str, second: str) -> dict[str, object]:
    return {"first": format_sequence(first), "second": format_sequence(second)}


def measure_extent_mm(mask: Volume) -> Array:
    return np.asarray(mask.grid.crop_to_box(find_bounding_box(mask.data)).shape * mask.grid.spacing)


def measure_orientation(mask: Volume) -> Measurements:
    """Yield the rotation that fits the template clearly better than the header's, if any does."""
    upright, rotated = fit_poses(mask)
    if rotated.misfit_mm < min(upright.misfit_mm / MIN_MISFIT_RATIO, MAX_MISFIT_MM):
        front, top = map(get_side_name, rotated.rotation[1:])
        yield Measurement("rotation_degrees", rotated.tilt_degrees, {"front": front, "top": top})


def measure_artifacts(classifications: Mapping[str, Classification]) -> Measurements:
    for name, classification in classifications.items():
        details = describe_scan(name, classifications)
        yield Measurement("signal_void_ml", classification.void_ml, details)
        for artifact, probability in classification.artifacts.items():
            yield Measurement(f"{artifact}_probability", probability, details)


def measure_saturation(scans: Mapping[str, Volume], mask: Volume) -> Measurements:
    """Yield the fraction of the brain that has each scan's highest value."""
    step = SAMPLE_STEP
    points = mask.grid.to_world(np.argwhere(mask.data[::step, ::step, ::step]) * step)
    for name, scan in scans.items():
        indices = np.rint(scan.grid.to_indices(points)).astype(int)
        indices = indices[((indices >= 0) & (indices < scan.data.shape)).all(axis=1)]
        if (values := scan.data[tuple(indices.T)]).size:
            fraction = float(np.mean(values == values.max()))
            yield Measurement("saturated_fraction", fraction, describe_scan(name, scans))


def estimate_noise(scan: Volume, mask: Array) -> float:
    """Return the noise's SD as a fraction of the brain's intensity range, from 2x2x2 blocks."""
    box = find_bounding_box(mask)
    inside = mask[box][:-1:SAMPLE_STEP, :-1:SAMPLE_STEP, :-1:SAMPLE_STEP]
    if not inside.any():
        return 0.0
    corners = {
        corner: scan.data[box][*(slice(c, c - 1 or None, SAMPLE_STEP) for c in corner)][inside]
        for corner in np.ndindex(2, 2, 2)
    }
    values = np.array(list(corners.values()), np.float32)
    checkerboard = np.array([(-1) ** sum(corner) for corner in corners]) @ values / np.sqrt(8)
    intensity_range = np.ptp(np.percentile(values.mean(axis=0), [1, 95]))
    return float(1.4826 * np.median(np.abs(checkerboard)) / (intensity_range or 1))


def measure_cnr(image: Array, gm: Array, wm: Array) -> float | None:
    """Return the contrast-to-noise ratio of the voxels that are nearly pure GM or WM."""
    grey, white = (image[tissue > PURE_TISSUE_PROBABILITY] for tissue in (gm, wm))
    if min(grey.size, white.size) < MIN_TISSUE_SAMPLES or not (noise := grey.var() + white.var()):
        return None
    return round(float(abs(white.mean() - grey.mean()) / np.sqrt(noise)), 3)


def measure_cuts(cuts: Sequence[CutPlane], brain: Volume, lesions: Volume | None) -> Measurements:
    """Many tumour exams miss the very top or bottom, which matters only to `lesions` there."""
    if not cuts:
        return
    details = {"sides": " and ".join(dict.fromkeys(cut.side for cut in cuts))}
    is_slab = min(measure_extent_mm(brain)) < MIN_WHOLE_BRAIN_EXTENT_MM
    if is_slab or lesions is None or not lesions.data.any():
        yield Measurement("cut_off", details=details)
        return
    box = find_bounding_box(lesions.data)
    grid, inside = lesions.grid.crop_to_box(box), lesions.data[box] > 0
    distance = min(float(cut.compute_depths(grid)[inside].min()) for cut in cuts)
    yield Measurement("lesion_to_cut_mm", distance, details)


def measure_plausibility(volumes_ml: VolumesMl, traits: Traits) -> Measurements:
    for region, (low, high) in traits.plausible_ml.items():
        if (ml := volumes_ml.get(region)) is not None:
            details = {"region": region, "ml": ml, "low": low, "high": high}
            yield Measurement("ml_outside_usual_range", max(low - ml, ml - high), details)


def measure_findings(
    volumes_ml: VolumesMl, unmarked_ml: Mapping[str, float], traits: Traits
) -> Measurements:
    """Yield the regions whose presence needs review, and what the component filter removed."""
    for region, reason in traits.review_if_found.items():
        details = {"region": region, "reason": reason}
        yield Measurement("unexpected_region_ml", volumes_ml.get(region) or 0, details)
    kinds = ", ".join(f"{ml:.3g} mL of {k.replace('_', ' ')}" for k, ml in unmarked_ml.items())
    yield Measurement("unmarked_ml", sum(unmarked_ml.values()), {"kinds": kinds})


def measure_predicted_dice(
    dice_by_region: Mapping[str, float], volumes_ml: Mapping[str, float | None]
) -> Measurements:
    """The first region is the whole finding, and the others are parts of it."""
    for index, (region, dice) in enumerate(dice_by_region.items()):
        if not index:
            yield Measurement("predicted_dice", dice)
        elif (volumes_ml[region] or 0) >= MIN_JUDGED_SUBREGION_ML:
            yield Measurement(
                "predicted_subregion_dice", dice, {"region": region.replace("_", " ")}
            )
