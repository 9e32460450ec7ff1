"""A run's progress on disk: checkpoints in safetensors, which cannot hold code, and curves."""

import hashlib
import io
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean

import msgspec
import safetensors
import safetensors.torch
import torch
from matplotlib.figure import Figure
from tensorboardX import SummaryWriter
from torch import Tensor

from gyri.errors import ModelError
from gyri.io import write_atomically
from gyri.io.tables import encode_table

CHECKPOINT_FORMAT = 1


class Measurement(msgspec.Struct):
    step: int
    seconds: float
    train_loss: float
    validation_loss: float | None = None
    dice: dict[str, float] = {}


class Progress(msgspec.Struct):
    """All that a run has to remember besides tensors."""

    step: int = 0
    seconds: float = 0.0
    loading_seconds: float = 0.0
    recent_losses: list[float] = []
    history: list[Measurement] = []


@dataclass(frozen=True)
class Checkpoint:
    progress: Progress
    tensors: dict[str, Tensor]

    def get_group(self, prefix: str) -> dict[str, Tensor]:
        return {
            name.removeprefix(f"{prefix}/"): tensor
            for name, tensor in self.tensors.items()
            if name.startswith(f"{prefix}/")
        }


def _compute_digest(progress: str, tensors: dict[str, Tensor]) -> str:
    digest = hashlib.sha256(progress.encode())
    for name in sorted(tensors):
        digest.update(name.encode())
        digest.update(tensors[name].reshape(-1).view(torch.uint8).numpy().data)
    return digest.hexdigest()


def save_checkpoint(path: Path, checkpoint: Checkpoint) -> None:
    tensors = {name: t.detach().cpu().contiguous() for name, t in checkpoint.tensors.items()}
    progress = msgspec.json.encode(checkpoint.progress).decode()
    metadata = {
        "format": str(CHECKPOINT_FORMAT),
        "progress": progress,
        "sha256": _compute_digest(progress, tensors),
    }
    write_atomically(path, safetensors.torch.save(tensors, metadata))


def load_checkpoint(path: Path) -> Checkpoint:
    try:
        with safetensors.safe_open(path, "pt") as file:
            metadata = file.metadata() or {}
            if int(metadata["format"]) > CHECKPOINT_FORMAT:
                raise ModelError(f"{path}: format {metadata['format']} needs a newer gyri")
            tensors = {name: file.get_tensor(name).clone() for name in file.keys()}  # noqa: SIM118
        if _compute_digest(metadata["progress"], tensors) != metadata["sha256"]:
            raise ModelError(f"{path}: the checkpoint is damaged (its checksum differs)")
        return Checkpoint(msgspec.json.decode(metadata["progress"], type=Progress), tensors)
    except (safetensors.SafetensorError, OSError, KeyError, ValueError) as error:
        raise ModelError(f"{path}: the checkpoint is damaged or not gyri's ({error})") from error


MAX_CURVES = 8


def summarise_dice(dice: Mapping[str, float]) -> Mapping[str, float]:
    return dice if len(dice) <= MAX_CURVES else {"mean": fmean(dice.values())}


def _get_scalars(measurement: Measurement) -> dict[str, float]:
    values = {"loss/train": measurement.train_loss}
    if measurement.validation_loss is not None:
        values["loss/validation"] = measurement.validation_loss
    return values | {
        f"dice/{region}": dice for region, dice in summarise_dice(measurement.dice).items()
    }


def write_curves(run: Path, history: Sequence[Measurement]) -> None:
    rows = [{"step": m.step, "seconds": m.seconds} | _get_scalars(m) for m in history]
    write_atomically(run / "curves.csv", encode_table(list(rows[0]), rows))

    figure = Figure(figsize=(10, 3.8), layout="constrained")
    for axes, kind in zip(figure.subplots(1, 2), ("loss", "dice"), strict=True):
        for name in (name for name in rows[0] if name.startswith(f"{kind}/")):
            steps, values = [row["step"] for row in rows], [row[name] for row in rows]
            axes.plot(steps, values, ".-", label=name.partition("/")[2])
        axes.set(xlabel="step", title="Loss" if kind == "loss" else "Dice on validation patches")
        if axes.lines:
            axes.legend()
    image = io.BytesIO()
    figure.savefig(image, format="png", dpi=100)
    write_atomically(run / "curves.png", image.getvalue())


def log_events(run: Path, measurements: Sequence[Measurement]) -> None:
    """`purge_step` hides what a killed run logged after its last checkpoint."""
    with SummaryWriter(
        str(run / "tensorboard"),
        purge_step=measurements[0].step,
        filename_suffix=f".{measurements[0].step}",
    ) as writer:
        for measurement in measurements:
            for tag, value in _get_scalars(measurement).items():
                writer.add_scalar(tag, value, measurement.step)
