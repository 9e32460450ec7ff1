"""HTML reports. Pages are built from template strings, whose interpolations are escaped."""

import base64
import html
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from string.templatelib import Template
from urllib.parse import quote

import msgspec

from gyri.core import __version__
from gyri.core.record import ICV, Check

ASSETS_DIRECTORY = Path(__file__).parent / "assets"
VIEWER_SCRIPT = "niivue-0.69.0.js"
SHARED_FILES = {VIEWER_SCRIPT: ASSETS_DIRECTORY / VIEWER_SCRIPT}
"""The files that an output directory holds once for all of its reports, by name."""
CORTEX = "cortex"
"""The region whose thickness is shown first."""
NOT_ASSESSED = "not assessed"

type Html = Template | str | int | Iterable[Html] | None
"""A template is markup, and a string is text."""


def get_title(name: str, titles: Mapping[str, str] | None = None) -> str:
    default_title = "Intracranial volume" if name == ICV else name.replace("_", " ").capitalize()
    return (titles or {}).get(name, default_title)


def format_amount(value: float | None, sign: str = "") -> str:
    """Format with enough decimals for a hippocampus (two) or a small lesion (three)."""
    if value is None:
        return ""
    decimal_count = 1 if abs(value) >= 10 or not value else 2 if abs(value) >= 0.1 else 3
    return f"{value:{sign}z.{decimal_count}f}"


def format_diameter(diameter_mm: float) -> str:
    """Truncate to 0.1 mm, so that a diameter below a threshold never reads as the threshold."""
    return f"{int(round(diameter_mm * 10, 6)) / 10:.1f}"


def format_diameters(diameters_mm: Iterable[float]) -> str:
    return " \N{MULTIPLICATION SIGN} ".join(map(format_diameter, diameters_mm))


def format_sentence(text: str) -> str:
    """End `text` with a full stop, and capitalise it unless it starts with a name or a path."""
    if text.partition(" ")[0].removesuffix(",").isalpha():
        text = text[0].upper() + text[1:]
    return text and f"{text.removesuffix('.')}."


def encode_url(relative_path: str) -> str:
    """Quote a POSIX path. The prefix stops a browser from reading it as a scheme or a host."""
    return f"./{quote(relative_path, errors='surrogateescape')}"


def encode_base64(content: bytes) -> str:
    return base64.b64encode(content).decode()


def render_image(content: bytes, subtype: str, description: str) -> Template:
    source = Template(encode_base64(content))  # Base64 needs no escaping.
    return t'<img alt="{description}" src="data:image/{subtype};base64,{source}">'


def render_badge(status: str) -> Template:
    return t'<span class="badge {status}">{status}</span>'


def render_warning(check: Check, prefix: str = "") -> Template:
    advice = check.advice
    action = t" <b>What to do:</b> {format_sentence(advice)}" if advice else None
    return t"<li>{prefix}{format_sentence(check.message)}{action}</li>"


def render_table(columns: Sequence[tuple[str, bool]], rows: Iterable[Sequence[Html]]) -> Template:
    """Render a table. Each column is its title and whether it is numeric."""
    classes = ["number" if is_numeric else "text" for _, is_numeric in columns]
    titles = (
        t'<th scope="col" class="{name}">{title}</th>'
        for name, (title, _) in zip(classes, columns, strict=True)
    )

    def render_row(row: Sequence[Html]) -> Template:
        cells = (t'<td class="{name}">{cell}</td>' for name, cell in zip(classes, row, strict=True))
        return t"<tr>{cells}</tr>\n"

    return t"<table><thead><tr>{titles}</tr></thead><tbody>{map(render_row, rows)}</tbody></table>"


def render_definitions(heading: str, definitions: Mapping[str, Html]) -> Template:
    items = (t"<dt>{term}</dt><dd>{text}</dd>" for term, text in definitions.items() if text)
    return t"<h2>{heading}</h2><dl>{items}</dl>"


def render_data(data: object) -> Template:
    """Embed JSON for `readPageData`. Escaping `<` keeps text from closing the script element."""
    text = msgspec.json.encode(data).replace(b"<", rb"\u003c").decode()
    return t'<script id="data" type="application/json">{Template(text)}</script>'


def read_asset(name: str) -> Template:
    return Template((ASSETS_DIRECTORY / name).read_text(encoding="utf-8"))


def render_page(title: str, body: Html, assets: Sequence[str]) -> bytes:
    """Render a document with the style sheets and scripts named in `assets` inlined."""
    styles = (read_asset(name) for name in ("page.css", *assets) if name.endswith(".css"))
    scripts = (read_asset(name) for name in ("dom.js", *assets) if name.endswith(".js"))
    page = t"""<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>{title} · gyri</title>
<style>{styles}</style>
</head>
<body>
{body}
<footer>gyri {__version__}. For research, not diagnosis.</footer>
<script>"use strict";\n{scripts}</script>
</body>
</html>
"""
    return "".join(_serialise_html(page)).encode(errors="replace")


def _serialise_html(node: Html) -> Iterator[str]:
    if isinstance(node, Template):
        for part in node:
            yield from [part] if isinstance(part, str) else _serialise_html(part.value)
    elif isinstance(node, str | int):
        yield html.escape(str(node))
    else:
        for child in node or ():
            yield from _serialise_html(child)
