"""Any game as an OpenSpiel game. A seat's information state is its view, which is all that a `Bot` is given."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from random import Random
from typing import Any

import numpy as np
import pyspiel

from oddsboard import games
from oddsboard.engine.errors import OddsboardError, brief
from oddsboard.engine.moves import Action
from oddsboard.engine.players import Bot, View
from oddsboard.engine.record import MOST_STEPS, Record
from oddsboard.engine.spec import GameSpec
from oddsboard.engine.state import State, parts_of
from oddsboard.engine.text import Text
from oddsboard.environments.numbering import Bounds, Numbering, picked, reward, unattended
from oddsboard.game import EditionSource, Game
from oddsboard.odds.spec import odds_spec
from oddsboard.simulation.plan import seat_count

NOT_A_POLICY = Text(
    "Give an OpenSpiel policy, such as solver.average_policy(), not {value}.",
    "solver.average_policy() 같은 OpenSpiel 정책을 주세요. 받은 값: {value}",
)
NO_PUBLIC_VIEW = Text(
    "These games give OpenSpiel only what one seat sees.",
    "이 게임은 한 자리에서 보이는 것만 OpenSpiel에 줍니다.",
)

NAME = "oddsboard"
Kind = pyspiel.GameType


def spiel_game(
    kind: type[Game], seats: int | None, edition: EditionSource, options: Mapping[str, Any]
) -> SpielGame:
    record = unattended(kind, [""] * seat_count(kind.rules, seats), edition, options)
    return SpielGame({"table": json.dumps(record.to_data()).encode().hex()})


@lru_cache(maxsize=16)
def _surveyed(spec: GameSpec, record: str) -> tuple[State, Bounds]:
    first = Record.from_data(json.loads(record), lambda _: spec.rules).first_state(spec.rules)
    return first, Bounds.of(first)


def _game_type(long_name: str = NAME, seats: range = range(1, 7), **facts: Any) -> Any:
    usual = {"information": Kind.Information.IMPERFECT_INFORMATION, "utility": Kind.Utility.GENERAL_SUM}
    return Kind(
        short_name=NAME,
        long_name=long_name,
        dynamics=Kind.Dynamics.SEQUENTIAL,
        chance_mode=Kind.ChanceMode.EXPLICIT_STOCHASTIC,
        reward_model=Kind.RewardModel.TERMINAL,
        min_num_players=seats[0],
        max_num_players=seats[-1],
        provides_information_state_string=True,
        provides_information_state_tensor=True,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification={"table": ""},
        default_loadable=False,
        **usual | facts,
    )


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    """One table. An action has its number in `action_names`, and an outcome of chance its place among those on offer.

    The range of the payoffs, and whether they sum to 0, are what seeded random play meets.
    """

    def __init__(self, params: Mapping[str, str]) -> None:
        record = bytes.fromhex(params["table"]).decode()  # OpenSpiel's game strings cannot hold JSON as it is
        spec = games.spec_named(json.loads(record)["game"])
        self.first, bounds = _surveyed(spec, record)
        odds, seats = odds_spec(spec), self.first.seats
        self.numbering = Numbering(spec, self.first)
        self.action_names = self.numbering.action_names
        rewards = bounds.rewards | ({0} if spec.rules.has_payoffs else {-1, 1})
        zero_sum = bounds.totals == {0} and not odds.all_can_lose
        facts = {"utility": Kind.Utility.ZERO_SUM} if zero_sum else {}
        if not odds.has_secrets:
            facts["information"] = Kind.Information.PERFECT_INFORMATION
        sizes = pyspiel.GameInfo(
            num_distinct_actions=len(self.action_names),
            max_chance_outcomes=bounds.most_outcomes,
            num_players=seats,
            min_utility=min(rewards),
            max_utility=max(rewards),
            utility_sum=0 if zero_sum else None,
            max_game_length=MOST_STEPS,
        )
        super().__init__(_game_type(spec.name, spec.rules.seats, **facts), sizes, dict(params))

    def new_initial_state(self) -> SpielState:
        return SpielState(self, self.first.copy())

    def make_py_observer(self, wanted: Any = None, params: object = None) -> Observer:
        one_seat = pyspiel.PrivateInfoType.SINGLE_PLAYER
        if isinstance(wanted, pyspiel.IIGObservationType) and not (
            wanted.public_info and wanted.private_info == one_seat
        ):
            raise OddsboardError(NO_PUBLIC_VIEW)
        return Observer(self.numbering)

    def bot(self, policy: Any, name: str = "openspiel") -> Bot:
        """A computer player that plays by a policy's probabilities."""
        if not hasattr(policy, "action_probabilities"):
            raise OddsboardError(NOT_A_POLICY(value=brief(policy)))
        return Bot(_Seated(self, policy), name)

    def __reduce__(self) -> tuple[Any, ...]:
        return SpielGame, (self.get_parameters(),)


