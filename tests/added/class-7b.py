"""A teacher's own bot, lesson and changed rule, for `oddsboard build --add`."""

import oddsboard as ob
from oddsboard import kit
from oddsboard.classroom.lessons.seven import Seven


def hold_at_once(view, actions):
    """Only Pig has points."""
    return actions[-1] if view.points else actions[0]


timid = ob.Bot(hold_at_once, name="Timid")
Slow = kit.changed(ob.Jumanji, "slow", "move_die", offer=(1, 2, 3, 4), about="The die has four sides.")


class OurSeven(Seven):
    name, number = "our-seven", 17
    title = kit.Text("Sevens in 7b", "7반의 일곱")
