"""Who does what now, in words. A headline has at most two lines, and never a secret."""

from assets.phrases import Phrase
from game.core.model import Corrected, Seat
from game.mayday import events as ev
from game.mayday.pieces import TILES, TRIALS, Look, Phase, Vote
from game.mayday.text import log, reactions, recent, words
from game.mayday.text.words import name, names
from game.mayday.view import MaydayView, Step, Table
from game.session.description import Headline
from game.session.log import Players
from game.session.snapshot import Cue, Snapshot


def headline(snapshot: Snapshot[MaydayView], view: MaydayView) -> Headline:
    """Word the moment of `view`, which during a reveal is the view before it."""
    seat, title, lines = _moment(snapshot, view)
    if isinstance(recent.latest(view), Corrected):
        lines = (Phrase("mayday.prompt.corrected" if snapshot.prompt else "mayday.log.corrected"), *lines[-1:])
    elif _waits_for_phones(snapshot) and not recent.cast(view, snapshot.answered):
        exposed = _exposure(snapshot, view)
        kept = (exposed.said(snapshot.players),) if exposed else lines[:1]
        lines = (*kept, Phrase("mayday.prompt.elsewhere", names=names(snapshot.players, snapshot.asked)))
    return Headline(seat, title, lines[:2])


def stake(table: Table, players: Players) -> Phrase:
    """Say what the vote on the holder of the skirmish card decides."""
    assert table.holder
    free = table.places - len(table.placed)
    rival = names(players, (seat for seat in table.untried if seat != table.holder))
    return Phrase(f"mayday.prompt.stake_{table.phase}", name=name(players, table.holder), free=free, rival=rival)


def _exposure(snapshot: Snapshot[MaydayView], view: MaydayView) -> reactions.Exposure | None:
    return reactions.exposure(view) if snapshot.memory_aids else None


def _waits_for_phones(snapshot: Snapshot[MaydayView]) -> bool:
    asked = set(snapshot.asked)
    return bool(asked) and asked <= set(snapshot.own_screens) and snapshot.view.viewer not in asked


def _moment(snapshot: Snapshot[MaydayView], view: MaydayView) -> Headline:
    table = view.table
    players = snapshot.players
    if table.outcome or recent.decided(table):
        verdict = log.verdict(view, players)
        return Headline(table.intruder, verdict.headline, (verdict.story,))
    if not table.first or isinstance(snapshot.event, ev.Dealt):
        teams = Phrase("mayday.prompt.teams", honest=table.counts.honest, infiltrators=table.counts.infiltrators)
        return Headline(None, Phrase("mayday.prompt.dealing"), (teams, Phrase("mayday.prompt.veterans")))
    if table.at_door:
        return _door(snapshot, view)
    if table.look:
        return _look(snapshot, view, table.look)
    if recent.result(view):
        return _result(view, players)
    if table.cockpit:
        return _cockpit(snapshot, view)
    if table.voters or recent.cast(view):
        return _trial(snapshot, view)
    return Headline(None, Phrase("mayday.log.phase", phase=words.phase(table.phase)), (log.aim(table, table.phase),))


def _advice(players: Players, seat: Seat, how: Phrase) -> tuple[Phrase, ...]:
    """Tell a person how to choose. A bot needs no telling."""
    return () if players[seat - 1].bot else (how,)


def _last_vote(view: MaydayView, players: Players) -> tuple[Phrase, ...]:
    """Give the result of the last vote, until the next move."""
    tally = recent.tally(view)
    return (log.tallied(tally, players),) if tally else ()


def _news(snapshot: Snapshot[MaydayView], view: MaydayView) -> tuple[Phrase, ...]:
    """Tell the latest tile and any lie that it exposes, or why there was no look."""
    exposed = _exposure(snapshot, view)
    table = view.table
    players = snapshot.players
    match recent.latest(view):
        case ev.Claimed(tile):
            return (log.marked(table, players, tile), *([exposed.said(players)] if exposed else []))
        case ev.LookSkipped(holder) as event if entry := log.line(event, table, players):
            first = Phrase("mayday.prompt.both", one=exposed.said(players), two=entry.text) if exposed else entry.text
            return first, log.why_no_look(table, players, holder)
    return (exposed.said(players),) if exposed else ()


def _door(snapshot: Snapshot[MaydayView], view: MaydayView) -> Headline:
    table = view.table
    players = snapshot.players
    assert table.at_door
    which = "last_door" if recent.last_door(table) else "door" if table.cockpit else "captain"
    title = Phrase(f"mayday.prompt.{which}", name=name(players, table.at_door))
    how = (Phrase("mayday.door.how"),) if snapshot.cue is Cue.RESTING else ()  # Only then is its button there.
    lines = log.door_stake(table, players), *_last_vote(view, players), *how
    return Headline(table.at_door, title, lines)


