"""A puzzle in words: its position, each step of its proof, and what a wrong answer cannot explain."""

from collections.abc import Iterable, Sequence

from assets.phrases import Phrase
from game.core.model import Seat
from game.mayday.pieces import Team
from game.mayday.puzzles.clues import Clue, Shape
from game.mayday.puzzles.proof import Reason, Step
from game.mayday.text import words
from game.mayday.view import Table
from game.session.log import Players


def task(table: Table, players: Players, seat: Seat) -> Phrase:
    return Phrase("mayday_puzzle.task", name=words.name(players, seat), count=table.counts.infiltrators)


def position(table: Table, players: Players, seat: Seat) -> list[Phrase]:
    """Tell all that the puzzle rests on. The viewer's own tiles say what they saw."""
    inside = [Phrase("mayday_puzzle.inside", name=words.name(players, each)) for each in table.cockpit]
    rows = [row(table, players, each) for each in table.seats]
    return [task(table, players, seat), Phrase("mayday_puzzle.rules"), *inside, *rows]


def row(table: Table, players: Players, seat: Seat) -> Phrase:
    first, middle, last = (
        Phrase(
            "mayday.describe.card",
            place=words.place(table, players, seat, position),
            tiles=words.tiles_on(table, players, seat, position),
        )
        for position in words.across(table, seat)
    )
    return Phrase("mayday_puzzle.row", name=words.name(players, seat), first=first, middle=middle, last=last)


def sentence(step: Step, table: Table, players: Players) -> Phrase:
    """Say a step. One that rests on a supposition says so, and so is true when read alone."""
    said = _clause(step, table, players)
    if step.supposing and step.reason is not Reason.SUPPOSE:
        seat, team = step.supposing
        return Phrase("mayday_puzzle.step.supposing", supposed=_are(players, [seat], team), then=said)
    return said


def objection(clue: Clue, table: Table, players: Players) -> Phrase:
    """Say why the clue's tiles refute an answer."""
    return Phrase("mayday_puzzle.wrong", why=_broken(clue, table, players))


def _clause(step: Step, table: Table, players: Players) -> Phrase:
    if step.clue:
        return _from_clue(step, step.clue, table, players) if step.finds else _broken(step.clue, table, players)
    needs = tuple(
        Phrase("mayday_puzzle.step.group", owner=words.name(players, clue.owner), suspects=_either(players, suspects))
        for clue, suspects in step.groups
    )
    if step.reason is Reason.TOO_MANY:
        return Phrase("mayday_puzzle.step.too_many", needs=needs, count=len(needs) - 1)
    seats = [seat for seat, _ in step.finds]
    team = step.finds[0][1]
    found = _are(players, seats, team)
    used = words.names(players, step.uses)
    match step.reason:
        case Reason.GIVEN if len(seats) > 1:
            inside = words.names(players, seats[1:])
            return Phrase("mayday_puzzle.step.given_inside", name=words.name(players, seats[0]), inside=inside)
        case Reason.GIVEN:
            return Phrase("mayday_puzzle.step.given", name=words.name(players, seats[0]))
        case Reason.COUNT if team is Team.HONEST:
            return Phrase("mayday_puzzle.step.all_infiltrators", names=used, found=found)
        case Reason.COUNT:
            return Phrase("mayday_puzzle.step.all_honest", names=used, found=found)
        case Reason.GROUPS:
            return Phrase("mayday_puzzle.step.groups", needs=needs, count=len(needs), found=found)
        case Reason.SUPPOSE:
            return Phrase("mayday_puzzle.step.suppose", supposed=found)
        case Reason.REFUTED:
            return Phrase("mayday_puzzle.step.refuted", found=found)
    return Phrase("mayday_puzzle.step.answer", names=used)


def _from_clue(step: Step, clue: Clue, table: Table, players: Players) -> Phrase:
    ((seat, team),) = step.finds
    true_tiles = [tile for tile in clue.tiles if tile.looker != seat]
    trusted = _are(players, [tile.looker for tile in true_tiles], Team.HONEST)
    found = _are(players, [seat], team)
    tile = true_tiles[0]
    face = words.team(tile.claim)
    if clue.shape is Shape.CLASH:
        card = words.card(table, players, clue.owner, tile.position)
        return Phrase("mayday_puzzle.step.clash", trusted=trusted, card=card, face=face, liar=words.name(players, seat))
    owner = words.name(players, clue.owner)
    if seat == clue.owner:
        return Phrase("mayday_puzzle.step.pair", trusted=trusted, owner=owner, face=face, found=found)
    liar = words.name(players, seat)
    if clue.shape is Shape.TRIPLE:
        return Phrase("mayday_puzzle.step.third", trusted=trusted, owner=owner, face=face, liar=liar)
    finder = words.name(players, tile.looker)
    return Phrase("mayday_puzzle.step.second", owner=_odd_one(clue, players), finder=finder, face=face, liar=liar)


def _broken(clue: Clue, table: Table, players: Players) -> Phrase:
    trusted = _are(players, [tile.looker for tile in clue.tiles], Team.HONEST)
    tile = clue.tiles[0]
    if clue.shape is Shape.CLASH:
        card = words.card(table, players, clue.owner, tile.position)
        return Phrase("mayday_puzzle.broken.clash", trusted=trusted, card=card)
    face = words.team(tile.claim)
    if clue.shape is Shape.PAIR:
        return Phrase("mayday_puzzle.broken.pair", trusted=trusted, owner=_odd_one(clue, players), face=face)
    return Phrase("mayday_puzzle.broken.triple", trusted=trusted, owner=words.name(players, clue.owner), face=face)


def _odd_one(clue: Clue, players: Players) -> Phrase:
    """Say that the owner is of the team that holds only one card of the clue's kind."""
    return _are(players, [clue.owner], Team.HONEST if clue.tiles[0].claim is Team.INFILTRATOR else Team.INFILTRATOR)


def _are(players: Players, seats: Sequence[Seat], team: Team) -> Phrase:
    return Phrase(f"mayday_puzzle.are.{team}", names=words.names(players, seats), count=len(seats))


def _either(players: Players, seats: Iterable[Seat]) -> Phrase:
    first, second, *third = (words.name(players, seat) for seat in seats)
    if third:
        return Phrase("mayday_puzzle.one_of_three", first=first, second=second, third=third[0])
    return Phrase("mayday_puzzle.one_of_two", first=first, second=second)
