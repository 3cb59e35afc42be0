"""Trains the hard bot and the analyst of Money and a Car. Needs numpy and a C compiler, which the app does not."""

import os

# The sums must be made in one order for a seed to give the same weights twice.
os.environ["OPENBLAS_NUM_THREADS"] = "1"
