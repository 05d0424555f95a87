"""The built-in relay, on a server that the test starts."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from tornado.httpclient import HTTPClientError, HTTPRequest
from tornado.websocket import websocket_connect

from oddsboard_site import Relay, serve
from oddsboard_site.serving.relay import Limits


def event(tag="room", **changes):
    return {"id": "1", "kind": 24816, "tags": [["t", tag]], "content": "sealed"} | changes


class Client:
    def __init__(self, socket):
        self.socket = socket

    async def ask(self, *message):
        await self.socket.write_message(json.dumps(message))
        return await self.next()

    async def next(self):
        """The next message, or None once the relay has closed the connection."""
        text = await asyncio.wait_for(self.socket.read_message(), 20)
        return text and json.loads(text)


@pytest.fixture
def run(tmp_path):
    def run(scenario, **limits):
        relay = Relay(Limits(**limits))
        with serve(tmp_path, 0, path="/site/", handlers=relay.at("relay")) as server:

            async def connect(**headers):
                request = HTTPRequest(f"ws://127.0.0.1:{server.port}/site/relay", headers=headers)
                return Client(await websocket_connect(request))

            with ThreadPoolExecutor() as thread:  # Playwright may have a loop running in this one
                thread.submit(asyncio.run, scenario(connect)).result()

    return run


def test_an_event_reaches_those_who_listen_to_its_tag_and_nobody_later(run):
    async def scenario(connect):
        sender, listener, other, late = [await connect() for _ in range(4)]
        assert await listener.ask("REQ", "a", {"#t": ["room"]}) == ["EOSE", "a"]
        assert await other.ask("REQ", "a", {"#t": ["other"]}) == ["EOSE", "a"]
        assert await sender.ask("EVENT", event()) == ["OK", "1", True, ""]
        assert await listener.next() == ["EVENT", "a", event()]
        assert await late.ask("REQ", "a", {"#t": ["room"]}) == ["EOSE", "a"]
        assert await other.ask("REQ", "b", {"#t": []}) == ["EOSE", "b"]
        assert await sender.ask("EVENT", event(kind=1)) == [
            "OK",
            "1",
            False,
            "blocked: this relay stores nothing",
        ]

    run(scenario)


def test_nonsense_gets_an_answer_and_too_large_a_message_ends_the_connection(run):
    async def scenario(connect):
        client = await connect()
        for message in ([], ["EVENT"], ["EVENT", event(tags=7)], ["REQ", "a", {}], ["REQ", 1, {"#t": []}]):
            assert (await client.ask(*message))[0] == "NOTICE"
        await client.socket.write_message("[" * 60_000)
        assert (await client.next())[0] == "NOTICE"
        assert (await client.ask("EVENT", event(tags=[7, [], ["t", []]])))[2] is True
        assert (await client.ask("REQ", "a", {"#t": [[]]}))[0] == "CLOSED"
        answers = [(await client.ask("REQ", name, {"#t": ["x"]}))[0] for name in "abcde"]
        assert answers == [*["EOSE"] * 4, "CLOSED"]
        assert await client.ask("EVENT", event(content="x" * 70_000)) is None

    run(scenario)


def test_a_flood_is_refused_and_then_cut_off_while_others_go_on(run):
    async def scenario(connect):
        flooder, other = await connect(), await connect()
        answers = [await flooder.ask("EVENT", event()) for _ in range(11)]
        assert [answer and answer[2] for answer in answers] == [*[True] * 5, *[False] * 5, None]
        assert answers[5][3].startswith("rate-limited")
        assert (await other.ask("EVENT", event()))[2] is True

    run(scenario, burst=5, per_second=0)


@pytest.mark.parametrize("limit", ["connections", "at_one_address"])
def test_connections_are_bounded_and_a_closed_one_frees_its_place(run, limit):
    async def scenario(connect):
        first, _second, third = [await connect() for _ in range(3)]
        assert (await third.next(), third.socket.close_code) == (None, 1013)
        first.socket.close()
        assert await first.next() is None
        assert (await (await connect()).ask("EVENT", event()))[2] is True

    run(scenario, **{limit: 2})


def test_a_class_of_sixty_fits_at_one_address_and_another_sites_page_does_not(run):
    async def scenario(connect):
        pupils = [await connect() for _ in range(60)]
        for pupil in pupils:
            await pupil.ask("REQ", "a", {"#t": ["room"]})
        await (await connect()).ask("EVENT", event())
        assert [await pupil.next() for pupil in pupils] == [["EVENT", "a", event()]] * 60
        with pytest.raises(HTTPClientError, match="403"):
            await connect(Origin="http://classroom.test")

    run(scenario)
