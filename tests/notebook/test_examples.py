"""The notebooks, and their way into the site."""

import ast
import json
import os
import re
import subprocess
import sys
import zipfile

import nbclient
import nbformat
import pytest
from hatchling.builders.wheel import WheelBuilder

from notebooking import EXAMPLES
from oddsboard.shell.notebooks import examples

NAMES = sorted(file.name for file in EXAMPLES.glob("[1-9]-*.ipynb"))
WITHOUT_PANDAS = "import sys; sys.modules['pandas'] = None"

CONCLUSIONS = {
    "1-tour.ipynb": """
level, ahead, doomed = (line.odds().wins[0] for line in lines.values())
assert ahead.low > max(level.high, doomed.high)
""",
    "2-exact-or-simulated.ipynb": """
assert round(100 * (truth - 0.5)) == 3
assert 180 <= sum(estimate.low <= truth <= estimate.high for estimate in tries) < 200
""",
    "3-best-land.ipynb": """
assert {name.en for name, _ in ranking[-3:]} == {"Wall Street", "Coney Island", "Red Hook"}
assert ranking[0][1].low < ranking[2][1].high
assert all(0.35 < land.tolls[1] / land.costs[0] < 0.45 for land in lands.values())
""",
    "4-beat-steady.ipynb": """
assert Estimate(wins["homebody"], sum(runs.wins)).low > 0.5
""",
    "5-design-an-edition.ipynb": """
assert check.mean_turns < 0.45 * original.mean_turns
assert abs(check.all_lose_chance.value - original.all_lose_chance.value) < 0.04
assert check.win_chances[0].low > check.win_chances[-1].high
""",
    "6-lecture-app.ipynb": """
assert min(bars.chances.values(), key=float).value == 0 < 0.125 < min(bars.chances.values(), key=float).high
ahead.value = 1
assert set(board.marks.values()) == {0.125}
ahead.value = 3
assert max(board.marks, key=board.marks.get) - game.view().positions[0] in (13, 14)
""",
    "7-when-to-duel.ipynb": """
duels = {damage: one.exact["duel"] for damage, one in odds.items()}
cheaper = [cost < game.view().toll(LAND) for cost in costs.values()]
assert cheaper == [duel["win"] > duel["loss"] for duel in duels.values()] == [False] * 4 + [True] * 2
assert gains[1].value < 0 < gains[4].low < gains[6].low
""",
    "8-where-pawns-land.ipynb": """
assert len(spaces) == 32 and 3.125 < busiest[45] < 3.2 < busiest[20]
assert [spaces[space].kind for space in ranking[:3]] == ["panzer", "prison", "start"] and ranking[0] < 16
assert 1.2 < visits[ranking[0]] / visits[ranking[-1]] < 1.3
""",
    "9-how-to-play-pig.ipynb": """
assert abs(limits[0] - 20) <= 1 and limits[0] < limits[20] < limits[25] == limits[45] == 50
assert round(100 * (clever - plain)) == 9 and 1 - clever > 1 / 3
judged, solved = (list(figures.values())[first::2] for first in (0, 1))
assert all(abs(one - other) < 4 for one, other in zip(judged, solved))
assert review.faults and {move.action for move in review.faults} == {Hold()} and review.choice < 0
""",
}
"""What each notebook's prose says of its figures."""


@pytest.mark.parametrize("name", CONCLUSIONS)
def test_a_notebook_runs_without_pandas_draws_a_chart_and_its_conclusions_hold(name, tmp_path):
    notebook = nbformat.read(EXAMPLES / name, 4)
    nbformat.validate(notebook)
    first, last = map(nbformat.v4.new_code_cell, (WITHOUT_PANDAS, CONCLUSIONS[name]))
    notebook.cells = [first, *notebook.cells, last]
    nbclient.execute(notebook, cwd=str(tmp_path))
    pages = [output.get("data", {}) for cell in notebook.cells for output in cell.get("outputs", ())]
    assert any(
        "chance-bars" in formats.get("text/html", "") or "image/svg+xml" in formats for formats in pages
    )


def shape(cell):
    """A cell's code without its words."""
    if cell.cell_type != "code":
        return None
    tree = ast.parse(cell.source.replace('ob.configure(language="ko")', ""))
    for node in ast.walk(tree):
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            node.value = ""
    return ast.dump(tree)


@pytest.mark.parametrize("name", NAMES)
def test_a_notebook_is_stored_without_outputs_and_has_a_korean_twin(name):
    english, korean = (nbformat.read(folder / name, 4) for folder in (EXAMPLES, EXAMPLES / "ko"))
    assert name in CONCLUSIONS
    assert not any(
        cell.get("outputs") or cell.get("execution_count") for cell in english.cells + korean.cells
    )
    assert list(map(shape, english.cells)) == list(map(shape, korean.cells))
    assert all(re.search("[가-힣]", cell.source) for cell in korean.cells if cell.cell_type == "markdown")


def test_a_site_with_one_game_has_no_notebook_about_the_other():
    jumanji, city = examples(["jumanji"]), examples(["city"])
    assert jumanji.keys() & city.keys() == {"9-how-to-play-pig.ipynb", "ko/9-how-to-play-pig.ipynb"}
    assert len(jumanji | city) == len(examples(["jumanji", "city"])) == 2 * len(NAMES)
    assert not re.search("city|도시", b"".join(jumanji.values()).decode(), re.IGNORECASE)
    assert not re.search("jumanji|쥬만지", b"".join(city.values()).decode(), re.IGNORECASE)


def test_a_wheel_brings_its_types_and_gives_the_site_its_notebooks(tmp_path):
    (wheel,) = WheelBuilder(str(EXAMPLES.parent)).build(directory=str(tmp_path), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "installed")
    script = """
import json, oddsboard
from oddsboard.shell import notebooks, site
from oddsboard_site.python.program import source_files
shipped = [name for name, _ in source_files(site.make_site(["jumanji"]))]
print(json.dumps([str(notebooks.EXAMPLES), list(notebooks.examples(["jumanji", "city"])), shipped]))
"""
    env = os.environ | {"PYTHONPATH": str(tmp_path / "installed")}
    folder, found, shipped = json.loads(subprocess.check_output([sys.executable, "-c", script], env=env))
    assert folder.startswith(str(tmp_path))
    assert found == list(examples(["jumanji", "city"]))
    assert "oddsboard/py.typed" in shipped
    assert not [name for name in shipped if name.endswith(".ipynb") or name.startswith("oddsboard/city/")]
