from collections import Counter
from functools import cache
from random import Random

import pytest

from assets.phrases import chapter
from game.core.ideas import advise
from game.core.model import HINDSIGHT, TABLE, Remark, Stance
from game.mayday.analyst import suspicion
from game.mayday.analyst.chances import Outlook
from game.mayday.analyst.forecast import Stage, crew_chance
from game.mayday.bots.levels import SKILLS
from game.mayday.deduction.reading import _read
from game.mayday.pieces import Phase, Team
from tests.game.mayday.bot_games import MAYDAY, games, gang_of, positions
from tests.game.mayday.grading import evaluations, flagged, much_to_lose, plainly_bad
from tests.playing import NAMES, begin, english, random_game
from tests.twins import twins


@cache
def good_play():
    """Every position of some games of hard bots, with the move made and the evaluations."""
    return [
        (match, position, move, evaluations(position))
        for match in games("hard", "hard", 6, 40)[:12]
        for position, move in zip(positions(match), match.moves, strict=True)
    ]


@cache
def wild_play():
    """Every position of random games, at each size and under odd options."""
    return [
        (position, evaluations(position))
        for seats, seed in [(5, 0), (5, 1), (5, 2), (6, 3), (7, 4), (8, 5)]
        for options in [{"tie": "punch", "arrows": [1, 1, 1]} if seed % 2 else {}]
        for position in random_game(begin("mayday", seats, seed=seed, options=options), seed)[:-1]
    ]


def every_position():
    return [*((position, found) for _, position, _, found in good_play()), *wild_play()]


def test_each_legal_move_gets_a_chance_and_a_share():
    for position, found in every_position():
        assert tuple(found) == position.legal
        assert all(0 <= each.chance <= 1 and 0 <= each.frequency <= 1 for each in found.values())
        assert sum(each.frequency for each in found.values()) == pytest.approx(1)


def test_the_same_view_gives_the_same_answer_whatever_is_cached():
    for position, found in wild_play()[::15]:
        _read.cache_clear()
        assert evaluations(position) == found


def test_a_voters_figures_are_the_same_however_and_whenever_the_others_vote():
    checked = Counter()
    for match in games("hard", "hard", 6, 40)[:4]:
        for start in positions(match, talk=True):
            if start.decision.kind == "vote" and start.decision.debated:
                for ballot in start.legal:
                    position = start
                    for seat in start.decision.waiting:
                        at_once = MAYDAY.analyst.evaluate(start.view(seat), start.legal)
                        assert tuple(evaluations(position).values()) == at_once
                        position = position.play(ballot)
                        checked[seat in gang_of(match)] += 1
    assert min(checked[True], checked[False]) > 50


def test_frequencies_are_the_hard_bots():
    bot, mixed = MAYDAY.bot("hard"), Counter()
    for _, position, _, found in good_play():
        kind, view = position.decision.kind, position.view(position.decision.seat)
        case = kind, view.known.team(view.viewer), max(each.frequency for each in found.values()) < 0.97
        if len(found) > 1 and mixed[case] < 2:
            mixed[case] += 1
            chosen = Counter(bot.move(view, position.legal, Random(seed)) for seed in range(100 if case[2] else 10))
            for move, each in found.items():
                assert chosen[move] / chosen.total() == pytest.approx(each.frequency, abs=0.15)
    assert {kind for kind, _, _ in mixed} == {"look", "claim", "vote", "ask", "admit"}


def test_good_play_is_seldom_flagged():
    assert sum(flagged(found, move) for _, _, move, found in good_play()) < 0.03 * len(good_play())


def test_plainly_bad_moves_are_flagged_while_there_is_something_to_lose():
    kinds = Counter()
    for position, found in every_position():
        for move in plainly_bad(position):
            if much_to_lose(position, found):
                assert flagged(found, move), (move, found)
                kinds[move.verb] += 1
    assert set(kinds) == {"claim", "vote", "admit"}


def test_the_last_admission_wins_as_often_as_that_player_is_honest():
    checked = 0
    for _, position, _, found in good_play():
        view = position.view(TABLE)
        if position.decision.kind == "admit" and len(view.table.cockpit) == 3:
            for move, each in found.items():
                assert each.chance == pytest.approx(1 - suspicion(view)[int(move.words[0])])
                checked += 1
    assert checked > 10


def test_chances_tell_winners_from_losers():
    late = {True: [], False: []}
    for match, position, move, found in good_play():
        if position.decision.seat in gang_of(match) and len(position.moves) > 30:
            late[match.outcome.winner == "infiltrators"].append(found[move].chance)
    won, lost = (sum(late[result]) / len(late[result]) for result in (True, False))
    assert won > lost + 0.15


