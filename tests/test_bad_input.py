"""Whatever is done to a save, a link or an edition, the result is a sound game or an error that names the cause."""

import base64
import codecs
import copy
import json
import os
import re
import tempfile
import tomllib
import zlib
from importlib import resources
from pathlib import Path
from random import Random

import pytest

import oddsboard as ob
from oddsboard import games
from oddsboard.engine.players import game_of
from oddsboard.shell.open_game import read_link
from oddsboard.storage import files
from oddsboard.storage.saves import match_from
from saving import route_to, text_of_save

SITE = "https://school.example/games/#/"
ODD_VALUES = [None, True, False, 0, 1, -1, 2, 7, 10**30, -(10**30), 1.5, float("nan"), float("inf")]
ODD_VALUES += [
    "",
    " ",
    "Roll",
    "쥬",
    "\ud800",
    "\0",
    "x" * 5000,
    "{a}",
    "²",
    [],
    [[]],
    [1],
    [1, 2],
    ["a"],
    {},
    {"a": 1},
]


def table(name):
    return ["미나", *[ob.Bot("steady")] * 3][: max(3, games.named(name).rules.seats[0])]


def played(game, moves=12):
    for _ in range(moves):
        if not game.result:
            game.play(game.actions()[0])
    return game


def sample_games(name):
    kind = games.named(name)
    arranged = {
        "jumanji": {"positions": [3, 9, 20], "doom": [1, 2], "discards": 2, "blocked": 1, "current": 0},
        "city": {
            "places": [1, 2, 3, 4],
            "cash": [90, 500, 500, 10],
            "lands": [(1, 0, 1), (2, 1, 2)],
            "turns": 3,
        },
    }
    edition = {"jumanji": {"rolls": 5, "doom_start": 2}, "city": {"minutes": 20}}
    return [
        played(kind(table(name), seed=1, edition=edition[name])),
        played(kind(table(name), seed=2).arrange(**arranged[name]), 3),
    ]


def edition_text(name):
    return resources.files(f"oddsboard.{name}").joinpath(f"{name}-1.toml").read_text("utf-8")


def mutated_data(data, rng):
    """A copy in which one value somewhere is swapped, nudged, dropped, doubled or renamed."""
    data = holder = copy.deepcopy(data)
    while True:
        key = rng.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        if not (isinstance(holder[key], dict | list) and holder[key] and rng.random() < 0.85):
            break
        holder = holder[key]
    change = rng.random()
    if change < 0.25 and type(holder[key]) is int:
        holder[key] += rng.choice([-2, -1, 1, 2, 40])
    elif change < 0.75:
        holder[key] = rng.choice(ODD_VALUES)
    elif change < 0.88:
        del holder[key]
    elif isinstance(holder, list):
        holder.insert(key, rng.choice(holder))
    else:
        holder[rng.choice([key.upper(), key + "s", ""])] = holder[key]
    return data


def mutated_bytes(raw, rng):
    start = rng.randrange(len(raw))
    end = start + rng.choice([0, 1, 1, 2, 20, len(raw)])
    filler = rng.choice(
        [b"", b"", b"9", b"A", b'"', b"[", b"\n", b"%", b"\0", rng.randbytes(2), raw[:start][-30:]]
    )
    return raw[:start] + filler + raw[end:]


def is_sound(open_game):
    """False for a clear refusal. A game that opens must also play on, and be saved and opened again."""
    try:
        game = open_game()
        game.resume()
    except ob.OddsboardError as error:
        for language in ("en", "ko"):
            assert 10 < len(error.say(language).encode()) < 1500
        return False
    played(game, 2)
    assert ob.load(SITE + route_to(game)).history == game.history
    return True


def load_data(data):
    match = match_from(files.parse_json(json.dumps(data)))
    return game_of(match)


def link_of(raw, version=1):
    return f"{SITE}open/{version}/{base64.b32encode(zlib.compress(raw)).decode().rstrip('=')}"


def refusal(source):
    with pytest.raises(ob.OddsboardError) as caught:
        ob.load(source)
    assert caught.value.say("ko") != caught.value.say("en")
    return str(caught.value)


@pytest.fixture
def file(tmp_path):
    def write(content):
        path = tmp_path / "given"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write


