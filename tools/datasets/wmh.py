"""Make the training set of the white-matter lesion network: one scan of any contrast to a case.

It holds the real multiple sclerosis exams, glioma exams with simulated lesions, and the labelled
T1s as other contrasts. In the label maps 1 is lesion, and 2 may be anything.
"""

from collections.abc import Iterator

import numpy as np

from gyri.imaging.morphology import dilate
from tools.datasets.examples import Example, run_command
from tools.datasets.labelled_brains import CEREBRAL_WM
from tools.simulation import brain_pathology, contrasts, tumors
from tools.simulation.artifacts import Random, blend
from tools.simulation.exams import FLAIR, T1, T2
from tools.volumetric import sources, targets
from tools.volumetric.sources import CasePaths

LESION, UNKNOWN = 1, 2
GLIOMA_COUNT, BRAIN_COUNT = 36, 36
T1_COUNT, T1_COPIES = 40, 2
# A lesion's range of intensities in a T1, where grey matter is 0 and white matter 1.
T1_LESION_LEVELS = np.array([-0.6, 0.55])
# The exam with 1 mm slices is the only one of its kind, so it counts more.
REAL_FLAIR_COPIES, THIN_SLICE_FACTOR = 4, 3


def generate_real_examples(paths: CasePaths) -> Iterator[Example]:
    for path in paths["wml"]:
        exam, labels = sources.load_exam(path), np.load(path)["lesions"] * LESION
        factor = 1 if path.stem.startswith(("tabriz", "isbi")) else THIN_SLICE_FACTOR
        for channel in np.flatnonzero(exam.present).tolist():
            copies = factor * (REAL_FLAIR_COPIES if channel == FLAIR else 1)
            yield Example(f"{path.stem}-{channel}", exam.scans[channel], labels, exam.mask, copies)


def generate_glioma_examples(paths: CasePaths, random: Random) -> Iterator[Example]:
    for index, path in enumerate(paths["glioma-auto"][::4][:GLIOMA_COUNT]):
        exam = sources.load_exam(path)
        weight = tumors.sample_lesion_weight(exam, random, min_ml=2)
        # The exam's own lesions are unlabelled, so bright deep white matter may be either.
        is_unknown = (exam.scans[FLAIR] > exam.white[FLAIR] + 1.3) & (
            exam.upsample(exam.depth) > 14
        )
        is_unknown &= exam.scans[T1] > exam.white[T1] - 1.2
        labels = np.select(
            [weight > 0.5, is_unknown | dilate(exam.labels > 0, 4)], [LESION, UNKNOWN]
        )
        scans = tumors.add_white_matter_lesions(exam, weight, random).scans
        for channel in (FLAIR, (T1, T2, T1, None)[index % 4]):
            if channel is not None:
                yield Example(f"{path.stem}-{channel}", scans[channel], labels, exam.mask)


def generate_brain_examples(paths: CasePaths, random: Random) -> Iterator[Example]:
    for index in range(BRAIN_COUNT):
        source = sources.simulate_brain(paths, random)
        codes = source.target // targets.CODE_STEP
        is_unknown = (codes == targets.WM_OR_WMH) | (codes == targets.MASS)
        labels = np.select([codes == targets.WMH, is_unknown], [LESION, UNKNOWN])
        yield Example(f"{source.group}-{index}", source.image[0].astype("f4"), labels, source.mask)


def generate_t1_examples(paths: CasePaths, random: Random) -> Iterator[Example]:
    """In a T1 a lesion looks like grey matter, so the network needs many more examples of it."""
    for index in range(T1_COUNT):
        collection = "ixi" if index % 4 == 3 else "miccai"
        brain = sources.load_brain(paths[collection][index % len(paths[collection])])
        _, grey, white = contrasts.measure_levels(brain)
        is_white = np.isin(brain.structures, CEREBRAL_WM)
        weight = np.maximum(
            *(brain_pathology.simulate_lesion_weight(brain.structures, random) for _ in range(2))
        )
        levels = grey + (white - grey) * T1_LESION_LEVELS
        scan = blend(
            brain.scan, weight, contrasts.sample_texture(tuple(levels), weight.shape, random)
        )
        # The scan's own lesions are labelled white matter.
        is_unknown = ~dilate(~is_white, 1) & (brain.scan < (grey + white) / 2)
        labels = np.select([is_white & (weight > 0.5), is_unknown], [LESION, UNKNOWN])
        yield Example(f"{collection}-lesions-{index}", scan, labels, brain.tissues > 0, T1_COPIES)


def generate_examples(paths: CasePaths) -> Iterator[Example]:
    random = np.random.default_rng(0)
    yield from generate_real_examples(paths)
    yield from generate_glioma_examples(paths, random)
    yield from generate_brain_examples(paths, random)
    yield from generate_t1_examples(paths, np.random.default_rng(1))


if __name__ == "__main__":
    run_command(__doc__, generate_examples)
