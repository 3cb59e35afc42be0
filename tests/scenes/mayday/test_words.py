"""What the table says and how its faces react, with no window."""

import pytest

from game.catalogue import text_of
from game.core.model import TABLE, Resigned
from game.mayday.events import LookSkipped
from game.mayday.text import log, reactions, words
from game.session.snapshot import at_rest
from game.session.translation import as_lines
from tests.playing import begin, english, example, played, random_game
from tests.scenes.mayday.tables import FIRST_ADMIT, FIRST_VOTE, position

TEXT = text_of("mayday")


def told(match, seat=None):
    return "\n".join(as_lines(TEXT.describe(at_rest(match, seat)), "en"))


def games():
    return (match for seed in range(12) for match in random_game(begin("mayday", 5 + seed % 4, seed=seed), seed))


def test_tiles_that_disagree_anger_those_who_laid_them_and_a_punch_hurts():
    disputed = position(FIRST_VOTE)
    assert reactions.moods(disputed.view(TABLE)) == {5: "angry", 1: "angry", 4: "shocked"}
    assert "Elsa and Ana cannot both be telling the truth!" in told(disputed)
    assert reactions.moods(played(disputed, *["vote punch"] * 4).view(TABLE)) == {4: "hurt"}
    assert reactions.moods(played(disputed, *["vote protect"] * 4).view(TABLE)) == {4: "glad"}


def test_an_infiltrator_in_the_cockpit_shocks_everyone_else_whatever_their_team():
    moods = reactions.moods(played(position(FIRST_ADMIT), "admit 2").view(TABLE))
    assert moods == {1: "shocked", 2: "smug", 3: "shocked", 4: "shocked", 5: "shocked"}


def test_faces_are_the_same_for_every_viewer_and_only_an_infiltrator_is_ever_caught():
    caught = 0
    for match in games():
        view = match.view(TABLE)
        assert reactions.moods(view) == reactions.moods(match.view(1))
        if exposed := reactions.exposure(view):
            assert any(match.view(seat).known.team(seat) == "infiltrator" for seat in exposed.suspects)
            caught += len(exposed.suspects) == 1
    assert caught


@pytest.mark.parametrize(
    ("record", "why"),
    [("mayday-5-no-looker", "All the others have seen one"), ("mayday-7-admitted", "Each has no tile left, or has")],
)
def test_the_table_says_why_nobody_can_look(record, why):
    moves = range(len(example(record).moves))
    skipped = next(
        m for m in (position(made, record) for made in moves) if isinstance(m.view(TABLE).events[-1], LookSkipped)
    )
    assert why in english(TEXT.headline(at_rest(skipped)).lines[1])


def test_those_who_have_seen_a_card_are_named_apart_from_those_with_no_tile():
    match = position(FIRST_VOTE)
    why = log.why_no_look(match.view(TABLE).table, match.players, 4)
    assert english(why) == "Already saw one: Ana, Chika and Elsa. No tile left: Ben."


def test_a_player_is_out_of_the_race_exactly_when_they_can_no_longer_be_captain():
    met = set()
    for table in (match.view(TABLE).table for match in games()):
        for seat in table.outside if table.phase in ("doubt", "reliable") else ():
            standing = words.standing(table, seat)
            met.add(standing)
            assert (standing in ("out", "punched")) is (seat not in table.untried + table.placed)
    assert met == {"candidate", "trial", "out", "punched", "doubt", "reliable"}


@pytest.mark.parametrize(
    ("seat", "story"), [(1, "Ana resigned for the honest crew"), (2, "Ben, an infiltrator, resigned")]
)
def test_a_resignation_has_its_own_verdict(seat, story):
    match = position(FIRST_VOTE).note(Resigned(seat))
    verdict = TEXT.verdict(match.view(TABLE), match.players)
    assert story in english(verdict.story) and story in told(match)
    assert verdict.art == f"mayday/ending-{'infiltrators' if seat == 1 else 'honest'}"
