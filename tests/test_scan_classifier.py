"""Other modalities, contrasts and signal voids, simulated from Colin27 at 2 mm."""

import numpy as np
import pytest
from scipy.ndimage import gaussian_filter

import gyri
from gyri.core.volume import Volume
from gyri.imaging.morphology import dilate
from gyri.imaging.pose import fit_template
from gyri.inference.model import load_model
from gyri.pipeline.scan_classifier import classify_scan
from scans import to_image

# CSF, GM, WM, muscle and fat.
LEVELS = {
    "bold": (1100, 900, 750, 150, 100),
    "b0": (2600, 1000, 680, 110, 120),
    "trace": (130, 430, 360, 30, 40),
    "adc": (3000, 850, 720, 1200, 600),
    "t2": (1300, 500, 350, 200, 850),
    "fat-suppressed t2": (1300, 500, 350, 200, 260),
    "flair": (200, 1000, 800, 500, 1300),
    "pd": (950, 1000, 830, 750, 1300),
    "denoised mp2rage": (50, 1100, 3100, 1000, 3800),
}


@pytest.fixture(scope="module")
def intracranial(head):
    return classify(head).predict_brain_mask().data


@pytest.fixture(scope="module")
def simulate_scan(head, intracranial):
    def simulate(name):
        csf, grey, white, muscle, fat = LEVELS[name]
        brain = np.interp(head.data, [350, 850, 1130], [csf, grey, white])
        scalp = np.interp(head.data, [0, 250, 700, 1400], [0, muscle / 4, muscle, fat])
        noise = np.random.default_rng(0).normal(0, grey / 100, brain.shape)
        return head.with_data(np.abs(np.where(intracranial, brain, scalp) + noise))

    return simulate


def classify(volume):
    return classify_scan(volume, load_model("survey"))


def compute_distances(volume, centre_mm):
    points = volume.grid.to_world(np.moveaxis(np.indices(volume.data.shape), 0, -1))
    return np.linalg.norm(points - centre_mm, axis=-1)


@pytest.mark.parametrize("window", [(-1024, 3071), (0, 80)])
def test_a_ct_is_rejected_as_one(head, intracranial, window):
    brain = np.interp(head.data, [350, 850, 1130], [8, 38, 30])
    outside = np.where(dilate(intracranial, 3), 1200, np.where(head.data > 100, 40, -1000))
    noise = np.random.default_rng(0).normal(0, 3, brain.shape)
    hounsfield = gaussian_filter(np.where(intracranial, brain, outside) + noise, 0.5)
    with pytest.raises(gyri.InputError, match="is a CT scan"):
        gyri.segment_tissue(to_image(head.with_data(hounsfield.clip(*window))))


@pytest.mark.parametrize(
    ("name", "expected"), [("bold", "a BOLD"), ("b0", "a diffusion"), ("trace", "a diffusion")]
)
def test_an_echo_planar_scan_is_rejected_as_one(simulate_scan, name, expected):
    with pytest.raises(gyri.InputError, match=f"is {expected} volume"):
        gyri.segment_tissue(to_image(simulate_scan(name)))


@pytest.mark.parametrize(("name", "modality"), [("adc", "dwi"), ("bold", "bold")])
def test_a_stripped_adc_or_bold_is_likely_but_not_certain(
    simulate_scan, intracranial, name, modality
):
    scan = simulate_scan(name)
    assert 0.5 < classify(scan.with_data(scan.data * intracranial)).modalities[modality] < 0.9


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("t2", "t2"),
        ("fat-suppressed t2", "t2"),
        ("flair", "flair"),
        ("pd", "pd"),
        ("denoised mp2rage", "mp2rage"),
    ],
)
def test_a_coarse_structural_scan_keeps_its_sequence(simulate_scan, name, expected):
    classification = classify(simulate_scan(name))
    assert classification.sequence == expected
    assert sum(classification.modalities.values()) < 0.5
    assert classification.void_ml < 8


def test_a_stripped_t2_in_noise_is_not_rejected(simulate_scan, intracranial):
    scan = simulate_scan("t2")
    noise = np.random.default_rng(1).rayleigh(25, intracranial.shape)
    classification = classify(scan.with_data(np.where(intracranial, scan.data, noise)))
    assert sum(classification.modalities.values()) < 0.9


def test_a_signal_void_needs_review_and_has_no_head_size(head):
    signal = np.clip((compute_distances(head, (-70, -20, 20)) - 38) / 10, 0, 1)
    result = gyri.segment_tissue(to_image(head.with_data(head.data * signal)))
    assert "signal_void" in {check.name for check in result.checks if check.level == "review"}
    assert (result.volumes_ml["icv"], result.volumes_ml["etiv"]) == (None, None)


def test_a_void_inside_the_brain_has_about_its_volume(head):
    void = compute_distances(head, (25, -20, 25)) < 22
    expected_ml = np.count_nonzero(void) * head.grid.voxel_ml
    assert classify(head.with_data(head.data * ~void)).void_ml == pytest.approx(expected_ml, 0.25)


def test_a_stripped_brain_without_its_cerebellum_has_a_void(head, intracranial):
    brain = head.with_data(head.data * intracranial)
    remainder = brain.with_data(brain.data * (compute_distances(head, (0, -65, -50)) > 42))
    assert classify(brain).void_ml == 0
    assert classify(remainder).void_ml > 20


def test_the_fitted_template_follows_a_rotated_and_scaled_brain(head, intracranial):
    matrix = np.array([[1.1, 0, 0, 30], [0, 0.88, -0.34, -5], [0, 0.32, 0.94, 12], [0, 0, 0, 1]])
    mask = Volume(intracranial, matrix @ head.affine)
    template = fit_template(mask)
    points = template.grid.to_world(np.argwhere(template.data > 0))
    indices = np.rint(mask.grid.to_indices(points)).astype(int)
    indices = indices.clip(0, np.array(intracranial.shape) - 1)
    assert intracranial[tuple(indices.T)].mean() > 0.95
    assert len(points) * template.grid.voxel_ml == pytest.approx(
        np.count_nonzero(intracranial) * mask.grid.voxel_ml, rel=0.08
    )
