"""Classes, lessons, pooling and the lab in the built site. tests/classroom/ has their logic, with no browser."""

import io
import re
import tomllib
from random import Random

import pytest
from openpyxl import Workbook
from playwright.sync_api import expect

from access import misfits, violations
from layout import faults_at
from live_site import OwnRelay
from oddsboard.classroom import lessons, words
from oddsboard.classroom.class_game.together import (
    PLAY_WINNER,
    SHOW_ODDS,
    THE_VOTE,
)
from oddsboard.classroom.class_game.vote import CLOSED, WATCH
from oddsboard.classroom.lab.page import COMPARE, HIGHER, PLAY_RULES, SAVE_EDITION
from oddsboard.classroom.link import ClassLink
from oddsboard.classroom.live_class.group import LIVE_AS
from oddsboard.classroom.live_class.rooms import GO_THERE
from oddsboard.classroom.live_class.teacher import GO_LIVE, LIVE_COUNT, MOVE_TO, START
from oddsboard.classroom.projector.entry import (
    EXPORT,
    KEEP_BOTH,
    PASTE_TABLE,
    TYPE_HERE,
    UPLOAD,
)
from oddsboard.classroom.projector.page import ENTER_RESULTS
from oddsboard.classroom.projector.table_review import TAKE_TABLE
from oddsboard.classroom.pupil.page import COMPLETE, PLAY_POSITION
from oddsboard.classroom.pupil.rolling import TRIALS_OF
from oddsboard.classroom.pupil.simulation import RUN
from oddsboard.classroom.pupil.steps import RESULT_CODE
from oddsboard.classroom.results.codes import Code, read_code
from oddsboard.classroom.tally import GroupResult, Said, TrialTally
from oddsboard.classroom.teacher.carrying import SAVE_FILE
from oddsboard.classroom.teacher.classes_page import OPEN_FILE, TOGETHER
from oddsboard.classroom.teacher.naming import CLASS_NAME, NEW_CLASS
from oddsboard.classroom.teacher.page import TRY_AS_PUPIL, WHICH_CLASS
from oddsboard.classroom.words import SECTIONS
from oddsboard.engine.text import Text, say
from oddsboard.jumanji.house_rules import JumanjiRules
from oddsboard.screen.menu import BACK_TO_LESSON
from playing import answered, fix_chance, saved_game, settings_script, wait_for_game

SMALL_PHONE, PROJECTOR = (360, 640), (1280, 720)
QUICK = {"reduced_motion": True, "init_script": settings_script(speed="instant")}


class Reader:
    """Someone who finds controls by their role and their name in one language."""

    def __init__(self, page, language="en"):
        self.page, self.language = page, language

    def find(self, role, name, within=None):
        return (within or self.page).get_by_role(role, name=say(name, self.language), exact=True)

    def press(self, name, role="button", within=None):
        self.find(role, name, within).click()

    def see(self, text):
        expect(self.page.get_by_text(say(text, self.language)).locator("visible=true").first).to_be_visible()

    def go(self, route):
        self.page.evaluate("(route) => { location.hash = `#/${route}`; }", route)
        self.page.locator(f'body[data-route="{route}"] .stage .page').wait_for()
        self.page.evaluate("document.fonts.ready")

    def step(self, step):
        self.press(words.STEP_NAMES[step])
        self.find("heading", words.STEP_TITLES[step]).wait_for()

    def submit(self, label, text):
        self.find("textbox", label).fill(text)
        self.page.keyboard.press("Enter")

    def predict(self, lesson):
        self.submit(lesson.question(), "3")
        self.find("heading", words.STEP_TITLES["roll"]).wait_for()

    def roll(self, lesson, trials, rng):
        """Enter so many trials with the big buttons, and give their tally."""
        hits = 0
        for _ in range(trials):
            taps = []
            while isinstance(outcome := lesson.by_hand(taps), Text):
                taps.append(rng.choice(list(lesson.buttons())))
                self.press(lesson.buttons()[taps[-1]])
            hits += lesson.score(outcome)
        self.see(TRIALS_OF(done=trials, aim=lesson.hand_trials))
        return TrialTally(trials, hits)

    def simulate(self, trials):
        self.step("simulate")
        self.press(RUN(n=trials))
        self.page.get_by_text(re.compile(rf"^\d+/{trials}$")).first.wait_for(state="attached")

    def code(self, group):
        self.submit(words.GROUP_NUMBER, str(group))
        return self.find("status", RESULT_CODE).inner_text()

    def type_lines(self, *lines):
        opener = self.find("button", ENTER_RESULTS)
        if opener.get_attribute("aria-pressed") == "false":
            opener.click()
        self.find("textbox", TYPE_HERE).focus()
        self.page.keyboard.type("".join(f"{line}\n" for line in lines))

    def expect_class(self, by_hand, tally):
        panel = self.find("region", words.POOL_NAMES[by_hand])
        expect(panel).to_contain_text(f"{tally.hits:,}/{tally.trials:,}")


