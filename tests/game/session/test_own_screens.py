"""Seats that gain and lose a screen of their own in the middle of a match."""

from game.core.model import Move
from game.session.own_screens import use_own_screens
from game.session.snapshot import Cue
from game.session.states import AtCurtain, InPrivate, Waiting
from game.session.timing import Beat
from tests.game.session.table import OwnScreens, Table, reseated
from tests.playing import example

MAYDAY, FIRST_VOTE = example("mayday-5-honest"), 12
FIRST, EVERYONE, NOBODY = MAYDAY.setup.chance["first"], frozenset(MAYDAY.seats), frozenset()
PUNCH = Move.of("vote", "punch")


def until(table, *kinds):
    return table.play_until(table.as_in(MAYDAY), lambda table: isinstance(table.flow.state, kinds))


def test_a_curtain_lifts_when_its_seat_gains_a_screen():
    flow = until(Table(reseated(MAYDAY)), AtCurtain).flow
    use_own_screens(flow, EVERYONE - {FIRST}, NOBODY)
    assert isinstance(flow.state, AtCurtain) and not flow.seat_snapshot(FIRST).prompt
    use_own_screens(flow, EVERYONE, NOBODY)
    assert flow.snapshot().cue is Cue.WAITING and flow.seat_snapshot(FIRST).locked


def test_an_absent_screen_is_offered_the_curtain_and_never_given_it_unasked():
    table = Table(reseated(MAYDAY))
    use_own_screens(table.flow, NOBODY, EVERYONE)
    while not isinstance(table.settle().flow.state, InPrivate):
        cue = table.flow.snapshot().cue
        table.step(table.as_in(MAYDAY))
        if isinstance(table.flow.state, AtCurtain):
            assert cue is Cue.HANDING
    table.play_until(table.as_in(MAYDAY), lambda table: len(table.host.match.moves) == 2)
    until(table, Waiting, AtCurtain)
    assert table.flow.snapshot().cue is Cue.HANDING


def test_a_pick_cannot_be_taken_back_once_its_card_is_on_an_own_screen():
    for late in (True, False):
        table = Table(reseated(MAYDAY, FIRST_VOTE - 2), resumed=True)
        prompt = until(table, Waiting).flow.snapshot().prompt
        if not late:
            use_own_screens(table.flow, NOBODY, EVERYONE)
        table.answer(prompt, table.as_in(MAYDAY))
        assert table.host.correctable is late
        use_own_screens(table.settle().flow, NOBODY, EVERYONE)
        assert not table.host.correctable


def test_a_voter_is_not_shown_votes_before_the_table_is(monkeypatch):
    table = until(Table(reseated(MAYDAY, FIRST_VOTE), OwnScreens(*EVERYONE), resumed=True), Waiting)
    flow, before = table.flow, table.flow.seat_snapshot(1).view
    # Mayday gives a phone's vote no beat, but the flow must wait for any game that does.
    monkeypatch.setattr(table.text, "beat", lambda event, snapshot: Beat(1))
    flow.submit(5, PUNCH, table.host.number)
    assert flow.seat_snapshot(1).prompt and flow.seat_snapshot(1).view == before
    assert table.settle().flow.seat_snapshot(1).view != before


def test_early_answers_are_restored():
    table = until(Table(reseated(MAYDAY, FIRST_VOTE), OwnScreens(*EVERYONE), resumed=True), Waiting)
    table.host.submit_together({1: PUNCH, 3: PUNCH}, table.host.number)
    table.flow.stop_waiting()
    assert table.flow.snapshot().asked == (5, 2)
