"""Everything around the games in the site: the static front door, saved games, links and settings."""

NOTEBOOKS = "notebooks"
"""The site's folder for notebooks. Its `index.html` takes a game as any link does, in the fragment."""
