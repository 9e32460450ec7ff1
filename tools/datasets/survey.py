"""Write the scan classifier's training set: one 2 mm scan per case, with or without skull.

A brain voxel's label is its scan's sequence, or the artifact or finding at that voxel. Scalp, neck
and phantoms are background. The set depends on DATA and the bundled `survey` model alone.
"""

import argparse
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

import nibabel as nib
import numpy as np
from scipy import ndimage

from gyri.core.case import Case
from gyri.core.labels import SEQUENCES
from gyri.core.volume import Array, Volume, find_bounding_box
from gyri.discovery import find_cases
from gyri.imaging.morphology import compute_dice, dilate, fill_holes, find_cut_planes
from gyri.imaging.resampling import compute_shape, resize, resize_nearest, to_ras
from gyri.inference.model import load_model
from gyri.io.images import read_labels, read_scan
from gyri.pipeline.scan_classifier import classify_scan
from gyri.training.recipe import load_recipe
from tools.simulation import artifacts
from tools.simulation.artifacts import SPACING_MM, Example, Random
from tools.simulation.heads import Head, mix_proton_density

AFFINE = np.diag([SPACING_MM] * 3 + [1])
MARGIN_VOXELS = 10
MIN_MASK_DICE = 0.93
PHANTOM_COUNT = 30
CEREBELLUM = (38, 39, 40, 41, 71, 72, 73)
# How many times each IXI head is synthesised in each contrast.
HEAD_CONTRASTS = {"t1": 2, "t1ce": 1, "t2": 4, "flair": 2, "pd": 3, "uni": 2, "denoised": 2}
HEAD_CONTRASTS |= {"ir": 1, "ct": 3, "bold": 3, "b0": 2, "trace": 1, "adc": 1}
# The real sequence that can replace the synthetic brain in a contrast.
DONOR_SEQUENCES = {"t2": "t2", "b0": "t2", "flair": "flair", "trace": "flair"}
DONOR_SEQUENCES |= {"pd": "pd", "bold": "pd"}


class Subject(NamedTuple):
    collection: str
    split: str
    case: Case
    donor: Case
    """A glioma exam of the same split."""


def downsample(volume: Volume) -> Array:
    oriented = to_ras(volume)
    return resize(oriented.data, compute_shape(oriented.grid, SPACING_MM))


def mark_cut_planes(example: Example) -> Example:
    mask = Volume(example.mask, AFFINE)
    for plane in find_cut_planes(mask):
        depth_mm = SPACING_MM * artifacts.MARK_DEPTH_VOXELS
        example = example.add_mark("cut", plane.compute_depths(mask.grid) < depth_mm)
    return example


def read_stripped_exam(case: Case) -> dict[str, Example]:
    """Each sequence of a skull-stripped case on one grid. A glioma's labels become `mass`."""
    scans = {name: read_scan(case.get_source(name)) for name in SEQUENCES if name in case.files}
    t1 = scans["t1"]
    mask = fill_holes(downsample(t1.with_data(t1.data != 0)) > 0.5)
    box = find_bounding_box(mask, 1)

    def crop_array(data: Array) -> Array:
        return np.pad(data[box], MARGIN_VOXELS)

    marks = {"bare": artifacts.find_surface(crop_array(mask))}
    if len(scans) == len(SEQUENCES):
        labels = read_labels(case.get_source("seg"))
        marks["mass"] = crop_array(downsample(labels.with_data(labels.data > 0)) > 0.5)
    return {
        name: mark_cut_planes(Example(crop_array(downsample(scan)), crop_array(mask), name, marks))
        for name, scan in scans.items()
    }


def predict_brain_masks(case: Case, scans: Mapping[str, Volume]) -> dict[str, Array]:
    """Each scan's mask by the bundled classifier, as fractions at 2 mm."""
    model = load_model("survey", threads=1)
    masks = {name: classify_scan(scan, model).predict_brain_mask() for name, scan in scans.items()}
    return {name: downsample(mask) for name, mask in masks.items() if mask}


def read_clinical_exam(case: Case, *, has_mass: bool) -> dict[str, Example]:
    """The scans whose model-labelled mask agrees with the consensus of the exam's masks."""
    scans = {name: read_scan(case.get_source(name)) for name in SEQUENCES if name in case.files}
    masks = predict_brain_masks(case, scans)
    labels = read_labels(case.get_source("seg"))
    lesion = downsample(labels.with_data(labels.data > 0)) > 0.5
    votes = np.maximum(np.mean(list(masks.values()), axis=0), lesion)
    consensus = fill_holes(ndimage.gaussian_filter(votes, 1) > 0.42) | lesion
    marks = {"mass": lesion} if has_mass else {}
    return {
        name: mark_cut_planes(Example(downsample(scans[name]), consensus, name, marks))
        for name, mask in masks.items()
        if compute_dice(mask > 0.5, consensus) > MIN_MASK_DICE
    }


