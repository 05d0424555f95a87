"""The test that every game must pass. Each error names the mistake."""

from __future__ import annotations

import json
import pickle
from collections.abc import Mapping, Sequence
from functools import cache
from math import sqrt
from operator import methodcaller
from random import Random
from typing import Any, get_type_hints

from oddsboard import games
from oddsboard.engine.errors import OddsboardError, brief
from oddsboard.engine.fields import whole
from oddsboard.engine.match import Match
from oddsboard.engine.moves import Action, Weighted
from oddsboard.engine.playout import play_out
from oddsboard.engine.record import Record, Seat
from oddsboard.engine.rules import Rules
from oddsboard.engine.spec import GameSpec, Setup
from oddsboard.engine.state import OUT_OF_TURNS, TURN_LIMIT, Phase, State, parts_of
from oddsboard.engine.text import LANGUAGES, Text, say
from oddsboard.engine.updates import Update
from oddsboard.engine.wire import Wire
from oddsboard.engine.wording import wording_of
from oddsboard.kit import state as kit
from oddsboard.odds.exact.solver import solving
from oddsboard.odds.exact.walk import ENDLESS_TURN, NO_MOVE, TooLarge, within
from oddsboard.odds.spec import odds_spec
from oddsboard.odds.work import finish
from oddsboard.screen.look import position_of
from oddsboard.storage import saves
from oddsboard_widgets.board_picture import picture
from oddsboard_widgets.figures import fixed
from oddsboard_widgets.html import render

