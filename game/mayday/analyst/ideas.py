"""The ideas that explain most of the points that players lose, and the test of each.

tests/bench/ideas.py mines and measures them.
"""

from collections.abc import Sequence
from enum import StrEnum

from assets.phrases import Phrase
from game.core.analyst import Findings
from game.core.model import Move, Seat
from game.mayday.analyst.chances import Outlook
from game.mayday.analyst.explanations import card_name, percent
from game.mayday.deduction.odds import Gang
from game.mayday.notebook import clashes
from game.mayday.pieces import POSITIONS, Position, Team, Vote
from game.mayday.view import Step

_CLEAR_GAP = 0.05  # Between two players' chances of being honest.
_LONG_SHOT = 0.25  # A vote that moves the chance of passing by less than this is unlikely to decide the ballot.


class Idea(StrEnum):
    # The crew's.
    PROOF = "proof"
    RIVAL = "rival"
    SUSPECT = "suspect"
    OWN_PLACE = "own_place"
    DECIDER = "decider"
    PAIR = "pair"
    WITNESS = "witness"
    LOOKER = "looker"
    OPEN_QUESTION = "open_question"
    SAFEST = "safest"
    # The infiltrators'.
    CLASH = "clash"
    BLEND = "blend"
    LET_GO = "let_go"
    IDLE_VOTE = "idle_vote"


class Comparison:
    """Two moves at one decision. Each test looks at the tiles and at who is trusted, never at a winning chance."""

    def __init__(self, outlook: Outlook, worse: Move, better: Move, names: Sequence[str]) -> None:
        self.outlook = outlook
        self.table = outlook.table
        self.trusted = outlook.trusted
        self.worse = worse.words
        self.better = better.words
        self.step = better.verb
        self.names = names

    def ideas(self) -> Findings:
        match self.step:
            case Step.CLAIM:
                return self._claim()
            case Step.LOOK:
                return self._look()
            case Step.VOTE:
                return self._plot(self.outlook.gang) if self.outlook.gang else self._vote()
            case Step.ASK:
                return self._ask()
        return self._admit()

    def _claim(self) -> Findings:
        table = self.table
        assert table.look
        bad, good = (table.look.tile(Team(words[0])) for words in (self.worse, self.better))
        faces = {"best": Phrase(f"mayday_coach.face.{good.claim}"), "other": Phrase(f"mayday_coach.face.{bad.claim}")}
        convicts = [all(bad.looker in gang for gang in self.outlook.odds_after(tile)) for tile in (bad, good)]
        more, fewer = (len(clashes(table._replace(tiles=(*table.tiles, tile)))) for tile in (bad, good))
        if convicts == [True, False]:
            yield Idea.CLASH, Phrase("mayday_coach.claim.convicts", **faces)
        elif more > fewer:
            yield Idea.CLASH, Phrase("mayday_coach.claim.clashes", owner=self._name(bad.target), **faces)

    def _look(self) -> Findings:
        assert self.table.look
        owner = self.table.look.target
        worse = Position(self.worse[0])
        better = Position(self.better[0])
        tiles = {position: self.table.tiles_on(owner, position) for position in POSITIONS}
        said = [{tile.claim for tile in on_card} for on_card in tiles.values() if on_card]
        card = card_name(self.table, owner, better, self.names)
        alike = len(said) == 2 and bool(said[0] & said[1])
        if len(said) == 2 and not tiles[better] and len(said[0] | said[1]) == 2:
            yield Idea.DECIDER, Phrase("mayday_coach.look.decider", owner=self._name(owner), card=card)
        if alike and not tiles[worse]:
            yield Idea.PAIR, Phrase("mayday_coach.look.pair", owner=self._name(owner), card=card)
        if tiles[worse] and tiles[better]:
            doubted = min((tile.looker for tile in tiles[better]), key=self.trusted.__getitem__)
            believed = min((tile.looker for tile in tiles[worse]), key=self.trusted.__getitem__)
            if self._clearly_above(believed, doubted):
                yield Idea.WITNESS, Phrase("mayday_coach.look.witness", looker=self._name(doubted), card=card)

    def _vote(self) -> Findings:
        race = self.outlook.reading.race
        assert race
        holder = race.holder
        rival = race.nearest_rival(self.trusted)
        margin = self.outlook.reading.margins[self.outlook.seat]
        better = Vote(self.better[0])
        if (margin > 0) is not (better is Vote.PROTECT):
            return
        if abs(margin) == 1:
            yield Idea.PROOF, Phrase(f"mayday_coach.vote.proven_{better}", holder=self._name(holder))
        elif percent(self.trusted[holder]) == percent(self.trusted[rival]):
            return
        elif rival == self.outlook.seat:
            yield Idea.OWN_PLACE, Phrase("mayday_coach.vote.yourself", holder=self._name(holder))
        else:
            why = Phrase(f"mayday_coach.vote.{better}", holder=self._name(holder), rival=self._name(rival))
            yield Idea.RIVAL if better is Vote.PROTECT else Idea.SUSPECT, why

    def _plot(self, gang: Gang) -> Findings:
        outlook = self.outlook
        race = outlook.reading.race
        assert race
        holder = self._name(race.holder)
        better = Vote(self.better[0])
        margin = outlook.reading.margins[outlook.seat]
        looks_honest = margin > 0 if better is Vote.PROTECT else margin < 0
        if looks_honest and race.holder in gang and better is Vote.PUNCH:
            yield Idea.LET_GO, Phrase("mayday_coach.plot.let_go", holder=holder)
        elif looks_honest:
            yield Idea.BLEND, Phrase(f"mayday_coach.plot.blend_{better}", holder=holder)
        swing = outlook.pass_chance(Vote.PROTECT, gang) - outlook.pass_chance(Vote.PUNCH, gang)
        if race.wish(gang) == self.worse[0] and swing < _LONG_SHOT:
            yield Idea.IDLE_VOTE, Phrase(f"mayday_coach.plot.idle_{better}", holder=holder)

    def _ask(self) -> Findings:
        looker, target = map(int, self.better)
        other_looker, other_target = map(int, self.worse)
        pair = {"looker": self._name(looker), "target": self._name(target)}
        if self._clearly_above(looker, other_looker):
            yield Idea.LOOKER, Phrase("mayday_coach.ask.unreliable", played=self._name(other_looker), **pair)
        if abs(self.trusted[other_target] - 0.5) - abs(self.trusted[target] - 0.5) >= _CLEAR_GAP:
            yield Idea.OPEN_QUESTION, Phrase("mayday_coach.ask.settled", played=self._name(other_target), **pair)

    def _admit(self) -> Findings:
        worse = int(self.worse[0])
        better = int(self.better[0])
        both = {"played": self._name(worse), "best": self._name(better)}
        if self.trusted[better] and not self.trusted[worse]:
            yield Idea.PROOF, Phrase("mayday_coach.admit.proven", **both)
        elif percent(self.trusted[better]) == 100 > percent(self.trusted[worse]):
            yield Idea.PROOF, Phrase("mayday_coach.admit.certain", best=self._name(better))
        elif self._clearly_above(better, worse):
            yield Idea.SAFEST, Phrase("mayday_coach.admit.safer", **both)

    def _clearly_above(self, one: Seat, other: Seat) -> bool:
        return self.trusted[one] - self.trusted[other] >= _CLEAR_GAP

    def _name(self, seat: Seat) -> str:
        return self.names[seat - 1]
