"""Which relays a site names. The compiler is replaced by one that writes only the pages."""

import http.client
import json
import re

import pytest

import oddsboard_site
from oddsboard.cli import main


@pytest.fixture
def built(monkeypatch, tmp_path):
    """The list of relays of each site that was built."""
    lists = []

    def build(site, out, progress):
        script = site.pages["door/live/built.js"].decode()
        lists.append(json.loads(re.match("export const relays = (.*);", script)[1]))
        assert not any(b"wss://" in page for name, page in site.pages.items() if name != "door/live/built.js")

    monkeypatch.setattr(oddsboard_site, "build", build)
    monkeypatch.setenv("ODDSBOARD_CACHE", str(tmp_path))
    return lists


def test_the_relay_option_replaces_the_built_in_list(built, tmp_path):
    first, second = "ws://127.0.0.1:7001", "ws://[::1]:7002/nostr"
    main(["build", str(tmp_path / "out"), "--no-notebooks", "--relay", first, second, "--relay", first])
    assert built == [[first, second]]


def test_play_serves_its_own_relay_and_names_no_other(built, monkeypatch):
    answers = []

    def shake_hands(server):
        connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=20)
        headers = {"Upgrade": "websocket", "Connection": "Upgrade", "Sec-WebSocket-Version": "13"}
        connection.request("GET", "/relay", headers=headers | {"Sec-WebSocket-Key": "A" * 22 + "=="})
        answers.append(connection.getresponse().status)
        connection.close()

    monkeypatch.setattr(oddsboard_site.Server, "wait", shake_hands)
    monkeypatch.setattr("oddsboard.shell.door.index.pages", lambda *_, **__: {"index.html": b""})
    main(["play", "--no-browser", "--port", "0"])
    assert (built, answers) == ([["relay"]], [101])
