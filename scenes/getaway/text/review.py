"""The game's part of the review: habits, and the criminal's summary."""

from assets.phrases import Phrase
from game.core.model import Move, Seat
from game.getaway import events as ev
from game.getaway.pieces import CRIMINAL, Card, Laid, Slot
from game.getaway.view import GetawayView, Step
from scenes.flow.game_review import GameReview
from scenes.flow.habits import Habit
from scenes.flow.log import Players


def _lies(view: GetawayView, move: Move) -> bool:
    return any(Laid(slot, Card(card)).lie for slot, card in zip(Slot, move.words, strict=False))


def _opens(word: str) -> Habit:
    def shown_by(view: GetawayView, move: Move) -> bool:
        return len(view.table.slots) == len(Slot) and move == Move.of("open", word)

    return Habit(Phrase(f"getaway_review.habit.opens_{word}"), Step.DECLARE, shown_by)


class GetawayReview(GameReview):
    habits = (
        Habit(Phrase("getaway_review.habit.lies"), Step.OFFER, _lies),
        Habit(Phrase("getaway_review.habit.raids"), Step.RAID, lambda view, move: move.verb == "raid"),
        *map(_opens, ("both", "safety", "trap", "none")),
    )

    def summary(self, hindsight: GetawayView, seat: Seat, players: Players) -> list[Phrase]:
        if seat != CRIMINAL:
            return []
        offered: list[Laid] = []
        opened: list[Laid] = []
        lies = caught = outbursts = 0
        for event in hindsight.events:
            match event:
                case ev.OfferChosen(offer):
                    offered += offer
                    forced = len(offer) == 1  # The last card has no choice of slot, and so tells no lie.
                    lies += 0 if forced else sum(laid.lie for laid in offer)
                case ev.Opened(cards):
                    opened += cards
                    caught += 0 if forced else sum(laid.lie for laid in cards)
                case ev.Outburst():
                    outbursts += 1
        return [
            Phrase("getaway_review.opened", opened=len(opened), offered=len(offered)),
            Phrase("getaway_review.caught", caught=caught, lies=lies),
            Phrase("getaway_review.loot", count=len(hindsight.table.loot)),
            Phrase("getaway_review.outbursts", count=outbursts),
        ]
