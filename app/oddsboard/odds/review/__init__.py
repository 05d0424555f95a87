"""Looking back on a game: how the chances moved, each player's luck, and their decisions."""
