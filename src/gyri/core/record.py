"""A segmentation in memory, and the record that is stored beside its files."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

import numpy as np

from gyri.core import Settings, __version__
from gyri.core.card import ModelCard
from gyri.core.case import Metadata
from gyri.core.labels import LabelSet, Traits
from gyri.core.volume import Array, Grid, Volume

RECORD_FORMAT = 3
MASK_ROLE, LESION_MASK_ROLE = "mask", "lesion_mask"
ICV, ETIV, BRAIN = "icv", "etiv", "brain"
ZONES = ("periventricular", "juxtacortical", "deep", "infratentorial")
DERIVED_TITLES = {
    ICV: "Intracranial volume",
    ETIV: "Estimated total intracranial volume",
    BRAIN: "Brain",
    **{f"wmh_{zone}": f"{zone.capitalize()} lesions" for zone in ZONES},
}
"""Titles of the volumes that are no region of a label set."""
MIN_MEASURABLE_MM = 10

Side = Literal["left", "right"]
Status = Literal["ok", "review", "failed"]
Level = Literal["note", "review", "refuse"]
Scope = Literal["input", "scan", "map", "visits"]
MaskOrigin = Literal["extracted", "stripped", "given"]
Point = tuple[float, float, float]
"""In RAS millimetres."""
Endpoints = tuple[tuple[Point, Point], tuple[Point, Point]]
"""Of the longest diameter, and of the one perpendicular to it."""
Matrix = tuple[tuple[float, ...], ...]
VolumesMl = dict[str, float | None]
"""By region. None is a volume that was not assessed."""


class Measurement(NamedTuple):
    """A quantity that the QC rules compare with their thresholds."""

    quantity: str
    value: float = 1.0
    details: Mapping[str, object] = {}
    """Fields of the rule's message."""


class Check(Settings, frozen=True, kw_only=True):
    """A QC rule that applied."""

    name: str
    level: Level
    message: str
    advice: str = ""
    scope: Scope = "scan"


class Location(Settings, frozen=True, kw_only=True):
    side: Side | Literal["both"]
    lobe: str
    """The lobe with the largest overlap."""
    regions: dict[str, float]
    """The percentage in each region, largest first."""


class RanoMeasurement(Settings, frozen=True, kw_only=True):
    """The bidimensional measurement of one connected component."""

    number: int = 0
    """The same at every visit of a longitudinal analysis, and otherwise 0."""
    volume_ml: float
    centre_mm: Point
    diameters_mm: tuple[float, float]
    endpoints_mm: Endpoints | None = None
    reason: str = ""
    """Why it is not measurable, or empty."""

    @property
    def measurable(self) -> bool:
        return not self.reason

    @property
    def product_mm2(self) -> float:
        return self.diameters_mm[0] * self.diameters_mm[1]


class Lesion(Settings, frozen=True, kw_only=True):
    number: int = 0
    volumes_ml: VolumesMl
    diameters_mm: tuple[float, float]
    """The longest diameter in any axial slice, and the longest perpendicular one in that slice."""
    endpoints_mm: Endpoints | None = None
    centre_mm: Point
    rano_mm: tuple[float, float] | None = None
    """Of the largest measurable enhancing component, else the largest. None if not assessed."""
    enhancing: tuple[RanoMeasurement, ...] = ()
    """One per enhancing component, largest first."""
    non_enhancing: RanoMeasurement | None = None
    """The whole lesion as FLAIR or T2 shows it."""
    location: Location | None = None
    zone: str | None = None
    """One of ZONES, for a white-matter lesion."""

    @property
    def measurable(self) -> bool | None:
        if self.enhancing:
            return any(component.measurable for component in self.enhancing)
        # Records before format 3 hold the diameters alone.
        return None if self.rano_mm is None else min(self.rano_mm) >= MIN_MEASURABLE_MM


class Overview(Settings, frozen=True, kw_only=True):
    """All the lesions of an exam together."""

    lesions: int
    multifocal: bool
    location: Location | None = None
    midline_shift_mm: float | None = None
    midline_shift_towards: Side | None = None
    midline_mm: tuple[Point, Point, Point] | None = None
    """An anterior and a posterior point on the skull's midline, and the most displaced point."""


class Fingerprint(Settings, frozen=True, kw_only=True, omit_defaults=True):
    name: str
    sha256: str
    voxels: str = ""
    """A digest of a scan as read, which recompression leaves unchanged."""


class AuxiliaryModel(Settings, frozen=True, kw_only=True):
    """A second model, whose volumes are among a result's."""

    name: str
    labels: LabelSet


class StoredGrid(Settings, frozen=True, kw_only=True):
    shape: tuple[int, ...]
    affine: Matrix

    def to_grid(self) -> Grid:
        return Grid(self.shape, np.array(self.affine))


