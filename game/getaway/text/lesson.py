"""The guided first game: one lesson as the criminal, then one as the negotiator."""

from assets.phrases import Phrase
from game.core.setup import Level, Player, Setup
from game.getaway.pieces import OUTBURST_AT, TURNS, Outbursts
from game.session.lesson import Lesson, LessonStep

_OPTIONS = {"outburst": str(Outbursts.ANYTIME)}


def lessons(you: str, language: str) -> tuple[Lesson, ...]:
    learner = Player(you, "gold")
    rival = Player(Phrase("getaway_lesson.rival").say(language), "violet", Level.EASY)

    def line(key: str) -> Phrase:
        return Phrase(f"getaway_lesson.{key}", rival=rival.name, turns=TURNS, peak=OUTBURST_AT)

    def yours(move: str, key: str, *points: str) -> LessonStep:
        return LessonStep(move, line(f"{key}.say"), line(f"{key}.do"), points)

    as_criminal = (
        yours("hide B3", "hide", "hide.B3", "missing.*"),
        LessonStep("box blue_key"),
        LessonStep("offer money blue_car"),
        yours("open both", "first_offer", "open.[stb]*"),
        LessonStep("offer infiltration red_car"),
        yours("open both", "greed", "loot.*", "board.distrust", "open.both"),
        LessonStep("take money"),
        yours("wait", "wait", "board.distrust", "wait"),
        LessonStep("offer food light"),
        yours("open safety", "caution", "open.safety*"),
        yours("outburst", "outburst", "outburst"),
        yours("remove camera", "remove", "remove.camera"),
        LessonStep("offer money red_key"),
        yours("open both", "escape", "may_be", "open.both"),
    )
    as_negotiator = (
        LessonStep("hide A4"),
        yours("box red_key", "box", "box.red_key"),
        yours("offer money blue_key", "offer", "hand.money", "hand.blue_key"),
        LessonStep("open safety"),
        yours("offer light blue_car", "lie", "hand.light", "hand.blue_car"),
        LessonStep("open both"),
        yours("light 4", "light", "light.4"),
        yours("offer money infiltration", "bluff", "hand.money", "hand.infiltration"),
        LessonStep("open both"),
        yours("take blue_car", "take", "take.blue_car"),
        yours("offer food camera", "calm", "hand.food", "hand.camera"),
        LessonStep("open safety"),
        yours("offer red_car", "last"),
        LessonStep("open safety"),
        yours("continue", "patience", "raid.?4", "continue"),
        yours("offer camera blue_key", "second_turn", "hand.camera", "hand.blue_key"),
        LessonStep("open safety"),
        yours("camera B4", "camera", "camera.B4"),
        yours("offer food blue_car", "stall", "hand.food", "hand.blue_car"),
        LessonStep("open safety"),
        yours("offer light infiltration", "last_two", "hand.light"),
        LessonStep("open none"),
        yours("raid A4", "raid", "raid.A4"),
    )
    return (
        Lesson(Setup((rival, learner), _OPTIONS), as_criminal, line("escaped")),
        Lesson(Setup((learner, rival), _OPTIONS), as_negotiator, line("rescued")),
    )
