"""A game as a notebook or a terminal shows it. Nothing here imports Panel until a browser asks for a board."""
