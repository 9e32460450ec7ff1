"""White-matter lesions, planted in Colin27."""

import numpy as np
import pytest

import gyri
from gyri.core.record import ZONES
from gyri.pipeline.models import resolve_models
from gyri.pipeline.run import Request, segment_scans
from scans import compute_dice, make_transform, reorder_axes

RADIUS_MM = 3.5
CENTRES_MM = {
    "periventricular": (-20, 28, 10),
    "juxtacortical": (-44, -14, 34),
    "deep": (26, -12, 36),
    "infratentorial": (0, -26, -32),
}


def segment(task, scans, **options):
    return segment_scans(scans, resolve_models(gyri.Model(task)), Request(**options))


@pytest.fixture(scope="module")
def lesions(colin):
    points = colin.grid.to_world(np.moveaxis(np.indices(colin.data.shape, np.float32), 0, -1))
    spheres = [
        np.linalg.norm(points - centre, axis=-1) < RADIUS_MM for centre in CENTRES_MM.values()
    ]
    return colin.with_data(np.any(spheres, axis=0))


@pytest.fixture(scope="module")
def flair(colin, colin_result, lesions):
    healthy = np.interp(colin.data, [0, 35, 85, 113], [10, 20, 100, 78])
    return colin.with_data(
        (np.where(lesions.data, 150, healthy) * colin_result.brain.data).astype("f4")
    )


def test_lesions_are_found_and_assigned_to_their_zones(flair, lesions):
    result = segment("wmh", {"flair": flair}, probabilities=True)
    assert result.status == "ok"
    assert compute_dice(result.labels.data > 0, lesions.data) > 0.6
    assert result.probabilities["wmh"].data[result.labels.data > 0].min() >= 0.5
    zone_ml = [result.volumes_ml[f"wmh_{zone}"] for zone in ZONES]
    assert sum(zone_ml) == pytest.approx(result.volumes_ml["wmh"])
    assert result.overview.lesions == len(result.lesions)


def test_the_users_mask_replaces_the_models_lesions(flair, colin, colin_result, lesions):
    t1 = colin.with_data(colin.data * colin_result.brain.data)
    mask = reorder_axes(lesions.with_data(lesions.data * np.uint8(255)), "LPS")
    result = segment("wmh", {"flair": flair, "t1": t1}, lesion_mask=mask)
    np.testing.assert_array_equal(result.labels.data, lesions.data)
    centres = {lesion.zone: lesion.centre_mm for lesion in result.lesions}
    assert centres == {zone: pytest.approx(centre, abs=0.6) for zone, centre in CENTRES_MM.items()}


def test_a_t1_alone_needs_review(brain):
    assert "underestimated" in segment("wmh", {"t1": brain}).message


def test_the_users_lesions_count_as_white_matter_in_every_column(brain):
    before = segment("anatomy", {"t1": brain})
    values, voxel_ml = before.label_set.values, brain.grid.voxel_ml
    mask = before.labels.data == values["left_lateral_ventricle"]
    after = segment("anatomy", {"t1": brain}, lesion_mask=brain.with_data(mask))
    assert np.mean(after.labels.data[mask] == values["left_cerebral_white_matter"]) > 0.95
    np.testing.assert_array_equal(after.wm_lesions.data, mask)
    for region in ("left_cerebral_white_matter", "wm"):
        gain_ml = after.volumes_ml[region] - before.volumes_ml[region]
        assert gain_ml == pytest.approx(mask.sum() * voxel_ml, rel=0.2)
    tissue = segment("tissue", {"t1": brain}, lesion_mask=brain.with_data(mask))
    assert tissue.volumes_ml["wm"] == pytest.approx(after.volumes_ml["wm"])


def test_a_lesion_mask_on_another_grid_is_rejected(brain):
    with pytest.raises(gyri.InputError, match="lesion mask's grid"):
        segment(
            "tissue",
            {"t1": brain},
            lesion_mask=brain.apply_transform(make_transform(shift=(5, 0, 0))),
        )
