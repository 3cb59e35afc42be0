"""The parts that many screens share, in any game."""
