"""A lone negotiator's offer: the face-off with empty slots, and the hand fanned along the table's edge."""

from assets.phrases import Phrase
from game.getaway.pieces import NEGOTIATOR, Card, Slot
from game.getaway.rules import distrust_after
from game.getaway.text import facts
from game.getaway.text.headline import news
from game.getaway.text.recent import last_aside
from game.getaway.text.words import phrase, told
from game.session.description import Fact
from scenes.app.parts.prompt_bar import coach_task
from scenes.getaway.board.animations import interruption
from scenes.getaway.board.drafting import Draft
from scenes.getaway.board.shown_table import ShownTable
from scenes.getaway.close_ups import layout, parts, stakes
from scenes.getaway.close_ups.face_off import BACKDROP
from scenes.getaway.pieces.cards import RATIO, explaining, thumb
from scenes.getaway.pieces.fan import fanned, hand_row
from scenes.getaway.pieces.lines import line_row
from scenes.getaway.pieces.slots import own_slot
from scenes.getaway.pieces.tracks import chip
from scenes.ui.layout import CENTRE, PILL, Art, Backdrop, Kept, Label, Node, Panel, Row, Stack, Title
from scenes.ui.sizes import TEXT_SOFA, TITLE_L
from scenes.ui.theme import BOLD, CORAL, CREAM, NIGHT
from scenes.ui.widgets import Pressable

_CHIP = 70


def own_hand(shown: ShownTable, draft: Draft | None) -> Node:
    """Make the shot. With no `draft` the hand only lies there, as it does before a turn's last card is laid."""
    view = shown.view
    table = shown.table
    hand = view.known.hand
    first = table.turn == 1 and not table.offers
    counted = facts.turn(table), facts.distrust(table)
    task = shown.context.commands.task()
    slots = (
        (draft.slot(slot, layout.SCALE) if draft else own_slot(slot, None, (), scale=layout.SCALE)).at(box)
        for slot, box in layout.SLOTS.items()
    )
    cards = draft.cards() if draft else [fanned(card, index, len(hand)) for index, card in enumerate(hand)]
    return Stack(
        Backdrop(BACKDROP),
        *slots,
        _forecast(shown, draft).at(layout.UNDER_MIDDLE),
        stakes.sides(shown, secrets=True),
        Kept(_counts, table.turn, table.distrust, counted, view.known.boxed_key).at(layout.HAND_COUNTS),
        hand_row(view, cards).at(layout.HAND),
        parts.bubbles(shown, layout.LANES, layout.FACES),
        Stack(line_row(shown.context, NEGOTIATOR)).at(layout.LINES[NEGOTIATOR]),
        coach_task(task, TEXT_SOFA).at(layout.HAND_TASK) if task else None,
        Stack(parts.take_back(shown, phrase("box.again") if first else None)).at(layout.HAND_TAKE_BACK),
        parts.top(shown, box=layout.HAND_HEADLINE),
        interruption(shown),
        draft.carried() if draft else None,
    )


def _counts(turn: int, distrust: int, said: tuple[Fact, Fact], key: Card | None) -> Node:
    """Make the boards' chips alone, since the hand lies where the boards do, and the key in the box."""
    counts = map(_count, ("turn", "distrust"), (turn, distrust), said)
    return parts.tray(Row(*counts, _key(key) if key else None, gap=18, justify=CENTRE).margin(10, 4))


def _count(kind: str, value: int, fact: Fact) -> Node:
    name = phrase(f"overview.{kind}")
    look = _named(chip(kind, value, _CHIP).keyed(f"chip.{kind}"), name)
    return Pressable(f"board.{kind}", name, look=look, hint=fact.text).shows(fact)


def _key(key: Card) -> Node:
    card = thumb(key).sized(_CHIP * RATIO, _CHIP)
    return explaining("boxed", key, _named(card, phrase("close_up.boxed"))).shows(facts.own_box(key))


def _named(piece: Node, name: Phrase) -> Node:
    return Row(piece, Title(name, TEXT_SOFA, CREAM, grows=False), gap=6)


def _forecast(shown: ShownTable, draft: Draft | None) -> Node:
    """Say what the laid cards would do to distrust or, until there are any, what has just happened."""
    if not (draft and draft.offer):
        outlook = facts.own_outlook(shown.view)
        return _pill(_line(outlook.text if outlook else _lead(shown, draft))).shows(outlook)
    distrust = shown.table.distrust
    return _pill(
        _line(told(shown.players, "offer.if_opened", count=len(draft.offer))),
        Title(str(distrust), TITLE_L, CORAL).margin(left=10),
        Art("icon/arrow-right", CREAM).square(34),
        Title(str(distrust_after(distrust, draft.offer)), TITLE_L, CORAL),
    )


def _lead(shown: ShownTable, draft: Draft | None) -> Phrase:
    if last_aside(shown.view):
        return news(shown.snapshot)[0]
    if draft and draft.last_two:
        return phrase("close_up.last_two")
    if shown.table.hand_size < len(Slot):
        return phrase("await.forced")
    return shown.call.lines[-1] if shown.table.offers else phrase("offer.advice")


def _line(text: Phrase) -> Node:
    return Label(text, TEXT_SOFA, CREAM, face=BOLD)


def _pill(*children: Node) -> Node:
    return Panel(Row(*children, gap=10).margin(26, 0), fill=NIGHT, radius=PILL).aligned(CENTRE)
