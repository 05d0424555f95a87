"""`oddsboard build --app` and `--add`: what a user's files become, and what is said of faulty ones."""

import json

import pytest

from oddsboard import cli
from oddsboard.classroom import lessons
from oddsboard.shell.site import app_site, make_site

NOTEBOOK = {
    "nbformat": 4,
    "metadata": {},
    "cells": [{"cell_type": "code", "source": "1 + 1", "outputs": ["2"]}],
}
OB = "import oddsboard as ob\n"
FIRST = OB + "first = ob.Bot(lambda view, actions: actions[0])"
SEVEN = "from oddsboard.classroom.lessons.seven import Seven\nclass Mine(Seven):\n    "
EDITION = 'format = 1\ngame = "jumanji"\n'
PANEL = "import panel as pn\n"


@pytest.fixture
def refusal(tmp_path, monkeypatch, capsys):
    """Writes the files, and gives what a build with these options says as it fails."""
    monkeypatch.chdir(tmp_path)
    kinds, left_out = lessons._found()
    monkeypatch.setattr(lessons, "_found", lambda found=(list(kinds), left_out): found)
    monkeypatch.setenv("LANGUAGE", "en")

    def refusal(options, files):
        for name, content in files.items():
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        assert cli.main(["build", "out", *options.split()]) == 1
        assert not (tmp_path / "out").exists()
        return capsys.readouterr().err

    return refusal


@pytest.mark.parametrize(
    ("files", "said"),
    [
        ({}, "There is no file app.py"),
        ({"app.py": b"\xff\xfe\x00"}, "app.py is not Python in UTF-8"),
        ({"app.py": "x = 1\nif x\n"}, "app.py fails at line 2:\n    if x\nSyntaxError"),
        (
            {"app.py": "def on_click():\n    import pandas.io\n"},
            "app.py, line 2: a site cannot import pandas.",
        ),
        ({"app.py": "import json, tkinter"}, "app.py, line 1: a site cannot import tkinter."),
        (
            {"app.py": "import near", "near.py": "\n\nfrom scipy import stats"},
            "near.py, line 3: a site cannot",
        ),
        (
            {"app.py": "import near\nnear.share(0)", "near.py": "def share(n):\n    return 1 / n"},
            "near.py fails at line 2:\n    return 1 / n\nZeroDivisionError: division by zero\n",
        ),
        pytest.param({"app.py": PANEL + "pn.Row()"}, "call .servable()", marks=pytest.mark.slow),
        pytest.param(
            {"app.py": PANEL + "pn.template.FastListTemplate().servable()"},
            "line 2:\n    pn.template.FastListTemplate().servable()\nTypeError: a template cannot",
            marks=pytest.mark.slow,
        ),
        pytest.param(
            {"app.py": PANEL + "pn.extension(template='bootstrap')\npn.Row().servable(target='sidebar')"},
            "TypeError: a template cannot",
            marks=pytest.mark.slow,
        ),
        pytest.param(
            {"app.py": PANEL + "pn.pane.HTML('<b>', sanitize_html=True).servable()"},
            "cannot sanitise HTML",
            marks=pytest.mark.slow,
        ),
        pytest.param(
            {"app.py": PANEL + "pn.widgets.CodeEditor().servable()"},
            "needs a script from another host",
            marks=pytest.mark.slow,
        ),
    ],
)
def test_a_faulty_app_is_refused_with_its_import_or_line(refusal, files, said):
    assert said in refusal("--app app.py", files)


def test_an_app_ships_only_the_neighbours_that_it_imports_and_may_try_others(tmp_path):
    script = "import kit.dice\ntry:\n    import pandas, extra\nexcept ImportError:\n    pass"
    others = "kit/__init__.py", "kit/dice.py", "kit/faces.txt", "kit/.env", "extra.py", "answers.py"
    for name, text in {"my app.py": script, **dict.fromkeys(others, "")}.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    site = app_site(tmp_path / "my app.py", ["jumanji"], [])
    assert site.name == "my app"
    assert site.files.keys() & others == {"kit/__init__.py", "kit/dice.py", "kit/faces.txt", "extra.py"}


