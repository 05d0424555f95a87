"""The presenter: a lesson as slides for the whole class, on the arrow keys or a clicker."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property, partial
from typing import Any

from oddsboard.classroom import stored, words
from oddsboard.classroom.figures import stacked
from oddsboard.classroom.lesson import Lesson, Question
from oddsboard.classroom.link import ClassLink
from oddsboard.classroom.live_class.teacher import LiveClass
from oddsboard.classroom.parts import SCENE_STYLES, ClassPage, back_link
from oddsboard.classroom.pictures import results
from oddsboard.classroom.pictures.explanation import Explanation
from oddsboard.classroom.pictures.scene import Scene, layout
from oddsboard.classroom.presentation import MOST_PREDICTIONS, Presentation
from oddsboard.classroom.progress import KeptProgress, Sample
from oddsboard.classroom.projector import class_views, slides
from oddsboard.classroom.projector.entry import ResultEntry
from oddsboard.classroom.pupil.rolling import HandRolls, Tries
from oddsboard.classroom.pupil.simulation import Simulation
from oddsboard.classroom.results.inbox import Inbox, Restore
from oddsboard.classroom.tally import UNANSWERED
from oddsboard.classroom.teacher.carrying import Backup
from oddsboard.classroom.teacher.taught import under_other_settings
from oddsboard.classroom.words import SECTIONS
from oddsboard.engine.errors import OddsboardError
from oddsboard.engine.text import Text
from oddsboard_widgets import controls, cues
from oddsboard_widgets.html import Node, button, h, message
from oddsboard_widgets.icons import icon

SLIDES = Text("Slides", "슬라이드")
RESULT_VIEWS = {
    "groups": Text("Group by group", "모둠별"),
    "outcomes": Text("Every trial", "모든 시행"),
    "predicted": Text("Against the predictions", "예상과 비교"),
}
RESULT_VIEW = Text("View of the results", "결과를 보는 방법")
PREVIOUS = Text("Previous", "이전")
NEXT = Text("Next", "다음")
ENTER_RESULTS = Text("Enter results", "결과 입력")
NO_RESULTS_YET = Text("Groups, have your result codes ready.", "모둠마다 결과 코드를 준비하세요.")
ENTER_PREDICTIONS = Text("Enter predictions", "예상 입력")
PREDICTIONS_CALLED = Text("Predictions, with spaces between", "예상한 수(띄어서 입력)")
TOO_MANY_PREDICTIONS = Text(
    "A class keeps up to {most} predictions.", "예상은 {most}개까지 입력할 수 있습니다."
)
QR_CODE = Text("QR code", "QR 코드")
SHOW_EXACT = Text("Exact value", "정답 공개")

Slide = tuple[str, int]
"""A section, and a page of it from 0."""
_VIEWS = list(RESULT_VIEWS)
_CLICKER = {"PageUp": -1, "PageDown": 1}


class ProjectorPage(ClassPage):
    styles = (
        *SCENE_STYLES,
        ("oddsboard.classroom.live_class", "live.css"),
        ("oddsboard.classroom.projector", "projector.css"),
    )

    def __init__(
        self, site: stored.PageSite, link: ClassLink, lesson: Lesson, slide: Slide | None = None
    ) -> None:
        """Without a slide it opens on the class's results, or on the scene if there are none."""
        super().__init__(site, link)
        self.lesson, self.inbox = lesson, Inbox(site, link, lesson)
        self.entry, self.scene = ResultEntry(self, self.inbox), Scene(self, lesson, site.settings)
        self.trials = KeptProgress(site, "projected", link, lesson)
        self.tries = Tries(self, lesson, self.scene)
        self.hand = HandRolls(self, self.trials, self.scene, self.problem)
        self.explanation = Explanation(self, self.scene.picture, has_arrows=False)
        self.simulation = Simulation(self, self.trials, self.scene)
        self.shown = Presentation.first(link, lesson)
        self._kept = stored.Kept(site, link.key("presentation", lesson), Presentation.from_text)
        self.live = LiveClass(self, site, link, self.inbox, lambda: self.shown.revealed)
        self.backup = Backup(self, site)
        rolling = self.tries, self.hand, self.simulation
        self.parts = self.entry, *rolling, self.explanation, self.live, self.backup
        self.inbox.also_cleared.append(self._clear)
        self._elsewhere = under_other_settings(site, link, lesson)
        self.catch_up()
        self._slide: Slide = slide or ("results" if self.inbox.pool.entries else "scene", 0)
        self.explanation.turn_to(self.slide[1])

    def catch_up(self) -> None:
        self.entry.catch_up()
        self.problem.text = self.live.catch_up() or self.problem.text
        if self._kept.changed:
            kept, problem = self._kept.load()
            self.shown, self.problem.text = kept or self.shown, problem or self.problem.text
        if self.trials.changed:
            self.problem.text = self.trials.load() or self.problem.text
            self.simulation.finish_unseen()

    def _save(self) -> None:
        self._kept.save(self.shown.to_text())

    def _clear(self) -> Restore:
        def show(shown: Presentation) -> None:
            self.shown = replace(shown, entering=self.shown.entering)
            self._save()
            self.live.send()

        restore = partial(show, self.shown)
        show(Presentation.first(self.link, self.lesson))
        return restore

    def on_hello(self) -> None:
        super().on_hello()
        self.live.hosted.resume()

    def on_played(self) -> None:
        self.scene.advance()

    def close(self) -> None:
        self.live.hosted.leave()
        super().close()

    @cached_property
    def _questions(self) -> list[Question]:
        return self.lesson.questions()

    @property
    def _predictions(self) -> list[float]:
        return self.live.roster.predictions(self.inbox.pool, self.shown.predictions)

    def _of_class(self, by_hand: bool) -> Sample:
        return self.live.roster.sample(self.inbox.pool, by_hand)

    # Moving between slides

    def _slides(self) -> list[Slide]:
        """A question has two pages: asked, and marked."""
        views = {
            "groups": True,
            "outcomes": any(self._of_class(by_hand).trials for by_hand in (True, False)),
            "predicted": bool(self._predictions and self.inbox.pool.entries),
        }
        pages = {
            "results": [page for page, view in enumerate(_VIEWS) if views[view]],
            "explanation": range(len(self.explanation.parts)),
            "quiz": range(2 * len(self._questions)),
        }
        return [(section, page) for section in SECTIONS for page in pages.get(section, [0])]

    @property
    def slide(self) -> Slide:
        return self._slide if self._slide in self._slides() else (self._slide[0], 0)

    @property
    def _is_ending(self) -> bool:
        """Whether the period seems over: by its last slide, the end of a live class, or codes with answers."""
        handed_in = any(UNANSWERED not in said.answers for said in self.inbox.pool.said.values())
        is_last = self.slide == self._slides()[-1]
        return is_last or self.live.hosted.has_ended or (handed_in and self.slide[0] == "results")

    def on_slide(self, section: str, page: int) -> None:
        self._slide, self.problem.text = (section, page), None
        self.simulation.finish_unseen()
        self.site.rename(self.link.route(f"teach/{self.lesson.name}/class/{section}/{page + 1}"))
        if section == "explanation":
            self.explanation.turn_to(page)
            self.on_reveal(True)

    def on_turn(self, way: int) -> None:
        every = self._slides()
        if 0 <= (place := every.index(self.slide) + way) < len(every):
            self.on_slide(*every[place])

    # The teacher's tools

    def on_reveal(self, wanted: bool) -> None:
        self.shown.revealed = wanted
        self._save()
        self.live.send()

    def on_entering(self, wanted: bool) -> None:
        self.shown.entering = wanted
        self._save()
        if wanted and self.slide[0] != "predictions":
            self.on_slide("results", 0)
        self.cue(cues.focus("typed" if wanted else "next"))

    def on_predictions(self, fields: Mapping[str, str]) -> None:
        with self.problem.caught():
            typed = [self.lesson.read_prediction(one.rstrip(",;")) for one in fields["typed"].split()]
            if len(self.shown.predictions) + len(typed) > MOST_PREDICTIONS:
                raise OddsboardError(TOO_MANY_PREDICTIONS(most=MOST_PREDICTIONS))
            self.shown.predictions += typed
            self._save()

    def on_undo_prediction(self) -> None:
        del self.shown.predictions[-1:]
        self._save()

    # Drawing

    def render(self) -> Node:
        section, page = self.slide
        entering = self.shown.entering and section in ("predictions", "results")
        name = SECTIONS[section]
        drawn = h(
            "div",
            self._header(section, entering),
            self._elsewhere if section in ("scene", "results") else None,
            self.problem.draw(),
            self.live.trouble(),
            entering and (self.entry.draw() if section == "results" else self._prediction_form()),
            not entering and self.entry.problem.draw(),
            h(
                "div",
                self._content(section, page),
                role="group",
                aria_label=name,
                class_=["slide", f"slide-{section}"],
                key=section,
            ),
            self.backup.offer() if self._is_ending else None,
            self.live.whereabouts(),
            self._footer(section),
            self._dialog(),
            class_="projector",
        )
        return stacked(drawn, self.language)

    def _header(self, section: str, entering: bool) -> Node:
        up = back_link(words.TEACH, self.link.href(f"teach/{self.lesson.name}"))
        number = words.LABELLED(label=words.ANSWER_NUMBER, value=self.link.answer_number(self.lesson))
        enter = ENTER_PREDICTIONS if section == "predictions" else ENTER_RESULTS
        tools = h(
            "div",
            h("b", number, class_="number") if self.link.hide_exact and self.shown.revealed else None,
            controls.switch(SHOW_EXACT, self.shown.revealed, "reveal"),
            button([icon("plus"), enter], "entering", not entering, aria_pressed=entering),
            self.live.button(),
            controls.icon_button("share", QR_CODE, "dialog", "invitation"),
            class_="row",
        )
        title = h("h1", self.lesson.title), self.inbox.school_class.label(class_="tag")
        return h("header", h("div", up, title, class_="row"), tools, class_="row spread")

    def _footer(self, section: str) -> Node:
        every = self._slides()
        pages = [slide for slide in every if SECTIONS[slide[0]] == SECTIONS[section]]
        shown = pages.index(self.slide)
        place = words.PAGE_OF(page=shown + 1, pages=len(pages))
        dots = h(
            "span",
            (h("i", class_=[n <= shown and "seen"]) for n in range(len(pages))),
            role="img",
            aria_label=place,
            class_="pages",
        )
        tabs = (
            button(
                [label, label == SECTIONS[section] and len(pages) > 1 and dots],
                "slide",
                name,
                0,
                aria_label=label,
                aria_current="step" if label == SECTIONS[section] else None,
            )
            for name, label in SECTIONS.items()
            if name != "predictions"
        )
        first, last = self.slide == every[0], self.slide == every[-1]
        return h(
            "footer",
            button(
                icon("back"), "turn", -1, aria_label=PREVIOUS, aria_disabled=first, data_hotkey="ArrowLeft"
            ),
            h("nav", tabs, aria_label=SLIDES, class_="steps"),
            button(
                icon("forward"),
                "turn",
                1,
                aria_label=NEXT,
                aria_disabled=last,
                data_hotkey="ArrowRight",
                id="next",
                class_="primary",
            ),
            (
                h("span", hidden=True, data_hotkey=key, data_send=message("turn", way))
                for key, way in _CLICKER.items()
            ),
        )

    def _dialog(self) -> Node | None:
        if self.dialog:
            close = words.CLOSE, "dialog"
            return controls.dialog(QR_CODE, self.live.invitation(), close=close, key="join", class_="wide")
        return self.live.dialog() or self.entry.dialog()

    def _prediction_form(self) -> Node:
        label = PREDICTIONS_CALLED
        field = h(
            "input",
            name="typed",
            id="typed",
            aria_label=label,
            placeholder=label,
            autocomplete="off",
            data_autofocus=True,
        )
        undo = button([icon("undo"), words.UNDO], "undo_prediction", aria_disabled=not self.shown.predictions)
        add = h("button", words.ADD, class_="primary")
        return h("form", field, add, undo, data_send=message("predictions"), data_reset=True, class_="entry")

    def _content(self, section: str, page: int) -> Any:
        lesson = self.lesson
        match section:
            case "scene":
                story = h("p", lesson.story()), h("h2", lesson.question())
                shown = layout(story, self.scene.draw(self.tries.sample), self.tries.draw())
                return shown, self.live.invitation()
            case "predictions":
                return slides.predictions_alone(lesson, self._predictions)
            case "roll":
                return self._roll()
            case "simulation":
                return self._simulation()
            case "results":
                return self._results(_VIEWS[page])
            case "explanation":
                return self._explain()
        number, marked = divmod(page, 2)
        return slides.question(
            number, self._questions[number], self.live.roster.answers(self.inbox.pool, number), bool(marked)
        )

    def _reference(self, by_hand: bool) -> results.Reference | None:
        return results.reference(self.lesson, by_hand=by_hand, told=self.shown.revealed)

    def _roll(self) -> Node:
        """The live groups' rolls as they come in. Without any, the teacher's own, which are not pooled."""
        live, beside = self._of_class(True), self._reference(True)
        sample = live if live.trials else self.trials.progress.hand
        label = words.THE_CLASS if live.trials else self.lesson.observed_label
        figures = results.observed(self.lesson, label, sample.tally), results.expected(self.lesson, beside)
        rest = None if live.trials else self.hand.draw(), h("dl", figures, class_="figures")
        return layout(h("p", self.lesson.how_to_roll()), self.scene.draw(sample, beside), rest)

    def _simulation(self) -> Node:
        sample, simulation, beside = self.trials.progress.simulated, self.simulation, self._reference(False)
        shown = results.draw(sample, beside, simulation.length, simulation.others)
        return layout(simulation.buttons(), self.scene.draw(sample, beside), shown, simulation.spread())

    def _explain(self) -> Node:
        """It works on the live class's own dice, or else on the largest sample that there is."""
        own = self.trials.progress
        live = self._of_class(True)
        others = own.simulated, self._of_class(False), own.hand
        sample = live if live.trials else max(others, key=lambda one: one.trials)
        picture = self.explanation.picture(sample, self._reference(sample in (live, own.hand)))
        return layout(self.explanation.words(), picture)

    def _results(self, view: str) -> list[Node | None]:
        lesson, pool, revealed = self.lesson, self.inbox.pool, self.shown.revealed
        if not pool.entries:
            return [h("p", self.live.awaiting() or NO_RESULTS_YET, class_="said")]
        views = {page: RESULT_VIEWS[_VIEWS[page]] for section, page in self._slides() if section == "results"}
        choice = (
            controls.segments(RESULT_VIEW, views, _VIEWS.index(view), "slide", "results")
            if len(views) > 1
            else None
        )
        if view == "predicted":
            return [choice, *slides.predictions_and_results(lesson, self._predictions, pool, revealed)]
        if view == "outcomes":
            panels = [
                class_views.picture_panel(self.scene.picture, sample, by_hand, revealed)
                for by_hand in (True, False)
                if (sample := self._of_class(by_hand)).trials
            ]
        else:
            panels = [
                class_views.panel(lesson, pool, by_hand, revealed)
                for by_hand in (True, False)
                if pool.listed(by_hand)
            ]
        return [choice, h("div", panels, class_="panels", key=view)]
