"""The project as a pupil takes it: design a game, predict, play, work it out, mend it, and report."""

from __future__ import annotations

from dataclasses import replace
from random import Random
from zlib import crc32

from oddsboard.classroom.classes import Classes
from oddsboard.classroom.design import drawing, sheets, steps, words
from oddsboard.classroom.design.devices import USUAL_SIZES, Device
from oddsboard.classroom.design.game import (
    LONGEST_TITLE,
    NOBODY,
    A,
    DesignedGame,
    title_code,
    title_in,
)
from oddsboard.classroom.design.project import LONGEST_REASON, STEPS, Project, Version
from oddsboard.classroom.link import ClassLink
from oddsboard.classroom.parts import STYLES, ClassPage, announce, restart_dialog, step_tabs
from oddsboard.classroom.stored import Kept, PageSite
from oddsboard.classroom.units import UNITS
from oddsboard.classroom.words import NEXT, START_AGAIN
from oddsboard.engine.errors import OddsboardError
from oddsboard.engine.fields import is_text
from oddsboard.engine.text import Text
from oddsboard.engine.words import NEWER_VERSION
from oddsboard_widgets import cues
from oddsboard_widgets.html import Node, button, h
from oddsboard_widgets.icons import icon
from oddsboard_widgets.page import Page

STEP_NAMES = {
    "design": Text("Design", "만들기"),
    "predict": Text("Predict", "예상"),
    "play": Text("Play", "해 보기"),
    "exact": Text("Work it out", "계산"),
    "report": Text("Report", "보고서"),
}
STEP_TITLES = {
    "design": Text("Who wins what?", "누가 몇 점을 얻을까"),
    "predict": Text("Is it fair?", "이 게임은 공정할까"),
    "play": Text("Try it out", "직접 해 보기"),
    "exact": Text("The exact answer", "계산해 보기"),
    "report": Text("Share it, and hand it in", "공유하고 제출하기"),
}
MEND = Text("Mend the game", "게임 고치기")
NO_REPORT_YET = Text(
    "This device has no finished game to report on. Design one, play it and work it out first.",
    "이 기기에는 보고서로 만들 게임이 아직 없습니다. 먼저 게임을 만들고, 해 보고, 계산하세요.",
)
OWN_GAME = Text("Design your own", "내 게임 만들기")
RESTART_WARNING = Text(
    "This erases the game and all its versions on this device.",
    "이 기기에 있는 게임과 고쳐 온 과정이 모두 지워집니다.",
)

LINK_FORMAT = 1
MOST_UNDOS = 200


def page(site: PageSite, link: ClassLink, parts: list[str]) -> Page:
    """What stands below `design`: one's own project or a shared game, its report, or the rubric."""
    if parts == ["rubric"]:
        return sheets.rubric(link, Classes(site).of(link).label())
    is_report = parts[-1:] == ["report"]
    shared = parts[:-1] if is_report else parts
    designer = DesignerPage(
        site, link, "/".join(["design", *shared]), _shared(shared) if shared else Project()
    )
    if not is_report:
        return designer
    if not designer.project.can_go_to("report"):
        raise OddsboardError(NO_REPORT_YET)
    return sheets.report(designer.project, designer.address, link.href(designer.path))


def _shared(parts: list[str]) -> Project:
    if parts[0].isdecimal() and parts[0].lstrip("0") not in ("", str(LINK_FORMAT)):
        raise OddsboardError(NEWER_VERSION)
    if len(parts) != 3 or parts[0] != str(LINK_FORMAT):
        raise OddsboardError(words.BAD_LINK)
    game = DesignedGame.from_code(parts[2])
    title = _written(title_in(parts[1]), LONGEST_TITLE)
    return Project(Version(game), step="predict" if game.is_playable else "design", title=title)


def _written(text: str, longest: int) -> str:
    """What a pupil typed, less the control codes that no page can hold."""
    kept = "".join(letter for letter in text if is_text(letter, 1))
    if len(kept) > longest:
        raise OddsboardError(words.TOO_LONG(most=longest))
    return kept


