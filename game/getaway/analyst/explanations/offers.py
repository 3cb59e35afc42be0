"""Says why an offer is good, or better than another, from how a good criminal would answer it."""

from collections.abc import Iterator

from assets.phrases import Phrase
from game.core.model import Move
from game.getaway.analyst.chances import after, good_mix, opened_by
from game.getaway.analyst.explanations.coach import Coach, about, all_of, slot_name, the
from game.getaway.pieces import OUTBURST_AT, Card, Laid, Slot, escapes, without
from game.getaway.rules import DECLARATIONS

# A reason comes with a rough guess at the winning chance that it accounts for. It only ranks the reasons.
_Reasons = Iterator[tuple[float, Phrase]]
_SLIGHT = 0.015
_CLEAR_GAP = 0.1  # Between two shares that a sentence contrasts.


def offer_reason(coach: Coach) -> Phrase | None:
    """Pick the weightiest reason, if any has weight."""
    outlook = _Outlook(coach)
    reasons = [
        *outlook.merits(coach.best, coach.played),
        *(outlook.faults(coach.played, coach.best) if coach.played else ()),
    ]
    weight, phrase = max(reasons, key=lambda reason: reason[0], default=(0, None))
    if weight >= _SLIGHT:
        return phrase
    if not coach.played and not outlook.needs & set(coach.best.words):
        return coach.advise("offer.harmless", cards=all_of(map(Card, coach.best.words)))
    return None


class _Outlook:
    def __init__(self, coach: Coach) -> None:
        self.coach = coach
        self.table = coach.table
        self.needs = coach.needs
        self.answers = good_mix(after(coach.view, coach.best))
        self.outburst = self.answers.pop(Move("outburst"), 0)
        self.opens = {
            slot: sum(share for move, share in self.answers.items() if slot in DECLARATIONS[move.words[0]])
            for slot in Slot
        }
        rooms = len(self.table.possible_rooms)
        self.worth = {Card.CAMERA: 0.05 + 0.7 / rooms, Card.LIGHT: 0.15 * (rooms > 1)}
        self.worth |= {card: 0.45 / len(self.needs) for card in self.needs}

    def merits(self, best: Move, played: Move | None) -> _Reasons:
        """Find what the best offer does that the other does not."""
        other = played.words if played else ()
        for slot, card in _laid(best):
            often = self.opens[slot]
            worth = self.worth.get(card, 0)
            place = {"card": the(card), "slot": slot_name(slot), "often": about(often)}
            if card in other:
                continue
            if self.outburst > 0.5:
                if card in (Card.CAMERA, Card.LIGHT, Card.INFILTRATION):
                    yield worth + 0.05, self.coach.advise("offer.out_of_reach", card=the(card))
                continue
            if card in self.needs:
                if often < 0.525:
                    yield (0.75 - often) * worth, self.coach.advise("offer.slip_past", **place)
                if Card.INFILTRATION in best.words:
                    both_opened = self.answers.get(Move.of("open", "both"), 0)
                    yield both_opened * worth, self.coach.advise("offer.guarded", card=the(card))
            elif often < 0.35:
                continue
            elif card is Card.INFILTRATION and self.table.loot:
                yield 0.1 * often, self.coach.advise("offer.take_back", **place)
            elif card is Card.FOOD and self.table.distrust > 1:
                yield 0.04 * often, self.coach.advise("offer.feed", **place)
            else:
                yield 0.4 * often * worth, self.coach.advise("offer.search", **place)

    def faults(self, played: Move, best: Move) -> _Reasons:
        """Find what goes wrong with the offer played and not with the best."""
        kept = self._kept(played)
        best_kept = self._kept(best)
        risk = self._escape_risk(played)
        least = self._escape_risk(best)
        if risk - least >= _CLEAR_GAP:
            cards = all_of(self.needs)
            yield risk - least, self.coach.advise("offer.escape", cards=cards, risk=about(risk), least=about(least))
        if len(kept) == 1 and kept[0] in self.needs and kept != best_kept:
            yield 0.7 * self.worth[kept[0]], self.coach.advise("offer.stranded", card=the(kept[0]))
        yield 0.1 * (self._outburst_risk(played) - self._outburst_risk(best)), self.coach.advise("offer.distrust")
        if self.outburst > 0.5:
            for card in self.needs & set(played.words) - set(best.words):
                yield 0.5 * self.worth[card], self.coach.advise("offer.exposed", card=the(card))
            return
        for slot, card in _laid(played):
            yield from self._misplaced(slot, card, best)
            if card in best.words or card in kept:
                continue
            if card is Card.INFILTRATION and not self.table.loot:
                yield 0.04, self.coach.advise("offer.nothing_to_take")
            if card in (Card.CAMERA, Card.INFILTRATION) and (left := self.needs & set(kept)):
                yield (
                    0.05 * self.opens[slot],
                    self.coach.advise("offer.keep_threat", card=the(card), cards=all_of(left)),
                )
        if not self.needs & set(played.words) and (shed := self.needs & set(best.words)):
            yield 0.03, self.coach.advise("offer.put_off", card=all_of(shed)[0])

    def _misplaced(self, slot: Slot, card: Card, best: Move) -> _Reasons:
        worth = self.worth.get(card, 0.1 * (card is Card.INFILTRATION and bool(self.table.loot)))
        often = self.opens[slot]
        elsewhere = sum(self.opens.values()) - self.opens[slot]
        place = {"card": the(card), "slot": slot_name(slot), "often": about(often)}
        moved = card in best.words and Laid(slot, card) not in _laid(best)
        if card in self.needs:
            if moved and often - elsewhere >= _CLEAR_GAP:
                yield (
                    (often - elsewhere) * worth,
                    self.coach.advise("offer.wrong_slot", **place, elsewhere=about(elsewhere)),
                )
            elif card not in best.words and often >= 0.35:
                yield 0.5 * often * worth, self.coach.advise("offer.hold_back", **place)
        elif moved and elsewhere - often >= _CLEAR_GAP:
            yield (elsewhere - often) * worth, self.coach.advise("offer.unopened", **place, elsewhere=about(elsewhere))
        elif card not in best.words and often <= 0.5:
            yield 0.5 * (1 - often) * worth, self.coach.advise("offer.wasted", **place)

    def _kept(self, offer: Move) -> tuple[Card, ...]:
        return without(self.coach.view.known.hand, *map(Card, offer.words))

    def _escape_risk(self, offer: Move) -> float:
        opened = ((opened_by(answer, offer.words), share) for answer, share in self.answers.items())
        return sum(
            share for cards, share in opened if escapes((*self.table.loot, *cards)) and Card.INFILTRATION not in cards
        )

    def _outburst_risk(self, offer: Move) -> float:
        """Give the chance that the offer's lies fill the distrust."""
        risk = 0.0
        for answer, share in self.answers.items():
            opened = [laid for laid in _laid(offer) if laid.slot in DECLARATIONS[answer.words[0]]]
            calmed = max(0, self.table.distrust - sum(laid.card is Card.FOOD for laid in opened))
            lies = sum(laid.lie for laid in opened)
            risk += share * (calmed < OUTBURST_AT <= calmed + lies)
        return risk


def _laid(offer: Move) -> list[Laid]:
    return [Laid(slot, Card(word)) for slot, word in zip(Slot, offer.words, strict=True)]
