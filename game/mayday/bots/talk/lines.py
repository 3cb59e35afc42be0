"""Turns a remark into the sentence that its speaker says."""

from collections.abc import Sequence

from assets.phrases import Phrase
from game.core.model import Remark, Stance
from game.mayday.bots.talk.defence import Occasion, Plea
from game.mayday.bots.talk.reasons import TURNS, Reason

_EITHER = (Reason.PROVEN, Reason.TWO_MARKS, Reason.MY_TILE, Reason.TILE, Reason.RIVAL, *TURNS)
_AGAINST = (
    Reason.DISPUTES_ME,
    Reason.DISPUTED,
    Reason.THREE_ALIKE,
    Reason.FRAMED_ME,
    Reason.FRAMED_CREW,
    Reason.PUNCHED_CREW,
    Reason.SHIELDED,
    Reason.WORST,
    Reason.UNSURE,
)
_FOR = (Reason.AGREES_WITH_ME, Reason.CONFIRMED, Reason.BACKED_CREW, Reason.BEST, Reason.LIKELY)

# The reasons for a remark on another player.
REASONS: dict[Stance, tuple[str, ...]] = {
    Stance.ACCUSE: tuple(map(str, _EITHER + _AGAINST)),
    Stance.VOUCH: tuple(map(str, _EITHER + _FOR)),
}
# The reasons for vouching for oneself.
DEFENCES = {f"{occasion}_{plea}": (occasion, plea) for occasion in Occasion for plea in Plea}

# The reasons and pleas whose line names a second player.
_CITING = {
    Reason.TILE,
    Reason.RIVAL,
    Reason.DISPUTED,
    Reason.THREE_ALIKE,
    Reason.FRAMED_CREW,
    Reason.PUNCHED_CREW,
    Reason.SHIELDED,
    Reason.CONFIRMED,
    Reason.BACKED_CREW,
    Reason.TURNED_BY_TILE,
    Reason.TURNED_BY_ENTRY,
    Reason.TURNED_BY_TALK,
    Plea.TILE,
    Plea.CONFIRMED,
    Plea.BACKED_CREW,
}


def line(remark: Remark, names: Sequence[str]) -> Phrase:
    """Word a remark. A record can be edited, so one that lacks what its reason needs is said plainly."""
    if remark.speaker == remark.target and remark.stance is Stance.VOUCH:
        occasion, plea = DEFENCES.get(remark.reason, (None, None))
        if plea and (cited := _cited(plea, remark, names)) is not None:
            return Phrase(f"talk.self.{occasion}", plea=Phrase(f"talk.plea.{plea}", **cited))
        return Phrase("talk.self.plain")
    target = names[remark.target - 1]
    if remark.reason in REASONS[remark.stance] and (cited := _cited(remark.reason, remark, names)) is not None:
        return Phrase(f"talk.{remark.stance}.{remark.reason}", target=target, **cited)
    return Phrase(f"talk.{remark.stance}.plain", target=target)


def _cited(reason: str, remark: Remark, names: Sequence[str]) -> dict[str, str] | None:
    """Return the values that the reason's line needs, or None if the remark lacks them."""
    if reason not in _CITING:
        return {}
    return {"about": names[remark.about - 1]} if remark.about and 1 <= remark.about <= len(names) else None
