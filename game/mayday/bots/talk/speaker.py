"""Chooses what a bot says. It gets public facts only, so an infiltrator says just what an honest player would."""

from collections.abc import Sequence
from functools import cached_property
from random import Random

from game.core.model import Event, Remark, Seat, Stance
from game.mayday.bots.talk import pledges
from game.mayday.bots.talk.defence import Occasion, Plea, pleas
from game.mayday.bots.talk.lines import DEFENCES
from game.mayday.bots.talk.reasons import TURNS, Case, Grounds, Reason
from game.mayday.bots.talk.second_thoughts import LEAST_SHIFT, change_of_mind
from game.mayday.deduction.odds import if_honest, trust
from game.mayday.deduction.reading import Reading
from game.mayday.view import Step, Table

# How telling each reason is. A line is drawn with odds in proportion.
_WEIGHTS = {
    Reason.PROVEN: 8,
    Reason.DISPUTES_ME: 8,
    Reason.DISPUTED: 6,
    Reason.THREE_ALIKE: 6,
    Reason.FRAMED_ME: 6,
    Reason.FRAMED_CREW: 6,
    Reason.TWO_MARKS: 5,
    Reason.MY_TILE: 3,
    Reason.AGREES_WITH_ME: 3,
    Reason.TILE: 2,
    Reason.CONFIRMED: 2,
    Reason.PUNCHED_CREW: 1.5,
    Reason.BACKED_CREW: 1,
    Reason.SHIELDED: 1,
    Reason.RIVAL: 1,
    Reason.WORST: 1,
    Reason.BEST: 1,
    Reason.UNSURE: 0.2,
    Reason.LIKELY: 0.2,
}
_PLEA_WEIGHTS = {
    Plea.INSIDE: 1,
    Plea.PROVEN: 20,
    Plea.TWO_MARKS: 8,
    Plea.FRAMED: 6,
    Plea.NO_MARK: 3,
    Plea.ONE_MARK: 3,
    Plea.CONFIRMED: 2,
    Plea.BACKED_CREW: 2,
    Plea.TILE: 1,
}
# Pleas that answer a charge, and so make a poor answer to a kind word.
_REBUTTALS = (Plea.ONE_MARK, Plea.FRAMED)
# Reasons that rest on the speaker's own tiles or cards.
_PERSONAL = (Reason.MY_TILE, Reason.DISPUTES_ME, Reason.FRAMED_ME, Reason.AGREES_WITH_ME)

_USUAL_LINES = 2.0
_MOST_LINES = 3  # Past this, only a defence on trial, an announced admission or a change of mind is said.
_THANKS_A_BOT = 0.2
# A word on the holder binds the vote, so none is offered on a closer call than this.
_CLEAR_MARGIN = 0.04
# A binding word is taken back once the evidence leans this far the other way.
_TIPPED_MARGIN = 0.005