def faults(page, sizes=()):
    return misfits(page) + violations(page) + faults_at(page, sizes)


def exit_code(group, answers):
    return Code(2, 0, GroupResult(str(group), "hand", TrialTally(36, 6), Said(9, answers)))


def test_two_classes_are_prepared_at_home_taught_at_school_and_read_about_at_home(open_page):
    def carry(source, target, news):
        with source.page.expect_download() as download:
            source.press(SAVE_FILE)
        target.page.get_by_label(OPEN_FILE.en).set_input_files(download.value.path())
        target.see(news)

    lesson = lessons.named("seven")()
    home = Reader(open_page("#/teach/seven", **QUICK))
    school = Reader(open_page("#/classes", viewport=PROJECTOR, **QUICK))
    home.find("textbox", CLASS_NAME).press_sequentially("2-1 Owls")
    home.press(NEW_CLASS)
    expect(home.find("textbox", CLASS_NAME)).to_have_value("")
    home.find("textbox", CLASS_NAME).press_sequentially("2-2 Foxes")
    expect(home.find("combobox", WHICH_CLASS)).to_contain_text("2-2 Foxes")
    found = faults(home.page, [SMALL_PHONE])

    home.press(TRY_AS_PUPIL, "link")
    home.predict(lesson)
    rolled = home.roll(lesson, 1, Random(1))
    home.step("check")
    for number, question in enumerate(lesson.questions()):
        home.press(question.right.answer, within=home.page.get_by_role("group").nth(number))
    own_code = home.code(4)
    home.go("classes")
    carry(home, school, "New classes: 2")

    owls, foxes = ([exit_code(group, answers) for group in (1, 2, 3)] for answers in ((2, 0, 0), (2, 1, 0)))
    for place, (name, codes) in enumerate({"2-1 Owls": owls, "2-2 Foxes": [*foxes, own_code]}.items()):
        school.find("link", "Prepare").nth(place).click()
        school.press(words.PROJECTOR, "link")
        school.find("button", ENTER_RESULTS).wait_for()
        school.see(name)
        school.type_lines(*codes, "a typo")
        school.expect_class(True, TrialTally.sum([TrialTally(108, 18), rolled][: place + 1]))
        school.find("button", SAVE_FILE).wait_for()
        expect(school.find("textbox", TYPE_HERE)).to_be_focused()
        found += faults_at(school.page, [PROJECTOR])
        school.go("classes")
    carry(school, home, "Lessons with new results: 2")

    report = home.find("table", lesson.title)
    expect(report.get_by_role("columnheader")).to_have_text(["Question", "2-1 Owls", "2-2 Foxes"])
    second = report.get_by_role("row").filter(has_text="a total of 4").get_by_role("cell")
    expect(second).to_contain_text(["3 of 3 right at first", re.compile("1 of 4 right at first.*3 chose")])
    assert not found + faults(home.page, [SMALL_PHONE])


