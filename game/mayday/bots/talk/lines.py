"""Turns a remark into the sentence that its speaker says, in the voice that goes with their portrait."""

from collections.abc import Sequence
from typing import NamedTuple

from assets.phrases import Phrase
from game.core.model import Remark, Stance
from game.core.setup import Player
from game.mayday.bots.talk.answers import NO_LOOK, NO_VOTE, SHRUG, Motive, Topic
from game.mayday.bots.talk.defence import DEFENCES, Occasion, Plea
from game.mayday.bots.talk.reasons import CLASHES, TURNS, Reason
from game.mayday.pieces import Team, Vote


class Line(NamedTuple):
    """Where a reason's words are. A `voiced` line is in talk_voices.yaml, and any other in talk.yaml."""

    group: str
    name: str
    cites: bool = False  # It names the player in the remark's `about`.
    voiced: bool = True
    face: Team | None = None
    vote: Vote | None = None


_EITHER = (Reason.PROVEN, Reason.TWO_MARKS, Reason.MY_TILE, Reason.DESPITE, Reason.TILE, Reason.RIVAL)
_AGAINST = (
    Reason.STILL,
    Reason.DISPUTED,
    Reason.THREE_ALIKE,
    Reason.FRAMED_ME,
    Reason.FRAMED_CREW,
    Reason.PUNCHED_CREW,
    Reason.SHIELDED,
    Reason.ACCUSED_ME,
    Reason.BROKE_WORD,
    Reason.BACKED_LIAR,
    Reason.WORST,
    Reason.UNSURE,
)
_FOR = (Reason.AGREES_WITH_ME, Reason.BEST, Reason.LIKELY)
# The reasons and pleas whose line names a second player.
_CITING = {
    Reason.TILE,
    Reason.RIVAL,
    Reason.DISPUTED,
    Reason.THREE_ALIKE,
    Reason.FRAMED_CREW,
    Reason.PUNCHED_CREW,
    Reason.SHIELDED,
    Reason.BROKE_WORD,
    Reason.BACKED_LIAR,
    Reason.TURNED_BY_TILE,
    Reason.TURNED_BY_ENTRY,
    Reason.TURNED_BY_TALK,
    Plea.TILE,
    Plea.CONFIRMED,
    Plea.BACKED_CREW,
    Plea.DENIAL,
    Plea.AGAIN,
    Plea.STAND_BY,
    Plea.GRATEFUL,
}


def _on_another(stance: Stance, reasons: Sequence[Reason]) -> dict[str, Line]:
    return {
        **{reason: Line(stance, reason, reason in _CITING) for reason in (*_EITHER, *reasons)},
        **{reason: Line(stance, "turned", reason in _CITING) for reason in TURNS},
        Reason.GESTURE: Line("gesture", stance, voiced=False),
    }


# The line for each reason of a remark on another player.
REASONS: dict[Stance, dict[str, Line]] = {
    Stance.ACCUSE: {
        **_on_another(Stance.ACCUSE, _AGAINST),
        **{reason: Line("accuse", "clash", cites=True, face=face) for face, reason in CLASHES.items()},
        "disputes_me": Line("accuse", "disputes_me", voiced=False),  # Only stored records have this one.
    },
    Stance.VOUCH: {
        **_on_another(Stance.VOUCH, _FOR),
        # Only stored records have these.
        **{reason: Line("vouch", reason, cites=True, voiced=False) for reason in ("confirmed", "backed_crew")},
    },
}
# The line for each reason of a remark that takes no side on anyone else.
NEUTRAL: dict[str, Line] = {
    **{reason: Line("plea", plea, plea in _CITING) for reason, (_, plea) in DEFENCES.items()},
    **{f"{occasion}_{Plea.GESTURE}": Line("gesture", occasion, voiced=False) for occasion in Occasion},
    **{f"ask_{topic}": Line("ask", topic, cites=True, voiced=False) for topic in Topic},
    **{f"saw_{face}": Line("answer", "saw", cites=True, face=face) for face in Team},
    **{f"taps_{face}": Line("gesture", "taps", cites=True, voiced=False, face=face) for face in Team},
    **{f"{vote}_{motive}": Line("why", motive, cites=True, vote=vote) for vote in Vote for motive in Motive},
    **{reason: Line("answer", reason) for reason in (NO_LOOK, NO_VOTE)},
    SHRUG: Line("gesture", SHRUG, voiced=False),
}


def line(remark: Remark, players: Sequence[Player]) -> Phrase:
    """Word a remark. A record can be edited, so one that lacks what its reason needs is said plainly."""
    for_self = remark.speaker == remark.target and remark.stance is Stance.VOUCH
    found = (NEUTRAL if for_self else REASONS[remark.stance]).get(remark.reason)
    target = players[remark.target - 1].name
    about = players[remark.about - 1].name if remark.about and 1 <= remark.about <= len(players) else None
    if not found or (found.cites and about is None):
        return Phrase("talk.self.plain") if for_self else Phrase(f"talk.{remark.stance}.plain", target=target)
    values: dict[str, object] = {"target": target, "about": about}
    if found.face:
        values["face"] = Phrase(f"mayday.team.{found.face}")
    if found.vote:
        values["vote"] = Phrase(f"mayday.vote.{found.vote}")
    if remark.reason in TURNS:
        values["cause"] = Phrase(f"talk.cause.{remark.reason}", about=about)
    if not found.voiced:
        return Phrase(f"talk.{found.group}.{found.name}", **values)
    said = Phrase(f"talk_voices.{found.group}.{found.name}.{players[remark.speaker - 1].portrait}", **values)
    thanks = remark.reason.startswith(Occasion.THANKS) and found.name != Plea.GRATEFUL
    return Phrase("talk.self.thanks", plea=said) if thanks else said
