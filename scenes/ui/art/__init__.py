"""From SVG and shapes to cached sprites, and from sprites to the window."""
