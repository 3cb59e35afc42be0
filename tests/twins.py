"""Pairs of legal matches that differ only in what one viewer cannot know.

The pairs are made from the rules' own tables of who knows what, never by comparing views, so a leak cannot hide itself
by ruling its own witnesses out.
"""

from itertools import permutations
from random import Random

from game.catalogue import GAMES
from game.core.match import Match
from game.core.model import Move
from game.getaway.pieces import CRIMINAL, KEYS, NEGOTIATOR, ROOMS, TENTHS
from game.mayday.pieces import POSITIONS, Phase
from tests.playing import begin, played

_TRIES = 200


def twins(game_id, viewer, seed, seats=None):
    """Two unfinished matches of the same length, which a seat or TABLE cannot tell apart after any number of moves.

    Both are played at random, as far as they can go alike. Their players are humans, and they share a bot_seed.
    """
    rules = GAMES[game_id].rules
    seats = seats or rules.seat_counts[0]
    rng = Random(f"{game_id}/{viewer}/{seed}/{seats}")
    for _ in range(_TRIES):
        pair = _MAKERS[game_id](rules, viewer, seats, rng)
        if pair and (pair[0].moves, pair[0].setup) != (pair[1].moves, pair[1].setup):
            return pair
    raise AssertionError(f"no twins of {game_id} for {viewer} from seed {seed}")


def _unfinished(match, rng):
    while not (further := match.play(rng.choice(_patient(match.legal)))).outcome:
        match = further
    return match


def _patient(legal):
    """Seldom raid, so that games reach the later turns."""
    return [*legal, *[Move("continue")] * 30] if Move("continue") in legal else legal


def _getaway(rules, viewer, seats, rng):
    """Another room, unless the criminal watches; another key and other unopened cards, unless the negotiator does."""
    start = begin(rules.id, seats, options={"tenth": str(rng.choice(TENTHS))}, bot_seed=rng.getrandbits(32))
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


def _mayday(rules, viewer, seats, rng):
    """Other teams, unless an infiltrator watches; other orders of cards; other votes in a ballot that is still open."""
    chance, bot_seed = rules.deal(seats, rng), rng.getrandbits(32)
    deals = [chance["deal"], _other_deal(viewer, chance["deal"], rng)]
    if deals[0] == deals[1]:
        return None
    pair = [begin(rules.id, seats, chance={**chance, "deal": deal}, bot_seed=bot_seed) for deal in deals]
    # The two advance together, by moves that both allow and after which the viewer has seen the same faces.
    while _alike_so_far(pair, viewer):
        for move in rng.sample(pair[0].legal, len(pair[0].legal)):
            further = [match.play(move) for match in pair] if move in pair[1].legal else None
            if further and _alike_so_far(further, viewer):
                pair = further
                break
        else:
            break
    if _table(pair[0]).phase in (Phase.NEIGHBOURS, Phase.DOUBT):
        return None
    return _other_votes(pair, viewer)


def _other_deal(viewer, deal, rng):
    """The two nearest cards of each neighbour keep their faces wherever an honest player or the viewer will look."""
    seats = len(deal)
    teams = [row.count("I") == 2 for row in deal]
    others = list(teams)
    if viewer not in range(1, seats + 1) or not teams[viewer - 1]:
        while others == teams or (viewer in range(1, seats + 1) and others[viewer - 1]):
            rng.shuffle(others)
    rows = []
    for at, row in enumerate(deal):
        lookers = {0: (at + 1) % seats, 2: (at - 1) % seats}
        fixed = [card for card, by in lookers.items() if by + 1 == viewer or not (teams[by] or others[by])]
        orders = sorted({"".join(order) for order in permutations("HII" if others[at] else "HHI")})
        fitting = [order for order in orders if all(order[card] == row[card] for card in fixed)]
        if not fitting:
            return deal
        rows.append(rng.choice(fitting))
    return rows


def _table(match):
    return match._state.table


def _alike_so_far(pair, viewer):
    """Neither is over, and a look under way can end in the same tile, having shown the viewer the same face."""
    if any(match.outcome for match in pair):
        return False
    look = _table(pair[0]).look
    if not (look and look.position):
        return True
    faces = {match.setup.chance["deal"][look.target - 1][POSITIONS.index(look.position)] for match in pair}
    return len(faces) == 1 or (look.looker != viewer and bool(set(pair[0].legal) & set(pair[1].legal)))


def _other_votes(pair, viewer):
    """If they stopped just short of a ballot's last vote, turn round every vote in it but the viewer's."""
    table, (first, second) = _table(pair[0]), pair
    cast = table.size - 1 - len(table.voters) if table.voters else 0
    moves = list(second.moves)
    for step in range(1, cast + 1):
        if table.clockwise(table.holder, step) != viewer:
            at = step - 1 - cast
            moves[at] = Move.of("vote", "punch" if moves[at].words == ("protect",) else "protect")
    return first, played(Match.begin(second.rules, second.setup), *moves)


_MAKERS = {"getaway": _getaway, "mayday": _mayday}
