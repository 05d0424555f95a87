"""The live board in JupyterLab, Notebook 7, Voila, marimo and the built site's JupyterLite."""

import re
import textwrap

import nbformat
import pytest
from playwright.sync_api import expect

import oddsboard as ob
from browsing import Visit
from hosts import PlainHost
from notebooking import PATIENCE_MS, Notebook, jupyterlab, served

pytestmark = pytest.mark.slow

WATCHERS = 'len({}.param.watchers["{}"]["value"])'
GAME = 'import oddsboard as ob\ngame = ob.Jumanji(["Mina", "Joon"], seed=7)\ngame'
PLOT = 'game.odds(samples=10).exact["landing"].plot()'
WIDGET = "from oddsboard import widgets; widgets.Die(value=game.param.turn)"


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lab")
    with jupyterlab(folder) as address_of:
        kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}}
        for name in ("notebook", "voila"):
            cells = [nbformat.v4.new_code_cell(code) for code in (GAME, PLOT, WIDGET)]
            nbformat.write(
                nbformat.v4.new_notebook(cells=cells, metadata=kernel), folder / f"notebooks/{name}.ipynb"
            )
        yield address_of


def roll_button(board, name="Roll"):
    return board.get_by_role("button", name=name, exact=True)


def expect_position(board, game):
    """The board has come to rest, and shows this game."""
    for seat, name in enumerate(game.names):
        place = board.get_by_role("listitem").filter(has_text=f"{game.view().steps_left(seat)} to go")
        expect(place.filter(has_text=name)).to_be_visible()
    expect(roll_button(board)).to_be_visible()


def play_a_turn(page):
    """In a page that shows GAME, PLOT and WIDGET."""
    twin = ob.Jumanji(["Mina", "Joon"], seed=7)
    roll_button(page).click(timeout=PATIENCE_MS)
    twin.play("Roll")
    expect(page.get_by_text("Joon, roll the die.").first).to_be_visible()
    expect_position(page, twin)
    expect(page.locator("canvas").first).to_be_visible()
    expect(page.get_by_role("img", name="2", exact=True)).to_be_visible()
    expect(stills(page)).to_have_count(0)


def stills(place):
    return place.get_by_role("img", name="Jumanji, turn")


def take_the_tour(notebook):
    twin = ob.Jumanji(["Mina", ob.Bot("steady", name="Robo")], seed=7)
    first = notebook.find("import oddsboard")
    notebook.run(first)
    roll_button(notebook.show(first)).click(timeout=PATIENCE_MS)
    twin.play("Roll")
    expect_position(notebook.show(first), twin)
    assert notebook.run(notebook.find("game.turn")) == str((twin.turn, twin.view().positions))

    notebook.ask('ob.configure(speed="instant")')
    second = notebook.add("game")
    notebook.run(second)
    expect_position(notebook.show(second), twin)
    move = notebook.find("game.play")
    notebook.run(move)
    twin.play("Roll")
    for view in (first, second):
        expect_position(notebook.show(view), twin)

    for number in range(move + 1, second):
        notebook.run(number)
    expect(notebook.show(notebook.find("odds.exact")).locator("canvas").first).to_be_visible()
    replay = notebook.show(notebook.find("finished"))
    replay.get_by_role("slider").fill("10")
    expect(replay).to_contain_text("Step 10 of")


def test_the_tour_in_jupyterlab_is_alive_in_both_directions_and_after_a_reload(lab, open_page):
    page = open_page(lab("1-tour.ipynb"))
    notebook = Notebook(page)
    take_the_tour(notebook)
    notebook.command("docmanager:save")
    page.reload()
    notebook = Notebook(page)
    expect(roll_button(notebook.show(notebook.find("import oddsboard")))).to_be_visible()


def test_a_turn_in_notebook_7_and_the_still_once_the_kernel_has_gone(lab, open_page):
    page = open_page(lab("notebook.ipynb", "notebooks"), allow_errors=True)  # Jupyter logs a missing widget
    notebook = Notebook(page)
    notebook.command("notebook:run-all-cells")
    play_a_turn(page)
    notebook.command("docmanager:save")
    page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    expect(stills(page)).to_have_count(1)
    expect(roll_button(page)).to_have_count(0)
    page.reload()
    Notebook(page)
    expect(page.get_by_text("model not found").first).to_be_attached()
    expect(page.get_by_text("model not found").first).to_be_hidden()
    expect(stills(page)).to_have_count(1)


