"""The base of every widget: a Panel `Widget` that Python draws."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import nullcontext
from functools import cache, cached_property
from typing import Any, ClassVar, TypeVar

import param
from panel.links import assert_source_syncable
from panel.widgets.base import Widget

from oddsboard_widgets.html import Node, asset, h, render
from oddsboard_widgets.notebook import cell
from oddsboard_widgets.page import Page

Drawn = TypeVar("Drawn")

STYLES = (
    *Page.styles,
    ("oddsboard_widgets", "pieces.css"),
    *(("oddsboard_widgets.components", f"{name}.css") for name in ("board", "widgets", "table")),
)
"""What a page needs that holds any of the widgets."""
_FILLS_ITS_HOST = ":host > .surface { width: 100% !important; height: 100% !important; }"
"""Panel sizes this inner element only once, so it would not follow a change of `width` or `height`."""


class Component(Widget):
    """A widget whose `draw` makes markup from its parameters, and whose `on_NAME` methods answer what people do.

    `draw` names the parameters that it shows with `param.depends`, and is called again only when one has changed.
    Panel shows the widget on a page of its own. Another page can hold it too, by putting `drawn()` in its markup.
    """

    holds: ClassVar[str] = "value"
    """The parameter that `value` stands for, and so the one that `rx` and `pn.bind` follow."""

    _rename: ClassVar[dict[str, str | None]]

    def __init_subclass__(cls) -> None:
        """Each parameter takes a reference. None is a property in the browser, so Panel refuses to `jslink` it."""
        super().__init_subclass__()
        own = {name: member for name, member in vars(cls).items() if isinstance(member, param.Parameter)}
        for parameter in own.values():
            kind = getattr(parameter, "class_", None)  # a widget that is held must not be read as a reference
            parameter.allow_refs = not (isinstance(kind, type) and issubclass(kind, Component))
        inherited = (name for base in cls.__mro__[1:] for name in getattr(base, "param", ()))
        in_python = (name for name in (*own, *inherited) if name not in Widget.param)
        cls._rename = dict.fromkeys(("label", "value", "disabled", *in_python))

    def __init__(self, **parameters: Any) -> None:
        self.holder: Component | None = None
        """The layout that it lies in, if that draws it."""
        self._kept: dict[str, Any] = {}
        if parameters.get("value") is not None and self.holds != "value":
            parameters.setdefault(self.holds, parameters.pop("value"))
        self.given = frozenset(parameters)
        """The parameters that it was made with."""
        super().__init__(**{"margin": 5} | parameters)
        shown = {name for method in _drawing_methods(type(self)).values() for name in method}
        self.param.watch(self._changed, sorted({*shown, "label", "disabled"}))
        if self.holds != "value":
            self.value = getattr(self, self.holds)
            self.param.watch(self._keep_value_in_step, [self.holds, "value"])

    def _keep_value_in_step(self, *events: Any) -> None:
        held = getattr(self, self.holds)
        if held is not self.value:
            by_value = events[0].name == "value"
            self.param.update({self.holds: self.value} if by_value else {"value": held})

    # Drawing

    def draw(self) -> Node:
        raise NotImplementedError

    def in_words(self) -> str:
        """What it shows, as plain text."""
        return f"{type(self).__name__}()"

    def kept(self, method: Callable[[], Drawn]) -> Drawn:
        """What one of its methods gave last, unless a parameter that this depends on has changed since."""
        if method.__name__ not in self._kept:
            self._kept[method.__name__] = method()
        drawn: Drawn = self._kept[method.__name__]
        return drawn

    def drawn(self) -> Node:
        """Its markup as it is now."""
        return self.framed(self.kept(self.draw))

    def framed(self, node: Node) -> Node:
        if not (self.label or self.disabled):
            return node
        return h(
            "fieldset", self.label and h("legend", self.label), node, disabled=self.disabled, class_="framed"
        )

    def _changed(self, *events: Any) -> None:
        changed = {event.name for event in events}
        for method, names in _drawing_methods(type(self)).items():
            if changed & names:
                self._kept.pop(method, None)
        self._refresh()

    def _refresh(self) -> None:
        if "page" in vars(self):
            self.page.refresh()
        if self.holder:
            self.holder._refresh()

    def report(self, name: str, value: Any) -> None:
        """Set a parameter to what a person did. Its watchers hear of the same thing done twice, too."""
        if self.disabled:
            return
        if getattr(self, name) != value:
            setattr(self, name, value)
        else:
            self.param.trigger(*{name, "value"} if name == self.holds else {name})

    def refusal(self, english: str, korean: str) -> Exception:
        """The error for a parameter that cannot be drawn."""
        return ValueError(english)

    # Its own page

    @property
    def parts(self) -> Sequence[Component]:
        """The widgets that answer messages from its markup."""
        return [self]

    @cached_property
    def page(self) -> Page:
        """What every view of this widget shows."""
        return _PageOfWidget(self)

    def still(self) -> cell.Still:
        """What a notebook saves of it, and shows where no kernel runs."""
        text = self.in_words()
        return cell.Still(text, html=render(h("pre", text), "en"))

    def _repr_mimebundle_(self, include: object = None, exclude: object = None) -> cell.Bundle:
        return cell.bundle(self, lambda widget: nullcontext(widget.page), self.still())

    _display_ = cell.for_marimo

    # In Panel. The page's surface makes the model, and Panel keeps its layout in step as for any widget.

    def _get_model(self, doc: Any, root: Any = None, parent: Any = None, comm: Any = None) -> Any:
        model = self.page.__panel__()._get_model(doc, root, parent, comm)
        model.update(**self._process_param_change({"width": self.width} | self._init_params()))
        self._models[(root or model).ref["id"]] = model, parent
        return model

    def _process_param_change(self, params: dict[str, Any]) -> dict[str, Any]:
        if params.keys() & {"width", "sizing_mode"}:  # with no width of its own, it takes what it is given
            params = params | {"sizing_mode": self.sizing_mode or (None if self.width else "stretch_width")}
        if "stylesheets" in params:  # ours come after a design's, and before the user's
            ours = [*(str(asset(*sheet)) for sheet in self.page.styles), _FILLS_ITS_HOST]
            designs = [sheet for sheet in params["stylesheets"] if sheet not in self.stylesheets]
            params = params | {"stylesheets": [*designs, *ours, *self.stylesheets]}
        return super()._process_param_change(params)

    def _cleanup(self, root: Any = None) -> None:
        if root is not None and root.ref["id"] in self._models:
            self.page.leave(root)
        super()._cleanup(root)

    def jscallback(self, args: dict[str, Any] | None = None, **callbacks: str) -> Any:
        """As in Panel, for the layout parameters. The others live in Python alone, and are refused."""
        assert_source_syncable(self, callbacks)
        return super().jscallback(args or {}, **callbacks)


@cache
def _drawing_methods(kind: type[Component]) -> dict[str, frozenset[str]]:
    """The parameters that each drawing method of a class depends on."""

    def methods() -> Iterator[str]:
        for base in kind.__mro__[: kind.__mro__.index(Component)]:
            yield from (
                name for name in vars(base) if name.lstrip("_").startswith("draw") and name != "drawn"
            )

    return {name: frozenset(on.name for on in kind.param.method_dependencies(name)) for name in methods()}


class _PageOfWidget(Page):
    styles = STYLES

    def __init__(self, widget: Component) -> None:
        super().__init__()
        self._widget = widget

    def answerers(self) -> Sequence[object]:
        return self, *self._widget.parts

    def render(self) -> Node:
        return h("div", self._widget.drawn(), class_="alone")
