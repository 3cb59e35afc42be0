"""What decided a finished game, over its main secrets, large enough for the sofa."""

from assets.phrases import Phrase
from game.getaway.pieces import Card, Laid, Room
from game.getaway.text.honesty import Honesty
from game.getaway.text.log import account
from game.getaway.text.recap import LastOffer, Raid, Shortfall, decider, lies_caught
from game.getaway.text.words import phrase, title
from game.getaway.view import GetawayView
from game.session.log import Players
from scenes.getaway.board.hotel import CLOSED, EMPTY, HOSTAGE
from scenes.getaway.pieces.cards import RATIO, named, thumb, vacancy
from scenes.getaway.pieces.marks import tick
from scenes.getaway.pieces.slots import laid_card, seal, slot_frame
from scenes.ui.layout import CENTRE, Art, Column, Grid, Label, Node, Panel, Piece, Pose, Row, Stack, Title
from scenes.ui.sizes import EDGE_XL, ROUND_L, ROUND_M, TEXT_SOFA, TITLE_M, TITLE_XL
from scenes.ui.theme import AMBER, BOLD, BRICK, CORAL, CREAM, MINT, MIST, NIGHT, SLATE, Colour, Shadow
from scenes.ui.widgets import Pressable

_SCALE = 1.05  # Of a card in a slot.
_HEIGHT = 300  # Of a room, or of a card of the loot.


def recap(view: GetawayView, players: Players) -> Node:
    decided = decider(view, players)
    match decided:
        case LastOffer():
            pieces = [_laid(decided, laid, players) for laid in decided.offer.event.offer]
        case Raid():
            pieces = _rooms(decided.room, view.known.hostage)
        case Shortfall():
            pieces = [_needed(card, held=card not in decided.missing) for card in decided.needed]
    return Column(
        Label(decided.words, TITLE_M, CREAM, face=BOLD, align="centre", lines=2, grows=False).sized(h=102),
        Grid(*pieces, columns=len(pieces), gap=12).grow(),
        _secrets(view).sized(h=140).margin(top=16, bottom=18),
    )


def _captioned(piece: Node, words: Phrase, colour: Colour) -> Node:
    caption = Title(words, TEXT_SOFA, colour, align="centre", grows=False)
    return Column(Stack(piece.centred()).grow(), caption.sized(h=48))


def _laid(last: LastOffer, laid: Laid, players: Players) -> Node:
    slot, card = laid
    opened = laid in last.offer.opened
    honesty = last.offer.honesty(laid)
    rim = AMBER if opened and card in last.deciding else SLATE
    frame = slot_frame(slot, laid_card(slot, card, honesty, scale=_SCALE), rim=rim, scale=_SCALE)
    hint = account(last.offer, laid, players)
    piece = Pressable(f"recap.{slot}", title(card), look=frame, hint=hint, radius=ROUND_L).margin(top=36)
    if not opened:
        return _captioned(piece, phrase("street.unopened"), MIST)
    return _captioned(piece, phrase(f"street.said.{slot}.{honesty}"), CORAL if laid.lie else MINT)


def _rooms(raided: Room, hostage: Room | None) -> list[Node]:
    def room(name: Room, art: str, key: str, colour: Colour) -> Node:
        window = Piece(_window, name, art, name == raided).shadowed(Shadow.CARD).sized(400, _HEIGHT)
        return _captioned(window, phrase(f"recap.{key}"), colour)

    assert hostage
    if raided == hostage:
        return [room(raided, HOSTAGE, "found", MINT)]
    return [room(raided, EMPTY, "empty", CORAL), room(hostage, HOSTAGE, "missed", CREAM)]


def _window(name: Room, art: str, raided: bool) -> Node:
    plate = Panel(Title(name, TITLE_XL, CREAM, align="centre"), fill=NIGHT, radius=ROUND_M).sized(h=76)
    beside = Column(Art("getaway/raid").sized(h=140) if raided else None, plate, gap=12, justify=CENTRE)
    inside = Row(Art(art).shaped(RATIO), beside.grow(), gap=20)
    return Panel(inside.margin(20), fill=BRICK, radius=ROUND_L, edge=AMBER if raided else None, edge_width=EDGE_XL)


def _needed(card: Card, *, held: bool) -> Node:
    mark = tick(72, fill=MINT) if held else tick(72, "icon/cross", CORAL)
    piece = Stack(named(card).posed(Pose(opacity=1 if held else 0.45)), mark.pinned(1, 0.6))
    words = phrase("recap.held" if held else "recap.missing")
    return _captioned(piece.sized(_HEIGHT * RATIO, _HEIGHT), words, MINT if held else CORAL)


def _secrets(view: GetawayView) -> Node:
    room = view.known.hostage
    key = view.known.boxed_key
    caught, lies = lies_caught(view)
    nothing = phrase("recap.none")
    tally = phrase("recap.tally", caught=caught, lies=lies) if lies else phrase("recap.no_lies")
    boxed = thumb(key).shaped(RATIO) if key else vacancy(MIST)
    return Grid(
        _secret(phrase("hotel.hostage"), Art(HOSTAGE if room else CLOSED).shaped(RATIO), room or nothing),
        _secret(phrase("reveal.boxed"), boxed, title(key) if key else nothing),
        _secret(phrase("recap.caught"), seal(Honesty.LIE if lies else Honesty.TRUTH), tally),
        columns=3,
        gap=10,
    )


def _secret(name: Phrase, picture: Node, value: Phrase | str) -> Node:
    answer = Row(picture, Title(value, TITLE_M, CREAM, grows=False), gap=12, justify=CENTRE)
    inside = Column(Title(name, TEXT_SOFA, MIST, align="centre", grows=False).sized(h=48), answer.grow())
    return Panel(inside.margin(8, 4, bottom=10), fill=NIGHT, radius=ROUND_M)
