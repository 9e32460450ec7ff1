"""A logistic model of each region's Dice against an expert's map. Its weights are in the card."""

import math
from collections.abc import Collection, Mapping

type Features = Mapping[str, float]
type Weights = Mapping[str, Features]
"""By region, then by feature."""

# The sign that a fit may give each weight, so that a worse input never predicts a better map.
FEATURE_SIGNS = {
    "expected": 1,
    "size": 1,
    "unmarked": -1,
    "missed_mass": -1,
    "missing": -1,
    "no_flair": -1,
    "no_t1ce": -1,
    "motion": -1,
    "noise": -1,
    "flair_contrast": 1,
    "enhancement": 1,
}
CONSTANT = "constant"
# Keeps the ratio of two small volumes near 1.
VOLUME_OFFSET_ML = 5


def compute_exam_features(
    sequences: Collection[str], sequence_count: int, motion: float, noise: float
) -> dict[str, float]:
    """Return the features that all regions share. The model takes `sequence_count` sequences."""
    return {
        CONSTANT: 1.0,
        "missing": 1 - len(sequences) / sequence_count,
        "no_flair": float("flair" not in sequences),
        "no_t1ce": float("t1ce" not in sequences),
        "motion": motion,
        "noise": noise,
    }


def compute_region_features(
    volume_ml: float,
    expected_dice: float,
    unmarked_ml: float,
    classifier_mass_ml: float,
    intensities: Mapping[str, float],
) -> dict[str, float]:
    """`intensities` is the region's mean in each normalised scan, by sequence."""
    expected = min(max(expected_dice, 0.01), 0.99)
    mass_ratio = (classifier_mass_ml + VOLUME_OFFSET_ML) / (volume_ml + VOLUME_OFFSET_ML)
    enhancement = intensities["t1ce"] - intensities.get("t1", 0) if "t1ce" in intensities else 0
    return {
        "expected": math.log(expected / (1 - expected)),
        "size": math.log1p(volume_ml),
        "unmarked": math.log1p(unmarked_ml / (volume_ml + 1)),
        "missed_mass": max(math.log(mass_ratio), 0),
        # The effect of contrast saturates once the region is distinct.
        "flair_contrast": math.tanh(intensities.get("flair", 0) / 2),
        "enhancement": math.tanh(enhancement),
    }


def predict_dice(features: Mapping[str, Features], weights: Weights) -> dict[str, float]:
    """Return the predicted Dice of each region that has both features and weights."""
    logits = {
        region: sum(weights[region].get(name, 0) * value for name, value in values.items())
        for region, values in features.items()
        if region in weights
    }
    return {region: 1 / (1 + math.exp(-logit)) for region, logit in logits.items()}


def list_active_features(weights: Weights, regions: Collection[str]) -> set[str]:
    """Return the features that the predicted Dice of any of `regions` was fitted with.

    A weight of 0 means that other features already account for that feature's effect.
    """
    return {name for region in regions for name in weights[region]}
