"""The table, the phone, the ending and the review say only what is so, and mean the same by "lie"."""

import re

import pytest

from assets import ROOT
from game.catalogue import GAMES, text_of
from game.core.model import HINDSIGHT, TABLE, Resigned
from game.getaway.pieces import CRIMINAL, NEGOTIATOR, TYPE
from game.getaway.text import aids, log
from game.getaway.text.honesty import Honesty, public_honesty
from game.records import load_record
from game.session.snapshot import at_rest
from game.session.translation import as_lines
from tests.game.getaway.test_worlds import long_game
from tests.game.session.table import Table, reseated
from tests.playing import EXAMPLES, english, position
from tests.scenes.getaway import positions

TEXT = text_of("getaway")
BLUE = load_record(EXAMPLES.parent / "cases" / "blue-escape.yaml", GAMES).match
GAMES_PLAYED = 40


def told(match, seat=None):
    return "\n".join(as_lines(TEXT.describe(at_rest(match, seat)), "en"))


def test_the_escape_is_pictured_in_the_car_that_the_key_starts():
    red = positions.position("hide B3, box blue_key, offer money blue_car, open both, offer red_car red_key, open both")
    blue = positions.position(f"{positions.RICH}, offer blue_key food, open safety")
    given_up = positions.position(f"{positions.READY}, offer blue_car light, open safety").note(Resigned(NEGOTIATOR))
    art = [TEXT.verdict(match.view(HINDSIGHT), match.players).art for match in (red, blue, BLUE, given_up)]
    assert art == ["getaway/ending-escape", *["getaway/ending-escape-blue"] * 3]


def test_the_two_escapes_differ_only_in_the_paint_of_the_two_cars():
    def parts(name):
        return re.split("(#[0-9A-F]{6})", (ROOT / f"art/getaway/{name}.svg").read_text())

    scenes = zip(parts("ending-escape"), parts("ending-escape-blue"), strict=True)
    red, blue = zip(*(pair for pair in scenes if pair[0] != pair[1]), strict=True)
    assert set(red) <= set(parts("red_car")) - set(parts("blue_car"))
    assert set(blue) <= set(parts("blue_car")) - set(parts("red_car"))


def test_a_scan_that_cannot_stop_the_escape_is_neither_held_out_nor_asked_for():
    match = reseated(BLUE, 19)
    assert "nothing can stop the escape" in told(match) and "unless" not in told(match)
    assert Table(match, resumed=True).play_until(choose=None).host.match.outcome == BLUE.outcome


@pytest.mark.parametrize("trap", ["infiltration", "light", "camera"])
def test_a_trap_is_said_to_prevent_the_escape_exactly_when_it_can(trap):
    match = positions.position(f"{positions.RICH}, offer blue_key {trap}, open both")
    view = match.view(TABLE)
    said = english(aids.outlook(view, aids.table_worlds(view), match.players)[CRIMINAL])
    stoppable = any(match.play(move).outcome != BLUE.outcome for move in match.legal)
    assert ("unless a trap" in said) == stoppable == (not match.decision.forced) == (trap != "light")


def test_a_card_that_had_no_other_place_is_called_a_lie_nowhere():
    offering, opened = position(BLUE, 10), position(BLUE, 12)
    assert english(TEXT.wording(at_rest(offering, NEGOTIATOR), BLUE.moves[10]).note) == "No other choice"
    assert "TRAP slot: Blue key. No other choice" in told(opened)
    assert not re.search(r"(?<!No )\blies?\b", told(opened))
    assert not any("blue key" in english(lie.text) for lie in TEXT.lies(BLUE.view(HINDSIGHT), BLUE.players))


def test_the_table_says_only_wrong_slot_while_it_cannot_tell_whether_there_was_a_choice():
    def last_offer(*earlier):
        quiet = ", ".join(f"offer {cards}, open none" for cards in earlier)
        return positions.position(f"{positions.READY}, {quiet}, offer money blue_car, open trap")

    forced, chosen = last_offer("food light", "infiltration camera"), last_offer("food light", "red_car camera")
    assert told(forced) == told(chosen) and "TRAP slot: Blue car. Wrong slot" in told(chosen)
    assert not re.search(r"\blies?\b", told(chosen))
    lies = [TEXT.lies(match.abandon().view(HINDSIGHT), match.players) for match in (forced, chosen)]
    assert [sum("blue car" in english(lie.text) for lie in each) for each in lies] == [0, 1]


def test_every_screen_agrees_with_the_ending_on_what_was_a_lie():
    met = set()
    for seed in range(GAMES_PLAYED):
        *earlier, last = long_game(seed)
        hindsight, made = last.view(HINDSIGHT), -1
        offers, lies = log.offers(hindsight), TEXT.lies(hindsight, last.players)
        for match, after in zip(earlier, [*earlier[1:], last], strict=True):
            move = after.moves[-1]
            if move.verb == "offer":
                made += 1
                hand = match.view(NEGOTIATOR).known.hand
                count = sum(laid.lie and laid.slot in map(TYPE.get, hand) for laid in offers[made].event.offer)
                note = TEXT.wording(at_rest(match, NEGOTIATOR), move).note
                assert sum(lie.event is offers[made].event for lie in lies) == count
                assert dict(note.values).get("count", 0) == count
            for laid in offers[made].opened if move.verb == "open" else ():
                public, true = public_honesty(laid, after.view(TABLE)), offers[made].honesty(laid)
                assert public in (true, Honesty.MISPLACED) and (public is Honesty.TRUTH) == (true is Honesty.TRUTH)
                met.add((public, true))
        caught = sum("was caught" in english(lie.text) for lie in lies)
        summary = TEXT.review().summary(hindsight, CRIMINAL, last.players)
        assert english(summary[1]) == f"Lies caught: {caught} of {len(lies)}"
        entries = TEXT.log(last.view(TABLE), last.players)
        cries = [entry.event.lies for entry in entries if "caught" in entry.text.say("en")]
        assert sum(cries) <= caught
    assert len(met) == 5
