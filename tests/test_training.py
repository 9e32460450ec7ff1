import json
import os
import pickle
import shutil
import socket
import subprocess
import sys
import time

import numpy as np
import pytest
import torch
from filelock import FileLock

import gyri
from gyri.core.case import Case
from gyri.core.volume import Volume
from gyri.errors import InputError, ModelError, UsageError
from gyri.training.batches import SlabBatches
from gyri.training.checkpoint import load_checkpoint
from gyri.training.dataset import split_cases
from gyri.training.recipe import Data, load_recipe
from gyri.training.trainer import orthogonalise
from scans import (
    compute_dice,
    make_phantom,
    make_transform,
    read_rows,
    save_volume,
    to_image,
    write_phantoms,
)
from training import TINY, build_arguments, load_weights, train_tiny_model


@pytest.fixture(scope="module")
def phantoms(tmp_path_factory):
    return write_phantoms(tmp_path_factory.mktemp("phantoms"))


@pytest.fixture(scope="module")
def trained(phantoms, tmp_path_factory):
    directory = tmp_path_factory.mktemp("run")
    train_tiny_model(phantoms, directory, "training.steps=200", "training.validate_every=100")
    return directory


def build_command(dataset, directory, *settings):
    return ["-m", "gyri", *build_arguments(dataset, directory, *settings)]


def test_a_run_learns_and_leaves_its_curves(trained):
    card = gyri.Model(trained).card
    assert (card.training.train_cases, card.training.validation_cases) == (3, 1)
    assert (card.provenance.data, card.provenance.credits) == ("3 cases", ())
    assert min(card.training.validation_dice.values()) > 0.85
    assert [row["step"] for row in read_rows(trained / "curves.csv")] == ["100", "200"]
    assert (trained / "curves.png").read_bytes().startswith(b"\x89PNG")
    assert b"dice/gm" in next((trained / "tensorboard").iterdir()).read_bytes()


def test_a_run_is_used_without_torch_and_accepts_scans_like_its_own(trained, phantoms, tmp_path):
    script = "import sys; sys.modules['torch'] = None; from gyri.cli.main import run; run()"
    call = ["tissue", phantoms / "p0", "-o", tmp_path, "--model", trained]
    subprocess.run([sys.executable, "-c", script, *call], check=True)
    assert float(read_rows(tmp_path / "volumes.csv")[0]["gm_ml"]) > 1
    with pytest.raises(InputError, match="human"):
        gyri.segment_tissue(phantoms / "p0")


def test_a_killed_run_ends_with_the_weights_of_an_unbroken_one(phantoms, tmp_path):
    settings = ["training.steps=30", "network.dropout=0.2", "training.validate_every=10"]
    train_tiny_model(phantoms, tmp_path / "whole", *settings)
    settings.append("training.checkpoint_seconds=0")
    checkpoint = tmp_path / "killed" / "checkpoint.safetensors"
    with subprocess.Popen(
        [sys.executable, *build_command(phantoms, checkpoint.parent, *settings)]
    ) as run:
        while run.poll() is None and not checkpoint.exists():
            time.sleep(0.01)
        time.sleep(0.1)
        run.kill()
    assert 0 < load_checkpoint(checkpoint).progress.step < 30
    train_tiny_model(phantoms, checkpoint.parent, *settings, resume=True)
    torch.testing.assert_close(
        load_weights(checkpoint.parent), load_weights(tmp_path / "whole"), rtol=0, atol=0
    )


@pytest.mark.parametrize("launcher", ["torchrun", "slurm"])
def test_two_processes_learn_as_one_with_the_doubled_batch(launcher, phantoms, tmp_path):
    settings = ["network.batch_norm=false", "training.precision=float32"]
    train_tiny_model(phantoms, tmp_path / "one", *settings, "sampling.batch=8")
    train_tiny_model(phantoms, tmp_path / "half", *settings)
    call = build_command(phantoms, tmp_path / "two", *settings)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = str(free.getsockname()[1])
    if launcher == "torchrun":
        torchrun = ["torch.distributed.run", "--nproc-per-node=2", "--master-addr=127.0.0.1"]
        subprocess.run(
            [sys.executable, "-m", *torchrun, f"--master-port={port}", *call], check=True
        )
    else:
        shared = {"SLURM_STEP_NUM_TASKS": "2", "MASTER_ADDR": "127.0.0.1", "MASTER_PORT": port}
        tasks = [
            subprocess.Popen(
                [sys.executable, *call],
                env=os.environ | shared | {"SLURM_PROCID": rank, "SLURM_LOCALID": rank},
            )
            for rank in "01"
        ]
        assert [task.wait() for task in tasks] == [0, 0]
    one, two, half = (
        torch.cat([w.flatten() for w in load_weights(tmp_path / name).values()])
        for name in ("one", "two", "half")
    )
    assert (one - two).norm() < 0.01 * (one - half).norm()


