"""A guess about a table is never silent, and the best guess is right for the shapes that teachers keep."""

import csv
import datetime
import io
import random
import re
import zipfile

import pytest
from openpyxl import Workbook

from oddsboard import OddsboardError
from oddsboard.classroom import lessons
from oddsboard.classroom.results import tables
from oddsboard.classroom.results.codes import Code
from oddsboard.classroom.results.export import write_table
from oddsboard.classroom.results.pool import Pool
from oddsboard.classroom.results.tables import read_table
from oddsboard.classroom.tally import GroupResult, TrialTally
from oddsboard.cli import main

CURSE = lessons.named("curse")()
HEAD = "Team,Rolls,Hits\n"
TWO = HEAD + "Foxes,30,8\nCrows,30,5\n"

# A table, its trials and count, and what must be said of it.
SHAPES = {
    "running total": (
        "조,시행,성공,상대도수\n1,30,8,0.27\n2,30,5,0.17\n다 합쳐,60,13,0.22",
        60,
        13,
        "Row 4: .*sum",
    ),
    "total first": (HEAD + "Everyone,60,13\nFoxes,30,8\nCrows,30,5", 60, 13, "Row 2: .*sum"),
    "total in the middle": (HEAD + "Foxes,30,8\nUs,60,13\nCrows,30,5", 60, 13, "Row 3: .*sum"),
    "subtotals": (
        TWO + "Left,60,13\nBees,10,1\nAnts,10,2\nRight,20,3\nRoom,80,16",
        80,
        16,
        "Rows 4 and 7–8: Left out",
    ),
    "a total after each": (TWO + "So far,60,13\nBees,10,1\nSo far,70,14", 70, 14, "Rows 4 and 6"),
    "numbered like a total": (HEAD + "1,30,8\n2,30,5\n3,60,13", 120, 26, "Row 4: Counted .*sum"),
    "example": (HEAD + "e.g.,12,4\n1,30,8\n2,30,5\nTogether,60,13", 60, 13, "(?s)Row 2: .*example.*Row 5"),
    "example in the sum": (
        HEAD + "(예시),12,4\n1,30,8\n2,30,5\n합계,72,17",
        60,
        13,
        "Row 5: .*add up to 60 trials",
    ),
    "a group called Mean": (TWO + "Mean,30,11", 90, 24, "Row 4: Counted"),
    "a pupil called Max": (TWO + "Max,30,2", 90, 15, "Row 4: Counted"),
    "statistics": (TWO + "Bees,30,2\nMean,30,5\nMax,30,8\nAll,90,15", 90, 15, "Rows 5–7: Left out"),
    "above the headings": ("Bees,30,2\n" + TWO, 60, 13, "Row 1: Left out"),
    "a date above them": ("Term,2026,2\n" + TWO, 60, 13, "Row 1: Left out"),
    "a second round": (
        "Team,Rolls,Hits,Rolls 2,Hits 2\nA,30,8,10,1",
        30,
        8,
        "left out: 'Rolls 2' and 'Hits 2'",
    ),
    "absent": (TWO + "Bees,ill,-", 60, 13, "Row 4: .*no result"),
    "open quote": ('Team,Rolls,Hits,Note\nA,30,8,"wow\nB,30,5,so\nC,30,2,so', 90, 15, ""),
    "two open quotes": ('Team,Rolls,Hits,Note\nA,30,8,"wow\nB,30,5,so\nC,30,2,"so"\nD,10,1,5"', 100, 16, ""),
    "ditto notes": ('Team,Rolls,Hits,Note\nA,30,8,ok\nB,30,5,"\nC,30,2,"\n', 90, 15, ""),
    "ditto trials": (HEAD + 'A,30,8\nB,",5\nC,",2\nD,〃,"', 120, 17, ""),
    "a note of two lines": ('Team,Note,Rolls,Hits\nA,"fell off,\ntwice",30,8\nB,,30,5', 60, 13, ""),
    "a form": (
        "Timestamp,Your team?,How many people in your group?,How many rolls did your group make?,"
        "How many did you predict?,How many rolls broke the curse?\n1/2/2026 9:00,Team 4,3,30,10,8",
        *(30, 8, "'How many rolls broke the curse.*Successes"),
    ),
    "a Korean form": (
        "시각,모둠 번호를 쓰세요,몇 번 던졌나요?,저주가 몇 번 풀렸나요?\n9:00,4조,30,8",
        30,
        8,
        "Read",
    ),
    "fractions": ("Team,Score\nA,8/30\nB,5 of 30\nC,10번 중 2번\nTotal,15/70", 70, 15, "Row 5"),
    "rounded rates": ("Team,Rolls,Hits (%)\nA,30,26.7\nB,30,17", 60, 13, "Rate"),
    "shares": ("모둠,시행 횟수,상대도수\n1,30,0.267\n2,30,1/6", 60, 13, "Rate"),
    "aligned": ("Team       Rolls  Hits\nRed foxes  30     8\nCrows      30     5", 60, 13, ""),
    "single spaces": ("Team Rolls Hits\nFoxes 30 8\nCrows 30 5", 60, 13, ""),
    "sideways": ("Monday\n,Foxes,Crows,Total\nRolls,30,30,60\nHits,8,5,13", 60, 13, "Column D: .*sum"),
    "classes": ("Class,Team,Rolls,Hits\n7A,1,30,8\n,2,30,5\n,소계,60,13\n7B,1,30,8", 90, 21, "Row 4"),
    "pupils": (
        "모둠,이름,시행,성공\n1,가,10,2\n,나,10,3\n2,다,10,1\n,모두,30,6",
        30,
        6,
        "(?s)added up.*Row 5",
    ),
    "rolls in columns": ("1모둠,2모둠\n8,1\n5,2\n3,5\n4,", 7, 3, "One trial"),
    "numbered rolls": ("Roll,Foxes,Crows\n1,8,1\n2,5,2\n3,3,5", 6, 3, "One trial"),
    "rolls in rows": ("Team,Roll 1,Roll 2,Roll 3\nFoxes,O,X,X\nCrows,8,5,1", 6, 3, "One trial"),
    "faces": (
        "Team,1,2,3,4,5,6,7,8,Total\nA,1,1,1,1,2,1,,3,10\nB,0,2,2,2,1,1,1,1,10",
        20,
        7,
        "Times this came",
    ),
    "a quiz's marks": (
        "Score,Your team?,How many rolls?,How many broke it?\n4 / 5,A,30,8\n1 / 5,B,30,5",
        60,
        13,
        "left out: 'Score'",
    ),
    "predictions": (
        "조,시행 횟수,성공 횟수(예측),결과값\n1,30,15,8\n2,30,9,5",
        60,
        13,
        "left out: '성공 횟수.예측",
    ),
    "running totals": (
        "Team,Rolls so far,Hits (cumulative)\nA,30,8\nB,60,13\nC,70,13",
        70,
        13,
        "Trials so far",
    ),
    "running totals beside counts": (
        "조,누적 시행,누적 성공,시행,성공\n1,30,8,30,8\n2,60,13,30,5",
        60,
        13,
        "left out",
    ),
    "numbered trials": ("Trial,Pupil,Hit\n1,Al,0\n2,Bo,1\n3,Al,1\n4,Bo,0", 4, 2, "Trials so far"),
    "two rows of headings": (
        "Team,Simulated,,By hand,\n,Rolls,Hits,Rolls,Hits\nA,500,120,30,8",
        30,
        8,
        "left out: 'Simulated Rolls'",
    ),
    "a wrong total": (TWO + "Total,60,14", 60, 13, "Row 4: .*add up to 60 trials and a count of 13"),
    "twice the same": ("Name,n,k,Name,n,k\nA,30,8,B,30,5", 30, 8, "Columns left out"),
    "one result, handed in twice": ("Name,Team,Rolls,Hits\nA,1,30,8\nB,1,30,8", 60, 16, "all alike"),
    "no headings": ("1,30,8\n2,30,5", 60, 13, "'B' as “Trials”"),
    "faces in rows": (
        "Face,Foxes\n" + "".join(f"{n},{n}\n" for n in range(1, 9)) + "Sum,36",
        36,
        13,
        "Times this came",
    ),
}


