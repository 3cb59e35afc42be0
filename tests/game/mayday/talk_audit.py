"""Checks on the talk of finished games, shared by the tests and the benchmark."""

from collections import Counter, defaultdict
from dataclasses import replace
from itertools import permutations
from math import exp
from random import Random

from game.core.model import TABLE, Remark, Stance
from game.mayday import events as ev
from game.mayday.bots.reasoner import Reasoner
from game.mayday.bots.talk.answers import Topic
from game.mayday.bots.talk.lines import line
from game.mayday.pieces import Team, Vote
from tests.game.mayday.bot_games import gang_of

ON_A_TILE = ("tile", "trial_tile", "accused_tile")
FAULTS = ("vouched for its liar", "accepted its liar's tile", "said twice")


def audit(match):
    """Count the bots' votes and admissions that `kept` or `broke` their words, by team.

    A word stands until its speaker next votes or admits. Reversing it, or backing another player at the door, breaks it
    unless the new line says what changed. This goes by the public events alone, and shares no code with the bots.
    """
    gang, counts = gang_of(match), Counter()
    standing, at_ballot = defaultdict(dict), {}
    view = match.blank_view(TABLE)

    def judge(seat, kept):
        counts["infiltrator" if seat in gang else "honest", "kept" if kept else "broke"] += 1

    def backed(seat):
        vouched = [other for other, stance in standing[seat].items() if stance is Stance.VOUCH]
        return [other for other in vouched if other not in view.table.cockpit][-1:]

    for _, event in match.events(TABLE):
        match event:
            case Remark(speaker, stance, target, reason) if reason and speaker != target:
                at_door = view.table.decision[:2] == (speaker, "admit")
                switched = at_door and stance is Stance.VOUCH and backed(speaker) not in ([], [target])
                if standing[speaker].pop(target, stance) is not stance or switched:
                    judge(speaker, reason.startswith(("turned_by", "clash")))
                standing[speaker][target] = stance
            case ev.VoteCast(voter):
                at_ballot[voter] = standing.pop(voter, {})
            case ev.Tallied(_, holder, votes):
                for voter, vote in votes:
                    if stance := at_ballot[voter].get(holder):
                        judge(voter, (stance is Stance.VOUCH) is (vote is Vote.PROTECT))
            case ev.Admitted(seat, by) if by and standing[by]:
                judge(by, backed(by) in ([], [seat]) and standing.pop(by).get(seat) is not Stance.ACCUSE)
        view = view.after(event)
    return counts


def arguments(match):
    """Count how well the bots argue. Like `audit`, it goes by the public events and shares no code with the bots."""
    gang, counts, players = gang_of(match), Counter(), match.setup.players
    bots = {seat for seat in match.seats if seat > 1 or players[0].bot}
    liars, owed, sentences, charges = defaultdict(set), set(), Counter(), defaultdict(set)
    view = match.blank_view(TABLE)
    for _, event in match.events(TABLE):
        match event:
            case ev.Claimed(tile):
                for other in view.table.tiles_on(tile.target, tile.position):
                    if other.claim is not tile.claim:
                        for one, two in permutations((tile.looker, other.looker)):
                            liars[one].add(two)
                            owed |= {(one, two)} if one in bots else set()
            case ev.VoteCast() | ev.Admitted():
                counts["clash", "let pass"] += len(owed)
                owed.clear()
            case Remark(speaker, stance, target, reason, about) if speaker in bots:
                named = target if reason.startswith("clash") else about if reason.endswith("stand_by") else None
                counts["clash", "called out"] += (speaker, named) in owed
                owed.discard((speaker, named))
                relied_on = about if reason.endswith(("confirmed", "disputed")) or reason in ON_A_TILE else None
                counts["vouched for its liar"] += stance is Stance.VOUCH and target in liars[speaker]
                counts["accepted its liar's tile"] += relied_on in liars[speaker]
                said = line(event, players)
                counts["gestures" if said.key.startswith("talk.gesture") else "sentences"] += 1
                sentences[said] += not said.key.startswith("talk.gesture")
                counts["accusations"] += stance is Stance.ACCUSE
                if stance is Stance.ACCUSE and speaker in gang:
                    charges[speaker, target].add(reason)
        view = view.after(event)
    counts["said twice"] = sum(count - 1 for count in sentences.values() if count)
    counts["games with a case against an honest player"] = any(
        target not in gang and len(reasons) > 1 for (_, target), reasons in charges.items()
    )
    counts["games with an ally accused"] = any(target in gang for _, target in charges)
    return +counts


class Nervous(Reasoner):
    """A planted tell: as an infiltrator it swallows a third of its lines."""

    def remark(self, view, rng):
        nervous = view.known.team(view.viewer) is Team.INFILTRATOR and rng.random() < 1 / 3
        return None if nervous else super().remark(view, rng)


def transcripts(match, bot):
    """For each infiltrator, the manner of what `bot` says in that seat, and of what it says there if told it is honest.

    Both face the same table with dice of their own. So what the tiles say of the seat is held equal, and only the
    manner is left to tell them apart.
    """
    for seat in sorted(gang_of(match)):
        briefing = ev.Briefed(tuple(Team.HONEST if other == seat else None for other in match.seats))
        view, rng = match.blank_view(seat), Random(f"{match.setup.bot_seed}/{seat}")
        honest = view.after(replace(briefing, audience=frozenset([seat])))
        pair = Counter(), Counter()
        for _, event in match.events(seat):
            view = view.after(event)
            honest = honest if isinstance(event, ev.Briefed) else honest.after(event)
            for manner, seen in zip(pair, (view, honest), strict=True):
                if isinstance(event, ev.Claimed) and view.table.decision and view.table.decision.debated:
                    manner.update(features("opening", bot.reconsider(seen, rng), view.table))
                    manner.update(features("remark", bot.remark(seen, rng), view.table))
                elif isinstance(event, ev.Tallied) and view.table.decision:
                    for topic in Topic:
                        question = Remark.question(seat % view.table.size + 1, topic, seat)
                        manner.update(features(topic, bot.reply(seen, question, rng), view.table))
                elif isinstance(event, Remark) and event.target == seat != event.speaker:
                    manner.update(features("reply", bot.reply(seen, event, rng), view.table))
        yield pair


def features(occasion, remark, table):
    if not remark:
        return [f"{occasion} silent"]
    whom = "self" if remark.target == remark.speaker else "holder" if remark.target == table.holder else "other"
    return [f"{occasion} {remark.stance} {whom}", f"{remark.stance} {remark.reason}", f"cites {bool(remark.about)}"]


def accuracy(training, held_out):
    """Train a logistic regression to pick the infiltrator's transcript from a pair. Return the share it gets right."""
    weights, rng = defaultdict(float), Random(0)

    def score(pair):
        return sum(weights[name] * (pair[0][name] - pair[1][name]) for name in sorted(pair[0] | pair[1]))

    for epoch in range(1, 6):
        for pair in rng.sample(training, len(training)):
            error = 1 / (1 + exp(min(30, score(pair))))
            for name in pair[0] | pair[1]:
                weights[name] += 0.03 / epoch * error * (pair[0][name] - pair[1][name])
    return sum(1 if score(pair) > 0 else 0.5 if score(pair) == 0 else 0 for pair in held_out) / len(held_out)
