"""What outlasts a game: saves, links and files."""
