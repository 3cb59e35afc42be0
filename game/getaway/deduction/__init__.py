"""What can be worked out from a view: `worlds` exactly, for the screens, and `reading` quickly, for the bots."""
