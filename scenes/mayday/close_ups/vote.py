"""The count: votes turn one at a time and join one of two camps, and the accused reacts."""

from assets.phrases import Phrase
from game.core.model import Seat
from game.core.setup import Player
from game.mayday import events as ev
from game.mayday.pieces import Vote
from game.mayday.text import counting, facts, words
from game.mayday.text.captions import after_verdict, claims
from game.mayday.text.counting import Ballot, Turn
from game.mayday.text.headline import headline
from game.session.description import Headline
from scenes.mayday import pieces
from scenes.mayday.board import layout as board
from scenes.mayday.close_ups import crew, layout, parts
from scenes.mayday.close_ups.stage import CABIN, Stage
from scenes.ui.geometry import Box
from scenes.ui.layout import CENTRE, Backdrop, Column, Moving, Node, Panel, Picture, Pose, Row, Stack, Title
from scenes.ui.motion import ease, flip, glide, overshoot, shake, span
from scenes.ui.sizes import EDGE_M, TEXT_SOFA
from scenes.ui.theme import AMBER, AQUA, CREAM, CRIMSON, NIGHT, PAPER, Shadow, mixed

_FILL = {Vote.PROTECT: pieces.DEEP_TEAL, Vote.PUNCH: CRIMSON}
_EDGE = {Vote.PROTECT: AQUA, Vote.PUNCH: pieces.PEACH}
_MOOD = {Vote.PROTECT: "glad", Vote.PUNCH: "angry"}
_TOKEN = 92
_FLIPPED = 0.45  # Of a vote's turn. It spends the rest on the way to its camp.


def close_up(stage: Stage) -> Node:
    tally = stage.snapshot.view.table.tallies[-1]
    turns = counting.turns(tally, stage.snapshot)
    order = [ballot for turn in turns for ballot in turn.votes]
    if not stage.withheld:
        return _verdict(stage, tally, order)
    turned = [ballot for turn in turns[: stage.cut] for ballot in turn.votes]
    decider = counting.decider(tally, turned, stage.table.tie)
    title = Phrase("mayday.close_up.counting", name=stage.context.name(tally.holder))
    if decider:
        counts = {str(vote): counting.count(turned, vote) for vote in Vote}
        title = Phrase("mayday.close_up.decides", name=stage.context.name(decider), **counts)
    subject = stage.subject(tally.holder, place=layout.ACCUSED, mood="shocked" if decider else "sheepish")
    if not stage.cut:
        subject = stage.arriving(tally.holder, subject, origin=layout.SUBJECT, seconds=counting.GATHERING)
    tie = Phrase(f"mayday.ballot.tie_{stage.table.tie}")
    voting = Phrase("mayday.prompt.voting", name=stage.context.name(tally.holder))
    return Stack(
        Backdrop(CABIN),
        stage.headline(title),
        *(_camp(stage, vote, turned) for vote in Vote),
        subject,
        Moving(lambda: _waiting(stage, tally, turns, decider)),
        stage.bar(Headline(tally.holder, voting, (tie,))),
    )


def _verdict(stage: Stage, tally: ev.Tallied, order: list[Ballot]) -> Node:
    said = headline(stage.snapshot, stage.view)
    player = stage.context.player(tally.holder)
    face = parts.plated_face(player, "glad" if tally.passed else "hurt").keyed(pieces.face_key(tally.holder))
    return Stack(
        Backdrop(CABIN),
        stage.headline(said.title),
        *(_camp(stage, vote, order, winner=tally.won) for vote in Vote),
        stage.halo(layout.ACCUSED),
        stage.news(claims(stage.table, stage.players, tally.holder)),
        Moving(lambda: face.at(_reacting(stage, tally))) if stage.cuts else face.at(layout.ACCUSED),
        parts.name_plate(player).at(layout.name_plate(layout.ACCUSED)),
        stage.team_tag(tally.holder, layout.ACCUSED),
        Moving(lambda: _award(stage, tally)),
        stage.bar(after_verdict(stage.table, stage.players)),
    )


def _camp(stage: Stage, vote: Vote, turned: list[Ballot], winner: Vote | None = None) -> Node:
    box = layout.CAMPS[vote]
    fill = mixed(_FILL[vote], NIGHT, 0.6) if winner and winner is not vote else _FILL[vote]
    edge, width = (AMBER, 10) if winner is vote else (_EDGE[vote], EDGE_M)
    head = Row(
        pieces.token(vote).shadowed(Shadow.CARD).square(160),
        Column(Title(words.vote(vote), 72, PAPER), justify=CENTRE).grow(),
        Title(str(counting.count(turned, vote)), 170, PAPER, align="centre").sized(130),
        gap=16,
    )
    voters = [seat for seat, cast in turned if cast is vote]
    return Stack(
        Panel(fill=fill, radius=40, edge=edge, edge_width=width, fade_to=mixed(fill, NIGHT, 0.35)).at(box),
        head.at(box.trimmed(24, 8, 24)._replace(h=196)),
        *(_camped(stage, seat, vote, index) for index, seat in enumerate(voters)),
    )


