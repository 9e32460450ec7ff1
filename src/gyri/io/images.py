"""Reading every supported image format as a validated volume, and writing NIfTI.

nibabel parses the NIfTI, Analyze and MGH headers. Its loader is not used: it trusts declared
sizes, skips the gzip checksum, ignores units and invents missing orientations.
"""

import io
import math
import re
import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import IO, Any

import nibabel as nib
import numpy as np
from isal import igzip, isal_zlib
from nibabel import orientations, parrec
from nibabel.freesurfer import mghformat
from nibabel.spatialimages import HeaderDataError
lazy import pydicom
lazy import SimpleITK as sitk

from gyri.core.case import Source
from gyri.core.volume import RAS_TO_LPS, Array, Volume
from gyri.errors import InputError
from gyri.io import (
    MAX_HEADER_BYTES,
    check_compression_ratio,
    check_length,
    check_volume_count,
    check_voxel_count,
)
from gyri.io.names import UNSUPPORTED_SUFFIXES, find_file_pair, get_image_suffix
lazy from gyri.io import dicom

Image = Source | Any
"""A stored volume, or a nibabel image."""

MIN_SLICES = 4
SPACING_RANGE_MM = (0.05, 15.0)
# No scanner's field of view exceeds 550 mm a side (166 L). Brain and spine, stitched, are longer.
MAX_FIELD_OF_VIEW_L, MAX_EXTENT_MM = 170, 1200
MIN_SCAN_LEVELS = 12
MAX_LABEL = 65535
MAX_ROUGHNESS_RATIO = 0.95
MAX_TEXT_HEADER_BYTES = 1_000_000
POSITION_TOLERANCE_MM = 0.05
DIRECTION_TOLERANCE = 1e-3
CORRUPTION_ERRORS: tuple[Any, ...] = (
    EOFError,
    isal_zlib.error,
    igzip.BadGzipFile,
    HeaderDataError,
    mghformat.MGHError,
)
NIFTI_MILLIMETRES_PER_UNIT = {1: 1000.0, 3: 0.001}
ITK_MILLIMETRES_PER_UNIT = {"": 1, "mm": 1, "cm": 10, "m": 1000, "um": 1e-3, "microns": 1e-3}
# Analyze's `orient` field. Third parties, not the format, say which side is left.
ANALYZE_AXES = {0: "LAS", 1: "LSA", 2: "ASL", 3: "LPS", 4: "LIA", 5: "AIL"}
GEOMETRY_FIELDS = (
    *("dim_info", "pixdim", "xyzt_units", "qform_code", "sform_code"),
    *("quatern_b", "quatern_c", "quatern_d", "qoffset_x", "qoffset_y", "qoffset_z"),
    *("srow_x", "srow_y", "srow_z"),
)


@contextmanager
def attribute_errors(source: object, role: str = "") -> Iterator[None]:
    """Convert any error from reading `source` into an InputError with its path and `role`."""
    path = source if isinstance(source, Source | Path | str) else "the image"
    try:
        yield
    except (InputError, *CORRUPTION_ERRORS, OSError, KeyError, ValueError, OverflowError) as error:
        raise _convert_to_input_error(error).with_context(path, role) from error


def _convert_to_input_error(error: Exception) -> InputError:
    if isinstance(error, InputError):
        return error
    if isinstance(error, OSError) and error.strerror:
        return InputError(error.strerror)
    if isinstance(error, (*CORRUPTION_ERRORS, OSError)):
        return InputError("the file is truncated or damaged", private=str(error))
    return InputError("the header is damaged", private=repr(error))


def read_image(image: Image, role: str = "") -> Volume:
    """Read any 3D image with its values as stored, NaN included."""
    with attribute_errors(image, role):
        return _read_volume(image)


def read_scan(image: Image, role: str = "") -> Volume:
    with attribute_errors(image, role):
        volume = _read_volume(image)
        volume = _correct_overflow(volume)
        data = _replace_non_finite(volume.data)
        step = max(round((data.size / 100_000) ** (1 / 3)), 1)
        if len(np.unique(data[::step, ::step, ::step])) < MIN_SCAN_LEVELS:
            levels = 1 if data.min() == data.max() else len(np.unique(data))
            if levels == 1:
                raise InputError("the image is blank: every voxel has the same value, or none")
            if levels < MIN_SCAN_LEVELS:
                raise InputError(f"has only {levels} values: a mask or label map, not a scan")
        return replace(volume, data=data)


