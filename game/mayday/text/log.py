"""The game in words: the public log, the lies and the verdict."""

from collections.abc import Iterator

from assets.phrases import Phrase
from game.core.model import Corrected, Ended, Event, Remark, Resigned, Seat, Stance
from game.mayday import events as ev
from game.mayday.bots.talk.defence import Occasion
from game.mayday.pieces import SIDE, Look, Phase, Team, Tile, Vote
from game.mayday.rules import EARNED
from game.mayday.text import recent, words
from game.mayday.text.words import name, names
from game.mayday.view import MaydayView, Secrets, Table
from game.session.game_text import Lie, Poster
from game.session.log import LogEntry, Players, aside_entry


def log(view: MaydayView, players: Players) -> list[LogEntry]:
    return list(latest_first(view, players))[::-1]


def latest_first(view: MaydayView, players: Players) -> Iterator[LogEntry]:
    lines = (line(event, view.table, players) for event in reversed(view.events) if event.audience is None)
    return (entry for entry in lines if entry)


def marked(table: Table, players: Players, tile: Tile) -> Phrase:
    card = words.card(table, players, tile.target, tile.position)
    return Phrase("mayday.log.marked_card", name=name(players, tile.looker), card=card, face=words.team(tile.claim))


def aim(table: Table, phase: Phase) -> Phrase:
    """Say what a phase is for."""
    places = table._replace(phase=phase).places
    return Phrase(f"mayday.aim.{phase}", places=table.counts.honest if phase is Phase.COCKPIT else places)


def door_stake(table: Table, players: Players) -> Phrase:
    """Say what the entry of the player at the door decides."""
    if table.at_door and recent.last_door(table):
        return Phrase("mayday.prompt.last_door_rule", name=name(players, table.at_door))
    return Phrase("mayday.prompt.door_rule")


def why_no_look(table: Table, players: Players, holder: Seat | None) -> Phrase:
    """Say why nobody can look at the holder or, with None, at anyone outside the cockpit."""
    if not holder:
        return Phrase("mayday.log.no_pair_why")
    seen = sorted(tile.looker for tile in table.tiles if tile.target == holder)
    spent = [seat for seat in table.seats if seat != holder and seat not in seen]
    return (
        Phrase("mayday.log.no_look_spent", seen=names(players, seen), spent=names(players, spent))
        if spent
        else Phrase("mayday.log.no_look_seen")
    )


def outcome_of(tally: ev.Tallied) -> Phrase:
    """Give a trial's phase, result and count."""
    most = tally.count(tally.won)
    return Phrase(
        f"mayday.seat.result_{tally.won}", phase=words.phase(tally.phase), most=most, least=len(tally.votes) - most
    )


def tallied(tally: ev.Tallied, players: Players) -> Phrase:
    most = tally.count(tally.won)
    holder = name(players, tally.holder)
    return Phrase(f"mayday.log.tally_{tally.won}", name=holder, most=most, least=len(tally.votes) - most)


def sides(tally: ev.Tallied, players: Players) -> Phrase:
    """List who protected and who punched."""
    voters = {str(vote): names(players, (seat for seat, cast in tally.votes if cast is vote)) for vote in Vote}
    return Phrase("mayday.log.votes", **voters)


