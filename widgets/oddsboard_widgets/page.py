"""A page that Python draws: `render` says what it looks like, and `on_NAME` methods answer what people do."""

from __future__ import annotations

import base64
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from time import perf_counter
from typing import TYPE_CHECKING, Any, Protocol

import param

from oddsboard_widgets.html import Node, asset, h, render_regions

if TYPE_CHECKING:
    from oddsboard_widgets.surface import Surface

SLICE_SECONDS = 0.01
REDRAW_SECONDS = 0.25

Cue = dict[str, Any]
"""Something for the browser to do, from `oddsboard_widgets.cues`."""


class Carrier(Protocol):
    """What takes a page to a browser: Panel's `Surface`, or a notebook's output. It hands replies to `Page.receive`."""

    def send_drawing(self, message: dict[str, Any]) -> None:
        """Send this to surface.js."""


class Page(param.Parameterized):
    """The base of every page, which Panel can show. After each handler it is drawn again, and only changes travel.

    `data_send=message("name", *arguments)` calls `on_name` from these elements, adding one more argument:

    - a button or any other element, when it is clicked: nothing more;
    - an input, select or textarea, when it changes (on each keystroke with `data_live`): its value;
    - a file input: `{"name": …, "data": bytes}`, cut off after 5 MB;
    - a form, when it is submitted: its named fields, as a dict (`data_reset` then clears it at once);
    - a dialog, when Escape is pressed. A dialog in the page is open and modal;
    - an element with `data_every=milliseconds`, that often while the tab is shown: the seconds that passed.

    When the focused element goes away, focus moves to the one with `data_autofocus`. The key named by
    `data_hotkey` clicks its element, and arrow keys move between the controls inside `data_arrows`.
    """

    language: Any = param.Selector(default="en", objects=["en", "ko"])

    styles: tuple[tuple[str, str], ...] = (("oddsboard_widgets", "theme.css"),)
    """Style sheets, as package and file name."""
    parts: Sequence[object] = ()
    """Objects whose own `on_NAME` methods answer the messages that the page has no method for."""

    def __init__(self, **parameters: Any) -> None:
        super().__init__(**parameters)
        self._surface: Surface | None = None
        self._carriers: list[Carrier] = []
        self._messages_sent = 0
        self._awaited: dict[str, int] = {}
        """For "played" and "slice", the number of the message whose reply is due."""
        self._sent: dict[str, str] = {}
        self._cues: list[Cue] = []
        self._frames: list[dict[str, Any]] = []
        self._work: dict[str, Iterator[object]] = {}
        self._handling = self._drawing = self._cut = self._closed = self._began = False
        self._drawn_at = 0.0

    def render(self) -> Node:
        raise NotImplementedError

    def prepare(self) -> None:
        """Called before each drawing, for what must follow the page's state, since `render` changes nothing."""

    def prepare_alone(self) -> None:
        """Prepare, though there is nobody to draw for."""
        if not self._drawing:
            with self._while_drawing():
                self.prepare()

    @contextmanager
    def _while_drawing(self) -> Iterator[None]:
        """What `prepare` changes asks for no further drawing."""
        self._drawing = True
        try:
            yield
        finally:
            self._drawing = False

    def __panel__(self) -> Surface:
        if self._surface is None:
            from oddsboard_widgets.surface import Surface

            self._surface = Surface(
                first=self._regions(),
                stylesheets=[str(asset(*sheet)) for sheet in self.styles],
                sizing_mode="stretch_width",
                margin=0,
            )
            self._surface.on_msg(lambda event: self.receive(*event.data))
            self.attach(self._surface)
        return self._surface

    def attach(self, carrier: Carrier) -> None:
        """Send to this carrier too. Any number of views may show one page, and they stay in step."""
        self._carriers.append(carrier)

    def detach(self, carrier: Carrier) -> None:
        self._carriers = [other for other in self._carriers if other is not carrier]

    def leave(self, root: Any) -> None:
        """A view in Panel has gone, whose document has this root. After the last one the surface goes too."""
        if self._surface and not self._surface.let_go_of(root):
            self.detach(self._surface)
            self._surface = None

    @property
    def is_shown(self) -> bool:
        return bool(self._carriers)

    def close(self) -> None:
        """Let go of everything, once the page is no longer shown."""
        self._closed = True
        self._work.clear()
        self._surface, self._carriers = None, []

    # From the browser

    def receive(self, name: str, *arguments: Any) -> None:
        """Call `on_NAME(*arguments)`, and draw the page again. Of the views' replies to a message, the first counts."""
        if name in ("played", "slice") and arguments:
            if arguments[0] != self._awaited.get(name):
                return
            del self._awaited[name]
            arguments = ()
        self.catch_up()
        if self._closed:
            return
        self._handling = True
        try:
            owner = next((part for part in self.answerers() if hasattr(part, f"on_{name}")), self)
            getattr(owner, f"on_{name}")(*map(_unpacked, arguments))
        finally:
            self._handling = False
            if name != "slice" or not self._work or perf_counter() - self._drawn_at > REDRAW_SECONDS:
                self.refresh()
            else:
                self._send_changes({})

    def answerers(self) -> Sequence[object]:
        """Who is asked to answer a message, in order."""
        return self, *self.parts

    def catch_up(self) -> None:
        """A page that stores things takes in here what another tab has stored, so that nothing is written over it."""

    def on_hello(self) -> None:
        """A view of this page has appeared, and needs all of it."""
        self._sent = {}
        self._awaited.pop("slice", None)

    def on_slice(self) -> None:
        deadline = perf_counter() + SLICE_SECONDS
        while self._work and perf_counter() < deadline:
            name = next(iter(self._work))
            job = self._work.pop(name)
            with suppress(StopIteration):
                next(job)
                self._work.setdefault(name, job)

    # To the browser

    @param.depends("language", watch=True)
    def _language_changed(self) -> None:
        self.refresh()

    def refresh(self) -> None:
        """Draw the page as it is now. Handlers need not call this."""
        if self._carriers and not (self._handling or self._drawing):
            self._drawn_at = perf_counter()
            self._send_changes(self._changes())

    def draw_after_slice(self) -> None:
        """For work that has found something worth showing at once. Other work is drawn every `REDRAW_SECONDS`."""
        self._drawn_at -= REDRAW_SECONDS

    def cue(self, *cues: Cue) -> None:
        """Have the browser do these with the next drawing."""
        self._cues.extend(cues)

    def frame(self, hold: float, cues: Sequence[Cue] = (), /) -> None:
        """Add the page as it is now to an animation, for so many milliseconds.

        The browser plays the frames by itself and then calls `on_played`. An element with `data_skip` hurries it.
        """
        if self._frames and not self._began:
            self._send_first_frame()
        self._frames.append({"regions": self._changes(), "cues": list(cues), "hold": hold})

    def cut(self) -> None:
        """Stop the animation, without `on_played`."""
        self._cut = True

    def on_played(self) -> None:
        """The browser has shown the last frame."""

    def work(self, name: str, job: Iterator[object]) -> None:
        """Run a generator in short slices between taps. It replaces any job of that name.

        The job should yield every few milliseconds. The page is drawn a few times a second, and at the end.
        """
        self._work[name] = job

    def cancel(self, name: str) -> None:
        self._work.pop(name, None)

    def working(self, name: str) -> bool:
        return name in self._work

    def _regions(self) -> dict[str, str]:
        with self._while_drawing():
            self.prepare()
            return render_regions(h("div", self.render(), class_="page", lang=self.language), self.language)

    def _changes(self) -> dict[str, str]:
        regions = self._regions()
        changed = {name: markup for name, markup in regions.items() if self._sent.get(name) != markup}
        self._sent |= changed
        return changed

    def _send_first_frame(self) -> None:
        """Send it ahead, to be shown while the others are drawn. Only the last frame's reply is awaited."""
        self._began = True
        if self._handling and self._carriers:
            frames, self._frames = self._frames, []
            self._send(self._next_message(frames))

    def _send_changes(self, regions: dict[str, str]) -> None:
        frames, cues, self._frames, self._cues, self._began = self._frames, self._cues, [], [], False
        if not self._carriers:
            return
        more = bool(self._work) and "slice" not in self._awaited
        message = self._next_message(frames) | {"regions": regions, "cues": cues, "more": more}
        self._awaited |= {
            reply: self._messages_sent for reply, due in (("played", frames), ("slice", more)) if due
        }
        self._send(message)

    def _next_message(self, frames: list[dict[str, Any]]) -> dict[str, Any]:
        """A message of these frames alone. If it cuts an animation, the end of that is no longer awaited."""
        cut, self._cut = self._cut, False
        if cut:
            self._awaited.pop("played", None)
        self._messages_sent += 1
        return {
            "number": self._messages_sent,
            "cut": cut,
            "frames": frames,
            "regions": {},
            "cues": [],
            "more": False,
        }

    def _send(self, message: dict[str, Any]) -> None:
        for carrier in self._carriers:
            carrier.send_drawing(message)


def _unpacked(argument: Any) -> Any:
    if isinstance(argument, dict) and argument.keys() == {"name", "base64"}:
        return {"name": argument["name"], "data": base64.b64decode(argument["base64"])}
    return argument
