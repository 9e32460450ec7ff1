"""From a torch network to a model directory that runs without torch, in int8 if requested."""

import io
import tempfile
import warnings
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import msgspec
import numpy as np
import safetensors.torch
import torch
from torch import Tensor, nn
from torch.nn.utils import parametrize

from gyri.core.card import CELL_VOXELS, ModelCard
from gyri.imaging.pose import NEIGHBOURS
from gyri.inference.model import PERCEPTRON_FILE
from gyri.inference.whole_brain import CHUNK_VOXELS
from gyri.io import model_files
from gyri.nets import build_stages
from gyri.nets.volumetric import CellTrunk, fold_cells
from gyri.nets.whole_brain import Head
from gyri.training.batches import create_batches
from gyri.training.recipe import Augmentation, Recipe
lazy from gyri.inference.openvino_runtime import openvino

# Processors without VNNI add two products in 16 bits, which weights of a full 8 would overflow.
MAX_WEIGHT = 63
MEAN_BATCH_STEP = 2

Weighted = nn.Conv2d | nn.Conv3d | nn.ConvTranspose2d | nn.ConvTranspose3d | nn.Linear
Ranges = list[tuple[float, float]]
"""A tensor's minimum and maximum value in each batch."""


# torch.export, through which OpenVINO converts, has no shape rule for these operators.
for _operator in ("tensor", "channel"):
    torch.library.register_fake(
        f"aten::fake_quantize_per_{_operator}_affine_cachemask",
        lambda tensor, *_: (torch.empty_like(tensor), torch.empty_like(tensor, dtype=torch.bool)),
    )


class _QuantisedWeight(nn.Module):
    def __init__(self, layer: Weighted) -> None:
        super().__init__()
        self.axis = int(isinstance(layer, nn.ConvTranspose2d | nn.ConvTranspose3d))
        peaks = layer.weight.detach().movedim(self.axis, 0).flatten(1).abs().amax(dim=1)
        self.steps = peaks.clamp(min=1e-8) / MAX_WEIGHT
        self.zeros = torch.zeros(len(peaks), dtype=torch.int32)

    def forward(self, weight: Tensor) -> Tensor:
        return torch.fake_quantize_per_channel_affine(
            weight, self.steps, self.zeros, self.axis, -127, 127
        )


class _PointwiseLayers(nn.Module):
    """A perceptron as 1x1 convolutions. Without VNNI, OpenVINO's int8 matrix product is slow."""

    def __init__(self, layers: Iterable[nn.Module]) -> None:
        super().__init__()
        self.layers = nn.Sequential()
        for layer in layers:
            if isinstance(layer, nn.Linear):
                convolution = nn.Conv2d(layer.in_features, layer.out_features, 1)
                convolution.weight = nn.Parameter(layer.weight[..., None, None])
                convolution.bias = layer.bias
            self.layers.append(convolution if isinstance(layer, nn.Linear) else layer)

    def forward(self, rows: Tensor) -> Tensor:
        columns: Tensor = self.layers(rows[None, None].permute(0, 3, 1, 2))
        return columns.permute(0, 2, 3, 1)[0, 0]


def quantise(network: nn.Module, batches: Sequence[Tensor], *constants: Tensor) -> None:
    """Make a network round its weights and activations, to suit the ranges that `batches` give.

    Activations are quantised where a ReLU makes them, so that they never travel as floats.
    `constants` are further inputs, the same for every batch.
    """
    relus = [layer for layer in network.modules() if isinstance(layer, nn.ReLU)]
    weighted = [layer for layer in network.modules() if isinstance(layer, Weighted)]
    ranges: dict[nn.Module, Ranges] = defaultdict(list)

    def observe(layer: nn.Module, inputs: tuple[Tensor], output: Tensor) -> None:
        values = output if isinstance(layer, nn.ReLU) else inputs[0]
        ranges[layer].append((values.min().item(), values.max().item()))

    means: dict[nn.Module, Tensor] = {}

    def record_mean(layer: Weighted, inputs: tuple[Tensor], output: Tensor) -> None:
        means[layer] = _compute_channel_means(output)

    def restore_mean(layer: Weighted, inputs: tuple[Tensor], output: Tensor) -> None:
        shift = means[layer] - _compute_channel_means(output)
        layer.bias = nn.Parameter(shift if layer.bias is None else layer.bias + shift)
        output.movedim(1, -1).add_(shift)

    together = [(torch.cat(list(batches[::MEAN_BATCH_STEP])), *constants)]
    _run_with_hook(
        network, [(batch, *constants) for batch in batches], [*relus, *weighted], observe
    )
    _run_with_hook(network, together, weighted, record_mean)

    for relu in relus:
        quantiser = _make_quantiser(ranges[relu])
        relu.register_forward_hook(lambda _, inputs, output, quantiser=quantiser: quantiser(output))
    for layer in weighted:
        # An input with a ReLU's exact ranges is that ReLU's output, possibly pooled.
        if not any(ranges[layer] == ranges[relu] for relu in relus):
            quantiser = _make_quantiser(ranges[layer])
            layer.register_forward_pre_hook(
                lambda _, inputs, quantiser=quantiser: quantiser(inputs[0])
            )
        parametrize.register_parametrization(layer, "weight", _QuantisedWeight(layer))
    # Rounding shifts each channel a little, which would add up to a bias in the volumes.
    _run_with_hook(network, together, weighted, restore_mean)


def _compute_channel_means(features: Tensor) -> Tensor:
    return features.mean(dim=[0, *range(2, features.ndim)])