@pytest.mark.slow
def test_a_live_lesson_and_then_a_vote_in_the_same_room(open_page, site_folder, tmp_path):
    lesson = lessons.named("seven")()
    with OwnRelay(site_folder, tmp_path) as relay:
        projector = open_page(f"{relay.site}#/teach/seven/class?class=5", viewport=PROJECTOR, **QUICK)
        teacher = Reader(projector)
        teacher.press(GO_LIVE)
        teacher.press(START)
        code = projector.get_by_text(re.compile("live=")).inner_text().rpartition("=")[2]
        pupil = Reader(open_page(f"{relay.site}#/live/1/{code}", viewport=SMALL_PHONE, **QUICK))
        pupil.see(LIVE_AS(group=1))
        pupil.predict(lesson)
        projector.reload()
        rolled = pupil.roll(lesson, 2, Random(1))
        teacher.press(SECTIONS["results"])
        teacher.expect_class(True, rolled)

        teacher.press(LIVE_COUNT(count=1))
        teacher.press(MOVE_TO(step=words.STEP_NAMES["check"]))
        found = faults(projector)
        projector.keyboard.press("Escape")
        pupil.press("1/11")
        teacher.press(SECTIONS["quiz"])
        for _ in range(3):
            projector.keyboard.press("PageDown")
        expect(projector.get_by_role("listitem").filter(has_text="1/11")).to_contain_text("1 group")
        found += faults(projector, [PROJECTOR])

        teacher.go("classes")
        fix_chance(projector)
        teacher.press(TOGETHER(game="Jumanji"), "link")
        pupil.press(GO_THERE, "link")
        pupil.see(WATCH)
        ballot, moves = teacher.find("region", THE_VOTE), projector.locator("[data-send^='[\"act\"']:visible")
        while moves.first.wait_for() or not ballot.count():
            moves.first.click()
            answered(projector)
        choice = pupil.page.get_by_role("group").get_by_role("button").last
        choice.click()
        expect(ballot).to_contain_text(choice.inner_text())
        found += faults(pupil.page) + faults(projector)
        odds = teacher.find("switch", "Odds")
        teacher.press(SHOW_ODDS)
        expect(odds).to_be_checked()
        pupil.see(CLOSED)
        teacher.press(PLAY_WINNER)
        expect(odds).not_to_be_checked()
        assert not found


@pytest.mark.slow
def test_forty_groups_and_a_spreadsheet_fit_the_projector_and_export(open_page):
    page = open_page("#/teach/curse/class", viewport=PROJECTOR, locale="ko", color_scheme="dark", **QUICK)
    teacher = Reader(page, "ko")

    def upload(name, data):
        page.get_by_label(UPLOAD.ko).set_input_files({"name": name, "mimeType": "text/plain", "buffer": data})

    teacher.type_lines("1 40 0", "1 40 9")
    teacher.see(KEEP_BOTH)
    teacher.press(PASTE_TABLE)
    rows = "".join(f"씩씩한 호랑이 모둠 {n}\t40\t{n % 20}\n" for n in range(1, 40))
    upload("1반.csv", f"1반 결과\n\n모둠\t시행 횟수\t성공 횟수\n{rows}".encode("cp949"))
    teacher.see("1행: 뺐습니다")
    found = faults(page)
    teacher.press(TAKE_TABLE)
    teacher.expect_class(True, TrialTally(1600, 380))
    assert page.evaluate("document.documentElement.scrollHeight") <= PROJECTOR[1]

    book, file = Workbook(), io.BytesIO()
    for row in (["Who", "How", "Good", "Goes"], ["=Owls", "simulated", 30, 100]):
        book.active.append(row)
    book.active["A2"].data_type = "s"
    book.save(file)
    teacher.press(PASTE_TABLE)
    upload("a.xlsx", file.getvalue())
    page.get_by_role("combobox", name="Good").select_option("misses")
    teacher.see("70 / 100")
    teacher.press(TAKE_TABLE)
    teacher.expect_class(False, TrialTally(100, 70))
    with page.expect_download() as download:
        teacher.press(EXPORT)
    first, *_, last = download.value.path().read_text("utf-8").splitlines()
    assert (first.split(",")[0], last.split(",")[0]) == ("\ufeff모둠", "'=Owls")

    found += faults(page, [PROJECTOR, SMALL_PHONE])
    teacher.press(ENTER_RESULTS)
    for section in ("scene", "simulation", "explanation"):
        teacher.press(SECTIONS[section])
        teacher.find("group", SECTIONS[section]).wait_for()
        found += faults(page, [PROJECTOR])
    assert not found


