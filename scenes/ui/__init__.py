"""Scene stack, layout, widgets, motion, text, art and sound. Knows no game."""
