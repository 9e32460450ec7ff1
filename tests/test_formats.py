import gzip
import pickle
import re
import subprocess
from pathlib import Path

import nibabel as nib
import numpy as np
import pytest
import SimpleITK as sitk

from gyri.core.case import Source
from gyri.core.volume import RAS_TO_LPS, Volume
from gyri.errors import InputError
from gyri.imaging.resampling import to_ras
from gyri.io.images import encode_nifti, read_labels, read_scan
from scans import assert_same_scan, make_noise_volume, make_transform, reorder_axes

SCAN = make_noise_volume()


def build_nifti(
    data=SCAN.data, sform=SCAN.affine, qform=SCAN.affine, kind=nib.Nifti1Header, **fields
):
    header = kind(endianness=fields.pop("endian", "<"))
    header.set_data_shape(data.shape)
    header.set_data_dtype(data.dtype)
    header.set_qform(qform, 1)
    header.set_sform(sform, 1)
    for name, value in ({"vox_offset": header.single_vox_offset} | fields).items():
        header[name] = value
    return (
        header.binaryblock
        + bytes(4)
        + data.astype(data.dtype.newbyteorder(header.endianness)).tobytes("F")
    )


def write_itk(path, compress=True):
    lps = RAS_TO_LPS @ SCAN.affine
    image = sitk.GetImageFromArray(SCAN.data.T)
    image.SetSpacing(SCAN.grid.spacing)
    image.SetDirection((lps[:3, :3] / SCAN.grid.spacing).ravel())
    image.SetOrigin(lps[:3, 3])
    sitk.WriteImage(image, path, compress)
    return path


def get_rejection(path):
    with pytest.raises(InputError) as caught:
        read_scan(Source(path))
    assert str(caught.value).startswith(str(path))
    assert "\n" not in str(caught.value)
    return str(caught.value).removeprefix(str(path))


METRES = np.diag([1e-3, 1e-3, 1e-3, 1]) @ SCAN.affine
FORMS = {
    "plain.nii": build_nifti(),
    "packed.nii.gz": gzip.compress(build_nifti()),
    "UPPER.NII.GZ": gzip.compress(build_nifti()),
    "packed_inside.nii": gzip.compress(build_nifti()),
    "two.nii": build_nifti(kind=nib.Nifti2Header),
    "big_endian.nii": build_nifti(endian=">"),
    "double.nii": build_nifti(SCAN.data.astype("f8")),
    "five_axes.nii": build_nifti(SCAN.data[..., None, None]),
    "slope.nii": build_nifti(SCAN.data * 2 - 100, scl_slope=0.5, scl_inter=50),
    "zero_slope.nii": build_nifti(scl_slope=0),
    "metres.nii": build_nifti(sform=METRES, qform=METRES, xyzt_units=1),
    "stale_qform.nii": build_nifti(qform=make_transform((9, 0, 0)) @ SCAN.affine, sform_code=2),
    "impossible_quaternion.nii": build_nifti(quatern_b=0.9, quatern_c=0.9),
    "nan_qform.nii": build_nifti(qoffset_x=np.nan),
    "negative_pixdim.nii": build_nifti(pixdim=[1, -1, 1.5, 2, 1, 1, 1, 1]),
    "empty_sform.nii": build_nifti(sform=np.zeros((4, 4))),
    "qform_only.nii": build_nifti(sform=np.eye(4), sform_code=0),
    "freesurfer.mgz": gzip.compress(nib.MGHImage(SCAN.data, SCAN.affine).to_bytes()),
}


@pytest.mark.parametrize("name", FORMS)
def test_every_encoding_round_trips_on_its_grid(name, tmp_path):
    (tmp_path / name).write_bytes(FORMS[name])
    volume = read_scan(Source(tmp_path / name))
    assert_same_scan(volume, SCAN)
    (tmp_path / "out.nii.gz").write_bytes(encode_nifti(volume.with_data(volume.data.astype("u1"))))
    written = nib.load(tmp_path / "out.nii.gz")
    assert written.get_data_dtype() == np.uint8
    assert_same_scan(read_labels(Source(tmp_path / "out.nii.gz")), SCAN.with_data(SCAN.data % 256))
    for field in ("qform_code", "sform_code", "quatern_b", "srow_x") if volume.header else ():
        np.testing.assert_array_equal(written.header[field], volume.header[field])


