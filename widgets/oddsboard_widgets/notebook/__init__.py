"""A page or a plot as the output of a notebook's cell."""
