"""The public `Game`: a model that is whole at this device, with odds, tables and ways to show it."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any, ClassVar, Self

import param

from oddsboard import games
from oddsboard.engine.drivers import Local
from oddsboard.engine.errors import IllegalAction, OddsboardError, brief
from oddsboard.engine.fields import Fields, one_of, whole
from oddsboard.engine.match import Match
from oddsboard.engine.model import Model
from oddsboard.engine.moves import Continue
from oddsboard.engine.players import Bot, BotFunction, game_of, new_seed, own_bots_of, seats_of
from oddsboard.engine.record import Record, checked_seed, read_options
from oddsboard.engine.rules import Rules
from oddsboard.engine.spec import GameSpec, Setup
from oddsboard.engine.state import State
from oddsboard.engine.text import LANGUAGES, Reader, Text
from oddsboard.storage import files, links, saves

if TYPE_CHECKING:
    from pandas import DataFrame

    from oddsboard.notebook.history import Transcript
    from oddsboard.notebook.listing import Listings
    from oddsboard.notebook.showing import Replay
    from oddsboard.odds import Odds
    from oddsboard.odds.learned.judge import Judge
    from oddsboard.odds.review.report import Review
    from oddsboard.widgets import Table
    from oddsboard_widgets.notebook.cell import Bundle

VARIANTS_CLASH = Text(
    "{first} and {second} cannot be combined: each sets {key} in its own way.",
    "{first}, {second} 둘은 함께 쓸 수 없습니다. {key} 값을 서로 다르게 정합니다.",
)
OWN_RULES = Text(
    "A subclass cannot have other rules. Use kit.changed.",
    "하위 클래스로는 규칙을 바꿀 수 없습니다. kit.changed를 쓰세요.",
)
CHANCE_IS_NEXT = Text(
    "{move} is not legal now: chance moves next. Call game.resume().",
    "지금은 둘 수 없는 수입니다: {move}. 우연이 움직일 차례이니 game.resume()을 부르세요.",
)

EditionSource = files.FilePath | Mapping[str, Any] | None


def option(values: Sequence[Any], doc: str) -> Any:
    """A choice that is made at set-up and then stays. The first value is the default."""
    return param.Selector(default=values[0], objects=list(values), constant=True, doc=doc)


class Game(Model):
    """A game in play. Its parameters change together, once for each `play`, and can be watched.

    seats: a name for each human, and a `Bot` for each computer player, in the order of play.
    seed: the same seed gives the same dice. Without one, a seed is picked at random.
    edition: a TOML file or a link to one, the name of a built-in edition, or a dict of the keys to change.
    """

    spec: ClassVar[GameSpec]
    rules: ClassVar[Rules]
    driver: Local

    dice = option(("seeded", "manual"), "Whether the game rolls the dice, or you enter real ones.")

    def __init_subclass__(cls) -> None:
        """A class with a `spec` of its own is a game, and is known by that spec's name or else by its rules'."""
        super().__init_subclass__()
        if "rules" in vars(cls):
            raise OddsboardError(OWN_RULES)
        if spec := vars(cls).get("spec"):
            cls.rules, cls.spec = spec.rules, replace(spec, game=cls, name=spec.name or spec.rules.name)
            games.register(cls.spec)

    def __init__(
        self,
        seats: Sequence[str | Bot],
        *,
        seed: int | None = None,
        edition: EditionSource = None,
        **options: Any,
    ) -> None:
        record = record_for(type(self), seats, seed, edition, options)
        match = Match(self.spec, record, own_bots_of(seats, Setup.of(self.spec, record)))
        match.run()
        self._adopt(Local(match))

    @classmethod
    def driven_by(cls, driver: Local) -> Self:
        """A game around a driver's match as it stands. This is the package's own, and no part of the API."""
        game = cls.__new__(cls)
        game._adopt(driver)
        return game

    def _adopt(self, driver: Local) -> None:
        rules, setup = self.rules, driver.setup
        keys = rules.all_keys(setup.keys)
        variants = {
            name: value
            for name, values in rules.variants(keys).items()
            for value, changes in values.items()
            if all(keys[key] == changed for key, changed in changes.items())
        }
        super().__init__(driver, **setup.options, **variants, **{key: keys[key] for key in rules.keywords})

    @property
    def _match(self) -> Match:
        return self.driver.match

    @property
    def seed(self) -> int:
        return self._match.head.seed

    def actions(self) -> list[Any]:
        """The legal moves of `to_act`. With real dice these are the outcomes."""
        state = self._match.state
        if state.phase.by_chance:
            return list(state.chance()) if self._match.waiting else [Continue()]
        return list(state.actions())

    def play(self, action: object) -> None:
        """Make a move. Then chance and the computer players move, up to the next human decision.

        If the move is illegal, or a user's bot fails, this raises and the game stays as it was.
        """
        if self._match.waiting or not self._match.state.phase.by_chance:
            self.driver.play(action)
        elif isinstance(action, Continue):
            self.driver.advance()
        else:
            raise IllegalAction(CHANCE_IS_NEXT(move=brief(action)))

    def resume(self) -> None:
        """Let chance and the computer players move, in a game that `at` or a save stopped among their steps."""
        self.driver.advance()

    def undo(self) -> None:
        """Go back to the last human decision. The dice to come stay the same."""
        self.driver.rewind(self._match.undo_point())

    def at(self, steps: int) -> Self:
        """A copy of the game as it was after so many steps."""
        return self.driven_by(self.driver.branch(whole("steps", steps, 0, self.driver.count)))

    def fork(self, seed: int | None = None) -> Self:
        """A copy with the same dice to come or, given a seed, with others."""
        seed = None if seed is None else checked_seed(seed)
        return self.driven_by(self.driver.branch(self.driver.count, seed))

    def __reduce__(self) -> tuple[Any, ...]:
        """A pickle or a copy is a fork, without this game's watchers."""
        match = self._match
        return _rebuilt, (self.spec, match.record, match.own_bots, match.origin)

    def arrange(self, **position: Any) -> Self:
        """A new game at this table that begins in another position. What you leave out is as at the start.

        >>> import oddsboard as ob
        >>> ob.Jumanji(["Mina", "Joon"]).arrange(positions=[41, 30], doom=9).view().positions
        [41, 30]
        """
        head = replace(self._match.head, position=position)
        head.first_state(self.rules)  # a bad position is refused by its key, before JSON meets it
        as_saved = replace(head, position=json.loads(json.dumps(position)))
        match = Match(self.spec, as_saved, self._match.own_bots)
        match.run()
        return self.driven_by(Local(match))

    def odds(
        self, seat: int | None = None, samples: int | None = None, *, judge: Judge | None = None
    ) -> Odds:
        """What the next roll can bring and each seat's chance to win, from what that seat or the spectator knows.

        Win chances are exact if the game is small enough. Otherwise a judge gives them or, where none fits, 1,000
        games played out with other dice.

        samples: play out so many plain games, and ask no judge.
        judge: one from `ob.train`, in place of the game's own.
        """
        from oddsboard.odds.report import odds_of

        return odds_of(self, seat, samples, judge)

    def review(self, seat: int = 0, *, judge: Judge | None = None) -> Review:
        """One seat's game so far: what each move lost against the best, and what each roll brought."""
        from oddsboard.odds.review.reviewing import review_of

        return review_of(self, seat, judge)

    def whole_state(self) -> State:
        """A copy of the whole state, with every seat's secrets."""
        return self._match.state.copy()

    def save(self, path: files.FilePath) -> None:
        """Write the game to a file that `load` and the site can open. It holds every seat's secrets."""
        files.write_text(path, saves.save_text(self._match))

    def link(self, site: str, *, set_up: bool = False) -> str:
        """A link that opens this game in the site at that address. Like a save, it holds every seat's secrets.

        set_up: open the set-up screen instead, with this game's edition chosen.
        """
        route = links.edition_route(self.driver.setup) if set_up else links.route(self._match)
        return links.address(site, route)

    def save_edition(self, path: files.FilePath) -> None:
        """Write the edition as TOML: every key in which it differs from the built-in one, variants included."""
        files.write_text(path, files.edition_text(self.rules.name, self.driver.setup.keys))

    def save_printable(self, path: files.FilePath, language: str | None = None) -> None:
        """Write this table's board, pieces and rules as one HTML file, to print on A4 or Letter."""
        from oddsboard.screen.paper import document

        language = one_of("language", language or Reader.language, LANGUAGES)
        files.write_text(path, document(self.driver.setup, language))

    # Looking at a game. What these need is imported only when one is called.

    def log(self, seat: int | None = None) -> Transcript:
        """What has happened, a line for each event, as that seat or the spectator saw it."""
        from oddsboard.notebook.history import log_of

        return log_of(self, seat)

    def to_frame(self, rows: str = "steps", seat: int | None = None) -> DataFrame:
        """A pandas table of the "steps" or of the "events", as that seat or the spectator saw them."""
        from oddsboard.notebook.history import frame_of

        return frame_of(self, rows, seat)

    def inspect(self, seat: int | None = None, *, secrets: bool = False) -> Listings:
        """The state, the legal moves and what chance can do next, as that seat or the spectator knows them.

        secrets: show the whole state, and where the seats' views differ.
        """
        from oddsboard.notebook.inspector import inspect

        return inspect(self, self.actions(), seat, secrets)

    def replay(self, step: int = 0) -> Replay:
        """A board with a slider through the game so far, set to this step. It never changes this game."""
        from oddsboard.notebook.showing import Replay

        start, whole_game = self.at(step), self.fork()
        return Replay(start, lambda: _layout(whole_game.fork(), replay_at=start.driver.count))

    def __repr__(self) -> str:
        from oddsboard.notebook.onlooker import Onlooker

        return Onlooker(self).summary()

    __str__ = __repr__

    def _repr_mimebundle_(self, include: object = None, exclude: object = None) -> Bundle:
        from oddsboard.notebook.showing import output

        return output(self, self)

    def __panel__(self) -> Table:
        return _layout(self)


