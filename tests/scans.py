"""Small inputs that the tests make for themselves."""

import csv

import nibabel as nib
import numpy as np
import pydicom
from pydicom import uid
from scipy.spatial.transform import Rotation

from gyri.core.volume import RAS_TO_LPS, Volume
from gyri.imaging.resampling import to_ras

PATIENT = {"PatientName": "Quux^Zed", "PatientID": "ID77123", "PatientBirthDate": "19510203"}


def make_transform(degrees=(0, 0, 0), shift=(0, 0, 0)):
    matrix = np.eye(4)
    matrix[:3, :3] = Rotation.from_euler("xyz", degrees, degrees=True).as_matrix()
    matrix[:3, 3] = shift
    return matrix


def make_noise_volume(shape=(10, 12, 14), seed=0):
    """Every voxel and side differs, so any mix-up of axes shows."""
    data = np.random.default_rng(seed).integers(1, 4000, shape).astype("i2")
    return Volume(data, make_transform((10, -5, 8), (-20, 7, 30)) @ np.diag([1.0, 1.5, 2.0, 1.0]))


def to_image(volume):
    image = nib.Nifti1Image(volume.data, volume.affine)
    image.set_qform(volume.affine, "scanner")
    return image


def save_volume(volume, path):
    path.parent.mkdir(parents=True, exist_ok=True)
    to_image(volume).to_filename(path)
    return path


def reorder_axes(volume, axes):
    change = nib.orientations.ornt_transform(
        nib.io_orientation(volume.affine), nib.orientations.axcodes2ornt(axes)
    )
    image = to_image(volume).as_reoriented(change)
    return Volume(np.asarray(image.dataobj), image.affine)


def assert_same_scan(actual, expected):
    actual, expected = to_ras(actual), to_ras(expected)
    np.testing.assert_array_equal(actual.data, expected.data)
    np.testing.assert_allclose(actual.affine, expected.affine, atol=2e-3)


def compute_dice(first, second):
    return (
        2 * np.count_nonzero(first & second) / (np.count_nonzero(first) + np.count_nonzero(second))
    )


def read_rows(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def make_dataset(**tags):
    result = pydicom.Dataset()
    result.update(tags)
    return result


def make_dicom_slices(volume, number=1, **tags):
    lps, spacing = RAS_TO_LPS @ volume.affine, volume.grid.spacing
    shared = PATIENT | {
        "SOPClassUID": uid.MRImageStorage,
        "Modality": "MR",
        "StudyInstanceUID": "1.2.3",
        "FrameOfReferenceUID": "1.2.4",
        "SeriesInstanceUID": f"1.2.3.{number}",
        "SeriesNumber": number,
        "StudyDate": "20200101",
        "ImageOrientationPatient": (lps[:3, :2] / spacing[:2]).T.ravel().round(8).tolist(),
        "PixelSpacing": spacing[[1, 0]].round(6).tolist(),
        "SliceThickness": round(spacing[2], 6),
        "Columns": volume.data.shape[0],
        "Rows": volume.data.shape[1],
        "SamplesPerPixel": 1,
        "PhotometricInterpretation": "MONOCHROME2",
        "BitsAllocated": 16,
        "BitsStored": 16,
        "HighBit": 15,
        "PixelRepresentation": 1,
    }
    slices = []
    for index in range(volume.data.shape[2]):
        instance = make_dataset(**shared | tags, SOPInstanceUID=uid.generate_uid())
        instance.ImagePositionPatient = (lps @ [0, 0, index, 1])[:3].round(6).tolist()
        instance.add_new("PixelData", "OW", volume.data[:, :, index].T.astype("<i2").tobytes())
        instance.file_meta = pydicom.dataset.FileMetaDataset()
        instance.file_meta.TransferSyntaxUID = uid.ExplicitVRLittleEndian
        slices.append(instance)
    return slices


def make_enhanced_dicom(slices):
    """One multi-frame file, with its geometry given per frame."""
    groups = [
        make_dataset(
            PlanePositionSequence=[
                make_dataset(ImagePositionPatient=instance.ImagePositionPatient)
            ],
            PlaneOrientationSequence=[
                make_dataset(ImageOrientationPatient=instance.ImageOrientationPatient)
            ],
            PixelMeasuresSequence=[
                make_dataset(
                    PixelSpacing=instance.PixelSpacing, SliceThickness=instance.SliceThickness
                )
            ],
        )
        for instance in slices
    ]
    combined = slices[0]
    combined.PixelData = b"".join(instance.PixelData for instance in slices)
    del combined.ImagePositionPatient, combined.ImageOrientationPatient, combined.PixelSpacing
    combined.SOPClassUID = uid.EnhancedMRImageStorage
    combined.NumberOfFrames, combined.PerFrameFunctionalGroupsSequence = len(slices), groups
    return [combined]


def save_dicom(slices, directory):
    directory.mkdir(parents=True, exist_ok=True)
    for instance in slices:
        instance.save_as(
            directory / f"IM{len(list(directory.iterdir()))}", enforce_file_format=True
        )
    return directory


def make_phantom(seed, side=32):
    """Three nested shells that brighten inwards, and their labels."""
    random = np.random.default_rng(seed)
    offsets = np.indices((side,) * 3) - side / 2 - random.uniform(-1, 1, (3, 1, 1, 1))
    radius = np.linalg.norm(offsets, axis=0) / (side * random.uniform(0.38, 0.44))
    labels = np.digitize(-radius, [-1, -0.8, -0.55]).astype("u1")
    scan = (100 * labels + random.normal(0, 8, labels.shape)) * (labels > 0)
    return Volume(scan.astype("f4"), np.eye(4)), Volume(labels, np.eye(4))


def write_phantoms(root, count=4, roles=("t1", "seg")):
    for number in range(count):
        for role, volume in zip(roles, make_phantom(number), strict=True):
            save_volume(volume, root / f"p{number}" / f"p{number}_{role}.nii.gz")
    return root
