"""The large words on a shot: who is on the spot, what was claimed, and what happens next."""

from typing import NamedTuple

from assets.phrases import Phrase
from game.core.model import Corrected, Seat
from game.mayday import events as ev
from game.mayday.pieces import Phase, Team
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
    if alarming and exposed and exposed.caught:
        news = exposed.spelled_out(players)
    note = lines[-2] if len(lines) > 1 else None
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


def on_the_board(snapshot: Snapshot[MaydayView], view: MaydayView) -> Phrase | None:
    """Put into words the claims that matter now, which the board's tiles give only as signs."""
    table = view.table
    if table.phase is Phase.NEIGHBOURS:
        said = testimony(view, snapshot.players, Shot.NEIGHBOURS)
        return said[1] if said else None
    if table.look or table.at_door or table.holder:
        return claims(table, snapshot.players, table.at_door or examined(table))
    if said := testimony(view, snapshot.players, Shot.COCKPIT):
        return said[1]
    return captions(snapshot, view, Shot.COCKPIT).news if table.cockpit else None


def testimony(view: MaydayView, players: Players, shot: Shot) -> tuple[Seat, Phrase] | None:
    """Put the latest tile in its looker's mouth or, among the neighbours, both of their tiles."""
    table = view.table
    if shot is Shot.NEIGHBOURS and table.tiles and len(table.tiles) % 2 == 0:
        one, other = table.tiles[-2:]
        owners = {"one": name(players, one.target), "other": name(players, other.target)}
        faces = {"first": words.team(one.claim), "second": words.team(other.claim)}
        return one.looker, Phrase("mayday.close_up.testimonies", name=name(players, one.looker), **owners, **faces)
    if shot is Shot.NEIGHBOURS or not isinstance(latest := recent.latest(view), ev.Claimed):
        return None
    looker, target, position, claim = latest.tile
    card = words.card(table, players, target, position)
    return looker, Phrase("mayday.close_up.testimony", name=name(players, looker), card=card, face=words.team(claim))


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
    """Keep the verdict in sight. Naming the smaller camp tells how everyone voted."""
    result = log.tallied(tally, players)
    if outvoted := [seat for seat, vote in tally.votes if vote is not tally.won]:
        result = Phrase("mayday.close_up.outvoted", result=result, names=names(players, outvoted))
    return Phrase("mayday.close_up.last_trial", result=result)


def after_verdict(tally: ev.Tallied, players: Players) -> Phrase:
    """Say what a verdict means for the accused."""
    holder = name(players, tally.holder)
    if tally.passed:
        return Phrase(f"mayday.log.promoted.{EARNED[tally.phase]}", names=holder, count=1)
    if tally.phase is Phase.CAPTAIN:
        return Phrase("mayday.close_up.other_captain")
    return Phrase(f"mayday.prompt.failed_{tally.phase}", name=holder)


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
