"""Synthetic results for the report tests, which need no model."""

import copy
import shutil

import nibabel as nib
import numpy as np

from gyri.core.case import Metadata
from gyri.core.record import Check, Fingerprint, Lesion, Overview, RanoMeasurement, Record
from gyri.core.volume import Volume
from gyri.io.model_files import load_task
from gyri.report import SHARED_FILES
from gyri.report.case_page import render_case_files
from gyri.report.images import View, render_change_image
from gyri.report.summary_pages import CohortRow, SubjectChange, Visit, render_cohort_page

MARKUP_NAME = "=1+1<img src=x>"
WARNING = Check(name="motion", level="review", message="the scan is blurred", advice="scan again")
SHAPE, SPACING = (64, 80, 40), (2.0, 2.0, 3.0)
# RAS voxel boxes: a large lesion on the left, and a small one on the right.
LARGE_BOX, SMALL_BOX = np.s_[14:26, 30:50, 18:25], np.s_[42:47, 22:26, 10:13]
AFFINE = nib.affines.from_matvec(
    nib.eulerangles.euler2mat(0.1, 0, 0.25) @ np.diag(SPACING), (-50, -70, -80)
)


def convert_to_world(*voxel):
    return tuple(nib.affines.apply_affine(AFFINE, voxel).tolist())


def make_volume(data):
    """Store a RAS array in LPS order, so that a missing reorientation shows."""
    image = nib.Nifti1Image(data, AFFINE).as_reoriented([[0, -1], [1, -1], [2, 1]])
    return Volume(np.asfortranarray(image.dataobj), image.affine)


def make_brain_mask():
    offsets = (np.indices(SHAPE).T - np.subtract(SHAPE, 1) / 2) / (26, 33, 16)
    volume = make_volume((np.linalg.norm(offsets, axis=-1).T < 1).astype("u1"))
    return volume.with_data(volume.data > 0)


def make_scan(lesion_intensity, lesion_box=LARGE_BOX):
    """Return a scan that is as bright outside the brain as inside, like a face."""
    data = np.full(SHAPE, 100, "i2")
    data[30:34, 38:42, 8:30] = 0
    data[lesion_box] = data[SMALL_BOX] = lesion_intensity
    return make_volume(data)


def make_tumour_view():
    labels = np.zeros(SHAPE, "u1")
    labels[LARGE_BOX], labels[SMALL_BOX] = 2, 3
    scans = {"flair": make_scan(300), "t1ce": make_scan(20)}
    return View.from_volumes(
        scans, make_volume(labels), load_task("tumor").labels, make_brain_mask()
    )


def make_tumour_record():
    task = load_task("tumor")

    def make_endpoints(x, y, z, half_length, half_width):
        return (
            (convert_to_world(x, y - half_length, z), convert_to_world(x, y + half_length, z)),
            (convert_to_world(x - half_width, y, z), convert_to_world(x + half_width, y, z)),
        )

    small_geometry = {
        "diameters_mm": (9.96, 9.6),
        "centre_mm": convert_to_world(44, 23, 11),
        "endpoints_mm": make_endpoints(44, 23, 11, 1, 2),
    }
    large = Lesion(
        number=4,
        volumes_ml={"whole_tumor": 20.16, "tumor_core": 0.0, "enhancing": 0.0},
        diameters_mm=(40.0, 24.0),
        centre_mm=convert_to_world(20, 40, 21),
        endpoints_mm=make_endpoints(20, 40, 21, 9, 5),
    )
    small = Lesion(
        number=7,
        volumes_ml={"whole_tumor": 0.72, "tumor_core": 0.72, "enhancing": 0.72},
        enhancing=(RanoMeasurement(volume_ml=0.72, reason="under 10 mm", **small_geometry),),
        **small_geometry,
    )
    midline = (
        convert_to_world(31, 70, 15),
        convert_to_world(31, 10, 15),
        convert_to_world(34, 40, 15),
    )
    return Record(
        case=MARKUP_NAME,
        task="tumor",
        status="review",
        message=WARNING.message,
        checks=(WARNING,),
        volumes_ml={"whole_tumor": 20.88, "tumor_core": 0.72, "enhancing": 0.72}
        | {"cavity": 0.0, "icv": None},
        not_assessed={"icv": "the scan is skull-stripped"},
        lesions=(large, small),
        overview=Overview(
            lesions=2,
            multifocal=True,
            midline_shift_mm=6.0,
            midline_shift_towards="right",
            midline_mm=midline,
        ),
        labels=task.labels,
        traits=task.traits,
        models=tuple(Fingerprint(name=name, sha256="") for name in ("tumor", "survey")),
        version="",
    )


