"""The table of QC rules. Nothing else rejects a scan for its content or sets a status."""

import copy
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from gyri.core.record import Check, Level, Measurement, Record, Scope, get_message, get_status
from gyri.errors import InputError


@dataclass(frozen=True)
class Above:
    limit: float

    def is_crossed_by(self, value: float) -> bool:
        return value > self.limit


@dataclass(frozen=True)
class Below:
    limit: float

    def is_crossed_by(self, value: float) -> bool:
        return value < self.limit


class Rule(NamedTuple):
    id: str
    """The name of its checks. Rules with one cause share it."""
    quantity: str
    scope: Scope
    """What it judges. A manual edit replaces the checks of scope `map`."""
    level: Level
    threshold: Above | Below
    message: str
    """A format string of `value` and the measurement's details."""
    advice: str
    dice_feature: str | None = None
    """The rule is only a note for a map whose predicted Dice depends on this feature."""


ALWAYS = Above(0)
INSPECT = "Inspect the map in the report, and correct or exclude the case if it is wrong."
RESCAN = "Inspect the map, and use another scan of the subject if there is one."
RENAME = "Provide each sequence under its own name."
STRUCTURAL = "Provide a structural MRI: T1, T2 or FLAIR."
VOXEL_SIZE = "Check the voxel size and its unit in the header."
REGISTRATION = "Check that the scans are of one subject, and check their headers."

