"""What runs inside the notebooks' kernel."""
