"""Which moves are legal, and what each one does."""

from collections.abc import Mapping, Sequence
from typing import Any

from assets.phrases import Phrase
from game.core.errors import BadSetup
from game.core.model import Decision, Ended, Move, Outcome, Seat, only
from game.core.rules import Play, Rules, read_choice, whole_number
from game.mayday import events as ev
from game.mayday import prompts
from game.mayday.deal import read_deal, row_of, shuffled
from game.mayday.objections import objection
from game.mayday.pieces import COUNTS, SIDE, TRIALS, Look, Phase, Position, Status, Team, Vote, team_of
from game.mayday.view import Secrets, Step, Table

EARNED = {Phase.DOUBT: Status.DOUBT, Phase.RELIABLE: Status.RELIABLE, Phase.CAPTAIN: Status.CAPTAIN}

_Play = Play[Table, Secrets]


class Mayday(Rules[Table, Secrets]):
    id = "mayday"
    seat_counts = range(min(COUNTS), max(COUNTS) + 1)
    sides = (SIDE[Team.HONEST], SIDE[Team.INFILTRATOR])
    chance_keys = ("deal", "first")
    deal = staticmethod(shuffled)
    read_chance = staticmethod(read_deal)
    candidates = staticmethod(prompts.candidates)

    def default_options(self, seats: int) -> dict[str, Any]:
        return {"tie": str(Vote.PROTECT), "arrows": list(COUNTS[seats].arrows)}

    def read_option(self, name: str, value: Any, seats: int) -> Any:
        if name == "tie":
            return read_choice(name, value, Vote)
        arrows = [whole_number(arrow) for arrow in value] if isinstance(value, list | tuple) else []
        if len(arrows) != len(TRIALS) or not all(arrow and arrow < seats for arrow in arrows):
            raise BadSetup(name, Phrase("mayday_rules.bad_arrows", most=seats - 1))
        return arrows

    def blank(self, seats: int, options: Mapping[str, Any]) -> tuple[Table, Secrets]:
        table = Table(seats, Vote(options["tie"]), tuple(options["arrows"]), statuses=(Status.NONE,) * seats)
        return table, Secrets.none(seats)

    def side(self, known: Secrets, seat: Seat) -> str | None:
        team = known.team(seat)
        return SIDE[team] if team else None

    def objection(self, table: Table, known: Secrets, decision: Decision, move: Move) -> Phrase:
        return objection(table, decision, move)

    def open(self, play: _Play, chance: Mapping[str, Any]) -> None:
        rows = tuple(map(row_of, chance["deal"]))
        teams = tuple(map(team_of, rows))
        play.emit(ev.CardsLaid(rows, audience=only()))
        for seat, team in enumerate(teams, 1):
            own = tuple(team if other == seat else None for other in play.table.seats)
            play.emit(ev.Briefed(own if team is Team.HONEST else teams, audience=only(seat)))
        play.emit(ev.Dealt(chance["first"]))
        _neighbours(play)

    def why_barred(self, table: Table, known: Secrets, move: Move, names: Sequence[str]) -> Phrase:
        return prompts.why_barred(table, move, names)

    def legal(self, table: Table, known: Secrets) -> tuple[Move, ...]:
        decision = table.decision
        match decision and decision.kind:
            case Step.VOTE:
                return tuple(Move.of("vote", vote) for vote in Vote)
            case Step.LOOK:
                return tuple(Move.of("look", position) for position in Position)
            case Step.CLAIM:
                assert table.look and table.look.position
                if known.team(table.look.looker) is Team.HONEST:
                    return (Move.of("claim", known.face(table.look.target, table.look.position)),)
                return tuple(Move.of("claim", face) for face in Team)
            case Step.ASK:
                return tuple(Move.of("ask", *pair) for pair in table.pairs)
            case Step.ADMIT:
                return tuple(Move.of("admit", seat) for seat in table.outside)
        return ()

    def resolve(self, play: _Play, move: Move) -> None:
        table = play.table
        word = move.words[0]
        match move.verb:
            case "look":
                assert table.look
                look = table.look._replace(position=Position(word))
                play.emit(ev.Picked(look))
                _show(play, look)
            case "claim":
                assert table.look
                play.emit(ev.Claimed(table.look.tile(Team(word))))
                if table.phase is Phase.NEIGHBOURS:
                    _neighbours(play)
            case "vote":
                voter = table.voters[0]
                play.emit(ev.VoteChosen(voter, Vote(word), audience=only(voter)), ev.VoteCast(voter))
                if not play.table.voters:
                    _tally(play)
            case "ask":
                play.emit(ev.LookCalled(Look(int(word), int(move.words[1])), asker=table.cockpit[-1]))
            case "admit":
                _enter(play, int(word), by=table.cockpit[-1])


