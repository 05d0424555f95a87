"""A whole `GameSpec` from a game's phases and a few words about them."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from functools import partial
from types import SimpleNamespace
from typing import Any, get_args, get_origin, get_type_hints

from oddsboard import games
from oddsboard.engine.errors import OddsboardError, brief
from oddsboard.engine.fields import Fields, exactly
from oddsboard.engine.moves import Action
from oddsboard.engine.rules import Policy, Rules, at_random
from oddsboard.engine.spec import GameSpec
from oddsboard.engine.text import Text
from oddsboard.expert import Expert
from oddsboard.kit import odds
from oddsboard.kit.box import plain_box
from oddsboard.kit.encoding import Encoding
from oddsboard.kit.look import plain_look
from oddsboard.kit.phrases import Phrases, PlainWording, as_text, spelt_out
from oddsboard.kit.state import State, fits
from oddsboard.kit.steady import Steady
from oddsboard.kit.track import Track
from oddsboard.odds.learned.judge import Judge
from oddsboard.odds.spec import OddsSpec
from oddsboard.storage.files import FilePath
from oddsboard_widgets.board_picture import picture

ADVICE = Text("Choose “{action}”.", "‘{action}’ 쪽을 고르세요.")
BAD_NAME = Text(
    'A game\'s name is up to 30 small letters, digits and hyphens, such as "yut-nori", and not a built-in'
    " game's. Got {value}.",
    '게임 이름은 "yut-nori"처럼 영어 소문자, 숫자, 붙임표로 30자까지 쓰며 기본 게임의 이름과 달라야 합니다.'
    " 받은 값: {value}",
)
BAD_SEATS = Text(
    "seats: must be a range within 1 to {most}, such as range(2, 5). Got {value}.",
    "seats: range(2, 5)처럼 1부터 {most} 사이의 range여야 합니다. 받은 값: {value}",
)
BAD_START = Text(
    "start(edition, seats) must return a kit.State for {seats} seats. It returned {value}.",
    "start(edition, seats)는 {seats}자리의 kit.State를 돌려줘야 합니다. 돌려준 값: {value}",
)
BAD_EDITION_KEY = Text(
    "edition: a key is a lower-case name other than format, game and base, and its value is a number, a flag,"
    " a text or a list of whole numbers. Got {key}: {value}.",
    "edition: 항목 이름은 format, game, base가 아닌 소문자 이름이고, 값은 수, 참·거짓, 글, 정수 리스트 중"
    " 하나여야 합니다. 받은 값: {key}: {value}",
)
OLDER_RULES = Text(
    "This game was saved under version {saved} of its rules, and the rules here are version {now}.",
    "이 게임은 규칙 {saved}판으로 저장되었는데 여기 있는 규칙은 {now}판입니다.",
)
NOT_OF_TYPE = Text("must be of the type {kind}, not {value}.", "타입이 {kind}이어야 합니다. 받은 값: {value}")

MOST_SEATS = 6
LARGEST_KEY = 1_000_000
_NAME = re.compile("[a-z][a-z0-9]*(-[a-z0-9]+)*")
_NOT_KEYS = ("format", "game", "base")


def spec(
    name: str,
    start: Callable[[Any, int], State],
    *,
    seats: range = range(2, 5),
    edition: Mapping[str, Any] | None = None,
    limits: Mapping[str, Collection[Any]] | None = None,
    steady: Callable[[Any, list[Any]], Any] | None = None,
    board: Track | None = None,
    title: str | Text | None = None,
    about: str | Text | None = None,
    words: Mapping[str, str | Text | None] | None = None,
    version: int = 1,
    judge: Judge | FilePath | None = None,
) -> GameSpec:
    """What `ob.register` takes.

    name: what saves and commands call the game, such as "yut-nori".
    start: the first state, from the edition and the number of seats.
    edition: each key that a table may change, with its usual value. limits: the values that some keys may take.
    steady: the rule of thumb, a function of `(view, actions)`, as for a `Bot`. Without one, `steady` plays at random.
    about: the rules, in paragraphs. words: your own for any part, action, event, phase or outcome, by its name.
    version: raise it when old saves would no longer replay as they were played.
    judge: what `ob.train` gave, or its file. It gives the win chances, and the expert asks it.
    """
    check_name(name)
    if not isinstance(seats, range) or not seats or seats.step != 1 or seats[0] < 1 or seats[-1] > MOST_SEATS:
        raise OddsboardError(BAD_SEATS(most=MOST_SEATS, value=brief(seats)))
    phrases = Phrases(
        spelt_out(name) if title is None else as_text(title, "title"),
        words or {},
        partial(_named_spaces, board),
    )
    keys = _usual_keys(edition or {})
    habit: Policy = at_random if steady is None else Steady(steady, lambda: described)
    learnt = judge if judge is None or isinstance(judge, Judge) else Judge.load(judge)
    expert = Expert(
        habit=habit,
        explain=partial(_advice, phrases),
        judge=lambda state: learnt if learnt and learnt.game == name and learnt.fits(state) else None,
    )
    rules = Rules(
        name=name,
        version=version,
        seats=seats,
        options={"dice": ("seeded", "manual")},
        bases=(f"{name}-1",),
        read_base=lambda base: keys,
        build_edition=partial(_edition, keys, Fields(limits or {}, keys, "limits").data),
        start=_starter(start, version),
        arrange=_arrange,
        bots={"random": at_random, "steady": habit, "expert": expert},
    )
    usual = rules.build_edition(Fields(keys, keys))
    first = rules.start(usual, [True] * seats[0], {}, version)
    has_secrets = type(first).seen_by is not State.seen_by
    asked = OddsSpec() if has_secrets else OddsSpec(odds.questions, has_secrets=False)
    described: GameSpec = GameSpec(
        rules,
        wording=type("Wording", (PlainWording,), {"phrases": phrases}),
        box=plain_box(
            rules, phrases, as_text(about or "", "about"), picture(board.empty(usual)) if board else None
        ),
        screen=plain_look(board),
        odds=replace(asked, judge=lambda state: learnt),
        explain=None if has_secrets else partial(odds.explain, phrases, board),
        encoding=Encoding(start),
    )
    return described


def check_name(name: object) -> None:
    if not isinstance(name, str) or not _NAME.fullmatch(name) or len(name) > 30 or name in games.BUILT_IN:
        raise OddsboardError(BAD_NAME(value=brief(name)))


def _starter(start: Callable[[Any, int], State], latest: int) -> Callable[..., State]:
    def first_state(edition: Any, humans: Sequence[bool], options: object, version: int) -> State:
        if version != latest:
            raise OddsboardError(OLDER_RULES(saved=version, now=latest))
        state = start(edition, len(humans))
        if not isinstance(state, State) or state.seats != len(humans):
            raise OddsboardError(BAD_START(seats=len(humans), value=brief(state)))
        state.edition = edition
        return state

    first_state.__module__ = getattr(start, "__module__", __name__)  # where the game's phases are looked for
    return first_state


def _named_spaces(board: Track | None, edition: Any) -> dict[int, Text]:
    return board.space_names(edition) if board else {}


def _advice(phrases: Phrases, known: State, action: Action, names: Sequence[Text]) -> Text:
    return ADVICE(action=phrases.of(action, names))


def _usual_keys(edition: Mapping[str, Any]) -> dict[str, Any]:
    for key, value in edition.items():
        plain = type(value) in (int, float, bool, str) or fits(value, list[int] | tuple[int, ...])
        if not (isinstance(key, str) and key.isidentifier() and key.islower() and plain) or key in _NOT_KEYS:
            raise OddsboardError(BAD_EDITION_KEY(key=brief(key), value=brief(value)))
    return {key: list(value) if isinstance(value, tuple) else value for key, value in edition.items()}


def _edition(
    usual: Mapping[str, Any], limits: Mapping[str, Collection[Any]], given: Fields
) -> SimpleNamespace:
    """A table's edition, checked. A key keeps the type of its usual value, and a positive number stays positive."""

    def read(key: str, like: Any) -> Any:
        limit = limits.get(key)
        if isinstance(like, list):
            return tuple(given.wholes(key, -LARGEST_KEY, LARGEST_KEY, range(1001)))
        if isinstance(limit, range) and limit.step == 1:
            return given.whole(key, limit.start, limit.stop - 1)
        if limit is not None:
            return given.choice(key, limit)
        if isinstance(like, bool | str):
            return given.flag(key) if isinstance(like, bool) else given.string(key)
        if isinstance(like, float):
            return given.number(key, 0 if like >= 0 else -LARGEST_KEY, LARGEST_KEY)
        return given.whole(key, min(like, 1) if like >= 0 else -LARGEST_KEY, max(like, LARGEST_KEY))

    return SimpleNamespace(**{key: read(key, like) for key, like in usual.items()})