def workbook(**sheets):
    book, file = Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
        for cell in (cell for row in sheet for cell in row if isinstance(cell.value, float)):
            cell.number_format = "0.0%"
    book.save(file)
    return file.getvalue()


def as_workbook(text):
    rows = csv.reader(io.StringIO(text))
    return workbook(Sheet=[[int(cell) if cell.isdecimal() else cell or None for cell in row] for row in rows])


def pasted(site, table, route="teach/curse/class"):
    return paste(site.open(route), table)


def offer(tab, table):
    return tab.enter().click("Paste a table").send("paste", {"table": table})


def paste(tab, table):
    """Offer a table, and accept the guess if there is one."""
    tab = offer(tab, table)
    return tab.click("Add these results") if "Add these results" in tab.text else tab


def offered(site, table, route="teach/curse/class"):
    return offer(site.open(route), table)


def uploaded(site, data):
    return (
        site.open("teach/curse/class")
        .enter()
        .click("Paste a table")
        .upload(re.compile("Open"), "a.xlsx", data)
    )


def total(tab):
    return tab.page.inbox.pool.total(True)


@pytest.mark.parametrize("shape", SHAPES)
def test_the_projector_and_the_command_agree_on_every_shape(shape, site, tmp_path, capsys, monkeypatch):
    table, trials, hits, said = SHAPES[shape]
    tab = offered(site, table)
    assert total(tab) == TrialTally()
    assert f"{hits} in {trials} trials" in tab.text
    assert total(tab.click("Add these results")) == TrialTally(trials, hits)
    assert total(paste(tab, table)) == TrialTally(trials, hits)
    assert not tab.page.inbox.refusals

    monkeypatch.setenv("LANGUAGE", "en")
    (tmp_path / "class").write_bytes(table.encode())
    assert main(["check", str(tmp_path / "class"), "--lesson", "curse"]) == 0
    printed = capsys.readouterr().out
    assert f"{trials} trials, a count of {hits} " in printed
    assert "read by a guess" in printed
    assert re.search(said, printed)


