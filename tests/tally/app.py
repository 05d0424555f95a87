import asyncio
import importlib.util
import os
import random
import sys
import time
from importlib.resources import files

import panel as pn
import param
from panel.custom import Children, JSComponent


class Slot(JSComponent):
    _esm = files("tally").joinpath("slot.js").read_text(encoding="utf-8")

    objects = Children()


class Tally(JSComponent):
    _esm = files("tally").joinpath("tally.js").read_text(encoding="utf-8")

    note = param.String()

    def __init__(self, slot):
        super().__init__()
        self._slot = slot

    def _handle_msg(self, message):
        self._send_msg({"echo": getattr(self, message["do"])(message.get("value"))})

    @param.depends("note", watch=True)
    def _echo_note(self):
        self._send_msg({"echo": self.note})

    def echo(self, value):
        return value

    def stall(self, seconds):
        end = time.monotonic() + seconds
        while time.monotonic() < end:
            pass

    def later(self, value):
        async def answer():
            await asyncio.sleep(0.05)
            self._send_msg({"echo": value})

        self._task = asyncio.ensure_future(answer())

    def load(self, module):
        return importlib.import_module(module).__name__

    def lacking(self, modules):
        return [name for name in modules if name not in sys.modules and not importlib.util.find_spec(name)]

    def chance(self, _):
        return random.random()

    def late(self, what):
        self._slot.objects = [getattr(importlib.import_module("tally.late"), what)()]

    def fail(self, cause):
        raise ValueError(cause)

    def crash(self, _):
        os.abort()


def main():
    slot = Slot()
    return pn.Column(Tally(slot), slot)
