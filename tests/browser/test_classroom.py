"""Lessons, pooling, sheets and the lab in the built site."""

import io
import re
import tomllib
from functools import partial
from random import Random

import pytest
from openpyxl import Workbook
from playwright.sync_api import expect

from access import misfits, violations
from browsing import LAPTOP
from layout import SIZES, faults_at
from live_site import DEVICE, OwnRelay
from oddsboard.classroom import lessons, words
from oddsboard.classroom.class_game.together import (
    OPEN_VOTING,
    PLAY_WINNER,
    SHOW_ODDS,
    THE_VOTE,
    VOTE_BY_DEVICE,
)
from oddsboard.classroom.class_game.vote import CLOSED, WATCH
from oddsboard.classroom.handing_in import RESULT_CODE
from oddsboard.classroom.lab.page import COMPARE, COMPARE_MORE, HIGHER, PLAY_RULES, SAVE_EDITION, SHARE
from oddsboard.classroom.link import ClassLink
from oddsboard.classroom.live_class.group import LIVE_AS
from oddsboard.classroom.live_class.teacher import GO_LIVE, LIVE_COUNT, MOVE_TO, START
from oddsboard.classroom.overview import LESSONS_TITLE
from oddsboard.classroom.parts import THE_LINK
from oddsboard.classroom.projector import words as presenter_words
from oddsboard.classroom.projector.entry import (
    ADD_TABLE,
    EXPORT,
    KEEP_BOTH,
    PASTE_HOW,
    PASTE_TABLE,
    TYPE_HERE,
    UPLOAD,
)
from oddsboard.classroom.projector.page import ENTER_RESULTS, PREDICTIONS_CALLED, QR_CODE, SHOW_EXACT
from oddsboard.classroom.projector.slides import MEDIAN_PREDICTION
from oddsboard.classroom.projector.table_review import ANOTHER_TABLE, COUNT_ROW, TAKE_TABLE
from oddsboard.classroom.pupil.page import COMPLETE, MORE_LESSONS, PLAY_POSITION
from oddsboard.classroom.pupil.rolling import ROLL_ON_SCREEN, TRIALS_OF, TRY_IT
from oddsboard.classroom.pupil.simulation import RUN
from oddsboard.classroom.results.codes import Code, read_code
from oddsboard.classroom.tally import GroupResult, Said, TrialTally
from oddsboard.classroom.teacher.carrying import SAVE_FILE
from oddsboard.classroom.teacher.classes_page import OPEN_FILE, TOGETHER, UNDERSTOOD
from oddsboard.classroom.teacher.naming import CLASS_NAME, NEW_CLASS
from oddsboard.classroom.teacher.packs import PACKS
from oddsboard.classroom.teacher.page import EXACT_VALUES, LANGUAGE, WHICH_CLASS
from oddsboard.engine.text import Text, say
from oddsboard.jumanji.house_rules import JumanjiRules
from oddsboard.screen import words as screen_words
from oddsboard.screen.menu import BACK_TO_LESSON
from playing import answered, fix_chance, saved_game, wait_for_game

SMALL_PHONE, PROJECTOR = (360, 640), (1280, 720)
LANGUAGES = ["en", "ko"]


@pytest.fixture
def open_page(open_page):
    """Saving the site for offline use would take longer than most of these visits."""
    return partial(open_page, service_workers="block")


class Reader:
    """Someone who finds controls by their role and their name in one language."""

    def __init__(self, page, language="en", touch=False):
        self.page, self.language, self.touch = page, language, touch

    def find(self, role, name, within=None):
        return (within or self.page).get_by_role(role, name=say(name, self.language), exact=True)

    def press(self, name, role="button", within=None):
        control = self.find(role, name, within)
        control.tap() if self.touch else control.click()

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

    def simulate(self, *batches):
        """Run these batches, and give the tally that the page shows."""
        self.step("simulate")
        for batch in batches:
            self.press(RUN(n=batch))
        shown = self.page.locator(".figures").get_by_text(re.compile(f"/{sum(batches):,}$")).inner_text()
        return TrialTally(sum(batches), int(shown.split("/")[0].replace(",", "")))

    def code(self, group):
        self.step("pool")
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