@pytest.mark.slow
def test_a_lesson_by_keyboard_alone_on_a_small_phone_and_on_to_the_game(open_page):
    page = open_page("#/lessons?class=5&exact=hidden", viewport=SMALL_PHONE, **QUICK)
    pupil, lesson, keys, found = Reader(page), lessons.named("curse")(), page.keyboard, []

    def tab_to(control):
        control.wait_for()
        for _ in range(60):
            if control.evaluate("(element) => element.matches(':focus')"):
                return
            keys.press("Tab")
        pytest.fail(f"Tab never reaches {control}")

    def press(name, role="button", within=None):
        tab_to(pupil.find(role, name, within))
        keys.press("Enter")

    def type_in(label, text):
        tab_to(pupil.find("textbox", label))
        keys.type(f"{text}\n")

    def go_on(step):
        found.extend(faults(page, [SMALL_PHONE]))
        press(words.NEXT(step=words.STEP_NAMES[step]))
        expect(pupil.find("heading", words.STEP_TITLES[step])).to_be_focused()

    press(lesson.title, "link")
    answered(page)
    type_in(lesson.question(), 20)
    expect(pupil.find("heading", words.STEP_TITLES["roll"])).to_be_focused()
    keys.type("538")
    press(words.UNDO)
    go_on("simulate")
    press(RUN(n=100))
    go_on("pool")
    type_in(words.GROUP_NUMBER, 3)
    assert read_code(pupil.find("status", RESULT_CODE).inner_text()).entry.tally == TrialTally(2, 1)
    go_on("explain")
    type_in(words.ANSWER_NUMBER, ClassLink(class_number=5).answer_number(lesson))
    pupil.find("textbox", words.ANSWER_NUMBER).wait_for(state="detached")
    go_on("check")
    for number, question in enumerate(lesson.questions()):
        press(question.right.answer, within=page.get_by_role("group").nth(number))
    pupil.see(COMPLETE)
    assert not found + faults(page, [SMALL_PHONE])

    press(PLAY_POSITION)
    wait_for_game(page)
    moves, question = ([step.move for step in game.history] for game in (saved_game(page), lesson.game()))
    assert moves == question
    pupil.press(BACK_TO_LESSON, "link")
    pupil.see(COMPLETE)


@pytest.mark.slow
def test_the_lab_compares_saves_and_plays_a_house_rule(open_page):
    pupil = Reader(open_page("#/lab", viewport=SMALL_PHONE, **QUICK))
    pupil.find("slider", JumanjiRules.labels["doom_slots"]).fill("3")
    pupil.see("usually 10")
    for higher in pupil.find("button", HIGHER).all():
        higher.click()
    pupil.press(COMPARE(games=500))
    pupil.page.get_by_text(re.compile(r"^\d{2,} games each")).wait_for()
    pupil.press(words.STOP)
    pupil.see("everyone loses: it went up")
    assert not faults(pupil.page, [SMALL_PHONE])
    with pupil.page.expect_download() as download:
        pupil.press(SAVE_EDITION)
    assert tomllib.loads(download.value.path().read_text("utf-8"))["doom_slots"] == 3
    pupil.press(PLAY_RULES)
    wait_for_game(pupil.page)
    assert saved_game(pupil.page).view().edition.doom_slots == 3


def test_the_list_of_lessons_needs_no_python(open_page):
    never_starts = "window.Worker = class extends EventTarget { postMessage() {} terminate() {} };"
    reader = Reader(open_page("#/lessons", init_script=never_starts))
    for kind in lessons.every():
        expect(reader.find("link", kind.title)).to_have_attribute("href", f"#/lessons/{kind.name}")
