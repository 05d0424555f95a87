"""The door's files for live play, which a browser fetches only when someone goes live."""

from __future__ import annotations

import json
from collections.abc import Sequence

from oddsboard.engine.text import in_both
from oddsboard.live import words as room_words
from oddsboard.live.game import words as game_words
from oddsboard.shell.door import frame, lobby, lobby_words
from oddsboard.shell.door import words as door_words
from oddsboard_site import Bundle
from oddsboard_widgets.html import asset, h, render

PUBLIC_RELAYS = (
    "wss://relay.primal.net",
    "wss://purplerelay.com",
    "wss://relay.fountain.fm",
)
"""Other people's relays, which promise nothing. No test or benchmark may contact them."""
OWN_RELAY = "relay"
"""The path at which `oddsboard play` serves its relay."""

BUNDLES = {
    "door/live/libraries.js": Bundle(
        """
        export { finalizeEvent, generateSecretKey, getPublicKey, verifyEvent } from "nostr-tools/pure";
        export { decrypt, encrypt, getConversationKey } from "nostr-tools/nip44";
        export { scrypt } from "@noble/hashes/scrypt.js";
        export { sha256 } from "@noble/hashes/sha2.js";
        export { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";
        """,
        ("nostr-tools", "@noble/ciphers", "@noble/curves", "@noble/hashes", "@scure/base"),
    )
}

_PACKAGE = "oddsboard.shell.door"


def pages(relays: Sequence[str], version: str) -> dict[str, bytes]:
    """The scripts of live play, by path. Devices share a room only if their sites have the same `version`."""
    scripts = frame.scripts_in("scripts/live")
    words = frame.words_named_in(scripts.values(), door_words, room_words, game_words, lobby_words)
    facts = {"relays": list(relays), "version": version, "words": words, "markup": _markup()}
    scripts["built.js"] = "".join(
        f"export const {name} = {json.dumps(value, ensure_ascii=False, default=in_both)};\n"
        for name, value in facts.items()
    )
    return {f"door/live/{name}": text.encode() for name, text in scripts.items()}


def _markup() -> str:
    templates = {
        "lobby": lobby.screen(),
        "lobby/seat": lobby.seat(),
        "which-room": lobby.which_room(),
        "closing": lobby.closing(),
        "network": lobby.network_test(),
    }
    nodes = frame.in_each_language(templates)
    return render(h("div", h("style", asset(_PACKAGE, "lobby.css")), nodes, hidden=True), "en")
