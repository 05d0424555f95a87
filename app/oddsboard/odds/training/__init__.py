"""How a judge learns. Only this folder needs NumPy."""
