"""Training sources on the CPU: cached real cases, and simulations that are made from them."""

import copy
import io
from collections.abc import Mapping
from dataclasses import dataclass, fields
from pathlib import Path

import numpy as np
from scipy import ndimage

from gyri.core.card import ModelCard
from gyri.core.case import Source as FileSource
from gyri.core.volume import Array
from gyri.imaging.morphology import dilate
from gyri.imaging.resampling import resize
from gyri.inference.model import load_model
from gyri.io import write_atomically
from gyri.io.images import read_labels, read_scan
from gyri.pipeline.preprocessing import conform_exam, prepare_scans
from tools.datasets import labelled_brains as brains
from tools.datasets.labelled_brains import CEREBRAL_WM, LATERAL_VENTRICLES, LabelledBrain
from tools.simulation import brain_pathology, contrasts, tumors
from tools.simulation.artifacts import Random, blend, sample_noise
from tools.simulation.contrasts import SUBSAMPLE
from tools.simulation.exams import T1, Exam
from tools.volumetric import targets

BRAIN_READERS = {"miccai": brains.read_miccai, "ixi": brains.read_ixi, "ibsr": brains.read_ibsr}
EXAM_COLLECTIONS = ("glioma", "glioma-auto", "lgg", "wml")
# These subjects of `lgg` are in `glioma` too.
DUPLICATE_CASES = ("TCGA-DU-7008", "TCGA-DU-7298", "TCGA-HT-7686")
BRATS_2023_ROLES = {"flair": "t2f", "t1": "t1n", "t1ce": "t1c", "t2": "t2w", "seg": "seg"}
SEQUENCE_PROBABILITIES = {
    "t1": 0.14, "t1ce": 0.08, "t2": 0.18, "flair": 0.22, "pd": 0.08, "mp2rage": 0.1, "ir": 0.06,
    "random": 0.14,
}  # fmt: skip

CasePaths = Mapping[str, list[Path]]
"""The cached training cases of each collection."""


@dataclass(frozen=True)
class Source:
    """The arrays of a `DeviceSource`, and the sampling group that it belongs to."""

    group: str
    image: Array
    mask: Array
    target: Array
    expansion: Array
    has_mass_effect: bool = False
    lesions: Array | None = None


def cache_case(directory: Path, path: Path, exam_card: ModelCard) -> None:
    """Conform the case in `directory` to 1 mm RAS, and store its arrays at `path`."""
    collection = directory.parts[-3]
    if collection in BRAIN_READERS:
        brain = BRAIN_READERS[collection](directory)
        arrays = vars(brain) | {"distance": contrasts.compute_outward_distance(brain.tissues)}
    else:
        arrays = _read_exam(directory, collection, exam_card)
    content = io.BytesIO()
    np.savez(content, allow_pickle=False, **arrays)
    write_atomically(path, content.getvalue())


def load_real_source(path: Path) -> Source:
    with np.load(path) as arrays:
        lesions = arrays.get("lesions")
    return copy.replace(_convert_exam(path.parts[-3], load_exam(path)), lesions=lesions)


def simulate_tumor(paths: CasePaths, random: Random) -> Source | None:
    kind = random.choice(["varied", "resected", "mirrored", "healthy"], p=[0.42, 0.2, 0.3, 0.08])
    if kind == "healthy":
        scan = load_brain(_choose_path(paths, tuple(BRAIN_READERS), random)).scan
        scans, mask = np.zeros((4, *scan.shape), np.float32), scan != 0
        scans[T1] = (scan - scan[mask].mean()) / scan[mask].std() * mask
        exam = Exam(scans, np.zeros(scan.shape, np.uint8), mask)
        if random.random() < 0.5:
            exam = tumors.add_simulated_sequences(exam, random)
    else:
        gliomas = "glioma", "glioma-auto"
        exam = load_exam(
            _choose_path(paths, gliomas if random.random() < 0.8 else ("lgg",), random)
        )
        donor = load_exam(_choose_path(paths, gliomas, random))
        if kind == "varied":
            exam = tumors.vary_tumor(exam, donor, random)
        elif kind == "resected":
            exam = tumors.simulate_resection(exam, random)
        elif not (healthy := tumors.mirror_healthy_side(exam)):
            return None
        elif random.random() < 0.6:
            exam = tumors.vary_tumor(tumors.paste_tumor(healthy, donor, random), None, random)
        else:
            exam = healthy
    if random.random() < (0.2 if exam.labels.any() else 0.7):
        exam = tumors.add_white_matter_lesions(
            exam, tumors.sample_lesion_weight(exam, random), random
        )
    return _convert_exam("simulated", exam)


