"""Oddsboard as the site compiler sees it."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType

import oddsboard
import oddsboard_site
import oddsboard_widgets
from oddsboard import games
from oddsboard.shell import NOTEBOOKS
from oddsboard.shell.door import icon, index, words
from oddsboard_site import Site, cache

_NOT_FOR_A_BROWSER = ("oddsboard.__main__", "oddsboard.cli", "oddsboard.shell.door", "oddsboard.shell.site")
_NOTEBOOK_BUILDER = "oddsboard.shell.notebooks"
"""Its `fill(folder, names)` writes the notebooks for those games into the site."""


def make_site(names: Sequence[str], *, notebooks: bool = True) -> Site:
    """The site with these games, and no code or words of any other. A game with no screen stays out."""
    included = [name for name in games.names() if name in names and _has_screen(name)]
    left_out = [f"oddsboard.{name}" for name in games.names() if name not in included]
    notebooks = notebooks and find_spec(_NOTEBOOK_BUILDER) is not None
    return Site(
        name=words.NAME.en,
        entry="oddsboard.shell.host:main",
        packages=("oddsboard", "oddsboard_widgets"),
        pages=index.pages(included, notebooks=notebooks),
        exclude=(*_NOT_FOR_A_BROWSER, _NOTEBOOK_BUILDER, *left_out),
        distributions=("segno", "tqdm"),
        warm_up="oddsboard.shell.warm_up:first_turns",
        manifest=_manifest(),
        text="".join(
            file.read_text("utf-8") for file in _files(oddsboard) if file.suffix in (".py", ".toml")
        ),
        add_ons={NOTEBOOKS: lambda folder: import_module(_NOTEBOOK_BUILDER).fill(folder, included)}
        if notebooks
        else {},
    )


def _has_screen(name: str) -> bool:
    spec = find_spec(f"oddsboard.{name}.screen")
    return bool(spec and spec.origin)


def up_to_date_folder(progress: Callable[[str], object]) -> Path:
    """The whole site in the build cache. It is built only if this version of the code has not been built yet."""
    key = cache.digest(*(file.read_bytes() for file in _files(oddsboard, oddsboard_widgets, oddsboard_site)))
    folder = cache.layer(
        "sites", key, lambda out: oddsboard_site.build(make_site(games.names()), out, progress)
    )
    cache.forget_unused("sites")
    return folder


def _manifest() -> dict[str, object]:
    icons = [
        {"src": f"door/icon-{side}.png", "sizes": f"{side}x{side}", "type": "image/png", "purpose": purpose}
        for side in index.ICON_SIDES
        for purpose in ("any", "maskable")
    ]
    return {
        "short_name": words.NAME.en,
        "description": words.TAGLINE.en,
        "categories": ["games", "education"],
        "theme_color": icon.GROUND,
        "background_color": icon.GROUND,
        "icons": icons,
    }


def _files(*packages: ModuleType) -> Iterator[Path]:
    for package in packages:
        found = sorted(Path(package.__path__[0]).rglob("*"))
        yield from (file for file in found if file.is_file() and "__pycache__" not in file.parts)