def read_labels(image: Image, role: str = "") -> Volume:
    with attribute_errors(image, role):
        volume = _read_volume(image)
        data = volume.data
        if data.dtype.kind == "f":
            # Labels saved through a scaled header come back as 0.9999.
            data = np.rint(np.nan_to_num(data))
            if np.abs(data - np.nan_to_num(volume.data)).max() > 0.05:
                raise InputError("holds fractions, so it is not a label map")
        if data.min() < 0 or data.max() > MAX_LABEL:
            raise InputError(f"holds values outside 0 to {MAX_LABEL}, so it is not a label map")
        return replace(volume, data=data.astype(np.min_scalar_type(int(data.max())), copy=False))


def _read_volume(image: Image) -> Volume:
    if not isinstance(image, Source):
        return _validate_volume(from_nibabel(image), None)
    if image.in_memory:
        return _validate_volume(image.in_memory, None)
    if image.path.stat().st_size == 0 and not image.path.is_dir():
        raise InputError("the file is empty")
    suffix = None if image.path.is_dir() else get_image_suffix(image.path)
    if suffix in UNSUPPORTED_SUFFIXES:
        raise InputError(f"gyri does not read {suffix} files; convert it to NIfTI")
    if suffix:
        return _validate_volume(READERS[suffix](image), image.channel)
    return _validate_volume(read_dicom(image), None)


def _validate_volume(volume: Volume, channel: int | None) -> Volume:
    data = volume.data
    if data.dtype.kind not in "buif":
        raise InputError("its voxels are colours or complex numbers, not plain intensities")
    if data.ndim < 3 or min(data.shape[:3]) < MIN_SLICES:
        raise InputError(f"is {' x '.join(map(str, data.shape))} voxels: not a 3D volume")
    data = data.reshape(*data.shape[:3], -1)
    check_volume_count(data.shape[3], channel)
    volume = replace(volume, data=data[..., channel or 0])
    spacing = volume.grid.spacing
    if not np.isfinite(volume.affine).all() or volume.grid.voxel_ml * 1e3 <= 0.5 * spacing.prod():
        raise InputError("the header's geometry is degenerate: its axes do not span a volume")
    extent = spacing * volume.grid.shape
    if (
        not SPACING_RANGE_MM[0] <= spacing.min() <= spacing.max() <= SPACING_RANGE_MM[1]
        or extent.max() > MAX_EXTENT_MM
        or extent.prod() / 1e6 > MAX_FIELD_OF_VIEW_L
    ):
        voxel, field = (" x ".join(f"{mm:.4g}" for mm in sides) for sides in (spacing, extent))
        raise InputError(
            f"voxels of {voxel} mm, in a field of view of {field} mm, cannot be a head scan's; "
            "check the header's voxel size and units"
        )
    return volume


def _correct_overflow(volume: Volume) -> Volume:
    """Converters confuse signed and unsigned 16-bit values. Return the smoother reading."""
    data = volume.data
    if data.dtype.kind not in "iu" or data.itemsize != 2:
        return volume
    other = data.view(data.dtype.str.translate(str.maketrans("iu", "ui")))
    roughness, other_roughness = (
        np.abs(np.diff(x[:, ::5, ::5].astype("f4"), axis=0)).sum() for x in (data, other)
    )
    if other_roughness >= MAX_ROUGHNESS_RATIO * roughness:
        return volume
    note = f"its values had overflowed as {data.dtype.name}, and were read as {other.dtype.name}"
    return replace(volume, data=other, notes=(*volume.notes, note))


def _replace_non_finite(data: Array) -> Array:
    """Set NaN and infinities to 0: some tools write NaN outside the brain."""
    if data.dtype.kind != "f":
        return data
    with np.errstate(over="ignore"):
        data = data.astype(np.float32, copy=False)
    finite = np.isfinite(data)
    return data if finite.all() else np.where(finite, data, np.float32(0))


