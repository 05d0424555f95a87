"""What follows a game in the site: its best line, each person's score, and a result to send."""
