"""What the review's pages share."""

from assets.phrases import Phrase
from game.core.review import Grade, Judgement
from game.session.coaching import grade_name
from game.session.game_review import Exhibit, ShownMove
from game.session.game_text import AnyGameText
from scenes.app.game_ui import AnyGameUI
from scenes.ui.art import curves
from scenes.ui.geometry import Box
from scenes.ui.input.controls import Action
from scenes.ui.layout import CENTRE, PILL, Art, Caption, Child, Column, Label, Node, Panel, Stack, Title
from scenes.ui.sizes import EDGE_S, ROUND_L, ROUND_XL, TEXT_L, TEXT_M, TEXT_XS, TITLE_S
from scenes.ui.theme import AMBER, BOLD, BRASS, CORAL, CREAM, CRIMSON, GREEN, INK, MINT, NIGHT, PAPER, SLATE, UMBER
from scenes.ui.widgets import Button, Style, disc, meter, sheet, tag

GAP = 16
# Each grade's colour, and that of text on it.
GRADE_COLOURS = {
    None: (GREEN, PAPER),
    Grade.INACCURACY: (AMBER, INK),
    Grade.MISTAKE: (CORAL, INK),
    Grade.BLUNDER: (CRIMSON, PAPER),
}


def review_button(id: str, text: AnyGameText, press: Action, *, style: Style, size: float) -> Node:
    return Button(
        id,
        Phrase("review.title"),
        press,
        style=style,
        icon="icon/chart",
        size=size,
        hint=Phrase("review.about"),
        why_not=None if text.game.make_analyst else Phrase("review.no_analyst"),
        guarded=True,
    )


def grade_tag(judgement: Judgement) -> Node:
    return tag(grade_name(judgement), *GRADE_COLOURS[judgement.grade], size=TEXT_L)


def grade_mark(grade: Grade | None, icon: str) -> Node:
    """Make a fault's sign, as in chess, or else the icon."""
    fill, ink = GRADE_COLOURS[grade]
    if not grade:
        return disc(icon, fill, ink)
    return Panel(Title(Phrase(f"review.mark.{grade}"), TEXT_L, ink, align="centre").margin(5), fill=fill, radius=PILL)


def plate(game_ui: AnyGameUI, exhibit: Exhibit) -> Node:
    return Panel(game_ui.exhibit(exhibit).margin(GAP), fill=game_ui.dark, radius=ROUND_XL, edge=BRASS)


def move_panel(shown: ShownMove, picture: Child = None, worded: bool = True) -> Node:
    """Frame one of an exhibit's moves, in a colour and with a sign that say whether it is sound."""
    colour = MINT if shown.sound else CORAL
    column = Column(
        Caption(shown.heading, TEXT_XS, colour, icon="icon/check" if shown.sound else "icon/cross").sized(h=34),
        Stack(picture).grow() if picture else None,
        Label(shown.label, TEXT_M, CREAM, face=BOLD, align="centre", lines=2).sized(h=80) if worded else None,
        gap=6,
    )
    return Panel(column.margin(10), fill=NIGHT, radius=ROUND_L, edge=colour, edge_width=EDGE_S)


def notice(icon: str, text: Phrase) -> Node:
    """Make a sign and a sentence, for a page that has nothing else to show."""
    words = Title(text, TITLE_S, align="centre", lines=3).margin(40, 0)
    return Column(Art(icon, UMBER).square(130), words, gap=36, justify=CENTRE)


def progress(done: int, total: int) -> Node:
    column = Column(
        notice("icon/chart", Phrase("review.working")),
        meter(done / max(total, 1), AMBER).sized(800, 28).margin(top=30),
        Label(Phrase("review.progress", done=done, total=total), TEXT_L, SLATE, face=BOLD, align="centre"),
        gap=GAP,
        justify=CENTRE,
    )
    return sheet(column).sized(1100, 520)


def graph_dot(values: tuple[float, ...], index: int) -> Node:
    """Mark one of a graph's values."""
    dot = Panel(fill=AMBER, radius=PILL, edge=INK, edge_width=EDGE_S).square(22)
    return dot.pinned(*curves.place(Box(0, 0, 1, 1), values, index))
