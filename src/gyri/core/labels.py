"""Label sets, and the tasks that use them."""

import copy
import re
from collections.abc import Mapping, Sequence
from functools import reduce
from typing import Annotated, Literal

import msgspec
import numpy as np

from gyri.core import Fraction, Name, NonNegative, Positive, Settings
from gyri.core.volume import Array, Volume

LabelValue = Annotated[int, msgspec.Meta(ge=1, le=255)]
Colour = Annotated[str, msgspec.Meta(pattern=r"^#[0-9A-Fa-f]{6}\Z")]

SEQUENCES = ("flair", "t1", "t1ce", "t2")
SCAN_KINDS = {"t1": "T1", "t1ce": "T1ce", "t2": "T2", "flair": "FLAIR"}
SCAN_KINDS |= {"pd": "proton density", "mp2rage": "MP2RAGE", "ir": "inversion recovery"}
"""The structural sequences that the scan classifier distinguishes, and their titles."""
T1_WEIGHTED = ("t1", "t1ce", "mp2rage", "ir")
OTHER_MODALITIES = {"ct": "a CT scan", "bold": "a BOLD volume", "dwi": "a diffusion volume"}
MASS = "mass"
CONTRALATERAL_WORDS = {"left": "right", "l": "r", "lh": "rh", "right": "left", "r": "l", "rh": "lh"}
# Up to this many values, a pass over the map for each is faster than one histogram.
MAX_VALUES_WITHOUT_HISTOGRAM = 8


class Code(Settings, frozen=True, kw_only=True):
    """A label's coded concept in DICOM-SEG."""

    value: str
    meaning: str
    scheme: str = "SCT"
    abnormal: bool = False


class LabelSet(Settings, frozen=True, kw_only=True, omit_defaults=True):
    """Named label values (0 is background) and the regions that are measured and scored."""

    values: dict[Name, LabelValue]
    regions: dict[Name, tuple[Name, ...]] = {}
    """Unions of labels. Without any, each label is a region."""
    groups: dict[Name, tuple[Name, ...]] = {}
    """Further unions that are measured and scored, but play no part in training."""
    pairs: tuple[tuple[Name, Name], ...] = ()
    """Left and right labels whose names do not show that they belong together."""
    titles: dict[Name, str] = {}
    colours: dict[Name, Colour] = {}
    codes: dict[Name, Code] = {}

    def __post_init__(self) -> None:
        if not self.values or len(set(self.values.values())) != len(self.values):
            raise ValueError("labels need distinct values")
        for region, members in (self.regions | self.groups).items():
            if not members or not set(members) <= set(self.values):
                raise ValueError(f"region {region} must list labels from {list(self.values)}")
        paired = [name for pair in self.pairs for name in pair]
        if len(set(paired) & set(self.values)) != len(paired):
            raise ValueError(f"pairs must list labels from {list(self.values)}, each once")

    @property
    def class_values(self) -> Array:
        """The label value of each network output, background first."""
        return np.array([0, *self.values.values()], np.uint8)

    @property
    def region_values(self) -> dict[str, tuple[int, ...]]:
        """Of the regions, then of the groups."""
        regions = self.regions or {name: (name,) for name in self.values}
        return {
            region: tuple(self.values[name] for name in members)
            for region, members in (regions | self.groups).items()
        }

    @property
    def base_regions(self) -> dict[str, tuple[int, ...]]:
        """The same without the groups."""
        return {r: values for r, values in self.region_values.items() if r not in self.groups}

    @property
    def contralateral_labels(self) -> dict[str, str | None]:
        """For each label or region that has a side, its contralateral one, or None."""
        names = (*self.values, *self.regions, *self.groups)
        by_words = {_split_words(name): name for name in names}
        contralateral = {
            name: by_words.get(
                tuple(CONTRALATERAL_WORDS.get(word, word) for word in _split_words(name))
            )
            for name in names
            if CONTRALATERAL_WORDS.keys() & _split_words(name)
        }
        return contralateral | dict(self.pairs) | {right: left for left, right in self.pairs}

    def get_mirror_order(self, names: Sequence[str] = ()) -> Array:
        """Return the contralateral index of the background and `names` (default: the labels)."""
        order, contralateral = ["", *(names or self.values)], self.contralateral_labels
        return np.array([order.index(contralateral.get(name) or name) for name in order])

    def concatenate_labels(self, other: LabelSet) -> LabelSet:
        """Return these labels in greys, followed by those of `other` with offset values."""
        offset = max(self.values.values())
        levels = np.linspace(20, 245, len(self.values)).astype(int).tolist()
        greys = {n: f"#{bytes([at] * 3).hex()}" for n, at in zip(self.values, levels, strict=True)}
        return LabelSet(
            values=self.values | {name: value + offset for name, value in other.values.items()},
            titles=self.titles | other.titles,
            colours=greys | other.colours,
            codes=self.codes | other.codes,
        )

    def with_mass(self, value: int | None) -> LabelSet:
        """Add a label for a mass or cavity, unless `value` or its name is in use."""
        if value is None or value in self.values.values() or MASS in self.values:
            return self
        return copy.replace(
            self,
            values=self.values | {MASS: value},
            regions=self.regions and self.regions | {MASS: (MASS,)},
            titles=self.titles | {MASS: "Mass or cavity"},
            colours=self.colours | {MASS: "#cc79a7"},
            codes=self.codes | {MASS: Code(value="4147007", meaning="Mass", abnormal=True)},
        )

    def without_mass(self) -> LabelSet:
        values = {name: value for name, value in self.values.items() if name != MASS}
        regions = {name: members for name, members in self.regions.items() if name != MASS}
        return copy.replace(self, values=values, regions=regions)

    def get_code(self, name: str) -> Code | None:
        """Return the label's code, or else that of the smallest group with one that contains it."""
        enclosing = [group for group, members in self.groups.items() if name in members]
        names = name, *sorted(enclosing, key=lambda group: len(self.groups[group]))
        return next((self.codes[name] for name in names if name in self.codes), None)

    def inherit_styles(self, other: LabelSet) -> LabelSet:
        """Take the title, colour and code of each shared name from `other`, unless it has one."""
        names_in_use = {*self.values, *self.regions, *self.groups}
        styles = {
            key: {n: v for n, v in getattr(other, key).items() if n in names_in_use}
            | getattr(self, key)
            for key in ("titles", "colours", "codes")
        }
        return copy.replace(self, **styles)

    def measure_label_ml(self, labels: Volume) -> dict[str, float]:
        """Return each label's volume by voxel count."""
        data, values = labels.data, self.values.values()
        if len(values) > MAX_VALUES_WITHOUT_HISTOGRAM:
            flat = data.ravel("K")
            counts = dict(enumerate(np.bincount(flat[flat > 0], minlength=256).tolist()))
        else:
            counts = {value: int(np.count_nonzero(data == value)) for value in values}
        voxel_ml = labels.grid.voxel_ml
        return {name: counts[value] * voxel_ml for name, value in self.values.items()}

    def sum_regions(self, by_label: Mapping[str, float]) -> dict[str, float]:
        """Return the sum of `by_label` over the labels of each region and group."""
        regions = (self.regions or {name: (name,) for name in self.values}) | self.groups
        return {region: sum(by_label[name] for name in names) for region, names in regions.items()}

    def measure_volumes_ml(self, labels: Volume) -> dict[str, float]:
        return self.sum_regions(self.measure_label_ml(labels))


