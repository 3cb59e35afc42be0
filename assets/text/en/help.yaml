tabs:
  passing: Sharing the computer
  credits: Credits
learn: Play the guided game
previous: Previous
next: Next
first: This is the first page.
rulings: Our rulings, where the published rules are silent or unclear
curtain:
  title: The curtain
  pass: Everyone plays at this one screen. Before any secret, a curtain falls and names a player. Pass the computer to that player, or turn it, and look away.
  after: When the secret move is made, the curtain falls again and says when everyone can look.
  hide: "Someone coming? Esc or Hide screen closes the curtain at once. So does leaving the window, or {seconds} seconds without a touch."
  alone: Alone against bots, you need no curtain and get none.
safe:
  title: Slips and breaks
  secrets: Forgot what you saw? Whenever the table is still, the eye button shows you your own secrets again, behind the curtain.
  deal_again: If someone saw what they should not have, open the menu with Esc and deal again.
  saved: Every move is saved. Quit whenever you like, and Continue on the title screen brings you back to the same decision.
  debrief: After the game, the debrief replays it with every lie exposed. Past games keeps them all.
  tiles:
    secrets: My secrets
    hide: Hide screen
    deal_again: Deal again
    saved: Always saved
keys:
  title: Keys
  all: Everything can be done with the mouse alone or with the keyboard alone.
  focus: A ring shows which control has the focus. Rest the pointer or the focus on a card to read what it does, or on a locked button to learn why.
  skip: A click or Enter skips an animation.
  names: In a name, Ctrl+A, Ctrl+C, Ctrl+X and Ctrl+V work as usual (Cmd on a Mac), and so does an input method.
  list:
    tab: Next or previous control
    arrows: Move the focus or a slider
    enter: Press
    escape: Back, menu, or hide a secret
    pages: Scroll a list or turn a page
    help: How to play
    language: Switch language
    speech: Read aloud, or read again
    fullscreen: Fullscreen
    menu: Menu
pads:
  title: Controllers and touch
  pad: A game controller does everything. Plug in as many as you like, at any time, and badges show which button presses what.
  names: Press a name with a controller or a finger, and a keyboard opens on the screen.
  touch: On a touch screen, tap to press. Rest a finger on a card or a button to read about it without pressing it.
  drag: Drag the log and the lists to scroll them, and swipe these pages to turn them. The mouse can do the same.
credits:
  unofficial: Hot Seat is an unofficial version with its own art, sound and wording. If you enjoy these games, look for the boxed originals.
  fonts: The fonts are League Spartan, Lobster, M PLUS 1 and BIZ UDPGothic, all under the SIL Open Font License.
  music: The music is Hot Seat’s own, played on Frank Wen’s FluidR3 soundfont, under the MIT licence.
  licence: Hot Seat is built with pygame-ce and released under the MIT licence.