# Of the rules of one quantity, the first whose threshold is crossed applies.
# fmt: off
RULES = (
    # The files
    Rule("unrecognised", "unrecognised", "input", "review", ALWAYS, "{message}",
         "Name the file after its sequence, or move it out of the exam's directory."),
    Rule("template_space", "template_space", "input", "review", ALWAYS,
         "its name says that it is in the space {space}, so its volumes are not the subject's",
         "Segment the scan in its native space."),
    Rule("assumed", "assumed", "input", "note", ALWAYS, "{message}",
         "Check that the assumption holds."),
    Rule("sequence", "identical_scans", "input", "refuse", ALWAYS,
         "the {first} and the {second} are the same scan", RENAME),
    Rule("missing_sequence", "missing_required_sequence", "input", "review", ALWAYS,
         "segmented without {names}, so {regions} is not assessed",
         "Add the sequence if it was acquired. Else inspect the neighbouring regions."),
    Rule("missing_sequence", "missing_sequence", "input", "review", ALWAYS,
         "segmented without {names}", "Add the sequence if it was acquired.", "missing"),
    Rule("missing_sequence", "missing_dispensable_sequence", "input", "note", ALWAYS,
         "segmented without {names}", "None is needed."),
    Rule("missing_sequence", "missing_flair", "input", "review", ALWAYS,
         "without a FLAIR, white-matter lesions are underestimated",
         "Add a FLAIR. Do not pool this volume with volumes from FLAIR scans."),

    # What the scans show
    Rule("sequence", "other_modality_probability", "scan", "refuse", Above(0.9),
         "the {scan} is {modality}, not a structural MRI", STRUCTURAL),
    Rule("sequence", "other_modality_probability", "scan", "review", Above(0.5),
         "the {scan} may be {modality}, not a structural MRI", STRUCTURAL),
    Rule("human", "brain_length_mm", "scan", "refuse", Below(100),
         "not a human brain: it is {value:.0f} mm long; check the header's voxel size", VOXEL_SIZE),
    Rule("human", "brain_length_mm", "scan", "refuse", Above(250),
         "not a human brain: it is {value:.0f} mm long; check the header's voxel size", VOXEL_SIZE),
    Rule("human", "brain_fraction_of_mask", "scan", "refuse", Below(0.5),
         "does not look like a human brain MRI", "Check the scan and its mask."),
    Rule("orientation", "rotation_degrees", "scan", "refuse", Above(65),
         "the header's orientation contradicts the anatomy: the brain's front is at the header's "
         "{front}, and its top at the header's {top}; correct the header, or convert the DICOM "
         "files again", "Correct the header, or convert the DICOM files again."),
    Rule("sequence", "sequence_probability", "scan", "refuse", Below(0.02),
         "the scan given as {provided} looks like {classified}", RENAME),
    Rule("sequence", "sequence_probability", "scan", "review", Below(0.4),
         "the scan given as {provided} looks like {classified}", RENAME),
    Rule("sequence", "swap_odds", "scan", "refuse", Above(10),
         "{first} and {second} look swapped; exchange them", "Exchange the two files."),
    Rule("sequence", "t1_excess_enhancement", "scan", "refuse", Above(0.8),
         "T1 and T1ce look swapped: the contrast agent is in the T1; exchange them",
         "Exchange the two files."),
    Rule("sequence", "t1_excess_enhancement", "scan", "review", Above(0),
         "T1 and T1ce may be swapped: the T1ce shows no more contrast agent than the T1",
         "Check which scan has bright vessels, and exchange the files if it is the T1."),
    Rule("contrast_agent", "contrast_agent", "scan", "review", ALWAYS,
         "the T1 seems to have contrast agent, so vessels may be counted as tissue",
         "Use a T1 without contrast agent, or the bundled model."),
    Rule("simulated_only", "simulated_sequence", "scan", "review", ALWAYS,
         "it looks like {sequence}, which the model knows from simulations only; "
         "grey matter may be off by a tenth",
         "Inspect the map, and do not pool these volumes with those of other sequences."),
    Rule("alignment", "registration_sharpness", "scan", "refuse", Below(1.25),
         "the {scan} could not be aligned with the other scans; check that they are of one "
         "person, and their headers", REGISTRATION),
    Rule("alignment", "registration_sharpness", "scan", "review", Below(1.5),
         "the {scan} matches the other scans poorly, and may be misaligned", REGISTRATION),
    Rule("alignment", "stripped_registration_sharpness", "scan", "review", Below(1.5),
         "the {scan} matches the other scans poorly, and may be misaligned", REGISTRATION),

    # Image quality
    Rule("coverage", "coverage", "scan", "review", Below(0.9),
         "the {scan} covers only {value:.0%} of the brain",
         "Inspect the map where that scan ends."),
    Rule("cut_off", "cut_off", "scan", "review", ALWAYS,
         "the brain is cut off at the {sides}, so volumes cover only a part",
         "Use only the regions that lie within the scan."),
    Rule("cut_off", "lesion_to_cut_mm", "scan", "review", Below(10),
         "the brain is cut off at the {sides}, so volumes cover only a part",
         "Check whether the lesion extends beyond the scan."),
    Rule("cut_off", "lesion_to_cut_mm", "scan", "note", ALWAYS,
         "the brain is cut off at the {sides}, {value:.0f} mm from the nearest lesion",
         "None is needed."),
    Rule("signal_void", "signal_void_ml", "scan", "review", Above(8),
         "a part of the brain has no signal in the {scan}, or is missing",
         "Look for a metal artifact or faulty defacing, and exclude the affected regions."),
    Rule("stripping", "residual_tissue_ml", "scan", "review", Above(60),
         "it was stripped badly, with skull or scalp left on, so gyri drew a new mask",
         "Provide the scan with its skull."),
    Rule("stripped", "already_stripped", "scan", "review", ALWAYS,
         "the scan was skull-stripped already, so this is its foreground and not the skull's "
         "interior", "Provide the scan with its skull."),
    Rule("motion", "motion_probability", "scan", "review", Above(0.5),
         "the head moved during the {scan}, which blurs it", RESCAN, "motion"),
    Rule("overflow", "overflow_probability", "scan", "review", Above(0.5),
         "the {scan}'s brightest values overflowed, and are now dark",
         "Convert the scan again, to a wider data type."),
    Rule("noise", "noise_fraction", "scan", "review", Above(0.09),
         "the scan is very noisy ({value:.0%} of the brain's intensity range)", RESCAN, "noise"),
    Rule("saturated", "saturated_fraction", "scan", "review", Above(0.05),
         "the {scan} is saturated: {value:.0%} of the brain has its highest value",
         "Convert the scan again without clipping its intensities."),
    Rule("thick_slices", "slice_over_model_limit", "scan", "review", Above(1),
         "slices of {slice_mm:.1f} mm are too thick for reliable volumes", RESCAN),
    Rule("thickness", "slice_over_thickness_limit", "scan", "note", Above(1),
         "slices of {slice_mm:.1f} mm are too thick for cortical thickness",
         "Use a scan with thinner slices."),

    # The label map
    Rule("mass", "mass_ml", "map", "review", ALWAYS,
         "it holds a mass or cavity, of {value:.1f} mL with its oedema; see gyri tumor",
         "Inspect the mass. It is excluded from the other volumes."),
    Rule("mass", "missed_mass_ml", "map", "review", Above(10),
         "no mass was marked, yet the scans seem to show one", INSPECT),
    Rule("finding", "unexpected_region_ml", "map", "review", ALWAYS,
         "{value:.1f} mL of {region}: {reason}", INSPECT),
    Rule("volumes", "ml_outside_usual_range", "map", "review", ALWAYS,
         "{region} is {ml:.1f} mL, outside the usual {low:g} to {high:g} mL", INSPECT),
    Rule("unmarked", "unmarked_ml", "map", "review", Above(2),
         "found, but too small or too uncertain to mark: {kinds}", INSPECT, "unmarked"),
    Rule("unmarked", "unmarked_ml", "map", "note", ALWAYS,
         "found, but too small or too uncertain to mark: {kinds}", "None is needed."),
    Rule("uncertainty", "uncertainty_over_model_limit", "map", "review", Above(1),
         "the model is uncertain (uncertainty {uncertainty:.2f})", INSPECT, "expected"),
    Rule("predicted_dice", "predicted_dice", "map", "review", Below(0.75),
         "the map may be inexact: its predicted Dice is {value:.2f}", INSPECT),
    Rule("predicted_dice", "predicted_subregion_dice", "map", "review", Below(0.5),
         "{region} may be inexact: its predicted Dice is {value:.2f}", INSPECT),
    Rule("edit", "erased_ml", "map", "review", ALWAYS,
         "the corrected map is empty, where the model marked {value:.1f} mL",
         "If that was not intended, delete the map and run the case again."),
    Rule("edit", "binarised_label_count", "map", "review", Above(1),
         "the corrected map is binary, so all of it counts as {label}; the model's had "
         "{value:.0f} labels", "If that was not intended, save the map with its label values."),
    Rule("stale_result", "stale_result", "map", "review", ALWAYS, "{reason}",
         "Run this case again."),
    Rule("last_run_failed", "last_run_failed", "map", "review", ALWAYS,
         "this is an earlier result; the last run failed: {reason}",
         "Fix the cause and run this case again."),
    Rule("without_scan", "without_scan", "map", "note", ALWAYS,
         "the map was corrected; run this case again to see it on its scan",
         "Run the case again, which also measures what needs the scan."),

    # The visits of one subject
    Rule("sequence", "visit_sequences_differ", "visits", "refuse", ALWAYS,
         "the visits look like {names} scans, and that difference would pass for change",
         "Compare visits of one sequence."),
    Rule("sequence", "visit_t1_kinds_differ", "visits", "review", ALWAYS,
         "the visits look like {names} scans, and that difference would pass for change",
         "Compare visits of one sequence."),
    Rule("thick_slices", "visit_slice_ratio", "visits", "review", Above(1.5),
         "the visits' slices differ, from {thinnest:.1f} to {thickest:.1f} mm",
         "Compare visits of one protocol."),
    Rule("visit_inputs", "visit_inputs_differ", "visits", "refuse", ALWAYS,
         "the visits have different sequences ({names}), which would pass for change",
         "Provide the same sequences for every visit."),
    Rule("visit_stripping", "visit_stripping_differs", "visits", "refuse", ALWAYS,
         "some visits are stripped and some are not, which would pass for change",
         "Provide every visit with its skull."),
    Rule("visit_stripping", "visit_mask_mismatch", "visits", "review", Above(0.04),
         "the visits were skull-stripped differently: {value:.0%} of one mask lies outside "
         "another, and is left out",
         "Provide every visit with its skull, or strip all with one tool."),
    Rule("mirrored", "visit_mirror_gain", "visits", "refuse", Above(1.5),
         "{first} and {second} match only after a left-right flip, so one is mirrored",
         "Convert both visits from DICOM again."),
    Rule("mirrored", "visit_mirror_gain", "visits", "review", Above(1),
         "{first} and {second} match better after a left-right flip, so one may be mirrored",
         "Convert both visits from DICOM again."),
    Rule("alignment", "visit_registration_sharpness", "visits", "refuse", Below(2.2),
         "{first} and {second} could not be aligned; check that they are of one subject",
         REGISTRATION),
    Rule("duplicate_visit", "visit_difference", "visits", "review", Below(0.065),
         "the {scan} of {first} and of {second} are copies of one scan",
         "Check that each visit names its own files."),
    Rule("head_size", "visit_skull_change_percent", "visits", "review", Above(1),
         "the intracranial volume differs from the baseline by {percent:+.1f}%, which in an adult "
         "is scanner distortion and would pass for change",
         "Use scans of one scanner, with the same correction of gradient distortion."),
    Rule("products", "unconfirmed_product_change_percent", "visits", "review", Above(20),
         "the sum of products changed by {percent:+.0f}% since the previous visit, but the "
         "targets' volume by {volume_percent:+.0f}%",
         "Check the diameters in both reports, and judge the response by volume."),
    Rule("visit_order", "visit_precedes_previous", "visits", "review", ALWAYS,
         "it was acquired before {previous}, which was provided as the earlier visit",
         "Provide the visits earliest first."),
    Rule("visit_failed", "visit_failed", "visits", "review", ALWAYS, "{reason}",
         "Fix the cause and run the study again."),
    Rule("reference_visit", "reference_visit_review", "visits", "review", ALWAYS,
         "it is compared with {visit}, which needs review",
         "Resolve the warning of that visit first."),
)
# fmt: on
RULES_BY_QUANTITY = {
    rule.quantity: [other for other in RULES if other.quantity == rule.quantity] for rule in RULES
}


