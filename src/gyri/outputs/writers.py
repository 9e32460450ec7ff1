"""The content of a result's files."""

import copy
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
lazy import torch

from gyri.core import log_notice
from gyri.core.case import Source
from gyri.core.record import Record, Segmentation, StoredGrid, round_matrix
from gyri.core.volume import Volume
from gyri.errors import InputError
from gyri.imaging.morphology import find_foreground
from gyri.imaging.resampling import reorient_like, resample
from gyri.io.images import (
    Image,
    encode_itk_transform,
    encode_nifti,
    read_image,
    read_labels,
    read_scan,
)
from gyri.io.records import ResultPaths
from gyri.outputs import exports, layout
from gyri.outputs.layout import COHORT_PAGE, DICOM, MAP, PREVIEW, REPORT
from gyri.outputs.manual_edits import ManualEdit, attribute_edit_errors
from gyri.pipeline.preprocessing import erode_brain_mask
from gyri.pipeline.run import remeasure_record
from gyri.report.case_page import render_case_files
from gyri.report.images import View
lazy from gyri.inference.openvino_runtime import openvino
lazy from gyri.io.dicom_export import encode_segmentation, encode_structure_set

FREESURFER, MNI, BIDS_DSEG = "freesurfer", "mni", "bids_dseg"
DICOM_SEG, RTSTRUCT = "dicom_seg", "rtstruct"
MASK, MEASURE = "mask", "measure"
"""These two exports are named `mask:REGION` and `measure:IMAGE`."""
DICOM_TITLES = {DICOM_SEG: "DICOM-SEG", RTSTRUCT: "RTSTRUCT"}


@dataclass(frozen=True)
class Draft:
    """A result that is ready to be committed."""

    record: Record
    files: Mapping[str, bytes] = field(default_factory=dict)
    """By name."""
    volumes: Mapping[str, Volume] = field(default_factory=dict)
    """The label maps and masks among `files`, by name."""


def build_draft(
    paths: ResultPaths,
    segmentation: Segmentation,
    record: Record,
    *,
    threads: int = 1,
    map_edit: ManualEdit | None = None,
    lesion_mask: Volume | None = None,
    root_url: str = "../",
    overview_page: str = COHORT_PAGE,
) -> Draft:
    """Encode a result's files. An edited map keeps the bytes that the user saved."""
    runtime = _describe_runtime(segmentation.device)
    record = copy.replace(record, case=paths.case, runtime=runtime)
    has_brain_mask = segmentation.mask_origin != "stripped" and record.traits.output != "mask"
    optional_volumes = {
        paths.task_mask: segmentation.brain if has_brain_mask else None,
        paths.combined: segmentation.combined and segmentation.combined.labels,
        layout.get_wm_lesions_name(paths): segmentation.wm_lesions,
        layout.get_lesion_mask_name(paths): lesion_mask,
    }
    volumes = {name: volume for name, volume in optional_volumes.items() if volume}
    volumes[paths.name(MAP)] = segmentation.labels

    def encode_probabilities(region: str) -> tuple[str, bytes]:
        name = layout.get_probability_name(paths, region)
        return name, encode_nifti(segmentation.probabilities[region])

    def render_report() -> dict[str, bytes]:
        view = View.from_segmentation(segmentation.combined or segmentation)
        return _render_report(paths, record, view, root_url, overview_page)

    with ThreadPoolExecutor(threads) as pool:
        report = pool.submit(render_report)
        files = dict(zip(volumes, pool.map(encode_nifti, volumes.values()), strict=True))
        files |= pool.map(encode_probabilities, segmentation.probabilities)
        if record.settings.get("save_aligned"):
            files |= _encode_aligned_scans(paths, segmentation)
    if map_edit:
        files[paths.name(MAP)] = map_edit.content
    return Draft(record, files | report.result(), volumes)


def build_draft_without_scan(
    paths: ResultPaths, previous: Record, edit: ManualEdit, root_url: str
) -> Draft:
    """Measure an edited map alone. Files that depend on the map and the scan are left out."""
    assert previous.labels is not None
    retained_names = {
        layout.find_brain_mask_name(paths, previous),
        layout.get_wm_lesions_name(paths),
        layout.get_lesion_mask_name(paths),
        *(layout.get_probability_name(paths, region) for region in previous.volumes_ml),
        *(layout.get_aligned_scan_name(paths, sequence) for sequence in previous.scans),
        *(layout.get_transform_name(paths, sequence) for sequence in previous.scans),
    }
    record = copy.replace(
        previous,
        grid=previous.grid or _read_stored_grid(paths, previous),
        files={name: digest for name, digest in previous.files.items() if name in retained_names},
        exports=dict.fromkeys(previous.exports),
    )
    with attribute_edit_errors(edit):
        record = remeasure_record(record, edit.labels)
    labels = edit.labels.with_data(edit.labels.data.astype(np.uint8))
    files = _render_report(paths, record, View.from_labels(labels, previous.labels), root_url)
    return Draft(record, files | {paths.name(MAP): edit.content}, {paths.name(MAP): labels})


def _read_stored_grid(paths: ResultPaths, record: Record) -> StoredGrid:
    """Return the grid of the brain mask, for a record from before format 3."""
    if not (name := layout.find_brain_mask_name(paths, record)):
        raise InputError("its label map was edited, and cannot be measured without its scan")
    grid = read_labels(Source(paths.directory / name)).grid
    return StoredGrid(shape=grid.shape, affine=round_matrix(grid.affine))


def _describe_runtime(device: str) -> str:
    if device == "cpu":
        return f"openvino {openvino.__version__.partition('-')[0]}"
    return f"torch {torch.__version__}"


