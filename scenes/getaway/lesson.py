"""The guided first game: one act as the criminal, then one as the negotiator."""

from assets.phrases import Phrase
from game.core.setup import Level, Player, Setup
from game.getaway.pieces import OUTBURST_AT, TURNS
from scenes.shell.client import Act, Step

_RIVAL = Player("Robin", "violet", Level.EASY)


def _line(key: str) -> Phrase:
    return Phrase(f"getaway_lesson.{key}", rival=_RIVAL.name, turns=TURNS, peak=OUTBURST_AT)


def _yours(move: str, key: str) -> Step:
    return Step(move, _line(f"{key}.say"), _line(f"{key}.do"))


def lesson(you: str) -> tuple[Act, ...]:
    learner = Player(you, "gold")
    as_criminal = (
        _yours("hide B3", "hide"),
        Step("box blue_key"),
        Step("offer money light"),
        _yours("open safety", "trust"),
        Step("offer infiltration red_car"),
        _yours("open both", "greed"),
        Step("take money"),
        Step("offer food blue_car"),
        _yours("open trap", "doubt"),
        _yours("outburst", "outburst"),
        _yours("remove camera", "remove"),
        Step("offer money red_key"),
        _yours("open both", "escape"),
    )
    as_negotiator = (
        Step("hide A4"),
        _yours("box red_key", "box"),
        _yours("offer money blue_key", "offer"),
        Step("open safety"),
        _yours("offer light blue_car", "lie"),
        Step("open safety"),
        _yours("light 4", "light"),
        _yours("offer money infiltration", "bluff"),
        Step("open trap"),
        _yours("take money", "take"),
        _yours("offer food camera", "calm"),
        Step("open both"),
        _yours("camera B4", "camera"),
        _yours("offer red_car", "last"),
        Step("open safety"),
        _yours("raid A4", "raid"),
    )
    return (
        Act(Setup((_RIVAL, learner)), as_criminal, _line("escaped")),
        Act(Setup((learner, _RIVAL)), as_negotiator, _line("rescued")),
    )
