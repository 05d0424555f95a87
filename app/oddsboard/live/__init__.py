"""Rooms, in which several devices share a game or a lesson. docs/live.md describes their messages.

Nothing here knows a particular game, a socket or a cipher. The front door's scripts carry and seal the messages.
"""
