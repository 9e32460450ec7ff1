"""Whatever is done to an output directory, in any order, nothing is lost and no row is wrong."""

import errno
import gzip
import itertools
import json
import os
import shutil
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import numpy as np
import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

import gyri
from fakes import (
    AFFINE,
    count_gm_ml,
    edit_map,
    fake_segment,
    get_map_path,
    make_half_mask,
    patch_pipeline,
    predict_tissue,
    read_volume_rows,
    read_voxels,
    write_scan,
)
from gyri.batch import job
from gyri.core.volume import Volume
from gyri.outputs import transaction
from scans import save_volume

SLOTS = st.sampled_from(["a", "b", "c"])
LISTS = st.dictionaries(st.sampled_from(["001", "s2", "t1"]), SLOTS, min_size=1, max_size=2)
INVALID_MAPS = (
    Volume(predict_tissue(0), np.eye(4)),
    Volume(np.zeros((8, 8, 8), "u1"), AFFINE),
    Volume(make_half_mask().astype("u1"), AFFINE),
)


class Killed(BaseException):
    pass


class OutputDirectory(RuleBasedStateMachine):
    """Each slot is a directory with one scan, at first t1.nii, so that all claim one name."""

    def __init__(self):
        super().__init__()
        self.root = Path(tempfile.mkdtemp())
        self.data, self.output = self.root / "data", self.root / "out"
        self.counter, self.subjects = itertools.count(1), {}
        self.file_names = dict.fromkeys("abc", "t1.nii")
        self.irreplaceable = set()
        """The voxels of every map that must still be stored, if only as a backup."""
        self.owners = {}
        """The subject of each case."""
        self.edits = {}
        """By case: the subject, and the voxels that the user saved."""
        self.patch = pytest.MonkeyPatch()
        patch_pipeline(self.patch)

    def teardown(self):
        self.patch.undo()
        shutil.rmtree(self.root)

    def get_scan_path(self, slot):
        return self.data / slot / self.file_names[slot]

    def read_stored_maps(self):
        paths = self.output.glob("*/*_dseg.nii*")
        return {self.read_map(path) for path in paths if not path.parent.name.startswith("copy")}

    @staticmethod
    def read_map(path):
        content = path.read_bytes()
        return gzip.decompress(content) if ".gz" in path.name else content

    def list_cases(self):
        paths = self.output.glob("*/*_dseg.nii.gz")
        return sorted(path.parent.name for path in paths if not path.parent.name.startswith("copy"))

    def run_cohort(self, paths):
        cohort = gyri.segment_cohort("tissue", paths, self.output, threads=1, on_notice=len)
        return cohort.records

    def write_list(self, rows):
        path = self.root / f"list{next(self.counter)}.csv"
        lines = (f"{name},{self.get_scan_path(slot)}\n" for name, slot in rows)
        path.write_text("".join(["case,t1\n", *lines]))
        return path

    def check_run(self, records, slots):
        """Each case of the run is that subject's, and every row describes its map."""
        rows = read_volume_rows(self.output)
        for record, slot in zip(records, slots, strict=True):
            subject = self.subjects[slot]
            assert (record.status == "failed") == (subject is None), record.message
            if subject is None:
                assert record.message in rows[record.case]["message"]
                continue
            editor, content = self.edits.get(record.case, (None, None))
            path = get_map_path(self.output, record.case)
            assert rows[record.case]["corrected"] == str(editor == subject).lower()
            if editor == subject:
                assert self.read_map(path) == content
            else:
                np.testing.assert_array_equal(read_voxels(path), predict_tissue(subject))
            self.owners[record.case] = subject
        assert [case for case in rows if rows[case]["status"] != "failed"] == self.list_cases()
        for case in self.list_cases():
            path = get_map_path(self.output, case)
            record = json.loads(path.with_name(f"{case}_desc-tissue_dseg.json").read_text())
            gm_ml = count_gm_ml(read_voxels(path))
            assert float(rows[case]["gm_ml"]) == pytest.approx(gm_ml) == record["volumes_ml"]["gm"]
            assert f">{gm_ml:.2f}<" in path.with_name(f"{case}_desc-tissue_dseg.html").read_text()
            self.irreplaceable.add(self.read_map(path))
        leftovers = *self.output.rglob("*.part"), *self.output.rglob(transaction.STAGING_DIRECTORY)
        assert leftovers == ()
        self.edits = {case: e for case, e in self.edits.items() if self.owners[case] == e[0]}

    @initialize()
    def create_data(self):
        for slot in "abc":
            self.replace_scan(slot)
        self.run_scans(["a"])

    @rule(slot=SLOTS)
    def replace_scan(self, slot):
        self.subjects[slot] = next(self.counter)
        write_scan(self.subjects[slot], self.get_scan_path(slot))

    @rule(slot=SLOTS)
    def damage_scan(self, slot):
        self.subjects[slot] = None
        self.get_scan_path(slot).write_text(f"damage {next(self.counter)}")

    @rule()
    def move_data(self):
        self.data = self.data.rename(self.root / f"data{next(self.counter)}")

    @rule(slot=SLOTS, recompresses=st.booleans())
    def rename_scan(self, slot, recompresses):
        if self.subjects[slot] is None:
            return
        (case,) = (record.case for record in self.run_scans([slot]))
        cases, old_path = self.list_cases(), self.get_scan_path(slot)
        is_compressed = (old_path.suffix == ".gz") != recompresses
        self.file_names[slot] = f"scan{next(self.counter)}.nii" + ".gz" * is_compressed
        old_path.rename(self.get_scan_path(slot))
        if recompresses:
            write_scan(self.subjects[slot], self.get_scan_path(slot))
        (record,) = self.run_scans([slot])
        assert (self.list_cases(), self.owners[record.case]) == (cases, self.owners[case])

    @rule(slots=st.lists(SLOTS, min_size=1, max_size=2, unique=True))
    def run_scans_rule(self, slots):
        self.run_scans(slots)

    def run_scans(self, slots):
        records = self.run_cohort([self.get_scan_path(slot) for slot in slots])
        self.check_run(records, slots)
        return records

    @rule(slots=LISTS)
    def run_list(self, slots):
        records = self.run_cohort([self.write_list(slots.items())])
        assert [record.case for record in records] == list(slots)
        self.check_run(records, slots.values())

    @precondition(lambda self: all(self.subjects.values()))
    @rule(slots=LISTS)
    def resort_list_in_a_spreadsheet(self, slots):
        self.run_list(slots)
        rows = [(name.lstrip("0"), slot) for name, slot in reversed(slots.items())]
        records = self.run_cohort([self.write_list(rows)])
        assert [record.case for record in records] == list(reversed(slots))
        self.check_run(records, list(reversed(slots.values())))

    @precondition(lambda self: self.list_cases())
    @rule(data=st.data(), is_compressed=st.booleans())
    def edit_map(self, data, is_compressed):
        case = data.draw(st.sampled_from(self.list_cases()))
        path = get_map_path(self.output, case)
        gyri.summarise_cohort(self.output)  # Two new edits of one map would be ambiguous.
        path = path if is_compressed else path.with_suffix("")
        overwritten = {self.read_map(get_map_path(self.output, case))}
        edit_map(path, 100 + next(self.counter))
        self.irreplaceable = self.irreplaceable - overwritten | {self.read_map(path)}
        self.edits[case] = self.owners[case], self.read_map(path)

    @precondition(lambda self: self.list_cases())
    @rule(data=st.data(), labels=st.sampled_from(INVALID_MAPS))
    def save_invalid_map_and_undo(self, data, labels):
        case = data.draw(st.sampled_from(self.list_cases()))
        gyri.summarise_cohort(self.output)
        path = get_map_path(self.output, case)
        content = path.read_bytes()
        save_volume(labels, path)
        gyri.summarise_cohort(self.output)
        row = read_volume_rows(self.output)[case]
        assert (row["status"], row["gm_ml"]) == ("review", "")
        path.write_bytes(content)

    @precondition(lambda self: self.list_cases())
    @rule(data=st.data())
    def copy_case_directory(self, data):
        case = data.draw(st.sampled_from(self.list_cases()))
        shutil.copytree(self.output / case, self.output / f"copy{next(self.counter)}")

    @rule()
    def copy_output_directory(self):
        copy = self.root / f"out{next(self.counter)}"
        self.output = shutil.copytree(self.output, copy, copy_function=shutil.copy)

    @rule(slots=LISTS, step_count=st.integers(0, 22))
    def kill_run(self, slots, step_count):
        """After `step_count` changes to the disk, no more take effect. Then the run is repeated."""
        remaining_steps, path = itertools.count(step_count, -1), self.write_list(slots.items())

        def make_killable(function):
            def call_or_kill(*arguments, **keywords):
                if next(remaining_steps) <= 0:
                    raise Killed
                return function(*arguments, **keywords)

            return call_or_kill

        with pytest.MonkeyPatch.context() as patch, suppress(Killed):
            for owner, name in ((Path, "replace"), (shutil, "rmtree")):
                patch.setattr(owner, name, make_killable(getattr(owner, name)))
            self.run_cohort([path])
        self.check_nothing_is_lost()
        self.run_list(slots)

    @rule(slots=LISTS)
    def fill_disk(self, slots):
        write = transaction.write_atomically

        def write_unless_report(path, content):
            if path.suffix == ".html":
                raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
            write(path, content)

        paths = [get_map_path(self.output, case) for case in self.list_cases()]
        contents = [path.read_bytes() for path in paths]
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(transaction, "write_atomically", write_unless_report)
            self.run_cohort([self.write_list(slots.items())])
        assert [path.read_bytes() for path in paths] == contents

    @precondition(lambda self: all(self.subjects.values()))
    @rule()
    def run_concurrently(self):
        def segment_slowly(*arguments):
            time.sleep(0.02)  # So that all have planned before any commits.
            return fake_segment(*arguments)

        with pytest.MonkeyPatch.context() as patch, ThreadPoolExecutor(3) as pool:
            patch.setattr(job, "segment_scans", segment_slowly)
            runs = list(pool.map(lambda slot: self.run_cohort([self.get_scan_path(slot)]), "abc"))
        self.check_run([records[0] for records in runs], "abc")

    @invariant()
    def check_nothing_is_lost(self):
        assert self.irreplaceable <= self.read_stored_maps()


TestOutputDirectory = OutputDirectory.TestCase
TestOutputDirectory.settings = settings(max_examples=15, stateful_step_count=12)
