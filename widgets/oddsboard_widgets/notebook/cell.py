"""Show a page in a notebook, live where a kernel runs and as a still elsewhere, with no set-up call.

What a notebook saves is only the still, so it holds no secret. The live page travels as messages (output.py).
"""

from __future__ import annotations

import base64
import sys
from collections.abc import Callable
from contextlib import AbstractContextManager
from types import SimpleNamespace
from typing import Any, NamedTuple, TypeVar

from oddsboard_widgets.html import Markup, Node, asset, h, render
from oddsboard_widgets.notebook.hosts import in_jupyter, in_marimo
from oddsboard_widgets.page import Page

Subject = TypeVar("Subject")
Bundle = tuple[dict[str, Any], dict[str, Any]]
"""What `_repr_mimebundle_` returns: the formats, and their metadata."""


class Still(NamedTuple):
    """Something in words, and as either `svg` or `html`. It must hold no secret."""

    text: str
    svg: str = ""
    html: str = ""


def bundle(
    subject: Subject, page_of: Callable[[Subject], AbstractContextManager[Page]] | None, still: Still
) -> Bundle:
    """A notebook's output for `subject`.

    page_of: gives the page for as long as one view shows it. It must not hold on to the subject.
        None is for a Bokeh figure.
    """
    text, svg, html = still
    formats: dict[str, Any] = {"text/plain": text, **({"image/svg+xml": svg} if svg else {"text/html": html})}
    if not in_jupyter() and not in_marimo():
        return formats, {}
    from oddsboard_widgets.notebook.output import Output

    markup = render(picture(svg, text), "en") if svg else html
    if in_jupyter():
        _show_spare(markup)
    live, metadata = Output(subject, page_of, markup).bundle()
    shown = render(h("div", Markup(markup), class_="oddsboard-output"), "en")
    return live | formats | {"text/html": shown}, metadata


def for_marimo(subject: Any) -> object:
    """A `_display_` method. Without it marimo shows Panel's and Bokeh's objects its own way, from their hosts."""
    return SimpleNamespace(_repr_mimebundle_=subject._repr_mimebundle_)


def picture(svg: str, words: str, **attributes: Any) -> Node:
    """An SVG as an image. Notebook viewers strip one that is inline, and typeset dollar signs in it."""
    source = "data:image/svg+xml;base64," + base64.b64encode(svg.encode()).decode()
    return h("img", src=source, alt=words, style="max-width: 100%", **attributes)


def make_showable(figure: Any, text: str, html: str) -> None:
    """Let a Bokeh figure show by itself in a notebook, with `html` as its still."""
    figure._repr_mimebundle_ = lambda **_: bundle(figure, None, Still(text, html=html))
    figure._display_ = lambda: for_marimo(figure)


def _show_spare(still: str) -> None:
    """A hidden copy of the still, just above. Where a widget's kernel has gone, JupyterLab shows an error in place
    of the output's other formats, and spare.css then shows this copy instead."""
    style = h("style", asset("oddsboard_widgets.notebook", "spare.css"))
    spare = h("div", style, Markup(still), class_="oddsboard-spare", style="display: none")
    sys.modules["IPython"].display.display({"text/html": render(spare, "en"), "text/plain": ""}, raw=True)
