import os
from pathlib import Path

import pytest
from hypothesis import settings

import gyri
from gyri.api import DEMO_SCAN
from gyri.cli.main import main
from gyri.core.case import Source
from gyri.imaging.resampling import downsample_volume
from gyri.io.images import read_scan
from scans import save_volume, to_image

settings.register_profile("seeded", derandomize=True, max_examples=30, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_configure(config):
    """Give each parallel worker one core, since thread pools that share cores mostly wait."""
    if (worker := os.environ.get("PYTEST_XDIST_WORKER")) and hasattr(os, "sched_setaffinity"):
        cores = sorted(os.sched_getaffinity(0))
        os.sched_setaffinity(0, [cores[int(worker.removeprefix("gw")) % len(cores)]])


@pytest.fixture(scope="session")
def data():
    """Real scans, as <set>/<split>/<case>/<case>_<role>.nii.gz."""
    if not os.environ.get("GYRI_DATA"):
        pytest.skip("GYRI_DATA does not name a directory of real scans")
    return Path(os.environ["GYRI_DATA"])


@pytest.fixture(scope="session")
def colin():
    return read_scan(Source(DEMO_SCAN))


@pytest.fixture(scope="session")
def colin_result(colin):
    return gyri.segment_tissue(to_image(colin))


@pytest.fixture(scope="session")
def head(colin):
    """Colin27 at 2 mm, in whole numbers."""
    small = downsample_volume(colin, 2.0)
    return small.with_data((small.data * 10).round().astype("i2"))


@pytest.fixture(scope="session")
def head_result(head):
    return gyri.segment_tissue(to_image(head))


@pytest.fixture(scope="session")
def brain(head, head_result):
    return head.with_data(head.data * head_result.brain.data)


@pytest.fixture
def brain_file(brain, tmp_path):
    return save_volume(brain, tmp_path / "scan.nii.gz")


@pytest.fixture
def run(capsys):
    """Call the command in this process; returns its exit status, output and errors."""

    def call(*arguments):
        status = main([str(argument) for argument in arguments])
        return status, *capsys.readouterr()

    return call
