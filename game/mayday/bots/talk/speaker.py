"""Chooses what a bot says, from public facts, as an honest player who had placed its tiles would see them."""

from collections.abc import Collection, Iterable, Sequence
from itertools import filterfalse
from random import Random

from game.core.model import Event, Remark, Seat, Stance
from game.mayday.bots.talk import answers, pledges, story
from game.mayday.bots.talk.answers import Topic
from game.mayday.bots.talk.defence import DEFENCES, Occasion, Plea, defence, pleas
from game.mayday.bots.talk.memory import Memory
from game.mayday.bots.talk.mind import CLEAR_MARGIN, WORN, Mind
from game.mayday.bots.talk.reasons import CLASHES, TURNS, Case, Reason
from game.mayday.bots.talk.second_thoughts import LEAST_SHIFT, change_of_mind
from game.mayday.bots.talk.weights import PLEA_WEIGHTS
from game.mayday.deduction.reading import Reading
from game.mayday.pieces import Team
from game.mayday.view import Step, Table

_USUAL_LINES = 2.0
_MOST_LINES = 4  # Past this, only a clash, a defence on trial, an announced admission or a change of mind is said.
# A binding word is taken back once the evidence leans this far the other way.
_TIPPED_MARGIN = 0.005
_ABOVE_SUSPICION = 0.9  # The slips of a player who is trusted this much are let pass.
_SPARES = 0.8  # How often an infiltrator turns from an ally who is not lost to an honest player.
_LOYALTY = 0.05  # How much more trusted than another a bot's suspect must be before it names the other.


