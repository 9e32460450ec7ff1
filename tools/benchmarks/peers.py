"""The peers, each as a program that reads scans and writes a result.

    peers.py NAME OUTPUT INPUT...

SegResNet, nnU-Net and SynthSeg have random weights: they are here to be timed, not scored.
"""

import json
import sys
from pathlib import Path
from typing import Any

import nibabel as nib
import numpy as np


def save_labels(labels: Any, template: Any, output: str) -> None:
    nib.Nifti1Image(np.asarray(labels, np.uint8), template.affine).to_filename(output)


def run_nipy(output: str, scan: str) -> None:
    from nipy.algorithms.segmentation import BrainT1Segmentation

    image = nib.load(scan)
    data = image.get_fdata()
    save_labels(BrainT1Segmentation(data, data > 0, "3k", niters=25, beta=0.5).label, image, output)


def run_dipy(output: str, scan: str) -> None:
    from dipy.segment.tissue import TissueClassifierHMRF

    image = nib.load(scan)
    classifier = TissueClassifierHMRF(verbose=False)
    save_labels(classifier.classify(image.get_fdata(), 3, 0.1, max_iter=10)[1], image, output)


def run_atropos(output: str, scan: str) -> None:
    import ants

    image = ants.image_read(scan)
    data = image.numpy()
    mask = image.new_image_like((data > 0).astype(np.float32))
    clipped = image.new_image_like(np.minimum(data, np.percentile(data[data > 0], 99.5)))
    corrected = ants.n4_bias_field_correction(clipped, mask)
    result = ants.atropos(corrected, mask, i="Kmeans[3]", m="[0.2,1x1x1]")
    ants.image_write(result["segmentation"], output)


def run_deepbet(output: str, scan: str) -> None:
    from deepbet import run_bet

    run_bet([scan], [output], no_gpu=True)


def run_deepbet_mask(output: str, scan: str) -> None:
    from deepbet import run_bet

    run_bet([scan], mask_paths=[output], no_gpu=True)


def run_deepbet_nipy(output: str, scan: str) -> None:
    run_deepbet(output, scan)
    run_nipy(output, output)


def _read_exam(scans: tuple[str, ...]) -> tuple[Any, Any]:
    import torch
    from monai.transforms import NormalizeIntensity

    images = [nib.load(scan) for scan in scans]
    stacked = torch.from_numpy(np.stack([image.get_fdata(dtype="f4") for image in images]))
    return images[0], NormalizeIntensity(nonzero=True, channel_wise=True)(stacked)[None]


def run_segresnet(output: str, *scans: str) -> None:
    """The shape of MONAI's BraTS bundle."""
    import torch
    from monai.inferers import sliding_window_inference
    from monai.networks.nets import SegResNet

    template, exam = _read_exam(scans)
    network = SegResNet(
        init_filters=16, in_channels=4, out_channels=3, blocks_down=(1, 2, 2, 4)
    ).eval()
    with torch.inference_mode():
        scores = sliding_window_inference(exam, (240, 240, 160), 1, network)
    save_labels((scores[0] > 0).sum(dim=0), template, output)


def run_nnunet(output: str, *scans: str) -> None:
    """The shape of nnU-Net's 3D network: 128^3 patches of the brain's box, one fold, no mirrors."""
    import torch
    from monai.inferers import sliding_window_inference
    from monai.networks.nets import DynUNet

    template, exam = _read_exam(scans)
    box = (..., *(slice(int(n.min()), int(n.max()) + 1) for n in np.nonzero(template.get_fdata())))
    filters = (32, 64, 128, 256, 320, 320)
    network = DynUNet(3, 4, 3, [3] * 6, [1] + [2] * 5, [2] * 5, filters).eval()
    labels = np.zeros(template.shape)
    with torch.inference_mode():
        scores = sliding_window_inference(exam[box], (128,) * 3, 1, network, overlap=0.5)
    labels[box] = (scores[0] > 0).sum(dim=0)
    save_labels(labels, template, output)


def run_synthseg(output: str, scan: str) -> None:
    """The shape of SynthSeg's network: one pass, without its resampling and clean-up."""
    import torch
    from monai.networks.nets import BasicUNet

    image = nib.load(scan)
    head = torch.from_numpy(image.get_fdata(dtype="f4"))
    network = BasicUNet(3, 1, 33, features=(24, 48, 96, 192, 384, 24), norm="batch").eval()
    with torch.inference_mode():
        save_labels(network((head / head.max())[None, None])[0].argmax(dim=0), image, output)


def run_monai_metrics(output: str, regions: str, *maps: str) -> None:
    """Dice, Jaccard, HD95 and surface Dice of pairs of maps. `regions` is JSON: their values."""
    import torch
    from monai import metrics

    rows = []
    for pair in zip(maps[::2], maps[1::2], strict=True):
        images = [nib.load(path) for path in pair]
        masks = [
            torch.from_numpy(np.stack([np.isin(i.dataobj, v) for v in json.loads(regions)]))[None]
            for i in images
        ]
        spacing = [float(side) for side in images[0].header.get_zooms()]
        scores = [
            metrics.compute_dice(*masks),
            metrics.compute_iou(*masks),
            metrics.compute_hausdorff_distance(*masks, True, percentile=95, spacing=spacing),
            metrics.compute_surface_dice(*masks, [1.0] * masks[0].shape[1], True, spacing=spacing),
        ]
        rows.append([score.tolist() for score in scores])
    Path(output).write_text(json.dumps(rows))


PEERS = {
    peer.__name__.removeprefix("run_"): peer
    for peer in (
        *(run_nipy, run_dipy, run_atropos, run_deepbet, run_deepbet_mask, run_deepbet_nipy),
        *(run_segresnet, run_nnunet, run_synthseg, run_monai_metrics),
    )
}

if __name__ == "__main__":
    PEERS[sys.argv[1]](*sys.argv[2:])
