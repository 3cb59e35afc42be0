"""Who earned each of a game's prizes over a night, and with which moment."""

from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import NamedTuple

from assets.phrases import Phrase
from game.core.match import Match
from game.core.model import HINDSIGHT, Substituted
from game.core.setup import Player
from game.night.series import Night
from game.records import RecordError
from game.session.feats import Feat, Prize
from game.session.game_text import AnyGameText
from game.storage import Library


class Moment(NamedTuple):
    game: int  # Its number in the night.
    feat: Feat
    players: tuple[Player, ...]  # As they sat in that game.

    @property
    def player(self) -> Player:
        return self.players[self.feat.seat - 1]


class Award(NamedTuple):
    prize: Prize
    moment: Moment
    points: int = 0  # Of a prize with a tally.
    level: tuple[str, ...] = ()  # The others whose tally is as high.

    @property
    def tally(self) -> Phrase | None:
        if not self.prize.tally:
            return None
        tally = self.prize.tally(self.points)
        return Phrase("night.award.level", tally=tally, count=len(self.level)) if self.level else tally


def finished_matches(night: Night, library: Library, in_window: Match | None = None) -> dict[int, Match]:
    """Open the night's finished games, by number. A record that cannot be read is left out."""
    matches = {}
    for number, entry in night.finished.items():
        with suppress(RecordError):
            matches[number] = in_window if in_window and not entry.id else library.open(entry.id)[0]
    return matches


def awards(text: AnyGameText, matches: Mapping[int, Match]) -> list[Award]:
    """Give out each prize that somebody earned."""
    moments = [moment for number, match in matches.items() for moment in _moments(text, number, match)]
    given: list[Award] = []
    for prize in text.prizes:
        if contenders := [moment for moment in moments if moment.feat.prize == prize]:
            given.append(_award(prize, contenders, Counter(award.moment.player.name for award in given)))
    return given


def _moments(text: AnyGameText, number: int, match: Match) -> Iterator[Moment]:
    if not match.outcome or match.setup.practice:
        return
    players = match.setup.players
    # What a stand-in did must not be told of the person.
    shared = {aside.seat for _, aside in match.asides if isinstance(aside, Substituted)}
    for feat in text.feats(match.view(HINDSIGHT), players):
        if feat.seat not in shared:
            yield Moment(number, feat, players)


def _award(prize: Prize, moments: list[Moment], held: Counter[str]) -> Award:
    """Break a tie by the weightier feat, then for whoever holds fewer awards, and then for whoever was first."""
    counts: Counter[str] = Counter()
    for moment in moments:
        counts[moment.player.name] += moment.feat.points if prize.tally else 0
    best = max(moments, key=lambda each: (counts[each.player.name], each.feat.weight, -held[each.player.name]))
    count = counts.pop(best.player.name)
    level = tuple(name for name, other in counts.items() if count and other == count)
    return Award(prize, best, points=count, level=level)
