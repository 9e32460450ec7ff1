"""Exports of synthetic results, each read back with another program."""

import copy
import csv
import io

import nibabel as nib
import numpy as np
import pytest
import SimpleITK as sitk
from hypothesis import given, settings
from hypothesis import strategies as st
from nibabel.affines import apply_affine
from nilearn import image as nilearn_image
from nilearn.datasets import load_mni152_brain_mask
from nilearn.maskers import NiftiLabelsMasker
from scipy import ndimage

import gyri
from gyri.core.labels import MASS, LabelSet
from gyri.core.record import Lesion, Record
from gyri.core.volume import Volume
from gyri.errors import InputError, UsageError
from gyri.io.model_files import load_task
from gyri.outputs import exports
from gyri.pipeline.mni import fit_mni_affine
from scans import make_transform, reorder_axes, save_volume, to_image

ANATOMY = load_task("anatomy").labels.with_mass(250)
TISSUE = load_task("tissue").labels.with_mass(4)
TUMOR = load_task("tumor").labels
SPACE = "_space-MNI152NLin2009cAsym"
TO_SCANNER = make_transform((20, -8, 12), (30, -50, 80)) @ np.diag([0.9, 0.95, 0.85, 1])


def build_record(task, label_set, labels, **fields):
    volumes = label_set.measure_volumes_ml(labels) | fields.pop("volumes_ml", {})
    identity = {"case": "case", "task": task, "status": "ok", "version": "0"}
    return Record(**identity, labels=label_set, volumes_ml=volumes, **fields)


def write_files(files, directory):
    for ending, content in files.items():
        (directory / f"case{ending}").write_bytes(content)
    return {ending: directory / f"case{ending}" for ending in files}


def parse_table(content, delimiter="\t"):
    return list(csv.DictReader(io.StringIO(content.decode()), delimiter=delimiter))


def read_voxels(path):
    return sitk.GetArrayFromImage(sitk.ReadImage(path)).T


@pytest.fixture(scope="module")
def anatomy(head):
    """The bundled model's map of Colin27, tilted and in another voxel order."""
    image = gyri.segment_anatomy(to_image(head)).image
    labels = Volume(np.asarray(image.dataobj), image.affine)
    return reorder_axes(Volume(labels.data, TO_SCANNER @ labels.affine), "PIL")


@pytest.fixture(scope="module")
def anatomy_record(anatomy):
    return build_record("anatomy", ANATOMY, anatomy, mni_affine=fit_mni_affine(anatomy).tolist())


@pytest.fixture
def tumor():
    data = np.zeros((12, 14, 16), np.uint8)
    data[2:10, 2:12, 2:14], data[3:8, 3:9, 3:9], data[4:6, 4:6, 4:6] = 2, 3, 1
    return Volume(data, make_transform((10, 0, 5)) @ np.diag([1.0, 1.5, 2.0, 1.0]))


def paint_ball(labels, mni_position, radius_mm=6):
    points = labels.grid.to_world(np.moveaxis(np.indices(labels.grid.shape), 0, -1))
    return np.linalg.norm(points - apply_affine(TO_SCANNER, mni_position), axis=-1) < radius_mm


# FreeSurfer


def test_aseg_has_freesurfer_ids_on_the_correct_sides(anatomy, anatomy_record, tmp_path):
    paths = write_files(exports.export_freesurfer(anatomy_record, anatomy, None), tmp_path)
    aseg = read_voxels(paths["_desc-aseg_dseg.nii.gz"])
    np.testing.assert_array_equal(aseg > 0, anatomy.data > 0)
    expected = {"right_hippocampus": 53, "left_hippocampus": 17, "left_thalamus": 10}
    expected |= {"right_precuneus": 42, "right_cerebellum_cortex": 47, "brain_stem": 16}
    for name, value in expected.items():
        assert set(aseg[anatomy.data == ANATOMY.values[name]]) == {value}
    to_colin = np.linalg.inv(TO_SCANNER) @ anatomy.affine
    for row in parse_table(paths["_desc-aseg_dseg.tsv"].read_bytes()):
        indices = np.argwhere(aseg == int(row["index"]))
        voxel_volume = 1000 * len(indices) * anatomy.grid.voxel_ml
        assert float(row["volume_mm3"]) == pytest.approx(voxel_volume, rel=0.002)
        if len(indices) and row["name"].startswith(("Left", "Right")):
            x_mm = apply_affine(to_colin, indices.mean(axis=0))[0]
            assert (x_mm < 0) == row["name"].startswith("Left")


