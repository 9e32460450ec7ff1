"""The model card: everything needed to run a model's weights, and where they came from."""

import hashlib
from collections.abc import Collection
from typing import Annotated, Literal

import msgspec

from gyri.core import Count, Fraction, Name, NonNegative, Positive, Settings
from gyri.core.case import LABELS_ROLE
from gyri.core.labels import SCAN_KINDS, Code, LabelSet, Traits

MODEL_FORMAT = 3
MAX_DENSE_LABELS = 8
CELL_VOXELS = 8
TISSUE_CLASSES = ("csf", "gm", "wm", "mass", "wmh")
"""The classes of a tissue head, in order."""
BRAIN = LabelSet(
    values={"brain": 1},
    colours={"brain": "#56b4e9"},
    codes={"brain": Code(value="12738006", meaning="Brain")},
)

BrainRole = Literal["tissues", "mass", "regions", "wmh"]
Plane = Literal["sagittal", "coronal", "axial"]
PLANE_AXES: dict[Plane, int] = {"sagittal": 0, "coronal": 1, "axial": 2}


class NetworkSpec(Settings, frozen=True, kw_only=True):
    kind: str
    widths: Annotated[tuple[Count, ...], msgspec.Meta(min_length=2, max_length=8)]
    """Channels at each level, finest first."""
    neighbours: Annotated[int, msgspec.Meta(ge=0, le=8)] = 0
    """Slices seen on each side of the one that is labelled."""
    batch_norm: bool = False
    keep_biases: bool = False
    """Keep the convolutions' biases, which batch norm cancels, to match a published network."""
    dropout: Fraction = 0.0
    stride: Literal[1, 2] = 1
    """2 folds each 2x2 pixels into channels on the way in, and unfolds them on the way out."""
    shared_branches: bool = False
    fusion_widths: tuple[Count, Count] = (64, 32)
    squeeze: Count = 2
    """How many times narrower the 1x1 convolution of a deeper block is."""
    grid: tuple[Count, Count, Count] = (80, 96, 80)
    """The voxels in which a whole-brain network sees the brain."""
    tissue_head: bool = False
    """Whether a volumetric network has a second softmax, over TISSUE_CLASSES."""

    @property
    def is_volumetric(self) -> bool:
        return self.kind == "volumetric"

    @property
    def labels_voxels(self) -> bool:
        """Whether it labels any chosen voxels of a volume, and not whole slices."""
        return self.is_whole_brain or self.is_volumetric

    @property
    def stage_count(self) -> int:
        """The number of graphs that it is exported as."""
        return 1 + self.is_whole_brain

    @property
    def is_whole_brain(self) -> bool:
        return self.kind == "whole-brain"

    @property
    def is_3d(self) -> bool:
        return self.kind == "unet-3d" or self.labels_voxels

    @property
    def size_multiple(self) -> int:
        """Input sides must be multiples of this, for the poolings to divide them."""
        poolings = len(self.widths) - 1
        return int((2 if self.is_volumetric else self.stride) * 2**poolings)


class Preparation(Settings, frozen=True, kw_only=True):
    """How a scan becomes network input, in training and inference alike."""

    spacing_mm: Positive = 1.0
    normalisation: Literal["zscore", "clipped-zscore", "range", "maximum"] = "zscore"
    stripped: bool = True
    """Whether the network sees the brain alone, rather than the whole head."""
    resize: Count | None = None
    """Stretch each whole slice to this many pixels a side, in place of cropping and spacing."""


class Inference(Settings, frozen=True, kw_only=True):
    planes: Annotated[tuple[Plane, ...], msgspec.Meta(min_length=1)] = ("axial",)
    """Their scores are averaged."""
    extra_planes_uncertainty: tuple[NonNegative, NonNegative] | None = None
    """As the first plane's mean uncertainty rises through this range, the weight of the other
    planes rises from 0 to 1. Below it they are skipped."""
    focus: bool = False
    """Search a sample of slices first, then predict only around the detections."""
    mirror: bool = False
    """Average an atlas's least certain voxels with the prediction for the mirror image."""
    int8: bool = False
    """Run on a CPU in 8-bit integers: faster, and the same on every instruction set."""
    min_pixels: Count = 1
    """Slices are padded to this size, for a network that was trained on whole slices."""
    required_sequences: dict[Name, tuple[Name, ...]] = {}
    """A region is assessed only if one of these sequences is there."""
    class_weights: dict[Name, Positive] = {}
    """A label's probability is multiplied by this, where missing it is the greater harm."""
    min_lesion_ml: NonNegative = 0.0
    """A component of the labelled voxels is dropped unless this much of it is confident."""
    min_region_ml: dict[Name, NonNegative] = {}
    """A region that is smaller than this in all joins the region around it."""
    min_confident_ml: dict[Name, NonNegative] = {}
    """A component of a region is dropped unless the model is confident of this much of it."""
    min_piece_ml: dict[Name, NonNegative] = {}
    """A component of a region that is smaller than this joins the region around it."""


