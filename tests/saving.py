"""A game as the text of its save, and as the route of its link."""

from oddsboard.storage import links, saves


def text_of_save(game):
    return saves.save_text(game.driver.match)


def route_to(game, **options):
    return links.route(game.driver.match, **options)
