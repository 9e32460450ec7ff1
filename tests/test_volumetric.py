"""The volumetric network: its training on crops, and its inference on the mask's cells."""

import copy

import numpy as np
import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st

import gyri
from gyri.core.card import Inference, ModelCard, NetworkSpec, Preparation
from gyri.core.labels import LabelSet
from gyri.core.volume import Volume
from gyri.errors import UsageError
from gyri.imaging.conform import conform_scans
from gyri.inference import predict, predict_brain
from gyri.nets import build_network
from gyri.nets.volumetric import fold_cells, split_voxels, unfold_cells
from gyri.training.export import export_model
from gyri.training.recipe import load_recipe
from scans import compute_dice, make_phantom, to_image, write_phantoms
from training import train_tiny_model

SPEC = NetworkSpec(kind="volumetric", widths=(8, 16), fusion_widths=(24, 24), tissue_head=True)
LABELS = LabelSet(values={f"region{index}": 10 * index for index in range(1, 13)})


@pytest.fixture(scope="module")
def network():
    torch.manual_seed(0)
    network = build_network(SPEC, 1, len(LABELS.class_values)).eval()
    # Exported kernels are float16. Large output weights make classes differ by many logits.
    weights = {name: weight.half() for name, weight in network.state_dict().items()}
    rows = torch.randn(13, 1, 24) * 12 + torch.randn(13, 8, 24)
    network.load_state_dict(weights | {"labels.weight": rows.flatten(0, 1)})
    return network


@pytest.fixture(scope="module")
def model(network, tmp_path_factory):
    directory = tmp_path_factory.mktemp("volumetric")
    card = ModelCard(
        name="test",
        task="test",
        sequences=("t1",),
        labels=LABELS,
        network=SPEC,
        preparation=Preparation(),
        inference=Inference(),
    )
    export_model(directory, card, network.state_dict())
    return gyri.Model(directory, device="torch-cpu")


def conform_noise(shape, spacing=1.0):
    data = np.random.default_rng(0).uniform(1, 2, shape).astype("f4", order="F")
    data[:3, :3] = 0
    scan = Volume(data, np.diag([spacing, spacing, spacing, 1]))
    return conform_scans([scan], Preparation(), mask=scan.with_data(data > 0))


