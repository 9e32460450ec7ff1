"""One suite for the network of every built-in recipe."""

import os
import subprocess
import sys

import msgspec
import numpy as np
import pytest
import torch

from gyri.core.card import NetworkSpec
from gyri.errors import UsageError
from gyri.inference.model import Model
from gyri.inference.planes import predict
from gyri.io.model_files import list_bundled_models
from gyri.nets import NETWORKS, build_network
from gyri.training.export import export_model
from gyri.training.recipe import list_bundled_recipes, load_recipe
from tools import train


@pytest.fixture(
    params=[n for n in list_bundled_recipes() if not load_recipe(n).network.labels_voxels]
)
def recipe(request):
    return load_recipe(request.param)


@pytest.fixture
def card(recipe):
    """The recipe's network, shrunk."""
    spec = msgspec.structs.replace(recipe.network, widths=(12, 12, 16), fusion_widths=(12, 12))
    inference = msgspec.structs.replace(recipe.inference, min_pixels=1, focus=False, int8=False)
    return msgspec.structs.replace(recipe.build_card(), network=spec, inference=inference)


def build_seeded_network(card):
    torch.manual_seed(0)
    return build_network(card.network, len(card.sequences), len(card.labels.class_values))


def test_every_kind_of_network_has_a_recipe():
    recipes = [load_recipe(name) for name in list_bundled_recipes()]
    recipes += [recipe for name in train.NETWORKS for recipe in train.load_recipes(name)]
    assert {recipe.network.kind for recipe in recipes} == set(NETWORKS)
    with pytest.raises(UsageError, match="unknown network kind"):
        build_network(NetworkSpec(kind="vit", widths=(8, 8)), 1, 2)


@pytest.mark.parametrize("recipe", list_bundled_recipes(), indirect=True)
def test_parameter_count(recipe):
    with torch.device("meta"):
        assert (
            sum(p.numel() for p in build_seeded_network(recipe.build_card()).parameters())
            == recipe.parameters
        )


def test_shapes_and_gradients(card):
    network = build_seeded_network(card)
    logits = network(torch.randn(2, 8, len(card.sequences), 16, 24))
    slices = 8 - 2 * card.network.neighbours
    assert logits.shape == (2, slices, len(card.labels.class_values), 16, 24)
    logits.square().mean().backward()
    assert all(p.grad is not None and p.grad.isfinite().all() for p in network.parameters())
    assert all(p.grad.any() for p in network.parameters() if p.ndim > 1)


def test_learns_a_small_problem(card):
    network, neighbours = build_seeded_network(card), card.network.neighbours
    truth = torch.randint(2, (1, 8, 4, 4)).repeat_interleave(4, 2).repeat_interleave(4, 3)
    slabs = truth[:, :, None].expand(-1, -1, len(card.sequences), -1, -1) * 2.0 - 1
    truth = truth[0, neighbours : 8 - neighbours]
    optimiser = torch.optim.Adam(network.parameters(), 5e-3)
    for _ in range(100):
        optimiser.zero_grad()
        logits = network(slabs)[0]
        torch.nn.functional.cross_entropy(logits, truth).backward()
        optimiser.step()
    assert (logits.argmax(dim=1) == truth).float().mean() > 0.9


def test_saved_and_exported_models_equal_the_network(card, tmp_path):
    network = build_seeded_network(card).eval()
    export_model(tmp_path, card, network.state_dict())
    slab = torch.randn(12, len(card.sequences), 40, 24)
    with torch.no_grad():
        logits = network(slab[None])[0]
    expected = logits.softmax(dim=1).numpy()
    if card.is_survey:
        blocks = torch.nn.functional.avg_pool2d(logits, 2).softmax(dim=1).numpy()
        assert np.abs(Model(tmp_path).runtime()(slab[None].numpy())[1][0] - blocks).max() < 0.003
        expected = expected[:, :1]
    np.testing.assert_allclose(
        Model(tmp_path, device="torch-cpu").runtime()(slab[None].numpy())[0][0], expected, atol=1e-5
    )
    assert np.abs(Model(tmp_path).runtime()(slab[None].numpy())[0][0] - expected).mean() < 0.003
    if card.is_survey:
        return

    image = np.random.default_rng(0).random((21, 19, 53, len(card.sequences)), "f4")
    scores = predict(Model(tmp_path), image, np.ones(image.shape[:3], bool))
    np.testing.assert_allclose(scores.sum(axis=-1), 1, atol=0.02)


@pytest.mark.parametrize("recipe", ["tumor", "tissue", "unet-3d"], indirect=True)
def test_an_int8_model_is_near_its_network_and_the_same_without_vnni(card, tmp_path):
    network, slabs = build_seeded_network(card), torch.randn(3, 1, 12, len(card.sequences), 40, 24)
    with torch.no_grad():
        for _ in range(30):  # Settles batch norm, so that the scores are far from even.
            network(slabs[0])
        expected = network.eval()(slabs[0])[0].softmax(dim=1).numpy()
    inference = msgspec.structs.replace(card.inference, int8=True)
    card = msgspec.structs.replace(card, inference=inference)
    export_model(tmp_path, card, network.state_dict(), zip(slabs))
    runtime = Model(tmp_path).runtime()
    actual = runtime(slabs[0].numpy())[0][0]
    assert np.abs(actual - expected).mean() < 0.15 * expected.std()
    layers = runtime.compiled.get_runtime_model().get_ops()
    assert {"i8", "u8"} & {op.get_rt_info()["runtimePrecision"].astype(str) for op in layers}

    np.save(tmp_path / "in.npy", slabs[0].numpy())
    script = "import gyri, numpy as n; n.save('avx2', gyri.Model('.').runtime()(n.load('in.npy')))"
    capped = os.environ | {"ONEDNN_MAX_CPU_ISA": "AVX2"}
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, env=capped, check=True)
    np.testing.assert_allclose(np.load(tmp_path / "avx2.npy")[0, 0], actual, atol=1e-5)


def test_shared_branches_see_each_slice_once_and_batches_do_not_mix():
    spec = NetworkSpec(kind="sip-unet", widths=(4, 8), neighbours=1, shared_branches=True)
    network, seen = build_network(spec, 1, 2), []
    network.branches[0].register_forward_hook(lambda _, inputs, __: seen.append(len(inputs[0])))
    slabs = torch.randn(2, 6, 1, 8, 8)
    together = network(slabs)
    assert seen == [12]
    torch.testing.assert_close(together[1:, 2:3], network(slabs[1:, 2:5]))


@pytest.mark.parametrize("name", list_bundled_models())
def test_every_bundled_model_loads_in_torch_as_on_a_gpu(name):
    assert not Model(name, device="torch-cpu").runtime().network.training