@torch.no_grad()
def _run_with_hook(
    network: nn.Module,
    batches: Iterable[tuple[Tensor, ...]],
    layers: Iterable[nn.Module],
    hook: Callable[[Any, tuple[Tensor], Tensor], None],
) -> None:
    handles = [layer.register_forward_hook(hook) for layer in layers]
    for batch in batches:
        network(*batch)
    for handle in handles:
        handle.remove()


def _make_quantiser(ranges: Ranges) -> partial[Tensor]:
    low, high = np.median(ranges, axis=0).tolist()
    minimum, maximum = (-128, 127) if np.min(ranges) < 0 else (0, 255)
    return partial(
        torch.fake_quantize_per_tensor_affine,
        scale=max(high, -low, 1e-6) / maximum,
        zero_point=0,
        quant_min=minimum,
        quant_max=maximum,
    )


CALIBRATION_BATCHES, CALIBRATION_STRIDE = 9, 101

Inputs = tuple[Tensor, ...]


def generate_calibration_inputs(cases: Sequence[Path], recipe: Recipe) -> Iterator[Inputs]:
    """Inputs as scans give them, from steps far apart, which draw on different cases."""
    unaugmented = Augmentation(drop_sequences=recipe.augmentation.drop_sequences)
    batches = create_batches(cases, msgspec.structs.replace(recipe, augmentation=unaugmented))
    return (batches[n * CALIBRATION_STRIDE].inputs for n in range(CALIBRATION_BATCHES))


def export_model(
    directory: Path,
    card: ModelCard,
    weights: dict[str, Tensor],
    batches: Iterable[Inputs] = (),
) -> ModelCard:
    """An int8 model needs `batches` of typical inputs."""
    weights = {name: tensor.detach().cpu().contiguous() for name, tensor in weights.items()}
    if card.network.labels_voxels:  # Its kernels are large, and were trained in 16 bits.
        weights |= {name: tensor.half() for name, tensor in weights.items() if tensor.ndim == 5}
    networks = build_stages(card, weights)
    if card.inference.int8:
        _quantise(networks, list(batches))
    files = {model_files.WEIGHTS: safetensors.torch.save(weights)}
    if card.network.is_volumetric:
        files[PERCEPTRON_FILE] = _encode_perceptron(weights)
    for network, names, shapes in zip(
        networks, model_files.GRAPHS, _get_input_shapes(card), strict=False
    ):
        files |= dict(zip(names, _convert_graph(network, shapes, card), strict=True))
    return model_files.write_model(directory, card, files)


@torch.no_grad()
def _quantise(networks: list[nn.Module], batches: list[Inputs]) -> None:
    first, head = networks[0], networks[-1]
    if isinstance(first, CellTrunk):
        quantise(
            first, [fold_cells(batch[0]) for batch in batches], torch.zeros(1, dtype=torch.int64)
        )
        return
    quantise(first, [batch[0] for batch in batches])
    if isinstance(head, Head):
        # Its first layer stays in floats: features and intensities share no scale.
        hidden_inputs = [
            head.layers[0](head.gather(*inputs))
            for brains, *voxels in batches
            for inputs in zip(*first(brains), *voxels, strict=True)
        ]
        head.layers = nn.Sequential(head.layers[0], _PointwiseLayers(head.layers[1:]))
        quantise(head.layers[1], hidden_inputs)


def _encode_perceptron(weights: dict[str, Tensor]) -> bytes:
    """Store the head for numpy, with the output layers' rows split as (class, voxel)."""
    arrays: dict[str, Any] = {}
    for name, tensor in weights.items():
        if name.startswith("hidden."):
            arrays[name] = tensor.float().numpy()
        elif not name.startswith("trunk."):
            arrays[name] = tensor.float().unflatten(0, (-1, CELL_VOXELS)).numpy()
    content = io.BytesIO()
    np.savez(content, **arrays)
    return content.getvalue()


def _get_input_shapes(card: ModelCard) -> list[list[list[int]]]:
    """Of each stage's inputs. -1 is a size that may vary."""
    spec, sequences = card.network, len(card.sequences)
    if spec.is_volumetric:
        return [[[1, -1, -1, -1, sequences * CELL_VOXELS], [-1]]]
    if not spec.is_whole_brain:
        return [[[1, -1, sequences, -1, -1]]]
    # With a size left open, OpenVINO reserves no copy of the features for each call.
    tables = [[-1, *(side // 2**n for side in spec.grid), spec.widths[n]] for n in (0, 1)]
    voxels = [[3, CHUNK_VOXELS], [sequences * len(NEIGHBOURS), CHUNK_VOXELS]]
    return [[[1, sequences, *spec.grid]], [*tables, *voxels]]


def _convert_graph(
    network: nn.Module, shapes: list[list[int]], card: ModelCard
) -> tuple[bytes, bytes]:

    spec = card.network
    dynamic_size = 2 if spec.is_whole_brain else spec.size_multiple * (2 + spec.neighbours)
    examples = [torch.zeros([dynamic_size if n < 0 else n for n in shape]) for shape in shapes]
    if spec.is_volumetric:
        examples[1] = examples[1].long()
    with warnings.catch_warnings(), tempfile.TemporaryDirectory() as temporary_directory:
        warnings.simplefilter("ignore")  # From torch.export, which OpenVINO calls.
        graph: Any = openvino.convert_model(
            network, example_input=tuple(examples), input=shapes, dynamo=True
        )
        path = Path(temporary_directory, "graph.xml")
        openvino.save_model(graph, path, compress_to_fp16=not card.inference.int8)
        return path.read_bytes(), path.with_suffix(".bin").read_bytes()
