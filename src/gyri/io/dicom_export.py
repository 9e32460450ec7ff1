"""Writing a label map as a DICOM Segmentation or an RT Structure Set.

Both refer to the source frames, and so carry the patient's tags.
"""

import datetime
import io
import itertools
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from pydicom import Dataset, FileMetaDataset, uid
from pydicom.tag import Tag
from pydicom.valuerep import DA, TM, DSfloat
lazy import contourpy

from gyri.core import __version__
from gyri.core.case import Source
from gyri.core.labels import Code, LabelSet, get_side, make_region_mask
from gyri.core.volume import RAS_TO_LPS, Array, find_bounding_box
from gyri.errors import InputError
from gyri.io.dicom import Frame, find_series, suppress_dicom_warnings
from gyri.io.images import arrange_frames

ANATOMY = Code(value="91723000", meaning="Anatomical Structure")
ABNORMAL = Code(value="49755003", meaning="Morphologically Abnormal Structure")
TISSUE = Code(value="85756007", meaning="Tissue")
BRAIN = Code(value="12738006", meaning="Brain")
SIDES = {
    "left": Code(value="7771000", meaning="Left"),
    "right": Code(value="24028007", meaning="Right"),
}
ALGORITHM_FAMILY = Code(value="123110", scheme="DCM", meaning="Artificial Intelligence")
DERIVATION = Code(value="113076", scheme="DCM", meaning="Segmentation")
SOURCE_PURPOSE = Code(
    value="121322", scheme="DCM", meaning="Source image for image processing operation"
)
# The SOP class by which a structure set refers to a study: Detached Study Management.
STUDY_SOP_CLASS = "1.2.840.10008.3.1.2.3.1"
REQUIRED_UIDS = ("StudyInstanceUID", "SeriesInstanceUID", "SOPInstanceUID", "FrameOfReferenceUID")
# These must be present even if empty. Anonymisers delete them, or leave values such as `***`,
# for which the parser raises ValueError.
COPIED_TAGS: dict[str, Callable[[Any], object]] = {
    **dict.fromkeys(("PatientID", "PatientName", "AccessionNumber", "StudyID"), str),
    **dict.fromkeys(("ReferringPhysicianName", "PositionReferenceIndicator"), str),
    **dict.fromkeys(("PatientBirthDate", "StudyDate"), DA),
    "StudyTime": TM,
    "PatientSex": ("M", "F", "O").index,
}
MAX_LONG_STRING = 64
SEG_SERIES_NUMBER, RTSTRUCT_SERIES_NUMBER = 900, 901
# sRGB to XYZ over the D65 white point, with which DCMTK and 3D Slicer convert CIELab back.
RGB_TO_XYZ = np.array(
    [[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]]
) / [[0.9505], [1.0], [1.089]]


@dataclass(frozen=True)
class Segment:
    number: int
    name: str
    values: tuple[int, ...]
    title: str
    rgb: list[int]
    """Empty if the label set has no colour for it."""
    code: Code | None

    @property
    def is_abnormal(self) -> bool:
        return bool(self.code and self.code.abnormal)

    def encode_category(self) -> list[Dataset]:
        return _encode_code(ABNORMAL if self.is_abnormal else ANATOMY if self.code else TISSUE)

    def encode_type(self) -> list[Dataset]:
        items = _encode_code(self.code or TISSUE)
        if side := get_side(self.name):
            items[0].SegmentedPropertyTypeModifierCodeSequence = _encode_code(SIDES[side])
        return items


