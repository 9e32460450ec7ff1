"""DICOM-SEG and RTSTRUCT, read back by dcmqi (DCMTK), dicom3tools and plastimatch."""

import json
import shutil
import subprocess
import sysconfig
from pathlib import Path

import numpy as np
import pydicom
import pytest
import SimpleITK as sitk
from hypothesis import given
from hypothesis.extra.numpy import arrays
from matplotlib.path import Path as Polygon
from pydicom.sr.codedict import codes

from gyri.core.case import Source
from gyri.core.labels import LabelSet
from gyri.core.volume import Volume
from gyri.errors import InputError
from gyri.io.dicom_export import encode_segmentation, encode_structure_set, trace_polygons
from gyri.io.images import read_image, to_nibabel
from gyri.io.model_files import list_task_names, load_task
from scans import (
    compute_dice,
    make_dataset,
    make_dicom_slices,
    make_enhanced_dicom,
    make_phantom,
    make_transform,
    reorder_axes,
    save_dicom,
)

TUMOR, ANATOMY = (load_task(name).labels for name in ("tumor", "anatomy"))
SCRIPTS = Path(sysconfig.get_path("scripts"))
SPACING = np.diag([1.0, 1.5, 2.0, 1.0])
# Nested shells, so contours have holes. No side is a multiple of 8, so frames end within a byte.
SHELLS = make_phantom(0)[1].data[1:, 3:, :].astype("i2")
GEOMETRIES = {
    "axial": Volume(SHELLS, SPACING),
    "oblique": Volume(SHELLS, make_transform((20, -15, 8), (-20, 7, 30)) @ SPACING),
    "sagittal": reorder_axes(Volume(SHELLS, make_transform((4, 0, 3)) @ SPACING), "PIL"),
}


def export_labels(encode, slices, directory, label_set=TUMOR):
    """Export the label map that `slices` hold as pixels. Return the file and the map as read."""
    source = Source(save_dicom(slices, directory / "study"))
    volume = read_image(source)
    labels = volume.with_data(volume.data.astype("u1"))
    (directory / "export.dcm").write_bytes(encode(source, labels.data, label_set, "model"))
    to_nibabel(labels).to_filename(directory / "labels.nii")
    return directory / "export.dcm", labels


def read_on_label_grid(path, directory):
    reference = sitk.ReadImage(directory / "labels.nii")
    image = sitk.Resample(sitk.ReadImage(path), reference, interpolator=sitk.sitkNearestNeighbor)
    return sitk.GetArrayFromImage(image).T > 0


def read_with_dcmqi(path):
    """Return the description of each segment that has frames, by its label."""
    options = ["--inputDICOM", path, "--outputDirectory", path.parent, "--prefix", "seg"]
    subprocess.run([SCRIPTS / "segimage2itkimage", *options], check=True, capture_output=True)
    groups = json.loads((path.parent / "seg-meta.json").read_text())["segmentAttributes"]
    return {segment["SegmentLabel"]: segment for group in groups for segment in group}


def list_validation_errors(path):
    report = subprocess.run([SCRIPTS / "dciodvfy", path], capture_output=True, text=True).stderr
    assert report.splitlines()
    return [line for line in report.splitlines() if line.startswith("Error")]


@pytest.mark.parametrize("geometry", [*GEOMETRIES, "enhanced"])
def test_segmentation_round_trips_through_dcmqi(geometry, tmp_path):
    slices = make_dicom_slices(GEOMETRIES.get(geometry, GEOMETRIES["oblique"]))
    slices = make_enhanced_dicom(slices[::2] + slices[1::2]) if geometry == "enhanced" else slices
    path, labels = export_labels(encode_segmentation, slices, tmp_path)
    segments = read_with_dcmqi(path)
    expected = {name: labels.data == TUMOR.values[name] for name in ("core", "oedema", "enhancing")}
    for name, mask in (expected | {"whole_tumor": labels.data > 0}).items():
        actual = read_on_label_grid(tmp_path / f"seg-{segments[name]['labelID']}.nrrd", tmp_path)
        np.testing.assert_array_equal(actual, mask)
    assert segments["enhancing"]["SegmentedPropertyTypeCodeSequence"]["CodeValue"] == "C113842"
    assert segments["enhancing"]["recommendedDisplayRGBValue"] == pytest.approx(
        [230, 159, 0], abs=2
    )
    assert list_validation_errors(path) == []


def test_segments_have_laterality_and_lobe_codes(tmp_path):
    names = "left_precentral_gyrus", "right_hippocampus", "brain_stem"
    values = np.array([0, *map(ANATOMY.values.get, names)], "i2")
    slices = make_dicom_slices(Volume(values[SHELLS], SPACING))
    segments = read_with_dcmqi(export_labels(encode_segmentation, slices, tmp_path, ANATOMY)[0])
    keys = "SegmentedPropertyTypeCodeSequence", "SegmentedPropertyTypeModifierCodeSequence"
    meanings = [[segments[name].get(key, {}).get("CodeMeaning") for key in keys] for name in names]
    assert meanings == [["Frontal lobe", "Left"], ["Hippocampus", "Right"], ["Brain Stem", None]]


