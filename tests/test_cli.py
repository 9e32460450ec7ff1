"""The command's arguments, messages and documentation."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from fakes import patch_pipeline, write_scan
from gyri.cli import commands, main
from gyri.core.labels import SEQUENCES
from gyri.training.recipe import list_bundled_recipes, load_recipe
from scans import save_volume

ROOT = Path(__file__).parent.parent


def test_help_imports_no_slow_library():
    script = "import sys, gyri.cli.main as m; m.build_parser(); assert 'numpy' not in sys.modules"
    subprocess.run([sys.executable, "-c", script], check=True)
    assert commands.EXAM_SEQUENCES == SEQUENCES


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        ("tissue a.nii --model nothing", "training run"),
        ("tissue a.nii --model tissue-any", "omit --model"),
        ("anatomy a.nii --model anatomy-any", "omit --model"),
        ("brain a.nii --model brain", "survey"),
        ("tissue a.nii --model tumor", "is for tumor"),
        ("tissue a.nii b.nii --name x", "--name is for one case"),
        ("tissue a.nii b.nii --mask m.nii", "--mask is for one case"),
        ("wmh a.nii b.nii --lesion-mask m.nii", "--lesion-mask is for one case"),
        ("tissue a.nii --model tissue-oasis --lesion-mask m.nii", "not for tissue-oasis"),
        ("tumor", "either INPUT or any of --flair, --t1, --t1ce, --t2"),
        ("wmh a --t1 a.nii", "either INPUT or any of --flair, --t1, --t2"),
        ("tumor a --series 3", "name the sequence"),
        ("tumor a --series dwi=3", "not dwi"),
        ("tumor a --series 3 --series 4", "name the sequence"),
        ("tissue a.nii --dicom-seg", "--dicom-seg needs DICOM input"),
        ("tissue a.nii --rtstruct", "--rtstruct needs DICOM input"),
        ("anatomy a.nii --masks hipocampus", "the closest are hippocampus"),
        ("tissue a.nii --measure a/pet.nii --measure b/pet.nii", "need distinct names"),
        ("tissue a.nii --measure x=a.nii --measure b.nii", "its own name"),
        ("segment a.nii --model tissue --freesurfer", "requires the anatomy regions"),
        ("segment a.nii --model survey --mni", "--mni needs anatomical regions"),
        ("segment a.nii --model survey --probabilities", "neither --mask nor"),
        ("segment a.nii --model tissue --with-tissue", "model of lesions"),
        ("segment --model tissue --flair a.nii", "not flair"),
        ("change a.nii", "two or more"),
        ("change a.nii b.nii --dates 2020-01-01", "1 dates for 2"),
        ("change a.nii b.nii --dates 1/2/2020 1/2/2021", "ambiguous"),
        ("change a.nii b.nii --name x", "1 names for 2"),
    ],
)
def test_wrong_call_is_rejected_before_any_output(run, call, cause, tmp_path):
    status, _, errors = run(*call.split(), "-o", tmp_path / "out")
    assert (status, (tmp_path / "out").exists()) == (2, False)
    assert cause in errors


def test_models_lists_every_recipe_with_its_size(run):
    printed = run("models")[1]
    assert re.search(r"sip-unet +tissue +23,375,044", printed)
    assert all(name in printed for name in list_bundled_recipes())
    assert "[network]" in run("models", "segnet")[1]
    assert run("models", "nothing")[0] == 2


def test_models_prints_a_table_of_labels_or_the_card(run):
    printed = run("models", "anatomy")[1]
    assert re.search(r"^47 +right_hippocampus +hippocampus\b", printed, re.MULTILINE)
    assert len(re.findall(r"^\d+ ", printed, re.MULTILINE)) == 133
    assert '"sha256"' in run("models", "anatomy", "--json")[1]


def test_every_anatomy_label_has_its_own_colour(run, monkeypatch, tmp_path):
    patch_pipeline(monkeypatch)
    run("anatomy", write_scan(1, tmp_path / "t1.nii"), "-o", tmp_path / "out")
    lines = (tmp_path / "out/anatomy_slicer.ctbl").read_text().splitlines()[1:]
    assert len({tuple(line.split()[2:5]) for line in lines}) == len(lines) == 133


def list_documented_commands():
    pages = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
    text = "\n".join(page.read_text("utf-8") for page in pages).replace("\\\n", " ")
    scripts = "\n".join(re.findall(r"```sh\n(.*?)```", text, re.DOTALL))
    return re.findall(r"^(?:srun )?gyri (.+)", scripts, re.MULTILINE)


def test_documented_commands_are_valid(subtests):
    for command in list_documented_commands():
        with subtests.test(command):
            arguments = main.parse_arguments(shlex.split(command, comments=True))
            if arguments.command == "train" and not arguments.recipe.endswith(".toml"):
                assert load_recipe(arguments.recipe, arguments.set).name == arguments.recipe


def test_every_option_is_documented():
    manual = (ROOT / "docs/commands.md").read_text("utf-8")
    parsers = main.build_parser()._subparsers._group_actions[0].choices.values()
    usage = "".join(parser.format_usage() for parser in (*parsers, main.build_bids_app_parser()))
    assert {
        option for option in re.findall(r"--[\w-]+", usage) if f"`{option}" not in manual
    } == set()


def test_nifti_run_imports_no_slow_library_that_it_does_not_need(head, tmp_path):
    script = "import sys, gyri.cli.main as m; m.main(owns_process=True); print(*sys.modules)"
    call = "anatomy", save_volume(head, tmp_path / "t1.nii"), "-o", tmp_path / "out"
    printed = subprocess.check_output([sys.executable, "-c", script, *call], text=True)
    packages = {name.partition(".")[0] for name in printed.split()}
    assert "Report:" in packages
    assert not packages & {"pydicom", "matplotlib", "torch", "distributed", "rich"}
    assert not {"scipy.ndimage", "SimpleITK"} & set(printed.split())
