"""The aisle between the seats: the votes, the skirmish card, and the cards shown at the cockpit door."""

from assets.phrases import Phrase
from game.core.model import Seat
from game.mayday import events as ev
from game.mayday.pieces import TRIALS, Team, Vote, shown_cards
from game.mayday.view import MaydayView, Secrets, Table
from scenes.app.portraits import emblem
from scenes.flow.log import Players
from scenes.flow.snapshot import Cue, Snapshot
from scenes.mayday import pieces
from scenes.mayday.table import layout
from scenes.mayday.text import recent, words
from scenes.ui.canvas import Canvas, Pose
from scenes.ui.controls import Widget
from scenes.ui.geometry import Box
from scenes.ui.sizes import EDGE_M, ROUND_L, ROUND_S, TEXT_S, TEXT_XS
from scenes.ui.theme import AMBER, AQUA, CREW, HEAD, INK, PAPER, UMBER, Shadow, faded
from scenes.ui.widgets import caption


def draw_aisle(ui: Canvas, snapshot: Snapshot[MaydayView], view: MaydayView, face_up: Secrets | None) -> list[Seat]:
    """Draw all that the event being shown does not move. Returns the seats whose tabs are taken."""
    table, event, players = view.table, snapshot.event, snapshot.players
    covered = recent.cast(view, snapshot.answered)
    tally = None if covered else recent.tally(view)
    votes = dict(tally.votes if tally else face_up.votes if face_up else ())
    awaited = snapshot.asked if covered or (snapshot.cue is Cue.WAITING and not table.look and not tally) else ()
    voters = [*(votes if tally else covered), *(seat for seat in awaited if seat in table.voters)]
    for voter in voters:
        box = draw_tab(ui, table.size, voter, players[voter - 1].portrait)
        if voter in awaited:
            _draw_awaited(ui, box, voter in snapshot.own_screens)
        elif not isinstance(event, ev.Tallied):
            draw_vote(ui, box, players[voter - 1].portrait, votes.get(voter), worded=voter != table.holder)
    holder = table.holder or (tally and tally.holder)
    if holder and not isinstance(event, ev.SkirmishBegan | ev.Dealt):
        ui.landmarks["skirmish"] = place = layout.skirmish_place(table.size, holder, holder in voters)
        pieces.skirmish_card(ui, place)
        if table.phase in TRIALS and holder not in voters:
            _draw_arrow(ui, place, table.arrow)
    _draw_shown(ui, table, players)
    return [*voters, *table.cockpit, *([holder] if holder else ())]


def draw_neighbours(ui: Canvas, table: Table, players: Players) -> None:
    """Draw arrows clockwise between the seats, and at each end of a row the sign of the neighbour across the aisle."""
    mats = layout.cabin(table.size)
    for seat, mat in mats.items():
        onward, y = mats[table.clockwise(seat)], mat.card(mat.order[0]).cy
        if onward.upper is mat.upper:
            disc = Box.around(((mat.box.cx + onward.box.cx) / 2, y), 32)
            ui.pill(disc, pieces.SKY_BUTTON.fill, edge=AQUA)
            ui.art(f"icon/chevron-{'right' if mat.upper else 'left'}", disc.inset(7), pieces.SKY_BUTTON.text)
            continue
        for end, other in ((mat, onward), (onward, mat)):
            sign = Box.around((end.box.right if mat.upper else end.box.x, end.card(end.order[0]).cy), 32, 58)
            ui.pill(sign, pieces.SKY_BUTTON.fill, edge=AQUA)
            face, arrow = sign.inset(3).rows(2)[:: 1 if end.upper else -1]
            emblem(ui, players[other.seat - 1], face, ring=False)
            ui.art(f"icon/chevron-{'down' if end.upper else 'up'}", arrow.inset(5), pieces.SKY_BUTTON.text)


