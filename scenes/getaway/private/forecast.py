"""What the laid cards would do if opened, on a note that is as bright for a lie as for the truth."""

from assets.phrases import Phrase
from game.getaway.pieces import TYPE, Cards, Laid
from game.getaway.rules import distrust_after
from game.getaway.text.honesty import honesty
from game.getaway.text.wording import offer_verdict
from game.getaway.text.words import phrase, slot_name, title, told
from game.getaway.view import GetawayView
from game.session.log import Players
from scenes.getaway.pieces.slots import HONESTY
from scenes.getaway.pieces.tracks import chip
from scenes.getaway.private.private_frame import paper, rule
from scenes.ui.layout import CENTRE, Art, Column, Node, Paragraph, Piece, Row
from scenes.ui.sizes import TEXT_M, TEXT_S
from scenes.ui.theme import BOLD, CRIMSON, INK, Shadow

_CHIP = 56


def forecast(view: GetawayView, players: Players, offer: tuple[Laid, ...]) -> Node:
    if_opened = told(players, "offer.if_opened", count=len(offer))
    # It lies straight, since each pick makes a new one and turning it would take half a frame.
    return Piece(_forecast, offer, view.known.hand, view.table.distrust, if_opened).shadowed(Shadow.CARD)


def _forecast(offer: tuple[Laid, ...], hand: Cards, distrust: int, if_opened: Phrase) -> Node:
    def account(laid: Laid) -> Node:
        # A card alone has room for the longer wording, and for larger text.
        alone = len(offer) == 1
        key = f"offer.{'long' if alone else 'short'}_{honesty(laid, hand)}"
        claim = phrase(key, card=title(laid.card), type=slot_name(TYPE[laid.card]), slot=slot_name(laid.slot))
        effect = phrase(f"card.{laid.card}.effect")
        return Column(
            Paragraph(claim, TEXT_M, face=BOLD, grows=alone), Paragraph(effect, TEXT_M, grows=alone), justify=CENTRE
        )

    foot = Row(
        Paragraph(if_opened, TEXT_S, CRIMSON, face=BOLD).grow(),
        chip("distrust", distrust, _CHIP),
        Art("icon/arrow-right", INK).square(34),
        chip("distrust", distrust_after(distrust, offer), _CHIP),
        gap=8,
    )
    accounts = [node for laid in offer for node in (account(laid).grow(), rule())]
    judged, verdict = offer_verdict(offer, hand)
    colour, icon = HONESTY[judged]
    return paper(verdict, Column(*accounts, foot.sized(h=64)), colour=colour, icon=icon)
