"""The guided games: one alone and honest, then one as both infiltrators, passing the screen."""

from assets.phrases import Phrase
from game.core.setup import Level, Player, Setup
from game.session.lesson import Lesson, LessonStep

_CREW = {"ken": "blue", "mei": "pink", "leo": "green", "rina": "violet", "sam": "orange"}


def lessons(you: str, language: str) -> tuple[Lesson, ...]:
    """Seat the learner first, so that seats 2 to 4 are Ken, Mei and Leo in both games."""

    def seated(key: str, bot: Level | None = Level.NORMAL) -> Player:
        return Player(Phrase(f"mayday_lesson.name.{key}").say(language), _CREW[key], bot)

    regulars = Player(you, "gold"), seated("ken"), seated("mei"), seated("leo")
    return _honest((*regulars, seated("rina"))), _infiltrator((*regulars, seated("sam", bot=None)))


def _theirs(moves: str, say: str | None = None, *points: str) -> list[LessonStep]:
    first, *rest = moves.split(", ")
    return [LessonStep(first, Phrase(f"mayday_lesson.{say}") if say else None, None, points), *map(LessonStep, rest)]


def _yours(move: str, key: str, *points: str) -> LessonStep:
    return LessonStep(move, Phrase(f"mayday_lesson.{key}.say"), Phrase(f"mayday_lesson.{key}.do"), points)


def _honest(players: tuple[Player, ...]) -> Lesson:
    """Script a game in which the learner catches Rina lying for Leo, becomes captain and fills the cockpit."""
    steps = (
        *_theirs("claim infiltrator, claim honest", "welcome", "solo_panel"),
        *_theirs("claim honest, claim infiltrator", "tiles", "tiles.3.left", "tiles.5.right"),
        _yours("claim honest", "mark_rina", "card", "claim.honest"),
        _yours("claim infiltrator", "mark_ken", "card", "claim.infiltrator"),
        *_theirs("claim honest, claim honest, claim honest, claim infiltrator", "run_out", "player.1"),
        # Leo on trial.
        _yours("look left", "pick", "skirmish", "card.left"),
        _yours("claim infiltrator", "caught", "tiles.4.left", "claim.infiltrator"),
        *_theirs("vote protect"),
        _yours("vote punch", "punch_leo", "tiles.4.*", "vote.punch"),
        *_theirs("vote punch, vote punch"),
        # Rina on trial.
        *_theirs("look right, claim infiltrator", "history", "player.4", "shot"),
        _yours("vote punch", "punch_rina", "tiles.5.right", "vote.punch"),
        *_theirs("vote punch, vote punch, vote protect"),
        # The learner, then Ken, for Reliable.
        *_theirs("look middle, claim infiltrator", "your_trial", "track", "player.1"),
        *_theirs("vote protect, vote protect, vote punch, vote punch", "framed", "tiles.1.*"),
        *_theirs("look left, claim infiltrator, vote protect, vote punch, vote punch"),
        _yours("vote protect", "protect_ken", "tiles.2.left", "vote.protect"),
        # The learner, for captain.
        *_theirs("look middle, claim honest", "captain", "player.1", "track"),
        *_theirs("vote protect, vote protect, vote punch, vote protect"),
        _yours("ask 2 4", "ask", "player.2", "player.4"),
        *_theirs("look right, claim infiltrator"),
        _yours("admit 2", "admit", "player.2"),
        *_theirs("ask 3 5, look middle, claim infiltrator, admit 3", "last", "cockpit.2"),
    )
    setup = Setup(players, chance={"deal": ["HHI", "HHI", "IHH", "IHI", "HII"], "first": 4})
    return Lesson(setup, steps, Phrase("mayday_lesson.closing"))


def _infiltrator(players: tuple[Player, ...]) -> Lesson:
    """Script a game in which the learner and Sam lie twice, give Sam up, and get the learner made captain."""
    steps = (
        *_theirs("claim infiltrator", "other_side", "player.1", "player.5"),
        *_theirs("claim infiltrator", "passing", "player.5"),
        _yours("claim honest", "sam_looks", "role_panel"),
        _yours("claim honest", "sam_lies", "card", "claim.honest"),
        _yours("claim honest", "you_look", "role_panel"),
        _yours("claim infiltrator", "true_again", "card", "claim.infiltrator"),
        *_theirs("claim honest, claim honest, claim honest, claim infiltrator"),
        # Leo on trial.
        _yours("look middle", "pick_unseen", "card.middle"),
        _yours("claim infiltrator", "frame", "shot", "claim.infiltrator"),
        _yours("vote punch", "hands", "tiles.4.*"),
        *_theirs("vote punch, vote punch, vote protect"),
        # Sam on trial.
        *_theirs("look middle, claim infiltrator"),
        _yours("vote punch", "drop_sam", "tiles.5.*", "vote.punch"),
        *_theirs("vote punch, vote punch, vote punch"),
        # The learner, then Ken, for Reliable.
        *_theirs("look left, claim honest, vote protect, vote protect, vote punch"),
        _yours("vote protect", "sam_protects", "tiles.1.*", "vote.protect"),
        *_theirs("look middle, claim honest, vote protect, vote protect"),
        _yours("vote protect", "blend_in", "player.2"),
        *_theirs("vote protect"),
        # The learner, for captain.
        *_theirs("look left, claim honest, vote protect, vote protect, vote punch"),
        _yours("vote protect", "last_vote", "player.1", "vote.protect"),
    )
    # These arrows give the later looks to bots, which keeps the lesson short.
    chance = {"deal": ["HII", "HHI", "IHH", "HHI", "HII"], "first": 4}
    options = {"arrows": [2, 2, 2]}
    return Lesson(Setup(players, options=options, chance=chance), steps, Phrase("mayday_lesson.taken"))