def simulate_brain(paths: CasePaths, random: Random, collection: str | None = None) -> Source:
    collection = collection or str(random.choice(list(BRAIN_READERS), p=[0.68, 0.28, 0.04]))
    path = _choose_path(paths, (collection,), random)
    brain = load_brain(path)
    if collection == "ibsr":
        return _convert_ibsr(brain)
    csf, grey, white = levels = contrasts.measure_levels(brain)
    if random.random() < 0.16:
        brain = _enlarge_ventricles(brain, csf, grey, random)
    is_white = np.isin(brain.structures, CEREBRAL_WM)
    # Real lesions are labelled white matter, so dark white matter may be either.
    is_dark = ndimage.uniform_filter(brain.scan, 2) < (grey + white) / 2
    is_dark &= ndimage.uniform_filter(is_white.astype(np.float32), 3) > 0.95
    is_native = random.random() < (0.55 if collection == "miccai" else 0.45)
    if random.random() < 0.5:
        brain = copy.replace(brain, scan=contrasts.shift_contrast(brain, white - grey, random))
    if collection == "miccai" and random.random() < (0.25 if is_native else 0.5):
        brain = copy.replace(brain, scan=contrasts.sharpen_scan(brain, random))
    if collection == "miccai" and random.random() < (0.6 if is_native else 0.85):
        with np.load(path) as arrays:
            brain = contrasts.loosen_mask(brain, arrays["distance"], csf, grey, random)
    sequence, image = "t1", (brain.scan / grey).astype(np.float32)
    if not is_native:
        names, probabilities = zip(*SEQUENCE_PROBABILITIES.items(), strict=True)
        sequence = str(random.choice(names, p=probabilities))
        image = contrasts.simulate_sequence(sequence, brain, levels, random)
    codes = _encode_tissues(brain, is_coarse=collection == "ixi")
    codes[is_white & is_dark] = targets.WM_OR_WMH
    if sequence != "random" and random.random() < (0.2 if is_native else 0.55):
        weight = brain_pathology.simulate_lesion_weight(brain.structures, random)
        texture = contrasts.sample_texture(contrasts.LEVELS[sequence][2], image.shape, random)
        image = blend(image, weight, texture)
        codes[is_white & (weight > 0.5)] = targets.WMH
    expansion = _compute_expansion(np.isin(brain.structures, LATERAL_VENTRICLES))
    if has_mass := sequence != "random" and random.random() < (0.08 if is_native else 0.25):
        image, mass = brain_pathology.simulate_mass(image, brain.structures, sequence, random)
        codes[mass], expansion = targets.MASS, _compute_expansion(mass, 14)
    mask = brain.tissues > 0
    image = np.clip(image / np.percentile(image[SUBSAMPLE][mask[SUBSAMPLE]], 98), -0.2, 4) * mask
    target = codes * targets.CODE_STEP + targets.REGION_INDEX[brain.structures]
    group = f"{collection}-{'t1' if is_native else 'simulated'}"
    return Source(group, image[None].astype(np.float16), mask, target, expansion, has_mass)


def _read_exam(directory: Path, collection: str, card: ModelCard) -> dict[str, Array]:
    sources = {
        role: FileSource(path)
        for role, alias in BRATS_2023_ROLES.items()
        for path in (*directory.glob(f"*_{role}.nii.gz"), *directory.glob(f"*-{alias}.nii.gz"))
    }
    labels = read_labels(sources.pop("seg")).data.astype(np.uint8)
    scans = {role: read_scan(source) for role, source in sources.items()}
    conformed = conform_exam(prepare_scans(scans, card, load_model("survey", 1), force=True), card)
    images, mask = np.moveaxis(conformed.image, -1, 0), conformed.mask
    # Enhancing tumour is 4 until BraTS 2021, and 3 since.
    labels = np.minimum(conformed.frame.labels_to_network(labels), targets.ENHANCING) * mask
    if collection == "lgg":  # Its voxel sizes are estimates, so each brain gets a typical size.
        in_plane = np.array(mask.shape[:2]) * 160 / np.sqrt(mask.shape[0] * mask.shape[1])
        shape = (*np.rint(in_plane).astype(int), min(mask.shape[2], 150))
        coverage = resize(mask, shape)
        mask = coverage > 0.5
        images = np.array([resize(image, shape) for image in images]) * mask / coverage.clip(0.5)
        labels = ((resize(labels > 0, shape) > 0.5) & mask) * np.uint8(targets.ANY_TUMOR)
    arrays = {"scans": images.astype(np.float16), "mask": mask, "labels": labels}
    if collection == "wml":
        arrays |= {"labels": np.zeros_like(labels), "lesions": labels == 1}
    return {name: np.ascontiguousarray(array) for name, array in arrays.items()}