def format_sequence(sequence: str) -> str:
    return SCAN_KINDS.get(sequence, sequence)


def get_side(name: str) -> str | None:
    word = next((word for word in _split_words(name) if word in CONTRALATERAL_WORDS), None)
    return word and ("left" if word[0] == "l" else "right")


def _split_words(name: str) -> tuple[str, ...]:
    """Split `Left-Hippocampus`, `hippocampus_L` or `leftHippocampus`."""
    return tuple(word.lower() for word in re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+", name))


def make_region_mask(labels: Array, values: tuple[int, ...]) -> Array:
    """Like `np.isin`, but many times faster for a few values, and in the same memory order."""
    return np.asarray(reduce(np.logical_or, (labels == value for value in values)))


class Traits(Settings, frozen=True, kw_only=True):
    """What distinguishes a task. Code asks for a trait, and never for a task's name."""

    output: Literal["labels", "mask"] = "labels"
    """A label map, or the brain mask itself."""
    lesions: bool = False
    """The labels are separate findings: listed, scored one by one, and centred in images."""
    partial_volumes: bool = False
    """A voxel counts towards each label by its probability, so volumes hold at any voxel size."""
    blank_if_cut: bool = False
    """Where the brain is cut off, the regions that are cut have no volume."""
    mask_inset_mm: NonNegative = 0.0
    """How far inside an intracranial mask the model looks."""
    mass_value: LabelValue | None = None
    """The label of a mass or cavity, which the bundled anatomy model finds."""
    companion: str | None = None
    """If set, the bundled model's tissue volumes join these."""
    atlas: str | None = None
    """If set, the bundled anatomy model locates each lesion."""
    lobes: dict[Name, tuple[Name, ...]] = {}
    """Of such a model: the lobes that it names, and the regions of each."""
    rano: tuple[Name, Name] | None = None
    """The enhancing region, which RANO measures, and the tumour core around it."""
    fluid: tuple[Name, ...] = ()
    """Labels that are not solid. Images of change show where the others grew and shrank."""
    headline: tuple[Name, ...] = ()
    """The regions that are shown first, if there are too many to show all."""
    plausible_ml: dict[Name, tuple[float, float]] = {}
    review_if_found: dict[Name, str] = {}
    """For a region, why any of it needs review."""
    max_uncertainty: Fraction = 1.0
    max_slice_mm: Positive | None = None
    zones: bool = False
    """The labels are white-matter lesions, measured by zone: periventricular, deep and so on."""
    head_size: bool = False
    """Results include the estimated total intracranial volume."""

    @property
    def named_regions(self) -> set[str]:
        lobes = (region for regions in self.lobes.values() for region in regions)
        listed = self.fluid, self.headline, self.plausible_ml, self.review_if_found, self.rano or ()
        return {*lobes}.union(*listed)


class Task(Settings, frozen=True, kw_only=True):
    labels: LabelSet
    traits: Traits = Traits()
