"""Errors that a player may have to read, so each carries its cause as a phrase."""

from assets.phrases import Phrase


class GameError(Exception):
    def __init__(self, cause: Phrase) -> None:
        super().__init__(cause)
        self.cause = cause

    def __str__(self) -> str:
        return self.cause.say("en")


class IllegalMove(GameError):
    """The rules do not allow this move now."""


class NotAsked(IllegalMove):
    """The move answers a decision that has passed, or comes from a seat that is not being asked."""


class BadSetup(GameError):
    """No game can start like this. `key` names the record's entry at fault."""

    def __init__(self, key: str, cause: Phrase) -> None:
        super().__init__(cause)
        self.key = key
