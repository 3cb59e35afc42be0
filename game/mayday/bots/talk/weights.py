"""How telling each reason and plea is. A line is drawn with odds in proportion."""

from game.mayday.bots.talk.defence import Plea
from game.mayday.bots.talk.reasons import Reason

REASON_WEIGHTS = {
    Reason.STILL: 12,
    Reason.PROVEN: 8,
    Reason.BROKE_WORD: 8,
    Reason.BACKED_LIAR: 8,
    Reason.DISPUTED: 6,
    Reason.THREE_ALIKE: 6,
    Reason.FRAMED_ME: 6,
    Reason.FRAMED_CREW: 6,
    Reason.TWO_MARKS: 5,
    Reason.ACCUSED_ME: 4,
    Reason.MY_TILE: 3,
    Reason.AGREES_WITH_ME: 3,
    Reason.TILE: 2,
    Reason.PUNCHED_CREW: 1.5,
    Reason.SHIELDED: 1,
    Reason.RIVAL: 1,
    Reason.WORST: 1,
    Reason.BEST: 1,
    Reason.UNSURE: 0.2,
    Reason.LIKELY: 0.2,
}
PLEA_WEIGHTS = {
    Plea.AGAIN: 30,
    Plea.PROVEN: 20,
    Plea.INSIDE: 20,
    Plea.TWO_MARKS: 8,
    Plea.FRAMED: 6,
    Plea.NO_MARK: 3,
    Plea.ONE_MARK: 3,
    Plea.DENIAL: 2,
    Plea.CONFIRMED: 2,
    Plea.BACKED_CREW: 2,
    Plea.TILE: 1,
    Plea.MY_WORD: 0.2,
}
