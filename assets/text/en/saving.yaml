warning: Not saved. Still trying…
cause: "The latest moves could not be saved: {cause}. Play goes on, and Hot Seat keeps trying. Press here to save elsewhere."
title: The latest moves are not saved
text: "The cause: {cause}. Hot Seat keeps trying while this game is open. You can save a copy elsewhere now, or drop a folder on this window to have the copy put there."
stay: Stay here
elsewhere: Save elsewhere
lose: Lose the moves
copied: A copy is saved
copy_at: "To go on from it later, drop this file on the window: {file}"
nowhere: No folder would take a copy. Free some space, or drop another folder, such as one on a USB stick, on this window.
closed: This game is closed
closed_elsewhere: It was finished or abandoned in another Hot Seat window or in a copy of its file, where its secrets may have been shown, so it cannot go on here.
