"""The networks, as torch modules.

Each but `whole-brain` and `volumetric` takes slabs of consecutive slices, shaped (batch, slice,
sequence, height, width), and returns logits shaped (batch, slice, class, height, width), without
the `neighbours` slices at each end.
"""

from collections.abc import Callable
from functools import partial

from torch import Tensor, nn

from gyri.core.card import ModelCard, NetworkSpec
from gyri.errors import ModelError, UsageError
from gyri.nets.baselines import MultiResUNet, SegNet
from gyri.nets.unet import (
    DeeperBlock,
    SipUNet,
    StackedSlices,
    SurveyOutputs,
    UNet3d,
    build_double_block,
    build_unet,
)
from gyri.nets.volumetric import VolumetricUNet
from gyri.nets.whole_brain import WholeBrain

Builder = Callable[[NetworkSpec, int, int], nn.Module]

NETWORKS: dict[str, Builder] = {
    "sip-unet": SipUNet,
    "unet": partial(StackedSlices, partial(build_unet, build_double_block)),
    "deeper-unet": partial(
        StackedSlices, partial(build_unet, partial(DeeperBlock, residual=False))
    ),
    "deeper-resunet": partial(
        StackedSlices, partial(build_unet, partial(DeeperBlock, residual=True))
    ),
    "segnet": partial(StackedSlices, SegNet),
    "multiresunet": partial(StackedSlices, MultiResUNet),
    "unet-3d": UNet3d,
    "whole-brain": WholeBrain,
    "volumetric": VolumetricUNet,
}


def build_network(spec: NetworkSpec, sequence_count: int, class_count: int) -> nn.Module:
    """Build a network with Xavier weights and zero biases, as both papers start from."""
    if spec.kind not in NETWORKS:
        raise UsageError(f"unknown network kind '{spec.kind}'; choose from {', '.join(NETWORKS)}")
    network = NETWORKS[spec.kind](spec, sequence_count, class_count)
    for layer in network.modules():
        if isinstance(layer, nn.Conv2d | nn.Conv3d | nn.ConvTranspose2d | nn.ConvTranspose3d):
            nn.init.xavier_uniform_(layer.weight)
            if layer.bias is not None:
                nn.init.zeros_(layer.bias)
    return network


def build_stages(card: ModelCard, weights: dict[str, Tensor]) -> list[nn.Module]:
    """Build the modules that inference runs: slabs to probabilities, or a trunk and its head."""
    # Such a card lists the sequences that it accepts, and its network takes one of them.
    sequence_count = 1 if card.predicts_brain else len(card.sequences)
    network = build_network(card.network, sequence_count, len(card.labels.class_values))
    try:
        network.load_state_dict(weights)
    except RuntimeError as error:
        raise ModelError(f"{card.name}: its weights do not fit the network in its card") from error
    if isinstance(network, WholeBrain):
        return [network.trunk.eval(), network.head.eval()]
    if isinstance(network, VolumetricUNet):
        return [network.trunk.eval()]
    if card.is_survey:
        return [SurveyOutputs(network).eval()]
    return [nn.Sequential(network, nn.Softmax(dim=2)).eval()]