def test_vermis_is_split_at_the_midline(anatomy, anatomy_record):
    aseg = exports.convert_to_aseg(anatomy_record, anatomy, None).data
    indices = np.argwhere(np.isin(anatomy.data, (71, 72, 73)))
    x_mm = apply_affine(np.linalg.inv(TO_SCANNER) @ anatomy.affine, indices)[:, 0]
    assert set(aseg[*indices[x_mm < -3].T]) == {8}
    assert set(aseg[*indices[x_mm > 3].T]) == {47}


def test_aseg_labels_lesions_and_masses(anatomy):
    data = anatomy.data.copy()
    left_mass, right_mass = (paint_ball(anatomy, (x, 20, 20)) for x in (-30, 30))
    data[left_mass | right_mass] = ANATOMY.values[MASS]
    labels = anatomy.with_data(data)
    lesions = paint_ball(anatomy, (-26, -20, 30), 10) | paint_ball(anatomy, (0, -28, -30), 4)
    record = build_record("anatomy", ANATOMY, labels)
    aseg = exports.convert_to_aseg(record, labels, labels.with_data(lesions)).data
    assert (set(aseg[left_mass]), set(aseg[right_mass])) == ({25}, {57})
    np.testing.assert_array_equal(aseg == 77, lesions & (data == 45))
    files = exports.export_freesurfer(record, labels, labels.with_data(lesions))
    volumes = {r["name"]: float(r["volume_mm3"]) for r in parse_table(files["_desc-aseg_dseg.tsv"])}
    assert volumes["WM-hypointensities"] > 1000
    assert volumes["WM-hypointensities"] + volumes["Left-Cerebral-White-Matter"] == pytest.approx(
        1000 * record.volumes_ml["left_cerebral_white_matter"]
    )


def test_cohort_table_leaves_unassessed_volumes_empty(anatomy, tmp_path):
    volumes = {"left_hippocampus": None, "right_hippocampus": 3.25, "etiv": 1500.0}
    record = build_record("anatomy", ANATOMY, anatomy, volumes_ml=volumes)
    paths = write_files(exports.export_freesurfer(record, anatomy, None), tmp_path)
    assert exports.build_cohort_tables([(record, tmp_path)]) == {}
    record = copy.replace(record, files={path.name: "" for path in paths.values()})
    [row] = parse_table(exports.build_cohort_tables([(record, tmp_path)])["aseg.csv"], ",")
    assert row["Left-Hippocampus"] == ""
    assert float(row["Right-Hippocampus"]) == 3250
    assert float(row["EstimatedTotalIntraCranialVol"]) == 1_500_000


def test_aseg_rejects_other_label_sets():
    with pytest.raises(UsageError, match="anatomy regions"):
        exports.validate_freesurfer_labels(TISSUE)


def test_aseg_rejects_a_single_hemisphere(anatomy, anatomy_record):
    labels = anatomy.with_data(anatomy.data * (anatomy.data == 45))
    with pytest.raises(InputError, match="midline"):
        exports.convert_to_aseg(anatomy_record, labels, None)


# MNI space


@settings(max_examples=10)
@given(
    st.tuples(*[st.floats(-180, 180)] * 3),
    st.tuples(*[st.floats(-200, 200)] * 3),
    st.tuples(*[st.floats(0.8, 1.05)] * 3),
)
def test_affine_is_recovered(anatomy, angles, shift, scales):
    matrix = make_transform(angles, shift) @ np.diag([*scales, 1])
    transformed = Volume(anatomy.data, matrix @ anatomy.affine)
    np.testing.assert_allclose(
        apply_affine(fit_mni_affine(transformed), transformed.grid.corners),
        apply_affine(fit_mni_affine(anatomy), anatomy.grid.corners),
        atol=1,
    )


