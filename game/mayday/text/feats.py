"""The prizes of a night of Maydays, and the moments that count towards them."""

from collections.abc import Iterator

from assets.phrases import Phrase
from game.core.model import Seat
from game.mayday import events as ev
from game.mayday.pieces import Status, Team, Tile, Vote
from game.mayday.text import words
from game.mayday.text.log import is_false
from game.mayday.text.unmasking import SEQUELS, Unmasked, sequel_of
from game.mayday.view import MaydayView
from game.session.feats import Feat, Prize, Token
from game.session.log import Players


def _phrase(key: str, /, **values: object) -> Phrase:
    return Phrase(f"mayday_awards.{key}", **values)


def _prize(name: str, *, icon: str, mood: str) -> Prize:
    return Prize(_phrase(f"{name}.title"), _phrase(f"{name}.reason"), icon=f"icon/{icon}", mood=mood)


def _tallied(name: str, *, icon: str, mood: str) -> Prize:
    return _prize(name, icon=icon, mood=mood)._replace(tally=lambda count: _phrase(f"{name}.tally", count=count))


PUNCHED = _tallied("punched", icon="burst", mood="hurt")
OPEN_DOOR = _prize("open_door", icon="warning", mood="sheepish")
SAFE_HANDS = _tallied("safe_hands", icon="shield", mood="glad")
DISGUISE = _prize("disguise", icon="cap", mood="smug")
READ = _prize("read", icon="eye", mood="glad")
LIE = _prize("lie", icon="mask", mood="smug")
PRIZES = (PUNCHED, OPEN_DOOR, SAFE_HANDS, DISGUISE, READ, LIE)

_RANKS = {status: Phrase(f"mayday.status.{status}") for status in (Status.DOUBT, Status.RELIABLE, Status.CAPTAIN)}


def feats(view: MaydayView, players: Players) -> Iterator[Feat]:
    inside = 0
    for event in view.events:
        match event:
            case ev.Claimed(tile) if is_false(tile, view.known):
                yield _lie(view, players, tile)
            case ev.Tallied() if _honest(view, event.holder):
                yield from _wrong_punches(view, event)
            case ev.Tallied():
                yield from _reads(view, players, event)
            case ev.Promoted(seats, status, unopposed=False):
                yield from (_trusted(view, seat, status) for seat in seats if not _honest(view, seat))
            case ev.Admitted(seat, int(by)):
                inside += 1
                yield from _admission(view, players, seat=seat, by=by, inside=inside)


def _honest(view: MaydayView, seat: Seat) -> bool:
    return view.known.team(seat) is Team.HONEST


def _role(view: MaydayView, seat: Seat) -> Token:
    team = Team.HONEST if _honest(view, seat) else Team.INFILTRATOR
    return Token(f"mayday/id-{team}", words.team(team))


def _punches(tally: ev.Tallied) -> Token:
    return Token("mayday/vote-punch", _phrase("votes", votes=tally.count(Vote.PUNCH), voters=len(tally.votes)))


def _lie(view: MaydayView, players: Players, tile: Tile) -> Feat:
    """Weigh a lie by what followed it, and then by the true tiles that it stood against."""
    sequel = sequel_of(view, tile)
    against = sum(other.claim is not tile.claim for other in view.table.tiles_on(tile.target, tile.position))
    seen = view.known.face(tile.target, tile.position)
    return Feat(
        LIE,
        tile.looker,
        weight=(SEQUELS.index(sequel), against),
        story=Unmasked(tile.looker, tile, sequel).story(players),
        tokens=(Token(f"mayday/id-{seen}", _phrase("saw")), Token(f"mayday/tile-{tile.claim}", _phrase("said"))),
        foil=tile.target,
        foil_mood="smug" if tile.claim is Team.HONEST else "shocked",
    )


def _wrong_punches(view: MaydayView, tally: ev.Tallied) -> Iterator[Feat]:
    if punches := tally.count(Vote.PUNCH):
        yield Feat(
            PUNCHED,
            tally.holder,
            weight=(punches,),
            story=_phrase("punched.story", votes=punches, voters=len(tally.votes)),
            tokens=(_role(view, tally.holder), _punches(tally)),
            points=punches,
        )


def _reads(view: MaydayView, players: Players, tally: ev.Tallied) -> Iterator[Feat]:
    """Find the honest players who punched an infiltrator by whom other honest players were taken in."""
    crew = [(voter, vote) for voter, vote in tally.votes if _honest(view, voter)]
    fooled = sum(vote is Vote.PROTECT for _, vote in crew)
    for voter, vote in crew:
        if fooled and vote is Vote.PUNCH:
            yield Feat(
                READ,
                voter,
                weight=(fooled, -tally.count(Vote.PUNCH)),
                story=_phrase("read.story", name=words.name(players, tally.holder), count=fooled),
                tokens=(_punches(tally), _role(view, tally.holder)),
                foil=tally.holder,
                foil_mood="shocked",
            )


def _trusted(view: MaydayView, seat: Seat, status: Status) -> Feat:
    return Feat(
        DISGUISE,
        seat,
        weight=(list(_RANKS).index(status),),
        story=_phrase("disguise.voted", status=_RANKS[status]),
        tokens=(_role(view, seat), Token(f"mayday/status-{status}", _phrase("voted"))),
    )


def _admission(view: MaydayView, players: Players, *, seat: Seat, by: Seat, inside: int) -> Iterator[Feat]:
    """Weigh a choice at the door by how late it came, since each leaves fewer honest players to choose from."""
    name = words.name(players, seat)
    key = Token("mayday/status-access", _phrase("let_in"))
    at_door = Feat(
        SAFE_HANDS,
        by,
        weight=(inside,),
        story=_phrase("safe_hands.story", name=name),
        tokens=(key, _role(view, seat)),
        foil=seat,
        foil_mood="glad",
    )
    if _honest(view, seat):
        yield at_door
        return
    yield at_door._replace(prize=OPEN_DOOR, story=_phrase("open_door.story", name=name), foil_mood="smug")
    yield Feat(
        DISGUISE,
        seat,
        weight=(len(_RANKS),),
        story=_phrase("disguise.let_in", name=words.name(players, by)),
        tokens=(_role(view, seat), key),
        foil=by,
        foil_mood="shocked",
    )
