"""Each rule and ruling of Mayday! Mayday!, by example."""

from collections import Counter
from copy import deepcopy
from random import Random

import pytest

from assets import AssetError, read_yaml
from game.core.errors import BadSetup
from game.core.model import HINDSIGHT, TABLE, Mode
from game.mayday import events as ev
from game.mayday.pieces import COUNTS, shown_cards, team_of, validated
from game.mayday.rules import RULES
from tests.playing import begin, english, legal, played, random_game, refusal

# The infiltrators sit at 2 and 5, and at 7 if there is such a seat.
DEAL = ["HIH", "IHI", "HHI", "IHH", "IIH", "HHI", "HII", "HIH"]


def game(seats=5, first=1, **options):
    return begin("mayday", seats, chance={"deal": DEAL[:seats], "first": first}, options=options)


def table(match):
    return match.view(TABLE).table


def looks_done(match):
    while match.decision and match.decision.kind in ("look", "claim"):
        match = match.play(match.legal[0])
    return match


def at_first_skirmish(*arguments, **options):
    match = game(*arguments, **options)
    while match.decision.kind == "claim":
        match = match.play(match.legal[0])
    return match


def tried(match, verdicts):
    """A whole skirmish for each sign, with everyone protecting (+) or punching (-)."""
    for verdict in verdicts:
        vote = "vote protect" if verdict == "+" else "vote punch"
        match = played(looks_done(match), *[vote] * (len(match.seats) - 1))
    return match


def holders(match):
    return [event.holder for event in match.view(TABLE).events if isinstance(event, ev.SkirmishBegan)]


def in_cockpit():
    """Seat 1 is captain of five."""
    return tried(game(), "+++" + "++" + "+")


def test_the_numbers_for_each_size_of_table():
    assert COUNTS == {
        5: (3, 2, 3, (2, 3, 2)),
        6: (4, 2, 3, (3, 4, 2)),
        7: (4, 3, 4, (3, 4, 2)),
        8: (5, 3, 4, (4, 5, 3)),
    }
    assert game(8).setup.options == {"tie": "protect", "arrows": [4, 5, 3]}


@pytest.mark.parametrize("seats", [5, 6, 7, 8])
def test_a_fresh_deal_is_legal_and_every_seat_can_get_anything(seats):
    rng = Random(seats)
    deals = [RULES.deal(seats, rng) for _ in range(200)]
    assert all(RULES.read_chance(deal, seats) == deal for deal in deals)
    assert {deal["first"] for deal in deals} == set(range(1, seats + 1))
    assert all(len({deal["deal"][seat] for deal in deals}) == 6 for seat in range(seats))


@pytest.mark.parametrize(
    ("setup", "cause"),
    [
        ({"chance": {"deal": DEAL[:4], "first": 1}}, "each of the 5 players"),
        ({"chance": {"deal": ["HHH", *DEAL[1:5]], "first": 1}}, "seat 1 “HHH”"),
        ({"chance": {"deal": ["HII", *DEAL[1:5]], "first": 1}}, "3 infiltrators"),
        ({"chance": {"deal": DEAL[:5], "first": 6}}, "1 to 5"),
        ({"chance": {"deal": DEAL[:5]}}, "“first” is missing"),
        ({"options": {"arrows": [2, 3]}}, "three whole numbers"),
        ({"options": {"arrows": [0, 3, 2]}}, "1 to 4"),
        ({"options": {"arrows": [2, 5, 2]}}, "1 to 4"),
        ({"options": {"tie": "draw"}}, "protect and punch"),
        ({"options": {"tenth": "food"}}, "unknown option"),
        ({"players": game().setup.players[:4]}, "5 to 8 players, not 4"),
    ],
)
def test_an_impossible_set_up_is_refused(setup, cause):
    with pytest.raises(BadSetup) as caught:
        begin("mayday", **setup)
    assert cause in english(caught.value.cause)


def test_the_honest_know_their_own_team_and_infiltrators_everyone_s_but_nobody_their_own_cards():
    match = at_first_skirmish()
    assert match.view(3).known.teams == (None, None, "honest", None, None)
    assert match.view(5).known.teams == ("honest", "infiltrator", "honest", "honest", "infiltrator")
    assert match.view(TABLE).known.teams == (None,) * 5
    assert all(match.view(seat).known.faces[seat - 1] == (None,) * 3 for seat in match.seats)


def test_from_first_each_player_looks_at_the_two_nearest_cards():
    match = at_first_skirmish(first=4)
    assert {move.verb for move in match.moves} == {"claim"}
    tiles = [tile[:3] for tile in table(match).tiles]
    assert tiles[:4] == [(4, 3, "left"), (4, 5, "right"), (5, 4, "left"), (5, 1, "right")]
    assert [looker for looker, _, _ in tiles[4:]] == [1, 1, 2, 2, 3, 3]


def test_both_neighbour_looks_are_one_private_visit():
    match = game(first=2)
    assert (match.decision.mode, match.decision.continues) == (Mode.PRIVATE, False)
    assert played(match, "claim honest").decision[:4] == (2, "claim", Mode.PRIVATE, True)
    assert not played(match, "claim honest, claim honest").decision.continues


