from collections import defaultdict
from itertools import combinations, product
from math import prod

import pytest

from game.core.model import TABLE, Remark, Stance
from game.mayday import events as ev
from game.mayday.bots.levels import PLAIN, WARY
from game.mayday.deduction.odds import if_honest, trust
from game.mayday.deduction.player_model import Model
from game.mayday.deduction.reading import posterior, read
from game.mayday.pieces import POSITIONS, Team, Vote
from tests.game.mayday.bot_games import games, gang_of, positions


class BruteForce:
    """Weighs every deal one by one. A deal is the infiltrators, and where each seat's odd card lies."""

    def __init__(self, model, blank):
        self.model, self.table = model, blank
        teams = map(frozenset, combinations(blank.seats, blank.counts.infiltrators))
        self.deals = dict.fromkeys(product(teams, product(POSITIONS, repeat=blank.size)), 1.0)
        self.ballots = defaultdict(list)

    def witness(self, event):
        match event:
            case ev.Claimed(tile):
                self.tile(*tile)
            case ev.Tallied(_, holder, votes) if self.model.honest:
                self.votes(holder, votes)
            case ev.Entered(seat, team):
                self.keep(lambda gang, _: (seat in gang) == (team is Team.INFILTRATOR))
        self.table = self.table.after(event)

    def keep(self, likelihood):
        self.deals = {deal: weight * chance for deal, weight in self.deals.items() if (chance := likelihood(*deal))}

    def by_gang(self, holds=lambda gang, odd: True):
        weights = defaultdict(float)
        for (gang, odd), weight in self.deals.items():
            weights[gang] += weight * holds(gang, odd)
        return weights

    def odds(self):
        weights = self.by_gang()
        return {gang: weight / sum(weights.values()) for gang, weight in weights.items()}

    def faces(self, target, position):
        whole, part = self.by_gang(), self.by_gang(lambda gang, odd: shows_infiltrator(gang, odd, target, position))
        return {gang: part[gang] / whole[gang] for gang in whole}

    def tile(self, looker, target, position, claim):
        faces, honest = self.faces(target, position), {g: p for g, p in self.odds().items() if looker not in g}
        expected = sum(p * faces[g] for g, p in honest.items()) / sum(honest.values()) if honest else 0.5
        says = {g: self.model.says(target in g, faces[g], expected) if looker in g else (0, 1) for g in faces}

        def likelihood(gang, odd):
            chance = says[gang][shows_infiltrator(gang, odd, target, position)]
            return chance if claim is Team.INFILTRATOR else 1 - chance

        self.keep(likelihood)

    def votes(self, holder, votes):
        odds, table = self.odds(), self.table
        rivals = [seat for seat in table.untried if seat != holder]
        before = {gang: self.all_votes(gang) for gang in odds}
        for voter, vote in votes:
            trusted = trust(if_honest(odds, voter), table.seats)
            last_in = sorted((trusted[seat] for seat in rivals), reverse=True)[table.places - len(table.placed) - 1]
            proven = min(trusted[holder], 1 - trusted[holder]) < 1e-9
            margin = 2 * trusted[holder] - 1 if proven else trusted[holder] - last_in
            self.ballots[voter].append((holder, rivals, margin, vote))
        change = {gang: self.all_votes(gang) / before[gang] for gang in odds}
        self.keep(lambda gang, _: change[gang])

    def all_votes(self, gang):
        return prod(
            sum(
                style.share * prod(vote_chance(style, gang, *ballot) for ballot in ballots)
                for style in (self.model.infiltrator if voter in gang else self.model.honest)
            )
            for voter, ballots in self.ballots.items()
        )


def shows_infiltrator(gang, odd, seat, position):
    return (odd[seat - 1] is position) != (seat in gang)


def vote_chance(style, gang, holder, rivals, margin, vote):
    protects = style.protects(margin)
    if gang & {holder, *rivals}:
        protects = (1 - style.bloc) * protects + style.bloc * (holder in gang)
    return protects if vote is Vote.PROTECT else 1 - protects


def assert_same(belief, brute):
    assert belief.odds == pytest.approx(brute.odds(), rel=1e-6, abs=0)
    for seat, position in product(brute.table.seats, POSITIONS):
        assert belief.faces(seat, position, belief.odds) == pytest.approx(brute.faces(seat, position))


