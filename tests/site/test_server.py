"""Our own server: its files, its other handlers, and its addresses."""

import asyncio
import gzip
import http.client
import socket
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest
from tornado.websocket import WebSocketHandler, websocket_connect

from oddsboard import cli
from oddsboard_site import PortTaken, UnknownAddress, serve, serve_live
from oddsboard_site.serving.network import lan_addresses
from tally.site import SITE


def get(server, path, **headers):
    line = http.client.HTTPConnection("127.0.0.1", server.port)
    line.request("GET", path, headers={name.replace("_", "-"): value for name, value in headers.items()})
    response = line.getresponse()
    return response.status, response.headers, response.read()


def test_the_server_gives_the_site_s_files_and_no_others(tmp_path, capfd):
    names = "private.txt", "site/index.html", "site/.hidden", "site/notebooks/index.html", "site/bare/a.js"
    for name in names:
        (tmp_path / name).parent.mkdir(exist_ok=True, parents=True)
        (tmp_path / name).write_text(name * 100)
    with serve(tmp_path / "site", 0, path="games") as server:
        _, headers, body = get(server, "/games/", Accept_Encoding="gzip")
        assert gzip.decompress(body) == b"site/index.html" * 100
        assert get(server, "/games/", If_None_Match=headers["ETag"])[0] == 304
        (tmp_path / "site/index.html").write_text("built again")
        assert get(server, "/games/", If_None_Match=headers["ETag"])[2] == b"built again"
        headers = get(server, "/games/bare/a.js?v=1")[1]
        assert (headers["Content-Type"], headers["Cache-Control"]) == (
            "text/javascript; charset=utf-8",
            "no-cache",
        )
        for folder in ("/games", "/games/notebooks"):
            assert get(server, folder)[1]["Location"] == f"{folder}/"
        outside = "/index.html", "/games/../private.txt", "/games/%2e%2e/private.txt", "/gamesindex.html"
        for path in (*outside, "/games/.hidden", "/games/bare/", "/games/%00"):
            assert get(server, path)[0] in (403, 404), path
        with pytest.raises(PortTaken):
            serve(tmp_path, server.port)
    assert capfd.readouterr() == ("", "")


class Echo(WebSocketHandler):
    def initialize(self, word):
        self.word = word

    def on_message(self, message):
        self.write_message(f"{self.word} {message}")


@pytest.mark.parametrize("is_built", [True, False])
def test_a_websocket_shares_the_port_and_closes_with_the_server(tmp_path, is_built):
    (tmp_path / "index.html").write_bytes(SITE.pages["index.html"])
    handlers = {"echo": (Echo, {"word": "hello"})}

    async def talk(server):
        line = await websocket_connect(f"ws://127.0.0.1:{server.port}/echo")
        await line.write_message("Mina")
        assert await line.read_message() == "hello Mina"
        server.close()
        assert await asyncio.wait_for(line.read_message(), 30) is None

    with (
        serve(tmp_path, 0, handlers=handlers)
        if is_built
        else serve_live(SITE, 0, handlers=handlers) as server
    ):
        assert b"Tally" in get(server, "/")[2]
        with (
            ThreadPoolExecutor() as thread
        ):  # after a browser test, Playwright has a loop running in this one
            thread.submit(asyncio.run, talk(server)).result()
    serve(tmp_path, server.port).close()


@pytest.mark.parametrize("lan", [False, True])
def test_a_port_that_another_program_holds_on_ipv6_alone_is_taken(tmp_path, lan):
    try:
        other = socket.create_server(("::1", 0), family=socket.AF_INET6)
    except OSError:
        pytest.skip("this computer has no IPv6")
    with other, pytest.raises(PortTaken):
        serve(tmp_path, port := other.getsockname()[1], lan=lan)
    serve(tmp_path, port).close()


def has_adapters(monkeypatch, adapters):
    found = [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in adapters.items()]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: found)


@pytest.mark.parametrize(
    ("adapters", "first"),
    [
        (
            {
                "lo": "127.0.0.1",
                "a": "172.17.0.1",
                "b": ("fe80::1", 0, 2),
                "c": "10.0.0.7",
                "d": "192.168.0.2",
            },
            "d",
        ),
        ({"a": "172.17.0.1", "b": "10.0.0.7"}, "b"),
        ({"Ethernet 2": "192.168.56.1", "Wi-Fi": "10.0.0.7"}, "Wi-Fi"),
        ({"VMware Virtual Ethernet Adapter for VMnet8": "192.168.88.1", "Wi-Fi": "172.30.1.7"}, "Wi-Fi"),
        ({"a": "100.101.102.103", "utun3": "10.8.0.2", "docker0": "172.17.0.1", "en0": "172.20.10.2"}, "en0"),
        ({"tailscale0": "100.101.102.103"}, "tailscale0"),
    ],
)
def test_the_address_for_a_classroom_is_the_one_on_its_router(monkeypatch, adapters, first):
    has_adapters(monkeypatch, adapters)
    assert lan_addresses()[0] == adapters[first]


def test_an_address_can_be_chosen_but_only_among_this_computer_s(monkeypatch, tmp_path, capsys):
    has_adapters(monkeypatch, {"a": "192.168.0.12", "b": "10.0.0.7", "c": "169.254.3.4"})
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.setattr("oddsboard.shell.site.up_to_date_folder", lambda *_, **__: tmp_path)
    monkeypatch.setattr("oddsboard_site.Server.wait", lambda server: None)

    def play(*options):
        status = cli.main(["play", "--no-browser", "--port", "0", *options])
        return status, "".join(capsys.readouterr())

    _, said = play("--lan")
    assert "http://192.168.0.12:" in said
    assert said.endswith("one of these: 10.0.0.7\n")
    assert "http://10.0.0.7:" in play("--address", "10.0.0.7")[1]
    status, said = play("--address", "10.0.0.8")
    assert (status, "Choose from: 192.168.0.12, 10.0.0.7" in said) == (1, True)
    with pytest.raises(UnknownAddress):
        serve(tmp_path, 0, lan="10.0.0.8")
    has_adapters(monkeypatch, {})
    assert "on no network" in play("--lan")[1]
