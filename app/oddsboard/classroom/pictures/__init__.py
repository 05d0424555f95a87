"""A lesson's one picture, which a tablet and the projector show alike, and the figures beside it."""
