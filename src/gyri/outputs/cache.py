"""Whether a stored result can be reused."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from gyri.core import __version__
from gyri.core.record import Check, Fingerprint, Record
from gyri.io.records import ResultPaths
from gyri.outputs.layout import Inputs, is_same_input
from gyri.outputs.manual_edits import has_new_edits

WITHOUT_SCAN = "without_scan"
"""The check of a result that was measured from an edited map alone."""
INPUT_CHECK_NAMES = "unrecognised", "template_space"


@dataclass(frozen=True)
class CacheKey:
    """Everything that a result depends on."""

    models: Sequence[Fingerprint]
    """Every model that would run."""
    settings: Mapping[str, bool] = field(default_factory=dict)
    stamp: str = ""
    """A digest of the input files' sizes and times, which stands in for `inputs`."""
    inputs: Inputs | None = None
    """The digests of the inputs' content, if they were read."""
    input_checks: Sequence[Check] = ()
    """The QC warnings from choosing `inputs`, such as a file that was not recognised."""


def is_up_to_date(paths: ResultPaths, record: Record, key: CacheKey) -> bool:
    """Return whether a run with `key` would add nothing to a result. Further settings are kept."""
    return (
        record.version == __version__
        and record.models[:1] == tuple(key.models[:1])
        and set(key.models) <= set(record.models)
        and all(record.settings.get(name) for name, is_set in key.settings.items() if is_set)
        and _has_same_inputs(record, key)
        and all(check.name != WITHOUT_SCAN for check in record.checks)
        and all((paths.directory / name).exists() for name in record.files)
        and not has_new_edits(paths, record)
    )


def _has_same_inputs(record: Record, key: CacheKey) -> bool:
    if (inputs := key.inputs) is None:
        return bool(key.stamp) and key.stamp == record.input_stamp and not record.failure
    roles = record.inputs.keys() | inputs.keys()
    input_checks = [check for check in record.checks if check.name in INPUT_CHECK_NAMES]
    return input_checks == list(key.input_checks) and all(
        is_same_input(record.inputs.get(role), inputs.get(role)) for role in roles
    )
