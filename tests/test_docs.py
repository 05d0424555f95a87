"""Every Python example in the README, the docs and the docstrings runs, and the API page is complete."""

import doctest
import re
from dataclasses import fields
from importlib import import_module
from pathlib import Path

import pytest

import oddsboard as ob
from oddsboard import games
from oddsboard.engine.model import Model
from oddsboard.engine.moves import Action, Event

ROOT = Path(__file__).parents[1]
BLOCK = re.compile(r"^```(?:python|pycon|py)\n(.*?)^```", re.MULTILINE | re.DOTALL)
PAGES = [
    page
    for page in sorted([*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")])
    if BLOCK.search(page.read_text("utf-8"))
]
MODULES = [
    ".".join(file.relative_to(ROOT / folder).with_suffix("").parts).removesuffix(".__init__")
    for folder in ("app", "widgets", "build")
    for file in sorted((ROOT / folder).rglob("*.py"))
    if re.search(r"^ *>>> ", file.read_text("utf-8"), re.MULTILINE)
]
API = (ROOT / "docs/api.md").read_text("utf-8")


@pytest.fixture(autouse=True)
def apart(tmp_path, monkeypatch):
    """An example may write files, choose a language, and register a game under a name that other tests use."""
    monkeypatch.chdir(tmp_path)
    registered = dict(games._specs)
    yield
    games._specs.update(registered)
    ob.configure(language="en")


def check(test):
    report = []
    doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test, out=report.append, clear_globs=False)
    assert not report, "".join(report)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_pages_examples_run_in_order(page):
    text, names = page.read_text("utf-8"), {"__name__": "example"}
    for block in BLOCK.finditer(text):
        line = text.count("\n", 0, block.start(1))
        if ">>>" in block[1]:
            test = doctest.DocTestParser().get_doctest(block[1], names, page.name, str(page), line)
            check(test)
            names = test.globs
        else:
            exec(compile("\n" * line + block[1], page, "exec"), names)


@pytest.mark.parametrize("module", MODULES)
def test_a_modules_docstrings_run(module):
    tests = [test for test in doctest.DocTestFinder().find(import_module(module)) if test.examples]
    assert tests
    for test in tests:
        check(test)


def named_under(heading):
    """The names in the first column of the table under a heading of the API page."""
    table = API.partition(f"# `{heading}`\n")[2].partition("| Name |")[2].partition("\n\n")[0]
    return {name for row in table.splitlines()[2:] for name in re.findall(r"`(\w+)[^`]*`", row.split("|")[1])}


@pytest.mark.parametrize(
    "module", ["oddsboard", "oddsboard.kit", "oddsboard.odds", "oddsboard.widgets", "oddsboard.environments"]
)
def test_the_api_page_names_just_what_is_public(module):
    public = import_module(module)
    assert named_under(module) == set(public.__all__)
    assert all(hasattr(public, name) for name in public.__all__)


def test_the_api_page_names_every_part_of_a_game_and_nothing_that_is_not_there():
    parts = {name for kind in (ob.Game, Model) for name in vars(kind) if not name.startswith("_")}
    assert named_under("Game") == parts - {"name", "feed", "driven_by"}  # the last two are the package's own
    views = [kind(["A"] * 4).view() for kind in (ob.Jumanji, ob.City)]
    assert all(any(hasattr(view, name) for view in views) for name in named_under("View"))
    runs = ob.simulate(ob.Jumanji, games=2)
    assert all(hasattr(runs, name) for name in named_under("Runs"))


@pytest.mark.parametrize("kind", [Action, Event])
@pytest.mark.parametrize("game", ["jumanji", "city"])
def test_the_api_page_lists_every_action_and_event_with_its_fields(game, kind):
    moves = import_module(f"oddsboard.{game}.moves")
    declared = {
        f"{name}({', '.join(field.name for field in fields(found))})"
        for name, found in vars(moves).items()
        if isinstance(found, type) and issubclass(found, kind) and found is not kind and name[0] != "_"
    }
    section = API.partition(f"# `{moves.__name__}`\n")[2]
    rows = section.partition(f"| {kind.__name__} |")[2].partition("\n\n")[0].splitlines()[2:]
    assert {name for row in rows for name in re.findall("`(.*?)`", row.split("|")[1])} == declared


@pytest.mark.parametrize("kind", [ob.Jumanji, ob.City])
def test_the_editions_page_has_every_key(kind):
    page = (ROOT / "docs/editions.md").read_text("utf-8")
    shared = page.partition("\n## ")[0]
    section = shared + page.partition(f"## {kind.__name__}\n")[2].partition("\n## ")[0]
    named = {key for row in re.findall(r"^\| (.*?) \|", section, re.M) for key in re.findall(r"`(\w+)`", row)}
    assert set(kind.rules.keys(kind.rules.bases[0])) <= named
