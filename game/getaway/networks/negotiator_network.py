"""Loads and runs the hard negotiator's network, and the analyst's, which have its shape: two rectified layers."""

from array import array
from collections.abc import Callable, Sequence
from functools import cache
from operator import mul

from game.getaway.networks.negotiator_inputs import INPUTS, OFFER, OFFER_BLOCK, OUTBURST
from game.getaway.networks.weight_files import read_file, unpack_counted

# A policy for each side, though the hard criminal plays by those of criminal_network.py. The critic values moves
# knowing the hand, with a block of offers for each answer to them. The judge values the criminal's moves without it.
OUTPUTS = {
    "negotiator": OFFER + OFFER_BLOCK,
    "criminal": OFFER + OFFER_BLOCK,
    "critic": OFFER + (OUTBURST + 1) * OFFER_BLOCK,
    "judge": OFFER,
}


class NegotiatorNetwork:
    """`weights` has a row for each input of each layer in turn. The last two layers end with a row of biases."""

    def __init__(self, first: int, second: int, outputs: int, weights: "array[float]") -> None:
        at_second = INPUTS * first
        at_output = at_second + (first + 1) * second
        self._rows = [weights[at : at + first] for at in range(0, at_second, first)]
        self._units = [weights[at_second + unit : at_output : second] for unit in range(second)]
        self._outputs = [weights[at_output + output :: outputs] for output in range(outputs)]

    def run(self, inputs: Sequence[int]) -> Callable[[int], float]:
        """Run the hidden layers on the inputs that are on. Return a function that computes any one output."""
        first = [*(max(0.0, sum(column)) for column in zip(*(self._rows[at] for at in inputs), strict=True)), 1.0]
        second = [*(max(0.0, sum(map(mul, unit, first))) for unit in self._units), 1.0]
        return cache(lambda output: sum(map(mul, self._outputs[output], second)))


@cache
def load(name: str) -> NegotiatorNetwork:
    """Load one of the shipped networks."""
    first, second, weights = unpack(name, read_file(name))
    return NegotiatorNetwork(first, second, outputs=OUTPUTS[name], weights=weights)


def unpack(name: str, data: bytes) -> tuple[int, int, "array[float]"]:
    """Read a network's file: the widths of its layers, and its weights."""
    return unpack_counted(
        name, data, lambda first, second: INPUTS * first + (first + 1) * second + (second + 1) * OUTPUTS[name]
    )