OURS = "Group,Trials,Successes\n1,12,2\n2,12,2\n"


@pytest.mark.parametrize(
    "table",
    [
        OURS,
        "모둠\t방법\t시행 횟수\t저주가 풀린 횟수\n1\t직접 굴림\t24\t4",
        str(Code(1, 0, GroupResult("1", "hand", TrialTally(24, 4)))),
        write_table(Pool.of([GroupResult("Total", "hand", TrialTally(24, 4))]), CURSE, "ko"),
    ],
)
def test_a_table_that_needs_no_guess_goes_straight_in(site, table):
    assert total(offered(site, table)) == TrialTally(24, 4)


@pytest.mark.parametrize(
    ("table", "shown"),
    [
        (OURS + "3,24,4", "Row 4: Counted as group '3', though it may only sum up"),
        (OURS + "Owls,24,4", "Row 4: Left out"),
        (OURS + "3,,", "Row 4: Left out"),
        ("Monday\n" + OURS, "Row 1: Left out"),
        ("Group,Trials,Successes,Extra\n1,12,2,5", "Column left out: 'Extra'"),
        ("Group,Trials,Successes\n1,12,2\n2,24,5\n3,36,6", "running totals"),
        (OURS.replace("Successes", "Successes (of 100)"), "4 in 24"),
        (OURS.replace("Successes", "Successes %").replace(",2\n", ",25\n"), "6 in 24"),
        (OURS.replace("Successes", "Sevens"), "4 in 24"),
        (OURS.replace("Trials", "Trials (computer)"), "Simulated: 2 groups"),
    ],
)
def test_any_other_waits_for_the_teacher(site, table, shown):
    tab = offered(site, table)
    assert not tab.page.inbox.pool.entries
    assert shown in tab.text


def test_a_simulation_is_pooled_as_one_unless_the_teacher_says_otherwise(site):
    tab = pasted(site, "Team,Rolls (simulated),Hits (simulated)\nA,5000,1240")
    assert (total(tab), tab.page.inbox.pool.total(False)) == (TrialTally(), TrialTally(5000, 1240))
    tab.click("Check the table").send("review", "method", 0, "hand").click("Add these results")
    assert (total(tab), tab.page.inbox.pool.total(False)) == (TrialTally(5000, 1240), TrialTally())


