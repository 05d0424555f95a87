"""`oddsboard build` and `oddsboard play`, installed away from the checkout as users install them."""

import os
import re
import signal
import subprocess
import sys
import sysconfig
import venv
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect

from oddsboard.classroom import lessons
from oddsboard_site import serve
from playing import click, roll, saved_game, settings_script, wait_for_game

ROOT = Path(__file__).parents[2]
ENGLISH = {"LANGUAGE": "en", "PYTHONPATH": ""}


def run(*command, cwd, **environment):
    done = subprocess.run(
        command, cwd=cwd, env=os.environ | ENGLISH | environment, capture_output=True, text=True
    )
    return done.returncode, done.stdout + done.stderr


def install(source, folder):
    """A new environment's `oddsboard` command. It borrows this one's libraries, but not its link to the checkout."""
    venv.create(folder, symlinks=True)
    packages = Path(sysconfig.get_path("purelib", vars={"base": folder}))
    pip = sys.executable, "-m", "pip", "--python", folder / "bin/python"
    status, said = run(*pip, "install", "--no-deps", source, cwd=folder)
    assert status == 0, said
    (packages / "libraries.pth").write_text(sysconfig.get_path("purelib"))
    where = "import oddsboard as a, oddsboard_site as b, oddsboard_widgets as c; print(a, b, c)"
    assert run(folder / "bin/python", "-c", where, cwd=folder)[1].count(str(packages)) == 3
    return folder / "bin/oddsboard"


def wheel(folder):
    status, said = run(sys.executable, "-m", "pip", "wheel", "--no-deps", ROOT, cwd=folder)
    assert status == 0, said
    return next(folder.glob("*.whl"))


@contextmanager
def playing(*command, cwd, **environment):
    """Gives the address, and all that was said before it. Ctrl-C must end the command quietly."""
    process = subprocess.Popen(
        [*command, "play", "--no-browser", "--port", "0"],
        cwd=cwd,
        env=os.environ | ENGLISH | environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job inherits "ignore"
    )
    try:
        said = ""
        while not (address := re.search(r"Oddsboard is at (\S+)", said)):
            said += (line := process.stdout.readline())
            assert line, said
        yield address[1], said
        process.send_signal(signal.SIGINT)
        assert (process.communicate(timeout=60)[0], process.returncode) == ("", 0)
    finally:
        process.kill()


def first_roll(open_page, url, name="jumanji"):
    page = open_page(f"{url}#/{name}", init_script=settings_script(speed="instant"))
    click(page, "Start")
    wait_for_game(page)
    roll(page)
    return page


@pytest.mark.slow
def test_a_copy_installed_from_git_builds_a_site_for_any_path(open_page, tmp_path):
    oddsboard = install(f"git+{ROOT.as_uri()}", tmp_path / "environment")
    status, said = run(oddsboard, "build", "내 사이트", "--games", "jumanji", "--no-notebooks", cwd=tmp_path)
    assert status == 0, said
    with serve(tmp_path / "내 사이트", 0, path="우리 반") as server:
        first_roll(open_page, server.url).close()


@pytest.mark.slow
def test_a_copy_installed_from_a_wheel_plays(open_page, tmp_path):
    oddsboard = install(wheel(tmp_path), tmp_path / "environment")
    with playing(oddsboard, cwd=tmp_path) as (url, said):
        assert "instead" not in said
        page = first_roll(open_page, url, "city")
        click(page, "Home")
        expect(page.get_by_role("link", name="Notebooks")).to_be_visible()
        page.close()


@pytest.mark.slow
def test_without_node_build_says_so_and_play_runs_on_a_panel_server(open_page, tmp_path):
    oddsboard = sys.executable, "-m", "oddsboard"
    bare = {"cwd": tmp_path, "PATH": str(tmp_path), "ODDSBOARD_CACHE": str(tmp_path / "cache")}
    status, said = run(*oddsboard, "build", "out", **bare)
    assert (status, "needs node" in said, "Traceback" in said) == (1, True, False)
    with playing(*oddsboard, **bare) as (url, said):
        assert re.search("needs node.*local Panel server", said, re.DOTALL)
        url = url.replace("localhost", "127.0.0.1")  # by number, as other devices know it
        page = first_roll(open_page, url)
        played = saved_game(page).history
        page.reload()
        wait_for_game(page)
        assert saved_game(page).history[: len(played)] == played
        expect(page.locator(".odds").first).to_contain_text("Estimated")
        page.goto(f"{url}#/lessons/{lessons.every()[0].name}")
        expect(page.locator("body[data-scene=lesson] .stage").get_by_role("heading").first).to_be_visible()
        page.close()
