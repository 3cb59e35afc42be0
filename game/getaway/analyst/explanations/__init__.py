"""Says in one sentence why a move is good, or better than the one played, from the mover's view alone."""
