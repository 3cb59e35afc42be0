"""The game's part of the review: habits, and how suspect each player looked."""

from collections.abc import Iterator, Mapping, Sequence

from assets.phrases import Phrase
from game.core.model import Event, Move, Seat
from game.mayday import events as ev
from game.mayday.analyst import suspicion
from game.mayday.pieces import TRIALS, Phase, Team, Vote
from game.mayday.text import words
from game.mayday.view import MaydayView, Step, Table
from game.session.coaching import percent
from game.session.game_review import Curve, GameReview, IdeaText, Moment
from game.session.habits import Habit
from game.session.log import Players

Suspicion = Mapping[Seat, float]


def _lies(view: MaydayView, move: Move) -> bool:
    look = view.table.look
    assert look and look.position
    return move.words[0] != view.known.face(look.target, look.position)


def _votes(key: str, vote: Vote, voter: Team, holder: Team | None) -> Habit:
    """Make the habit of a voter of that team, about a holder whom they know to be of `holder`'s, if that is given."""

    def shown_by(view: MaydayView, move: Move) -> bool:
        assert isinstance(view.viewer, int) and view.table.holder
        known = view.known.team
        return known(view.viewer) is voter and holder in (None, known(view.table.holder)) and move.words[0] == vote

    return Habit(Phrase(f"mayday_review.habit.{key}"), Step.VOTE, shown_by)


class MaydayReview(GameReview):
    habits = (
        _votes("punches", Vote.PUNCH, Team.HONEST, None),
        _votes("protects_partner", Vote.PROTECT, Team.INFILTRATOR, Team.INFILTRATOR),
        _votes("punches_honest", Vote.PUNCH, Team.INFILTRATOR, Team.HONEST),
        Habit(Phrase("mayday_review.habit.lies"), Step.CLAIM, _lies),
    )
    chart = Phrase("mayday_review.chart"), Phrase("mayday_review.caption")

    def occasion(self, view: MaydayView, players: Players) -> Phrase:
        table = view.table
        if table.phase is Phase.NEIGHBOURS:
            return Phrase("mayday_review.occasion.neighbours")
        if table.phase is Phase.COCKPIT:
            return Phrase("mayday_review.occasion.cockpit", place=len(table.cockpit) + 1)
        assert table.holder
        name = words.name(players, table.holder)
        return Phrase("mayday_review.occasion.trial", name=name, phase=TRIALS.index(table.phase) + 1)

    def idea(self, idea: str) -> IdeaText:
        title, *paragraphs = (Phrase(f"mayday_ideas.{idea}.{part}") for part in ("title", "what", "how"))
        return IdeaText(title, tuple(paragraphs))

    def curves(self, hindsight: MaydayView, table_views: Sequence[MaydayView], players: Players) -> list[Curve]:
        points = [view for view in table_views if isinstance(view.events[-1], ev.Dealt | ev.Claimed | ev.Tallied)]
        looks = [suspicion(view) for view in points]
        weighed: dict[Seat, list[tuple[float, Moment]]] = {seat: [] for seat in hindsight.table.seats}
        for point in range(1, len(points)):
            event = points[point].events[-1]
            before = looks[point - 1]
            after = looks[point]
            for seat, moved, text in _deeds(event, before, after, hindsight.table, players):
                change = {"before": percent(before[moved]), "after": percent(after[moved])}
                effect = Phrase("mayday_review.effect", name=players[moved - 1].name, **change)
                weighed[seat].append((abs(after[moved] - before[moved]), Moment(event, point, text, effect)))
        return [
            Curve(
                seat,
                tuple(look[seat] for look in looks),
                float(hindsight.known.team(seat) is Team.INFILTRATOR),
                max(moments, key=lambda pair: pair[0])[1] if moments else None,
            )
            for seat, moments in weighed.items()
        ]


def _deeds(
    event: Event, before: Suspicion, after: Suspicion, table: Table, players: Players
) -> Iterator[tuple[Seat, Seat, Phrase]]:
    """Yield who acted in an event, whose standing that moved, and the deed in words.

    A tile is weighed by whomever it moved most. Votes turn over together, so each is weighed by its own voter.
    """
    if isinstance(event, ev.Claimed):
        tile = event.tile
        card = words.card(table, players, tile.target, tile.position)
        moved = max(after, key=lambda seat: abs(after[seat] - before[seat]))
        yield tile.looker, moved, Phrase("mayday_review.tile", card=card, face=words.team(tile.claim))
    elif isinstance(event, ev.Tallied):
        for voter, vote in event.votes:
            yield voter, voter, Phrase(f"mayday_review.{vote}", name=players[event.holder - 1].name)
