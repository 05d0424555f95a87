"""Serves a site from this computer."""
