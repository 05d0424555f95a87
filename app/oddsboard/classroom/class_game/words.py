"""The words of a class's game. It stands on the game's screen, so its Korean is the game's 해요체."""

THE_CLASS = {"en": "The class", "ko": "우리 반"}