NOT_DECLARED = Text(
    "The rule {phase} sets state.{part}, which would not be copied or saved. Declare it in the state's class,"
    " with its type.",
    "{phase} 규칙이 state.{part} 값을 바꾸는데, 이 값은 복사되지도 저장되지도 않습니다. 상태 클래스에 타입과"
    " 함께 선언하세요.",
)
WRONG_TYPE = Text(
    "After the rule {phase}, state.{part} is {value}, which is not of its declared type.",
    "{phase} 규칙 뒤에 state.{part} 값이 선언한 타입과 다릅니다: {value}",
)
NOT_COPIED = Text(
    "The state is not copied whole: its copy() loses or changes {part}.",
    "상태가 온전히 복사되지 않습니다. copy()가 잃거나 바꾸는 부분: {part}",
)
SHARED = Text(
    "The state is not copied: a move in a copy changed {part} in the original. copy() must give it its own.",
    "상태가 복사되지 않습니다. 복사본에서 둔 수가 원본을 바꿨습니다: {part}. copy()가 이 부분도 새로 만들어야 합니다.",
)
NOT_REPEATABLE = Text(
    "The rule {phase} gave two results for one move in one position: {part} differs. Keep everything in the"
    " state, with no globals, and draw chance only through @chance.",
    "{phase} 규칙이 같은 상황의 같은 수에 서로 다른 결과를 냈습니다. 다른 부분: {part}. 전역 변수 없이 모든"
    " 것을 상태에 두고, 운은 @chance로만 정하세요.",
)
NOT_A_PHASE = Text(
    "After the rule {phase}, state.phase is {value}. It must be a function under @decision or @chance.",
    "{phase} 규칙 뒤의 state.phase는 @decision이나 @chance를 붙인 함수여야 합니다. 지금 값: {value}",
)
NO_SUCH_SEAT = Text(
    "After the rule {phase}, the seat to move or a winner is not one of 0 to {last}. Winners are a tuple.",
    "{phase} 규칙 뒤에 둘 차례인 자리나 승자가 0부터 {last}까지의 자리가 아닙니다. 승자는 튜플로 주세요.",
)
BAD_OFFER = Text(
    "The phase {phase} must offer a list, a tuple or a range, or for unequal chances Weighted(a dict). It offers"
    " {value}.",
    "{phase} 단계는 리스트, 튜플, range를 내놓아야 하고, 확률이 서로 다르면 Weighted(dict)를 씁니다."
    " 내놓은 값: {value}",
)
BAD_OUTCOME = Text(
    "The phase {phase} offers the outcome {value}. An outcome is a whole number, a string or a tuple of whole"
    " numbers.",
    "{phase} 단계의 결과는 정수, 문자열, 정수 튜플 중 하나여야 합니다. 내놓은 값: {value}",
)
BAD_ACTION = Text(
    "The phase {phase} offers {value}, which is no action. An action is an instance, such as Roll().",
    "{phase} 단계가 행동이 아닌 것을 내놓았습니다: {value}. 행동은 Roll()처럼 인스턴스여야 합니다.",
)
ACTION_TWICE = Text(
    "The phase {phase} offers one action twice: {value}.",
    "{phase} 단계가 같은 행동을 두 번 내놓았습니다: {value}",
)
BOT_ILLEGAL = Text(
    "The player {bot} chose {value}, which is not among the legal actions {legal}.",
    "{bot} 플레이어가 둘 수 없는 수를 골랐습니다: {value}. 둘 수 있는 수: {legal}",
)
NEVER_ENDS = Text(
    "The game never ends: every game that was tried was still open after {turns:,} turns. A rule must call"
    " state.finish(winners, reason).",
    "게임이 끝나지 않습니다. 해 본 모든 판이 {turns:,}차례 뒤에도 이어졌습니다. 어느 규칙에서든"
    " state.finish(winners, reason)를 불러야 합니다.",
)
NOT_REPLAYED = Text(
    "A saved game does not replay as it was played.", "저장한 게임을 다시 두었더니 결과가 달라졌습니다."
)
NOT_PICKLED = Text("A state is not the same after pickling.", "pickle을 거친 상태가 원래와 다릅니다.")
NOT_SENT = Text(
    "Step {step} is not the same after it was sent as JSON. Do its events and actions have their fields' types?",
    "{step}번째 수를 JSON으로 보냈더니 달라졌습니다. 이벤트와 행동의 필드가 선언한 타입과 맞는지 확인하세요.",
)
NOT_A_STATE = Text(
    "{method} must return a state: a copy, which it has changed. It returned {value}.",
    "{method}는 복사해서 고친 상태를 돌려줘야 합니다. 돌려준 값: {value}",
)
SOME_PAYOFFS = Text(
    'The ending "{reason}" gives no payoffs, although others do. Give them in every state.finish, even if all are 0.',
    '다른 끝에는 payoffs가 있는데 "{reason}"에는 없습니다. 모두 0이더라도 state.finish마다 payoffs를 주세요.',
)
NOT_AS_PLAYED = Text(
    "The exact odds differ from play: seat {seat} should get {exact} a game, and got {played} in {games:,} games. Do"
    " the rules or steady go by something that the state's key() leaves out?",
    "정확한 확률이 실제로 둔 결과와 다릅니다. {seat}번 자리는 한 판에 평균 {exact}이어야 하는데 {games:,}판에서 {played}였습니다."
    " 규칙이나 steady가 상태의 key()에 없는 것을 보고 있지 않은지 확인하세요.",
)

LONGEST_TURN = 5000
"""A turn of more steps than this is taken never to end."""
CHECKED_STEPS = 1500
"""Each game is played to its end, and so many of its steps are looked at closely."""
SHOWN_STEPS = 25
SOLVER_SLICES, COMPARED_GAMES, COMPARED_STEPS = 3000, 3000, 300_000
"""The work that is spent on solving a game, and on playing it for comparison."""
STANDARD_ERRORS = 5


def check(game: Any, *, games: int = 12, edition: Mapping[str, Any] | None = None) -> None:
    """Play seeded games at every size of table, and raise an `OddsboardError` at the first mistake in the rules.

    It checks each step's chances, actions, copies and views; that `steady` plays legally; that games end; that
    they survive saving, pickling and sending to another device; that they can be worded and drawn; and that the exact
    odds, if the game is small enough to have them, are those of play.
    """
    spec = _spec_of(game)
    matches = played(spec, whole("games", games, 1, 100_000), edition or {})
    for match in matches:
        _check_travel(match)
        _check_showing(match)
    _check_odds(matches[0].setup)


