"""A lesson as the teacher presents it, with the whole class's results."""