def _show(play: _Play, look: Look) -> None:
    assert look.position
    face = play.secrets.face(look.target, look.position)
    assert face
    play.emit(ev.Saw(look.target, look.position, face, audience=only(look.looker)))


def _neighbours(play: _Play) -> None:
    """Call the next neighbour look or, after the last, begin phase 1."""
    table = play.table
    assert table.first
    done, second = divmod(len(table.tiles), 2)
    if done == table.size:
        play.emit(ev.PhaseBegan(Phase.DOUBT, tuple(table.seats)))
        _skirmish(play, table.first)
        return
    looker = table.clockwise(table.first, done)
    steps, position = (1, Position.RIGHT) if second else (-1, Position.LEFT)
    look = Look(looker, table.clockwise(looker, steps), position)
    play.emit(ev.LookCalled(look))
    _show(play, look)


def _skirmish(play: _Play, holder: Seat) -> None:
    table = play.table
    going_right = (table.clockwise(holder, table.arrow - step) for step in range(table.size))
    looker = next((seat for seat in going_right if table.can_look(seat, holder)), None)
    play.emit(ev.SkirmishBegan(holder), ev.LookCalled(Look(looker, holder)) if looker else ev.LookSkipped(holder))


def _tally(play: _Play) -> None:
    phase = play.table.phase
    holder = play.table.holder
    votes = play.secrets.votes
    assert holder
    margin = sum(1 if vote is Vote.PROTECT else -1 for _, vote in votes)
    passed = margin > 0 or (margin == 0 and play.table.tie is Vote.PROTECT)
    play.emit(ev.Tallied(phase, holder, votes, passed=passed))
    if passed:
        play.emit(ev.Promoted((holder,), EARNED[phase], unopposed=False))
    untried = play.table.untried
    free = play.table.places - len(play.table.placed)
    if not free:
        play.emit(ev.Dropped(untried))
    elif len(untried) == free:
        play.emit(ev.Promoted(untried, EARNED[phase], unopposed=True))
    if not play.table.untried:
        placed = tuple(sorted(play.table.placed))
        if phase is Phase.CAPTAIN:
            play.emit(ev.PhaseBegan(Phase.COCKPIT, ()))
            _enter(play, placed[0], by=None)
            return
        play.emit(ev.PhaseBegan(TRIALS[TRIALS.index(phase) + 1], placed))
    table = play.table
    _skirmish(play, min(table.untried, key=lambda seat: (seat - holder - 1) % table.size))


def _enter(play: _Play, seat: Seat, by: Seat | None) -> None:
    team = play.secrets.team(seat)
    assert team
    play.emit(ev.Admitted(seat, by), ev.Entered(seat, team))
    table = play.table
    if team is Team.INFILTRATOR or len(table.cockpit) == table.counts.honest:
        play.emit(Ended(Outcome(SIDE[team], "cockpit" if by else "captain")))
    elif not table.pairs:
        play.emit(ev.LookSkipped(None))


RULES = Mayday()
