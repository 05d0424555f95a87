"""The house-rule lab."""
