"""The scripts in tools/ import, and use only public names."""

import ast
import importlib
import pkgutil
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
MODULES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
    for path in sorted((ROOT / "tools").rglob("*.py"))
}


def list_imported_names(source):
    """Return the dotted name of everything imported, also lazily or inside a function."""
    names = []
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import | ast.ImportFrom):
            prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            names += [prefix + alias.name for alias in node.names]
    return names


@pytest.mark.parametrize("module", MODULES)
def test_script_imports_only_existing_public_names(module):
    importlib.import_module(module)
    for name in list_imported_names(MODULES[module].read_text("utf-8")):
        if name.startswith(("gyri.", "tools.")):
            assert not re.search(r"\._[a-z]", name, re.IGNORECASE), f"{name} is private"
            pkgutil.resolve_name(name)
