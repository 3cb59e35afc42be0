"""What an offer is played for: the rooms still possible, the loot still missing, and the cards that may be there."""

from collections.abc import Mapping, Sequence

from assets.phrases import Phrase
from game.core.model import Seat
from game.getaway import events as ev
from game.getaway.pieces import CRIMINAL, NEGOTIATOR, ROOMS, Card, Cards, Room
from game.getaway.text import aids, facts
from game.getaway.text.words import explained, phrase, title, told
from game.getaway.view import Step
from scenes.getaway.board.hotel import HOSTAGE, walls
from scenes.getaway.board.layout import HOTEL_HEIGHT, HOTEL_WIDTH, Hotel
from scenes.getaway.board.shown_table import ShownTable
from scenes.getaway.board.street import verdict
from scenes.getaway.close_ups import layout
from scenes.getaway.close_ups.parts import loot, player, stake_tray, tray
from scenes.getaway.pieces.cards import RATIO, explaining, thumb
from scenes.ui.geometry import Box
from scenes.ui.layout import CENTRE, Art, Child, Column, Kept, Label, Node, Row, Spread, Stack, Title, heading
from scenes.ui.sizes import ROUND_L, TEXT_SOFA
from scenes.ui.theme import AMBER, BOLD, CREAM, LAMPLIGHT
from scenes.ui.widgets import Pressable


def sides(shown: ShownTable, secrets: bool, places: Mapping[Seat, Box] = layout.STAKES) -> Node:
    """Make both faces, and each one's stake. With `secrets`, a lone criminal sees where the hostage is."""
    return Stack(
        _rooms(shown, secrets, places[NEGOTIATOR]),
        loot(shown).at(places[CRIMINAL]),
        *(player(shown, seat, box) for seat, box in layout.FACES.items()),
    )


def _rooms(shown: ShownTable, secrets: bool, box: Box) -> Node:
    table = shown.table
    states = tuple(aids.room_state(table, room) for room in ROOMS)
    return Kept(_small_hotel, states, shown.view.known.hostage if secrets else None, len(table.possible_rooms), box)


def _small_hotel(states: tuple[str, ...], hostage: Room | None, possible: int, box: Box) -> Node:
    hotel = Hotel(box.part(0, 0, HOTEL_WIDTH * 0.29, HOTEL_HEIGHT * 0.29))

    def window(room: Room, state: str) -> Node:
        art = Art(HOSTAGE if room == hostage else aids.room_art(state)).keyed(f"window.{room}")
        return Stack(art).at(hotel.room(room)).shows(facts.room_in_state(room, state))

    words = Column(
        Title(str(possible), 96, AMBER, align="centre", grows=False).sized(h=100),
        Label(phrase("close_up.rooms", count=possible), TEXT_SOFA, CREAM, face=BOLD, align="centre").sized(h=44),
        justify=CENTRE,
    )
    beside = box.trimmed(left=hotel.box.w + 4)
    return Stack(stake_tray().at(box), walls(hotel), *map(window, ROOMS, states), words.at(beside))


def strip(shown: ShownTable) -> Node:
    """Show what the opened cards do or else, as a memory aid, which cards may come."""
    if shown.step == Step.TAKE:  # The loot lies where the offer did, so its verdict is given here.
        laid = shown.table.pending[0]
        return _effects([laid.card], verdict(shown, laid, TEXT_SOFA))
    if shown.table.pending:
        return _effects([laid.card for laid in shown.table.pending])
    if not shown.context.settings.memory_aids:
        return _goal(shown)
    view = shown.context.view if isinstance(shown.event, ev.Offered) else shown.view
    if fact := facts.may_be(view):
        return Kept(_cards, "may_be", phrase("close_up.may_be"), aids.may_be_offered(view), fact.text).shows(fact)
    if to_come := aids.may_be_held(view):
        return Kept(_cards, "may_come", phrase("close_up.may_come"), to_come, None)
    return _goal(shown)


def _cards(id: str, name: Phrase, cards: Cards, value: Phrase | None) -> Node:
    thumbs = (explaining(f"{id}.{card}", card, thumb(card)).shaped(RATIO) for card in cards)
    inside = Column(heading(name, size=TEXT_SOFA, align="centre").sized(h=44), Spread(*thumbs, gap=10).grow(), gap=2)
    return Pressable(id, value or name, look=tray(inside.margin(20, 8)), radius=ROUND_L)


def _effects(cards: Sequence[Card], beside: Child = None) -> Node:
    def effect(index: int, card: Card) -> Node:
        words = Column(
            Title(title(card), TEXT_SOFA, CREAM),
            Label(phrase(f"card.{card}.rule"), TEXT_SOFA, LAMPLIGHT),
            justify=CENTRE,
        )
        look = Row(thumb(card).shaped(RATIO), words, gap=20)
        return Pressable(f"effect.{index}", title(card), look=look, hint=explained(card))

    return tray(Row(*(effect(*each) for each in enumerate(cards)), beside, gap=60, justify=CENTRE).margin(20, 22))


def _goal(shown: ShownTable) -> Node:
    goal = told(shown.players, "goals.criminal")
    words = Label(goal, TEXT_SOFA, CREAM, face=BOLD, align="centre", lines=2)
    return tray(Column(heading(phrase("goals.title"), size=TEXT_SOFA, align="centre"), words.grow()).margin(20, 8))
