"""Class probabilities of a conformed volume, slab by slab and plane by plane."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np

from gyri.core.card import PLANE_AXES, Plane
from gyri.core.volume import Array, Box, find_bounding_box
from gyri.imaging.morphology import dilate, remove_small_components
from gyri.inference.model import Model

SLAB_SLICES = 14
SLAB_SLICES_3D, CONTEXT_SLICES_3D = 48, 8
EDGE_PIXELS = 2
MAX_SLAB_MM = 80
UNCERTAINTY_SAMPLE = np.s_[::3, ::3, ::3]

SEARCH_STEP, SEARCH_THRESHOLD, SEARCH_MIN_VOXELS = 3, 0.3, 20
# In voxels: how far around a detection the network labels, and how far beyond that it sees.
FOCUS_MARGIN, FOCUS_CONTEXT = 7, 6


def predict(model: Model, image: Array, mask: Array, class_count: int | None = None) -> Array:
    """Return the first `class_count` probabilities as (x, y, z, class), averaged over planes."""
    scores, planes = _allocate_scores(model, mask, class_count), select_planes(model, mask.shape)
    weight, remaining = 1.0, planes
    if limits := model.card.inference.extra_planes_uncertainty:
        _add_planes(model, image, mask, planes[:1], scores)
        # A ramp, so that two nearly equal scans cannot fall on different sides of a threshold.
        weight = float(np.interp(_measure_uncertainty(scores, mask), limits, (0, 1)))
        if not weight:
            return scores
        scores /= weight
        remaining = planes[1:]
    _add_planes(model, image, mask, remaining, scores)
    if (total := 1 / weight + len(planes) - 1) != 1:
        scores /= total  # Scores just outside the mask are kept for resampling.
    return scores


def _measure_uncertainty(scores: Array, mask: Array) -> float:
    """Return the mean probability that a voxel of `mask` is not of its likeliest class."""
    rows = scores[UNCERTAINTY_SAMPLE][mask[UNCERTAINTY_SAMPLE]]
    return float(1 - rows.max(axis=1).mean()) if rows.size else 1.0


def predict_focused(
    model: Model, image: Array, mask: Array, class_count: int | None = None, step: int = SEARCH_STEP
) -> Array:
    """Predict only around what every `step`-th slice detects. The rest is background."""
    focus = _search_slices(model, image, mask, step)
    scores, planes = _allocate_scores(model, focus, class_count), select_planes(model, focus.shape)
    if focus.any():  # Pages outside the box are never written, and so take no memory.
        box = find_bounding_box(focus, FOCUS_CONTEXT + model.card.network.size_multiple)
        _add_planes(model, image[box], focus[box], planes, scores[box], FOCUS_CONTEXT)
        scores[box] *= (focus[box] / np.float32(len(planes)))[..., None]
    np.copyto(scores[..., 0], 1, where=~focus)
    return scores


def select_planes(model: Model, shape: tuple[int, ...]) -> list[Plane]:
    """Leave out the planes across a thin slab, whose slices are unlike any training slice."""
    planes, thinnest = model.card.inference.planes, int(np.argmin(shape))
    is_slab = shape[thinnest] * model.card.preparation.spacing_mm < MAX_SLAB_MM
    return [plane for plane in planes if is_slab and PLANE_AXES[plane] == thinnest] or list(planes)


def predict_slices(model: Model, slices: list[Array]) -> list[tuple[Array, ...]]:
    """Return the outputs for each (sequence, row, column), of a network without neighbours.

    All slices, and so their outputs, are padded at their ends to one shape, since a new shape
    costs the runtime more than a few slices do.
    """
    multiple, runtime = model.card.network.size_multiple, model.runtime()
    sizes = -(-np.array([image.shape[1:] for image in slices]).max(axis=0) // multiple) * multiple
    call_count = -(-len(slices) // (SLAB_SLICES * runtime.streams)) * runtime.streams
    stack = np.zeros((call_count, -(-len(slices) // call_count), len(slices[0]), *sizes), "f4")
    for padded, image in zip(stack.reshape(-1, *stack.shape[2:]), slices, strict=False):
        padded[:, : image.shape[1], : image.shape[2]] = image
    with ThreadPoolExecutor(runtime.streams) as pool:
        calls = list(pool.map(lambda slab: runtime(slab[None]), stack))
    return [row for outputs in calls for row in zip(*(x[0] for x in outputs), strict=True)]


def select_slices(plane: Plane, step: int) -> Box:
    return (*[slice(None)] * PLANE_AXES[plane], slice(step // 2, None, step))


def _search_slices(model: Model, image: Array, mask: Array, step: int) -> Array:
    """Return the voxels near a detection in every `step`-th slice."""
    plane = select_planes(model, mask.shape)[0]
    sample = select_slices(plane, step)
    scores, detected = _allocate_scores(model, mask[sample], 1), np.zeros_like(mask)
    _add_planes(model, image[sample], mask[sample], [plane], scores)
    candidates = mask[sample] & (scores[..., 0] < 1 - SEARCH_THRESHOLD)
    if np.count_nonzero(candidates) >= SEARCH_MIN_VOXELS:
        detected[sample] = remove_small_components(candidates, SEARCH_MIN_VOXELS)
    return np.asarray(dilate(detected, FOCUS_MARGIN) & mask)


def _allocate_scores(model: Model, mask: Array, class_count: int | None = None) -> Array:
    return np.zeros((*mask.shape, class_count or len(model.card.labels.class_values)), "f4", "F")


def _add_planes(
    model: Model, image: Array, mask: Array, planes: list[Plane], scores: Array, margin: int = 0
) -> None:
    """Add to `scores` at least where `mask` is true. Each slab is cropped to it, with `margin`."""
    if not (planes and mask.any()):
        return
    depth = SLAB_SLICES_3D if model.card.network.is_3d else SLAB_SLICES

    def run_slab(axis: int, start: int) -> tuple[Array, Array] | None:
        inside = np.moveaxis(mask, axis, 0)[start : start + depth]
        if not (footprint := np.asarray(inside.any(axis=0))).any():
            return None
        source, target = (np.moveaxis(array, (axis, 3), (0, 1)) for array in (image, scores))
        slices = range(start, start + len(inside))
        box, result = _predict_slab(model, source, slices, footprint, margin)
        return target[start : start + depth, :, *box], result[:, : scores.shape[-1]]

    axes = [PLANE_AXES[plane] for plane in planes]
    box = find_bounding_box(mask)
    slabs = [(a, start) for a in axes for start in range(box[a].start, box[a].stop, depth)]
    with ThreadPoolExecutor(min(model.threads, model.runtime().streams + 1)) as pool:
        # Planes overlap, so one thread sums them, always in the same order.
        for target, result in filter(None, pool.map(run_slab, *zip(*slabs, strict=True))):
            target += result
    model.runtime().release_memory()  # The scan's next network needs as much again.


def _predict_slab(
    model: Model, image: Array, slices: range, footprint: Array, margin: int
) -> tuple[Box, Array]:
    """Return a box around `footprint`, and its scores in `slices`."""
    spec, multiple = model.card.network, model.card.network.size_multiple
    context = CONTEXT_SLICES_3D if spec.is_3d else spec.neighbours
    box = find_bounding_box(footprint, margin)
    required = np.add(footprint[box].shape, 2 * EDGE_PIXELS)
    padded = -(-np.maximum(required, model.card.inference.min_pixels) // multiple) * multiple
    # Fill the padding from the image, as far as the image extends.
    box = find_bounding_box(footprint, margin + (padded - footprint[box].shape) // 2)
    sizes = np.array(footprint[box].shape)
    centre = [slice(p, p + s) for p, s in zip((padded - sizes) // 2, sizes, strict=True)]
    depth = len(slices) + 2 * context
    depth += -depth % multiple if spec.is_3d else 0
    slab = np.zeros((depth, image.shape[1], *padded), np.float32)
    for offset, index in enumerate(range(slices.start - context, slices.stop + context)):
        # Past either end of the volume, its outermost slice repeats.
        slab[offset][:, *centre] = image[min(max(index, 0), len(image) - 1)][:, *box]
    result = model.runtime()(slab[None])[0][0, context - spec.neighbours :][: len(slices)]
    return box, result[:, :, *centre]
