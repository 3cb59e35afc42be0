"""Makes twins of Money and a Car, for tests/twins.py."""

from game.core.model import Move
from game.getaway.pieces import CRIMINAL, KEYS, NEGOTIATOR, ROOMS, TENTHS, Outbursts
from tests.playing import begin, played


def _unfinished(match, rng):
    while not (further := match.play(rng.choice(_patient(match.legal)))).outcome:
        match = further
    return match


def _patient(legal):
    """Seldom raid, so that games reach the later turns."""
    return [*legal, *[Move("continue")] * 30] if Move("continue") in legal else legal


def make(rules, viewer, seats, rng):
    """Another room, unless the criminal watches; another key and other unopened cards, unless the negotiator does."""
    options = {"tenth": str(rng.choice(TENTHS)), "outburst": str(rng.choice(list(Outbursts)))}
    start = begin(rules.id, seats, options=options, bot_seed=rng.getrandbits(32))
    first = _unfinished(start, rng)
    moves = list(first.moves)
    if viewer != CRIMINAL:
        rooms = [room for room in ROOMS if room != moves[0].words[0] and _answers_alike(room, moves)]
        if not rooms:
            return None
        moves[0] = Move.of("hide", rng.choice(rooms))
    if viewer != NEGOTIATOR:
        moves = _other_cards(moves, rng)
        if moves[1:] == list(first.moves[1:]):
            return None
    return first, played(start, *moves)


def _answers_alike(room, moves):
    hostage = moves[0].words[0]
    probes = [move.words[0] for move in moves if move.verb in ("light", "camera")]
    return all((probe in room) == (probe in hostage) for probe in probes)


def _other_cards(moves, rng):
    """Deal the unopened cards out again, and swap the keys if neither was ever seen."""
    words = [list(move.words) for move in moves]
    # A card can change places only with one laid in the same turn and on the same side of a shown hand.
    stretches, key_seen, key_in_hand = [[]], False, True
    for at, move in enumerate(moves):
        if move.verb == "offer":
            offer, stretch = at, stretches[-1]
            key_in_hand &= not set(move.words) & set(KEYS)
        elif move.verb == "open":
            opened = {"none": (), "safety": (0,), "trap": (1,), "both": (0, 1)}[move.words[0]]
            stretch += [(offer, slot) for slot in range(len(words[offer])) if slot not in opened]
            key_seen |= any(words[offer][slot] in KEYS for slot in opened)
        elif move.verb in ("outburst", "continue"):
            stretches.append([])
            key_seen |= move.verb == "outburst" and key_in_hand
            key_in_hand |= move.verb == "continue"
    for places in stretches:
        cards = [words[at][slot] for at, slot in places]
        for (at, slot), card in zip(places, rng.sample(cards, len(cards)), strict=True):
            words[at][slot] = card
    if not key_seen:
        swapped = dict(zip(map(str, KEYS), map(str, reversed(KEYS)), strict=True))
        words = [[swapped.get(word, word) for word in move] for move in words]
    return [Move(move.verb, tuple(new)) for move, new in zip(moves, words, strict=True)]