def test_only_the_looker_sees_the_face():
    match = game(first=3)
    seen = {viewer: match.view(viewer).known.faces[1] for viewer in (TABLE, *match.seats)}
    assert seen.pop(3) == ("infiltrator", None, None)
    assert set(seen.values()) == {(None, None, None)}


def test_the_honest_must_claim_what_they_saw_and_an_infiltrator_may_claim_either():
    assert legal(game(first=3)) == ["claim infiltrator"]
    assert "must claim what they saw" in refusal(game(first=3), "claim honest")
    assert not game(first=3).decision.forced
    assert legal(game(first=2)) == ["claim honest", "claim infiltrator"]


@pytest.mark.parametrize(("seats", "looker"), [(5, 4), (6, 5), (7, 5), (8, 6)])
def test_the_arrow_counts_clockwise_from_the_holder(seats, looker):
    match = at_first_skirmish(seats, first=2)
    assert (table(match).holder, match.decision.seat, match.decision.mode) == (2, looker, Mode.PUBLIC)
    assert legal(match) == ["look left", "look middle", "look right"]


def test_each_phase_has_its_own_arrow():
    second = tried(game(8, arrows=[2, 3, 5]), "++++")
    assert table(second).look[:2] == (4, 1)
    assert table(tried(second, "++")).look[:2] == (6, 1)


def test_a_player_who_cannot_look_passes_it_to_their_right():
    assert at_first_skirmish(8, arrows=[7, 1, 1]).decision.seat == 7


def test_the_look_keeps_going_right_past_the_holder():
    assert at_first_skirmish(8, arrows=[1, 1, 1]).decision.seat == 7


def test_there_is_no_look_if_nobody_can():
    match = tried(game(), "+++" + "++")
    assert (table(match).holder, match.decision.kind) == (1, "vote")
    assert match.view(TABLE).events[-1] == ev.LookSkipped(1)


def test_a_card_may_gather_several_tiles():
    match = played(at_first_skirmish(), "look left, claim honest")
    assert [tile.looker for tile in table(match).tiles if tile[1:3] == (1, "left")] == [2, 3]


def test_everyone_but_the_holder_votes_from_the_holder_s_left():
    decision = looks_done(game(first=4)).decision
    assert (decision.mode, decision.waiting) == (Mode.SIMULTANEOUS, (5, 1, 2, 3))


def test_no_vote_is_known_until_all_are_in():
    match = played(looks_done(game()), "vote punch, vote protect, vote protect")
    assert match.view(2).known.votes == ((2, "punch"),)
    assert match.view(5).known.votes == match.view(TABLE).known.votes == table(match).tallies == ()
    [tally] = table(played(match, "vote protect")).tallies
    assert tally.votes == ((2, "punch"), (3, "protect"), (4, "protect"), (5, "protect"))


@pytest.mark.parametrize(
    ("protects", "options", "status"),
    [
        (3, {}, "doubt"),
        (2, {}, "doubt"),
        (1, {}, "punched"),
        (3, {"tie": "punch"}, "doubt"),
        (2, {"tie": "punch"}, "punched"),
    ],
)
def test_the_majority_decides_and_a_tie_follows_the_option(protects, options, status):
    votes = ["vote protect"] * protects + ["vote punch"] * (4 - protects)
    assert table(played(looks_done(game(**options)), *votes)).status(1) == status


def test_once_the_places_are_full_the_untried_are_out():
    after = table(tried(game(), "+++"))
    assert (after.phase, after.statuses) == ("reliable", ("doubt", "doubt", "doubt", "none", "none"))


def test_the_last_candidates_take_the_last_places_untried():
    after = table(tried(game(), "--"))
    assert (after.phase, after.statuses) == ("reliable", ("punched", "punched", "doubt", "doubt", "doubt"))


def test_a_new_phase_starts_after_the_last_player_on_trial():
    assert holders(tried(game(), "--" + "-")) == [1, 2, 3, 4]
    assert holders(tried(game(first=4), "+-++" + "+-")) == [4, 5, 1, 2, 4, 1, 2]


def test_whoever_fails_or_is_out_in_phase_two_loses_the_status_card():
    after = table(tried(game(8), "++++" + "-++"))
    assert (after.phase, after.statuses[:4]) == ("captain", ("none", "reliable", "reliable", "none"))


@pytest.mark.parametrize(("verdict", "captain"), [("+", 3), ("-", 4)])
def test_phase_three_is_one_skirmish_and_the_captain_enters_first(verdict, captain):
    match = tried(game(), "--" + "++" + verdict)
    assert (table(match).status(captain), table(match).cockpit, match.decision.seat) == ("captain", (captain,), captain)


def test_the_punched_still_vote_look_are_looked_at_and_may_enter():
    match = tried(game(8), "-")
    assert 1 in looks_done(match).decision.waiting
    match = tried(match, "-++++" + "++" + "+")
    assert {"ask 2 4", "ask 4 1"} <= set(legal(match))
    assert "admit 1" in legal(looks_done(played(match, "ask 4 1")))


