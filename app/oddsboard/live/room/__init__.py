"""A room: a host, its guests and their messages. It knows no game."""