@suppress_dicom_warnings()
def encode_segmentation(
    source: Source, labels: Array, label_set: LabelSet, model_name: str, *, corrected: bool = False
) -> bytes:
    """Return a binary DICOM-SEG. `labels` is on the grid on which `source` is read."""
    frames, affine = arrange_frames(find_series(source))
    segments = _list_segments(label_set)
    # A segmentation needs one frame, even if the map is empty.
    planes = list(_list_occupied_slices(labels, segments)) or [(segments[0], 0)]
    dimension_uid = uid.generate_uid()
    dataset = _create_instance(frames, uid.SegmentationStorage, model_name)
    dataset.update(
        _make_dataset(
            Modality="SEG",
            SeriesNumber=SEG_SERIES_NUMBER,
            ContentDate=dataset.SeriesDate,
            ContentTime=dataset.SeriesTime,
            ContentLabel="SEGMENTATION",
            ContentDescription=dataset.SeriesDescription,
            ContentCreatorName="",
            ImageType=["DERIVED", "PRIMARY"],
            SegmentationType="BINARY",
            SegmentsOverlap="YES" if len(segments) > len(label_set.values) else "NO",
            SegmentSequence=[_describe_segment(s, model_name, corrected) for s in segments],
            SamplesPerPixel=1,
            PhotometricInterpretation="MONOCHROME2",
            Columns=labels.shape[0],
            Rows=labels.shape[1],
            NumberOfFrames=len(planes),
            BitsAllocated=1,
            BitsStored=1,
            HighBit=0,
            PixelRepresentation=0,
            LossyImageCompression="00",
            DimensionOrganizationSequence=_make_sequence(DimensionOrganizationUID=dimension_uid),
            DimensionIndexSequence=[
                _make_dataset(
                    DimensionOrganizationUID=dimension_uid,
                    DimensionIndexPointer=Tag(keyword),
                    FunctionalGroupPointer=Tag(group),
                )
                for keyword, group in (
                    ("ReferencedSegmentNumber", "SegmentIdentificationSequence"),
                    ("ImagePositionPatient", "PlanePositionSequence"),
                )
            ],
            SharedFunctionalGroupsSequence=_describe_geometry(RAS_TO_LPS @ affine),
            PerFrameFunctionalGroupsSequence=_describe_frames(frames, RAS_TO_LPS @ affine, planes),
            ReferencedSeriesSequence=_make_sequence(
                SeriesInstanceUID=frames[0].header.SeriesInstanceUID,
                ReferencedInstanceSequence=_reference_instances(frames),
            ),
        )
    )
    # Frames are not padded, so only a multiple of 8 of them is sure to end on a whole byte.
    masks = (make_region_mask(labels[:, :, index].T, s.values) for s, index in planes)
    batches = itertools.batched(masks, 8, strict=False)
    pixels = b"".join(np.packbits(batch, bitorder="little").tobytes() for batch in batches)
    dataset.add_new("PixelData", "OB", pixels + bytes(len(pixels) % 2))
    return _encode_file(dataset, uid.ExplicitVRLittleEndian)


