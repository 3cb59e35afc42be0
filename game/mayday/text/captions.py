"""The large words on a shot: who is on the spot, what was claimed, and what happens next."""

from collections.abc import Collection
from typing import NamedTuple

from assets.phrases import Phrase
from game.core.model import Corrected, Seat
from game.mayday import events as ev
from game.mayday.pieces import Phase, Team, Tile, Vote
from game.mayday.rules import EARNED
from game.mayday.text import log, reactions, recent, words
from game.mayday.text.headline import headline, stake
from game.mayday.text.shots import Shot, examined, neighbour_looker
from game.mayday.text.words import name, names
from game.mayday.view import MaydayView, Table
from game.session.description import Headline
from game.session.log import Players
from game.session.snapshot import Snapshot


class Captions(NamedTuple):
    """Who is on the spot, what has just been claimed or shown, and what happens next."""

    title: Phrase
    news: Phrase | None
    next: Headline  # With one line at most.
    note: Phrase | None  # A line for which the bar has no room.
    alarming: bool = False  # The news is of a lie.


def captions(snapshot: Snapshot[MaydayView], view: MaydayView, shot: Shot) -> Captions:
    """Share the headline of `view` between the top of a close-up and its bar."""
    said = headline(snapshot, view)
    title = _title(snapshot, shot, said)
    news = _news(snapshot, view, shot)
    table = view.table
    players = snapshot.players
    told = news, log.marked(table, players, table.tiles[-1]) if table.tiles else None
    tally = recent.tally(view)
    lines = tuple(line for line in said.lines if line not in (*told, tally and log.tallied(tally, players)))
    if tally and shot is Shot.DOOR:  # Its news is what is at stake.
        lines += (_last_trial(tally, players),)
    if shot is Shot.NEIGHBOURS and table.look and len(table.tiles) % 2 == 0:
        said = said._replace(title=Phrase("mayday.next.neighbours", name=snapshot.name(table.look.looker)))
    elif said.title == title:
        said = _next(snapshot, view, shot) or said
    if shot is Shot.TRIAL and table.holder and not table.look:
        unexplained = not lines or lines[-1] == log.why_no_look(table, players, table.holder)
        lines += (stake(table, players),) if unexplained else ()
    exposed = snapshot.memory_aids and reactions.exposure(view)
    alarming = bool(exposed and news == exposed.said(players))
    note = lines[-2] if len(lines) > 1 else None
    if alarming and exposed and exposed.caught:
        news = exposed.spelled_out(players)
        note = exposed.proof(table, players)
    if shot is Shot.COCKPIT and recent.asides(view) and news != told[1]:  # Talk has taken the tile's place in the band.
        lines = (_quoted(table, players, table.tiles[-1], "latest"),)
    return Captions(title, news, said._replace(lines=lines[-1:]), note=note, alarming=alarming)


def claims(table: Table, players: Players, seat: Seat) -> Phrase | None:
    """Sum up who has said what of a player's cards."""
    sides = []
    for team in Team:
        if lookers := [tile.looker for tile in table.tiles if (tile.target, tile.claim) == (seat, team)]:
            who = names(players, lookers)
            sides.append(Phrase("mayday.close_up.side", names=who, count=len(lookers), face=words.team(team)))
    if len(sides) == len(Team):
        return Phrase("mayday.close_up.claims_both", name=name(players, seat), first=sides[0], second=sides[1])
    return Phrase("mayday.close_up.claims", name=name(players, seat), first=sides[0]) if sides else None


def at_issue(table: Table, players: Players) -> Phrase | None:
    """Put into words the claims that matter now, for the board, whose tiles are only signs, and for the curtain."""
    if table.phase is Phase.NEIGHBOURS:
        return _both_tiles("mayday.close_up.last_turn", table, players)
    if table.look or table.at_door or table.holder:
        return claims(table, players, table.at_door or examined(table))
    return _quoted(table, players, table.tiles[-1], "latest") if table.cockpit else None


def newest_tile(table: Table) -> Tile | None:
    """Give the tile that the board quotes while the cockpit chooses."""
    return table.tiles[-1] if table.cockpit and not (table.look or table.at_door) else None


