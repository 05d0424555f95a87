"""A tiny app for testing the site compiler: it counts taps, and does what a test tells it to."""
