"""Table talk. It is handed public facts only, so an infiltrator says just what an honest player would in that seat."""

from collections.abc import Sequence
from random import Random

from assets.phrases import Phrase
from game.core.model import Event, Remark, Seat, Stance
from game.mayday import events as ev
from game.mayday.bots.reasons import Case, Reason, cases
from game.mayday.deduction.odds import if_honest, trust
from game.mayday.deduction.reading import Reading
from game.mayday.view import Table

# For each reason: how telling it is, and whether its line names a second player.
_REASONS: dict[Stance, dict[Reason, tuple[float, bool]]] = {
    Stance.ACCUSE: {
        Reason.PROVEN: (8, False),
        Reason.DISPUTES_ME: (8, False),
        Reason.DISPUTED: (6, True),
        Reason.THREE_ALIKE: (6, True),
        Reason.FRAMED_ME: (6, False),
        Reason.FRAMED_CREW: (6, True),
        Reason.TWO_MARKS: (5, False),
        Reason.MY_TILE: (3, False),
        Reason.TILE: (2, True),
        Reason.PUNCHED_CREW: (1.5, True),
        Reason.SHIELDED: (1, True),
        Reason.RIVAL: (1, True),
        Reason.WORST: (1, False),
        Reason.UNSURE: (0.2, False),
    },
    Stance.VOUCH: {
        Reason.PROVEN: (8, False),
        Reason.TWO_MARKS: (5, False),
        Reason.AGREES_WITH_ME: (3, False),
        Reason.MY_TILE: (3, False),
        Reason.CONFIRMED: (2, True),
        Reason.TILE: (1.5, True),
        Reason.BACKED_CREW: (1, True),
        Reason.RIVAL: (1, True),
        Reason.BEST: (1, False),
        Reason.LIKELY: (0.2, False),
    },
}
REASONS: dict[Stance, tuple[str, ...]] = {stance: tuple(map(str, reasons)) for stance, reasons in _REASONS.items()}

_MOST_LINES = 3
_USUAL_LINES = 2.6


def line(remark: Remark, names: Sequence[str]) -> Phrase:
    """What the speaker says. A record can be edited, so a remark that lacks what its reason needs is said plainly."""
    target, reason = names[remark.target - 1], remark.reason
    if reason in REASONS[remark.stance]:
        if not _REASONS[remark.stance][Reason(reason)][1]:
            return Phrase(f"talk.{remark.stance}.{reason}", target=target)
        if remark.about is not None and 1 <= remark.about <= len(names):
            return Phrase(f"talk.{remark.stance}.{reason}", target=target, about=names[remark.about - 1])
    return Phrase(f"talk.{remark.stance}.plain", target=target)


def remark(speaker: Seat, table: Table, public: Sequence[Event], reading: Reading, rng: Random) -> Remark | None:
    earlier, now = _lines(public)
    if not _speaks(speaker, table, earlier, now, rng):
        return None
    trusted = trust(if_honest(reading.odds, speaker), table.seats)
    options = [
        case
        for case in cases(speaker, table, reading.race, trusted, reading.belief.odds)
        if not any(said.reason == case.reason and said.stance is case.stance for said in now)
    ]
    fresh = [case for case in options if not any(_repeats(speaker, case, said) for said in earlier)]
    # Only the opening line of a debate is worth a repeat.
    if not (options := fresh or ([] if now else options)):
        return None
    weights = [_REASONS[case.stance][case.reason][0] * _relevance(case, reading, trusted, now) for case in options]
    stance, target, reason, about = rng.choices(options, weights)[0]
    return Remark(speaker, stance, target, str(reason), about)


def _lines(public: Sequence[Event]) -> tuple[list[Remark], list[Remark]]:
    """What bots said in earlier debates, and in this one."""
    earlier: list[Remark] = []
    now: list[Remark] = []
    for event in public:
        if isinstance(event, Remark) and event.reason:
            now.append(event)
        elif isinstance(event, ev.Tallied | ev.Entered):
            earlier, now = earlier + now, []
    return earlier, now


def _speaks(speaker: Seat, table: Table, earlier: list[Remark], now: list[Remark], rng: Random) -> bool:
    # Bots are asked in seat order, and know one another only by having spoken. The last one known never leaves silence.
    if not now and not any(said.speaker > speaker for said in earlier):
        return True
    return len(now) < _MOST_LINES and rng.random() < (_USUAL_LINES - len(now)) / (table.size - speaker + 1)


def _repeats(speaker: Seat, case: Case, said: Remark) -> bool:
    personal = case.reason in (Reason.MY_TILE, Reason.DISPUTES_ME, Reason.FRAMED_ME, Reason.AGREES_WITH_ME)
    return case == (said.stance, said.target, said.reason, said.about) and (said.speaker == speaker or not personal)


def _relevance(case: Case, reading: Reading, trusted: dict[Seat, float], now: list[Remark]) -> float:
    if race := reading.race:
        relevance = 12.0 if case.target == race.holder else 1.0 if case.target in race.rivals else 0.2
    else:
        chance = trusted[case.target]
        relevance = 0.01 + (2 * chance**4 if case.stance is Stance.VOUCH else (1 - chance) ** 2)
    return relevance * 0.2 ** sum(said.target == case.target and said.stance is case.stance for said in now)
