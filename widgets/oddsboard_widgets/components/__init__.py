"""The Panel widgets. Each draws from its own parameters alone, and reports through them."""