@pytest.mark.parametrize("name", ["a.mha", "a.mhd", "a.nrrd", "a.nhdr"])
@pytest.mark.parametrize("compress", [False, True])
def test_itk_formats(name, compress, tmp_path):
    path = write_itk(tmp_path / name, compress)
    assert_same_scan(read_scan(Source(path.rename(tmp_path / name.upper()))), SCAN)


def test_nrrd_units(tmp_path):
    path = write_itk(tmp_path / "a.nrrd")
    content = path.read_bytes()
    path.write_bytes(content.replace(b"encoding", b'space units: "cm" "cm" "cm"\nencoding'))
    assert "10 x 15 x 20 mm" in get_rejection(path)
    path.write_bytes(content.replace(b"encoding", b'space units: "ft" "ft" "ft"\nencoding'))
    assert "units" in get_rejection(path)


@pytest.mark.parametrize(("orient", "axes"), [(0, "LAS"), (2, "ASL")])
def test_analyze_as_oasis_stores_it(orient, axes, tmp_path):
    stored = reorder_axes(SCAN, axes)
    header = nib.AnalyzeHeader(endianness=">")
    header.set_data_shape((*stored.data.shape, 1))
    header.set_data_dtype("i2")
    header.set_zooms((*stored.grid.spacing, 0))
    header["orient"] = bytes([orient])
    path = tmp_path / "a.hdr"
    path.write_bytes(header.binaryblock)
    assert ".img file is missing" in get_rejection(path)
    (tmp_path / "a.img").write_bytes(stored.data.astype(">i2").tobytes("F"))
    volume = read_scan(Source(path))
    np.testing.assert_array_equal(to_ras(volume).data, SCAN.data)
    assert "assumed" in volume.notes[0]
    header["orient"] = bytes([9])
    path.write_bytes(header.binaryblock)
    assert "orientation code" in get_rejection(path)


def flip_bit(content, offset):
    return content[:offset] + bytes([content[offset] ^ 16]) + content[offset + 1 :]


TEN_MM = np.diag([10.0, 10, 10, 1])
FLAT = SCAN.affine * [1, 1, 0, 1]
INVALID_FILES = [
    ("a.nii", b"", "empty"),
    ("a.nii.gz", b"<html>Sign in</html>", "not a NIfTI"),
    ("a.mgz", b"<html>Sign in</html>", "not an MGH"),
    ("a.mha", b"<html>Sign in</html>", "not a MetaImage"),
    ("a.nrrd", b"<html>Sign in</html>", "not a NRRD"),
    ("a.txt", b"notes", "holds no image"),
    ("a.zip", b"notes", "zip file"),
    ("a.tar.gz", b"notes", "unpack it first"),
    ("a.mnc", b"CDF", "convert it to NIfTI"),
    ("a.par", b"notes", ".rec file is missing"),
    ("a.nii.gz", gzip.compress(build_nifti(dim=[3, 1250, 1250, 500, 1, 1, 1, 1])), "all but blank"),
    ("a.nii", build_nifti(dim=[4, 64, 64, 64, 1200, 1, 1, 1]), "1200 volumes"),
    ("a.nii", build_nifti()[:200], "truncated"),
    ("a.nii", build_nifti()[:-9], "truncated"),
    ("a.nii.gz", gzip.compress(build_nifti())[:-900], "truncated"),
    ("a.nii.gz", flip_bit(gzip.compress(build_nifti(), 0), 999), "damaged"),
    ("a.nii", build_nifti(dim=[3, 3000, 3000, 3000, 1, 1, 1, 1]), "over the limit"),
    ("a.nii", build_nifti(dim=[3, -4, 5, 5, 1, 1, 1, 1]), "damaged"),
    ("a.nii", build_nifti(vox_offset=1e12), "damaged"),
    ("a.nii", build_nifti(datatype=77), "damaged"),
    ("a.nii", build_nifti(SCAN.data[:, :, :1]), "not a 3D volume"),
    ("a.nii", build_nifti(np.stack([SCAN.data] * 3, -1)), "3 volumes"),
    ("a.nii", build_nifti(SCAN.data.astype("c8")), "complex"),
    ("a.nii", build_nifti(SCAN.data * 0), "blank"),
    ("a.nii", build_nifti(SCAN.data * np.nan), "blank"),
    ("a.nii", build_nifti(SCAN.data % 2), "not a scan"),
    ("a.nii", build_nifti(qform_code=0, sform_code=0), "no orientation"),
    ("a.nii", build_nifti(qform=SCAN.affine * [-1, 1, 1, 1]), "left and right"),
    ("a.nii", build_nifti(qform=SCAN.affine * [1.2, 1, 1, 1]), "voxel size"),
    ("a.nii", build_nifti(sform=FLAT, qform_code=0), "degenerate"),
    ("a.nii", build_nifti(xyzt_units=1), "units"),
    ("a.nii", build_nifti(np.resize(SCAN.data, (91, 109, 91)), TEN_MM, TEN_MM), "field of view"),
    ("a.nrrd", b"NRRD0004\ntype: short\ndimension: 3\nsizes: 4 4 4\n\n", "no orientation"),
]


