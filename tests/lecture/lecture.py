"""A user's app, for `oddsboard build --app`."""

from pathlib import Path

import panel as pn
from chances import of_one_face

import oddsboard as ob
from oddsboard import widgets

pn.extension(notifications=True)
sides = pn.widgets.IntSlider(name="Sides", start=2, end=20, value=6)
pn.state.location.sync(sides, {"value": "sides"})
(reader,) = pn.state.session_args.get("reader", [b"nobody"])
greet = pn.widgets.Button(name="Greet")
greet.on_click(lambda _: pn.state.notifications.info(f"Hello, {reader.decode()}{pn.state.location.hash}"))
note = Path("note.txt").read_text("utf-8")
pn.Column(f"# Dice\n\n{note}", sides, pn.bind(of_one_face, sides), greet).servable(title="Dice & <chance>")

game = ob.Jumanji(["Mina", "Joon"], seed=7, edition={"spaces": "." * 43})
board = widgets.Board(game, width=340)
place = pn.bind(lambda view: f"Mina is on step {view.positions[0]}.", board.param.shown)
pn.Column(widgets.Die(value=sides, sides=20), board, place, widgets.Controls(game)).servable()