def test_fine_tuning_learns_other_labels_as_given(trained, tmp_path):
    for number in range(3):
        scan, labels = make_phantom(number)
        save_volume(scan, tmp_path / f"data/c{number}/pd.nii")
        save_volume(
            labels.with_data((labels.data == 3) * np.uint8(7)),
            tmp_path / f"data/c{number}/mine.nii",
        )
    recipe = tmp_path / "own.toml"
    recipe.write_text(
        'extends = "tissue"\nsequences = ["pd"]\nlabels.values.kernel = 7\ndata.labels = "mine"'
    )
    card = train_tiny_model(
        tmp_path / "data", tmp_path / "run", "training.steps=100", recipe=recipe, start_from=trained
    )
    assert (card.name, card.training.started_from) == ("run", trained.name)
    scan, labels = make_phantom(9)
    predicted = gyri.segment_tissue(to_image(scan), model=tmp_path / "run").labels.data
    assert np.mean(predicted[labels.data == 3] == 7) > 0.9
    assert np.mean(predicted[labels.data == 1] == 0) > 0.99


def test_a_fine_tuned_model_keeps_the_terms_of_its_parent(phantoms, tmp_path):
    card, parent = (
        train_tiny_model(phantoms, tmp_path, start_from="tissue"),
        gyri.Model("tissue").card,
    )
    assert card.network == parent.network
    assert card.provenance.terms == parent.provenance.terms
    assert card.provenance.credits == parent.provenance.credits
    assert card.provenance.detectable_change_percent == {}


def test_resuming_without_from_keeps_those_terms(phantoms, tmp_path):
    train_tiny_model(phantoms, tmp_path / "parent", "provenance={terms='Ask first.'}")
    settings = ["fine_tuning={}", "training.steps=3"]
    train_tiny_model(phantoms, tmp_path / "run", *settings, start_from=tmp_path / "parent")
    card = train_tiny_model(phantoms, tmp_path / "run", "training.steps=4", resume=True)
    assert (card.provenance.terms, card.training.started_from) == ("Ask first.", "parent")


def test_a_model_without_its_checkpoint_is_not_trained_over(trained, phantoms, tmp_path):
    shutil.copytree(trained, tmp_path / "run", ignore=shutil.ignore_patterns("checkpoint*"))
    for resume in (False, True):
        with pytest.raises(UsageError, match="finished model"):
            train_tiny_model(phantoms, tmp_path / "run", resume=resume)


def test_a_damaged_cache_is_made_again(phantoms, tmp_path):
    train_tiny_model(phantoms, tmp_path / "first", cache=tmp_path / "cache")
    for path, size in zip(tmp_path.glob("cache/*/image.npy"), (0, 50, 500), strict=False):
        path.write_bytes(path.read_bytes()[:size])
    train_tiny_model(phantoms, tmp_path / "second", cache=tmp_path / "cache")
    torch.testing.assert_close(load_weights(tmp_path / "first"), load_weights(tmp_path / "second"))


def test_a_model_that_has_learnt_nothing_is_not_recommended(run, trained, phantoms, tmp_path):
    _, stdout, notices = run(*build_arguments(phantoms, tmp_path, "training.learning_rate=1e-30"))
    assert "has not learnt" in stdout
    assert "Use it with" not in stdout
    assert "will run without these checks" in notices


def test_odd_scans_among_sound_ones_are_named_and_switch_no_check_off(brain, tmp_path):
    negative = brain.with_data((brain.data.max() - brain.data + 1) * (brain.data > 0))
    for name, scan in {"a": negative, "b": negative, "c": brain}.items():
        save_volume(scan, tmp_path / f"data/{name}/t1.nii")
        save_volume(scan.with_data((scan.data > 0).astype("u1")), tmp_path / f"data/{name}/seg.nii")
    notices, settings = [], ["preparation.spacing_mm=4", "data.validation_share=0"]
    card = train_tiny_model(
        tmp_path / "data", tmp_path / "run", *settings, on_notice=notices.append
    )
    assert card.skipped_checks == ()
    assert [notice[0] for notice in notices if "would be refused" in notice] == ["a", "b"]
    assert "no training case has gm, wm" in notices


