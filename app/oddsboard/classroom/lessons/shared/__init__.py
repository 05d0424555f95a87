"""What several lessons are made of."""
