"""Turns a Panel app into a static site that runs in the browser and asks no other host for anything."""

from .compiler import build
from .errors import (
    BuildError,
    FailedLine,
    ForeignFolder,
    MissingImport,
    MissingTool,
    PortTaken,
    UnknownAddress,
)
from .serving.panel_server import serve_live
from .serving.relay import Relay
from .serving.server import Server, serve
from .site import Bundle, Notice, Site

__all__ = [
    "BuildError",
    "Bundle",
    "FailedLine",
    "ForeignFolder",
    "MissingImport",
    "MissingTool",
    "Notice",
    "PortTaken",
    "Relay",
    "Server",
    "Site",
    "UnknownAddress",
    "build",
    "serve",
    "serve_live",
]