def _layout(game: Game, replay_at: int | None = None) -> Table:
    from oddsboard.widgets import Table

    table = Table(game)
    if replay_at is not None:
        table.replay_from(replay_at)
    return table


def record_for(
    kind: type[Game], seats: object, seed: object, edition: EditionSource, options: Mapping[str, Any]
) -> Record:
    """The record of a game that has not begun, from what a user gave."""
    rules = kind.rules
    if isinstance(edition, str) and edition.lower() in rules.bases:
        edition = {"base": edition}
    elif isinstance(edition, str) and links.is_link(edition) and links.is_edition(edition):
        edition = files.parse_edition(links.text_in(edition))
    elif edition is not None and not isinstance(edition, Mapping):
        edition = files.parse_edition(files.read_text(edition))
    differences = rules.differences(edition or {})
    variants = rules.variants(rules.all_keys(differences))
    given = Fields(options, [*rules.options, *variants, *rules.keywords])
    set_by: dict[str, str] = {}
    for name in (name for name in variants if name in given):
        changes = variants[name].get(given.choice(name, kind.param[name].objects), {})
        for key in changes.keys() & set_by.keys():
            if changes[key] != differences[key]:
                raise OddsboardError(VARIANTS_CLASH(first=set_by[key], second=name, key=key))
        differences |= changes
        set_by |= dict.fromkeys(changes, name)
    differences |= {key: value for key, value in given.data.items() if key in rules.keywords}
    return Record(
        game=kind.spec.name,
        rules=rules.version,
        edition=rules.differences(dict(sorted(differences.items()))),
        seats=seats_of(seats, rules),
        seed=new_seed() if seed is None else checked_seed(seed),
        options=read_options({k: v for k, v in given.data.items() if k in rules.options}, rules),
    )


def _rebuilt(spec: GameSpec, *parts: Any) -> Game:
    game: Game = game_of(Match(spec, *parts))
    return game


def load(path: files.FilePath, bots: Mapping[int, BotFunction | Bot] | None = None) -> Game:
    """Open a saved game, or a link from the site. `bots={seat: function}` gives users' own bots back."""
    text = path if isinstance(path, str) and links.is_link(path) else files.read_text(path)
    match = saves.match_from(files.parse_json(links.save_in(text) if links.is_link(text) else text), bots)
    game: Game = game_of(match)
    return game
