"""The guided first game: one act as the criminal, then one as the negotiator."""

from assets.phrases import Phrase
from game.core.setup import Level, Player, Setup
from game.getaway.pieces import OUTBURST_AT, TURNS
from scenes.flow.lesson import Lesson, LessonStep

_RIVAL = Player("Robin", "violet", Level.EASY)


def _line(key: str) -> Phrase:
    return Phrase(f"getaway_lesson.{key}", rival=_RIVAL.name, turns=TURNS, peak=OUTBURST_AT)


def _yours(move: str, key: str) -> LessonStep:
    return LessonStep(move, _line(f"{key}.say"), _line(f"{key}.do"))


def lesson(you: str) -> tuple[Lesson, ...]:
    learner = Player(you, "gold")
    as_criminal = (
        _yours("hide B3", "hide"),
        LessonStep("box blue_key"),
        LessonStep("offer money light"),
        _yours("open safety", "trust"),
        LessonStep("offer infiltration red_car"),
        _yours("open both", "greed"),
        LessonStep("take money"),
        LessonStep("offer food blue_car"),
        _yours("open trap", "doubt"),
        _yours("outburst", "outburst"),
        _yours("remove camera", "remove"),
        LessonStep("offer money red_key"),
        _yours("open both", "escape"),
    )
    as_negotiator = (
        LessonStep("hide A4"),
        _yours("box red_key", "box"),
        _yours("offer money blue_key", "offer"),
        LessonStep("open safety"),
        _yours("offer light blue_car", "lie"),
        LessonStep("open safety"),
        _yours("light 4", "light"),
        _yours("offer money infiltration", "bluff"),
        LessonStep("open trap"),
        _yours("take money", "take"),
        _yours("offer food camera", "calm"),
        LessonStep("open both"),
        _yours("camera B4", "camera"),
        _yours("offer red_car", "last"),
        LessonStep("open safety"),
        _yours("raid A4", "raid"),
    )
    return (
        Lesson(Setup((_RIVAL, learner)), as_criminal, _line("escaped")),
        Lesson(Setup((learner, _RIVAL)), as_negotiator, _line("rescued")),
    )