def plotted(page, name):
    """The y values of each glyph of a Bokeh plot, as the browser has them."""
    script = """(name) => Bokeh.documents.flatMap((doc) => [...doc.all_models]).findLast((model) => model.name === name)
        ?.renderers.map((renderer) => Array.from(renderer.data_source.data.y ?? []))"""
    return page.wait_for_function(script, arg=name).json_value()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("language", "phone", "batches"),
    [("en", False, (1, 10_000)), ("ko", True, (10, 100))],
)
def test_every_lesson_from_prediction_to_the_game(open_page, language, phone, batches):
    page = open_page("#/lessons", locale=language, touch=phone, viewport=SMALL_PHONE if phone else LAPTOP)
    pupil, rng = Reader(page, language, touch=phone), Random(1)
    for kind in lessons.every():
        lesson = kind()
        pupil.press(lesson.title, "link")
        if phone:
            pupil.press(TRY_IT)
            expect(page.locator(".tray > span").first).to_be_visible()
        pupil.predict(lesson)
        by_hand = pupil.roll(lesson, 1, rng)

        simulated = pupil.simulate(*batches)
        assert abs(simulated.mean - lesson.value()) < 3 * lesson.most_per_trial / simulated.trials**0.5
        observed, *beside = plotted(page, "outcomes")
        assert sum(
            map(float.__mul__, map(float, observed), map(lesson.score, lesson.exact))
        ) == pytest.approx(simulated.mean)
        claimed = pytest.approx([float(chance) for chance in lesson.claimed().values()])
        assert beside == ([claimed] if lesson.claim_label else [])
        expect(page.locator("[data-plot] canvas").first).to_be_visible()
        assert not misfits(page)
        assert [entry.tally for entry in read_code(pupil.code(7)).entries] == [by_hand, simulated]

        pupil.step("explain")
        pupil.see(lesson.explanation()[0])
        assert not misfits(page) + violations(page)
        pupil.step("check")
        for number, question in enumerate(lesson.questions()):
            pupil.press(question.right.answer, within=page.get_by_role("group").nth(number))
        pupil.see(COMPLETE)

        pupil.press(PLAY_POSITION)
        wait_for_game(page)
        moves, question = ([step.move for step in game.history] for game in (saved_game(page), lesson.game()))
        assert moves == question
        pupil.press(BACK_TO_LESSON, "link")
        pupil.press(MORE_LESSONS, "link")