class _Position:
    """A state, which OpenSpiel copies with `deepcopy`. Ours are never changed, so a copy can share one."""

    def __init__(self, state: State) -> None:
        self.state = state

    def __deepcopy__(self, memo: object) -> _Position:
        return self


class SpielState(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: SpielGame, state: State) -> None:
        super().__init__(game)
        self._position = _Position(state)

    @property
    def whole(self) -> State:
        return self._position.state

    def current_player(self) -> Any:
        if self.whole.result:
            return pyspiel.PlayerId.TERMINAL
        return pyspiel.PlayerId.CHANCE if self.whole.phase.by_chance else self.whole.actor

    def _moves(self) -> dict[int, Any]:
        if self.whole.phase.by_chance:
            return dict(enumerate(self.whole.weights()))
        numbering: Numbering = self.get_game().numbering
        return numbering.legal(self.whole)

    def _legal_actions(self, player: int) -> list[int]:
        return sorted(self._moves())

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return list(enumerate(map(float, self.whole.chance().values())))

    def _apply_action(self, action: int) -> None:
        following = self.whole.copy()
        following.apply(picked(self._moves(), action, str(self.current_player())))
        self._position = _Position(following)

    def _action_to_string(self, player: int, action: int) -> str:
        if player != pyspiel.PlayerId.CHANCE:
            return str(self.get_game().action_names[action])
        return str(dict(enumerate(self.whole.weights())).get(action, f"Outcome {action}"))

    def is_terminal(self) -> bool:
        return self.whole.result is not None

    def returns(self) -> list[float]:
        result = self.whole.result
        return [float(reward(result, seat)) if result else 0.0 for seat in range(self.whole.seats)]

    def __str__(self) -> str:
        return _in_words(self.whole)


def _in_words(state: State) -> str:
    return ", ".join(f"{part}={getattr(state, part)!r}" for part in parts_of(state))


class Observer:
    """What a seat sees, under the names that OpenSpiel asks for."""

    def __init__(self, numbering: Numbering) -> None:
        self._numbering = numbering
        self.tensor = np.zeros(len(numbering.observation_names), np.float32)
        self.dict = {"observation": self.tensor}

    def set_from(self, state: SpielState, player: int) -> None:
        self.tensor[:] = self._numbering.observe(state.whole.seen_by(player), player)["observation"]

    def string_from(self, state: SpielState, player: int) -> str:
        return f"seat={player}, {_in_words(state.whole.seen_by(player))}"


@dataclass(frozen=True)
class _Seated:
    """A policy as a `Bot`'s function. It is asked in one of the positions that fit the view, which all look alike."""

    game: SpielGame
    policy: Any

    def __call__(self, view: View, actions: Sequence[Action]) -> dict[Action, float]:
        state = SpielState(self.game, view.redeal(Random(0)))
        legal = self.game.numbering.legal(state.whole)
        chances = self.policy.action_probabilities(state)
        return {
            picked(legal, number, str(view.seat)): float(chance)
            for number, chance in chances.items()
            if chance
        }


pyspiel.register_game(_game_type(), SpielGame)
