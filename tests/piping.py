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
from collections import Counter
from random import Random

from oddsboard.live.room.rooms import Rooms

CODE = "TESTR00M00"
TICK = 0.5
HIDDEN_TICK = 60
"""Browsers run a hidden tab's timers once a minute."""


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
            before.say_goodbye()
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
            if not device.cut_off and not device.asleep:
                device.received.append(message)
                device.receive("message", **message)

        return deliver

    def _tick(self):
        for device in list(self.devices.values()):
            if not device.asleep and self.now >= device.ticked_at + (HIDDEN_TICK if device.hidden else 0):
                device.ticked_at = self.now
                device.receive("tick")
        self.later(TICK, self._tick)


class Device:
    def __init__(self, pipe, name):
        self.pipe, self.key = pipe, hashlib.sha256(name.encode()).hexdigest()
        self.kept = self.opening = None
        self.hosting = self.cut_off = self.asleep = self.hidden = False
        self.ticked_at = 0.0
        self.skew = 0.0
        """How far its clock is ahead."""
        self.sent, self.received = [], []
        self.rooms = Rooms(self._obey, lambda: pipe.now + self.skew)

    def receive(self, event, **news):
        if self.opening is not None:
            self.rooms.receive(self.opening, event, **news)

    def come_back(self):
        """The tab is shown, and its relay answers again."""
        was_down, self.hidden, self.cut_off, self.asleep = self.cut_off or self.asleep, False, False, False
        if was_down:
            self.receive("tick")
            self.receive("connection", state="up", relays=["localhost"], own=True)

    def say_goodbye(self):
        """The page closes."""
        if self.opening is not None and not (self.cut_off or self.asleep):
            if self.hosting:
                for guest in self.pipe.devices.values():
                    if not (guest.hosting or guest.cut_off or guest.asleep):
                        guest.receive("gone")
            else:
                serial = int((self.pipe.now + self.skew) * 1000) + 1
                self.pipe.carry(self, json.dumps({"serial": serial, "leaves": True}))
        self.opening = None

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


class Mishaps:
    """Reloads, hides, drops and puts to sleep the devices of a pipe, at random.

    `reloads` has for each device's name a function that loads its page afresh, with `pipe.device(name)`. Call
    `strike` between a test's steps and `calm` after the last, and then compare the screens.
    """

    def __init__(self, pipe, reloads, seed=0):
        self.pipe, self.reloads, self.rng = pipe, reloads, Random(seed)
        self.struck = Counter()

    def strike(self, chance=1.0):
        if self.rng.random() >= chance:
            return
        name = self.rng.choice(sorted(self.reloads))
        kind = self.rng.choice(["reload", "reload", "hidden", "cut_off", "asleep"])
        self.struck[kind] += 1
        if kind == "reload":
            self.reloads[name]()
        else:
            device = self.pipe.devices[name]
            setattr(device, kind, True)
            self.pipe.later(self.rng.choice([2, 20, 70, 150]), device.come_back)

    def is_up(self, name):
        """Whether someone can be looking at this device, and tap."""
        device = self.pipe.devices[name]
        return not (device.hidden or device.asleep)

    def calm(self, seconds=45):
        self.pipe.loss = 0
        for device in list(self.pipe.devices.values()):
            device.come_back()
        self.pipe.run(seconds)