def add_void(example: Example, random: Random) -> Example:
    is_missing = random.random() < (0.6 if example.is_stripped else 0.2)
    return (artifacts.remove_region if is_missing else artifacts.add_signal_void)(example, random)


def augment_example(example: Example, random: Random) -> Example:
    """Apply each artifact that suits the example's sequence, with its own probability."""
    is_structural = example.sequence not in ("ct", "bold", "dwi")
    # Without a skull, CT resembles FLAIR and a diffusion scan resembles T2 or FLAIR.
    is_strippable = example.sequence not in ("ct", "dwi", "ir") and not example.is_stripped
    has_dark_air = example.scan[0].mean() < 0.2 * example.scan[example.mask].mean()
    is_whole = "cut" not in example.marks
    transforms = (
        (artifacts.enlarge_ventricles, 0.08 * is_whole),
        (artifacts.strip_skull, 0.17 * is_strippable),
        (artifacts.reduce_resolution, 0.3 if example.sequence in ("t2", "ct") else 0.1),
        (artifacts.add_motion, 0.15 * is_structural),
        (artifacts.add_overflow, 0.05 * is_structural),
        (add_void, 0.12 * (is_structural and has_dark_air)),
        (artifacts.cut_brain, 0.22),
        (artifacts.rotate_head, 0.45),
        (artifacts.replace_background, 0.12 * (is_structural and example.sequence != "mp2rage")),
    )
    for transform, probability in transforms:
        example = transform(example, random) if random.random() < probability else example
    return example


def generate_ixi_examples(subject: Subject, random: Random) -> Iterator[Example]:
    scan = to_ras(read_scan(subject.case.get_source("t1")))
    structures = to_ras(read_labels(subject.case.get_source("structures")))
    head = Head(scan.data, structures.data, random)
    real = Example(head.scan, head.mask, "t1")
    yield real
    for transform in (
        *(artifacts.rotate_head, artifacts.add_motion, artifacts.cut_brain),
        *(artifacts.embed_in_noise, augment_example, augment_example, add_void),
    ):
        yield transform(real, random)
    for transform in (artifacts.add_motion, artifacts.cut_brain, artifacts.add_signal_void):
        yield transform(head.synthesise_head("t1"), random)
    donors = read_stripped_exam(subject.donor)
    donors["pd"] = mix_proton_density(donors["flair"], donors["t2"], random)
    for name, count in HEAD_CONTRASTS.items():
        for _ in range(count):
            has_donor = name in DONOR_SEQUENCES and random.random() < 0.35
            example = head.synthesise_head(
                name, donors[DONOR_SEQUENCES[name]] if has_donor else None
            )
            if name != "ct" and random.random() < 0.15:
                example = replace(example, scan=example.scan * ~head.air)
            if name != "ct" and random.random() < 0.2:
                example = head.deface(example)
            yield augment_example(example, random)


def generate_glioma_examples(subject: Subject, random: Random) -> Iterator[Example]:
    exam = read_stripped_exam(subject.case)
    for example in (*exam.values(), mix_proton_density(exam["flair"], exam["t2"], random)):
        yield augment_example(example, random) if random.random() < 0.5 else example
    for transform in (artifacts.add_resection_cavity, artifacts.reduce_resolution, add_void):
        yield transform(exam[str(random.choice(SEQUENCES))], random)
    yield augment_example(exam[str(random.choice(["t1", "t1ce", "t2"]))], random)


def generate_healthy_examples(subject: Subject, random: Random) -> Iterator[Example]:
    real = read_stripped_exam(subject.case)["t1"]
    yield real
    if subject.collection != "oasis":  # Its slabs are too thin to augment.
        for transform in (*[augment_example] * 3, artifacts.add_motion, artifacts.cut_brain):
            yield transform(real, random)


def generate_miccai_examples(subject: Subject, random: Random) -> Iterator[Example]:
    scan = downsample(read_scan(subject.case.get_source("t1")))
    labels = to_ras(read_labels(subject.case.get_source("structures"))).data
    structures = resize_nearest(labels, scan.shape)
    box = find_bounding_box(scan > 0)
    scan, structures = (np.pad(data[box], MARGIN_VOXELS) for data in (scan, structures))
    yield from generate_healthy_examples(subject, random)
    head = Head(scan, structures, random)
    for name in ("t1", "t2", "flair", "pd", "denoised", "denoised", "denoised"):
        brain = head.synthesise_brain(name).add_mark("bare", artifacts.find_surface(head.mask))
        yield augment_example(replace(brain, scan=brain.scan * head.mask), random)
    real = Example(scan, head.mask, "t1", {"bare": artifacts.find_surface(head.mask)})
    yield artifacts.remove_region(real, random, dilate(np.isin(structures, CEREBELLUM), 1))
    yield add_void(real, random)


