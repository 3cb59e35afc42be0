bad_settings: The settings file has a problem
settings_unsaved: Settings could not be saved
settings_cause: "They apply until you close Hot Seat. The cause: {cause}."
bad_record: This game cannot be opened
no_private_move: seat {seat} has no private move now
wrong_pygame: "Hot Seat needs pygame-ce but found pygame. Run: pip uninstall pygame, then pip install --force-reinstall pygame-ce"
no_display: Hot Seat found no display to open its window on; the commands check, describe, review, shot and arena need none
