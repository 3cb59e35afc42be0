"""The command line. It imports pygame only when it must draw."""