def test_a_human_head_is_stripped_even_by_a_model_without_checks(trained, head, head_result):
    slab = Volume(head.data[:, :, 30:55], head.affine)
    result = gyri.segment_tissue(to_image(slab), model=trained)
    assert compute_dice(result.brain.data, head_result.brain.data[:, :, 30:55]) > 0.9


def test_training_leaves_the_callers_threads_alone(phantoms, tmp_path):
    torch.set_num_threads(2)
    train_tiny_model(phantoms, tmp_path)
    assert torch.get_num_threads() == 2


def test_the_papers_protocols(phantoms, tmp_path):
    stretched = ["preparation.resize=32", "inference.min_pixels=32", "inference.planes=[coronal]"]
    stalled = ["training.learning_rate=1e-30", "training.patience=2", "training.steps=99"]
    card = train_tiny_model(phantoms, tmp_path / "sip", *stretched, *stalled, recipe="sip-unet")
    assert card.training.steps == 9
    cards = gyri.train("tissue", phantoms, tmp_path / "cv", overrides=[*TINY, "data.folds=2"])
    plans = [json.loads((directory / "run.json").read_text()) for directory in cards]
    assert sorted(name for plan in plans for name in plan["validation"]) == ["p0", "p1", "p2", "p3"]


def test_fine_tuning_settings_yield_to_the_users_own(tmp_path):
    (tmp_path / "a.toml").write_text('extends = "tissue"\ninference.planes = ["coronal"]')
    recipe = load_recipe(tmp_path / "a.toml", ["sampling.batch=2"], fine_tuning=True)
    assert (recipe.inference.planes, recipe.sampling.batch) == (("coronal",), 2)
    assert recipe.sampling.foreground > load_recipe("tissue").sampling.foreground
    assert load_recipe("tissue", ["fine_tuning={}"], fine_tuning=True) == load_recipe("tissue")
    (tmp_path / "a.toml").write_text("fine_tuning = 1")
    with pytest.raises(UsageError, match="must be a table"):
        load_recipe(tmp_path / "a.toml")


def test_a_case_may_lack_a_sequence_only_if_the_recipe_says_so(tmp_path):
    root = write_phantoms(tmp_path / "data")
    save_volume(make_phantom(7)[0], root / "p1/p1_pd.nii.gz")
    settings = ["sequences=[t1,pd]", "augmentation.drop_sequences=0.5", "inference.int8=true"]
    with pytest.raises(InputError, match="has no pd"):
        train_tiny_model(root, tmp_path / "run", *settings)
    settings.append("data.missing_sequences=true")
    assert train_tiny_model(root, tmp_path / "run", *settings).accepts_subsets
    shown = set()
    for cached in (tmp_path / "run/cache").iterdir():
        batches = SlabBatches([cached], load_recipe("tissue", [*TINY, *settings]))
        slabs = torch.cat([batches[step].inputs[0] for step in range(10)])
        shown.add(frozenset(map(tuple, slabs.any(dim=(1, 3, 4)).tolist())))
    t1, pd, both = (True, False), (False, True), (True, True)
    assert shown == {frozenset([t1]), frozenset([t1, pd, both])}


@pytest.mark.parametrize("shape", [(16, 144), (96, 32)])
@pytest.mark.parametrize("rank", [2, 16])
def test_muon_evens_out_singular_values_and_invents_none(shape, rank):
    torch.manual_seed(0)
    matrix = 1e-6 * torch.randn(shape[0], rank) @ torch.randn(rank, shape[1])
    values = torch.linalg.svdvals(orthogonalise(matrix))
    assert 0.65 < values[:rank].min() <= values.max() < 1.25
    assert values[rank:].sum() < 0.05
    assert not orthogonalise(matrix * 0).any()


def test_a_time_budget_replaces_the_steps(phantoms, tmp_path):
    assert train_tiny_model(phantoms, tmp_path, "training.minutes=1e-9").training.steps == 1


def test_splits_keep_a_person_on_one_side():
    cases = [Case(f"c{n}", {}, subject=f"p{n // 2}") for n in range(20)]
    for fold in range(3):
        _, held_out = split_cases(cases, Data(folds=3, fold=fold, same_person=(("c0", "c19"),)))
        names = {case.name for case in held_out}
        assert len(names & {"c0", "c1", "c18", "c19"}) in (0, 4)
        assert len(names) == 2 * len({case.subject for case in held_out})
    with pytest.raises(InputError, match="in val too"):
        split_cases([Case("a", {}, "p", "train"), Case("b", {}, "p", "val")], Data())
    with pytest.raises(InputError, match="too few"):
        split_cases(cases[:2], Data(folds=3, fold=0))
    with pytest.raises(InputError, match="no training cases"):
        split_cases([Case("b", {}, "p", "val")], Data())


