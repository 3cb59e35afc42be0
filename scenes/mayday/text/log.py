"""The game in words: the public log, the lies and the verdict."""

from collections.abc import Iterator

from assets.phrases import Phrase
from game.core.model import Corrected, Ended, Event, Remark, Resigned
from game.mayday import events as ev
from game.mayday.bots import talk
from game.mayday.pieces import SIDE, Look, Phase, Team, Tile, Vote
from game.mayday.rules import EARNED
from game.mayday.view import MaydayView, Secrets, Table
from scenes.flow.game_text import Lie, Poster
from scenes.flow.log import LogEntry, Players, aside_entry
from scenes.mayday.text import words
from scenes.mayday.text.words import name, names


def log(view: MaydayView, players: Players) -> list[LogEntry]:
    return list(latest_first(view, players))[::-1]


def latest_first(view: MaydayView, players: Players) -> Iterator[LogEntry]:
    lines = (line(event, view.table, players) for event in reversed(view.events) if event.audience is None)
    return (entry for entry in lines if entry)


def _say(key: str, **values: object) -> Phrase:
    return Phrase(f"mayday.log.{key}", **values)


def marked(table: Table, players: Players, tile: Tile) -> Phrase:
    card = words.card(table, players, tile.target, tile.position)
    return _say("marked_card", name=name(players, tile.looker), card=card, face=words.team(tile.claim))


def aim(table: Table, phase: Phase) -> Phrase:
    """What a phase is for."""
    places = table._replace(phase=phase).places
    return Phrase(f"mayday.aim.{phase}", places=table.counts.honest if phase is Phase.COCKPIT else places)


def line(event: Event, table: Table, players: Players) -> LogEntry | None:
    """It takes from `table` only what never changes."""
    match event:
        case ev.Dealt(first):
            return LogEntry(event, _say("dealt"), _say("first", name=name(players, first)), "mayday/id-back")
        case ev.PhaseBegan(phase):
            art = f"mayday/status-{EARNED.get(phase, 'access')}"
            return LogEntry(event, _say("phase", phase=words.phase(phase)), aim(table, phase), art)
        case ev.SkirmishBegan(holder):
            return LogEntry(event, _say("skirmish", name=name(players, holder)), seat=holder)
        case ev.LookCalled(Look(looker, target), asker) if asker:
            text = _say("asked", name=name(players, asker), looker=name(players, looker), target=name(players, target))
            return LogEntry(event, text, seat=asker)
        case ev.LookSkipped(holder):
            text = _say("no_look", name=name(players, holder)) if holder else _say("no_pair")
            return LogEntry(event, text, seat=holder)
        case ev.Picked(Look(looker, target, position)) if position:
            detail = _say("picked_card", card=words.card(table, players, target, position))
            return LogEntry(event, _say("picked", name=name(players, looker)), detail, seat=looker)
        case ev.Claimed(tile):
            looker_name, target_name = name(players, tile.looker), name(players, tile.target)
            text = _say("marked", name=looker_name, target=target_name, face=words.team(tile.claim))
            card = words.card(table, players, tile.target, tile.position)
            return LogEntry(event, text, _say("marked_where", card=card), seat=tile.looker)
        case ev.Tallied(_, holder, votes):
            won = event.won
            most = event.count(won)
            text = _say(f"tally_{won}", name=name(players, holder), most=most, least=len(votes) - most)
            sides = {str(vote): names(players, (seat for seat, cast in votes if cast is vote)) for vote in Vote}
            return LogEntry(event, text, _say("votes", **sides), f"mayday/vote-{won}")
        case ev.Promoted(seats, status, unopposed):
            text = _say(f"promoted.{status}", names=names(players, seats), count=len(seats))
            return LogEntry(event, text, _say("unopposed") if unopposed else None, f"mayday/status-{status}")
        case ev.Dropped(seats):
            return LogEntry(event, _say("dropped", names=names(players, seats), count=len(seats)), _say("full"))
        case ev.Admitted(seat, by):
            if by:
                return LogEntry(event, _say("admitted", name=name(players, by), target=name(players, seat)), seat=by)
            return LogEntry(event, _say("at_door", name=name(players, seat)), seat=seat)
        case ev.Entered(seat, team):
            return LogEntry(event, _say(f"entered_{team}", name=name(players, seat)), art=f"mayday/id-{team}")
        case Remark(speaker, stance, target):
            text = _say(stance, name=name(players, speaker), target=name(players, target))
            return LogEntry(event, text, talk.line(event, [player.name for player in players]), seat=speaker)
        case Corrected():
            return LogEntry(event, _say("corrected"), art="mayday/vote-back")
        case Ended(outcome):
            return LogEntry(event, _say(f"won_{outcome.winner}"), art="mayday/wings-gold")
    return aside_entry(event, players)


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
        winner, story = table.outcome.winner, Phrase("table.aside.resigned", name=name(players, resigned.seat))
        sound = "ending" if winner == SIDE[Team.HONEST] else "ending-dark"
        return Poster(f"mayday/ending-{winner}", Phrase(f"mayday.verdict.{winner}"), story, sound)
    if table.intruder is None:
        story = Phrase("mayday.verdict.cockpit", names=names(players, table.cockpit))
        return Poster("mayday/ending-honest", Phrase(f"mayday.verdict.{SIDE[Team.HONEST]}"), story)
    intruder = name(players, table.intruder)
    if len(table.cockpit) == 1:
        story = Phrase("mayday.verdict.captain", name=intruder)
    else:
        story = Phrase("mayday.verdict.admitted", name=intruder, by=name(players, table.cockpit[-2]))
    return Poster(
        "mayday/ending-infiltrators", Phrase(f"mayday.verdict.{SIDE[Team.INFILTRATOR]}"), story, "ending-dark"
    )
