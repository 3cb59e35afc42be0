"""Makes twins of Mayday, for tests/twins.py."""

from itertools import permutations

from game.core.match import Match
from game.core.model import Move
from game.mayday.pieces import POSITIONS, Phase
from tests.playing import begin, played


def make(rules, viewer, seats, rng):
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
