"""Python that runs inside Pyodide, where this package is named `site_guest`."""