def read_nifti(source: Source) -> Volume:
    header_path = voxel_path = source.path
    if get_image_suffix(source.path) not in (".nii", ".nii.gz"):
        header_path, voxel_path = find_file_pair(source.path, ".hdr", ".img")
    with _open_decompressed(header_path) as file:
        header = _parse_header(file.read(nib.Nifti2Header.sizeof_hdr))
    offset = header.get_data_offset()
    if header_path == voxel_path:
        offset = offset or header.single_vox_offset
    data = _read_voxels(voxel_path, header, offset, source.channel)
    if isinstance(header, nib.Nifti1Header):
        return _make_nifti_volume(data, header)
    note = "Analyze files do not say which side is left; the usual convention was assumed"
    return Volume(data, _compute_analyze_affine(header), notes=(note,))


def read_mgh(source: Source) -> Volume:
    with _open_decompressed(source.path) as file:
        block = file.read(mghformat.header_dtype.itemsize)
    if len(block) < mghformat.header_dtype.itemsize or block[:4] != b"\0\0\0\1":
        raise InputError("not an MGH image")
    if not np.frombuffer(block, mghformat.header_dtype)["goodRASFlag"][0] > 0:
        raise InputError("the header gives no orientation")
    header: Any = mghformat.MGHHeader(block, check=False)
    data = _read_voxels(source.path, header, header.get_data_offset(), source.channel)
    return Volume(data, header.get_affine())


def from_nibabel(image: Any) -> Volume:
    check_voxel_count(image.shape)
    check_volume_count(math.prod(image.shape[3:]), None)
    if image.affine is None:
        raise InputError("the image has no affine")
    if not isinstance(image.header, nib.Nifti1Header):
        return Volume(np.asarray(image.dataobj), image.affine)
    # A new image brings the header up to date with an affine that was changed in place.
    header = type(image)(image.dataobj, image.affine, image.header).header
    return _make_nifti_volume(np.asarray(image.dataobj), header)


def _make_nifti_volume(data: Array, header: Any) -> Volume:
    """Clear an invalid qform or sform if the other is valid, so that results do not inherit it."""
    if header["sform_code"] and header["qform_code"]:
        has_sform, has_qform = (_is_valid_form(form, header) for form in (_get_sform, _get_qform))
        if has_sform and not has_qform:
            header.set_qform(header.get_sform(), code=0)
        elif has_qform and not has_sform:
            header["sform_code"] = 0
    return Volume(data, _compute_nifti_affine(header), header)


def _get_sform(header: Any) -> Array:
    return np.asarray(header.get_sform())


def _get_qform(header: Any) -> Array:
    readable = header.copy()
    readable["pixdim"][0] = -1 if header["pixdim"][0] < 0 else 1  # 0 means 1, by the standard.
    return np.asarray(readable.get_qform())


def _is_valid_form(form: Callable[[Any], Array], header: Any) -> bool:
    try:
        matrix = form(header)
    except HeaderDataError, ValueError:
        return False
    return bool(np.isfinite(matrix).all() and np.linalg.det(matrix))


def _compute_nifti_affine(header: Any) -> Array:
    """Return the matrix to RAS millimetres: the sform if there is one, else the qform."""
    sform = _get_sform(header) if header["sform_code"] else None
    qform = _get_qform(header) if header["qform_code"] else None
    if sform is None and qform is None:
        raise InputError(
            "the header gives no orientation (qform_code and sform_code are 0); "
            "convert it again from the DICOM files"
        )
    if sform is not None and qform is not None:
        ratio = np.linalg.det(sform) / np.linalg.det(qform) if np.linalg.det(qform) else 1.0
        if ratio < 0:
            raise InputError(
                "its qform and sform disagree about left and right; clear the wrong one"
            )
        if abs(ratio - 1) > 0.02:
            raise InputError(
                "its qform and sform disagree about the voxel size; clear the wrong one"
            )
    affine = np.array(qform if sform is None else sform, float)
    affine[:3] *= NIFTI_MILLIMETRES_PER_UNIT.get(int(header["xyzt_units"]) % 8, 1.0)
    return affine


