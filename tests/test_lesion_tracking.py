"""Lesion numbers, RANO sums, resections and new white-matter lesions, on synthetic maps."""

import numpy as np
import pytest

from gyri.core.record import Measurement, Segmentation, build_record
from gyri.core.volume import Volume
from gyri.io.model_files import find_model, read_card
from gyri.longitudinal.analysis import MidpointSpace
from gyri.longitudinal.study import VisitResult, build_change
from gyri.pipeline.lesions import measure_lesions
from gyri.qc.rules import evaluate_rules
from scans import make_transform

CORE, OEDEMA, ENHANCING, CAVITY = 1, 2, 3, 4
SHAPE = (120, 56, 48)
POINTS = np.moveaxis(np.indices(SHAPE, np.float32), 0, -1)
VISIT_SHIFT_MM = 30


def draw_spheres(*spheres):
    """Each sphere is a value, the x of its centre, and a radius in mm."""
    data = np.zeros(SHAPE, np.float32)
    for value, x, radius in spheres:
        data[np.linalg.norm(POINTS - [x, 28, 24], axis=-1) <= radius] = value
    return data


def track_maps(*maps, task="tumor", images=None, resections=None, doubtful_visit=None):
    """Return the change between maps whose heads each lie further to the right."""
    card, visits = read_card(find_model(task)), []
    transforms = [
        make_transform(shift=(-VISIT_SHIFT_MM * index, 0, 0)) for index in range(len(maps))
    ]
    for index, spheres in enumerate(maps):
        labels = Volume(draw_spheres(*spheres).astype("u1"), np.linalg.inv(transforms[index]))
        noise = np.random.default_rng(index).normal(100, 3, SHAPE)
        scan = labels.with_data(noise + (draw_spheres(*images[index]) if images else 0))
        segmentation = Segmentation(
            labels,
            card.labels,
            card.labels.measure_volumes_ml(labels),
            card,
            scan,
            labels,
            "stripped",
            checks=evaluate_rules([Measurement("noise_fraction", index == doubtful_visit)]),
            lesions=measure_lesions(labels, card.labels, card.traits, card.sequences)[0],
            scans={"flair": scan},
        )
        record, is_resected = (
            build_record(f"v{index}", segmentation),
            resections and resections[index],
        )
        visits.append(
            VisitResult(record, segmentation, "flair", 1.0, follows_resection=is_resected)
        )
    return build_change(
        "", visits, MidpointSpace(transforms, Volume(np.ones(SHAPE, bool), np.eye(4)))
    )


def list_states(rows, key="lesion"):
    return [(row["visit"], row[key], row["state"]) for row in rows]


def get_column(rows, name):
    return [row[name] for row in rows]


def test_a_lesion_keeps_its_number_in_tables_and_records():
    change = track_maps(
        [(ENHANCING, 20, 12), (ENHANCING, 50, 8)],
        [(ENHANCING, 20, 6), (ENHANCING, 50, 9), (ENHANCING, 82, 3)],
        [(ENHANCING, 50, 15)],
        [(ENHANCING, 50, 15), (OEDEMA, 20, 4)],
        [(OEDEMA, 36, 18)],
    )
    assert list_states(change.lesion_rows) == [
        *[("v0", 1, "baseline"), ("v0", 2, "baseline")],
        *[("v1", 2, "persisting"), ("v1", 1, "persisting"), ("v1", 3, "new")],
        *[("v2", 2, "persisting"), ("v2", 1, "gone"), ("v2", 3, "gone")],
        *[("v3", 2, "persisting"), ("v3", 1, "new")],
        *[("v4", 2, "persisting"), ("v4", 1, "merged")],
    ]
    lesions = change.records[1].lesions
    assert [(x.number, x.enhancing[0].number) for x in lesions] == [(2, 2), (1, 1), (3, 3)]
    _, second, third, *_ = change.response_rows
    assert (second["new_lesions"], second["new_measurable_lesions"]) == (1, 0)
    assert second["sum_of_products_mm2"] == pytest.approx(12**2 + 18**2, rel=0.1)
    assert third["products_from_baseline_percent"] == pytest.approx(8, abs=4)
    assert third["products_from_nadir_percent"] == pytest.approx(92, abs=10)


def test_unchanged_nodules_keep_their_sum_when_the_oedema_between_them_recedes():
    nodules = (ENHANCING, 25, 10), (ENHANCING, 55, 8)
    change = track_maps([(OEDEMA, 40, 12), *nodules], nodules)
    first, second = change.response_rows
    assert first["sum_of_products_mm2"] == pytest.approx(20**2 + 16**2, rel=0.1)
    assert (second["products_from_previous_percent"], second["new_lesions"]) == (0, 0)
    assert list_states(change.lesion_rows)[1:] == [("v1", 1, "persisting"), ("v1", 2, "split")]
    assert list_states(change.component_rows, "component")[2:] == [
        ("v1", 1, "persisting"),
        ("v1", 2, "persisting"),
    ]


def test_previous_and_nadir_are_separate_references_and_pass_on_their_warnings():
    change = track_maps(
        *([(ENHANCING, 30, radius)] for radius in (16, 8, 10, 12)), doubtful_visit=1
    )
    last, component = change.response_rows[-1], change.component_rows[-1]
    for reference, radius in {"baseline": 16, "previous": 10, "nadir": 8}.items():
        percent = last[f"products_from_{reference}_percent"]
        assert percent == component[f"product_from_{reference}_percent"]
        assert 1 + percent / 100 == pytest.approx((12 / radius) ** 2, rel=0.08)
        volume_ratio = 1 + last[f"enhancing_from_{reference}_percent"] / 100
        assert volume_ratio == pytest.approx((12 / radius) ** 3, rel=0.03)
    assert get_column(change.response_rows, "status") == ["ok", "review", "review", "review"]
    assert "compared with v1" in last["message"]


