"""The reports, in real browsers."""

import copy
import csv
import io
import re
import shutil
import subprocess

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect, sync_playwright
from scipy.ndimage import binary_opening

from firefox import launch_firefox
from gyri.core.labels import LabelSet
from gyri.report import VIEWER_SCRIPT
from gyri.report.summary_pages import SubjectChange, render_change_page, render_study_page
from report_fixtures import (
    MARKUP_NAME,
    WARNING,
    convert_to_world,
    make_change_image,
    make_cohort_records,
    make_subject_change,
    make_tumour_record,
    make_tumour_view,
    write_case,
    write_cohort,
)
from scans import read_rows

TIMES = "\N{MULTIPLICATION SIGN}"
OEDEMA, ENHANCING = (0, 158, 115), (230, 159, 0)
DIAMETER, MIDLINE = (255, 255, 102), (102, 255, 255)
TIMEOUT_MS = 120_000


def require_programs(*names):
    for name in names:
        if not shutil.which(name):
            pytest.skip(f"{name} is not installed")


@pytest.fixture(scope="module")
def browser():
    if not (executable := shutil.which("chromium") or shutil.which("google-chrome")):
        pytest.skip("chromium is not installed")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=executable)


def generate_page(browser):
    """Yield an offline page, then assert that it raised no error and requested only files."""
    page = browser.new_page(offline=True, viewport={"width": 1366, "height": 768})
    page.set_default_timeout(TIMEOUT_MS)
    errors, urls = [], []
    page.on("pageerror", lambda error: errors.append(error))
    page.on("request", lambda request: urls.append(request.url))
    yield page
    page.close()
    assert not errors
    assert {url.partition(":")[0] for url in urls} <= {"file", "data", "blob"}


@pytest.fixture
def page(browser):
    yield from generate_page(browser)


@pytest.fixture(scope="module")
def report_path(tmp_path_factory):
    return write_case(tmp_path_factory.mktemp("output"), make_tumour_record(), make_tumour_view())


@pytest.fixture(scope="module")
def loaded_report(browser, report_path):
    """Shared, because software WebGL takes seconds to compile the viewer's shaders."""
    for page in generate_page(browser):
        page.goto(report_path.as_uri())
        wait_for_viewer(page)
        yield page


@pytest.fixture
def report(loaded_report):
    """The loaded report, showing the FLAIR with opaque labels and no other overlay."""
    page = loaded_report
    page.get_by_role("button", name="Reset").click()
    page.get_by_label("Find a region").fill("")
    page.get_by_label("Fill").fill("1")
    for name in ("FLAIR", "Labels", "Outlines", "Measurements"):
        page.get_by_label(name).check()
    for name in ("Crosshair", "Brain mask"):
        page.get_by_role("checkbox", name=name).uncheck()
    return page


def wait_for_viewer(page):
    page.wait_for_selector("body[data-viewer]")
    assert page.text_content("#viewer-error") == ""


def get_main_pane(page):
    boxes = [pane.bounding_box() for pane in page.locator(".pane").all()]
    return max(boxes, key=lambda box: box["width"])


def capture_main_pane(page):
    """Return the pixels of the main pane, without its orientation letters and caption."""
    image = Image.open(io.BytesIO(page.screenshot(clip=get_main_pane(page))))
    return np.array(image.convert("RGB"), int)[20:-45, 60:-60]


def match_colour(pixels, colour, tolerance=8):
    return (np.abs(pixels - colour) <= tolerance).all(axis=-1)


def find_extent(mask):
    indices = np.argwhere(mask)
    return np.array([indices.min(axis=0), indices.max(axis=0)])


def read_position(page):
    return [float(text) for text in re.findall(r"-?\d+\.\d", page.inner_text("#position"))]


def read_pdf_pages(page):
    require_programs("pdftotext")
    command = "pdftotext", "-layout", "-", "-"
    text = subprocess.run(command, input=page.pdf(format="A4"), capture_output=True, check=True)
    return text.stdout.decode().split("\f")[:-1]


