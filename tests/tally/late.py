"""What the app imports only when asked."""

from importlib.resources import files

import panel as pn
import param
from panel.custom import JSComponent


class Label(JSComponent):
    _esm = files("tally").joinpath("label.js").read_text(encoding="utf-8")

    text = param.String("A late label")


def plot():
    from bokeh.plotting import figure

    chart = figure(width=300, height=200, toolbar_location=None)
    chart.vbar(x=[1, 2, 3], top=[0.2, 0.5, 0.3], width=0.8)
    return pn.pane.Bokeh(chart)


def array_plot():
    import numpy as np

    pane = plot()
    pane.object.line(np.arange(4.0), np.sqrt(np.arange(4)), name="roots")
    return pane
