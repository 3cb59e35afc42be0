"""The coach's ideas: which one a move teaches, and the position that illustrates each."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache, reduce
from typing import Any, NamedTuple

from assets import read_yaml
from assets.phrases import Phrase
from game.core.analyst import Analyst
from game.core.match import AnyView
from game.core.model import Move, View
from game.core.review import Choosing, good_moves
from game.core.rules import AnyRules


class Advice(NamedTuple):
    why: Phrase
    idea: str | None = None
    worse: Move | None = None  # The move that the better one is set against.


class Example(NamedTuple):
    """A position, and a `fault` in it that the idea explains."""

    seats: int
    options: dict[str, Any]
    chance: dict[str, Any]
    moves: tuple[Move, ...]
    fault: Choosing
    better: Move


def advise(analyst: Analyst, view: AnyView, played: Move | None, best: Move, names: Sequence[str]) -> Advice:
    """Say why `best` is better than `played` or, for a hint (None), why it is good."""
    if played and played != best:
        return _compared(analyst, view, played, best, names=names)
    found = analyst.evaluate(view, analyst.rules.legal(view.table, view.known))
    chance = next(each.chance for each in found if each.move == best)
    good = good_moves(found)
    # A hint teaches the idea that the most is at stake on, and shows it on the costliest move that goes against it.
    by_idea = defaultdict[str, list[tuple[float, Advice]]](list)
    for each in found:
        if each.chance < chance and each not in good:
            advice = _compared(analyst, view, each.move, best, names=names)
            if advice.idea:
                by_idea[advice.idea].append((chance - each.chance, advice))
    if not by_idea:
        return Advice(analyst.plain_reason(view, None, best, names))
    weightiest = max(by_idea.values(), key=lambda cases: sum(loss for loss, _ in cases))
    return max(weightiest, key=lambda case: case[0])[1]


def _compared(analyst: Analyst, view: AnyView, worse: Move, better: Move, names: Sequence[str]) -> Advice:
    for idea, why in analyst.ideas_behind(view, worse, better, names):
        return Advice(why, idea, worse)
    return Advice(analyst.plain_reason(view, worse, better, names), worse=worse)


@cache
def examples(rules: AnyRules) -> dict[str, Example]:
    """Give a position for each of a game's ideas, in the order in which they are taught."""
    return {idea: _example(rules, entry) for idea, entry in read_yaml(f"ideas/{rules.id}.yaml").items()}


def _example(rules: AnyRules, entry: dict[str, Any]) -> Example:
    seats = entry["seats"]
    options = rules.read_options(entry["options"], seats)
    chance = {key: entry[key] for key in rules.chance_keys}
    moves = tuple(map(rules.parse, entry["moves"].split(",")))
    state, events = rules.start(seats, options, chance)
    for move in moves:
        state, more = rules.apply(state, move)
        events += more
    seat = state.table.decision.seat
    view = reduce(View.after, events, rules.blank_view(seats, options, seat))
    legal = rules.legal(view.table, view.known)
    fault = Choosing(len(moves) + 1, seat, view, legal=legal, played=rules.parse(entry["played"]))
    return Example(seats, options, chance, moves=moves, fault=fault, better=rules.parse(entry["better"]))
