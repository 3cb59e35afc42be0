"""Each move in words, and the picks that lead to it."""

from assets.phrases import Phrase
from game.core.model import Move, Seat
from game.mayday.pieces import Position, Team, Vote
from game.mayday.text import words
from game.mayday.view import MaydayView, Step
from game.session.description import Pick, Piece, Wording
from game.session.snapshot import Snapshot


def wording(snapshot: Snapshot[MaydayView], move: Move) -> Wording:
    word = move.words[0]
    match Step(move.verb):
        case Step.LOOK:
            return _look(snapshot, Position(word))
        case Step.CLAIM:
            return _claim(snapshot, Team(word))
        case Step.VOTE:
            return _vote(snapshot, Vote(word))
        case Step.ASK:
            return _ask(snapshot, int(word), int(move.words[1]))
        case Step.ADMIT:
            name = snapshot.name(int(word))
            pick = _person(snapshot, Phrase("mayday.wording.who_enters"), int(word))
            warning = Phrase("mayday.wording.admit_warning", name=name)
            return Wording(Phrase("mayday.wording.admit", name=name), (pick,), warning=warning)


def _look(snapshot: Snapshot[MaydayView], position: Position) -> Wording:
    table = snapshot.view.table
    players = snapshot.players
    assert table.look
    card = table, players, table.look.target, position
    question = Phrase("mayday.wording.which_card", name=snapshot.name(table.look.target))
    pick = Pick(question, words.place(*card), "mayday/id-back", piece=Piece.CARDS, covers=(position,))
    note = Phrase("mayday.wording.on_card", tiles=words.tiles_on(*card))
    return Wording(Phrase("mayday.wording.look", card=words.card(*card)), (pick,), note)


def _claim(snapshot: Snapshot[MaydayView], claim: Team) -> Wording:
    view = snapshot.view
    look = snapshot.view.table.look
    assert look and look.position
    face = view.known.face(look.target, look.position)
    assert face
    note = Phrase("mayday.look.true") if claim is face else Phrase("mayday.look.false")
    pick = Pick(Phrase("mayday.wording.which_tile"), words.team(claim), f"mayday/tile-{claim}")
    return Wording(Phrase("mayday.wording.claim", face=words.team(claim)), (pick,), note)


def _vote(snapshot: Snapshot[MaydayView], vote: Vote) -> Wording:
    holder = snapshot.view.table.holder
    assert holder
    name = snapshot.name(holder)
    pick = Pick(Phrase("mayday.wording.which_vote", name=name), words.vote(vote), f"mayday/vote-{vote}")
    return Wording(Phrase(f"mayday.wording.{vote}", name=name), (pick,))


def _ask(snapshot: Snapshot[MaydayView], looker: Seat, target: Seat) -> Wording:
    picks = (
        _person(snapshot, Phrase("mayday.wording.who_looks"), looker),
        _person(snapshot, Phrase("mayday.wording.at_whom", name=snapshot.name(looker)), target),
    )
    return Wording(Phrase("mayday.wording.ask", looker=snapshot.name(looker), target=snapshot.name(target)), picks)


def _person(snapshot: Snapshot[MaydayView], question: Phrase, seat: Seat) -> Pick:
    label = Phrase("mayday.notebook.names", names=snapshot.name(seat))
    return Pick(question, label, f"crew/{snapshot.player(seat).portrait}", piece=Piece.FACES)