class Speaker:
    """One bot's chance to speak."""

    def __init__(self, seat: Seat, table: Table, public: Sequence[Event], reading: Reading, rng: Random) -> None:
        self.seat = seat
        self.table = table
        self.public = public
        self.reading = reading
        self.rng = rng
        self.admitting = bool(table.decision and table.decision[:2] == (seat, Step.ADMIT))
        self.memory = Memory(seat, public)
        self.mind = Mind(seat, table, reading, memory=self.memory)
        self.holder = self.mind.holder

    # Its turns.

    def reconsider(self, admits: Seat | None) -> Remark | None:
        """Say what cannot wait. `admits` is whom it would admit, when the admission is its own."""
        if pressing := self.call_out() or self.tell_of_look() or self.retract() or self.seize_on_slip():
            return pressing
        # A bot that has the floor finishes its business.
        return (self.duty(admits) or self.switch(admits)) if self.memory.mine_now else None

    def remark(self, admits: Seat | None, allies: Collection[Seat]) -> Remark | None:
        """State its view before a vote or an admission."""
        if self.admitting or self.seat == self.holder:
            return self.duty(admits)
        return self.retract() or (None if self.memory.mine_now else self.take_sides() or self.volunteer(allies))

    def reply(self, heard: Remark) -> Remark | None:
        """Answer a person always, and a bot's accusation if they clash or the debate is still short."""
        if heard.topic:
            return self.answer(heard.topic)
        if heard.stance is Stance.VOUCH:
            return None if heard.reason else self.thank(heard.speaker)
        if heard.speaker not in self.table.cockpit and (clash := self.call_out(heard.speaker)):
            return clash
        if heard.reason and (len(self.memory.now) >= _MOST_LINES - 1 or self.memory.mine_now):
            return None
        retort = None if self.seat == self.holder else self.retort(heard.speaker)
        return retort or self.defend(Occasion.ACCUSED, heard.speaker)

    # What it owes the table.

    def call_out(self, only: Seat | None = None) -> Remark | None:
        """Name a player who marked a card the other way, once for each card."""
        for tile, other in story.clashes(self.seat, self.table.tiles):
            remark = Case(Stance.ACCUSE, other, CLASHES[tile.claim], about=tile.target).by(self.seat)
            if other in self.table.cockpit and not self.memory.has_said(remark):
                remark = defence(self.seat, Occasion.ACCUSED, Plea.STAND_BY, about=other)
            if only in (None, other) and not self.memory.has_said(remark):
                return remark
        return None

    def tell_of_look(self) -> Remark | None:
        """Open the debate with the card that it has just marked, and what it makes of the owner."""
        tile = self.memory.latest_tile
        if not tile or tile.looker != self.seat:
            return None
        if any(tile.target in (said.target, said.about) for said in self.memory.mine_now):
            return None
        if not (stance := self.mind.leaning(tile.target)):
            return self._unsaid([answers.sighting(tile)])
        agrees = (stance is Stance.VOUCH) is (tile.claim is Team.HONEST)
        case = Case(stance, tile.target, Reason.MY_TILE if agrees else Reason.DESPITE)
        plainly = self._unsaid([answers.sighting(tile)]) if self.memory.is_worn(case) else None
        return plainly or self.say(case)

    def retract(self) -> Remark | None:
        """Reverse an earlier word on the holder, if the evidence has turned against it."""
        race = self.reading.race
        if not (race and (opinion := self.mind.opinions.get(race.holder))):
            return None
        stance = self.mind.verdict(_TIPPED_MARGIN if opinion.binding else CLEAR_MARGIN)
        if not stance or stance is opinion.stance:
            return None
        remark = self._turn(stance, race.holder, since=opinion.said_at, rival=race.nearest_rival(self.mind.trusted))
        # With nothing new to say it keeps its word, unless that would be to vote against proof.
        return None if self.memory.has_said(remark) and not (opinion.binding and self.mind.verdict(1)) else remark

    def duty(self, admits: Seat | None) -> Remark | None:
        """Defend itself on trial, or announce whom it admits, if it has yet to."""
        if self.admitting and not pledges.pledged_admission(self.seat, self.table, self.public):
            return self.announce(admits)
        if self.seat == self.holder and not any(said.reason in DEFENCES for said in self.memory.mine_now):
            return self.defend(Occasion.TRIAL)
        return None

    def announce(self, admits: Seat | None) -> Remark:
        """Vouch for the player about to be admitted, or say what changed if the speaker last backed another."""
        admits = admits or max(self.table.outside, key=self.mind.trusted.__getitem__)
        named = pledges.favourite(self.seat, self.table, self.public)
        if named and named[0] != admits:
            former, opinion = named
            return self._turn(Stance.VOUCH, admits, since=opinion.said_at, rival=former)
        return self._word_on(admits, Stance.VOUCH)

    def switch(self, admits: Seat | None) -> Remark | None:
        """Back another player at the door, if people's talk has overturned its announcement."""
        pledged = pledges.pledged_admission(self.seat, self.table, self.public)
        if not (pledged and admits and self.mind.trusted[admits] > self.mind.trusted[pledged] + LEAST_SHIFT):
            return None
        remark = self._turn(Stance.VOUCH, admits, since=self.mind.opinions[pledged].said_at, rival=pledged)
        return remark if remark.reason == Reason.TURNED_BY_TALK else None

    # What it offers.

    def seize_on_slip(self) -> Remark | None:
        """Point out a slip that nobody has, unless it has spoken up for that player or would not vote against them."""
        if self.admitting or self.memory.mine_now or len(self.memory.now) >= _MOST_LINES - 1:
            return None
        for case in filterfalse(self.memory.echoes, self.memory.slips):
            open_to_doubt = case.target in self.table.outside and self.mind.trusted[case.target] < _ABOVE_SUSPICION
            concerns_others = self.seat not in (case.target, case.about)
            if open_to_doubt and concerns_others and self.mind.may_offer(case) and not self.mind.reverses(case):
                return self.say(case)
        return None

    def take_sides(self) -> Remark | None:
        """Be the first bystander to say whom it believes in a clash that this debate has aired."""
        now = self.memory.now
        aired = {said.target for said in now if said.reason in CLASHES.values()}
        if len(now) >= _MOST_LINES or any(said.reason == Reason.DISPUTED for said in now):
            return None
        cases = (
            case for seat in sorted(aired - {self.seat}) for case in self.mind.grounds.cases_on(seat, Stance.ACCUSE)
        )
        sides = [case for case in cases if case.reason is Reason.DISPUTED and self.mind.trusted[case.target] < 0.5]
        return next((self.say(case) for case in sides if self.mind.may_offer(case)), None)

    def volunteer(self, allies: Collection[Seat]) -> Remark | None:
        if not self._takes_the_floor():
            return None
        cases = filterfalse(self.memory.echoes, self.mind.grounds.cases(self.reading.race))
        if not (options := self.mind.own_tile_first(filter(self.mind.may_offer, cases))):
            return None if self.memory.now else self.answer(Topic.SUSPECT)
        case = self._draw(options)
        if self.mind.picks_on(case) and case.target in allies and not self.mind.is_lost(case.target):
            scapegoats = [other for other in options if self.mind.picks_on(other) and other.target not in allies]
            if scapegoats and self.rng.random() < _SPARES:
                case = self._draw(scapegoats)
        return self.say(case)

    # What it answers.

    def answer(self, topic: str) -> Remark | None:
        if topic == Topic.SUSPECT:
            return self.name_suspect()
        if topic == Topic.VOTE:
            *lines, gesture = answers.why_it_voted(self.seat, self.public, self.reading)
        elif topic == Topic.SEEN:
            *lines, gesture = answers.what_it_saw(self.seat, self.table.tiles)
        else:
            return None
        return self._unsaid(lines) or gesture

    def name_suspect(self) -> Remark:
        """Accuse whomever it trusts least, short of a player whom it means to protect or admit."""
        backed = {self.seat, pledges.pledged_admission(self.seat, self.table, self.public) if self.admitting else None}
        if self.holder and self.mind.verdict(_TIPPED_MARGIN) is not Stance.ACCUSE:
            backed.add(self.holder)
        named = self.memory.suspect
        doubted = {seat: self.mind.trusted[seat] - _LOYALTY * (seat == named) for seat in self.table.outside}
        suspects = [seat for seat in doubted if seat not in backed]
        if not suspects:
            return Remark.neutral(self.seat, answers.SHRUG)
        suspect = min(suspects, key=doubted.__getitem__)
        return self.call_out(suspect) or self._word_on(suspect, Stance.ACCUSE)

    def thank(self, friend: Seat) -> Remark:
        thanks = defence(self.seat, Occasion.THANKS, Plea.GRATEFUL, about=friend)
        return self._unsaid([thanks]) or defence(self.seat, Occasion.THANKS, Plea.GESTURE)

    def defend(self, occasion: Occasion, accuser: Seat | None = None) -> Remark:
        options = list(dict.fromkeys(pleas(self.seat, self.table, self.reading.belief.odds)))
        if accuser:
            options.append((Plea.AGAIN if self.memory.accusers.count(accuser) > 1 else Plea.DENIAL, accuser))
        lines = {
            defence(self.seat, occasion, plea, about=about): PLEA_WEIGHTS[plea] * WORN ** self.memory.pleaded(plea)
            for plea, about in options
        }
        if not (fresh := [line for line in lines if not self.memory.has_said(line)]):
            return defence(self.seat, occasion, Plea.GESTURE)
        return self.rng.choices(fresh, [lines[line] for line in fresh])[0]

    def retort(self, accuser: Seat) -> Remark | None:
        """Turn on an accuser whose tiles it knows to be wrong, unless that would bind a move now due."""
        if self.admitting or accuser in (self.holder, *self.table.cockpit) or self.mind.trusted[accuser] >= 0.5:
            return None
        cases = filterfalse(self.memory.echoes, self.mind.grounds.cases_on(accuser, Stance.ACCUSE))
        telling = [case for case in cases if case.reason in (Reason.STILL, Reason.FRAMED_ME)]
        telling = list(filterfalse(self.memory.is_worn, telling))
        return self._unsaid(case.by(self.seat) for case in telling if not self.mind.reverses(case))

    # Choosing words.

    def say(self, case: Case) -> Remark:
        """Make the remark. If it reverses the speaker's last word on that player, its reason is what has changed."""
        if self.mind.reverses(case) and case.reason not in TURNS:
            return self._turn(case.stance, case.target, since=self.mind.opinions[case.target].said_at)
        return self._unsaid([case.by(self.seat)]) or Case(case.stance, case.target, Reason.GESTURE).by(self.seat)

    def _word_on(self, target: Seat, stance: Stance) -> Remark:
        cases = self.mind.grounds.cases_on(target, stance)
        fresh = (
            self.mind.own_tile_first(case for case in cases if not self.memory.has_said(case.by(self.seat))) or cases
        )
        return self.say(self.rng.choices(fresh, list(map(self.mind.weight, fresh)))[0])

    def _unsaid(self, remarks: Iterable[Remark]) -> Remark | None:
        return next((remark for remark in remarks if not self.memory.has_said(remark)), None)

    def _turn(self, stance: Stance, target: Seat, since: int, rival: Seat | None = None) -> Remark:
        events = self.public
        case = change_of_mind(self.seat, stance, target, public=events, since=since, reading=self.reading, rival=rival)
        return self._unsaid([case.by(self.seat)]) or Case(stance, target, Reason.TURNED_BY_FIELD).by(self.seat)

    def _draw(self, cases: Sequence[Case]) -> Case:
        return self.rng.choices(cases, [self.mind.weight(case) * self.mind.relevance(case) for case in cases])[0]

    def _takes_the_floor(self) -> bool:
        # Bots are asked in seat order and know one another only by having spoken. The last one known breaks a silence.
        now = self.memory.now
        if not now and not any(said.speaker > self.seat for said in self.memory.earlier):
            return True
        return self.rng.random() < (_USUAL_LINES - len(now)) / (self.table.size - self.seat + 1)
