"""The board: the whole table at once."""

from assets.phrases import Phrase
from scenes.app.parts.toolbar import toolbar
from scenes.getaway.board import aids, layout, seats
from scenes.getaway.board.animations import animation, caught
from scenes.getaway.board.boards import boards
from scenes.getaway.board.bubbles import bubbles
from scenes.getaway.board.choices import Choice
from scenes.getaway.board.prompt_bar import table_bar
from scenes.getaway.board.rooms import hotel_front
from scenes.getaway.board.shown_table import ShownTable
from scenes.getaway.board.solo_panel import SoloPanel
from scenes.getaway.board.story import headline
from scenes.getaway.board.street import street
from scenes.ui.layout import Art, Backdrop, Child, Label, Node, Row, Stack
from scenes.ui.sizes import TITLE_XL
from scenes.ui.theme import AMBER, LOGO
from scenes.ui.widgets import NAVY

_HEADLINE = 70


def board(shown: ShownTable, choice: Choice | None, *, solo_panel: SoloPanel, switch: Child) -> Node:
    """Make the board. `switch` is the tool that returns to a close-up, if there is one."""
    corner = Row(seats.out_of_play(shown).grow(), toolbar(shown.context, NAVY, switch), gap=12)
    return Stack(
        Backdrop("getaway/backdrop"),
        Label(Phrase("getaway_box.title"), TITLE_XL, AMBER, face=LOGO).at(layout.LOGO),
        street(shown, choice),
        Art("getaway/water-tower").at(layout.HOTEL.water_tower),
        hotel_front(shown, layout.HOTEL, choice),
        boards(shown, layout.BOARDS),
        _side_panel(shown, solo_panel).at(layout.SIDE_PANEL),
        seats.negotiator(shown),
        seats.criminal(shown, choice),
        (aids.tracker if shown.context.settings.memory_aids else aids.goals)(shown).at(layout.AID_STRIP),
        bubbles(shown),
        table_bar(shown, choice).at(layout.PROMPT_BAR) if shown.live else None,
        headline(shown, choice, _HEADLINE).at(layout.HEADLINE),
        corner.at(layout.CORNER),
        animation(shown, layout.PLACES),
        caught(shown),
    )


def _side_panel(shown: ShownTable, solo_panel: SoloPanel) -> Node:
    aid = aids.radio(shown) if shown.context.settings.memory_aids else aids.effects()
    return solo_panel.build(aid, shown.view) if shown.live else aid