def test_an_infiltrator_as_captain_wins_at_once():
    assert tried(game(), "+++" + "++" + "-").outcome == ("infiltrators", "captain")


def test_entering_shows_the_team_but_not_where_each_card_lay():
    known = in_cockpit().view(TABLE).known
    assert (known.team(1), known.faces[0]) == ("honest", (None, None, None))
    assert shown_cards("honest") == ("honest", "honest", "infiltrator")
    assert shown_cards("infiltrator") == ("honest", "infiltrator", "infiltrator")


def test_the_cockpit_must_ask_a_pair_outside_who_can_look():
    match = in_cockpit()
    assert legal(match) == ["ask 2 4", "ask 2 5", "ask 3 5"]
    match = played(match, "ask 3 5")
    assert (match.decision.seat, legal(match)) == (3, ["look left", "look middle", "look right"])
    match = looks_done(match)
    assert (match.decision.seat, legal(match)) == (1, ["admit 2", "admit 3", "admit 4", "admit 5"])


def test_whoever_entered_last_decides():
    match = played(looks_done(played(in_cockpit(), "ask 3 5")), "admit 4")
    assert (match.decision.seat, legal(match)) == (4, ["ask 2 5"])


def test_the_ask_is_skipped_when_no_pair_is_left():
    match = begin("mayday", chance={"deal": ["HIH", "HHI", "IHH", "IHI", "IIH"], "first": 1})
    match = played(looks_done(played(tried(match, "+++" + "++" + "+"), "ask 3 5")), "admit 2")
    assert match.view(TABLE).events[-1] == ev.LookSkipped(None)
    assert (match.decision.seat, legal(match)) == (2, ["admit 3", "admit 4", "admit 5"])


def test_the_honest_win_when_all_are_inside_and_lose_to_one_infiltrator():
    match = played(looks_done(played(in_cockpit(), "ask 3 5")), "admit 3")
    match = looks_done(match.play(match.legal[0]))
    assert played(match, "admit 4").outcome == ("honest", "cockpit")
    assert played(match, "admit 5").outcome == ("infiltrators", "cockpit")
    faces = played(match, "admit 4").view(HINDSIGHT).known.faces
    assert ["".join(face[0].upper() for face in row) for row in faces] == DEAL[:5]


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ("admit 3", "must now play `ask`"),
        ("ask 3", "like `ask 3 5`"),
        ("ask 3 9", "no seat “9”"),
        ("ask 3 1", "seat 1 is already in the cockpit"),
        ("ask 3 3", "their own cards"),
        ("ask 4 2", "seat 4 has no tile left"),
        ("ask 3 4", "already seen a card of seat 4"),
    ],
)
def test_a_refusal_names_its_cause(move, cause):
    assert cause in refusal(in_cockpit(), move)


@pytest.mark.parametrize("seats", [5, 6, 7, 8])
def test_cards_tiles_and_status_cards_are_conserved(seats):
    for seed in range(30):
        arrows = Random(seed).choices(range(1, seats), k=3)
        positions = random_game(begin("mayday", seats, seed=seed, options={"arrows": arrows}), seed)
        end, rows = positions[-1]._state.table, positions[0]._state.secrets.faces
        assert all(match._state.secrets.faces == rows for match in positions)
        assert max(Counter(tile.looker for tile in end.tiles).values()) <= 4
        assert len({tile[:2] for tile in end.tiles}) == len(end.tiles)
        for looker, target, position, claim in end.tiles:
            face = rows[target - 1][("left", "middle", "right").index(position)]
            assert looker != target
            assert claim == face or team_of(rows[looker - 1]) == "infiltrator"
        promoted = [event for event in positions[-1].view(TABLE).events if isinstance(event, ev.Promoted)]
        earned = Counter(event.status for event in promoted for _ in event.seats)
        assert earned == {"doubt": COUNTS[seats].doubt, "reliable": 2, "captain": 1}
        assert [tally.phase for tally in end.tallies].count("captain") == 1


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda data: data.pop("tiles"), "tiles"),
        (lambda data: data.update(players=[]), "players"),
        (lambda data: data["players"][5].pop("doubt"), "5 players need"),
        (lambda data: data["players"][5].update(doubt="3"), "positive numbers"),
        (lambda data: data["players"][6].update(honest=5), "add up to 6"),
        (lambda data: data["players"][7].update(doubt=7), "no contest for 7"),
        (lambda data: data["players"][8].update(arrows=[4, 8, 3]), "do not fit 8"),
        (lambda data: data["players"][8].update(arrows=[4, 5]), "do not fit 8"),
    ],
)
def test_a_damaged_rules_table_is_refused_by_name(damage, cause):
    data = deepcopy(validated(read_yaml("rules/mayday.yaml")))
    damage(data)
    with pytest.raises(AssetError, match=f"rules/mayday.yaml.*{cause}"):
        validated(data)
