"""A page with one button, which takes the timings in Pyodide and shows them as JSON."""

import json

import panel as pn

from timings import GAMES, random_play, thinking


def main():
    button, result = pn.widgets.Button(label="Measure"), pn.pane.Str()

    def measure(_):
        timings = {
            name: {
                "play": max((random_play(name, 1) for _ in range(3)), key=lambda rates: rates["steps"]),
                "thinking": thinking(name, 30),
            }
            for name in GAMES
        }
        result.object = json.dumps(timings)

    button.on_click(measure)
    return pn.Column(button, result)
