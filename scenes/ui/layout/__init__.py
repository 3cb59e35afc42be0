"""A screen as a tree: it says what is there and what belongs together, and the layout says where."""
