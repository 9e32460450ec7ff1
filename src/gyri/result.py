"""The results of one case and of a cohort, as Python callers receive them."""

import copy
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path
from typing import Literal

from nibabel import Nifti1Image
lazy from matplotlib.axes import Axes
lazy from matplotlib.figure import Figure

from gyri.batch import job
from gyri.batch.inputs import PathLike, Scan, to_image
from gyri.batch.options import Images, Names, Options, load_models
from gyri.core.card import ModelCard
from gyri.core.case import Source
from gyri.core.labels import LabelSet
from gyri.core.record import (
    Check,
    Fingerprint,
    Lesion,
    MaskOrigin,
    Overview,
    Record,
    Segmentation,
    VolumesMl,
    build_record,
)
from gyri.core.volume import Volume
from gyri.errors import InputError, UsageError
from gyri.io.images import read_image, to_nibabel
from gyri.io.records import ResultPaths
from gyri.outputs import exports
from gyri.outputs.layout import MAP, Claim, sanitise_name
from gyri.outputs.store import Store
from gyri.outputs.tables import (
    Row,
    build_column_stems,
    build_lesion_cells,
    build_lesion_rows,
    build_volume_rows,
)
from gyri.outputs.writers import Exporter, build_draft, resample_aligned_scans
from gyri.pipeline.preprocessing import is_human
from gyri.pipeline.run import Request
from gyri.report.images import View, plot_png, render_preview


def _to_nifti(volume: Volume) -> Nifti1Image:
    image: Nifti1Image = to_nibabel(volume)
    return image


@dataclass(frozen=True, eq=False)
class _LazyImages(Mapping[str, Nifti1Image]):
    volumes: Mapping[str, Volume]

    def __getitem__(self, name: str) -> Nifti1Image:
        return _to_nifti(self.volumes[name])

    def __iter__(self) -> Iterator[str]:
        return iter(self.volumes)

    def __len__(self) -> int:
        return len(self.volumes)


