"""The stages of training, in order. Each reads what the earlier ones wrote."""

from game.getaway.bots.position import CAMERA, FOOD, MONEY

from .descent import Descent
from .drills import Drills
from .lessons import Analysis, Rivalry

STAGES: dict[str, Descent | Drills | Analysis | Rivalry] = {
    "the criminal, with money as the tenth card": Descent((MONEY,), 240, (3e-3, 1e-4), (0.03, 0.003)),
    "the criminal, with the others": Descent(range(FOOD, CAMERA + 1), 200, (2e-3, 1e-4), (0.015, 0.004)),
    "the negotiator": Drills(3_072_000),
    "the analyst's critic and judge": Analysis(3_072_000),
    "the criminal that the exploiter starts from": Rivalry(1_024_000),
}
