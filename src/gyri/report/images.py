"""Label colours, and images of results. An image covers the brain and a margin, never the face."""

import colorsys
import io
import itertools
import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import Any, NamedTuple, Self

import numpy as np
lazy from matplotlib import pyplot
lazy from matplotlib.figure import Figure
lazy from PIL import Image, ImageDraw, ImageFont

from gyri.core.labels import LabelSet, format_sequence, get_side
from gyri.core.record import Segmentation
from gyri.core.volume import Array, Grid, Volume
from gyri.imaging.morphology import dilate
from gyri.imaging.resampling import Frame, resample, resize, resize_nearest
from gyri.report import get_title

type Colour = tuple[int, int, int]

# From Okabe and Ito's palette for colour-blind readers.
ORANGE, SKY_BLUE = (230, 159, 0), (86, 180, 233)
PALETTE = ORANGE, SKY_BLUE, (0, 158, 115), (240, 228, 66), (0, 114, 178), (213, 94, 0)
RIGHT_SIDE_BRIGHTNESS = 0.7
GOLDEN_RATIO = 0.6180339887
SATURATIONS_AND_VALUES = (0.75, 0.95), (0.45, 0.85), (0.9, 0.65)

MARGIN_MM = 4
# Above these counts, axes finer than 1 mm are downsampled to 1 mm, to bound time and file size.
MAX_VOXEL_COUNT, MAX_MULTI_SEQUENCE_VOXEL_COUNT = 13_000_000, 5_000_000
# The sagittal slice is off the midline, where it would show mostly the longitudinal fissure.
DEFAULT_FOCUS_FRACTIONS = 0.58, 0.5, 0.55
SLAB_VOXEL_COUNT = 100_000
"""Intensities are converted in slabs of this size, which stay in the CPU cache."""

SAGITTAL, CORONAL, AXIAL = range(3)
PLANE_NAMES = "Sagittal", "Coronal", "Axial"
EDGE_LETTERS = "PA", "LR", "LR"
MIDLINE_TOLERANCE_MM = 2
PIXELS_PER_MM, GAP_PX, CAPTION_PX, FONT_PX = 2, 16, 20, 14
FILL_OPACITY, OUTLINED_FILL_OPACITY, CHANGE_OPACITY = 0.4, 0.12, 0.7
MIN_CHANGED_FRACTION = 0.6
"""A voxel is drawn as changed if a part's fraction of it changed by more than this."""


def assign_label_colours(label_set: LabelSet) -> dict[str, Colour]:
    """Return each label's declared colour, or a generated one that no other label has.

    Where both sides declare one colour, the right side's is darkened.
    """
    channels = {name: bytes.fromhex(text[1:]) for name, text in label_set.colours.items()}
    declared = {name: (red, green, blue) for name, (red, green, blue) in channels.items()}
    unused = (colour for colour in _generate_colours() if colour not in declared.values())
    colours = {name: declared.get(name) or next(unused) for name in label_set.values}
    for name, other in label_set.contralateral_labels.items():
        is_shared = name in colours and colours[name] == colours.get(other or "")
        if is_shared and get_side(name) != "left":
            red, green, blue = (round(RIGHT_SIDE_BRIGHTNESS * value) for value in colours[name])
            shades = ((red, green, blue ^ step) for step in range(256))
            colours[name] = next(shade for shade in shades if shade not in colours.values())
    return colours


def _generate_colours() -> Iterator[Colour]:
    """Yield the palette, then hues that each split the widest gap between the previous ones."""
    yield from PALETTE
    for index, shade in enumerate(itertools.cycle(SATURATIONS_AND_VALUES)):
        rgb = colorsys.hsv_to_rgb(index * GOLDEN_RATIO % 1, *shade)
        red, green, blue = (round(255 * channel) for channel in rgb)
        yield red, green, blue


def format_colour(colour: Colour) -> str:
    return f"#{bytes(colour).hex()}"


def format_colour_tables(task: str, label_set: LabelSet) -> dict[str, str]:
    """Return lookup tables for 3D Slicer, ITK-SNAP, FSLeyes and BIDS, by file name."""
    colours = assign_label_colours(label_set)
    rows = [(value, name, colours[name]) for name, value in label_set.values.items()]
    tables = {
        f"{task}_slicer.ctbl": [
            "0 background 0 0 0 0",
            *(f"{value} {name} {r} {g} {b} 255" for value, name, (r, g, b) in rows),
        ],
        f"{task}_itksnap.label": [
            '0 0 0 0 0 0 0 "Clear Label"',
            *(f'{value} {r} {g} {b} 1 1 1 "{name}"' for value, name, (r, g, b) in rows),
        ],
        f"{task}_fsleyes.lut": [
            f"{value} {r / 255:.4f} {g / 255:.4f} {b / 255:.4f} {name}"
            for value, name, (r, g, b) in rows
        ],
        f"desc-{task}_dseg.tsv": [
            "index\tname\tcolor",
            *(f"{value}\t{name}\t{format_colour(rgb)}" for value, name, rgb in rows),
        ],
    }
    return {name: "\n".join(lines) + "\n" for name, lines in tables.items()}


