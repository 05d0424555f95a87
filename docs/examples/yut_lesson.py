"""A lesson about a game of one's own: oddsboard build site --add yut_nori.py yut_lesson.py"""

from yut_nori import YutNori

from oddsboard.classroom.figures import Piles
from oddsboard.classroom.lesson import Lesson, Option, Question
from oddsboard.classroom.tasks import Mark, Stack


class FirstThrow(Lesson):
    name, number, game_name = "first-throw", 16, "yut-nori"
    title = "How far is the first throw?"
    idea = "Outcomes that are not equally likely"
    misconception = "There are five throws, so each has a chance of 1/5."
    hits_label, outcome_label = "Long throws", "Space"
    needs = "four yut sticks"

    def game(self):
        return self.position(YutNori(["", ""], seed=0))

    def outcome(self, state, throws):
        """The space that the first piece has reached, once it has moved."""
        return max(state.pieces[0]) or None

    def score(self, outcome):
        return int(outcome >= 4)

    def picture(self):
        return Piles(on={space: space for space in self.exact})

    def story(self):
        return "You throw the four sticks to bring a piece on. Yut goes 4 spaces, and mo goes 5."

    def question(self):
        return "Out of 100 first throws, how many go 4 spaces or more?"

    def how_to_roll(self):
        return "Throw four sticks, and tap the name of the throw. Each throw is one trial."

    def explanation(self):
        return [
            "Yut needs all four sticks flat side up, and mo needs none. The other throws have more ways.",
            Mark("Tap the spaces that a long throw reaches.", "Long throws"),
            Stack("Line the piles up"),
            f"Together the two long throws have a chance of {self.value()}.",
        ]

    def questions(self):
        return [
            Question(
                "Are the five throws equally likely?",
                Option("No", "Gae can fall in six ways, and mo in one."),
                Option("Yes", "Count the ways in which the sticks can make each."),
            ),
            Question(
                "In how many ways can exactly one stick lie flat side up?",
                Option(4, "It can be any of the four."),
                Option(1, "Which stick is it?"),
            ),
            Question(
                "You have thrown no mo all evening. Is one due?",
                Option("No, its chance is as before", "Sticks have no memory."),
                Option("Yes, it is more likely now", "How would the sticks know?"),
            ),
        ]
