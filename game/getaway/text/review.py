"""The game's part of the review: habits, and the criminal's summary."""

from assets.phrases import Phrase
from game.core.model import Move, Seat
from game.getaway import events as ev
from game.getaway.pieces import CRIMINAL, Slot
from game.getaway.text import log
from game.getaway.text.honesty import Honesty, honesty
from game.getaway.text.wording import laid_by
from game.getaway.view import GetawayView, Step
from game.session.game_review import GameReview, IdeaText
from game.session.habits import Habit
from game.session.log import Players


def _lies(view: GetawayView, move: Move) -> bool:
    return any(honesty(laid, view.known.hand) is Honesty.LIE for laid in laid_by(move))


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

    def occasion(self, view: GetawayView, players: Players) -> Phrase:
        table = view.table
        assert table.decision
        if not table.boxed:
            return Phrase("getaway_review.occasion.set_up")
        if table.decision.kind == Step.RAID:
            return Phrase("getaway_review.occasion.end", turn=table.turn)
        return Phrase("getaway_review.occasion.offer", turn=table.turn, offer=table.offers + (not table.slots))

    def idea(self, idea: str) -> IdeaText:
        title, *paragraphs = (Phrase(f"getaway_ideas.{idea}.{part}") for part in ("title", "what", "how"))
        return IdeaText(title, tuple(paragraphs))

    def summary(self, hindsight: GetawayView, seat: Seat, players: Players) -> list[Phrase]:
        if seat != CRIMINAL:
            return []
        cards = [(offer, laid) for offer in log.offers(hindsight) for laid in offer.event.offer]
        lies = [(offer, laid) for offer, laid in cards if offer.honesty(laid) is Honesty.LIE]
        opened = sum(laid in offer.opened for offer, laid in cards)
        caught = sum(laid in offer.opened for offer, laid in lies)
        outbursts = sum(isinstance(event, ev.Outburst) for event in hindsight.events)
        return [
            Phrase("getaway_review.opened", opened=opened, offered=len(cards)),
            Phrase("getaway_review.caught", caught=caught, lies=len(lies)),
            Phrase("getaway_review.loot", count=len(hindsight.table.loot)),
            Phrase("getaway_review.outbursts", count=outbursts),
        ]
