"""What the game draws in dialogs and menus."""
