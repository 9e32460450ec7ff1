import datetime
import logging
import shutil
import subprocess
import sys
import warnings
from pathlib import Path

import numpy as np
import pydicom
import pytest
import SimpleITK as sitk
from pydicom import uid

from gyri.core.case import Source
from gyri.core.labels import SEQUENCES
from gyri.errors import InputError
from gyri.io import dicom
from gyri.io.dicom import choose_series, classify_series
from gyri.io.dicom_export import encode_segmentation
from gyri.io.images import read_scan
from gyri.io.model_files import load_task
from scans import (
    PATIENT,
    assert_same_scan,
    make_dataset,
    make_dicom_slices,
    make_enhanced_dicom,
    make_noise_volume,
    reorder_axes,
    save_dicom,
)

TUMOR = load_task("tumor").labels

SCAN = make_noise_volume()


def compress_slices(slices, syntax):
    for image in slices:
        image.compress(syntax)
    return slices


def make_rescaled_slices():
    slices = make_dicom_slices(SCAN.with_data(SCAN.data * 2 + 10))
    for image in slices:
        image.RescaleSlope, image.RescaleIntercept = 0.5, -5
    return slices


def make_deflated_slices():
    slices = make_dicom_slices(SCAN)
    for image in slices:
        image.file_meta.TransferSyntaxUID = uid.DeflatedExplicitVRLittleEndian
    return slices


def make_slices_without(keyword):
    slices = make_dicom_slices(SCAN)
    for image in slices:
        delattr(image, keyword)
    return slices


def make_truncated_slices():
    slices = make_dicom_slices(SCAN)
    slices[3].PixelData = slices[3].PixelData[:50]
    return slices


