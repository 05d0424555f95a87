"""A lesson as a pupil takes it: predict, roll by hand, simulate, pool, explain, check."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cached_property
from random import SystemRandom
from typing import Any

from oddsboard.classroom import house_rules, stored, words
from oddsboard.classroom.lesson import Lesson, Question
from oddsboard.classroom.link import ClassLink
from oddsboard.classroom.live_class.group import LivePupil
from oddsboard.classroom.parts import (
    SCENE_STYLES,
    ClassPage,
    announce,
    link_button,
    restart_dialog,
    step_tabs,
)
from oddsboard.classroom.pictures import results
from oddsboard.classroom.pictures.explanation import Explanation
from oddsboard.classroom.pictures.scene import Scene, layout
from oddsboard.classroom.progress import STEPS, KeptProgress, Progress, Sample
from oddsboard.classroom.pupil import quiz, steps
from oddsboard.classroom.pupil.rolling import HandRolls, Tries
from oddsboard.classroom.pupil.sequel import Sequel
from oddsboard.classroom.pupil.simulation import Simulation
from oddsboard.classroom.results.codes import MOST_GROUPS
from oddsboard.classroom.tally import plain
from oddsboard.engine.errors import OddsboardError
from oddsboard.engine.text import Text
from oddsboard_widgets import controls, cues
from oddsboard_widgets.html import Node, button, h
from oddsboard_widgets.icons import icon

WAIT_HERE = Text("Your teacher will open the next step.", "다음 단계는 선생님이 열어 줍니다.")
TRIALS_FIRST = Text(
    "Make some trials first. Then the answer opens.", "먼저 시행해 보세요. 그러면 설명이 열립니다."
)
RESTART_WARNING = Text(
    "This erases the prediction, rolls and answers of this lesson on this device.",
    "이 기기에 있는 이 수업의 예상, 굴린 기록, 답이 모두 지워집니다.",
)
SIMULATE_HOW = Text(
    "The computer makes the same trial, by the game's own rules. Start with one, then add more.",
    "컴퓨터가 게임의 규칙 그대로 시행합니다. 한 번부터 시작해 횟수를 늘려 보세요.",
)
POOL_PRIVACY = Text(
    "A code holds your group's number, tallies, prediction and first answers, and no name. Nothing leaves this device.",
    "코드에는 모둠 번호, 결과, 예상, 처음 고른 답만 들어 있고 이름은 없습니다. 이 기기 밖으로 나가는 것은 없습니다.",
)
RENUMBERED = Text(
    "Your trials are kept, and the code is new. If you have read out a code as group {before}, tell your teacher, so that it does not count twice.",
    "시행 기록은 그대로이고 코드만 바뀌었습니다. {before}모둠의 코드를 이미 불러 주었다면, 두 번 세지 않도록 선생님께 말씀드리세요.",
)
WRONG_ANSWER_NUMBER = Text(
    "That is not the number. Ask your teacher.", "번호가 맞지 않습니다. 선생님께 여쭤보세요."
)
PLAY_POSITION = Text("Play from this position", "이 장면부터 게임하기")
COMPLETE = Text("Lesson complete. Well done!", "수업을 모두 마쳤습니다. 수고했습니다!")
MORE_LESSONS = Text("More lessons", "다른 수업")
ANOTHER_DIE = Text("Test another die", "다른 주사위 조사하기")


class LessonPage(ClassPage):
    styles = SCENE_STYLES

    def __init__(self, site: stored.PageSite, link: ClassLink, lesson: Lesson) -> None:
        super().__init__(site, link)
        self.lesson = lesson
        self.kept, self.scene = KeptProgress(site, "work", link, lesson), Scene(self, lesson, site.settings)
        self.tries, self.sequel = Tries(self, lesson, self.scene), Sequel(lesson)
        self.hand = HandRolls(self, self.kept, self.scene, self.problem)
        self.simulation = Simulation(self, self.kept, self.scene)
        self.explanation = Explanation(self, self.scene.picture)
        self.live = LivePupil(self, site, self.kept, self._go_to)
        self.kept.saved, self.explanation.handled = self.live.report, self._keep_bookmark
        self.parts = self.tries, self.hand, self.simulation, self.explanation, self.live
        self._typed: str | None = None
        self._number_before: int | None = None
        self.catch_up()

    @property
    def progress(self) -> Progress:
        return self.kept.progress

    def catch_up(self) -> None:
        if self.kept.changed:
            self.problem.text = self.kept.load()
            self.simulation.finish_unseen()
            self.explanation.open_at(self.progress.bookmark)

    def on_hello(self) -> None:
        super().on_hello()
        self.live.join()
        if self._typed is not None:  # it may have come before this view was there to take the focus
            self.cue(cues.focus("guess"))

    def close(self) -> None:
        self.live.leave()
        super().close()

    def on_played(self) -> None:
        self.scene.advance()

    @cached_property
    def questions(self) -> list[Question]:
        return self.lesson.questions()

    # The frame

    def render(self) -> Node:
        step = self.progress.step
        heading = h("h2", words.STEP_TITLES[step], id="step", tabindex=-1)
        content = heading, self.problem.draw(), self._body(step)
        return self.column(
            "lesson",
            [self.lesson.title, self.live.badge(), step_tabs(words.STEP_NAMES, step, self._may_open)],
            self.live.notices(),
            h("section", content, aria_labelledby="step", class_="card stack", key=step),
            self._footer(),
            restart_dialog(RESTART_WARNING) if self.dialog else None,
        )

    def _body(self, step: str) -> Any:
        progress, simulation = self.progress, self.simulation
        match step:
            case "predict":
                story, picture = (
                    h("p", self.lesson.story(), class_="story"),
                    self.scene.draw(self.tries.sample),
                )
                return layout(story, picture, self.tries.draw(), steps.predict(progress, self._typed))
            case "roll":
                sample, beside = progress.hand, self._reference(progress.hand)
                shown = results.draw(
                    sample, beside, max(self.lesson.hand_trials, sample.trials), (), progress
                )
                how = h("p", self.lesson.how_to_roll(), class_="how-to")
                return layout(
                    how, self.scene.draw(sample, beside), self.hand.draw(), shown, self.hand.coins()
                )
            case "simulate":
                sample, beside = progress.simulated, self._reference(progress.simulated)
                shown = results.draw(sample, beside, simulation.length, simulation.others, progress)
                how, picture = h("p", SIMULATE_HOW, class_="how-to"), self.scene.draw(sample, beside)
                return layout(how, picture, simulation.buttons(), shown, simulation.spread())
            case "pool":
                before = self._number_before
                renumbered = (
                    controls.notice(RENUMBERED(before=before), "info")
                    if before and not self.live.connected
                    else None
                )
                about = self.live.about_pooling() or (words.POOL_HOW, POOL_PRIVACY)
                return steps.pool(self.clipboard, progress, renumbered, about)
        if not progress.unlocked:
            return steps.locked()
        return self._explain() if step == "explain" else self._check()

    def _reference(self, sample: Sample) -> results.Reference | None:
        by_hand, told = sample is self.progress.hand, self.progress.told
        return results.reference(self.lesson, by_hand=by_hand, told=told, at_once=self.link.show_exact)

    def _footer(self) -> Node | None:
        if self.progress.prediction is None:
            return None
        coming = STEPS[STEPS.index(self.progress.step) + 1 :]
        onward = [words.NEXT(step=words.STEP_NAMES[coming[0]]), icon("forward")] if coming else None
        held = h(
            "b", TRIALS_FIRST if self.progress.step == self.progress.furthest else WAIT_HERE, role="status"
        )
        return h(
            "footer",
            button(words.START_AGAIN, "dialog", "restart", class_="quiet"),
            onward
            and (button(onward, "step", coming[0], class_="primary") if self._may_open(coming[0]) else held),
            class_="row spread",
        )

    def _may_open(self, step: str) -> bool:
        furthest = min(self.progress.furthest, self.live.limit, key=STEPS.index)
        return step in STEPS[: STEPS.index(furthest) + 1]

    def on_step(self, step: str) -> None:
        if self._may_open(step):
            self.live.forget_news()
            self._go_to(step)

    def _go_to(self, step: str) -> None:
        self.progress.go_to(step)
        self.problem.text = self._number_before = None
        self.simulation.finish_unseen()
        self.kept.save()
        self.cue(cues.focus("step"))

    def on_restart(self) -> None:
        before = self.progress
        self.kept.progress, self.dialog = Progress(self.lesson, self.link), ""
        if self.live.room:  # the device stays the same group, and its codes stay its own
            fresh = self.progress
            fresh.group, fresh.coded, fresh.moves = before.group, before.coded, before.moves
        self.tries.sample = Sample(self.lesson)
        self.explanation.open_at(self.progress.bookmark)
        self.simulation.on_stop()
        self.cue(cues.focus("step"))

    # Predict

    def on_early(self, guess: str, locked: bool) -> None:
        """What the pupil typed while the page was loading, and whether they meant it as final."""
        if locked:
            self.on_predict({"guess": guess})
        if self.progress.prediction is None:
            self._typed = guess
            self.cue(cues.focus("guess"))

    def on_predict(self, fields: Mapping[str, str]) -> None:
        if self.progress.prediction is None:
            with self.problem.caught():
                self.progress.prediction = self.lesson.read_prediction(fields["guess"])
                self._typed = None
                self._go_to("roll" if self._may_open("roll") else "predict")
                self.live.on_follow()

    # Pool

    def on_group(self, fields: Mapping[str, str]) -> None:
        with self.problem.caught():
            try:
                group = house_rules.whole_in(
                    "group", plain(fields["group"]).rstrip("모둠조번 "), 1, MOST_GROUPS
                )
            except OddsboardError:
                raise OddsboardError(words.BAD_GROUP_NUMBER(most=MOST_GROUPS)) from None
            self._number_before = self.progress.group if self.progress.group != group else None
            self.progress.group = group
            self.live.forget_news()
            self.kept.save()

    # Explain

    def on_unlock(self, fields: Mapping[str, str]) -> None:
        with self.problem.caught():
            if not self.link.opens_with(plain(fields["unlock"])):
                raise OddsboardError(WRONG_ANSWER_NUMBER)
            self.progress.unlocked = True
            self.on_step(self.progress.step)

    def _keep_bookmark(self) -> None:
        if self.progress.bookmark != self.explanation.bookmark:
            self.progress.bookmark = self.explanation.bookmark
            self.kept.save()

    def _explain(self) -> list[Node | None]:
        progress, explanation = self.progress, self.explanation
        sample = max(progress.simulated, progress.hand, key=lambda one: one.trials)
        picture = explanation.picture(sample, self._reference(sample))
        rest = explanation.buttons(), results.summary(progress), self._play_button()
        is_over = explanation.number == len(explanation.parts) - 1
        sequel = self.sequel.draw(self.working("sequel")) if is_over else None
        return [layout(explanation.words(), picture, rest), sequel]

    def on_sequel(self) -> None:
        if not self.working("sequel"):
            self.work("sequel", self.sequel.sample())

    def _play_button(self) -> Node | None:
        play = button([icon("play"), PLAY_POSITION], "play")
        return h("div", play, class_="row") if self.lesson.game() else None

    def on_play(self) -> None:
        if game := self.lesson.game_to_play(SystemRandom().getrandbits(48)):
            self.site.settings.odds = self.progress.told or self.link.show_exact
            self.site.play(game, self.link.route(f"lessons/{self.lesson.name}"))

    # Check

    def _check(self) -> list[Node | None]:
        answers = self.progress.answers
        asked = [quiz.draw(n, question, answers.get(n)) for n, question in enumerate(self.questions)]
        review = steps.looking_back(self.clipboard, self.progress, self.questions, self.live.connected)
        if not all(question.is_right(answers.get(n)) for n, question in enumerate(self.questions)):
            return [*asked, review]
        return [*asked, controls.notice(COMPLETE, "good"), review, self._what_next()]

    def _what_next(self) -> Node:
        from oddsboard.classroom.practice.sets import has_practice
        from oddsboard.classroom.practice.words import PRACTICE

        link, name = self.link, self.lesson.name
        practice = link_button("check", PRACTICE, link.href(f"practice/{name}"), primary=True)
        another_die = link_button("die", ANOTHER_DIE, link.next_die().href(f"lessons/{name}"))
        return h(
            "div",
            practice if has_practice(name) else None,
            link_button("book", MORE_LESSONS, link.href("lessons")),
            another_die if "die" in self.lesson.knobs else None,
            self._play_button(),
            class_="row",
        )

    def on_answer(self, number: int, picked: int) -> None:
        announce(self, quiz.feedback(self.questions[number], picked))
        self.progress.answer(number, picked)
        self.kept.save()
