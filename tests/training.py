"""Runs that are small enough for tests."""

import safetensors.torch

import gyri

TINY = [
    *("network.widths=[16,16]", "network.fusion_widths=[16,16]", "sampling.patch=32"),
    *("sampling.batch=4", "sampling.slices=1", "training.steps=6", "training.validate_every=3"),
    *("training.validation_batches=1", "inference.int8=false", "inference.planes=[axial]"),
    "training.precision=float32",  # So that a run learns the same on every processor.
]


def train_tiny_model(dataset, directory, *settings, recipe="tissue", **options):
    cards = gyri.train(
        recipe, dataset, directory, overrides=[*TINY, *settings], threads=1, **options
    )
    return next(iter(cards.values()))


def build_arguments(dataset, directory, *settings):
    options = [word for setting in (*TINY, *settings) for word in ("--set", setting)]
    return ["train", "tissue", dataset, "-o", directory, "--threads", "1", *options]


def load_weights(directory):
    return safetensors.torch.load_file(directory / "model" / "weights.safetensors")
