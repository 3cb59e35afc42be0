"""Trains the hard Money and a Car bot by self-play. Needs numpy, which the app itself does not."""

import os

# The sums must be made in one order for a seed to give the same weights twice.
os.environ["OPENBLAS_NUM_THREADS"] = "1"
