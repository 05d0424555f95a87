"""A class whose tablets report to the projector as they work."""
