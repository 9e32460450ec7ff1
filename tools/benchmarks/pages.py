"""Writing measured tables into the docs, between markers."""

import re
from collections.abc import Sequence
from pathlib import Path

DOCS = Path(__file__).parents[2] / "docs"


def format_table(header: Sequence[str], rows: Sequence[Sequence[object]]) -> str:
    lines = (header, ["---"] * len(header), *rows)
    return "\n".join(f"| {' | '.join(map(str, line))} |" for line in lines)


def write_section(page: str, section: str, text: str) -> None:
    """Replace what stands between `<!-- section -->` and `<!-- end -->`."""
    print(f"\n{section}\n{text}", flush=True)
    path = DOCS / page
    pattern = re.compile(rf"(<!-- {re.escape(section)} -->\n).*?(<!-- end -->)", re.DOTALL)
    updated, count = pattern.subn(lambda m: f"{m[1]}{text}\n{m[2]}", path.read_text("utf-8"))
    if count != 1:
        raise SystemExit(f"{path} has no section '{section}'")
    path.write_text(updated, "utf-8")
