"""The aids' deductions, against brute force: every state that the real rules allow, given what the viewer saw."""

from collections import Counter
from functools import cache
from random import Random

import pytest

from game.core.model import HINDSIGHT, TABLE, Ended, Move
from game.getaway import events as ev
from game.getaway.deduction.worlds import Place, Way, Whereabouts, is_final, worlds
from game.getaway.pieces import CRIMINAL, KEY_OF, NEGOTIATOR, SIDES, TENTHS, TURNS, Card, in_order
from game.getaway.rules import RULES
from tests.playing import begin, played

REVEALING = ev.Opened, ev.Outburst, ev.Lit, ev.Filmed, ev.Raided
SHUT = "open none"
IDLE_TURN = (
    f"offer red_key red_car, {SHUT}, offer blue_car money, {SHUT}, offer money food, {SHUT},"
    f"offer infiltration light, {SHUT}, offer camera, {SHUT}, continue"
)


def game(*moves):
    return played(begin("getaway"), "hide B3, box blue_key", *moves)


def seen_by(viewer, *moves):
    return worlds(game(*moves).view(viewer))


def long_game(seed):
    """Random, but it opens often enough for outbursts and loot, and seldom ends early."""
    rng = Random(seed)
    options = {"tenth": str(TENTHS[seed % 5]), "outburst": rng.choice(["windows", "anytime"])}
    positions = [begin("getaway", options=options)]
    while not (match := positions[-1]).outcome:
        weights = [{"continue": 200, "open both": 3, "wait": 2}.get(str(move), 1) for move in match.legal]
        positions.append(match.play(rng.choices(match.legal, weights)[0]))
    return positions


def witnessed(events, viewer):
    return [event for event in events if event.seen_by(viewer)]


def brute_force(positions, viewer):
    """Each position, with every state that would have shown the viewer the same. The hostage stays where it is."""
    states = {positions[1]._state}
    for match in positions[2:-1]:
        move, shown = match.moves[-1], witnessed(match._history[-1], viewer)
        secret = move.verb in ("box", "offer")
        tries = [
            RULES.apply(state, one)
            for state in states
            for one in (RULES.legal(state.table, state.secrets) if secret else [move])
        ]
        states = {
            type(state)(state.table, state.secrets._replace(discard_unseen=in_order(state.secrets.discard_unseen)))
            for state, events in tries
            if witnessed(events, viewer) == shown
        }
        yield match, states


def piles(state):
    table, secrets = state.table, state.secrets
    return {
        Place.HAND: secrets.hand,
        Place.OFFER: tuple(laid.card for laid in secrets.offer if laid not in table.opened),
        Place.OPENED: tuple(laid.card for laid in table.pending),
        Place.DISCARD: table.discard_seen + secrets.discard_unseen,
        Place.LOOT: table.loot,
        Place.REMOVED: table.removed,
        Place.BOX: (secrets.boxed_key,),
    }


def whereabouts(card, lying):
    """Count the copies that lie in the same place in every world."""
    groups = {Whereabouts(place): [place] for place in Place if place in list(Whereabouts)}
    groups[Whereabouts.TO_COME] = [Place.HAND, Place.OFFER]
    certain = {
        where: min(sum(one[place].count(card) for place in places) for one in lying) for where, places in groups.items()
    }
    copies = sum(pile.count(card) for pile in lying[0].values())
    return Counter({**certain, Whereabouts.UNKNOWN: copies - sum(certain.values())})


def keys_that_escape(state, lying):
    places = [Place.LOOT, Place.HAND, Place.OPENED]
    places += [Place.OFFER, Place.DISCARD] if state.table.turn < TURNS else [] if state.table.opened else [Place.OFFER]
    cards = {card for place in places for card in lying[place]}
    return {key for car, key in KEY_OF.items() if {Card.MONEY, car, key} <= cards}


@cache
def lost(state, move, seat):
    """Whether every continuation loses before the next offer."""
    state, _ = RULES.apply(state, move)
    if state.table.outcome:
        return state.table.outcome.winner != SIDES[seat - 1]
    goes_on = state.table.decision.kind in ("offer", "raid", "window")
    return not goes_on and all(lost(state, one, seat) for one in RULES.legal(state.table, state.secrets))


