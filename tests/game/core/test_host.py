import errno
from dataclasses import replace

import pytest

from game.catalogue import GAMES
from game.core.arena import play_out
from game.core.bots import RandomBot
from game.core.errors import IllegalMove
from game.core.host import Host, seat_bots
from game.core.match import Match
from game.core.model import TABLE, Corrected, Move, Remark, Stance
from game.core.setup import Level
from game.records import read_record, write_record
from tests.playing import TABLES, begin, played, random_game

PROTECT, PUNCH = Move.of("vote", "protect"), Move.of("vote", "punch")


class Talker(RandomBot):
    def remark(self, view, rng):
        return Remark(view.viewer, Stance.ACCUSE, rng.randint(1, 5))


class Witness(RandomBot):
    def __init__(self):
        self.views = []

    def move(self, view, legal, rng):
        self.views.append(view)
        return super().move(view, legal, rng)


def at_vote():
    """Seats 2 to 5 are to vote on seat 1."""
    match = begin("mayday", chance={"deal": ["HIH", "IHI", "HHI", "IHH", "IIH"], "first": 1})
    while match.decision.kind != "vote":
        match = match.play(match.legal[0])
    return match


def hands(host, vote=PROTECT):
    votes = {seat: vote for seat in host.decision.waiting if seat in host.humans}
    host.submit_together(votes, host.number, undoable=True)


def test_a_move_is_saved_before_it_can_be_shown():
    saved = []
    host = Host(begin("getaway"), {}, saved.append)
    host.play(Move.of("hide", "B3"))
    assert saved == [host.match]
    assert host.view(2).known.hostage == "B3"


def test_an_illegal_move_changes_and_saves_nothing():
    saved = []
    host = Host(begin("getaway"), {}, saved.append)
    with pytest.raises(IllegalMove):
        host.play(Move.of("hide", "C9"))
    assert (saved, host.match.moves) == ([], ())


def test_play_goes_on_after_a_failed_save_until_one_succeeds():
    saved, failures = [], [OSError(errno.ENOSPC, "full")]

    def store(match):
        if failures:
            raise failures.pop()
        saved.append(match)

    host = Host(begin("getaway"), {}, store)
    host.play(Move.of("hide", "B3"))
    assert (host.save_error.errno, len(host.match.moves)) == (errno.ENOSPC, 1)
    host.play(Move.of("box", "red_key"))
    assert (host.save_error, len(saved[0].moves)) == (None, 2)


def test_simultaneous_votes_are_one_save_and_bots_do_not_see_the_others():
    saved, witness, before = [], Witness(), at_vote()
    host = Host(before, {5: witness}, saved.append)
    host.submit_together({2: PUNCH, 3: PROTECT, 4: PUNCH}, host.number, undoable=True)
    assert [match.moves[len(before.moves) : -1] for match in saved] == [(PUNCH, PROTECT, PUNCH)]
    [view] = witness.views
    assert (view.viewer, view.known.votes, view.table.tallies) == (5, (), ())


def test_one_illegal_vote_spoils_none_of_the_others():
    host = Host(at_vote(), {})
    with pytest.raises(IllegalMove):
        host.submit_together({2: PUNCH, 3: PUNCH, 4: PUNCH, 5: Move.of("vote", "maybe")}, host.number, undoable=True)
    assert (host.match, host.correctable) == (at_vote(), False)


def test_resuming_in_mid_vote_keeps_the_recorded_votes_hidden_and_asks_for_the_rest():
    host = Host(read_record(write_record(played(at_vote(), PUNCH, PUNCH)), "game", GAMES).match, {})
    assert (host.decision.waiting, host.view(TABLE).known.votes, host.view(4).known.votes) == ((4, 5), (), ())
    hands(host)
    assert [vote for _, vote in host.view(TABLE).table.tallies[0].votes] == ["punch", "punch", "protect", "protect"]


def test_a_correction_takes_the_hands_back_and_tells_the_table_and_the_bots_vote_as_before():
    for bot_seed in range(8):
        start, saved = at_vote(), []
        match = played(Match.begin(start.rules, replace(start.setup, bot_seed=bot_seed)), *start.moves)
        host = Host(match, {4: RandomBot(), 5: RandomBot()}, saved.append)
        hands(host, PUNCH)
        assert host.view(TABLE).table.tallies
        host.correct()
        assert (saved[-1].moves, host.correctable) == (start.moves, False)
        assert host.view(TABLE).events[-1] == Corrected()
        assert not host.view(TABLE).table.tallies
        hands(host, PROTECT)
        assert host.match.moves[-2:] == saved[0].moves[-2:]


def test_hands_can_be_corrected_until_the_next_card_is_seen():
    host = Host(at_vote(), {})
    hands(host)
    host.play(Move.of("look", "middle"))
    assert host.correctable
    host.play(host.match.legal[0])
    assert not host.correctable
    hands(host)
    host.seal()
    assert not host.correctable


def test_the_vote_for_captain_cannot_be_corrected_once_play_has_passed_the_door():
    host = Host(at_vote(), {})
    while not host.view(TABLE).table.cockpit:
        hands(host) if host.decision.kind == "vote" else host.play(host.match.legal[0])
    assert host.correctable
    host.play(host.match.legal[0])
    assert not host.correctable


def test_an_abandoned_game_is_saved_as_such_and_takes_no_more_moves():
    saved = []
    host = Host(at_vote(), {}, saved.append)
    hands(host)
    host.abandon()
    assert (saved[-1].abandoned, host.decision, host.correctable) == (True, None, False)
    with pytest.raises(IllegalMove):
        host.play(host.match.legal[0])


def test_each_bot_speaks_once_before_a_debated_decision_even_across_a_resume():
    saved, bots = [], {2: Talker(), 3: RandomBot(), 4: Talker()}
    host = Host(at_vote(), bots, saved.append)
    host.say(host.next_remark())
    host.say(Remark(5, Stance.VOUCH, 1))
    resumed = Host(read_record(write_record(saved[-1]), "game", GAMES).match, bots)
    assert resumed.next_remark() == host.next_remark()
    host.say(host.next_remark())
    assert host.next_remark() is None
    assert [aside.speaker for _, aside in host.match.asides] == [2, 5, 4]
    assert host.match.moves == at_vote().moves
    assert Host(begin("mayday"), bots).next_remark() is None


@pytest.mark.parametrize(("game_id", "seats"), TABLES)
def test_the_host_s_running_views_are_the_match_s(game_id, seats):
    host = Host(begin(game_id, seats), {})
    for number, move in enumerate(random_game(host.match, 0)[-1].moves):
        host.play(move)
        for viewer in (TABLE, number % seats + 1):
            assert host.view(viewer) == host.match.view(viewer)
            if number % 5 == 0:
                host.say(Remark(1, Stance.VOUCH, 2))


def test_resuming_never_gives_a_bot_a_second_throw():
    bots = dict.fromkeys(range(1, 6), RandomBot())
    end = play_out(Host(begin("mayday", bot_seed=7), bots))
    assert play_out(Host(played(begin("mayday", bot_seed=7), *end.moves[:20]), bots)) == end
    assert play_out(Host(begin("mayday", bot_seed=8), bots)).moves != end.moves


def test_bots_sit_where_the_set_up_says():
    ana, ben = begin("getaway").setup.players
    match = begin("getaway", players=(ana, replace(ben, bot=Level.RANDOM)))
    host = Host(match, seat_bots(GAMES["getaway"], match))
    assert (list(host.bots), host.humans) == ([2], (1,))
    assert host.bot_move() in match.legal
    assert host.match == match
