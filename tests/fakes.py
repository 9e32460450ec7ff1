"""A pipeline without networks, on scans of a few hundred voxels."""

import copy

import nibabel as nib
import numpy as np

from gyri.core.record import Segmentation, round_matrix
from gyri.core.volume import Volume
from gyri.longitudinal.analysis import MidpointSpace
from gyri.pipeline.measurement import measure_labels
from gyri.pipeline.postprocessing import Labelling, count_label_ml
from gyri.pipeline.preprocessing import Brain, Exam, select_first_sequence
from gyri.qc.rules import evaluate_rules
from scans import read_rows, save_volume

SIDE = 8
AFFINE = np.diag([2.0, 2.0, 2.5, 1.0])
VOXEL_ML = 0.01


def make_scan(subject):
    data = np.random.default_rng(subject).integers(1, 4000, (SIDE,) * 3)
    return Volume(data.astype("i2"), AFFINE)


def write_scan(subject, path):
    return save_volume(make_scan(subject), path)


def make_half_mask():
    return np.arange(SIDE)[:, None, None] < np.full((SIDE,) * 3, SIDE // 2)


def write_mask(path):
    return save_volume(Volume(make_half_mask().astype("u1"), AFFINE), path)


def predict_tissue(subject):
    return make_scan(subject).data % 4


def fake_segment(scans, models, request, exam=None):
    """Derive the labels from the voxels, so that a map identifies its scan. Measurement is real."""
    name, card = select_first_sequence(scans), models.main.card
    scan, is_provided = scans[name], request.mask is not None
    inside = request.mask.data > 0 if is_provided else scan.data > 100 * len(card.sequences)
    values = card.labels.class_values if card.ranks_labels else card.labels.class_values[:4]
    predicted = values[scan.data.astype(int) % len(values)] * (inside if is_provided else 1)
    if card.traits.zones and request.lesion_mask:
        predicted = request.lesion_mask.data > 0
    labels = scan.with_data((inside if card.traits.output == "mask" else predicted).astype("u1"))
    brain = Brain(scan.with_data(inside), "given" if is_provided else "extracted", name, True)
    labelling = Labelling(labels, count_label_ml(labels, card.map_labels))
    measured = measure_labels(labelling, Exam(dict(scans), scan, brain, {}), card, request.edit)
    return Segmentation(
        measured.labels,
        card.map_labels,
        measured.volumes_ml,
        card,
        scan,
        brain.mask,
        brain.origin,
        checks=evaluate_rules(request.findings),
        corrected=measured.corrected,
        label_ml=labelling.label_ml,
        mni_affine=round_matrix(np.eye(4)) if request.mni or card.task != "tissue" else None,
        lesions=measured.lesions,
        overview=measured.overview,
        scans=scans,
        probabilities={"gm": scan.with_data(inside.astype("f4"))} if request.probabilities else {},
        wm_lesions=request.lesion_mask if card.ranks_labels else None,
        models=models.fingerprints,
        sequence="t1" if card.sequences == ("t1",) else None,
    )


def patch_pipeline(monkeypatch):
    """Replace the pipeline with `fake_segment`, and return the list of its calls' scans."""
    calls = []

    def segment_scans(scans, *arguments):
        calls.append(scans)
        return fake_segment(scans, *arguments)

    monkeypatch.setattr("gyri.batch.job.segment_scans", segment_scans)
    monkeypatch.setattr("os.fsync", lambda descriptor: None)
    return calls


def patch_longitudinal_pipeline(monkeypatch):
    """Replace the networks and registration of `gyri change`, as `patch_pipeline` does."""
    calls = []

    def prepare_exam(scans, models, request):
        scan = scans[name := select_first_sequence(scans)]
        return Exam(scans, scan, Brain(scan.with_data(scan.data > 0), "extracted", name), {})

    def align_visits(exams, *_, force):
        mask = Volume(np.ones((2 * SIDE,) * 3, bool), np.eye(4))
        return MidpointSpace([np.eye(4)] * len(exams), mask), [[] for _ in exams]

    def segment_scans(scans, models, request, exam):
        calls.append(scans)
        return fake_segment(scans, models, copy.replace(request, mask=exam.brain.mask))

    monkeypatch.setattr("gyri.longitudinal.prepare_checked_exam", prepare_exam)
    monkeypatch.setattr("gyri.longitudinal.analysis.align_visits", align_visits)
    monkeypatch.setattr("gyri.longitudinal.segment_scans", segment_scans)
    monkeypatch.setattr("os.fsync", lambda descriptor: None)
    return calls


def read_voxels(path):
    return np.asarray(nib.load(path).dataobj)


def edit_map(path, gm_voxel_count):
    """Save a tissue map as a viewer does: with another type, header and compression."""
    data = np.ones(SIDE**3, "i2")
    data[:gm_voxel_count], data[-1] = 2, 3
    return save_volume(Volume(data.reshape((SIDE,) * 3), AFFINE), path).read_bytes()


def get_map_path(output_directory, case, task="tissue"):
    return output_directory / case / f"{case}_desc-{task}_dseg.nii.gz"


def read_volume_rows(output_directory):
    return {row["case"]: row for row in read_rows(output_directory / "volumes.csv")}


def count_gm_ml(labels):
    return round(np.count_nonzero(labels == 2) * VOXEL_ML, 3)