def untold_lies(
    snapshot: Snapshot[MaydayView], view: MaydayView, told: Collection[Phrase], *, briefly: bool
) -> Phrase | None:
    """Word the proven lies while the cockpit chooses, but for those that the bar's lines have `told`."""
    lies = reactions.known_lies(snapshot, view.table) if newest_tile(view.table) else ()
    if lies and (exposed := reactions.exposure(view)) and exposed.caught:
        whole = exposed.spelled_out(snapshot.players)
        if whole in told:
            lies = tuple(lie for lie in lies if lie not in exposed.lies)
        elif not briefly:
            return whole
    return words.lied(snapshot.players, lies) if lies else None


def under_the_board(snapshot: Snapshot[MaydayView], view: MaydayView) -> Headline:
    """Word the board's bar, which has no close-up above it to say whose turn it is or what the door does."""
    said = headline(snapshot, view)
    table = view.table
    if table.at_door:
        line = Phrase("mayday.next.door", name=snapshot.name(table.at_door))
        if tally := recent.face_up(view):  # The votes in the aisle may be on the captain's rival.
            line = Phrase("mayday.prompt.both", one=log.tallied(tally, snapshot.players), two=line)
        return said._replace(lines=(line,))
    if table.phase is Phase.NEIGHBOURS and table.look and table.tiles:
        return said._replace(title=Phrase("mayday.prompt.turn", name=snapshot.name(table.look.looker)))
    if table.tiles and not reactions.peeks(view):  # Only their badges can leave the claims no tab.
        quoted = log.marked(table, snapshot.players, table.tiles[-1])
        said = said._replace(lines=tuple(line for line in said.lines if line != quoted))
    if newest_tile(table) and not recent.decided(table):
        return said._replace(lines=_beside_the_tabs(snapshot, view, said.lines))
    if table.holder and said.title == Phrase("mayday.prompt.trial", name=snapshot.name(table.holder)):
        return said._replace(title=Phrase("mayday.next.vote", name=snapshot.name(table.holder)))
    return said


def _beside_the_tabs(snapshot: Snapshot[MaydayView], view: MaydayView, lines: tuple[Phrase, ...]) -> tuple[Phrase, ...]:
    """Leave a caught lie to the board's second tab, unless a bubble or a badge may take its place."""
    players = snapshot.players
    exposed = reactions.exposure(view) if snapshot.memory_aids else None
    if not (exposed and exposed.caught):
        return lines
    no_look = Phrase("mayday.log.no_pair")
    both = Phrase("mayday.prompt.both", one=exposed.said(players), two=no_look)
    lines = tuple(no_look if line == both else line for line in lines if line != exposed.said(players))
    crowded = recent.asides(view) or reactions.peeks(view)
    return (exposed.spelled_out(players), *lines[:1]) if crowded else lines


def testimony(view: MaydayView, players: Players, shot: Shot) -> tuple[Seat, Phrase] | None:
    """Put the latest tile in its looker's mouth or, among the neighbours, both of their tiles."""
    table = view.table
    if shot is Shot.NEIGHBOURS:
        both = _both_tiles("mayday.close_up.testimonies", table, players)
        return (table.tiles[-1].looker, both) if both else None
    latest = recent.latest(view)
    if shot is Shot.COCKPIT and not isinstance(latest, ev.Claimed):
        return table.tiles[-1].looker, _quoted(table, players, table.tiles[-1], "latest")
    return (latest.tile.looker, _quoted(table, players, latest.tile)) if isinstance(latest, ev.Claimed) else None


def _both_tiles(key: str, table: Table, players: Players) -> Phrase | None:
    if not table.tiles or len(table.tiles) % 2:
        return None
    one, other = table.tiles[-2:]
    owners = {"one": name(players, one.target), "other": name(players, other.target)}
    faces = {"first": words.team(one.claim), "second": words.team(other.claim)}
    return Phrase(key, name=name(players, one.looker), **owners, **faces)


def _quoted(table: Table, players: Players, tile: Tile, key: str = "testimony") -> Phrase:
    card = words.card(table, players, tile.target, tile.position)
    return Phrase(f"mayday.close_up.{key}", name=name(players, tile.looker), card=card, face=words.team(tile.claim))