@pytest.mark.parametrize(
    "shape", [name for name, (text, *_) in SHAPES.items() if "," in text and '"' not in text]
)
def test_a_workbook_gives_what_its_text_gives(shape):
    table = SHAPES[shape][0]
    assert read_table(as_workbook(table), Pool(), CURSE).pool == read_table(table, Pool(), CURSE).pool


def test_every_row_of_a_shuffled_table_is_counted_or_named():
    rng = random.Random(1)
    extras = ["Total,{t},{h}", "Both,{t},{h}", "Example,9,9", "Ill,,", "Mean,30,6.5", 'Q,30,1,"so', "a note"]
    for _ in range(150):
        hits = [rng.randint(0, 30) for _ in range(rng.randint(2, 6))]
        rows = [f"G{n},30,{count}" for n, count in enumerate(hits)]
        rows += [row.format(t=30 * len(hits), h=sum(hits)) for row in rng.sample(extras, 2)]
        rng.shuffle(rows)
        plan, _ = tables.open_table("\n".join(["Team,Rolls,Hits,Note", *rows]), CURSE, "hand")
        reading = tables.read(plan, Pool(), CURSE)
        assert sorted([*reading.counted, *reading.left_out, *reading.problems]) == [*range(2, len(rows) + 2)]


@pytest.mark.parametrize("names", [["Café", "Zoë"], ["Lion’s den", "Owls"], ["Größe", "Bär"]])
def test_western_excel_keeps_its_names(names):
    data = (HEAD + "".join(f"{name},30,8\r\n" for name in names)).encode("cp1252")
    assert [entry.group for entry in read_table(data, Pool(), None).pool.entries] == names


def test_a_workbook_reads_percentages_and_names_the_sheets_it_did_not_read(site):
    data = workbook(
        Plan=[["Bring dice"]],
        Monday=[["Team", "Rolls", "Rate"], ["A", 30, 8 / 30], ["Sum", "=SUM(B2:B2)"]],
        Friday=[["Team", "Rolls", "Hits"], ["B", 10, 1]],
    )
    tab = uploaded(site, data)
    assert "not 'Plan' and 'Friday'" in tab.text
    assert total(tab.click("Add these results")) == TrialTally(30, 8)
    assert total(tab.click("Check the table").click("Friday").click("Add these results")) == TrialTally(10, 1)


