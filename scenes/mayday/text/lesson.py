"""The guided first game. The learner catches a liar, becomes captain and fills the cockpit."""

from assets.phrases import Phrase
from game.core.setup import Level, Player, Setup
from scenes.flow.lesson import Lesson, LessonStep

# The learner sits first. Ken and Mei are honest; Leo and Rina are the infiltrators.
_OTHERS = (("Ken", "blue"), ("Mei", "pink"), ("Leo", "green"), ("Rina", "violet"))
_CHANCE = {"deal": ["HHI", "HHI", "IHH", "IHI", "HII"], "first": 4}


def _theirs(moves: str, say: str | None = None) -> list[LessonStep]:
    first, *rest = moves.split(", ")
    return [LessonStep(first, Phrase(f"mayday_lesson.{say}") if say else None), *map(LessonStep, rest)]


def _yours(move: str, key: str) -> LessonStep:
    return LessonStep(move, Phrase(f"mayday_lesson.{key}.say"), Phrase(f"mayday_lesson.{key}.do"))


def first_flight(you: str) -> Lesson:
    players = (Player(you, "gold"), *(Player(name, portrait, Level.NORMAL) for name, portrait in _OTHERS))
    steps = (
        *_theirs("claim infiltrator", "welcome"),
        *_theirs("claim honest"),
        *_theirs("claim honest, claim infiltrator", "tiles"),
        _yours("claim honest", "mark_rina"),
        _yours("claim infiltrator", "mark_ken"),
        *_theirs("claim honest, claim honest, claim honest, claim infiltrator"),
        # Leo on trial.
        _yours("look left", "pick"),
        _yours("claim infiltrator", "caught"),
        *_theirs("vote protect"),
        _yours("vote punch", "punch_leo"),
        *_theirs("vote punch, vote punch"),
        # Rina on trial.
        *_theirs("look right, claim infiltrator"),
        _yours("vote punch", "punch_rina"),
        *_theirs("vote punch, vote punch, vote protect"),
        # The learner, then Ken, for Reliable.
        *_theirs("look middle, claim infiltrator", "your_trial"),
        *_theirs("vote protect, vote protect, vote punch, vote punch", "framed"),
        *_theirs("look left, claim infiltrator, vote protect, vote punch, vote punch"),
        _yours("vote protect", "protect_ken"),
        # The learner, for captain.
        *_theirs("look middle, claim honest", "captain"),
        *_theirs("vote protect, vote protect, vote punch, vote protect"),
        _yours("ask 2 4", "ask"),
        *_theirs("look right, claim infiltrator"),
        _yours("admit 2", "admit"),
        *_theirs("ask 3 5, look middle, claim infiltrator, admit 3", "last"),
    )
    return Lesson(Setup(players, chance=_CHANCE), steps, Phrase("mayday_lesson.closing"))