@torch.no_grad()
def compute_dense_logits(network, conformed, layer):
    """Return (class, x, y, z), from every cell of the padded volume."""
    margins = -np.array(conformed.mask.shape) % SPEC.size_multiple
    padding = [(margin // 2, margin - margin // 2) for margin in margins]
    cells = fold_cells(torch.from_numpy(np.pad(conformed.image[..., 0], padding))[None, None])
    outputs = layer(network.compute_hidden(cells, torch.arange(cells[..., 0].numel())))
    logits = unfold_cells(outputs.reshape(*cells.shape[:4], -1))[0]
    return logits[:, *(slice(before, -after or None) for before, after in padding)]


@settings(max_examples=10)
@given(st.tuples(*[st.integers(5, 19)] * 3))
def test_sparse_inference_equals_the_dense_network(network, model, shape):
    conformed = conform_noise(shape)
    prediction, mask = predict_brain(model, conformed), conformed.mask
    csf, gm, wm, mass, wmh = compute_dense_logits(network, conformed, network.tissues).softmax(0)
    np.testing.assert_allclose(prediction.mass, mass.numpy() * mask, atol=1e-4)
    np.testing.assert_allclose(prediction.wmh, wmh.numpy() * mask, atol=1e-4)
    expected = torch.stack([csf, gm, wm + wmh], dim=-1) / (1 - mass[..., None])
    np.testing.assert_allclose(prediction.tissues.scores[mask][:, 1:], expected[mask], atol=1e-4)
    classes = compute_dense_logits(network, conformed, network.labels).argmax(0).numpy()
    labels = prediction.regions.decide().labels
    assert np.mean(labels == LABELS.class_values[classes] * mask) > 0.995


def test_training_and_inference_index_the_same_voxels(network):
    conformed = conform_noise((8, 12, 16))
    voxels = torch.from_numpy(np.argwhere(conformed.mask))
    images = torch.from_numpy(conformed.image[..., 0].copy()).expand(2, 1, -1, -1, -1)
    logits = network(images * torch.tensor([0, 1]).view(2, 1, 1, 1, 1), voxels.expand(2, -1, -1))
    expected = compute_dense_logits(network, conformed, network.labels)[:, *voxels.T].T
    torch.testing.assert_close(logits[1], expected, atol=1e-4, rtol=0)
    assert split_voxels(torch.arange(16)[None])[0, 3].tolist() == [3, 11]


def test_cell_logits_are_the_mean_over_each_cell(network, model):
    conformed = conform_noise((8, 12, 16))
    logits = compute_dense_logits(network, conformed, network.labels)
    voxel = np.ravel_multi_index((5, 6, 9), conformed.mask.shape, order="F")
    actual = predict_brain(model, conformed).reduce_region_logits(np.array([voxel]), np.copy)
    np.testing.assert_allclose(actual[0], logits[:, 4:6, 6:8, 8:10].mean((1, 2, 3)), atol=1e-3)


def test_a_box_mask_equals_cropping(network):
    cells, box = torch.randn(1, 6, 6, 8, 8), torch.zeros(1, 1, 3, 3, 4)
    cells[:, :, :, 4:], box[..., :2] = 0, 1
    indices = torch.arange(6 * 6 * 8).view(6, 6, 8)[..., :4].flatten()
    cropped = network.compute_hidden(cells[:, :, :, :4], torch.arange(len(indices)))
    torch.testing.assert_close(network.compute_hidden(cells, indices, box), cropped)


@pytest.mark.parametrize("spacing", [0.5, 2.0])
def test_resampling_loses_no_volume_at_the_mask_boundary(model, spacing):
    conformed = conform_noise((14, 14, 14), spacing)
    decision = predict_brain(model, conformed).tissues.decide()
    assert sum(decision.filled_voxels.values()) == pytest.approx(conformed.scan_mask.sum(), 1e-3)
    assert decision.labels[conformed.scan_mask].all()


def test_an_excluded_part_has_no_label_or_volume(model):
    conformed = conform_noise((8, 12, 16))
    part = Volume(np.indices(conformed.mask.shape)[2] < 6, np.eye(4))
    for scores in (predict(model, conformed), predict_brain(model, conformed).tissues):
        whole, rest = scores.decide(), scores.exclude(part).decide()
        np.testing.assert_array_equal(rest.labels, whole.labels * ~part.data)
        assert sum(rest.filled_voxels.values()) < 0.7 * sum(whole.filled_voxels.values())


def test_it_learns_from_crops_and_its_int8_graph_agrees_with_torch(tmp_path):
    train_tiny_model(
        *(write_phantoms(tmp_path / "data"), tmp_path / "run", "network.kind=volumetric"),
        *("sampling.crop=32", "sampling.voxels=2000", "inference.int8=true"),
        *("training.steps=300", "training.validate_every=300", "training.learning_rate=0.01"),
        "augmentation={rotation_degrees=10,gain=0.1,contrast=0.1,offset=0.05,bias=0.1}",
    )
    scan, truth = make_phantom(9)
    int8, float32 = (
        gyri.segment_tissue(to_image(scan), model=gyri.Model(tmp_path / "run", device=device))
        for device in ("cpu", "torch-cpu")
    )
    assert min(compute_dice(int8.labels.data == n, truth.data == n) for n in (1, 2, 3)) > 0.9
    assert np.mean(int8.labels.data == float32.labels.data) > 0.995


def test_a_crop_must_be_a_multiple_of_the_coarsest_cell():
    recipe = load_recipe("tissue", ["network.kind=volumetric"])
    with pytest.raises(UsageError, match=r"sampling\.crop must be a multiple of 16"):
        load_recipe("tissue", ["network.kind=volumetric", "sampling.crop=40"])
    assert copy.replace(recipe.network, widths=(8, 8)).size_multiple == 4