@pytest.mark.parametrize(
    ("options", "files", "said"),
    [
        ("a.ipynb", {}, "There is no file a.ipynb"),
        ("a.pdf", {"a.pdf": ""}, "a.pdf: Only Python"),
        ("a.py", {"a.py": "x = 1"}, "a.py: It holds no registered game"),
        ("random.py", {"random.py": ""}, "random.py: The name random is taken"),
        ("b.py", {"b.py": "\nimport pandas"}, "b.py, line 2: a site cannot import pandas"),
        ("c.py", {"c.py": OB + "ob.register(3)"}, "c.py fails at line 2:\n    ob.register(3)\n"),
        ("d.py", {"d.py": "raise SystemExit(3)"}, "d.py fails at line 1"),
        ("e.py", {"e.py": OB + "odd = ob.Bot(lambda view, actions: 7)"}, "e.py: odd cannot play any game"),
        ("f.py g.py", {"f.py": FIRST, "g.py": FIRST}, "g.py: The name first is taken"),
        ("h.py", {"h.py": SEVEN + "pass"}, "Mine needs a number of its own, one of: 16, 17"),
        ("i.py", {"i.py": SEVEN + "number = 16"}, "Mine needs a name of its own"),
        (
            "j.py",
            {"j.py": SEVEN + "name, number = 'mine', 16\n    def story(self):\n        return 1 / 0"},
            "j.py fails at line 5:\n    return 1 / 0",
        ),
        (
            "k.py",
            {"k.py": SEVEN.replace("(Seven)", "(Seven.__base__)") + "name = 'a'"},
            "Mine lacks: number, title",
        ),
        (
            "l.py",
            {"l.py": SEVEN + "name, number = 'unasked', 17\n    def questions(self):\n        return []"},
            "A lesson needs 3 questions, and Mine has 0.",
        ),
        ("m.py", {"m.py": SEVEN + "name, number = 'm', 17\n    score = abs"}, "scores the outcome 2 as 2"),
        ("n.py", {"n.py": SEVEN + "name, number = 'n', 17\n    place = lambda *_: 5"}, "whose place is 5"),
        ("a.toml", {"a.toml": EDITION + "doom_slots = -1"}, "a.toml: doom_slots"),
        ("a.toml --games city", {"a.toml": EDITION}, "a.toml: It is for jumanji, which is not in this site"),
        ("a.ipynb b/a.ipynb", {"a.ipynb": "", "b/a.ipynb": ""}, "Two of the files are named a.ipynb"),
        ("a.ipynb", {"a.ipynb": "{"}, "a.ipynb: This is not a Jupyter notebook"),
        ("a.ipynb", {"a.ipynb": '{"nbformat": 4, "cells": [1]}'}, "a.ipynb: This is not a Jupyter notebook"),
        ("a.ipynb --no-notebooks", {"a.ipynb": json.dumps(NOTEBOOK)}, "with --no-notebooks"),
    ],
)
def test_a_file_that_cannot_be_added_is_named(refusal, options, files, said):
    assert said in refusal(f"--add {options}", files)


@pytest.mark.slow
def test_an_added_notebook_opens_first_without_its_outputs(tmp_path):
    (file := tmp_path / "3주차.ipynb").write_text(json.dumps(NOTEBOOK))
    make_site(["jumanji"], added=[file]).add_ons["notebooks"](folder := tmp_path / "notebooks")
    (cell,) = json.loads((folder / "files/3주차.ipynb").read_bytes())["cells"]
    assert (cell["source"], cell["outputs"]) == ("1 + 1", [])
    welcomes = json.loads((folder / "start.json").read_bytes())["welcomes"]
    assert {welcome["first"] for welcome in welcomes.values()} == {"3주차.ipynb"}