def generate_clinical_examples(subject: Subject, random: Random) -> Iterator[Example]:
    has_mass = subject.collection == "lgg"
    exam = read_clinical_exam(subject.case, has_mass=has_mass)
    # `wml` is small, and has the only real T2 heads.
    for _ in range(1 if has_mass else 5):
        for example in exam.values():
            yield augment_example(example, random)
        if {"flair", "t2"} <= exam.keys():
            yield augment_example(mix_proton_density(exam["flair"], exam["t2"], random), random)
            yield augment_example(exam["t2"], random)
    yield from exam.values()
    for example in list(exam.values())[random.integers(3) :][:1]:
        yield add_void(example, random)
        if has_mass:
            yield artifacts.add_resection_cavity(example, random)


def make_phantom(random: Random) -> Example:
    """An object of a brain's size, filled with noise, shells or patches, and all background."""
    shape = (96, 96, 96)
    order = int(random.choice([2, 2, 8]))
    radius = artifacts.compute_distance(shape, np.full(3, 48), random.uniform(27, 47, 3), order)
    field = artifacts.sample_noise(shape, random.uniform(1, 20), random)
    patterns = [field, np.floor(field), np.floor(radius * random.uniform(1, 6)) % 3]
    noise = random.uniform(0.02, 0.5) * random.standard_normal(shape)
    scan = random.uniform(2, 10) + patterns[random.integers(3)] + noise
    return Example(scan * (radius < random.choice([1, 1, 1, 9])), np.zeros(shape, bool), "t1")


GENERATORS: Mapping[str, Callable[[Subject, Random], Iterator[Example]]] = {
    "ixi": generate_ixi_examples,
    "glioma": generate_glioma_examples,
    "miccai": generate_miccai_examples,
    "ibsr": generate_healthy_examples,
    "oasis": generate_healthy_examples,
    "lgg": generate_clinical_examples,
    "wml": generate_clinical_examples,
}


def generate_examples(subject: Subject) -> Iterator[Example]:
    """The seed is the case's name, so the set does not depend on the number of processes."""
    random = np.random.default_rng(list(subject.case.name.encode()))
    return GENERATORS[subject.collection](subject, random)


def find_subjects(data_directory: Path) -> Iterator[Subject]:
    """Every training subject, and the validation subjects of `ixi` and `glioma`."""
    for split, collections in (("train", tuple(GENERATORS)), ("val", ("ixi", "glioma"))):
        donors = find_cases(data_directory / "glioma" / split, SEQUENCES)
        for collection in collections:
            labels = "structures" if collection in ("ixi", "miccai") else "seg"
            cases = find_cases(data_directory / collection / split, SEQUENCES, labels)
            for index, case in enumerate(cases):
                yield Subject(collection, split, case, donors[2 * index % len(donors)])


def write_example(directory: Path, example: Example, random: Random) -> None:
    scan = np.rint(example.scan * (30_000 / np.abs(example.scan).max())).astype(np.int16)
    labels = example.make_labels(load_recipe("survey").label_set.values, random)
    directory.mkdir(parents=True, exist_ok=True)
    for role, data in (("scan", scan), ("seg", labels)):
        nib.Nifti1Image(data, AFFINE).to_filename(directory / f"{directory.name}_{role}.nii")


def write_subject(output_directory: Path, subject: Subject) -> None:
    """Skip the examples that need a label that the recipe lacks; the benchmark tests on those."""
    labels, random = load_recipe("survey").label_set.values, np.random.default_rng(0)
    for index, example in enumerate(generate_examples(subject)):
        if {example.sequence, *example.marks} <= labels.keys():
            directory = output_directory / subject.split / f"{subject.case.name}-{index}"
            write_example(directory, example, random)


def write_phantoms(output_directory: Path) -> None:
    random = np.random.default_rng(0)
    for index in range(PHANTOM_COUNT):
        write_example(output_directory / "train" / f"phantom{index}", make_phantom(random), random)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="holds <set>/<split>/<case>/<case>_<role>.nii.gz")
    parser.add_argument("output", type=Path)
    arguments = parser.parse_args()
    write_phantoms(arguments.output)
    with ProcessPoolExecutor() as pool:
        list(pool.map(partial(write_subject, arguments.output), find_subjects(arguments.data)))


if __name__ == "__main__":
    main()
