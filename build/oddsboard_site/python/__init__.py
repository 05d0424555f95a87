"""Makes the Python that a browser runs: bytecode, the snapshot of its memory, and packs of its files."""
