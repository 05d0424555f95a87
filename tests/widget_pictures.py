"""Makes the pictures in docs/widgets, by serving the docs' own examples."""

import re
import shutil
import tempfile
from pathlib import Path

from PIL import Image

from browsing import Visit, chromium
from notebooking import served

DOCS = Path(__file__).parents[1] / "docs"
YUT = """
from yut_nori import YutNori
pieces = [[0, 3, 3, 30], [0, 0, 10, 16], [0, 0, 0, 21]]
yut = widgets.Board(YutNori(["A", "B", "C"]).arrange(pieces=pieces), width=420)
"""

if __name__ == "__main__":
    page = (DOCS / "widgets.md").read_text("utf-8")
    names = re.findall(r"\(widgets/(\w+)\.png\)", page)
    *examples, _ = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    names.append("yut")
    shown = [f"{name}.css_classes = ['picture-{name}']" for name in names]
    with tempfile.TemporaryDirectory() as folder:
        shutil.copy(DOCS / "examples/yut_nori.py", folder)
        script = [
            *examples,
            YUT,
            *shown,
            f"pn.FlexBox({', '.join(names)}, align_items='flex-start').servable()",
        ]
        Path(folder, "app.py").write_text("\n".join(script), "utf-8")
        with (
            served(Path(folder), "panel", "serve", "app.py", "--address=127.0.0.1") as address,
            chromium() as browser,
            Visit(browser, f"{address}app", viewport=(1400, 1400)) as visit,
        ):
            visit.page.get_by_text("Chance to win").first.wait_for()
            visit.page.wait_for_timeout(5000)
            for name in names:
                file = DOCS / f"widgets/{name}.png"
                visit.page.locator(f".picture-{name}").screenshot(path=file)
                Image.open(file).convert("RGB").quantize(128).save(file, optimize=True)
