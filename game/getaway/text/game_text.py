"""The game's words and timing."""

from collections.abc import Iterable, Mapping
from typing import Any

from assets.phrases import Phrase
from game.core.model import Decision, Event, Move, Seat
from game.core.setup import Player
from game.getaway.game import GAME
from game.getaway.pieces import NEGOTIATOR, ROOMS, TURNS
from game.getaway.text import banter, feats, how_to_play, log, music, talk, timing
from game.getaway.text.headline import all_clear, claim, headline
from game.getaway.text.ladder import GetawayLadder
from game.getaway.text.lesson import lessons
from game.getaway.text.progress import progress
from game.getaway.text.props import props
from game.getaway.text.review import GetawayReview
from game.getaway.text.sections import sections
from game.getaway.text.wording import wording
from game.getaway.text.words import BACK, costume, phrase, role, told
from game.getaway.view import GetawayView, Step, Table
from game.session.description import Headline, Props, Section, Wording
from game.session.feats import Feat
from game.session.game_review import GameReview
from game.session.game_text import GameText, Lie, Poster, RulePage
from game.session.ladder import Ladder
from game.session.lesson import Lesson
from game.session.lines import Line
from game.session.log import LogEntry, Players
from game.session.snapshot import Snapshot
from game.session.timing import Beat, Rest


class GetawayText(GameText[GetawayView]):
    game = GAME
    title = Phrase("getaway_box.title")
    card_back = BACK
    night_lengths = (2, 4, 6)  # Even, so that both play each role as often.
    prizes = feats.PRIZES

    def role(self, seat: Seat) -> Phrase:
        return role(seat)

    def costume(self, seat: Seat) -> str:
        return costume(seat)

    def side(self, side: str) -> Phrase:
        return phrase(f"side.{side}")

    def opening(self, view: GetawayView, players: Players) -> Poster:
        story = told(players, "opening.story", rooms=len(ROOMS), turns=TURNS)
        return Poster("getaway/opening", phrase("opening.headline"), story, "siren")

    def errand(self, view: GetawayView, decision: Decision, players: Players) -> Phrase:
        return told(players, f"errand.{decision.kind}")

    def log(self, view: GetawayView, players: Players) -> list[LogEntry]:
        return log.log(view, players)

    def latest_first(self, view: GetawayView, players: Players) -> Iterable[LogEntry]:
        return log.latest_first(view, players)

    def progress(self, view: GetawayView) -> Phrase:
        return progress(view.table)

    def verdict(self, view: GetawayView, players: Players) -> Poster:
        return log.verdict(view, players)

    def lies(self, view: GetawayView, players: Players) -> list[Lie]:
        return log.lies(view, players)

    def feats(self, view: GetawayView, players: Players) -> Iterable[Feat]:
        return feats.feats(view, players)

    def review(self) -> GameReview:
        return GetawayReview()

    def ladder(self) -> Ladder:
        return GetawayLadder()

    def rematch(self, players: tuple[Player, ...]) -> tuple[Player, ...]:
        return players[::-1]

    def how_to_play(self, options: Mapping[str, Any], seats: int) -> list[RulePage]:
        return how_to_play.pages(options)

    def lessons(self, you: str, language: str = "en") -> tuple[Lesson, ...]:
        return lessons(you, language)

    def headline(self, snapshot: Snapshot[GetawayView]) -> Headline:
        return headline(snapshot)

    def at_issue(self, view: GetawayView, players: Players) -> Phrase | None:
        return claim(view, players)

    def all_clear(self, view: GetawayView, seat: Seat, players: Players) -> Headline | None:
        return all_clear(view, seat, players)

    def sections(self, snapshot: Snapshot[GetawayView]) -> tuple[Section, ...]:
        return sections(snapshot.before, snapshot.players) + banter.sections(snapshot)

    def wording(self, snapshot: Snapshot[GetawayView], move: Move) -> Wording:
        return wording(snapshot, move)

    def lines(self, view: GetawayView, seat: Seat) -> tuple[Line, ...]:
        return talk.lines(view, seat)

    def props(self, snapshot: Snapshot[GetawayView]) -> Props:
        assert snapshot.prompt
        kind = snapshot.prompt.kind
        line = dict(banter.speeches(snapshot)).get(NEGOTIATOR) if kind == Step.DECLARE else None
        said = banter.said(snapshot, NEGOTIATOR, line).text if line else None
        return props(snapshot.view.table, kind)._replace(said=said)

    def beat(self, event: Event, snapshot: Snapshot[GetawayView]) -> Beat | None:
        return timing.beat(event, snapshot)

    def rest(self, event: Event, snapshot: Snapshot[GetawayView]) -> Rest:
        return timing.rest(event, snapshot)

    def intensity(self, table: Table) -> int:
        return music.intensity(table)

    def timed(self, decision: Decision) -> bool:
        return decision.kind == Step.DECLARE

    def alone_at_the_table(self, decision: Decision) -> bool:
        return decision.kind == Step.OFFER

    def undoable(self, snapshot: Snapshot[GetawayView], move: Move) -> bool:
        return timing.undoable(snapshot, move)
