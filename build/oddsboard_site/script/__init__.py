"""A site made of one script, such as `panel serve` runs, behind a plain front page."""

import ast
import html
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from ..downloads import MARKDOWN
from ..site import Bundle, Site
from ..sources import importable, neighbours, parse

HERE = Path(__file__).parent
#: The library that shows `pn.state.notifications`, which Panel would fetch from another host.
NOTIFICATIONS = Bundle(
    """import { Notyf } from "notyf";
    import styles from "notyf/notyf.min.css" with { type: "text" };
    window.Notyf = Notyf;
    document.head.append(Object.assign(document.createElement("style"), { textContent: styles }));""",
    packages=["notyf"],
)


def script_site(script: Path, libraries: Site, beside: Sequence[Path] = ()) -> Site:
    """The site that shows what a script calls `.servable()` on.

    The script may use the packages and wheels of `libraries`, Markdown, the modules next to it, and the files `beside`.
    """
    distributions = (*libraries.distributions, *MARKDOWN)
    known = importable(libraries.packages, distributions)
    modules = {**neighbours(script, known), **{file.name: file for file in beside}, "site_app.py": script}
    title = _title(script)
    page = (HERE / "index.html").read_text(encoding="utf-8").replace("TITLE", html.escape(title))
    return replace(
        libraries,
        name=title,
        entry="site_script:main",
        warm_up="site_script:check",
        openings=(),
        distributions=distributions,
        files={**modules, "site_script.py": (HERE / "runner.py").read_bytes()},
        pages={"index.html": page.encode()}
        | {f"door/{name}": (HERE / name).read_bytes() for name in ("app.js", "app.css")},
        text=libraries.text + script.read_text(encoding="utf-8"),
        bundles={"door/notifications.js": NOTIFICATIONS},
        stock_styles=True,
        manifest={},
    )


def _title(script: Path) -> str:
    """The title in `.servable(title="...")`, or else the file's name."""
    for node in ast.walk(parse(script)):
        if isinstance(node, ast.Call) and getattr(node.func, "attr", "") == "servable":
            for given in (*node.args[:1], *(word.value for word in node.keywords if word.arg == "title")):
                if isinstance(given, ast.Constant) and isinstance(given.value, str):
                    return given.value
    return script.stem