def test_the_forecast_follows_the_rules_from_ballot_to_ballot():
    for (before, _), (after, _) in zip(wild_play(), wild_play()[1:], strict=False):
        table, then = before.view(TABLE).table, after.view(TABLE).table
        if len(then.tallies) == len(table.tallies) + 1 and then.phase is not Phase.COCKPIT:
            expected = Stage.of(table).after_vote(table.holder, then.tallies[-1].passed)
            assert expected._replace(untried=tuple(sorted(expected.untried))) == Stage.of(then)


def judgements_in_twins(judge):
    for seed, (seat, seats) in enumerate([(1, 5), (2, 5), (3, 6), (5, 7), (2, 7), (8, 8)]):
        for pair in zip(*map(positions, twins("mayday", seat, seed, seats)), strict=True):
            if pair[0].decision.seat == seat:
                yield pair[0].view(seat).known.team(seat), pair[0].decision.kind, [judge(match) for match in pair]


def test_twins_get_the_same_figures_and_sentences():
    def judge(match):
        view = match.view(match.decision.seat)
        return evaluations(match), advise(MAYDAY.analyst, view, match.legal[0], match.legal[-1], NAMES).why

    seen = set()
    for team, kind, (first, second) in judgements_in_twins(judge):
        assert first == second
        seen.add((team, kind))
    assert seen >= {(team, kind) for team in Team for kind in ("look", "claim", "vote")}


def test_twins_catch_an_analyst_that_peeks():
    def peek(match):
        outlook = Outlook(match.view(match.decision.seat), SKILLS["hard"])
        return crew_chance(outlook.stage, outlook.reading.odds, {gang_of(match): 1.0})

    assert any(first != second for _, _, (first, second) in judgements_in_twins(peek))


def test_every_sentence_is_used_and_reads_in_both_languages():
    used = set()
    for position, found in every_position():
        view = position.view(position.decision.seat)
        ranked = sorted(found, key=lambda move: found[move].chance)
        usual = max(found, key=lambda move: found[move].frequency)
        for played, best in [(None, usual), *((move, ranked[-1]) for move in ranked[:3])]:
            phrase = advise(MAYDAY.analyst, view, played, best, NAMES).why
            if phrase.key not in used:
                assert english(phrase).endswith(".")
                used.add(phrase.key)
    assert used == {key for key in chapter("en", "mayday_coach") if key.split(".")[1] not in ("face", "card")}


def test_a_plainly_bad_move_is_explained_by_the_proof():
    keys = {"claim": "claim.convicts", "vote": "vote.proven_punch", "admit": "admit.proven"}
    for position, found in every_position():
        for move in [move for move in plainly_bad(position) if flagged(found, move)]:
            best = max(found, key=lambda other: found[other].chance)
            phrase = advise(MAYDAY.analyst, position.view(position.decision.seat), move, best, NAMES).why
            assert phrase.key == f"mayday_coach.{keys[move.verb]}"


def test_a_move_that_is_clearly_worse_is_never_called_as_good():
    checked = 0
    for position, found in every_position():
        best = max(found, key=lambda move: found[move].chance)
        for move in [move for move in found if found[best].chance - found[move].chance >= 0.05]:
            phrase = advise(MAYDAY.analyst, position.view(position.decision.seat), move, best, NAMES).why
            assert phrase.key != "mayday_coach.claim.mixes"
            assert not (".close_" in phrase.key and flagged(found, move))
            checked += 1
    assert checked > 100


def test_suspicion_starts_even_and_ends_sure_of_the_cockpit():
    match = games("hard", "hard", 6, 40)[0]
    assert suspicion(match.view(TABLE, 0)) == pytest.approx(dict.fromkeys(match.seats, 2 / 6))
    view = match.view(TABLE)
    assert sum(suspicion(view).values()) == pytest.approx(2)
    for seat in view.table.cockpit:
        assert suspicion(view)[seat] == pytest.approx(float(seat in gang_of(match)))


def test_suspicion_is_the_tables_whoever_looks_and_hears_peoples_talk():
    match = games("hard", "hard", 6, 40)[0]
    view = match.view(TABLE, 12)
    assert suspicion(match.view(HINDSIGHT, 12)) == suspicion(view)
    assert suspicion(view.after(Remark(1, Stance.ACCUSE, 2)))[2] > suspicion(view)[2]
    first, second = twins("mayday", TABLE, 0, 6)
    assert suspicion(first.view(TABLE)) == suspicion(second.view(TABLE))