def to_nibabel(volume: Volume) -> Any:
    """Return a NIfTI image with the GEOMETRY_FIELDS of `volume.header`, if it has one.

    Free-text fields are dropped: they describe the scan, and may name the patient.
    """
    image_class = (
        nib.Nifti2Image if isinstance(volume.header, nib.Nifti2Header) else nib.Nifti1Image
    )
    header = image_class.header_class()
    if volume.data.dtype == bool:
        volume = volume.with_data(volume.data.view(np.uint8))
    header.set_data_shape(volume.data.shape)
    header.set_data_dtype(volume.data.dtype)
    if volume.header is None:
        header.set_xyzt_units("mm")
        header.set_qform(volume.affine, "scanner")
        header.set_sform(volume.affine, "scanner")
        if not np.allclose(header.get_qform(), volume.affine, atol=1e-3):
            header["qform_code"] = 0  # A qform cannot hold shear.
    else:
        for field in GEOMETRY_FIELDS:
            header[field] = volume.header[field]
        header["pixdim"][0] = -1 if header["pixdim"][0] < 0 else 1
    return image_class(volume.data, header.get_best_affine(), header)


def encode_nifti(volume: Volume) -> bytes:
    """Return the content of a .nii.gz file. Equal volumes give equal bytes."""
    return igzip.compress(to_nibabel(volume).to_bytes(), compresslevel=2, mtime=0)


def encode_itk_transform(matrix: Array) -> bytes:
    """Encode a RAS matrix from moving to fixed as ITK stores it: from fixed to moving, in LPS."""
    inverse = RAS_TO_LPS @ np.linalg.inv(matrix) @ RAS_TO_LPS
    numbers = " ".join(f"{number + 0:.9g}" for number in (*inverse[:3, :3].flat, *inverse[:3, 3]))
    return (
        "#Insight Transform File V1.0\n#Transform 0\nTransform: AffineTransform_double_3_3\n"
        f"Parameters: {numbers}\nFixedParameters: 0 0 0\n"
    ).encode()


def _open_decompressed(path: Path) -> IO[bytes]:
    with path.open("rb") as file:
        compressed = file.read(2) == b"\x1f\x8b"
    stream: Any = igzip.open(path) if compressed else path.open("rb")
    return stream  # type: ignore[no-any-return]


def _parse_header(block: bytes) -> Any:
    sizes = {int.from_bytes(block[:4], order) for order in ("little", "big")}
    for kind in (nib.Nifti2Header, nib.Nifti1Header, nib.AnalyzeHeader):
        if kind.sizeof_hdr in sizes and kind.may_contain_header(block):
            return kind(block[: kind.sizeof_hdr], check=False)
    if sizes & {nib.Nifti1Header.sizeof_hdr, nib.Nifti2Header.sizeof_hdr}:
        raise InputError("the file is truncated within its header")
    raise InputError("not a NIfTI or Analyze image")