class DesignerPage(ClassPage):
    """A project, step by step. A shared game is kept apart from the pupil's own, so opening one loses nothing."""

    styles = (*STYLES, ("oddsboard_widgets", "pieces.css"), sheets.STYLE)

    def __init__(self, site: PageSite, link: ClassLink, path: str, fresh: Project) -> None:
        super().__init__(site, link)
        self.path, self._fresh = path, fresh
        self.project, self._undos = fresh, list[Project]()
        self._on_opening = fresh
        """The project as its step found it. Fields show this, as an echo of their text would undo later keys."""
        self._player, self._points, self._rng = A, 1, Random()
        self._last: int | None = None
        which = "own" if path == "design" else crc32(path.encode())
        self._kept = Kept(site, f"classroom/design/{link.class_number}/{which}", Project.from_text)
        self.catch_up()

    def catch_up(self) -> None:
        if self._kept.changed:
            project, self.problem.text = self._kept.load()
            self.project, self._undos, self._last = project or self._fresh, [], None
            self._on_opening = self.project

    def on_hello(self) -> None:
        super().on_hello()
        self._on_opening = self.project

    @property
    def game(self) -> DesignedGame:
        return self.project.now.game

    @property
    def address(self) -> str:
        """The game's link. Its grid comes last, so that a link that is cut short is noticed."""
        return self.site.address(f"design/{LINK_FORMAT}/{title_code(self.project.title)}/{self.game.code}")

    def _keep(self, project: Project) -> None:
        self.project = project
        self._kept.save(project.to_text())

    def _redesign(self, game: DesignedGame) -> None:
        self.problem.text = None
        if game != self.game and self.project.step == "design":
            self._undos, self._last = [*self._undos[-MOST_UNDOS:], self.project], None
            self._keep(self.project.with_game(game))

    def on_step(self, step: str) -> None:
        if self.project.can_go_to(step):
            self.problem.text = None
            if step != "design":
                self._undos = []
            self._keep(self.project.at(step))
            self._on_opening = self.project
            self.cue(cues.focus("step"))

    def on_restart(self) -> None:
        self.dialog, self._undos, self._last = "", [], None
        self._keep(self._fresh)
        self.cue(cues.focus("step"))

    # Designing

    def on_kind(self, which: int, kind: str) -> None:
        self._use(which, Device.read(kind, USUAL_SIZES[kind]))

    def on_sizes(self, which: int, typed: str) -> None:
        with self.problem.caught():
            self._use(which, Device.read((self.game.across, self.game.down)[which].kind, typed))

    def _use(self, which: int, device: Device) -> None:
        across, down = (self.game.across, device) if which else (device, self.game.down)
        self._redesign(self.game.with_devices(across, down))

    def on_player(self, player: int) -> None:
        self._player = player

    def on_points(self, points: str) -> None:
        self._points = int(points)

    def on_paint(self, what: str, place: int) -> None:
        """Paint a "cell", a "column", a "row", or all the cells with one "prize"."""
        game = self.game
        chosen = []
        for cell, prize in enumerate(game.prizes):
            column, row = game.place_of(cell)
            if {"cell": cell, "column": column, "row": row, "prize": prize}[what] == place:
                chosen.append(cell)
        self._redesign(game.painted(chosen, self._player * self._points))

    def on_rule(self, name: str) -> None:
        self._redesign(self.game.by_rule(name))

    def on_clear(self) -> None:
        self._redesign(DesignedGame.blank(self.game.across, self.game.down))

    def on_undo(self) -> None:
        if self._undos:
            self._keep(self._undos.pop())

    # Predicting, playing and writing

    def on_predict(self, player: int) -> None:
        if self.project.now.prediction is None and self.project.can_go_to("predict"):
            self._keep(replace(self.project, now=replace(self.project.now, prediction=player)))
            self.on_step("play")

    def on_play(self, rounds: int) -> None:
        if self.project.can_go_to("play"):
            with self.problem.caught():
                cells = self.game.throw(self._rng, rounds)
                self._keep(replace(self.project, now=self.project.now.after(cells)))
                self._last = cells[-1]
                so_far = words.AFTER_ROUNDS(rounds=self.project.now.rounds)
                announce(self, drawing.said(self.game, cells[0]) if rounds == 1 else so_far)

    def on_title(self, title: str) -> None:
        with self.problem.caught():
            self._keep(replace(self.project, title=_written(title, LONGEST_TITLE)))

    def on_reason(self, reason: str) -> None:
        with self.problem.caught():
            self._keep(replace(self.project, reason=_written(reason, LONGEST_REASON)))

    # Drawing

    def render(self) -> Node:
        project, step = self.project, self.project.step
        heading = h(
            "div",
            h("h2", STEP_TITLES[step], id="step", tabindex=-1),
            h("span", words.VERSION(number=project.now.number), class_="tag"),
            class_="row",
        )
        title = h("bdi", project.title, translate="no") if project.title else words.TITLE
        unit = UNITS.get(self.link.unit or "")
        return self.column(
            "lesson designer",
            [title, step_tabs(STEP_NAMES, step, project.can_go_to)],
            h("p", h("b", words.THE_TASK), " ", unit.task) if unit and step == "design" else None,
            h("section", heading, self._body(step), aria_labelledby="step", class_="card stack", key=step),
            self._footer(),
            restart_dialog(RESTART_WARNING) if self.dialog else None,
        )

    def _body(self, step: str) -> Node:
        now, problem = self.project.now, self.problem.draw()
        match step:
            case "design":
                return steps.design(now.game, self._player, self._points, problem, may_undo=bool(self._undos))
            case "predict":
                return steps.predict(now, problem)
            case "play":
                return steps.play(now, self._last, problem)
            case "exact":
                return steps.exact(now)
        printed_at, sharing = self.link.href(f"{self.path}/report"), self.clipboard.sharing(self.address)
        return steps.report(self._on_opening, printed_at, sharing, problem)

    def _footer(self) -> Node:
        step = self.project.step
        coming = STEPS[STEPS.index(step) + 1 :]
        mend = step == "exact" and self.game.favours != NOBODY
        onward = coming and button(
            [NEXT(step=STEP_NAMES[coming[0]]), icon("forward")],
            "step",
            coming[0],
            class_=[not mend and "primary"],
            aria_disabled=not self.project.can_go_to(coming[0]),
        )
        quiet = (
            button(START_AGAIN, "dialog", "restart", class_="quiet"),
            h("a", words.RUBRIC, href=self.link.href("design/rubric"), class_="button quiet"),
            self.path != "design" and h("a", OWN_GAME, href=self.link.href("design"), class_="button quiet"),
        )
        ahead = [mend and button(MEND, "step", "design", class_="primary"), onward or None]
        return h("footer", h("div", quiet, class_="row"), h("div", ahead, class_="row"), class_="row spread")