def test_colin_is_registered_to_its_own_coordinates(anatomy, anatomy_record):
    deep_values = ANATOMY.region_values["deep_grey"]
    centroids = anatomy.grid.to_world(
        np.array(ndimage.center_of_mass(anatomy.data > 0, anatomy.data, deep_values))
    )
    errors = apply_affine(anatomy_record.mni_affine, centroids) - apply_affine(
        np.linalg.inv(TO_SCANNER), centroids
    )
    assert np.linalg.norm(errors, axis=1).mean() < 3


def test_affine_is_robust_to_a_mass_and_a_coarse_grid(anatomy, anatomy_record):
    data = np.where(paint_ball(anatomy, (35, 10, 15), 30), np.uint8(250), anatomy.data)
    coarse = Volume(data[::2, ::2, ::2], anatomy.affine @ np.diag([2, 2, 2, 1]))
    points = anatomy.grid.to_world(np.argwhere(anatomy.data)[::100])
    errors = apply_affine(fit_mni_affine(coarse) - anatomy_record.mni_affine, points)
    assert np.linalg.norm(errors, axis=1).mean() < 1


def test_no_affine_for_a_slab_a_mirror_image_or_shuffled_labels(anatomy):
    slab = np.zeros_like(anatomy.data)
    slab[:, 42:54] = anatomy.data[:, 42:54]
    shuffled = np.uint8([0, *np.random.default_rng(0).permutation(255) + 1])[anatomy.data]
    for data in (slab, anatomy.data[:, :, ::-1], shuffled, 0 * slab):
        assert fit_mni_affine(anatomy.with_data(data)) is None


def test_itk_transform_reproduces_the_mni_map(anatomy, anatomy_record, tmp_path):
    ending = "_desc-anatomy_dseg.nii.gz"
    paths = write_files(exports.export_mni(anatomy_record, {ending: anatomy}), tmp_path)
    exported = sitk.ReadImage(paths.pop(SPACE + ending))
    [transform_path] = paths.values()
    native = sitk.ReadImage(save_volume(anatomy, tmp_path / "native.nii.gz"))
    transform = sitk.ReadTransform(transform_path)
    expected = sitk.Resample(native, exported, transform, sitk.sitkNearestNeighbor)
    assert exported.GetOrigin() == (96, 132, -78)
    difference_count = np.count_nonzero(sitk.GetArrayFromImage(exported != expected))
    assert difference_count < 1e-3 * np.count_nonzero(sitk.GetArrayViewFromImage(expected))


def test_mni_maps_overlay_the_template_in_nilearn(anatomy, anatomy_record, tmp_path):
    probability = anatomy.with_data(np.float32(anatomy.data > 0))
    files = exports.export_mni(anatomy_record, {"_probseg.nii.gz": probability})
    image = nilearn_image.load_img(write_files(files, tmp_path)[f"{SPACE}_probseg.nii.gz"])
    assert image.header.get_sform(coded=True)[1] == nib.nifti1.xform_codes["mni"]
    template_mask = load_mni152_brain_mask(resolution=2)
    resampled = nilearn_image.resample_to_img(image, template_mask, "nearest").get_fdata()
    assert ((resampled > 0.1) & (resampled < 0.9)).any()
    assert template_mask.get_fdata()[resampled > 0.5].mean() > 0.97


def test_lesion_coordinates_agree_with_the_mni_map(anatomy, anatomy_record):
    ball = anatomy.with_data(paint_ball(anatomy, (-30, 20, 25), 12).astype(np.uint8))
    centre = tuple(ball.grid.to_world(np.argwhere(ball.data).mean(axis=0)))
    lesion = Lesion(volumes_ml={}, diameters_mm=(1, 1), centre_mm=centre)
    resampled = exports.resample_to_mni(anatomy_record, ball)
    expected = resampled.grid.to_world(np.argwhere(resampled.data).mean(axis=0))
    cells = exports.get_mni_cells(anatomy_record, lesion)
    assert [cells[f"mni_{axis}_mm"] for axis in "xyz"] == pytest.approx(list(expected), abs=0.5)
    assert not exports.resample_to_mni(anatomy_record, ball.with_data(0 * ball.data)).data.any()
    record = copy.replace(anatomy_record, mni_affine=None)
    assert set(exports.get_mni_cells(record, lesion).values()) == {None}
    with pytest.raises(InputError, match="no MNI affine"):
        exports.export_mni(record, {})


