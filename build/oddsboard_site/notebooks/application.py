"""JupyterLab as JupyterLite ships it, with the extensions that we need. Nothing here depends on a site."""

import json
import re
import shutil
import tarfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ..cache import digest, files_in, layer
from ..downloads import PINS
from ..site import Notice
from .packages import KERNEL, LITE_PINS, PANEL_DIST

CORE = LITE_PINS["jupyterlite-core"]
KOREAN = LITE_PINS["jupyterlab-language-pack-ko-kr"]
WIDGETS = LITE_PINS["jupyterlab-widgets"]
EXTENSIONS = KERNEL, WIDGETS, LITE_PINS["anywidget"], PINS["pyviz-comms"]
#: JupyterLab's name for each language that its menus come in.
LOCALES = {"en": "en", "ko": "ko_KR"}
#: Of JupyterLite's applications only "lab" is kept. Every browser that runs Pyodide reads WOFF fonts.
KEPT = re.compile(
    r"(?!.*\.(map|eot|ttf)$|build/fa-.*\.svg|build/(consoles|edit|notebooks|repl|tree)/)"
    r"(build/|lab/[^/]+$|config-utils\.js|service-worker\.js|jupyter-lite\.(json|ipynb))"
)
OUTSIDE_FONT = re.compile(rb'<link href="https://fonts\.[^>]*>')
BOKEH_PARTS = ("bokeh", "bokeh-gl", "bokeh-widgets", "bokeh-tables", "bokeh-mathjax")


def application() -> Path:
    pins = CORE, KOREAN, *EXTENSIONS, PINS["bokeh"], PINS["panel"]
    key = digest(Path(__file__).read_bytes(), PANEL_DIST, *(pin.sha256 for pin in pins))
    return layer("jupyterlite", key, _assemble)


def _assemble(folder: Path) -> None:
    with tarfile.open(next(CORE.unpacked().rglob("jupyterlite-app-*.tgz"))) as archive:
        for member in archive:
            name = member.name.partition("/")[2]
            if KEPT.match(name) and (file := archive.extractfile(member)):
                put(folder / name, file.read())
    for pin in EXTENSIONS:
        (extensions,) = pin.unpacked().glob("*.data/data/share/jupyter/labextensions")
        shutil.copytree(
            extensions, folder / "extensions", dirs_exist_ok=True, ignore=shutil.ignore_patterns("*.map")
        )
    for script in folder.glob("extensions/@pyviz/*/static/*.js"):
        script.write_bytes(OUTSIDE_FONT.sub(b"", script.read_bytes()))
    put(folder / "build/schemas/all_federated.json", json.dumps(list(_settings(folder))).encode())
    _copy_libraries(folder / "libraries")
    _write_translations(folder / "api/translations")


def _write_translations(folder: Path) -> None:
    korean = [file for file in KOREAN.unpacked().rglob("*.json") if file.stem in ("jupyterlab", "notebook")]
    answers = {
        "all": {
            "en": {"displayName": "English", "nativeName": "English"},
            "ko_KR": {"displayName": "Korean", "nativeName": "한국어"},
        },
        "en": {},
        "ko_KR": {file.stem: json.loads(file.read_bytes()) for file in sorted(korean)},
    }
    for name, data in answers.items():
        put(folder / f"{name}.json", json.dumps({"data": data, "message": ""}).encode())


def _copy_libraries(folder: Path) -> None:
    """What `pn.extension()` and `output_notebook()` would fetch from Bokeh's and Panel's own hosts."""
    bokeh, panel = PINS["bokeh"], PINS["panel"]
    for part in BOKEH_PARTS:
        script = bokeh.unpacked() / f"bokeh/server/static/js/{part}.min.js"
        put(folder / f"bokeh/release/{part}-{bokeh.version}.min.js", script.read_bytes())
    for name, file in files_in(panel.unpacked() / "panel/dist"):
        if re.match(PANEL_DIST, name):
            home = "@holoviz/panel@" if name == "panel.min.js" else "panel/"
            put(folder / f"{home}{panel.version}/dist/{name}", file.read_bytes())


def put(file: Path, content: bytes) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(content)


def _extensions(folder: Path) -> Iterator[tuple[Path, dict[str, Any]]]:
    for file in sorted(
        [*folder.glob("extensions/*/package.json"), *folder.glob("extensions/@*/*/package.json")]
    ):
        yield file.parent, json.loads(file.read_bytes())


def federated_extensions(folder: Path) -> list[dict[str, str]]:
    return [{"name": facts["name"], **facts["jupyterlab"]["_build"]} for _, facts in _extensions(folder)]


def _settings(folder: Path) -> Iterator[dict[str, object]]:
    for home, facts in _extensions(folder):
        for file in sorted(home.glob("schemas/**/*.json")):
            yield {
                "id": f"{facts['name']}:{file.stem}",
                "version": facts["version"],
                "schema": json.loads(file.read_bytes()),
                "raw": "{}",
                "settings": {},
            }


def bundled_notices(folder: Path) -> list[Notice]:
    """The JavaScript libraries that are bundled inside JupyterLab and the extensions."""
    listed = {
        f"{package['name']} {package['versionInfo']}": package
        for file in sorted(folder.rglob("third-party-licenses.json"))
        for package in json.loads(file.read_bytes())["packages"]
    }
    return [
        Notice(name, facts["licenseId"], facts["extractedText"]) for name, facts in sorted(listed.items())
    ]