@pytest.mark.slow
def test_a_class_of_separate_browsers_pools_into_one_projector(open_page):
    teacher = Reader(open_page("#/teach/search", viewport=PROJECTOR))
    teacher.find("combobox", LANGUAGE).select_option("ko")
    teacher.find("combobox", EXACT_VALUES).select_option("hidden")
    teacher.find("slider", JumanjiRules.labels["rolls"]).fill("3")
    field = teacher.find("textbox", THE_LINK)
    expect(field).to_have_value(re.compile("lang=ko.*exact=hidden.*rolls=3"))
    address, lesson = field.input_value(), lessons.named("search")({"rolls": 3})
    teacher.press(words.PROJECTOR, "link")
    teacher.language = "ko"

    by_hand, simulated, paths = [], [], []
    for group in (2, 3):
        pupil = Reader(open_page(address), "ko")
        pupil.predict(lesson)
        by_hand.append(pupil.roll(lesson, 4, Random(group // 2)))
        simulated.append(pupil.simulate(100))
        paths.append(plotted(pupil.page, "running")[1])
        code = pupil.code(group)
        teacher.type_lines(code)
        if group < 3:
            pupil.page.close()
    assert by_hand[0] == by_hand[1]
    assert paths[0] != paths[1]

    other = Code(1, 0, GroupResult("4", "hand", TrialTally(20, 7)))
    typo = ("2" if code[0] != "2" else "3") + code[1:]
    for line, cause in ((typo, "오타"), (other, "다른 수업"), (code, "이미")):
        teacher.type_lines(line)
        teacher.see(cause)
    teacher.page.reload()
    teacher.expect_class(True, TrialTally.sum(by_hand))
    teacher.expect_class(False, TrialTally.sum(simulated))
    _, pooled, *_, groups = plotted(teacher.page, "class-False")
    assert groups == pytest.approx([tally.mean for tally in simulated])
    assert pooled[-1] == pytest.approx(TrialTally.sum(simulated).mean)

    teacher.press(SHOW_EXACT, "switch")
    teacher.see("37/64")
    pupil.step("explain")
    pupil.submit(words.ANSWER_NUMBER, teacher.page.get_by_text(words.ANSWER_NUMBER.ko).inner_text()[-3:])
    pupil.see("37/64")


def test_two_classes_are_prepared_at_home_taught_at_school_and_read_about_at_home(open_page):
    def carry(source, target, news):
        with source.page.expect_download() as download:
            source.press(SAVE_FILE)
        target.page.get_by_label(OPEN_FILE.en).set_input_files(download.value.path())
        target.see(news)

    home = Reader(open_page("#/teach/seven"))
    home.find("textbox", CLASS_NAME).press_sequentially("2-1 Owls")
    home.press(NEW_CLASS)
    expect(home.find("textbox", CLASS_NAME)).to_have_value("")
    home.find("textbox", CLASS_NAME).press_sequentially("2-2 Foxes")
    expect(home.find("combobox", WHICH_CLASS)).to_contain_text("2-2 Foxes")
    home.press(PACKS["pupils"], "link")
    expect(home.page.locator(".sheet").first).to_contain_text("2-2 Foxes")
    home.go("classes")

    school = Reader(open_page("#/classes", viewport=PROJECTOR))
    carry(home, school, "New classes: 2")
    for place, (name, answers) in enumerate([("2-1 Owls", (2, 0, 0)), ("2-2 Foxes", (2, 1, 0))]):
        school.find("link", "Prepare").nth(place).click()
        school.press(words.PROJECTOR, "link")
        school.see(name)
        results = (GroupResult(group, "hand", TrialTally(36, 6), Said(9, answers)) for group in "123")
        school.type_lines(*(Code(2, 0, result) for result in results))
        school.expect_class(True, TrialTally(108, 18))
        school.go("classes")
    carry(school, home, "Lessons with new results: 2")

    report = home.find("table", lessons.named("seven").title)
    expect(report.get_by_role("columnheader")).to_have_text(["Question", "2-1 Owls", "2-2 Foxes"])
    second = report.get_by_role("row").filter(has_text="a total of 4").get_by_role("cell")
    expect(second).to_contain_text(["3 of 3 right at first", re.compile("0 of 3 right at first.*3 chose")])


@pytest.mark.slow
def test_a_live_lesson_from_the_presenter(open_page, site_folder, tmp_path):
    lesson = lessons.named("seven")()
    question = lesson.questions()[1]

    def slide(name):
        teacher.press(presenter_words.SECTIONS[name])
        return teacher.find("group", presenter_words.SECTIONS[name])

    with OwnRelay(site_folder, tmp_path) as relay:
        teacher = Reader(open_page(f"{relay.site}#/teach/seven", viewport=PROJECTOR, **DEVICE))
        projector = teacher.page
        teacher.press(words.PROJECTOR, "link")
        teacher.press(GO_LIVE)
        teacher.press(START)
        address = projector.get_by_text(re.compile("live=")).inner_text()
        code = address.rpartition("=")[2]

        pupils, tallies = [], []
        for group, (way, guess) in enumerate(
            [(address, 9), (address, 50), (f"{relay.site}#/live/1/{code}", 50)], 1
        ):
            pupils.append(pupil := Reader(open_page(way, **DEVICE)))
            pupil.see(LIVE_AS(group=group))
            pupil.submit(lesson.question(), str(guess))
            tallies.append(pupil.roll(lesson, 2, Random(group)))
        expect(slide("predictions").get_by_role("img")).to_have_accessible_name("3 predictions: 9, 50, 50")

        projector.reload()
        pupils[0].press(ROLL_ON_SCREEN)
        pupils[0].see(TRIALS_OF(done=3, aim=lesson.hand_trials))
        simulated = pupils[0].simulate(100)
        by_hand = pupils[0].code(1)
        total = TrialTally.sum([read_code(by_hand).entry.tally, *tallies[1:]])
        slide("results")
        teacher.expect_class(True, total)
        teacher.expect_class(False, simulated)
        teacher.type_lines(by_hand, by_hand)
        teacher.see("already in")
        projector.keyboard.press("PageDown")
        teacher.see("7 trials of the live groups")
        assert plotted(projector, "outcomes-True")[0][7 - 2] == pytest.approx(total.mean)

        teacher.press(LIVE_COUNT(count=3))
        teacher.press(MOVE_TO(step=words.STEP_NAMES["check"]))
        faults = misfits(projector) + violations(projector)
        projector.keyboard.press("Escape")
        for pupil, answers in zip(pupils, (["1/11", "3/36"], ["1/11"], ["3/36"]), strict=True):
            for answer in answers:
                pupil.press(answer)
        options = slide("quiz").get_by_role("listitem")
        for _ in range(3):
            projector.keyboard.press("ArrowRight")
        teacher.see(question.right.why)
        expect(options.filter(has_text="1/11")).to_contain_text("2 groups")
        expect(options.filter(has_text="3/36")).to_contain_text("1 group")
        assert not faults + faults_at(projector, [PROJECTOR, (1180, 820)])


@pytest.mark.slow
def test_a_class_votes_on_a_choice_and_then_sees_the_odds(open_page, site_folder, tmp_path):
    with OwnRelay(site_folder, tmp_path) as relay:
        teacher = Reader(open_page(f"{relay.site}#/classes", viewport=PROJECTOR, **DEVICE))
        teacher.press(NEW_CLASS)
        fix_chance(teacher.page)
        teacher.press(TOGETHER(game="Jumanji"), "link")
        teacher.press(VOTE_BY_DEVICE)
        teacher.press(OPEN_VOTING)
        address = teacher.page.get_by_text(re.compile("live=")).inner_text()
        pupil = Reader(open_page(address, viewport=SMALL_PHONE, **DEVICE))
        pupil.see(WATCH)
        teacher.page.keyboard.press("Escape")
        ballot = teacher.find("region", THE_VOTE)
        move = teacher.page.locator(".choices [data-send^='[\"act\"']").first
        while move.wait_for() or not ballot.count():
            move.click()
            answered(teacher.page)
        choice = pupil.page.get_by_role("group").get_by_role("button").last
        choice.click()
        expect(ballot).to_contain_text(choice.inner_text())
        assert not [
            fault for page in (pupil.page, teacher.page) for fault in misfits(page) + violations(page)
        ]
        expect(teacher.page.locator(".choices")).not_to_contain_text("%")
        teacher.press(SHOW_ODDS)
        expect(teacher.page.locator(".choices")).to_contain_text("%")
        pupil.see(CLOSED)
        teacher.press(PLAY_WINNER)
        expect(teacher.find("switch", screen_words.ODDS)).not_to_be_checked()


@pytest.mark.slow
def test_forty_groups_and_a_spreadsheet_fit_the_projector_and_export(open_page):
    teacher = Reader(open_page("#/teach/curse/class", viewport=PROJECTOR, locale="ko"), "ko")
    page = teacher.page
    teacher.type_lines(
        *(Code(1, 0, GroupResult(str(n), "hand", TrialTally(40, n % 20))) for n in range(1, 41)), "oops"
    )
    teacher.expect_class(True, TrialTally(1600, 380))
    teacher.see("oops")
    assert page.evaluate("document.documentElement.scrollHeight") <= PROJECTOR[1]

    teacher.press(PASTE_TABLE)
    table = "1반 결과\n\n모둠\t방법\t시행 횟수\t성공 횟수\n=1+1\t모의실험\t１００\t22\n호랑이\t모의실험\t100\t{}\n"
    teacher.find("textbox", PASTE_HOW).fill(table.format("많이"))
    teacher.press(ADD_TABLE)
    teacher.see("5행")
    teacher.find("checkbox", COUNT_ROW(row=4)).uncheck()
    teacher.see("직접 뺐습니다")
    teacher.press(ANOTHER_TABLE)
    expect(teacher.find("textbox", PASTE_HOW)).to_have_value(table.format("많이"))
    upload = {"name": "1반.csv", "mimeType": "text/csv", "buffer": table.format(31).encode("cp949")}
    page.get_by_label(UPLOAD.ko).set_input_files(upload)
    teacher.see("1행: 뺐습니다")
    teacher.press(TAKE_TABLE)
    teacher.expect_class(False, TrialTally(200, 53))

    with page.expect_download() as download:
        teacher.press(EXPORT)
    rows = download.value.path().read_bytes().decode("utf-8").split("\r\n")
    assert rows[0].startswith("\ufeff모둠,")
    assert [row.split(",")[0] for row in rows[40:43]] == ["40", "'=1+1", "호랑이"]

    book, file = Workbook(), io.BytesIO()
    for row in (["Who", "How", "Good", "Goes"], ["Owls", "simulated", 30, 100]):
        book.active.append(row)
    book.save(file)
    teacher.press(PASTE_TABLE)
    upload = {"name": "a.xlsx", "mimeType": "application/octet-stream", "buffer": file.getvalue()}
    page.get_by_label(UPLOAD.ko).set_input_files(upload)
    page.get_by_role("combobox", name="Good").select_option("misses")
    teacher.see("70 / 100")
    teacher.press(TAKE_TABLE)
    teacher.expect_class(False, TrialTally(300, 123))


@pytest.mark.slow
def test_a_lesson_by_keyboard_alone(open_page):
    page = open_page("#/lessons")
    pupil, lesson, keys = Reader(page), lessons.named("seven")(), page.keyboard

    def tab_to(control):
        control.wait_for()
        for _ in range(40):
            if control.evaluate("(element) => element.matches(':focus')"):
                return
            keys.press("Tab")
        pytest.fail(f"Tab never reaches {control}")

    def press(name, role="button", within=None):
        tab_to(pupil.find(role, name, within))
        keys.press("Enter")

    def go_on(step):
        press(words.NEXT(step=words.STEP_NAMES[step]))
        expect(pupil.find("heading", words.STEP_TITLES[step])).to_be_focused()

    press(lesson.title, "link")
    tab_to(pupil.find("textbox", lesson.question()))
    keys.type("20\n")
    expect(pupil.find("heading", words.STEP_TITLES["roll"])).to_be_focused()
    keys.type("34666")
    press(words.UNDO)
    expect(page.locator("[aria-live]").get_by_text("Total: 7. Sevens: 1 in 1 trial")).to_be_attached()
    go_on("simulate")
    press(RUN(n=100))
    go_on("pool")
    tab_to(pupil.find("textbox", words.GROUP_NUMBER))
    keys.type("3\n")
    pupil.see("Sevens: 1 in 2 trials")
    go_on("explain")
    go_on("check")
    for number, question in enumerate(lesson.questions()):
        press(question.right.answer, within=page.get_by_role("group").nth(number))
    pupil.see(COMPLETE)
    page.reload()
    pupil.see(COMPLETE)


def compare(reader, games):
    for group in reader.page.get_by_role("group").filter(has=reader.find("button", HIGHER)).all():
        reader.press(HIGHER, within=group)
    expect(reader.find("button", COMPARE(games=games))).to_be_enabled()
    reader.press(COMPARE(games=games))


def test_the_lab_compares_saves_and_plays_a_house_rule(open_page):
    pupil = Reader(open_page("#/lab"))
    pupil.find("slider", JumanjiRules.labels["doom_slots"]).fill("3")
    pupil.see("usually 10")
    compare(pupil, 500)
    pupil.see("everyone loses: it went up")
    with pupil.page.expect_download() as download:
        pupil.press(SAVE_EDITION)
    assert tomllib.loads(download.value.path().read_text("utf-8"))["doom_slots"] == 3
    pupil.press(PLAY_RULES)
    wait_for_game(pupil.page)
    assert saved_game(pupil.page).view().edition.doom_slots == 3


def screens(reader):
    """Brings up each of the classroom's screens, and yields its name."""
    page, lesson, query = reader.page, lessons.named("loaded")(), "?v=1&class=5&exact=hidden"

    def unfold():
        for summary in page.locator(".stage details:not([open]) > summary").all()[::-1]:
            summary.click()

    def dialogs(*openers):
        for opener in openers:
            reader.press(opener)
            page.get_by_role("dialog").wait_for()
            yield say(opener, "en")
            page.keyboard.press("Escape")
            page.get_by_role("dialog").wait_for(state="detached")

    reader.find("heading", LESSONS_TITLE).wait_for()
    yield "list"
    reader.go(f"lessons{query}")
    reader.find("heading", LESSONS_TITLE).wait_for()
    yield "list under a link"
    reader.press(lesson.title, "link")
    reader.submit(lesson.question(), "?")
    page.get_by_role("alert").wait_for()
    yield "predict"
    reader.predict(lesson)
    reader.roll(lesson, 2, Random(1))
    unfold()
    yield "roll"
    reader.simulate(100)
    yield "simulate"
    reader.code(1)
    yield "pool"
    reader.step("explain")
    yield "locked"
    reader.submit(words.ANSWER_NUMBER, ClassLink(class_number=5).answer_number(lesson))
    reader.see(lesson.explanation()[0])
    yield "explain"
    reader.step("check")
    for number, question in enumerate(lesson.questions()):
        choice = question.right if number else next(c for c in question.choices if c != question.right)
        reader.press(choice.answer)
    reader.see(choice.why)
    yield "check"
    yield from dialogs(words.START_AGAIN)

    reader.go(f"teach/loaded{query}")
    reader.press(NEW_CLASS)
    reader.find("combobox", WHICH_CLASS).wait_for()
    unfold()
    yield "teacher"
    reader.press(words.PROJECTOR, "link")
    reader.find("img", words.QR_OF_LINK).wait_for()
    yield "projector, empty"
    reader.press(SHOW_EXACT, "switch")
    reader.type_lines("1 40 5", "2 40 9", "2 40 8")
    reader.see(KEEP_BOTH)
    yield "projector"
    yield from dialogs(PASTE_TABLE, words.GROUPS, QR_CODE)
    for section, name in presenter_words.SECTIONS.items():
        reader.press(name)
        reader.find("group", name).wait_for()
        if section == "predictions":
            reader.submit(PREDICTIONS_CALLED, "20 20 35")
            reader.see(MEDIAN_PREDICTION)
        elif section in ("results", "explanation", "quiz"):
            page.keyboard.press("PageDown")
            page.wait_for_url(re.compile(f"{section}/[23]"))
        yield f"presenter, {section}"
    reader.go("classes")
    reader.see(UNDERSTOOD)
    yield "classes"

    for route in (
        *(f"teach/back/{sheet}" for sheet in words.SHEETS),
        "teach/duel/worksheet",
        "dice",
        "lab/city",
    ):
        reader.go(route)
        yield route
    reader.go("lab")
    compare(reader, 500)
    reader.find("button", COMPARE_MORE(games=500)).wait_for()
    unfold()
    yield "lab"
    yield from dialogs(SHARE)


@pytest.mark.parametrize(("language", "viewport"), [("en", SMALL_PHONE), ("ko", LAPTOP)])
@pytest.mark.slow
def test_every_screen_passes_axe_in_both_themes_and_fits(open_page, language, viewport):
    page = open_page("#/lessons", locale=language, viewport=viewport, reduced_motion=True)
    faults = []
    for name in screens(Reader(page, language)):
        faults += [f"{name}: {fault}" for fault in misfits(page) + faults_at(page, SIZES[::2])]
        for theme in ("dark", "light"):
            page.emulate_media(color_scheme=theme)
            faults += [f"{name}, {theme}: {fault}" for fault in violations(page)]
    assert not faults, "\n".join(faults)


@pytest.mark.slow
@pytest.mark.parametrize(("language", "paper"), [("en", "Letter"), ("ko", "A4")])
def test_every_sheet_prints_on_its_pages(open_page, language, paper):
    teacher = Reader(open_page("#/lessons", locale=language), language)
    wanted = {"dice": 2} | {
        f"teach/{kind.name}/{pack}?exact=hidden&city=hidden&class=5": pages
        for kind in lessons.every()
        for pack, pages in (("pupils", 3), ("teacher", 4))
    }
    printed = {}
    for route in wanted:
        teacher.go(route)
        teacher.page.locator(".sheet").first.wait_for()
        pdf = teacher.page.pdf(format=paper, margin=dict.fromkeys(("top", "right", "bottom", "left"), "10mm"))
        printed[route] = len(re.findall(rb"/Type\s*/Page\b", pdf))
    assert printed == wanted


def test_the_list_of_lessons_needs_no_python(open_page):
    never_starts = "window.Worker = class extends EventTarget { postMessage() {} terminate() {} };"
    reader = Reader(open_page("#/lessons", init_script=never_starts))
    for kind in lessons.every():
        expect(reader.find("link", kind.title)).to_have_attribute("href", f"#/lessons/{kind.name}")