@suppress_dicom_warnings()
def encode_structure_set(
    source: Source, labels: Array, label_set: LabelSet, model_name: str, *, corrected: bool = False
) -> bytes:
    """Return an RTSTRUCT with an ROI for each non-empty segment, contoured in the source slices."""
    frames, affine = arrange_frames(find_series(source))
    dataset = _create_instance(frames, uid.RTStructureSetStorage, model_name)
    header, segments = frames[0].header, _list_segments(label_set)
    contours: dict[int, list[Dataset]] = {}
    for segment, index in _list_occupied_slices(labels, segments):
        for polygon in trace_polygons(make_region_mask(labels[:, :, index], segment.values)):
            indices = np.column_stack([polygon, np.tile([index, 1], (len(polygon), 1))])
            points = indices @ (RAS_TO_LPS @ affine)[:3].T
            contours.setdefault(segment.number, []).append(_describe_contour(points, frames[index]))
    segments = [segment for segment in segments if segment.number in contours] or segments
    series = _make_sequence(
        SeriesInstanceUID=header.SeriesInstanceUID,
        ContourImageSequence=[_reference_frame(frame) for frame in frames],
    )
    dataset.update(
        _make_dataset(
            Modality="RTSTRUCT",
            SeriesNumber=RTSTRUCT_SERIES_NUMBER,
            OperatorsName="",
            StructureSetLabel="gyri",
            StructureSetName=dataset.SeriesDescription,
            StructureSetDate=dataset.SeriesDate,
            StructureSetTime=dataset.SeriesTime,
            ApprovalStatus="UNAPPROVED",
            ReferencedFrameOfReferenceSequence=_make_sequence(
                FrameOfReferenceUID=header.FrameOfReferenceUID,
                RTReferencedStudySequence=_make_sequence(
                    ReferencedSOPClassUID=STUDY_SOP_CLASS,
                    ReferencedSOPInstanceUID=header.StudyInstanceUID,
                    RTReferencedSeriesSequence=series,
                ),
            ),
            StructureSetROISequence=[
                _make_dataset(
                    ROINumber=segment.number,
                    ReferencedFrameOfReferenceUID=header.FrameOfReferenceUID,
                    ROIName=segment.name[:MAX_LONG_STRING],
                    ROIDescription=segment.title,
                    ROIGenerationAlgorithm=_get_algorithm_type(corrected),
                )
                for segment in segments
            ],
            ROIContourSequence=[
                _make_dataset(
                    ReferencedROINumber=segment.number,
                    ROIDisplayColor=segment.rgb or None,
                    ContourSequence=contours.get(segment.number),
                )
                for segment in segments
            ],
            RTROIObservationsSequence=[
                _make_dataset(
                    ObservationNumber=segment.number,
                    ReferencedROINumber=segment.number,
                    # Whether a lesion is a target volume is a clinician's decision.
                    RTROIInterpretedType="" if segment.is_abnormal else "ORGAN",
                    ROIInterpreter="",
                    SegmentedPropertyCategoryCodeSequence=segment.encode_category(),
                    RTROIIdentificationCodeSequence=segment.encode_type(),
                )
                for segment in segments
            ],
        )
    )
    # An explicit VR would limit each ContourData to 64 kB.
    return _encode_file(dataset, uid.ImplicitVRLittleEndian)


def trace_polygons(mask: Array) -> Iterator[Array]:
    """Yield a polygon of (i, j) indices around each connected component of a 2D `mask`.

    It contains exactly the centres of the component's pixels. Holes are joined to the outer
    contour by keyholes (PS3.3 C.8.8.6.3), which readers fill alike by union and by XOR.
    """
    box = find_bounding_box(mask)
    generator = contourpy.contour_generator(z=np.pad(mask[box], 1).T, fill_type="OuterOffset")
    components: Any = generator.filled(0.5, 2)
    for points, offsets in zip(*components, strict=True):
        polygon, *holes = (points[start : end - 1] for start, end in itertools.pairwise(offsets))
        for hole in sorted(holes, key=lambda hole: hole[:, 0].min()):
            # The channel runs along a row, from the hole's first column to the nearest contour.
            hole = np.roll(hole, -hole[:, 0].argmin(), axis=0)
            is_before = (polygon[:, 1] == hole[0, 1]) & (polygon[:, 0] < hole[0, 0])
            junction = np.where(is_before, polygon[:, 0], -1).argmax()
            polygon = np.vstack([polygon[: junction + 1], hole, hole[:1], polygon[junction:]])
        steps = polygon - np.roll(polygon, 1, axis=0)
        is_corner = (steps != np.roll(steps, -1, axis=0)).any(axis=1)
        yield polygon[is_corner] + [side.start - 1 for side in box]


def _list_segments(label_set: LabelSet) -> list[Segment]:
    """Return a segment per label, and one for the first region if it is a union (whole tumour)."""
    values = {name: (value,) for name, value in label_set.values.items()}
    unions = {r: v for r, v in itertools.islice(label_set.base_regions.items(), 1) if len(v) > 1}
    return [
        Segment(
            number,
            name,
            members,
            label_set.titles.get(name) or name.replace("_", " ").capitalize(),
            list(bytes.fromhex(label_set.colours.get(name, "#")[1:])),
            label_set.get_code(name),
        )
        for number, (name, members) in enumerate([*values.items(), *unions.items()], 1)
    ]


