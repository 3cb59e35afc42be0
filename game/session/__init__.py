"""A match from deal to debrief, and every screen in words. No pygame."""
