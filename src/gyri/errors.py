"""The exceptions that gyri raises. Each message names the input and the cause."""

import copy
from collections.abc import Sequence
from typing import Self


class GyriError(Exception):
    """The base class. Text that might identify a patient is in a field, and never in `reason`.

    `str(error)` has every field, for the terminal. `format_for_storage` is for files.
    """

    def __init__(
        self, reason: str, path: object = None, *, files: Sequence[str] = (), private: str = ""
    ) -> None:
        super().__init__(reason)
        self.reason = reason
        self.path = path
        """The file, directory or `Source` that caused the error."""
        self.role = ""
        """Which of a case's inputs that is, such as `mask`. It replaces a hidden path."""
        self.files = tuple(files)
        """Names of other files, which follow the reason."""
        self.private = private
        """Text from inside a file or a library, such as a series description. Never stored."""

    def with_context(self, path: object, role: str = "") -> Self:
        """Return a copy with `path` and `role`, where it has none yet."""
        error = copy.copy(self)
        error.path, error.role = self.path or path, self.role or role
        return error

    def format_for_storage(self, alias: str | None = None) -> str:
        """Return the message for a file. `alias`, the user's name for the case, hides paths."""
        if alias is not None:
            return f"{alias}{f' ({self.role})' if self.role else ''}: {self.reason}"
        parts = str(self.path or ""), self.reason, ", ".join(self.files)
        return ": ".join(filter(None, parts))

    def __str__(self) -> str:
        return self.format_for_storage() + (f" ({self.private})" if self.private else "")


class InputError(GyriError):
    """A scan, label map or data set cannot be used."""


class ModelError(GyriError):
    """A model or checkpoint is missing, damaged or unsuited to the task."""


class UsageError(GyriError):
    """The call itself is wrong: an option, a recipe or an output directory."""