def find_rule(measurement: Measurement) -> Rule | None:
    """Return the rule that applies to `measurement`, or None if it is within every threshold."""
    rules = RULES_BY_QUANTITY[measurement.quantity]
    return next((rule for rule in rules if rule.threshold.is_crossed_by(measurement.value)), None)


def evaluate_rules(
    measurements: Iterable[Measurement], *, force: bool = False, dice_features: Collection[str] = ()
) -> tuple[Check, ...]:
    """Return a check for each measurement that crosses a threshold.

    `dice_features` are the features that the map's predicted Dice depends on.
    Raise InputError if a rule of level `refuse` applies, unless `force` is set.
    """
    checks = dict.fromkeys(
        Check(
            name=rule.id,
            level="note" if rule.dice_feature in dice_features else rule.level,
            message=rule.message.format(value=measurement.value, **measurement.details),
            advice=rule.advice,
            scope=rule.scope,
        )
        for measurement in measurements
        if (rule := find_rule(measurement))
    )
    if not force and (refusals := [check.message for check in checks if check.level == "refuse"]):
        raise InputError(f"{'; '.join(refusals)} (--force overrides this check)")
    return tuple(checks)


def add_measurements(record: Record, measurements: Iterable[Measurement]) -> Record:
    """Return `record` with the checks of `measurements` added, and its status updated."""
    checks = tuple(dict.fromkeys((*record.checks, *evaluate_rules(measurements, force=True))))
    return copy.replace(
        record, checks=checks, status=get_status(checks), message=get_message(checks)
    )
