"""Puts one site's JupyterLite together: the application, the kernel's packages and the notebooks."""

import json
import shutil
from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from pathlib import Path, PurePosixPath

from ..cache import digest, files_in, forget_unused
from ..downloads import PYTHON
from ..pages.notices import notices_page
from ..python.program import source_files
from ..site import Notice, Site
from .application import (
    CORE,
    KOREAN,
    LOCALES,
    WIDGETS,
    application,
    bundled_notices,
    federated_extensions,
    put,
)
from .packages import HERE, KERNEL, libraries, shipped_pins, write_lock, write_package

STARTUP = f"/lib/python{PYTHON}/site-packages/site_kernel.py"
STOCK_START = "../config-utils.js"
STOCK_MANIFEST = 'rel="manifest" href="../manifest.webmanifest"'
OUR_LINKS = 'rel="icon" href="favicon.ico"><link rel="stylesheet" href="../lab.css"'


@dataclass(frozen=True)
class Welcome:
    """What a reader of one language meets.

    Attributes:
        first: The path of the notebook that is opened when no other is.
        linked: A notebook that is made and run for an address with a fragment, such as `#/open/DATA`.
            In it `{{fragment}}` stands for the fragment.
    """

    first: str | None
    linked: str


@dataclass(frozen=True)
class Notebooks:
    """A JupyterLite in which a site's own packages are ready to import.

    Attributes:
        site: Its packages, less what it excludes, and its wheels are installed in the kernel.
        version: The version of those packages.
        files: The notebooks by relative path.
        welcomes: What to open, by language. The address may name one (`?lang=ko`); else the browser's is taken,
            or the first.
    """

    site: Site
    version: str
    files: Mapping[str, bytes]
    welcomes: Mapping[str, Welcome]

    @staticmethod
    def notice(folder: str) -> Notice:
        """A link for the site's own notices. The licences are many, so only those who ask download them."""
        return Notice(
            "JupyterLite, IPython and their libraries",
            "BSD-3-Clause and others",
            "",
            f"{folder}/notices.html",
        )

    def fill(self, folder: Path) -> None:
        """Write it into a folder directly below the site's root, from where it reaches the site's Pyodide."""
        shutil.copytree(application(), folder, dirs_exist_ok=True)
        self._write_packages(folder / "packages")
        self._write_contents(folder)
        self._write_settings(folder, write_lock(folder / "packages"))
        self._write_pages(folder)
        self._write_worker(folder)
        for kind in ("jupyterlite", "kernel"):
            forget_unused(kind)

    def _write_packages(self, folder: Path) -> None:
        shutil.copytree(libraries(self.site.distributions), folder)
        own = dict(source_files(self.site))
        own["site_kernel.py"] = (HERE / "kernel/site_kernel.py").read_bytes()
        write_package(folder, self.site.packages[0].replace("_", "-"), self.version, own)

    def _write_contents(self, folder: Path) -> None:
        # JupyterLite asks the host for ".." too, when a library looks for a file above the notebook's folder.
        listings: dict[PurePosixPath, dict[str, object]] = {PurePosixPath(".."): {}}
        for name, content in self.files.items():
            put(folder / "files" / name, content)
            path = PurePosixPath(name)
            listings.setdefault(path.parent, {})[name] = _entry(path, "notebook", size=len(content))
            for inner in path.parents[:-1]:
                listings.setdefault(inner.parent, {})[str(inner)] = _entry(inner, "directory")
        for path, entries in listings.items():
            listing = _entry(path, "directory", content=list(entries.values()), format="json")
            _write_json(folder / "api/contents" / path / "all.json", listing)

    def _write_settings(self, folder: Path, packages: list[str]) -> None:
        kernel = {
            "pyodideUrl": "./../pyodide/pyodide.mjs",
            "disablePyPIFallback": True,
            "loadPyodideOptions": {
                "lockFileURL": "./packages/pyodide-lock.json",
                "packages": packages,
                "env": {"PYTHONSTARTUP": STARTUP},
            },
        }
        settings = json.loads((folder / "jupyter-lite.json").read_bytes())
        settings["jupyter-config-data"] |= {
            "appName": self.site.name,
            "contentsAllJsonFile": "all.json",
            "exposeAppInBrowser": True,
            "federated_extensions": federated_extensions(folder),
            "litePluginSettings": {"@jupyterlite/pyodide-kernel-extension:kernel": kernel},
        }
        _write_json(folder / "jupyter-lite.json", settings)

    def _write_pages(self, folder: Path) -> None:
        for name in ("index.html", "enter.js", "start.js", "lab.css"):
            shutil.copyfile(HERE / "page" / name, folder / name)
        lab = (folder / "lab/index.html").read_text(encoding="utf-8").replace(STOCK_START, "../start.js")
        lab = lab.replace(STOCK_MANIFEST, OUR_LINKS)
        (folder / "lab/index.html").write_text(lab, encoding="utf-8")
        welcomes = {
            name: asdict(one) | {"locale": LOCALES.get(name, "en")} for name, one in self.welcomes.items()
        }
        _write_json(folder / "start.json", {"version": CORE.version, "welcomes": welcomes})
        pins = CORE, KERNEL, KOREAN, WIDGETS, *shipped_pins(self.site.distributions)
        bundled = replace(self.site, notices=bundled_notices(folder))
        (folder / "notices.html").write_bytes(notices_page(bundled, pins, root="../"))

    def _write_worker(self, folder: Path) -> None:
        """Put our offline cache in front of JupyterLite's service worker, which gives Python its files."""
        worker = folder / "service-worker.js"
        version = digest(*(name for name, _ in files_in(folder)))
        ours = (HERE / "service-worker/keep.js").read_text(encoding="utf-8")
        worker.write_text(
            f"const VERSION = {json.dumps(version)};\n{ours}\n{worker.read_text(encoding='utf-8')}",
            encoding="utf-8",
        )


def _entry(path: PurePosixPath, kind: str, **facts: object) -> dict[str, object]:
    """A file as Jupyter's contents service describes it. The date is fixed, so that builds are alike."""
    date = "2026-01-01T00:00:00Z"
    unread = {"content": None, "format": None, "mimetype": None, "size": None, "writable": True}
    place = {"name": path.name, "path": "/".join(path.parts)}
    return place | {"type": kind, "created": date, "last_modified": date} | unread | facts


def _write_json(file: Path, data: object) -> None:
    put(file, json.dumps(data).encode())