def played(spec: GameSpec, count: int, edition: Mapping[str, Any]) -> list[Match]:
    """Games by `random` and `steady` in turn, with each step checked. Some of them must end."""
    rules, matches = spec.rules, []
    for seed in range(count):
        rng = Random(seed)
        options = {name: rng.choice(values) for name, values in rules.options.items()}
        seats = (Seat(),) * rules.seats[seed // 2 % len(rules.seats)]
        match = Match(
            spec, Record(spec.name, rules.version, rules.differences(edition), seats, seed, options)
        )
        _play(match, "steady" if seed % 2 else "random", rng)
        matches.append(match)
    results = [end for match in matches if (end := match.state.result) and end.reason != OUT_OF_TURNS]
    if not results:
        raise OddsboardError(NEVER_ENDS(turns=TURN_LIMIT))
    unpaid = [result for result in results if not result.payoffs]
    if 0 < len(unpaid) < len(results):
        raise OddsboardError(SOME_PAYOFFS(reason=unpaid[0].reason))
    return matches


def _spec_of(game: Any) -> GameSpec:
    spec = getattr(game, "spec", None)
    return spec if isinstance(spec, GameSpec) else games.spec_named(game)


def _play(match: Match, bot: str, rng: Random) -> None:
    state, turn, began = match.state, 0, 0
    _check_state(state, "start")
    while state.result is None:
        phase, closely = state.phase, len(match.steps) < CHECKED_STEPS
        _check_offer(state)
        if closely and not phase.by_chance:
            _check_view(state)
        move = state.outcome(rng.random()) if phase.by_chance else _decide(match.rules, bot, state, rng)
        twin = _tried_on_a_copy(state, move) if closely else None
        match.play(move)
        if twin:
            _check_state(state, phase.name)
            if part := _difference(twin, state):
                raise OddsboardError(NOT_REPEATABLE(phase=phase.name, part=part))
        if state.turns != turn:
            turn, began = state.turns, len(match.steps)
        elif len(match.steps) - began > LONGEST_TURN:
            raise OddsboardError(ENDLESS_TURN(phase=phase.name))


def _check_offer(state: State) -> None:
    phase = state.phase
    offer = phase.offer(state)
    moves: Any = offer.outcomes if phase.by_chance and isinstance(offer, Weighted) else offer
    if not isinstance(moves, Sequence) or isinstance(moves, str):
        raise OddsboardError(BAD_OFFER(phase=phase.name, value=brief(offer)))
    if not moves:
        raise OddsboardError(NO_MOVE(phase=phase.name))
    for move in moves:
        if phase.by_chance and not kit.fits(move, int | str | tuple[int, ...]):
            raise OddsboardError(BAD_OUTCOME(phase=phase.name, value=brief(move)))
        if not phase.by_chance and not isinstance(move, Action):
            raise OddsboardError(BAD_ACTION(phase=phase.name, value=brief(move)))
    if not phase.by_chance and len({move.token.lower() for move in moves}) < len(moves):
        raise OddsboardError(ACTION_TWICE(phase=phase.name, value=brief(moves)))


def _check_view(state: State) -> None:
    known: object = state.seen_by(state.actor)
    if not isinstance(known, State):
        raise OddsboardError(NOT_A_STATE(method="seen_by(seat)", value=brief(known)))
    dealt: object = known.redeal(Random(0))
    if not isinstance(dealt, State):
        raise OddsboardError(NOT_A_STATE(method="redeal(rng)", value=brief(dealt)))


def _decide(rules: Rules, bot: str, state: State, rng: Random) -> Action:
    actions = state.actions()
    choice = actions[0] if len(actions) == 1 else rules.bots[bot](state.seen_by(state.actor), actions, rng)
    if choice not in actions:
        raise OddsboardError(BOT_ILLEGAL(bot=bot, value=brief(choice), legal=brief(list(actions))))
    return choice


def _tried_on_a_copy(state: State, move: Any) -> State:
    before, twin = _snapshot(state), state.copy()
    if part := _difference(twin, state):
        raise OddsboardError(NOT_COPIED(part=part))
    twin.apply(move)
    after = _snapshot(state)
    if part := next((part for part in before if before[part] != after[part]), None):
        raise OddsboardError(SHARED(part=part))
    return twin


def _snapshot(state: State) -> dict[str, str]:
    return {part: repr(getattr(state, part, ...)) for part in parts_of(state)}


def _difference(one: State, other: State) -> str | None:
    """The first part in which they differ."""
    if getattr(one, "edition", None) != getattr(other, "edition", None):
        return "edition"
    return next((p for p in parts_of(other) if getattr(one, p, ...) != getattr(other, p, ...)), None)


def _check_state(state: State, after: str) -> None:
    if not isinstance(state.phase, Phase):
        raise OddsboardError(NOT_A_PHASE(phase=after, value=brief(state.phase)))
    winners = state.result.winners if state.result else ()
    if not isinstance(winners, tuple) or not all(
        s in range(state.seats) for s in (state.current, state.actor, *winners)
    ):
        raise OddsboardError(NO_SUCH_SEAT(phase=after, last=state.seats - 1))
    if isinstance(state, kit.State):
        kind: Any = type(state)
        if undeclared := vars(state).keys() - {*state.parts, "edition"}:
            raise OddsboardError(NOT_DECLARED(phase=after, part=min(undeclared)))
        for part in state.parts:
            if not kit.fits(value := getattr(state, part), _hints(kind)[part]):
                raise OddsboardError(WRONG_TYPE(phase=after, part=part, value=brief(value)))


@cache
def _hints(kind: type) -> dict[str, Any]:
    return get_type_hints(kind)


def _check_odds(setup: Setup) -> None:
    """What the solver says that each `steady` player gets, against what it gets in play."""
    first, rng = setup.start(), Random(0)
    policies = [setup.spec.rules.bots["steady"]] * first.seats
    try:
        exact = finish(
            within(solving(first, odds_spec(setup.spec).lens(first, policies)), SOLVER_SLICES)
        ).endings
    except TooLarge:
        return
    results: list[Any] = []
    steps = 0
    while len(results) < COMPARED_GAMES and steps < COMPARED_STEPS:
        state = first.copy()
        steps += play_out(state, policies, rng)
        results.append(state.result)
    for seat in range(first.seats):
        worth, count = exact.map(methodcaller("worth", seat)), len(results)
        got = sum(result.worth(seat) for result in results) / count
        rare_games = 3 * (max(worth) - min(worth)) / count
        if abs(got - worth.mean) > STANDARD_ERRORS * sqrt(worth.variance / count) + rare_games + 1e-9:
            raise OddsboardError(
                NOT_AS_PLAYED(seat=seat, exact=fixed(worth.mean, 3), played=fixed(got, 3), games=count)
            )


def _check_travel(match: Match) -> None:
    """Through a save, a pickle, and the JSON that a live game sends."""
    loaded = Match(match.spec, Record.from_data(json.loads(saves.save_text(match)), lambda _: match.rules))
    if loaded.state.key() != match.state.key() or loaded.steps != match.steps:
        raise OddsboardError(NOT_REPLAYED)
    if pickle.loads(pickle.dumps(match.state)).key() != match.state.key():
        raise OddsboardError(NOT_PICKLED)
    wire = Wire(match.setup)
    for count in _moments(match):
        state = match.state_at(count)
        for seat in (None, state.actor):
            update = Update.of(match.steps[count - 1] if count else None, state, seat)
            arrived = wire.update_from_data(json.loads(json.dumps(wire.update_to_data(update))))
            if (arrived.step, arrived.known.key()) != (update.step, update.known.key()):
                raise OddsboardError(NOT_SENT(step=count))


def _check_showing(match: Match) -> None:
    wording = wording_of(match.setup)
    said: list[object] = [
        wording.narrate(event) for step in match.steps for event in step.seen_by(None).events
    ]
    for count in _moments(match):
        now = Update.of(None, match.state_at(count), None)
        said += [wording.prompt(now, now.known), wording.seat_at_a_glance(now.known, 0)]
        said += [part for pair in wording.table_at_a_glance(now.known) for part in pair]
        render(picture(position_of(match.setup, now.known, "en")), "en")
    for language in LANGUAGES:
        say(said, language)


def _moments(match: Match) -> list[int]:
    """Counts of steps: the start, the end, each phase's first appearance, and some between."""
    total = len(match.steps)
    firsts = {step.phase: step.number - 1 for step in reversed(match.steps)}
    return sorted({total, *firsts.values(), *range(0, total, total // SHOWN_STEPS + 1)})
