"""The classroom's screens and printed sheets. `oddsboard.classroom.routes` picks one for each route."""
