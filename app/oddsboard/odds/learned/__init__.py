"""A judge: a small network that has learnt a game's win chances by playing it."""
