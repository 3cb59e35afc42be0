"""What the computer shows while seats are on phones, and which games those seats carry into."""

from dataclasses import replace

import pytest

from assets.phrases import Phrase
from game.core.match import Match
from game.core.model import TABLE, Peeked, Substituted
from game.core.setup import Level, Setup
from game.session import asides
from game.session.narration import Narrator
from game.session.snapshot import Cue
from game.session.states import InPrivate, Visit
from scenes.catalogue import GAME_UIS
from scenes.phones.attendance import AWAY_AFTER
from scenes.ui.widgets.dialog import Dialog
from tests.game.session.table import reseated
from tests.playing import begin, example, played
from tests.scenes.driver import players
from tests.scenes.phones.sofa import Sofa, keep_to_loopback
from tests.twins import twins

MAYDAY = example("mayday-5-honest")


def getaway(*moves, bots=(), started=""):
    setup = replace(begin("getaway").setup, players=players(2, bots), started=started)
    return played(Match.begin(GAME_UIS["getaway"].game.rules, setup), *moves)


BEFORE_AN_OFFER = getaway("hide B4", "box blue_key")
FACING_AN_OFFER = played(BEFORE_AN_OFFER, "offer money light")


@pytest.fixture
def sofas(tmp_path, monkeypatch):
    """Start an app, with phones on unless told otherwise. Apps of one name share their data folder."""
    keep_to_loopback(monkeypatch)
    started = []

    def start(name="home", on=True):
        started.append(Sofa(tmp_path / name, (640, 360)))
        if on:
            started[-1].switch_on()
        return started[-1]

    yield start
    for sofa in started:
        sofa.switch_off()


def seated(sofa, match, name):
    sofa.drop(match)
    sofa.let_in(name)
    sofa.settle(3)
    return sofa


def arrivals(sofa):
    return [aside.seat for _, aside in sofa.match.asides if isinstance(aside, Peeked) and aside.phone]


# Which game.


def test_a_seat_taken_in_set_up_is_not_a_seat_in_the_game_that_is_continued(sofas):
    sofa = sofas()
    sofa.drop(getaway("hide B4", "box blue_key", started="2026-01-10T20:00:00+00:00"))
    sofa.app.set_up(GAME_UIS["getaway"])
    sofa.wait(0)
    sofa.claim("Ben")
    assert sofa.screen("Ben")["kind"] == "seated"
    for id in ("back", "continue"):
        sofa.press(id)
    sofa.settle()
    assert sofa.screen("Ben")["kind"] == "lobby"


def test_two_typed_records_that_differ_only_in_a_secret_are_two_games(sofas):
    sofa = seated(sofas(), BEFORE_AN_OFFER, "Ben")
    sofa.drop(getaway("hide A1", "box blue_key").note(Peeked(2, phone=True)))
    sofa.settle()
    assert sofa.screen("Ben")["kind"] == "lobby"
    sofa.drop(BEFORE_AN_OFFER)
    sofa.settle()
    assert sofa.screen("Ben")["kind"] == "playing" and arrivals(sofa) == [2, 2]


@pytest.mark.parametrize("asleep", [False, True])
def test_dealing_again_carries_a_phone_only_if_it_is_there(sofas, asleep):
    sofa = sofas()
    sofa.app.start(GAME_UIS["getaway"], Setup(players(2)))
    sofa.let_in("Ben")
    sofa.asleep = {"Ben"} if asleep else set()
    sofa.wait(AWAY_AFTER)
    sofa.match_scene.deal_again()  # In the same second, and so with the very same public set-up.
    sofa.asleep.clear()
    sofa.settle()
    assert sofa.screen("Ben")["kind"] == ("lobby" if asleep else "playing") and not arrivals(sofa)


def test_a_rematch_carries_a_phone_to_its_players_new_side(sofas):
    sofa = seated(sofas(), FACING_AN_OFFER, "Ben")
    asides.resign(sofa.match_scene.flow, 1)
    while sofa.match_scene:
        sofa.wait(3)
    sofa.press("ending.rematch")
    sofa.settle()
    assert (sofa.screen("Ben")["kind"], sofa.screen("Ben")["seat"], arrivals(sofa)) == ("playing", 1, [])


def test_a_practice_game_needs_the_press_at_the_computer(sofas):
    sofa = seated(sofas(), FACING_AN_OFFER, "Ben")
    sofa.app.practise(sofa.match.abandon(), 4)
    sofa.settle()
    assert sofa.screen("Ben")["kind"] == "lobby"
    sofa.claim("Ben")
    assert sofa.screen("Ben")["kind"] == "asking"


@pytest.mark.parametrize("on_a_phone", [False, True])
def test_the_eye_works_after_trying_a_move_again(sofas, on_a_phone):
    sofa = seated(sofas(), FACING_AN_OFFER, "Ben")
    sofa.app.practise(sofa.match.abandon(), 4)
    if on_a_phone:
        sofa.let_in("Ben")
    sofa.settle(3)
    for id in ("secrets", "whose.2", "curtain.open") if on_a_phone else ("secrets",):
        sofa.press(id)
    assert type(sofa.match_scene.front.screen).__name__ == "MySecrets"


