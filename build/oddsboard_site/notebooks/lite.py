"""Puts one site's JupyterLite together: the application, the kernel's packages and the notebooks."""

import json
import shutil
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from ..cache import digest, forget_unused
from ..library import files_in
from ..notices import notices_page
from ..program import source_files
from ..site import Notice, Site
from .application import CORE, application, bundled_notices, federated_extensions
from .packages import HERE, KERNEL, libraries, shipped_pins, write_lock, write_package

STARTUP = "/lib/python3.14/site-packages/site_kernel.py"
STOCK_START = "../config-utils.js"
STOCK_MANIFEST = 'rel="manifest" href="../manifest.webmanifest"'


@dataclass(frozen=True)
class Notebooks:
    """A JupyterLite in which a site's own packages are ready to import.

    Attributes:
        site: Its packages, less what it excludes, and its wheels are installed in the kernel.
        version: The version of those packages.
        files: The notebooks by file name. The first is opened on a first visit.
        linked: A notebook that is made and run for an address with a fragment, such as `?lang=ko#/open/DATA`.
            In it `{{fragment}}` stands for the fragment, and `{{lang}}` for the language, or else "en".
    """

    site: Site
    version: str
    files: Mapping[str, bytes]
    linked: bytes

    @staticmethod
    def notice(folder: str) -> Notice:
        """For the site's own notices. The licences are many, so only those who ask download them."""
        return Notice("JupyterLite, IPython and their libraries", "BSD-3-Clause and others", "", f"{folder}/notices.html")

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
        own = {name: file.read_bytes() for name, file in source_files(self.site)}
        own["site_kernel.py"] = (HERE / "kernel/site_kernel.py").read_bytes()
        write_package(folder, self.site.packages[0].replace("_", "-"), self.version, own)

    def _write_contents(self, folder: Path) -> None:
        (folder / "files").mkdir()
        for name, content in self.files.items():
            (folder / "files" / name).write_bytes(content)
        entries = [_entry(name, "notebook", size=len(content)) for name, content in self.files.items()]
        (folder / "api/contents").mkdir(parents=True)
        _write_json(folder / "api/contents/all.json", _entry("", "directory", content=entries, format="json"))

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
        lab = lab.replace(STOCK_MANIFEST, 'rel="stylesheet" href="../lab.css"')
        (folder / "lab/index.html").write_text(lab, encoding="utf-8")
        start = {"version": CORE.version, "first": next(iter(self.files), None), "linked": self.linked.decode()}
        _write_json(folder / "start.json", start)
        pins = CORE, KERNEL, *shipped_pins(self.site.distributions)
        bundled = replace(self.site, notices=bundled_notices(folder))
        (folder / "notices.html").write_bytes(notices_page(bundled, pins, root="../"))

    def _write_worker(self, folder: Path) -> None:
        """JupyterLite's service worker gives Python its files. Ours goes in front, to keep the rest for offline."""
        worker = folder / "service-worker.js"
        version = digest(*(name for name, _ in files_in(folder)))
        ours = (HERE / "service-worker/keep.js").read_text(encoding="utf-8")
        worker.write_text(
            f"const VERSION = {json.dumps(version)};\n{ours}\n{worker.read_text(encoding='utf-8')}",
            encoding="utf-8",
        )


def _entry(name: str, kind: str, **facts: object) -> dict[str, object]:
    """A file as Jupyter's contents service describes it. The date is fixed, so that builds are alike."""
    date = "2026-01-01T00:00:00Z"
    unread = {"content": None, "format": None, "mimetype": None, "size": None, "writable": True}
    return {"name": name, "path": name, "type": kind, "created": date, "last_modified": date} | unread | facts


def _write_json(file: Path, data: object) -> None:
    file.write_text(json.dumps(data), encoding="utf-8")
