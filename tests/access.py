"""Checks that every screen must pass: axe-core's WCAG 2.2 AA rules, and a layout that fits the device."""

from pathlib import Path

AXE = Path(__file__).parents[1] / "node_modules/axe-core/axe.min.js"
TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]

_EVERY_ELEMENT = """
const within = (root) => [...root.querySelectorAll("*")].flatMap((e) => [e, ...(e.shadowRoot ? within(e.shadowRoot) : [])]);
"""


def violations(page):
    """One line for each element that breaks a rule. Colours are judged once every fade has ended."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text("utf-8"))
    page.evaluate(
        f"""() => {{ {_EVERY_ELEMENT}
        for (const animation of within(document).flatMap((element) => element.getAnimations()))
            if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
        }}"""
    )
    found = page.evaluate("(runOnly) => axe.run({runOnly, resultTypes: ['violations']})", TAGS)["violations"]
    return [
        f"{rule['id']}: {node['html'][:160]} {node['failureSummary']}"
        for rule in found
        for node in rule["nodes"]
    ]


def misfits(page):
    """Sideways scrolling, and buttons under 44 px."""
    return page.evaluate(
        f"""() => {{ {_EVERY_ELEMENT}
        const all = within(document).filter((element) => element.checkVisibility());
        const scrolls = (e) => e === document.documentElement || /auto|scroll/.test(getComputedStyle(e).overflowX);
        const wide = all.filter((e) => scrolls(e) && !e.matches(".scrolls") && e.scrollWidth > e.clientWidth + 1);
        const small = all.filter((e) => e.matches("button, a.button") && Math.min(e.offsetWidth, e.offsetHeight) < 44);
        const name = (e) => e.outerHTML.slice(0, 160);
        return [...wide.map((e) => `scrolls sideways: ${{name(e)}}`), ...small.map((e) => `small: ${{name(e)}}`)];
        }}"""
    )