def _camped(stage: Stage, seat: Seat, vote: Vote, index: int) -> Node:
    player = stage.context.player(seat)
    place = layout.camp_voter(vote, index)
    face = pieces.face(player, _MOOD[vote]).keyed(pieces.face_key(seat))
    mask = crew.team(stage, seat)
    known = Stack(face, mask and mask.badge().square(52).pinned(0.12, 0.16))
    voter = Stack(known.at(layout.voter_face(place)), _name(player, place))
    return voter.shows(facts.open_vote(stage.players, seat, vote)).at(place)


def _name(player: Player, place: Box) -> Node:
    below = place.trimmed(top=layout.voter_face(place).h)
    return Title(player.name, TEXT_SOFA, CREAM, align="centre", grows=False).at(below)


def _waiting(stage: Stage, tally: ev.Tallied, turns: list[Turn], decider: Seat | None) -> Node:
    """Make one frame of the voters who have not reached a camp. They wait in the order of their seats."""
    order = [ballot for turn in turns for ballot in turn.votes]
    voters = []
    for index, (seat, vote) in enumerate(tally.votes):
        turn = next(turn for turn in turns if (seat, vote) in turn.votes)
        if turn in turns[stage.cut :]:
            place = layout.waiting_voter(index, len(order))
            camp = layout.camp_voter(vote, counting.count(order[: order.index((seat, vote))], vote))
            voters.append(_voter(stage, (seat, vote), turn, places=(place, camp), decides=seat == decider))
    return Stack(*voters)


def _voter(stage: Stage, ballot: Ballot, turn: Turn, *, places: tuple[Box, Box], decides: bool) -> Node:
    seat, vote = ballot
    player = stage.context.player(seat)
    place, camp = places
    if decides:
        stepping = ease(span(stage.seconds, turn.start - counting.SUSPENSE, turn.start - counting.SUSPENSE + 0.3))
        place = place.moved((layout.WAITING.cx - place.cx) * stepping, 0)
    t = span(stage.seconds, turn.start, turn.end)
    squeeze, turned = flip(span(t, 0, _FLIPPED))
    start = layout.voter_face(place)
    face = Box.around(glide(start.centre, layout.voter_face(camp).centre, span(t, _FLIPPED, 1), lift=60), start.w)
    token = pieces.token(vote if turned else None).shadowed(Shadow.SMALL).posed(Pose(squeeze=squeeze))
    if decides:
        token.at(
            layout.DECIDING_TOKEN.moved(6 * shake(span(stage.seconds, turn.start - counting.SUSPENSE, turn.start)), 0)
        )
    else:
        token.at(Box.around((face.right + 6, face.cy + 16), _TOKEN))
    return Stack(
        pieces.face(player).at(face),  # Calm until it is in its camp, since a new face would cost a frame.
        token,
        _name(player, place) if t < _FLIPPED else None,
    )


def _after(stage: Stage) -> float:
    """Give the progress of the accused's reaction, which is over once the count is."""
    return span(stage.seconds, stage.cuts[-1], stage.cuts[-1] + 0.6) if stage.cuts else 1


def _reacting(stage: Stage, tally: ev.Tallied) -> Box:
    """Place the accused, who jumps for joy or reels."""
    t = _after(stage)
    return (
        layout.ACCUSED.moved(0, -30 * abs(shake(t, 1))) if tally.passed else layout.ACCUSED.moved(26 * shake(t, 4), 0)
    )


def _award(stage: Stage, tally: ev.Tallied) -> Picture:
    """Make one frame of what the accused gets: the token of the camp that won, and then any card."""
    if isinstance(event := stage.event, ev.Promoted):
        zoom = overshoot(stage.between(0, 0.36)())
        return (
            pieces.status_card(event.status).posed(Pose(zoom=zoom)).at(board.card_box(layout.AWARD, pieces.STATUS_CARD))
        )
    token = pieces.token(tally.won).shadowed(Shadow.CARD)
    return token.posed(Pose(zoom=overshoot(span(_after(stage), 0, 0.5)))).at(Box.around(layout.AWARD, 240))
