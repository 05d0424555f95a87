"""What every game's screen shares: pacing, the log, the replay bar, real dice, the menu and the rules page."""
