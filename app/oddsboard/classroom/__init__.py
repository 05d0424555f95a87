"""Teaching with the games: lessons, a whole class's data, printed sheets and the house-rule lab."""

PREFIXES = ("lessons", "teach", "classes", "lab", "dice", "together", "vote", "practice", "design")
"""The first parts of the site's routes that `routes.page_for` serves."""
