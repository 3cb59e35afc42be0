"""Renders the scores to assets/music: see docs/contributing/music.md."""