# Masks


@pytest.mark.parametrize(
    ("label_set", "names", "expected"),
    [
        (TUMOR, ["Whole tumour", "whole-tumor", "WholeTumor "], ["whole_tumor"]),
        (TUMOR, ["tumour_core, edema;", "3"], ["tumor_core", "oedema", "enhancing"]),
        (TISSUE, ["Gray matter", "WM"], ["gm", "wm"]),
        (ANATOMY, ["Left-Hippocampus", "47"], ["left_hippocampus", "right_hippocampus"]),
        (ANATOMY, ["Vermis, lobules I to V"], ["vermis_i_v"]),
        (ANATOMY, ["11,4"], ["fourth_ventricle", "third_ventricle"]),
    ],
)
def test_region_names_as_users_type_them(label_set, names, expected):
    assert exports.resolve_regions(label_set, names) == expected


def test_unknown_region_is_rejected_with_suggestions(tumor):
    with pytest.raises(UsageError, match=r"'left_hipocampus'; the closest are left_hippocampus"):
        exports.resolve_regions(ANATOMY, ["left_hipocampus"])
    with pytest.raises(UsageError, match="empty"):
        exports.get_mask(build_record("tumor", TUMOR, tumor), tumor, " ")


def test_masks_share_the_scan_geometry_in_simpleitk(tumor, tmp_path):
    record = build_record("tumor", TUMOR, tumor)
    files = exports.export_masks(record, tumor, ["whole_tumor", "tumor_core", "cavity"])
    paths = write_files(files, tmp_path)
    scan = sitk.ReadImage(save_volume(tumor, tmp_path / "scan.nii.gz"), sitk.sitkFloat32)
    for label, values in {"wholetumor": (1, 2, 3), "tumorcore": (1, 3), "cavity": (4,)}.items():
        mask = sitk.ReadImage(paths[f"_label-{label}_mask.nii.gz"])
        statistics = sitk.LabelStatisticsImageFilter()
        statistics.Execute(scan, mask)  # Raises unless both occupy the same physical space.
        np.testing.assert_array_equal(sitk.GetArrayFromImage(mask).T, np.isin(tumor.data, values))


def test_unassessed_region_has_no_mask(tumor, caplog):
    labels = tumor.with_data(np.where(tumor.data == 3, np.uint8(1), tumor.data))
    record = build_record("tumor", TUMOR, labels, volumes_ml={"enhancing": None})
    files = exports.export_masks(record, labels, ["enhancing", "tumor_core"])
    assert list(files) == ["_label-tumorcore_mask.nii.gz"]
    assert "enhancing was not assessed" in caplog.text
    with pytest.raises(InputError, match="not assessed"):
        exports.get_mask(record, labels, "enhancing")


def test_failed_case_cannot_be_exported(tumor):
    record = Record(case="case", task="tumor", status="failed", version="0")
    with pytest.raises(UsageError, match="no label map"):
        exports.get_mask(record, tumor, "core")


# Statistics of another image


def test_statistics_agree_with_nilearn(tumor):
    values = np.random.default_rng(0).normal(100.0 * tumor.data - 150, 10)
    image, brain_mask = tumor.with_data(values), tumor.with_data(tumor.data > 0)
    record = build_record("tumor", TUMOR, tumor)
    rows = {r["region"]: r for r in exports.measure_image(record, tumor, image, brain_mask, image)}
    for column, strategy in {
        "mean": "mean",
        "median": "median",
        "sd": "standard_deviation",
    }.items():
        masker = NiftiLabelsMasker(to_image(tumor), strategy=strategy, standardize=None)
        expected = masker.fit_transform(to_image(image)).ravel()
        assert [rows[n][column] for n in ("core", "oedema", "enhancing")] == pytest.approx(expected)
    assert rows["whole_tumor"]["median"] == pytest.approx(np.median(values[tumor.data > 0]))
    assert (rows["cavity"]["mean"], rows["cavity"]["voxel_count"]) == (None, 0)


