import nibabel as nib
import numpy as np
import pytest
from scipy.ndimage import gaussian_filter, shift

import gyri
from gyri.core.volume import Grid, Volume
from gyri.imaging.morphology import fill_holes
from gyri.imaging.resampling import resample
from scans import compute_dice, make_transform, reorder_axes, to_image

RANDOM = np.random.default_rng(0)


def segment_tissue(volume, **options):
    return gyri.segment_tissue(to_image(volume), **options)


def get_check_names(result):
    return {check.name for check in result.checks}


def get_parenchyma_ml(result):
    return result.volumes_ml["gm"], result.volumes_ml["wm"]


def test_colin27_has_the_volumes_of_its_brainweb_model(colin_result, colin):
    assert colin_result.status == "ok"
    assert get_parenchyma_ml(colin_result) == pytest.approx((903, 675), rel=0.1)
    assert colin_result.volumes_ml["icv"] == pytest.approx(1950, rel=0.08)
    assert sum(
        colin_result.label_set.measure_volumes_ml(colin_result.labels).values()
    ) == pytest.approx(colin_result.volumes_ml["icv"], rel=0.002)
    means = [colin.data[colin_result.labels.data == value].mean() for value in (1, 2, 3)]
    assert means == sorted(means)
    assert colin_result._repr_png_().startswith(b"\x89PNG")


def test_the_voxel_order_and_the_intensity_scale_do_not_matter(head, head_result):
    other = reorder_axes(head.with_data(head.data * np.float32(0.01) - 3), "PIL")
    result = segment_tissue(other)
    np.testing.assert_allclose(result.image.affine, other.affine, atol=1e-4)
    assert np.mean(reorder_axes(result.labels, "RAS").data == head_result.labels.data) > 0.998


def test_the_same_input_gives_the_same_labels_on_any_number_of_threads(brain):
    single, *several = (
        segment_tissue(brain, model=gyri.Model("tissue", threads)) for threads in (1, 2, 3)
    )
    for other in several:
        np.testing.assert_array_equal(other.labels.data, single.labels.data)
        assert other.volumes_ml == single.volumes_ml


def test_a_stripped_scan_keeps_its_foreground_and_has_no_icv(brain):
    result = segment_tissue(brain, probabilities=True)
    assert (result.mask_origin, result.volumes_ml["icv"]) == ("stripped", None)
    assert compute_dice(result.labels.data > 0, brain.data > 0) > 0.995
    total = sum(volume.data for volume in result.probabilities.values())
    assert total[result.labels.data > 0].mean() == pytest.approx(1, abs=0.01)
    assert "stripped" in get_check_names(gyri.extract_brain(to_image(brain)))


def test_the_users_mask_is_used_as_provided(head, head_result):
    mask = head_result.brain.with_data(head_result.brain.data.astype("u1"))
    mask.data[:20] = 0
    result = segment_tissue(head, mask=to_image(reorder_axes(mask, "LPS")))
    assert not result.labels.data[mask.data == 0].any()
    assert result.volumes_ml["icv"] is None
    assert segment_tissue(head, mask=head_result).volumes_ml["icv"] == head_result.volumes_ml["icv"]
    for invalid, cause in (
        (mask.apply_transform(make_transform(shift=(5, 0, 0))), "grid"),
        (mask.with_data(mask.data * 0), "empty"),
    ):
        with pytest.raises(gyri.InputError, match=cause):
            segment_tissue(head, mask=to_image(invalid))


def test_a_tilted_head_is_segmented_alike(head, head_result):
    grid = Grid(
        (110, 130, 120),
        make_transform((25, 0, 8))
        @ make_transform(shift=(-110, -145, -100))
        @ np.diag([2, 2, 2, 1]),
    )
    result = segment_tissue(Volume(resample(head, grid), np.diag([2.0, 2, 2, 1])))
    assert result.volumes_ml["icv"] == pytest.approx(head_result.volumes_ml["icv"], rel=0.02)


@pytest.mark.parametrize(
    "error",
    [
        np.diag([1, -1, 1, 1]),
        np.diag([1, 1, -1, 1]),
        make_transform((90, 0, 0)),
        make_transform((0, 90, 90)),
    ],
)
def test_a_header_that_contradicts_the_anatomy_is_rejected(head, error):
    with pytest.raises(gyri.InputError, match=r"orientation.*--force"):
        segment_tissue(head.apply_transform(error))


