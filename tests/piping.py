"""Rooms joined by a pipe in memory, which stands in for the front door's scripts and the relays.

pipe = Pipe()
room = pipe.device("teacher").rooms.host(None, redraw)
pipe.run(1)
pipe.device("pupil").rooms.join(room.code, redraw).send({"rolls": 20})
pipe.run(5)
"""

import hashlib
import heapq
import itertools
import json
from random import Random

from oddsboard.live.room.rooms import Rooms

CODE = "TESTR00M00"
TICK = 0.5


class Pipe:
    """Each delivery is lost with chance `loss`, doubled with chance `repeats`, and takes up to `delay` seconds."""

    def __init__(self, seed=0, *, loss=0.0, repeats=0.0, delay=0.0):
        self.rng, self.loss, self.repeats, self.delay = Random(seed), loss, repeats, delay
        self.now = 1_800_000_000.0
        self.devices = {}
        self._queue, self._order = [], itertools.count()
        self.later(TICK, self._tick)

    def device(self, name):
        """A freshly loaded page on the device of this name. The device keeps its key and what it has stored."""
        before = self.devices.get(name)
        self.devices[name] = device = Device(self, name)
        if before:
            device.kept, device.skew = before.kept, before.skew
            before.opening = None
        return device

    def run(self, seconds):
        end = self.now + seconds
        while self._queue[0][0] <= end:
            self.now, _, action = heapq.heappop(self._queue)
            action()
        self.now = end

    def later(self, seconds, action):
        heapq.heappush(self._queue, (self.now + seconds, next(self._order), action))

    def carry(self, sender, text, parts={}):  # noqa: B006
        for name, device in self.devices.items():
            if device.hosting != sender.hosting:
                message = {"sender": sender.key, "text": text, "part": parts.get(device.key)}
                for _ in range(1 + (self.rng.random() < self.repeats)):
                    if self.rng.random() >= self.loss and not sender.cut_off:
                        self.later(self.rng.uniform(0, self.delay), self._delivery(name, message))

    def _delivery(self, name, message):
        def deliver():
            device = self.devices[name]
            if not device.cut_off:
                device.received.append(message)
                device.receive("message", **message)

        return deliver

    def _tick(self):
        for device in list(self.devices.values()):
            device.receive("tick")
        self.later(TICK, self._tick)


class Device:
    def __init__(self, pipe, name):
        self.pipe, self.key = pipe, hashlib.sha256(name.encode()).hexdigest()
        self.kept = self.opening = None
        self.hosting = self.cut_off = False
        self.skew = 0.0
        """How far its clock is ahead."""
        self.sent, self.received = [], []
        self.rooms = Rooms(self._obey, lambda: pipe.now + self.skew)

    def receive(self, event, **news):
        if self.opening is not None:
            self.rooms.receive(self.opening, event, **news)

    def _obey(self, **order):
        order = json.loads(json.dumps(order))
        if order["do"] == "open":
            self.opening, self.hosting = order["opening"], order["hosting"]
            self.pipe.later(0, lambda: self.receive("opened", code=CODE, key=self.key, kept=self.kept))
            self.pipe.later(0, lambda: self.receive("connection", state="up", relays=["localhost"], own=True))
        elif order["opening"] != self.opening:
            return
        elif order["do"] == "send":
            self.sent.append(order | {"at": self.pipe.now})
            self.pipe.carry(self, order["text"], order["parts"])
        elif order["do"] == "keep":
            self.kept = order["text"]
        else:
            self.opening = None