def test_nan_voxels_reduce_coverage(tumor, tmp_path):
    values = np.where(np.indices(tumor.grid.shape)[0] < 6, 0.0007, np.nan)
    record = build_record("tumor", TUMOR, tumor)
    arguments = record, tumor, tumor, tumor.with_data(tumor.data > 0)
    files = exports.export_statistics(*arguments, {"=ADC map": tumor.with_data(values)})
    record = copy.replace(record, files={p.name: "" for p in write_files(files, tmp_path).values()})
    rows = parse_table(exports.build_cohort_tables([(record, tmp_path)])["measures.csv"], ",")
    [row] = [row for row in rows if row["region"] == "whole_tumor"]
    assert (row["image"], row["mean"], row["coverage"]) == ("'=ADC map", "0.0007", "0.5")
    with pytest.raises(UsageError, match="must differ"):
        exports.export_statistics(*arguments, {"a_b": tumor, "a-b": tumor})


@pytest.fixture(scope="module")
def tissue_arguments(head, head_result):
    labels = head.with_data(np.asarray(head_result.image.dataobj))
    return build_record("tissue", TISSUE, labels), labels, head, labels.with_data(labels.data > 0)


def test_displaced_pet_is_registered(tissue_arguments, tmp_path):
    labels = tissue_arguments[1]
    uptake = ndimage.gaussian_filter(np.float32([0, 0, 4, 1, 0])[labels.data], 1.3)
    displaced = Volume(uptake, make_transform((12, -4, 6), (20, -35, 60)) @ labels.affine)
    files = exports.export_statistics(*tissue_arguments, {"pet": displaced})
    rows = {row["region"]: row for row in parse_table(files["_meas-pet_desc-tissue_stats.tsv"])}
    for name in ("gm", "wm"):
        expected = uptake[labels.data == TISSUE.values[name]].mean()
        assert float(rows[name]["mean"]) == pytest.approx(expected, rel=0.03)
    path = write_files(files, tmp_path)["_from-pet_to-orig_mode-image_desc-tissue_xfm.txt"]
    moving = sitk.ReadImage(save_volume(displaced, tmp_path / "pet.nii.gz"))
    fixed = sitk.ReadImage(save_volume(labels, tmp_path / "labels.nii.gz"))
    resampled = sitk.GetArrayFromImage(sitk.Resample(moving, fixed, sitk.ReadTransform(path))).T
    assert np.corrcoef(resampled.ravel(), uptake.ravel())[0, 1] > 0.99


def test_unrelated_image_is_rejected(tissue_arguments):
    noise = Volume(
        np.random.default_rng(0).random((40, 48, 40)),
        make_transform(shift=-90) @ np.diag([4.5] * 3 + [1]),
    )
    with pytest.raises(InputError, match="pet: rigid registration"):
        exports.export_statistics(*tissue_arguments, {"pet": noise})


# BIDS


def test_bids_dseg_has_standard_values_in_ras_order(tumor, tmp_path):
    labels = reorder_axes(tumor, "PIL")
    record = build_record("tissue", TISSUE, labels, sequence="t1")
    image = nib.load(
        write_files(exports.export_bids_dseg(record, labels), tmp_path)["_dseg.nii.gz"]
    )
    np.testing.assert_allclose(image.affine, tumor.affine, atol=1e-4)
    np.testing.assert_array_equal(image.dataobj, np.array([0, 3, 1, 2])[tumor.data])
    other_labels = LabelSet(values={"gm": 1, "wm": 2})
    for changes in ({"sequence": "t2"}, {"task": "tumor"}, {"labels": other_labels}):
        assert exports.export_bids_dseg(copy.replace(record, **changes), labels) == {}