def test_the_three_largest_components_stay_the_targets():
    baseline = [(ENHANCING, 15, 11), (ENHANCING, 45, 10), (ENHANCING, 75, 9), (ENHANCING, 100, 7)]
    change = track_maps(baseline, [(ENHANCING, 15, 4), *baseline[1:]])
    assert get_column(change.response_rows, "measurable_lesions") == [4, 3]
    expected_sums = [22**2 + 20**2 + 18**2, 8**2 + 20**2 + 18**2]
    sums = get_column(change.response_rows, "sum_of_products_mm2")
    assert sums == pytest.approx(expected_sums, rel=0.08)
    assert {row["component"] for row in change.component_rows if row["target"]} == {1, 2, 3}


@pytest.mark.parametrize(("radius", "target_count"), [(5.6, 1), (8, 2)])
def test_a_small_component_becomes_a_target_only_by_real_growth(radius, target_count):
    target = ENHANCING, 25, 10
    change = track_maps([target, (ENHANCING, 70, 4.4)], [target, (ENHANCING, 70, radius)])
    follow_up = change.response_rows[1]
    assert (follow_up["measurable_lesions"], follow_up["target_lesions"]) == (2, target_count)


def test_a_non_enhancing_tumour_is_measured_on_the_flair():
    first, second = track_maps([(OEDEMA, 40, 15)], [(OEDEMA, 40, 18)]).response_rows
    assert first["sum_of_products_mm2"] == pytest.approx(30**2, rel=0.05)
    assert second["products_from_baseline_percent"] == pytest.approx(44, abs=4)
    assert second["target_kind"] == "non_enhancing"


@pytest.mark.parametrize(
    ("spheres", "kind", "expected_sum"),
    [
        ([(ENHANCING, 25, 10), (OEDEMA, 70, 12)], "enhancing", 20**2),
        ([(ENHANCING, 25, 10), (CORE, 70, 12)], "mixed", 20**2 + 24**2),
        ([(OEDEMA, 40, 22), (ENHANCING, 40, 15), (CORE, 40, 13)], None, 0),
    ],
)
def test_the_oedema_of_an_enhancing_tumour_is_no_target(spheres, kind, expected_sum):
    (row,) = track_maps(spheres).response_rows
    assert row["target_kind"] == kind
    assert row["sum_of_products_mm2"] == pytest.approx(expected_sum, rel=0.08)


def test_a_resection_needs_a_new_cavity_or_the_users_statement():
    tumour, column = (ENHANCING, 30, 15), "extent_of_resection_enhancing_percent"
    maps = [tumour], [tumour, (CAVITY, 30, 15 * 0.5 ** (1 / 3))], [tumour, (CAVITY, 30, 14)]
    rows = track_maps(*maps).response_rows
    assert get_column(rows, column) == [None, pytest.approx(50, abs=2), None]
    assert rows[1]["residual_enhancing_ml"] == pytest.approx(7.1, abs=0.3)
    stated = track_maps(*maps, resections=[False, False, True]).response_rows
    assert get_column(stated, "resection") == [False, False, True]
    assert stated[2]["extent_of_resection_enhancing_percent"] == pytest.approx(62, abs=3)


def test_white_matter_lesions_change_only_where_the_images_do():
    stable, missed, healed, grown = (1, 15, 4), (1, 35, 2.5), (1, 50, 3), (1, 70, 3)
    enlarged, planted, overdrawn = (1, 70, 4.5), (1, 95, 2.88), (1, 15, 5.5)
    images = [
        [(60, x, radius) for _, x, radius in spheres]
        for spheres in ([stable, missed, healed, grown], [stable, missed, enlarged, planted])
    ]
    change = track_maps(
        [stable, healed, grown], [overdrawn, missed, enlarged, planted], task="wmh", images=images
    )
    rows = [row for row in change.lesion_rows if row["visit"] == "v1"]
    states = ["persisting", "enlarging", "new", "unconfirmed", "gone"]
    assert get_column(rows, "state") == states
    assert rows[2]["wmh_ml"] == pytest.approx(0.1, abs=0.015)
    follow_up = change.response_rows[1]
    assert (follow_up["new_lesions"], follow_up["enlarging_lesions"]) == (1, 1)


def test_a_new_focus_at_the_edge_of_a_large_lesion_is_an_enlargement():
    maps = [(1, 40, 12)], [(1, 40, 12), (1, 55, 3)]
    images = [[(60, x, radius) for _, x, radius in spheres] for spheres in maps]
    change = track_maps(*maps, task="wmh", images=images)
    assert list_states(change.lesion_rows) == [("v0", 1, "baseline"), ("v1", 1, "enlarging")]


def test_a_change_of_products_that_the_volume_does_not_follow_needs_review():
    nodules, bridge = [(ENHANCING, 30, 12), (ENHANCING, 50, 4)], (ENHANCING, 44, 3)
    joined, grown = (
        track_maps(nodules, later).response_rows[1]
        for later in ([*nodules, bridge], [(ENHANCING, 30, 15)])
    )
    assert "but the targets' volume by +5%" in joined["message"]
    assert (grown["status"], grown["products_from_previous_percent"] > 40) == ("ok", True)