@dataclass(frozen=True, eq=False, repr=False)
class Segmentation:
    """The result of one case. A field that `Record` has too is described there."""

    labels: Volume
    label_set: LabelSet
    volumes_ml: VolumesMl
    card: ModelCard
    scan: Volume
    """The input whose grid every volume here is on."""
    brain: Volume
    mask_origin: MaskOrigin
    checks: tuple[Check, ...] = ()
    corrected: bool = False
    label_ml: dict[str, tuple[float, float]] = field(default_factory=dict)
    not_assessed: dict[str, str] = field(default_factory=dict)
    unmarked_ml: dict[str, float] = field(default_factory=dict)
    thickness_mm: dict[str, float | None] = field(default_factory=dict)
    mni_affine: Matrix | None = None
    cnr: float | None = None
    uncertainty: float | None = 0.0
    predicted_dice_by_region: dict[str, float] = field(default_factory=dict)
    lesions: tuple[Lesion, ...] = ()
    overview: Overview | None = None
    scans: Mapping[str, Volume] = field(default_factory=dict)
    """By sequence, registered through their affines."""
    probabilities: Mapping[str, Volume] = field(default_factory=dict)
    """By region. Each is computed on access, so that callers need not hold them all."""
    wm_lesions: Volume | None = None
    """The white-matter lesions that an anatomy map labels as white matter."""
    combined: Segmentation | None = None
    """Tissue and tumour in one map."""
    companion: AuxiliaryModel | None = None
    models: tuple[Fingerprint, ...] = ()
    device: str = "cpu"
    sequence: str | None = None

    @property
    def status(self) -> Literal["ok", "review"]:
        return get_status(self.checks)

    @property
    def message(self) -> str:
        return get_message(self.checks)

    @property
    def predicted_dice(self) -> float | None:
        return next(iter(self.predicted_dice_by_region.values()), None)


class Record(Settings, frozen=True, kw_only=True):
    """All that the tables and reports need of one result."""

    format: int = RECORD_FORMAT
    case: str
    task: str
    status: Status
    message: str = ""
    corrected: bool = False
    """The map is a manual edit, and everything was measured on it."""
    failure: str = ""
    """Why the last run of the case failed, which left this previous result unchanged."""
    volumes_ml: VolumesMl = {}
    percent_of_icv: dict[str, float] = {}
    not_assessed: dict[str, str] = {}
    """The reason for each None in `volumes_ml`."""
    label_ml: dict[str, tuple[float, float]] = {}
    """The predicted volume of each label by voxel count and by probability, for manual edits."""
    unmarked_ml: dict[str, float] = {}
    """What the component filter removed, by kind."""
    thickness_mm: dict[str, float | None] = {}
    mni_affine: Matrix | None = None
    """From the result's RAS millimetres to MNI's."""
    cnr: float | None = None
    """The contrast-to-noise ratio of grey and white matter."""
    uncertainty: float | None = None
    """One minus the Dice that the model's probabilities imply, averaged over regions."""
    predicted_dice: float | None = None
    """Of the first region against an expert's map, estimated from validation results."""
    predicted_dice_by_region: dict[str, float] = {}
    checks: tuple[Check, ...] = ()
    lesions: tuple[Lesion, ...] = ()
    overview: Overview | None = None
    metadata: Metadata = Metadata()
    labels: LabelSet | None = None
    traits: Traits = Traits()
    reference: str | None = None
    scheme: str | dict[str, str] | None = None
    """These four are the card's, so that the result can be shown and scored without the model."""
    companion: AuxiliaryModel | None = None
    grid: StoredGrid | None = None
    mask: MaskOrigin | None = None
    sequence: str | None = None
    """The scan classifier's answer, for a model that takes one scan."""
    slice_mm: float | None = None
    """That scan's largest spacing."""
    inputs: dict[str, Fingerprint] = {}
    origin: str = ""
    """A digest of the input's path, which distinguishes two inputs of one name."""
    input_stamp: str = ""
    """A digest of the input files' sizes and times. While it matches, they need not be read."""
    found_in: str = ""
    """A digest of the provided path that led to the case."""
    location: dict[str, str] = {}
    """Digests of the input's path, directory and inode, which identify a renamed input."""
    model: Fingerprint | None = None
    """The model that was requested."""
    models: tuple[Fingerprint, ...] = ()
    """Every model that ran."""
    weights: str = ""
    """The digest of the requested model's weights."""
    settings: dict[str, bool] = {}
    exports: dict[str, str | None] = {}
    """The requested exports, with the digest of any further input. None if not yet written."""
    version: str
    runtime: str = ""
    device: str = ""
    files: dict[str, str] = {}
    """The SHA-256 of each file that was written, by name."""
    map_checksum: str = ""
    """The gzip trailer of the map's file, which reveals an edit without reading the file."""
    mask_checksum: str = ""
    """The same for the brain mask."""

    @property
    def scans(self) -> dict[str, str]:
        return get_scan_digests(self.inputs)

    @property
    def titles(self) -> dict[str, str]:
        label_sets = filter(None, (self.companion.labels if self.companion else None, self.labels))
        titles = {name: title for labels in label_sets for name, title in labels.titles.items()}
        return DERIVED_TITLES | titles

    @property
    def companion_regions(self) -> list[str]:
        """The keys of `volumes_ml` that come from the auxiliary tissue model."""
        if not (self.companion and self.labels):
            return []
        mapped = {*self.labels.regions, *self.labels.groups, *self.labels.values}
        regions = *self.companion.labels.region_values, BRAIN
        return [region for region in regions if region in self.volumes_ml.keys() - mapped]

    @property
    def headline(self) -> list[str]:
        """The primary regions, which are shown first."""
        primary = (*self.traits.headline, ICV) if self.traits.headline else self.volumes_ml
        return [region for region in dict.fromkeys(primary) if region in self.volumes_ml]