def test_force_turns_a_refusal_into_a_review(brain):
    result = segment_tissue(brain.apply_transform(np.diag([1, -1, 1, 1])), force=True)
    assert (result.status, get_check_names(result)) == ("review", {"orientation"})


def test_what_is_not_a_human_head_is_rejected(brain):
    radius = np.linalg.norm(np.indices((90, 90, 90)) - 45, axis=0)
    noise = RANDOM.uniform(1, 100, radius.shape).astype("f4")
    ball = Volume((500 + noise) * (radius < 36), np.diag([2.0, 2, 2, 1]))
    for data in (noise, ball.data):
        with pytest.raises(gyri.InputError, match="no human brain"):
            segment_tissue(ball.with_data(data))
    with pytest.raises(gyri.InputError, match="does not look like a human brain"):
        segment_tissue(ball, mask=ball.with_data((radius < 36).astype("u1")))
    with pytest.raises(gyri.InputError, match="human brain"):
        segment_tissue(brain.apply_transform(np.diag([0.4, 0.4, 0.4, 1])))


@pytest.mark.parametrize(
    ("check", "change"),
    [
        ("cut_off", lambda v: v.with_data(v.data * (np.arange(v.data.shape[2]) < 55))),
        ("cut_off", lambda v: Volume(v.data[:, :, 38:54], v.affine)),
        ("thick_slices", lambda v: Volume(v.data[:, :, ::5], v.affine * [1, 1, 5, 1])),
        ("saturated", lambda v: v.with_data(np.minimum(v.data, 1000))),
        (
            "noise",
            lambda v: v.with_data(v.data + RANDOM.normal(0, 130, v.data.shape) * (v.data > 0)),
        ),
        ("volumes", lambda v: v.apply_transform(np.diag([0.72, 0.72, 0.72, 1]))),
    ],
)
def test_a_degraded_scan_is_marked_for_review(brain, check, change):
    result = segment_tissue(change(brain))
    assert result.status == "review"
    assert check in get_check_names(result)


def test_a_slab_of_a_head_is_stripped(head, head_result):
    result = segment_tissue(Volume(head.data[:, :, 38:54], head.affine))
    assert (result.mask_origin, result.volumes_ml["icv"]) == ("extracted", None)
    assert compute_dice(result.brain.data, head_result.brain.data[:, :, 38:54]) > 0.96


def test_a_healthy_t1_gives_an_empty_tumour_map(brain):
    result = gyri.segment_tumor(t1=to_image(brain), with_tissue=True)
    assert not result.labels.data.any()
    assert (result.volumes_ml["whole_tumor"], result.volumes_ml["enhancing"]) == (0, None)
    assert "missing_sequence" in get_check_names(result)
    assert result.volumes_ml["wm"] > 500


def test_the_ripple_of_a_spline_is_not_taken_for_a_head(brain):
    result = gyri.segment_tissue(to_image(brain.with_data(shift(brain.data.astype("f4"), 0.3))))
    assert (result.mask_origin, result.volumes_ml["icv"]) == ("stripped", None)
    assert result.brain.data.sum() == pytest.approx(np.count_nonzero(brain.data), rel=0.05)


def test_scans_under_one_mask_are_aligned_if_they_are_offset(head, brain):
    dark = np.abs(head.data - 1200) + 1
    for voxels in (0, 3):
        t2 = brain.with_data(np.roll(dark, voxels, axis=1) * (brain.data > 0))
        result = gyri.segment_tumor(t1=to_image(brain), t2=to_image(t2), force=True)
        assert result.segmentation.scans["t2"].transform[:3, 3] == pytest.approx(
            [0, -2 * voxels, 0], abs=1
        )


def test_invalid_exams_are_rejected(brain):
    image = to_image(brain)
    with pytest.raises(gyri.InputError, match="same scan"):
        gyri.segment_tumor(t1=image, t1ce=image)
    shuffled = RANDOM.permutation(brain.data, axis=2)
    misaligned = gyri.segment_tumor(t1=image, t2=to_image(brain.with_data(shuffled)), force=True)
    assert "alignment" in get_check_names(misaligned)
    scrambled = brain.with_data(RANDOM.permutation(RANDOM.permutation(shuffled), axis=1))
    forced = gyri.segment_tumor(t1=image, t2=to_image(scrambled), force=True)
    assert any(c.level == "refuse" and "not be aligned" in c.message for c in forced.checks)
    for call, cause in (
        ({}, "either"),
        ({"exam": {"dwi": image}}, "not dwi"),
        ({"t1": image, "model": "tissue"}, "is for"),
    ):
        with pytest.raises(gyri.UsageError, match=cause):
            gyri.segment_tumor(**call)
    with pytest.raises(gyri.InputError, match="no affine"):
        gyri.segment_tissue(nib.Nifti1Image(brain.data, None))