@pytest.mark.parametrize(
    ("name", "content", "cause"), INVALID_FILES, ids=[f[2] for f in INVALID_FILES]
)
def test_invalid_file_is_rejected_with_its_cause(name, content, cause, tmp_path):
    (tmp_path / name).write_bytes(content)
    assert cause in get_rejection(tmp_path / name)


@pytest.mark.parametrize("name", ["a.mha", "a.nrrd"])
@pytest.mark.parametrize("compress", [False, True])
def test_invalid_itk_file_is_rejected(name, compress, tmp_path):
    path = write_itk(tmp_path / name, compress)
    content = path.read_bytes()
    path.write_bytes(content[:-500])
    assert "truncated" in get_rejection(path)
    path.write_bytes(content.replace(b"10 12 14", b"3000 3000 3000"))
    assert "over the limit" in get_rejection(path)
    path.write_bytes(content.replace(b"10 12 14", b"1000 1000 1000"))
    assert "all but blank" in get_rejection(path)
    if compress:
        path.write_bytes(flip_bit(content, len(content) - 700))
        assert "damaged" in get_rejection(path)


PAR_SAMPLE = Path(nib.__file__).parent / "tests/data/phantom_EPI_asc_CLEAR_2_1.PAR"
PAR_OFFCENTRE, PAR_ORIENTATION = slice(19, 22), 25


def write_parrec(directory, edit_rows=lambda rows: None, slice_step=1):
    """Write the first of the three volumes in nibabel's sample, with an edited slice table."""
    lines = re.sub(r"(dynamics +: +)3", r"\g<1>1", PAR_SAMPLE.read_text()).splitlines()
    rows = np.array([line.split() for line in lines if re.match(r" +\d+ +1 +1 ", line)], object)
    edit_rows(rows)
    general = [line for line in lines if line.startswith(("#", "."))]
    (directory / "a.PAR").write_text("\n".join([*general, *map(" ".join, rows)]))
    slices = np.fromfile(PAR_SAMPLE.with_suffix(".REC"), "<u2").reshape(-1, 64 * 64)[:9]
    slices[::slice_step].tofile(directory / "a.rec")
    return directory / "a.PAR"


def test_parrec_with_reversed_slices_is_not_mirrored(tmp_path):
    def reverse_offcentres(rows):
        rows[:, PAR_OFFCENTRE] = rows[::-1, PAR_OFFCENTRE].copy()

    expected = read_scan(Source(write_parrec(tmp_path)))
    assert_same_scan(read_scan(Source(write_parrec(tmp_path, reverse_offcentres, -1))), expected)


