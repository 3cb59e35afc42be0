"""Games of bots that several tests look into."""

from functools import cache
from itertools import islice
from pathlib import Path
from random import Random

from game.catalogue import GAMES
from game.core.arena import matches
from game.core.host import Host
from game.core.match import Match
from game.core.model import TABLE, Remark, Stance
from game.mayday.bots.talk.answers import Topic
from game.records import read_record
from tests.playing import begin

MAYDAY = GAMES["mayday"]
LEVELS = ("easy", "normal", "hard")
# A stored game in which Dev and Femi mark one card both ways, and neither says so.
CLASH = read_record((Path(__file__).parents[2] / "cases/clash.yaml").read_bytes(), "clash", GAMES).match


@cache
def games(crew, infiltrators, seats, count):
    return tuple(islice(matches(MAYDAY, (crew, infiltrators), seats, seed=seats), count))


def positions(match, talk=False):
    """Yield the match before each of its moves, with or without the talk so far."""
    position, asides = Match.begin(match.rules, match.setup), list(match.asides) if talk else []
    for made, move in enumerate(match.moves):
        for aside in [aside for at, aside in asides if at == made]:
            position = position.note(aside)
        yield position
        position = position.play(move)


def heckled(seats, seed, make_bot=MAYDAY.bot, levels=LEVELS):
    """Play a game of mixed levels in which seat 1 is a person, who speaks and asks at random, around the bots."""
    rng = Random(f"{seats}/{seed}")
    asking = Random(seed)
    match = begin("mayday", seats, seed=seed, bot_seed=seed)
    host = Host(match, {seat: make_bot(rng.choice(levels)) for seat in match.seats[1:]})
    person = MAYDAY.bot("normal")
    while decision := host.decision:
        for _ in range(2):
            if rng.random() < (0.4 if decision.debated else 0.03):
                holder = host.view(TABLE).table.holder
                host.say(Remark(1, rng.choice(list(Stance)), rng.choice([*match.seats, *[holder or 1] * 4])))
            elif decision.debated and asking.random() < 0.3:
                host.say(Remark.question(1, asking.choice(list(Topic)), asking.choice(match.seats[1:])))
            while remark := host.next_remark():
                host.say(remark)
        host.play(host.bot_move() if decision.seat > 1 else person.move(host.view(1), host.match.legal, rng))
    return host.match


def gang_of(match):
    return frozenset(seat for seat, row in enumerate(match.setup.chance["deal"], 1) if row.count("I") == 2)