@pytest.fixture(scope="module")
def game():
    return sample_games("jumanji")[0]


@pytest.mark.parametrize("name", games.names())
class TestMutations:
    def test_values_of_a_save(self, name):
        rng, saves = Random(1), [json.loads(text_of_save(game)) for game in sample_games(name)]
        verdicts = {is_sound(lambda: load_data(mutated_data(rng.choice(saves), rng))) for _ in range(500)}
        assert verdicts == {True, False}

    def test_bytes_of_a_save(self, name, file):
        rng, raw = Random(2), text_of_save(sample_games(name)[1]).encode()
        assert {is_sound(lambda: ob.load(file(mutated_bytes(raw, rng)))) for _ in range(300)} == {True, False}

    def test_a_changed_link_is_the_same_game_or_none(self, name):
        rng, game = Random(3), sample_games(name)[0]
        route, refused = route_to(game).encode(), 0
        for _ in range(400):
            try:
                assert ob.load(SITE + mutated_bytes(route, rng).decode("latin-1")).history == game.history
            except ob.OddsboardError:
                refused += 1
        assert 200 < refused < 400

    def test_values_of_an_edition(self, name):
        rng, keys, kind = Random(4), tomllib.loads(edition_text(name)), games.named(name)
        verdicts = {
            is_sound(lambda: kind(table(name), seed=1, edition=mutated_data(keys, rng))) for _ in range(200)
        }
        assert verdicts == {True, False}

    def test_bytes_of_an_edition(self, name, file):
        rng, raw, kind = Random(5), edition_text(name).encode(), games.named(name)
        verdicts = {
            is_sound(lambda: kind(table(name), seed=1, edition=file(mutated_bytes(raw, rng))))
            for _ in range(80)
        }
        assert verdicts == {True, False}


ENCODINGS = {
    "mark": lambda text: codecs.BOM_UTF8 + text.encode(),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16 with no mark": lambda text: text.encode("utf-16-le"),
    "utf-16 big-endian": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "cp949": lambda text: text.encode("cp949"),
    "in a fence": lambda text: f"Here it is:\n```json\n{text}\n```\n".encode(),
    "no-break spaces": lambda text: re.sub("(?m)^ | (?==)|(?<=[=:]) ", "\u00a0", text).encode(),
    "capitals": lambda text: text.upper().replace("TRUE", "true").encode(),
}


@pytest.mark.parametrize("stored", ENCODINGS.values(), ids=ENCODINGS)
def test_files_as_people_store_them(game, file, stored):
    loaded = ob.load(file(stored(text_of_save(game))))
    assert (loaded.names, loaded.history) == (game.names, game.history)
    cards = '[[cards]]\nnumber = 2\nitem = 1\ntext = "밧줄"\n' * 11
    edition = ob.Jumanji(
        ["a", "b"], edition=file(stored(f'format = 1\ngame = "jumanji"\nrolls = 3\n{cards}'))
    )
    assert (edition.view().edition.rolls, edition.view().edition.cards[10].text.ko) == (3, "밧줄")


def wrapped(link, between):
    return between.join(link[start : start + 60] for start in range(0, len(link), 60))


@pytest.mark.parametrize(
    "sent",
    [
        lambda link: f"  {link} \n",
        lambda link: wrapped(link, "\r\n"),
        lambda link: wrapped(link, "\n> "),
        lambda link: wrapped(link, "%0A"),
        lambda link: wrapped(link, "\u200b"),
        lambda link: f"<{link}>",
        lambda link: f"({link}).",
        lambda link: f"{link} your turn!",
        lambda link: f"Your turn: {link}",
        lambda link: link.replace("#/", "?fbclid=a_1#/"),
        lambda link: link.replace("#/", "%23%2F"),
        lambda link: link.partition("games/")[2],
        str.lower,
        str.upper,
    ],
)
def test_links_as_people_send_them(game, sent, file):
    link = sent(SITE + route_to(game))
    assert ob.load(link).history == ob.load(file(link)).history == game.history


def test_every_cut_of_a_link_is_said_to_be_one(game):
    route = route_to(game)
    for length in range(len("open/"), len(route)):
        assert "cut short" in refusal(SITE + route[:length])