def _look(snapshot: Snapshot[MaydayView], view: MaydayView, look: Look) -> Headline:
    table = view.table
    players = snapshot.players
    looker = name(players, look.looker)
    target = name(players, look.target)
    if snapshot.prompt and snapshot.prompt.kind == Step.CLAIM:
        title = Phrase("mayday.look.title")
        if table.phase is Phase.NEIGHBOURS:
            title = Phrase("mayday.look.neighbour", number=TILES - table.tiles_left(look.looker) + 1)
        return Headline(look.looker, title, (Phrase("mayday.look.how"), Phrase("mayday.look.public")))
    if table.phase is Phase.NEIGHBOURS:
        both = names(players, (table.clockwise(look.looker, -1), table.clockwise(look.looker)))
        how = Phrase("mayday.prompt.neighbours_how", name=looker, names=both)
        first = () if table.tiles else (Phrase("mayday.prompt.first", name=looker),)
        return Headline(look.looker, Phrase("mayday.prompt.neighbours", name=looker), (*first, how))
    if look.position:
        how = Phrase(
            "mayday.prompt.looks_how", name=looker, card=words.card(table, players, look.target, look.position)
        )
        return Headline(look.looker, Phrase("mayday.prompt.looks", name=looker), (how,))
    why = _why_this_looker(table, players, look) if table.phase in TRIALS else ()
    lines = (
        *_last_vote(view, players),
        *why,
        *_advice(players, look.looker, Phrase("mayday.prompt.picks_how", name=looker)),
    )
    return Headline(look.looker, Phrase("mayday.prompt.picks", name=looker, target=target), lines)


def _why_this_looker(table: Table, players: Players, look: Look) -> tuple[Phrase]:
    pointed = table.clockwise(look.target, table.arrow)
    who = name(players, pointed)
    if pointed == look.looker:
        return (Phrase("mayday.prompt.arrow", count=table.arrow, target=name(players, look.target), name=who),)
    return (Phrase(f"mayday.prompt.stand_in_{'has_seen' if table.tiles_left(pointed) else 'no_tiles'}", name=who),)


def _result(view: MaydayView, players: Players) -> Headline:
    tally = view.table.tallies[-1]
    holder = name(players, tally.holder)
    lines = []
    if not tally.passed and tally.phase is not Phase.CAPTAIN:
        lines.append(Phrase(f"mayday.prompt.failed_{tally.phase}", name=holder))
    for event in recent.result(view):
        if isinstance(event, ev.Promoted) and event.unopposed:
            who = names(players, event.seats)
            status = words.status(event.status)
            lines.append(Phrase("mayday.prompt.unopposed", names=who, count=len(event.seats), status=status))
        elif isinstance(event, ev.Promoted | ev.Dropped) and (line := log.line(event, view.table, players)):
            lines.append(line.text)
    kind = "tie" if tally.count(Vote.PROTECT) == tally.count(Vote.PUNCH) else "result"
    return Headline(tally.holder, Phrase(f"mayday.prompt.{kind}_{tally.won}", name=holder), tuple(lines))


def _trial(snapshot: Snapshot[MaydayView], view: MaydayView) -> Headline:
    table = view.table
    players = snapshot.players
    assert table.holder
    holder = name(players, table.holder)
    lines = (*_news(snapshot, view), stake(table, players))
    if len(snapshot.prompts) == 1:
        voter = snapshot.prompts[0].seat
        return Headline(voter, Phrase("mayday.prompt.your_vote", name=holder, voter=name(players, voter)), lines)
    if not recent.cast(view, snapshot.answered):
        return Headline(table.holder, Phrase("mayday.prompt.trial", name=holder), lines)
    waiting = (Phrase("mayday.prompt.waiting", names=names(players, snapshot.asked)),) if snapshot.asked else ()
    return Headline(table.holder, Phrase("mayday.prompt.voting", name=holder), (stake(table, players), *waiting))


def _cockpit(snapshot: Snapshot[MaydayView], view: MaydayView) -> Headline:
    players = snapshot.players
    seat = view.table.cockpit[-1]
    who = name(players, seat)
    news = _news(snapshot, view)
    if view.table.asked:
        return Headline(
            seat,
            Phrase("mayday.prompt.admits", name=who),
            (*news, *_advice(players, seat, Phrase("mayday.prompt.admits_how"))),
        )
    return Headline(
        seat,
        Phrase("mayday.prompt.asks", name=who),
        (*news, *_advice(players, seat, Phrase("mayday.prompt.asks_how", name=who))),
    )
