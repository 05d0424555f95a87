"""Where a teacher prepares a lesson: what happens in the period, the class and its link, and then the settings."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from oddsboard import games
from oddsboard.classroom import house_rules, units, words
from oddsboard.classroom.classes import Classes
from oddsboard.classroom.design.words import TITLE
from oddsboard.classroom.lab.rule_controls import rule_controls
from oddsboard.classroom.labels import standards
from oddsboard.classroom.lesson import KNOBS, Lesson
from oddsboard.classroom.link import ClassLink
from oddsboard.classroom.parts import STYLES, ClassPage, link_button, select
from oddsboard.classroom.sheets.page import PLAN
from oddsboard.classroom.stored import PageSite
from oddsboard.classroom.teacher.carrying import Backup
from oddsboard.classroom.teacher.naming import NEW_CLASS, Naming, too_old_for
from oddsboard.classroom.teacher.packs import PACKS
from oddsboard.classroom.teacher.taught import under_other_settings
from oddsboard.engine.text import Text
from oddsboard.screen.box import box_of
from oddsboard_widgets import controls, cues
from oddsboard_widgets.html import Node, button, h
from oddsboard_widgets.icons import icon

THE_PERIOD = Text("The period", "수업의 흐름")
MINUTES = Text("{minutes} min", "{minutes}분")
BRING = Text("Bring:", "준비물:")
BRING_THIS = Text(
    "A projector. For each group, a device and {needs}.", "프로젝터, 모둠마다 기기 한 대와 {needs}."
)
THE_CLASS = Text("The class and its link", "학급과 링크")
WHICH_CLASS = Text("Class", "학급")
TRY_AS_PUPIL = Text("Try it as a pupil", "학생 화면 보기")
SETTINGS = Text("Settings", "설정")
OPENS = Text("The link opens", "링크로 열리는 것")
THIS_LESSON = Text("This lesson", "이 수업")
LANGUAGE = Text("Pupils' language", "학생 화면의 언어")
LANGUAGES = {"": Text("Each device's own", "기기 설정대로"), "en": "English", "ko": "한국어"}
EXACT_VALUES = Text("Exact values", "정답 공개")
WHEN_EXACT = {
    "shown": Text("From the first roll", "처음부터"),
    "": Text("With the explanation", "설명 단계에서"),
    "hidden": Text("When I give the number", "열쇠 번호를 알려 줄 때"),
}
SAME_DICE = Text("Give everyone the same dice", "모두에게 같은 주사위 주기")
SAME_DICE_NOTE = Text(
    "Every screen then shows the same simulation, so simulations cannot be pooled. Rolls by hand still can.",
    "모든 화면에 같은 모의실험이 나오므로 모의실험은 합칠 수 없습니다. 직접 굴린 결과는 합칠 수 있습니다.",
)
WITH_GAME = Text("{game} (ages {age} and up)", "{game}({age}세 이상용)")
MYSTERY_DIE = Text("Mystery die", "수상한 주사위")
HOUSE_RULES = Text("House rules for the game afterwards", "이어서 하는 게임의 규칙")


class TeacherPage(ClassPage):
    styles = (*STYLES, ("oddsboard.classroom.lab", "lab.css"), ("oddsboard.classroom.teacher", "teacher.css"))

    def __init__(self, site: PageSite, link: ClassLink, kind: type[Lesson]) -> None:
        """Without a class in its link, it shows the one that was last chosen, or makes the first."""
        super().__init__(site, link)
        self.kind, self.classes = kind, Classes(site)
        self.parts = self.naming, self.backup = Naming(self.classes), Backup(self, site)
        if not link.class_number:
            last = self.classes.last_chosen(link.unit)
            left_out = link.left_out | too_old_for(link.unit)
            first = replace(link, language=site.settings.language, left_out=left_out)
            self.link = last.link if last else self.naming.add(first)
            if link.unit and not self.link.unit:
                self.on_unit(link.unit)
        self.classes.choose(self.link, kind.name)
        self.catch_up()

    def catch_up(self) -> None:
        self.link = self.classes.of(self.link).link

    def on_hello(self) -> None:
        super().on_hello()
        self.naming.show_afresh()

    def _choose(self, link: ClassLink) -> None:
        """The address must name the class on show, or Back and a reload would bring the one before."""
        self.link = link
        self.classes.choose(link, self.kind.name)
        self.naming.show_afresh()
        self.site.rename(link.route(f"teach/{self.kind.name}"))

    def on_class(self, number: str) -> None:
        if known := self.classes.numbered(int(number)):
            self._choose(known.link)

    def on_new_class(self) -> None:
        self._choose(self.naming.add(self.link))
        self.cue(cues.focus(f"name-{self.link.class_number}"))

    def _set(self, **settings: Any) -> None:
        self.link = replace(self.link, **settings)
        self.classes.edit(self.classes.of(self.link), link=self.link)

    def on_unit(self, unit: str) -> None:
        self._set(
            unit=unit or None, left_out=self.link.left_out | too_old_for(unit) if unit else self.link.left_out
        )

    def on_language(self, language: str) -> None:
        self._set(language=language or None)

    def on_exact(self, when: str) -> None:
        self._set(show_exact=when == "shown", hide_exact=when == "hidden")

    def on_same_dice(self, wanted: bool) -> None:
        self._set(same_dice=wanted)

    def on_game(self, game: str, wanted: bool) -> None:
        self._set(left_out=self.link.left_out - {game} if wanted else self.link.left_out | {game})

    def on_die(self, die: str) -> None:
        self._set(die=int(die))

    def on_rule(self, name: str, given: object) -> None:
        rules = {**self.link.rules, name: house_rules.read_rule(name, given)}
        if rules[name] == self.kind.own_rules.get(name, house_rules.owner(name).usual()[name]):
            del rules[name]
        self._set(rules=rules)

    def render(self) -> Node:
        link, lesson = self.link, self.link.lesson(self.kind)
        return self.column(
            "teacher",
            [words.TEACH_THIS(title=lesson.title), link_button("person", words.MY_CLASSES, "#/classes")],
            controls.notice(self.classes.problem) if self.classes.problem else None,
            self.backup.offer(),
            self._periods(link),
            under_other_settings(self.site, link, lesson),
            h(
                "div",
                self._period(link, lesson),
                self._class(link),
                self._settings(link, lesson),
                class_="preparing",
            ),
            lesson.standards and h("small", standards(lesson.standards), ". ", words.STANDARDS_SOURCE),
        )

    def _periods(self, link: ClassLink) -> Node | None:
        if not (link.unit and link.has_in_unit(self.kind.name)):
            return None
        periods = [(kind.title, f"teach/{kind.name}") for kind in units.UNITS[link.unit].lessons]
        tabs = (
            h(
                "a",
                h("small", units.PERIOD(number=number)),
                h("b", title),
                href=link.href(path),
                aria_current="page" if path == f"teach/{self.kind.name}" else None,
            )
            for number, (title, path) in enumerate([*periods, (TITLE, "design/rubric")], 1)
        )
        return h("nav", tabs, aria_label=units.PERIODS, class_="periods")

    def _period(self, link: ClassLink, lesson: Lesson) -> Node:
        steps = (
            h("li", h("span", words.STEP_TITLES[step]), h("small", MINUTES(minutes=minutes)))
            for step, (minutes, _) in PLAN.items()
        )
        paper_die = [" ", h("a", words.PRINTABLE_DICE, href=link.href("dice"))]
        bring = BRING_THIS(needs=lesson.needs), lesson.needs == words.EIGHT_SIDED_DIE and paper_die
        path = f"teach/{lesson.name}"
        packs = (link_button("print", label, link.href(f"{path}/{name}")) for name, label in PACKS.items())
        return h(
            "section",
            h("h2", THE_PERIOD),
            h("p", lesson.question(), class_="ask"),
            h("ol", steps, class_="timeline"),
            h("p", h("b", BRING), " ", bring),
            h("div", packs, class_="pairs"),
            link_button("chart", words.PROJECTOR, link.href(f"{path}/class"), primary=True),
            class_="card stack",
        )

    def _class(self, link: ClassLink) -> Node:
        every, route = [one for one in self.classes.every() if one.number], link.entrance(self.kind.name)
        titles = {str(one.number): one.title for one in every}
        new = button([icon("plus"), NEW_CLASS], "new_class")
        return h(
            "section",
            h("h2", THE_CLASS),
            _choice(WHICH_CLASS, titles, str(link.class_number), "class") if len(every) > 1 else None,
            h("div", self.naming.field(self.classes.of(link)), new, class_="entry"),
            self.clipboard.sharing(self.site.address(route)),
            h("a", TRY_AS_PUPIL, href=f"#/{route}", class_="button"),
            class_="card stack",
        )

    def _settings(self, link: ClassLink, lesson: Lesson) -> Node:
        exact = "hidden" if link.hide_exact else "shown" if link.show_exact else ""
        offered = units.offered().items()
        in_units = {name: unit.title for name, unit in offered if lesson.name in unit.lesson_names}
        unit = link.unit if link.unit in in_units else None
        dice = {str(die): die for die in KNOBS["die"]}
        return h(
            "section",
            h("h2", SETTINGS),
            _choice(OPENS, {"": THIS_LESSON} | in_units, unit or "", "unit") if in_units else None,
            _choice(LANGUAGE, LANGUAGES, link.language or "", "language"),
            _choice(EXACT_VALUES, WHEN_EXACT, exact, "exact"),
            h("small", words.ANSWER_NUMBER_IS(number=link.answer_number(lesson)))
            if link.hide_exact
            else None,
            _choice(MYSTERY_DIE, dice, str(link.die), "die") if "die" in lesson.knobs else None,
            controls.switch(SAME_DICE, link.same_dice, "same_dice"),
            h("small", SAME_DICE_NOTE) if link.same_dice else None,
            self._games(link) if lesson.game_name is None else None,
            _rules(lesson),
            class_="card stack settings",
        )

    def _games(self, link: ClassLink) -> list[Node]:
        """A switch for each game that some pupils are too young for, if the site has another."""
        optional = too_old_for(None) if games.names()[1:] else ()
        boxes = {game: box_of(games.spec_named(game)) for game in sorted(optional)}
        return [
            controls.switch(WITH_GAME(game=box.title, age=box.age), game not in link.left_out, "game", game)
            for game, box in boxes.items()
        ]


def _rules(lesson: Lesson) -> list[Node]:
    """The house rules that change the lesson's chances and, folded away, the others of its game."""
    if (game := lesson.game()) is None or not game.spec.house_rules:
        return []
    rules = house_rules.of_game(game.rules.name).of(lesson.rules)
    others = [name for name in rules.labels if name not in lesson.knobs]
    return [
        rule_controls(rules, [name for name in rules.labels if name in lesson.knobs], lesson.own_rules),
        h("details", h("summary", HOUSE_RULES), rule_controls(rules, others), key="rules"),
    ]


def _choice(label: Text, choices: Mapping[str, object], chosen: str, name: str) -> Node:
    return h("label", label, select(label, choices, chosen, name), class_="row spread")