def test_every_cut_of_a_save_is_said_to_be_one(game, file):
    raw = text_of_save(game).strip().encode()
    for length in range(1, len(raw)):
        assert "cut short" in refusal(file(raw[:length])), raw[:length]


def test_the_cause_is_named(game, file):
    data, route = json.loads(text_of_save(game)), route_to(game)
    causes = {
        "Step 8 breaks the rules": {**data, "steps": [*data["steps"][:7], "Fly"]},
        "newer version": {**data, "format": 2, "novelty": 1},
        "base: This comes from a newer version": {**data, "edition": {"base": "jumanji-9", "novelty": 1}},
        "game: 'city' is not known": {**data, "edition": {"game": "city", "salary": 100}},
        "not an Oddsboard save": {"name": "some package", "version": "1.0"},
        'Did you mean "rolls"?': {**data, "edition": {"rols": 3}},
        "seats, not 1": {**data, "seats": data["seats"][:1]},
    }
    for cause, broken in causes.items():
        assert cause in refusal(file(json.dumps(broken)))
        assert cause in refusal(link_of(json.dumps(broken).encode()))
    assert "newer version" in refusal(file(json.dumps({**data, "rules": 99, "novelty": 1})))
    assert "newer version" in refusal(link_of(b"{}", version=2))
    assert "damaged" in refusal(SITE + route[:-3] + ("A" if route[-3] != "A" else "B") + route[-2:])
    assert "damaged" in refusal(SITE + route[:60] + "0" + route[61:])
    assert "not a link to an Oddsboard game" in refusal("https://school.example/")
    assert "empty" in refusal(file(b""))
    assert "not text" in refusal(file(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\0\xff"))


def test_limits(game, file):
    data = json.loads(text_of_save(game))
    assert "4 MB" in refusal(file(b" " * 4_000_001))
    assert "4 MB" in refusal(link_of(b" " * 50_000_000))
    assert "nested too deeply" in refusal(file("[" * 100_000 + "]" * 100_000))
    assert "nested too deeply" in refusal(file("[" * 20 + "]" * 20))
    assert "too many digits" in refusal(file("9" * 100_000))
    assert "200000" in refusal(file(json.dumps({**data, "steps": [1] * 200_001})))
    assert "from 3 to 31" in refusal(file(json.dumps({**data, "edition": {"size": 100_001}})))


def test_a_save_that_cannot_be_written_leaves_the_old_file(game, file, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    path = file("the old game")
    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(ob.OddsboardError, match="No space left"):
        game.save(path)
    assert [other.read_text() for other in path.parent.iterdir()] == ["the old game"]


@pytest.mark.parametrize("line", ["{key} = 1", "[{key}]", "a = {{ {key} = 1 }}", '"=#".{key} = 1'])
def test_deeply_dotted_keys_never_reach_the_parser(line, monkeypatch):
    lines = (line.format(key=f"k{n}" + ".a" * 990) for n in range(1000))
    text = 'format = 1\ngame = "jumanji"\n' + "\n".join(lines)
    monkeypatch.setattr(files.tomllib, "loads", None)
    with pytest.raises(ob.OddsboardError, match="nested too deeply"):
        files.parse_edition(text)
    link = link_of(text.encode()).replace("/open/", "/edition/")
    with pytest.raises(ob.OddsboardError, match="nested too deeply"):
        read_link(link)


def test_dots_in_a_text_or_a_comment_are_no_key():
    dots = "a." * 40
    assert files.parse_toml(f"# {dots}\nb = ['{dots}', \"{dots}\"]") == {"b": [dots, dots]}


@pytest.fixture
def folder_of_a_plain_user():
    """Root may write any file, so it becomes nobody for the while."""
    was_root = hasattr(os, "geteuid") and os.geteuid() == 0
    if was_root:
        os.seteuid(65534)
    try:
        with tempfile.TemporaryDirectory() as folder:
            yield Path(folder)
    finally:
        if was_root:
            os.seteuid(0)


def test_a_read_only_file_is_not_replaced(game, folder_of_a_plain_user):
    path = folder_of_a_plain_user / "kept.json"
    path.write_text("kept")
    path.chmod(0o444)
    with pytest.raises(ob.OddsboardError, match=r"Cannot write .*denied"):
        game.save(path)
    assert [file.read_text() for file in path.parent.iterdir()] == ["kept"]
