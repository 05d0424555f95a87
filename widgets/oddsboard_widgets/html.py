"""Build HTML and SVG in which a user's text always stays text.

>>> render(h("p", "<b>&", h("br"), class_="name"), "en")
'<p class="name">&lt;b&gt;&amp;<br></p>'
"""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from html import escape
from importlib import resources
from typing import Any, Protocol

_VOID = frozenset(("area", "br", "col", "hr", "img", "input", "link", "meta", "source", "wbr"))
_UNFIT = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff\u202a-\u202e\u2066-\u2069]")
"""Characters that XML forbids, and those that would turn the text after them round."""


class Words(Protocol):
    """Anything that can be said in a reader's language."""

    def say(self, language: str) -> str: ...


@dataclass(frozen=True)
class Phrase:
    """A widget's own few words."""

    en: str
    ko: str

    def say(self, language: str) -> str:
        return self.ko if language == "ko" else self.en


class Markup(str):
    """Markup of our own, such as a drawing, which is not escaped."""


class Node:
    """An element. It remembers how it was last rendered, so a cached node costs nothing to show again."""

    __slots__ = ("_rendered", "attributes", "children", "tag")

    def __init__(self, tag: str, children: list[Any], attributes: dict[str, Any]) -> None:
        self.tag, self.children, self.attributes = tag, children, attributes
        self._rendered: tuple[object, str, dict[str, str]] | None = None
        """The way in which it was last rendered, its markup, and that of the regions in it."""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Node) and self._parts() == other._parts()

    def _parts(self) -> tuple[object, ...]:
        return self.tag, self.attributes, self.children


Nodes = Sequence[Node | None]


def h(tag: str, /, *children: Any, **attributes: Any) -> Node:
    """An element. Children are nodes, strings, numbers, `Words` or iterables of them; None and False drop out.

    In an attribute's name `_` becomes `-`, and a trailing one is dropped. None leaves an attribute out, and so
    does False, except in `aria_…`. `class_` may be a list, whose false entries drop out. Two names are special:
    `key` keeps an element's identity when the page changes (a new key restarts its CSS animations), and
    `region` names a part that is sent to the page only when it has changed.
    """
    return Node(tag, _flatten(children, []), attributes)


def _flatten(children: Iterable[Any], flat: list[Any]) -> list[Any]:
    for child in children:
        if isinstance(child, Node | str) or not (
            child is None or child is False or hasattr(child, "__iter__")
        ):
            flat.append(child)
        elif child:
            _flatten(child, flat)
    return flat


def message(name: str, *arguments: Any) -> str:
    """The value of a `data_send` attribute: it calls the page's `on_NAME(*arguments)`."""
    return json.dumps([name, *arguments], separators=(",", ":"))


def button(label: Any, name: str, *arguments: Any, **attributes: Any) -> Node:
    """A button that calls the page's `on_NAME(*arguments)`."""
    return h("button", label, type="button", data_send=message(name, *arguments), **attributes)


@cache
def asset(package: str, name: str) -> Markup:
    """A style sheet, script or drawing that a package ships."""
    return Markup(resources.files(package).joinpath(name).read_text("utf-8"))


def render(node: Any, language: str) -> str:
    """The markup of a node, whole."""
    return _render(node, language, None)


def render_regions(node: Node, language: str) -> dict[str, str]:
    """The markup inside each region, by name. The node itself is the content of the region ""."""
    regions: dict[str, str] = {}
    regions[""] = _render(node, language, regions)
    return regions


def _render(node: Any, language: str, regions: dict[str, str] | None) -> str:
    if not isinstance(node, Node):
        return node if isinstance(node, Markup) else escape(_say(node, language), quote=False)
    way = language, regions is None
    if node._rendered is None or node._rendered[0] != way:
        found: dict[str, str] = {}
        inside = "".join(
            [_render(child, language, None if regions is None else found) for child in node.children]
        )
        if regions is not None and (name := node.attributes.get("region")):
            found[name], inside = inside, ""
        opening = node.tag + "".join([_attribute(*pair, language) for pair in node.attributes.items()])
        markup = f"<{opening}>" if node.tag in _VOID else f"<{opening}>{inside}</{node.tag}>"
        node._rendered = way, markup, found
    if regions is not None:
        regions.update(node._rendered[2])
    return node._rendered[1]


@cache
def _spelt(name: str) -> str:
    return f"data-{name}" if name in ("key", "region") else name.rstrip("_").replace("_", "-")


def _attribute(name: str, value: Any, language: str) -> str:
    name = _spelt(name)
    if type(value) in (int, float):  # most of a drawing
        return f' {name}="{value:.6g}"' if isinstance(value, float) else f' {name}="{value}"'
    if isinstance(value, bool) and name.startswith("aria-"):
        value = str(value).lower()
    if value is None or value is False:
        return ""
    if isinstance(value, list | tuple):
        value = " ".join(str(part) for part in value if part)
    said = "" if value is True else escape(_say(value, language))  # an SVG file allows no bare attribute
    return f' {name}="{said}"'


def _say(value: Any, language: str) -> str:
    if isinstance(value, float):
        return f"{value:.6g}"
    said = value.say(language) if hasattr(value, "say") else str(value)
    return said if said.isprintable() else _UNFIT.sub("", said)
