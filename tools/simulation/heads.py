"""Other sequences, CT, masses and defacing, synthesised from a labelled T1 at 2 mm."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from scipy import ndimage

from gyri.core.volume import Array, find_bounding_box
from gyri.imaging.morphology import dilate, fill_holes
from gyri.imaging.resampling import resize
from tools.simulation import artifacts
from tools.simulation.artifacts import Example, Random, blend, sample_noise

Range = tuple[float, float]

OUTER_CSF, LATERAL_VENTRICLES, FIRST_CORTICAL_LABEL = 1, (51, 52), 100
CEREBRAL_WM = (44, 45, *range(81, 96))
IRON_RICH_NUCLEI = (55, 56, 57, 58)


class Contrast(NamedTuple):
    """The class that the classifier reports, and intensity ranges relative to the cortex."""

    sequence: str
    csf: Range
    white_matter: Range
    lesion: Range
    muscle: Range
    fat: Range


CONTRASTS: Mapping[str, Contrast] = {
    "t1": Contrast("t1", (0.15, 0.7), (1.08, 1.55), (0.6, 1.05), (0.6, 1.2), (1.3, 3.2)),
    "t1ce": Contrast("t1ce", (0.2, 0.7), (1.06, 1.4), (0.6, 1.05), (0.6, 1.2), (1.3, 3.2)),
    "t2": Contrast("t2", (1.6, 3.2), (0.55, 0.85), (1.1, 1.9), (0.25, 0.8), (1.3, 3.2)),
    "flair": Contrast("flair", (0.05, 0.55), (0.68, 0.95), (1.1, 1.9), (0.25, 0.8), (1.3, 3.2)),
    "pd": Contrast("pd", (0.75, 1.3), (0.74, 0.92), (1.0, 1.3), (0.55, 0.95), (0.95, 1.9)),
    "uni": Contrast("mp2rage", (0.05, 0.35), (1.5, 3.0), (0.4, 1.1), (0.6, 1.2), (1.3, 3.2)),
    "denoised": Contrast("mp2rage", (0.02, 0.25), (1.9, 3.0), (0.4, 1.1), (0.6, 1.2), (1.3, 3.2)),
    "ir": Contrast("ir", (0.0, 0.3), (1.4, 2.1), (0.4, 1.05), (0.6, 1.2), (1.3, 3.2)),
    "bold": Contrast("bold", (0.85, 1.7), (0.7, 0.95), (0.9, 1.2), (0.08, 0.5), (0.05, 0.4)),
    "b0": Contrast("dwi", (1.8, 3.6), (0.55, 0.8), (1.1, 1.9), (0.03, 0.17), (0.03, 0.3)),
    "trace": Contrast("dwi", (0.1, 0.5), (0.72, 1.0), (0.9, 1.6), (0.02, 0.12), (0.03, 0.25)),
    "adc": Contrast("dwi", (2.9, 4.0), (0.8, 0.95), (1.1, 1.7), (0.8, 1.8), (0.1, 0.8)),
    "ct": Contrast("ct", (0.08, 0.35), (0.72, 0.88), (0.5, 0.7), (1.1, 1.5), (-3.0, -2.0)),
}
FAT_SUPPRESSIBLE = ("t1", "t1ce", "t2", "flair", "pd")
CORTEX_HOUNSFIELD = 38
CT_WINDOWS = ((0, 80), (-5, 75), (0, 100), (-10, 90), (-20, 120), (-150, 250), (0, 2000))


def mix_proton_density(flair: Example, t2: Example, random: Random) -> Example:
    """Approximate proton density with real texture: mix aligned scans until CSF matches cortex."""
    interior = ~artifacts.find_surface(flair.mask) & ~flair.marks.get("mass", np.False_)
    first, second = (one.scan / np.percentile(one.scan[interior], 60) for one in (flair, t2))
    csf = interior & (second >= np.percentile(second[interior], 98))
    dark, bright = np.median(first[csf]), np.median(second[csf])
    weight = np.clip((random.uniform(0.85, 1.3) - dark) / (bright - dark), 0.2, 0.7)
    # A short echo time compresses the remaining contrast.
    scan = np.maximum(blend(first, weight, second), 0) ** random.uniform(0.6, 1)
    return replace(flair, scan=scan, sequence="pd")


class Head:
    """A T1 and its `structures` in RAS order. Every voxel with a label is in the brain mask."""

    def __init__(self, scan: Array, structures: Array, random: Random) -> None:
        self.random, self.mask = random, fill_holes(structures > 0)
        self.scan = (scan / np.percentile(scan[self.mask], 85)).astype(np.float32)
        self.outer_csf = structures == OUTER_CSF
        white_matter = np.isin(structures, CEREBRAL_WM).astype(np.float32)
        self.deep_white_matter = np.clip(3 * ndimage.uniform_filter(white_matter, 3) - 1.7, 0, 1)
        nuclei = np.isin(structures, IRON_RICH_NUCLEI).astype(np.float32)
        self.iron = ndimage.gaussian_filter(nuclei, 0.7)
        inward, outward = map(ndimage.distance_transform_edt, (self.mask, ~self.mask))
        self.depth = (inward - outward).astype(np.float32)
        self.brain_fraction = ndimage.gaussian_filter(self.mask.astype(np.float32), 0.6)
        closed = ndimage.binary_closing(np.pad(self.scan > 0.2, 3, "edge"), iterations=2)
        self.air = ~ndimage.binary_fill_holes(closed[3:-3, 3:-3, 3:-3] | (self.depth > -4))

        expected = np.where(structures >= FIRST_CORTICAL_LABEL, np.float32(0.7), white_matter)
        observed = ndimage.gaussian_filter(self.scan * (expected > 0), 8)
        gain = (ndimage.gaussian_filter(expected, 8) + 1e-4) / (observed + 1e-4)
        corrected = self.scan * np.clip(gain, 0.6, 1.6)
        csf = np.percentile(corrected[np.isin(structures, (OUTER_CSF, *LATERAL_VENTRICLES))], 30)
        knots = [2 * csf - 0.7, csf, 0.7, 1, 1.6]
        self.tissue_index = np.interp(corrected, knots, [-1, 0, 1, 2, 4]).astype(np.float32)
        """The bias-corrected T1 with CSF at 0, cortex at 1 and white matter at 2."""

    def synthesise_head(self, name: str, donor: Example | None = None) -> Example:
        """In `CONTRASTS[name]`. `donor` is a stripped scan that replaces the synthetic brain."""
        contrast, random = CONTRASTS[name], self.random
        brain = self._fit_donor(donor, contrast) if donor else self.synthesise_brain(name)
        scan = brain.scan
        if name in ("t2", "pd", "b0", "bold"):  # The dura is dark, and a T1 shows it as CSF.
            dura = np.clip(1.7 - self.depth + 0.5 * self._sample_noise(8), 0, 1) * self.outer_csf
            scan = blend(scan, dura * random.random(), 0.4)
        scan = blend(self._synthesise_extracranial(name), self.brain_fraction, scan)
        match name:
            case "t1ce":
                scan = self._add_enhancement(scan)
            case "uni" | "denoised" | "ir":
                scan = self._normalise_inversion(scan, name)
            case "adc":
                scan = self._add_fit_noise(scan)
            case "ct":
                scan = self._convert_to_hounsfield(scan)
        if name not in ("uni", "denoised", "ir", "adc", "ct"):
            scan = scan * np.exp(0.15 * random.random() * self._sample_noise(50))
        example = replace(brain, scan=scan)
        if contrast.sequence in ("bold", "dwi"):
            return artifacts.add_echo_planar_readout(example, random)
        return example

    def synthesise_brain(self, name: str) -> Example:
        """The brain alone, with the cortex at 1. Values outside the mask are undefined."""
        contrast, random = CONTRASTS[name], self.random
        csf, white = random.uniform(*contrast.csf), random.uniform(*contrast.white_matter)
        slope = random.uniform(0.2, 0.8)  # Beyond the pure tissues is mostly noise.
        levels = [csf + slope * 0.5 * (csf - 1), csf, 1, white, white + slope * (white - 1)]
        scan = np.interp(self.tissue_index, [-1, 0, 1, 2, 4], levels).astype(np.float32)
        if name in ("t2", "flair", "pd", "bold", "b0", "trace"):
            scan *= 1 - random.uniform(0, 0.15 if name == "pd" else 0.35) * self.iron
        if name == "trace" and random.random() < 0.5:  # One gradient direction, not their mean.
            scan *= np.exp(0.25 * self._sample_noise(5) * np.clip(self.tissue_index - 1, 0, 1))
        if random.random() < 0.4:
            field = 2 * self._sample_noise(3) + self._sample_noise(12) - random.uniform(0.5, 2.5)
            weight = np.clip(field, 0, 1) * self.deep_white_matter
            scan = blend(scan, weight, random.uniform(*contrast.lesion))
        example = Example(np.maximum(scan, 0.01), self.mask, contrast.sequence)
        return self._add_mass(example) if random.random() < 0.15 else example

    def deface(self, example: Example) -> Example:
        _, anterior, superior = find_bounding_box(self.mask)
        _, y, z = np.indices(self.mask.shape, sparse=True)  # type: ignore[misc]
        slope, offset = self.random.uniform(0.6, 1.8), self.random.uniform(25, 50)
        face = y - anterior.stop + offset > slope * (z - superior.start)
        removed = face & (self.depth < -self.random.uniform(1.5, 5))
        return replace(example, scan=example.scan * ~removed)

    def _sample_noise(self, width_voxels: float) -> Array:
        return sample_noise(self.scan.shape, width_voxels, self.random)

    def _sample_white_noise(self) -> Array:
        return self.random.standard_normal(self.scan.shape, np.float32)  # type: ignore[no-any-return]

    def _fit_donor(self, donor: Example, contrast: Contrast) -> Example:
        target, source = find_bounding_box(self.depth > 1), find_bounding_box(donor.mask)
        shape = self.mask[target].shape
        brain = (donor.scan * donor.mask)[source] / np.median(donor.scan[donor.mask])
        scan = self.random.uniform(*contrast.csf) * (1 + 0.12 * self._sample_noise(2))
        scan[target] = resize(brain, shape) + (1 - resize(donor.mask[source], shape)) * scan[target]
        mass = np.zeros_like(self.mask)
        mass[target] = resize(donor.marks["mass"][source], shape) > 0.5
        return Example(scan, self.mask, contrast.sequence, {"mass": mass})

    def _add_mass(self, example: Example) -> Example:
        random = self.random
        centre = artifacts.sample_voxel(self.depth > 3, random)
        radius = artifacts.compute_distance(self.mask.shape, centre, random.uniform(7, 20))
        radius += 0.15 * self._sample_noise(6)
        levels = [random.uniform(0.2, 1.5), random.uniform(0.4, 3), random.uniform(0.7, 1.8)]
        mass = np.interp(radius, [0.4, 0.55, 0.7], levels) * (1 + 0.1 * self._sample_noise(3))
        weight = np.clip((1 - radius) * 6, 0, 1) * np.clip(self.depth - 1, 0, 1)
        example = replace(example, scan=blend(example.scan, weight, mass))
        return example.add_mark("mass", weight > 0.5)

    def _synthesise_extracranial(self, name: str) -> Array:
        contrast, random = CONTRASTS[name], self.random
        muscle, fat = random.uniform(*contrast.muscle), random.uniform(*contrast.fat)
        if name in FAT_SUPPRESSIBLE and random.random() < 0.2:
            fat = random.uniform(0.4, 1.2)
        bone = muscle if name == "ct" else min(random.uniform(0.05, 0.25), muscle / 2)
        scan = np.interp(self.scan, [0, 0.15, 0.55, 1.2, 2.5], [0, bone, muscle, fat, 1.3 * fat])
        if name in ("t2", "pd", "b0", "bold", "adc"):  # The eyes and the mucosa.
            dark = ((self.scan > 0.1) & (self.scan < 0.5)).astype(np.float32)
            fluid = np.clip(5 * ndimage.uniform_filter(dark, 3) - 3.2, 0, 1) * (self.depth < -3)
            if contrast.sequence in ("bold", "dwi"):  # Echo-planar signal survives only there.
                fluid *= self.depth > -12
            weight = fluid * np.clip(self._sample_noise(10), 0, 1)
            scan = blend(scan, weight, random.uniform(*contrast.csf))
        return np.asarray(scan, np.float32)

    def _add_enhancement(self, scan: Array) -> Array:
        """Bright dura, sinuses, vessels and mucosa."""
        dura = np.exp(-((self.depth - 0.5) ** 2)) * np.clip(self._sample_noise(8) + 0.3, 0, 1)
        vessels = np.clip(self._sample_noise(2.5) - 0.8, 0, 1) * self.outer_csf
        mucosa = np.clip(self._sample_noise(6), 0, 1) * (self.depth < -2) * np.minimum(scan, 0.7)
        enhancement = ndimage.gaussian_filter(dura + 1.5 * vessels, 0.5) + mucosa
        return np.asarray(scan + self.random.uniform(0.9, 2) * enhancement)

    def _normalise_inversion(self, scan: Array, name: str) -> Array:
        """Air and bone are mid-grey in `ir`, noise in `uni`, and dark in `denoised`."""
        random = self.random
        signal = np.clip((self.scan - random.uniform(0.1, 0.25)) / random.uniform(0.15, 0.4), 0, 1)
        # CSF outside the brain may lack signal too.
        rim_voxels = random.choice([0, random.uniform(0, 3)]) * self.outer_csf
        brain = np.clip(self.brain_fraction * 1.5, 0, 1) * (self.depth > rim_voxels)
        no_signal = 1 - np.maximum(signal, brain)
        white = float(np.percentile(scan[self.mask], 85))
        scalp = np.interp(self.scan, [0.2, 0.6, 1, 2], [0, 1, white, 1.3 * white])
        scan, noise = np.where(self.mask, scan, scalp), self._sample_white_noise()
        if name == "ir":
            return blend(scan, no_signal, white * random.uniform(0.5, 0.9)) + 0.02 * noise
        background = white * (random.uniform(0.6, 0.8) + random.uniform(0.05, 0.2) * noise)
        if name == "denoised":
            background *= random.uniform(0, 0.1)
        return blend(np.minimum(scan, 1.35 * white), no_signal ** random.uniform(1, 4), background)

    def _add_fit_noise(self, scan: Array) -> Array:
        """Without signal an ADC fit is noise, which most scanners set to 0 by a threshold."""
        random = self.random
        noise = np.abs(self._sample_white_noise()) * random.uniform(0.5, 2)
        fitted = self.scan + 0.15 * self._sample_noise(2) > random.uniform(0.3, 1.3)
        fitted |= random.random() < 0.25
        return blend(fitted * (scan / 2 + noise), self.brain_fraction, scan)

    def _convert_to_hounsfield(self, scan: Array) -> Array:
        """Add bone, air and a head holder; then apply a display window or pad the corners."""
        random, shape = self.random, self.scan.shape
        thickness = random.uniform(2.2, 4.5) + 0.5 * self._sample_noise(14)
        vault = (self.depth < 0) & (self.depth > -thickness)
        dark = (self.scan < random.uniform(0.17, 0.3)) & ~self.mask & ~vault
        bone = vault | (dark & ~dilate(self.air, 1) & (self._sample_noise(7) > -0.2))
        air = (self.air | (dark & (self.scan < 0.15))) & ~bone
        x, y, _ = np.indices(shape, np.float32, sparse=True)
        radius = np.hypot(x / shape[0] - 0.5, y / shape[1] - 0.5)
        scan = np.where(air, np.float32(-1000), CORTEX_HOUNSFIELD * scan)
        if random.random() < 0.5:
            holder = (np.abs(radius - random.uniform(0.44, 0.5)) < 0.01) & (y < 0.45 * shape[1])
            scan[holder & air] = random.uniform(-300, 400)
        density = random.uniform(800, 1500) * (1 + 0.2 * self._sample_noise(3))
        noise = random.uniform(0.5, 3) * self._sample_white_noise()
        scan = np.where(bone, density, scan) + noise
        if random.random() < 0.5:  # Windowed at the original resolution, before partial volumes.
            low, high = CT_WINDOWS[random.integers(len(CT_WINDOWS))]
            return np.asarray(ndimage.gaussian_filter(np.clip(scan, low, high) - low, 0.5))
        scan = ndimage.gaussian_filter(scan, random.uniform(0.4, 0.7))
        return np.where(air & (radius > 0.52), random.choice([-1024] * 3 + [-2048, -3024]), scan)
