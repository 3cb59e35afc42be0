"""Which shot shows a moment, and the large words on it."""

from enum import Enum, auto
from typing import NamedTuple

from assets.phrases import Phrase
from game.core.model import Corrected, Ended, Seat
from game.mayday import events as ev
from game.mayday.pieces import TRIALS, Phase
from game.mayday.text import log, reactions, recent, words
from game.mayday.text.headline import headline, stake
from game.mayday.text.words import name
from game.mayday.view import MaydayView, Table
from game.session.description import Headline
from game.session.log import Players
from game.session.snapshot import Snapshot


class Shot(Enum):
    BOARD = auto()
    ROLE = auto()
    NEIGHBOURS = auto()
    TRIAL = auto()  # Or a look that the cockpit has ordered.
    VOTE = auto()
    DOOR = auto()
    COCKPIT = auto()
    UNMASKING = auto()


class Captions(NamedTuple):
    """Who is on the spot, what has just been claimed or shown, and what happens next."""

    title: Phrase
    news: Phrase | None
    next: Headline
    alarming: bool = False  # The news is of a lie.


def reveal(snapshot: Snapshot[MaydayView]) -> Shot | None:
    """Give the shot of a reveal, which plays in close-up even for those who have asked for the board."""
    view = snapshot.view
    match snapshot.event:
        case ev.Tallied():
            return Shot.VOTE
        case ev.Entered():
            return Shot.DOOR
        case Ended():
            return Shot.UNMASKING
        case ev.Claimed() if reactions.caught(snapshot):
            return Shot.TRIAL
    briefed = isinstance(view.viewer, int) and view.known.team(view.viewer)
    return Shot.ROLE if briefed and not view.table.first and not snapshot.replay else None


def close_up(snapshot: Snapshot[MaydayView]) -> Shot:
    """Give the shot for all other moments. Phases open, and places are handed out, on the board."""
    table = snapshot.view.table
    if snapshot.replay:
        return Shot.BOARD
    match snapshot.event:
        case ev.Dealt() | ev.PhaseBegan() | ev.Dropped() | ev.Promoted(unopposed=True):
            return Shot.BOARD
        case ev.Promoted():
            return Shot.VOTE
    if table.outcome or recent.decided(table):
        return Shot.UNMASKING
    if table.at_door:
        return Shot.DOOR
    if table.phase is Phase.NEIGHBOURS:
        return Shot.NEIGHBOURS if table.look or table.tiles else Shot.BOARD
    if table.look or table.phase in TRIALS or isinstance(snapshot.event, ev.Claimed):
        return Shot.TRIAL
    return Shot.COCKPIT if table.cockpit else Shot.BOARD


def examined(table: Table) -> Seat:
    """Give the player whose cards a trial, or the cockpit's look, is about."""
    return table.look.target if table.look else table.holder or table.tiles[-1].target


def neighbour_looker(snapshot: Snapshot[MaydayView]) -> Seat:
    """Give the player whose tiles on their neighbours are the news or, before there are any, who looks first."""
    table = snapshot.view.table
    if table.tiles:
        return table.tiles[-1].looker
    assert table.look
    return table.look.looker


def captions(snapshot: Snapshot[MaydayView], view: MaydayView, shot: Shot) -> Captions:
    """Share the headline of `view` between the top of a close-up and its bar."""
    said = headline(snapshot, view)
    title = _title(snapshot, shot, said)
    news = _news(snapshot, view, shot)
    told = (news, dict(news.values).get("result")) if news else ()
    lines = tuple(line for line in said.lines if line not in told)
    if shot is Shot.NEIGHBOURS and view.table.look and len(view.table.tiles) % 2 == 0:
        said = said._replace(title=Phrase("mayday.next.neighbours", name=snapshot.name(view.table.look.looker)))
    elif said.title == title:
        said = _next(snapshot, view, shot) or said
    if shot is Shot.TRIAL and view.table.holder and not view.table.look and not lines:
        lines = (stake(view.table, snapshot.players),)
    exposed = snapshot.memory_aids and reactions.exposure(view)
    alarming = bool(exposed and news == exposed.said(snapshot.players))
    if alarming and exposed and exposed.caught:
        news = exposed.spelled_out(snapshot.players)
    return Captions(title, news, said._replace(lines=lines), alarming)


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
        entry = log.line(tally, table, players)
        return Phrase("mayday.close_up.last_trial", result=entry.text) if entry else None
    if isinstance(latest, ev.Claimed | ev.VoteCast) and _fresh_tile(table):
        return log.marked(table, players, table.tiles[-1])
    if isinstance(latest, ev.LookSkipped | ev.Entered | ev.LookCalled) and (entry := log.line(latest, table, players)):
        return entry.text
    return log.aim(table, table.phase)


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