def _title(snapshot: Snapshot[MaydayView], shot: Shot, said: Headline) -> Phrase:
    table = snapshot.view.table
    if shot is Shot.NEIGHBOURS:
        done = table.tiles and len(table.tiles) % 2 == 0 and not isinstance(snapshot.event, ev.Claimed)
        looker = snapshot.name(neighbour_looker(snapshot))
        return Phrase("mayday.close_up.checked" if done else "mayday.prompt.neighbours", name=looker)
    if shot is not Shot.TRIAL:
        return said.title
    if table.holder:
        return Phrase("mayday.prompt.trial", name=snapshot.name(table.holder))
    return Phrase("mayday.close_up.one_more_look", name=snapshot.name(examined(table)))


def _news(snapshot: Snapshot[MaydayView], view: MaydayView, shot: Shot) -> Phrase | None:
    table = view.table
    players = snapshot.players
    latest = recent.latest(view)
    if isinstance(latest, Corrected):
        return Phrase("mayday.prompt.corrected" if snapshot.prompt else "mayday.log.corrected")
    if snapshot.memory_aids and (exposed := reactions.exposure(view)):
        return exposed.said(players)
    if shot is Shot.DOOR:
        return log.door_stake(table, players)
    if shot is Shot.NEIGHBOURS:
        return Phrase("mayday.close_up.may_lie") if table.tiles else log.aim(table, table.phase)
    if tally := recent.tally(view):
        return _last_trial(tally, players)
    if isinstance(latest, ev.Claimed | ev.VoteCast) and _fresh_tile(table):
        return log.marked(table, players, table.tiles[-1])
    if isinstance(latest, ev.LookSkipped | ev.Entered | ev.LookCalled) and (entry := log.line(latest, table, players)):
        return entry.text
    return log.aim(table, table.phase)


def _last_trial(tally: ev.Tallied, players: Players) -> Phrase:
    """Keep the verdict in sight. Naming the losing camp tells how everyone voted."""
    result = log.tallied(tally, players)
    if outvoted := [seat for seat, vote in tally.votes if vote is not tally.won]:
        tied = tally.count(Vote.PROTECT) == tally.count(Vote.PUNCH)
        key = f"tie_{tally.won}" if tied else "outvoted"
        result = Phrase(f"mayday.close_up.{key}", result=result, names=names(players, outvoted))
    return Phrase("mayday.close_up.last_trial", result=result)


def after_verdict(table: Table, players: Players) -> Headline:
    """Say who is next on the spot, which follows from the last tally alone, and what it means for the accused."""
    tally = table.tallies[-1]
    placed = {*table.placed, tally.holder} if tally.passed else set(table.placed)
    untried = set(table.untried) - {tally.holder}
    free = table.places - len(placed)
    if free == len(untried):
        placed |= untried
    candidates = untried if 0 < free < len(untried) else placed
    seat = min(candidates, key=lambda seat: (seat - tally.holder - 1) % table.size)
    if tally.phase is Phase.CAPTAIN:
        result = Phrase("mayday.log.promoted.captain", names=name(players, seat), count=1)
        return Headline(seat, Phrase("mayday.next.captain", name=name(players, seat)), (result,))
    holder = name(players, tally.holder)
    result = Phrase(f"mayday.prompt.failed_{tally.phase}", name=holder)
    if tally.passed:
        result = Phrase(f"mayday.log.promoted.{EARNED[tally.phase]}", names=holder, count=1)
    return Headline(seat, Phrase("mayday.next.trial", name=name(players, seat)), (result,))


def _fresh_tile(table: Table) -> bool:
    return table.phase is Phase.COCKPIT or table.tiles[-1].target == table.holder


def _next(snapshot: Snapshot[MaydayView], view: MaydayView, shot: Shot) -> Headline | None:
    """Say what follows, for a bar whose headline has gone to the top of the screen."""
    table = view.table
    players = snapshot.players
    if shot is Shot.DOOR and table.at_door:
        return Headline(table.at_door, Phrase("mayday.next.door", name=name(players, table.at_door)))
    if shot is Shot.COCKPIT:
        step = "admit" if table.asked else "ask"
        return Headline(table.cockpit[-1], Phrase(f"mayday.next.{step}", name=name(players, table.cockpit[-1])))
    if shot is Shot.TRIAL and table.holder and not isinstance(snapshot.event, ev.SkirmishBegan):
        return Headline(None, Phrase("mayday.next.vote", name=name(players, table.holder)))
    return None
