"""The buttons in the street: the answers to an offer, and the two ways of a plain decision."""

from functools import partial

from assets.phrases import Phrase
from game.core.model import Move, Seat
from game.getaway.pieces import CRIMINAL, NEGOTIATOR, Slot
from game.getaway.rules import DECLARATIONS
from game.getaway.text.words import costume, phrase, told
from game.getaway.view import Step
from scenes.app.parts.faces import portrait
from scenes.getaway.board.choices import Choice
from scenes.getaway.board.shown_table import ShownTable
from scenes.getaway.pieces.cards import BAND
from scenes.getaway.pieces.faces import fury
from scenes.getaway.pieces.marks import highlighted, panel, tick, tight_line
from scenes.ui.layout import CENTRE, Art, Caption, Column, Grid, Node, Panel, Paragraph, Row, Stack, Title
from scenes.ui.sizes import ROUND_L, ROUND_S, TEXT_L, TEXT_S, TITLE_S
from scenes.ui.theme import AMBER, CREAM, HEAD, INK, SLATE, Shadow
from scenes.ui.widgets import DANGER, MAIN, PLAIN, Pressable, Style

_GAP = 10
_SIGNS = {Slot.SAFETY: (26, 36), Slot.TRAP: (36, 26)}  # The sizes of the tiny cards on a button.


def declarations(shown: ShownTable, choice: Choice) -> Node:
    def button(move: Move) -> Node:
        word = move.words[0]
        signs = (_sign(slot, opened=slot in DECLARATIONS[word]) for slot in shown.table.slots)
        text = choice.label(move) if shown.table.single else phrase(f"street.answer.{word}")
        name = tight_line(text, INK, HEAD, size=TEXT_S).centred()
        words = Column(Row(*signs, gap=6, justify=CENTRE).grow(), name).margin(5)
        return _answer(choice, move, words, style=PLAIN, default=word == "safety")

    moves = [move for move in choice.legal if move.verb == "open"]
    if shown.large_text:  # Equal buttons would be too narrow for the longest name.
        return Row(*(button(move).at_least(140) for move in moves), gap=_GAP, justify=CENTRE)
    return Grid(*map(button, moves), columns=len(moves), gap=_GAP)


def reactions(shown: ShownTable, choice: Choice) -> Node:
    def button(move: Move) -> Node:
        burst = move.verb == "outburst"
        style = MAIN if move == choice.move else DANGER if burst else PLAIN
        words = Caption(choice.label(move), TEXT_L, style.text, icon="icon/burst" if burst else "icon/play")
        hint = phrase("way.outburst.text" if shown.table.hand_size else "way.outburst.empty_hand") if burst else None
        return _answer(choice, move, words.margin(14, 0), style=style, hint=hint, default=burst)

    return Grid(*map(button, choice.legal), columns=len(choice.legal), gap=_GAP)


def ways(shown: ShownTable, choice: Choice) -> Node:
    def face(seat: Seat) -> Node:
        return portrait(shown.players[seat - 1], costume=costume(seat)).margin(5)

    if shown.step == Step.WINDOW:
        pictures = {"outburst": fury(shown.players), "wait": face(CRIMINAL)}
    else:
        pictures = {"raid": Art("getaway/raid"), "continue": face(NEGOTIATOR)}
    return Grid(*(_way(shown, choice, verb, picture=picture) for verb, picture in pictures.items()), columns=2, gap=28)


def _sign(slot: Slot, opened: bool) -> Node:
    if opened:
        return Panel(Art("icon/eye", CREAM).square(22), fill=BAND[slot], radius=4).sized(*_SIGNS[slot])
    return Panel(radius=4, edge=SLATE, dashed=True).sized(*_SIGNS[slot])


def _answer(
    choice: Choice, move: Move, words: Node, *, style: Style, default: bool, hint: Phrase | None = None
) -> Node:
    chosen = move == choice.move

    button = Panel(words, fill=(MAIN if chosen else style).fill, radius=ROUND_S, shadow=Shadow.CARD)
    look = partial(highlighted, button, chosen=chosen, mark=tick(34).pinned(1, 0).moved(-16, 8))
    return choice.option(move, look, hint=hint, default=default)


def _way(shown: ShownTable, choice: Choice, verb: str, *, picture: Node) -> Node:
    name = phrase(f"way.{verb}.title")
    chosen = bool(choice.move and choice.move.verb == verb)
    wanted = verb == "raid" and choice.raiding
    text = told(shown.players, f"way.{verb}.text", turn=shown.table.turn + 1)
    inside = Column(
        Stack(picture).sized(h=104 if shown.large_text else 156),
        Title(name, TITLE_S, AMBER, align="centre").sized(h=46),
        Paragraph(text, TEXT_S, CREAM, align="centre", top=True).grow(),
    ).margin(14, _GAP)

    def look(lit: bool) -> Node:
        mark = tick(48).pinned(1, 0).moved(-_GAP, _GAP)
        return highlighted(panel(inside), lit or wanted, chosen=chosen, radius=ROUND_L, mark=mark)

    if verb == "raid":
        return Pressable("raid", name, choice.plan_raid, look=look, hint=phrase("way.raid.hint"), radius=ROUND_L)
    return choice.option(Move(verb), look, default=verb != "wait", radius=ROUND_L)
