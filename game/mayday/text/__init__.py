"""The game in words and timings, without pygame."""
