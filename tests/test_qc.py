"""The table of rules, and the measurements that need no network."""

import ast
import inspect
from pathlib import Path
from string import Formatter
from types import SimpleNamespace

import numpy as np
import pytest

import gyri
from gyri.core.labels import OTHER_MODALITIES, SCAN_KINDS
from gyri.core.record import Measurement
from gyri.core.volume import Volume
from gyri.imaging.morphology import find_cut_planes
from gyri.pipeline.run import segment_scans
from gyri.qc import dice_prediction, measurements
from gyri.qc.rules import RULES, Above, evaluate_rules, find_rule
from tools import qc_messages

SOURCES = {path: path.read_text("utf-8") for path in Path(gyri.__file__).parent.rglob("*.py")}


def make_classification(bright_tail=1.0, modalities=(), **probabilities):
    return SimpleNamespace(
        sequence=max(probabilities, key=probabilities.get),
        sequences=dict.fromkeys(SCAN_KINDS, 0) | probabilities,
        modalities=dict.fromkeys(OTHER_MODALITIES, 0) | dict(modalities),
        bright_tail=bright_tail,
    )


def list_levels(values, **options):
    return [check.level for check in evaluate_rules(values, force=True, **options)]


@pytest.mark.parametrize("rule", RULES, ids=lambda rule: f"{rule.quantity}-{rule.level}")
def test_each_rule_applies_just_beyond_its_threshold(rule):
    step = 1e-6 if isinstance(rule.threshold, Above) else -1e-6
    fields = {name for _, name, *_ in Formatter().parse(rule.message) if name} - {"value"}
    details = dict.fromkeys(fields, 1)
    assert find_rule(Measurement(rule.quantity, rule.threshold.limit - step)) is not rule
    value = rule.threshold.limit + step
    if rule.quantity == "lesion_to_cut_mm" and rule.level == "note":
        value = 50  # The rule before it takes the values near its threshold.
    measurement = Measurement(rule.quantity, value, details)
    (check,) = evaluate_rules([measurement], force=True)
    assert (check.name, check.level, check.advice) == (rule.id, rule.level, rule.advice)
    if rule.level == "refuse":
        with pytest.raises(gyri.InputError, match="--force"):
            evaluate_rules([measurement])


def test_only_the_rules_construct_a_check():
    callers = {
        path.name
        for path, source in SOURCES.items()
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "Check"
    }
    assert callers == {"rules.py"}


def test_the_flow_is_one_short_function():
    source = inspect.getsource(segment_scans)
    steps = "classify_scans extract_brain register_scans predict_labels postprocess_labels"
    positions = [
        source.index(f"{s}(") for s in (*steps.split(), "measure_labels", "evaluate_rules")
    ]
    assert positions == sorted(positions)
    assert source.count("\n") < 40


def test_the_manual_lists_the_current_rules():
    assert qc_messages.render_rules() in qc_messages.PAGE_PATH.read_text("utf-8")


def test_the_predicted_dice_covers_only_its_own_features():
    weights = {"whole_tumor": {"noise": -1.0}}
    features = dice_prediction.list_active_features(weights, weights)
    quantities = "noise_fraction", "motion_probability", "saturated_fraction"
    values = [Measurement(quantity, 0.9, {"scan": "T1"}) for quantity in quantities]
    assert list_levels(values, dice_features=features) == ["note", "review", "review"]
    assert {rule.dice_feature for rule in RULES} - {None} <= dice_prediction.FEATURE_SIGNS.keys()


def test_the_bundled_dice_weights_have_their_signs():
    weights = gyri.Model("tumor").card.provenance.dice_weights
    assert list(weights) == ["whole_tumor", "tumor_core", "enhancing"]
    for by_feature in weights.values():
        for feature, sign in dice_prediction.FEATURE_SIGNS.items():
            assert sign * by_feature.get(feature, 0) >= 0


@pytest.mark.parametrize(
    ("agent", "tail", "levels"),
    [(0.5, 0.5, []), (0.3, 1.9, []), (0.45, 1.5, ["review"]), (0.95, 1.5, ["refuse"])],
)
def test_a_t1_must_look_less_enhanced_than_its_t1ce(agent, tail, levels):
    t1, t1ce = (
        make_classification(tail, t1=1 - agent, t1ce=agent),
        make_classification(t1=0.5, t1ce=0.5),
    )
    assert list_levels(measurements.measure_sequences({"t1": t1, "t1ce": t1ce})) == levels


@pytest.mark.parametrize(("t2", "levels"), [(0.6, []), (0.05, ["review"]), (0.01, ["refuse"])])
def test_a_scan_is_rejected_only_if_it_is_certainly_another_sequence(t2, levels):
    classifications = {"t2": make_classification(t2=t2, flair=1 - t2)}
    assert list_levels(measurements.measure_sequences(classifications)) == levels


def test_two_scans_that_match_each_others_names_are_rejected():
    flair, t1 = make_classification(flair=0.8, t1=0.2), make_classification(flair=0.2, t1=0.8)
    assert not list_levels(measurements.measure_sequences({"flair": flair, "t1": t1}))
    with pytest.raises(gyri.InputError, match="FLAIR and T1 look swapped"):
        evaluate_rules(measurements.measure_sequences({"flair": t1, "t1": flair}))


@pytest.mark.parametrize("modality", OTHER_MODALITIES)
def test_another_modality_is_rejected_by_its_name(modality):
    classifications = {"t1": make_classification(modalities={modality: 0.95}, t1=1)}
    with pytest.raises(gyri.InputError, match=f"the scan is {OTHER_MODALITIES[modality]}"):
        evaluate_rules(measurements.measure_modalities(classifications))


def test_a_users_model_of_another_modality_keeps_its_scans():
    classification = make_classification(modalities={"dwi": 1}, t2=1)
    assert not list_levels(measurements.measure_modalities({"dwi": classification}))


@pytest.mark.parametrize(("height", "level"), [(2, "review"), (20, "note"), (99, "review")])
def test_a_cut_at_the_bottom_matters_only_to_a_lesion_near_it(height, level):
    x, y, z = np.indices((50, 50, 40))
    brain = Volume(np.linalg.norm([x - 25, y - 25, z - 15], axis=0) < 24, np.diag([3, 3, 3, 1]))
    lesions = brain.with_data(brain.data & (z == height))
    assert list_levels(measurements.measure_cuts(find_cut_planes(brain), brain, lesions)) == [level]


def test_cnr_of_two_gaussian_tissues():
    is_white = np.indices((30,) * 3)[0] < 15
    image = 3.0 * is_white + np.random.default_rng(0).normal(0, 0.5, is_white.shape)
    assert measurements.measure_cnr(image, ~is_white, is_white) == pytest.approx(4.24, rel=0.03)
