"""Another game with one rule changed."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import wraps
from typing import Any

from oddsboard.engine.errors import OddsboardError, brief
from oddsboard.engine.fields import did_you_mean
from oddsboard.engine.rules import Rules
from oddsboard.engine.spec import GameSpec
from oddsboard.engine.state import Offer, Phase, State, offering, phases_of
from oddsboard.engine.text import LANGUAGES, Text
from oddsboard.engine.wording import Wording
from oddsboard.game import Game
from oddsboard.games import VARIANT_MARK
from oddsboard.kit import odds
from oddsboard.kit.describing import check_name
from oddsboard.kit.phrases import as_text, spelt_out
from oddsboard.kit.registering import callers_module, checked_class, class_name, importable
from oddsboard.odds.spec import OddsSpec, odds_spec
from oddsboard.screen.box import Rule, box_of

CHANGED_TITLE = Text("{game}: {name}", "{game}: {name}")
CHANGED_RULE = Text(
    "Changed in this game, whatever stands below", "이 게임에서 바뀐 것(아래 규칙보다 먼저예요)"
)
PHASE_CHANGED = Text("The rule “{phase}” has been changed.", "‘{phase}’ 규칙이 바뀌었어요.")
NOT_A_GAME = Text(
    "changed takes a game's class, such as ob.Jumanji. Got {value}.",
    "changed에는 ob.Jumanji 같은 게임 클래스를 주세요. 받은 값: {value}",
)
NO_SUCH_PHASE = Text("This game has no phase {phase}. {hint}", "이 게임에 없는 단계입니다: {phase}. {hint}")
NO_CHANGE = Text("changed needs an offer, a rule or both.", "changed에는 offer나 rule을 하나 이상 주세요.")


def changed(
    game: type[Game],
    name: str,
    phase: str,
    *,
    offer: Offer | None = None,
    rule: Callable[[Any, Any, Callable[[Any, Any], None]], None] | None = None,
    about: str | Text | None = None,
) -> type[Game]:
    """Register a game that is `game` but for one phase, and give its class. `game` itself stays as it is.

    offer: the phase's actions or outcomes, as for `decision` and `chance`.
    rule: a function of `(state, move, usual)`, where `usual(state, move)` is the rule as it was.
    about: the change in words, which heads the rulebook.

    >>> import oddsboard as ob
    >>> Slow = changed(ob.Jumanji, "slow", "move_die", offer=(1, 2, 3, 4))
    >>> list(Slow(["Mina", "Joon"]).odds(samples=1).exact["roll"])
    [1, 2, 3, 4]
    """
    if not (isinstance(game, type) and issubclass(game, Game) and hasattr(game, "spec")):
        raise OddsboardError(NOT_A_GAME(value=brief(game)))
    check_name(name)
    spec, module = game.spec, callers_module()
    first = _first_state(spec.rules)
    phases = phases_of(first, spec.rules.start)
    if phase not in phases:
        raise OddsboardError(NO_SUCH_PHASE(phase=brief(phase), hint=did_you_mean(phase, phases)))
    if offer is None and rule is None:
        raise OddsboardError(NO_CHANGE)
    kind = importable(f"{class_name(name)}State", type(first), module, __slots__=())
    _vary(phases[phase], kind, offer, rule)

    @wraps(spec.rules.start)
    def start(*arguments: Any) -> State:
        state = spec.rules.start(*arguments)
        state.__class__ = kind
        return state

    told = PHASE_CHANGED(phase=phase) if about is None else as_text(about, "about")
    parts = _honest_parts(spec, spelt_out(name), told)
    saved_as = f"{spec.rules.name}{VARIANT_MARK}{class_name(name).lower()}"
    rules = replace(spec.rules, start=start)
    return checked_class(name, game, replace(spec, rules=rules, name=saved_as, **parts), module)


def _first_state(rules: Rules) -> State:
    edition = rules.edition(rules.differences({}))
    return rules.start(edition, [True] * rules.seats[0], rules.usual_options, rules.version)


def _vary(phase: Phase, kind: type[State], offer: Offer | None, rule: Callable[..., None] | None) -> None:
    """Change a phase for states of this kind alone. It stays the same object, as screens and bots know it by that."""
    usual_offer, usual_rule = phase.offer, phase.apply
    if offer is not None:
        own_offer = offering(offer)
        phase.fixed = None
        phase.offer = lambda state: (own_offer if isinstance(state, kind) else usual_offer)(state)
    if rule is not None:

        @wraps(usual_rule)
        def apply(state: State, move: Any) -> None:
            if isinstance(state, kind):
                rule(state, move, usual_rule)
            else:
                usual_rule(state, move)

        phase.apply = apply


def _literal(text: Text) -> Text:
    """Words with their braces doubled, as the rulebook would take those for blanks."""
    english, korean = (text.say(language).replace("{", "{{").replace("}", "}}") for language in LANGUAGES)
    return Text(english, korean)


def _honest_parts(spec: GameSpec, name: Text, change: Text) -> dict[str, Any]:
    """A changed game's parts: its title and rulebook say what changed, and the usual rules' odds are dropped."""
    box, usual_odds, usual_wording = box_of(spec), odds_spec(spec), spec.part("wording") or Wording
    title = CHANGED_TITLE(game=box.title, name=name)
    first_chapter = {CHANGED_RULE: [Rule("!", _literal(change))]}
    return {
        "wording": type("Wording", (usual_wording,), {"title": title}),
        "box": replace(
            box, title=title, blurb=change, chapters=lambda *table: first_chapter | {**box.chapters(*table)}
        ),
        "odds": OddsSpec(
            odds.questions,
            has_secrets=usual_odds.has_secrets,
            all_can_lose=usual_odds.all_can_lose,
            read_clock=usual_odds.read_clock,
        ),
        "explain": None,
    }
