"""The game's pieces. Each fills the box that it is given, so it can be shown at any size."""