class GreyScan(NamedTuple):
    """A scan in 8 bits. Its range is wider than `window`, the grey levels displayed by default."""

    title: str
    voxels: Array
    window: tuple[float, float]


@dataclass(frozen=True, eq=False)
class View:
    """A result cropped to the brain. Arrays are RAS-oriented and in Fortran order."""

    frame: Frame
    labels: Array
    label_set: LabelSet
    brain_mask: Array
    scans: Mapping[str, Volume]
    """By sequence. The first is displayed by default; there is none if only the map is known."""
    focus: tuple[int, ...]
    """The voxel that the first slices pass through."""
    is_outlined: bool = False
    """Still images draw the labels as contours, as suits lesions."""
    fill_opacity: float = FILL_OPACITY

    @classmethod
    def from_segmentation(cls, segmentation: Segmentation) -> Self:
        scan, scans = segmentation.scan, segmentation.scans
        reference = next((name for name in scans if scans[name].data is scan.data), "")
        others = {name: other for name, other in scans.items() if name != reference}
        # A model that takes any sequence has one input name, whatever the scan is.
        scans = {segmentation.sequence or reference: scan} | others
        view = cls.from_volumes(
            scans, segmentation.labels, segmentation.label_set, segmentation.brain
        )
        if segmentation.card.traits.lesions:
            view = replace(view, is_outlined=True, fill_opacity=OUTLINED_FILL_OPACITY)
        lesions = segmentation.lesions
        return view.focus_on(lesions[0].centre_mm) if lesions else view

    @classmethod
    def from_labels(cls, labels: Volume, label_set: LabelSet) -> Self:
        """Display a label map on black, for when its scan is not available."""
        is_labelled = labels.data > 0
        extent = labels.with_data(is_labelled if is_labelled.any() else ~is_labelled)
        view = cls.from_volumes({}, labels, label_set, extent)
        focus = find_focus(view.labels) or view.focus
        return replace(view, brain_mask=np.zeros_like(view.brain_mask), focus=focus)

    @classmethod
    def from_volumes(
        cls, scans: Mapping[str, Volume], labels: Volume, label_set: LabelSet, brain_mask: Volume
    ) -> Self:
        frame = Frame.around(brain_mask, 1.0, MARGIN_MM)
        max_count = MAX_VOXEL_COUNT if len(scans) < 2 else MAX_MULTI_SEQUENCE_VOXEL_COUNT
        shape = frame.box_shape
        if math.prod(shape) > max_count:
            shape = tuple(map(min, shape, frame.shape, strict=True))
        frame = replace(frame, shape=shape)
        label_data, mask = (resize_nearest(frame.crop(v.data), shape) for v in (labels, brain_mask))
        focus = tuple(np.multiply(shape, DEFAULT_FOCUS_FRACTIONS).astype(int).tolist())
        return cls(frame, label_data, label_set, mask, scans, focus)

    @cached_property
    def grid(self) -> Grid:
        return self.frame.network_grid

    @cached_property
    def colours(self) -> dict[int, Colour]:
        colours = assign_label_colours(self.label_set)
        return {value: colours[name] for name, value in self.label_set.values.items()}

    @cached_property
    def centre_index(self) -> float | None:
        """The sagittal index of the brain's centroid, or None without a brain mask."""
        areas = self.brain_mask[:, ::4, ::4].sum(axis=(1, 2))
        return float(np.average(np.arange(len(areas)), weights=areas)) if areas.any() else None

    @cached_property
    def visible_mask(self) -> Array:
        """The voxels that an image may show."""
        return dilate(self.brain_mask, np.floor(MARGIN_MM / self.grid.spacing + 0.01))

    def convert_to_voxel(self, point_mm: Sequence[float]) -> Array:
        return np.linalg.solve(self.grid.affine, [*point_mm, 1])[:3]

    def focus_on(self, point_mm: Sequence[float]) -> Self:
        voxel = np.rint(self.convert_to_voxel(point_mm)).astype(int)
        return replace(self, focus=tuple(voxel.clip(0, np.subtract(self.grid.shape, 1)).tolist()))

    def generate_grey_scans(self) -> Iterator[GreyScan]:
        if not self.scans:
            yield GreyScan("No scan", np.zeros_like(self.labels), (0, 255))
        for sequence, scan in self.scans.items():
            yield self._convert_to_grey(format_sequence(sequence) or "Scan", scan)

    def _convert_to_grey(self, title: str, scan: Volume) -> GreyScan:
        if not scan.grid.matches(self.frame.grid):
            values = resample(scan, self.grid)
        elif (values := self.frame.crop(scan.data)).shape != self.grid.shape:
            values = resize(values, self.grid.shape)
        sample = values[::4, ::4, ::4][self.brain_mask[::4, ::4, ::4]]
        dark, bright = np.percentile(sample if sample.size else values, [0.5, 99.7]).tolist()
        bright = bright if bright > dark else dark + 1
        span = bright - dark
        # Headroom lets the window reach enhancement that the default one saturates.
        low, high = max(dark - 0.1 * span, min(dark, 0)), bright + 0.35 * span
        scale = 255 / (high - low)
        voxels = np.empty(values.shape, np.uint8, order="F")
        step = max(SLAB_VOXEL_COUNT // values[..., 0].size, 1)
        for start in range(0, values.shape[AXIAL], step):
            box = np.s_[..., start : start + step]
            slab = values[box].astype(np.float32, order="F")
            slab -= low
            slab *= scale
            voxels[box] = np.clip(slab, 0, 255, out=slab)
            voxels[box] *= self.visible_mask[box]
        return GreyScan(title, voxels, (0, (bright + 0.05 * span - low) * scale))

    def describe_plane(self, axis: int) -> str:
        if axis != SAGITTAL or self.centre_index is None:
            return PLANE_NAMES[axis]
        offset_mm = (self.focus[SAGITTAL] - self.centre_index) * self.grid.spacing[SAGITTAL]
        side = "left side" if offset_mm < 0 else "right side"
        return f"Sagittal, {side if abs(offset_mm) > MIDLINE_TOLERANCE_MM else 'centre'}"


def find_focus(labels: Array) -> tuple[int, ...] | None:
    """Return the slice with the most labelled voxels along each axis, or None if there is none."""
    is_labelled = labels > 0
    if not is_labelled.any():
        return None
    areas = (is_labelled.sum(axes, np.uint32) for axes in ((1, 2), (0, 2), (0, 1)))
    return tuple(int(area.argmax()) for area in areas)


class Panel(NamedTuple):
    image: Image.Image
    axis: int
    caption: str


def _draw_slice(view: View, scan: GreyScan, axis: int) -> Image.Image:
    """Draw the slice through `view.focus` with square pixels, anterior or superior at the top."""
    grey, labels = (
        Image.fromarray(np.moveaxis(volume, axis, 0)[view.focus[axis]].T[::-1])
        for volume in (scan.voxels, view.labels)
    )
    extent_mm = np.delete(view.grid.spacing * view.grid.shape, axis)
    width, height = np.ceil(extent_mm * PIXELS_PER_MM).astype(int).tolist()
    levels = np.interp(np.arange(256), scan.window, (0, 255)).astype(int).tolist()
    image = grey.point(levels).resize((width, height), Image.Resampling.BOX).convert("RGB")
    labels = labels.resize((width, height), Image.Resampling.NEAREST)
    values = np.asarray(labels)
    alpha = np.uint8(255 * view.fill_opacity) * (values > 0)
    if view.is_outlined:
        padded = np.pad(values, 1)
        neighbours = padded[:-2, 1:-1], padded[2:, 1:-1], padded[1:-1, :-2], padded[1:-1, 2:]
        alpha[np.minimum.reduce(neighbours) < values] = 255
    labels.putpalette([c for value in range(256) for c in view.colours.get(value, (0, 0, 0))])
    image.paste(labels.convert("RGB"), mask=Image.fromarray(alpha))
    return image


@cache
def _load_font() -> Any:
    return ImageFont.load_default(FONT_PX)


def _arrange_panels(rows: Sequence[Sequence[Panel]]) -> Image.Image:
    row_height = CAPTION_PX + max(panel.image.height for row in rows for panel in row)
    width = max(sum(panel.image.width + 2 * GAP_PX for panel in row) for row in rows)
    canvas = Image.new("RGB", (width, row_height * len(rows)))
    draw = ImageDraw.Draw(canvas)
    for row_index, row in enumerate(rows):
        left, top = GAP_PX, row_index * row_height
        middle = top + (row_height + CAPTION_PX) // 2
        for image, axis, caption in row:
            canvas.paste(image, (left, middle - image.height // 2))
            texts = (
                (caption, left + image.width // 2, top + CAPTION_PX // 2),
                (EDGE_LETTERS[axis][0], left - 6, middle),
                (EDGE_LETTERS[axis][1], left + image.width + 6, middle),
            )
            for text, x, y in texts:
                draw.text((x, y), text, "white", _load_font(), anchor="mm")
            left += image.width + 2 * GAP_PX
    return canvas


def draw_planes(view: View, scan: GreyScan) -> Image.Image:
    """Draw the axial, coronal and sagittal slices through `view.focus`, side by side."""
    panels = [
        Panel(_draw_slice(view, scan, axis), axis, f"{scan.title} · {view.describe_plane(axis)}")
        for axis in (AXIAL, CORONAL, SAGITTAL)
    ]
    return _arrange_panels([panels])


def encode_png(image: Image.Image) -> bytes:
    buffer = io.BytesIO()
    image.save(buffer, "PNG", compress_level=1)
    return buffer.getvalue()


def encode_jpeg(image: Image.Image, quality: int) -> bytes:
    buffer = io.BytesIO()
    image.save(buffer, "JPEG", quality=quality, subsampling=0)
    return buffer.getvalue()


def render_preview(view: View) -> bytes:
    """Return three planes of the default sequence as a PNG."""
    return encode_png(draw_planes(view, next(view.generate_grey_scans())))


def render_change_image(
    scans: tuple[Volume, Volume],
    brain_mask: Volume,
    parts: Mapping[str, tuple[Array, Array]],
    visit_names: tuple[str, str],
    sequence: str = "",
) -> bytes:
    """Return a PNG with a row per part: its contour at both visits, then where it changed.

    `parts` maps a title to the fraction of each voxel that the part fills at each visit. All
    arrays are on the grid of `brain_mask`.
    """
    label_set = LabelSet(
        values={"increase": 1, "decrease": 2, "part": 3},
        colours={"increase": format_colour(ORANGE), "decrease": format_colour(SKY_BLUE)}
        | {"part": format_colour(PALETTE[3])},
    )
    empty = brain_mask.with_data(np.zeros_like(brain_mask.data, np.uint8))
    base = View.from_volumes(dict(zip("01", scans, strict=True)), empty, label_set, brain_mask)
    grey_scans = list(base.generate_grey_scans())
    prefix = f"{format_sequence(sequence)} · " if sequence else ""

    def make_view(labels: Array, opacity: float) -> View:
        cropped = resize_nearest(base.frame.crop(labels), base.grid.shape)
        return replace(base, labels=cropped, is_outlined=True, fill_opacity=opacity)

    rows = []
    for title, (before, after) in parts.items():
        difference = np.subtract(after, before, dtype=np.float32)
        has_increased = difference > MIN_CHANGED_FRACTION
        has_decreased = difference < -MIN_CHANGED_FRACTION
        change = make_view(has_increased + np.uint8(2) * has_decreased, CHANGE_OPACITY)
        contours = [make_view(np.uint8(3) * (fraction > 0.5), 0) for fraction in (before, after)]
        focus = find_focus(change.labels) or find_focus(contours[1].labels) or base.focus
        if np.count_nonzero(contours[1].labels) > np.count_nonzero(base.brain_mask) / 2:
            focus = base.focus  # The whole brain's atrophy shows best at the ventricles.
        row = [
            Panel(_draw_slice(replace(view, focus=focus), scan, AXIAL), AXIAL, f"{prefix}{name}")
            for view, scan, name in zip(contours, grey_scans, visit_names, strict=True)
        ]
        row += [
            Panel(_draw_slice(replace(change, focus=focus), grey_scans[1], axis), axis, caption)
            for axis, caption in ((AXIAL, f"{title}: change"), (CORONAL, f"{title}: change"))
        ]
        rows.append(row)
    return encode_png(_arrange_panels(rows))


def plot_png(png: bytes, axes: Any = None) -> Any:
    """Draw a PNG on matplotlib `axes`, or on a new figure. Return the figure."""
    image = Image.open(io.BytesIO(png))
    if axes is None:
        axes = pyplot.figure(figsize=np.divide(image.size, 100)).add_axes((0, 0, 1, 1))
    axes.imshow(image)
    axes.set_axis_off()
    return axes.figure


def render_box_plots(
    scores: Mapping[tuple[str, str], Mapping[str, Sequence[float | None]]],
) -> bytes:
    """Plot each method's scores by (metric, region) as a PNG. A line joins one case's scores."""
    metrics, regions = (list(dict.fromkeys(names)) for names in zip(*scores, strict=True))
    figure = Figure(figsize=(3.2 * len(regions), 3 * len(metrics)), layout="constrained")
    grid = figure.subplots(len(metrics), len(regions), squeeze=False)
    for (metric, region), methods in scores.items():
        axes = grid[metrics.index(metric), regions.index(region)]
        values = np.array(list(methods.values()), float)
        axes.boxplot([row[~np.isnan(row)] for row in values], widths=0.5, showfliers=False)
        axes.plot(np.arange(1, len(values) + 1), values, ".-", color="#0072b2", alpha=0.3, lw=0.6)
        axes.set_xticks(range(1, len(values) + 1), list(methods), parse_math=False)
        axes.set(title=get_title(region), ylabel=metric)
    buffer = io.BytesIO()
    figure.savefig(buffer, format="png", dpi=110)
    return buffer.getvalue()