@pytest.mark.parametrize("task", list_task_names())
def test_bundled_codes_are_in_the_standard(task):
    for code in load_task(task).labels.codes.values():
        if not code.scheme.startswith("99"):  # A private scheme.
            keyword = "".join(code.meaning.replace("-", " ").title().split())
            concepts = getattr(codes, code.scheme)
            (match,) = (name for name in concepts.dir(keyword) if name.lower() == keyword.lower())
            assert getattr(concepts, match).value == code.value


@pytest.mark.skipif(not shutil.which("plastimatch"), reason="plastimatch is not installed")
@pytest.mark.parametrize("geometry", GEOMETRIES)
def test_structure_set_round_trips_through_plastimatch(geometry, tmp_path):
    slices = make_dicom_slices(GEOMETRIES[geometry])
    path, labels = export_labels(encode_structure_set, slices, tmp_path)
    options = ["--input", path, "--fixed", tmp_path / "labels.nii"]
    options += ["--output-prefix", tmp_path / "roi"]
    subprocess.run(["plastimatch", "convert", *options], check=True, capture_output=True)
    for name, mask in {"oedema": labels.data == 2, "whole_tumor": labels.data > 0}.items():
        assert (
            compute_dice(read_on_label_grid(tmp_path / f"roi/{name}.mha", tmp_path), mask) >= 0.97
        )


@pytest.mark.parametrize("geometry", GEOMETRIES)
def test_contours_lie_in_the_slices_that_they_reference(geometry, tmp_path):
    slices = make_dicom_slices(GEOMETRIES[geometry])
    path, _ = export_labels(encode_structure_set, slices, tmp_path)
    assert list_validation_errors(path) == []
    by_uid, structure_set = {s.SOPInstanceUID: s for s in slices}, pydicom.dcmread(path)
    names = [roi.ROIName for roi in structure_set.StructureSetROISequence]
    assert names == ["core", "oedema", "enhancing", "whole_tumor"]
    for contour in structure_set.ROIContourSequence[1].ContourSequence:
        image = by_uid[contour.ContourImageSequence[0].ReferencedSOPInstanceUID]
        normal = np.cross(*np.reshape(image.ImageOrientationPatient, (2, 3)))
        offsets = np.reshape(contour.ContourData, (-1, 3)) - image.ImagePositionPatient
        np.testing.assert_allclose(offsets @ normal, 0, atol=1e-3)


@given(arrays(bool, (9, 11)).filter(np.any))
def test_polygons_contain_exactly_the_pixel_centres(mask):
    for pixels in (mask, np.pad(~mask, 1, constant_values=True)):
        centres = np.argwhere(np.ones_like(pixels)) + 0.01
        count = sum(Polygon(polygon).contains_points(centres) for polygon in trace_polygons(pixels))
        np.testing.assert_array_equal(count.reshape(pixels.shape), pixels)


@pytest.mark.parametrize("encode", [encode_segmentation, encode_structure_set])
def test_export_of_one_echo_references_its_frames(encode, tmp_path):
    pairs = zip(*map(make_dicom_slices, [GEOMETRIES["oblique"]] * 2), strict=True)
    (image,) = make_enhanced_dicom([frame for pair in pairs for frame in pair])
    for index, groups in enumerate(image.PerFrameFunctionalGroupsSequence):
        groups.MREchoSequence = [make_dataset(EffectiveEchoTime=(20, 100)[index % 2])]
    source = Source(save_dicom([image], tmp_path / "study"), series="1b")
    (tmp_path / "a.dcm").write_bytes(encode(source, np.ones(SHELLS.shape, "u1"), TUMOR, "model"))
    elements = pydicom.dcmread(tmp_path / "a.dcm").iterall()
    numbers = {element.value for element in elements if element.keyword == "ReferencedFrameNumber"}
    assert numbers == set(range(2, image.NumberOfFrames + 1, 2))


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("encode", [encode_segmentation, encode_structure_set])
@pytest.mark.parametrize(
    "tags",
    [
        {"PatientBirthDate": "***", "PatientSex": "U"},
        {"PatientBirthDate": "00000000", "StudyTime": "ANON"},
        {"SpecificCharacterSet": ["", "ISO 2022 IR 87"], "PatientName": "Yamada^Tarou=山田^太郎"},
    ],
)
def test_empty_map_of_anonymised_series_is_valid(encode, tags, tmp_path):
    slices = make_dicom_slices(Volume(np.zeros((5, 6, 7), "i2"), SPACING), **tags)
    path, _ = export_labels(encode, slices, tmp_path, LabelSet(values={"uncoded": 1}))
    assert pydicom.dcmread(path).PatientName == slices[0].PatientName
    assert list_validation_errors(path) == []


def test_series_without_frame_of_reference_is_rejected(tmp_path):
    slices = make_dicom_slices(GEOMETRIES["axial"], FrameOfReferenceUID="")
    with pytest.raises(InputError, match="FrameOfReferenceUID is missing"):
        export_labels(encode_structure_set, slices, tmp_path)
