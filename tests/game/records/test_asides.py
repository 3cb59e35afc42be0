from dataclasses import replace
from itertools import permutations

import pytest

from game.catalogue import GAMES
from game.core.match import Match
from game.core.model import RESIGNED, Corrected, Hinted, Peeked, Remark, Resigned, Stance, Substituted
from game.core.setup import Level
from game.records import RecordError, read_record, write_record
from tests.playing import example, played

GETAWAY = "format: 1\ngame: getaway\nplayers: [Ana, Ben]\nmoves: [hide A4, box blue_key]\n"


def read(text):
    return read_record(text if isinstance(text, bytes) else text.encode(), "game.yaml", GAMES)


@pytest.fixture(params=["getaway-negotiator-raid", "mayday-at-vote"])
def match(request):
    record = example(request.param)
    return played(Match.begin(record.rules, record.setup), *record.moves[:2])


def noted(match, asides):
    for aside in asides:
        match = match.note(aside)
    return match


def test_asides_come_back_in_their_order_among_the_talk(match):
    for asides in permutations([Peeked(2), Peeked(1, phone=True), Hinted(1), Corrected(), Remark(1, Stance.VOUCH, 2)]):
        twice = noted(noted(match, asides).play(match.legal[0]), asides[::-1])
        assert read(write_record(twice)) == (twice, ())


def test_asides_leave_the_moves_and_the_legal_moves_alone(match):
    back = read(write_record(noted(match, [Peeked(1), Hinted(1), Substituted(2, Level.HARD)]))).match
    assert (back.moves, back.legal) == (match.moves, match.legal)
    assert back.players[1].bot is Level.HARD and back.setup.players[1].bot is None
    assert read(write_record(back.note(Substituted(2, None)))).match.players[1].bot is None


def test_a_resigned_game_stays_over(match):
    resigned = match.note(Resigned(2))
    back = read(write_record(resigned)).match
    assert back == resigned and back.outcome.reason == RESIGNED and back.moves == match.moves


@pytest.mark.parametrize("reason", ["disputed", "voted_with_2", "no", "on", "taunt.3", "lie-caught", "7"])
def test_a_remark_keeps_any_reason(match, reason):
    said = noted(match, [Remark(2, stance, 1, reason, 2) for stance in Stance])
    assert read(write_record(said)) == (said, ())


def test_a_practice_game_stays_one(match):
    practice = Match.begin(match.rules, replace(match.setup, practice=True))
    assert read(write_record(practice)) == (practice, ())


def test_the_optional_keys_are_absent_until_needed(match):
    assert not any(key in write_record(match) for key in (b"practice", b"asides", b"talk"))


@pytest.mark.parametrize(
    ("asides", "message"),
    [
        ("{after: 2, kind: resigned, seat: 1}, {after: 2, kind: resigned, seat: 2}", "line 5: nobody can resign"),
        ("{after: 1, kind: resigned, seat: 1}", "move 2: .* over"),
        ("{after: 1, kind: peeked, seat: 3}", "“seat” is “3”"),
        ("{after: 1, kind: peaked, seat: 1}", "its choices are peeked"),
        ("{after: 1, kind: substituted, seat: 1, bot: clever}", "“bot” is “clever”"),
        ("{after: 1, knid: peeked, seat: 1}", "“knid” is probably a slip"),
    ],
)
def test_a_bad_aside_is_named(asides, message):
    with pytest.raises(RecordError, match=message):
        read(f"{GETAWAY}asides: [{asides}]")


def test_cutting_off_moves_cuts_off_a_resignation():
    match, (warning,) = read(GETAWAY + "asides: [{after: 3, kind: resigned, seat: 1}]")
    assert not match.outcome and "left out" in warning.say("en")
