"""Brain MRI segmentation: tissue, anatomy, lesions, gliomas and brain masks. For research only."""

from gyri.core import __version__
from gyri.errors import GyriError, InputError, ModelError, UsageError

# Imported on first use, so that `gyri --help` does not load numpy.
lazy from gyri.api import (
    evaluate,
    extract_brain,
    measure_change,
    segment,
    segment_anatomy,
    segment_cohort,
    segment_tissue,
    segment_tumor,
    segment_wmh,
    summarise_cohort,
    train,
)
lazy from gyri.batch.options import Options
lazy from gyri.inference.model import Model
lazy from gyri.result import Cohort, Result

__all__ = [
    "Cohort",
    "GyriError",
    "InputError",
    "Model",
    "ModelError",
    "Options",
    "Result",
    "UsageError",
    "__version__",
    "evaluate",
    "extract_brain",
    "measure_change",
    "segment",
    "segment_anatomy",
    "segment_cohort",
    "segment_tissue",
    "segment_tumor",
    "segment_wmh",
    "summarise_cohort",
    "train",
]
