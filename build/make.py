"""Sets up what a task needs, and runs it. The Makefile calls this; on Windows it is called directly.

    python build/make.py TASK... [ARGUMENTS]

The tasks are play, site, test, test-all, lint and notebook, and install, which only sets up for lint and the tests so
that they can run side by side. The arguments go to the task's program.
Any Python 3.7 or later can start this file: it looks for a newer one to make `.venv` with.
"""

from __future__ import annotations

import hashlib
import itertools
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
TASKS = ("play", "site", "test", "test-all", "lint", "notebook", "install")
OLDEST_PYTHON = (3, 11)
IS_NEW_ENOUGH = f"import sys; sys.exit(sys.version_info < {OLDEST_PYTHON})"
#: For each Debian package that the other engines need, the programs that show it to be here.
OTHER_ENGINES = {
    "firefox-esr": ("firefox", "firefox-esr"),
    "webkit2gtk-driver": ("WebKitWebDriver",),
    "xvfb": ("xvfb-run",),
    "xauth": ("xauth",),
}


def status_of(*command: str | Path) -> int:
    """Run a command. Ctrl-C is left to it, so that it can tidy up, and a request to end is passed on."""
    with subprocess.Popen([str(part) for part in command], cwd=ROOT) as process:
        on_interrupt = signal.signal(signal.SIGINT, signal.SIG_IGN)
        on_end = signal.signal(signal.SIGTERM, lambda *_: process.terminate())
        try:
            return process.wait()
        finally:
            signal.signal(signal.SIGINT, on_interrupt)
            signal.signal(signal.SIGTERM, on_end)


def run(*command: str | Path) -> None:
    status = status_of(*command)
    if status:
        sys.exit(status)


def works(*command: str | Path, folder: Path = ROOT) -> bool:
    try:
        done = subprocess.run([str(part) for part in command], cwd=folder, capture_output=True, check=False)
    except OSError:
        return False
    return done.returncode == 0


def new_enough_python() -> list[str]:
    """This Python, or else one on PATH or known to Windows' launcher."""
    named = [[f"python3.{minor}"] for minor in range(OLDEST_PYTHON[1], 20)]
    for command in ([sys.executable], *named, ["python3"], ["python"], ["py", "-3"]):
        if works(*command, "-c", IS_NEW_ENOUGH):
            return command
    oldest, this = (".".join(map(str, version[:2])) for version in (OLDEST_PYTHON, sys.version_info))
    sys.exit(
        f"Oddsboard needs Python {oldest} or later, and found only {this}. Install a newer one, and try again."
    )


def make_venv() -> None:
    """Keep `.venv` if it is whole, new enough and was made in this folder. Else make it afresh."""
    home = VENV / "made-for"
    has_moved = home.is_file() and home.read_bytes() != bytes(ROOT)
    if has_moved or not works(PYTHON, "-c", f"import pip; {IS_NEW_ENOUGH}"):
        python = new_enough_python()
        print("Making .venv afresh" if VENV.exists() else "Making .venv", flush=True)
        run(*python, "-m", "venv", "--clear", VENV)
    if not home.is_file():  # a task that runs beside this one must never find it half written
        home.write_bytes(bytes(ROOT))


def is_current(stamp: Path, source: str) -> bool:
    return stamp.is_file() and stamp.read_text() == fingerprint(source)


def fingerprint(source: str) -> str:
    return hashlib.sha256((ROOT / source).read_bytes()).hexdigest()


def install(extra: str = "") -> None:
    """Put Oddsboard into `.venv`, with an extra of pyproject.toml, unless that file is as it was last time."""
    make_venv()
    stamp = VENV / f"installed-{extra or 'base'}"
    if not is_current(stamp, "pyproject.toml"):
        wanted = f".[{extra}]" if extra else "."
        print(f"Installing {wanted} into .venv", flush=True)
        run(PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable", wanted)
        stamp.write_text(fingerprint("pyproject.toml"))


def apt(*packages: str) -> bool:
    """Install Debian packages. It is false where that cannot be done."""
    return bool(shutil.which("apt-get")) and status_of(ROOT / ".ci/apt", *packages) == 0


def npm() -> str:
    if not shutil.which("npm"):
        apt("nodejs", "npm")
    return shutil.which("npm") or sys.exit(
        "This needs Node.js 18 or later, with npm. Install it, and try again."
    )


def install_node_modules() -> None:
    stamp = ROOT / "node_modules/.installed"
    if not is_current(stamp, "package-lock.json"):
        run(npm(), "ci", "--no-audit", "--no-fund")
        stamp.write_text(fingerprint("package-lock.json"))


def install_chromium() -> None:
    """Debian's, or else Playwright's own, unless the tests can already start one."""
    start = "import browsing\nwith browsing.chromium(): pass"
    if os.environ.get("ODDSBOARD_CHROMIUM") or works(PYTHON, "-c", start, folder=ROOT / "tests"):
        return
    if not apt("chromium-headless-shell"):
        run(PYTHON, "-m", "playwright", "install", "chromium")


def install_other_engines() -> None:
    missing = [name for name, programs in OTHER_ENGINES.items() if not any(map(shutil.which, programs))]
    if missing and not apt(*missing):
        sys.exit(
            f"test-all needs Linux, with these or their like: {', '.join(missing)}. test needs none of them."
        )


def test(arguments: list[str], *, slow: bool) -> None:
    """One round of pytest. The first test that needs the site builds it for all.

    Three workers keep two cores busy, since a browser test spends much of its time waiting.
    """
    install("test")
    install_node_modules()
    install_chromium()
    if slow:
        install_other_engines()
    os.environ.update(PYTHONUTF8="1", OMP_NUM_THREADS="1")  # NumPy's threads would only fight the other tests
    marks = [] if slow else ["-m", "not slow"]
    run(PYTHON, "-m", "pytest", "-n", "3", "--dist", "worksteal", *marks, *arguments)


def install_for_lint() -> None:
    install("test")
    install("lint")
    install_node_modules()


def lint() -> None:
    install_for_lint()
    run(PYTHON, "-m", "ruff", "check", ".")
    run(PYTHON, "-m", "ruff", "format", "--check", ".")
    run(PYTHON, "-m", "mypy")
    run(PYTHON.with_name("lint-imports"), "--no-cache")
    run(npm(), "run", "--silent", "lint")


def main(given: list[str]) -> None:
    tasks = list(itertools.takewhile(TASKS.__contains__, given))
    arguments = given[len(tasks) :]
    if not tasks:
        sys.exit(__doc__)
    if "install" in tasks:
        install_for_lint()
    if "lint" in tasks:
        lint()
    if "test" in tasks or "test-all" in tasks:
        test(arguments, slow="test-all" in tasks)
    if "site" in tasks:
        install()
        run(PYTHON, "-m", "oddsboard", "build", "dist/site", *arguments)
    if "play" in tasks:
        install()
        run(PYTHON, "-m", "oddsboard", "play", *arguments)
    if "notebook" in tasks:
        install("notebook")
        run(PYTHON, "-m", "jupyterlab", "notebooks", *arguments)


if __name__ == "__main__":
    main(sys.argv[1:])