def _read_voxels(path: Path, header: Any, offset: int, channel: int | None) -> Array:
    shape = [int(side) for side in header.get_data_shape()]
    check_voxel_count(shape)
    check_volume_count(math.prod(shape[3:]), channel)
    if not 0 <= offset <= MAX_HEADER_BYTES:
        raise InputError(f"the header is damaged: it puts the voxels at byte {offset}")
    dtype = header.get_data_dtype()
    size = math.prod(shape) * dtype.itemsize
    check_compression_ratio(path.stat().st_size, size)
    with _open_decompressed(path) as file:
        file.read(offset)
        content = file.read(size)
        file.read(MAX_HEADER_BYTES // 100)  # gzip checks its checksum only at the end.
    check_length(len(content), size)
    data = np.frombuffer(content, dtype).reshape(shape, order="F")
    data = data.astype(dtype.newbyteorder("="), copy=False)
    slope, intercept = header.get_slope_inter()
    if dtype.kind in "uif" and (slope not in (None, 1) or intercept):
        return data.astype(np.float32) * np.float32(slope) + np.float32(intercept or 0)
    return data


def _compute_analyze_affine(header: Any) -> Array:
    orient = int.from_bytes(header["orient"].item() or b"\0") % 48  # Some write it as a digit.
    if orient not in ANALYZE_AXES:
        raise InputError(f"its Analyze orientation code, {orient}, is not a known one")
    affine = np.zeros((4, 4))
    for column, (row, sign) in enumerate(orientations.axcodes2ornt(ANALYZE_AXES[orient])):
        affine[int(row), column] = sign * abs(header["pixdim"][column + 1])
    affine[:, 3] = [*(-affine[:3, :3] @ (header["dim"][1:4] - 1) / 2), 1]
    return affine


def read_metaimage(source: Source) -> Volume:
    path = source.path
    header, length = _read_text_header(path, rb"ElementDataFile *=.*\n", "=", "MetaImage")
    reader = _open_itk(path, "MetaImageIO")
    detached = header["elementdatafile"] != "LOCAL"
    voxel_path = path.parent / header["elementdatafile"] if detached else path
    if not voxel_path.is_file():
        raise InputError("its voxel file is missing", files=[voxel_path.name])
    size = _count_voxel_bytes(reader)
    check_compression_ratio(voxel_path.stat().st_size, size)
    with voxel_path.open("rb") as file:
        file.seek(0 if detached else length)
        content = file.read(2 * size + MAX_TEXT_HEADER_BYTES)
    # ITK ignores a failed checksum, and fills what is missing with zeros.
    if header.get("compresseddata", "").lower() == "true":
        stream = isal_zlib.decompressobj()
        content = stream.decompress(content, size + 1)
        if not stream.eof:
            raise InputError("the file is truncated or damaged: its compressed voxels do not end")
    check_length(len(content), size)
    return _read_itk(reader, 1.0)


def read_nrrd(source: Source) -> Volume:
    path = source.path
    header, _ = _read_text_header(path, rb"(?s)\ANRRD.*?(\n\r?\n|\Z)", ":", "NRRD")
    if not re.match(r"(left|right)-|(RAS|LAS|LPS)", header.get("space", ""), re.IGNORECASE):
        raise InputError("the header gives no orientation (it names no anatomical space)")
    units = set(re.findall(r'"(.*?)"', header.get("space units", '""')))
    if len(units) != 1 or not units <= set(ITK_MILLIMETRES_PER_UNIT):
        raise InputError(f"its space units, {header['space units']}, are not supported")
    reader = _open_itk(path, "NrrdImageIO")
    if not {"data file", "datafile"} & header.keys():
        check_compression_ratio(path.stat().st_size, _count_voxel_bytes(reader))
    return _read_itk(reader, ITK_MILLIMETRES_PER_UNIT[units.pop()])


def _count_voxel_bytes(reader: Any) -> int:
    one_voxel = sitk.GetArrayFromImage(sitk.Image([1, 1], reader.GetPixelID()))
    return int(math.prod(reader.GetSize()) * one_voxel.itemsize)


def _read_text_header(
    path: Path, end: bytes, separator: str, kind: str
) -> tuple[dict[str, str], int]:
    with path.open("rb") as file:
        start = file.read(MAX_TEXT_HEADER_BYTES)
    if not (match := re.search(end, start)):
        raise InputError(f"not a {kind} image")
    lines = start[: match.end()].decode(errors="replace").splitlines()
    fields = (line.partition(separator) for line in lines)
    return {key.strip().lower(): value.strip() for key, _, value in fields}, match.end()


def _open_itk(path: Path, image_io: str) -> Any:
    reader = sitk.ImageFileReader()
    reader.SetImageIO(image_io)
    reader.SetFileName(str(path))
    try:
        reader.ReadImageInformation()
    except RuntimeError as error:
        raise InputError("the header is damaged, or its voxel file is missing") from error
    check_voxel_count(reader.GetSize())
    _check_scalar_volume(reader.GetDimension(), reader.GetNumberOfComponents())
    return reader


def _check_scalar_volume(dimensions: int, components: int) -> None:
    if (dimensions, components) != (3, 1):
        raise InputError("not a single 3D volume of plain numbers")


def _read_itk(reader: Any, millimetres_per_unit: float) -> Volume:
    try:
        image = reader.Execute()
    except RuntimeError as error:
        raise InputError("the file is truncated or damaged") from error
    return from_itk(image, millimetres_per_unit)


def from_itk(image: Any, millimetres_per_unit: float = 1.0) -> Volume:
    _check_scalar_volume(image.GetDimension(), image.GetNumberOfComponentsPerPixel())
    lps = np.eye(4)
    lps[:3, :3] = np.reshape(image.GetDirection(), (3, 3)) * image.GetSpacing()
    lps[:3, 3] = image.GetOrigin()
    lps[:3] *= millimetres_per_unit
    return Volume(sitk.GetArrayFromImage(image).T, RAS_TO_LPS @ lps)


def read_parrec(source: Source) -> Volume:
    header_path, voxel_path = find_file_pair(source.path, ".par", ".rec")
    with header_path.open(encoding="latin-1") as file:
        text = file.read(MAX_HEADER_BYTES)
    if not re.search(r"image export tool\s+V4(\.[12])?\s", text):
        raise InputError("not a PAR header of version 4, 4.1 or 4.2")
    try:
        general_info, slices = parrec.parse_PAR_header(io.StringIO(text))
        if len(set(slices["slice orientation"])) > 1 or np.ptp(slices["image angulation"], 0).any():
            raise InputError("its slices differ in orientation, so they are not one volume")
        header: Any = parrec.PARRECHeader(general_info, slices)
    except (parrec.PARRECError, AttributeError, IndexError, KeyError, ValueError) as error:
        reason = "its PAR header is truncated or damaged"
        raise InputError(reason, private=" ".join(str(error).split())[:200]) from error
    shape = header.get_data_shape()
    check_voxel_count(shape)
    check_volume_count(math.prod(shape[3:]), source.channel)
    size = math.prod(map(int, shape)) * header.get_data_dtype().itemsize
    check_length(voxel_path.stat().st_size, size)
    # The floating-point values, unlike the console's, are comparable from slice to slice.
    voxels = parrec.PARRECArrayProxy(str(voxel_path), header, mmap=False, scaling="fp")
    return _orient_parrec_slices(
        Volume(np.asarray(voxels, np.float32), header.get_affine()), header
    )


def _orient_parrec_slices(volume: Volume, header: Any) -> Volume:
    """nibabel's affine assumes one slice direction. The slices' offcentres give the true one."""
    slice_count, step = volume.data.shape[2], volume.affine[:3, 2]
    offcentres = header.image_defs["image offcentre"][header.get_sorted_slice_indices()]
    steps = np.diff(offcentres[:slice_count] @ parrec.PSL_TO_RAS[:3, :3].T, axis=0)
    if not steps.any():
        note = "its PAR header gives no slice positions; the usual slice direction was assumed"
        return replace(volume, notes=(note,))
    tolerance = max(POSITION_TOLERANCE_MM, 0.05 * float(np.linalg.norm(step)))
    if np.abs(steps - step).max() <= tolerance:
        return volume
    if np.abs(steps + step).max() > tolerance:
        raise InputError(
            "its slices' offcentres contradict the PAR header's orientation or spacing; "
            "export it again as DICOM or NIfTI"
        )
    return replace(volume, data=volume.data[:, :, ::-1])


def read_dicom(source: Source) -> Volume:
    with dicom.suppress_dicom_warnings():
        frames, affine = arrange_frames(dicom.find_series(source))
        header = frames[0].header
        shape = (int(header.Columns), int(header.Rows), len(frames))
        check_voxel_count(shape)
        indices_by_file: dict[int, list[int]] = defaultdict(list)
        for index, frame in enumerate(frames):
            indices_by_file[id(frame.header)].append(index)
        data = np.empty(shape, np.float32, order="F")
        for indices in indices_by_file.values():
            pixels = _decode_pixels(frames[indices[0]].file).reshape(-1, shape[1], shape[0])
            for index in indices:
                slope, intercept = (
                    frames[index].get_value(keyword, "PixelValueTransformationSequence")
                    for keyword in ("RescaleSlope", "RescaleIntercept")
                )
                stored = pixels[frames[index].index].T
                data[:, :, index] = stored * float(slope or 1) + float(intercept or 0)
        is_inverted = header.get("PhotometricInterpretation") == "MONOCHROME1"
    return Volume(data.max() - data if is_inverted else data, affine)


def arrange_frames(series: dicom.Series) -> tuple[list[dicom.Frame], Array]:
    """Return the frames in spatial order, and the affine of (column, row, frame) indices."""
    if (modality := series.header.get("Modality") or "MR") != "MR":
        raise InputError(f"its modality is {modality}, not MR")
    if int(series.header.get("SamplesPerPixel") or 1) != 1:
        raise InputError("its pixels are colours, not plain intensities")
    if len(series.frames) < 2:
        raise InputError("is a single slice: not a 3D volume")
    positions = _collect_vectors(series, "ImagePositionPatient", "PlanePositionSequence")
    directions = _collect_vectors(series, "ImageOrientationPatient", "PlaneOrientationSequence")
    spacings = _collect_vectors(series, "PixelSpacing", "PixelMeasuresSequence")
    sizes = {(frame.header.Rows, frame.header.get("Columns")) for frame in series.frames}
    spread = max(np.ptp(directions, axis=0).max(), np.ptp(spacings, axis=0).max())
    if spread > DIRECTION_TOLERANCE or len(sizes) > 1:
        raise InputError("its slices differ in orientation or size, so they are not one volume")
    along_row, along_column = np.median(directions, axis=0).reshape(2, 3)
    order = np.argsort(positions @ np.cross(along_row, along_column))
    positions = positions[order]
    gaps = np.linalg.norm(np.diff(positions, axis=0), axis=1)
    if gaps.min() < POSITION_TOLERANCE_MM / 2:
        raise InputError("several slices share a position: the series holds more than one volume")
    step, origin = np.polyfit(np.arange(len(order)), positions, 1)
    errors = positions - origin - np.arange(len(order))[:, None] * step
    if np.abs(errors).max() > max(POSITION_TOLERANCE_MM, 0.02 * np.median(gaps)):
        raise InputError(
            f"its slices are unevenly spaced ({gaps.min():.2f} to {gaps.max():.2f} mm): "
            "some are missing"
        )
    lps = np.eye(4)
    row_spacing, column_spacing = spacings[0]
    lps[:3] = np.array([along_row * column_spacing, along_column * row_spacing, step, origin]).T
    return [series.frames[index] for index in order], RAS_TO_LPS @ lps.round(8)


def _collect_vectors(series: dicom.Series, keyword: str, group: str) -> Array:
    values = [frame.get_value(keyword, group) for frame in series.frames]
    if not all(values):
        raise InputError(f"its slices have no geometry: {keyword} is missing")
    return np.array(values, float)


def _decode_pixels(file: dicom.File) -> Array:
    try:
        with file.open("rb") as stream:
            dataset = pydicom.dcmread(stream)
        # pydicom's decoders for these are under the GPL, or lack wheels for the newest Python.
        uid = pydicom.uid
        syntaxes = uid.JPEGLossless, uid.JPEGLosslessSV1, uid.JPEGExtended12Bit
        if dataset.file_meta.TransferSyntaxUID in (*syntaxes, *uid.JPEGLSTransferSyntaxes):
            return _decode_with_itk(dataset)
        return np.asarray(dataset.pixel_array)
    except (*dicom.CORRUPTION_ERRORS, AttributeError, RuntimeError, ValueError) as error:
        raise InputError("a slice is truncated, damaged or in an unknown compression") from error


def _decode_with_itk(dataset: pydicom.Dataset) -> Array:
    # ITK gets the pixels alone: it would apply a rescaling, and the rest names the patient.
    anonymous = pydicom.Dataset(dataset.group_dataset(0x0028))
    for keyword in ("RescaleSlope", "RescaleIntercept"):
        anonymous.pop(keyword, None)
    anonymous.file_meta, anonymous["PixelData"] = dataset.file_meta, dataset["PixelData"]
    anonymous.SOPClassUID, anonymous.PhotometricInterpretation = (
        pydicom.uid.MRImageStorage,
        "MONOCHROME2",
    )
    with tempfile.TemporaryDirectory() as directory:
        path = Path(directory, "pixels.dcm")
        anonymous.save_as(path, enforce_file_format=True)
        return np.asarray(sitk.GetArrayFromImage(sitk.ReadImage(path, imageIO="GDCMImageIO")))


READERS: dict[str, Callable[[Source], Volume]] = {
    **dict.fromkeys((".nii", ".nii.gz", ".hdr", ".hdr.gz", ".img", ".img.gz"), read_nifti),
    **dict.fromkeys((".mgz", ".mgh"), read_mgh),
    **dict.fromkeys((".mha", ".mhd"), read_metaimage),
    **dict.fromkeys((".nrrd", ".nhdr"), read_nrrd),
    **dict.fromkeys((".par", ".rec"), read_parrec),
}