def read_table(page, heading):
    tables = page.locator(f"h2:has-text('{heading}') ~ table, h2:has-text('{heading}') + div table")
    rows = tables.first.locator("tbody tr").all()
    return [[text.strip() for text in row.locator("td").all_inner_texts()] for row in rows]


@pytest.mark.parametrize("plane", ["Coronal", "Sagittal", "Axial"])
def test_labels_lie_on_the_scan_when_zoomed_and_panned(report, plane):
    report.get_by_role("button", name=plane).click()
    report.get_by_label("Zoom").fill("1.5")
    pane = get_main_pane(report)
    report.mouse.move(pane["x"] + 300, pane["y"] + 300)
    before = find_extent(match_colour(capture_main_pane(report), OEDEMA))
    report.mouse.down(button="middle")
    report.mouse.move(pane["x"] + 340, pane["y"] + 280, steps=2)
    report.mouse.up(button="middle")
    labelled = find_extent(match_colour(capture_main_pane(report), OEDEMA))
    report.keyboard.press("h")
    # The midpoint between the lesion's grey level and the brain's is the interpolated border.
    is_bright = capture_main_pane(report)[..., 0] > 162
    bright = find_extent(binary_opening(is_bright, np.ones((5, 5))))  # Without the letters.
    np.testing.assert_allclose(labelled, bright, atol=3)  # A voxel is 10 to 21 pixels.
    assert (labelled - before)[0, 1] > 20


