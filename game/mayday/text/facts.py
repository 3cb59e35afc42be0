"""One fact for each piece on the table. The description lists them, and each piece `shows` its own."""

from assets.phrases import Phrase
from game.core.model import Event, Remark, Seat
from game.mayday.events import Tallied
from game.mayday.pieces import Look, Position, Team, Tile, Vote
from game.mayday.text import log, secrets, words
from game.mayday.view import MaydayView, Table
from game.session.description import Fact
from game.session.log import Players, aside_entry

_STANDING_ART = {"candidate": "veteran", "trial": "skirmish", "punched": "vote-punch", "inside": "status-access"}


def _face_art(players: Players, seat: Seat) -> str:
    return f"crew/{players[seat - 1].portrait}"


# The aisle.


def aside(players: Players, seat: Seat, event: Event) -> Fact:
    if isinstance(event, Remark):
        said = Phrase("mayday.describe.said", name=words.name(players, seat), words=words.speech(event, players))
        return Fact(f"remark.{seat}", said, _face_art(players, seat))
    entry = aside_entry(event, players)
    assert entry
    return Fact(f"aside.{seat}", entry.text, _face_art(players, seat))


def open_vote(players: Players, seat: Seat, vote: Vote, id: str = "vote") -> Fact:
    text = Phrase("mayday.describe.vote", name=words.name(players, seat), vote=words.vote(vote))
    return Fact(f"{id}.{seat}", text, f"mayday/vote-{vote}")


def covered_vote(players: Players, seat: Seat) -> Fact:
    return Fact(f"vote.{seat}", Phrase("mayday.describe.voted", name=words.name(players, seat)), "mayday/veteran-back")


def awaited_vote(players: Players, seat: Seat) -> Fact:
    return Fact(f"vote.{seat}", Phrase("mayday.describe.not_voted", name=words.name(players, seat)))


def skirmish(players: Players, holder: Seat) -> Fact:
    return Fact("skirmish", Phrase("mayday.describe.skirmish", name=words.name(players, holder)), "mayday/skirmish")


def arrow(table: Table) -> Fact:
    return Fact("arrow", Phrase("mayday.describe.arrow", count=table.arrow))


def looker(table: Table, players: Players, look: Look) -> Fact:
    name = words.name(players, look.looker)
    if look.position:
        text = Phrase("mayday.prompt.looks_how", name=name, card=words.card(table, players, look.target, look.position))
    else:
        text = Phrase("mayday.describe.looker", name=name, target=words.name(players, look.target))
    return Fact("looker", text, _face_art(players, look.looker))


# The flight and the cockpit.


def phase(table: Table) -> Fact:
    text = Phrase("mayday.describe.phase", phase=words.phase(table.phase), aim=log.aim(table, table.phase))
    return Fact("phase", text)


def aboard(table: Table) -> Fact:
    return Fact("aboard", words.aboard(table), "mayday/alarm" if table.intruder else "mayday/status-access")


def entered_team(table: Table, seat: Seat) -> Team:
    return Team.INFILTRATOR if seat == table.intruder else Team.HONEST


def shown(table: Table, players: Players, seat: Seat) -> Fact:
    team = entered_team(table, seat)
    text = Phrase(f"mayday.explain.shown_{team}", name=words.name(players, seat))
    return Fact(f"shown.{seat}", text, f"mayday/id-{team}")


def door(players: Players, seat: Seat) -> Fact:
    return Fact("door", Phrase("mayday.prompt.door", name=words.name(players, seat)), "mayday/door-closed")


# A seat.


def status(seat: Seat, standing: str) -> Fact:
    art = _STANDING_ART.get(standing, f"status-{standing}")
    return Fact(f"seat.{seat}.status", words.status(standing), f"mayday/{art}")


def tiles_left(table: Table, players: Players, seat: Seat) -> Fact:
    text = Phrase("mayday.seat.tiles_left", count=table.tiles_left(seat))
    return Fact(f"seat.{seat}.tiles", text, _face_art(players, seat))


def card(table: Table, players: Players, seat: Seat, position: Position) -> Fact:
    """Picture a card by its tiles where they agree, and else by its back."""
    which = table, players, seat, position
    claims = {tile.claim for tile in table.tiles_on(seat, position)}
    art = f"mayday/tile-{claims.pop()}" if len(claims) == 1 else "mayday/id-back"
    text = Phrase("mayday.describe.card", place=words.place(*which), tiles=words.tiles_on(*which))
    return Fact(f"seat.{seat}.card.{position}", text, art)


def lie(players: Players, tile: Tile) -> Fact:
    return Fact(f"lie.{tile.looker}.{tile.target}", words.lied(players, [tile]), _face_art(players, tile.looker))


def sideways(seat: Seat) -> Fact:
    return Fact(f"seat.{seat}.sideways", Phrase("mayday.describe.sideways"))


def trial(players: Players, tally: Tallied) -> Fact:
    text = Phrase("mayday.describe.trial", result=log.outcome_of(tally), votes=log.sides(tally, players))
    return Fact(f"seat.{tally.holder}.trial.{tally.phase}", text, f"mayday/vote-{tally.won}")


def peeks(seat: Seat, count: int) -> Fact:
    return Fact(f"seat.{seat}.peeks", Phrase("mayday.describe.peeks", count=count))


def mood(players: Players, seat: Seat, which: str) -> Fact:
    return Fact(f"seat.{seat}.mood", Phrase(f"mayday.mood.{which}", name=words.name(players, seat)))


# Secrets.


def role(team: Team) -> Fact:
    return Fact("role", Phrase(f"mayday.role.{team}"), f"mayday/id-{team}")


def goal(team: Team) -> Fact:
    return Fact("role.goal", Phrase(f"mayday.role.goal_{team}"))


def company(view: MaydayView, players: Players, seat: Seat) -> Fact:
    return Fact("role.company", secrets.company(view, players, seat))


def seen(table: Table, players: Players, tile: Tile, face: Team) -> Fact:
    which = words.card(table, players, tile.target, tile.position)
    text = Phrase("mayday.describe.seen_marked", card=which, face=words.team(face), claim=words.team(tile.claim))
    return Fact(f"seen.{tile.target}", text, f"mayday/id-{face}")
