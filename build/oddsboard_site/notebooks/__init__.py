"""A self-hosted JupyterLite as an add-on of a site: `Site(add_ons={"notebooks": Notebooks(...).fill})`."""

from .lite import Notebooks, Welcome

__all__ = ["Notebooks", "Welcome"]