def zipped(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return file.getvalue()


def rewritten(data, *changes):
    """A workbook with some text replaced, in its parts and in their names."""

    def changed(text):
        for old, new in changes:
            text = re.sub(old, new, text)
        return text

    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return zipped({changed(name): changed(archive.read(name).decode()) for name in archive.namelist()})


def test_hidden_rows_are_left_out_and_named(site):
    tab = uploaded(site, rewritten(as_workbook(OURS + "3,12,12"), ('<row r="4"', '<row r="4" hidden="1"')))
    assert "hidden in the sheet" in tab.text
    assert total(tab.click("Add these results")) == TrialTally(24, 4)


@pytest.mark.parametrize(
    ("table", "change"),
    [
        (
            OURS.replace("2,12", "2,"),
            ("</sheetData>", '</sheetData><mergeCells><mergeCell ref="B2:B3"/></mergeCells>'),
        ),
        (OURS, (r"workbook\.xml", "book.xml")),
        (OURS, ('<dimension ref="[^"]*"', '<dimension ref="A1"')),
        (OURS, (' t="n"', ' s="7" t="n"')),
        (OURS.replace("2,12,2", "2,12,=1+1"), ("</f><v ?/>|</f><v></v>", "</f><v>2</v>")),
    ],
    ids=[
        "merged cells",
        "other part names",
        "a wrong size",
        "styles that openpyxl cannot find",
        "a calculated formula",
    ],
)
def test_workbooks_as_other_programs_write_them(table, change):
    plain = as_workbook(table)
    assert rewritten(plain, change) != rewritten(plain)
    assert read_table(rewritten(plain, change), Pool(), CURSE).pool.total(True) == TrialTally(24, 4)


@pytest.mark.parametrize("value", ["", "<v>0</v>"])
def test_formulas_that_were_never_calculated_are_named(value):
    data = rewritten(as_workbook(HEAD + "A,30,=4+4"), ("</f><v ?/>|</f><v></v>", f"</f>{value}"))
    with pytest.raises(OddsboardError, match=r"Row 2: The formula '=4\+4' .* Open the file .* save it"):
        read_table(data, Pool(), CURSE)


def test_a_long_second_sheet_does_not_stop_the_first(site):
    data = workbook(Groups=[["Team", "Rolls", "Hits"], ["A", 30, 8]], Log=[[n] for n in range(10_000)])
    tab = uploaded(site, data)
    assert "8 in 30 trials" in tab.text
    assert "Sheet 'Log': A table may have at most" in tab.click("Log").text


def test_a_million_empty_rows_are_not_looked_at(monkeypatch):
    made, row = [], tables.cells.TableRow
    monkeypatch.setattr(tables.cells, "TableRow", lambda *given: made.append(1) or row(*given))
    assert read_table(OURS.encode() + b",,\r\n" * 2**20, Pool(), CURSE).is_certain
    assert len(made) < 20


@pytest.mark.parametrize("name", ["★별★", "₩", "😀 Ж"])
def test_utf_8_is_never_taken_for_another_encoding(name):
    assert read_table(f"{HEAD}{name},30,8".encode(), Pool(), CURSE).pool.entries[0].group == name


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: as_workbook(TWO)[:900], "damaged"),
        (lambda: zipped({"[Content_Types].xml": "<a"}), "damaged"),
        (lambda: zipped({"content.xml": "<a/>"}), "no .xlsx"),
        (lambda: b"\xd0\xcf\x11\xe0\xa1\xb1", "no .xlsx"),
        (lambda: zipped({"xl/workbook.xml": " " * 21_000_000}), "20 MB"),
        (lambda: workbook(Empty=[]), "empty"),
        (lambda: HEAD + "A,1,1\n" * 6000, "at most 5,000 rows"),
        (lambda: HEAD + "".join(f"{n},30,8\n" for n in range(1001)), "at most 1,000 results"),
        (lambda: "Team,Rolls,Rate\nA,999,high 5", "Row 2: .*must be a rate"),
        (lambda: "Group 1,Group 2\n8,1\n5,9\n3,5\n1,1", "Column B: '9' is no outcome"),
        (
            lambda: workbook(A=[["Team", "Result"], ["A", "14/20"], ["B", datetime.date(2026, 7, 20)]]),
            "a date",
        ),
        (lambda: workbook(A=[["Team", "Result"], ["B", datetime.date(2026, 7, 20)]]), "'2026-07-20'.*a date"),
        (lambda: "Team,Rolls so far,Hits so far\nA,30,8\nB,60,5", "Row 3: .*cannot fall"),
    ],
)
def test_what_cannot_be_read_is_refused_with_its_cause(make, cause):
    with pytest.raises(OddsboardError, match=cause):
        read_table(make(), Pool(), CURSE)


def test_the_teacher_says_which_column_is_which(site):
    tab = offered(site, "Who,Good,Goes,Guess\nFoxes,8,30,10\nCrows,5,30,12")
    assert total(tab) == TrialTally()
    assert "13 in 60 trials" in tab.text
    assert "22 in 60 trials" in tab.fill("Guess", "hits", "combobox").text
    assert "no column “Trials”" in tab.fill("Goes", "", "combobox").text
    assert total(tab.click("Add these results")) == TrialTally()
    tab.fill("Goes", "trials", "combobox").fill("Good", "hits", "combobox")
    add = tab.find("button", "Add these results")
    assert total(tab.click(add).click(add)) == TrialTally(60, 13)


def test_the_command_is_told_the_same_with_flags(tmp_path, capsys, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "en")
    (file := tmp_path / "class").write_text("Who,Good,Goes\nFoxes,8,30\nCrows,5,30")
    assert main(["check", str(file)]) == 0
    assert "'Good' as “Successes”" in capsys.readouterr().out
    assert main(["check", str(file), "--columns", "group,failures,trials"]) == 0
    assert "60 trials, a count of 47" in capsys.readouterr().out
    assert main(["check", str(file), "--columns", "group,hits,hits"]) == 1
    assert "mean the same" in capsys.readouterr().err
    assert main(["check", str(file), "--columns", "group,luck"]) == 1
    assert "No column can be 'luck'" in capsys.readouterr().err


