"""What a game tells the odds about itself. It is the `odds` of its `GameSpec`."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from oddsboard.engine.rules import Policy
from oddsboard.engine.spec import GameSpec
from oddsboard.engine.text import Text
from oddsboard.odds.exact.answers import Questions
from oddsboard.odds.exact.walk import Lens

if TYPE_CHECKING:
    from oddsboard.odds.learned.features import Features
    from oddsboard.odds.learned.judge import Judge


@dataclass(frozen=True)
class Gauge:
    """One thing that the luck meter adds up for each seat."""

    title: Text
    reading: Text
    """A seat's total in words, with the blanks `count`, `total` and `expected`."""
    score: Callable[[Any], Mapping[Any, int] | None] = lambda state: None
    """From a state in which chance moves: what each outcome would add, or None if this step does not count."""
    more_is_luckier: bool = True
    tries: Callable[[Any, Any], Iterable[tuple[int, bool, Any]]] = lambda state, event: ()
    """For what counts only once it is seen, from a state and an event: each try's seat, success and chance."""


@dataclass(frozen=True)
class OddsSpec:
    """A game's own questions, lenses and gauges. The defaults suit any game."""

    questions: Callable[[Any, int | None], Questions] = lambda known, seat: {}
    """The exact answers that matter now, by name, from the state as a seat or the spectator knows it."""
    lens: Callable[[Any, Sequence[Policy]], Lens[Any]] = lambda state, policies: Lens(policies)
    """How the solver sees a whole game that these policies play."""
    simpler_lens: Callable[[Any, Sequence[Policy]], Lens[Any] | None] = lambda state, policies: None
    """For a table that is too large even for floats: a lens that changes the game a little, and says how."""
    has_secrets: bool = True
    """A view of a game with secrets is many positions, so its win chances are always sampled."""
    all_can_lose: bool = False
    hopeless: Callable[[Any], Collection[int | None]] = lambda known: ()
    """The seats that cannot win any more, and None if it cannot happen that all lose."""
    ruins: Callable[[Any, Any], bool] = lambda known, action: False
    """Whether an action is sure to leave the actor with no chance, although the game goes on."""
    standings: Callable[[Any], Mapping[str, Sequence[Any]]] | None = None
    """The columns of a simulation's table of turns, each with a value for each seat. None takes the state's parts."""
    features: Features | None = None
    """What a judge sees of a position. None takes every figure of the state."""
    judge: Callable[[Any], Judge | None] = lambda state: None
    """The judge that comes nearest to a state's table. It is asked when a figure is first wanted."""
    memory: Callable[[Any], int] = lambda known: 40
    """How many of the latest steps are searched for what a computer's moves show of its cards."""
    gauges: Sequence[Gauge] = ()
    read_clock: Callable[[Any, float], Text | None] = lambda known, seconds: None
    """Tell a view for how long a real clock has run, and say what playing it out then assumes."""


def odds_spec(spec: GameSpec) -> OddsSpec:
    odds: OddsSpec = spec.part("odds") or OddsSpec()
    return odds
