"""Estimates the winning chance of each move, if both sides play well from then on.

Whatever the rules settle is worked out exactly. The rest comes from the critic and the judge, two trained networks.
"""

from collections.abc import Iterable
from functools import reduce
from math import tanh

from game.core.model import Move, State, View
from game.getaway.bots.frequencies import OPEN_SAFETY, frequencies, offer_wins
from game.getaway.bots.sensible_moves import Moves
from game.getaway.deduction.worlds import worlds
from game.getaway.networks.negotiator_inputs import BASE, OFFER_BLOCK, Position
from game.getaway.networks.negotiator_network import load
from game.getaway.pieces import CRIMINAL, NEGOTIATOR, ROOMS, SIDES, TURNS, Card, Room, Slot, escapes
from game.getaway.rules import DECLARATIONS, RULES
from game.getaway.view import GetawayView, Secrets, Step


def chances(view: GetawayView, moves: Moves) -> list[float]:
    """Give the chance that the seat to move wins after each move."""
    decision = view.table.decision
    assert decision
    if decision.seat == NEGOTIATOR:
        return _negotiator_chances(view, moves)
    if decision.kind == Step.HIDE:
        return [1 - _worth(after(View(NEGOTIATOR, view.table, Secrets()), moves[0]))] * len(moves)
    seen = worlds(view)
    position = Position(view, CRIMINAL)
    judge = load("judge").run(position.inputs)

    def chance(move: Move) -> float:
        if seen.escape_impossible or seen.loses(move):
            return 0
        if move in (OPEN_SAFETY, Move.of("open", "both")) and offer_wins(view):
            return 1
        return 1 - _sigmoid(judge(BASE) + judge(*position.outputs(move)))

    return list(map(chance, moves))


def after(view: GetawayView, move: Move, hostage: Room = ROOMS[0]) -> GetawayView:
    """Imagine a move from the negotiator's view, with the hostage in a given room."""
    _, events = RULES.apply(State(view.table, view.known._replace(hostage=hostage)), move)
    return reduce(View.after, events, view)


def good_mix(view: GetawayView) -> dict[Move, float]:
    """Give the moves that good play makes next, whoever is to move, with their frequencies."""
    legal = RULES.legal(view.table, view.known)
    return {move: share for move, share in zip(legal, frequencies(view, legal), strict=True) if share}


def opened_by(answer: Move, offer: Iterable[str]) -> list[Card]:
    """List the cards of an offer that an answer turns up."""
    slots = DECLARATIONS[answer.words[0]] if answer.verb == "open" else ()
    return [Card(card) for slot, card in zip(Slot, offer, strict=False) if slot in slots]


def _worth(view: GetawayView) -> float:
    """Give the negotiator's chance in a position, from the negotiator's view."""
    table = view.table
    if table.outcome:
        return float(table.outcome.winner == SIDES[NEGOTIATOR - 1])
    assert table.decision
    mix = good_mix(view)
    if table.decision.seat == NEGOTIATOR:
        values = _negotiator_chances(view, tuple(mix))
    elif worlds(view).escape_impossible:
        return 1
    else:
        position = Position(view, NEGOTIATOR)
        offer = [laid.card for laid in view.known.offer]
        critic = load("critic").run(position.inputs)
        values = [_value(view, offer, move, score=critic(BASE) + critic(*position.outputs(move))) for move in mix]
    return min(1, sum(share * value for share, value in zip(mix.values(), values, strict=True)))


def _negotiator_chances(view: GetawayView, moves: Moves) -> list[float]:
    if len(moves[0].words) == len(Slot):
        return _offer_chances(view, moves)
    rooms = view.table.possible_rooms
    by_split: dict[object, float] = {}

    def chance(move: Move) -> float:
        if move.verb not in ("light", "camera", "raid"):
            return _worth(after(view, move))
        inside = [room for room in rooms if move.words[0] in room]
        parts = [part for part in (inside, [room for room in rooms if room not in inside]) if part]
        # Searches that split the rooms into parts of the same sizes are as good as each other.
        split = min(len(inside), len(rooms) - len(inside)) if move.verb == "light" else len(inside)
        if split not in by_split:
            by_split[split] = sum(len(part) * _worth(after(view, move, part[0])) for part in parts) / len(rooms)
        return by_split[split]

    return list(map(chance, moves))


def _offer_chances(view: GetawayView, offers: Moves) -> list[float]:
    """Average each offer's values over the criminal's answers, which cannot depend on the cards."""
    if worlds(view).escape_impossible:
        return [1] * len(offers)
    position = Position(view, NEGOTIATOR)
    laid = after(view, offers[0])
    critic = load("critic").run(position.inputs)
    answers = good_mix(laid)

    def value(offer: Move, answer: Move) -> float:
        block = OFFER_BLOCK * position.outputs(answer)[0]
        score = critic(BASE) + sum(critic(block + output) for output in position.outputs(offer))
        return _value(view, offer.words, answer, score=score)

    return [min(1, sum(share * value(offer, answer) for answer, share in answers.items())) for offer in offers]


def _value(view: GetawayView, offer: Iterable[str], answer: Move, score: float) -> float:
    """Give the negotiator's chance after the criminal's answer: exact if it settles the game, else by the score."""
    table = view.table
    offer = list(offer)
    if answer.verb == "open":
        opened = opened_by(answer, offer)
        kept = list(view.known.hand)
        for card in () if table.slots else offer:
            kept.remove(Card(card))
        if escapes((*table.loot, *opened)) and not {Card.INFILTRATION, Card.CAMERA} & set(opened):
            return 0
        if table.turn == TURNS and not escapes((*table.loot, *opened, *kept)):
            return 1
    return _sigmoid(score)


def _sigmoid(score: float) -> float:
    return (1 + tanh(score / 2)) / 2