@pytest.mark.parametrize(
    ("model", "infiltrators", "seats"),
    [(WARY, "hard", 5), (WARY, "random", 5), (WARY, "easy", 6), (WARY, "normal", 7), (PLAIN, "hard", 5)],
)
def test_the_posterior_is_that_of_weighing_every_deal(model, infiltrators, seats):
    match = games("hard", infiltrators, seats, 1)[0]
    view = match.blank_view(TABLE)
    brute = BruteForce(model, view.table)
    for event in match.view(TABLE).events:
        view = view.after(event)
        brute.witness(event)
        if isinstance(event, ev.PhaseBegan | ev.Entered):
            assert_same(read(view, model).belief, brute)
    assert view.table.cockpit

    everything = brute.deals
    for seat in match.seats:
        own, brute.deals = match.view(seat), everything
        for event in own.events:
            match event:
                case ev.Briefed(teams):
                    told = [(other, team is Team.INFILTRATOR) for other, team in enumerate(teams, 1) if team]
                    brute.keep(lambda gang, _, told=told: all((other in gang) == guilty for other, guilty in told))
                case ev.Saw():
                    brute.keep(
                        lambda gang, odd, saw=event: (
                            shows_infiltrator(gang, odd, saw.target, saw.position) == (saw.face is Team.INFILTRATOR)
                        )
                    )
        assert_same(posterior(own, model), brute)


@pytest.mark.parametrize("seats", [5, 6, 7, 8])
def test_no_play_however_odd_rules_out_the_truth(seats):
    for match in games("random", "random", seats, 8):
        assert read(match.view(TABLE), WARY).odds[gang_of(match)] > 0


def test_an_honest_player_knows_no_more_than_the_table_supposing_them_honest():
    match = games("hard", "hard", 8, 1)[0]
    for seat in set(match.seats) - gang_of(match):
        view = match.view(seat, len(match.moves) - 1)
        assert posterior(view, WARY).odds == pytest.approx(if_honest(read(view, WARY).belief.odds, seat))


def test_votes_as_a_bloc_give_infiltrators_away():
    caught = 0
    for match in games("normal", "easy", 7, 10):
        position, gang = next(positions(match)), gang_of(match)
        for move in match.moves[:14]:
            position = position.play(move)
        while len((table := position.view(TABLE).table).tallies) < 4 and not table.cockpit:
            seat = position.decision.seat
            if position.decision.kind == "vote" and seat in gang:
                position = position.play(position.rules.parse("vote protect" if table.holder in gang else "vote punch"))
            elif position.decision.kind == "vote":
                margin = read(position.view(seat), WARY).margins[seat]
                position = position.play(position.rules.parse("vote protect" if margin > 0 else "vote punch"))
            else:
                position = position.play(position.legal[0])
        tiles_only = Model(WARY.lies, WARY.blending)
        view = position.view(TABLE)
        caught += read(view, WARY).odds[gang] > 1.5 * read(view, tiles_only).odds[gang]
    assert caught >= 8


def first_vote():
    return next(match for match in positions(games("hard", "hard", 7, 1)[0]) if match.decision.debated)


def trust_after(match, *remarks):
    for remark in remarks:
        match = match.note(remark)
    return trust(read(match.view(TABLE), WARY).odds, match.seats)


def test_a_word_counts_as_far_as_its_speaker_is_trusted():
    match = first_vote()
    before = trust_after(match)
    ranked = sorted(match.seats, key=before.get)
    doubted, target, trusted = ranked[0], ranked[3], ranked[-1]
    drops = [
        before[target] - trust_after(match, Remark(seat, Stance.ACCUSE, target))[target] for seat in (doubted, trusted)
    ]
    assert 0 < drops[0] < drops[1]
    assert trust_after(match, Remark(trusted, Stance.VOUCH, target))[target] > before[target]


def test_repeating_adds_nothing_and_the_latest_word_stands():
    match, accuse, vouch = first_vote(), Remark(1, Stance.ACCUSE, 3), Remark(1, Stance.VOUCH, 3)
    assert trust_after(match, *[accuse] * 2000) == trust_after(match, accuse) != trust_after(match)
    assert trust_after(match, accuse, accuse, vouch) == trust_after(match, vouch)


def test_nobody_talks_their_own_way_into_trust():
    match = first_vote()
    flattery = [Remark(1, Stance.VOUCH, seat) for seat in match.seats]
    assert trust_after(match, *flattery)[1] == pytest.approx(trust_after(match)[1])


def test_what_a_bot_says_is_no_evidence():
    match = first_vote()
    assert trust_after(match, Remark(1, Stance.ACCUSE, 3, "worst")) == trust_after(match)