SCOUT = SCAN.with_data(SCAN.data[:, :, :3])
FORMS = {
    "classic": lambda: make_dicom_slices(SCAN),
    "sagittal": lambda: make_dicom_slices(reorder_axes(SCAN, "PIL")),
    "copies": lambda: (slices := make_dicom_slices(SCAN)) + slices[:3],
    "localiser": lambda: make_dicom_slices(SCAN, 2) + make_dicom_slices(SCOUT, 1),
    "planning image": lambda: (
        make_dicom_slices(reorder_axes(SCAN, "PIL"))[:1] + make_dicom_slices(SCAN, EchoTime=10)
    ),
    "phase images": lambda: (
        make_dicom_slices(
            make_noise_volume(seed=1), ImageType=["ORIGINAL", "PRIMARY", "PHASE MAP", "P"]
        )
        + make_dicom_slices(SCAN, ImageType=["ORIGINAL", "PRIMARY", "M_FFE", "M"])
    ),
    "raw data": lambda: (
        make_dicom_slices(SCAN, SOPClassUID=uid.RawDataStorage)[:1] + make_dicom_slices(SCAN)
    ),
    "rescaled": make_rescaled_slices,
    "deflated": make_deflated_slices,
    "rle": lambda: compress_slices(make_dicom_slices(SCAN), uid.RLELossless),
    "interleaved frames": lambda: make_enhanced_dicom(
        (s := make_dicom_slices(SCAN))[::2] + s[1::2]
    ),
}
T1_TIMING = {"EchoTime": 10, "RepetitionTime": 500}
INVALID_SERIES = {
    "unevenly spaced": lambda: (s := make_dicom_slices(SCAN))[:5] + s[6:],
    "single slice": lambda: make_dicom_slices(SCAN)[:1],
    "modality is CT": lambda: make_dicom_slices(SCAN, Modality="CT"),
    "colours": lambda: make_dicom_slices(SCAN, SamplesPerPixel=3),
    "ImagePositionPatient is missing": lambda: make_slices_without("ImagePositionPatient"),
    "truncated": make_truncated_slices,
    "share a position": lambda: make_dicom_slices(SCAN) + make_dicom_slices(SCAN),
    "differ in orientation": lambda: (
        make_dicom_slices(SCAN) + make_dicom_slices(reorder_axes(SCAN, "PIL"))
    ),
    "over the limit": lambda: make_dicom_slices(SCAN, Rows=60000, Columns=60000),
    "frames, over the limit": lambda: make_dicom_slices(SCAN, NumberOfFrames=10**7),
    "--series NUMBER from 1 .* 2 ": lambda: (
        make_dicom_slices(SCAN, 1, **T1_TIMING) + make_dicom_slices(SCAN, 2, **T1_TIMING)
    ),
    "1a .*TE 10 ms.* 1b ": lambda: (
        make_dicom_slices(SCAN, **T1_TIMING) + make_dicom_slices(SCAN, EchoTime=90)
    ),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_encoding_gives_the_same_volume(form, tmp_path):
    directory = save_dicom(FORMS[form](), tmp_path / "study" / "series").parent
    (directory / "README.txt").write_text("exported")
    assert_same_scan(read_scan(Source(directory)), SCAN)
    archive = Path(shutil.make_archive(tmp_path / "study", "zip", directory))
    assert_same_scan(read_scan(Source(archive)), SCAN)


def test_jpeg_lossless(tmp_path):
    slices = make_rescaled_slices()
    for image in slices:
        plane = sitk.GetImageFromArray(image.pixel_array)
        sitk.WriteImage(plane, tmp_path / "a.dcm", True, imageIO="GDCMImageIO", compressor="JPEG")
        image["PixelData"] = pydicom.dcmread(tmp_path / "a.dcm")["PixelData"]
        image.file_meta.TransferSyntaxUID = uid.JPEGLosslessSV1
    assert_same_scan(read_scan(Source(save_dicom(slices, tmp_path / "study"))), SCAN)


def test_jpeg_ls(tmp_path):
    """pydicom cannot encode it, so the slices take the pixels of pydicom's own sample."""
    samples = Path(pydicom.__file__).parent / "data/test_files"
    expected = pydicom.dcmread(samples / "MR_small.dcm").pixel_array.T[..., None].repeat(5, axis=2)
    slices = make_dicom_slices(SCAN.with_data(expected))
    for image in slices:
        image["PixelData"] = pydicom.dcmread(samples / "MR_small_jpeg_ls_lossless.dcm")["PixelData"]
        image.file_meta.TransferSyntaxUID = uid.JPEGLSLossless
    np.testing.assert_array_equal(read_scan(Source(save_dicom(slices, tmp_path))).data, expected)


@pytest.mark.parametrize("cause", INVALID_SERIES)
def test_invalid_series_is_rejected_with_its_cause(cause, tmp_path):
    with pytest.raises(InputError, match=cause):
        read_scan(Source(save_dicom(INVALID_SERIES[cause](), tmp_path)))


@pytest.mark.parametrize("limit", ["MAX_DICOM_FILES", "MAX_ZIP_BYTES", "MAX_INFLATED_DICOM_BYTES"])
def test_limits_of_a_zip(limit, tmp_path, monkeypatch):
    archive = shutil.make_archive(
        tmp_path / "a", "zip", save_dicom(make_deflated_slices(), tmp_path / "a")
    )
    monkeypatch.setattr(dicom, limit, 5)
    with pytest.raises(InputError, match="limit"):
        read_scan(Source(Path(archive)))


@pytest.mark.parametrize(
    "tags",
    [
        [
            {"SeriesDescription": d}
            for d in ("AX T2 FLAIR", "T1 SE pre", "Ax T1 SE +C", "t2_tse_tra")
        ],
        [
            {"EchoTime": 120, "RepetitionTime": 9000, "InversionTime": 2500},
            T1_TIMING,
            T1_TIMING | {"ContrastBolusAgent": "Gadovist"},
            {"EchoTime": 100, "RepetitionTime": 4000},
        ],
    ],
)
def test_series_are_selected_by_their_tags(tags, tmp_path):
    for number, series_tags in enumerate([*tags, {"SeriesDescription": "DWI T2 trace"}], 1):
        save_dicom(make_dicom_slices(SCAN, number, **series_tags), tmp_path)
    series = dicom.list_series(tmp_path)
    keys = {name: s.key for name, s in choose_series(series, SEQUENCES, {}).items()}
    assert keys == {"flair": "1", "t1": "2", "t1ce": "3", "t2": "4"}
    assert choose_series(series, SEQUENCES, {"t2": "5"})["t2"].key == "5"
    with pytest.raises(InputError, match="no single series matches"):
        choose_series(series, SEQUENCES, {"t2": "9"})


@pytest.mark.parametrize(
    ("description", "timing", "sequence"),
    [
        ("t2_tirm_tra_dark-fluid", (90, 9000, 2500, "SE"), "flair"),
        ("t2_space_dark-fluid", (), "flair"),
        ("t2_spc_sag", (390, 5000, 1800, "SE"), "flair"),
        ("FLAIR", (125, 11000, 0, "SE"), "flair"),
        ("T1 AX FLAIR +C", (), "t1ce"),
        ("AX FLAIR", (20, 2000, 800, "SE"), "t1"),
        ("t1_mprage", (3, 2300, 900, "GR"), "t1"),
        ("AX T2", (10, 500, 0, "SE"), "t1"),
        ("pd+t2_tse", (12, 3000, 0, "SE"), None),
        ("AX T2", (20, 700, 0, "GR"), None),
        ("t2_ci3d", (3, 6, 0, "GR"), None),
        ("b0", (90, 6000, 0, "EP"), None),
        ("gre_field_mapping", (4.9, 400, 0, "GR"), None),
        ("", (4.9, 400, 0, "GR"), None),
        ("", (3, 8, 450, "GR"), "t1"),
        ("B0_map", (3, 20, 0, "GR"), None),
        ("ASSET cal", (2, 150, 0, "GR"), None),
        ("Ax T1 FSPGR ASSET", (3, 8, 0, "GR"), "t1"),
        ("3D FIESTA", (2, 5, 0, "GR"), None),
        ("t1_mp2rage_sag_INV1", (3, 5000, 700, "GR"), None),
        ("t1_mp2rage_sag_INV2", (3, 5000, 2500, "GR"), None),
        ("t1_mp2rage_sag_T1_Images", (3, 5000, 0, "GR"), None),
        ("t1_mp2rage_sag_UNI_Images", (3, 5000, 0, "GR"), "unit1"),
        ("t2_space_dir", (320, 7500, 3000, "SE"), None),
        ("T1 POST-OP", (10, 500, 0, "SE"), "t1"),
        ("T1 PRE-OP +C", (10, 500, 0, "SE"), "t1ce"),
        ("T1 post-op post", (10, 500, 0, "SE"), "t1ce"),
        ("T1 non-contrast", (10, 500, 0, "SE"), "t1"),
        ("T1 postGd", (10, 500, 0, "SE"), "t1ce"),
        ("3D FLAIR", (350, 4800, 1380, "SE"), "flair"),
        ("sub-01_T1w", (3, 2300, 900, "GR"), "t1"),
        ("T1 POST SUB", (10, 500, 0, "SE"), None),
        *((name, (), None) for name in ("T2W_FFE", "t2_fl2d_tra_hemo", "t2_swi3d")),
        *((name, (4, 25, 0, "GR"), None) for name in ("Mag_Images", "TOF_3D", "3-pl Loc")),
    ],
)
def test_timing_outranks_a_name(description, timing, sequence):
    keywords = "EchoTime", "RepetitionTime", "InversionTime", "ScanningSequence"
    header = make_dataset(
        SeriesDescription=description, **dict(zip(keywords, timing, strict=False))
    )
    assert classify_series(dicom.Series("1", [dicom.Frame(Path(), header)], False)) == sequence


@pytest.mark.parametrize(
    ("agent", "sequence"),
    [("NO CONTRAST", "t1"), ("N/A", "t1"), ("None", "t1"), ("-", "t1"), ("10 ml Dotarem", "t1ce")],
)
def test_contrast_agent_tag(agent, sequence):
    header = make_dataset(ContrastBolusAgent=agent, **T1_TIMING)
    assert classify_series(dicom.Series("1", [dicom.Frame(Path(), header)], False)) == sequence


@pytest.mark.parametrize("is_private", [False, True])
def test_spin_echo_with_a_b_value_is_no_t2(is_private, tmp_path):
    for number, b_value in enumerate((1000.0, 0.0), 1):
        slices = make_dicom_slices(
            SCAN, number, EchoTime=90, RepetitionTime=4000, ScanningSequence="SE"
        )
        for image in slices[1:]:
            if is_private:
                block = image.private_block(0x2001, "Philips Imaging DD 001", create=True)
                block.add_new(0x03, "FL", b_value)
            else:
                image.DiffusionBValue = b_value
        save_dicom(slices, tmp_path)
    assert choose_series(dicom.list_series(tmp_path), SEQUENCES, {})["t2"].key == "2"


def test_named_t1_outranks_unnamed_gradient_echo(tmp_path):
    timing = {"EchoTime": 3, "RepetitionTime": 8, "ScanningSequence": "GR"}
    for number, description in enumerate(("Series 1", "Sag T1"), 1):
        save_dicom(
            make_dicom_slices(SCAN, number, SeriesDescription=description, **timing), tmp_path
        )
    assert choose_series(dicom.list_series(tmp_path), ["t1"], {})["t1"].key == "2"


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize(
    ("date", "time", "expected"),
    [
        ("20200131", "1015", datetime.datetime(2020, 1, 31, 10, 15)),
        ("20200131", "ANON", datetime.datetime(2020, 1, 31)),
        ("00000000", "1015", None),
    ],
)
def test_acquisition_time(date, time, expected):
    frame = dicom.Frame(Path(), make_dataset(StudyDate=date, StudyTime=time))
    assert dicom.Series("1", [frame], False).acquisition_time == expected


def test_an_enhanced_file_keeps_its_timing_in_groups(tmp_path):
    (image,) = make_enhanced_dicom(make_dicom_slices(SCAN, SeriesDescription="T2"))
    image.SharedFunctionalGroupsSequence = [
        make_dataset(
            MREchoSequence=[make_dataset(EffectiveEchoTime=120.0)],
            MRTimingAndRelatedParametersSequence=[make_dataset(RepetitionTime=9000)],
            MRModifierSequence=[make_dataset(InversionTimes=[2500.0])],
        )
    ]
    assert list(choose_series(dicom.list_series(save_dicom([image], tmp_path)), SEQUENCES, {})) == [
        "flair"
    ]


def test_the_late_echo_of_a_dual_echo_scan_is_its_t2(tmp_path):
    for echo in (12, 96):
        save_dicom(make_dicom_slices(SCAN, EchoTime=echo, RepetitionTime=3000), tmp_path)
    assert choose_series(dicom.list_series(tmp_path), SEQUENCES, {})["t2"].key == "1b"


def test_two_patients_are_not_made_into_one_exam(tmp_path):
    save_dicom(make_dicom_slices(SCAN, 1, SeriesDescription="FLAIR"), tmp_path)
    save_dicom(make_dicom_slices(SCAN, 2, SeriesDescription="T2", PatientID="other"), tmp_path)
    with pytest.raises(InputError, match="different patients"):
        choose_series(dicom.list_series(tmp_path), SEQUENCES, {})


def test_nothing_identifying_is_written(run, brain, tmp_path):
    directory = save_dicom(make_dicom_slices(brain), tmp_path / "Quux_Zed")
    output = tmp_path / "out"
    status, *printed = run("tissue", directory, "-o", output, "--name", "s1", "--dicom-seg")
    assert status == 0
    (directory / "IM40").unlink()
    status, *failure = run("tissue", directory, "-o", output, "--name", "s2")
    assert status == 1
    written = [p for p in output.rglob("*") if p.is_file() and p.suffix != ".dcm"]
    everything = "".join([*printed, *failure, *(f"{p} {p.read_bytes()}" for p in written)])
    for secret in ("Quux_", "Quux^", PATIENT["PatientID"], PATIENT["PatientBirthDate"]):
        assert secret not in everything
    assert pydicom.dcmread(output / "s1/s1_desc-tissue_dseg.dcm").PatientID == PATIENT["PatientID"]


def test_a_series_description_is_shown_but_not_stored(run, tmp_path):
    for number in (1, 2):
        save_dicom(make_dicom_slices(SCAN, number, SeriesDescription="T1 Quux"), tmp_path / "study")
    with pytest.raises(InputError, match="2 is 'T1 Quux'"):
        read_scan(Source(tmp_path / "study"))
    assert run("tissue", tmp_path / "study", "-o", tmp_path / "out")[0] == 1
    written = b"".join(p.read_bytes() for p in (tmp_path / "out").rglob("*") if p.is_file())
    assert b"--series NUMBER from 1" in written
    assert b"Quux" not in written


def test_the_libraries_do_not_repeat_a_name_and_no_filter_stays(tmp_path, caplog):
    with warnings.catch_warnings(action="ignore"):
        slices = make_dicom_slices(SCAN, PatientName="Quux", SeriesInstanceUID="Quux")
        source = Source(save_dicom(slices, tmp_path))
    caplog.clear()
    with warnings.catch_warnings(record=True, action="always") as caught:
        before = list(warnings.filters)
        encode_segmentation(source, (read_scan(source).data % 4).astype("u1"), TUMOR, "tumor")
        assert warnings.filters == before
    assert "Quux" not in caplog.text + str([str(image.message) for image in caught])
    assert not logging.getLogger("pydicom").filters


def test_importing_the_reader_adds_no_warnings_filter():
    script = (
        "import warnings, pydicom, gyri.io.images; before = list(warnings.filters);"
        "import gyri.io.dicom_export; assert warnings.filters == before"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
