"""The component filter, and manual edits, on synthetic maps."""

import copy

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import gyri
from gyri.core.card import Inference
from gyri.core.record import Check, Segmentation, build_record
from gyri.core.volume import Volume
from gyri.imaging.conform import conform_scans
from gyri.inference.scores import DenseScores
from gyri.pipeline.measurement import EditError, measure_labels, remeasure_record
from gyri.pipeline.postprocessing import Prediction, filter_scores, postprocess_labels
from gyri.pipeline.preprocessing import Brain, Exam
from scans import make_phantom, make_transform, reorder_axes

TUMOR, TISSUE = (gyri.Model(name).card for name in ("tumor", "tissue"))
CORE, OEDEMA, ENHANCING, CAVITY = 1, 2, 3, 4


def build_scores(probabilities, card):
    scan = Volume(np.ones(probabilities.shape[:3], "f4"), np.eye(4))
    conformed = conform_scans([scan], card.preparation, mask=scan.with_data(scan.data > 0))
    return DenseScores(probabilities.astype("f4"), conformed, card.labels)


def filter_tumor(probabilities, unassessable=(), **settings):
    """Return the filtered labels, and the removed volumes."""
    scores = build_scores(probabilities, TUMOR)
    card = copy.replace(TUMOR, inference=Inference(**settings))
    removed_ml = filter_scores(scores, card, unassessable)
    np.testing.assert_allclose(scores.scores.sum(axis=-1), 1, atol=1e-6)
    return scores.decide().labels, removed_ml


def test_components_without_enough_confident_voxels_are_removed():
    probabilities = np.zeros((40, 20, 20, 5))
    oedema = probabilities[..., OEDEMA]
    oedema[:10], oedema[:2], oedema[20:28], oedema[35, 0, 0] = 0.6, 0.95, 0.8, 0.99
    probabilities[..., 0] = 1 - oedema
    labels, removed_ml = filter_tumor(probabilities, min_lesion_ml=0.1)
    assert (labels[:10] == OEDEMA).all()
    assert not labels[10:].any()
    assert removed_ml == {"separate_findings": 3.201}


def test_a_small_component_merges_into_the_enclosing_region():
    expected = np.full((30, 10, 10), OEDEMA)
    expected[:5], expected[25:] = ENHANCING, 0
    speckled = expected.copy()
    speckled[20, 5, 5] = ENHANCING
    labels, removed_ml = filter_tumor(np.eye(5)[speckled], min_piece_ml={"tumor_core": 0.03})
    np.testing.assert_array_equal(labels, expected)
    assert removed_ml == {"tumor_core": 0.001}


@pytest.mark.parametrize(
    ("count", "unassessable", "expected"),
    [(150, [], CORE), (250, [], ENHANCING), (250, ["enhancing"], CORE)],
)
def test_too_little_or_unassessable_enhancement_merges_into_the_core(count, unassessable, expected):
    predicted = np.where(np.arange(1000) < count, ENHANCING, OEDEMA).reshape(10, 10, 10)
    labels, _ = filter_tumor(np.eye(5)[predicted], unassessable, min_region_ml={"enhancing": 0.2})
    np.testing.assert_array_equal(labels, np.where(predicted == ENHANCING, expected, OEDEMA))


def test_class_weights_change_argmax():
    probabilities = np.broadcast_to([0, 0.6, 0, 0, 0.4], (4, 4, 4, 5))
    assert (filter_tumor(probabilities)[0] == CORE).all()
    assert (filter_tumor(probabilities, class_weights={"cavity": 2})[0] == CAVITY).all()


