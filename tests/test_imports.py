"""What import-linter cannot say of how the parts depend on each other. pyproject.toml has its layers."""

import ast
import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
STANDARD = sys.stdlib_module_names
EVERY_GAMES_RULES = ("state", "moves", "edition", "position", "words")
RULES = {
    "engine": (
        "errors",
        "fields",
        "match",
        "moves",
        "playout",
        "record",
        "rules",
        "spec",
        "state",
        "text",
        "updates",
        "wire",
    ),
    "jumanji": (*EVERY_GAMES_RULES, "rules", "bots"),
    "city": (*EVERY_GAMES_RULES, "rules/*", "weapons", "currency", "bots/rules_of_thumb"),
}
CORE = [f"app/oddsboard/{folder}/{part}.py" for folder, parts in RULES.items() for part in parts]


def imports(pattern):
    paths = list(ROOT.glob(pattern))
    assert paths, f"nothing matches {pattern}"
    for path in paths:
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Import):
                yield from ((path, name.name) for name in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield from ((path, f"{node.module}.{name.name}") for name in node.names)


def within(name, packages):
    return any(name == package or name.startswith(f"{package}.") for package in packages)


@pytest.mark.parametrize("pattern", CORE)
def test_the_core_needs_only_itself_and_reads_no_clock_file_or_global_dice(pattern):
    folder = pattern.split("/")[2]
    own = [f"oddsboard.{folder}.{part.removesuffix('/*').replace('/', '.')}" for part in RULES[folder]]
    allowed = [*STANDARD, "oddsboard.engine", *own]
    outside = ["time", "datetime", "os", "pathlib", "io", "secrets", "random"]
    found = [
        (path.name, name)
        for path, name in imports(pattern)
        if name != "random.Random" and (not within(name, allowed) or within(name, outside))
    ]
    assert not found


def test_playing_and_simulating_load_neither_panel_nor_bokeh():
    script = """
import sys, oddsboard as ob
for kind in (ob.Jumanji, ob.City):
    ob.simulate(kind, [ob.Bot()] * 4, games=3, seed=1)
    repr(kind(["A"] * 4))
print(sorted({"panel", "bokeh", "pandas"} & set(sys.modules)))
"""
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "[]\n"


def private_names(tree):
    """Those that a module defines, and those that it takes from an object or a module, each with its line."""
    defined, used = set(), {}
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            defined.add(node.name)
        elif isinstance(node, ast.Name | ast.Attribute) and isinstance(node.ctx, ast.Store):
            defined.add(node.id if isinstance(node, ast.Name) else node.attr)
        elif isinstance(node, ast.keyword):
            defined.add(node.arg or "")
        elif isinstance(node, ast.Attribute) and not ast.unparse(node).startswith("super()"):
            used[node.attr] = node.lineno
        elif isinstance(node, ast.ImportFrom):
            used |= dict.fromkeys((name.name for name in node.names), node.lineno)
    is_private = re.compile(r"_[A-Za-z]\w*(?<!_)").fullmatch
    return set(filter(is_private, defined)), {name: line for name, line in used.items() if is_private(name)}


def test_no_module_uses_a_private_member_of_another():
    """Names that no module of ours defines are those of a library's base class, such as Panel's."""
    files = [path for folder in ("app", "widgets", "build") for path in (ROOT / folder).rglob("*.py")]
    names = {path: private_names(ast.parse(path.read_text("utf-8"))) for path in files}
    ours = set().union(*(defined for defined, _ in names.values()))
    found = [
        f"{path.relative_to(ROOT)}:{line} {name}"
        for path, (defined, used) in names.items()
        for name, line in used.items()
        if name in ours - defined
    ]
    assert not found