def _render_report(
    paths: ResultPaths, record: Record, view: View, root_url: str, overview_page: str = COHORT_PAGE
) -> dict[str, bytes]:
    report, preview = render_case_files(record, view, root_url, overview_page)
    return {paths.name(PREVIEW): preview, paths.name(REPORT): report}


def resample_aligned_scans(segmentation: Segmentation) -> dict[str, Volume]:
    """Return the scans on one grid, skull-stripped as the model saw them."""
    mask = erode_brain_mask(segmentation.brain, segmentation.mask_origin, segmentation.card)
    mask = _subdivide_thick_slices(mask, segmentation)
    aligned = {}
    for sequence, scan in segmentation.scans.items():
        values = scan.data if scan.grid.matches(mask.grid) else resample(scan, mask.grid)
        aligned[sequence] = mask.with_data(values * mask.data)
    return aligned


def _subdivide_thick_slices(labels: Volume, segmentation: Segmentation) -> Volume:
    """Resampling to thick slices would blur the scans whose slices lie elsewhere."""
    if all(scan.grid.matches(labels.grid) for scan in segmentation.scans.values()):
        return labels
    data = labels.data
    for axis, ratio in enumerate(labels.grid.spacing / segmentation.card.preparation.spacing_mm):
        data = data.repeat(max(round(ratio), 1), axis)
    is_same = data.shape == labels.data.shape
    return labels if is_same else Volume(data, labels.grid.resize_to_shape(data.shape).affine)


def _encode_aligned_scans(paths: ResultPaths, segmentation: Segmentation) -> dict[str, bytes]:
    files = {}
    for sequence, aligned in resample_aligned_scans(segmentation).items():
        files[layout.get_aligned_scan_name(paths, sequence)] = encode_nifti(aligned)
        transform = encode_itk_transform(segmentation.scans[sequence].transform)
        files[layout.get_transform_name(paths, sequence)] = transform
    labels = _subdivide_thick_slices(segmentation.labels, segmentation)
    if labels is not segmentation.labels:
        files[layout.get_aligned_labels_name(paths)] = encode_nifti(labels)
    return files


def requires_scan(export: str) -> bool:
    return export.partition(":")[0] in (DICOM_SEG, RTSTRUCT, MEASURE)


@dataclass(frozen=True)
class Exporter:
    """Derives exports from a stored result, whether it was segmented just now or long ago."""

    paths: ResultPaths
    record: Record
    scan: Image | None = None
    """The input whose grid the result is on."""
    images: Mapping[str, Image] = field(default_factory=dict)
    """The images to measure, by name."""

    def encode_export(self, export: str) -> dict[str, bytes]:
        """Return the files of one export by name, or raise InputError."""
        files = self._encode_by_ending(*export.split(":", 1))
        return {f"{self.paths.case}{ending}": content for ending, content in files.items()}

    def _encode_by_ending(self, kind: str, argument: str = "") -> exports.Files:
        record = self.record
        if kind == FREESURFER:
            wm_lesions = self._read_if_stored(layout.get_wm_lesions_name(self.paths))
            return exports.export_freesurfer(record, self._labels, wm_lesions)
        if kind == MNI:
            return self._encode_mni()
        if kind == MASK:
            return exports.export_masks(record, self._labels, [argument])
        if kind == MEASURE:
            return self._encode_statistics(argument)
        if kind == BIDS_DSEG:
            return exports.export_bids_dseg(record, self._labels)
        return self._encode_dicom(kind)

    @cached_property
    def _labels(self) -> Volume:
        labels = self._read_if_stored(self.paths.name(MAP))
        assert labels is not None
        return labels

    def _read_if_stored(self, name: str | None) -> Volume | None:
        """Read a map or mask in the result's axis order, which an editor may have changed."""
        if not name or name not in self.record.files:
            return None
        labels = read_labels(Source(self.paths.directory / name))
        grid = self.record.grid.to_grid() if self.record.grid else labels.grid
        return labels if labels.grid.matches(grid) else reorient_like(labels, grid) or labels

    def _encode_mni(self) -> exports.Files:
        files: exports.Files = {}
        for name in self.record.files:
            if name in (self.paths.name(MAP), self.paths.combined):
                volume = self._labels if name != self.paths.combined else self._read_if_stored(name)
            elif name.endswith(f"_probseg{MAP}") and name.startswith(f"{self.paths.case}_label-"):
                volume = read_image(Source(self.paths.directory / name))
            else:
                continue
            assert volume is not None
            files |= exports.export_mni(self.record, {name.removeprefix(self.paths.case): volume})
        return files

    def _encode_statistics(self, name: str) -> exports.Files:
        if name not in self.images or self.scan is None:
            log_notice(f"{self.paths.case}: was segmented or edited; measure {name} again")
            return {}
        scan, image = read_scan(self.scan), read_image(self.images[name], name)
        mask = self._read_if_stored(layout.find_brain_mask_name(self.paths, self.record))
        mask = mask.with_data(mask.data > 0) if mask else scan.with_data(find_foreground(scan.data))
        return exports.export_statistics(self.record, self._labels, scan, mask, {name: image})

    def _encode_dicom(self, kind: str) -> exports.Files:
        record, scan = self.record, self.scan
        assert record.labels and record.model
        if not (isinstance(scan, Source) and scan.series):
            log_notice(f"{record.case}: gets no {DICOM_TITLES[kind]}, since its input is not DICOM")
            return {}
        encode = encode_segmentation if kind == DICOM_SEG else encode_structure_set
        content = encode(
            scan, self._labels.data, record.labels, record.model.name, corrected=record.corrected
        )
        suffix = self.paths.suffix if kind == DICOM_SEG else kind
        return {f"_desc-{record.task}_{suffix}{DICOM}": content}
