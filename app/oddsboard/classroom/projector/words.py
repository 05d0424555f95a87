"""The words of the presenter."""

from oddsboard.engine.text import Text

SECTIONS = {
    "scene": Text("Scene", "장면"),
    "predictions": Text("Predictions", "예상"),
    "simulation": Text("Simulation", "모의실험"),
    "results": Text("Results", "학급 결과"),
    "explanation": Text("Explanation", "설명"),
    "quiz": Text("Quiz", "문제"),
}
