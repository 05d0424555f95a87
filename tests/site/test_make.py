"""`build/make.py`, the set-up behind the README's two commands, on computers that are not ours."""

import ast
import importlib.util
import shutil
import sys
from pathlib import Path

import pytest

SCRIPT = Path(__file__).parents[2] / "build/make.py"


@pytest.fixture
def make(tmp_path, monkeypatch):
    """The script, in a checkout of its own. It notes in `ran` the commands that it would run."""
    (tmp_path / "build").mkdir()
    for name in ("pyproject.toml", "package-lock.json"):
        (tmp_path / name).write_text("")
    spec = importlib.util.spec_from_file_location("make", shutil.copy(SCRIPT, tmp_path / "build"))
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    module.ran = []

    def note(*command):
        module.ran.append(" ".join(map(str, command)))
        for folder in (module.VENV, tmp_path / "node_modules"):
            folder.mkdir(exist_ok=True)
        return 0

    monkeypatch.setattr(module, "status_of", note)
    monkeypatch.setattr("os.environ", {})
    return module


def has_programs(monkeypatch, *names):
    monkeypatch.setattr("shutil.which", lambda name: name if name in names else None)


def test_an_old_python_can_read_the_script():
    assert ast.parse(SCRIPT.read_text("utf-8"), feature_version=(3, 7)).body


def test_an_old_python_finds_a_newer_one_or_says_what_is_needed_and_leaves_no_venv(make):
    make.works = lambda *command, **_: False
    with pytest.raises(SystemExit, match=r"needs Python 3\.11 or later"):
        make.main(["play"])
    assert not make.VENV.exists()
    make.works = lambda *command, **_: command[0] == "python3.12"
    make.main(["play", "--lan"])
    assert make.ran[0] == f"python3.12 -m venv --clear {make.VENV}"
    assert make.ran[-1].endswith("oddsboard play --lan")


def test_a_venv_whose_python_has_gone_is_made_afresh(make):
    make.VENV.mkdir()
    make.make_venv()
    assert make.ran == [f"{sys.executable} -m venv --clear {make.VENV}"]


def test_a_venv_is_kept_until_the_checkout_moves_and_filled_again_when_the_project_changes(make):
    make.works = lambda *command, **_: True
    make.VENV.mkdir()
    for _ in range(2):
        make.install()
    assert ["pip install" in command for command in make.ran] == [True]
    (make.ROOT / "pyproject.toml").write_text("# changed")
    make.install()
    assert len(make.ran) == 2
    (make.VENV / "made-for").write_text("elsewhere")
    make.install()
    assert "venv --clear" in make.ran[2]


def test_without_apt_the_quick_tests_run_on_playwrights_chromium_and_the_rest_say_what_they_need(
    make, monkeypatch
):
    has_programs(monkeypatch, "npm")
    make.works = lambda *command, **_: command[0] == sys.executable
    make.main(["test"])
    assert make.ran[-2].endswith("playwright install chromium")
    assert make.ran[-1].endswith("-m not slow")
    with pytest.raises(SystemExit, match="firefox-esr, webkit2gtk-driver"):
        make.main(["test-all"])


@pytest.mark.parametrize("tasks", [["test-all"], ["test", "test-all"]])
def test_every_test_runs_once(make, monkeypatch, tasks):
    has_programs(monkeypatch, "npm", "firefox", "WebKitWebDriver", "xvfb-run", "xauth")
    make.works = lambda *command, **_: command[0] == sys.executable or "browsing" in command[-1]
    make.main(tasks)
    (pytest_run,) = (command for command in make.ran if " -m pytest" in command)
    assert "slow" not in pytest_run


def test_a_failed_command_ends_the_task_with_its_status(make):
    make.status_of = lambda *command: 5
    with pytest.raises(SystemExit, match="5"):
        make.main(["test"])
