"""Finds the ideas that make one offer better than another."""

from game.core.analyst import Findings
from game.core.model import Move
from game.getaway.analyst.answers import fills_distrust
from game.getaway.analyst.explanations.coach import Coach, about, all_of, slot_name, the
from game.getaway.analyst.ideas import Idea
from game.getaway.pieces import Card, Cards, Slot, in_order, offer_of, without

_CLEAR_GAP = 0.1  # Between two shares that a sentence contrasts.
_THREATS = (Card.CAMERA, Card.INFILTRATION)


class Offers:
    """Two offers from one hand. Each test looks at the cards and at how a good criminal answers, never at a chance."""

    def __init__(self, coach: Coach, worse: Move) -> None:
        self.coach = coach
        self.table = coach.table
        self.hand = coach.view.known.hand
        self.worse = worse
        self.better = coach.best
        # The escape needs only one of two copies, so keeping back one of them denies it nothing.
        self.vital = {card for card in coach.needs if self.hand.count(card) == 1}

    def ideas(self) -> Findings:
        yield from self._escort()
        yield from self._distrust()
        yield from self._stranded()
        yield from self._keep_threat()
        yield from self._hold_back()
        yield from self._shed()
        yield from self._slots()
        yield from self._search()
        yield from self._take_back()

    def _escort(self) -> Findings:
        escorted = self._escorted(self.better)
        other = self._escorted(self.worse)
        if escorted and (not other or (escorted in self.vital and other not in self.vital)):
            key = "escort.winning" if escorted in self.coach.seen.winning_cards else "escort.needed"
            yield Idea.ESCORT, self.coach.advise(key, card=the(escorted))

    def _distrust(self) -> Findings:
        if self._outburst_risk(self.worse) - self._outburst_risk(self.better) >= 2 * _CLEAR_GAP:
            yield Idea.DISTRUST, self.coach.advise("distrust.fills")

    def _stranded(self) -> Findings:
        kept = self._kept(self.worse)
        if len(kept) == 1 and kept[0] in self.coach.needs and not self.coach.needs & set(self._kept(self.better)):
            yield Idea.SHED, self.coach.advise("shed.stranded", card=the(kept[0]))

    def _keep_threat(self) -> Findings:
        kept = self._kept(self.worse)
        exposed = self.coach.needs & set(kept)
        for card in _THREATS:
            spent = card in self.worse.words and card not in kept and card in self._kept(self.better)
            escorting = self.vital & set(self.worse.words)
            if spent and exposed and not escorting and (card is Card.INFILTRATION or Card.INFILTRATION not in kept):
                yield Idea.KEEP_THREAT, self.coach.advise("keep_threat.spent", card=the(card), cards=all_of(exposed))

    def _hold_back(self) -> Findings:
        worse = self._needed(self.worse)
        better = self._needed(self.better)
        if Card.INFILTRATION in self.worse.words:
            return
        winning = set(self.coach.seen.winning_cards) & worse
        if winning and not better:
            yield Idea.HOLD_BACK, self.coach.advise("hold_back.winning", card=the(min(winning)))
        elif len(worse) == len(Slot) and (len(better) < len(Slot) or (worse <= self.vital and better - self.vital)):
            yield Idea.HOLD_BACK, self.coach.advise("hold_back.two", cards=all_of(worse))

    def _shed(self) -> Findings:
        shed = self.vital & self._needed(self.better)
        if shed and not self.vital & self._needed(self.worse):
            yield Idea.SHED, self.coach.advise("shed.early", card=the(in_order(shed)[0]))

    def _slots(self) -> Findings:
        places = {card: slot for slot, card in offer_of(self.worse)}
        for slot, card in offer_of(self.better):
            if places.get(card, slot) is not slot and self.worse.words.count(card) == 1:
                often = self.coach.opens(slot)
                elsewhere = self.coach.opens(places[card])
                values = {"card": the(card), "slot": slot_name(slot), "often": about(often), "other": about(elsewhere)}
                if card in self.coach.needs and elsewhere - often >= _CLEAR_GAP:
                    yield Idea.SLOTS, self.coach.advise("slots.hide", **values)
                elif self._works(card) and often - elsewhere >= _CLEAR_GAP:
                    yield Idea.SLOTS, self.coach.advise("slots.show", **values)

    def _search(self) -> Findings:
        for slot, card in offer_of(self.better):
            fresh = card in (Card.LIGHT, Card.CAMERA) and card not in self.worse.words
            if fresh and self._works(card) and self.coach.opens(slot) >= 0.5:
                yield Idea.SEARCH, self.coach.advise("search.now", card=the(card), slot=slot_name(slot))

    def _take_back(self) -> Findings:
        if self.coach.useful_loot and Card.INFILTRATION in set(self.better.words) - set(self.worse.words):
            yield Idea.TAKE_BACK, self.coach.advise("take.offer", cards=all_of(self.coach.useful_loot))

    def _works(self, card: Card) -> bool:
        """Tell whether a trap would do anything if it were opened now."""
        return card in self.coach.threats((card,))

    def _needed(self, offer: Move) -> set[Card]:
        return self.coach.needs & set(map(Card, offer.words))

    def _escorted(self, offer: Move) -> Card | None:
        return next(iter(self._needed(offer)), None) if Card.INFILTRATION in offer.words else None

    def _kept(self, offer: Move) -> Cards:
        return without(self.hand, *map(Card, offer.words))

    def _outburst_risk(self, offer: Move) -> float:
        return sum(each.share for each in self.coach.answers if fills_distrust(self.coach.view, offer, each))
