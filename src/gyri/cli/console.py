"""Messages, tables and progress bars."""

import logging
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from functools import cache

lazy from rich.console import Console
lazy from rich.progress import Progress, TaskID, TextColumn

LOG_INTERVAL_SECONDS = 30

type ProgressCallback = Callable[[str, float, str], None]
"""Takes a stage's name, the fraction of it that is done, and a detail."""


def print_line(text: str = "", *, to_stderr: bool = False) -> None:
    """Control characters in a file's name must not reach the terminal."""
    stream = sys.stderr if to_stderr else sys.stdout
    printable = "".join(c if c.isprintable() or c == "\n" else "?" for c in text)
    encoding = stream.encoding or "utf-8"
    with suppress(BrokenPipeError):  # A reader that exits, like `head`, must not end the run.
        print(printable.encode(encoding, "replace").decode(encoding), file=stream, flush=True)


def print_error(message: str) -> None:
    print_line(f"gyri: {message}", to_stderr=True)


def print_table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    widths = [max(map(len, column)) for column in zip(header, *rows, strict=True)]
    for row in (header, *rows):
        print_line("  ".join(map(str.ljust, row, widths, strict=True)).rstrip())


class _TerminalHandler(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        if record.levelno >= logging.WARNING:
            print_error(record.getMessage())
        else:
            seconds = record.relativeCreated / 1000
            print_line(f"{seconds:6.2f} {record.getMessage()}", to_stderr=True)


@contextmanager
def log_to_terminal(*, verbose: bool) -> Iterator[None]:
    """Print gyri's notices and, if `verbose`, its steps."""
    logger = logging.getLogger("gyri")
    handler = _TerminalHandler(logging.INFO if verbose else logging.WARNING)
    previous_level = logger.level
    logger.addHandler(handler)
    logger.setLevel(handler.level)
    try:
        yield
    finally:
        logger.removeHandler(handler)
        logger.setLevel(previous_level)


@contextmanager
def show_progress() -> Iterator[ProgressCallback]:
    """Show a bar on a terminal, from the first update on. In a log, print a line periodically."""
    if not sys.stderr.isatty():
        last_time = time.monotonic()

        def log_progress(stage: str, fraction: float, detail: str) -> None:
            nonlocal last_time
            if time.monotonic() - last_time > LOG_INTERVAL_SECONDS:
                last_time = time.monotonic()
                print_line(f"{stage} {fraction:.0%} {detail}", to_stderr=True)

        yield log_progress
        return
    with ExitStack() as stack:

        @cache
        def start_bar() -> tuple[Progress, TaskID]:
            detail = TextColumn("{task.fields[detail]}", markup=False)
            console = Console(stderr=True)
            bar = Progress(*Progress.get_default_columns(), detail, console=console, transient=True)
            return stack.enter_context(bar), bar.add_task("", total=1, detail="")

        def update_bar(stage: str, fraction: float, detail: str) -> None:
            bar, task = start_bar()
            bar.update(task, description=stage, completed=fraction, detail=detail)

        yield update_bar