def _arrange(state: State, position: Mapping[str, Any]) -> None:
    """Set any of a first state's parts, and `current`. A list that has an item for each seat keeps that length."""
    given = Fields(position, [*(part.lower() for part in state.parts), "current"])
    kinds = get_type_hints(type(state))
    state.current = state.actor = given.whole("current", 0, state.seats - 1, default=state.current)
    for part in (part for part in state.parts if part.lower() in given):
        usual, value = getattr(state, part), _shaped(given.value(part.lower()), kinds[part])
        if not fits(value, kinds[part]):
            kind = kinds[part].__name__ if get_origin(kinds[part]) is None else str(kinds[part])
            given.refuse(part, NOT_OF_TYPE(kind=kind, value=brief(value)))
        if isinstance(usual, list | tuple) and len(usual) == state.seats:
            given.items(part.lower(), exactly(state.seats))
        setattr(state, part, value)


def _shaped(value: Any, kind: Any) -> Any:
    """A value in the shape of its part's type. A save has only lists, where a part may have tuples."""
    if not isinstance(value, list | tuple):
        return float(value) if kind is float and type(value) is int else value
    shapes = (option for option in (kind, *get_args(kind)) if get_origin(option) in (list, tuple))
    if (shape := next(shapes, None)) is None:
        return value
    inner = [option for option in get_args(shape) if option is not ...]
    return get_origin(shape)(_shaped(item, inner[n % len(inner)]) for n, item in enumerate(value))
