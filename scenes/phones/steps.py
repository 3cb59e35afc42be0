"""A prompt as ready-made steps, so that the page only walks them."""

from collections.abc import Mapping

from game.core.model import Mode, Move
from game.core.prompts import Prompt
from game.session.description import Wording
from game.session.move_picker import MovePicker, Words, words_of
from scenes.phones.exchange import Data


def steps(prompt: Prompt, wordings: Mapping[Move, Wording]) -> Data:
    """Give the first step. Each of its choices has either the `next` step, or the `move` that it completes."""
    picker = MovePicker(prompt)
    # A secret choice looks the same whatever is barred, since a neighbour can see a dimmed piece from afar.
    shows_barred = prompt.mode is Mode.PUBLIC

    def step(moves: list[Move], depth: int) -> Data:
        branches: dict[Words, list[Move]] = {}
        for move in moves:
            branches.setdefault(_words_so_far(move, wordings[move], depth), []).append(move)
        first = wordings[moves[0]].picks[depth]
        choices = [choice(words, branch, depth) for words, branch in branches.items()]
        return {"question": first.question, "piece": first.piece, "choices": choices}

    def choice(words: Words, moves: list[Move], depth: int) -> Data:
        picks = wordings[moves[0]].picks
        pick = picks[depth]
        barred = picker.why_not(words) if shows_barred else None
        complete = depth == len(picks) - 1
        data = {
            "key": words[-1],
            "label": pick.label,
            "art": pick.art,
            "piece": pick.piece,
            "held": pick.held,
            "covers": pick.covers,
            "band": pick.band and pick.band._asdict(),
            "barred": barred,
            "move": str(moves[0]) if complete else None,
            "next": None if complete or barred else step(moves, depth + 1),
        }
        return {name: value for name, value in data.items() if value}

    return step(list(wordings), 0)


def _words_so_far(move: Move, wording: Wording, depth: int) -> Words:
    """Give the words that are settled by the pick at that depth. Each later pick settles one more."""
    words = words_of(move)
    later = len(wording.picks) - 1 - depth
    return words[: len(words) - later]