def test_outlines_are_thinner_than_a_voxel(report):
    report.get_by_role("button", name="Axial").click()
    report.get_by_label("Fill").fill("0")
    report.get_by_label("Measurements").uncheck()
    report.get_by_label("Zoom").fill("2")
    outlined = capture_main_pane(report)
    report.get_by_label("Outlines").uncheck()
    is_covered = (outlined != capture_main_pane(report)).any(axis=-1)
    (top, left), (bottom, right) = find_extent(is_covered)
    assert (right - left) / 12 > 15  # Pixels per voxel.
    assert 2 <= is_covered[(top + bottom) // 2].sum() <= 4


def test_every_slice_is_reachable_with_its_position_and_side(report):
    report.get_by_role("button", name="Axial").click()
    np.testing.assert_allclose(read_position(report), convert_to_world(20, 40, 21), atol=0.06)
    pane = get_main_pane(report)
    report.mouse.move(pane["x"] + 300, pane["y"] + 300)
    report.mouse.wheel(0, -100)
    report.focus("#panes")
    report.keyboard.press("ArrowUp")
    np.testing.assert_allclose(read_position(report), convert_to_world(20, 40, 23), atol=0.06)
    sagittal = report.get_by_role("button", name="Sagittal")
    expect(sagittal).to_contain_text("left side")
    report.mouse.click(pane["x"] + 0.75 * pane["width"], pane["y"] + 300)
    expect(sagittal).to_contain_text("right side")


def test_window_level_and_sequence_change_the_scan(report):
    report.get_by_role("button", name="Axial").click()
    lesion = match_colour(capture_main_pane(report), OEDEMA)
    report.get_by_label("Labels").uncheck()

    def measure_lesion_brightness():
        return np.median(capture_main_pane(report)[lesion])

    assert measure_lesion_brightness() > 230
    report.get_by_role("slider", name="Level").fill("255")
    report.get_by_role("slider", name="Window").fill("400")
    assert 60 < measure_lesion_brightness() < 110
    report.get_by_label("T1ce").check()
    report.wait_for_function("getElement('window').value < 400")
    assert measure_lesion_brightness() < 60


def test_lesion_is_highlighted_with_its_diameters_until_it_leaves_the_view(report):
    report.get_by_role("button", name="Lesion 7, enhancing 1").click()
    np.testing.assert_allclose(read_position(report), convert_to_world(44, 23, 11), atol=0.06)
    pixels = capture_main_pane(report)
    assert match_colour(pixels, ENHANCING).any()
    assert match_colour(pixels, DIAMETER, 40).any()
    assert report.inner_text("#selection") == "Lesion 7, enhancing 1"
    for plane in ("Axial", "Coronal", "Sagittal"):
        report.get_by_label(f"{plane} slice").fill("1")
    assert report.inner_text("#selection") == ""


def test_midline_is_drawn_on_its_slice(report):
    report.get_by_role("button", name="Midline shift").click()
    (top, left), (bottom, right) = find_extent(match_colour(capture_main_pane(report), MIDLINE, 60))
    assert bottom - top > 400
    assert right - left < 3


def test_regions_are_found_by_keyboard_and_absent_ones_are_never_named(report):
    report.keyboard.type("/core\n")
    assert report.inner_text("#selection") == "Tumour core"
    expect(report.get_by_role("button", name="Whole tumour")).to_be_hidden()
    report.evaluate("location.hash = 'cavity'")
    expect(report.locator("#selection")).to_have_text("")
    report.evaluate("location.hash = 'lesion-4'")
    expect(report.locator("#selection")).to_have_text("Lesion 4")


def test_report_explains_itself_on_the_first_screen(report, report_path):
    assert report.inner_text("h1") == MARKUP_NAME
    assert "Task: tumor. Models: tumor, survey." in report.inner_text("header")
    assert report.inner_text(".warnings") == "The scan is blurred. What to do: Scan again."
    for selector in (".warnings", "#panes", "#reset"):
        expect(report.locator(selector)).to_be_in_viewport(ratio=1)
    assert "volume: not assessed. The scan is skull-stripped." in report.inner_text("#measurements")
    assert read_table(report, "RANO") == [
        ["Lesion 7, enhancing 1", f"9.9 {TIMES} 9.6", "no: under 10 mm"]
    ]
    link = report.get_by_role("link", name="Cohort").evaluate("(link) => link.href")
    assert link == (report_path.parents[1] / "index.html").as_uri()


def test_printed_report_names_each_sequence_and_ignores_the_search(report):
    report.get_by_label("Find a region").fill("cavity")
    text = " ".join(" ".join(read_pdf_pages(report)).split())
    for expected in (
        "FLAIR, through lesion 7",
        "Sequence: T1ce",
        "Scan again",
        "Whole tumour 20.9",
    ):
        assert expected in text
    assert "Zoom" not in text


def test_still_images_replace_the_viewer_without_webgl_or_its_script(page, report_path, tmp_path):
    page.add_init_script("HTMLCanvasElement.prototype.getContext = () => null")
    (tmp_path / "case").mkdir()
    lone_copy = report_path.copy_into(tmp_path / "case")
    for path, reason in ((report_path, "no WebGL2"), (lone_copy, f"{VIEWER_SCRIPT} was not found")):
        page.goto(path.as_uri())
        expect(page.locator("#viewer-error")).to_contain_text(reason)
        expect(page.get_by_alt_text("Sequence: FLAIR", exact=True)).to_be_visible()


def test_printed_headings_stay_with_their_rows(page, tmp_path):
    page.add_init_script("HTMLCanvasElement.prototype.getContext = () => null")
    names = [f"area_{index}" for index in range(120)]
    record = copy.replace(
        make_tumour_record(),
        labels=LabelSet(values={name: value for value, name in enumerate(names, 1)}),
        volumes_ml=dict.fromkeys(names, 1.0),
        lesions=(),
    )
    page.goto(write_case(tmp_path, record, make_tumour_view()).as_uri())
    texts = [text for text in read_pdf_pages(page) if "Area " in text]
    assert len(texts) > 2
    assert all(re.search(r"Region +mL\s+Area \d+ +1\.00", text) for text in texts)
    assert re.findall(r"Area (\d+)", "".join(texts)) == list(map(str, range(120)))


def list_column(page, name):
    return page.locator(f"#results td.{name}").all_inner_texts()


def save_ratings(page, path):
    with page.expect_download() as download:
        page.keyboard.press("s")
    download.value.save_as(path)
    return list(csv.DictReader(path.read_text("utf-8-sig").splitlines()))


def test_cohort_of_5000_is_ranked_sorted_and_paged(page, tmp_path):
    page.goto(write_cohort(tmp_path, make_cohort_records(5000)))
    cases = list_column(page, "case")
    assert (len(cases), cases[:2], page.locator("circle").count()) == (100, ["c8", "c7"], 9999)
    page.get_by_role("button", name="Gm, mL").click()
    assert list_column(page, "case")[0] == "c7"
    page.get_by_role("button", name="Next page").click()
    assert page.inner_text("#page-range") == "101 to 200 of 5000"


def test_outliers_and_plots_follow_the_unit(page, tmp_path):
    page.goto(write_cohort(tmp_path, make_cohort_records(30)))
    plot = page.locator(".plot").first
    assert plot.locator(".flagged").all_text_contents() == ["c7: 201.0 mL"]
    page.get_by_label("Volumes in").select_option(label="% of head size")
    assert plot.locator(".flagged").all_text_contents() == ["c9: 42.5 % of head size"]
    page.get_by_label("Plot against").select_option("age")
    assert plot.locator(".axis-title").all_text_contents() == ["age", "% of head size"]
    assert plot.locator(".tick").all_text_contents()[:4] == ["20", "30", "40", "50"]
    expect(plot).to_contain_text("2 of 30 left out: 1 without age, 1 without head size")
    page.get_by_label("Plot against").select_option("group")
    assert plot.locator(".group").all_text_contents() == [
        f"{MARKUP_NAME}: n = 14, median 40.2",
        "control: n = 15, median 40.2",
    ]


def test_filters_cover_ratings_study_columns_outliers_and_tasks(page, tmp_path):
    records = make_cohort_records(30)
    records.append(copy.replace(records[0], task="anatomy"))
    page.goto(write_cohort(tmp_path, records, {"c5": {"qc": "fail", "note": "ghosting"}}))
    for text, expected in {"group=control age > 45": ["c26", "c28"], "ghost": ["c5"]}.items():
        page.get_by_label("Filter").fill(text)
        assert list_column(page, "case") == expected
    page.get_by_label("Filter").fill("c0")
    assert list_column(page, "task") == ["tissue", "anatomy"]
    page.get_by_label("Filter").fill("")
    selections = {"rating": "fail", "outliers": "only", "status": "review", "task": "anatomy"}
    for (name, value), expected in zip(selections.items(), ("c5", "c7", "c8", "c0"), strict=True):
        page.select_option(f"#{name}", value)
        assert list_column(page, "case") == [expected]
        page.select_option(f"#{name}", "")


def test_reason_for_a_status_is_on_screen_beside_many_columns(page, tmp_path):
    page.goto(write_cohort(tmp_path, make_cohort_records(12, region_count=20)))
    reason = page.locator("td.status", has_text=WARNING.message).bounding_box()
    assert reason["x"] + reason["width"] < 1366


def test_back_restores_the_current_case_and_the_plots(page, tmp_path):
    page.goto(write_cohort(tmp_path, make_cohort_records(12)))
    page.get_by_label("Plot against").select_option("age")
    page.keyboard.type("jjo")
    expect(page.locator("h1")).to_have_text("c7")
    page.go_back()
    expect(page.get_by_label("Plot against")).to_have_value("age")
    assert page.locator(".axis-title").first.text_content() == "age"
    page.keyboard.press("f")
    assert list_column(page, "rating")[:3] == ["", "fail", ""]


def test_note_after_fail_goes_to_the_failed_case(page, tmp_path):
    page.goto(write_cohort(tmp_path, make_cohort_records(12)))
    page.keyboard.type("jfnblurred\npnfine\np")
    assert list_column(page, "rating")[:4] == ["fail: blurred", "pass", "pass: fine", ""]


def test_held_key_rates_one_case(page, tmp_path):
    page.goto(write_cohort(tmp_path, make_cohort_records(12)))
    page.keyboard.press("j")
    for _ in range(4):
        page.keyboard.down("p")
    page.focus("#pass")
    for _ in range(4):
        page.keyboard.down("Enter")
    assert list_column(page, "rating")[:3] == ["pass", "pass", ""]


def test_new_rating_postdates_a_merged_one_from_a_fast_clock(page, tmp_path):
    merged = {"qc": "pass", "rated_at": "2999-01-01T00:00:00.000Z"}
    page.goto(write_cohort(tmp_path, make_cohort_records(12), {"c8": merged}))
    page.keyboard.type("jkf")
    page.reload()
    (saved,) = save_ratings(page, tmp_path / "qc.csv")
    assert (saved["qc"], saved["rated_at"]) == ("fail", "2999-01-01T00:00:00.001Z")


def test_rating_changed_after_saving_survives_reruns(page, run, brain_file, tmp_path):
    output_directory, note = tmp_path / "output", '=moved, "a lot" <b>'

    def rerun():
        run("tissue", brain_file, "-o", output_directory)
        page.goto((output_directory / "index.html").as_uri())
        (row,) = read_rows(output_directory / "volumes.csv")
        return row.get("qc"), row.get("qc_note")

    rerun()
    page.keyboard.type("jp")
    save_ratings(page, output_directory / "qc.csv")
    page.keyboard.type(f"fn{note}\n")
    assert rerun() == ("pass", "")
    assert list_column(page, "rating") == [f"fail: {note}"]
    assert "1 not yet in volumes.csv" in page.inner_text("#progress")
    save_ratings(page, output_directory / "qc (1).csv")
    (output_directory / "qc.csv").touch()
    page.evaluate("localStorage.clear()")
    assert rerun() == ("fail", f"'{note}")
    assert list_column(page, "rating") == [f"fail: {note}"]


def test_printed_cohort_has_every_row_column_and_message(page, tmp_path):
    page.goto(write_cohort(tmp_path, make_cohort_records(120, region_count=10)))
    page.get_by_text("Plots").click()
    text = "".join(read_pdf_pages(page))
    assert WARNING.message in text
    assert set(re.findall(r"\bc\d+", text)) == {f"c{number}" for number in range(120)}
    assert [text.count(f"{1000.5 + index}") for index in range(1, 10)] == [120] * 9


def test_change_page_shows_follow_ups_against_the_noise(page, tmp_path):
    change, path = make_subject_change(MARKUP_NAME, [20.0, 21.0, 30.0]), tmp_path / "change.html"
    path.write_bytes(render_change_page(change, {"ses-1": make_change_image()}))
    page.goto(path.as_uri())
    assert read_table(page, "Change from baseline") == [
        ["Whole tumour", "ses-1", "20.0", "21.0", "+1.00", "+5.00", "+5.00", "±8.00", "no"],
        ["Whole tumour", "ses-2", "20.0", "30.0", "+10.0", "+50.00", "+25.00", "±8.00", "yes"],
    ]
    assert page.locator("circle.flagged").all_text_contents() == [f"{MARKUP_NAME} ses-2: 50.0%"]
    assert [row[2:4] for row in read_table(page, "Lesions")] == [
        ["new", "0.72"],
        ["baseline", "20.0"],
    ]
    assert read_table(page, "RANO")[0][3:7] == ["new", f"9.9 {TIMES} 9.6", "", "no: under 10 mm"]
    link = page.get_by_role("link", name="Lesion 7").first
    assert link.get_attribute("href") == "./visits/1.html#lesion-7"
    expect(page.get_by_alt_text("From ses-0 (2020-03-01) to ses-1 (2021-03-01)")).to_be_visible()


def test_change_in_thickness_has_its_own_table_in_mm(page, tmp_path):
    change, path = make_subject_change("sub-1", [20.0, 21.0]), tmp_path / "change.html"
    thickness = {"region": "cortex_thickness", "thickness_mm": 2.5, "change_mm": -0.25}
    rows = [*change.rows, *(row | thickness for row in change.rows)]
    change = copy.replace(change, rows=rows, primary_regions=["whole_tumor", "cortex_thickness"])
    path.write_bytes(render_change_page(change, {}))
    page.goto(path.as_uri())
    table = page.locator("table", has_text="Change, mm")
    assert table.locator("td").all_inner_texts()[2:5] == ["2.50", "2.50", "-0.25"]
    assert "mL" not in table.inner_text()


def test_study_page_keeps_one_unit_per_column_on_screen_and_in_print(page, tmp_path):
    subjects = [
        make_subject_change("dated", [20.0, 21.0, 30.0]),
        make_subject_change("undated", [20.0, 19.0], has_dates=False),
        SubjectChange("broken", failure="the scan is truncated"),
    ]
    (tmp_path / "change.html").write_bytes(render_study_page(subjects))
    page.goto((tmp_path / "change.html").as_uri())
    assert read_table(page, "Whole tumour") == [
        ["dated", "20.0", "30.0", "+10.0", "+50.00", "+25.00", "±8.00", "yes", ""],
        ["undated", "20.0", "19.0", "-1.00", "-5.00", "", "±8.00", "no", ""],
    ]
    assert page.locator("td polyline").count() == page.locator(".plot polyline").count() == 2
    text = " ".join("".join(read_pdf_pages(page)).split())
    for expected in ("truncated", "2020-03-01 2022-03-01 2.00 1", "+25.00 ±8.00 yes"):
        assert expected in text


def test_multifocal_exam_from_command_to_report(page, run, data, tmp_path):
    run("tumor", data / "glioma/val/BraTS2021_00387", "-o", tmp_path)
    lesion = read_rows(tmp_path / "lesions.csv")[1]
    page.goto((tmp_path / "index.html").as_uri())
    page.get_by_role("link", name="BraTS2021_00387").click()
    wait_for_viewer(page)
    expect(page.locator("#measurements")).to_contain_text("multifocal")
    page.get_by_role("button", name="Lesion 2", exact=True).click()
    assert page.inner_text("#selection") == "Lesion 2"
    centre_mm = [float(lesion[f"{axis}_mm"]) for axis in "xyz"]
    np.testing.assert_allclose(read_position(page), centre_mm, atol=8)
    assert match_colour(capture_main_pane(page), DIAMETER, 40).any()
    assert max(path.stat().st_size for path in tmp_path.glob("*/*.html")) < 5_000_000
    assert [path.parent for path in tmp_path.rglob("*.js")] == [tmp_path]


def test_viewer_rating_and_back_in_firefox(report_path, tmp_path):
    require_programs("firefox-esr", "Xvfb")
    cohort_url = write_cohort(tmp_path, make_cohort_records(12))
    with launch_firefox(tmp_path) as firefox:
        firefox.open_url(f"{report_path.as_uri()}#lesion-7")
        assert firefox.wait_until("document.body.dataset.viewer") == "ready"
        assert firefox.evaluate("getElement('selection').value") == "Lesion 7"
        firefox.open_url(cohort_url)
        firefox.type_keys("jjo")
        firefox.wait_for_url(cohort_url.replace("index", "c7_tissue"))
        firefox.go_back()
        firefox.wait_for_url(cohort_url)
        firefox.type_keys("f")
        rated = "rows.filter((row) => row.rating.qc).map((row) => row.case + row.rating.qc).join()"
        assert firefox.evaluate(rated) == "c7fail"
