"""Tables as teachers really have them."""

import csv
import io
from base64 import b64encode

import pytest

from oddsboard import OddsboardError
from oddsboard.classroom import lessons
from oddsboard.classroom.results.codes import Code
from oddsboard.classroom.results.export import write_table
from oddsboard.classroom.results.pool import Pool
from oddsboard.classroom.results.tables import read_table
from oddsboard.classroom.tally import GroupResult, TrialTally
from oddsboard.cli import main

CURSE = lessons.named("curse")()
CLEAN = "Group,Trials,Successes\n1,20,7\n2,20,4\n3,1200,310\n"
KOREAN = "모둠,시행 횟수,성공 횟수\n1모둠,20,7\n2모둠,20,4\n3모둠,1200,310\n"
CLASS = Pool.of(
    GroupResult(g, "hand", TrialTally(*t)) for g, t in {"1": (20, 7), "2": (20, 4), "3": (1200, 310)}.items()
)
CODES = [str(Code(1, 0, entry)) for entry in CLASS.entries]

FORMS = {
    "clean": CLEAN,
    "semicolons": CLEAN.replace(",", ";"),
    "pasted": CLEAN.replace(",", "\t").replace("\n", "\r\n"),
    "spaces after commas": CLEAN.replace(",", ", "),
    "quoted": '"Group","Trials","Successes"\n"1","20","7"\n"2","20","4"\n"3","1,200","310"',
    "separator line": "sep=;\n" + CLEAN.replace(",", ";"),
    "title": "Year 7, period 3: the curse,,\n,,\n" + CLEAN,
    "title like a save": "[1반] 저주 실험\n" + KOREAN,
    "title like an edition": "p = 1/4\n" + CLEAN,
    "empty rows": "\n" + CLEAN.replace("\n", "\n,,\n\n"),
    "empty first column": "," + CLEAN.replace("\n", "\n,"),
    "totals": CLEAN + "Total,1240,321\n",
    "totals first": CLEAN.replace("\n", "\nTOTALS,1240,321\n", 1),
    "totals without a label": CLEAN + ",1240,321\n",
    "totals as formulas": CLEAN + "Sum,=SUM(B2:B4),=SUM(C2:C4)\n",
    "Korean totals and average": KOREAN + "합 계,1240,321\n평균,413.3,107\n",
    "capitals": CLEAN.upper(),
    "Korean": KOREAN,
    "Korean units": KOREAN.replace(",20,", ",20회,").replace("시행 횟수", "시행횟수(회)"),
    "full-width digits": KOREAN.translate(str.maketrans("0123456789", "０１２３４５６７８９")),
    "decimals": CLEAN.replace(",20,", ",20.0,").replace("1200", "1.2E+03"),
    "dots for thousands": CLEAN.replace(",", ";").replace("1200", "1.200"),
    "other order and columns": "Hits,Share (%),Notes,Rolls,Team\n7,35,ok,20,Group 1\n4,20,,20,02\n310,25.8,,1200,#3",
    "row numbers": "번호,조,시행,성공\n1,1조,20,7\n2,2조,20,4\n3,3조,1200,310",
    "failures": "group,successes,failures\n1,7,13\n2,4,16\n3,310,890",
    "the lesson's own heading": CLEAN.replace("Successes", "Curses broken"),
    "header again": CLEAN.replace("3,", "Group,Trials,Successes\n3,"),
    "absent group": CLEAN + "4,,\n",
    "markdown": "```\n|Group|Trials|Hits|\n|---|---|---|\n| 1 | 20 | 7 |\n| 2 | 20 | 4 |\n| 3 | 1200 | 310 |\n```",
    "form answers": "타임스탬프,결과 코드\n" + "".join(f"2026. 3. 2 오전 9:10,{code}\n" for code in CODES),
    "list of codes": "\n".join(CODES),
    "chat": "Send me your codes\n" + "".join(f"[Kim] ours is {code}\n" for code in CODES),
}