def test_every_faulty_case_is_named_before_training(tmp_path):
    root = write_phantoms(tmp_path / "data")
    (root / "p0/p0_seg.nii.gz").unlink()
    (root / "p1/p1_t1.nii.gz").write_text("nothing")
    save_volume(
        make_phantom(2)[1].apply_transform(make_transform(shift=(3, 0, 0))),
        root / "p2/p2_seg.nii.gz",
    )
    with pytest.raises(InputError, match=r"(?s)3 of 4.*has no seg") as caught:
        train_tiny_model(root, tmp_path / "run")
    assert "not a NIfTI" in str(caught.value)
    assert "not on the grid" in str(caught.value)
    assert not (tmp_path / "run/checkpoint.safetensors").exists()


def test_nothing_is_trained_over(trained, phantoms, tmp_path):
    with pytest.raises(UsageError, match="--resume"):
        train_tiny_model(phantoms, trained)
    with pytest.raises(UsageError, match="other settings in training"):
        train_tiny_model(phantoms, trained, "training.seed=5", resume=True)
    with pytest.raises(UsageError, match="cases have changed"):
        train_tiny_model(
            write_phantoms(tmp_path / "more", 5),
            trained,
            "training.validate_every=100",
            resume=True,
        )
    with pytest.raises(UsageError, match="not a training run"):
        train_tiny_model(phantoms, phantoms)
    with FileLock(trained / ".lock"), pytest.raises(UsageError, match="another process"):
        train_tiny_model(phantoms, trained, resume=True)
    with pytest.raises(UsageError, match="takes t1"):
        train_tiny_model(phantoms, tmp_path / "run", recipe="tumor", start_from=trained)


def test_divergence_is_an_error(phantoms, tmp_path):
    with pytest.raises(ModelError, match="diverged"):
        train_tiny_model(
            phantoms, tmp_path, "training.learning_rate=1e30", "network.batch_norm=false"
        )


@pytest.mark.parametrize(
    ("setting", "cause"),
    [
        ("training.stepz=3", "unknown field `stepz`"),
        ("training.steps=many", "Expected `int`"),
        ("training.steps", "KEY=VALUE"),
        ("sampling.patch=50", "multiple of 16"),
        ("task=brain", "stripped must be false"),
        ("inference.min_region_ml.bone=1", "inference.min_region_ml"),
        ("data.fold=1", "below data.folds"),
        ("network.kind=segnet", "stride must be 1"),
        ("labels.values={a=1,b=1}", "distinct"),
        ("labels={values={a=1},regions={r=['b']}}", "must list labels"),
        ("inference.required_sequences.bone=['t1']", "inference.required_sequences"),
    ],
)
def test_a_wrong_setting_is_named(setting, cause):
    with pytest.raises(UsageError, match=cause):
        load_recipe("tissue", [setting])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (None, "built in are"),
        ("a = ", "not TOML"),
        ("format = 2", "newer"),
        ("extends = 1", "one of"),
    ],
)
def test_a_wrong_recipe_file_is_named(text, cause, tmp_path):
    if text:
        (tmp_path / "a.toml").write_text(text)
    with pytest.raises(UsageError, match=cause):
        load_recipe(tmp_path / "a.toml")


class Trap:
    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return open, (str(self.path), "w")


def test_damaged_newer_and_pickled_checkpoints(trained, tmp_path):
    content = (trained / "checkpoint.safetensors").read_bytes()
    for changed, cause in (
        (content[:-100], "damaged"),
        (content[:-1] + bytes([content[-1] ^ 1]), "checksum"),
        (content.replace(b'"format":"1"', b'"format":"9"'), "newer"),
        (pickle.dumps(Trap(tmp_path / "ran")), "damaged"),
    ):
        (tmp_path / "checkpoint").write_bytes(changed)
        with pytest.raises(ModelError, match=cause):
            load_checkpoint(tmp_path / "checkpoint")
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("graph.bin", b"short", "checksum"),
        ("weights.safetensors", pickle.dumps(Trap("ran")), "checksum"),
        ("card.json", b"{", "card is damaged"),
        ("card.json", b'{"format": 9, "news": 1}', "newer"),
    ],
    ids=["graph", "weights", "card", "format"],
)
def test_damaged_and_newer_models(name, content, cause, trained, tmp_path):
    for file in (trained / "model").iterdir():
        (tmp_path / file.name).write_bytes(content if file.name == name else file.read_bytes())
    with pytest.raises(ModelError, match=cause):
        gyri.Model(tmp_path, device="torch-cpu" if "weights" in name else "cpu").compile()