# The eye, for a seat that is on a phone.

DECISIONS = {
    "an open one": (FACING_AN_OFFER, 2),
    "a private one": (BEFORE_AN_OFFER, 1),
    "a lone player's": (getaway("hide B4", "box blue_key", bots=(2,)), 1),
    "a look": (reseated(MAYDAY), 4),
    "a vote": (reseated(MAYDAY, 12), 1),
}


@pytest.mark.parametrize("decision", DECISIONS)
def test_the_eye_shows_secrets_and_no_move_while_the_seat_decides_on_its_phone(sofas, decision):
    match, seat = DECISIONS[decision]
    name = match.players[seat - 1].name
    sofa = seated(sofas(), match, name)
    assert sofa.screen(name)["prompt"]
    for id in ("secrets", f"whose.{seat}", "curtain.open"):
        sofa.press(id)
    scene = sofa.match_scene
    assert scene.flow.state == InPrivate(Visit(seat, deciding=False)) and not scene.prompts
    assert type(scene.front.screen).__name__ == "MySecrets" and Narrator(scene.flow).secrets()
    sofa.wait(3)
    assert sofa.move(name, match.legal[0]) == {} and sofa.in_private
    sofa.press("hide")
    sofa.settle(3)
    assert not sofa.in_private


def test_a_question_over_a_private_screen_closes_when_the_seats_phone_answers(sofas):
    sofa = seated(sofas(), BEFORE_AN_OFFER, "Ana")
    sofa.asleep.add("Ana")
    sofa.wait(AWAY_AFTER)
    for id in ("hand_over", "curtain.open"):
        sofa.press(id)
    sofa.stack.push(Dialog(sofa.stack, Phrase("table.ok"), "Really?"))
    sofa.asleep.clear()
    sofa.wait(0)
    assert sofa.move("Ana", "offer money light") == {} and sofa.stack.scenes == [sofa.match_scene]


def test_a_question_closes_when_a_look_in_another_window_interrupts_it(sofas):
    sofa = sofas(on=False)
    sofa.drop(FACING_AN_OFFER)
    sofa.settle(3)
    sofa.stack.push(Dialog(sofa.stack, Phrase("table.ok"), "Really?"))
    sofa.match_scene.host.note(Peeked(2))
    sofa.wait(0)
    assert not sofa.match_scene.prompts and sofa.stack.scenes == [sofa.match_scene]


# One human, on a phone.

LONE_TWINS = {
    "getaway": [getaway(f"hide {room}", "box blue_key", "offer money light", bots=(1,)) for room in ("B4", "A1")],
    "mayday": [reseated(twin, 2, bots=(1, 3, 4, 5)) for twin in twins("mayday", TABLE, 3, 5)],
}


def heard_and_seen(sofa):
    sofa.wait(0)
    return Narrator(sofa.match_scene.flow).table(aids=True), sofa.pixels()


@pytest.mark.parametrize("game", LONE_TWINS)
def test_the_computer_shows_a_lone_players_secrets_only_while_no_phone_has_the_seat(sofas, game):
    pair = [sofas(name) for name in ("first", "second")]
    for sofa, match in zip(pair, LONE_TWINS[game], strict=True):
        sofa.drop(match)
        sofa.settle(3)
        assert "hint" in sofa.widgets
    assert heard_and_seen(pair[0])[0] != heard_and_seen(pair[1])[0]
    for sofa in pair:
        sofa.match_scene.open_menu()
        sofa.let_in("Ben")
        assert sofa.match_scene.context.view.viewer is TABLE, "even under the menu"
        sofa.press("pause.resume")
        sofa.settle(3)
        assert "hint" not in sofa.widgets and asides.take_hint(sofa.match_scene.flow) is None
    assert heard_and_seen(pair[0]) == heard_and_seen(pair[1])
    sofa.hub.admission.free("Ben")
    sofa.settle(3)
    assert sofa.match_scene.context.view == sofa.match.view(2) and "hint" in sofa.widgets


def test_a_lone_players_secrets_stay_off_the_computer_while_the_phone_is_away_or_a_bot_stands_in(sofas):
    sofa = seated(sofas(), LONE_TWINS["getaway"][0], "Ben")
    sofa.asleep.add("Ben")
    sofa.wait(AWAY_AFTER)
    assert sofa.match_scene.context.view.viewer is TABLE and sofa.match_scene.context.cue is Cue.DECIDING
    asides.substitute(sofa.match_scene.flow, Substituted(2, Level.EASY))
    sofa.wait(0)
    assert sofa.match.players[1].bot and sofa.match_scene.context.view.viewer is TABLE


def test_after_a_restart_a_lone_players_secrets_wait_for_the_answer_about_phones(sofas):
    seated(sofas(), LONE_TWINS["getaway"][0], "Ben")
    again = sofas(on=False)
    again.press("continue")
    again.wait(1)
    assert again.match_scene.context.view.viewer is TABLE
    again.press("phones.not_now")
    again.wait(0)
    assert again.match_scene.context.view.viewer == 2
