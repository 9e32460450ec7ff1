"""Make the training set of the tissue network: one scan of any contrast to a case.

It holds the expert-labelled T1s, also as other contrasts and with simulated pathology, and real
scans that the bundled model labels on their T1. In the label maps 4 may be anything.
"""

from collections.abc import Iterator

import numpy as np

from gyri.core.volume import Array
from gyri.imaging.conform import NORMALISATIONS
from gyri.imaging.morphology import dilate
from gyri.inference import planes
from gyri.inference.model import load_model
from tools.datasets.examples import Example, run_command
from tools.datasets.labelled_brains import CSF, WM
from tools.simulation.artifacts import Random
from tools.simulation.contrasts import SUBSAMPLE
from tools.simulation.exams import FLAIR, T1
from tools.volumetric import sources, targets
from tools.volumetric.sources import CasePaths

UNKNOWN = 4
EXPERT_COPIES = {"miccai": 6, "ibsr": 2}
SIMULATION_COUNT, SIMULATION_COPIES, LESION_FLAIR_COPIES = 70, 2, 2
# Every n-th case of each set is model-labelled.
IXI_STEP, EXAM_STEPS = 3, {"glioma": 8, "glioma-auto": 6, "wml": 1}
TUMOR_MARGIN_VOXELS = 2


def sample_model_labels(scan: Array, mask: Array, random: Random) -> Array:
    """Draw each label from the model's probabilities, so that training keeps partial volumes."""
    model = load_model("tissue")
    scaling = NORMALISATIONS[model.card.preparation.normalisation](scan[SUBSAMPLE][mask[SUBSAMPLE]])
    image = np.asfortranarray(scaling.apply(scan) * mask)[..., None]
    cumulative = planes.predict(model, image, mask)[mask][:, 1:].cumsum(axis=1)
    draws = random.random((len(cumulative), 1)) * cumulative[:, -1:]
    labels = np.zeros(mask.shape, np.uint8)
    labels[mask] = CSF + (draws > cumulative).sum(axis=1)
    return labels


def generate_expert_examples(paths: CasePaths, random: Random) -> Iterator[Example]:
    for collection, copies in EXPERT_COPIES.items():
        for path in paths[collection]:
            brain = sources.load_brain(path)
            yield Example(path.stem, brain.scan, brain.tissues, brain.tissues > 0, copies)
    for index in range(SIMULATION_COUNT):
        source = sources.simulate_brain(paths, random, "miccai")
        codes = source.target // targets.CODE_STEP
        labels = np.where(codes == targets.MASS, UNKNOWN, np.minimum(CSF + codes, WM)) * source.mask
        scan = source.image[0].astype(np.float32)
        yield Example(f"{source.group}-{index}", scan, labels, source.mask, SIMULATION_COPIES)


def generate_model_labelled_examples(paths: CasePaths, random: Random) -> Iterator[Example]:
    for path in paths["ixi"][::IXI_STEP]:
        brain = sources.load_brain(path)
        mask = brain.tissues > 0
        yield Example(path.stem, brain.scan, sample_model_labels(brain.scan, mask, random), mask)
    for collection, step in EXAM_STEPS.items():
        for path in paths[collection][::step]:
            exam = sources.load_exam(path)
            teacher_scan = exam.scans[T1 if exam.present[T1] else FLAIR]
            labels = sample_model_labels(teacher_scan, exam.mask, random)
            if collection == "wml":
                labels[np.load(path)["lesions"]] = WM
            else:
                labels[dilate(exam.labels > 0, TUMOR_MARGIN_VOXELS) & exam.mask] = UNKNOWN
            for channel in np.flatnonzero(exam.present).tolist():
                copies = LESION_FLAIR_COPIES if (collection, channel) == ("wml", FLAIR) else 1
                name = f"{path.stem}-{channel}"
                yield Example(name, exam.scans[channel], labels, exam.mask, copies)


def generate_examples(paths: CasePaths) -> Iterator[Example]:
    yield from generate_expert_examples(paths, np.random.default_rng(0))
    yield from generate_model_labelled_examples(paths, np.random.default_rng(1))


if __name__ == "__main__":
    run_command(__doc__, generate_examples)
