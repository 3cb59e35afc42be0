"""`hotseat puzzle`: a Mayday puzzle, as its seat knows it or, in JSON, with its record, answer and proof."""

import json
from datetime import date
from typing import Any

from assets.phrases import Phrase
from game.mayday.puzzles.generator import Puzzle, daily, generate
from game.mayday.text import puzzle as wording
from game.records.writer import FORMAT
from scenes.cli.console import say

_USUAL_LEVEL = 3


def print_puzzle(seed: int | None, level: int | None, language: str, as_json: bool) -> int:
    """With no seed it is today's, and at today's level unless one is given."""
    todays_seed, todays_level = daily(date.today())
    puzzle = generate(todays_seed, level or todays_level) if seed is None else generate(seed, level or _USUAL_LEVEL)
    if as_json:
        say(json.dumps(_as_data(puzzle, language)))
        return 0
    which = Phrase("mayday_puzzle.which", level=puzzle.level, seed=puzzle.seed)
    position = wording.position(puzzle.view.table, puzzle.match.players, puzzle.seat)
    lines = [Phrase("mayday_puzzle.title"), which, *position, Phrase("cli.puzzle.answer")]
    say("\n".join(line.say(language) for line in lines))
    return 0


def _as_data(puzzle: Puzzle, language: str) -> dict[str, Any]:
    match = puzzle.match
    table = puzzle.view.table
    record = {
        "format": FORMAT,
        "game": match.rules.id,
        "players": [{"name": player.name} for player in match.players],
        "options": match.setup.options,
        **match.setup.chance,
        "moves": [str(move) for move in match.moves],
    }
    steps = [wording.sentence(step, table, match.players).say(language) for step in puzzle.steps]
    return {"record": record, "seat": puzzle.seat, "answer": sorted(puzzle.answer), "steps": steps}
