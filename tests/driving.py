"""A person at any `Page`, with no browser. They find controls by role and name, as a screen reader does.

user = User(page)
user.click("Roll")
user.fill("Your name", "Mina").submit("Your name")
assert "Mina rolls" in user.text
"""

import base64
import json
import re
from dataclasses import dataclass
from html import unescape

from oddsboard_widgets.html import Markup, Node, render

_ROLES = {
    "a": "link",
    "button": "button",
    "dialog": "dialog",
    "li": "listitem",
    "select": "combobox",
    "table": "table",
    "textarea": "textbox",
    "tr": "row",
    **{f"h{level}": "heading" for level in range(1, 7)},
}
_INPUT_ROLES = {"checkbox": "checkbox", "radio": "radio", "range": "slider", "file": "button"}
_FIELDS = ("input", "select", "textarea")


@dataclass
class Element:
    node: Node
    above: tuple[Node, ...]
    language: str

    def get(self, attribute):
        value = self.node.attributes.get(attribute)
        return value.say(self.language) if hasattr(value, "say") else value

    @property
    def role(self):
        by_tag = _INPUT_ROLES.get(self.get("type"), "textbox") if self.node.tag == "input" else None
        return self.get("role") or by_tag or _ROLES.get(self.node.tag)

    @property
    def name(self):
        if (label := self.get("aria_label")) is not None:
            return str(label)
        if target := self.get("aria_labelledby"):
            return next(e.text for e in _walk(self.above[0], self.language) if e.get("id") == target)
        if self.node.tag in _FIELDS:
            labels = (e for e in _walk(self.above[0], self.language) if e.node.tag == "label")
            own = (e for e in labels if e.node in self.above or e.get("for_") == (self.get("id") or 0))
            return next((e.text for e in own), "")
        return " ".join(_spoken(self.node, self.language).split())

    @property
    def text(self):
        return text_of(render(self.node, self.language))

    @property
    def message(self):
        return json.loads(self.get("data_send") or "null")

    def inside(self, tag):
        return next((node for node in reversed(self.above) if node.tag == tag), None)


def text_of(markup):
    return " ".join(unescape(re.sub("<[^>]*>", " ", markup)).split())


def _walk(node, language, above=()):
    if isinstance(node, Node) and not (node.attributes.get("aria_hidden") or node.attributes.get("hidden")):
        yield Element(node, above, language)
        for child in node.children:
            yield from _walk(child, language, (*above, node))


def _spoken(node, language):
    if not isinstance(node, Node):
        return "" if isinstance(node, Markup) else unescape(render(node, language))
    if node.attributes.get("aria_hidden"):
        return ""
    return " " + "".join(_spoken(child, language) for child in node.children) + " "


class User:
    """watch: sit through each animation. work: wait for the page's long work after each tap.

    For every frame, `frames` has the markup that changed and `whole_frames` all of it. `cues` has all that the
    browser was asked to do.
    """

    def __init__(self, page, *, watch=True, work=False):
        self.page, self.watch, self.work = page, watch, work
        self.frames, self.whole_frames, self.cues, self._regions = [], [], [], {}
        self._typed, self._playing, self._more = {}, None, None
        page.attach(self)
        self.send("hello")

    def send_drawing(self, drawing):
        """Take what the page sends to its browser."""
        self._playing = drawing["number"] if drawing["frames"] else None if drawing["cut"] else self._playing
        self._more = drawing["number"] if drawing["more"] else self._more
        for frame in drawing["frames"]:
            self._regions |= frame["regions"]
            self.frames.append("".join(frame["regions"].values()))
            self.whole_frames.append(self.painted())
            self.cues += frame["cues"]
        self._regions |= drawing["regions"]
        self.cues += drawing["cues"]

    def painted(self, region=""):
        """The markup that has reached the browser."""
        markup = self._regions[region]
        return markup + "".join(map(self.painted, re.findall('data-region="([^"]*)"', markup)))

    # Looking

    @property
    def markup(self):
        return render(self.page.render(), self.page.language)

    @property
    def text(self):
        return text_of(self.markup)

    @property
    def heard(self):
        """What a screen reader has announced."""
        return [cue["text"] for cue in self.cues if cue["do"] == "announce"]

    @property
    def download(self):
        """The last file that the page handed to the browser."""
        return base64.b64decode([cue for cue in self.cues if cue["do"] == "download"][-1]["text"])

    def all(self, role, name=None):
        """The elements of a role, whose name is this text or matches this pattern. A dialog hides the rest."""
        elements = list(_walk(self.page.render(), self.page.language))
        if dialogs := [element.node for element in elements if element.node.tag == "dialog"]:
            elements = [e for e in elements if dialogs[-1] in (e.node, *e.above)]
        found = [element for element in elements if element.role == role]
        if isinstance(name, re.Pattern):
            return [element for element in found if name.search(element.name)]
        return [element for element in found if name is None or element.name == name]

    def find(self, role, name=None):
        found = self.all(role, name)
        assert len(found) == 1, f"{len(found)} of {role} {name!r} among {[e.name for e in self.all(role)]}"
        return found[0]

    # Doing

    def click(self, name, role="button"):
        """`name` may also be an element that was found earlier, and has since gone."""
        element = name if isinstance(name, Element) else self.find(role, name)
        if element.get("aria_disabled") or element.get("disabled"):
            return self
        if element.node.tag in _FIELDS:
            return self._change(element, not element.get("checked"))
        if element.message is None and element.inside("form"):
            return self._submit(element)
        return self.send(*element.message)

    def fill(self, name, value, role="textbox"):
        return self._change(self.find(role, name), str(value))

    def upload(self, name, file_name, data):
        file = {"name": file_name, "base64": base64.b64encode(data).decode()}
        return self._change(self.find("button", name), file)

    def submit(self, name, role="textbox"):
        """Press Enter in a field."""
        return self._submit(self.find(role, name))

    def press(self, key):
        if key == "Escape":
            return self.send(*self.find("dialog").message)
        return self.send(*self._sender("data_hotkey", lambda hotkey: str(hotkey) == key))

    def wait(self, seconds):
        """Let time pass on the page's timer, if one is running."""
        message = self._sender("data_every", bool)
        return self.send(*message, seconds) if message else self

    def send(self, *message):
        """A message as the browser sends it, for what no control on the page would send."""
        self.page.receive(*json.loads(json.dumps(message)))
        if self.watch:
            self.sit_through()
        return self.finish_work() if self.work else self

    def sit_through(self, moves=10**6):
        for _ in range(moves):
            if not self._playing:
                break
            number, self._playing = self._playing, None
            self.page.receive("played", number)
        return self

    def finish_work(self):
        while self._more:
            number, self._more = self._more, None
            self.page.receive("slice", number)
        return self

    def _sender(self, attribute, wanted):
        nodes = [self.page.render()]
        for node in nodes:
            if attribute in node.attributes and wanted(node.attributes[attribute]):
                return json.loads(node.attributes["data_send"])
            nodes += [child for child in node.children if isinstance(child, Node)]
        return None

    def _change(self, field, value):
        self._typed[field.get("name")] = value
        return self.send(*field.message, value) if field.message else self

    def _submit(self, element):
        form = element.inside("form")
        named = [e for e in _walk(form, element.language) if e.get("name")]
        sent = (e for e in named if e.node.tag in _FIELDS or e.node is element.node)
        values = {e.get("name"): self._typed.pop(e.get("name"), str(e.get("value") or "")) for e in sent}
        return self.send(*json.loads(form.attributes["data_send"]), values)
