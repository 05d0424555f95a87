"""The pages that need no Python. They are drawn when the site is built, and only their scripts reach a browser."""