def test_a_turn_in_voila(lab, browser):
    with Visit(browser, lab("voila.ipynb", "voila/render")) as visit:
        play_a_turn(visit.page)


def test_a_turn_in_marimo(tmp_path, browser):
    cells = [("", GAME), ("game", PLOT), ("game", WIDGET)]
    script = "import marimo\napp = marimo.App()\n" + "".join(
        f"@app.cell\ndef _({names}):\n{textwrap.indent(code, '    ')}\n    return\n" for names, code in cells
    )
    (tmp_path / "turn.py").write_text(script)
    with (
        served(tmp_path, "marimo", "run", "turn.py", "--headless") as address,
        Visit(browser, address) as visit,
    ):
        play_a_turn(visit.page)


def test_game_after_game_in_one_cell_leaves_no_watchers(lab, open_page):
    notebook = Notebook(open_page(lab("2-exact-or-simulated.ipynb")))
    notebook.ask("import oddsboard as ob; ob.configure(odds=False); games = []")
    cell = notebook.add('games.append(ob.Jumanji([f"Mina {len(games)}", "Joon"])); display(games[-1])')
    for number in range(6):
        notebook.run(cell)
        expect(notebook.show(cell).get_by_role("button", name="Menu")).to_be_visible()
        expect(notebook.show(cell)).to_contain_text(f"Mina {number},")
    count = notebook.add(
        "import gc, oddsboard.screen.screen as screen; gc.collect()\n"
        f"sum({WATCHERS.format('game', 'history')} for game in games),"
        " sum(issubclass(type(thing), screen.Screen) for thing in gc.get_objects())"
    )
    assert any(notebook.run(count) == "(1, 1)" for _ in range(30)), notebook.text(count)


def test_the_tour_in_the_sites_jupyterlite(open_page):
    page = open_page(service_workers="allow")
    page.get_by_role("link", name=re.compile("Notebooks")).click()
    notebook = Notebook(page)
    take_the_tour(notebook)
    assert notebook.ask('game.save("mine.json"); ob.load("mine.json").turn == game.turn') == "True"
    with pytest.raises(AssertionError, match="needs pandas"):
        notebook.ask("game.to_frame()")

    notebook.ask("import panel as pn; pn.extension()")
    heading = 'pn.bind(lambda turn: f"## Now turn {turn}", game.param.turn)'
    layout = notebook.add(f"pn.Column({heading}, game, width=420)")
    notebook.run(layout)
    roll_button(notebook.show(layout)).click()
    expect(notebook.show(layout).get_by_role("heading", name="Now turn 7")).to_be_visible()
    assert notebook.show(layout).locator(".board > svg").first.bounding_box()["width"] > 400


def test_open_in_notebook_carries_the_position_and_the_language_and_nothing_is_fetched_before(open_game):
    game = ob.City(["미나", *[ob.Bot()] * 3], seed=4)
    while game.turn < 12 or game.actions()[0].token != "Roll":
        game.play(game.actions()[0])
    page = open_game(game, language="ko", service_workers="allow")
    page.get_by_role("button", name="메뉴").click()
    fetched = page.evaluate(
        """async () => {
            const kept = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
            return [...kept.flat().map(({ url }) => url), ...performance.getEntries().map(({ name }) => name)];
        }"""
    )
    assert not [address for address in fetched if re.search("/(notebooks|pyodide)/", address)]

    page.get_by_role("button", name="노트북에서 열기").click()
    notebook = Notebook(page)
    board = notebook.show(notebook.find("import oddsboard"))
    expect(roll_button(board, "굴리기")).to_be_visible(timeout=PATIENCE_MS)
    expect(page.get_by_role("menuitem", name="파일")).to_be_visible()
    assert notebook.ask("len(game.history), game.view().cash") == str((len(game.history), game.view().cash))
    assert "이길 확률" in notebook.text(notebook.find("game.odds"))

    notebook.command("docmanager:save")
    page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    assert "미나" in Notebook(page).run(notebook.find("import oddsboard"))


def test_notebooks_that_were_opened_once_work_offline(site_folder, open_page):
    with PlainHost(site_folder) as host:
        page = open_page(f"{host.url}notebooks/", allow_errors=True, service_workers="allow")
        assert Notebook(page).ask("6 * 7") == "42"
        Notebook(page).command("docmanager:save")
    page.reload()
    notebook = Notebook(page)
    board = notebook.find("import oddsboard")
    notebook.run(board)
    expect(roll_button(notebook.show(board))).to_be_visible(timeout=PATIENCE_MS)
