"""Things that the browser can do for a page, besides showing it. `target` is always an element's id."""

import base64
from typing import Literal

from oddsboard_widgets.html import message
from oddsboard_widgets.page import Cue

Sound = Literal["dice", "hop", "card", "good", "bad", "doom", "win", "coin", "shot", "stomp", "tick", "turn"]


def announce(sentence: str) -> Cue:
    """Tell screen readers."""
    return {"do": "announce", "text": sentence}


def focus(target: str) -> Cue:
    return {"do": "focus", "target": target}


def sound(name: Sound) -> Cue:
    """Silent unless the page has an element with `data_sound`."""
    return {"do": "sound", "name": name}


def fly(label: str, source: str, target: str, style: str = "") -> Cue:
    """Send a small label, of the CSS classes `flying` and `style`, from one element to another."""
    return {"do": "fly", "text": label, "source": source, "target": target, "style": style}


def report(name: str, *arguments: object) -> Cue:
    """Call the page's `on_NAME(*arguments)`. In a frame, that tells Python how far the animation has come."""
    return {"do": "report", "text": message(name, *arguments)}


def download(name: str, content: bytes, kind: str = "application/octet-stream") -> Cue:
    return {"do": "download", "name": name, "text": base64.b64encode(content).decode(), "kind": kind}


def copy(text: str) -> Cue:
    """Put text on the clipboard, where the browser allows it."""
    return {"do": "copy", "text": text}


def print_page() -> Cue:
    return {"do": "print"}
