"""A small Nostr relay for a site's own pages. It passes ephemeral events on by their `t` tag, and stores nothing.

It checks no signature: what the pages send is sealed, and they check it themselves.
"""

import json
import time
from dataclasses import dataclass, field
from typing import Any

from tornado.websocket import WebSocketClosedError, WebSocketHandler

from .server import Handlers

EPHEMERAL = range(20000, 30000)
"""The kinds of event that a relay passes on and does not keep."""
LONGEST_NAME = 64
"""Of a subscription or a tag."""


@dataclass(frozen=True)
class Limits:
    """What a relay takes. The defaults admit a class of 60 and its teacher at one address, with room for reloads."""

    connections: int = 512
    at_one_address: int = 160
    message_bytes: int = 65536
    burst: int = 200
    per_second: int = 50
    """Messages on one connection, after a burst."""
    subscriptions: int = 4
    tags: int = 8
    unread_bytes: int = 2_000_000
    """A page that falls further behind than this is cut off. It catches up when it reconnects."""


@dataclass
class Relay:
    """The connections of one relay, and their limits."""

    limits: Limits = Limits()
    clients: set["_Client"] = field(default_factory=set)

    def at(self, path: str) -> Handlers:
        """What `serve` needs to put this relay at a path inside the site."""
        return {path: (_Client, {"relay": self})}


class _Client(WebSocketHandler):
    """One connection. Tornado refuses it if it comes from another site's page."""

    def initialize(self, relay: Relay) -> None:
        self.relay, self.limits = relay, relay.limits
        self.subscriptions: dict[str, set[str]] = {}
        self._allowance, self._heard_at = float(self.limits.burst), time.monotonic()
        self._unread = 0

    @property
    def max_message_size(self) -> int:
        return self.limits.message_bytes

    @property
    def ping_interval(self) -> float:
        return 30

    def open(self, *_: str, **__: str) -> None:
        clients = self.relay.clients
        at_its_address = sum(client.request.remote_ip == self.request.remote_ip for client in clients)
        if len(clients) >= self.limits.connections or at_its_address >= self.limits.at_one_address:
            self.close(1013, "too many connections")
        else:
            self.set_nodelay(True)
            clients.add(self)

    def on_close(self) -> None:
        self.relay.clients.discard(self)

    def on_message(self, message: str | bytes) -> None:
        if self not in self.relay.clients:
            return
        self._charge()
        allowed = self._allowance >= 0
        if self._allowance < -self.limits.burst:
            self._cut_off("too many messages")
            return
        try:
            parsed = json.loads(message)
        except (ValueError, RecursionError):
            parsed = None
        match parsed:
            case ["EVENT", {"id": str(name)}] if not allowed:
                self.say("OK", name, False, "rate-limited: slow down")
            case _ if not allowed:
                self.say("NOTICE", "rate-limited: slow down")
            case ["EVENT", {"id": str(), "kind": int(), "tags": list(), "content": str()} as event]:
                self._publish(event)
            case ["REQ", str(name), {"#t": list(tags)}] if len(name) <= LONGEST_NAME:
                self._subscribe(name, tags)
            case ["CLOSE", str(name)]:
                self.subscriptions.pop(name, None)
            case _:
                self.say("NOTICE", "invalid: this relay takes EVENT, CLOSE, and REQ with one filter on #t")

    def say(self, *message: object) -> None:
        text = json.dumps(message)
        self._unread += len(text)
        if self._unread > self.limits.unread_bytes:
            self._cut_off("too far behind")
            return

        def written(outcome: Any) -> None:
            self._unread -= len(text)
            if not outcome.cancelled():
                outcome.exception()  # a page that has just gone is no fault

        try:
            self.write_message(text).add_done_callback(written)
        except WebSocketClosedError:
            self.on_close()

    def _cut_off(self, reason: str) -> None:
        self.on_close()
        self.close(1008, reason)

    def _charge(self) -> None:
        """Take one message from the allowance. A refused one costs too, so a client that does not let up is in debt."""
        now = time.monotonic()
        earned = (now - self._heard_at) * self.limits.per_second
        self._allowance, self._heard_at = min(self.limits.burst, self._allowance + earned) - 1, now

    def _subscribe(self, name: str, tags: list[Any]) -> None:
        too_many = len(self.subscriptions.keys() | {name}) > self.limits.subscriptions
        if too_many or len(tags) > self.limits.tags or not all(map(_is_tag, tags)):
            self.say("CLOSED", name, "restricted: too many subscriptions or tags, or too long a tag")
        else:
            self.subscriptions[name] = set(tags)
            self.say("EOSE", name)

    def _publish(self, event: dict[str, Any]) -> None:
        if event["kind"] not in EPHEMERAL:
            self.say("OK", event["id"], False, "blocked: this relay stores nothing")
            return
        pairs = (tag for tag in event["tags"] if isinstance(tag, list) and len(tag) > 1)
        tags = {tag[1] for tag in pairs if tag[0] == "t" and _is_tag(tag[1])}
        self.say("OK", event["id"], True, "")
        for client in list(self.relay.clients):
            for name, wanted in client.subscriptions.items():
                if tags & wanted:
                    client.say("EVENT", name, event)


def _is_tag(value: object) -> bool:
    return isinstance(value, str) and len(value) <= LONGEST_NAME