class Case:
    """A phantom whose partial volumes are far from its voxel counts."""

    def __init__(self, card):
        self.card, self.labels = card, make_phantom(0)[1]
        probabilities = 0.7 * np.eye(len(card.labels.class_values))[self.labels.data]
        probabilities[..., 1] += 0.3 * (self.labels.data > 0)
        probabilities[..., 0] = self.labels.data == 0
        brain = Brain(self.labels.with_data(self.labels.data > 0), "stripped", "t1ce")
        self.exam = Exam({"t1ce": self.labels}, self.labels, brain, {})
        card = copy.replace(card, inference=Inference())
        prediction = Prediction(build_scores(probabilities, card))
        self.labelling = postprocess_labels(prediction, self.exam, card)
        self.volumes_ml = self.measure(None).volumes_ml
        checks = tuple(
            Check(name=scope, level="note", message=scope, scope=scope) for scope in ("scan", "map")
        )
        fields = card.map_labels, self.volumes_ml, card, self.labels, brain.mask, brain.origin
        segmentation = Segmentation(self.labels, *fields, checks, label_ml=self.labelling.label_ml)
        self.record = build_record("case", segmentation)

    def measure(self, edit):
        return measure_labels(self.labelling, self.exam, self.card, edit)

    def edit(self, data):
        return self.labels.with_data(data.astype("i2"))


TISSUE_CASE, TUMOR_CASE = Case(TISSUE), Case(TUMOR)


@given(st.integers(1, 300), st.sampled_from(["RAS", "LPS", "SAL"]))
def test_an_edit_moves_only_the_volume_of_the_changed_voxels(count, axes):
    case = TISSUE_CASE
    data = case.labels.data.copy()
    data[*np.argwhere(data == 2)[:count].T] = 3
    edit, expected = reorder_axes(case.edit(data), axes), dict(case.volumes_ml)
    expected["gm"] -= count / 1000
    expected["wm"] += count / 1000
    assert expected["gm"] < 0.75 * np.count_nonzero(data == 2) / 1000
    measured, record = case.measure(edit), remeasure_record(case.record, edit)
    assert measured.corrected
    assert measured.volumes_ml == pytest.approx(expected)
    assert record.volumes_ml == pytest.approx(expected, abs=1e-3)
    assert [check.name for check in record.checks] == ["scan", "without_scan"]
    assert remeasure_record(record, edit) == record


def test_an_erased_label_has_no_volume():
    edit = TISSUE_CASE.edit(np.where(TISSUE_CASE.labels.data == 1, 0, TISSUE_CASE.labels.data))
    assert TISSUE_CASE.measure(edit).volumes_ml["csf"] == 0


def test_a_map_that_was_only_saved_again_is_no_edit():
    measured = TISSUE_CASE.measure(reorder_axes(TISSUE_CASE.edit(TISSUE_CASE.labels.data), "LPI"))
    assert (measured.corrected, measured.volumes_ml) == (False, TISSUE_CASE.volumes_ml)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda labels: labels.with_data(labels.data * 0), "is empty"),
        (lambda labels: labels.with_data(labels.data.clip(0, 1)), "is binary"),
        (lambda labels: labels.with_data(labels.data * 3), "value 6"),
        (lambda labels: labels.with_data(labels.data.astype("i2") * 257), "value 257"),
        (lambda labels: labels.apply_transform(np.diag([0.5, 0.5, 0.5, 1])), "0.5x0.5x0.5 mm"),
        (
            lambda labels: labels.apply_transform(make_transform(shift=(3, 0, 0))),
            "not the scan's grid",
        ),
    ],
)
def test_an_invalid_edit_is_rejected_with_and_without_the_scan(change, cause):
    edit = change(TISSUE_CASE.labels)
    with pytest.raises(EditError, match=cause):
        TISSUE_CASE.measure(edit)
    with pytest.raises(EditError, match=cause):
        remeasure_record(TISSUE_CASE.record, edit)


@pytest.mark.parametrize(("highest", "message"), [(0, "is empty"), (1, "is binary"), (2, "")])
def test_an_empty_or_binary_tumour_map_needs_review(highest, message):
    edit = TUMOR_CASE.edit(TUMOR_CASE.labels.data.clip(0, highest))
    record = remeasure_record(TUMOR_CASE.record, edit)
    assert record.status == ("review" if message else "ok")
    assert message in record.message