@dataclass(frozen=True, eq=False, repr=False)
class Result:
    """One case's labels, volumes and QC status. Its images are nibabel's, on the input's grid.

    Example:
        >>> result = gyri.segment_tissue("t1.nii.gz")
        >>> result.image.to_filename("labels.nii.gz")
        >>> pandas.DataFrame(result.rows)
    """

    segmentation: Segmentation
    dicom_series: Source | None = None
    """The input whose grid the result is on, if that was DICOM."""

    @property
    def labels(self) -> Volume:
        return self.segmentation.labels

    @property
    def label_set(self) -> LabelSet:
        return self.segmentation.label_set

    @property
    def brain(self) -> Volume:
        return self.segmentation.brain

    @property
    def mask_origin(self) -> MaskOrigin:
        return self.segmentation.mask_origin

    @property
    def scan(self) -> Volume:
        return self.segmentation.scan

    @property
    def probabilities(self) -> Mapping[str, Volume]:
        return self.segmentation.probabilities

    @property
    def volumes_ml(self) -> VolumesMl:
        return self.segmentation.volumes_ml

    @property
    def thickness_mm(self) -> dict[str, float | None]:
        return self.segmentation.thickness_mm

    @property
    def status(self) -> Literal["ok", "review"]:
        return self.segmentation.status

    @property
    def message(self) -> str:
        return self.segmentation.message

    @property
    def checks(self) -> tuple[Check, ...]:
        return self.segmentation.checks

    @property
    def sequence(self) -> str | None:
        return self.segmentation.sequence

    @property
    def cnr(self) -> float | None:
        return self.segmentation.cnr

    @property
    def predicted_dice(self) -> float | None:
        return self.segmentation.predicted_dice

    @property
    def uncertainty(self) -> float | None:
        return self.segmentation.uncertainty

    @property
    def lesions(self) -> tuple[Lesion, ...]:
        return self.segmentation.lesions

    @property
    def overview(self) -> Overview | None:
        return self.segmentation.overview

    @property
    def card(self) -> ModelCard:
        return self.segmentation.card

    @property
    def models(self) -> tuple[Fingerprint, ...]:
        return self.segmentation.models

    @property
    def combined(self) -> Result | None:
        """Tissue and lesions in one map, if `with_tissue` was set."""
        combined = self.segmentation.combined
        return replace(self, segmentation=combined) if combined else None

    @property
    def image(self) -> Nifti1Image:
        """The label map, with the input's header."""
        return _to_nifti(self.labels)

    @property
    def brain_image(self) -> Nifti1Image:
        return _to_nifti(self.brain)

    @property
    def probability_images(self) -> Mapping[str, Nifti1Image]:
        """By region, if `probabilities` was set."""
        return _LazyImages(self.probabilities)

    @property
    def aligned_images(self) -> Mapping[str, Nifti1Image]:
        """The registered, skull-stripped scans, by sequence."""
        return _LazyImages(resample_aligned_scans(self.segmentation))

    @property
    def rows(self) -> list[Row]:
        """One row per region."""
        percentages, thickness_mm = self._record.percent_of_icv, self.thickness_mm
        return [
            {"region": region, "volume_ml": ml, "percent_icv": percentages.get(region)}
            | ({"thickness_mm": thickness_mm.get(region)} if thickness_mm else {})
            for region, ml in self.volumes_ml.items()
        ]

    @property
    def lesion_rows(self) -> list[Row]:
        """One row per lesion, largest first."""
        record = self._record
        return [
            {"lesion": number} | build_lesion_cells(record, lesion)
            for number, lesion in enumerate(self.lesions, 1)
        ]

    @property
    def _record(self) -> Record:
        return build_record("", self.segmentation)

    @cached_property
    def _record_with_mni(self) -> Record:
        """`tissue` skips the network that the MNI affine needs, so run it on demand."""
        if self.segmentation.mni_affine or not is_human(self.card):
            return self._record
        models = load_models(Options(), "tissue")
        request = Request(self.brain if self.mask_origin == "given" else None, force=True, mni=True)
        segmentation = job.segment_scans(
            {models.main.card.sequences[0]: self.scan}, models, request
        )
        return copy.replace(self._record, mni_affine=segmentation.mni_affine)

    def get_mask(self, region: str) -> Nifti1Image:
        """Return a binary mask of a label or group.

        Args:
            region: A name or an id. Commas separate several, whose union is returned.

        Example:
            >>> gyri.segment_anatomy("t1.nii.gz").get_mask("hippocampus")
        """
        return _to_nifti(exports.get_mask(self._record, self.labels, region))

    def to_freesurfer(self) -> Nifti1Image:
        """Return an anatomy map as an aseg, in FreeSurfer's ids.

        Example:
            >>> gyri.segment_anatomy("t1.nii.gz").to_freesurfer().to_filename("aseg.nii.gz")
        """
        wm_lesions = self.segmentation.wm_lesions
        return _to_nifti(exports.convert_to_aseg(self._record, self.labels, wm_lesions))

    def to_mni(self) -> Nifti1Image:
        """Return the label map in MNI152NLin2009cAsym space, after an affine transform.

        Example:
            >>> gyri.segment_anatomy("t1.nii.gz").to_mni()
        """
        return _to_nifti(exports.resample_to_mni(self._record_with_mni, self.labels))

    def measure_image(self, image: Scan) -> list[Row]:
        """Register another image of the subject, and return its statistics in each region.

        Args:
            image: A PET, ADC or other map: a path, or a nibabel or SimpleITK image.

        Example:
            >>> pandas.DataFrame(gyri.segment_anatomy("t1.nii.gz").measure_image("pet.nii.gz"))
        """
        volume = read_image(to_image(image, "image"))
        return exports.measure_image(self._record, self.labels, self.scan, self.brain, volume)

    def plot(self, axes: Axes | None = None) -> Figure:
        """Draw three planes with the labels, and return the figure.

        Args:
            axes: Where to draw. By default a new matplotlib figure is made.

        Example:
            >>> gyri.segment_tissue("t1.nii.gz").plot().savefig("tissue.png")
        """
        figure: Figure = plot_png(self._repr_png_(), axes)
        return figure

    def save(
        self,
        folder: PathLike,
        name: str,
        *,
        save_aligned: bool = False,
        freesurfer: bool = False,
        mni: bool = False,
        masks: Names = (),
        measure: Images | None = None,
        dicom_seg: bool = False,
        rtstruct: bool = False,
    ) -> Path:
        """Write the files that the command writes, and return the label map's path.

        Args:
            folder: The output directory, new or with other cases in it.
            name: The case's name. A previous result of that name is backed up if its map differs.
            save_aligned: Also write the registered scans and their transforms.
            freesurfer: Also write an aseg and its table.
            mni: Also write the transform to MNI space, and the maps in that space.
            masks: Also write a binary mask of each of these labels or groups.
            measure: Also write the regional statistics of these images.
            dicom_seg: Also write a DICOM-SEG. The input must have been DICOM.
            rtstruct: Also write an RT structure set. The input must have been DICOM.

        Example:
            >>> gyri.segment_anatomy("t1.nii.gz").save("results", "subject1", freesurfer=True)
        """
        if (dicom_seg or rtstruct) and not self.dicom_series:
            raise UsageError("dicom_seg and rtstruct need DICOM input, whose images they refer to")
        options = Options(
            name=name,
            with_tissue=self.combined is not None,
            save_aligned=save_aligned,
            freesurfer=freesurfer,
            mni=mni,
            masks=masks,
            measure=measure,
            dicom_seg=dicom_seg,
            rtstruct=rtstruct,
        )
        requested = tuple(options.list_exports(self.card))
        store, name = Store(Path(folder)), sanitise_name(name)
        store.open()
        paths = ResultPaths.of(store.root / name, name, self.card.task, self.card.traits)
        record = self._record_with_mni if mni else self._record
        record = copy.replace(record, case=name, settings=options.get_settings())
        build = partial(build_draft, segmentation=self.segmentation, record=record)
        outcome = store.put(Claim(paths, is_named=True), build)
        scan = self.dicom_series or to_nibabel(self.scan)
        exporter = Exporter(paths, outcome.record, scan, options.get_measured_images())
        errors = job.add_exports(store, exporter, requested).errors
        store.summarise()
        if errors:
            raise InputError("; ".join(errors))
        return paths.file(MAP)

    def __repr__(self) -> str:
        volumes = ((region, self.volumes_ml[region]) for region in self._record.headline)
        text = ", ".join(f"{region} {ml:.1f} mL" for region, ml in volumes if ml is not None)
        return f"<Result {self.status}: {text}>"

    def _repr_png_(self) -> bytes:
        return render_preview(View.from_segmentation((self.combined or self).segmentation))


@dataclass(frozen=True)
class Cohort:
    """The records of several cases, and the output directory that holds their files."""

    records: list[Record]
    directory: Path

    @property
    def rows(self) -> list[Row]:
        """One row per case, with the columns of volumes.csv but for the QC ratings."""
        return build_volume_rows(self.records, build_column_stems(self.records))

    @property
    def lesion_rows(self) -> list[Row]:
        """The cases' rows of lesions.csv."""
        return build_lesion_rows(self.records)