def _list_occupied_slices(
    labels: Array, segments: Sequence[Segment]
) -> Iterator[tuple[Segment, int]]:
    present = [set(np.unique(labels[:, :, index]).tolist()) for index in range(labels.shape[2])]
    for segment, (index, values) in itertools.product(segments, enumerate(present)):
        if not values.isdisjoint(segment.values):
            yield segment, index


def _create_instance(frames: Sequence[Frame], sop_class: str, model_name: str) -> Dataset:
    """Return the modules that both formats share: a new series in the source's study."""
    header, now = frames[0].header, datetime.datetime.now()
    for keyword in REQUIRED_UIDS:
        if not all(frame.header.get(keyword) for frame in frames):
            raise InputError(f"{keyword} is missing, so no DICOM file can refer to its images")
    dataset = _make_dataset(
        SpecificCharacterSet="ISO_IR 192",
        SOPClassUID=sop_class,
        SOPInstanceUID=uid.generate_uid(),
        InstanceNumber=1,
        StudyInstanceUID=header.StudyInstanceUID,
        FrameOfReferenceUID=header.FrameOfReferenceUID,
        SeriesInstanceUID=uid.generate_uid(),
        SeriesDate=f"{now:%Y%m%d}",
        SeriesTime=f"{now:%H%M%S}",
        SeriesDescription=f"gyri {model_name}, research use only"[:MAX_LONG_STRING],
        Manufacturer="gyri",
        ManufacturerModelName="gyri",
        DeviceSerialNumber="0",
        SoftwareVersions=__version__,
    )
    for keyword, parse in COPIED_TAGS.items():
        text = str(header.get(keyword) or "")
        try:
            parse(text)
        except ValueError:
            text = ""
        setattr(dataset, keyword, text)
    return dataset


def _describe_segment(segment: Segment, model_name: str, corrected: bool) -> Dataset:
    algorithm_name = f"gyri {model_name}"[:MAX_LONG_STRING]
    return _make_dataset(
        SegmentNumber=segment.number,
        SegmentLabel=segment.name[:MAX_LONG_STRING],
        SegmentDescription=segment.title,
        SegmentedPropertyCategoryCodeSequence=segment.encode_category(),
        SegmentedPropertyTypeCodeSequence=segment.encode_type(),
        AnatomicRegionSequence=_encode_code(BRAIN) if segment.is_abnormal else None,
        RecommendedDisplayCIELabValue=_convert_to_cielab(segment.rgb) if segment.rgb else None,
        SegmentAlgorithmType=_get_algorithm_type(corrected),
        SegmentAlgorithmName=algorithm_name,
        SegmentationAlgorithmIdentificationSequence=_make_sequence(
            AlgorithmFamilyCodeSequence=_encode_code(ALGORITHM_FAMILY),
            AlgorithmName=algorithm_name,
            AlgorithmVersion=__version__,
        ),
    )


def _describe_geometry(lps_affine: Array) -> list[Dataset]:
    spacing = np.linalg.norm(lps_affine[:3, :2], axis=0)
    directions = (lps_affine[:3, :2] / spacing).T
    (slice_spacing,) = _format_decimals([np.cross(*directions) @ lps_affine[:3, 2]])
    return _make_sequence(
        PlaneOrientationSequence=_make_sequence(
            ImageOrientationPatient=_format_decimals(directions.flat)
        ),
        PixelMeasuresSequence=_make_sequence(
            PixelSpacing=_format_decimals(spacing[::-1]),
            SliceThickness=slice_spacing,
            SpacingBetweenSlices=slice_spacing,
        ),
    )