def test_parrec_without_offcentres_notes_the_assumption(tmp_path):
    path = write_parrec(tmp_path, lambda rows: rows[:, PAR_OFFCENTRE].fill("0.00"))
    assert "assumed" in read_scan(Source(path)).notes[0]


def test_parrec_with_inconsistent_geometry_is_rejected(tmp_path):
    path = write_parrec(tmp_path, lambda rows: rows[:3, PAR_ORIENTATION].fill("2"))
    assert "differ in orientation" in get_rejection(path)
    path = write_parrec(tmp_path, lambda rows: rows[4, PAR_OFFCENTRE].fill("50.00"))
    assert "offcentres contradict" in get_rejection(path)


def test_parrec(tmp_path):
    assert "3 volumes" in get_rejection(PAR_SAMPLE)
    header, voxels = write_parrec(tmp_path), tmp_path / "a.rec"
    expected, actual = nib.load(PAR_SAMPLE, scaling="fp"), read_scan(Source(header))
    np.testing.assert_allclose(actual.data, expected.get_fdata()[..., 0], rtol=1e-6)
    np.testing.assert_allclose(actual.affine, expected.affine)
    voxels.write_bytes(bytes(99))
    assert "truncated" in get_rejection(header)
    header.write_text("\n".join(header.read_text().splitlines()[:-3]))
    assert "PAR header is truncated" in get_rejection(header)
    header.write_text("<html>Sign in</html>")
    assert "not a PAR header" in get_rejection(header)


def test_a_clone_keeps_the_models_line_ends():
    command = ["git", "check-attr", "text", "src/gyri/models/survey/graph.xml"]
    root = Path(__file__).parent.parent
    if not (root / ".git").exists():
        pytest.skip("not a clone")
    assert subprocess.check_output(command, cwd=root, text=True).split()[-1] == "unset"


def test_missing_files(tmp_path):
    assert "No such file" in get_rejection(tmp_path / "a.nii")
    write_itk(tmp_path / "a.mhd", compress=False).with_suffix(".raw").unlink()
    assert "missing" in get_rejection(tmp_path / "a.mhd")


def test_label_maps_are_rounded_but_not_made_from_fractions():
    labels = Volume((SCAN.data % 3) * np.float32(0.9999), SCAN.affine)
    np.testing.assert_array_equal(
        read_labels(nib.Nifti1Image(labels.data, np.eye(4))).data, SCAN.data % 3
    )
    for data, cause in ((labels.data / 2, "fractions"), (-SCAN.data, "outside")):
        with pytest.raises(InputError, match=cause):
            read_labels(nib.Nifti1Image(data, np.eye(4)))


def test_free_text_in_a_header_is_not_passed_on(tmp_path):
    (tmp_path / "a.nii").write_bytes(
        build_nifti(descrip=b"Quux", aux_file=b"Quux", db_name=b"Quux")
    )
    assert b"Quux" not in gzip.decompress(encode_nifti(read_scan(Source(tmp_path / "a.nii"))))


def test_an_alias_replaces_every_path_of_an_error(tmp_path):
    path = write_itk(tmp_path / "Quux.mhd", compress=False)
    path.with_suffix(".raw").unlink()
    with pytest.raises(InputError) as caught:
        read_labels(Source(path), "mask")
    error = pickle.loads(pickle.dumps(caught.value))  # As it comes from a cluster's worker.
    assert error.format_for_storage() == f"{path}: its voxel file is missing: Quux.raw"
    assert (
        error.with_context("elsewhere").format_for_storage("s1")
        == "s1 (mask): its voxel file is missing"
    )


@pytest.mark.parametrize("mask", ["Quux.nii", "Quux.mhd"])
def test_a_named_case_stores_no_path_of_a_bad_mask(mask, run, tmp_path):
    scan, output = write_itk(tmp_path / "a.mha"), tmp_path / "out"
    write_itk(tmp_path / "Quux.mhd", compress=False).with_suffix(".raw").unlink()
    assert run("tissue", scan, "-o", output, "--name", "s1", "--mask", tmp_path / mask)[0] != 0
    assert not any(b"Quux" in p.read_bytes() for p in output.rglob("*") if p.is_file())