class Speaker:
    """One bot's chance to speak."""

    def __init__(self, seat: Seat, table: Table, public: Sequence[Event], reading: Reading, rng: Random) -> None:
        self.seat = seat
        self.table = table
        self.public = public
        self.reading = reading
        self.rng = rng
        self.holder = reading.race.holder if reading.race else None
        self.admitter = table.decision.seat if table.decision and table.decision.kind == Step.ADMIT else None
        self.admitting = seat == self.admitter
        self.start = pledges.debate_start(public)
        self.now = _by_bots(public[self.start :])

    def remark(self, admits: Seat | None) -> Remark | None:
        """Choose a line before a vote or an admission. `admits` is its choice, when the admission is its own."""
        spoken = [said.target for said in self.now if said.speaker == self.seat]
        if self.admitting:
            return None if pledges.pledged_admission(self.seat, self.table, self.public) else self.announce(admits)
        if self.seat == self.holder:
            return None if self.seat in spoken else self.defend(Occasion.TRIAL)
        return self.retract() or (self.volunteer() if not spoken and self.takes_the_floor() else None)

    def reply(self, heard: Remark) -> Remark | None:
        """Answer a remark about this seat: a person's always, and a bot's while the debate is still short."""
        accused = heard.stance is Stance.ACCUSE
        if heard.reason:
            if len(self.now) >= _MOST_LINES or any(said.speaker == self.seat for said in self.now):
                return None
            if not accused and (heard.speaker == self.admitter or self.rng.random() >= _THANKS_A_BOT):
                return None
        return self.retort(heard) or self.defend(Occasion.ACCUSED if accused else Occasion.THANKS)

    def reconsider(self, admits: Seat | None) -> Remark | None:
        """Take back a word that people's talk has overturned. `admits` is whom it would admit now."""
        if not self.admitting:
            return self.retract()
        pledged = pledges.pledged_admission(self.seat, self.table, self.public)
        if not (pledged and admits and self.trusted[admits] > self.trusted[pledged] + LEAST_SHIFT):
            return None
        turn = self._turn(Stance.VOUCH, admits, since=self.opinions[pledged].said_at, rival=pledged)
        return self.say(turn) if turn.reason is Reason.TURNED_BY_TALK else None

    @cached_property
    def earlier(self) -> list[Remark]:
        return _by_bots(self.public[: self.start])

    @cached_property
    def opinions(self) -> dict[Seat, pledges.Opinion]:
        return pledges.opinions(self.seat, self.public)

    @cached_property
    def trusted(self) -> dict[Seat, float]:
        return trust(if_honest(self.reading.odds, self.seat), self.table.seats)

    @cached_property
    def grounds(self) -> Grounds:
        return Grounds(self.seat, self.table, trust=self.trusted, possible=self.reading.belief.odds)

    def verdict(self, least: float) -> Stance | None:
        """Return the stance on the holder that the evidence calls for, unless its margin is under `least`."""
        margin = self.reading.margins.get(self.seat, 0.0)
        return None if abs(margin) < least else Stance.VOUCH if margin > 0 else Stance.ACCUSE

    def say(self, case: Case) -> Remark:
        """Make the remark. If it reverses the speaker's last word on that player, its reason is what has changed."""
        if self._reverses(case) and case.reason not in TURNS:
            case = self._turn(case.stance, case.target, since=self.opinions[case.target].said_at)
        return Remark(self.seat, case.stance, case.target, reason=str(case.reason), about=case.about)

    def takes_the_floor(self) -> bool:
        # Bots are asked in seat order and know one another only by having spoken. The last one known breaks a silence.
        if not self.now and not any(said.speaker > self.seat for said in self.earlier):
            return True
        return self.rng.random() < (_USUAL_LINES - len(self.now)) / (self.table.size - self.seat + 1)

    def volunteer(self) -> Remark | None:
        options = [
            case
            for case in self.grounds.cases(self.reading.race)
            if self._fits_vote(case)
            and not any(said.reason == case.reason and said.stance is case.stance for said in self.now)
        ]
        fresh = [case for case in options if not any(self._repeats(case, said) for said in self.earlier)]
        # Only the opening line of a debate is worth a repeat.
        if not (options := fresh or ([] if self.now else options)):
            return None
        weights = [_WEIGHTS[case.reason] * self._relevance(case) for case in options]
        return self.say(self.rng.choices(options, weights)[0])

    def retract(self) -> Remark | None:
        """Reverse an earlier word on the holder, if the evidence has turned against it."""
        race = self.reading.race
        if not (race and (opinion := self.opinions.get(race.holder))):
            return None
        stance = self.verdict(_TIPPED_MARGIN if opinion.binding else _CLEAR_MARGIN)
        if not stance or stance is opinion.stance:
            return None
        return self.say(self._turn(stance, race.holder, since=opinion.said_at, rival=race.nearest_rival(self.trusted)))

    def announce(self, admits: Seat | None) -> Remark:
        """Vouch for the player about to be admitted, or say what changed if the speaker last backed another."""
        admits = admits or max(self.table.outside, key=self.trusted.__getitem__)
        named = pledges.favourite(self.seat, self.table, self.public)
        if named and named[0] != admits:
            former, opinion = named
            return self.say(self._turn(Stance.VOUCH, admits, since=opinion.said_at, rival=former))
        # CONFIRMED speaks for two players, which would leave it unclear who is to go in.
        options = [case for case in self.grounds.cases_on(admits, Stance.VOUCH) if case.reason is not Reason.CONFIRMED]
        return self.say(self.rng.choices(options, [_WEIGHTS[case.reason] for case in options])[0])

    def defend(self, occasion: Occasion) -> Remark:
        made = [said for said in self.earlier + self.now if said.speaker == self.seat and said.reason in DEFENCES]
        used = [(DEFENCES[said.reason][1], said.about) for said in made[-8:]]
        options = list(dict.fromkeys(pleas(self.seat, self.table, self.reading.belief.odds)))
        if occasion is Occasion.THANKS:
            options = [option for option in options if option[0] not in _REBUTTALS] or options
        weights = [_PLEA_WEIGHTS[option[0]] * 0.05 ** used.count(option) for option in options]
        plea, about = self.rng.choices(options, weights)[0]
        return Remark(self.seat, Stance.VOUCH, self.seat, reason=f"{occasion}_{plea}", about=about)

    def retort(self, heard: Remark) -> Remark | None:
        """Turn on an accuser whose tiles clash with what the speaker knows, unless that would bind a move now due."""
        accuser = heard.speaker
        if heard.stance is Stance.VOUCH or self.admitting or accuser in (self.holder, *self.table.cockpit):
            return None
        for case in self.grounds.cases_on(accuser, Stance.ACCUSE) if self.trusted[accuser] < 0.5 else ():
            telling = case.reason in (Reason.DISPUTES_ME, Reason.FRAMED_ME) and not self._reverses(case)
            if telling and not any(self._repeats(case, said) for said in self.earlier + self.now):
                return self.say(case)
        return None

    def _turn(self, stance: Stance, target: Seat, since: int, rival: Seat | None = None) -> Case:
        events = self.public
        return change_of_mind(self.seat, stance, target, public=events, since=since, reading=self.reading, rival=rival)

    def _reverses(self, case: Case) -> bool:
        return case.target in self.opinions and self.opinions[case.target].stance is not case.stance

    def _fits_vote(self, case: Case) -> bool:
        """Refuse a line that takes a side on the holder, even in passing, which the speaker's vote might not."""
        if not (race := self.reading.race):
            return True
        if case.target == race.holder:
            return case.stance is self.verdict(_CLEAR_MARGIN)
        ranks_a_rival = case.target in race.rivals and case.reason in (Reason.BEST, Reason.WORST)
        return case.about != race.holder and not ranks_a_rival

    def _repeats(self, case: Case, said: Remark) -> bool:
        same = case == (said.stance, said.target, said.reason, said.about)
        return same and (said.speaker == self.seat or case.reason not in _PERSONAL)

    def _relevance(self, case: Case) -> float:
        if race := self.reading.race:
            relevance = 12.0 if case.target == race.holder else 1.0 if case.target in race.rivals else 0.2
        else:
            chance = self.trusted[case.target]
            relevance = 0.01 + (2 * chance**4 if case.stance is Stance.VOUCH else (1 - chance) ** 2)
        echoes = sum(said.target == case.target != said.speaker and said.stance is case.stance for said in self.now)
        return relevance * 0.2 ** (echoes + self._reverses(case))


def _by_bots(events: Sequence[Event]) -> list[Remark]:
    return [event for event in events if type(event) is Remark and event.reason]