def _describe_frames(
    frames: Sequence[Frame], lps_affine: Array, planes: Sequence[tuple[Segment, int]]
) -> list[Dataset]:
    slice_groups = {}
    for index in sorted({index for _, index in planes}):
        source_image = _reference_frame(frames[index])
        source_image.PurposeOfReferenceCodeSequence = _encode_code(SOURCE_PURPOSE)
        source_image.SpatialLocationsPreserved = "YES"
        position = _format_decimals(lps_affine[:3] @ [0, 0, index, 1])
        slice_groups[index] = {
            "PlanePositionSequence": _make_sequence(ImagePositionPatient=position),
            "DerivationImageSequence": _make_sequence(
                SourceImageSequence=[source_image], DerivationCodeSequence=_encode_code(DERIVATION)
            ),
        }
    # The values of a dimension index count from 1, without gaps.
    segment_ranks = {n: rank for rank, n in enumerate(sorted({s.number for s, _ in planes}), 1)}
    slice_ranks = {index: rank for rank, index in enumerate(slice_groups, 1)}
    return [
        _make_dataset(
            FrameContentSequence=_make_sequence(
                DimensionIndexValues=[segment_ranks[segment.number], slice_ranks[index]]
            ),
            SegmentIdentificationSequence=_make_sequence(ReferencedSegmentNumber=segment.number),
            **slice_groups[index],
        )
        for segment, index in planes
    ]


def _describe_contour(points: Array, frame: Frame) -> Dataset:
    contour = _make_dataset(
        ContourImageSequence=[_reference_frame(frame)],
        ContourGeometricType="CLOSED_PLANAR",
        NumberOfContourPoints=len(points),
    )
    # As bytes, which implicit VR writes unchanged: pydicom would build an object per number.
    text = "\\".join(map(str, (points.round(4) + 0).ravel().tolist()))
    contour.add_new("ContourData", "OB", (text + " " * (len(text) % 2)).encode())
    return contour


def _reference_instances(frames: Sequence[Frame]) -> list[Dataset]:
    sop_classes = {frame.header.SOPInstanceUID: frame.header.SOPClassUID for frame in frames}
    return [
        _make_dataset(ReferencedSOPClassUID=sop_class, ReferencedSOPInstanceUID=instance)
        for instance, sop_class in sop_classes.items()
    ]


def _reference_frame(frame: Frame) -> Dataset:
    (reference,) = _reference_instances([frame])
    if "PerFrameFunctionalGroupsSequence" in frame.header:
        reference.ReferencedFrameNumber = frame.index + 1
    return reference


def _get_algorithm_type(corrected: bool) -> str:
    return "SEMIAUTOMATIC" if corrected else "AUTOMATIC"


def _convert_to_cielab(rgb: Sequence[int]) -> list[int]:
    """Return L*, a* and b* scaled to 16 bits (PS3.3 C.10.7.1.1)."""
    encoded = np.divide(rgb, 255)
    linear = np.where(encoded > 0.04045, ((encoded + 0.055) / 1.055) ** 2.4, encoded / 12.92)
    xyz = RGB_TO_XYZ @ linear
    x, y, z = np.where(xyz > (6 / 29) ** 3, np.cbrt(xyz), xyz * (29 / 6) ** 2 / 3 + 4 / 29)
    fractions = (116 * y - 16) / 100, (500 * (x - y) + 128) / 255, (200 * (y - z) + 128) / 255
    return [round(0xFFFF * min(float(fraction), 1)) for fraction in fractions]


def _format_decimals(numbers: Any) -> list[DSfloat]:
    return [DSfloat(round(float(number), 8) + 0, auto_format=True) for number in numbers]


def _encode_code(code: Code) -> list[Dataset]:
    return _make_sequence(
        CodeValue=code.value, CodingSchemeDesignator=code.scheme, CodeMeaning=code.meaning
    )


def _make_dataset(**attributes: Any) -> Dataset:
    """Return a data set of `attributes`, by keyword, without those that are None."""
    dataset = Dataset()
    for keyword, value in attributes.items():
        if value is not None:
            setattr(dataset, keyword, value)
    return dataset


def _make_sequence(**attributes: Any) -> list[Dataset]:
    return [_make_dataset(**attributes)]


def _encode_file(dataset: Dataset, transfer_syntax: uid.UID) -> bytes:
    dataset.file_meta = FileMetaDataset()
    dataset.file_meta.TransferSyntaxUID = transfer_syntax
    buffer = io.BytesIO()
    dataset.save_as(buffer, enforce_file_format=True)
    return buffer.getvalue()