@pytest.mark.parametrize("seed", [0, 7, 21])
def test_places_and_ways_are_those_of_brute_force(seed):
    positions = long_game(seed)
    for viewer in (TABLE, NEGOTIATOR):
        for match, states in brute_force(positions, viewer):
            seen, lying = worlds(match.view(viewer)), {state: piles(state) for state in states}
            assert set(seen.boxed_keys) == {state.secrets.boxed_key for state in states}
            for place in Place:
                options = {one[place] for one in lying.values()}
                for card in Card:
                    counts = {pile.count(card) for pile in options}
                    assert seen.count(card, place) == (min(counts), max(counts)), (match.moves, card, place)
            for card in Card:
                assert Counter(seen.whereabouts(card)) == whereabouts(card, list(lying.values())), (match.moves, card)
            assert {way.key for way in seen.ways} == {key for one in lying.items() for key in keys_that_escape(*one)}
            if viewer is TABLE and match.decision.seat == CRIMINAL and not match._state.table.hand_size:
                for move in match.legal:
                    assert seen.loses(move) == all(lost(state, move, CRIMINAL) for state in states)


def test_the_negotiator_s_losing_moves_are_those_of_brute_force():
    verdicts = Counter()
    for seed in range(40):
        for match in long_game(seed)[:-1]:
            if match.decision.kind in ("take", "light", "camera", "raid"):
                seen, state = worlds(match.view(NEGOTIATOR)), match._state
                states = [type(state)(state.table, state.secrets._replace(hostage=room)) for room in seen.rooms]
                for move in match.legal:
                    assert seen.loses(move) == all(lost(one, move, NEGOTIATOR) for one in states)
                    verdicts[move.verb] += seen.loses(move)
    assert all(verdicts[verb] for verb in ("take", "camera", "raid"))


def places(seen, card):
    return {place: count for place in Place if (count := seen.count(card, place)).most}


@pytest.mark.parametrize("viewer", [TABLE, NEGOTIATOR, CRIMINAL, HINDSIGHT])
def test_every_card_is_somewhere_after_every_event(viewer):
    end = long_game(3)[-1]
    view = end.blank_view(viewer)
    for _, event in end.events(viewer):
        view = view.after(event)
        seen = worlds(view)
        assert all(places(seen, card) for card in Card)
        certain = sum(seen.count(card, place).least for card in Card for place in Place)
        assert certain <= 10 <= sum(len(seen.possible(p)) for p in Place)


def test_a_move_is_final_if_it_ends_the_game_or_shows_a_secret():
    verdicts = Counter()
    for seed in range(20):
        for match in long_game(seed)[:-1]:
            for move in match.legal[-12:]:
                _, events = RULES.apply(match._state, move)
                final = any(
                    isinstance(event, (Ended, *REVEALING)) and getattr(event, "cards", True) for event in events
                )
                assert is_final(match.view(TABLE).table, move) == final, (match.moves, move)
                verdicts[move.verb, final] += 1
    assert all(verdicts[verb, final] for verb in ("open", "take") for final in (True, False))


def test_a_key_that_was_seen_proves_the_other_boxed():
    assert len(seen_by(CRIMINAL, "offer red_key light").ways) == 2
    seen = seen_by(CRIMINAL, "offer red_key money, open both")
    assert seen.boxed_keys == ("blue_key",)
    assert seen.ways == (Way("red_key", "red_car", ("red_car",)),)
    assert (seen.winning_cards, seen.match_point(CRIMINAL), seen.match_point(NEGOTIATOR)) == (("red_car",), True, False)


def test_a_card_taken_back_is_in_the_discard_pile():
    seen = seen_by(TABLE, "offer red_car infiltration, open both, take red_car")
    assert places(seen, Card.RED_CAR) == {Place.DISCARD: (1, 1)}


def test_only_the_negotiator_knows_that_an_unseen_discard_ended_the_escape():
    moves = IDLE_TURN, IDLE_TURN, f"offer red_key light, {SHUT}"
    assert seen_by(NEGOTIATOR, *moves).escape_impossible
    assert not seen_by(TABLE, *moves).escape_impossible


def test_opening_too_little_of_the_last_offer_throws_the_game():
    turn = (
        "offer red_key red_car, open both, offer blue_car food, open none, offer light camera, open none,"
        "offer infiltration money, open none, offer money"
    )
    match = game(IDLE_TURN, IDLE_TURN, turn)
    seen = worlds(match.view(CRIMINAL))
    assert [str(move) for move in match.legal if seen.throws_game(move, match.legal)] == ["open none"]
    assert seen.match_point(NEGOTIATOR) and seen.match_point(CRIMINAL)


def test_a_room_is_ruled_out_and_then_known():
    seen = seen_by(NEGOTIATOR, "offer light food, open safety, light A")
    assert [seen.ruled_out(Move.of("camera", room)) for room in ("A1", "B1")] == [True, False]
    assert not seen.match_point(NEGOTIATOR)
    twice = played(begin("getaway", options={"tenth": "light"}), "hide B3, box blue_key, offer light light, open both")
    assert worlds(played(twice, "light A, light 3").view(TABLE)).match_point(NEGOTIATOR)