@pytest.fixture
def check(tmp_path, capsys, monkeypatch):
    def check(data, language="en"):
        monkeypatch.setenv("LANGUAGE", language)
        (tmp_path / "class.csv").write_bytes(data)
        return main(["check", str(tmp_path / "class.csv")]), "".join(capsys.readouterr())

    return check


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_class_here_and_on_the_command_line(form, check):
    assert read_table(FORMS[form], Pool(), CURSE).pool == CLASS
    status, printed = check(FORMS[form].encode())
    assert status == 0
    assert "By hand: 3 groups, 1240 trials, a count of 321" in printed


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp949"])
def test_every_encoding_gives_the_same_class(site, check, encoding):
    data = KOREAN.replace(",", "\t").encode(encoding)
    assert (
        site.open("teach/curse/class")
        .send("upload", {"name": "반.txt", "base64": b64encode(data).decode()})
        .page.inbox.pool
        == CLASS
    )
    assert "모둠 3개, 시행 1240번" in check(data, "ko")[1]


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        (CLEAN + "4,20,x", "Row 5: 'Successes' must be a whole number"),
        (CLEAN + "4,20,-1", "Row 5: .*'-1'"),
        (CLEAN + "4,20,2.5", "Row 5: .*'2.5'"),
        (CLEAN + "4,20,35%", "Row 5: .*'35%'"),
        (CLEAN + "4,7,20", "Row 5: .*swapped"),
        (CLEAN + "4,0,0", "Row 5: The trials must be from 1"),
        (CLEAN + "4,20,", "Row 5: The cell under 'Successes' is empty"),
        (CLEAN + "4,1.200,3", "Row 5: .*thousands or a decimal"),
        (CLEAN + "4,1,200,310", "Row 5: .*more cells"),
        (CLEAN + "Group 2,20,4", "Rows 3 and 5: Group 2 stands more than once"),
        ("Group,Trials,Hits\n1,20,7\n,20,7\n3,20,1", "Row 3: The cell under 'Group' is empty"),
        ("Title\n\n" + CLEAN.replace("20,4", "20,?") + "4,,3", "(?s)Row 5: .*Row 7: "),
        ("Group,Trials\n1,20", "There is no column “Successes”"),
        ("Group,Trials,Hits,Misses\n1,20,7,12", "Row 2: .*do not make 20"),
        ("Group,Method,Trials,Hits\n1,magic,20,7", "Row 2: The method must be"),
        ("Group,Method,Trials,Hits\n1,,20,7", "Row 2: The cell under 'Method' is empty"),
        ("Group,Trials,Hits,Format\n1,20,7,2", "Row 2: .*newer"),
        ("Group,Trials,Hits\n", "no results"),
        (f"{CODES[0]}\n{CODES[1][:-1]}{'2' if CODES[1][-1] != '2' else '3'}", "Row 2: .*typo"),
    ],
)
def test_a_wrong_table_names_the_row_and_the_cause(table, cause, check):
    with pytest.raises(OddsboardError, match=cause):
        read_table(table, Pool(), CURSE)
    assert check(table.encode())[0] == 1


def test_another_lessons_table_is_refused():
    with pytest.raises(OddsboardError, match=r"Rows 2–4: .*another lesson"):
        read_table(write_table(CLASS, lessons.named("seven")(), "en"), Pool(), CURSE)


def test_a_refused_table_keeps_what_was_entered(site):
    tab = site.open("teach/curse/class").enter("9 20 5").click("Paste a table")
    tab.send("paste", {"table": CLEAN + "4,20,x"})
    assert "Row 5" in tab.text
    assert "4,20,x" in tab.click("Back to pasting").find("textbox").text
    assert site.open("teach/curse/class").page.inbox.pool.total(True) == TrialTally(20, 5)


def test_a_workbook_is_named_as_such(site):
    tab = site.open("teach/curse/class").send("upload", {"name": "a.xlsx", "base64": "UEsDBAD/"})
    assert "workbook" in tab.text


def test_a_sheet_that_has_grown_adds_only_its_new_rows():
    reading = read_table(CLEAN + "4,20,5", CLASS, CURSE)
    assert (len(reading.added), reading.known, reading.pool.total(True)) == (1, 3, TrialTally(1260, 326))


def test_methods_are_totalled_apart(check):
    table = "Group,Method,Trials,Hits\n1,By hand,20,7\n1,모의실험,100,30\n2,same dice,10,1\n3,same dice,50,9"
    printed = check(table.encode())[1]
    assert "By hand: 1 group, 20 trials" in printed
    assert "Simulated: 2 groups, 150 trials, a count of 39" in printed
    assert "1 left out" in printed


def test_an_average_may_add_up_to_more_than_its_trials(check):
    assert "a count of 41" in check("모둠,시행 횟수,뒤로 간 칸의 합\n1,15,41".encode())[1]


NAMES = [
    "=1+1",
    "+82",
    "-x",
    "@SUM(A1)",
    "'quoted",
    'say "hi", all',
    "a;=1+1",
    "호랑이",
    "<b>bold</b>",
    "3 (2)",
    "Mean",
    "Total",
    "Example",
    "3-1",
    "1월 2일",
    '"',
]


@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.parametrize("kind", lessons.every())
def test_an_export_reads_back(kind, language):
    pool = Pool.of(
        GroupResult(name, method, TrialTally(20, 7)) for name in NAMES for method in ("hand", "simulated")
    )
    reading = read_table(write_table(pool, kind(), language), Pool(), None)
    assert (reading.pool, type(reading.lesson), reading.lesson.variant) == (pool, kind, kind().variant)


def test_an_export_holds_no_formula_and_tells_excel_its_encoding(site):
    data = site.open("teach/curse/class").enter(*(f"{name} 20 7" for name in NAMES)).send("export").download
    assert data.startswith(b"\xef\xbb\xbf")
    names = [row[0] for row in csv.reader(io.StringIO(data.decode("utf-8-sig")))][1:]
    assert [name.removeprefix("'") for name in names] == NAMES
    assert not [name for name in names if name[0] in "=+-@"]