def line(event: Event, table: Table, players: Players) -> LogEntry | None:
    """Word a public event. `table` may be from any later moment, so only what no longer changes is read from it."""
    match event:
        case ev.Dealt(first):
            return LogEntry(
                event,
                Phrase("mayday.log.dealt"),
                Phrase("mayday.log.first", name=name(players, first)),
                "mayday/id-back",
            )
        case ev.PhaseBegan(phase):
            art = f"mayday/status-{EARNED.get(phase, 'access')}"
            return LogEntry(event, Phrase("mayday.log.phase_began", phase=words.phase(phase)), aim(table, phase), art)
        case ev.SkirmishBegan(holder):
            return LogEntry(event, Phrase("mayday.log.skirmish", name=name(players, holder)), seat=holder)
        case ev.LookCalled(Look(looker, target), asker) if asker:
            text = Phrase(
                "mayday.log.asked",
                name=name(players, asker),
                looker=name(players, looker),
                target=name(players, target),
            )
            return LogEntry(event, text, seat=asker)
        case ev.LookSkipped(holder):
            text = Phrase("mayday.log.no_look", name=name(players, holder)) if holder else Phrase("mayday.log.no_pair")
            return LogEntry(event, text, why_no_look(table, players, holder), seat=holder)
        case ev.Picked(Look(looker, target, position)) if position:
            detail = Phrase("mayday.log.picked_card", card=words.card(table, players, target, position))
            return LogEntry(event, Phrase("mayday.log.picked", name=name(players, looker)), detail, seat=looker)
        case ev.Claimed(tile):
            looker_name = name(players, tile.looker)
            target_name = name(players, tile.target)
            text = Phrase("mayday.log.marked", name=looker_name, target=target_name, face=words.team(tile.claim))
            card = words.card(table, players, tile.target, tile.position)
            return LogEntry(event, text, Phrase("mayday.log.marked_where", card=card), seat=tile.looker)
        case ev.Tallied():
            return LogEntry(event, tallied(event, players), sides(event, players), f"mayday/vote-{event.won}")
        case ev.Promoted(seats, status, unopposed):
            text = Phrase(f"mayday.log.promoted.{status}", names=names(players, seats), count=len(seats))
            return LogEntry(
                event, text, Phrase("mayday.log.unopposed") if unopposed else None, f"mayday/status-{status}"
            )
        case ev.Dropped(seats):
            return LogEntry(
                event,
                Phrase("mayday.log.dropped", names=names(players, seats), count=len(seats)),
                Phrase("mayday.log.full"),
                "mayday/status-out",
            )
        case ev.Admitted(seat, by):
            if by:
                return LogEntry(
                    event, Phrase("mayday.log.admitted", name=name(players, by), target=name(players, seat)), seat=by
                )
            return LogEntry(event, Phrase("mayday.log.at_door", name=name(players, seat)), seat=seat)
        case ev.Entered(seat, team):
            return LogEntry(
                event, Phrase(f"mayday.log.entered_{team}", name=name(players, seat)), art=f"mayday/id-{team}"
            )
        case Remark(speaker):
            return LogEntry(event, _gist(event, players), words.speech(event, players), seat=speaker)
        case Corrected():
            return LogEntry(event, Phrase("mayday.log.corrected"), art="mayday/vote-back")
        case Ended(outcome):
            return LogEntry(event, Phrase(f"mayday.log.won_{outcome.winner}"), art="mayday/wings-gold")
    return aside_entry(event, players)


def _gist(remark: Remark, players: Players) -> Phrase:
    speaker = name(players, remark.speaker)
    if remark.topic and remark.addressee:
        return Phrase("talk.log.asked", name=speaker, target=name(players, remark.addressee))
    if remark.speaker != remark.target or remark.stance is Stance.ACCUSE:
        return Phrase(f"mayday.log.{remark.stance}", name=speaker, target=name(players, remark.target))
    if remark.reason and not remark.reason.startswith((Occasion.TRIAL, Occasion.ACCUSED)):
        return Phrase("talk.log.told", name=speaker)
    return Phrase("mayday.log.vouch_self", name=speaker)


def is_false(tile: Tile, known: Secrets) -> bool:
    return known.face(tile.target, tile.position) not in (None, tile.claim)


def lies(view: MaydayView, players: Players) -> list[Lie]:
    found = []
    for event in view.events:
        if isinstance(event, ev.Claimed) and is_false(tile := event.tile, view.known):
            card = words.card(view.table, players, tile.target, tile.position)
            text = Phrase(f"mayday.lie.{tile.claim}", name=name(players, tile.looker), card=card)
            found.append(Lie(event, tile.looker, text))
    return found


def verdict(view: MaydayView, players: Players) -> Poster:
    """Say who won, once the last player has entered or someone has resigned."""
    table = view.table
    resigned = next((event for event in view.events if isinstance(event, Resigned)), None)
    if resigned and table.outcome:
        winner = table.outcome.winner
        story = Phrase(f"mayday.verdict.resigned_{winner}", name=name(players, resigned.seat))
        sound = "sting-landing" if winner == SIDE[Team.HONEST] else "sting-hijack"
        return Poster(f"mayday/ending-{winner}", Phrase(f"mayday.verdict.{winner}"), story, sound)
    if table.intruder is None:
        story = Phrase("mayday.verdict.cockpit", names=names(players, table.cockpit))
        return Poster("mayday/ending-honest", Phrase(f"mayday.verdict.{SIDE[Team.HONEST]}"), story, "sting-landing")
    intruder = name(players, table.intruder)
    if len(table.cockpit) == 1:
        story = Phrase("mayday.verdict.captain", name=intruder)
    else:
        story = Phrase("mayday.verdict.admitted", name=intruder, by=name(players, table.cockpit[-2]))
    return Poster(
        "mayday/ending-infiltrators", Phrase(f"mayday.verdict.{SIDE[Team.INFILTRATOR]}"), story, "sting-hijack"
    )
