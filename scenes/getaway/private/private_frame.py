"""What the private screens share: the choice being made, a note, the negotiator's cards and the prompt bar."""

from assets.phrases import Phrase
from game.core.model import Seat
from game.getaway.pieces import Cards
from game.getaway.view import GetawayView
from scenes.app.match.table_controls import PRIVATE_BAR, prompt_bar
from scenes.app.screen_context import Screen, ScreenContext
from scenes.getaway import pieces
from scenes.getaway.table.choices import Choice
from scenes.getaway.text.aids import own_outlook
from scenes.getaway.text.headline import headline
from scenes.getaway.text.timing import LINGER
from scenes.getaway.text.words import BACK, costume, phrase, the, told
from scenes.ui.canvas import Canvas, Pose
from scenes.ui.geometry import Box
from scenes.ui.sizes import ROUND_L, ROUND_S, ROUND_XS, TEXT_L, TEXT_M, TEXT_S, TITLE_M
from scenes.ui.theme import BOLD, CREAM, DEEP_PLUM, INK, MAUVE, NIGHT, SAND, Colour, Shadow, faded
from scenes.ui.widgets import OUTLINE, button, caption, heading

MAT = Box(560, 140, 740, 420)
NOTE = Box(1338, 144, 524, 352)
NOTE_MARGIN, NOTE_BAND = 30, 80
BUTTON = 340  # The width of the bar's button.
_NOTE_LEAD = 104  # The height of a note's first paragraph.
_PLAIN_NOTE = "#7E90B4"
_BOXED_KEY = Box(NOTE.x + 2, 512, NOTE.w, 64)
_HEADINGS = Box(52, 592, 1816, 40)
_CARDS = Box(52, 646, 1816, pieces.H)
_MOST_CARDS = 9


class Deciding(Screen[GetawayView]):
    """A private screen with a move to make. The move stays in sight for a moment before it is played."""

    def __init__(self, context: ScreenContext[GetawayView]) -> None:
        super().__init__(context)
        self.choice = Choice(context, LINGER)

    def update(self) -> None:
        self.choice.update()

    def draw_bar(self, ui: Canvas, need: Phrase, how: Phrase | None = None) -> None:
        """Draw the headline, with `how` in place of its advice. `need` says why Confirm is not ready."""
        context, choice = self.context, self.choice
        seat, title, lines = headline(context.snapshot)
        assert seat
        lines = (how,) if how else lines
        if choice.move:
            lines = (*lines, phrase("bar.chosen", move=choice.label(choice.move)))
        box = draw_bar(ui, context, seat, title, *lines)
        if choice.needs_confirming:
            choice.draw_confirm(ui, box, need)
        elif context.snapshot.may_take_back:
            button(
                ui, "take_back", box, phrase("box.again"), context.commands.take_back, OUTLINE, "icon/undo", size=TEXT_L
            )
        choice.draw_over(ui)


def draw_bar(ui: Canvas, context: ScreenContext[GetawayView], seat: Seat, title: Phrase, *lines: Phrase) -> Box:
    """Draw the prompt bar. Returns the place for its button."""
    player, task = context.player(seat), context.commands.task()
    return prompt_bar(ui, PRIVATE_BAR, player, title, lines, [BUTTON], task=task, costume=costume(seat))[0]


def draw_mat(ui: Canvas, box: Box = MAT) -> None:
    ui.rect(box, DEEP_PLUM, ROUND_L, edge=MAUVE, shadow=Shadow.CARD)


def draw_paper(ui: Canvas, box: Box, colour: Colour, icon: str, title: Phrase) -> Box:
    """Draw a blank note under a coloured band. Returns the room for its words."""
    band = box._replace(h=NOTE_BAND)
    ui.rect(box, CREAM, ROUND_XS)
    ui.rect(band, colour, (ROUND_XS, ROUND_XS, 0, 0))
    caption(ui, title, band.inset(24, 0), TITLE_M, NIGHT, icon, "left")
    return box.trimmed(NOTE_MARGIN, NOTE_BAND, NOTE_MARGIN)


def _note(ui: Canvas, box: Box, icon: str, title: Phrase, lead: Phrase, text: Phrase) -> None:
    words = draw_paper(ui, box, _PLAIN_NOTE, icon, title)
    ui.text(lead, words._replace(h=_NOTE_LEAD).inset(0, 8), TEXT_L, INK, BOLD, lines=2)
    ui.rect(words.part(0, _NOTE_LEAD, words.w, 3), SAND)
    ui.text(text, words.trimmed(top=_NOTE_LEAD).inset(0, 13), TEXT_M, INK, lines=4)


def draw_note(ui: Canvas, context: ScreenContext[GetawayView], key: str, icon: str, box: Box = NOTE) -> None:
    title, lead, text = (told(context.players, f"note.{key}.{part}") for part in ("title", "lead", "text"))
    ui.piece(_note, box, icon, title, lead, text, shadow=Shadow.CARD, pose=Pose(-1))


def draw_boxed_key(ui: Canvas, view: GetawayView) -> None:
    if key := view.known.boxed_key:
        pieces.draw_row(ui, "boxed", _BOXED_KEY, [key])
        words = own_outlook(view) or phrase("overview.boxed", card=the(key))
        ui.text(words, _BOXED_KEY.trimmed(left=_BOXED_KEY.h), TEXT_S, SAND, lines=2)


def lay_out(ui: Canvas, hand: Cards, unseen: Cards, advice: Phrase) -> list[Box]:
    """Draw the unopened discards, and return the places for the hand's cards beside them.

    Together they are the same cards whatever the secrets are, so the screen's glow says nothing of the hand.
    """
    places = _CARDS.spread(max(_MOST_CARDS, len(hand + unseen)), pieces.W, 11)
    first_spent, line = len(places) - len(unseen), _HEADINGS
    if unseen:
        heading(ui, phrase("overview.unseen"), line.trimmed(left=places[first_spent].x - line.x), SAND, TEXT_S)
        line = line._replace(w=places[first_spent].x - line.x - 20)
    if hand:
        line = line.trimmed(left=heading(ui, phrase("overview.hand"), line).right + 26 - line.x)
        if line.w > ui.measure(advice, TEXT_S):
            ui.text(advice, line, TEXT_S, SAND)
    for place in places[len(hand) : first_spent]:
        ui.rect(place, faded(DEEP_PLUM, 0.6), ROUND_S, edge=faded(MAUVE, 0.6))
        ui.art(BACK, place.inset(8), pose=Pose(opacity=0.08))
    for index, (card, place) in enumerate(zip(unseen, places[first_spent:], strict=True)):
        ui.piece(pieces.face, place, card, True)
        pieces.explain(ui, f"unseen.{index}", place, card)
    return places[: len(hand)]


def draw_hand(ui: Canvas, hand: Cards, unseen: Cards, advice: Phrase) -> None:
    """Draw a hand that is only to be read."""
    for index, (card, place) in enumerate(zip(hand, lay_out(ui, hand, unseen, advice), strict=True)):
        pieces.draw_card(ui, place.centre, card)
        pieces.explain(ui, f"hand.{index}", place, card)
