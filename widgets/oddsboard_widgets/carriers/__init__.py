"""What takes a page to a browser: a Panel component, or a notebook's output."""
