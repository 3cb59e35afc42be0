"""A lie that the tiles prove is said at once, and a headline names only a button that is there."""

from dataclasses import replace
from functools import cache
from itertools import product
from random import Random

import pytest

from game.catalogue import text_of
from game.core.model import TABLE
from game.mayday import events as ev
from game.mayday.pieces import POSITIONS, Team, Tile, team_of
from game.mayday.text import captions, reactions
from game.session.snapshot import Cue, at_rest
from tests.game.session.table import Table, reseated
from tests.playing import begin, position
from tests.scenes.mayday.tables import CLASH

TEXT = text_of("mayday")


def lines(snapshot):
    return [line.say("en") for line in TEXT.headline(snapshot).lines]


def test_an_admission_that_proves_a_lie_says_so_at_once_and_only_then():
    caught = [made for made in range(60, 73) if "Femi is caught in a lie!" in lines(at_rest(position(CLASH, made)))]
    assert caught == [65]


@cache
def long_game(seed):
    """Random, but the honest are protected and admitted, so that the cockpit fills."""
    rng, positions = Random(seed), [begin("mayday", 5 + seed % 4, seed=seed)]
    honest = [seat for seat in positions[0].seats if positions[0].view(seat).known.team(seat) is Team.HONEST]
    while not (match := positions[-1]).outcome:
        vote = "protect" if match.view(TABLE).table.holder in honest else "punch"
        good = [move for move in match.legal if str(move) in (f"vote {vote}", *(f"admit {seat}" for seat in honest))]
        positions.append(match.play(rng.choice(good or match.legal)))
    return positions


def false_tiles(table):
    """By brute force, the tiles that fit no row which the door and the tiles of the proven honest allow."""

    def fits(row, tile):
        return row[POSITIONS.index(tile.position)] is tile.claim

    def allowed(row, seat):
        trusted = (tile for tile in table.tiles if tile.target == seat and tile.looker in table.cockpit)
        return (seat not in table.cockpit or team_of(row) is Team.HONEST) and all(fits(row, tile) for tile in trusted)

    rows = [row for row in product(Team, repeat=3) if len(set(row)) == 2]
    return {tile for tile in table.tiles if not any(fits(row, tile) and allowed(row, tile.target) for row in rows)}


def test_whoever_a_row_newly_proves_a_liar_is_named_at_once_with_or_without_phones():
    verbs = set()
    for seed in range(8):
        known = set()
        for match in long_game(seed)[1:-1]:
            if match.moves[-1].verb != "claim" and not match.view(TABLE).table.cockpit:
                continue
            snapshot = at_rest(match)
            fresh = false_tiles(snapshot.view.table) - known
            known |= fresh
            for each in (snapshot, replace(snapshot, prompts=(), own_screens=tuple(match.seats))):
                said = "".join(line for line in lines(each) if "caught" in line)
                named = {seat for seat in match.seats if snapshot.name(seat) in said}
                assert named == {tile.looker for tile in fresh}, (seed, len(match.moves))
            verbs |= {match.moves[-1].verb for _ in fresh}
    assert verbs == {"claim", "admit", "vote"}


def test_a_verdict_names_whoever_is_next_on_the_spot():
    foretold = 0
    for seed in range(8):
        match = long_game(seed)[-1]
        table, named = match.blank_view(TABLE).table, set()
        for _, event in match.events(TABLE):
            table = table.after(event)
            if isinstance(event, ev.Tallied) or (isinstance(event, ev.Promoted) and not event.unopposed):
                named.add(captions.after_verdict(table, match.setup.players).seat)
            elif named and isinstance(event, ev.SkirmishBegan | ev.Admitted):
                assert named == {table.at_door or table.holder}, seed
                named = set()
                foretold += 1
    assert foretold > 40


@pytest.mark.parametrize(
    ("marks", "inside", "proof"),
    [
        ("H.. I..", (1,), "Ana, proven honest at the door, saw that card of Elsa’s."),
        ("I.. .I.", (1, 5), "The door showed Elsa’s only Infiltrator card. Honest Ana saw it elsewhere."),
        ("H.. .H. ..H", (1, 2), "Ana and Ben, proven honest, saw two Honest cards. Nobody has three."),
    ],
)
def test_a_caught_lie_comes_with_its_proof(marks, inside, proof):
    snapshot = at_rest(position(CLASH, 0))
    claims = {"H": Team.HONEST, "I": Team.INFILTRATOR}
    tiles = tuple(
        Tile(looker, 5, POSITIONS[row.index(row.strip("."))], claims[row.strip(".")])
        for looker, row in enumerate(marks.split(), 1)
    )
    table = snapshot.view.table._replace(tiles=tiles, cockpit=inside)
    assert reactions.proven_lies(table) == tiles[-1:]
    assert reactions.Exposure(5, (), tiles[-1:]).proof(table, snapshot.players).say("en") == proof


def test_the_way_into_the_cockpit_is_named_only_while_its_button_is_there():
    table, met = Table(reseated(CLASH, 60), resumed=True), set()

    def look(old, new):
        snapshot = table.flow.snapshot()
        if snapshot.view.table.at_door:
            met.add((snapshot.cue, any("Enter the cockpit" in line for line in lines(snapshot))))

    table.changed = look
    table.play_until(table.as_in(CLASH))
    bots = Table(reseated(CLASH, 64, bots=(1,)), resumed=True)
    table, bots.changed = bots, look
    table.play_until(lambda prompt: prompt.legal[0])
    assert {cue for cue, named in met if named} == {Cue.RESTING} and (Cue.PLAYING, False) in met