def test_a_table_without_headings_can_be_turned(site):
    tab = offered(site, "Foxes,Crows\n30,30\n8,5").click("Groups are in columns", "switch")
    assert total(tab.click("Add these results")) == TrialTally(60, 13)


def test_rolls_of_a_lesson_whose_trials_are_longer_wait_for_the_teacher(site):
    tab = offered(site, "Group 1,Group 2\n7,4\n12,7\n7,6", "teach/seven/class")
    assert total(tab) == TrialTally()
    assert total(tab.click("Add these results")) == TrialTally(6, 3)


def test_a_faulty_row_can_be_unticked_and_a_false_total_ticked(site):
    tab = offered(site, TWO + "Bees,60,13\nAnts,30,")
    assert "Row 5" in tab.text
    assert total(tab.click("Use 5", "checkbox").click("Add these results")) == TrialTally(60, 13)
    tab.click("Check the table").click("Use 4", "checkbox").click("Use 2", "checkbox")
    assert total(tab.click("Add these results")) == TrialTally(90, 18)
    assert total(tab.click("Undo")) == TrialTally(60, 13)


def test_a_corrected_row_offers_replace_and_the_new_rows_go_in(site):
    corrected = TWO.replace("30,8", "30,9") + "Bees,10,1"
    tab = paste(paste(pasted(site, TWO), corrected), corrected)
    assert total(tab) == TrialTally(70, 14)
    assert "already has 8 / 30, and this result is 9 / 30" in tab.text
    assert total(tab.click("Replace")) == TrialTally(70, 15)
    assert not tab.page.inbox.refusals
    assert total(paste(tab, TWO.replace("30,", "40,")).click("Replace all")) == TrialTally(90, 14)


def test_a_result_kept_beside_another_is_known_the_next_time(site):
    corrected = TWO.replace("30,8", "30,9")
    tab = paste(paste(pasted(site, TWO), corrected).click("Keep both"), corrected)
    assert (total(tab), tab.page.inbox.refusals) == (TrialTally(90, 22), [])


def test_a_sheet_that_gains_a_second_class_counts_the_first_once(site):
    first = "Class,Team,Rolls,Hits\n1,1,30,8\n1,2,30,5\n"
    assert total(paste(pasted(site, first), first + "2,1,30,8")) == TrialTally(90, 21)


@pytest.mark.parametrize("name", ["3-1", "3/1", "1.10", "Mar 1", "3월 1일", "1e5", "50%", "9:30", "TRUE"])
def test_an_export_keeps_a_name_from_becoming_a_date_or_a_number(name):
    pool = Pool.of([GroupResult(name, "hand", TrialTally(30, 8))])
    table = write_table(pool, CURSE, "en")
    assert f"\n'{name}," in table
    assert read_table(table, Pool(), CURSE).pool == pool


@pytest.mark.parametrize(
    "date", ["01-Mar", "03-Jan", "03월 01일", "2026-03-01", "3/1/2026", datetime.date(2026, 3, 1)]
)
def test_a_name_that_has_become_a_date_is_not_counted_twice(date):
    pool = Pool.of([GroupResult("3-1", "hand", TrialTally(30, 8))])
    reading = read_table(workbook(A=[["Team", "Rolls", "Hits"], [date, 30, 8]]), pool, CURSE)
    assert (reading.pool, reading.known) == (pool, 1)


def test_a_long_line_of_codes_loses_none(site):
    codes = [
        str(Code(1, 0, GroupResult(str(group), method, TrialTally(30, 8))))
        for method in ("simulated", "hand")
        for group in range(1, 100)
    ]
    codes[-1] = codes[-1].replace("-", "")
    assert total(pasted(site, " ".join(codes))) == TrialTally(99 * 30, 99 * 8)


def test_pooling_looks_at_each_group_a_fixed_number_of_times(monkeypatch):
    looks, place = [], GroupResult.place.fget
    monkeypatch.setattr(GroupResult, "place", property(lambda entry: looks.append(1) or place(entry)))

    def cost(groups):
        looks.clear()
        table = HEAD + "".join(f"{n},30,8\n" for n in range(groups))
        stored = Pool.from_text(read_table(table, Pool(), CURSE).pool.to_text())
        assert read_table(table, stored, CURSE).known == groups
        return len(looks)

    assert cost(1000) <= 10 * cost(100)
