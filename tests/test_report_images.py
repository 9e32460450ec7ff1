"""The arrays, still images and size of a report, without a browser."""

import copy
import io

import numpy as np
import pytest
from PIL import Image
from scipy.ndimage import distance_transform_edt

from gyri.core.volume import Volume
from gyri.io.model_files import load_task
from gyri.report import format_diameters
from gyri.report.case_page import render_case_files
from gyri.report.images import ORANGE, SKY_BLUE, View, assign_label_colours, render_preview
from report_fixtures import SPACING, make_change_image, make_tumour_record, make_tumour_view


def decode_image(content):
    return np.array(Image.open(io.BytesIO(content)).convert("RGB"))


def make_head_view(shape, spacing_mm, sequences):
    """Return an ellipsoid of white noise, which compresses worse than any scan."""
    offsets = np.ix_(*(np.linspace(-1, 1, size, dtype="f4") ** 2 for size in shape))
    mask = Volume(np.asfortranarray(sum(offsets) < 1), np.diag([*spacing_mm, 1]))
    noise = mask.with_data(np.random.default_rng(0).normal(100, 10, shape[::-1]).astype("i2").T)
    labels = mask.with_data(mask.data.astype("u1"))
    return View.from_volumes(
        dict.fromkeys(sequences, noise), labels, load_task("tumor").labels, mask
    )


def test_scans_are_blank_beyond_the_brain_margin():
    view = make_tumour_view()
    distance_mm = distance_transform_edt(~view.brain_mask, SPACING)
    for scan in view.generate_grey_scans():
        assert scan.voxels[(distance_mm > 0) & (distance_mm <= 3)].all()
        assert not scan.voxels[distance_mm > 7].any()


def test_preview_puts_the_left_of_the_brain_on_the_left():
    view = make_tumour_view().focus_on(make_tumour_record().lesions[0].centre_mm)
    view = copy.replace(view, is_outlined=True)
    axial_width = view.grid.shape[0] * SPACING[0] * 2
    axial = decode_image(render_preview(view))[:, : int(axial_width)]
    columns = np.nonzero((axial == view.colours[2]).all(axis=-1))[1]
    assert 0 < columns.max() < 0.5 * axial_width
    assert view.describe_plane(0) == "Sagittal, left side"


def test_report_of_four_noisy_sequences_at_1_mm_is_under_5_mb():
    view = make_head_view((150, 185, 155), (1, 1, 1), ("flair", "t1", "t1ce", "t2"))
    assert view.grid.shape == view.frame.box_shape
    assert len(render_case_files(make_tumour_record(), view).report) < 5_000_000


def test_report_says_when_it_is_downsampled(monkeypatch):
    record, arguments = make_tumour_record(), ((60, 60, 10), (0.5, 0.5, 5), ["t1"])
    assert b"Every slice" in render_case_files(record, make_head_view(*arguments)).report
    monkeypatch.setattr("gyri.report.images.MAX_VOXEL_COUNT", 1000)
    report = render_case_files(record, make_head_view(*arguments)).report.decode()
    assert "Downsampled to 1 \N{MULTIPLICATION SIGN} 1 \N{MULTIPLICATION SIGN} 5 mm" in report


def test_empty_map_without_a_scan_has_a_report():
    labels = Volume(np.zeros((8, 8, 8), "u1"), np.eye(4))
    record = copy.replace(make_tumour_record(), lesions=(), overview=None)
    report = render_case_files(record, View.from_labels(labels, record.labels)).report
    assert b"No lesion was found" in report
    assert b"Sequence: No scan" in report


@pytest.mark.parametrize(("diameter_mm", "expected"), [(9.6, "9.6"), (9.96, "9.9"), (10, "10.0")])
def test_diameter_is_never_rounded_up_to_the_threshold(diameter_mm, expected):
    assert format_diameters([diameter_mm]) == expected


def test_change_image_has_a_row_for_each_part():
    rows = np.split(decode_image(make_change_image()), 2)
    has_colour = [[(row == c).all(axis=-1).any() for c in (ORANGE, SKY_BLUE)] for row in rows]
    assert has_colour == [[True, False], [False, True]]


def test_anatomy_labels_have_distinct_colours_with_the_right_side_darker():
    colours = assign_label_colours(load_task("anatomy").labels)
    assert len(set(colours.values())) == len(colours)
    assert sum(colours["right_hippocampus"]) < 0.75 * sum(colours["left_hippocampus"])
