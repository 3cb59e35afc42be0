from collections import Counter
from random import Random

import pytest

from game.core.host import Host
from game.core.model import HINDSIGHT, TABLE, Remark, Stance
from game.core.setup import Level
from game.mayday import events as ev
from game.mayday.bots import BOTS
from game.mayday.bots.infiltrator import _plan
from game.mayday.bots.levels import SKILLS
from game.mayday.bots.reasoner import Reasoner
from game.mayday.deduction.reading import _read, read
from game.mayday.notebook import notebook
from game.mayday.pieces import Team, Vote
from tests.game.mayday.bot_games import LEVELS, MAYDAY, games, gang_of, positions
from tests.playing import begin
from tests.twins import twins


def choice(bot, match, seed=0):
    return bot.move(match.view(match.decision.seat), match.legal, Random(seed))


def crew_wins(crew, infiltrators):
    return sum(match.outcome.winner == "honest" for match in games(crew, infiltrators, 6, 40))


def test_every_level_is_listed():
    assert list(BOTS) == list(Level)


@pytest.mark.parametrize("seats", [5, 6, 7, 8])
def test_mixed_tables_finish_under_any_options_while_people_talk(seats):
    rng = Random(seats)
    for seed in range(4):
        options = {"tie": rng.choice(["protect", "punch"]), "arrows": [rng.randrange(1, seats) for _ in range(3)]}
        match = begin("mayday", seats, seed=seed, options=options)
        host = Host(match, {seat: MAYDAY.bot(rng.choice(list(Level))) for seat in match.seats})
        while host.decision:
            if rng.random() < 0.2:
                host.say(Remark(rng.choice(match.seats), rng.choice(list(Stance)), rng.choice(match.seats)))
            while remark := host.next_remark():
                host.say(remark)
            host.play(host.bot_move())
        assert host.match.outcome


def choices_in_twins(choose):
    """What seats of both teams choose in each of two twins."""
    for seed, (seat, seats) in enumerate([(1, 5), (2, 5), (3, 6), (5, 7), (2, 7), (8, 8)]):
        for pair in zip(*map(positions, twins("mayday", seat, seed, seats)), strict=True):
            if pair[0].decision.seat == seat:
                yield pair[0].view(seat).known.team(seat), pair[0].decision.kind, [choose(match) for match in pair]


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_moves_alike_in_twins(level):
    seen = set()
    for team, kind, (first, second) in choices_in_twins(lambda match: choice(MAYDAY.bot(level), match)):
        assert first == second
        seen.add((team, kind))
    assert seen >= {(team, kind) for team in Team for kind in ("look", "claim", "vote")}


def test_twins_catch_a_bot_that_peeks():
    def peek(match):
        return match.decision.kind == "vote" and match.view(TABLE).table.holder in gang_of(match)

    assert any(first != second for _, _, (first, second) in choices_in_twins(peek))


def test_moves_depend_on_no_cache():
    match = games("hard", "hard", 7, 1)[0]
    for position, move in zip(positions(match, talk=True), match.moves, strict=True):
        _read.cache_clear()
        _plan.cache_clear()
        assert Host(position, {position.decision.seat: Reasoner(SKILLS[Level.HARD])}).bot_move() == move


def test_bots_take_no_evidence_from_the_talk_of_bots():
    match, model = games("hard", "hard", 7, 1)[0], SKILLS[Level.HARD].model
    *_, silent = positions(match)
    *_, talked = positions(match, talk=True)
    assert any(talked.asides)
    assert read(silent.view(TABLE), model).odds == read(talked.view(TABLE), model).odds


def test_the_levels_are_far_apart():
    assert crew_wins("hard", "hard") > crew_wins("easy", "hard") + 10
    assert crew_wins("normal", "random") > crew_wins("normal", "hard")
    assert crew_wins("hard", "random") >= 34


@pytest.mark.parametrize("level", LEVELS)
def test_no_level_protects_or_admits_a_player_it_knows_to_be_an_infiltrator(level):
    tempted = 0
    for match in games(level, "random", 6, 40)[:25]:
        views = {seat: match.blank_view(seat) for seat in set(match.seats) - gang_of(match)}
        for event in match.view(HINDSIGHT).events:
            match event:
                case ev.VoteChosen(voter, vote) if voter in views:
                    if all(views[voter].table.holder in team for team in notebook(views[voter]).teams):
                        assert vote is Vote.PUNCH
                        tempted += 1
                case ev.Admitted(seat, by) if by:
                    assert not all(seat in team for team in notebook(views[by]).teams)
            views = {seat: view.after(event) for seat, view in views.items()}
    assert tempted > 10


def test_hard_infiltrators_cover_and_frame_but_have_no_fixed_habit():
    lies, looks, votes = Counter(), Counter(), Counter()
    for match in (*games("hard", "hard", 6, 40), *games("easy", "hard", 6, 40)):
        gang, view = gang_of(match), match.view(HINDSIGHT)
        table, known = view.table, view.known
        for looker, target, position, claim in table.tiles:
            if looker in gang:
                kind = target in gang, known.face(target, position)
                looks[kind] += 1
                lies[kind] += claim is not kind[1]
        votes.update((t.holder in gang, vote) for t in table.tallies for seat, vote in t.votes if seat in gang)
    assert len(looks) == 4
    assert all(0.12 < lies[kind] / looks[kind] < 0.7 for kind in looks)
    for ally in (True, False):
        assert 0.12 < votes[ally, Vote.PROTECT] / (votes[ally, Vote.PROTECT] + votes[ally, Vote.PUNCH]) < 0.8


def test_hard_infiltrators_shun_the_claim_that_would_prove_who_they_are():
    bot, safe = MAYDAY.bot("hard"), []
    for match in games("hard", "random", 6, 40):
        for position in positions(match):
            if position.decision.kind == "claim" and len(position.legal) == 2:
                left = {move: len(notebook(position.play(move).view(TABLE)).teams) for move in position.legal}
                if min(left.values()) == 1 < max(left.values()):
                    safe.append(left[choice(bot, position, seed=len(safe))] > 1)
    assert len(safe) >= 5
    assert sum(safe) >= 0.8 * len(safe)


def test_a_trusted_persons_word_can_turn_a_vote():
    bot, turned = MAYDAY.bot("hard"), Counter()
    for match in positions(games("hard", "hard", 8, 1)[0]):
        table, seat = match.view(TABLE).table, match.decision.seat
        if match.decision.kind == "vote" and seat not in gang_of(match):
            speaker = next(other for other in match.seats if other not in {seat, table.holder, *gang_of(match)})
            turned[tuple(choice(bot, match.note(Remark(speaker, s, table.holder))).words[0] for s in Stance)] += 1
    assert turned["punch", "protect"] > 3 * turned["protect", "punch"]
