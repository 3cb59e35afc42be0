title: Something went wrong
closing: Hot Seat has to close
text: "{game}\n{log}"
saved: Your game is saved.
copied: "Your game could not be saved as usual. To continue it later, drop this file on Hot Seat:\n{file}"
unsaved: Your game could not be saved.
log: "The details of the error are in this log:\n{file}"
no_log: An unexpected error happened, and no folder would take its log.
no_pygame: "Hot Seat cannot load pygame-ce ({cause}). Run: pip install --force-reinstall pygame-ce"
