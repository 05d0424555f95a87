"""A lesson as a pupil takes it."""