def _choose_path(paths: CasePaths, collections: tuple[str, ...], random: Random) -> Path:
    candidates = [path for collection in collections for path in paths.get(collection, [])]
    return candidates[random.integers(len(candidates))]


def load_brain(path: Path) -> LabelledBrain:
    with np.load(path) as arrays:
        return LabelledBrain(*(arrays[field.name] for field in fields(LabelledBrain)))


def load_exam(path: Path) -> Exam:
    with np.load(path) as arrays:
        return Exam(arrays["scans"].astype(np.float32), arrays["labels"], arrays["mask"])


def _compute_expansion(mask: Array, sigma_mm: float = 10) -> Array:
    smoothed = ndimage.gaussian_filter(mask[::4, ::4, ::4].astype(np.float32), sigma_mm / 4)
    field = -np.array(np.gradient(smoothed))
    return np.asarray(field / max(float(np.linalg.norm(field, axis=0).max()), 1e-6))


def _convert_exam(group: str, exam: Exam) -> Source:
    image = np.zeros(exam.scans.shape, np.float16)
    for index in np.flatnonzero(exam.present):
        low, high = np.percentile(exam.scans[index][SUBSAMPLE][exam.mask[SUBSAMPLE]], [0.5, 98])
        image[index] = ((exam.scans[index] - low) / (high - low) + 0.05) * exam.mask
    expansion = _compute_expansion(exam.ventricles.repeat(2, 0).repeat(2, 1).repeat(2, 2))
    return Source(group, image, exam.mask, exam.labels.astype(np.int16), expansion)


def _convert_ibsr(brain: LabelledBrain) -> Source:
    codes = _encode_tissues(brain, is_coarse=False)
    codes[codes == targets.WM] = targets.WM_OR_WMH
    image = 0.7 * brain.scan / np.median(brain.scan[brain.tissues == brains.GM])
    target = codes * targets.CODE_STEP + targets.UNKNOWN_REGION
    expansion = _compute_expansion(np.zeros(image.shape, bool))
    return Source("ibsr", image[None].astype(np.float16), brain.tissues > 0, target, expansion)


def _encode_tissues(brain: LabelledBrain, *, is_coarse: bool) -> Array:
    codes: Array = np.maximum(brain.tissues, brains.CSF).astype(np.int16) - brains.CSF
    if is_coarse:
        is_cortex = brain.structures >= brains.FIRST_CORTEX_ID
        is_near_cortex = ndimage.uniform_filter(is_cortex.astype(np.float32), 5) >= 0.02
        codes[is_cortex & (codes == targets.GM)] = targets.COARSE_CORTEX
        codes[np.isin(brain.structures, CEREBRAL_WM) & is_near_cortex] = targets.COARSE_WM
    return codes


def _enlarge_ventricles(
    brain: LabelledBrain, csf: float, grey: float, random: Random
) -> LabelledBrain:
    structures = brain_pathology.simulate_enlarged_ventricles(brain.structures, random)
    is_new = structures != brain.structures
    ventricles = np.isin(structures, (*brains.INFERIOR_HORNS, *LATERAL_VENTRICLES))
    weight = ndimage.gaussian_filter(ventricles.astype(np.float32), 0.7) * dilate(is_new, 1)
    fluid = csf * random.uniform(0.9, 1.2) + 0.03 * grey * sample_noise(is_new.shape, 1.5, random)
    scan = blend(brain.scan, weight, fluid) * (brain.tissues > 0)
    return LabelledBrain(scan, np.where(is_new, brains.CSF, brain.tissues), structures)