def build_record(case: str, segmentation: Segmentation) -> Record:
    """Return the record of `segmentation`, without the fields that describe files."""
    card, grid = segmentation.card, segmentation.labels.grid
    predicted_dice = {r: round(d, 3) for r, d in segmentation.predicted_dice_by_region.items()}
    return Record(
        case=case,
        task=card.task,
        status=segmentation.status,
        message=segmentation.message,
        corrected=segmentation.corrected,
        volumes_ml=round_volumes(segmentation.volumes_ml),
        percent_of_icv=compute_percent_of_icv(segmentation.volumes_ml),
        not_assessed=segmentation.not_assessed,
        label_ml=segmentation.label_ml,
        unmarked_ml=segmentation.unmarked_ml,
        thickness_mm=segmentation.thickness_mm,
        mni_affine=segmentation.mni_affine,
        cnr=segmentation.cnr,
        uncertainty=segmentation.uncertainty and round(segmentation.uncertainty, 4),
        predicted_dice=next(iter(predicted_dice.values()), None),
        predicted_dice_by_region=predicted_dice,
        checks=segmentation.checks,
        lesions=segmentation.lesions,
        overview=segmentation.overview,
        labels=segmentation.label_set,
        traits=card.traits,
        reference=card.reference,
        scheme=card.scheme,
        companion=segmentation.companion,
        grid=StoredGrid(shape=grid.shape, affine=round_matrix(grid.affine)),
        mask=segmentation.mask_origin,
        sequence=segmentation.sequence,
        slice_mm=round(float(grid.spacing.max()), 2) if segmentation.sequence else None,
        model=Fingerprint(name=card.name, sha256=card.digest),
        models=segmentation.models,
        weights=card.sha256.get("weights.safetensors", ""),
        version=__version__,
        device=segmentation.device,
    )


def list_volume_names(card: ModelCard) -> list[str]:
    """Return the keys of `volumes_ml` in a result of `card`, less an auxiliary model's."""
    if card.traits.output == "mask":
        return [ICV]
    names = list(card.map_labels.region_values)
    if card.traits.zones:
        names += [f"{names[0]}_{zone}" for zone in ZONES]
    if {"gm", "wm"} <= set(names) and BRAIN not in names:
        names.append(BRAIN)
    return [*names, ICV, *[ETIV] * card.traits.head_size]


def get_status(checks: Iterable[Check]) -> Literal["ok", "review"]:
    return "review" if get_message(checks) else "ok"


def get_message(checks: Iterable[Check]) -> str:
    return "; ".join(check.message for check in checks if check.level != "note")


def get_scan_digests(inputs: Mapping[str, Fingerprint]) -> dict[str, str]:
    masks = MASK_ROLE, LESION_MASK_ROLE
    return {role: fingerprint.sha256 for role, fingerprint in inputs.items() if role not in masks}


def compute_percent_of_icv(volumes_ml: VolumesMl) -> dict[str, float]:
    icv = volumes_ml.get(ICV)
    return {
        region: round(100 * ml / icv, 4)
        for region, ml in volumes_ml.items()
        if icv and ml is not None and region not in (ICV, ETIV)
    }


def round_volumes(volumes_ml: VolumesMl) -> VolumesMl:
    return {region: ml and round(ml, 3) for region, ml in volumes_ml.items()}


def round_matrix(matrix: Array) -> Matrix:
    return tuple(map(tuple, matrix.round(6).tolist()))
