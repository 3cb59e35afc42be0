"""The controls in the street: the cards of an offer, and the two ways of a plain decision."""

from game.core.model import Move, Seat
from game.getaway.pieces import CRIMINAL, NEGOTIATOR, Slot
from game.getaway.text.words import costume, phrase, told
from game.getaway.view import Step
from scenes.app.parts.faces import portrait
from scenes.getaway.board.choices import Choice
from scenes.getaway.board.shown_table import ShownTable
from scenes.getaway.pieces.faces import fury
from scenes.getaway.pieces.marks import highlighted, panel, tick
from scenes.ui.layout import PILL, Art, Child, Column, Grid, Node, Panel, Paragraph, Stack, Title
from scenes.ui.sizes import ROUND_L, TEXT_S, TITLE_S
from scenes.ui.theme import AMBER, CREAM, PAPER
from scenes.ui.widgets import MAIN, PLAIN, Pressable, button_face

_GAP = 10


def card(choice: Choice, slot: Slot) -> Node:
    """Make the control that lies behind a face-down card's slot, and rings it once it is picked."""

    def look(lit: bool) -> Child:
        if slot not in choice.slots:
            return Panel(radius=ROUND_L + 7, fill=PAPER).margin(-7) if lit else None
        return Panel(radius=ROUND_L + 16, fill=AMBER).margin(-16)

    return choice.card(slot, look)


def both(choice: Choice, size: float) -> Child:
    """Make the clasp between two cards, which picks them with one press."""
    move = Move.of("open", "both")

    def look(lit: bool) -> Node:
        style = MAIN if move == choice.move else PLAIN
        name = Title(phrase("close_up.both"), size, style.text, align="centre")
        return button_face(name.margin(10, 0), style, lit=lit)

    return choice.option(move, look, radius=PILL) if move in choice.legal else None


def ways(shown: ShownTable, choice: Choice, scale: float = 1) -> Node:
    def face(seat: Seat) -> Node:
        return portrait(shown.players[seat - 1], costume=costume(seat)).margin(5)

    if shown.step == Step.WINDOW:
        pictures = {"outburst": fury(shown.players), "wait": face(CRIMINAL)}
    else:
        pictures = {"raid": Art("getaway/raid"), "continue": face(NEGOTIATOR)}
    return Grid(
        *(_way(shown, choice, verb, picture=picture, scale=scale) for verb, picture in pictures.items()),
        columns=2,
        gap=28,
    )


def _way(shown: ShownTable, choice: Choice, verb: str, *, picture: Node, scale: float) -> Node:
    name = phrase(f"way.{verb}.title")
    chosen = bool(choice.move and choice.move.verb == verb)
    wanted = verb == "raid" and choice.raiding
    text = told(shown.players, f"way.{verb}.text", turn=shown.table.turn + 1)
    inside = Column(
        Stack(picture).sized(h=(104 if shown.large_text else 156) * scale),
        Title(name, TITLE_S * scale, AMBER, align="centre").sized(h=46 * scale),
        Paragraph(text, TEXT_S * scale, CREAM, align="centre", top=True).grow(),
    ).margin(14, _GAP)

    def look(lit: bool) -> Node:
        mark = tick(48).pinned(1, 0).moved(-_GAP, _GAP)
        return highlighted(panel(inside), lit or wanted, chosen=chosen, radius=ROUND_L, mark=mark)

    if verb == "raid":
        return Pressable("raid", name, choice.plan_raid, look=look, hint=phrase("way.raid.hint"), radius=ROUND_L)
    return choice.option(Move(verb), look, default=verb != "wait", radius=ROUND_L)