@pytest.mark.parametrize("stripped", [False, True])
def test_background_noise_as_bright_as_tissue_changes_little(stripped, colin, colin_result):
    signal = colin.data * colin_result.brain.data if stripped else colin.data
    noise = np.random.default_rng(0).uniform(0, 130, signal.shape)
    result = segment_tissue(colin.with_data(np.where(signal == 0, noise, signal)))
    assert get_parenchyma_ml(result) == pytest.approx(get_parenchyma_ml(colin_result), rel=0.025)


def test_head_size_depends_little_on_stripping(head, brain, head_result):
    assert head_result.volumes_ml["etiv"] == head_result.volumes_ml["icv"]
    tight_mask = fill_holes(head_result.labels.data > 1)
    volumes_ml = segment_tissue(head.with_data(head.data * tight_mask)).volumes_ml
    assert volumes_ml["icv"] is None
    loose_ml = segment_tissue(brain).volumes_ml["etiv"]
    assert volumes_ml["etiv"] == pytest.approx(loose_ml, rel=0.04)
    assert volumes_ml["etiv"] == pytest.approx(head_result.volumes_ml["icv"], rel=0.07)
    assert volumes_ml["brain"] == volumes_ml["gm"] + volumes_ml["wm"]


def test_noise_lowers_the_cnr(head, head_result):
    noisy = head.data + np.random.default_rng(0).normal(0, 170, head.data.shape) * (head.data > 0)
    assert segment_tissue(head.with_data(noisy)).cnr < 0.85 * head_result.cnr


@pytest.fixture(scope="module")
def tumor_exam(brain):
    """A FLAIR and a T1ce of Colin27, with a ring-enhancing tumour in oedema, and its labels."""
    points = brain.grid.to_world(np.moveaxis(np.indices(brain.data.shape), 0, -1))
    random = np.random.default_rng(0)
    radius_mm = np.linalg.norm(points - (30, -10, 30), axis=-1)
    radius_mm += 25 * gaussian_filter(random.standard_normal(radius_mm.shape), 2)
    labels = np.array([1, 3, 2, 0])[np.digitize(radius_mm, [8, 15, 26])] * (brain.data > 0)
    flair = np.interp(brain.data, [0, 350, 850, 1130], [100, 200, 1000, 780])
    scans = {}
    for name, healthy, levels in (
        ("flair", flair, [0, 1200, 1600, 1350]),
        ("t1ce", brain.data, [0, 500, 800, 1900]),
    ):
        texture = 1 + 0.4 * gaussian_filter(random.standard_normal(labels.shape), 1)
        data = np.where(labels, np.take(levels, labels) * texture, healthy)
        scans[name] = brain.with_data((data * (brain.data > 0)).astype("f4"))
    return scans, labels


def test_a_simulated_tumour_is_found_and_located(tumor_exam):
    scans, labels = tumor_exam
    result = gyri.segment_tumor(**{name: to_image(scan) for name, scan in scans.items()})
    assert compute_dice(result.labels.data > 0, labels > 0) > 0.85
    assert compute_dice(result.labels.data == 3, labels == 3) > 0.7
    (lesion,) = result.lesions
    assert (lesion.location.side, lesion.centre_mm) == (
        "right",
        pytest.approx((30, -10, 30), abs=4),
    )
    assert [model.name for model in result.models] == ["tumor", "survey", "anatomy"]


def test_a_saturated_tumour_exam_needs_review(tumor_exam):
    flair, t1ce = tumor_exam[0].values()
    clipped = flair.with_data(np.minimum(flair.data, 950))
    result = gyri.segment_tumor(flair=to_image(clipped), t1ce=to_image(t1ce))
    assert "the FLAIR is saturated" in result.message


def test_a_mass_is_excluded_from_the_tissues(tumor_exam):
    scans, labels = tumor_exam
    result = segment_tissue(scans["flair"])
    assert "gyri tumor" in result.message
    assert compute_dice(result.labels.data == 4, labels > 0) > 0.75
    total_ml = sum(result.volumes_ml[name] for name in ("csf", "gm", "wm", "mass"))
    assert total_ml == pytest.approx(result.brain.data.sum() * result.brain.grid.voxel_ml, rel=0.01)
