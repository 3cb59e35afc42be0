"""The debrief: a closed match replayed with its secrets shown."""