def write_case(directory, record, view):
    for name, source in SHARED_FILES.items():
        shutil.copy(source, directory / name)
    path = directory / "case" / "report.html"
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(render_case_files(record, view).report)
    return path


def make_cohort_records(count, region_count=1):
    """c7 is small in mL but not for its head size; c9 is the reverse; c8 is `review`."""
    records = []
    for number in range(count):
        head_ml = {7: 500.0, 9: 1400.0}.get(number, 1300.0 + 10 * (number % 30))
        ratio = {9: 0.425}.get(number, 0.4 + number % 5 / 1000)
        volumes = {f"region_{index}": 1000.5 + index for index in range(1, region_count)}
        columns = {"age": str(20 + number % 60), "group": ("control", MARKUP_NAME)[number % 2]}
        records.append(
            Record(
                case=f"c{number}",
                task="tissue",
                status="ok",
                volumes_ml={"gm": ratio * head_ml, **volumes, "etiv": head_ml},
                metadata=Metadata(columns=columns),
                version="",
            )
        )
    records[8] = copy.replace(
        records[8], status="review", message=WARNING.message, checks=(WARNING,)
    )
    records[3] = copy.replace(records[3], metadata=Metadata(columns={"group": "control"}))
    records[4] = copy.replace(records[4], volumes_ml=records[4].volumes_ml | {"etiv": None})
    return records


def write_cohort(directory, records, ratings=None):
    rows = []
    for record in records:
        stem, columns = f"{record.case}_{record.task}", {name: name for name in record.volumes_ml}
        rows.append(CohortRow(record, stem, columns, (ratings or {}).get(record.case, {})))
    (directory / "index.html").write_bytes(render_cohort_page(rows))
    for record in records[:12]:
        (directory / f"{record.case}_{record.task}.html").write_text(f"<h1>{record.case}</h1>")
    return (directory / "index.html").as_uri()


def make_subject_change(subject, volumes_ml, has_dates=True):
    visits, rows = [], []
    for index, volume_ml in enumerate(volumes_ml):
        date, years = (f"202{index}-03-01", float(index)) if has_dates else ("", None)
        visits.append(Visit(f"ses-{index}", date, years, report_url=f"visits/{index}.html"))
        percent = 100 * (volume_ml / volumes_ml[0] - 1)
        rows.append(
            {
                "visit": f"ses-{index}",
                "region": "whole_tumor",
                "volume_ml": volume_ml,
                "change_ml": volume_ml - volumes_ml[0],
                "change_percent": percent,
                "change_percent_per_year": percent / years if years else None,
                "detectable_change_percent": 8.0,
                "exceeds_noise": abs(percent) > 8,
            }
        )
    lesion_rows = [
        {"visit": "ses-0", "lesion": 4, "state": "baseline", "whole_tumor_ml": volumes_ml[0]},
        {"visit": "ses-1", "lesion": 7, "state": "new", "whole_tumor_ml": 0.72},
    ]
    component_row = lesion_rows[1] | {
        "component": 1,
        "kind": "enhancing",
        "longest_mm": 9.96,
        "perpendicular_mm": 9.6,
        "not_measurable_reason": "under 10 mm",
    }
    return SubjectChange(
        subject,
        task="tumor",
        models=["tumor"],
        titles=load_task("tumor").labels.titles,
        primary_regions=["whole_tumor"],
        visits=visits,
        rows=rows,
        lesion_rows=lesion_rows,
        component_rows=[component_row],
        url=f"people/{subject}/change.html",
    )


def make_change_image():
    """The first part grows; the second is the same pair of masks in reverse, and so shrinks."""
    grown_box = np.s_[14:26, 30:56, 18:25]
    before, after = np.zeros(SHAPE, "f4"), np.zeros(SHAPE, "f4")
    before[LARGE_BOX] = after[grown_box] = 1
    before, after = make_volume(before).data, make_volume(after).data
    parts = {"Whole tumour": (before, after), "Enhancing": (after, before)}
    scans = make_scan(300), make_scan(300, grown_box)
    return render_change_image(scans, make_brain_mask(), parts, ("ses-0", "ses-1"), "flair")