class Provenance(Settings, frozen=True, kw_only=True):
    data: str = ""
    only_for_cases: str = ""
    """A digest of the training cases' names. A run on others does not claim this provenance."""
    credits: tuple[str, ...] = ()
    terms: str = ""
    limits: str = ""
    detectable_change_percent: dict[Name, float] = {}
    """The change that 95% of rescans of an unchanged brain stay within, at 1 mm."""
    detectable_change_percent_per_mm: dict[Name, float] = {}
    """Its increase with each further mm of slice thickness."""
    detectable_change_ml: dict[Name, float] = {}
    """Its lower bound, for lesions."""
    dispensable: tuple[Name, ...] = ()
    """Sequences that may be missing at next to no cost in accuracy."""
    simulated: tuple[Name, ...] = ()
    """Sequences that it has seen only as simulations."""
    dice_weights: dict[Name, dict[Name, float]] = {}
    """For a region, the weight of each feature in `qc.dice_prediction`'s logistic model."""


class TrainingSummary(Settings, frozen=True, kw_only=True):
    train_cases: int
    validation_cases: int
    steps: int
    minutes: float
    loading_share: float = 0.0
    started_from: str | None = None
    validation_dice: dict[str, float] = {}


class ModelCard(Settings, frozen=True, kw_only=True):
    format: int = MODEL_FORMAT
    name: str
    description: str = ""
    task: Name
    traits: Traits = Traits()
    sequences: tuple[Name, ...]
    accepts_subsets: bool = False
    """Whether it was trained to run with some of its sequences missing."""
    labels: LabelSet
    reference: str = LABELS_ROLE
    """Which file of a case it learnt from, and so is scored against."""
    scheme: str | dict[str, str] | None = None
    """What the values in that file mean."""
    network: NetworkSpec
    preparation: Preparation
    inference: Inference
    skipped_checks: tuple[str, ...] = ()
    """The checks that its own training scans fail, and that therefore do not apply."""
    provenance: Provenance = Provenance()
    training: TrainingSummary | None = None
    weights_from: str | None = None
    """The bundled model whose files it uses, if it has none of its own."""
    brain_models: dict[BrainRole, str] = {}
    """The bundled models that together predict the brain, if its network has no tissue head."""
    sha256: dict[str, str] = {}
    """Of each file of the model, so that damage is found before it gives a wrong result."""

    def list_unassessable_regions(self, sequences: Collection[str]) -> list[str]:
        """Return the regions that cannot be assessed from these sequences alone."""
        missing, required = set(self.sequences) - set(sequences), self.inference.required_sequences
        regions = self.labels.region_values
        return [name for name in regions if name in required and set(required[name]) <= missing]

    @property
    def map_labels(self) -> LabelSet:
        """The labels of its results. Every label of a model of the mask is brain."""
        if self.traits.output == "mask" and len(self.labels.values) > 1:
            return BRAIN
        return self.labels.with_mass(self.traits.mass_value)

    @property
    def is_survey(self) -> bool:
        """A model of the mask whose labels tell sequences apart, on a network that suits."""
        form = self.traits.output, self.network.kind, self.network.stride, self.network.neighbours
        return form == ("mask", "unet", 2, 0) and SCAN_KINDS.keys() <= self.labels.values.keys()

    @property
    def ranks_labels(self) -> bool:
        """Whether only each voxel's likeliest two labels are kept, there being too many."""
        return self.network.labels_voxels and len(self.labels.values) > MAX_DENSE_LABELS

    @property
    def predicts_brain(self) -> bool:
        """Whether it gives regions, tissues, a mass and lesions, from one scan of any contrast."""
        return self.network.tissue_head or bool(self.brain_models)

    @property
    def digest(self) -> str:
        """Changes with the weights and with every setting."""
        return hashlib.sha256(msgspec.json.encode(self)).hexdigest()
