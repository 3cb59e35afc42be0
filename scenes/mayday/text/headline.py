"""Who does what now, in words."""

from assets.phrases import Phrase
from game.core.model import Corrected
from game.mayday import events as ev
from game.mayday.pieces import Look, Phase, Vote
from game.mayday.view import MaydayView, Table
from scenes.flow.description import Headline
from scenes.flow.log import Players
from scenes.flow.snapshot import Cue, Snapshot
from scenes.mayday.text import log, recent, words
from scenes.mayday.text.words import name, names


def _say(key: str, **values: object) -> Phrase:
    return Phrase(f"mayday.prompt.{key}", **values)


def headline(snapshot: Snapshot[MaydayView], view: MaydayView) -> Headline:
    """`view` is the one in sight, which during a reveal is the one before it."""
    table, players, event = view.table, snapshot.players, snapshot.event
    if not table.first or isinstance(event, ev.Dealt):
        counts = table.counts
        return Headline(None, _say("dealing"), (_say("teams", honest=counts.honest, infiltrators=counts.infiltrators),))
    if isinstance(event, ev.PhaseBegan):
        title = Phrase("mayday.log.phase", phase=words.phase(event.phase))
        return Headline(None, title, (log.aim(table, event.phase),))
    if recent.decided(table):
        verdict = log.verdict(view, players)
        return Headline(table.cockpit[-1], verdict.headline, (verdict.story,))
    if table.at_door:
        title = _say("door" if table.cockpit else "captain", name=name(players, table.at_door))
        vote = (tally := recent.tally(view)) and log.line(tally, table, players)
        return Headline(table.at_door, title, (vote.text, _say("door_rule")) if vote else (_say("door_rule"),))
    if table.look:
        return _look(table, players, table.look)
    if recent.result(view):
        return _result(view, players)
    if table.phase is Phase.COCKPIT:
        return _cockpit(view, players)
    return _trial(snapshot, view)


def _look(table: Table, players: Players, look: Look) -> Headline:
    looker, target = name(players, look.looker), name(players, look.target)
    if table.phase is Phase.NEIGHBOURS:
        both = names(players, (table.clockwise(look.looker, -1), table.clockwise(look.looker)))
        return Headline(
            look.looker, _say("neighbours", name=looker), (_say("neighbours_how", name=looker, names=both),)
        )
    if look.position:
        card = words.card(table, players, look.target, look.position)
        return Headline(look.looker, _say("looks", name=looker), (_say("looks_how", name=looker, card=card),))
    return Headline(look.looker, _say("picks", name=looker, target=target), (_say("picks_how", name=looker),))


def _result(view: MaydayView, players: Players) -> Headline:
    tally = view.table.tallies[-1]
    holder, lines = name(players, tally.holder), []
    if not tally.passed and tally.phase is not Phase.CAPTAIN:
        lines.append(_say(f"failed_{tally.phase}", name=holder))
    for event in recent.result(view):
        if isinstance(event, ev.Promoted) and event.unopposed:
            who = names(players, event.seats)
            lines.append(_say("unopposed", names=who, count=len(event.seats), status=words.status(event.status)))
        elif isinstance(event, ev.Promoted | ev.Dropped) and (line := log.line(event, view.table, players)):
            lines.append(line.text)
    tied = tally.count(Vote.PROTECT) == tally.count(Vote.PUNCH)
    return Headline(tally.holder, _say(f"{'tie' if tied else 'result'}_{tally.won}", name=holder), tuple(lines))


def _trial(snapshot: Snapshot[MaydayView], view: MaydayView) -> Headline:
    table, players = view.table, snapshot.players
    assert table.holder
    holder = name(players, table.holder)
    stake = _say(f"stake_{table.phase}", name=holder, free=table.places - len(table.placed))
    if recent.cast(view):
        waiting = snapshot.asked
        line = _say("waiting", names=names(players, waiting)) if waiting else stake
        return Headline(table.holder, _say("voting", name=holder), (line,))
    title = _say("trial", name=holder)
    if snapshot.cue is Cue.DECIDING and len(snapshot.asked) == 1:
        title = _say("your_vote", name=holder, voter=name(players, snapshot.asked[0]))
    match recent.latest(view):
        case Corrected():
            return Headline(table.holder, title, (_say("corrected"),))
        case ev.Claimed(tile):
            return Headline(table.holder, title, (log.marked(table, players, tile), stake))
        case ev.LookSkipped():
            return Headline(table.holder, title, (Phrase("mayday.log.no_look", name=holder), stake))
    return Headline(table.holder, title, (stake,))


def _cockpit(view: MaydayView, players: Players) -> Headline:
    table = view.table
    seat = table.cockpit[-1]
    who = name(players, seat)
    if not table.asked:
        return Headline(seat, _say("asks", name=who), (_say("asks_how", name=who),))
    event = recent.latest(view)
    looked = isinstance(event, ev.Claimed)
    news = log.marked(table, players, table.tiles[-1]) if looked else Phrase("mayday.log.no_pair")
    return Headline(seat, _say("admits", name=who), (news, _say("admits_how")))