def draw_tab(ui: Canvas, size: int, seat: Seat, crew: str) -> Box:
    """Draw an empty tab, joined to its seat."""
    box, fill, mat = layout.tab(size, seat), CREW[crew].fill, layout.cabin(size)[seat]
    neck = box.inset(8, 0)._replace(h=21)
    ui.rect(neck._replace(y=mat.box.bottom - 4 if mat.upper else mat.box.y + 4 - neck.h), fill)
    ui.rect(box, PAPER, ROUND_L, edge=fill, width=EDGE_M)
    return box


def _token_box(tab: Box) -> Box:
    return tab.part(2, 5, 74, 74)


def _word_box(tab: Box) -> Box:
    return tab.part(74, 42, 85, 32)


def _vote(ui: Canvas, box: Box, crew: str, vote: Vote | None, worded: bool) -> None:
    pieces.token(ui, _token_box(box), vote)
    if worded:
        word = _word_box(box)
        sign = Box.around((word.cx, box.y + 25), 28)
        ui.pill(sign, CREW[crew].fill)
        ui.art(f"crew/emblem-{crew}", sign.inset(4), CREW[crew].text)
        text = words.vote(vote) if vote else Phrase("mayday.vote.cast")
        ui.text(text, word, TEXT_S, pieces.VOTE_COLOUR[vote] if vote else INK, HEAD, "centre")


def draw_vote(
    ui: Canvas, box: Box, crew: str, vote: Vote | None, worded: bool = True, squeeze: float = 1, uncovered: float = 0
) -> None:
    """Draw a vote on its tab. An unknown one lies under the voter's veteran card, which lifts as it is `uncovered`."""
    ui.piece(_vote, box, crew, vote, worded, pose=Pose(squeeze=squeeze))
    if not vote:
        cover = pieces.card_box(_token_box(box).moved(0, -30 * uncovered).centre, 76)
        pose = Pose(10, zoom=1 + 0.5 * uncovered, opacity=1 - uncovered)
        ui.art("mayday/veteran-back", cover, shadow=Shadow.SMALL, pose=pose)


def _draw_arrow(ui: Canvas, card: Box, seats: int) -> None:
    """Mark the skirmish card with how many seats its arrow counts to the looker."""
    badge = Box.around((card.right - 26, card.y + 12), 66, 32)
    ui.pill(badge, AMBER, edge=INK, shadow=Shadow.SMALL)
    caption(ui, str(seats), badge.inset(6, 0), TEXT_XS, INK, "icon/arrow-right")


def _draw_awaited(ui: Canvas, box: Box, by_phone: bool) -> None:
    token = _token_box(box).inset(6)
    ui.rect(token, None, token.w / 2, edge=UMBER, dashed=True)
    ui.art("icon/phone" if by_phone else "icon/clock", token.inset(14), UMBER)
    ui.text(Phrase("mayday.vote.awaited"), _word_box(box)._replace(y=box.y, h=box.h), TEXT_XS, UMBER, HEAD, "centre")


def _draw_shown(ui: Canvas, table: Table, players: Players) -> None:
    """Draw the cards of all who have entered: sorted, and apart from their tiles, so that no position is told."""
    for seat in table.cockpit:
        team = Team.INFILTRATOR if seat == table.intruder else Team.HONEST
        box = draw_tab(ui, table.size, seat, players[seat - 1].portrait)
        ui.rect(box.inset(4), faded(AQUA if team is Team.HONEST else pieces.PEACH, 0.5), ROUND_S)
        for face, cell in zip(shown_cards(team), box.spread(3, 46, 4), strict=True):
            pieces.identity(ui, pieces.card_box(cell.centre, 64), face)
        upper = layout.cabin(table.size)[seat].upper
        emblem(ui, players[seat - 1], Box.around((box.x + 4, box.y + 8 if upper else box.bottom - 8), 32))
        hint = Phrase(f"mayday.explain.shown_{team}", name=words.name(players, seat))
        ui.add(Widget(f"shown.{seat}", box, words.team(team), hint=hint))
